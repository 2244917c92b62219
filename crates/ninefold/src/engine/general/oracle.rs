//! Asks a clause-learning SAT solver whether a node has a solution.

use std::cell::Cell;

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, lbool};

use super::rules::{Node, Rules};
use crate::grid::DigitSet;
use crate::watch::{Stopped, Watch};

/// Interrupts the solver when its steps are spent, and polls the watch on every 64th.
struct Poll<'a> {
    watch: Watch<'a>,
    steps_left: Cell<u64>,
    stopped: Cell<bool>,
}

impl Callbacks for Poll<'_> {
    fn stop(&self) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(1));
        if self.steps_left.get().is_multiple_of(64) && self.watch.poll().is_err() {
            self.stopped.set(true);
        }
        self.stopped.get() || self.steps_left.get() == 0
    }
}

pub(crate) enum Answer {
    Solution(Vec<u8>),
    NoSolution,
    /// The steps allowed were spent first.
    Unknown,
}

/// What it learns from one question speeds up the next.
pub(super) struct Oracle<'a> {
    solver: batsat::Solver<Poll<'a>>,
    /// The candidates that every node in question lies within.
    bounds: Node,
    /// For each cell, a variable for each of its candidates in `bounds`.
    variables: Vec<Vec<(u8, Lit)>>,
}

impl<'a> Oracle<'a> {
    pub fn new(rules: &Rules, bounds: Node, watch: &Watch<'a>) -> Result<Self, Stopped> {
        watch.poll()?;
        let poll = Poll { watch: watch.clone(), steps_left: Cell::new(0), stopped: Cell::new(false) };
        let mut solver = batsat::Solver::new(SolverOpts::default(), poll);
        // Guessing that a digit goes in a cell says far more than guessing that it does not: twice as fast.
        let mut variable = |digit| (digit, Lit::new(solver.new_var(lbool::TRUE, true), true));
        let variables: Vec<Vec<_>> =
            bounds.iter().map(|set| set.iter().map(&mut variable).collect()).collect();
        let mut oracle = Self { solver, bounds, variables };
        for cell in 0..oracle.bounds.len() {
            oracle.exactly_one(oracle.variables[cell].iter().map(|&(_, literal)| literal).collect());
        }
        for house in &rules.houses {
            watch.poll()?;
            for digit in rules.digits.iter() {
                oracle.exactly_one(house.iter().filter_map(|&cell| oracle.literal(cell, digit)).collect());
            }
        }
        Ok(oracle)
    }

    fn literal(&self, cell: usize, digit: u8) -> Option<Lit> {
        let rank = (self.bounds[cell] & DigitSet::up_to(usize::from(digit) - 1)).len();
        self.bounds[cell].contains(digit).then(|| self.variables[cell][rank].1)
    }

    fn exactly_one(&mut self, mut literals: Vec<Lit>) {
        let mut clause = Vec::new();
        for (i, &a) in literals.iter().enumerate() {
            for &b in &literals[..i] {
                clause.clear();
                clause.extend([!a, !b]);
                self.solver.add_clause_reuse(&mut clause);
            }
        }
        self.solver.add_clause_reuse(&mut literals);
    }

    /// Sets how many steps the next questions may take between them.
    pub fn allow(&mut self, steps: u64) {
        self.solver.cb().steps_left.set(steps);
    }

    /// Rules a solution out of later answers.
    pub fn exclude(&mut self, solution: &[u8]) {
        let literals = solution.iter().enumerate().filter_map(|(cell, &digit)| self.literal(cell, digit));
        let mut clause = literals.map(|literal| !literal).collect();
        self.solver.add_clause_reuse(&mut clause);
    }

    /// Some solution within the node.
    pub fn solve_within(&mut self, node: &Node) -> Result<Answer, Stopped> {
        // A cell that is down to one digit needs one assumption, not one for each digit that it lost.
        let mut assumptions = Vec::new();
        for (cell, &candidates) in node.iter().enumerate().filter(|&(cell, &set)| set != self.bounds[cell]) {
            match candidates.single().and_then(|digit| self.literal(cell, digit)) {
                Some(literal) => assumptions.push(literal),
                None => assumptions.extend(
                    self.variables[cell]
                        .iter()
                        .filter(|(digit, _)| !candidates.contains(*digit))
                        .map(|&(_, lost)| !lost),
                ),
            }
        }
        self.solve_assuming(&assumptions)
    }

    /// Some solution anywhere within the bounds.
    pub fn solve(&mut self) -> Result<Answer, Stopped> {
        self.solve_assuming(&[])
    }

    fn solve_assuming(&mut self, assumptions: &[Lit]) -> Result<Answer, Stopped> {
        match self.solver.solve_limited(assumptions) {
            answer if answer == lbool::TRUE => {
                let chosen = self.variables.iter().flatten();
                let chosen = chosen.filter(|&&(_, literal)| self.solver.value_lit(literal) == lbool::TRUE);
                Ok(Answer::Solution(chosen.map(|&(digit, _)| digit).collect()))
            }
            answer if answer == lbool::FALSE => Ok(Answer::NoSolution),
            _ if self.solver.cb().stopped.get() => Err(Stopped),
            _ => Ok(Answer::Unknown),
        }
    }
}
