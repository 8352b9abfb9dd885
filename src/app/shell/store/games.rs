//! The recent games: a session file each, whose last line is a comment with what the window knew
//! beyond the session. A window holds a lock on the game that it has open.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::app::document::loading::{Failure, Source, from_session};
use crate::app::document::{Document, FileStamp, SavedFile};
use crate::app::screens::RecentGame;
use crate::app::views::ScreenName;
use crate::board::{Cell, CellSet};
use crate::order::OrderBy;
use crate::session::{self, Session};
use crate::techniques::Control;

const TRAILER: &str = "// recovery: ";

/// How many games are kept that hold nothing which exists only here. All others are kept for good.
const MAX_EXPENDABLE: usize = 12;

pub struct Opened {
    pub document: Box<Document>,
    pub screen: Option<ScreenName>,
    /// The givens that were being typed.
    pub draft: Option<String>,
}

impl From<Box<Document>> for Opened {
    fn from(document: Box<Document>) -> Self {
        Self { document, screen: None, draft: None }
    }
}

pub type Opening = Result<Opened, Failure>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trailer {
    path: Option<String>,
    stamp: Option<FileStamp>,
    saved: bool,
    /// Only the first release wrote this. A draft is now kept with the settings.
    draft: Option<String>,
    own_work: bool,
    exploring: bool,
    // The rest spares a thumbnail from replaying the game.
    name: String,
    puzzle: String,
    filled: String,
    solved: bool,
    pub seconds: u32,
}

impl Trailer {
    pub fn of(document: &Document, exploring: bool) -> Self {
        let timeline = document.timeline();
        // Someone exploring may stand anywhere on a line that goes much further.
        let reached =
            &timeline.state(if exploring { timeline.tip() } else { timeline.cursor() }).position;
        let start = document.start();
        let given = |cell| start.digit(cell).filter(|_| start.is_given(cell));
        Self {
            path: document.file.as_ref().and_then(|file| Some(file.path.to_str()?.into())),
            stamp: document.file.as_ref().and_then(|file| file.stamp),
            saved: !document.is_unsaved(),
            draft: None,
            own_work: document.has_own_work,
            exploring,
            name: document.name(),
            puzzle: Cell::all()
                .map(|cell| given(cell).map_or('.', |digit| digit.to_char()))
                .collect(),
            filled: reached.to_string(),
            solved: reached.is_solved(),
            seconds: document.session().game.seconds,
        }
    }

    fn read(text: &str) -> Self {
        let last = text.lines().last().and_then(|line| line.strip_prefix(TRAILER));
        // Without one, nothing says that the game is safe to let go.
        last.and_then(|json| serde_json::from_str(json).ok())
            .unwrap_or(Self { own_work: true, ..Self::default() })
    }

    fn is_expendable(&self) -> bool {
        !self.own_work
            || self.saved && self.path.as_ref().is_some_and(|path| Path::new(path).is_file())
    }

    fn is_same_puzzle(&self, other: &Self) -> bool {
        (&self.puzzle, &self.path) == (&other.puzzle, &other.path)
    }

    fn into_recent(self, id: String) -> RecentGame {
        let cells = |line: &str| -> CellSet {
            Cell::all().zip(line.chars()).filter(|&(_, c)| c != '.').map(|(cell, _)| cell).collect()
        };
        RecentGame {
            id,
            givens: cells(&self.puzzle),
            placed: cells(&self.filled) - cells(&self.puzzle),
            name: if self.name.is_empty() { "Untitled".into() } else { self.name },
            is_solved: self.solved,
            seconds: self.seconds,
            file: self
                .path
                .and_then(|path| Some(Path::new(&path).file_name()?.display().to_string())),
            is_unsaved: !self.saved,
        }
    }
}

/// Held for as long as a game is open, so that no other window writes it.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// `None` if another window holds it.
    fn claim(game: &Path) -> io::Result<Option<Self>> {
        let path = game.with_extension("lock");
        let file = File::options().create(true).write(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { path, _file: file })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub struct Games {
    ctx: Context,
    folder: PathBuf,
    locks: Vec<(String, Lock)>,
    /// A file that says "this game is being put on the screen". If a launch finds one, that ended
    /// in a crash, and trying again would end the same way.
    attempt: Option<PathBuf>,
}

/// The sessions in a folder, newest first.
fn sessions_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "ron")).collect();
    paths.order_by(|path| Reverse(fs::metadata(path).and_then(|about| about.modified()).ok()));
    paths
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

impl Games {
    pub fn new(ctx: &Context, data_folder: &Path) -> Self {
        let mut games = Self {
            ctx: ctx.clone(),
            folder: data_folder.join("games"),
            locks: Vec::new(),
            attempt: None,
        };
        for path in sessions_in(&data_folder.join("recovery")).iter().rev() {
            games.import(path);
        }
        games.locks.clear();
        games
    }

