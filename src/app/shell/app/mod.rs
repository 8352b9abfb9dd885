//! The window's whole state, kept in step from frame to frame.

mod routing;

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{CentralPanel, Context, Frame, Vec2};
use engine::explain::words::counted;
use engine::learn::Record;
use engine::solve::Routine;

use super::dialogs::Dialogs;
use super::files::{FileContext, Files, Next, Opened};
use super::header::Header;
use super::keyboard::{Input, Keyboard};
use super::share::Clipboard;
use super::store::{Store, UserData};
use super::window::Window;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::picture::PictureToTrace;
use crate::app::document::{Document, DocumentEvent, Draft};
use crate::app::screens::{Edit, Explore, Learn, PictureCheck, Play, Screen, Start, Surroundings};
use crate::app::views::{Action, Command, ScreenName, Settings, View, palette};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Toast, at_least};

/// A window that is zoomed in too far to hold this scrolls, so that no control is out of reach.
const SMALLEST_LAYOUT: Vec2 = Vec2::new(760.0, 480.0);

/// What the window may use of the machine it runs on.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// It holds the settings, the learner's record and the recent games. Without it, none outlives the window.
    pub data_folder: Option<PathBuf>,
    /// Without them, paths are typed.
    pub has_file_dialogs: bool,
}

/// The whole state of the window.
pub struct App {
    ctx: Context,
    pub(in crate::app) settings: Settings,
    pub(in crate::app) record: Record,
    pub(in crate::app) document: Document,
    pub(in crate::app) screen: Screen,
    /// Learn as it was left, so that a look at Explore does not lose the learner's place.
    parked: Option<Box<Learn>>,
    /// Play as it was left for a lesson or a review, with its hint still open.
    parked_game: Option<Box<Play>>,
    dialogs: Dialogs,
    files: Files,
    store: Store,
    clipboard: Clipboard,
    window: Window,
    header: Header,
    keyboard: Keyboard,
    toast: Toast,
    /// Input in the order that it came. It waits while the document does.
    input: VecDeque<Input>,
}

