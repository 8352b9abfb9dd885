//! Journeys through the real app, driven by label as a screen reader would.

mod arguing;
mod coaching;
mod collections;
mod course;
mod editing;
mod editing_rules;
mod exploring;
mod files;
mod hard_puzzles;
mod keyboard;
mod layers;
mod learning;
mod links;
mod long_text;
mod paths;
mod pictures;
mod playing;
mod presenting;
mod random_walk;
mod resuming;
mod scanning;
mod sharing;
#[cfg(feature = "snapshots")]
mod snapshots;
mod store;
mod variants;
mod worksheets;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use engine::board::{Cage, Cell, Position, Setup, Size};
use engine::session::{Session, Timeline};

use super::document::job::running_jobs;
use super::views::ScreenName;
use super::views::board::BoardContents;
use super::{App, Host};

/// A 4x4 killer, as the cells and the sum of each cage. Its solution is 1234 3412 2143 4321.
const CAGES: [(&str, u32); 8] = [
    ("r1c1 r1c2", 3),
    ("r1c3 r2c3", 4),
    ("r1c4 r2c4", 6),
    ("r2c1 r3c1", 5),
    ("r2c2 r3c2", 5),
    ("r3c3 r3c4 r4c4", 8),
    ("r4c1", 4),
    ("r4c2 r4c3", 5),
];

fn small_killer() -> Position {
    let cage = |(names, sum)| Cage { cells: engine::testing::cells(names), sum: Some(sum) }.into();
    Position::of_setup(Setup::plain(Size::Four).with_rules(CAGES.map(cage))).unwrap()
}

struct Window {
    harness: Harness<'static, App>,
    /// The data folder, where the test has none of its own. It has to outlive the app.
    scratch: Option<tempfile::TempDir>,
}

