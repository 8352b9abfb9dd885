//! Writes the files that the user has named, one at a time, so that an older write never lands
//! after a newer one.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::Context;
use engine::session::{to_ron, write_document};

use super::question::Purpose;
use crate::app::document::job::{Job, poll};
use crate::app::document::{Document, Revision, SavedFile};

pub struct WrittenFile {
    pub file: SavedFile,
    /// For the open session, its id and the revision that was written.
    pub session: Option<(String, Revision)>,
}

#[derive(Default)]
pub struct FileWriter {
    job: Option<Job<Result<WrittenFile, String>>>,
    queued: VecDeque<(Purpose, PathBuf)>,
}

impl FileWriter {
    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.queued.is_empty()
    }

    pub fn push(&mut self, purpose: Purpose, path: PathBuf) {
        self.queued.push_back((purpose, path));
    }

    /// Gives a write that has ended, or else starts the next.
    pub fn update(
        &mut self,
        ctx: &Context,
        document: &Document,
    ) -> Option<Result<WrittenFile, String>> {
        if self.job.is_some() {
            let written = poll(&mut self.job)?;
            self.job = None;
            ctx.request_repaint();
            return Some(written);
        }
        let (purpose, path) = self.queued.pop_front()?;
        let (purpose, session) = match purpose {
            Purpose::Save(id, _) if id == document.id => {
                (Purpose::saving(document), Some((id, document.revision())))
            }
            other => (other, None),
        };
        self.job = Some(Job::once(ctx, move |_| {
            let contents = match purpose {
                Purpose::Export(export) => (export.contents)()?,
                Purpose::Save(_, session) => to_ron(&session).into_bytes(),
                Purpose::Open => return Err("there is nothing to save".into()),
            };
            write_document(&path, &contents).map_err(|error| error.to_string())?;
            Ok(WrittenFile { file: SavedFile::at(&path), session })
        }));
        None
    }
}
