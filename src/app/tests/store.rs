//! The data folder loses nothing: not to another window, not to damage, and not to tidying up.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use engine::learn::{Unit, units};
use engine::session::{Session, load};
use engine::testing::{EASY, JAGGED};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Window;
use crate::app::views::ScreenName;
use crate::app::views::settings::Theme;

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| is_wanted(path.file_name().unwrap().to_str().unwrap())).collect()
}

fn game_files(data: &Path) -> Vec<PathBuf> {
    files_in(&data.join("games"), |name| name.ends_with(".ron"))
}

fn is_stored(data: &Path, session: &Session) -> bool {
    let stored = |path: &PathBuf| load(&fs::read_to_string(path).unwrap()).unwrap();
    game_files(data).iter().any(|path| stored(path).includes(session))
}

/// A data folder that holds one game, called Monday, with two moves.
fn with_one_game() -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::launch(data.path(), None);
    window.paste(&format!("{EASY} Monday"));
    window.place("3r1c2");
    window.place("5r1c3");
    window.quit();
    data
}

impl Window {
    fn mark_as_known(&mut self, unit: &Unit) {
        self.harness.set_size(egui::vec2(1200.0, 2400.0));
        self.click("Learn");
        self.click("Say what I know");
        let title = self.app().settings.wording().render(&unit.title());
        self.click(&title);
        self.click("Done");
        assert!(self.app().record.knows(unit), "{title}");
    }

    fn apply_a_pattern(&mut self) {
        self.keys(&[Key::N]);
        self.click("Apply");
    }
}

#[test]
fn two_windows_that_learn_play_save_and_quit_in_any_order_lose_nothing() {
    for seed in 0..3 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let data = tempfile::tempdir().unwrap();
        let own_files = tempfile::tempdir().unwrap();
        let mut windows = [(); 2].map(|()| Window::launch(data.path(), None));
        let mut to_learn = units();
        let mut learned = Vec::new();
        let mut played = Vec::new();
        for _ in 0..40 {
            let window = &mut windows[random.random_range(0..2)];
            match random.random_range(0..7) {
                0 | 1 => {
                    let unit = to_learn.next().unwrap();
                    window.mark_as_known(unit);
                    learned.push(unit);
                }
                2 => {
                    window.press(Modifiers::COMMAND, Key::Q);
                    if window.shows("Don't save") {
                        window.click("Don't save");
                    }
                    eframe::App::on_exit(window.harness.state_mut(), None);
                    *window = Window::launch(data.path(), None);
                }
                3 if !window.app().document.is_blank() => {
                    window.click("Play");
                    window.save_as(&own_files.path().join("game.ron"));
                    for answer in ["Replace the file?", "Overwrite"] {
                        if window.shows(answer) {
                            window.click(answer.split(' ').next().unwrap());
                        }
                    }
                }
                turn => {
                    if turn == 4 || window.app().document.is_blank() {
                        window.paste([EASY, JAGGED][random.random_range(0..2)]);
                        if window.shows("Don't save") {
                            window.click("Don't save");
                        }
                    }
                    window.click("Play");
                    let candidates = Vec::from_iter(window.position().candidates().iter());
                    let moves = window.timeline().move_count();
                    window.place(&candidates[random.random_range(0..candidates.len())].to_string());
                    assert_eq!(window.timeline().move_count(), moves + 1);
                    played.push(window.session().clone());
                }
            }
        }
        drop(windows);
        let mut window = Window::launch(data.path(), None);
        window.click("Start");
        assert!(learned.len() > 3 && played.len() > 3, "seed {seed} tried too little");
        assert!(learned.iter().all(|unit| window.app().record.knows(unit)), "seed {seed}");
        assert!(played.iter().all(|session| is_stored(data.path(), session)), "seed {seed}");
    }
}

#[test]
fn each_of_two_windows_keeps_the_settings_and_the_draft_of_the_other() {
    let data = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::launch(data.path(), None));
    first.menu(&["Edit", "Settings", "Dark theme", "Close"]);
    first.click("Type it in");
    first.keys(&[Key::Num1]);
    first.type_into("Title", "First draft");
    first.click("Leave");
    first.quit();
    second.menu(&["Edit", "Settings", "A digit clears the notes", "Close"]);
    second.click("Type it in");
    second.keys(&[Key::Num2]);
    second.quit();
    let mut window = Window::launch(data.path(), None);
    let settings = &window.app().settings;
    assert!(settings.theme == Theme::Dark && !settings.tidy_notes);
    assert!(settings.draft.as_ref().unwrap().givens.starts_with('2'));
    window.click("Start");
    window.expect("First draft, 0 of 80 filled");
}

