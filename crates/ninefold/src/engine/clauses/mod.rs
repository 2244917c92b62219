//! A puzzle as clauses. Where a short proof exists that branching cannot find, clause learning often can, and what it
//! learns from one question speeds up the next.

mod areas;
mod diagrams;
mod regions;

use rustc_hash::FxHashMap;

use super::sat::{Lit, Sat};
use super::search::Answer;
use crate::grid::{DigitSet, ones};
use crate::model::{Constraint, Model, Primitive};
use crate::watch::{Stopped, Watch};

pub(super) struct Clauses<'a> {
    pub sat: Sat<'a>,
    root: Vec<DigitSet>,
    /// By cell and digit, counted from 0. A candidate that the root lacks is `never`, which is false.
    candidates: Vec<Vec<Lit>>,
    never: Lit,
    /// For a cell and some of its candidates, that it holds one of them.
    sets: FxHashMap<(usize, DigitSet), Lit>,
}

impl<'a> Clauses<'a> {
    /// Each cell holds one of its candidates, and each house holds each of some digits once.
    pub fn new<'h>(
        root: Vec<DigitSet>,
        digits: usize,
        houses: impl Iterator<Item = (&'h [usize], DigitSet)>,
        watch: &Watch<'a>,
    ) -> Result<Self, Stopped> {
        let mut sat = Sat::new(watch);
        let never = sat.never();
        // Two candidates share a variable.
        let of_cell = |&DigitSet(set): &DigitSet| {
            let mut literals = vec![never; digits];
            for (at, digit) in ones(set).enumerate() {
                literals[digit] = match (set.count_ones(), at) {
                    (1, _) => !never,
                    (2, 1) => !literals[set.trailing_zeros() as usize],
                    _ => sat.variable(),
                };
            }
            literals
        };
        let candidates = root.iter().map(of_cell).collect();
        let mut clauses = Self { sat, root, candidates, never, sets: FxHashMap::default() };
        for cell in 0..clauses.root.len() {
            clauses.sat.exactly_one(&clauses.possible(clauses.candidates[cell].iter().copied()));
        }
        for (house, DigitSet(digits)) in houses {
            watch.poll()?;
            ones(digits).for_each(|digit| clauses.sat.exactly_one(&clauses.places(house, digit)));
        }
        Ok(clauses)
    }

    /// Everything in a model but its checks.
    pub fn of(model: &Model, root: Vec<DigitSet>, watch: &Watch<'a>) -> Result<Self, Stopped> {
        let digits = model.size;
        let mut clauses =
            Self::new(root, digits, model.houses.iter().map(|it| (&it.cells[..], it.digits)), watch)?;
        clauses.require(&model.constraints, clauses.never, digits, watch)?;
        Ok(clauses)
    }

