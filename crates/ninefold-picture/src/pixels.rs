//! Pixels of any kind, as luma and chroma.

use crate::grey::Grey;
use crate::picture::{Chroma, NO_COLOUR, Picture};
use crate::{MAX_PIXELS, PictureError};

const WHITE: u8 = 255;
const BLACK: u8 = 0;

/// JPEG's weights of red, green and blue, in 256ths, for how blue a colour is and how red.
const AXES: [[i16; 3]; 2] = [[-43, -85, 128], [128, -107, -21]];

/// The number of pixels, if it is within the limit.
pub fn area(width: usize, height: usize) -> Result<usize, PictureError> {
    width
        .checked_mul(height)
        .filter(|&area| area <= MAX_PIXELS)
        .ok_or(PictureError::TooLarge { width, height })
}

/// The number of bytes tells grey, grey with alpha, RGB and RGBA apart.
pub fn picture(width: usize, height: usize, bytes: &[u8]) -> Result<Picture, PictureError> {
    let area = area(width, height)?;
    let channels = (1..=4).find(|channels| channels * area == bytes.len());
    let channels = channels.ok_or(PictureError::WrongLength { pixels: area, bytes: bytes.len() })?;
    let is_opaque =
        channels % 2 == 1 || bytes.chunks_exact(channels).all(|pixel| pixel[channels - 1] == u8::MAX);
    let backdrops: &[u8] = if is_opaque { &[WHITE] } else { &[WHITE, BLACK] };
    let on = |&backdrop: &u8| match channels {
        1 => bytes.to_vec(),
        2 => each(bytes, |[grey, alpha]| blend(grey, alpha, backdrop)),
        3 => each(bytes, luma),
        _ => each(bytes, |[red, green, blue, alpha]| blend(luma([red, green, blue]), alpha, backdrop)),
    };
    let greys = backdrops.iter().map(on).map(|pixels| Grey { width, height, pixels }).collect();
    let chroma = match channels {
        3 => Some(AXES.map(|weights| chroma::<3>(width, height, bytes, weights))),
        4 => Some(AXES.map(|weights| chroma::<4>(width, height, bytes, weights))),
        _ => None,
    };
    Ok(Picture { greys, chroma, is_mirrored: false })
}

/// One axis of the colour of RGB or RGBA pixels, given its weights for red, green and blue.
fn chroma<const CHANNELS: usize>(width: usize, height: usize, bytes: &[u8], weights: [i16; 3]) -> Chroma {
    let of = |pixel: &[u8; CHANNELS]| {
        let sum: i16 = pixel.iter().zip(weights).map(|(&part, weight)| i16::from(part) * weight).sum();
        let opaque = NO_COLOUR.wrapping_add_signed((sum >> 8) as i8);
        pixel.get(3).map_or(opaque, |&alpha| blend(opaque, alpha, NO_COLOUR))
    };
    let mut chroma = Chroma::new([width, height], [width, height]);
    (0..height).for_each(|y| chroma.push_row(&bytes.as_chunks().0[y * width..][..width], of));
    chroma
}

fn each<const CHANNELS: usize>(bytes: &[u8], grey: impl Fn([u8; CHANNELS]) -> u8) -> Vec<u8> {
    bytes.as_chunks().0.iter().copied().map(grey).collect()
}

/// With JPEG's weights, so that a picture is the same grey in every format.
fn luma(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8
}

fn blend(grey: u8, alpha: u8, backdrop: u8) -> u8 {
    ((u16::from(grey) * u16::from(alpha) + u16::from(backdrop) * u16::from(!alpha)) / 255) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_gives_the_same_grey_on_white() {
        let layouts: [&[u8]; 4] = [
            &[0, 77, 255],
            &[0, 255, 77, 255, 0, 0],
            &[0, 0, 0, 255, 0, 0, 255, 255, 255],
            &[0, 0, 0, 255, 255, 0, 0, 255, 9, 9, 9, 0],
        ];
        for bytes in layouts {
            assert_eq!(picture(3, 1, bytes).unwrap().greys[0].pixels, [0, 77, 255]);
        }
    }

    #[test]
    fn colour_fades_with_its_alpha() {
        let bytes = [255, 0, 0, 255, 0, 0, 255, 255, 90, 90, 90, 255, 255, 0, 0, 0];
        let planes = picture(4, 1, &bytes)
            .unwrap()
            .chroma
            .unwrap()
            .map(|axis| [0.5, 1.5, 2.5, 3.5].map(|x| axis.shade(x, 0.5) as u8));
        assert_eq!(planes, [[85, 255, 128, 128], [255, 107, 128, 128]]);
    }

    #[test]
    fn sizes_that_do_not_fit_are_refused() {
        assert_eq!(picture(2, 2, &[0; 7]).err(), Some(PictureError::WrongLength { pixels: 4, bytes: 7 }));
        assert!(matches!(picture(usize::MAX, 2, &[]), Err(PictureError::TooLarge { .. })));
        assert!(area(16_320, 12_240).is_ok());
    }
}
