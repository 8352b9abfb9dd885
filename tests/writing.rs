//! What the commands write, and what they must never destroy or let loose on a terminal.
#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use common::{EASY, JAGGED, PROGRAM, Ran};
use tempfile::TempDir;

/// A scratch folder that starts with `p.txt`, which holds `EASY`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap()).with("p.txt", &format!("{EASY}\n"))
    }

    fn with(self, name: &str, text: &str) -> Self {
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a shell script here, in which `lens` is the program.
    fn run(&self, script: &str) -> Ran {
        Command::new("sh")
            .args(["-c", &format!("lens() {{ \"$0\" \"$@\"; }}; {script}")])
            .arg(PROGRAM)
            .current_dir(&self.0)
            .output()
            .unwrap()
            .into()
    }

    #[track_caller]
    fn succeed(&self, script: &str) -> Ran {
        let ran = self.run(script);
        assert_eq!(ran.status, Some(0), "{script}: {}", ran.errors);
        ran
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// A session of `JAGGED` with these fields before its moves.
fn session(fields: &str, moves: &str) -> String {
    let tip = usize::from(!moves.is_empty());
    format!(
        "Session(version: 1, {fields} puzzle: \"{JAGGED}\", cursor: 0, tip: {tip}, moves: [{moves}])"
    )
}

#[test]
fn the_input_is_not_written_over_where_something_would_be_lost() {
    let folder = Folder::new()
        .with("moves.ss", &fixture("progress/moves.ss"))
        .with("headers.sdk", &fixture("givens/headers.sdk"))
        .with("s.ron", &session("note: \"mine\",", ""));
    symlink("moves.ss", folder.path("link.ss")).unwrap();
    for (file, script, loss) in [
        ("moves.ss", "lens export moves.ss -o moves.ss", "which digits are givens"),
        ("moves.ss", "lens export ./moves.ss -o link.ss", "which digits are givens"),
        ("moves.ss", "lens export - -o moves.ss < moves.ss", "which digits are givens"),
        ("headers.sdk", "lens export headers.sdk -o headers.sdk", "besides the puzzle"),
        ("p.txt", "lens solve p.txt --save p.txt", "the form that other programs read"),
        ("s.ron", "lens export s.ron --format line -o s.ron", "moves and notes"),
    ] {
        let before = folder.text(file);
        let ran = folder.run(script);
        assert_eq!((ran.status, folder.text(file)), (Some(1), before), "{script}");
        assert!(ran.errors.contains(loss) && ran.errors.contains("--force"), "{}", ran.errors);
    }
    folder.succeed("lens solve p.txt --save p.txt --force");
    assert!(folder.text("p.txt").contains("Session("));
}

#[test]
fn the_input_is_written_over_where_nothing_is_lost() {
    let folder = Folder::new().with("s.ron", &session("note: \"mine\",", ""));
    folder.succeed("lens export p.txt --format grid -o p.txt; lens solve s.ron --save s.ron");
    assert!(folder.text("p.txt").starts_with("+---"));
    assert!(folder.text("s.ron").contains("mine") && folder.text("s.ron").contains("Step("));
    assert_eq!(folder.names(), ["p.txt", "s.ron"]);
}

#[test]
fn a_session_with_a_players_work_is_backed_up_before_it_is_replaced() {
    let noted = session("note: \"mine\",", "");
    let played = session("", "(id: 1, after: 0, play: Hand(\"r1c2-6\"))");
    let mut folder = Folder::new();
    for (earlier, backup) in [(&noted, "s.ron.bak"), (&played, "s.ron.2.bak")] {
        folder = folder.with("s.ron", earlier);
        let ran = folder.succeed("lens solve p.txt --save s.ron");
        assert!(ran.errors.contains(&format!("a backup is kept as {backup}")), "{}", ran.errors);
        assert!(folder.text(backup) == *earlier && folder.text("s.ron").contains(EASY));
    }
    // The solver's own steps can be had again.
    assert_eq!(folder.succeed("lens solve s.ron.bak --save s.ron").errors, "");
    assert_eq!(folder.names(), ["p.txt", "s.ron", "s.ron.2.bak", "s.ron.bak"]);
}

#[test]
fn every_name_of_standard_output_appends_to_it() {
    let folder = Folder::new().with("all.txt", "earlier\n");
    symlink("/dev/fd/1", folder.path("out")).unwrap();
    folder.succeed("for to in - /dev/fd/1 out; do lens export p.txt -o $to >> all.txt; done");
    folder.succeed("lens export p.txt --format line -o /dev/fd/3 3>> all.txt");
    assert_eq!(folder.text("all.txt"), format!("earlier\n{}", format!("{EASY}\n").repeat(4)));
    let replayed = folder.succeed("lens solve p.txt --save - | lens replay -");
    assert!(replayed.out.contains("Solved in"), "{}", replayed.out);
    assert!(folder.path("out").is_symlink());
    assert_eq!(folder.names(), ["all.txt", "out", "p.txt"]);
}

#[test]
fn a_link_or_a_pipe_is_written_through_and_stays_what_it_is() {
    let folder = Folder::new().with("old.txt", "earlier");
    fs::set_permissions(folder.path("old.txt"), fs::Permissions::from_mode(0o600)).unwrap();
    for (link, target) in [("live.txt", "old.txt"), ("dangling.txt", "new.txt")] {
        symlink(target, folder.path(link)).unwrap();
        folder.succeed(&format!("lens export p.txt -o {link}"));
        assert!(folder.path(link).is_symlink() && folder.text(target).trim() == EASY);
    }
    assert_eq!(fs::metadata(folder.path("old.txt")).unwrap().permissions().mode() & 0o777, 0o600);
    let piped = folder.succeed("mkfifo pipe.txt; lens export p.txt -o pipe.txt & cat pipe.txt");
    assert_eq!(piped.out.trim(), EASY);
    assert!(fs::metadata(folder.path("pipe.txt")).unwrap().file_type().is_fifo());
    symlink("circle.txt", folder.path("circle.txt")).unwrap();
    assert!(folder.run("lens export p.txt -o circle.txt").errors.contains("run in a circle"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_during_a_save_leaves_the_earlier_file_whole() {
    let folder = Folder::new().with("s.ron", "earlier");
    let ran = folder.run("ulimit -c 0; ulimit -f 1; exec \"$0\" solve p.txt --save s.ron");
    assert_eq!((ran.status, folder.text("s.ron").as_str()), (None, "earlier"));
    let mut names = folder.names();
    names.retain(|name| !name.starts_with(".sudoku-lens-"));
    assert_eq!(names, ["p.txt", "s.ron"]);
}

#[test]
fn exporting_keeps_the_players_notes() {
    let folder = Folder::new().with("a.sdk", &fixture("notes/partial.sdk"));
    let before = folder.succeed("lens read a.sdk --json").out;
    assert!(before.contains(r#""notes":["","35","8","""#), "{before}");
    assert_eq!(folder.succeed("lens export a.sdk -o b.sdk; lens read b.sdk --json").out, before);
}

#[test]
fn no_control_character_of_a_file_reaches_the_terminal() {
    let step = r#"(id: 1, after: 0, play: Step(technique: "a\u{1b}[1mb", effects: ["r4c2-7"],
        premises: ["7b5"]), note: "\u{9b}2J")"#;
    let folder = Folder::new()
        .with("s.ron", &session(r#"title: "x\u{1b}]0;\u{0}y\u{7}","#, step))
        .with("false.ron", &session("", &step.replace("r4c2-7", "r4c2-2")))
        .with("field.ron", &session(r#"progress: ["\u{1b}[2J"],"#, ""))
        .with("name\u{1b}[2J.txt", "no puzzle");
    for (script, expected) in [
        ("lens read s.ron", "x]0;y\n"),
        ("lens replay s.ron --explain", "r4c2"),
        ("lens export s.ron --format sdk -o -", "#D x]0;y\n"),
        ("lens solve s.ron --only pointing --save -", "note: \"2J\""),
        ("lens replay false.ron", "move 1"),
        ("lens read field.ron", "line 1"),
        ("lens read name*.txt", "name[2J.txt: no Sudoku"),
    ] {
        let ran = folder.run(script);
        let shown = ran.out + &ran.errors;
        assert!(shown.contains(expected), "{script}: {shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{script}: {shown:?}");
    }
}

#[test]
fn exports_set_the_direction_of_each_title_and_note() {
    let folder = Folder::new().with("s.ron", &session(r#"title: "חידה 1", note: "plain","#, ""));
    folder.succeed("lens export s.ron --step 0 -o a.svg");
    folder.succeed("lens export s.ron --only pointing -o a.html");
    let svg = folder.text("a.svg");
    let html = folder.text("a.html");
    assert!(
        svg.contains(r#"direction="rtl">חידה 1<"#) && svg.contains(r#"direction="ltr">plain<"#)
    );
    assert!(html.contains(r#"dir="auto"><h1>חידה 1<"#) && html.contains(r#"dir="auto">plain<"#));
}

#[test]
fn verifying_a_solve_does_not_change_it() {
    let folder = Folder::new().with("j.txt", JAGGED);
    for options in ["", "--only hidden-single --guess"] {
        let solve = |more| folder.succeed(&format!("lens solve j.txt --json {options} {more}")).out;
        let verified = solve("--verify");
        assert!(verified.contains("\"solved\":true") && verified == solve(""), "{options}");
    }
}

#[test]
fn a_worksheet_is_written_only_from_good_input_and_never_over_it() {
    let folder = Folder::new()
        .with("p.pdf", EASY)
        .with("open.txt", &format!("{EASY}\n{}\n", ".".repeat(81)))
        .with("many.txt", &format!("{EASY}\n").repeat(201));
    let before = folder.names();
    for (arguments, status, message) in [
        ("p.pdf -o p.pdf", 1, "is the input"),
        ("open.txt -o w.pdf", 1, "Puzzle 2 cannot be set"),
        ("many.txt -o w.pdf", 1, "at most 200"),
        ("p.txt --moves 1 -o w.pdf", 1, "there is no move 1"),
        ("p.txt --moves 3-2 -o w.pdf", 2, "a range"),
        ("p.txt --technique x-wing -o w.pdf", 2, "cannot be used with"),
        ("-n 201 -o w.pdf", 2, "from 1 to 200"),
        ("--per-page 3 -o w.pdf", 2, "1, 2, 4, 6"),
        ("-o p.txt", 2, "a worksheet is a PDF"),
    ] {
        let ran = folder.run(&format!("lens worksheet {arguments}"));
        assert!(ran.status == Some(status) && ran.errors.contains(message), "{}", ran.errors);
    }
    assert!(folder.names() == before && folder.text("p.pdf") == EASY);
    folder.succeed("lens worksheet many.txt -n 2 -o w.pdf && lens export p.txt --step 1 -o e.pdf");
    folder.succeed("lens worksheet - -n 2 -o - <many.txt | cmp - w.pdf");
    assert!(fs::read(folder.path("e.pdf")).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn nothing_is_solved_from_a_position_that_has_no_solution() {
    let wrong = format!(":0000:x:{}:::", JAGGED.replacen('.', "+6", 1));
    let guess = r#"(id: 1, after: 0, play: Guess("6r1c2"))"#;
    let folder = Folder::new()
        .with("digit.txt", &wrong)
        .with("removal.txt", &format!(":0000:x:{JAGGED}:712::"))
        .with("givens.txt", &JAGGED.replacen('.', "6", 1))
        .with("guess.ron", &session("", guess).replace("cursor: 0", "cursor: 1"));
    let before = folder.names();
    for (file, cause) in [
        ("digit.txt", "the 6 in r1c2 is wrong"),
        ("removal.txt", "removing 7 from r1c2 was wrong"),
        ("givens.txt", "There is no solution"),
        ("guess.ron", "the 6 in r1c2 is wrong"),
    ] {
        for command in [
            "export -o x.pdf",
            "export -o x.html",
            "export -o x.html --quiz",
            "export -o x.md",
            "export -o x.bbcode --path shortest",
            "export -o x.svg",
            "export -o x.png",
            "export -o x.pdf --step 2",
            "export -o x.sdk --step 3",
            "worksheet -o x.pdf",
            "solve --save x.ron",
        ] {
            let ran = folder.run(&format!("lens {command} {file}"));
            assert!(ran.errors.contains(cause), "{command} {file}: {}", ran.errors);
            assert_eq!((ran.status, folder.names()), (Some(1), before.clone()), "{command} {file}");
        }
        let solved = folder.run(&format!("lens solve {file} --json"));
        assert_eq!(solved.status, Some(0));
        assert!(solved.out.contains(r#""steps":[]"#) && solved.out.contains(r#""problem":"#));
    }
    // The position itself can still be shown to someone who might find the mistake.
    folder.succeed("lens export digit.txt --step 0 -o x.svg && lens export digit.txt -o x.sdk");
}