    /// The constraints hold `unless` a literal is true. Only diagrams and alternatives may have one that can be.
    fn require(
        &mut self,
        constraints: &[Constraint],
        unless: Lit,
        digits: usize,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        for Constraint { cells, primitive, .. } in constraints {
            watch.poll()?;
            match primitive {
                Primitive::House(..) => {}
                Primitive::Group => {
                    (0..digits).for_each(|digit| self.sat.at_most_one(&self.places(cells, digit)))
                }
                Primitive::Diagram(diagram) => self.diagram(cells, diagram, unless),
                Primitive::Combinations(list) => self.combinations(cells, &list.sets, digits),
                Primitive::Same => self.same(cells),
                Primitive::Connected(area) => self.connected(area),
                Primitive::Regions(regions, digits) => self.regions(regions, *digits, constraints),
                Primitive::Any(alternatives) => {
                    let guards: Vec<Lit> = alternatives.iter().map(|_| self.sat.variable()).collect();
                    self.sat.clause(guards.iter().copied().chain([unless]));
                    for (alternative, guard) in alternatives.iter().zip(guards) {
                        self.require(&alternative.constraints, !guard, digits, watch)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Rules a solution out of later answers.
    pub fn exclude(&mut self, solution: &[u8]) {
        let placed = self.candidates.iter().zip(solution).map(|(cell, &digit)| cell[usize::from(digit) - 1]);
        self.sat.clause(placed.map(|literal| !literal));
    }

    /// Each cell's candidates, less those that have been proved false.
    pub fn candidates_left(&self) -> Vec<DigitSet> {
        let left = |cell: &Vec<Lit>| {
            (1..).zip(cell).filter(|&(_, &it)| !self.sat.is_proved(!it)).map(|it| it.0).collect()
        };
        self.candidates.iter().map(left).collect()
    }

    /// Some solution within a node, which gives the candidates of every cell or of none.
    pub fn solve_within(&mut self, node: &[DigitSet]) -> Result<Answer, Stopped> {
        let mut assumptions = Vec::new();
        for (cell, &left) in node.iter().enumerate().filter(|&(cell, &left)| left != self.root[cell]) {
            let literal = |digit: u8| self.candidates[cell][usize::from(digit) - 1];
            // A cell that is down to one digit needs one assumption, not one for each digit that it lost.
            match left.single() {
                Some(digit) => assumptions.push(literal(digit)),
                None => assumptions.extend((self.root[cell] - left).iter().map(|lost| !literal(lost))),
            }
        }
        let is_possible = self.sat.solve(&assumptions)?;
        let digit = |cell: &Vec<Lit>| {
            cell.iter().take_while(|&&literal| !self.sat.is_true(literal)).count() as u8 + 1
        };
        Ok(match is_possible {
            Some(true) => Answer::Solution(self.candidates.iter().map(digit).collect()),
            Some(false) => Answer::NoSolution,
            None => Answer::Unknown,
        })
    }

    fn possible(&self, literals: impl Iterator<Item = Lit>) -> Vec<Lit> {
        literals.filter(|&literal| literal != self.never).collect()
    }

    fn places(&self, cells: &[usize], digit: usize) -> Vec<Lit> {
        self.possible(cells.iter().map(|&cell| self.candidates[cell][digit]))
    }

    /// That a cell holds one of some digits. A set and the rest of the candidates share a variable.
    fn one_of(&mut self, cell: usize, digits: DigitSet) -> Lit {
        let (own, others) = (self.root[cell] & digits, self.root[cell] - digits);
        let literals = |set: DigitSet| ones(set.0).map(|digit| self.candidates[cell][digit]);
        match (own.len(), others.len()) {
            (0, _) => self.never,
            (1, 1..) => self.candidates[cell][own.0.trailing_zeros() as usize],
            (_, 0 | 1) => !self.one_of(cell, others),
            _ if own.0 > others.0 => !self.one_of(cell, others),
            _ => *self.sets.entry((cell, own)).or_insert_with(|| {
                let is_own = self.sat.helper();
                for (set, fact) in [(own, is_own), (others, !is_own)] {
                    literals(set).for_each(|candidate| self.sat.clause([!candidate, fact]));
                    self.sat.clause(literals(set).chain([!fact]));
                }
                is_own
            }),
        }
    }

    fn same(&mut self, cells: &[usize]) {
        let is_same = self.one_of(cells[2], DigitSet::only(2));
        for (&a, &b) in self.candidates[cells[0]].iter().zip(&self.candidates[cells[1]]) {
            [[!is_same, !a, b], [!is_same, a, !b], [is_same, !a, !b]]
                .into_iter()
                .for_each(|it| self.sat.clause(it));
        }
    }

    /// A variable for each digit says that the cells hold it, and one for each set that it is the one.
    fn combinations(&mut self, cells: &[usize], sets: &[DigitSet], digits: usize) {
        let chosen: Vec<Lit> = sets.iter().map(|_| self.sat.variable()).collect();
        self.sat.clause(chosen.iter().copied());
        for digit in 0..digits {
            let (places, is_held) = (self.places(cells, digit), self.sat.helper());
            places.iter().for_each(|&place| self.sat.clause([!place, is_held]));
            self.sat.clause(places.into_iter().chain([!is_held]));
            for (has, fact) in [(true, is_held), (false, !is_held)] {
                let alike = || {
                    chosen
                        .iter()
                        .zip(sets)
                        .filter(|(_, set)| set.contains(digit as u8 + 1) == has)
                        .map(|(&set, _)| set)
                };
                alike().for_each(|set| self.sat.clause([!set, fact]));
                self.sat.clause(alike().chain([!fact]));
            }
        }
    }
}
