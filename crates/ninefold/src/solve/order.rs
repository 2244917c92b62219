//! The one table of which searches a puzzle gets, and in what order.

use super::{Method, Solver};
use crate::engine::general::General;
use crate::engine::reference::{Textbook, backtrack, candidates};
use crate::engine::relay::Relay;
use crate::engine::search::{Findings, Progress, Search, Setup};
use crate::engine::tally::marks_of;
use crate::engine::variant::{MOST_DIGITS, Variant};
use crate::grid::{Puzzle, Shape};
use crate::watch::{Stopped, Watch};

#[derive(Clone, Copy)]
enum Engine {
    /// The 9x9 engines, which pass work between them.
    Classic,
    General,
    Variant,
    Backtrack,
    Candidates,
}

/// Each search but the last has one turn. If that is not enough, the next starts again from the puzzle. A list
/// stays with the first.
fn order(method: Method, puzzle: &Puzzle) -> &'static [Engine] {
    match method {
        Method::Backtrack => &[Engine::Backtrack],
        Method::Candidates => &[Engine::Candidates],
        Method::Auto if puzzle.is_variant() => &[Engine::Variant],
        Method::Auto if puzzle.classic().is_some() => &[Engine::Classic],
        // Hard pencil marks, and hard or open grids of other sizes, repay having every lane on the one puzzle.
        Method::Auto if puzzle.shape() == Shape::CLASSIC => &[Engine::Classic, Engine::Variant],
        Method::Auto if puzzle.shape().size() <= MOST_DIGITS => &[Engine::General, Engine::Variant],
        Method::Auto => &[Engine::General],
    }
}

/// One puzzle's way down its row of the table.
pub(super) struct Searches<'a> {
    setup: &'a Setup,
    /// The engine whose turn it is, and those after it.
    engines: &'static [Engine],
    search: Option<Box<dyn Search<'a> + 'a>>,
}

impl<'a> Searches<'a> {
    pub fn new(solver: &'a Solver, puzzle: &Puzzle) -> Self {
        Self { setup: &solver.setup, engines: order(solver.method, puzzle), search: None }
    }

    /// Searches until the findings are full or there are no more solutions.
    pub fn run(
        &mut self,
        puzzle: &Puzzle,
        findings: &mut Findings,
        watch: &Watch<'a>,
    ) -> Result<(), Stopped> {
        while !findings.is_full() {
            let search = match &mut self.search {
                Some(search) => search,
                none => none.insert(self.engines[0].start(self.setup, puzzle, watch)?),
            };
            // A list cannot take back its solutions, and on open grids the first engine finds one three times as fast.
            let has_successor = self.engines.len() > 1 && !findings.is_list;
            let budget = has_successor.then_some(self.setup.budgets.nodes_in_a_turn);
            if search.run(findings, budget, watch)? == Progress::Done {
                break;
            }
            (self.engines, self.search, findings.count) = (&self.engines[1..], None, 0);
            findings.solutions.clear();
        }
        Ok(())
    }
}

impl Engine {
    fn start<'a>(
        self,
        setup: &'a Setup,
        puzzle: &Puzzle,
        watch: &Watch,
    ) -> Result<Box<dyn Search<'a> + 'a>, Stopped> {
        Ok(match self {
            Self::Classic => Box::new(Relay::new(
                setup,
                vec![marks_of(puzzle).expect("the table gives it only 9x9 grids")],
            )),
            Self::General => {
                Box::new(General::new(setup.budgets, puzzle.shape(), [puzzle.allowed_everywhere()]))
            }
            Self::Variant => Box::new(Variant::new(setup, puzzle, watch)?),
            Self::Backtrack => Box::new(Textbook::new(puzzle, backtrack::search)),
            Self::Candidates => Box::new(Textbook::new(puzzle, candidates::search)),
        })
    }
}
