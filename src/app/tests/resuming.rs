//! The start page, and what is kept from one launch to the next.

use std::fs;

use egui::{Key, Modifiers};
use engine::testing::{EASY, JAGGED, position};

use super::Window;
use crate::app::views::settings::Theme;
use crate::app::views::{ScreenName, Settings};

fn play_a_move(window: &mut Window, puzzle: &str) {
    window.paste(puzzle);
    window.click("r1c2, ");
    window.keys(&[Key::Num7]);
}

#[test]
fn the_first_launch_offers_four_things_and_a_file_goes_straight_to_its_puzzle() {
    let mut window = Window::fresh(None);
    for offer in ["Help with my puzzle", "Play a puzzle", "Learn a technique", "Explore an example"]
    {
        window.expect(offer);
    }
    window.click("Easy");
    assert!(window.screen() == ScreenName::Play && window.shows("Easy"));

    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/formats/givens/line.txt");
    let window = Window::fresh(Some(file));
    assert_eq!((window.screen(), window.position()), (ScreenName::Play, &position(EASY)));
}

#[test]
fn a_later_launch_is_back_at_the_puzzle_its_moves_and_the_screen() {
    let mut window = Window::fresh(None);
    play_a_move(&mut window, JAGGED);
    window.harness.set_size(egui::vec2(1000.0, 700.0));
    for screen in ["Explore", "Learn", "Start", "Play"] {
        window.click(screen);
        let name = window.screen();
        let session = window.session().clone();
        assert!(screen != "Explore" || window.app().settings.window_size == [1000.0, 700.0]);
        window = window.relaunch();
        assert_eq!((window.screen(), window.session()), (name, &session));
    }
}

#[test]
fn games_that_were_left_are_among_the_recent_ones_until_they_are_forgotten() {
    let mut window = Window::fresh(None);
    play_a_move(&mut window, &format!("{JAGGED} First"));
    let first = window.session().clone();
    // Puzzles that were only looked at do not push it out.
    for puzzle in engine::testing::puzzles().take(15) {
        window.paste(&puzzle.to_string());
    }
    play_a_move(&mut window, &format!("{EASY} Second"));
    let mut window = window.relaunch();
    window.click("Start");
    window.expect("Second, 1 of 45 filled");
    let games = fs::read_dir(window.scratch.as_ref().unwrap().path().join("games")).unwrap();
    let sessions = games.flatten().filter(|entry| entry.path().extension().unwrap() == "ron");
    assert_eq!(sessions.count(), 14);
    window.harness.set_size(egui::vec2(1200.0, 1400.0));
    window.settle();
    window.click("First, 1 of ");
    assert_eq!((window.screen(), window.session()), (ScreenName::Play, &first));
    window.click("Start");
    window.click("Forget Second");
    window.click("Forget it");
    assert!(window.shows("First, 1 of") && !window.shows("Second"));
}

#[test]
fn two_windows_that_die_are_each_restored() {
    let data = tempfile::tempdir().unwrap();
    let windows = [JAGGED, EASY].map(|puzzle| {
        let mut window = Window::launch(data.path(), None);
        play_a_move(&mut window, puzzle);
        window
    });
    let timelines = windows.each_ref().map(|window| window.timeline().clone());
    drop(windows);
    let restored = [(); 2].map(|()| Window::launch(data.path(), None));
    assert!(
        timelines
            .iter()
            .all(|timeline| restored.iter().any(|window| window.timeline() == timeline))
    );
}

#[test]
fn the_first_releases_data_folder_keeps_its_theme_record_game_and_draft() {
    let data = tempfile::tempdir().unwrap();
    let settings = r#"(theme: Dark, naming: Letters, zoom: 1.0, speed: 2.0, flag_mistakes: true, play_mode: false,
        toolkit: (order: [], switched_off: ["bug"], no_uniqueness: false),
        scores: {"x-wing": (right: 1, tried: 2)}, recent: ["game.ron"])"#;
    fs::write(data.path().join("settings.ron"), settings).unwrap();
    fs::create_dir(data.path().join("recovery")).unwrap();
    let session = include_str!("../../../tests/fixtures/sessions/version-1.ron");
    let trailer = format!(r#"// recovery: {{"draft":"{EASY}","path":null,"saved":false}}"#);
    fs::write(data.path().join("recovery/window-1.ron"), format!("{session}{trailer}\n")).unwrap();

    let mut window = Window::launch(data.path(), None);
    assert_eq!((window.screen(), &*window.board().position), (ScreenName::Edit, &position(EASY)));
    window.keys(&[Key::Escape]);
    assert_eq!(
        (window.screen(), window.session()),
        (ScreenName::Explore, &engine::session::load(session).unwrap())
    );
    let Settings { theme, flag_mistakes, toolkit, recent, .. } = &window.app().settings;
    assert!(
        *theme == Theme::Dark
            && *flag_mistakes
            && toolkit.switched_off.contains("bug")
            && recent.len() == 1
    );
    window.click("Learn");
    window.expect("Go on: X-Wing");
    window.click("Library and glossary");
    window.expect("X-Wing 1 of 2 right");
}

#[test]
fn damaged_settings_give_the_defaults() {
    let data = tempfile::tempdir().unwrap();
    for damaged in ["(naming: Let", "(zoom: NaN, speed: 0.0, window_size: (NaN, -1.0))"] {
        fs::write(data.path().join("settings.ron"), damaged).unwrap();
        assert_eq!(Window::launch(data.path(), None).app().settings, Settings::default());
    }
}

#[test]
fn a_game_that_crashed_the_last_launch_is_set_aside_and_offered() {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::launch(data.path(), None);
    play_a_move(&mut window, JAGGED);
    let id = window.app().document.id.clone();
    drop(window);
    fs::write(data.path().join(format!("games/{id}.attempt")), "").unwrap();
    let mut window = Window::launch(data.path(), None);
    window.expect("set aside");
    window.click("OK");
    window.click(", 1 of ");
    assert_eq!(window.timeline().move_count(), 1);
}

#[test]
fn while_autosave_fails_that_is_said_and_quitting_asks_first() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("games"), "not a folder").unwrap();
    let mut window = Window::launch(data.path(), None);
    play_a_move(&mut window, JAGGED);
    window.click("Start");
    window.harness.run_steps(400);
    window.expect("Autosave is not working");
    window.press(Modifiers::COMMAND, Key::Q);
    window.expect("they will be lost");
    window.click("Cancel");
    fs::remove_file(data.path().join("games")).unwrap();
    window.click("Play");
    window.click("Start");
    assert!(window.shows(", 1 of ") && !window.shows("Autosave is not working"));
}
