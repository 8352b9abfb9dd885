//! The `scan` command as scripts and people see it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const JAGGED: &str =
    "3....528.498712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39";

fn run(arguments: &[&str], input: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sudoku-lens"));
    let mut child =
        program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{arguments:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn json(command: &str, flags: &[&str], input: &str) -> Value {
    serde_json::from_str(&run(&[&[command, "-", "--json"], flags].concat(), input)).unwrap()
}

fn example(id: &str) -> String {
    let lines = run(&["techniques", "--json"], "");
    let mut techniques = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    techniques.find(|it| it["id"] == id).unwrap()["example"].as_str().unwrap().into()
}

#[test]
fn scan_names_the_same_problem_as_solve() {
    let clashing = JAGGED.replacen('.', "3", 1);
    let problem = json("scan", &[], &clashing)["problem"].as_str().unwrap().to_owned();
    assert!(problem.starts_with("The givens in r1c1 and r1c2 clash"), "{problem}");
    assert_eq!(json("solve", &[], &clashing)["problem"], problem);
    assert!(run(&["scan", "-"], &clashing).contains(&problem));
    let open = json("scan", &[], &format!("1{}", ".".repeat(80)));
    assert!(open["problem"].as_str().unwrap().contains("several solutions"));
    assert_eq!(json("scan", &[], JAGGED).get("problem"), None);
}

#[test]
fn scan_goes_on_to_a_slow_technique_where_no_quick_one_applies() {
    let position = example("cell-forcing");
    let scanned = json("scan", &["--verify"], &position);
    let id = scanned["steps"][0]["technique"].as_str().unwrap();
    assert_eq!(scanned["steps"], json("scan", &["--only", id], &position)["steps"]);
    assert!(!run(&["scan", "-"], &position).contains("\n0 patterns"));
}

#[test]
fn verify_proves_the_same_steps_and_says_so() {
    let position = example("unique-rectangle-1");
    let plain = json("scan", &[], &position);
    let verified = json("scan", &["--verify"], &position);
    assert!(plain["steps"].as_array().unwrap().iter().any(|step| step["assumes_unique"] == true));
    assert_eq!((plain.get("verified"), &verified["verified"]), (None, &Value::Bool(true)));
    assert_eq!(plain["steps"], verified["steps"]);
    assert!(run(&["scan", "-", "--verify"], JAGGED).contains("patterns, proved by the checker."));
}
