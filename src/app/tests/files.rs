//! Opening, saving, and not losing work.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers, OutputCommand};
use engine::testing::{EASY, JAGGED, position};

use super::Window;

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

/// With one digit placed by hand.
fn with_a_move(puzzle: &str) -> Window {
    let mut window = Window::playing(puzzle);
    window.keys(&[Key::ArrowRight, Key::ArrowRight, Key::Num7]);
    assert!(window.app().document.is_unsaved());
    window
}

fn moves_in(path: &Path) -> usize {
    engine::session::load(&fs::read_to_string(path).unwrap()).unwrap().timeline.move_count()
}

#[test]
fn a_dropped_table_opens_and_solves() {
    let mut window = Window::fresh(None);
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats/givens/zeros.csv");
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.settle();
    window.click("Explore");
    window.click("Solve from here");
    window.click("Last position");
    assert!(window.position().to_string().starts_with("435269781"));
}

#[test]
fn a_bad_file_names_its_line_and_leaves_the_puzzle_as_it_was() {
    let mut window = with_a_move(JAGGED);
    let before = window.timeline().clone();
    window.paste(&format!("\n{}", &EASY[1..]));
    window.expect("Line 2: a puzzle has 81 cells, and this has 80.");
    window.click("OK");
    window.open(Path::new("no/such/file"));
    window.expect("Could not open file");
    assert_eq!(*window.timeline(), before);
}

#[test]
fn only_changes_to_a_named_file_are_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_a_move(JAGGED);
    let path = folder.path().join("kept.ron");
    window.paste(EASY);
    assert_eq!(*window.position(), position(EASY));
    window.save_as(&folder.path().join("no/such/folder.ron"));
    window.expect("Not saved");
    window.click("OK");
    window.save_as(&path);

    window.click("Explore");
    window.click("Solve from here");
    window.keys(&[Key::Enter, Key::Enter]);
    assert!(!window.app().document.is_unsaved(), "the solver's steps are not the user's work");
    window.keys(&[Key::ArrowRight, Key::Num5]);
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.settle();
    window.expect("not saved to kept.ron");
    window.click("Cancel");

    let before = window.session().clone();
    window.paste(JAGGED);
    window.click("Save first");
    assert_eq!(*window.position(), position(JAGGED));
    assert_eq!(*Window::fresh(Some(path)).session(), before);
}

#[test]
fn a_name_with_a_dot_still_gets_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_a_move(JAGGED);
    for (typed, saved) in [("Week 1.2", "Week 1.2.ron"), ("Week 3.RON", "Week 3.RON")] {
        window.save_as(&folder.path().join(typed));
        assert_eq!(moves_in(&folder.path().join(saved)), 1);
    }
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shared.ron");
    let copy = folder.path().join("copy.ron");
    let mut first = with_a_move(JAGGED);
    first.save_as(&path);
    let mut others = [(); 3].map(|()| Window::fresh(Some(path.clone())));
    first.keys(&[Key::ArrowRight, Key::Num6, Key::ArrowRight, Key::Num9]);
    first.press(Modifiers::COMMAND, Key::S);
    for other in &mut others {
        other.click("r1c9, ");
        other.keys(&[Key::Num1]);
        other.press(Modifiers::COMMAND, Key::S);
        other.expect("shared.ron has changed on disk");
    }
    let [copying, reloading, overwriting] = &mut others;
    copying.click("Save a copy");
    copying.give_path(&copy);
    reloading.click("Reload");
    assert_eq!((moves_in(&path), moves_in(&copy), reloading.timeline()), (3, 2, first.timeline()));
    overwriting.click("Overwrite");
    assert_eq!(moves_in(&path), 2);
}

#[test]
fn a_damaged_session_offers_what_comes_before() {
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    let text = engine::session::to_ron(window.session()).replace("id: 9,", "id 9,");
    let mut window = Window::playing(&text);
    window.expect("the 8 moves before the damage");
    window.click("Open what comes before");
    assert_eq!((window.timeline().move_count(), &window.app().document.file), (8, &None));
}

#[test]
fn a_file_of_many_opens_a_browser_that_steps_over_bad_records() {
    let mut window = Window::playing(&format!("{EASY} first\n12345\n{JAGGED} third\n"));
    window.expect("2 puzzles, 1 bad record");
    window.expect("line 2: a puzzle has 81 cells");
    window.until("both are rated", |window| !window.shows("Rating…"));
    window.click("Next puzzle of the file");
    assert_eq!(
        (window.position(), window.app().document.name().as_str()),
        (&position(JAGGED), "third")
    );
    window.click("Previous puzzle of the file");
    assert_eq!(*window.position(), position(EASY));
}

#[test]
fn what_is_copied_can_be_pasted_back() {
    let mut window = with_a_move(JAGGED);
    window.harness.event(egui::Event::Copy);
    let copied = window.copied();
    let OutputCommand::CopyText(text) = &copied else { panic!("{copied:?}") };
    assert_eq!(Window::playing(text).position(), window.position());
}

#[test]
fn a_file_whose_path_is_pasted_is_among_the_recent_ones_only_if_it_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    fs::write(&path, JAGGED).unwrap();
    let mut window = Window::playing(EASY);
    window.paste(&path.display().to_string());
    window.paste(&folder.path().join("missing.txt").display().to_string());
    window.expect("Could not open missing.txt");
    assert_eq!(window.app().settings.recent, [path]);
}

#[test]
fn pasting_the_path_of_a_file_opens_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my puzzle.txt");
    fs::write(&path, JAGGED).unwrap();
    let mut window = Window::playing(EASY);
    window.paste(&format!("\"{}\"", path.display()));
    assert_eq!(*window.position(), position(JAGGED));
}
