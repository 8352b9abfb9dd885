//! Hands changes to the thread that writes them, and asks it for what is stored.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::Context;

use super::games::{Games, Opening, Trailer};
use super::settings_file::write_settings;
use crate::app::document::job::{Job, Worker, give_way};
use crate::app::document::{Document, Revision};
use crate::app::screens::RecentGame;
use crate::app::views::Settings;
use crate::session::{Game, NodeId, Session};

/// What could not be written, with the cause.
#[derive(Clone, PartialEq)]
pub enum Fault {
    Game(String),
    Settings(String),
}

impl Fault {
    pub fn sentence(&self) -> String {
        match self {
            Self::Game(cause) => {
                format!("Autosave is not working: {cause}. Save your game by hand.")
            }
            Self::Settings(cause) => {
                format!("Your settings cannot be saved to settings.ron: {cause}.")
            }
        }
    }
}

/// Changes are gathered for this long, so that a burst of them costs one write.
const GATHERING: Duration = Duration::from_millis(400);
/// After a failure, the write is tried again this often.
const RETRYING: Duration = Duration::from_secs(5);
/// While only the clock moves, the game is written once in this many seconds.
const CLOCK_STEP: u32 = 15;

/// All of a game that can change without a new revision.
#[derive(Clone, PartialEq)]
struct Bookmark {
    id: String,
    cursor: NodeId,
    tip: NodeId,
    game: Game,
    trailer: Trailer,
}

enum Request {
    /// The session is left out when it is the one sent before, since a long one is slow to copy.
    Keep(Box<Bookmark>, Option<Box<Session>>),
    KeepSettings(Box<Settings>),
    List(Worker<Vec<RecentGame>>),
    /// With no id, the latest game.
    Open(Option<String>, Worker<Opening>),
    Forget(String),
    /// The window is closing as it should.
    EndWell,
}

pub struct Store {
    /// Nothing without a data folder, or once the thread has ended.
    thread: Option<(Sender<Request>, JoinHandle<()>)>,
    fault: Arc<Mutex<Option<Fault>>>,
    sent: Option<(Revision, Bookmark)>,
    sent_settings: Settings,
}

impl Store {
    pub fn start(ctx: &Context, folder: Option<PathBuf>, settings: &Settings) -> Self {
        let fault = Arc::<Mutex<_>>::default();
        let thread = folder.map(|folder| {
            let ((sender, requests), ctx, fault) = (channel(), ctx.clone(), fault.clone());
            let work = move || {
                give_way();
                let games = Games::new(&ctx, &folder);
                Keeper { ctx, folder, games, fault, session: None, bookmark: None, settings: None }
                    .run(&requests)
            };
            (sender, std::thread::spawn(work))
        });
        Self { thread, fault, sent: None, sent_settings: settings.clone() }
    }

    fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.thread {
            let _ = sender.send(request);
        }
    }

    /// What keeps the games or the settings from being written, for as long as it does.
    pub fn fault(&self) -> Option<Fault> {
        self.fault.lock().ok()?.clone()
    }

    pub fn is_keeping(&self) -> bool {
        self.thread.is_some() && !matches!(self.fault(), Some(Fault::Game(_)))
    }

    /// Sends whatever has changed.
    pub fn keep(&mut self, document: &Document, settings: &Settings) {
        self.keep_within(document, settings, CLOCK_STEP);
    }

    /// The same, with the clock to the second.
    pub fn keep_now(&mut self, document: &Document, settings: &Settings) {
        self.keep_within(document, settings, 1);
    }

    fn keep_within(&mut self, document: &Document, settings: &Settings, seconds: u32) {
        if *settings != self.sent_settings {
            self.sent_settings = settings.clone();
            self.send(Request::KeepSettings(settings.clone().into()));
        }
        if document.is_blank() {
            return;
        }
        let (timeline, revision) = (document.timeline(), document.revision());
        let bookmark = Bookmark {
            id: document.id.clone(),
            cursor: timeline.cursor(),
            tip: timeline.tip(),
            game: document.session().game.clone(),
            trailer: Trailer::of(document, !settings.play_mode),
        };
        let sent = self.sent.as_ref().filter(|(sent, _)| *sent == revision).map(|(_, sent)| sent);
        let is_alike = sent.is_some_and(|sent| {
            let mut later = sent.clone();
            (later.game.seconds, later.trailer.seconds) =
                (bookmark.game.seconds, bookmark.game.seconds);
            later == bookmark && bookmark.game.seconds.abs_diff(sent.game.seconds) < seconds
        });
        if !is_alike {
            let session = sent.is_none().then(|| document.session().clone().into());
            self.send(Request::Keep(bookmark.clone().into(), session));
            self.sent = Some((revision, bookmark));
        }
    }

    pub fn list_games(&self, ctx: &Context) -> Job<Vec<RecentGame>> {
        let (job, worker) = Job::with_worker(ctx);
        self.send(Request::List(worker));
        job
    }

    /// With no id it is the latest game, and the job gives nothing if there is none.
    pub fn open_game(&self, ctx: &Context, id: Option<String>) -> Job<Opening> {
        let (job, worker) = Job::with_worker(ctx);
        self.send(Request::Open(id, worker));
        job
    }

    pub fn forget_game(&self, id: String) {
        self.send(Request::Forget(id));
    }

    /// Waits for the last write.
    pub fn finish(&mut self) {
        if !std::thread::panicking() {
            self.send(Request::EndWell);
        }
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish();
    }
}

