//! `generate`, `grids` and `lab` as scripts see them.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use sudoku_lens::{Position, Solver, technique};

fn command(line: &str, threads: u8) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lens"));
    command.args(line.split(' ')).env("RAYON_NUM_THREADS", threads.to_string());
    command
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// People share seeds, so a change to any of these breaks a promise.
#[test]
fn a_seed_always_gives_the_same_output() {
    for (line, expected) in [
        (
            "grids --seed 1",
            "471328569926541837538769241247195386389674152615832974892457613164283795753916428\n",
        ),
        (
            "grids --seed 1 --sampler row-wise",
            "439851726572963148186472593217395684643187259958624371764518932821739465395246817\n",
        ),
        (
            "generate --seed 1",
            "4......6.9.6.4.......7....1...1953..3.......26....29....2...6.....28.....53...4..\n",
        ),
        (
            "generate --seed 1 --symmetry half-turn",
            "4..3.8.......4183.53.7..2....7..5...3.9...1.2...8..9....2..7.13.6428.......9.6..8\n",
        ),
    ] {
        assert_eq!(printed(&mut command(line, 2)), expected);
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for line in [
        "grids -n 500",
        "generate -n 8 --technique x-wing",
        "generate -n 4 --rating 4-5",
        "lab -n 300",
    ] {
        let line = format!("{line} --seed 18446744073709551615");
        assert_eq!(printed(&mut command(&line, 1)), printed(&mut command(&line, 5)));
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for name in ["grids", "generate", "generate --technique aic --position"] {
        let mut endless = command(&format!("{name} -n {} --seed 1", usize::MAX), 2);
        let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

#[test]
fn practice_positions_read_back_and_show_their_technique() {
    let lines = printed(&mut command("generate -n 3 --seed 2 --technique jellyfish --position", 1));
    assert_eq!(lines.lines().count(), 3);
    for position in lines.lines().map(|line| line.parse::<Position>().unwrap()) {
        let solver = Solver::new(&position).only(&[technique("jellyfish").unwrap()]);
        assert!(!solver.scan(&position).is_empty());
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_a_reason() {
    for (line, status, reason) in [
        ("generate --technique template", 2, "--technique template --position"),
        ("generate --technique aic --difficulty easy", 2, "is rated at least"),
        ("generate --rating 5-4", 2, "lower rating first"),
        ("generate --position", 2, "--technique"),
        ("generate --seed 1 --technique nested-forcing --symmetry full --minimal", 1, "--position"),
        ("lab -n 1 --csv Cargo.toml/lab.csv", 1, "could not save"),
    ] {
        let output = command(line, 2).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
    }
}

#[test]
fn the_lab_gives_its_verdicts_and_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let report = printed(command("lab -n 2000 --seed 1 --csv lab.csv", 2).current_dir(&folder));
    assert!(report.contains("the uniform sampler shows no sign of bias"), "{report}");
    assert!(report.contains("The row-wise sampler is not uniform"), "{report}");
    let table = std::fs::read_to_string(folder.path().join("lab.csv")).unwrap();
    assert!(table.contains("Row-wise,2000,\"Pure top band\","));
    assert!(table.lines().all(|line| line.split(',').count() == 10));
    assert!(printed(&mut command("lab -n 0", 1)).contains("at least 100 grids"));
}

#[test]
fn a_variant_is_made_as_a_line_of_json_that_reads_back_with_one_solution() {
    for kind in ["killer", "jigsaw", "x", "windoku", "6x6"] {
        let made = printed(&mut command(
            &format!("generate -n 2 --seed 1 --level easy --variant {kind}"),
            2,
        ));
        let readings = Vec::from_iter(sudoku_lens::read_any_puzzles(made.as_bytes()).flatten());
        assert_eq!((made.lines().count(), readings.len()), (2, 2), "{made}");
        for reading in readings {
            assert!(!reading.position.is_classic());
            assert_eq!(
                sudoku_lens::count_solutions(&reading.position),
                sudoku_lens::Solutions::One
            );
        }
    }
    for line in ["generate --variant 6x6 --level extreme", "generate --variant killer --rating 4.2"]
    {
        assert_eq!(command(line, 1).output().unwrap().status.code(), Some(2), "{line}");
    }
}
