//! The program as scripts see it.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use common::{EASY, JAGGED, PROGRAM, Ran};
use serde_json::{Value, json};

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.errors);
        self.lines().remove(0)
    }
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused may end before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap().into()
}

fn run(arguments: &[&str], input: &str) -> Ran {
    finish(Command::new(PROGRAM).args(arguments), input)
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn read_gives_the_documented_fields() {
    let read = run(&["read", "-", "--json"], &format!(":0000:x:+4{}:513::", &EASY[1..])).json();
    assert_eq!(
        (&read["givens"], &read["filled"]),
        (&json!(EASY), &json!(format!("4{}", &EASY[1..])))
    );
    assert_eq!(
        (&read["candidates"][1], &read["candidates"][2], &read["solutions"]),
        (&json!("3"), &json!(""), &json!(0))
    );
}

#[test]
fn scan_lists_the_jagged_triple_once() {
    let scan = run(&["scan", "-", "--only", "jagged-triple", "--json"], JAGGED).json();
    let on_row_4: Vec<_> = scan["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["premises"] == json!(["r4c4", "r4c5", "r4c6"]))
        .collect();
    assert_eq!(on_row_4.len(), 1);
    assert_eq!(on_row_4[0]["remove"], json!(["r4c2-4", "r4c2-7", "r4c3-4", "r4c3-7", "r5c4-4"]));
    assert_eq!(
        (&on_row_4[0]["place"], &on_row_4[0]["assumes_unique"]),
        (&json!([]), &json!(false))
    );
}

#[test]
fn scan_shows_the_x_wing_on_9() {
    let puzzle =
        "79..36...56......3843.5..6.387......629573184154.8..3.475.2.316938167452216345978";
    let scan = run(&["scan", "-", "--only", "x-wing", "--json"], puzzle).json();
    let removals = json!(["r2c4-9", "r2c6-9", "r4c4-9", "r4c6-9", "r4c9-9"]);
    assert!(
        scan["steps"].as_array().unwrap().iter().any(|step| step["remove"] == removals),
        "{scan}"
    );
}

#[test]
fn replay_gives_what_solve_gave() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("solve.ron");
    let solved = run(&["solve", "-", "--json", "--save", name(&saved)], JAGGED).json();
    assert_eq!((&solved["solved"], &solved["guesses"]), (&json!(true), &json!(0)));
    assert_eq!(run(&["replay", name(&saved), "--json"], "").json(), solved);
}

#[test]
fn a_solve_that_gets_stuck_says_so() {
    assert!(run(&["solve", "-", "--only", "lone-square"], JAGGED).out.contains("Stuck"));
}

#[test]
fn count_keeps_order_and_goes_on_past_a_bad_record() {
    let sparse =
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    let input = format!("{EASY}\n{}\n{sparse}\n7{}\n", &EASY[1..], &EASY[1..]);
    let ran = run(&["count", "-"], &input);
    assert_eq!(ran.out, format!("{EASY} 1\n{} 2\n7{} 0\n", sparse.replace('0', "."), &EASY[1..]));
    assert!(ran.status == Some(1) && ran.errors.contains("line 2"), "{}", ran.errors);
    let lines = run(&["read", "-", "--json"], &input).lines();
    assert_eq!(
        (lines.len(), &lines[1]),
        (4, &json!({ "error": "line 2: a puzzle has 81 cells, and this has 80" }))
    );
}

#[test]
fn wrong_usage_is_status_2_and_a_missing_file_is_1() {
    assert_eq!(run(&["scan", "-", "--only", "no-such"], EASY).status, Some(2));
    assert_eq!(run(&["scan"], "").status, Some(2));
    assert_eq!(run(&["scan", "no/such/file"], "").status, Some(1));
}

#[test]
fn every_technique_is_listed_with_an_example_that_reads() {
    let listed = run(&["techniques", "--json"], "").lines();
    let examples: String = listed
        .iter()
        .map(|technique| format!("{}\n", technique["example"].as_str().unwrap()))
        .collect();
    let counted = run(&["count", "-"], &examples);
    assert_eq!(
        counted.out.lines().filter(|line| line.ends_with(" 1")).count(),
        sudoku_lens::catalogue().len()
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let many = folder.path().join("many.txt");
    fs::write(&many, format!("{EASY}\n").repeat(20_000)).unwrap();
    let mut child = Command::new(PROGRAM)
        .args(["count", name(&many)])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
        format!("{EASY} 1")
    );
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_points_to_the_subcommands() {
    let ran = finish(Command::new(PROGRAM).env_clear(), "");
    assert!(ran.status == Some(1) && ran.errors.contains("--help"), "{}", ran.errors);
}

/// A limit on file size makes a real write fail part way: with the signal ignored as a full disk
/// does, and otherwise by killing the process.
#[cfg(unix)]
#[test]
fn a_save_that_runs_out_of_room_or_is_killed_leaves_the_earlier_file_whole() {
    for (setup, status) in [("trap '' XFSZ", Some(1)), ("ulimit -c 0", None)] {
        let folder = tempfile::tempdir().unwrap();
        let saved = folder.path().join("solve.ron");
        fs::write(&saved, "earlier").unwrap();
        let script = format!("{setup}; ulimit -f 1; exec \"$0\" solve - --save \"$1\"");
        let ran = finish(Command::new("sh").args(["-c", &script, PROGRAM, name(&saved)]), EASY);
        assert_eq!((ran.status, fs::read_to_string(&saved).unwrap().as_str()), (status, "earlier"));
        assert!(status.is_none() || ran.errors.contains("unchanged"), "{}", ran.errors);
    }
}

#[test]
fn the_example_sessions_replay_to_a_solved_grid() {
    let saves = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("saves")).unwrap();
    let solved = saves.map(|entry| {
        run(&["replay", name(&entry.unwrap().path()), "--json"], "").json()["solved"].clone()
    });
    let solved: Vec<_> = solved.collect();
    assert!(solved.len() >= 3 && solved.iter().all(|solved| solved == true), "{solved:?}");
}

#[test]
fn export_writes_by_extension_and_keeps_titles_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let export = |file: &str, more: &[&str]| {
        let path = folder.path().join(file);
        let ran = run(
            &[&["export", "-", "-o", name(&path)], more].concat(),
            &format!("{JAGGED} a <b> & %%DATA%% c"),
        );
        (ran.status, fs::read(path).unwrap_or_default())
    };
    let text = |file, more| String::from_utf8(export(file, more).1).unwrap();
    let svg = text("a.svg", &[]);
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        picture.descendants().find(|node| node.has_tag_name("title")).unwrap().text(),
        Some("a <b> & %%DATA%% c")
    );
    assert!(
        svg.contains("Pointing:") && text("a.svg", &["--step", "4"]).contains("Hidden single:")
    );
    let html = text("a.html", &[]);
    assert!(
        html.contains("<h1>a &lt;b&gt; &amp; %%DATA%% c</h1>")
            && html.contains("Solved")
            && html.len() < 1_000_000
    );
    assert!(export("a.png", &[]).1.starts_with(b"\x89PNG"));
    assert_eq!(run(&["count", "-"], &text("a.csv", &[])).out, format!("{JAGGED} 1\n"));
    assert_eq!((export("a.doc", &[]).0, export("b.svg", &["--step", "999"]).0), (Some(2), Some(1)));
}

