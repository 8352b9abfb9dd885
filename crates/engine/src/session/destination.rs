//! What a path that is to be written really leads to.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many links as Linux follows before it gives up.
const MAX_LINKS: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    /// A plain file, or the place for a new one. It is never a link.
    File(PathBuf),
    /// The standard output of this process, under a name such as `/dev/fd/1`.
    StandardOutput,
    /// A device, a pipe or another open descriptor, which can be written to but not replaced.
    Stream,
}

impl Destination {
    /// Follows links one at a time, since the last may dangle, and since a link that stands for an
    /// open descriptor must not be mistaken for the file behind it.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_path_buf();
        for _ in 0..MAX_LINKS {
            // Some volumes, such as RAM disks and shared drives on Windows, have no canonical name.
            let folder = folder_of(&path);
            let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
            if lists_descriptors(&folder) {
                let is_ours = fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == folder);
                let is_output = is_ours && path.ends_with("1");
                return Ok(if is_output { Self::StandardOutput } else { Self::Stream });
            }
            match fs::symlink_metadata(&path) {
                Ok(about) if about.is_symlink() => path = folder.join(fs::read_link(&path)?),
                Ok(about) if !about.is_file() => return Ok(Self::Stream),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its symbolic links run in a circle"))
    }
}

fn lists_descriptors(folder: &Path) -> bool {
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
