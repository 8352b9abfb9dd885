//! What the tests of the commands share.

use std::process::Output;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-lens");
pub const EASY: &str =
    "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";
pub const JAGGED: &str =
    "3....528.498712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39";

/// How a command ended, and what it printed.
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
    }
}
