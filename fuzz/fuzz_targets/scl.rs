//! Any text that is packed into a SudokuPad link gives a puzzle or an error.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A mutated link seldom unpacks, so the text is mutated bare and packed here.
    let link = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text));
    assert_eq!(sudoku_lens::read_any_puzzles(link.as_bytes()).count(), 1);
});
