//! The course: a unit, a chain's drill, the placement, reviews, the library, and the way there.

use egui::{Key, Modifiers};
use engine::board::{Candidate, CellSet, Digit};
use engine::explain::Role;
use engine::learn::{Drill, Reply, Task};
use engine::proof::Step;
use engine::solve::Solver;
use engine::techniques::{ChainKind, difficulty};
use engine::testing::{EASY, position};

use super::Window;
use crate::app::screens::Screen;
use crate::app::views::ScreenName;

impl Window {
    fn drill(&self) -> Option<&Drill> {
        if let Screen::Learn(learn) = &self.app().screen { learn.drill() } else { None }
    }

    fn sought(&self) -> Step {
        let Task::Pattern(exercise) = &self.drill().unwrap().task else { panic!("no pattern") };
        exercise.simplest().clone()
    }

    fn sought_cells(&self) -> CellSet {
        self.sought().pattern_cells(&self.drill().unwrap().position)
    }

    fn mark(&mut self, cells: CellSet) {
        self.draw(&Vec::from_iter(cells.iter().map(|cell| cell.with(Digit::from_index(4)))));
    }

    fn draw(&mut self, nodes: &[Candidate]) {
        for node in nodes.iter() {
            self.pick(&node.to_string(), Modifiers::NONE);
        }
    }

    fn find_it(&mut self) {
        self.mark(self.sought_cells());
        self.click("Check");
        if self.shows("You have found it") {
            self.mark_result();
        }
        self.expect("Right.");
        self.click("Go on");
    }

    fn mark_result(&mut self) {
        self.draw(&self.sought().remove);
        self.click("Check");
    }

    fn open_unit(&mut self, name: &str) {
        self.click("Library and glossary");
        self.type_into("Search the library", name);
        self.click("Read: ");
        self.click("Take the unit");
    }
}

#[test]
fn a_unit_leads_from_its_idea_to_its_puzzle() {
    let mut window = Window::playing(EASY);
    let before = window.session().clone();
    window.click("Learn");
    window.click("Say what I know");
    for known in ["First steps", "Where a box", "Pairs and triples", "Done"] {
        window.click(known);
    }
    window.expect("13 of 64 units learned");
    window.click("Learn: X-Wing");
    let board = window.board();
    let shown = *board.position.candidates() - board.scene.set_aside;
    assert_eq!(shown.digits().len(), 1, "the board is stripped to one digit");
    window.click("Show all");
    window.click("How to find one");
    for part in ["take the digits one at a time", "Count the ", "Do their ", "spoil"] {
        window.expect(part);
        window.keys(&[Key::Enter]);
    }
    window.click("Show all");
    window.expect("X-Wing: found.");
    window.click("Try it");

    window.expect("Drill 1 of 3");
    assert_eq!(window.board().extras.highlighted_digits, window.sought().premise_digits());
    let cells = window.sought_cells();
    let first = cells.first().unwrap();
    window.mark(first.into());
    window.click("Check");
    window.expect("This fish lies in two rows and two columns.");
    assert!(window.board().scene.cells.contains(&(first.into(), Role::Exception)));
    window.keys(&[Key::H]);
    window.expect("Look at");
    assert!(window.shows("Show the pattern") && !window.shows("Which technique?"));
    window.mark(cells.without(first));
    window.click("Check");
    window.expect("Now mark every candidate that it removes.");
    let own = first.with(window.sought().premise_digits().first().unwrap());
    window.draw(&[own]);
    window.click("Check");
    window.expect("stays. It is part of the pattern");
    window.click("Clear");
    window.mark_result();
    window.click("Go on");
    for _ in 0..2 {
        window.find_it();
    }

    assert!(window.board().scene.is_empty() && window.board().extras.highlighted_digits.is_empty());
    window.find_it();
    window.click("Show me");
    window.click("Show all");
    window.click("Go on");
    window.expect("Drill 2 of 3");
    assert_eq!(*window.session(), before);

    let mut window = window.relaunch();
    window.expect("X-Wing 4 of 6 drills");
    window.click("Go on: X-Wing");
    for _ in 0..2 {
        window.find_it();
    }
    window.expect("You have learned this.");
    window.expect("Next unit: Cells that see each other");
    window.click("Play this puzzle");
    assert_eq!(window.screen(), ScreenName::Play);
    let path = Solver::new(window.position()).solve(window.position()).steps;
    assert_eq!(path.iter().max_by_key(|step| difficulty(step)).unwrap().technique(), "x-wing");
    assert_eq!(window.app().record.of("x-wing").summary().unwrap(), "3 of 4 right");
}

