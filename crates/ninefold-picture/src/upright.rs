//! Turns a grid the way up that its digits show.

use std::array::from_fn;

use crate::check::Odds;
use crate::grey::Patch;
use crate::network::{self, Guess};

/// The least that a cell is taken to think of a turn, so that no one cell can veto it.
const LEAST_VOTE: f32 = 0.02;

pub struct Upright {
    /// Clockwise from that of r1c1.
    pub corners: [[f32; 2]; 4],
    pub patches: Vec<Patch>,
    pub odds: [Odds; 81],
    /// The cells that the picture does not show in full.
    pub cut_off: Vec<bool>,
}

impl Upright {
    pub fn new(corners: [[f32; 2]; 4], patches: Vec<Patch>, cut_off: Vec<bool>) -> Self {
        let guesses: Vec<Guess> = patches.iter().map(network::guess).collect();
        let mut grid = Self { corners, patches, odds: from_fn(|cell| guesses[cell].digits), cut_off };
        grid.turn(vote(&guesses));
        grid
    }

    /// Turns it the way up of another look at the same grid.
    pub fn turn_like(&mut self, other: &Self) {
        self.turn(other.corners.iter().position(|&corner| corner == self.corners[0]).unwrap_or(0));
    }

    fn turn(&mut self, turns: usize) {
        for _ in 0..turns {
            turn(&mut self.patches);
            self.patches.iter_mut().for_each(|patch| turn(patch));
            turn(&mut self.cut_off);
            self.corners.rotate_right(1);
        }
        if turns > 0 {
            self.odds = from_fn(|cell| network::guess(&self.patches[cell]).digits);
        }
    }
}

/// The clockwise quarter turns that the cells with something in them find likeliest.
fn vote(guesses: &[Guess]) -> usize {
    let support = |turns: usize| -> f32 {
        guesses.iter().map(|guess| (1.0 - guess.digits[0]) * guess.turns[turns].max(LEAST_VOTE).ln()).sum()
    };
    (1..4).fold(0, |best, turns| if support(turns) > support(best) { turns } else { best })
}

/// Gives a square, which is stored row by row, a clockwise quarter turn.
fn turn<T: Copy>(square: &mut [T]) {
    let (side, before) = (square.len().isqrt(), square.to_vec());
    for (index, item) in square.iter_mut().enumerate() {
        *item = before[(side - 1 - index % side) * side + index / side];
    }
}
