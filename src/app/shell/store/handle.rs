//! The window's side of the store. It hands changes to the thread that writes them, and asks that
//! thread for what is stored.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use egui::Context;
use egui::mutex::Mutex;
use engine::learn::Record;

use super::games::{Delivery, Games};
use super::keeper::{Bookmark, Keeper, Report, StoreFault, StoreRequest};
use super::trailer::Trailer;
use super::user_data::UserData;
use crate::app::document::job::{Job, give_way};
use crate::app::document::{Document, Revision};
use crate::app::screens::RecentGame;
use crate::app::views::Settings;

/// While only the clock moves, the game is written once in this many seconds.
const CLOCK_STEP: u32 = 15;

struct KeeperThread {
    requests: Sender<StoreRequest>,
    handle: JoinHandle<()>,
}

pub struct Store {
    /// There is none without a data folder, or once the thread has ended.
    thread: Option<KeeperThread>,
    folder: Option<PathBuf>,
    report: Arc<Mutex<Report>>,
    sent_game: Option<(Revision, Bookmark)>,
    sent_user_data: UserData,
}

impl Store {
    /// `user_data` is what the window read from the folder at its launch.
    pub fn start(ctx: &Context, folder: Option<PathBuf>, user_data: &UserData) -> Self {
        let report = Arc::<Mutex<Report>>::default();
        let thread = folder.clone().map(|folder| {
            let (requests, received) = channel();
            let keeper = Keeper::new(ctx, folder, user_data.clone(), report.clone());
            let handle = std::thread::spawn(move || {
                give_way();
                keeper.run(&received)
            });
            KeeperThread { requests, handle }
        });
        Self { thread, folder, report, sent_game: None, sent_user_data: user_data.clone() }
    }

    fn send(&self, request: StoreRequest) {
        if let Some(thread) = &self.thread {
            let _ = thread.requests.send(request);
        }
    }

    /// What keeps anything from being written, for as long as it does.
    pub fn fault(&self) -> Option<StoreFault> {
        self.report.lock().fault.clone()
    }

    /// The copy of a file that could not be read in full. Each is given once.
    pub fn take_set_aside(&self) -> Option<PathBuf> {
        self.report.lock().set_aside.pop()
    }

    pub fn is_keeping(&self) -> bool {
        self.thread.is_some() && !matches!(self.fault(), Some(StoreFault::Game(_)))
    }

    /// Sends the settings and the record, if either has changed.
    pub fn keep_user_data(&mut self, settings: &Settings, record: &Record) {
        if *settings != self.sent_user_data.settings || *record != self.sent_user_data.record {
            self.sent_user_data = UserData { settings: settings.clone(), record: record.clone() };
            self.send(StoreRequest::KeepUserData(self.sent_user_data.clone().into()));
        }
    }

    /// Sends the game, if it has changed.
    pub fn keep(&mut self, document: &Document, settings: &Settings) {
        self.keep_within(document, settings, CLOCK_STEP);
    }

    /// The same, with the clock to the second.
    pub fn keep_now(&mut self, document: &Document, settings: &Settings) {
        self.keep_within(document, settings, 1);
    }

    fn keep_within(&mut self, document: &Document, settings: &Settings, seconds: u32) {
        if document.is_blank() {
            return;
        }
        let timeline = document.timeline();
        let bookmark = Bookmark {
            id: document.id.clone(),
            cursor: timeline.cursor(),
            tip: timeline.tip(),
            game: document.session().game.clone(),
            trailer: Trailer::of(document, !settings.play_mode),
        };
        let session = match &self.sent_game {
            Some((revision, sent)) if *revision == document.revision() => {
                if sent.differs_only_by_clock(&bookmark, seconds) {
                    return;
                }
                None
            }
            _ => Some(document.session().clone().into()),
        };
        self.send(StoreRequest::Keep(bookmark.clone().into(), session));
        self.sent_game = Some((document.revision(), bookmark));
    }

    pub fn list_games(&self, ctx: &Context) -> Job<Vec<RecentGame>> {
        let (job, worker) = Job::with_worker(ctx);
        self.send(StoreRequest::List(worker));
        job
    }

    /// With no id it is the latest game, and the job gives nothing if there is none.
    pub fn open_game(&self, ctx: &Context, id: Option<String>) -> Job<Delivery> {
        let (job, worker) = Job::with_worker(ctx);
        self.send(StoreRequest::Open(id, worker));
        job
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| Games::is_among(folder, id))
    }

    pub fn forget_game(&self, id: String) {
        self.send(StoreRequest::Forget(id));
    }

    /// Waits for the last write.
    pub fn finish(&mut self) {
        if !std::thread::panicking() {
            self.send(StoreRequest::EndWell);
        }
        if let Some(KeeperThread { requests, handle }) = self.thread.take() {
            drop(requests);
            let _ = handle.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish();
    }
}
