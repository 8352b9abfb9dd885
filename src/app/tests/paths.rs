//! Short paths, routine work, and what a step unlocks.

use egui::{Key, Modifiers};
use engine::explain::Role;
use engine::proof::Step;
use engine::session::NodeId;
use engine::solve::{PathKind, Routine, Routines, Solver};
use engine::testing::{EASY, JAGGED, PADDED, position};

use super::Window;

fn steps(window: &Window) -> Vec<Step> {
    window.timeline().line_moves().filter_map(|played| played.step().cloned()).collect()
}

#[test]
fn solving_leaves_the_short_path_alone_on_the_timeline_and_another_kind_is_a_branch() {
    let mut window = Window::exploring(PADDED);
    let start = position(PADDED);
    let path = |kind| Solver::new(&start).solve_by(&start, kind).steps;
    window.click("Solve from here");
    assert_eq!(steps(&window), path(PathKind::Short));
    assert_eq!(window.timeline().move_count(), steps(&window).len());
    assert!(window.timeline().cursor() == NodeId::START && !window.app().document.is_unsaved());

    window.menu(&["Solver", "Simplest path: always"]);
    window.click("Solve from here");
    assert_eq!(steps(&window), path(PathKind::Simplest));
    assert!(window.timeline().move_count() > steps(&window).len());
}

#[test]
fn singles_and_basics_are_each_one_undo_and_go_no_further() {
    for mut window in [Window::exploring(PADDED), Window::playing(PADDED)] {
        let start = position(PADDED);
        let after = |routine| Solver::new(&start).limited_to(routine).solve(&start).end;
        window.keys(&[Key::G]);
        assert_eq!(*window.position(), after(Routine::Singles));
        window.press(Modifiers::SHIFT, Key::G);
        assert_eq!(*window.position(), after(Routine::Basics));
        assert!(window.board().scene.is_empty());
        assert_eq!(window.timeline().cursor(), window.timeline().tip());
        window.press(Modifiers::COMMAND, Key::Z);
        assert!([&after(Routine::Singles), &start].contains(&window.position()));
        window.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(*window.position(), start);
        window.press(Modifiers::COMMAND, Key::Y);
        assert_eq!(*window.position(), after(Routine::Singles));
    }
}

#[test]
fn the_list_says_what_each_pattern_unlocks_and_can_keep_to_those_that_crack() {
    assert!(!Window::exploring(EASY).shows("singles to the end"), "every row would say so");
    let mut window = Window::exploring(PADDED);
    window.press(Modifiers::SHIFT, Key::G);
    window.expect("fills ");
    window.menu(&["Options", "Only moves that crack the puzzle"]);
    assert!(!window.shows("fills "));
}

#[test]
fn backdoors_are_marked_on_request() {
    let mut window = Window::exploring(PADDED);
    assert!(window.board().scene.is_empty());
    window.keys(&[Key::K]);
    let doors = Routines::of(&Solver::new(window.position())).backdoors(window.position());
    let marks = window.board().scene.candidates.clone();
    let marked = |role: Role| marks.iter().filter(|it| it.1 == role).map(|it| it.0).collect();
    assert!(!marks.is_empty());
    assert_eq!(
        (doors.to_singles, doors.to_basics),
        (marked(Role::AssumedTrue), marked(Role::Exception))
    );
}

#[test]
fn the_answer_to_why_goes_on_the_timeline() {
    let mut window = Window::exploring(JAGGED);
    window.click("r1c2, ");
    window.keys(&[Key::W]);
    window.click("Put it on the timeline");
    let end = &window.timeline().state(window.timeline().tip()).position;
    assert!(end.digit("r1c2".parse().unwrap()).is_some() && !end.is_solved());
    assert_eq!(window.timeline().cursor(), NodeId::START);
}
