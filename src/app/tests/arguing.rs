//! Making an argument of one's own: drawing a chain, marking a pattern, pasting a chain or a post.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use engine::board::Candidate;
use engine::explain::{LinkKind, Role};
use engine::proof::Step;
use engine::session::Move;
use engine::testing::candidate;

use super::Window;
use crate::app::views::ScreenName;

/// After basics it has two XY-Wings and a W-Wing.
const WINGS: &str =
    ".5....3...7.241..52...5...7...57..9............59...3..4.73.1..3.....2749...8....";
const XY_WING: &str = "(8=4)r5c3 - (4=6)r5c4 - (6=8)r4c6";

impl Window {
    fn after_basics() -> Self {
        let mut window = Self::exploring(WINGS);
        window.menu(&["Solver", "Clear the basics"]);
        window
    }

    fn place_of(&self, Candidate { cell, digit }: Candidate) -> Pos2 {
        let side = self.harness.get_by_label_contains("Board.").rect().width() / 9.0;
        let [across, down] = [digit.index() % 3, digit.index() / 3].map(|it| it as f32 - 1.0);
        self.centre_of(cell) + vec2(across, down) * side * 0.3
    }

    pub(super) fn pick(&mut self, names: &str, modifiers: Modifiers) {
        for name in names.split(' ') {
            let pos = self.place_of(candidate(name));
            let button = PointerButton::Primary;
            self.harness.event(Event::PointerMoved(pos));
            for pressed in [true, false] {
                let click = Event::PointerButton { pos, button, pressed, modifiers };
                self.harness.event_modifiers(click, modifiers);
            }
            self.settle();
        }
    }

    fn drag_link(&mut self, from: &str, to: &str) {
        self.drag_between(self.place_of(candidate(from)), self.place_of(candidate(to)));
    }

    fn link_kinds(&self) -> Vec<LinkKind> {
        self.board().scene.links.iter().map(|link| link.kind).collect()
    }

    fn role_of(&self, name: &str) -> Option<Role> {
        self.board().scene.role_of(candidate(name))
    }

    fn last_step(&self) -> &Step {
        self.timeline().line_moves().last().and_then(Move::step).unwrap()
    }
}

#[test]
fn a_chain_is_drawn_by_mouse_applied_saved_and_replayed() {
    let mut window = Window::after_basics();
    window.click("Argue");
    window.pick("8r5c3 4r5c3", Modifiers::NONE);
    window.expect("Strong link (8=4)r5c3: r5c3 has no other candidate.");
    window.drag_link("4r5c3", "4r5c4");
    window.expect("Weak link (4)r5c3-(4)r5c4: row 5 has room for only one 4.");
    window.pick("6r5c4 6r4c6 8r4c6", Modifiers::NONE);
    window.expect("XY-Wing: it removes 8 from r4c3");
    assert_eq!(window.role_of("8r4c3"), Some(Role::Removed));

    window.click("Explain");
    window.expect("1 of ");
    window.click("Apply");
    assert!(!window.position().has(candidate("8r4c3")) && window.app().document.is_unsaved());
    assert_eq!((window.last_step().technique(), window.last_step().is_own()), ("xy-wing", true));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    window.press(Modifiers::COMMAND, Key::S);
    window.give_path(&path);
    let saved = window.session().clone();
    let mut again = Window::fresh(Some(path));
    assert_eq!(again.session().timeline, saved.timeline);
    again.keys(&[Key::PageUp]);
    again.expect("XY-Wing (own)");
    again.click("Replay");
    again.until("the replay ends", |it| it.timeline().cursor() == it.timeline().tip());
    assert_eq!(again.position(), &saved.timeline.current().position);
}

#[test]
fn a_link_that_fails_says_why_and_can_be_mended_replaced_or_undone() {
    let mut window = Window::after_basics();
    window.keys(&[Key::L]);
    window.pick("8r4c6 8r4c9", Modifiers::NONE);
    window.expect("That is no strong link: row 4 has a third 8, in r4c3.");
    assert_eq!((window.link_kinds(), window.role_of("8r4c3")), (vec![], Some(Role::Exception)));
    window.pick("6r4c6", Modifiers::NONE);
    assert_eq!(window.link_kinds(), [LinkKind::Strong]);
    let moves = window.timeline().cursor();
    window.press(Modifiers::COMMAND, Key::Z);
    window.expect("That is no strong link");
    assert_eq!(window.timeline().cursor(), moves);

    window.click("Start over");
    window.pick("4r5c4 6r5c4 6r4c6", Modifiers::NONE);
    window.pick("6r6c6", Modifiers::SHIFT);
    window.expect("Weak link (6)r5c4-(6)r46c6");
    window.keys(&[Key::Escape, Key::L]);
    window.expect("Weak link (6)r5c4-(6)r46c6");
}

