//! Photos and screenshots of a page.

use std::f32::consts::FRAC_PI_2;

use fastrand::Rng;
use image::{GrayImage, Luma};

use crate::page::Page;

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// The picture's side, in pixels.
    side: u32,
    /// The share of that side which the grid spans.
    span: f32,
    angle: f32,
    tilt: [f32; 2],
    /// How far the paper bulges, in cells.
    bend: f32,
    blur: f32,
    shadow: f32,
    grain: f32,
}

impl Camera {
    pub fn screenshot(side: u32) -> Self {
        Self { side, span: 0.9, ..Self::default() }
    }

    pub fn in_hand(random: &mut Rng, quarter_turns: u64) -> Self {
        let mut between = |low: f32, high: f32| low + (high - low) * random.f32();
        Self {
            side: between(420.0, 640.0) as u32,
            span: between(0.55, 0.65),
            angle: quarter_turns as f32 * FRAC_PI_2 + between(-0.25, 0.25),
            tilt: [between(-0.3, 0.3), between(-0.3, 0.3)],
            bend: between(-0.25, 0.25),
            blur: between(0.0, 0.08),
            shadow: between(0.0, 0.5),
            grain: between(0.0, 0.03),
        }
    }

    pub fn in_focus(self) -> Self {
        Self { blur: 0.0, ..self }
    }

    /// From twice as far away, with twice the pixels each way.
    pub fn stepped_back(self) -> Self {
        Self { side: 2 * self.side, span: self.span / 2.0, ..self }
    }

    /// The point of the page that a point of the picture shows.
    pub fn sees(&self, page: &Page, pixel: [f32; 2]) -> [f32; 2] {
        let [x, y] = pixel.map(|at| (at / self.side as f32 - 0.5) / self.span);
        let depth = 1.0 + self.tilt[0] * x + self.tilt[1] * y;
        let (sin, cos) = self.angle.sin_cos();
        let (x, y) = ((x * cos + y * sin) / depth, (y * cos - x * sin) / depth);
        [(x + 0.5) * page.size as f32, (y + 0.5) * page.size as f32 + self.bend * (5.0 * x).sin()]
    }

    pub fn take(&self, page: &Page) -> GrayImage {
        let mut random = Rng::with_seed(1);
        let blur = self.blur + page.size as f32 / self.span / self.side as f32;
        GrayImage::from_fn(self.side, self.side, |x, y| {
            let shade = 0.15 + 0.75 * page.shade(self.sees(page, [x as f32 + 0.5, y as f32 + 0.5]), blur);
            let shaded = ((2 * x + y) as f32 / self.side as f32 * 12.0 - 17.0).clamp(0.0, 1.0);
            Luma([(255.0 * (shade * (1.0 - self.shadow * shaded) + self.grain * random.f32())) as u8])
        })
    }
}
