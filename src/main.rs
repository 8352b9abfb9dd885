//! The `sudoku-lens` program.

fn main() -> std::process::ExitCode {
    sudoku_lens::run()
}
