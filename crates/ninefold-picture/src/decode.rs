//! From a file's bytes to its pixels.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageResult, Limits};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{PlaneInfo, RawDecodeSession, RawImcuRowStatus};

use crate::grey::Grey;
use crate::picture::{Chroma, Picture};
use crate::{PictureError, pixels};

enum Format {
    Png,
    Jpeg,
    WebP,
    Gif,
    /// Known only so that it can be named.
    Other(&'static str),
}

/// No mark is one that a puzzle in text could begin with.
fn format(start: &[u8]) -> Option<Format> {
    Some(match start {
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        [0xff, 0xd8, 0xff, ..] => Format::Jpeg,
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Format::WebP,
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', ..] => Format::Other("HEIC"),
            [b'a', b'v', b'i', ..] => Format::Other("AVIF"),
            _ => return None,
        },
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Format::Gif,
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Format::Other("BMP"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Format::Other("TIFF and raw"),
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Format::Other("JPEG XL"),
        _ => return None,
    })
}

/// Whether a file that starts with these bytes is a picture, even of a kind that [`read`](crate::read) refuses.
/// Twelve bytes are enough.
pub fn is_picture(start: &[u8]) -> bool {
    format(start).is_some()
}

pub fn decode(file: &[u8]) -> Result<Picture, PictureError> {
    match format(file) {
        Some(Format::Png) => in_colour(PngDecoder::with_limits(Cursor::new(file), Limits::default())),
        Some(Format::WebP) => in_colour(WebPDecoder::new(Cursor::new(file))),
        Some(Format::Gif) => in_colour(gif(file)),
        Some(Format::Jpeg) => jpeg(file),
        Some(Format::Other(name)) => Err(PictureError::Unsupported { format: Some(name) }),
        None => Err(PictureError::Unsupported { format: None }),
    }
}

/// A frame may claim to be larger than its picture, so it needs a limit of its own.
fn gif(file: &[u8]) -> ImageResult<impl ImageDecoder> {
    let mut decoder = GifDecoder::new(Cursor::new(file))?;
    decoder.set_limits(Limits::default())?;
    Ok(decoder)
}

/// Of EXIF's orientation only this is taken. Its turn is often stale, and the digits show the way up.
fn is_mirrored(orientation: Option<Orientation>) -> bool {
    use Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
    matches!(orientation, Some(FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH))
}

/// A JPEG stores luma and chroma apart, so its planes are taken as they are.
fn jpeg(file: &[u8]) -> Result<Picture, PictureError> {
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = any_size.set_strict_mode(false);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options);
    // This forgives cameras their quirks, as viewers do, but not a file cut short, whose lost rows would read as blanks.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    expect_room(width, height)?;
    let space = decoder.input_colorspace();
    let is_mirrored = is_mirrored(decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif)));
    let mut raw = decoder.raw_output();
    let layout = raw.layout().unwrap_or_default();
    let layout = &layout[..raw.num_components().unwrap_or_default()];
    let is_usual = matches!(layout, [luma] | [luma, _, _] if (luma.width, luma.height) == (width, height));
    if is_usual && matches!(space, Some(ColorSpace::YCbCr | ColorSpace::Luma)) {
        Ok(Picture { is_mirrored, ..planes(&mut raw, layout).map_err(damaged)? })
    } else {
        in_colour(JpegDecoder::new(Cursor::new(file)))
    }
}

/// Decodes a strip at a time, so that a large photo's colour is never held in full.
fn planes(raw: &mut RawDecodeSession<ZCursor<&[u8]>>, layout: &[PlaneInfo]) -> Result<Picture, DecodeErrors> {
    let PlaneInfo { width, height, .. } = layout[0];
    let mut pixels = Vec::with_capacity(width * height);
    let mut chroma: Vec<Chroma> =
        layout[1..].iter().map(|plane| Chroma::new([plane.width, plane.height], [width, height])).collect();
    let strip = |plane: &PlaneInfo| vec![0; plane.width * plane.vertical_sampling_factor * 8];
    let (mut strips, widths): (Vec<_>, Vec<_>) =
        layout.iter().map(|plane| (strip(plane), plane.width)).unzip();
    let mut strips: Vec<&mut [u8]> = strips.iter_mut().map(Vec::as_mut_slice).collect();
    while let RawImcuRowStatus::RowReady { rows_written } = raw.decode_next_imcu_row(&mut strips, &widths)? {
        let rows = |plane: usize| strips[plane].chunks(widths[plane]).take(rows_written[plane]);
        rows(0).for_each(|row| pixels.extend_from_slice(row));
        for (axis, plane) in chroma.iter_mut().zip(1..) {
            rows(plane).for_each(|row| axis.push_row(row, |&colour| colour));
        }
    }
    if pixels.len() < width * height {
        return Err(DecodeErrors::ExhaustedData);
    }
    Ok(Picture {
        greys: vec![Grey { width, height, pixels }],
        chroma: chroma.try_into().ok(),
        is_mirrored: false,
    })
}

fn in_colour(decoder: ImageResult<impl ImageDecoder>) -> Result<Picture, PictureError> {
    let mut decoder = decoder.map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let (width, height) = (width as usize, height as usize);
    expect_room(width, height)?;
    let is_mirrored = is_mirrored(decoder.orientation().ok());
    let picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let bytes = if picture.color().bytes_per_pixel() == picture.color().channel_count() {
        picture.into_bytes()
    } else {
        let samples = picture.as_bytes().as_chunks().0.iter();
        samples.map(|&sample| (u16::from_ne_bytes(sample) >> 8) as u8).collect()
    };
    Ok(Picture { is_mirrored, ..pixels::picture(width, height, &bytes)? })
}

/// An allocation that failed in a decoder would end the process, so the most that any needs is asked for first.
fn expect_room(width: usize, height: usize) -> Result<(), PictureError> {
    let mut room = Vec::<[u8; 12]>::new();
    room.try_reserve_exact(pixels::area(width, height)?).map_err(|_| PictureError::OutOfMemory)?;
    std::hint::black_box(room);
    Ok(())
}

fn damaged(error: impl Display) -> PictureError {
    PictureError::Damaged { reason: error.to_string().trim().trim_matches('"').into() }
}
