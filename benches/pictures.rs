//! Times reading pictures on one core: `cargo bench --bench pictures -- FILE...`.
//!
//! With no arguments it reads the project's own pictures. On Linux it gives the processor's time
//! and the peak memory, and elsewhere only the time on the clock.

use std::fs;
use std::time::{Duration, Instant};

use sudoku_lens::read_puzzles;

const OWN: [&str; 2] = ["docs/pictures/explore.png", "tests/fixtures/pictures/on-its-side.jpg"];

fn processor_time() -> Option<Duration> {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
}

fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_string()))
}

/// The fastest of three runs, from the file's bytes to a position or a refusal.
fn time(file: &str) -> Duration {
    let bytes = fs::read(file).expect("a file that can be read");
    let mut best = Duration::MAX;
    let mut outcome = String::new();
    for _ in 0..3 {
        let clock = Instant::now();
        let before = processor_time();
        let record = read_puzzles(&bytes[..]).next().expect("a puzzle or an error");
        let spent = processor_time().zip(before).map(|(after, before)| after - before);
        best = best.min(spent.unwrap_or(clock.elapsed()));
        outcome = record.map_or_else(|error| error.to_string(), |position| position.to_string());
    }
    println!("{file}: {best:.0?}, {outcome}");
    best
}

fn main() {
    let mut files = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    if files.is_empty() {
        files = OWN.map(String::from).into();
    }
    let mut times = Vec::from_iter(files.iter().map(|file| time(file)));
    times.sort();
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    println!("{} pictures, median {median:.0?}, worst {worst:.0?}", times.len());
    if let Some(peak) = peak_memory() {
        println!("peak memory {peak}");
    }
}