#[test]
fn a_file_with_one_bad_value_keeps_the_rest_and_is_set_aside() {
    let score = r#""x-wing": (right: 1, tried: 2)"#;
    for (stem, text) in [
        ("settings", format!("(theme: Sepia, motion: false, scores: {{{score}}})")),
        ("settings", format!("(motion: false, scores: {{{score}}}, sound: true)")),
        ("record", format!(r#"(scores: {{"bug": (right: Many), {score}}})"#)),
    ] {
        let data = tempfile::tempdir().unwrap();
        fs::write(data.path().join("settings.ron"), "(motion: false)").unwrap();
        fs::write(data.path().join(format!("{stem}.ron")), &text).unwrap();
        let mut window = Window::launch(data.path(), None);
        window.expect("has been set aside as");
        window.click("OK");
        window.quit();

        let window = Window::launch(data.path(), None);
        assert!(!window.shows("set aside") && !window.app().settings.motion);
        assert_eq!(window.app().record.of("x-wing").tried, 2);
        let copies = files_in(data.path(), |name| name.starts_with(&format!("{stem}-unread")));
        assert_eq!(Vec::from_iter(copies.iter().flat_map(fs::read_to_string)), [text]);
    }
}

#[test]
fn while_the_record_cannot_be_written_it_stays_in_the_settings_of_an_earlier_release() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.ron"), r#"(scores: {"bug": (tried: 2)})"#).unwrap();
    fs::create_dir(data.path().join("record.ron")).unwrap();
    let mut window = Window::launch(data.path(), None);
    window.expect("cannot be saved to record.ron");
    window.click("Learn");
    window.quit();
    fs::remove_dir(data.path().join("record.ron")).unwrap();
    Window::launch(data.path(), None).quit();
    let text = |name| fs::read_to_string(data.path().join(name)).unwrap();
    assert!(text("record.ron").contains("tried: 2") && !text("settings.ron").contains("scores"));
}

#[test]
fn a_game_whose_file_was_saved_over_opens_from_its_card() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let mut window = Window::playing(&format!("{EASY} First"));
    window.place("3r1c2");
    window.save_as(&path);
    let first = window.timeline().clone();
    window.paste(&format!("{JAGGED} Second"));
    window.save_as(&path);
    window.click("Replace");
    window.click("Start");
    window.click("First, 1 of 45");
    assert_eq!((window.timeline(), &window.app().document.file), (&first, &None));
    assert_eq!(load(&fs::read_to_string(&path).unwrap()).unwrap().title, "Second");
}

#[test]
fn sittings_with_one_file_leave_one_card() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let mut window = Window::playing(EASY);
    window.save_as(&path);
    for name in ["3r1c2", "5r1c3"] {
        window.open(&path);
        window.place(name);
        window.press(Modifiers::COMMAND, Key::S);
    }
    window.click("Start");
    assert_eq!(game_files(window.scratch.as_ref().unwrap().path()).len(), 1);
}

#[test]
fn patterns_that_were_applied_by_hand_are_work() {
    let mut window = Window::exploring(JAGGED);
    window.apply_a_pattern();
    let applied = window.session().clone();
    assert_eq!(applied.timeline.move_count(), 1);
    let mut window = window.relaunch();
    window.paste(JAGGED);
    window.click("Start");
    assert!(is_stored(window.scratch.as_ref().unwrap().path(), &applied));

    let folder = tempfile::tempdir().unwrap();
    window.click("Explore");
    window.save_as(&folder.path().join("game.ron"));
    window.apply_a_pattern();
    window.press(Modifiers::COMMAND, Key::Q);
    window.expect("not saved to game.ron");
}

#[test]
fn a_game_of_an_earlier_release_is_never_taken_for_a_repeat() {
    let data = with_one_game();
    let path = &game_files(data.path())[0];
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("only_looked_at"));
    fs::write(path, text.replace("only_looked_at", "own_work")).unwrap();
    let file = data.path().join("again.txt");
    fs::write(&file, EASY).unwrap();
    let mut window = Window::launch(data.path(), Some(file));
    window.click("Start");
    window.expect("Monday, 2 of 45");
}

#[test]
fn a_game_opens_where_nothing_can_be_written() {
    let data = with_one_game();
    // Permissions do not stop root, and a folder in the lock's place stops everyone.
    fs::create_dir(game_files(data.path())[0].with_extension("lock")).unwrap();
    let mut window = Window::launch(data.path(), None);
    assert_eq!((window.screen(), window.timeline().move_count()), (ScreenName::Play, 2));
    window.click("Start");
    window.expect("Autosave is not working");
}

#[test]
fn a_game_with_a_stray_byte_stays_on_the_list_and_opens_as_far_as_it_can() {
    for (before, card, moves) in [
        ("hunch", "2 of 45 filled", 2),
        ("\"saved\"", "2 of 45 filled", 2),
        ("(id: 2", "Could not be read in full", 1),
    ] {
        let data = with_one_game();
        let path = &game_files(data.path())[0];
        let text = fs::read_to_string(path).unwrap();
        let mut bytes = text.replace("title:", "note: \"A hunch\", title:").into_bytes();
        bytes.insert(str::from_utf8(&bytes).unwrap().find(before).unwrap(), 0xff);
        fs::write(path, &bytes).unwrap();
        let file = data.path().join("other.txt");
        fs::write(&file, JAGGED).unwrap();
        let mut window = Window::launch(data.path(), Some(file));
        window.click("Start");
        window.click(card);
        if moves < 2 {
            window.click("Open what comes before");
            window.click("Start");
            assert_eq!(fs::read(path).unwrap(), bytes, "the damaged file is left as it is");
        }
        assert_eq!(window.timeline().move_count(), moves);
    }
}

#[test]
fn a_game_that_changed_behind_the_windows_back_is_not_written_over() {
    let data = with_one_game();
    let mut window = Window::launch(data.path(), None);
    window.click("Start");
    let path = &game_files(data.path())[0];
    let changed = fs::read_to_string(path).unwrap().replace("Monday", "Wednesday");
    fs::write(path, &changed).unwrap();
    window.click("Play");
    window.place("4r1c1");
    window.quit();
    assert_eq!(fs::read_to_string(path).unwrap(), changed);
    assert!(is_stored(data.path(), window.session()));
}
