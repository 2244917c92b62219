//! A picture as JPEG holds it: brightness, which shows nearly everything, apart from colour.

use crate::grey::Grey;

pub const NO_COLOUR: u8 = 128;

/// Colour with more samples than this is thinned out, to save time and memory. A 4K screen's is kept whole.
const MOST_SAMPLES: usize = 10_000_000;

pub struct Picture {
    /// The luma on white and, if any of the picture is transparent, on black too, since its ink may be light.
    pub greys: Vec<Grey>,
    /// How blue and how red it is, unless it is stored as grey.
    pub chroma: Option<[Chroma; 2]>,
    /// Whether its file says that it is stored as a mirror image.
    pub is_mirrored: bool,
}

/// One axis of colour.
pub struct Chroma {
    plane: Grey,
    /// Its pixels to one of the picture's, across and down.
    scale: [f32; 2],
    /// One in so many of the rows and columns that arrive is kept.
    step: usize,
    rows: usize,
}

impl Chroma {
    /// Room for a plane of `size`, across and down, that covers a picture of size `whole`.
    pub fn new(size: [usize; 2], whole: [usize; 2]) -> Self {
        let step = (size[0] * size[1] / MOST_SAMPLES).isqrt() + 1;
        let [width, height] = size.map(|side| side.div_ceil(step));
        let scale = [0, 1].map(|axis| size[axis] as f32 / (whole[axis] * step) as f32);
        Self { plane: Grey { width, height, pixels: vec![NO_COLOUR; width * height] }, scale, step, rows: 0 }
    }

    /// Adds the next row, given the colour of each of its pixels.
    pub fn push_row<T>(&mut self, row: &[T], colour: impl Fn(&T) -> u8) {
        if self.rows.is_multiple_of(self.step) {
            let samples = self.plane.pixels.iter_mut().skip(self.rows / self.step * self.plane.width);
            samples.zip(row.iter().step_by(self.step)).for_each(|(sample, pixel)| *sample = colour(pixel));
        }
        self.rows += 1;
    }

    /// The colour at a point of the picture.
    #[inline]
    pub fn shade(&self, x: f32, y: f32) -> f32 {
        self.plane.shade(x * self.scale[0], y * self.scale[1])
    }
}
