//! Anything that begins like a session loads, or is refused, as one record.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = [b"Session(\n", bytes.strip_prefix(b"Session(\n").unwrap_or(bytes)].concat();
    let records = sudoku_lens::read_any_puzzles(&file[..]).count();
    // Zero bytes can make it look like UTF-16, and so like something else.
    assert!(records == 1 || bytes.contains(&0));
});