#[test]
fn why_keeps_only_the_steps_behind_a_cell_or_a_removal() {
    let steps = |target| {
        run(&["why", "-", target, "--json"], JAGGED).json()["steps"].as_array().unwrap().clone()
    };
    let behind_cell = steps("r1c4");
    assert!(
        behind_cell.len() < 7 && behind_cell[behind_cell.len() - 1]["place"] == json!(["r1c4=9"])
    );
    assert_eq!((steps("r4c2-7").len(), steps("r1c1").len()), (1, 0));
    assert!(run(&["why", "-", "r1c4-9"], JAGGED).errors.contains("r1c4 is 9"));
    assert_eq!(run(&["why", "-", "r0c4"], JAGGED).status, Some(2));
}

#[test]
fn a_guess_never_passes_for_a_deduction() {
    let solved =
        run(&["solve", "-", "--only", "hidden-single", "--guess", "--json"], JAGGED).json();
    let guesses = solved["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["technique"] == "guess")
        .count();
    assert!(solved["solved"] == true && guesses > 0 && solved["guesses"] == guesses, "{solved}");
    assert!(solved["dead_ends"].is_u64() && solved["uses"]["hidden-single"].is_u64());
}

/// The file is frozen: every later version must open it, whole.
#[test]
fn a_version_1_session_opens_and_saves_again_with_nothing_lost() {
    let frozen =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/sessions/version-1.ron");
    let replayed = run(&["replay", name(&frozen), "--json"], "").json();
    let steps = replayed["steps"].as_array().unwrap();
    assert!(replayed["solved"] == true && steps.iter().any(|step| step["assumes_unique"] == true));
    // A step whose parts were misread would be told from its premises instead.
    assert!(steps.iter().all(|step| !step["summary"].as_str().unwrap().contains(" fact")));
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.ron");
    run(&["export", name(&frozen), "-o", name(&copy)], "");
    assert_eq!(run(&["replay", name(&copy), "--json"], "").json(), replayed);
    // Only the version, and the moves that are now written in another way, may differ.
    let old = fs::read_to_string(frozen).unwrap();
    let new = without_players_place(&copy);
    assert_eq!(old.lines().count(), new.lines().count());
    for (old, new) in old.lines().zip(new.lines()).filter(|(old, new)| old != new) {
        let is_migrated = old.contains("ToggleNote") || old.contains("Colour");
        assert!(new == "    version: 3," || is_migrated && new.contains("Edit("), "{old}\n{new}");
    }
}

/// A session's text without the two fields that version 3 added.
fn without_players_place(session: &Path) -> String {
    let text = fs::read_to_string(session).unwrap();
    text.split_inclusive('\n').filter(|line| !line.starts_with("    game_")).collect()
}

#[test]
fn sessions_of_versions_2_and_3_open_and_save_again_with_nothing_lost() {
    let frozen = |version: u32| {
        let name = format!("tests/fixtures/sessions/version-{version}.ron");
        Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
    };
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.ron");
    run(&["export", name(&frozen(2)), "-o", name(&copy)], "");
    let expected = fs::read_to_string(frozen(2)).unwrap().replace("version: 2", "version: 3");
    assert_eq!(without_players_place(&copy), expected);

    let copy = folder.path().join("other.ron");
    run(&["export", name(&frozen(3)), "-o", name(&copy)], "");
    assert_eq!(fs::read_to_string(copy).unwrap(), fs::read_to_string(frozen(3)).unwrap());
}

#[test]
fn the_techniques_page_has_every_lesson_of_the_catalogue() {
    let page = include_str!("../docs/techniques.md");
    for technique in run(&["techniques", "--all", "--json"], "").lines() {
        let is_there = |field: &str| page.contains(technique[field].as_str().unwrap());
        let example = technique["example"].as_str().unwrap();
        assert_eq!(example.lines().count(), 1, "{technique}");
        assert!(
            ["id", "idea", "spotting"].into_iter().all(is_there)
                && (is_there("example") || example.starts_with('{')),
            "run docs/make-techniques: {technique}"
        );
    }
}

#[test]
fn prove_gives_a_step_or_the_place_of_the_fault() {
    let prove = |chain: &str| run(&["prove", "-", chain, "--json"], JAGGED);
    let proved = prove("(147)r4c456 => -4 r5c4").json();
    assert_eq!((&proved["valid"], &proved["step"]["own"]), (&json!(true), &json!(true)));
    assert_eq!(proved["step"]["technique"], "jagged-triple");
    assert_eq!(proved["step"]["remove"], json!(["r5c4-4"]));
    for (chain, field, place) in [("4r4c2 = r4c3", "link", 1), ("4r4c2 = r4x3", "column", 9)] {
        let ran = prove(chain);
        assert_eq!((ran.status, &ran.lines()[0]["valid"]), (Some(1), &json!(false)));
        assert_eq!(ran.lines()[0][field], place);
    }
    let for_people = run(&["prove", "-", "4r4c2 = r4c3"], JAGGED);
    assert!(for_people.errors.contains("Link 1, (4)r4c2=(4)r4c3, does not hold: "));
}

#[test]
fn replay_takes_a_forum_post() {
    let post = format!("{JAGGED}\n\n1. Triple: (147)r4c456 => -4 r5c4; stte\n");
    assert_eq!(run(&["replay", "-", "--json"], &post).json()["solved"], true);
    let faulty = run(&["replay", "-"], &post.replace("-4 r5c4", "-1 r4c4, -7 r1c2"));
    assert!(faulty.status == Some(1) && faulty.errors.contains("step 1: "), "{}", faulty.errors);
}

#[test]
fn rate_gives_a_harder_puzzle_more_effort_and_an_improper_one_none() {
    let input = format!("{EASY}\n{JAGGED}\n{}\n", ".".repeat(81));
    let rated = run(&["rate", "-", "--json"], &input).lines();
    let effort = |index: usize| rated[index]["effort"].as_u64().unwrap();
    assert!(0 < effort(0) && effort(0) < effort(1) && rated[0]["effort_words"] == "quick");
    assert!(rated[2]["error"].is_string() && rated[2].get("effort").is_none());
}

#[test]
fn read_agrees_with_count_on_a_sukaku_in_progress() {
    let slots =
        |cell: char| ('1'..='9').map(move |it| if [it, '.'].contains(&cell) { it } else { '.' });
    let sukaku = String::from_iter(EASY.chars().flat_map(slots));
    let folder = tempfile::tempdir().unwrap();
    let session = folder.path().join("solved.ron");
    assert_eq!(run(&["solve", "-", "--save", name(&session)], &sukaku).status, Some(0));
    let midway = fs::read_to_string(&session).unwrap().replace("cursor: 0", "cursor: 20");
    fs::write(&session, midway).unwrap();
    let read = run(&["read", name(&session), "--json"], "").json();
    assert_eq!(read["givens"], ".".repeat(81));
    assert_ne!(read["filled"], read["givens"]);
    assert_eq!(read["solutions"], 1);
    assert_eq!(read.get("problem"), None);
    // A library line does not say where the solve began.
    let line = run(&["export", name(&session), "-o", "-", "--format", "library"], "").out;
    assert!(run(&["read", "-"], &line).out.contains("has exactly one solution"));
}

const KILLER: &str = include_str!("fixtures/formats/variants/killer/arrows.txt");
const SIX: &str = include_str!("fixtures/formats/variants/six/line.txt");

#[test]
fn the_reading_of_a_variant_reads_in_again() {
    let x = include_str!("fixtures/formats/variants/x/solo-id.txt");
    for puzzle in [KILLER, SIX, x] {
        let first = run(&["read", "-", "--json"], puzzle);
        assert_eq!(run(&["read", "-", "--json"], &first.out).json(), first.json());
    }
    assert_eq!(run(&["read", "-", "--json"], x).json()["houses"]["d1"][1], "r2c2");
    let six = run(&["read", "-", "--json"], SIX).json();
    assert_eq!((&six["size"], six["candidates"].as_array().unwrap().len()), (&json!(6), 36));
}

#[test]
fn a_killer_is_solved_by_steps_that_cite_its_cages_and_replays() {
    let solved = run(&["solve", "-", "--json", "--verify"], KILLER).json();
    let solution =
        "485397612397162584126584739512873496739456128864219357651728943948635271273941865";
    assert_eq!(solved["filled"], solution);
    assert!(solved["steps"][0]["clues"].is_array());
    let saved = run(&["solve", "-", "--save", "-"], KILLER).out;
    assert_eq!(run(&["replay", "-", "--json"], &saved).json(), solved);
}

#[test]
fn what_does_not_fit_a_variant_says_so() {
    assert!(
        run(&["rate", "-"], SIX)
            .out
            .ends_with(" Easy (the ER scale does not apply to a variant)\n")
    );
    for (arguments, expected) in [
        (&["export", "-", "-o", "-", "--format", "sdk"][..], "would drop the rules"),
        (&["scan", "-", "--only", "unique-rectangle-1"], "unique-rectangle-1 cannot apply"),
        (&["why", "-", "r7c1"], "a 6x6 board has no r7c1"),
    ] {
        let ran = run(arguments, SIX);
        assert_eq!((ran.status, &*ran.out), (Some(1), ""));
        assert!(ran.errors.contains(expected), "{}", ran.errors);
    }
}

#[test]
fn an_unsure_reading_is_warned_of() {
    let puzzle =
        json!({"size": 4, "givens": ".".repeat(16), "rules": [], "prose": "Corners are odd."});
    let ran = run(&["count", "-"], &puzzle.to_string());
    assert_eq!(ran.status, Some(0));
    assert!(
        ran.errors.contains("warning") && ran.errors.contains("Corners are odd."),
        "{}",
        ran.errors
    );
}
