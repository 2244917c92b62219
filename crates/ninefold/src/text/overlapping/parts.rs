//! A figure that came as a 9x9 for each of its grids. They are put together by the cells that they share.

use super::{as_variant, layouts};
use crate::grid::{Cell, Puzzle, Shape};
use crate::text::draft::Draft;
use crate::text::fields::answer::Answers;
use crate::text::options::Options;

pub const LONE_PART: &str = "the record names overlapping grids, but has only one of them";
const MOST_PARTS: usize = 16;
/// The most grids that are tried in a place, since many with empty corners fit in very many orders.
const MOST_TRIES: usize = 20_000;

/// Each cell's clue, and its digit in the answer if every grid has one.
type Part = Vec<[u8; 2]>;

/// The figure and its answer, if the drafts are one: if they are `said` to be, or two have the same clues where they
/// would overlap.
pub fn joined(
    drafts: &[Draft],
    is_said: bool,
    options: &Options,
) -> Option<Result<(Puzzle, Option<String>), String>> {
    let grids =
        drafts.iter().map(|draft| draft.grid.as_ref().ok().filter(|it| it.puzzle.classic().is_some()));
    let grids: Vec<_> = (2..=MOST_PARTS).contains(&drafts.len()).then(|| grids.collect::<Option<_>>())??;
    let mut parts: Vec<Part> =
        grids.iter().map(|it| it.puzzle.digits().map(|clue| [clue, 0]).collect()).collect();
    let pairs = pairs();
    let overlap = |a: &Part, b: &Part, shape: &Shape| {
        let corners = shape.grids();
        shared_clues((a, corners[0]), (b, corners[1])) >= Some(2)
    };
    let is_shown =
        || parts.iter().any(|a| parts.iter().any(|b| a != b && pairs.iter().any(|it| overlap(a, b, it))));
    if !is_said && !is_shown() {
        return None;
    }
    let answer = |at: usize| {
        let digits =
            grids[at].puzzle.answer_digits(Answers::of(&drafts[at].notes, grids[at], options).text()?, None);
        (digits.len() == 81 && !digits.contains(&0)).then_some(digits)
    };
    let answers: Option<Vec<Vec<u8>>> = (0..parts.len()).map(answer).collect();
    for (part, answer) in parts.iter_mut().zip(answers.iter().flatten()) {
        part.iter_mut().zip(answer).for_each(|(cell, &digit)| cell[1] = digit);
    }
    let mut search = Search { parts: &parts, found: Vec::new(), tries: 0 };
    for &shape in if parts.len() == 2 { &pairs } else { layouts::usual() } {
        if shape.grids().len() == parts.len() {
            search.place(shape, &by_overlap(shape.grids()), &mut Vec::new());
        }
    }
    let fault = match &search.found[..] {
        [(shape, cells)] if search.tries < MOST_TRIES => {
            let clues: Vec<u8> = cells.iter().map(|cell| cell[0]).collect();
            let answer = answers.map(|_| cells.iter().map(|cell| char::from(b'0' + cell[1])).collect());
            return Some(Ok((as_variant(Puzzle::new(*shape, &clues)), answer)));
        }
        [] => "their shared boxes agree in no usual layout",
        _ => "their shared boxes agree in several layouts",
    };
    Some(Err(format!("these look like overlapping grids, but {fault}; write them as one figure")))
}

/// Every way in which two grids can share boxes.
fn pairs() -> Vec<Shape> {
    let corners = (3..15).map(|at: u8| {
        let (down, across) = (at / 5, at % 5);
        [Cell::new(0, 3 * 2u8.saturating_sub(across)), Cell::new(3 * down, 3 * across.saturating_sub(2))]
    });
    corners.filter_map(|corners| Shape::overlapping(&corners).ok()).collect()
}

/// How many clues two grids with these corners share, unless they differ in a cell that both have.
fn shared_clues((a, at): (&Part, Cell), (b, other): (&Part, Cell)) -> Option<usize> {
    let mut shared =
        layouts::grid_at(at).zip(a).filter_map(|(cell, own)| Some((own, b[layouts::place_in(other, cell)?])));
    shared.try_fold(0, |clues, (&own, its)| (own == its).then_some(clues + usize::from(own[0] != 0)))
}

/// Corners in an order in which each grid meets an earlier one, so that a wrong choice soon shows.
fn by_overlap(mut corners: Vec<Cell>) -> Vec<Cell> {
    let meets = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) < 9;
    for next in 1..corners.len() {
        let joins = |&at: &usize| corners[..next].iter().any(|&earlier| meets(earlier, corners[at]));
        let at = (next..corners.len()).find(joins).unwrap_or(next);
        corners.swap(next, at);
    }
    corners
}

struct Search<'a> {
    parts: &'a [Part],
    found: Vec<(Shape, Part)>,
    tries: usize,
}

impl Search<'_> {
    /// Tries each part that is left at the next corner. `order` has the parts at those before it.
    fn place(&mut self, shape: Shape, corners: &[Cell], order: &mut Vec<usize>) {
        let parts = self.parts;
        let Some(&corner) = corners.get(order.len()) else {
            let placed = || order.iter().zip(corners);
            let own =
                |cell| placed().find_map(|(&part, &at)| Some(parts[part][layouts::place_in(at, cell)?]));
            return self.found.push((shape, shape.cells().filter_map(own).collect()));
        };
        for part in 0..parts.len() {
            let agrees = |(&other, &at): (&usize, &Cell)| {
                other != part && shared_clues((&parts[part], corner), (&parts[other], at)).is_some()
            };
            self.tries += 1;
            if self.found.len() < 2 && self.tries < MOST_TRIES && order.iter().zip(corners).all(agrees) {
                order.push(part);
                self.place(shape, corners, order);
                order.pop();
            }
        }
    }
}
