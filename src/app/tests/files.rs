//! Opening, saving, and not losing work.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers, OutputCommand};

use super::Window;
use crate::explain::Naming;
use crate::testing::{EASY, JAGGED, position};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn with_a_move(data_folder: Option<&Path>, puzzle: &str) -> Window {
    let mut window = Window::launch(data_folder, None);
    window.paste(puzzle);
    window.keys(&[Key::N, Key::Enter]);
    assert!(window.app().desk.is_unsaved());
    window
}

#[test]
fn a_dropped_table_opens_and_solves() {
    let mut window = Window::launch(None, None);
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats/givens/zeros.csv");
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.settle();
    window.click("Solve from here");
    window.click("Last position");
    assert!(window.position().to_string().starts_with("435269781"));
}

#[test]
fn a_bad_file_names_its_line_and_leaves_the_puzzle_as_it_was() {
    let mut window = with_a_move(None, JAGGED);
    let before = window.app().desk.session().clone();
    window.paste(&format!("\n{}", &EASY[1..]));
    window.expect("Line 2: a puzzle has 81 cells, and this has 80.");
    window.click("OK");
    window.open(Path::new("no/such/file"));
    window.expect("Could not open file");
    assert_eq!(*window.app().desk.session(), before);
}

#[test]
fn unsaved_work_is_asked_about_before_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_a_move(None, JAGGED);
    let before = window.app().desk.session().clone();
    let close = egui::ViewportEvent::Close;
    window
        .harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(close);
    window.settle();
    window.click("Cancel");
    assert!(!window.app().files.may_close());

    window.paste(EASY);
    window.click("Save first");
    window.give_path(&folder.path().join("no/such/folder.ron"));
    window.expect("Not saved");
    window.click("OK");
    assert_eq!(*window.app().desk.session(), before);

    window.paste(EASY);
    window.click("Save first");
    window.give_path(&folder.path().join("kept.ron"));
    assert_eq!(*window.position(), position(EASY));
    assert_eq!(
        *Window::launch(None, Some(folder.path().join("kept.ron"))).app().desk.session(),
        before
    );
}

#[test]
fn a_damaged_session_offers_what_comes_before() {
    let mut window = Window::with(JAGGED);
    window.click("Solve from here");
    let text = crate::session::to_ron(window.app().desk.session()).replace("id: 9,", "id 9,");
    let mut window = Window::with(&text);
    window.expect("the 8 moves before the damage");
    window.click("Open what comes before");
    assert_eq!((window.timeline().ids().len(), &window.app().desk.path), (9, &None));
}

#[test]
fn a_file_of_many_opens_a_browser_that_steps_over_bad_records() {
    let mut window = Window::with(&format!("{EASY} first\n12345\n{JAGGED} third\n"));
    window.expect("2 puzzles, 1 bad record");
    window.expect("line 2: a puzzle has 81 cells");
    window.until("both are rated", |window| !window.shows("Rating…"));
    window.click("Next puzzle");
    assert_eq!(
        (window.position(), window.app().desk.name().as_str()),
        (&position(JAGGED), "third")
    );
    window.click("Previous puzzle");
    assert_eq!(*window.position(), position(EASY));
}

#[test]
fn an_improper_puzzle_opens_and_can_be_corrected() {
    let mut window = Window::with(
        "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5",
    );
    window.expect("several solutions");
    window.click("Edit the givens");
    window.click("r9c1, given 9");
    window.keys(&[Key::Num3]);
    window.expect("exactly one solution");
    window.click("Done");
    assert!(window.timeline().unique().is_some());
}

#[test]
fn what_is_copied_can_be_pasted_back() {
    let mut window = with_a_move(None, JAGGED);
    window.harness.event(egui::Event::Copy);
    let copied = window.copied();
    let OutputCommand::CopyText(text) = &copied else { panic!("{copied:?}") };
    assert_eq!(Window::with(text).position(), window.position());
}

#[test]
fn two_windows_that_die_are_each_restored() {
    let data = tempfile::tempdir().unwrap();
    let windows = [with_a_move(Some(data.path()), JAGGED), with_a_move(Some(data.path()), EASY)];
    let sessions = windows.each_ref().map(|window| window.app().desk.session().clone());
    drop(windows);
    let restored = [(); 2].map(|()| Window::launch(Some(data.path()), None));
    for session in sessions {
        assert!(restored.iter().any(
            |window| *window.app().desk.session() == session && window.app().desk.is_unsaved()
        ));
    }
}

#[test]
fn a_proper_exit_leaves_settings_and_no_recovery() {
    let data = tempfile::tempdir().unwrap();
    let mut window = with_a_move(Some(data.path()), EASY);
    window.menu(&["View", "Name cells like d4"]);
    window.press(Modifiers::COMMAND, Key::Q);
    window.click("Save first");
    window.give_path(&data.path().join("mine.ron"));
    eframe::App::on_exit(window.harness.state_mut(), None);

    let next = Window::launch(Some(data.path()), None);
    assert_eq!(next.timeline().ids().len(), 1);
    assert_eq!(
        (next.app().settings.naming, &next.app().settings.recent[..]),
        (Naming::Letters, &[data.path().join("mine.ron")][..])
    );
    for damaged in ["(naming: Let", "(zoom: NaN, speed: 0.0)"] {
        fs::write(data.path().join("settings.ron"), damaged).unwrap();
        assert_eq!(Window::launch(Some(data.path()), None).app().settings, Default::default());
    }
}
