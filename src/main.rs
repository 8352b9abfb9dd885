//! The `sudoku-lens` program.

/// Explaining steps makes many small strings, and the system's allocator would take a sixth of the
/// time. Elsewhere a C compiler cannot be counted on to build this one.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sudoku_lens::run()
}
