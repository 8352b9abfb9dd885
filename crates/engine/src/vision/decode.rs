//! From the bytes of a file to upright pixels. Sizes are checked before anything is decoded.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
};

use super::PictureError::{self, Damaged};
use super::{Pixels, is_picture};

pub const MAX_BYTES: usize = 128 << 20;
/// The largest phone cameras take 200 million.
pub const MAX_PIXELS: u64 = 250_000_000;
/// The most that a JPEG or a GIF can have. A thinner, longer picture could not be shrunk for the search.
pub const MAX_SIDE: u32 = 65_535;
/// Four bytes for each pixel. A picture with 16 bits to a colour reaches this with fewer pixels.
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;

pub fn file(bytes: &[u8]) -> Result<Pixels, PictureError> {
    if bytes.is_empty() {
        return Err(PictureError::Empty);
    }
    if bytes.len() > MAX_BYTES {
        return Err(PictureError::TooLarge);
    }
    if !is_picture(bytes) {
        return Err(PictureError::OtherFormat);
    }
    // The decoders are other people's, and a damaged file must not end the program.
    let image = std::panic::catch_unwind(|| upright(bytes)).or(Err(Damaged))??;
    let width = image.width() as usize;
    let height = image.height() as usize;
    if image.has_alpha() {
        rgba(width, height, image.into_rgba8().into_raw())
    } else {
        Ok(Pixels { width, height, rgb: image.into_rgb8().into_raw() })
    }
}

fn upright(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let format = image::guess_format(bytes)?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(PictureError::TooLarge);
    }
    let mut image = DynamicImage::from_decoder(decoder)?;
    if format == ImageFormat::Jpeg && is_cut_short(bytes, &image) {
        return Err(Damaged);
    }
    // Damaged EXIF data is no reason to refuse the pixels.
    image.apply_orientation(orientation(bytes).unwrap_or(Orientation::NoTransforms));
    Ok(image)
}

/// The decoders miss EXIF data that comes after the pixels.
fn orientation(bytes: &[u8]) -> Option<Orientation> {
    let tags = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok()?;
    let field = tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
    Orientation::from_exif(field.value.get_uint(0)?.try_into().ok()?)
}

/// The JPEG decoder fills the rest of a cut file with grey, where digits would go missing unnoticed.
/// A file that has lost only its end marker has none of that.
fn is_cut_short(jpeg: &[u8], image: &DynamicImage) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END: [u8; 2] = [0xff, 0xd9];
    const FILLER: [u8; 4] = [128, 128, 128, 255];
    let has_end =
        jpeg.windows(2).rfind(|&marker| marker == START_OF_SCAN || marker == END) == Some(&END);
    !has_end && image.get_pixel(image.width() - 1, image.height() - 1).0 == FILLER
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooLarge } else { Damaged }
    }
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    match (width as u64).saturating_mul(height as u64) {
        0 => Err(PictureError::Empty),
        1..=MAX_PIXELS if width.max(height) <= MAX_SIDE as usize => Ok(()),
        _ => Err(PictureError::TooLarge),
    }
}

/// The picture as it would look on a white page, or on a black one if it is drawn in white.
pub fn rgba(width: usize, height: usize, mut samples: Vec<u8>) -> Result<Pixels, PictureError> {
    check_size(width, height)?;
    let count = width * height;
    if samples.len() != 4 * count {
        return Err(Damaged);
    }
    // Some programs leave the alpha channel at zero when they do not use it.
    let uses_alpha = samples.chunks_exact(4).any(|pixel| pixel[3] != 0);
    let page = if is_light_on_clear(samples.as_chunks().0) { 0 } else { 255 };
    // Each pixel is written over those before it, so that a large picture is not held twice.
    for index in 0..count {
        let [red, green, blue, alpha] = samples.as_chunks().0[index];
        let mut colour = [red, green, blue];
        if uses_alpha && alpha < 255 {
            colour = colour.map(|it| blend(it, page, alpha));
        }
        samples.as_chunks_mut().0[index] = colour;
    }
    samples.truncate(3 * count);
    Ok(Pixels { width, height, rgb: samples })
}

fn blend(ink: u8, page: u8, alpha: u8) -> u8 {
    ((u16::from(ink) * u16::from(alpha) + u16::from(page) * u16::from(255 - alpha)) / 255) as u8
}

/// Whether most of it is clear, and most of the rest is light.
fn is_light_on_clear(pixels: &[[u8; 4]]) -> bool {
    let drawn = || pixels.iter().filter(|[.., alpha]| *alpha >= 128);
    let count = drawn().count();
    2 * count < pixels.len() && 2 * drawn().filter(|[_, green, ..]| *green >= 160).count() > count
}
