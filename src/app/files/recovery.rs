//! Keeps a copy of the open session on disk, to come back to after a crash.
//!
//! Each window owns one slot: a session file, and a lock file that it holds for as long as it runs.
//! A slot whose lock is free belongs to a window that died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::app::desk::{Desk, Revision};
use crate::board::Position;
use crate::session::{self, LoadError, NodeId, Session};

/// Changes are gathered for this long, so that a burst of them costs one write.
const GATHERING: Duration = Duration::from_millis(400);

/// Starts the last line of a slot. To a session reader that line is a comment.
const TRAILER: &str = "// recovery: ";

/// What the window knew beyond the session.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Trailer {
    path: Option<String>,
    saved: bool,
    /// The puzzle being typed.
    draft: Option<String>,
}

pub struct Recovered {
    pub desk: Desk,
    pub draft: Option<Position>,
}

struct Slot {
    session: PathBuf,
    _lock: File,
}

impl Slot {
    /// `None` if a running window holds it.
    fn claim(session: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(session.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { session, _lock: lock })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    fn read(&self) -> Option<Recovered> {
        let text = fs::read_to_string(&self.session).ok()?;
        let trailer = text
            .lines()
            .last()
            .and_then(|line| serde_json::from_str(line.strip_prefix(TRAILER)?).ok());
        let Trailer { path, saved, draft } = trailer.unwrap_or_default();
        let desk = match session::load(&text) {
            Ok(session) if saved => Desk::new(session, path.map(Into::into)),
            Ok(session) => Desk::unsaved(session, path.map(Into::into)),
            Err(LoadError::Damaged { before: Some(session), .. }) => Desk::unsaved(*session, None),
            Err(_) => return None,
        };
        Some(Recovered { desk, draft: draft.and_then(|draft| draft.parse().ok()) })
    }
}

/// The newest slot of a window that died, or else a free one. A slot that cannot be read, such as
/// a newer version's, is left alone.
fn find_slot(folder: &Path) -> io::Result<(Slot, Option<Recovered>)> {
    fs::create_dir_all(folder)?;
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut left: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect();
    left.sort_by_cached_key(|path| {
        std::cmp::Reverse(fs::metadata(path).and_then(|about| about.modified()).ok())
    });
    for path in left {
        if let Some(slot) = Slot::claim(path)?
            && let Some(recovered) = slot.read()
        {
            return Ok((slot, Some(recovered)));
        }
    }
    let mut number = 0;
    loop {
        number += 1;
        if let Some(slot) = Slot::claim(folder.join(format!("window-{number}.ron")))?
            .filter(|slot| !slot.session.exists())
        {
            return Ok((slot, None));
        }
    }
}

/// What the writer is told after a change.
struct Update {
    /// Left out when only the view moved, since copying a long session takes a while.
    session: Option<Session>,
    /// The cursor and the tip.
    line: (NodeId, NodeId),
    trailer: Trailer,
}

/// Writes the newest state after each burst of changes, until the window hangs up.
fn write_copies(path: &Path, updates: &Receiver<Update>, faults: &Sender<io::Error>) {
    let (mut failing, mut known) = (false, None);
    while let Ok(mut newest) = updates.recv() {
        let deadline = Instant::now() + GATHERING;
        let waiting =
            || updates.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
        for newer in std::iter::from_fn(waiting).chain(updates.try_iter()) {
            newest = Update { session: newer.session.or(newest.session), ..newer };
        }
        known = newest.session.or(known);
        let Some(session) = &mut known else { continue };
        let (cursor, tip) = newest.line;
        session.timeline.follow(tip);
        session.timeline.go_to(cursor);
        let text =
            format!("{}{TRAILER}{}\n", session::to_ron(session), serde_json::json!(newest.trailer));
        let result = session::write_atomically(path, text.as_bytes());
        // Said once for each spell of failures, not after every move.
        if !std::mem::replace(&mut failing, result.is_err())
            && let Err(error) = result
        {
            let _ = faults.send(error);
        }
    }
}

/// What a copy was made of.
#[derive(PartialEq)]
struct Stamp {
    revision: Revision,
    line: (NodeId, NodeId),
    unsaved: bool,
    draft: Option<Position>,
}

struct Writer {
    slot: Slot,
    copies: Sender<Update>,
    /// The revision of the session that it has.
    has: Option<Revision>,
    thread: JoinHandle<()>,
}

pub struct Recovery {
    writer: Option<Writer>,
    faults: Receiver<io::Error>,
    kept: Option<Stamp>,
}

impl Recovery {
    pub fn start(data_folder: Option<&Path>) -> (Self, Option<Recovered>) {
        let (report, faults) = channel();
        let mut recovery = Self { writer: None, faults, kept: None };
        let found = data_folder.and_then(|folder| {
            find_slot(&folder.join("recovery")).map_err(|error| report.send(error)).ok()
        });
        let Some((slot, recovered)) = found else { return (recovery, None) };
        let ((copies, inbox), path) = (channel(), slot.session.clone());
        let thread = std::thread::spawn(move || write_copies(&path, &inbox, &report));
        recovery.writer = Some(Writer { slot, copies, has: None, thread });
        (recovery, recovered)
    }

    /// Hands the writer a copy if anything has changed.
    pub fn keep(&mut self, desk: &Desk, draft: Option<&Position>) {
        let Some(writer) = &mut self.writer else { return };
        let line = (desk.timeline().cursor(), desk.timeline().tip());
        let stamp = Some(Stamp {
            revision: desk.revision(),
            line,
            unsaved: desk.is_unsaved(),
            draft: draft.cloned(),
        });
        // What a launch starts with is on disk already, or is the bundled example.
        if self.kept.is_some() && self.kept != stamp {
            let path = desk
                .path
                .as_ref()
                .and_then(|path| Some(std::path::absolute(path).ok()?.to_str()?.into()));
            let trailer =
                Trailer { path, saved: !desk.is_unsaved(), draft: draft.map(Position::to_string) };
            let is_new = writer.has.replace(desk.revision()) != Some(desk.revision());
            let _ = writer.copies.send(Update {
                session: is_new.then(|| desk.session().clone()),
                line,
                trailer,
            });
        }
        self.kept = stamp;
    }

    /// A sentence for the user, if autosave has begun to fail.
    pub fn fault(&self) -> Option<String> {
        self.faults
            .try_recv()
            .ok()
            .map(|error| format!("Autosave is not working: {error}. Save your session by hand."))
    }

    /// Waits for the last write, and gives up the slot. With `discard`, the copy goes too.
    pub fn finish(&mut self, discard: bool) {
        if let Some(Writer { slot, copies, thread, .. }) = self.writer.take() {
            drop(copies);
            let _ = thread.join();
            if discard {
                let _ = fs::remove_file(&slot.session);
            }
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.finish(false);
    }
}
