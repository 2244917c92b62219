//! A puzzle as clauses. Where a short proof exists that branching cannot find, clause learning often can, and what it
//! learns from one question speeds up the next.

use batsat::Lit;

use super::sat::Sat;
use super::search::Answer;
use crate::grid::DigitSet;
use crate::model::{Constraint, Diagram, Model, Primitive};
use crate::watch::{Stopped, Watch};

pub(super) struct Clauses<'a> {
    pub sat: Sat<'a>,
    root: Vec<DigitSet>,
    /// By cell and digit, counted from 0. A candidate that the root lacks is `never`, which is false.
    candidates: Vec<Vec<Lit>>,
    never: Lit,
}

impl<'a> Clauses<'a> {
    /// Each cell holds one of its candidates, and each house holds each of so many digits once.
    pub fn new(
        root: Vec<DigitSet>,
        digits: usize,
        houses: &[Vec<usize>],
        watch: &Watch<'a>,
    ) -> Result<Self, Stopped> {
        let mut sat = Sat::new(watch);
        let never = sat.helper();
        sat.clause([!never]);
        let of_cell = |set: &DigitSet| {
            (1..=digits as u8).map(|digit| if set.contains(digit) { sat.variable() } else { never }).collect()
        };
        let candidates = root.iter().map(of_cell).collect();
        let mut clauses = Self { sat, root, candidates, never };
        for cell in 0..clauses.root.len() {
            clauses.sat.exactly_one(&clauses.possible(clauses.candidates[cell].iter().copied()));
        }
        for house in houses {
            watch.poll()?;
            (0..digits).for_each(|digit| clauses.sat.exactly_one(&clauses.places(house, digit)));
        }
        Ok(clauses)
    }

    /// Everything in a model but its checks.
    pub fn of(model: &Model, root: Vec<DigitSet>, watch: &Watch<'a>) -> Result<Self, Stopped> {
        let digits = model.size;
        let mut clauses = Self::new(root, digits, &model.houses, watch)?;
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

    /// A variable for each state and each edge says that the path takes it. Unit propagation then removes just what
    /// a sweep of the diagram does.
    fn diagram(&mut self, cells: &[usize], diagram: &Diagram, unless: Lit) {
        let Self { sat, candidates, .. } = self;
        let Some(start) = diagram.start() else { return sat.clause([unless]) };
        let states: Vec<Lit> = (0..diagram.states()).map(|_| sat.helper()).collect();
        let mut ways_in = vec![Vec::new(); states.len()];
        for (&cell, layer) in cells.iter().zip(&diagram.layers) {
            let mut uses = vec![Vec::new(); candidates[cell].len()];
            for state in layer.clone() {
                let mut ways_out = vec![!states[state]];
                for edge in diagram.edges_of(state) {
                    let taken = sat.helper();
                    for implied in [states[state], states[edge.to()], candidates[cell][edge.digit()]] {
                        sat.clause([!taken, implied]);
                    }
                    for ways in [&mut ways_out, &mut ways_in[edge.to()], &mut uses[edge.digit()]] {
                        ways.push(taken);
                    }
                }
                sat.clause(ways_out);
            }
            candidates[cell]
                .iter()
                .zip(uses)
                .for_each(|(&candidate, uses)| sat.clause(uses.into_iter().chain([!candidate, unless])));
        }
        sat.clause([states[start], unless]);
        states
            .iter()
            .zip(ways_in)
            .take(start)
            .for_each(|(&state, ways)| sat.clause(ways.into_iter().chain([!state])));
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
