//! The window's whole state, and the routing of commands to whoever carries them out.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{CentralPanel, Context, Frame, Vec2, ViewportCommand};

use super::dialogs::{Dialog, Dialogs};
use super::files::{FileContext, Files, Next, Opened, Purpose};
use super::header::Header;
use super::keyboard::{Input, Keyboard};
use super::share::{self, Clipboard, Shareable};
use super::store::{Store, read_settings};
use super::window::Window;
use crate::app::document::loading::{Source, is_a_chain};
use crate::app::document::{Document, Event, examples};
use crate::app::screens::{
    Edit, Explore, Learn, PictureCheck, Present, Screen, Start, Surroundings,
};
use crate::app::views::settings::{Draft, ZOOMS};
use crate::app::views::{Action, Command, ScreenName, Settings, View, palette};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Toast, at_least};
use crate::explain::words::counted;
use crate::formats::export;
use crate::solve::Routine;

/// A window that is zoomed in too far to hold this scrolls, so that no control is out of reach.
const SMALLEST_LAYOUT: Vec2 = Vec2::new(760.0, 480.0);

/// What the window may use of the machine it runs on.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// For the settings and the recent games. Without it, neither outlives the window.
    pub data_folder: Option<PathBuf>,
    /// Without them, paths are typed.
    pub has_file_dialogs: bool,
}

/// The whole state of the window.
pub struct App {
    ctx: Context,
    pub(in crate::app) settings: Settings,
    pub(in crate::app) document: Document,
    pub(in crate::app) screen: Screen,
    /// Learn as it was left, so that a look at Explore does not lose the learner's place.
    parked: Option<Box<Learn>>,
    dialogs: Dialogs,
    files: Files,
    store: Store,
    clipboard: Clipboard,
    window: Window,
    header: Header,
    keyboard: Keyboard,
    toast: Toast,
    /// In the order that it came. It waits while the document does.
    input: VecDeque<Input>,
}

