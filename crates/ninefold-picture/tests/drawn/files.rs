//! The files that pictures come in.

use std::io::Cursor;

use fastrand::Rng;
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use ninefold_picture::{PictureError, read};

use crate::camera::Camera;
use crate::{page, puzzle};

pub const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

fn screenshot() -> DynamicImage {
    Camera::screenshot(280).take(&page(1)).into()
}

pub fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn gif() -> Vec<u8> {
    saved(screenshot().to_rgb8(), ImageFormat::Gif)
}

/// The picture in each format that has EXIF, with this orientation.
fn tagged(picture: &DynamicImage, tag: u8) -> [Vec<u8>; 3] {
    fn write(picture: &DynamicImage, tag: u8, mut encoder: impl ImageEncoder) {
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[tag][..], &[0; 6]].concat();
        encoder.set_exif_metadata(exif).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let [mut jpeg, mut png, mut webp] = [const { Vec::new() }; 3];
    write(picture, tag, JpegEncoder::new(&mut jpeg));
    write(picture, tag, PngEncoder::new(&mut png));
    write(picture, tag, WebPEncoder::new_lossless(&mut webp));
    [jpeg, png, webp]
}

#[test]
fn every_exif_orientation_is_read_as_a_viewer_shows_it() {
    for (tag, undoing) in (1..=8).zip([1, 2, 3, 4, 5, 8, 7, 6]) {
        let mut stored = screenshot();
        stored.apply_orientation(Orientation::from_exif(undoing).unwrap());
        for file in tagged(&stored, tag) {
            assert_eq!(
                read(&file).map(|read| (read.puzzle, read.doubts)),
                Ok((puzzle(1), vec![])),
                "tag {tag}"
            );
        }
    }
}

#[test]
fn every_format_and_depth_gives_the_same_puzzle() {
    let usual = FORMATS
        .iter()
        .flat_map(|&format| [saved(screenshot(), format), saved(screenshot().to_rgb8(), format)]);
    for file in usual.chain([saved(screenshot().to_rgba16(), ImageFormat::Png), gif()]) {
        assert_eq!(read(&file).unwrap().puzzle, puzzle(1));
    }
}

#[test]
fn dark_or_light_ink_on_nothing_is_read() {
    let grey = screenshot().into_luma8();
    for ink in [0, 255] {
        let picture =
            RgbaImage::from_fn(280, 280, |x, y| Rgba([ink, ink, ink, 229 - grey[(x, y)][0].min(229)]));
        assert_eq!(read(&saved(picture, ImageFormat::Png)).unwrap().puzzle, puzzle(1));
    }
}

#[test]
fn a_file_cut_short_is_never_read_as_another_puzzle() {
    for file in FORMATS.map(|format| saved(screenshot(), format)).into_iter().chain([gif()]) {
        for tenths in 1..10 {
            let error = read(&file[..file.len() * tenths / 10]).unwrap_err();
            assert!(matches!(error, PictureError::Damaged { .. }), "{tenths} tenths: {error}");
        }
    }
}

#[test]
fn damage_gives_an_error_a_doubt_or_the_puzzle() {
    let mut random = Rng::with_seed(1);
    for file in FORMATS.map(|format| saved(screenshot(), format)) {
        for _ in 0..20 {
            let mut damaged = file.clone();
            damaged[random.usize(..file.len())] ^= 1 << random.u8(..8);
            let trusted = read(&damaged).ok().filter(|reading| reading.doubts.is_empty());
            assert!(trusted.is_none_or(|reading| reading.puzzle == puzzle(1)));
        }
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = saved(screenshot(), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..][..4].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    assert!(
        read(&file).unwrap_err().to_string().contains("30000x30000 pixels, and the limit is 250 million")
    );
}

#[test]
fn other_formats_are_named() {
    let message = read(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").unwrap_err().to_string();
    assert!(message.starts_with("HEIC pictures are not read; export this one as JPEG"), "{message}");
    assert!(matches!(read(b"53..7"), Err(PictureError::Unsupported { format: None, .. })));
}