impl App {
    /// Opens `file` if there is one, and otherwise goes back to where the user left off.
    pub fn new(ctx: &Context, host: &Host, file: Option<PathBuf>) -> Self {
        palette::install(ctx);
        let user_data = UserData::read(host.data_folder.as_deref());
        let store = Store::start(ctx, host.data_folder.clone(), &user_data);
        let UserData { settings, record } = user_data;
        let mut files = Files::new(host.has_file_dialogs);
        match file {
            Some(path) => files.start_with(ctx, PuzzleSource::File(path)),
            None => files.resume(store.open_game(ctx, None), settings.screen),
        }
        Self {
            ctx: ctx.clone(),
            document: Document::blank(ctx),
            screen: Screen::Start(Start::new(store.list_games(ctx))),
            parked: None,
            parked_game: None,
            dialogs: Dialogs::default(),
            clipboard: Clipboard::default(),
            window: Window::default(),
            header: Header::default(),
            keyboard: Keyboard::default(),
            toast: Toast::default(),
            input: VecDeque::new(),
            settings,
            record,
            files,
            store,
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn is_settled(&self) -> bool {
        self.input.is_empty() && !self.document.is_proving()
    }

    /// Takes in what the workers found, carries out what was asked, and keeps all else in step.
    fn advance(&mut self, frame: &eframe::Frame) {
        self.update_screen();
        while !self.document.is_proving()
            && let Some(input) =
                self.input.pop_front_if(|it| !(it.goes_on() && self.screen.is_busy()))
        {
            let Some(command) = input.resolve(|action| self.offers(action)) else { continue };
            self.route(command);
            // The screen follows at once, so that the next key of a quick typist meets the new position.
            self.update_screen();
        }
        let (files, cx) = self.files();
        match files.update(cx, frame) {
            Some(Next::Open(opened)) => self.adopt(opened),
            Some(Next::Quit) => self.window.close(&self.ctx),
            None => {}
        }
        if let Some(picture) = self.files.picture.take() {
            let check = PictureCheck::new(&self.ctx, *picture);
            match check.needs_tracing() {
                Some(picture) => self.trace(picture),
                None => self.put_up(Screen::Picture(check.into())),
            }
        }
        if let Some(edit) = self.files.link.take().and_then(|puzzle| Edit::of_link(*puzzle)) {
            self.put_up(Screen::Edit(edit.into()));
        }
        self.clipboard.update(&self.ctx, &mut self.toast);
        let shown = self.screen.shows_document().then_some(&self.document);
        self.window.update(&self.ctx, shown, &mut self.settings);
        self.window.fill_screen(&self.ctx, self.screen.name() == ScreenName::Present);
        self.store.keep(&self.document, &self.settings);
        self.store.keep_user_data(&self.settings, &self.record);
        if !self.files.is_asking()
            && let Some(copy) = self.store.take_set_aside()
        {
            self.files.tell_of_set_aside(&copy);
        }
    }

    fn update_screen(&mut self) {
        if self.document.is_correcting() {
            // The game as it was must be in the store before the corrected one takes its place.
            self.store.keep_now(&self.document, &self.settings);
        }
        let events = self.document.update();
        for event in &events {
            match *event {
                DocumentEvent::Refused(ref error) => {
                    self.toast.say(format!("That was not done: {error}."))
                }
                DocumentEvent::RoutineDone(routine, steps) => {
                    self.toast.say(routine_done(routine, steps))
                }
                DocumentEvent::Corrected { lost_moves: moves @ 1.. } => self.toast.say(format!(
                    "{} no longer held. The game as it was is among the recent games.",
                    counted(moves, "move")
                )),
                _ => {}
            }
        }
        self.with_screen(|screen, document, around| screen.update(document, &events, around));
    }

    fn with_screen(&mut self, work: impl FnOnce(&mut Screen, &mut Document, &mut Surroundings)) {
        let Self { ctx, settings, record, toast, screen, document, .. } = self;
        let mut around = Surroundings { ctx, settings, record, toast, commands: Vec::new() };
        work(screen, document, &mut around);
        for command in around.commands.into_iter().rev() {
            self.input.push_front(Input::Command(command));
        }
    }

    fn hand_to_screen(&mut self, command: Command) {
        self.with_screen(|screen, document, around| screen.execute(command, document, around));
    }

    fn files(&mut self) -> (&mut Files, FileContext<'_>) {
        let Self { ctx, document, settings, toast, store, files, .. } = self;
        (files, FileContext { ctx, document, settings, toast, store })
    }

    fn show_unless_up(&mut self, name: ScreenName) {
        if self.screen.name() != name {
            self.show(name);
        }
    }

    /// Puts up a screen, afresh.
    fn show(&mut self, name: ScreenName) {
        // The list of games should have this one as it is now.
        self.store.keep_now(&self.document, &self.settings);
        let screen = match name {
            ScreenName::Learn => Screen::Learn(self.parked.take().unwrap_or_default()),
            ScreenName::Edit => Screen::Edit(Edit::resume(self.settings.draft.as_ref()).into()),
            ScreenName::EditGivens if !self.document.is_blank() => {
                Screen::Edit(Edit::correcting(&self.document).into())
            }
            ScreenName::Play if !self.document.is_blank() => {
                Screen::Play(self.parked_game.take().unwrap_or_default())
            }
            ScreenName::Explore if !self.document.is_blank() => {
                Screen::Explore(Explore::new(&self.document, &self.settings).into())
            }
            _ => Screen::Start(Start::new(self.store.list_games(&self.ctx))),
        };
        self.put_up(screen);
        if self.screen.name() == ScreenName::Play {
            // This is done at once, so that no frame shows Play with the solver's digits.
            self.document.return_to_game();
        }
    }

    fn trace(&mut self, picture: PictureToTrace) {
        self.put_up(Screen::Edit(Edit::over_picture(picture, &self.settings).into()));
    }

    fn put_up(&mut self, screen: Screen) {
        // The next launch has no picture or review, and should not fill the whole screen.
        if !matches!(screen, Screen::Present(_) | Screen::Picture(_) | Screen::Review(_)) {
            self.settings.screen = Some(screen.name());
        }
        if screen.shows_document() {
            self.settings.play_mode = screen.name() == ScreenName::Play;
        }
        let is_aside = matches!(screen, Screen::Learn(_) | Screen::Review(_));
        if !is_aside {
            self.parked_game = None;
        }
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Learn(learn) => self.parked = Some(learn),
            Screen::Play(mut play) if is_aside => {
                play.stop_the_clock();
                self.parked_game = Some(play);
            }
            _ => {}
        }
        self.ctx.request_repaint();
    }

    /// Nothing of the old document, or of the screen that showed it, carries over.
    fn adopt(&mut self, Opened { mut document, screen, draft }: Opened) {
        self.store.keep_now(&self.document, &self.settings);
        let screen = screen.unwrap_or_else(|| self.screen_for(&document));
        self.settings.draft.take_if(|draft| draft.became(document.start()));
        if let Some(givens) = draft {
            let draft = Some(Draft { givens, ..Draft::default() });
            if self.settings.draft.is_none() {
                self.settings.draft = draft;
            } else {
                document.correction = draft;
            }
        }
        self.document = *document;
        self.parked_game = None;
        self.show(screen);
    }

    /// A puzzle stays unspoilt unless the user was exploring. A solve or a collection is for Explore.
    fn screen_for(&self, document: &Document) -> ScreenName {
        let has_steps = document.timeline().line_moves().any(|played| played.step().is_some());
        let game = &document.session().game;
        let was_played = game.hints > 0 || game.seconds > 0;
        let is_a_solve = (has_steps && !was_played) || document.faulty_step().is_some();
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
        let view = &mut View::new(
            &self.document,
            &self.settings,
            &self.record,
            self.screen.name(),
            &available,
        );
        if !self.screen.shows_document()
            && let Some(board) = self.screen.board(&self.document, &self.settings)
        {
            view.position = board.position.into_owned();
        }
        at_least(ui, SMALLEST_LAYOUT, |ui| {
            let fault = self.store.fault().map(|fault| fault.sentence());
            self.header.show(ui, &self.screen, &mut self.files, fault, view);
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
        self.store.keep_user_data(&self.settings, &self.record);
        self.store.finish();
    }
}