    /// The first release kept only the sessions of windows that had died, in a folder of their own.
    /// One that cannot be read is left there.
    fn import(&mut self, path: &Path) -> Option<()> {
        let (_lock, text) = (Lock::claim(path).ok()??, fs::read_to_string(path).ok()?);
        let (document, old) = match from_session(&self.ctx, session::load(&text), "") {
            Ok(document) => (document, Trailer::read(&text)),
            Err(Failure::Damaged { document, .. }) => (document, Trailer::default()),
            Err(_) => return None,
        };
        let exploring = !super::settings_file::read_settings(self.folder.parent()).play_mode;
        let Trailer { path: file, saved, draft, .. } = old;
        let trailer = Trailer {
            path: file,
            saved,
            draft,
            own_work: true,
            ..Trailer::of(&document, exploring)
        };
        self.write(&document.id, document.session(), &trailer).ok()?;
        fs::remove_file(path).ok()
    }

    fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.ron"))
    }

    /// Gives whether this window has the game now.
    fn claim(&mut self, id: &str) -> io::Result<bool> {
        if self.locks.iter().any(|(held, _)| held == id) {
            return Ok(true);
        }
        fs::create_dir_all(&self.folder)?;
        let lock = Lock::claim(&self.path(id))?;
        let is_ours = lock.is_some();
        self.locks.extend(lock.map(|lock| (id.into(), lock)));
        Ok(is_ours)
    }

    pub fn write(&mut self, id: &str, session: &Session, trailer: &Trailer) -> io::Result<()> {
        if !self.claim(id)? {
            return Err(io::Error::other("another window has this game open"));
        }
        let text = format!("{}{TRAILER}{}\n", session::to_ron(session), serde_json::json!(trailer));
        fs::create_dir_all(&self.folder)?;
        session::write_atomically(&self.path(id), text.as_bytes())
    }

    /// Lets other windows have every game but this one.
    pub fn release_all_but(&mut self, id: &str) {
        self.locks.retain(|(held, _)| held == id);
    }

    /// The game that was opened last has been on the screen without harm.
    pub fn end_attempt(&mut self) {
        self.attempt.take().into_iter().for_each(|path| drop(fs::remove_file(path)));
    }

    /// Newest first. On the way, it lets go of the games that are no loss.
    pub fn list(&self) -> Vec<RecentGame> {
        let mut kept: Vec<(String, Trailer)> = Vec::new();
        let mut expendable = 0;
        for path in sessions_in(&self.folder) {
            let Ok(trailer) = fs::read_to_string(&path).map(|text| Trailer::read(&text)) else {
                continue;
            };
            let is_repeat = || kept.iter().any(|(_, newer)| newer.is_same_puzzle(&trailer));
            let is_expendable = trailer.is_expendable();
            if !(is_expendable
                && (expendable >= MAX_EXPENDABLE || is_repeat())
                && self.forget(&id_of(&path)))
            {
                expendable += usize::from(is_expendable);
                kept.push((id_of(&path), trailer));
            }
        }
        kept.into_iter().map(|(id, trailer)| trailer.into_recent(id)).collect()
    }

    /// Unless a window has it open. Gives whether it is gone.
    pub fn forget(&self, id: &str) -> bool {
        let path = self.path(id);
        let _ = fs::remove_file(path.with_extension("attempt"));
        matches!(Lock::claim(&path), Ok(Some(_))) && fs::remove_file(path).is_ok()
    }

    /// The newest game that no other window has open.
    pub fn resume(&mut self) -> Option<Opening> {
        let mut ids = sessions_in(&self.folder).into_iter().map(|path| id_of(&path));
        let id = ids.find(|id| self.claim(id).unwrap_or(false))?;
        if self.path(&id).with_extension("attempt").exists() {
            let cause = "the window closed unexpectedly when it last opened your latest game, so that has been \
                         set aside. It is among the recent games, if you want to try it again";
            return Some(Err(Failure::Refused {
                heading: "Your game was not reopened".into(),
                cause: cause.into(),
            }));
        }
        Some(self.open(&id))
    }

    pub fn open(&mut self, id: &str) -> Opening {
        let refused =
            |cause: String| Failure::Refused { heading: "Could not open the game".into(), cause };
        if !self.claim(id).map_err(|error| refused(error.to_string()))? {
            return Err(refused("it is open in another window".into()));
        }
        let text = fs::read_to_string(self.path(id)).map_err(|error| refused(error.to_string()))?;
        self.end_attempt();
        let _ = File::create(self.attempt.insert(self.path(id).with_extension("attempt")));
        let Trailer { path, stamp, saved, draft, own_work, exploring, .. } = Trailer::read(&text);
        let file = path.map(|path| SavedFile { path: path.into(), stamp });
        // With nothing of its own, the copy gives way to a file that has moved on.
        let newer = file.as_ref().filter(|file| saved && file.has_changed_on_disk());
        let newer = newer.and_then(|file| {
            Source::File(file.path.clone()).load(&self.ctx, &Control::default()).ok()
        });
        let mut document = match newer {
            Some(document) => document,
            None => {
                let document = from_session(&self.ctx, session::load(&text), "This game")?;
                let mut document = if saved { document } else { document.with_own_work().into() };
                (document.file, document.has_own_work) = (file, own_work);
                document
            }
        };
        document.id = id.into();
        let screen = match (&draft, exploring) {
            (Some(_), _) => ScreenName::Edit,
            (None, true) => ScreenName::Explore,
            (None, false) => ScreenName::Play,
        };
        Ok(Opened { document, screen: Some(screen), draft })
    }
}
