//! The few constraints to which every rule is lowered, and the words in which kinds make them.
//!
//! Lowering is pure: it sees the layout, and no clues. Cells are their numbers there, and digits their values.

use std::sync::Arc;

use super::cell_set::CellSet;
use super::layout::Layout;
use crate::grid::{Cell, DigitSet};
use crate::sort::SharedSort;

/// The most edges that a diagram may spend on knowing more than its rule strictly needs.
pub(crate) const SMALL_DIAGRAM: usize = 600;

/// What an automaton remembers. Each gives the parts its own meaning; all start at 0.
pub(crate) type State = (i32, u64);

/// The state after a digit at a position, if the rule can still hold. After the last position, it does hold.
pub(crate) type Step<'a> = dyn Fn(usize, State, i32) -> Option<State> + Send + Sync + 'a;

/// A weight and a cell.
pub(crate) type Term = (i32, usize);

/// Terms in order of their cells, each cell once, and what they add up to.
#[derive(Clone)]
pub(crate) struct Sum {
    pub terms: Vec<Term>,
    pub total: i32,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = Term>, total: i32) -> Self {
        let mut terms: Vec<Term> = terms.into_iter().collect();
        terms.shared_sort_by_key(|&(_, cell)| cell);
        terms.dedup_by(|next, first| (next.1 == first.1).then(|| first.0 += next.0).is_some());
        terms.retain(|&(weight, _)| weight != 0);
        Self { terms, total }
    }

    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(weight, _)| weight == 1)
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(_, cell)| cell).collect()
    }
}

pub(crate) enum Constraint {
    /// The cell holds one of these digits.
    Domain(usize, DigitSet),
    /// The cells all differ. Outside an `Any`, they must be one of the rule's groups.
    Distinct(CellSet),
    Linear(Sum),
    /// Each cell's digit and the next one's pass the test.
    Chain(Vec<usize>, Arc<dyn Fn(i32, i32) -> bool>),
    Automaton(Automaton),
    /// Each digit is as often in these cells as in those.
    SameDigits(Vec<usize>, Vec<usize>),
    All(Vec<Self>),
    /// At least one of them holds.
    Any(Vec<Self>),
}

/// It reads the cells to their end.
pub(crate) struct Automaton {
    pub cells: Vec<usize>,
    pub step: Box<Step<'static>>,
    /// What says the same with less knowledge, and stands in if the diagram would have more than so many edges.
    pub otherwise: Option<(usize, Box<Constraint>)>,
    /// If the cells all differ, the sets of digits that they can hold. These only add speed.
    pub sets: Option<Vec<DigitSet>>,
}

impl Constraint {
    /// The parts that must all hold, none of which is a list of them.
    pub fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::conjuncts).collect(),
            part => vec![part],
        }
    }

    /// An automaton that gives way to another constraint if it has more than so many edges.
    pub(super) fn or_if_over(mut self, edges: usize, otherwise: Self) -> Self {
        if let Self::Automaton(automaton) = &mut self {
            automaton.otherwise = Some((edges, Box::new(otherwise)));
        }
        self
    }

    /// An automaton over cells that all differ, and hold one of these sets.
    pub(super) fn holding(mut self, sets: impl Iterator<Item = DigitSet>) -> Self {
        if let Self::Automaton(automaton) = &mut self {
            automaton.sets = Some(sets.collect());
        }
        self
    }
}

pub(super) fn all(parts: impl IntoIterator<Item = Constraint>) -> Constraint {
    Constraint::All(parts.into_iter().collect())
}

pub(super) fn distinct(cells: &[usize]) -> Constraint {
    Constraint::Distinct(cells.iter().copied().collect())
}

pub(super) fn chain(cells: &[usize], allows: impl Fn(i32, i32) -> bool + 'static) -> Constraint {
    Constraint::Chain(cells.into(), Arc::new(allows))
}

/// Each two cells pass the test.
pub(super) fn each_pair(
    pairs: impl Iterator<Item = [Cell; 2]>,
    layout: &Layout,
    allows: impl Fn(i32, i32) -> bool + 'static,
) -> Constraint {
    let allows: Arc<dyn Fn(i32, i32) -> bool> = Arc::new(allows);
    all(pairs.map(|pair| Constraint::Chain(layout.numbers(&pair), allows.clone())))
}

pub(super) fn automaton(
    cells: &[usize],
    step: impl Fn(usize, State, i32) -> Option<State> + Send + Sync + 'static,
) -> Constraint {
    Constraint::Automaton(Automaton {
        cells: cells.into(),
        step: Box::new(step),
        otherwise: None,
        sets: None,
    })
}

pub(super) fn sum(cells: &[usize], total: i32) -> Constraint {
    Constraint::Linear(Sum::new(cells.iter().map(|&cell| (1, cell)), total))
}

pub(super) fn equal_sums(these: &[usize], those: &[usize]) -> Constraint {
    Constraint::Linear(Sum::new(
        these.iter().map(|&cell| (1, cell)).chain(those.iter().map(|&cell| (-1, cell))),
        0,
    ))
}

