//! Writes a file so that a failure at any moment leaves the earlier one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::load::{declared_version, is_session};
use super::stored::VERSION;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{} was saved by a newer Sudoku Lens, so it was not overwritten; choose another name", .0.display())]
    Newer(PathBuf),
    #[error("could not save {}: {cause}. Any earlier file there is unchanged", path.display())]
    Failed { path: PathBuf, cause: io::Error },
}

/// Writes a file that the user named, unless that would destroy a session from a newer version.
pub fn write_document(path: &Path, contents: &[u8]) -> Result<(), SaveError> {
    let mut head = Vec::new();
    if path.is_file() {
        // A file that cannot be read is not ours to judge; the write will tell if it can be replaced.
        let _ = File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
    }
    let (head, ..) = encoding_rs::UTF_8.decode(&head);
    if is_session(&head) && declared_version(&head).is_some_and(|version| version > VERSION.into())
    {
        return Err(SaveError::Newer(path.into()));
    }
    write_atomically(path, contents).map_err(|cause| SaveError::Failed { path: path.into(), cause })
}

/// Writes beside the target, flushes to disk, and renames into place.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(contents))
}

pub(super) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    // Through a symbolic link it is the target that is replaced, not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let earlier = fs::metadata(&path).ok();
    match &earlier {
        // A device or a pipe must not be replaced by a file, and has nothing to keep whole.
        Some(about) if !about.is_file() => {
            return fill(&mut File::options().write(true).open(&path)?);
        }
        Some(about) if about.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created like any new file, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".sudoku-lens-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(about) = earlier {
        draft.as_file().set_permissions(about.permissions())?;
    }
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
