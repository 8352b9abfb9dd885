//! A cell as a screen reader says it.

use engine::board::{CandidateSet, Cell, CellSet, ClueKind, DigitSet, Setup};
use engine::explain::{Naming, words};

use super::BoardContents;

pub fn describe(
    contents @ BoardContents { position, extras, .. }: &BoardContents,
    cell: Cell,
    naming: Naming,
) -> String {
    let listed = |kind: &str, digits: DigitSet| {
        (!digits.is_empty()).then(|| format!("{kind} {}", words::joined(digits, " ")))
    };
    let mut parts = vec![naming.cell(cell)];
    match (position.digit(cell), extras.notes) {
        (Some(digit), _) if position.is_given(cell) => parts.push(format!("given {digit}")),
        (Some(digit), _) => parts.push(format!("placed {digit}")),
        (None, Some(notes)) if notes.among(CandidateSet::of(cell, DigitSet::ALL)).is_empty() => {
            parts.push("empty".into())
        }
        (None, Some(notes)) => {
            parts.extend(listed("notes", notes.corner.at(cell)));
            parts.extend(listed("centre notes", notes.centre.at(cell)));
        }
        (None, None) => parts
            .push(listed("candidates", position.digits(cell)).unwrap_or("no candidates".into())),
    }
    if position.digit(cell).is_some() && position.clashes().contains(cell) {
        parts.push("clashes".into());
    } else if extras.faulty.contains(cell) {
        parts.push("wrong".into());
    }
    if extras.spare.contains(cell) {
        parts.push("redundant".into());
    }
    let colour = extras.cell_colours.iter().find(|&&(coloured, _)| coloured == cell);
    parts.extend(colour.map(|&(_, colour)| format!("colour {}", words::letter(colour))));
    parts.extend(rules_at(cell, contents.setup(), naming));
    parts.join(", ")
}

/// What the board shows of a variant's rules in one cell.
fn rules_at(cell: Cell, setup: &Setup, naming: Naming) -> Vec<String> {
    let others = |cells: CellSet| match cells.without(cell) {
        CellSet::EMPTY => "alone".into(),
        others => format!("with {}", words::joined(others.iter().map(|it| naming.cell(it)), " ")),
    };
    let mut parts = Vec::new();
    if setup.is_jigsaw() {
        let number = setup.region_cells().iter().position(|cells| cells.contains(cell));
        parts.extend(number.map(|index| format!("box {}", index + 1)));
    }
    let diagonals = setup.diagonals().filter(|it| it.cells(setup.size).contains(cell));
    parts.extend(diagonals.map(|it| format!("{} diagonal", it.word())));
    let shaded = setup.shaded_regions().into_iter().filter(|cells| cells.contains(cell));
    parts.extend(shaded.map(|cells| format!("shaded {}", others(cells))));
    let clues = setup.clues().filter(|clue| clue.cells().contains(cell));
    parts.extend(clues.map(|clue| match clue.kind() {
        ClueKind::Thermo
        | ClueKind::Arrow
        | ClueKind::Greater
        | ClueKind::Whisper
        | ClueKind::Palindrome
        | ClueKind::Between => {
            let cells = clue.parts().iter().flatten().map(|&it| naming.cell(it));
            format!("{} from {}", clue.name(), words::joined(cells, " to "))
        }
        ClueKind::Quadruple => format!(
            "quadruple of {} {}",
            words::joined(clue.listed_digits(), " "),
            others(clue.cells())
        ),
        _ => format!("{} {}", clue.name(), others(clue.cells())),
    }));
    parts
}
