//! Writes a file so that a failure at any moment leaves the earlier one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::clean_line;
use super::destination::{Destination, folder_of};
use super::load::{MAX_BYTES, declared_version, is_session};
use super::stored::VERSION;

/// How much of a file is looked at to tell whether it is a session, and of which version.
const HEAD: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{} was saved by a newer Sudoku Lens, so it was not overwritten; choose another name", shown(.0))]
    Newer(PathBuf),
    #[error("could not save {}: {cause}. Any earlier file there is unchanged", shown(path))]
    Failed { path: PathBuf, cause: io::Error },
}

fn shown(path: &Path) -> String {
    clean_line(&path.to_string_lossy())
}

/// Writes a file that the user named, unless that would destroy a session from a newer version.
pub fn write_document(path: &Path, contents: &[u8]) -> Result<(), SaveError> {
    let mut head = Vec::new();
    if let Ok(Destination::File(path)) = Destination::of(path) {
        // A file that cannot be read is not ours to judge; the write will tell if it can be replaced.
        let _ = File::open(path).and_then(|file| file.take(HEAD as u64).read_to_end(&mut head));
    }
    let (head, ..) = encoding_rs::UTF_8.decode(&head);
    if is_session(&head) && declared_version(&head).is_some_and(|version| version > VERSION.into())
    {
        return Err(SaveError::Newer(path.into()));
    }
    write_atomically(path, contents).map_err(|cause| SaveError::Failed { path: path.into(), cause })
}

/// Writes beside the target, flushes to disk, and renames into place. Every save comes through
/// here, so this is where a session too large to open again is refused.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    check_size(contents)?;
    write_with(path, |file| file.write_all(contents))
}

/// Fails for a session that is too large to be opened again.
pub fn check_size(contents: &[u8]) -> io::Result<()> {
    if contents.len() > MAX_BYTES && is_session(&String::from_utf8_lossy(&contents[..HEAD])) {
        let cause = format!(
            "the session would be over {} MiB, and could not be opened again; shorten its notes or delete a branch",
            MAX_BYTES >> 20
        );
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

pub(super) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let Destination::File(path) = Destination::of(path)? else {
        // Appending, since a descriptor may stand for a file that already holds something.
        return fill(&mut File::options().append(true).open(path)?);
    };
    let permissions = fs::metadata(&path).ok().map(|about| about.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = folder_of(&path);
    // It is created like any new file, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".sudoku-lens-")
        .make_in(folder, |it| File::create_new(it))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    replace(&draft.into_temp_path(), &path)?;
    // This makes the new name last through a power cut. The save has happened by now, and some
    // systems cannot sync a folder, so a failure is not the save's.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows will not replace a file that another program has open. Virus scanners, indexers and sync
/// clients let go within moments, so it is tried again for a second.
fn replace(draft: &Path, path: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 0..20 {
        match fs::rename(draft, path) {
            Err(error) if is_in_use(&error) => std::thread::sleep(Duration::from_millis(50)),
            outcome => return outcome,
        }
    }
    let cause = "it is open in another program, or you may not change it; close it there and try again, or choose another name";
    Err(io::Error::new(io::ErrorKind::ResourceBusy, cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{NodeId, Session, load, to_ron};
    use crate::testing::{EASY, position};

    #[test]
    fn the_largest_session_that_is_saved_is_the_largest_that_opens() {
        let mut session = Session::new("", position(EASY).into());
        session.timeline.set_note(NodeId::START, "A note".into());
        let text = to_ron(&session);
        let largest = format!("{text}//{}\n", "-".repeat(MAX_BYTES - text.len() - 3));
        assert!(check_size(largest.as_bytes()).is_ok());
        let folder = tempfile::tempdir().unwrap();
        let too_large = largest + "\n";
        assert!(load(&too_large).is_err());
        let path = folder.path().join("s.ron");
        fs::write(&path, &text).unwrap();
        let message = write_document(&path, too_large.as_bytes()).unwrap_err().to_string();
        assert!(message.contains("over 64 MiB"), "{message}");
        assert!(write_atomically(&path, too_large.as_bytes()).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_holds_is_waited_for_and_then_named() {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_SHARE_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("s.txt");
        fs::write(&path, "earlier").unwrap();
        let held = File::options().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
        let message = write_document(&path, b"later").unwrap_err().to_string();
        assert!(message.contains("open in another program"), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        let letting_go = |file: &mut File| {
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_millis(100));
                drop(held);
            });
            file.write_all(b"later")
        };
        write_with(&path, letting_go).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "later");
    }
}
