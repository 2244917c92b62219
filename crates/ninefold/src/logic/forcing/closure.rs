//! All that the links of a board rule out, found for every candidate at once.
//!
//! A nested chain must be sought from each candidate, on a board that changes all the time, and few have one. So this
//! finds which do, with candidates numbered densely and sets of them as a few words, and `graph` follows only those.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{Level, dispatch};

use super::trail::Nested;
use crate::grid::ones;
use crate::logic::Board;
use crate::logic::bits::count;
use crate::logic::candidates::Literal;
use crate::sort::SharedSort;

/// The candidates that forcing chains remove, shortest first. If there are none, and `multiple` chains may be used,
/// those that they may remove, in reading order.
pub(super) fn victims(board: &Board, multiple: bool) -> (Nested, Vec<Literal>) {
    #[inline(always)]
    fn find<const WORDS: usize>(
        board: &Board,
        literals: &[Literal],
        multiple: bool,
    ) -> (Nested, Vec<Literal>) {
        let mut closure = Closure::<WORDS>::new(board, literals);
        match closure.close() {
            victims if victims.is_empty() && multiple => (Nested::Multiple, closure.emptying()),
            victims => (Nested::Forcing, victims),
        }
    }
    let mut literals = Vec::with_capacity(256);
    Literal::all_on(board).for_each(|literal| literals.push(literal));
    match literals.len() {
        ..=256 => dispatch!(Level::new(), _ => find::<4>(board, &literals, multiple)),
        _ => find::<12>(board, &literals, multiple),
    }
}

struct Closure<'a, const WORDS: usize> {
    board: &'a Board,
    /// The candidates of the cells that have several. A set's members are places in this list.
    literals: &'a [Literal],
    /// The candidates in each cell, in each house, and of each digit.
    cells: Vec<Set<WORDS>>,
    houses: Vec<Set<WORDS>>,
    digits: [Set<WORDS>; 9],
    /// The candidates that have a strong link.
    ends: Set<WORDS>,
    /// For each of those, what is off if it is.
    off: Vec<Set<WORDS>>,
}

impl<'a, const WORDS: usize> Closure<'a, WORDS> {
    /// Follows each strong link, and the weak links after it.
    #[inline(always)]
    fn new(board: &'a Board, literals: &'a [Literal]) -> Self {
        let (mut cells, mut digits) = (vec![Set::EMPTY; board.marks.len()], [Set::EMPTY; 9]);
        for (number, literal) in literals.iter().enumerate() {
            cells[literal.cell()].insert(number);
            digits[usize::from(literal.digit()) - 1].insert(number);
        }
        let within = |house: &Vec<usize>| house.iter().fold(Set::EMPTY, |all, &cell| all | cells[cell]);
        let houses = board.geometry.members.iter().map(within).collect();
        let off = vec![Set::EMPTY; literals.len()];
        let mut closure = Self { board, literals, cells, houses, digits, ends: Set::EMPTY, off };
        for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell].0) == 2) {
            closure.link(closure.cells[cell]);
        }
        for house in board.houses() {
            let pairs =
                board.places_in(house).map(|(digit, places)| u64::from(count(places) == 2) << (digit - 1));
            for digit in ones(pairs.sum()) {
                closure.link(closure.houses[house] & closure.digits[digit]);
            }
        }
        closure
    }

    /// One of these two is true.
    #[inline(always)]
    fn link(&mut self, pair: Set<WORDS>) {
        let Some([a, b]) = pair.first_and_last() else { return };
        self.off[a] = self.off[a] | self.weak(b);
        self.off[b] = self.off[b] | self.weak(a);
        self.ends = self.ends | pair;
    }

    /// What a candidate turns off by being on.
    #[inline(always)]
    fn weak(&self, number: usize) -> Set<WORDS> {
        let (geometry, literal) = (&self.board.geometry, self.literals[number]);
        let cell = literal.cell();
        let seen = geometry.homes[cell].iter().fold(Set::EMPTY, |all, &(house, _)| all | self.houses[house]);
        let seen = geometry.further_peers(cell).iter().fold(seen, |all, &peer| all | self.cells[peer]);
        // The candidate itself is the only one that is in both.
        let peers = seen & self.digits[usize::from(literal.digit()) - 1];
        (peers | self.cells[cell]) & !(peers & self.cells[cell])
    }

    /// Lengthens the chains from every end, two links at a time. A candidate is false if an end that it turns off turns
    /// it off too. Those found together are in the order of their ends, and then in their own.
    #[inline(always)]
    fn close(&mut self) -> Vec<Literal> {
        let (mut ends, mut links) = (Vec::with_capacity(128), Vec::with_capacity(512));
        self.ends.for_each(|end| {
            (self.off[end] & self.ends).for_each(|next| links.push((end as u16, next as u16)));
            ends.push((end, self.weak(end)));
        });
        let (mut victims, mut spared, mut before) =
            (Vec::new(), !Set::EMPTY, vec![Set::EMPTY; self.off.len()]);
        loop {
            let (mut found, mut has_grown) = (Vec::new(), false);
            for &(end, weak) in &ends {
                let own = self.off[end] & weak & spared;
                if own != Set::EMPTY {
                    own.for_each(|victim| {
                        found.push((self.literals[end].index(), self.literals[victim].index(), victim))
                    });
                }
                has_grown |= before[end] != self.off[end];
                before[end] = self.off[end];
            }
            if !has_grown {
                return victims;
            }
            found.shared_sort();
            for (.., victim) in found {
                if spared.remove(victim) {
                    victims.push(self.literals[victim]);
                }
            }
            for &(end, next) in &links {
                self.off[usize::from(end)] = self.off[usize::from(end)] | before[usize::from(next)];
            }
        }
    }

    /// The candidates that turn off all of a cell, or every place for a digit in a house. Links hold both ways, so
    /// those that turn a candidate off are those that it turns off.
    #[inline(always)]
    fn emptying(&self) -> Vec<Literal> {
        let mut by_cell = vec![!Set::EMPTY; self.cells.len()];
        let mut by_house = vec![!Set::EMPTY; 9 * self.houses.len()];
        for (number, literal) in self.literals.iter().enumerate() {
            let mut off = self.weak(number);
            (off & self.ends).for_each(|end| off = off | self.off[end]);
            by_cell[literal.cell()] = by_cell[literal.cell()] & off;
            self.board.geometry.each_home(literal.cell(), |(house, _)| {
                let index = 9 * house + usize::from(literal.digit()) - 1;
                by_house[index] = by_house[index] & off;
            });
        }
        let emptied = by_cell.into_iter().chain(by_house).filter(|&set| set != !Set::EMPTY);
        let mut victims = Vec::new();
        emptied.fold(Set::EMPTY, Set::bitor).for_each(|victim| victims.push(self.literals[victim]));
        victims
    }
}