/// The thread's side.
struct Keeper {
    ctx: Context,
    folder: PathBuf,
    games: Games,
    fault: Arc<Mutex<Option<Fault>>>,
    session: Option<Box<Session>>,
    /// What has yet to be written.
    bookmark: Option<Box<Bookmark>>,
    settings: Option<Box<Settings>>,
}

impl Keeper {
    fn run(mut self, requests: &Receiver<Request>) {
        let mut due: Option<Instant> = None;
        loop {
            let request = match due {
                Some(due) if due <= Instant::now() => Err(RecvTimeoutError::Timeout),
                Some(due) => requests.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => requests.recv().map_err(Into::into),
            };
            match request {
                Ok(request) => {
                    self.serve(request);
                    due = due.or(Some(Instant::now() + GATHERING));
                }
                Err(RecvTimeoutError::Timeout) => {
                    self.games.end_attempt();
                    due = (!self.flush()).then(|| Instant::now() + RETRYING);
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.flush();
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::KeepSettings(settings) => self.settings = Some(settings),
            Request::Keep(bookmark, session) => {
                if self.bookmark.as_ref().is_some_and(|waiting| waiting.id != bookmark.id) {
                    self.flush();
                }
                (self.bookmark, self.session) = (Some(bookmark), session.or(self.session.take()));
            }
            Request::List(worker) => {
                self.flush();
                worker.send(self.games.list());
            }
            Request::Open(id, worker) => {
                self.flush();
                let opening = id.map(|id| self.games.open(&id));
                opening.or_else(|| self.games.resume()).into_iter().for_each(|it| worker.send(it));
            }
            Request::Forget(id) => _ = self.games.forget(&id),
            Request::EndWell => self.games.end_attempt(),
        }
    }

    /// Gives whether all is written.
    fn flush(&mut self) -> bool {
        let (game, settings) = (self.write_game(), self.write_settings());
        let fault = match (game, settings) {
            (Err(error), _) => Some(Fault::Game(error.to_string())),
            (_, Err(error)) => Some(Fault::Settings(error.to_string())),
            _ => None,
        };
        if let Ok(mut shown) = self.fault.lock()
            && *shown != fault
        {
            shown.clone_from(&fault);
            self.ctx.request_repaint();
        }
        fault.is_none()
    }

    fn write_game(&mut self) -> io::Result<()> {
        let (Some(bookmark), Some(session)) = (&self.bookmark, &mut self.session) else {
            return Ok(());
        };
        session.timeline.follow(bookmark.tip);
        session.timeline.go_to(bookmark.cursor);
        session.game = bookmark.game.clone();
        self.games.write(&bookmark.id, session, &bookmark.trailer)?;
        self.games.release_all_but(&bookmark.id);
        self.bookmark = None;
        Ok(())
    }

    fn write_settings(&mut self) -> io::Result<()> {
        self.settings.iter().try_for_each(|settings| write_settings(&self.folder, settings))?;
        self.settings = None;
        Ok(())
    }
}
