//! From the bytes of a file to upright pixels. Sizes are checked before anything is decoded.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::PictureError::{self, Damaged};
use super::Pixels;
use super::signature::{Kind, kind};

pub const MAX_BYTES: usize = 128 << 20;
/// The largest phone cameras take 200 million.
pub const MAX_PIXELS: u64 = 250_000_000;

/// With the orientation that the file states, if it does.
type Decoded = Result<(Pixels, Option<u16>), PictureError>;

pub fn file(bytes: &[u8]) -> Result<Pixels, PictureError> {
    match bytes.len() {
        0 => return Err(PictureError::Empty),
        length if length > MAX_BYTES => return Err(PictureError::TooLarge),
        _ => {}
    }
    let decode = match kind(bytes).ok_or(PictureError::OtherFormat)? {
        Kind::Png => png,
        Kind::Jpeg => jpeg,
        Kind::WebP => webp,
    };
    // The decoders are other people's, and a damaged file must not end the program.
    let (pixels, orientation) = std::panic::catch_unwind(|| decode(bytes)).or(Err(Damaged))??;
    Ok(upright(pixels, orientation.unwrap_or(1)))
}

pub fn rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Pixels, PictureError> {
    check_size(width, height)?;
    // Some clipboards leave the alpha channel at zero when they do not use it.
    if rgba.len() == 4 * width * height && rgba.chunks(4).all(|pixel| pixel[3] == 0) {
        let rgb = rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        return Ok(Pixels { width, height, rgb });
    }
    on_white(width, height, 4, rgba)
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    match (width as u64).saturating_mul(height as u64) {
        0 => Err(PictureError::Empty),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooLarge),
    }
}

fn png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().or(Err(Damaged))?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().or(Err(Damaged))?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Damaged)?];
    let frame = reader.next_frame(&mut samples).or(Err(Damaged))?;
    samples.truncate(frame.buffer_size());
    let (width, height) = (frame.width as usize, frame.height as usize);
    let pixels = from_samples(width, height, frame.color_type.samples(), samples)?;
    Ok((pixels, reader.info().exif_metadata.as_deref().and_then(orientation)))
}

fn jpeg(bytes: &[u8]) -> Decoded {
    // Cameras bend the standard, but leniency would also fill the rest of a cut file with grey.
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END: [u8; 2] = [0xff, 0xd9];
    let last = bytes.windows(2).rfind(|&marker| marker == START_OF_SCAN || marker == END);
    let options = (DecoderOptions::default().set_strict_mode(last != Some(&END)))
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().or(Err(Damaged))?;
    let info = decoder.info().ok_or(Damaged)?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    let samples = decoder.decode().or(Err(Damaged))?;
    let pixels = from_samples(width, height, samples.len() / (width * height), samples)?;
    Ok((pixels, decoder.exif().and_then(|exif| orientation(exif))))
}

fn webp(bytes: &[u8]) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).or(Err(Damaged))?;
    decoder.set_memory_limit(MAX_BYTES);
    let (width, height) = decoder.dimensions();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(Damaged)?];
    decoder.read_image(&mut samples).or(Err(Damaged))?;
    let pixels = from_samples(width, height, if decoder.has_alpha() { 4 } else { 3 }, samples)?;
    Ok((pixels, decoder.exif_metadata().ok().flatten().and_then(|exif| orientation(&exif))))
}

fn from_samples(
    width: usize,
    height: usize,
    channels: usize,
    samples: Vec<u8>,
) -> Result<Pixels, PictureError> {
    check_size(width, height)?;
    if channels == 3 && samples.len() == 3 * width * height {
        return Ok(Pixels { width, height, rgb: samples });
    }
    on_white(width, height, channels, &samples)
}

/// Grey or colour, with or without alpha, as it would look on a white page.
fn on_white(
    width: usize,
    height: usize,
    channels: usize,
    samples: &[u8],
) -> Result<Pixels, PictureError> {
    if !(1..=4).contains(&channels) || samples.len() != channels * width * height {
        return Err(Damaged);
    }
    Ok(Pixels::from_fn(width, height, |x, y| {
        let pixel = &samples[(y * width + x) * channels..][..channels];
        let colour = if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
        match if channels.is_multiple_of(2) { pixel[channels - 1] } else { 255 } {
            255 => colour,
            alpha => colour.map(|it| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8),
        }
    }))
}

/// The orientation tag of EXIF data, which is laid out as a TIFF file.
fn orientation(exif: &[u8]) -> Option<u16> {
    const TAG: usize = 0x112;
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if tiff.starts_with(b"MM") { bytes.fold(0, push) } else { bytes.rfold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    let entry = entries.find(|&entry| number(entry, 2) == Some(TAG))?;
    number(entry + 8, 2)?.try_into().ok()
}

fn upright(stored: Pixels, orientation: u16) -> Pixels {
    if !(2..=8).contains(&orientation) {
        return stored;
    }
    let (is_transposed, right, bottom) = (orientation > 4, stored.width - 1, stored.height - 1);
    let (flips_x, flips_y) =
        (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
    let stored_order = |x, y| if is_transposed { (y, x) } else { (x, y) };
    let (width, height) = stored_order(stored.width, stored.height);
    Pixels::from_fn(width, height, |x, y| {
        let (x, y) = stored_order(x, y);
        stored.at(if flips_x { right - x } else { x }, if flips_y { bottom - y } else { y })
    })
}
