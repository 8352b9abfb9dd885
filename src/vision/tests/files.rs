use image_webp::{ColorType, WebPEncoder};

use super::assert_reads;
use super::drawing::game;
use crate::testing::EASY;
use crate::vision::{MAX_BYTES, Photo, PictureError, is_picture};

/// Our own exports of `EASY`, made smaller. The JPEG is stored on its side, and says so in its EXIF.
const JPEG: &[u8] = include_bytes!("../../../tests/fixtures/pictures/on-its-side.jpg");
const WEBP: &[u8] = include_bytes!("../../../tests/fixtures/pictures/lossy.webp");

/// With no pixels, it is only a header.
fn png(width: u32, height: u32, colour: png::ColorType, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    let mut writer = encoder.write_header().unwrap();
    if !samples.is_empty() {
        writer.write_image_data(samples).unwrap();
    }
    drop(writer);
    file
}

fn error(bytes: &[u8]) -> Option<PictureError> {
    Photo::decode(bytes).and_then(|photo| photo.read()).err()
}

#[test]
fn jpeg_and_webp_are_read() {
    for (name, file) in [("JPEG", JPEG), ("WebP", WEBP)] {
        let photo = Photo::decode(file).unwrap();
        assert!(is_picture(&file[..12]) && photo.pixels.height > photo.pixels.width, "{name}");
        assert_reads(&photo, &game(EASY, &[], 9), name);
    }
}

#[test]
fn each_exif_orientation_is_undone() {
    let upright = ["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"];
    for (orientation, expected) in (1..).zip(upright) {
        let mut file = Vec::new();
        let mut encoder = WebPEncoder::new(&mut file);
        let entry = [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
        encoder.set_exif_metadata([b"II*\0\x08\0\0\0\x01\0", &entry[..]].concat());
        encoder.encode(b"123456", 3, 2, ColorType::L8).unwrap();
        let pixels = Photo::decode(&file).unwrap().preview(10);
        let greys = String::from_iter(pixels.rgb.iter().step_by(3).map(|&grey| char::from(grey)));
        assert_eq!((&*greys, pixels.width), (expected, if orientation > 4 { 2 } else { 3 }));
    }
}

#[test]
fn what_is_transparent_lies_on_white() {
    let file = png(3, 1, png::ColorType::GrayscaleAlpha, &[0, 255, 0, 0, 0, 51]);
    let photo = Photo::decode(&file).unwrap();
    assert_eq!(photo.preview(3).rgb, [0, 0, 0, 255, 255, 255, 204, 204, 204]);
    assert_eq!(photo.preview(1).rgb, [153; 3]);
    assert_eq!(Photo::from_rgba(1, 1, &[1, 2, 3, 0]).unwrap().preview(1).rgb, [1, 2, 3]);
}

#[test]
fn cut_files_are_refused() {
    let greys = Vec::from_iter((0..10_000_u32).map(|at| (at * at % 251) as u8));
    for file in [JPEG, WEBP, &png(100, 100, png::ColorType::Grayscale, &greys)] {
        for length in [12, 40, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(error(&file[..length]), Some(PictureError::Damaged), "{length} bytes");
        }
    }
    assert_eq!(Photo::from_rgba(2, 2, &[255; 15]).err(), Some(PictureError::Damaged));
}

#[test]
fn empty_pictures_are_refused() {
    assert_eq!(error(&[]), Some(PictureError::Empty));
    assert_eq!(error(b"GIF89a"), Some(PictureError::OtherFormat));
    assert_eq!(Photo::from_rgba(0, 5, &[]).err(), Some(PictureError::Empty));
    for (width, height) in [(1, 1), (5000, 1), (2, 3000), (200, 200)] {
        let file =
            png(width, height, png::ColorType::Grayscale, &vec![255; (width * height) as usize]);
        assert_eq!(error(&file), Some(PictureError::NoGrid));
    }
}

#[test]
fn oversized_pictures_are_refused_from_their_headers() {
    let too_large = Some(PictureError::TooLarge);
    assert_eq!(error(&png(20_000, 20_000, png::ColorType::Rgb, &[])), too_large);
    let mut jpeg = JPEG.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    assert_eq!(error(&jpeg), too_large);
    assert_eq!(error(&vec![0; MAX_BYTES + 1]), too_large);
    assert_eq!(Photo::from_rgba(usize::MAX, 2, &[]).err(), too_large);
}
