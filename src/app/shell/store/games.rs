//! The recent games: a session file each, which ends in a [`Trailer`].

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use egui::Context;
use engine::session::{self, Session, write_atomically};
use engine::techniques::Control;

use super::lock::GameLock;
use super::trailer::Trailer;
use crate::app::document::loading::{LoadFailure, PuzzleSource, from_session};
use crate::app::document::{Document, Draft, FileStamp, fresh_id};
use crate::app::screens::RecentGame;
use crate::app::views::ScreenName;

/// Its place in the data folder.
const FOLDER: &str = "games";

/// How many games are kept in which the user did nothing. All others are kept for good.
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

pub type Opening = Result<Opened, LoadFailure>;

/// What a worker hands back when it has tried to open something.
pub struct Delivery {
    pub opening: Opening,
    /// The user's file that it read, which belongs among the recent ones if it opened.
    pub path: Option<PathBuf>,
}

/// The file that one of this window's documents is kept in.
struct GameFile {
    /// The file's stem. It is the document's id, unless another window has taken that file over.
    id: String,
    /// How the file was when this window last read or wrote it.
    stamp: Option<FileStamp>,
}

pub struct Games {
    ctx: Context,
    folder: PathBuf,
    /// The locks that this window holds, by the stem of the file.
    locks: HashMap<String, GameLock>,
    /// The file of each document, by the document's id.
    files: HashMap<String, GameFile>,
    /// A file that says "this game is being put on the screen". If a launch finds one, that ended
    /// in a crash, and trying again would end the same way.
    attempt: Option<PathBuf>,
}

/// The sessions in a folder, newest first.
fn sessions_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "ron")).collect();
    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()));
    paths
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

/// A stray byte spoils only the place where it stands.
fn read_text(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}

impl Games {
    pub fn new(ctx: &Context, data_folder: &Path) -> Self {
        Self {
            ctx: ctx.clone(),
            folder: data_folder.join(FOLDER),
            locks: HashMap::new(),
            files: HashMap::new(),
            attempt: None,
        }
    }

    /// The first release kept only the sessions of windows that had died, in a folder of their own.
    /// One that cannot be moved stays there for the next launch.
    pub fn import_from(&mut self, recovery: &Path, exploring: bool) {
        for path in sessions_in(recovery).iter().rev() {
            if let Ok(Some(_lock)) = GameLock::claim(path) {
                let _ = self.import(path, exploring);
            }
        }
        self.locks.clear();
    }

    fn import(&mut self, path: &Path, exploring: bool) -> io::Result<()> {
        let text = read_text(path)?;
        let Ok(session) = session::load(&text) else {
            fs::create_dir_all(&self.folder)?;
            return fs::rename(path, self.path(&fresh_id()));
        };
        let document = Document::new(&self.ctx, session).with_own_work();
        let old = Trailer::read(&text).unwrap_or_default();
        let mut trailer = Trailer::of(&document, exploring);
        trailer.path = old.path;
        trailer.saved = old.saved;
        trailer.draft = old.draft;
        self.write(&document.id, document.session(), &trailer)?;
        fs::remove_file(path)
    }

    /// Makes a game of typed givens that have no other place.
    pub fn add_draft(&mut self, draft: Draft) -> io::Result<()> {
        let (setup, givens) = draft.read().ok_or(io::ErrorKind::InvalidData)?;
        let session = Session::new(draft.title.clone(), givens.into());
        let mut document = Document::new(&self.ctx, session).with_own_work();
        // A session cannot hold faulty rules, so they wait under Edit the givens.
        document.correction = (!setup.faults().is_empty()).then_some(draft);
        self.write(&document.id, document.session(), &Trailer::of(&document, false))?;
        self.locks.remove(&document.id);
        Ok(())
    }

    fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.ron"))
    }

    pub fn is_among(data_folder: &Path, id: &str) -> bool {
        data_folder.join(FOLDER).join(format!("{id}.ron")).exists()
    }

    /// Gives whether this window has the game now.
    fn claim(&mut self, id: &str) -> io::Result<bool> {
        if !self.locks.contains_key(id) {
            fs::create_dir_all(&self.folder)?;
            if let Some(lock) = GameLock::claim(&self.path(id))? {
                self.locks.insert(id.into(), lock);
            }
        }
        Ok(self.locks.contains_key(id))
    }

    /// Where no lock can be taken nothing can be written either, so a game may still be read.
    fn is_open_elsewhere(&mut self, id: &str) -> bool {
        matches!(self.claim(id), Ok(false))
    }

    /// If another window has the file, or has changed it, the game goes into a new one.
    pub fn write(
        &mut self,
        document: &str,
        session: &Session,
        trailer: &Trailer,
    ) -> io::Result<()> {
        let file = self.files.get(document);
        let mut id = file.map_or(document, |file| &file.id).to_owned();
        let last_seen = file.and_then(|file| file.stamp);
        let is_ours = self.claim(&id)?;
        let is_changed = FileStamp::of(&self.path(&id)).is_some_and(|now| Some(now) != last_seen);
        if !is_ours || is_changed {
            id = fresh_id();
            self.claim(&id)?;
        }
        let path = self.path(&id);
        fs::create_dir_all(&self.folder)?;
        write_atomically(&path, (session::to_ron(session) + &trailer.line()).as_bytes())?;
        self.files.insert(document.into(), GameFile { id, stamp: FileStamp::of(&path) });
        Ok(())
    }

    /// Lets other windows have every game but this document's.
    pub fn release_all_but(&mut self, document: &str) {
        let kept = self.files.get(document).map(|file| &file.id);
        self.locks.retain(|id, _| Some(id) == kept);
    }

    /// The game that was opened last has been on the screen without harm.
    pub fn end_attempt(&mut self) {
        if let Some(path) = self.attempt.take() {
            let _ = fs::remove_file(path);
        }
    }

    /// Lists the games, newest first. On the way, it lets go of the games that are no loss.
    pub fn list(&self) -> Vec<RecentGame> {
        let mut listed = Vec::new();
        let mut newer: Vec<(PathBuf, Trailer)> = Vec::new();
        for path in sessions_in(&self.folder) {
            let text = fs::read_to_string(&path).unwrap_or_default();
            let Some(trailer) = Trailer::read(&text) else {
                listed.push(self.card_by_replay(&path));
                continue;
            };
            let is_gone = is_no_loss(&text, &trailer, &newer) && self.forget(&id_of(&path));
            if !is_gone {
                listed.push(trailer.clone().into_recent(id_of(&path)));
                newer.push((path, trailer));
            }
        }
        listed
    }

    /// The card of a game that has a stray byte or no trailer, from as much of it as can be read.
    fn card_by_replay(&self, path: &Path) -> RecentGame {
        let id = id_of(path);
        let text = read_text(path).unwrap_or_default();
        match from_session(&self.ctx, session::load(&text), "") {
            Ok(document) => Trailer::of(&document, false).into_recent(id),
            Err(LoadFailure::Damaged { document, .. }) => {
                RecentGame { is_damaged: true, ..Trailer::of(&document, false).into_recent(id) }
            }
            Err(_) => {
                let card = Trailer::read(&text).unwrap_or_default().into_recent(id);
                RecentGame { is_damaged: true, ..card }
            }
        }
    }

    /// Deletes a game, unless a window has it open. Gives whether it is gone.
    pub fn forget(&self, id: &str) -> bool {
        let path = self.path(id);
        let Ok(Some(_lock)) = GameLock::claim(&path) else { return false };
        let _ = fs::remove_file(path.with_extension("attempt"));
        fs::remove_file(path).is_ok()
    }

    /// The newest game that no other window has open.
    pub fn resume(&mut self) -> Option<Opening> {
        let mut ids = sessions_in(&self.folder).into_iter().map(|path| id_of(&path));
        let id = ids.find(|id| !self.is_open_elsewhere(id))?;
        if self.path(&id).with_extension("attempt").exists() {
            self.locks.remove(&id);
            let cause = "the window closed unexpectedly when it last opened your latest game, so that has been \
                         set aside. It is among the recent games, if you want to try it again";
            return Some(Err(LoadFailure::Refused {
                heading: "Your game was not reopened".into(),
                cause: cause.into(),
            }));
        }
        Some(self.open(&id))
    }

    pub fn open(&mut self, id: &str) -> Opening {
        let opening = self.read(id);
        if opening.is_err() {
            self.locks.remove(id);
        }
        opening
    }

    fn read(&mut self, id: &str) -> Opening {
        let refused = |cause: String| LoadFailure::Refused {
            heading: "Could not open the game".into(),
            cause,
        };
        if self.is_open_elsewhere(id) {
            return Err(refused("it is open in another window".into()));
        }
        let path = self.path(id);
        self.files.insert(id.into(), GameFile { id: id.into(), stamp: FileStamp::of(&path) });
        let text = read_text(&path).map_err(|error| refused(error.to_string()))?;
        self.end_attempt();
        let attempt = path.with_extension("attempt");
        let _ = File::create(&attempt);
        self.attempt = Some(attempt);
        let trailer = Trailer::read(&text).unwrap_or_default();
        let copy = from_session(&self.ctx, session::load(&text), "This game")?;
        let mut document = self.joined_to_its_file(*copy, &trailer);
        document.id = id.into();
        document.correction = trailer.correction;
        let screen = match (&trailer.draft, trailer.exploring) {
            (Some(_), _) => ScreenName::Edit,
            (None, true) => ScreenName::Explore,
            (None, false) => ScreenName::Play,
        };
        Ok(Opened { document: document.into(), screen: Some(screen), draft: trailer.draft })
    }

    /// The copy gives way to a file that has gone further with the same game. If the file now holds
    /// something else, the copy is the last one, and stands alone.
    fn joined_to_its_file(&self, mut copy: Document, trailer: &Trailer) -> Document {
        let Some(file) = trailer.file().filter(|file| file.has_changed_on_disk()) else {
            copy.file = trailer.file();
            copy.has_own_work = !trailer.only_looked_at;
            return if trailer.saved { copy } else { copy.with_own_work() };
        };
        match PuzzleSource::File(file.path.clone()).load(&self.ctx, &Control::default()) {
            Ok(mut newer) if newer.session().includes(copy.session()) => {
                newer.has_own_work = !trailer.only_looked_at;
                *newer
            }
            // Both have gone on from one puzzle, so Save asks which is to stay.
            Ok(other) if !trailer.saved && other.start() == copy.start() => {
                copy.file = Some(file);
                copy.with_own_work()
            }
            _ => copy.with_own_work(),
        }
    }
}

/// Whether a game holds nothing that the user would miss, given the newer ones that are kept.
fn is_no_loss(text: &str, trailer: &Trailer, newer: &[(PathBuf, Trailer)]) -> bool {
    let mut repeats = newer.iter().filter(|(_, other)| other.has_same_source(trailer));
    if trailer.is_expendable() {
        let expendable = newer.iter().filter(|(_, other)| other.is_expendable()).count();
        return expendable >= MAX_EXPENDABLE || repeats.next().is_some();
    }
    // Each sitting with one file leaves a game, and the latest usually holds the earlier ones.
    let is_included_in = |path: &Path| {
        let later = session::load(&read_text(path).ok()?).ok()?;
        Some(later.includes(&session::load(text).ok()?))
    };
    trailer.path.is_some()
        && trailer.correction.is_none()
        && repeats
            .find(|(_, other)| !other.is_expendable())
            .is_some_and(|(path, _)| is_included_in(path) == Some(true))
}
