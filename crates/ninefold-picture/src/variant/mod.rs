//! Looks for a variant's marks. They are not read, but a puzzle without its rules would get a wrong answer.

mod flat;
mod shading;
mod strokes;

use crate::find::Mesh;
use crate::grey::Grey;
use flat::{CELL, Flat};

/// What a grid shows that a classic one does not, in a message's words.
///
/// Handwriting and highlights can pass for a few marks. So it takes more of them where the digits make a classic puzzle.
pub fn marks(grey: &Grey, mesh: &Mesh, looks_classic: bool) -> Option<&'static str> {
    let flat = Flat::new(&mesh.flattened(grey, CELL as usize));
    // Each count is followed by how many it takes: without a classic puzzle, and with one.
    let counts = [
        ("a line along a diagonal", strokes::diagonal(&flat), [5, 6]),
        ("cages", strokes::cage_walls(&flat), [2, 4]),
        ("irregular regions", strokes::moved_borders(&flat), [2, 4]),
        ("lines through its cells", strokes::links(&flat), [2, 4]),
        ("dots or signs between its cells", strokes::signs(&flat), [2, 4]),
        ("shaded regions", usize::from(shading::shows_houses(&flat)), [1, 1]),
        ("shaded cells", shading::blanks(&flat), [3, usize::MAX]),
    ];
    let found = counts.into_iter().find(|(_, count, enough)| *count >= enough[usize::from(looks_classic)]);
    found.map(|(marks, ..)| marks)
}
