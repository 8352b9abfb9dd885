//! Forcing, "what if", the rating, and the generator.

use egui::Key;
use egui_kittest::kittest::Queryable;
use engine::search::{Solutions, count_solutions};
use engine::session::Move;
use engine::techniques::{difficulty, technique};
use engine::testing::{DEEP, EASY, JAGGED, candidate};

use super::Window;
use crate::app::views::ScreenName;

fn explaining(id: &str) -> Window {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.click("Library and glossary");
    window.type_into("Search the library", id);
    window.click(&format!("{} Forcing", technique(id).unwrap().name()));
    window
}

/// Goes from sentence to sentence until the test passes.
#[track_caller]
fn read_on_until(window: &mut Window, test: impl Fn(&Window) -> bool) {
    for _ in 0..200 {
        if test(window) {
            return;
        }
        window.keys(&[Key::Period]);
    }
    panic!("no sentence passed the test");
}

#[test]
fn a_forcing_step_is_an_outline_of_cases() {
    let mut window = explaining("cell-forcing");
    let first = window.board().scene.into_owned();
    window.click("Case 2");
    assert!(window.shows("Case 1") && *window.board().scene != first);
}

#[test]
fn show_all_scrolls_to_the_end_of_a_long_explanation() {
    let mut window = Window::exploring(JAGGED);
    for heading in ["Intersections", "Subsets", "Harder patterns", "Chains"] {
        window.click(heading);
    }
    window.click("4 in r4c4 or 4 in r4c5");
    window.click("Show all");
    let notation = window.harness.get_by_label_contains("=> r4c23").rect();
    assert!(notation.bottom() <= window.harness.get_by_label("Timeline").rect().top());
}

#[test]
fn a_long_rating_drops_its_effort_to_stay_clear_of_the_screens() {
    let mut window = Window::exploring(DEEP);
    window.expect("(estimate), a marathon");
    window.harness.set_size(egui::vec2(900.0, 600.0));
    window.settle();
    let rating = window.harness.get_by_label_contains("(estimate)").rect();
    assert!(rating.left() > window.harness.get_by_label("Learn").rect().right());
    assert!(!window.shows("a marathon"));
}

#[test]
fn an_inner_proof_opens_and_returns_to_where_it_was_used() {
    let mut window = explaining("nested-forcing");
    let caption = |window: &Window| window.app().screen.reader().unwrap().caption();
    read_on_until(&mut window, |window| window.shows("Open its proof"));
    let used_at = caption(&window);
    window.click("Open its proof");
    assert!(window.shows("Return") && caption(&window) != used_at);
    read_on_until(&mut window, |window| !window.shows("Return"));
    assert_eq!(caption(&window), used_at);
}

#[test]
fn what_if_leaves_the_timeline_alone_until_its_contradiction_is_applied() {
    let mut window = Window::exploring(EASY);
    window.click("r1c1, ");
    window.click("Rating");
    window.keys(&[Key::A]);
    window.menu(&["Ask about: 5", "What if r1c1 is 5?"]);
    window.click("Show all");
    assert_eq!(window.timeline().move_count(), 0);
    window.click("Apply");
    assert!(
        !window.position().has(candidate("5r1c1"))
            && window.timeline().line_moves().all(|played| played.step().is_some())
    );
}

#[test]
fn the_rating_leads_to_the_hardest_step_and_guesses_are_marked() {
    let mut window = Window::exploring(JAGGED);
    window.click("Rating");
    window.click("Hardest: step 3, Claiming");
    assert_eq!(window.app().screen.reader().unwrap().step().unwrap().technique(), "claiming");
    window.click("Rating");
    window.expect("Backtracking used no technique");
    window.click("Show the path of Singles only");
    window.expect("this was tried, not deduced");
    assert!(matches!(window.timeline().line_moves().next(), Some(Move::Guess(_))));
}

#[test]
fn a_new_puzzle_is_made_to_order() {
    let mut window = Window::exploring(EASY);
    window.menu(&["File", "New puzzle", "Choose: Needs"]);
    window.click("X-Wing");
    window.type_into("Seed number", "7");
    window.click("Make it");
    assert_eq!(
        (window.app().document.name().as_str(), count_solutions(window.position())),
        ("Practice: X-Wing", Solutions::One)
    );
    assert_eq!(window.screen(), ScreenName::Play);
    window.click("Explore");
    window.click("Solve from here");
    let steps = window.timeline().line_moves().filter_map(Move::step);
    assert_eq!(steps.max_by_key(|step| difficulty(step)).unwrap().technique(), "x-wing");
}

#[test]
fn the_lab_finds_the_row_wise_sampler_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::exploring(EASY);
    window.menu(&["File", "New puzzle", "Generator lab"]);
    window.harness.get_by_label("Start sampling").click();
    window.until("a batch is in", |window| window.shows("Pure bands and stacks"));
    window.click("Pause");
    window.expect("not uniform");
    window.click("Save as CSV");
    window.give_path(&folder.path().join("lab"));
    assert!(
        std::fs::read_to_string(folder.path().join("lab.csv"))
            .unwrap()
            .starts_with("source,samples")
    );
}
