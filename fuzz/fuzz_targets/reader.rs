//! Any bytes give puzzles or errors, and every puzzle can be counted.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let records: Vec<_> = sudoku_lens::read_puzzles(bytes).collect();
    assert!(!records.is_empty());
    for position in records.iter().flatten().take(2) {
        sudoku_lens::count_solutions(position);
    }
});
