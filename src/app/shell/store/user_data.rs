//! What is kept about the user apart from games: `settings.ron` and `record.ron`.

use std::io;
use std::path::{Path, PathBuf};

use engine::learn::{Record, Scores};

use super::shared_file::SharedFile;
use crate::app::document::Draft;
use crate::app::views::Settings;

impl SharedFile for Settings {
    const STEM: &str = "settings";
}

impl SharedFile for Record {
    const STEM: &str = "record";
}

/// One window's copy of the settings and the learner's record.
#[derive(Clone, Default, PartialEq)]
pub struct UserData {
    pub settings: Settings,
    pub record: Record,
}

impl UserData {
    /// Gives all that can be read. It writes nothing.
    pub fn read(folder: Option<&Path>) -> Self {
        let mut settings: Settings = read_or_default(folder);
        let mut record = read_or_default::<Record>(folder);
        record.absorb(&std::mem::take(&mut settings.record_to_move));
        Self { settings: settings.mended(), record }
    }
}

fn read_or_default<T: SharedFile>(folder: Option<&Path>) -> T {
    folder.and_then(|folder| T::read(folder).ok()).map(|read| read.value).unwrap_or_default()
}

/// Merges one window's changes into the files.
pub struct UserDataWriter {
    folder: PathBuf,
    /// The window's copy as it was at the last write. What differs from it is the window's doing.
    written: UserData,
    /// The copies of files that could not be read in full, until the user has been told.
    pub set_aside: Vec<PathBuf>,
}

impl UserDataWriter {
    pub fn new(folder: &Path, at_launch: UserData) -> Self {
        Self { folder: folder.into(), written: at_launch, set_aside: Vec::new() }
    }

    /// The record that earlier releases kept in the settings is added on the way.
    pub fn write_record(&mut self, record: &Record) -> io::Result<()> {
        let earlier = read_or_default::<Settings>(Some(&self.folder)).record_to_move;
        let is_whole = Record::read(&self.folder)?.unread.is_none();
        if is_whole && earlier.is_empty() && *record == self.written.record {
            return Ok(());
        }
        Record::update(&self.folder, &mut self.set_aside, |file| {
            file.absorb(&earlier);
            file.take_changes(&self.written.record, record);
        })?;
        self.written.record = record.clone();
        if earlier.is_empty() {
            return Ok(());
        }
        // If this fails the record is safe all the same, and `write_settings` tells of the fault.
        let _ = Settings::update(&self.folder, &mut self.set_aside, |settings| {
            if settings.record_to_move == earlier {
                settings.record_to_move = Scores::default();
            }
        });
        Ok(())
    }

    /// Gives a draft of another window's that this one's has taken the place of.
    pub fn write_settings(&mut self, settings: &Settings) -> io::Result<Option<Draft>> {
        let before = &self.written.settings;
        if settings == before && Settings::read(&self.folder)?.unread.is_none() {
            return Ok(None);
        }
        let mut displaced = None;
        Settings::update(&self.folder, &mut self.set_aside, |stored| {
            let theirs = stored.draft.clone();
            *stored = stored.clone().mended();
            stored.take_changes(before, settings);
            if theirs != before.draft && theirs != stored.draft {
                displaced = theirs;
            }
        })?;
        self.written.settings = settings.clone();
        Ok(displaced)
    }
}