/// Each part is set against the shortest, and against its neighbour too unless that is a single cell's job.
pub(super) fn one_sum(parts: &[&[usize]]) -> Constraint {
    let shortest = (0..parts.len()).min_by_key(|&part| parts[part].len()).unwrap_or(0);
    all((0..parts.len()).filter(|&part| part != shortest).flat_map(|part| {
        let has_neighbour = parts[shortest].len() > 1 && part > 0 && part - 1 != shortest;
        [equal_sums(parts[shortest], parts[part])]
            .into_iter()
            .chain(has_neighbour.then(|| equal_sums(parts[part - 1], parts[part])))
    }))
}

/// The cells include these digits, and if `is_exact` no more of them. The state counts each digit in ten bits of its
/// own, and all of them together.
pub(super) fn include(cells: &[usize], digits: &[i32], is_exact: bool) -> Constraint {
    let (mut sorted, count) = (digits.to_vec(), cells.len());
    sorted.shared_sort();
    let times: Vec<(i32, u64)> =
        sorted.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u64)).collect();
    all(times.chunks(6).map(Vec::from).map(|wanted| {
        let total: u64 = wanted.iter().map(|&(_, times)| times).sum();
        automaton(cells, move |at, (found, counts), digit| {
            let (found, counts) = match wanted.iter().position(|&(own, _)| own == digit) {
                Some(own) if counts >> (10 * own) & 1023 < wanted[own].1 => {
                    (found + 1, counts + (1 << (10 * own)))
                }
                Some(_) if is_exact => return None,
                _ => (found, counts),
            };
            (found as usize + (count - 1 - at) >= total as usize).then_some((found, counts))
        })
    }))
}

/// The cells hold a digit one of two numbers of times, the lesser first. The state counts it.
pub(super) fn occurs(cells: &[usize], wanted: i32, times: [i32; 2]) -> Constraint {
    let count = cells.len();
    automaton(cells, move |at, (found, _), digit| {
        let found = found + i32::from(digit == wanted);
        (found <= times[1] && (at + 1 < count || times.contains(&found))).then_some((found, 0))
    })
}

/// Digits fall in three classes, numbered from 0. The state has a bit for each that a square has shown.
pub(super) fn three_classes_in_each_square(
    layout: &Layout,
    class: impl Fn(i32) -> i32 + Copy + Send + Sync + 'static,
) -> Constraint {
    all(layout.squares().map(|square| {
        automaton(&layout.numbers(&square), move |at, (seen, _), digit| {
            let seen = seen | 1 << class(digit);
            (seen.count_ones() as usize >= at).then_some((seen, 0))
        })
    }))
}

/// The cell's digit says where in the line, which is a house, the value stands.
pub(super) fn points_at(cell: usize, line: &[usize], value: i32) -> Constraint {
    all((1..)
        .zip(line)
        .map(|(position, &other)| chain(&[cell, other], move |a, b| (a == position) == (b == value))))
}

/// Reads the two ends first, which differ by at least `gap`, and holds each cell between them to the test.
pub(super) fn by_the_ends(cells: &[usize], gap: i32, allows: fn(i32, i32, i32) -> bool) -> Constraint {
    let order = [&cells[cells.len() - 1..], &cells[..cells.len() - 1]].concat();
    automaton(&order, move |at, (low, high), digit| match at {
        0 => Some((digit, 0)),
        1 => ((low - digit).abs() >= gap).then_some((low.min(digit), low.max(digit) as u64)),
        _ => allows(low, high as i32, digit).then_some((low, high)),
    })
}

/// Digits fall in `period` classes, and any so many cells in a row are in different ones. So they take turns.
pub(super) fn in_turn(
    cells: &[usize],
    period: usize,
    class: impl Fn(i32) -> i32 + Copy + 'static,
) -> Constraint {
    all(cells.iter().enumerate().take(period).flat_map(|(at, &cell)| {
        let alike: Vec<usize> = cells[at..].iter().copied().step_by(period).collect();
        let apart =
            cells[..at].iter().map(move |&earlier| chain(&[earlier, cell], move |a, b| class(a) != class(b)));
        apart.chain([chain(&alike, move |a, b| class(a) == class(b))])
    }))
}

/// In cells that hold every digit, those between the least and the greatest have this sum. The state is the filling's
/// sum so far, plus 1 once it has begun, or -1 after it; and its digits, if they fit.
pub(super) fn filling(cells: &[usize], sum: i32, layout: &Layout) -> Constraint {
    let (count, crusts) = (cells.len(), [layout.least(), layout.greatest()]);
    let tracking = |tracks_digits: bool| {
        automaton(cells, move |at, (so_far, used), digit| {
            let state = match (so_far, crusts.contains(&digit)) {
                _ if used >> digit & 1 == 1 => return None,
                (0 | -1, false) => (so_far, 0),
                (0, true) => (1, 1 << digit),
                (_, true) if so_far == sum + 1 => (-1, 0),
                (1.., false) if so_far + digit <= sum + 1 => {
                    (so_far + digit, used | u64::from(tracks_digits) << digit)
                }
                _ => return None,
            };
            (at + 1 < count || state.0 == -1).then_some(state)
        })
    };
    tracking(true).or_if_over(4 * SMALL_DIAGRAM, tracking(false))
}