#[derive(Clone, Copy, Eq)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// Whether it was there.
    fn remove(&mut self, member: usize) -> bool {
        let word = self.0[member / 64];
        self.0[member / 64] &= !(1 << (member % 64));
        self.0[member / 64] != word
    }

    /// If they differ.
    #[inline(always)]
    fn first_and_last(self) -> Option<[usize; 2]> {
        let (first, last) = (self.0.iter().position(|&it| it != 0)?, self.0.iter().rposition(|&it| it != 0)?);
        let both =
            [64 * first + self.0[first].trailing_zeros() as usize, 64 * last + self.0[last].ilog2() as usize];
        (both[0] != both[1]).then_some(both)
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, bits) in self.0.into_iter().enumerate() {
            ones(bits).for_each(|bit| visit(64 * word + bit));
        }
    }
}

impl<const WORDS: usize> PartialEq for Set<WORDS> {
    /// A derived one would call `memcmp`.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |unlike, word| unlike | (self.0[word] ^ other.0[word])) == 0
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for Set<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::graph::{Graph, Reach};
    use super::super::multiple::cheapest;
    use super::*;
    use crate::logic::Path;
    use crate::watch::Limits;
    use crate::{Difficulty, Generator, Rating};

    proptest! {
        #![proptest_config(crate::testing::config(20))]

        #[test]
        fn it_finds_what_a_search_from_each_candidate_does(seed: u64, ceiling in 23..85u8) {
            let puzzle = Generator::new(seed).difficulty(Difficulty::Expert).puzzles().unwrap().next().unwrap();
            let (solution, limits) = (puzzle.solve().unwrap(), Limits::NONE);
            let watch = limits.watch();
            let mut path = Path::new(&puzzle, &puzzle, &solution, &watch);
            path.ceiling = Rating(ceiling);
            while path.step().unwrap().is_some_and(|step| step.rating() <= path.ceiling) {
                let has_single = |house| path.board.places_in(house).any(|(_, places)| count(places) == 1);
                if path.board.marks.iter().any(|it| it.len() == 1) || path.board.houses().any(has_single) {
                    continue;
                }
                let (graph, mut reach) = (Graph::new(&path.board), Reach::default());
                let (kind, found) = victims(&path.board, true);
                for candidate in Literal::all_on(&path.board) {
                    graph.explore(&mut reach, candidate);
                    let is_forced = matches!(kind, Nested::Forcing) && found.contains(&candidate);
                    prop_assert_eq!(reach.seen[0].contains(candidate), is_forced);
                    if matches!(kind, Nested::Multiple) && cheapest(&graph, &reach).is_some() {
                        prop_assert!(found.contains(&candidate));
                    }
                    prop_assert!(!found.contains(&candidate) || solution.0.cells()[candidate.cell()] != candidate.digit());
                }
            }
        }
    }
}
