//! A clause-learning SAT solver, with a budget of steps and a check for timeouts.

mod theory;

use std::cell::Cell;

pub(super) use batsat::Lit;
use batsat::{Callbacks, SolverInterface, SolverOpts, lbool};

use theory::Theories;
pub(super) use theory::{Assignment, Conflict, Theory};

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

pub(super) struct Sat<'a> {
    solver: batsat::Solver<Poll<'a>>,
    clause: Vec<Lit>,
    theories: Theories,
}

impl<'a> Sat<'a> {
    pub fn new(watch: &Watch<'a>) -> Self {
        let poll = Poll { watch: watch.clone(), steps_left: Cell::new(0), stopped: Cell::new(false) };
        // Most of the clauses spell out diagrams, so a usual share of them is far more lessons than are worth keeping.
        let options = SolverOpts { learntsize_factor: 0.08, ..SolverOpts::default() };
        let mut solver = batsat::Solver::new(options, poll);
        let never = Lit::new(solver.new_var(lbool::UNDEF, false), true);
        solver.add_clause_reuse(&mut vec![!never]);
        Self { solver, clause: Vec::new(), theories: Theories::new(never) }
    }

    /// A literal that is false.
    pub fn never(&self) -> Lit {
        self.theories.never
    }

    /// Adds a theory, which is asked whenever one of these literals gets a value.
    pub fn theory(&mut self, watched: Vec<Lit>, theory: impl Theory + 'static) {
        self.theories.add(&watched, Box::new(theory));
    }

    /// Whether a literal is known to be true in every solution.
    pub fn is_proved(&self, literal: Lit) -> bool {
        self.solver.value_lvl_0(literal) == lbool::TRUE
    }

    /// Guessing that a digit goes in a cell says far more than guessing that it does not: twice as fast.
    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::TRUE, true), true)
    }

    /// A variable that follows from the others. It is guessed as it last was.
    pub fn helper(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, true), true)
    }

    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    pub fn at_most_one(&mut self, literals: &[Lit]) {
        for (index, &a) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&b| self.clause([!a, !b]));
        }
    }

    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.at_most_one(literals);
        self.clause(literals.iter().copied());
    }

    /// Sets how many steps the next questions may take between them.
    pub fn allow(&mut self, steps: u64) {
        self.solver.cb().steps_left.set(steps);
    }

    /// Whether the clauses and the assumptions can all hold; `None` if the steps were spent first.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<bool>, Stopped> {
        match self.solver.solve_limited_th(&mut self.theories, assumptions) {
            answer if answer != lbool::UNDEF => Ok(Some(answer == lbool::TRUE)),
            _ if self.solver.cb().stopped.get() => Err(Stopped),
            _ => Ok(None),
        }
    }

    /// A measure of all its work so far.
    pub fn propagations(&self) -> u64 {
        self.solver.num_propagations() + self.theories.spent
    }

    /// In the last solution.
    pub fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}
