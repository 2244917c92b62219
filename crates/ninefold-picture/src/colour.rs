//! Shows the network the digits that differ from their ground in colour more than in brightness.

use std::array::from_fn;
use std::ops::Range;

use crate::find::Mesh;
use crate::grey::{PATCH_SIDE, Patch, quantile};
use crate::network;
use crate::picture::Chroma;

/// How many pixels from an unzoomed patch's centre are clear of its cell's lines, and of colour that bleeds from them.
const CLEAR: f32 = 9.0;

/// Colour that strays less than this from a cell's ground, in shades and as a root mean square, is noise.
const NOISE: f32 = 5.0;

/// The square of how far each pixel of a patch is from the ground.
type Squares = [f32; PATCH_SIDE * PATCH_SIDE];

/// Redraws those of a mesh's patches in which colour shows a mark better than luma does.
pub fn reveal(patches: &mut [Patch], mesh: &Mesh, chroma: &[Chroma; 2], zoom: f32) {
    let middle = Middle::new(zoom);
    let [blues, reds] = chroma.each_ref().map(|axis| mesh.chroma_patches(axis, zoom));
    for ((patch, blue), red) in patches.iter_mut().zip(&blues).zip(&reds) {
        let [luma, blue, red] = [&*patch, blue, red].map(|plane| middle.off_ground(plane));
        let colour = sum(&blue, &red);
        if middle.power(&colour) > middle.power(&luma).max(NOISE * NOISE) && middle.is_island(&colour) {
            let inked = middle.inked(&sum(&luma, &colour));
            // A spot of colour behind a grey digit may drown it.
            if blankness(&inked) < blankness(patch).max(0.5) {
                *patch = inked;
            }
        }
    }
}

/// The rows and columns of a patch that a digit lies in.
struct Middle(Range<usize>);

impl Middle {
    fn new(zoom: f32) -> Self {
        let reach = (CLEAR * zoom) as usize;
        Self(PATCH_SIDE / 2 - reach..PATCH_SIDE / 2 + reach)
    }

    /// A digit covers under half of the middle, so the median shade there is the ground's.
    fn off_ground(&self, patch: &Patch) -> Squares {
        let shades = patch.map(f32::from);
        let ground = quantile(self.of(&shades), 0.5);
        shades.map(|shade| (shade - ground).powi(2))
    }

    fn power(&self, squares: &Squares) -> f32 {
        self.of(squares).sum::<f32>() / self.0.len().pow(2) as f32
    }

    /// Whether the ground goes most of the way round a mark, as it does round a digit but not a frame or a wash.
    fn is_island(&self, squares: &Squares) -> bool {
        let sides = |along| [self.0.start - 1, self.0.end].map(|side| [(along, side), (side, along)]);
        let shore = self.0.clone().flat_map(sides).flatten().map(|(x, y)| squares[y * PATCH_SIDE + x]);
        quantile(shore, 0.7) < 0.5 * self.power(squares)
    }

    /// The patch as ink on white: the less a pixel is like the ground, the darker. Nothing is darker than the mark.
    fn inked(&self, squares: &Squares) -> Patch {
        let darkest = self.of(squares).fold(0.0, f32::max);
        squares.map(|square| u8::MAX - square.min(darkest).sqrt() as u8)
    }

    fn of(&self, pixels: &[f32]) -> impl Iterator<Item = f32> {
        self.0.clone().flat_map(|y| &pixels[y * PATCH_SIDE..][self.0.clone()]).copied()
    }
}

fn blankness(patch: &Patch) -> f32 {
    network::guess(patch).digits[0]
}

fn sum(a: &Squares, b: &Squares) -> Squares {
    from_fn(|pixel| a[pixel] + b[pixel])
}
