//! The file that is filled beside its target, and takes the target's place only once it is whole.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".sudoku-lens-";

/// No save takes this long, so a draft of this age was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

pub enum Draft {
    /// It has no name until it is whole, so a kill leaves nothing behind.
    Unnamed(File),
    /// For systems that cannot do that. What a kill leaves is cleared away by a later save.
    Named(NamedTempFile),
}

impl Draft {
    /// It is created like any new file, so that it gets the user's usual permissions.
    pub fn new(folder: &Path) -> io::Result<Self> {
        unnamed::create(folder).map(Self::Unnamed).or_else(|_| named(folder).map(Self::Named))
    }

    pub fn file(&mut self) -> &mut File {
        match self {
            Self::Unnamed(file) => file,
            Self::Named(file) => file.as_file_mut(),
        }
    }

    /// Flushes it to disk, and renames it to `target`, which lies in `folder`.
    pub fn persist(mut self, folder: &Path, target: &Path) -> io::Result<()> {
        self.file().sync_all()?;
        let whole = match self {
            Self::Named(file) => file.into_temp_path(),
            // A link cannot replace a file, so it takes a passing name first.
            Self::Unnamed(mut file) => {
                match Builder::new().prefix(PREFIX).make_in(folder, |to| unnamed::link(&file, to)) {
                    Ok(linked) => linked.into_temp_path(),
                    Err(_) => named_copy(&mut file, folder)?.into_temp_path(),
                }
            }
        };
        whole.persist(target)?;
        // This makes the new name last through a power cut. The save has happened by now, and some
        // systems cannot sync a folder, so a failure is not the save's.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn named(folder: &Path) -> io::Result<NamedTempFile> {
    remove_abandoned(folder);
    Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))
}

fn named_copy(file: &mut File, folder: &Path) -> io::Result<NamedTempFile> {
    let mut copy = named(folder)?;
    copy.as_file().set_permissions(file.metadata()?.permissions())?;
    file.rewind()?;
    io::copy(file, &mut copy)?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age() > Some(ABANDONED_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::{File, Path, io};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        Ok(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn link(file: &File, to: &Path) -> io::Result<()> {
        let from = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, from, CWD, to, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use super::{File, Path, io};

    pub fn create(_folder: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_file: &File, _to: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_named_draft_clears_away_only_abandoned_ones() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let long_ago = SystemTime::now() - 2 * ABANDONED_AFTER;
        for name in [".sudoku-lens-killed", "old.ron"] {
            File::create(path(name)).unwrap().set_modified(long_ago).unwrap();
        }
        File::create(path(".sudoku-lens-in-use")).unwrap();
        let mut draft = Draft::Named(named(folder.path()).unwrap());
        draft.file().write_all(b"whole").unwrap();
        draft.persist(folder.path(), &path("new.ron")).unwrap();
        let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.collect();
        names.sort();
        assert_eq!(names, [".sudoku-lens-in-use", "new.ron", "old.ron"]);
        assert_eq!(fs::read(path("new.ron")).unwrap(), b"whole");
    }
}
