//! A screenshot or a photo that has been opened, and is yet to become a puzzle.

use std::sync::Arc;

use egui::ColorImage;

use crate::vision::{Photo, PictureError, Pixels, Reading};

/// In pixels: enough to place corners by, and small enough for any graphics driver.
const PREVIEW_SIDE: usize = 1600;

pub struct Picture {
    pub title: String,
    pub photo: Arc<Photo>,
    pub preview: ColorImage,
    /// Where no grid was found, the user can still point it out.
    pub reading: Result<Reading, PictureError>,
}

pub fn image_of(Pixels { width, height, rgb }: &Pixels) -> ColorImage {
    ColorImage::from_rgb([*width, *height], rgb)
}

impl Picture {
    pub(super) fn read(photo: Photo, title: &str) -> Self {
        let (preview, reading) = (image_of(&photo.preview(PREVIEW_SIDE)), photo.read());
        Self { title: title.into(), photo: photo.into(), preview, reading }
    }
}