#[test]
fn a_chain_is_answered_by_drawing_it() {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.open_unit("x-chain");
    window.expect("This builds on:");
    window.click("Guided");
    let nodes = ChainKind::nodes(&window.sought());
    let [.., weak, strong] = nodes[..] else { panic!("no chain") };
    window.expect("This chain is nearly done.");
    assert_eq!(window.board().scene.links.len(), nodes.len() - 3);
    let marks = window.board().scene.candidates.clone();
    assert!(marks.contains(&(weak, Role::Offered)));
    assert!(marks.iter().all(|(at, _)| at.digit == weak.digit), "no other digit is offered");
    window.draw(&[weak]);
    window.click("Check");
    window.expect("A chain must end with a strong link.");
    window.click("Clear");
    assert_eq!(window.board().scene.links.len(), nodes.len() - 3, "what was given stays");
    window.draw(&[weak, strong]);
    assert!(window.board().scene.candidates.iter().all(|&(_, role)| role != Role::Removed));
    window.click("Check");
    let position = window.drill().unwrap().position.clone();
    let stray = position.candidates().iter().find(|at| at.digit != weak.digit).unwrap();
    window.draw(&[stray]);
    window.click("Check");
    window.expect("stays. One end of the chain is true, but that may be");
    window.click("Clear");
    window.mark_result();
    window.expect("Right.");
    window.click("Go on");
    assert_eq!(window.board().scene.links.len(), 1);
}

#[test]
fn a_result_that_is_only_unfinished_is_no_slip() {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.open_unit("naked quad");
    while window.drill().is_none() || window.sought().remove.len() < 2 {
        window.click("Unaided");
    }
    window.mark(window.sought_cells());
    window.click("Check");
    let removed = window.sought().remove;
    window.draw(&removed[1..]);
    window.click("Check");
    window.expect("So far so good, but there is one more.");
    window.draw(&removed[..1]);
    window.click("Check");
    assert_eq!(window.app().record.of("naked-quad").summary().unwrap(), "1 of 1 right");
}

#[test]
fn the_placement_finds_the_level_of_one_who_knows_only_pairs() {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.click("Test my level");
    let mut asked = Vec::new();
    while let Some(id) = window.drill().map(|drill| drill.id) {
        asked.push(id);
        if ["hidden-single", "lone-single", "pointing", "naked-pair"].contains(&id) {
            window.find_it();
        } else {
            window.click("I don’t know this");
            window.click("Go on");
        }
    }
    assert_eq!(asked, ["x-wing", "pointing", "naked-pair", "jagged-triple"]);
    window.expect("as far as this unit: Naked pair");
    window.click("Learn: Hidden pair");
    window.expect("Here is an example");
}

#[test]
fn an_idea_is_drilled_by_keyboard_alone() {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.click("Candidates");
    for _ in 0..5 {
        window.keys(&[Key::Enter]);
    }
    for _ in 0..3 {
        let drill = window.drill().unwrap();
        let Reply::Digits(cell) = drill.reply else { panic!() };
        for digit in drill.position.digits(cell) {
            window.keys(&[Key::from_name(&digit.to_string()).unwrap()]);
        }
        window.keys(&[Key::Enter]);
        window.expect("Right.");
        window.keys(&[Key::Enter]);
    }
    window.expect("You have learned this.");
}

#[test]
fn practice_from_an_earlier_release_comes_back_as_a_review_with_no_name() {
    let folder = tempfile::tempdir().unwrap();
    let settings = r#"(scores: {"naked-pair": (right: 5, tried: 6)})"#;
    std::fs::write(folder.path().join("settings.ron"), settings).unwrap();
    let mut window = Window::launch(folder.path(), None);
    window.click("Review: 1 drill due");
    window.expect("Find the next step");
    assert!(!window.shows("Naked pair"));
    window.find_it();
    window.expect("Nothing more is due today.");
    window.expect("Learn: Hidden pair");
}

#[test]
fn the_library_finds_other_names_and_terms_and_its_examples_open_in_explore() {
    let mut window = Window::exploring(EASY);
    window.click("Learn");
    window.click("Library and glossary");
    window.type_into("Search the library", "strong");
    window.expect("Strong link: Two possibilities of which at least one is right");
    window.type_into("Search the library", "box line");
    assert!(!window.shows("Hidden single"));
    window.menu(&["Claiming also"]);
    window.expect("How to spot it");
    window.click("Next");
    window.expect("These cells also lie in box");
    let first = window.board().position.into_owned();
    window.click("Another example");
    let second = window.board().position.into_owned();
    assert!(first != position(EASY) && second != first);
    window.click("Explore it");
    assert_eq!((window.screen(), window.position()), (ScreenName::Explore, &second));
    window.click("Learn");
    assert_eq!(*window.board().position, second, "Learn is as it was left");
}

#[test]
fn further_reading_has_drills_without_end() {
    let mut window = Window::fresh(None);
    window.click("Learn");
    window.click("Library and glossary");
    window.type_into("Search the library", "jellyfish");
    window.click("Read: Jellyfish");
    window.click("Practise this");
    window.find_it();
    window.expect("1 of 1 right");
}

#[test]
fn a_finished_game_offers_the_unit_that_a_hint_was_about() {
    let solved = Solver::new(&position(EASY)).solve(&position(EASY)).end.to_string();
    let mut window = Window::playing(&format!(".{}", &solved[1..]));
    window.keys(&[Key::H]);
    let mut window = window.relaunch();
    window.click("r1c1, ");
    window.keys(&[Key::Num4]);
    window.click("Learn: Lone square");
    window.expect("Here is an example.");
}
