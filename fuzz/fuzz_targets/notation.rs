//! Any text is proved or refused, and whatever is proved is true and can be told.
#![no_main]

use std::sync::LazyLock;

use sudoku_lens::{Position, Solver};

/// Positions that are rich in links, with the end of the solve of each.
static BOARDS: LazyLock<Vec<(Position, Solver, Position)>> = LazyLock::new(|| {
    let board = |id: &str| {
        let position: Position = sudoku_lens::technique(id).unwrap().example().parse().unwrap();
        let solver = Solver::new(&position);
        let end = solver.solve(&position).end;
        (position, solver, end)
    };
    ["grouped-aic", "unique-rectangle-3", "cell-forcing"].map(board).into()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (position, solver, end) in BOARDS.iter() {
        let Ok(step) = solver.prove(position, text) else { continue };
        assert!(step.placements().iter().all(|at| end.digit(at.cell) == Some(at.digit)));
        assert!(step.removals().iter().all(|at| end.digit(at.cell) != Some(at.digit)));
        assert!(!sudoku_lens::explanation(position, &step).is_empty());
    }
});
