//! Many small searches under one model, side by side in the lanes. The generator asks these.
//!
//! What a search finds, and where it gives up, must be the same on every CPU, or a seed's puzzles would differ. So every
//! node is swept until nothing changes, nothing is learnt along the way, and each question has its own stack and its own
//! budget. An answer then depends neither on the vectors' width nor on what else is asked.

use super::lanes::{Fate, Lanes, lanes};
use super::packing::Packing;
use crate::engine::backend::Backend;
use crate::grid::{DigitSet, ones};
use crate::model::{Builder, Model};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// The rounds between polls.
const POLLED: usize = 8;

/// A question is left after so many rounds, in each of which it has up to so many lanes. If it has only one
/// round, it makes no guess.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub rounds: usize,
    pub lanes: usize,
}

/// Whether some nodes hold a solution.
pub(crate) struct Question<'a> {
    /// The digit to try first in each cell.
    guide: &'a [u8],
    /// The nodes not yet searched, the next last.
    open: Vec<u64>,
    /// Those of the first round that had any.
    pub solutions: Vec<Vec<u8>>,
}

impl Question<'_> {
    /// Whether there is proved to be no solution.
    pub fn is_refuted(&self) -> bool {
        self.open.is_empty() && self.solutions.is_empty()
    }

    /// Takes no more lanes for it. What it then says means nothing.
    pub fn withdraw(&mut self) {
        self.open.clear();
    }
}

/// A solution, some of whose cells may have been blanked.
#[derive(Clone)]
pub(crate) struct Clues(Vec<u64>);

pub(crate) struct Answerer {
    model: Model,
    packing: Packing,
    lanes: Box<dyn Lanes>,
    /// The cells, with those in most constraints first. Branching on a digit in a house instead, as the solver may,
    /// makes a random fill fail several times as often.
    order: Vec<usize>,
    /// The candidates that are left with no clue and no guess.
    root: Vec<u64>,
}

impl Answerer {
    /// If it `implies`, it works out what follows from the rules too, such as innies and outies.
    pub fn new(backend: Backend, mut builder: Builder, implies: bool) -> Self {
        let packing = Packing::of(&builder.model);
        let mut lanes = lanes(backend.halved().unwrap_or(backend.level), packing);
        let mut settle = |builder: &Builder| {
            let mut root = packing.node(&builder.domains);
            lanes.play(&builder.model, &mut root, 0, None);
            (root, lanes.reports()[0].fate)
        };
        let (mut root, mut fate) = settle(&builder);
        if fate == Fate::Stuck && implies {
            builder.imply(packing.domains(&root));
            (root, fate) = settle(&builder);
        }
        if fate == Fate::Dead {
            root.fill(0);
        }
        let model = builder.model;
        let (mut order, mut counts) = (Vec::from_iter(0..packing.cells), vec![0; packing.cells]);
        model.constraints.iter().flat_map(|constraint| &constraint.cells).for_each(|&cell| counts[cell] += 1);
        order.shared_sort_by_key(|&cell| -counts[cell]);
        Self { model, packing, lanes, order, root }
    }

    /// The candidates that are left with no clue and no guess.
    pub fn domains(&self) -> Vec<DigitSet> {
        self.packing.domains(&self.root)
    }

    /// Asks for any solution.
    pub fn any<'a>(&self, guide: &'a [u8]) -> Question<'a> {
        Question { guide, open: self.root.clone(), solutions: Vec::new() }
    }

    pub fn all_clues(&self, solution: &[u8]) -> Clues {
        Clues(self.packing.solved(solution))
    }

    /// Takes out a clue, and returns the cell's other candidates.
    pub fn blank(&self, Clues(node): &mut Clues, cell: usize) -> u64 {
        let others = self.packing.domain(&self.root, cell) & !self.packing.domain(node, cell);
        self.packing.flip(node, cell, others);
        others
    }

    /// Takes out some clues, and asks for a rival: a solution that differs from theirs in one of those cells.
    pub fn rival<'a>(&self, clues: &mut Clues, cells: &[usize], solution: &'a [u8]) -> Question<'a> {
        let mut open = Vec::new();
        for &cell in cells {
            let others = self.blank(clues, cell);
            if others != 0 {
                self.packing.push_narrowed(&mut open, &clues.0, &[cell], others);
            }
        }
        Question { guide: solution, open, solutions: Vec::new() }
    }

    /// Works on the questions, from where it left them.
    pub fn answer(
        &mut self,
        questions: &mut [Question],
        effort: Effort,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let Self { model, packing, lanes, order, .. } = self;
        // A round's nodes, and the question that each is from.
        let (mut nodes, mut owners, words) = (Vec::new(), Vec::new(), packing.words);
        for round in 0..effort.rounds {
            if round % POLLED == 0 {
                watch.poll()?;
            }
            for (owner, question) in
                questions.iter_mut().enumerate().filter(|(_, it)| it.solutions.is_empty())
            {
                nodes.extend(question.open.drain(question.open.len().saturating_sub(effort.lanes * words)..));
                owners.resize(nodes.len() / words, owner);
            }
            if nodes.is_empty() {
                break;
            }
            for (nodes, owners) in nodes.chunks_mut(lanes.width() * words).zip(owners.chunks(lanes.width())) {
                lanes.play(model, nodes, 0, None);
                for ((node, &owner), report) in nodes.chunks_exact(words).zip(owners).zip(lanes.reports()) {
                    let Question { guide, open, solutions } = &mut questions[owner];
                    if report.fate == Fate::Dead {
                        continue;
                    } else if report.fate == Fate::Full {
                        let grid = packing.grid(node);
                        solutions.extend(model.passes_checks(|cell| grid[cell]).then_some(grid));
                    } else if effort.rounds == 1 {
                        open.extend_from_slice(node);
                    } else if let Some((cell, digits)) = branch_cell(node, *packing, order) {
                        // The guide's digit goes on top. Next come those below it, and then those above.
                        let above = u64::MAX << guide[cell];
                        for digit in ones(digits & above).chain(ones(digits & !above)) {
                            packing.push_narrowed(open, node, &[cell], 1 << digit);
                        }
                    }
                }
            }
            nodes.clear();
            owners.clear();
        }
        Ok(())
    }
}

/// Of the open cells with fewest candidates, the first in this order, with its candidates.
fn branch_cell(node: &[u64], packing: Packing, order: &[usize]) -> Option<(usize, u64)> {
    let mut best = None;
    for &cell in order {
        let digits = packing.domain(node, cell);
        let past_one = digits & digits.wrapping_sub(1);
        if past_one.is_power_of_two() {
            return Some((cell, digits));
        } else if past_one != 0
            && best.is_none_or(|(_, fewest): (usize, u64)| digits.count_ones() < fewest.count_ones())
        {
            best = Some((cell, digits));
        }
    }
    best
}
