//! The session file that Save writes, and what it was like when we last saw it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// Enough to notice that someone else has written a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    length: u64,
    modified: SystemTime,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let about = std::fs::metadata(path).ok()?;
        let modified = about.modified().ok().filter(|&time| time >= SystemTime::UNIX_EPOCH)?;
        Some(Self { length: about.len(), modified })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedFile {
    pub path: PathBuf,
    pub stamp: Option<FileStamp>,
}

impl SavedFile {
    /// The file as it is on disk now.
    pub fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self { stamp: FileStamp::of(&path), path }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// Whether it is still there, and still as it was.
    pub fn is_intact(&self) -> bool {
        self.stamp.is_some() && self.stamp == FileStamp::of(&self.path)
    }

    /// A file that is gone has nothing to lose, so that does not count.
    pub fn has_changed_on_disk(&self) -> bool {
        self.stamp.zip(FileStamp::of(&self.path)).is_some_and(|(then, now)| then != now)
    }
}
