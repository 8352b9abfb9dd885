//! A screenshot or a photo that has been opened, and is yet to become a puzzle.

use std::sync::Arc;

use egui::{ColorImage, TextureHandle};
use engine::formats::Puzzle;
use engine::vision::{Photo, PictureError, PictureReading, Pixels};

/// In pixels: enough to place corners by, and small enough for any graphics driver.
const PREVIEW_SIDE: usize = 1600;

pub struct OpenedPicture {
    pub title: String,
    pub photo: Arc<Photo>,
    pub preview: ColorImage,
    /// Where no grid was found, the user can still point it out.
    pub readings: Result<Vec<ShownReading>, PictureError>,
}

/// What the editor needs to lie over a picture.
#[derive(Clone)]
pub struct PictureToTrace {
    pub puzzle: Puzzle,
    pub straightened: TextureHandle,
}

/// A reading, with the picture of its grid.
pub struct ShownReading {
    pub reading: PictureReading,
    pub straightened: ColorImage,
}

impl ShownReading {
    pub fn new(photo: &Photo, reading: PictureReading) -> Self {
        Self { straightened: image_of(&photo.straightened(&reading)), reading }
    }
}

fn image_of(Pixels { width, height, rgb }: &Pixels) -> ColorImage {
    ColorImage::from_rgb([*width, *height], rgb)
}

/// The picture of a paste.
pub(super) fn pasted_photo(image: &ColorImage) -> Result<Photo, PictureError> {
    // Some programs copy a picture with its alpha channel at zero. egui multiplies the colours by
    // that, which leaves nothing, so they are fetched from the clipboard again.
    if image.pixels().iter().all(|pixel| pixel.a() == 0) {
        let copied = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
        let copied = copied.or(Err(PictureError::Empty))?;
        return Photo::from_rgba(copied.width, copied.height, copied.bytes.into_owned());
    }
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied());
    Photo::from_rgba(image.width(), image.height(), rgba.collect())
}

impl OpenedPicture {
    pub(super) fn read(photo: Photo, title: &str) -> Self {
        let preview = image_of(&photo.preview(PREVIEW_SIDE));
        let shown = |reading| ShownReading::new(&photo, reading);
        let readings = photo.read().map(|readings| readings.into_iter().map(shown).collect());
        Self { title: title.into(), photo: photo.into(), preview, readings }
    }
}
