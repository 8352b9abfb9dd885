//! Why, mistakes, named moves, hints, the library, practice and sharing.

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::app::study::Study;
use crate::board::Cell;
use crate::session::NodeId;
use crate::testing::{EASY, JAGGED, candidate, candidates, position};

#[test]
fn why_plays_only_the_steps_that_a_cell_rests_on() {
    let mut window = Window::with(JAGGED);
    window.harness.get_by_label_contains("r1c4, candidates").click_secondary();
    window.settle();
    window.menu(&["What will r1c4 be, and why?"]);
    window.expect("r1c4 is 9. That rests on");
    window.expect("Step 1, ");
    window.click("To step 2");
    window.expect("Step 2: ");
    window.click(": r1c4=9");
    window.click("Show all");
    window.expect("so r1c4 is 9.");
    window.harness.get_by_label_contains("r9c1, candidates").click_secondary();
    window.settle();
    assert!(!window.shows("Place in r9c1"));
    window.menu(&["What will r9c1 be, and why?"]);
    window.expect("What goes in r9c1, and why?");
    window.click("Close");
    assert_eq!(window.timeline().ids().len(), 1);
}

#[test]
fn the_first_bad_move_is_found_and_can_be_left_behind_on_its_branch() {
    let mut window = Window::with(EASY);
    window.menu(&["Learn", "Flag mistakes"]);
    for (cell, key) in [("r1c2, ", Key::Num3), ("r1c1, ", Key::Num5), ("r9c9, ", Key::Num9)] {
        window.click(cell);
        window.keys(&[key]);
    }
    assert!(!window.shows("wrong"));
    window.keys(&[Key::M]);
    window.expect("The first bad move is move 2: “Place 5 in r1c1”. That leads to a contradiction");
    window.expect("The first bad move");
    assert_eq!(window.app().showing().position.digit(Cell::at(0, 0)), None);
    window.click("The contradiction");
    window.expect("Every step on the way was forced");
    window.click("Go back to just before it");
    window.click("Path");
    window.expect("2. Place 5 in r1c1 A mistake");
    window.click("r1c1, ");
    window.keys(&[Key::Num4]);
    assert_eq!(window.timeline().children(NodeId(1)).len(), 2);
}

#[test]
fn with_no_history_the_wrong_cells_are_pointed_at() {
    let window = Window::with(&format!(":0000:x:+5{}+2:::", &EASY[1..80]));
    window.expect("the digits in r1c1 and r9c9 are wrong");
    window.expect("r1c1, placed 5, wrong");
}

#[test]
fn the_players_moves_are_named() {
    let mut window = Window::with(JAGGED);
    window.click("r8c4, ");
    window.press(Modifiers::SHIFT, Key::Num5);
    window.expect("Your last move: Pointing");
    window.click("Show why");
    window.expect("In box 5, 5 can only go in");
    window.click("r1c4, ");
    window.keys(&[Key::Num9]);
    window.click("r1c3, ");
    window.keys(&[Key::Num1]);
    window.click("Path");
    window.expect("1. Remove 5 from r8c4 Pointing");
    window.expect("2. Place 9 in r1c4 No single pattern proves it");
    window.expect("3. Place 1 in r1c3 A mistake");
}

#[test]
fn hints_come_a_little_at_a_time_and_notes_and_colours_are_saved() {
    let mut window = Window::with(JAGGED);
    window.menu(&["Learn", "Play mode"]);
    window.click("Keep my own pencil notes");
    window.click("r1c2, no notes");
    window.press(Modifiers::SHIFT, Key::Num6);
    window.menu(&["Colour", "Colour cells B"]);
    window.keys(&[Key::Num1, Key::Escape]);
    window.expect("r1c2, notes 6, colour B");
    window.menu(&["Colour", "Colour candidates A"]);
    window.keys(&[Key::Num8, Key::Num6, Key::Escape]);
    let saved = crate::session::load(&crate::session::to_ron(window.app().desk.session())).unwrap();
    let marks = &saved.timeline.current().marks;
    assert_eq!(
        (marks.notes, marks.cell_colours.get(&Cell::at(0, 1))),
        (candidates("6r1c2"), Some(&1))
    );
    assert_eq!(Vec::from_iter(marks.candidate_colours.keys()), [&candidate("6r1c2")]);
    assert_eq!(*window.position(), position(JAGGED));

    window.click("Hint");
    assert!(window.shows("Look at box 5.") && !window.shows("Pointing"));
    window.click("Hint");
    assert!(window.shows("The technique is Pointing.") && !window.shows("r56c4"));
    window.click("Hint");
    window.expect("5 in box 5 is locked to r56c4");
    window.click("Hint");
    window.click("Apply");
    assert!(!window.position().has(candidate("5r8c4")));
}

#[test]
fn the_library_finds_a_technique_by_another_name_and_plays_its_example() {
    let mut window = Window::with(EASY);
    window.menu(&["Learn", "Library"]);
    window.type_into("Search the library", "box line");
    assert!(!window.shows("Hidden single"));
    window.click("Claiming");
    window.expect("How to spot it");
    window.click("Next");
    window.expect("These cells also lie in box");
    let first = window.app().showing().position.clone();
    window.click("Another example");
    assert!(first != position(EASY) && *window.app().showing().position != first);
}

#[test]
fn practice_says_what_fails_and_keeps_a_record_across_launches() {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::launch(Some(data.path()), None);
    let pattern = |window: &Window| match &window.app().study {
        Some(Study::Practice(practice)) => practice
            .exercise
            .as_ref()
            .map(|exercise| exercise.simplest().pattern_cells(&exercise.position))
            .unwrap(),
        _ => panic!("not practising"),
    };
    window.menu(&["Learn", "Practice"]);
    window.expect("Suggested next: Lone square");
    window.click("Naked pair not tried");
    let [first, second] = pattern(&window).pair().unwrap();
    window.click(&format!("{first}, candidates"));
    window.click("Check");
    window.expect("This pattern has two cells, and you marked one.");
    window.click(&format!("{second}, candidates"));
    window.click("Check");
    window.expect("Right.");
    window.click("Another");
    pattern(&window).iter().for_each(|cell| window.click(&format!("{cell}, candidates")));
    window.click("Check");

    let mut next = Window::launch(Some(data.path()), None);
    next.press(Modifiers::COMMAND, Key::T);
    next.expect("Naked pair 1 of 2 right");
}

#[test]
fn a_step_and_a_solve_can_be_shared() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(JAGGED);
    window.click("Solve from here");
    for (item, file, sign) in [
        ("as PNG", "a.png", "PNG"),
        ("as SVG", "a.svg", "Pointing."),
        ("HTML walkthrough", "a.html", "<h2>Solved"),
    ] {
        window.menu(&["Share", item]);
        window.give_path(&folder.path().join(file));
        assert!(
            String::from_utf8_lossy(&std::fs::read(folder.path().join(file)).unwrap())
                .contains(sign),
            "{file}"
        );
    }
    let mut copy = |item: &str| {
        window.menu(&["Share"]);
        window.harness.get_by_label_contains(item).click();
        window.copied()
    };
    let OutputCommand::CopyText(step) = copy("step as forum text") else { panic!() };
    assert!(step.contains("Pointing: ") && step.contains("-5"), "{step}");
    assert_eq!(*position(&step).candidates(), *position(JAGGED).candidates());
    assert!(
        matches!(copy("path as forum text"), OutputCommand::CopyText(path) if path.contains("\n4. Hidden single"))
    );
    assert!(matches!(copy("Copy the picture"), OutputCommand::CopyImage(_)));
}
