//! Grids on squared paper or in a spreadsheet, where the lines run on and only bold boxes show the grid's place.

use super::lattice::Lattice;
use super::point::Quad;
use super::pyramid::Pyramid;
use super::seeds::{Walls, seeds};
use super::{MOST_PIXELS, Mesh, classic};

/// Lines fade by half from one level to the next, so on some level the bold ones are walls and the faint ones are not.
/// The second contrast stands for a level between.
const WALLS: [Walls; 2] = [Walls { contrast: 24, widest: 160 }, Walls { contrast: 36, widest: 160 }];
/// Boxes are among the largest seeds, so only this many are compared.
const MOST_SEEDS: usize = 64;

/// The grids on the first level that shows the nine boxes of any.
pub fn grids(pyramid: &Pyramid) -> Vec<Mesh> {
    let levels = pyramid.levels().take_while(|level| level.grey.pixels.len() <= MOST_PIXELS);
    for (level, walls) in levels.flat_map(|level| WALLS.map(|walls| (level, walls))) {
        let boxes: Vec<Quad> = seeds(level.grey, walls)
            .iter()
            .take(MOST_SEEDS)
            .map(|seed| seed.scaled(1.0 / level.scale))
            .collect();
        let grow = |middle: &Quad| classic(pyramid, Lattice::centred(pyramid, middle.shrunk(3.0))?);
        let found: Vec<Mesh> = boxes.iter().filter(|seed| is_middle(seed, &boxes)).filter_map(grow).collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// Whether a seed is the middle of three by three like it, and of no more.
fn is_middle(seed: &Quad, seeds: &[Quad]) -> bool {
    let alike = seeds.iter().filter(|other| (0.5..2.0).contains(&(other.area() / seed.area())));
    [3.0, 5.0].into_iter().all(|side| {
        let block = seed.shrunk(1.0 / side);
        alike.clone().filter(|other| block.contains(other.centre())).count() == 9
    })
}
