//! Notes, titles and names of any length are shown in part, and kept whole.

use egui::epaint::Shape;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use engine::session::{Change, NodeId, Session, load, to_ron};
use engine::solve::Solver;
use engine::testing::{JAGGED, candidate, position};

use super::Window;

/// Far more than a screen holds, and far less than the texts of these tests.
const MOST_LETTERS: usize = 40_000;

fn letters(shape: &Shape) -> usize {
    match shape {
        Shape::Text(text) => text.galley.text().len(),
        Shape::Vec(shapes) => shapes.iter().map(letters).sum(),
        _ => 0,
    }
}

#[track_caller]
fn assert_lays_out_little(window: &Window) {
    let count: usize = window.harness.output().shapes.iter().map(|it| letters(&it.shape)).sum();
    assert!((1..MOST_LETTERS).contains(&count), "{count}");
}

#[test]
fn a_session_of_long_texts_is_shown_in_part_and_saved_whole() {
    let long = "A long word. ".repeat(8_000) + "The end";
    let start = position(JAGGED);
    let mut session = Session::new(&long, start.clone().into());
    let timeline = &mut session.timeline;
    timeline.play_at(NodeId::START, Change::Remove(candidate("6r1c2")).into()).unwrap();
    for step in Solver::new(&start).solve(&start).steps.into_iter().take(3) {
        let id = timeline.play(step.into()).unwrap();
        timeline.set_note(id, long.clone());
        timeline.set_branch_name(id, long.clone());
    }
    timeline.set_note(NodeId::START, long.clone());
    timeline.go_to(NodeId::START);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("long.ron");
    std::fs::write(&file, to_ron(&session)).unwrap();

    let mut window = Window::fresh(Some(file.clone()));
    window.click("Explore");
    window.click("Path");
    window.expect("Too long to edit here.");
    assert_lays_out_little(&window);
    window.keys(&[Key::F5]);
    window.expect("A long word.");
    assert_lays_out_little(&window);
    window.keys(&[Key::Escape]);

    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    let copy = folder.path().join("copy.ron");
    window.give_path(&copy);
    let saved = load(&std::fs::read_to_string(copy).unwrap()).unwrap();
    assert!(saved.title == session.title && saved.timeline == session.timeline);
    window.menu(&["Edit", "Edit the givens"]);
    assert_lays_out_little(&window);
}

#[test]
fn a_long_paste_into_a_note_is_kept_whole() {
    let long = "Pasted words. ".repeat(8_000);
    let mut window = Window::exploring(JAGGED);
    window.click("Path");
    window
        .harness
        .get_by_role_and_label(egui::Role::MultilineTextInput, "Note on the puzzle")
        .focus();
    window.harness.step();
    window.harness.event(Event::Paste(long.clone()));
    window.harness.step();
    assert_lays_out_little(&window);
    window.settle();
    assert!(window.timeline().note(NodeId::START) == long);
    window.click("Clear it");
    assert_eq!(window.timeline().note(NodeId::START), "");
}

#[test]
fn editing_a_long_branch_name_keeps_the_part_that_its_button_does_not_show() {
    let long = "A long name. ".repeat(40) + "The end";
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    window.click("r1c2, ");
    window.keys(&[Key::Num7, Key::PageUp]);
    let first = window.timeline().tip();
    window.harness.state_mut().document.name_branch(first, format!("{long}!"));
    window.settle();

    window.menu(&["Branch 2 of 2"]);
    window.harness.get_by_role_and_label(egui::Role::TextInput, "Branch name").focus();
    window.harness.step();
    window.keys(&[Key::End, Key::Backspace]);
    assert_eq!(window.timeline().branch_name(first), long);
}
