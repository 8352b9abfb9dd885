//! The window. It holds no Sudoku logic.
//!
//! Each view draws its own state and asks for changes by pushing a [`Command`]. `App::execute`
//! is the one place where they are carried out.

mod analysis;
mod board;
mod browser;
mod cell_menu;
mod command;
mod desk;
mod editor;
mod examples;
mod execute;
mod files;
mod help;
mod hint;
mod job;
mod keyboard;
mod lab;
mod launch;
mod menus;
mod new_puzzle;
mod paint;
mod panels;
mod patterns;
mod scanner;
mod settings;
mod share;
mod showing;
mod side;
mod story;
mod study;
mod techniques;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod toolbar;
mod widgets;

pub use launch::launch;

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use analysis::Analysis;
use board::Board;
use browser::Browser;
use command::{Command, Sheet, Tab};
use desk::Desk;
use editor::Editor;
use files::{Files, Recovery};
use hint::Hint;
use job::Job;
use lab::LabView;
use new_puzzle::NewPuzzle;
use patterns::Patterns;
use scanner::Scanner;
use settings::{Settings, SettingsStore};
use story::Story;
use study::Study;
use timeline::{MoveNames, PathList, Transport};
use widgets::Toast;

/// What the window may use of the machine it runs on.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// For settings and recovery. Without it, neither outlives the window.
    pub data_folder: Option<PathBuf>,
    /// Without them, paths are typed.
    pub has_file_dialogs: bool,
}

/// The whole state of the window.
pub struct App {
    ctx: Context,
    settings: Settings,
    settings_store: SettingsStore,
    desk: Desk,
    files: Files,
    recovery: Recovery,
    board: Board,
    tab: Tab,
    patterns: Patterns,
    scanner: Scanner,
    path: PathList,
    transport: Transport,
    /// What is being explained.
    story: Option<Story>,
    hint: Option<Hint>,
    study: Option<Study>,
    analysis: Analysis,
    move_names: MoveNames,
    /// A picture on its way to the clipboard.
    copying: Option<Job<Result<egui::ColorImage, String>>>,
    /// Present while a puzzle is being typed in.
    editor: Option<Editor>,
    /// Present while a file of many puzzles is open.
    browser: Option<Browser>,
    sheet: Option<Sheet>,
    /// Whether the menu bar is to take the keyboard focus when it is next drawn.
    focuses_menus: bool,
    new_puzzle: NewPuzzle,
    lab: LabView,
    toast: Toast,
    commands: Vec<Command>,
    title: String,
}

impl App {
    /// Starts with the recovered session or the first example, and opens `file` if there is one.
    pub fn new(ctx: &Context, host: &Host, file: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let (settings_store, settings) = SettingsStore::open(host.data_folder.as_deref());
        settings.apply(ctx);
        let (recovery, recovered) = Recovery::start(host.data_folder.as_deref());
        let mut app = Self {
            ctx: ctx.clone(),
            settings,
            settings_store,
            desk: Desk::new(examples::first(), None),
            files: Files::new(host.has_file_dialogs),
            recovery,
            board: Board::default(),
            tab: Tab::Patterns,
            patterns: Patterns::default(),
            scanner: Scanner::default(),
            path: PathList::default(),
            transport: Transport::default(),
            story: None,
            hint: None,
            study: None,
            analysis: Analysis::default(),
            move_names: MoveNames::default(),
            copying: None,
            editor: None,
            browser: None,
            sheet: None,
            focuses_menus: false,
            new_puzzle: NewPuzzle::default(),
            lab: LabView::default(),
            toast: Toast::default(),
            commands: Vec::from_iter(file.map(Command::OpenPath)),
            title: String::new(),
        };
        if let Some(recovered) = recovered {
            app.adopt(recovered.desk);
            app.editor = recovered.draft.map(Editor::resume);
            app.toast.say("The last window did not close properly. Its session is restored.");
        }
        app.recovery.keep(&app.desk, app.editor.as_ref().map(Editor::draft));
        app
    }

    /// Whether a dialog or a sheet has the user's attention.
    fn is_covered(&self) -> bool {
        self.sheet.is_some() || self.files.is_asking()
    }

    /// Whether a worker still has something to deliver.
    #[cfg(test)]
    fn is_working(&self) -> bool {
        let files = (self.files.is_loading() || self.files.is_writing()) && !self.files.is_asking();
        let teaching = self.study.as_ref().is_some_and(Study::is_working)
            || self.hint.as_ref().is_some_and(|hint| hint.job.is_some());
        files
            || teaching
            || self.new_puzzle.job.is_some()
            || self.analysis.is_working()
            || self.move_names.job.is_some()
            || !self.commands.is_empty()
            || self.patterns.is_scanning()
            || self.transport.is_solving()
    }

    /// Carries out what was asked, takes in what the workers found, and keeps all else in step.
    fn advance(&mut self) {
        self.poll_files();
        self.poll_solve();
        self.poll_study();
        self.poll_hint();
        self.poll_copy();
        while !self.commands.is_empty() {
            std::mem::take(&mut self.commands)
                .into_iter()
                .for_each(|command| self.execute(command));
        }
        self.patterns.keep_up(&self.ctx, &self.desk, &self.settings);
        self.analysis.keep_up(
            &self.ctx,
            &self.desk,
            &self.settings.toolkit,
            self.tab == Tab::Rating,
        );
        self.move_names.keep_up(&self.ctx, &self.desk, self.settings.flag_mistakes);
        self.recovery.keep(&self.desk, self.editor.as_ref().map(Editor::draft));
        self.settings.zoom = self.ctx.zoom_factor();
        if let Some(fault) =
            self.settings_store.keep(&self.settings).or_else(|| self.recovery.fault())
        {
            self.toast.say(fault);
        }
        let unsaved = if self.desk.is_unsaved() { " (unsaved)" } else { "" };
        let title = format!("{}{unsaved} - Sudoku Lens", self.desk.name());
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    // Closing is caught here because `ui` is skipped while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.files.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.commands.push(Command::Quit);
        }
        self.advance();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if !self.is_covered() {
            self.read_input();
            self.advance();
        }
        self.panels(ui);
        if !self.commands.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // An exit that the user did not confirm, such as losing the display, keeps the recovery.
        self.recovery.finish(self.files.may_close());
    }
}
