use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType as Colour, ImageEncoder, ImageFormat};

use super::assert_reads;
use super::drawing::game;
use crate::testing::EASY;
use crate::vision::{MAX_BYTES, Photo, PictureError, is_picture};

/// Our own exports of `EASY`, made smaller. The JPEG is stored on its side, and says so in its EXIF.
const JPEG: &[u8] = include_bytes!("../../../../../tests/fixtures/pictures/on-its-side.jpg");
const WEBP: &[u8] = include_bytes!("../../../../../tests/fixtures/pictures/lossy.webp");

fn png(width: u32, height: u32, colour: Colour, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(samples, width, height, colour).unwrap();
    file
}

/// A PNG of one pixel whose header claims this size.
fn png_claiming(width: u32, height: u32) -> Vec<u8> {
    let mut file = png(1, 1, Colour::L8, &[0]);
    file[16..20].copy_from_slice(&width.to_be_bytes());
    file[20..24].copy_from_slice(&height.to_be_bytes());
    let add_bit = |sum: u32, _| (sum >> 1) ^ (0xedb8_8320 * (sum & 1));
    let add_byte = |sum: u32, &byte: &u8| (0..8).fold(sum ^ u32::from(byte), add_bit);
    let checksum = !file[12..29].iter().fold(u32::MAX, add_byte);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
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
fn gif_and_bmp_are_read() {
    let picture = image::load_from_memory(WEBP).unwrap().grayscale().into_rgb8();
    for format in [ImageFormat::Gif, ImageFormat::Bmp] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        let photo = Photo::decode(file.get_ref()).unwrap();
        assert_reads(&photo, &game(EASY, &[], 9), format.to_mime_type());
    }
    assert!(!is_picture(b"GIFT puzzles\n") && !is_picture(b"BMJ puzzles\n"));
}

#[test]
fn each_exif_orientation_is_undone() {
    let upright = ["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"];
    for (orientation, expected) in (1..).zip(upright) {
        let mut file = Vec::new();
        let mut encoder = WebPEncoder::new_lossless(&mut file);
        let entry = [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0, 0, 0, 0, 0];
        encoder.set_exif_metadata([b"II*\0\x08\0\0\0\x01\0", &entry[..]].concat()).unwrap();
        encoder.encode(b"123456", 3, 2, Colour::L8).unwrap();
        let pixels = Photo::decode(&file).unwrap().preview(10);
        let greys = String::from_iter(pixels.rgb.iter().step_by(3).map(|&grey| char::from(grey)));
        assert_eq!((&*greys, pixels.width), (expected, if orientation > 4 { 2 } else { 3 }));
    }
}

#[test]
fn what_is_transparent_lies_on_white() {
    let file = png(3, 1, Colour::La8, &[0, 255, 0, 0, 0, 51]);
    let photo = Photo::decode(&file).unwrap();
    assert_eq!(photo.preview(3).rgb, [0, 0, 0, 255, 255, 255, 204, 204, 204]);
    assert_eq!(photo.preview(1).rgb, [153; 3]);
}

#[test]
fn what_is_drawn_in_white_on_a_clear_ground_lies_on_black() {
    let photo = Photo::decode(&png(3, 1, Colour::La8, &[255, 255, 255, 0, 255, 0])).unwrap();
    assert_eq!(photo.preview(3).rgb, [255, 255, 255, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_is_whole() {
    let read = |file| Photo::decode(file).unwrap().preview(400).rgb;
    assert!(read(&JPEG[..JPEG.len() - 2]) == read(JPEG));
}

#[test]
fn an_alpha_channel_that_is_all_zero_is_ignored() {
    let samples = vec![1, 2, 3, 0, 4, 5, 6, 0];
    let file = png(2, 1, Colour::Rgba8, &samples);
    for photo in [Photo::decode(&file), Photo::from_rgba(2, 1, samples)] {
        assert_eq!(photo.unwrap().preview(2).rgb, [1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn cut_files_are_refused() {
    let greys = Vec::from_iter((0..10_000_u32).map(|at| (at * at % 251) as u8));
    for file in [JPEG, WEBP, &png(100, 100, Colour::L8, &greys)] {
        for length in [12, 40, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(error(&file[..length]), Some(PictureError::Damaged), "{length} bytes");
        }
    }
    assert_eq!(Photo::from_rgba(2, 2, vec![255; 15]).err(), Some(PictureError::Damaged));
}

#[test]
fn empty_pictures_are_refused() {
    assert_eq!(error(&[]), Some(PictureError::Empty));
    assert_eq!(error(b"II*\0"), Some(PictureError::OtherFormat));
    assert_eq!(Photo::from_rgba(0, 5, Vec::new()).err(), Some(PictureError::Empty));
    for (width, height) in [(1, 1), (5000, 1), (2, 3000), (200, 200)] {
        let file = png(width, height, Colour::L8, &vec![255; (width * height) as usize]);
        assert_eq!(error(&file), Some(PictureError::NoGrid));
    }
}

#[test]
fn oversized_pictures_are_refused_from_their_headers() {
    let too_large = Some(PictureError::TooLarge);
    for (width, height) in [(20_000, 20_000), (1, 250_000_000), (65_536, 1)] {
        assert_eq!(error(&png_claiming(width, height)), too_large, "{width} by {height}");
    }
    let mut jpeg = JPEG.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    assert_eq!(error(&jpeg), too_large);
    assert_eq!(error(&vec![0; MAX_BYTES + 1]), too_large);
    assert_eq!(Photo::from_rgba(usize::MAX, 2, Vec::new()).err(), too_large);
}
