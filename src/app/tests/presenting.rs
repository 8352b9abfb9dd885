//! A teacher presents a solve to a class.

use egui::{Key, ViewportCommand};
use engine::explain::Role;
use engine::session::NodeId;
use engine::testing::{JAGGED, candidate, position};

use super::Window;
use crate::app::views::ScreenName;

#[test]
fn a_presentation_reveals_one_thing_at_a_press_and_leaves_the_session_alone() {
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    window.keys(&[Key::Home]);
    let first = window.timeline().line()[1];
    let (_, played) = window.timeline().came_from(first).unwrap();
    let name = engine::techniques::name_of(played.step().unwrap());
    window.harness.state_mut().document.set_note(first, "Easy, once seen.".into());
    let before = window.session().clone();
    window.send_key(egui::Modifiers::NONE, Key::F5);
    window.until("it asks for the whole screen", |window| {
        let mut viewports = window.harness.output().viewport_output.values();
        viewports.any(|it| it.commands.contains(&ViewportCommand::Fullscreen(true)))
    });
    window.settle();
    window.expect(&format!("Move 1 of {}", window.timeline().move_count()));
    window.expect("Slide 1 of");
    assert!(window.board().scene.is_empty() && !window.shows("Patterns") && !window.shows("File"));
    window.keys(&[Key::PageDown]);
    window.expect("Where to look");
    assert!(!window.board().scene.houses.is_empty() && window.board().scene.candidates.is_empty());
    let mut beats = 0;
    while !window.shows("The result") {
        assert!(!window.shows(name.as_str()) && *window.board().position == position(JAGGED));
        assert!(!window.shows("Easy, once seen."));
        window.keys(&[Key::PageDown]);
        beats += 1;
    }
    window.expect("Easy, once seen.");
    assert!(beats > 2 && window.shows(name.as_str()));
    assert_eq!(*window.board().position, window.timeline().state(first).position);
    window.keys(&[Key::PageDown]);
    window.expect("What comes next?");
    window.expect("Move 2 of");
    window.keys(&[Key::PageUp, Key::PageUp]);
    assert_eq!(*window.board().position, position(JAGGED));
    window.keys(&[Key::Escape]);
    assert_eq!((window.screen(), window.session()), (ScreenName::Explore, &before));
}

#[test]
fn a_presentation_begins_with_the_chosen_pattern_and_goes_on_to_the_end_by_itself() {
    let mut window = Window::reading_the_jagged_triple();
    window.keys(&[Key::F5]);
    while !window.shows("The result") {
        window.keys(&[Key::PageDown]);
    }
    assert_eq!(window.board().scene.role_of(candidate("4r5c4")), Some(Role::Removed));
    while !window.shows("Solved") {
        for _ in 0..20 {
            window.send_key(egui::Modifiers::NONE, Key::PageDown);
        }
        window.settle();
    }
    assert!(window.board().position.is_solved() && window.timeline().move_count() == 0);
}

#[test]
fn a_fork_offers_its_branches_by_name_and_the_presentation_follows_the_chosen_one() {
    let mut window = Window::exploring(JAGGED);
    window.click("r1c2, ");
    window.keys(&[Key::Num7, Key::PageUp]);
    window.click("Solve from here");
    window.keys(&[Key::Home]);
    let by_hand = window.timeline().children(NodeId::START)[0];
    window.harness.state_mut().document.name_branch(by_hand, "The bold way".into());
    let before = window.session().clone();
    window.keys(&[Key::F5]);
    window.expect("Branch 2");
    window.click("The bold way");
    window.expect("Move 1 of 1");
    assert!(!window.shows("Place 7") && window.board().scene.is_empty());
    window.keys(&[Key::PageDown, Key::PageDown]);
    assert_eq!(*window.board().position, window.timeline().state(by_hand).position);
    window.keys(&[Key::PageUp, Key::PageUp]);
    window.click("Branch 2");
    window.keys(&[Key::PageDown]);
    window.expect("Where to look");
    assert_eq!(*window.session(), before);
}
