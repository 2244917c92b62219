//! Fish: in some rows a digit lies in just as many columns, so it is ruled out of the rest of those
//! columns. Likewise with rows and columns exchanged.
//!
//! A finned fish has further candidates in its rows, the fins, and rules out only what sees them all. It is
//! sashimi if one of its rows has just one candidate besides.

use std::ops::ControlFlow;

use super::Focus;
use super::closed_sets::closed_sets;
use crate::grid::{Cell, DigitSet, Shape, ones};
use crate::logic::bits::count;
use crate::logic::reasons::Pattern;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};

pub(super) fn basic(
    technique: Technique,
    lines: usize,
    board: &Board,
    focus: Focus,
    sink: &mut Sink,
) -> ControlFlow<()> {
    let scarce = |first: usize| {
        (first..first + board.size())
            .fold(DigitSet::default(), |all, line| all | focus.scarce_in(line, lines, board))
    };
    for view in views(board, scarce) {
        closed_sets(view.lines(), lines, &mut |base, cover| {
            let has_victim =
                ones(cover).any(|line| board.places(view.first_cover + line, view.digit) & !base != 0);
            offer(has_victim.then(|| view.step(technique, base, cover)).flatten(), sink)
        })?;
    }
    ControlFlow::Continue(())
}

/// A finned fish removes a candidate if a basic fish would, were the candidates that it sees not there.
pub(super) fn finned(technique: Technique, lines: usize, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    use Technique::*;
    let wants_sashimi = matches!(technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    let all = |_| DigitSet::up_to(board.size());
    for view in views(board, all).filter(|view| view.lines().filter(|&places| places != 0).count() > lines) {
        let mut found = Vec::new();
        for (line, place) in
            (0..board.size()).flat_map(|line| ones(view.places(line)).map(move |at| (line, at)))
        {
            let (seen, own) = (view.seen_from(line, place), 1 << place);
            if view.lines().zip(seen).all(|(places, peers)| places & peers & !own == 0) {
                continue;
            }
            let unseen = |(other, places): (usize, u64)| {
                if other == line || places & !seen[other] == 0 { 0 } else { places & !seen[other] | own }
            };
            closed_sets(view.lines().enumerate().map(unseen), lines, &mut |base, cover| {
                let mut rows = ones(base).map(|line| view.places(line));
                let union = rows.clone().fold(0, |all, places| all | places);
                let is_sashimi = rows.any(|places| count(places & cover) < 2);
                if union & own == 0
                    || union == cover
                    || is_sashimi != wants_sashimi
                    || found.contains(&(base, cover))
                {
                    return ControlFlow::Continue(());
                }
                found.push((base, cover));
                offer(view.step(technique, base, cover), sink)
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// One digit's candidates, line by line. A place in a base line is also the number of a cover line.
struct View<'a> {
    board: &'a Board,
    digit: u8,
    /// The first house of each kind.
    first_base: usize,
    first_cover: usize,
}

/// `digits` gives those to be viewed in the base lines that start at a house.
fn views(board: &Board, digits: impl Fn(usize) -> DigitSet) -> impl Iterator<Item = View<'_>> {
    let (rows, columns) = (board.size(), 2 * board.size());
    [(columns, rows), (rows, columns)].into_iter().flat_map(move |(first_base, first_cover)| {
        digits(first_base).iter().map(move |digit| View { board, digit, first_base, first_cover })
    })
}

impl View<'_> {
    fn places(&self, line: usize) -> u64 {
        self.board.places(self.first_base + line, self.digit)
    }

    fn lines(&self) -> impl Iterator<Item = u64> {
        (0..self.board.size()).map(|line| self.places(line))
    }

    /// In each other base line, the places that one cell sees.
    fn seen_from(&self, line: usize, place: usize) -> [u64; Shape::MAX_SIZE] {
        let (geometry, mut seen) = (&self.board.geometry, [0; Shape::MAX_SIZE]);
        let kind = self.first_base / geometry.size;
        for &peer in &geometry.peers[geometry.members[self.first_base + line][place]] {
            let (house, place) = geometry.homes[peer][kind];
            seen[house - self.first_base] |= 1 << place;
        }
        seen[line] = 0;
        seen
    }

    /// The candidates of some base lines that lie in some cover lines.
    fn inside(&self, base: u64, cover: u64) -> impl Iterator<Item = usize> {
        ones(base).flat_map(move |line| {
            self.board.geometry.cells_at(self.first_base + line, self.places(line) & cover)
        })
    }

    /// The other candidates of the cover lines.
    fn outside(&self, base: u64, cover: u64) -> impl Iterator<Item = usize> {
        ones(cover).map(|line| self.first_cover + line).flat_map(move |house| {
            self.board.geometry.cells_at(house, self.board.places(house, self.digit) & !base)
        })
    }

    fn cells(&self, base: u64, cover: u64) -> Vec<Cell> {
        self.inside(base, cover).map(|cell| self.board.cell(cell)).collect()
    }

    /// What a fish removes from its cover lines. With fins, that is only what sees them all.
    fn step(&self, technique: Technique, base: u64, cover: u64) -> Option<Step> {
        let sees_fins =
            |&cell: &usize| self.inside(base, !cover).all(|fin| self.board.geometry.sees(cell, fin));
        let victims = self.outside(base, cover).filter(sees_fins);
        Step::eliminating(technique, self.board.among(victims, DigitSet::only(self.digit)), || {
            let named =
                |first: usize, lines| ones(lines).map(|line| self.board.house(first + line)).collect();
            let (cells, fins) = (self.cells(base, u64::MAX), self.cells(base, !cover));
            let (base, cover) = (named(self.first_base, base), named(self.first_cover, cover));
            Pattern::Fish { digit: self.digit, base, cover, cells, fins }
        })
    }
}
