//! The few constraints to which every rule is lowered, and the words in which kinds make them.
//!
//! Lowering is pure: it sees the layout, and no clues. Cells are their numbers there, and digits their values.

use std::ops::Range;
use std::sync::Arc;

use super::cell_set::CellSet;
use super::layout::Layout;
use super::machine::Machine;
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
    /// Each set of cells has the same sum.
    OneSum(Vec<Vec<usize>>),
    /// Each cell's digit and the next one's pass the test.
    Chain(Vec<usize>, Arc<dyn Fn(i32, i32) -> bool>),
    Automaton(Automaton),
    Machine(Reader),
    /// It may not be inside an `Any`.
    Connected(Connected),
    /// The grid is cut into regions like this one, in which no digit repeats. The cells are variables, one for each of the
    /// grid's, and each of the digits numbers a region. It may not be inside an `Any`.
    Regions(Connected),
    /// Each digit is as often in these cells as in those.
    SameDigits(Vec<usize>, Vec<usize>),
    /// A constraint on the cells that the search keeps for some facts. Such a cell holds the least digit if its fact is
    /// false, and the next if it is true. Where there are no variables it must add nothing but speed.
    About(Vec<Fact>, Box<OnCells>),
    All(Vec<Self>),
    /// At least one of them holds.
    Any(Vec<Self>),
}

type OnCells = dyn FnOnce(&[usize]) -> Constraint;

/// Something that the digits make true or false.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Same(usize, usize),
    /// One of the cells holds this value.
    Occurs(Vec<usize>, i32),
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

/// A setter's automaton, and what it reads.
pub(crate) struct Reader {
    pub machine: Arc<Machine>,
    pub cells: Vec<usize>,
    /// Before each cell, and after the last, how many segments end. One may be empty.
    pub partings: Vec<usize>,
}

/// The cells that hold one of some digits are one piece, joined side by side.
#[derive(Clone)]
pub(crate) struct Connected {
    /// Row by row.
    pub cells: Vec<usize>,
    /// For each, the positions among them of those beside it. Where there are fewer than four, its own fills the rest.
    pub around: Arc<[[u16; 4]]>,
    /// Closed walks with no cell inside them or none outside: round each square of four, and round the edge.
    pub rings: Arc<[Vec<usize>]>,
    pub digits: DigitSet,
    /// How many they are, if that is known. There is always one at least.
    pub count: Option<usize>,
}

impl Connected {
    /// For the grid's cells, or those of a group.
    pub(super) fn new(cells: Range<usize>, digits: DigitSet, count: Option<usize>, layout: &Layout) -> Self {
        let around = |cell: usize| {
            let mut others = layout.around(layout.cell(cell)).map(|other| layout.number(other));
            [(); 4].map(|()| (others.next().unwrap_or(cell) - cells.start) as u16)
        };
        let step = |cell: usize, (down, across): (i32, i32)| {
            Some(layout.number(layout.step(layout.cell(cell), down, across)?))
        };
        let square =
            |cell: usize| [(0, 0), (0, 1), (1, 1), (1, 0)].into_iter().map(|way| step(cell, way)).collect();
        let mut edge = vec![cells.start];
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            edge.extend(std::iter::successors(step(edge[edge.len() - 1], way), |&cell| step(cell, way)));
        }
        let [rows, columns] = layout.place(layout.cell(cells.end - 1)).map(|last| last as usize + 1);
        let is_rectangle =
            rows.min(columns) > 1 && rows * columns == cells.len() && edge.len() == 2 * (rows + columns) - 3;
        edge.pop();
        let rings = cells.clone().filter_map(square).chain(is_rectangle.then_some(edge)).collect();
        Self { rings, around: cells.clone().map(around).collect(), cells: cells.collect(), digits, count }
    }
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
    Constraint::Distinct(cells.into())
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

pub(super) fn one_sum(parts: &[&[usize]]) -> Constraint {
    Constraint::OneSum(parts.iter().map(|part| part.to_vec()).collect())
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

/// The cell's digit says where in the line, whose digits differ, the value stands.
pub(super) fn points_at(cell: usize, line: &[usize], value: i32, layout: &Layout) -> Constraint {
    let place = |(position, &other)| chain(&[cell, other], move |a, b| (a == position) == (b == value));
    let positions = layout.digits_where(|digit| (1..=line.len() as i32).contains(&digit));
    all((1..).zip(line).map(place).chain([Constraint::Domain(cell, positions)]))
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

/// In cells that all differ, those that stand between the lowest and the highest have this sum. The state is the sum
/// between the lowest so far and the highest, and the sum since the later of them.
pub(super) fn filling(cells: &[usize], sum: i32, layout: &Layout) -> Constraint {
    let count = cells.len();
    if layout.is_whole(cells) && count > 1 {
        return filling_of_a_house(cells, sum, layout);
    }
    automaton(cells, move |at, (sums, ends): State, digit| {
        let (between, since) = (sums >> 10, sums & 1023);
        let (earlier, later) = ((ends >> 8) as i32, (ends & 255) as i32);
        let (between, since, earlier, later) = match at {
            0 => (0, 0, digit, digit),
            _ if digit == earlier || digit == later => return None,
            1 => (0, 0, later, digit),
            _ if (digit < earlier) != (digit < later) => (between, since + digit, earlier, later),
            _ if (digit < later) == (later < earlier) => (between + later + since, 0, earlier, digit),
            _ => (since, 0, later, digit),
        };
        let capped = |part: i32| part.min(sum + 1).min(1023);
        (at + 1 < count || between == sum)
            .then_some((capped(between) << 10 | capped(since), (earlier << 8 | later) as u64))
    })
}

/// In cells that hold every digit, those between the least and the greatest have this sum. The state is the filling's
/// sum so far, plus 1 once it has begun, or -1 after it; and its digits, if they fit.
fn filling_of_a_house(cells: &[usize], sum: i32, layout: &Layout) -> Constraint {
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