impl App {
    /// Opens `file` if there is one, and otherwise goes back to where the user left off.
    pub fn new(ctx: &Context, host: &Host, file: Option<PathBuf>) -> Self {
        palette::install(ctx);
        let settings = read_settings(host.data_folder.as_deref());
        let store = Store::start(ctx, host.data_folder.clone(), &settings);
        let mut files = Files::new(host.has_file_dialogs);
        match file {
            Some(path) => files.start_with(ctx, Source::File(path)),
            None => files.resume(store.open_game(ctx, None), settings.screen),
        }
        Self {
            ctx: ctx.clone(),
            document: Document::blank(ctx),
            screen: Screen::Start(Start::new(store.list_games(ctx))),
            parked: None,
            dialogs: Dialogs::default(),
            clipboard: Clipboard::default(),
            window: Window::default(),
            header: Header::default(),
            keyboard: Keyboard::default(),
            toast: Toast::default(),
            input: VecDeque::new(),
            settings,
            files,
            store,
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn is_settled(&self) -> bool {
        self.input.is_empty() && !self.document.is_proving()
    }

    /// Whether a control for this action would do anything now.
    pub(in crate::app) fn offers(&self, action: Action) -> bool {
        let shown = Some(&self.document).filter(|_| self.screen.shows_document());
        let in_file = shown.and_then(|document| document.collection.as_ref());
        use Action::{Present, *};
        match action {
            ShowPlay | ShowExplore if self.screen.name() == ScreenName::Picture => {
                self.screen.offers(action, &self.document)
            }
            ShowStart | ShowPlay | ShowExplore | ShowLearn | GoOn | NewPuzzle | TypePuzzle => true,
            Open | OpenByTyping | Paste | Quit | FocusMenus | ZoomIn | ZoomOut | ActualSize => true,
            MakeWorksheet | ShowSettings | ChooseTechniques | ShowLab | ShowKeys | ShowAbout => {
                true
            }
            Save | SaveAs | SaveByTyping | EditGivens => shown.is_some(),
            NextInFile => in_file.is_some_and(|(file, index)| file.after(*index).is_some()),
            PreviousInFile => in_file.is_some_and(|(file, index)| file.before(*index).is_some()),
            CopyPosition | CopyPicture | SavePng | SaveSvg => {
                self.screen.name() != ScreenName::Start
            }
            Present | SaveWalkthrough | SaveQuiz | CopyPost | CopyRedditPost => shown.is_some(),
            CopyForumStep => self.screen.reader().is_some_and(|reader| reader.step().is_some()),
            SaveLabResults => self.dialogs.lab.results().is_some(),
            _ => self.screen.offers(action, &self.document),
        }
    }

    /// Takes in what the workers found, carries out what was asked, and keeps all else in step.
    fn advance(&mut self, frame: &eframe::Frame) {
        self.update_screen();
        while !self.document.is_proving()
            && let Some(input) =
                self.input.pop_front_if(|it| !(it.goes_on() && self.screen.is_busy()))
        {
            match input.resolve(|action| self.offers(action)) {
                Some(command) => self.route(command),
                None => continue,
            }
            // At once, so that the next key of a quick typist meets the new position.
            self.update_screen();
        }
        let (files, cx) = self.files();
        match files.update(cx, frame) {
            Some(Next::Open(opened)) => self.adopt(opened),
            Some(Next::Quit) => self.window.close(&self.ctx),
            None => {}
        }
        if let Some(picture) = self.files.picture.take() {
            self.put_up(Screen::Picture(PictureCheck::new(&self.ctx, *picture).into()));
        }
        self.clipboard.update(&self.ctx, &mut self.toast);
        let shown = Some(&self.document).filter(|_| self.screen.shows_document());
        self.window.update(&self.ctx, shown, &mut self.settings);
        self.window.fill_screen(&self.ctx, self.screen.name() == ScreenName::Present);
        self.store.keep(&self.document, &self.settings);
    }

    fn update_screen(&mut self) {
        let events = self.document.update();
        for event in &events {
            match *event {
                Event::Refused(ref error) => self.toast.say(format!("That was not done: {error}.")),
                Event::RoutineDone(routine, steps) => self.toast.say(routine_done(routine, steps)),
                _ => {}
            }
        }
        self.with_screen(|screen, document, around| screen.update(document, &events, around));
    }

    fn with_screen(&mut self, work: impl FnOnce(&mut Screen, &mut Document, &mut Surroundings)) {
        let Self { ctx, settings, toast, screen, document, .. } = self;
        let mut around = Surroundings { ctx, settings, toast, commands: Vec::new() };
        work(screen, document, &mut around);
        around.commands.into_iter().rev().for_each(|it| self.input.push_front(Input::Command(it)));
    }

    fn hand_to_screen(&mut self, command: Command) {
        self.with_screen(|screen, document, around| screen.execute(command, document, around));
    }

    fn files(&mut self) -> (&mut Files, FileContext<'_>) {
        let Self { ctx, document, settings, toast, store, files, .. } = self;
        (files, FileContext { ctx, document, settings, toast, store })
    }

    fn shareable(&self) -> Shareable {
        Shareable::of(&self.ctx, &self.screen, &self.document, &self.settings)
    }

    fn route(&mut self, command: Command) {
        match command {
            Command::Do(action) => self.perform(action),
            Command::ChangeSettings(settings) => self.settings = *settings,
            Command::Open(Source::Pasted(text))
                if self.screen.shows_document() && is_a_chain(&text) =>
            {
                self.route(Command::Prove(text.trim().into()))
            }
            Command::Open(source) => self.files.open(&self.ctx, source, None),
            Command::OpenIn(screen, source) => self.files.open(&self.ctx, source, Some(screen)),
            Command::OpenGame(id) if id == self.document.id => {
                self.show(self.settings.puzzle_screen())
            }
            Command::OpenGame(id) => {
                self.files.open_game(self.store.open_game(&self.ctx, Some(id)))
            }
            Command::ForgetGame { id, name, is_sure: false } => self.files.ask_to_forget(id, name),
            Command::ForgetGame { id, .. } => {
                self.store.forget_game(id);
                self.show(ScreenName::Start);
            }
            Command::CopyPositionAs(format) => {
                self.clipboard.copy_position(&self.ctx, &self.shareable(), format, &mut self.toast)
            }
            Command::SavePositionAs(format) => {
                self.files.choose(Purpose::Export(share::position(self.shareable(), format)))
            }
            Command::SaveWorksheet(sheet) => {
                self.files.choose(Purpose::Export(share::worksheet(sheet)))
            }
            Command::SavePuzzles(collection) => {
                self.files.choose(Purpose::Export(share::puzzles(collection)))
            }
            command => {
                match command {
                    Command::Practise(_) | Command::Study(_) => {
                        self.show_unless_up(ScreenName::Learn)
                    }
                    Command::ShowTab(_) | Command::Prove(_) => {
                        self.show_unless_up(ScreenName::Explore)
                    }
                    _ => {}
                }
                self.hand_to_screen(command);
            }
        }
    }

    fn perform(&mut self, action: Action) {
        let zoom = |by: f32| (self.settings.zoom + by).clamp(*ZOOMS.start(), *ZOOMS.end());
        match action {
            Action::ShowPlay | Action::ShowExplore if self.screen.name() == ScreenName::Picture => {
                self.hand_to_screen(action.into())
            }
            Action::ShowPlay if self.document.is_blank() => self.dialogs.open(Dialog::NewPuzzle),
            Action::ShowExplore if self.document.is_blank() => {
                let example = Source::Puzzle(examples::all()[0].clone().into());
                self.files.open(&self.ctx, example, Some(ScreenName::Explore));
            }
            Action::ShowStart => self.show_unless_up(ScreenName::Start),
            Action::ShowPlay => self.show_unless_up(ScreenName::Play),
            Action::ShowExplore => self.show_unless_up(ScreenName::Explore),
            Action::ShowLearn => self.show_unless_up(ScreenName::Learn),
            Action::TypePuzzle => self.show_unless_up(ScreenName::Edit),
            Action::EditGivens => {
                self.put_up(Screen::Edit(Edit::correcting(&self.document).into()))
            }
            Action::GoOn => {
                self.show_unless_up(ScreenName::Learn);
                self.hand_to_screen(action.into())
            }
            Action::Present => {
                let present = Present::new(&self.document, self.screen.reader());
                self.put_up(Screen::Present(present.into()))
            }

            Action::NewPuzzle => self.dialogs.open(Dialog::NewPuzzle),
            Action::MakeWorksheet => self.dialogs.open(Dialog::Worksheet),
            Action::ShowSettings => self.dialogs.open(Dialog::Settings),
            Action::ChooseTechniques => self.dialogs.open(Dialog::Techniques),
            Action::ShowLab => self.dialogs.open(Dialog::Lab),
            Action::ShowKeys => self.dialogs.open(Dialog::Keys),
            Action::ShowAbout => self.dialogs.open(Dialog::About),
            Action::FocusMenus => self.header.focus_menus(),
            Action::ZoomIn => self.settings.zoom = zoom(0.1),
            Action::ZoomOut => self.settings.zoom = zoom(-0.1),
            Action::ActualSize => self.settings.zoom = 1.0,

            Action::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Open
            | Action::OpenByTyping
            | Action::NextInFile
            | Action::PreviousInFile
            | Action::Save
            | Action::SaveAs
            | Action::SaveByTyping
            | Action::Quit => {
                let (files, cx) = self.files();
                files.perform(action, &cx);
            }
            Action::CopyPosition
            | Action::CopyPicture
            | Action::CopyForumStep
            | Action::CopyPost
            | Action::CopyRedditPost => {
                self.clipboard.copy(&self.ctx, self.shareable(), action, &mut self.toast)
            }
            Action::SavePng => self.files.choose(Purpose::Export(share::png(self.shareable()))),
            Action::SaveSvg => self.files.choose(Purpose::Export(share::svg(self.shareable()))),
            Action::SaveWalkthrough | Action::SaveQuiz => {
                let page =
                    if action == Action::SaveQuiz { export::quiz } else { export::walkthrough };
                self.files.choose(Purpose::Export(share::web_page(self.shareable(), page)))
            }
            Action::SaveLabResults => {
                let export = self.dialogs.lab.results().cloned().map(share::lab_results);
                export.into_iter().for_each(|export| self.files.choose(Purpose::Export(export)));
            }
            _ => self.hand_to_screen(action.into()),
        }
    }

    fn show_unless_up(&mut self, name: ScreenName) {
        if self.screen.name() != name {
            self.show(name);
        }
    }

    /// Puts up a screen, afresh.
    fn show(&mut self, name: ScreenName) {
        // So that the list of games has this one as it is now.
        self.store.keep_now(&self.document, &self.settings);
        let screen = match name {
            ScreenName::Learn => Screen::Learn(self.parked.take().unwrap_or_default()),
            ScreenName::Edit => Screen::Edit(Edit::resume(self.settings.draft.as_ref()).into()),
            ScreenName::Play if !self.document.is_blank() => Screen::Play(Default::default()),
            ScreenName::Explore if !self.document.is_blank() => {
                Screen::Explore(Explore::new(&self.document, &self.settings).into())
            }
            _ => Screen::Start(Start::new(self.store.list_games(&self.ctx))),
        };
        self.put_up(screen);
    }

    fn put_up(&mut self, screen: Screen) {
        // The next launch has no picture, and should not fill the whole screen.
        if !matches!(screen, Screen::Present(_) | Screen::Picture(_)) {
            self.settings.screen = Some(screen.name());
        }
        if screen.shows_document() {
            self.settings.play_mode = screen.name() == ScreenName::Play;
        }
        if let Screen::Learn(learn) = std::mem::replace(&mut self.screen, screen) {
            self.parked = Some(learn);
        }
        self.ctx.request_repaint();
    }

    /// Nothing of the old document, or of the screen that showed it, carries over.
    fn adopt(&mut self, Opened { document, screen, draft }: Opened) {
        self.store.keep_now(&self.document, &self.settings);
        let screen = screen.unwrap_or_else(|| self.screen_for(&document));
        self.settings.draft.take_if(|draft| draft.givens == document.start().to_string());
        if let Some(givens) = draft {
            self.settings.draft = Some(Draft { givens, ..Draft::default() });
        }
        self.document = *document;
        self.show(screen);
    }

    /// A puzzle stays unspoilt unless the user was exploring. A solve or a collection is for Explore.
    fn screen_for(&self, document: &Document) -> ScreenName {
        let has_steps = document.timeline().line_moves().any(|played| played.step().is_some());
        let is_a_solve =
            has_steps && document.session().game.hints == 0 || document.faulty_step().is_some();
        let is_a_new_collection =
            document.collection.is_some() && self.document.collection.is_none();
        match self.screen.name() {
            _ if is_a_solve || is_a_new_collection => ScreenName::Explore,
            ScreenName::Explore => ScreenName::Explore,
            ScreenName::Start if self.files.is_starting() => self.settings.puzzle_screen(),
            _ => ScreenName::Play,
        }
    }
}

fn routine_done(routine: Routine, steps: usize) -> String {
    match (routine, steps) {
        (Routine::Singles, 0) => "There is no single here.".into(),
        (Routine::Basics, 0) => "There is no single, intersection or subset here.".into(),
        (Routine::Singles, _) => format!("Filled in {}.", counted(steps, "single")),
        (Routine::Basics, _) => format!("Made {}.", counted(steps, "basic step")),
    }
}

impl eframe::App for App {
    // Closing is caught here because `ui` is skipped while the window is minimised.
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        if self.window.holds_back_close(ctx) {
            self.input.push_back(Input::Command(Action::Quit.into()));
        }
        self.advance(frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if !self.dialogs.is_open() && !self.files.is_asking() {
            self.input.extend(self.keyboard.read(&self.ctx));
        }
        if !self.input.is_empty() {
            self.advance(frame);
        }
        let available = Vec::from_iter(Action::ALL.iter().copied().filter(|&it| self.offers(it)));
        let view = &mut View::new(&self.document, &self.settings, &available);
        at_least(ui, SMALLEST_LAYOUT, |ui| {
            self.header.show(
                ui,
                &self.screen,
                &mut self.files,
                self.store.fault().map(|it| it.sentence()),
                view,
            );
            let backdrop = Frame::new().fill(tones(ui).backdrop);
            CentralPanel::no_frame().frame(backdrop).show(ui, |ui| {
                if !self.files.is_starting() {
                    self.screen.show(ui, view);
                }
            });
        });
        self.dialogs.show(&self.ctx, view);
        self.files.ask(&self.ctx, view);
        self.toast.show(&self.ctx);
        self.keyboard.end_frame(&self.ctx);
        if !view.commands.is_empty() {
            self.input.extend(view.commands.drain(..).map(Input::Command));
            self.ctx.request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.store.keep_now(&self.document, &self.settings);
        self.store.finish();
    }
}
