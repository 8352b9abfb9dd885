//! Hints that know the record, the review of a game, progress, and the daily puzzle.

use egui::{Key, Modifiers};
use engine::learn::{Day, units};
use engine::solve::Solver;
use engine::testing::{EASY, JAGGED, position};

use super::Window;
use crate::app::views::ScreenName;

/// Plays `JAGGED` with a long look at the start, and one wrong digit that is undone.
fn after_a_game_with_a_stall_and_a_mistake() -> Window {
    let mut window = Window::playing(JAGGED);
    window.click("r1c2, ");
    window.harness.state_mut().document.game_mut().seconds += 150;
    let start = position(JAGGED);
    let path = Solver::new(&start).solve(&start).steps;
    for (index, placed) in path.iter().flat_map(|step| &step.place).enumerate() {
        if index == 1 {
            window.place("6r1c2");
            window.click("Undo");
        }
        window.place(&format!("{}{}", placed.digit, placed.cell));
    }
    window
}

#[test]
fn a_review_shows_the_stall_and_the_mistake_and_makes_drills_of_them() {
    let mut window = after_a_game_with_a_stall_and_a_mistake();
    window.expect("The review has 1 stall and 1 mistake to look at.");
    window.click("Review my game");
    assert!(window.shows("Stalled for 2:3") && window.shows("The moment at 0:00"));
    assert_eq!(*window.board().position, position(JAGGED));
    window.click("What did I overlook?");
    window.expect("In column 1, 6 can only go in r8c1 or r9c1.");
    window.click("Go on");
    window.expect("r1c2, placed 6, wrong");
    window.click("Why was it wrong?");
    window.expect("Why is r1c2 not 6?");

    let mut window = window.relaunch();
    window.keys(&[Key::F4]);
    window.click("Review: 2 drills due");
    window.expect("This board is from a game of yours");
    assert_eq!(window.board().position.puzzle(), position(JAGGED));
}

#[test]
fn a_finished_game_is_in_my_progress_once() {
    let mut window = after_a_game_with_a_stall_and_a_mistake();
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Y);
    let mut window = window.relaunch();
    window.click("My progress");
    assert!(window.shows(&Day::today().in_brief()) && window.shows("Minutes a game"));
    let games = window.app().record.games.in_order();
    let [game] = games[..] else { panic!("{games:?}") };
    assert_eq!((game.mistakes, &game.stalled_on[..]), (1, &["claiming".to_owned()][..]));
}

#[test]
fn a_hint_about_a_new_technique_leads_to_its_unit_and_back_to_the_same_move() {
    let mut window = Window::playing(JAGGED);
    window.keys(&[Key::H, Key::H]);
    window.expect("This technique is new to you.");
    window.press(Modifiers::ALT, Key::Num5);
    assert_eq!(window.board().extras.highlighted_digits.to_string(), "5");
    window.click("Learn it");
    assert!(window.screen() == ScreenName::Learn && window.shows("Pointing"));
    window.click("Back to my game");
    assert!(window.shows("The technique is Pointing.") && window.shows("Show the pattern"));
    let game = &window.session().game;
    assert_eq!((game.hints, game.hinted.len()), (1, 1));
}

#[test]
fn a_hint_prefers_a_technique_that_the_player_knows() {
    let mut window = Window::playing(JAGGED);
    let pair = units().find(|unit| unit.id() == "hidden-pair").unwrap();
    window.harness.state_mut().record.set_known(pair, true, Day::today());
    window.keys(&[Key::H, Key::H]);
    assert!(window.shows("The technique is Hidden pair.") && !window.shows("new to you"));
}

#[test]
fn clearing_the_basics_is_no_hint() {
    let mut window = Window::playing(EASY);
    window.press(Modifiers::SHIFT, Key::G);
    assert!(window.shows("with 45 steps made for you") && !window.shows("1 hint"));
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_taken_up_where_it_was_left() {
    let [mut mine, theirs] = [(); 2].map(|()| {
        let mut window = Window::fresh(None);
        window.click("Today’s");
        window.click("Easy");
        window
    });
    assert_eq!(mine.position(), theirs.position());
    assert!(mine.app().document.name().starts_with("Daily puzzle, "));
    let first = mine.position().candidates().iter().next().unwrap();
    mine.place(&format!("{}{}", first.digit, first.cell));
    mine.menu(&["New", "Medium"]);
    assert_ne!(mine.position().puzzle(), *theirs.position());
    mine.menu(&["New", "Easy"]);
    assert_eq!(mine.position().placed(), first.cell.into());
}

#[test]
fn restart_begins_again_and_keeps_the_game_as_it_was() {
    let mut window = Window::playing(EASY);
    window.place("3r1c2");
    window.click("Restart");
    assert_eq!((window.position(), window.session().game.seconds), (&position(EASY), 0));
    window.click("Start");
    window.expect("1 of 45 filled");
}