impl Window {
    fn launch(data_folder: &Path, file: Option<PathBuf>) -> Self {
        let host = Host { data_folder: Some(data_folder.into()), has_file_dialogs: false };
        let builder = Harness::builder().with_size([1200.0, 800.0]).with_step_dt(0.05);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, &host, file));
        let mut window = Self { harness, scratch: None };
        window.settle();
        window
    }

    /// A first launch.
    fn fresh(file: Option<PathBuf>) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self { harness: Self::launch(scratch.path(), file).harness, scratch: Some(scratch) }
    }

    /// A first launch with this text pasted, which opens in Play.
    fn playing(puzzle: &str) -> Self {
        let mut window = Self::fresh(None);
        window.paste(puzzle);
        window
    }

    fn exploring(puzzle: &str) -> Self {
        let mut window = Self::playing(puzzle);
        window.click("Explore");
        window
    }

    fn quit(&mut self) {
        self.press(Modifiers::COMMAND, Key::Q);
        assert!(!self.shows("Cancel"), "quitting asked a question");
        eframe::App::on_exit(self.harness.state_mut(), None);
    }

    fn save_as(&mut self, path: &Path) {
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.give_path(path);
    }

    /// Places a candidate such as `7r1c2` in Play.
    fn place(&mut self, name: &str) {
        let at = engine::testing::candidate(name);
        self.click(&format!("{}, ", at.cell));
        self.click(&format!("Digit {}, ", at.digit));
    }

    /// Applies the step that is being explained, without reading to its end.
    fn apply(&mut self) {
        self.press(Modifiers::COMMAND, Key::Enter);
    }

    /// Makes these choices in the Export dialog, the last of which is its button.
    fn export(&mut self, choices: &[&str]) {
        self.menu(&["File", "Export…"]);
        self.menu(choices);
    }

    /// Quits as a user would, and launches again on the same data folder.
    fn relaunch(mut self) -> Self {
        self.quit();
        let scratch = self.scratch.take().unwrap();
        Self { harness: Self::launch(scratch.path(), None).harness, scratch: Some(scratch) }
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn screen(&self) -> ScreenName {
        self.app().screen.name()
    }

    fn session(&self) -> &Session {
        self.app().document.session()
    }

    fn timeline(&self) -> &Timeline {
        self.app().document.timeline()
    }

    fn position(&self) -> &Position {
        self.app().document.position()
    }

    fn board(&self) -> BoardContents<'_> {
        let App { screen, document, settings, .. } = self.app();
        screen.board(document, settings).unwrap()
    }

    /// Draws frames until the test passes. The bound only turns a hang into a failure.
    fn until(&mut self, what: &str, test: impl Fn(&Self) -> bool) {
        for _ in 0..30_000 {
            self.harness.step();
            if test(self) {
                return;
            }
            if running_jobs(&self.harness.ctx) > 0 {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        panic!("never happened: {what}");
    }

    /// Draws frames until no worker has anything more to deliver. One result may start the next
    /// job, so it takes a few quiet frames in a row.
    fn settle(&mut self) {
        let quiet = std::cell::Cell::new(0);
        self.until("the workers end", |window| {
            let is_quiet = running_jobs(&window.harness.ctx) == 0 && window.app().is_settled();
            quiet.set(if is_quiet { quiet.get() + 1 } else { 0 });
            quiet.get() > 3
        });
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not shown");
    }

    /// Clicks the control with exactly this label, or else the first whose label contains it.
    #[track_caller]
    fn click(&mut self, label: &str) {
        let exact = self.harness.query_all_by_label(label).next();
        let found = exact.or_else(|| self.harness.query_all_by_label_contains(label).next());
        found.unwrap_or_else(|| panic!("nothing is labelled {label:?}")).click_accesskit();
        self.settle();
    }

    #[track_caller]
    fn menu(&mut self, labels: &[&str]) {
        for label in labels {
            let exact = self.harness.query_all_by_label(label).last();
            let found = exact.or_else(|| self.harness.query_all_by_label_contains(label).last());
            found.unwrap_or_else(|| panic!("no menu item {label:?}")).click();
            self.settle();
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send_key(modifiers, key);
        self.settle();
    }

    /// As a keyboard sends it: a digit comes with the text that it types.
    fn send_key(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        };
        let is_digit = modifiers.is_none() && key.name().parse::<u8>().is_ok();
        let events = &mut self.harness.input_mut().events;
        events.push(event(true));
        if is_digit {
            events.push(Event::Text(key.name().into()));
        }
        events.push(event(false));
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys.iter() {
            self.press(Modifiers::NONE, key);
        }
    }

    fn type_line(&mut self, line: &str) {
        for c in line.chars() {
            self.send_key(Modifiers::NONE, Key::from_name(&c.to_string()).unwrap());
        }
        self.settle();
    }

    fn centre_of(&self, cell: Cell) -> Pos2 {
        let found = self
            .harness
            .query_all_by_label_contains(&format!("{cell}, "))
            .find(|node| node.rect().aspect_ratio() == 1.0 && node.rect().width() < 200.0)
            .map(|node| node.rect().center());
        found.unwrap()
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    fn drag(&mut self, from: Cell, to: Cell) {
        self.drag_between(self.centre_of(from), self.centre_of(to));
    }

    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.harness.event(Event::PointerMoved(from));
        self.button(from, true);
        self.harness.event(Event::PointerMoved(from.lerp(to, 0.5)));
        self.harness.event(Event::PointerMoved(to));
        self.button(to, false);
        self.settle();
    }

    /// Puts text in the field of several lines that has this label.
    fn write_note(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::MultilineTextInput, label).focus();
        self.harness.step();
        self.harness.event(Event::Text(text.into()));
        self.settle();
        self.keys(&[Key::Escape]);
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::TextInput, label).focus();
        self.harness.step();
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    /// Answers the question that stands in for a file dialog.
    fn give_path(&mut self, path: &Path) {
        self.type_into("Path", path.to_str().unwrap());
        self.keys(&[Key::Enter]);
    }

    fn open(&mut self, path: &Path) {
        self.press(Modifiers::COMMAND, Key::O);
        self.give_path(path);
    }

    /// The next thing that is put on the clipboard.
    fn copied(&mut self) -> egui::OutputCommand {
        self.until("something is copied", |window| {
            !window.harness.output().platform_output.commands.is_empty()
        });
        self.harness.output().platform_output.commands[0].clone()
    }
}
