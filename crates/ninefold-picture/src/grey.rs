//! A picture as shades of grey.

/// The side of a [`Patch`], in pixels.
pub const PATCH_SIDE: usize = 32;

/// One cell, squared up, with a margin of an eighth of a cell on each side. Row-major.
pub type Patch = [u8; PATCH_SIDE * PATCH_SIDE];

/// Row-major shades. The pixel in column `x` spans `x` to `x + 1`, so its centre is at `x + 0.5`.
#[derive(Clone)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Grey {
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The picture at half the size, each pixel the mean of four. An odd row or column is dropped.
    pub fn halved(&self) -> Grey {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        // Reading a pair as one word lets the compiler vectorise the loop.
        let sum = |pair: &[u8; 2]| {
            let word = u16::from_le_bytes(*pair);
            (word & 0xff) + (word >> 8)
        };
        for y in 0..height {
            let (upper, lower) = (self.row(2 * y).as_chunks().0, self.row(2 * y + 1).as_chunks().0);
            pixels.extend(upper.iter().zip(lower).map(|(a, b)| ((sum(a) + sum(b) + 2) / 4) as u8));
        }
        Grey { width, height, pixels }
    }

    /// The shade at a point, interpolated. Beyond the picture, which must not be empty, its edge goes on.
    #[inline]
    pub fn shade(&self, x: f32, y: f32) -> f32 {
        let neighbours = |at: f32, size: usize| {
            let fixed = ((at * 256.0 - 128.0) as i64).clamp(0, (size as i64 - 1) * 256);
            let first = (fixed >> 8) as usize;
            (first, (first + 1).min(size - 1), (fixed & 0xff) as i32)
        };
        let (left, right, across) = neighbours(x, self.width);
        let (top, bottom, down) = neighbours(y, self.height);
        let mix = |a: i32, b: i32, share: i32| (a << 8) + (b - a) * share;
        let pixel = |x: usize, y: usize| i32::from(self.pixels[y * self.width + x]);
        let row = |y: usize| mix(pixel(left, y), pixel(right, y), across);
        mix(row(top), row(bottom), down) as f32 / 65536.0
    }
}

/// The value that this share of the others are below.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let rank = (share * values.len() as f32) as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
