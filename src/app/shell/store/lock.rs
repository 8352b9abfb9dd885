//! The locks by which windows keep out of each other's way. The system lets go of them when a
//! process dies.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

fn open(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path)
}

/// Waits until no other window is changing the folder's shared files. It holds until it is dropped.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = open(&folder.join("store.lock"))?;
    file.lock()?;
    Ok(file)
}

/// Held for as long as a game is open, so that no other window opens it.
pub struct GameLock {
    path: PathBuf,
    _file: File,
}

impl GameLock {
    /// Gives `None` if another window holds it.
    pub fn claim(game: &Path) -> io::Result<Option<Self>> {
        let path = game.with_extension("lock");
        let file = open(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { path, _file: file })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
