//! Why, mistakes, named moves and sharing.

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;
use engine::board::Cell;
use engine::session::NodeId;
use engine::testing::{EASY, JAGGED, position};

use super::Window;

#[test]
fn why_plays_only_the_steps_that_a_cell_rests_on() {
    let mut window = Window::exploring(JAGGED);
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
    assert_eq!(window.timeline().move_count(), 0);
}

#[test]
fn the_first_bad_move_is_found_and_can_be_left_behind_on_its_branch() {
    let mut window = Window::exploring(EASY);
    for (cell, key) in [("r1c2, ", Key::Num3), ("r1c1, ", Key::Num5), ("r9c9, ", Key::Num9)] {
        window.click(cell);
        window.keys(&[key]);
    }
    window.keys(&[Key::M]);
    window.expect("The first bad move is move 2: “Place 5 in r1c1”.");
    window.expect("r1c1, placed 5, wrong");
    assert_eq!(window.board().position.digit(Cell::at(8, 8)), None);
    window.click("Go back to just before it");
    window.click("Path");
    window.expect("2. Place 5 in r1c1 A mistake");
    window.click("r1c1, ");
    window.keys(&[Key::Num4]);
    assert_eq!(window.timeline().children(NodeId(1)).len(), 2);
}

#[test]
fn with_no_history_the_wrong_cells_are_pointed_at() {
    let window = Window::exploring(&format!(":0000:x:+5{}+2:::", &EASY[1..80]));
    window.expect("the digits in r1c1 and r9c9 are wrong");
    window.expect("r1c1, placed 5, wrong");
}

#[test]
fn the_players_moves_are_named() {
    let mut window = Window::exploring(JAGGED);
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
fn a_step_and_a_solve_can_be_shared() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    for ([subject, kind], file, sign) in [
        (["Picture", "PNG"], "a.png", "PNG"),
        (["Picture", "SVG"], "a.svg", "Claiming: "),
        (["Web page", "Walkthrough"], "a.html", "<h2>Solved"),
    ] {
        window.export(&[subject, kind, "Save…"]);
        window.give_path(&folder.path().join(file));
        assert!(
            String::from_utf8_lossy(&std::fs::read(folder.path().join(file)).unwrap())
                .contains(sign),
            "{file}"
        );
    }
    let mut copy = |choices: &[&str]| {
        window.export(choices);
        window.harness.get_by_label("Copy").click();
        window.copied()
    };
    let OutputCommand::CopyText(step) = copy(&["This step"]) else { panic!() };
    assert!(step.contains("Claiming: ") && step.contains("-6"), "{step}");
    assert_eq!(*position(&step).candidates(), *position(JAGGED).candidates());
    assert!(
        matches!(copy(&["Forum post"]), OutputCommand::CopyText(post) if post.contains("[code]") && post.ends_with("stte\n"))
    );
    assert!(matches!(copy(&["Picture", "PNG"]), OutputCommand::CopyImage(_)));
}