#[test]
fn a_chain_is_drawn_by_keyboard_with_the_links_on_show() {
    let mut window = Window::after_basics();
    window.keys(&[Key::L, Key::T]);
    let all = window.board().scene.guides.len();
    window.press(Modifiers::ALT, Key::Num8);
    let guides = window.board().scene.guides.clone();
    assert!(!guides.is_empty() && guides.len() < all);
    assert!(guides.iter().all(|it| it.from.digit.value() == 8 && it.to.digit.value() == 8));

    use Key::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up};
    window.keys(&[Key::X, Down, Down, Down, Down, Down, Right, Right, Key::Num8, Key::Num4]);
    assert_eq!(window.role_of("4r5c4"), Some(Role::Offered));
    window.click("(4)r5c4");
    window.keys(&[Right, Key::Num6, Up, Right, Right, Key::Num6]);
    // Without a pause, as a quick typist would.
    for key in [Key::Num8, Key::Enter] {
        window.send_key(Modifiers::NONE, key);
    }
    window.settle();
    assert_eq!(window.last_step().technique(), "xy-wing");
}

#[test]
fn marked_facts_show_what_follows_and_what_is_not_needed() {
    let mut window = Window::after_basics();
    window.click("Argue");
    window.click("Mark a pattern");
    window.pick("4r5c3 4r5c4", Modifiers::NONE);
    window.expect("Nothing follows from these yet.");
    window.pick("6r4c6", Modifiers::NONE);
    window.keys(&[Key::Space]);
    window.pick("1r1c1", Modifiers::NONE);
    window.expect("XY-Wing: it removes 8 from r4c3");
    window.expect("This is not needed.");
    assert_eq!(window.role_of("1r1c1"), Some(Role::Spare));
    window.click("Unmark 1r1");
    assert!(!window.shows("not needed"));
    window.click("Show its 3 truths and 4 links");
    assert!(window.shows("Links: ") && window.shows("Legend: linked in its row"));
    window.keys(&[Key::Enter]);
    assert!(window.last_step().is_own() && window.last_step().premises().len() == 3);
}

#[test]
fn a_pasted_chain_is_drawn_as_far_as_it_holds() {
    let mut window = Window::after_basics();
    window.paste("(8=4)r5c3 - (4=6)r5c4 - (6=8)r4c1 => -8 r4c3");
    window.expect("Link 4, (6)r5c4-(6)r4c1, does not hold: r5c4 does not see r4c1");
    assert!(window.link_kinds().len() == 3 && !window.shows("Apply"));
    window.paste("(8=4)r5c3 - (4=6)r5x4");
    window.expect("This cannot be read at column 18");
    window.paste(&format!("{XY_WING} => -6 r3c3"));
    window.expect("Every link holds, but r3c3≠6 does not follow.");
    window.paste(&format!("Swordfish: {XY_WING} => -8 r4c3; stte"));
    window.expect("The label “Swordfish” does not fit it, and “XY-Wing” does. It is not singles");
    assert!(!window.shows("Apply"));
    window.paste(XY_WING);
    window.keys(&[Key::Comma, Key::Period, Key::Enter]);
    assert!(!window.position().has(candidate("8r4c3")));
}

#[test]
fn a_post_opens_as_a_timeline_or_at_its_faulty_step() {
    let steps = format!(
        "1. {XY_WING} => -8 r4c3\n2. (6=1)r3c2-(1=2)r9c2-(2=6)r7c3 => r3c3,r8c2<>6\n\
         3. W-Wing: (2=1)r1c9 - r3c8 = r3c3 - (1=2)r4c3 => -2 r4c9; stte"
    );
    let mut window = Window::playing(&format!("Today's puzzle:\n{WINGS}\n\n{steps}"));
    assert_eq!(window.screen(), ScreenName::Explore);
    window.keys(&[Key::End]);
    assert!(window.position().is_solved());

    window.paste(&format!("{WINGS}\n{}", steps.replace("(1=2)r9c2", "(1=2)r9c3")));
    window.expect("Link 2, (1)r3c2-(1)r9c3, does not hold");
    assert!(!window.position().has(candidate("8r4c3")));

    window.paste(&format!("{WINGS}\n{XY_WING} => -8 r4c3\nstte"));
    window.expect("It is not singles to the end");
}
