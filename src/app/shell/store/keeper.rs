//! The thread that does all the work on the data folder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use egui::Context;
use egui::mutex::Mutex;
use engine::session::{Game, NodeId, Session};

use super::games::{Delivery, Games};
use super::trailer::Trailer;
use super::user_data::{UserData, UserDataWriter};
use crate::app::document::job::Worker;
use crate::app::screens::RecentGame;

/// Changes are gathered for this long, so that a burst of them costs one write.
const GATHERING: Duration = Duration::from_millis(400);
/// After a failure, the write is tried again this often.
const RETRYING: Duration = Duration::from_secs(5);

/// What could not be written, with the cause.
#[derive(Clone, PartialEq)]
pub enum StoreFault {
    Game(String),
    Record(String),
    Settings(String),
}

impl StoreFault {
    pub fn sentence(&self) -> String {
        match self {
            Self::Game(cause) => {
                format!("Autosave is not working: {cause}. Save your game by hand.")
            }
            Self::Record(cause) => {
                format!("What you learn cannot be saved to record.ron: {cause}.")
            }
            Self::Settings(cause) => {
                format!("Your settings cannot be saved to settings.ron: {cause}.")
            }
        }
    }
}

/// What the thread has to tell the user.
#[derive(Default)]
pub struct Report {
    pub fault: Option<StoreFault>,
    pub set_aside: Vec<PathBuf>,
}

/// All of a game that can change without a new revision.
#[derive(Clone, PartialEq)]
pub struct Bookmark {
    pub id: String,
    pub cursor: NodeId,
    pub tip: NodeId,
    pub game: Game,
    pub trailer: Trailer,
}

impl Bookmark {
    /// Whether the two are the same, but for less than this many seconds of play.
    pub fn differs_only_by_clock(&self, later: &Self, seconds: u32) -> bool {
        let mut caught_up = self.clone();
        caught_up.game.seconds = later.game.seconds;
        caught_up.trailer.seconds = later.trailer.seconds;
        caught_up == *later && later.game.seconds.abs_diff(self.game.seconds) < seconds
    }
}

pub enum StoreRequest {
    /// The session is left out when it is the one sent before, since a long one is slow to copy.
    Keep(Box<Bookmark>, Option<Box<Session>>),
    KeepUserData(Box<UserData>),
    List(Worker<Vec<RecentGame>>),
    /// With no id, this opens the latest game.
    Open(Option<String>, Worker<Delivery>),
    Forget(String),
    /// The window is closing as it should.
    EndWell,
}

pub struct Keeper {
    ctx: Context,
    folder: PathBuf,
    games: Games,
    report: Arc<Mutex<Report>>,
    session: Option<Box<Session>>,
    /// The game's place, while that has yet to be written.
    bookmark: Option<Box<Bookmark>>,
    user_data: UserData,
    user_data_writer: UserDataWriter,
    is_user_data_written: bool,
}

impl Keeper {
    pub fn new(
        ctx: &Context,
        folder: PathBuf,
        user_data: UserData,
        report: Arc<Mutex<Report>>,
    ) -> Self {
        Self {
            ctx: ctx.clone(),
            games: Games::new(ctx, &folder),
            user_data_writer: UserDataWriter::new(&folder, user_data.clone()),
            session: None,
            bookmark: None,
            // The first write moves an earlier release's record, and sets a damaged file aside.
            is_user_data_written: false,
            folder,
            report,
            user_data,
        }
    }

    pub fn run(mut self, requests: &Receiver<StoreRequest>) {
        self.games.import_from(&self.folder.join("recovery"), !self.user_data.settings.play_mode);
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
                    let is_written = self.flush();
                    due = if is_written { None } else { Some(Instant::now() + RETRYING) };
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.flush();
    }

    fn serve(&mut self, request: StoreRequest) {
        match request {
            StoreRequest::KeepUserData(user_data) => {
                self.user_data = *user_data;
                self.is_user_data_written = false;
            }
            StoreRequest::Keep(bookmark, session) => {
                if self.bookmark.as_ref().is_some_and(|waiting| waiting.id != bookmark.id) {
                    self.flush();
                }
                self.bookmark = Some(bookmark);
                self.session = session.or(self.session.take());
            }
            StoreRequest::List(worker) => {
                self.flush();
                worker.send(self.games.list());
            }
            StoreRequest::Open(id, worker) => {
                self.flush();
                let opening = match id {
                    Some(id) => Some(self.games.open(&id)),
                    None => self.games.resume(),
                };
                if let Some(opening) = opening {
                    worker.send(Delivery { opening, path: None });
                }
            }
            StoreRequest::Forget(id) => {
                self.games.forget(&id);
            }
            StoreRequest::EndWell => self.games.end_attempt(),
        }
    }

    /// Gives whether all is written.
    fn flush(&mut self) -> bool {
        let game = self.write_game().map_err(|error| StoreFault::Game(error.to_string()));
        let user_data = self.write_user_data();
        let fault = game.and(user_data).err();
        let mut report = self.report.lock();
        if report.fault != fault || !self.user_data_writer.set_aside.is_empty() {
            report.fault.clone_from(&fault);
            report.set_aside.append(&mut self.user_data_writer.set_aside);
            drop(report);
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

    fn write_user_data(&mut self) -> Result<(), StoreFault> {
        if self.is_user_data_written {
            return Ok(());
        }
        let record = self.user_data_writer.write_record(&self.user_data.record);
        let settings = self.write_settings();
        record.map_err(|error| StoreFault::Record(error.to_string()))?;
        settings.map_err(|error| StoreFault::Settings(error.to_string()))?;
        self.is_user_data_written = true;
        Ok(())
    }

    fn write_settings(&mut self) -> io::Result<()> {
        match self.user_data_writer.write_settings(&self.user_data.settings)? {
            Some(displaced) => self.games.add_draft(displaced),
            None => Ok(()),
        }
    }
}
