//! Forcing, "what if", the rating, and the generator.

use egui::Key;

use super::Window;
use crate::app::story::Story;
use crate::search::{Solutions, count_solutions};
use crate::session::Move;
use crate::techniques::technique;
use crate::testing::{EASY, JAGGED, candidate, findings, position};

fn explaining(id: &str) -> Window {
    let example = technique(id).unwrap().example;
    let mut window = Window::with(example);
    window.harness.state_mut().story =
        Some(Story::of_pattern(&position(example), findings(id, &position(example)).remove(0)));
    window.settle();
    window
}

#[test]
fn a_forcing_step_is_an_outline_of_cases() {
    let mut window = explaining("cell-forcing");
    let first = window.app().showing().scene.into_owned();
    window.click("Case 2");
    assert!(window.shows("Case 1") && *window.app().showing().scene != first);
}

#[test]
fn an_inner_proof_opens_and_returns_to_where_it_was_used() {
    let mut window = explaining("nested-forcing");
    let caption = |window: &Window| window.app().story.as_ref().unwrap().caption();
    (0..200)
        .find(|_| {
            window.shows("Open its proof") || {
                window.keys(&[Key::Period]);
                false
            }
        })
        .unwrap();
    let used_at = caption(&window);
    window.click("Open its proof");
    assert!(window.shows("Return") && caption(&window) != used_at);
    (0..200)
        .find(|_| {
            window.keys(&[Key::Period]);
            !window.shows("Return")
        })
        .unwrap();
    assert_eq!(caption(&window), used_at);
}

#[test]
fn what_if_leaves_the_timeline_alone_until_its_contradiction_is_applied() {
    let mut window = Window::with(EASY);
    window.click("r1c1, ");
    window.menu(&["Learn", "Ask about a candidate", "Digit 5", "What if r1c1 is 5?"]);
    window.click("Show all");
    assert_eq!(window.timeline().ids().len(), 1);
    window.click("Apply");
    assert!(
        !window.position().has(candidate("5r1c1"))
            && window.timeline().line_moves().all(|played| played.step().is_some())
    );
}

#[test]
fn the_rating_leads_to_the_hardest_step_and_guesses_are_marked() {
    let mut window = Window::with(JAGGED);
    window.click("Rating");
    window.click("Hardest: step 3, Claiming");
    assert_eq!(window.app().story.as_ref().and_then(Story::step).unwrap().technique(), "claiming");
    window.click("Rating");
    window.expect("Backtracking used no technique");
    window.click("Show the path of Singles only");
    window.expect("this was tried, not deduced");
    assert!(matches!(window.timeline().line_moves().next(), Some(Move::Guess(_))));
}

#[test]
fn a_new_puzzle_is_made_to_order() {
    let mut window = Window::with(EASY);
    window.menu(&["Puzzle", "New puzzle", "Choose: Needs", "X-Wing"]);
    window.type_into("Seed number", "7");
    window.click("Make it");
    assert_eq!(
        (window.app().desk.name().as_str(), count_solutions(window.position())),
        ("X-Wing, seed 7", Solutions::One)
    );
    window.click("Solve from here");
    assert!(
        window
            .timeline()
            .line_moves()
            .filter_map(Move::step)
            .any(|step| step.technique() == "x-wing")
    );
}

#[test]
fn the_lab_finds_the_row_wise_sampler_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(EASY);
    window.menu(&["Puzzle", "Generator lab", "Start sampling"]);
    window.until("a batch is in", |window| window.shows("Pure bands and stacks"));
    window.click("Pause");
    let row_wise =
        window.app().lab.lab.as_ref().unwrap().tally(crate::generate::lab::Source::RowWise);
    assert!(
        row_wise.findings().iter().any(|found| found.differs())
            && window.shows(&row_wise.verdict())
    );
    window.click("Save as CSV");
    window.give_path(&folder.path().join("lab"));
    assert!(
        std::fs::read_to_string(folder.path().join("lab.csv"))
            .unwrap()
            .starts_with("source,samples")
    );
}
