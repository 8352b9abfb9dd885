//! A seeded walk through the whole window, by its controls and its keys.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use engine::board::{Position, Rule, Setup, Size};
use engine::formats::exact_line;
use engine::session::Move;
use engine::testing::{EASY, JAGGED};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Window, small_killer};
use crate::app::views::{Action, ScreenName};

/// These take seconds, end the window, or rescale it, which the harness cannot follow.
const AVOIDED: [&str; 13] = [
    "Easter Monster",
    "Golden Nugget",
    "Quit",
    "Zoom",
    "deeper",
    "sampling",
    "Sample",
    "Loki",
    "Forcing chains",
    "Fiendish",
    "Extreme",
    "Make it",
    "Nested",
];

fn is_avoided(label: &str) -> bool {
    AVOIDED.iter().any(|avoided| label.contains(avoided))
}

fn click_something(window: &Window, random: &mut Xoshiro256PlusPlus) {
    let roles = [Role::Button, Role::CheckBox, Role::RadioButton, Role::ComboBox];
    let controls: Vec<_> = (window.harness)
        .query_all_by(|node| roles.contains(&node.role()) && !node.is_disabled())
        .map(|node| (node.accesskit_node().label().unwrap_or_default(), node))
        .filter(|(label, _)| !is_avoided(label))
        .collect();
    // The 81 cells would crowd out all else.
    let wants_cell = random.random_ratio(1, 4);
    let is_cell = |label: &str| {
        [", given", ", placed", ", empty", ", notes", ", candidates"]
            .iter()
            .any(|it| label.contains(it))
    };
    let pool: Vec<_> = controls.iter().filter(|(label, _)| is_cell(label) == wants_cell).collect();
    match (pool.choose(random), random.random_range(0..10)) {
        (Some((_, node)), 0) if wants_cell => node.click_secondary(),
        (Some((_, node)), 1) if wants_cell => node.click_modifiers(Modifiers::COMMAND),
        (Some((_, node)), _) => node.click(),
        (None, _) => {}
    }
}

fn any_key(random: &mut Xoshiro256PlusPlus) -> (Modifiers, Key) {
    let bound = Action::ALL.iter().filter(|it| !is_avoided(it.label())).flat_map(|it| it.keys());
    let bound: Vec<_> = bound.map(|keys| (keys.modifiers, keys.logical_key)).collect();
    let held =
        [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT];
    let digit = Key::from_name(&random.random_range(0..10).to_string()).unwrap();
    match random.random_range(0..10) {
        0..3 => (*held.choose(random).unwrap(), digit),
        3 => {
            (Modifiers::NONE, *[Key::ArrowDown, Key::ArrowRight, Key::Tab].choose(random).unwrap())
        }
        4 => (Modifiers::NONE, *[Key::N, Key::H].choose(random).unwrap()),
        _ => *bound.choose(random).unwrap(),
    }
}

/// Enter may apply a step only from a button that says so, with that step drawn on the board.
fn press_enter(window: &mut Window) -> bool {
    let has_focus = window
        .harness
        .ctx
        .memory(|it| it.focused())
        .is_some_and(|id| id != crate::app::views::board::id());
    let id = window.app().document.id.clone();
    let cursor = window.timeline().cursor();
    let is_offered =
        window.shows("Apply") && !window.board().scene.is_empty() || window.shows("Your move");
    let is_replaying = window.screen() == ScreenName::Explore && window.shows("Pause");
    window.keys(&[Key::Enter]);
    let timeline = window.timeline();
    let applied = id == window.app().document.id
        && timeline.cursor() != cursor
        && matches!(timeline.came_from(timeline.cursor()), Some((_, Move::Step { .. })))
        && !has_focus
        && !is_replaying;
    assert!(is_offered || !applied, "Enter applied a step that was not on the screen");
    applied
}

fn escape(window: &mut Window) {
    // A menu, a dialog, a text field, and at most five layers of a screen.
    window.keys(&[Key::Escape; 8]);
    let is_out = window.app().screen.shows_document() || window.app().document.is_blank();
    let is_covered = ["Close", "Cancel", "OK", "Keep it", "Resume"]
        .iter()
        .any(|it| window.harness.query_all_by_label(it).next().is_some());
    assert!(
        is_out && !is_covered && !egui::Popup::is_any_open(&window.harness.ctx),
        "Esc did not lead out of {:?}",
        window.screen()
    );
    assert!(window.app().screen.reader().is_none());
}

fn classic_puzzles() -> [String; 4] {
    [
        JAGGED.into(),
        format!("{EASY}\n123\n{JAGGED}"),
        JAGGED.replace('3', "."),
        EASY.replacen('.', "7", 1),
    ]
}

fn walk(seed: u64, mut window: Window, pasted: &[String]) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut visited = Vec::new();
    let mut applied = 0;
    for _ in 0..600 {
        let was_in_learn = window.screen() == ScreenName::Learn;
        let id = window.app().document.id.clone();
        let session = window.session().clone();
        match random.random_range(0..100) {
            0 => window.paste(pasted.choose(&mut random).unwrap()),
            1 => {
                let sizes = [[1200.0, 800.0], [900.0, 600.0], [300.0, 200.0], [1200.0, 800.0]];
                let size = *sizes.choose(&mut random).unwrap();
                window.harness.set_size(egui::Vec2::from(size)).step();
            }
            2..4 => escape(&mut window),
            4..6 => window.keys(&[Key::F3, Key::N]),
            6..8 => {
                window.keys(&[Key::F3, Key::N]);
                applied += usize::from((0..6).any(|_| press_enter(&mut window)));
            }
            8..18 => applied += usize::from(press_enter(&mut window)),
            18..55 => {
                let (held, key) = any_key(&mut random);
                window.send_key(held, key);
            }
            _ => click_something(&window, &mut random),
        }
        window.settle();
        // Stray keys would name a file in the working folder, and then save it there.
        if window.harness.query_by_role_and_label(Role::TextInput, "Path").is_some() {
            window.keys(&[Key::Escape; 2]);
        }
        if was_in_learn && window.screen() == ScreenName::Learn {
            let is_same = window.app().document.id == id && *window.session() == session;
            assert!(is_same, "Learn changed the session");
        }
        if !visited.contains(&window.screen()) {
            visited.push(window.screen());
        }
    }
    assert!(visited.len() >= 5 && applied > 0, "{visited:?} {applied}");
}

#[test]
fn no_walk_panics_applies_an_unseen_step_or_gets_trapped() {
    walk(1, Window::fresh(None), &classic_puzzles());
}

#[test]
fn no_walk_from_a_second_seed_panics_applies_an_unseen_step_or_gets_trapped() {
    walk(2, Window::fresh(None), &classic_puzzles());
}

#[test]
fn no_walk_among_variants_panics_applies_an_unseen_step_or_gets_trapped() {
    let killer = exact_line(&small_killer());
    let setup = Setup::plain(Size::Six).with_rules(Rule::diagonals()).with_rules([Rule::AntiKing]);
    let loose = exact_line(&Position::of_setup(setup).unwrap());
    walk(3, Window::playing(&killer), &[format!("{killer}\n{loose}"), killer, loose]);
}
