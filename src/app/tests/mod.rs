//! Journeys through the real app, driven by label as a screen reader would.

mod exploring;
mod files;
mod hard_puzzles;
mod learning;
#[cfg(feature = "snapshots")]
mod snapshots;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{App, Host};
use crate::board::Position;
use crate::session::Timeline;

struct Window {
    harness: Harness<'static, App>,
}

impl Window {
    fn launch(data_folder: Option<&Path>, file: Option<PathBuf>) -> Self {
        let host = Host { data_folder: data_folder.map(Into::into), has_file_dialogs: false };
        let builder = Harness::builder().with_size([1200.0, 800.0]).with_step_dt(0.05);
        let mut window = Self {
            harness: builder.build_eframe(|creation| App::new(&creation.egui_ctx, &host, file)),
        };
        window.settle();
        window
    }

    /// With this text pasted.
    fn with(puzzle: &str) -> Self {
        let mut window = Self::launch(None, None);
        window.paste(puzzle);
        window
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn timeline(&self) -> &Timeline {
        self.app().desk.timeline()
    }

    fn position(&self) -> &Position {
        self.app().desk.position()
    }

    /// Draws frames until the test passes. The bound only turns a hang into a failure.
    fn until(&mut self, what: &str, test: impl Fn(&Self) -> bool) {
        for _ in 0..30_000 {
            self.harness.step();
            if test(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("never happened: {what}");
    }

    /// Draws frames until no worker has anything more to deliver.
    fn settle(&mut self) {
        self.harness.step();
        self.until("the workers end", |window| !window.app().is_working());
        self.harness.run_steps(2);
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
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(Modifiers::NONE, key));
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::TextInput, label).focus();
        self.harness.step();
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    /// Answers the question that stands in for a file dialog.
    fn give_path(&mut self, path: &Path) {
        self.type_into("Path", path.to_str().unwrap());
        self.keys(&[Key::Enter]);
    }

    fn open(&mut self, path: &Path) {
        self.click("Open");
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
