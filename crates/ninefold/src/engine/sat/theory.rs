//! Rules that would take too many clauses. The solver asks them what follows whenever its own propagation ends.

use batsat::{Lit, TheoryArg, lbool};

/// The assignment breaks a theory, and the solver has been told why.
pub(in crate::engine) struct Conflict;

pub(in crate::engine) trait Theory: Send {
    /// Implies what it can. It must find a conflict in any whole assignment that breaks it.
    fn check(&mut self, assignment: &mut Assignment) -> Result<(), Conflict>;
}

/// The values so far. A reason is a list of literals that are true.
pub(in crate::engine) struct Assignment<'a, 'b> {
    solver: &'a mut TheoryArg<'b>,
    reasons: &'a mut Vec<Vec<Lit>>,
    spent: &'a mut u64,
    never: Lit,
    has_implied: bool,
}

impl Assignment<'_, '_> {
    #[inline]
    pub fn value(&self, literal: Lit) -> Option<bool> {
        let value = self.solver.value(literal.var());
        (value != lbool::UNDEF).then_some((value == lbool::TRUE) == literal.sign())
    }

    /// Counts work that takes as long as so many propagations.
    pub fn spend(&mut self, propagations: usize) {
        *self.spent += propagations as u64;
    }

    /// Whether this check has given a literal its value.
    pub fn has_implied(&self) -> bool {
        self.has_implied
    }

    pub fn refute(&mut self, reason: &[Lit]) -> Conflict {
        // The solver takes no empty clause.
        self.solver.raise_conflict(&Vec::from_iter(reason.iter().map(|&it| !it).chain([self.never])), false);
        Conflict
    }

    pub fn imply(&mut self, literal: Lit, reason: &[Lit]) -> Result<(), Conflict> {
        match self.value(literal) {
            Some(true) => {}
            Some(false) => return Err(self.refute(&[reason, &[!literal]].concat())),
            None => {
                reason.clone_into(&mut self.reasons[index(literal)]);
                self.solver.propagate(literal);
                self.has_implied = true;
            }
        }
        Ok(())
    }
}

pub(super) struct Theories {
    pub never: Lit,
    pub spent: u64,
    /// Each, and whether it is due to be asked.
    all: Vec<(Box<dyn Theory>, bool)>,
    /// By variable: the theories that watch it, and why it was last implied.
    watchers: Vec<Vec<usize>>,
    reasons: Vec<Vec<Lit>>,
    /// How much of the solver's trail has been seen, now and before each decision.
    seen: usize,
    levels: Vec<usize>,
}

impl Theories {
    pub fn new(never: Lit) -> Self {
        let (all, watchers, reasons, levels) = Default::default();
        Self { never, spent: 0, all, watchers, reasons, seen: 0, levels }
    }

    /// It may imply only the literals that it watches.
    pub fn add(&mut self, watched: &[Lit], theory: Box<dyn Theory>) {
        let count = watched.iter().fold(self.watchers.len(), |count, &literal| count.max(index(literal) + 1));
        self.watchers.resize(count, Vec::new());
        self.reasons.resize(count, Vec::new());
        watched.iter().for_each(|&literal| self.watchers[index(literal)].push(self.all.len()));
        self.all.push((theory, true));
    }
}

impl batsat::Theory for Theories {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        let Self { never, spent, all, watchers, reasons, seen, .. } = self;
        let news = if all.is_empty() { &[] } else { &solver.model()[*seen..] };
        news.iter()
            .filter_map(|&it| watchers.get(index(it)))
            .flatten()
            .for_each(|&theory| all[theory].1 = true);
        *seen = solver.model().len();
        let mut assignment = Assignment { solver, reasons, spent, never: *never, has_implied: false };
        for (theory, is_due) in all.iter_mut().rev().filter(|(_, is_due)| *is_due) {
            // Clauses cost less, so they come first again after any news.
            if theory.check(&mut assignment).is_err() || assignment.has_implied {
                return;
            }
            *is_due = false;
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.levels.push(self.seen);
    }

    fn pop_levels(&mut self, count: usize) {
        self.seen = self.levels.drain(self.levels.len() - count..).next().unwrap_or(self.seen);
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, literal: Lit) -> &[Lit] {
        &self.reasons[index(literal)]
    }
}

fn index(literal: Lit) -> usize {
    literal.var().idx() as usize
}
