//! A RON file of the data folder that every window may change.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use engine::session::write_atomically;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::lock_folder;
use super::salvage::salvage;

/// Far more than we write. A larger file is not read, and so is never written over.
const MAX_BYTES: u64 = 8 << 20;

/// What a file holds now.
pub struct OnDisk<T> {
    pub value: T,
    /// The file's bytes, if `value` does not hold all that they say.
    pub unread: Option<Vec<u8>>,
}

pub trait SharedFile: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    /// The file's name without `.ron`.
    const STEM: &str;

    fn path(folder: &Path) -> PathBuf {
        folder.join(Self::STEM).with_extension("ron")
    }

    /// A file that is missing gives the defaults.
    fn read(folder: &Path) -> io::Result<OnDisk<Self>> {
        let path = Self::path(folder);
        let bytes = match fs::metadata(&path) {
            Ok(about) if about.len() > MAX_BYTES => return Err(io::ErrorKind::FileTooLarge.into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(OnDisk { value: Self::default(), unread: None });
            }
            _ => fs::read(&path)?,
        };
        let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
        Ok(match ron::from_str(&text) {
            Ok(value) if !has_stray_bytes => OnDisk { value, unread: None },
            _ => OnDisk { value: salvage(&text), unread: Some(bytes) },
        })
    }

    /// Makes a change to what is on disk, under the folder's lock. A file that could not be read
    /// in full is copied first, and the copy's path is added to `set_aside`.
    fn update(
        folder: &Path,
        set_aside: &mut Vec<PathBuf>,
        change: impl FnOnce(&mut Self),
    ) -> io::Result<()> {
        let _lock = lock_folder(folder)?;
        let OnDisk { value: before, unread } = Self::read(folder)?;
        let mut after = before.clone();
        change(&mut after);
        if after == before && unread.is_none() {
            return Ok(());
        }
        let copy = unread.map(|bytes| keep_a_copy(folder, Self::STEM, &bytes)).transpose()?;
        let text = ron::ser::to_string_pretty(&after, Default::default());
        write_atomically(&Self::path(folder), text.map_err(io::Error::other)?.as_bytes())?;
        set_aside.extend(copy);
        Ok(())
    }
}

/// The copy is named after its contents, so that it replaces no other and a retry makes no second.
fn keep_a_copy(folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let path = folder.join(format!("{stem}-unread-{:08x}.ron", hasher.finish() as u32));
    write_atomically(&path, bytes)?;
    Ok(path)
}
