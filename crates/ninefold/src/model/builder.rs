//! Turns the rules' constraints into primitives, over the candidates that the clues leave.

use std::sync::Arc;

use super::diagram::Diagram;
use super::{Check, Combinations, Constraint, Model, Pointing, Primitive};
use crate::grid::rules::{self, Automaton, CellSet, Layout, Step, Sum};
use crate::grid::{DigitSet, Puzzle};
use crate::watch::{Stopped, Watch};

/// The most edges in one diagram, and in all of them. A rule past either is only checked on full grids.
const LARGEST_DIAGRAM: usize = 1 << 17;
const MOST_EDGES: usize = 1 << 22;

/// The most sets in one list of combinations, and in all of them.
const LONGEST_LIST: usize = 100;
const MOST_SETS: usize = 1 << 13;

pub(crate) struct Builder {
    pub layout: Layout,
    pub houses: Vec<CellSet>,
    pub model: Model,
    pub domains: Vec<DigitSet>,
    /// The cells that are not known, or whose digit has yet to leave their peers.
    pub open: CellSet,
    /// The sums that the rules state, for others to be derived from.
    pub sums: Vec<Sum>,
    /// Whether a sum's diagram is to know which cells differ even where that makes it slow to sweep.
    pub is_thorough: bool,
    /// Whether what is required is one alternative of several, from which nothing else may be derived.
    pub(super) is_conditional: bool,
    /// The edges that may still be unrolled.
    room: usize,
}

impl Builder {
    pub fn of(puzzle: &Puzzle, watch: &Watch) -> Result<Self, Stopped> {
        let mut builder = Self::new(puzzle);
        for rule in puzzle.rule_list() {
            watch.poll()?;
            builder.require(rule.lower(&builder.layout));
        }
        Ok(builder)
    }

    pub fn require(&mut self, constraint: rules::Constraint) {
        use rules::Constraint::*;
        match constraint {
            Domain(cell, digits) => self.domains[cell] = self.domains[cell] & digits,
            // A group that may not hold makes no peers.
            Distinct(cells) if self.is_conditional => {
                let apart: Vec<_> = cells.pairs().filter(|&[a, b]| !self.are_peers(a, b)).collect();
                apart.into_iter().for_each(|pair| self.chain(pair.into(), &|a, b| a != b));
            }
            Distinct(cells) => self.distinct(cells),
            Linear(sum) => {
                self.add_sum(&sum);
                self.sums.extend((!self.is_conditional).then_some(sum));
            }
            Chain(cells, allows) => self.chain(cells, &*allows),
            Automaton(automaton) => self.fitting_automaton(automaton),
            SameDigits(these, those) => self.same_digits(&these, &those),
            All(parts) => parts.into_iter().for_each(|part| self.require(part)),
            Any(parts) => self.any(parts),
        }
    }

    /// Starts from the clues and the houses.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, layout) = (puzzle.shape(), puzzle.layout());
        let mut domains = puzzle.allowed_everywhere();
        let open = place_singles(&mut domains, &layout);
        let model = Model {
            size: shape.size(),
            has_square_boxes: matches!((shape.box_height(), shape.box_width()), (3, 3) | (4, 4)),
            houses: layout.houses.iter().map(|(_, cells)| cells.clone()).collect(),
            constraints: Vec::new(),
            sets: 0,
            checks: Vec::new(),
            suits_learning: puzzle.rule_list().iter().any(|rule| rule.machine.is_some()),
        };
        let houses = model.houses.iter().map(|cells| cells.iter().copied().collect()).collect();
        let mut builder = Self {
            houses,
            layout,
            model,
            domains,
            open,
            sums: Vec::new(),
            is_thorough: false,
            is_conditional: false,
            room: MOST_EDGES,
        };
        for house in builder.swept_houses() {
            let cells: Vec<usize> = (builder.houses[house] & open).iter().collect();
            let placed = (builder.houses[house] - open)
                .iter()
                .fold(DigitSet::default(), |placed, cell| placed | builder.domains[cell]);
            builder.add(cells, Primitive::House(shape.digits() - placed, Vec::new()));
        }
        builder
    }

    /// The houses that are constraints like any other.
    fn swept_houses(&self) -> std::ops::Range<usize> {
        (if self.model.has_square_boxes { 3 * self.model.size } else { 0 })..self.model.houses.len()
    }

    pub fn add(&mut self, cells: Vec<usize>, primitive: Primitive) {
        let has_twins = || cells.iter().copied().collect::<CellSet>().len() < cells.len();
        let is_idempotent = matches!(primitive, Primitive::Diagram(_)) && !has_twins();
        self.model.constraints.push(Constraint { cells, primitive, is_idempotent });
    }

    pub fn are_peers(&self, a: usize, b: usize) -> bool {
        self.layout.peers[a].contains(b)
    }

    /// The cell holds a digit that passes the test.
    pub fn limit(&mut self, cell: usize, allows: impl Fn(i32) -> bool) {
        self.domains[cell] = self.domains[cell].iter().filter(|&digit| allows(digit.into())).collect();
    }

    fn distinct(&mut self, cells: CellSet) {
        let cells = cells & self.open;
        if cells.len() > 1 && !self.houses.iter().any(|&house| (cells - house).is_empty()) {
            self.add(cells.iter().collect(), Primitive::Group);
        }
    }

    /// The cells, which all differ, hold one of these sets. Something else must say so exactly.
    pub fn combinations(
        &mut self,
        cells: &[usize],
        sets: impl IntoIterator<Item = DigitSet>,
        is_spelled_out: bool,
    ) {
        let (open, known): (Vec<usize>, Vec<usize>) =
            cells.iter().partition(|&&cell| self.open.contains(cell));
        let known = known.iter().fold(DigitSet::default(), |digits, &cell| digits | self.domains[cell]);
        let fitting = sets.into_iter().filter(|&set| (known - set).is_empty()).map(|set| set - known);
        let sets: Vec<DigitSet> = fitting.take(LONGEST_LIST + 1).collect();
        let (group, first) = (open.iter().copied().collect::<CellSet>(), self.model.sets);
        if open.len() > 1 && sets.len() <= LONGEST_LIST && first < MOST_SETS && !self.is_conditional {
            let pointings = Pointing::all_of(group, &self.layout.peers, self.open);
            // In a long group, telling the sets apart cell by cell is still worth its time.
            let is_spelled_out = is_spelled_out && open.len() <= 3;
            if !is_spelled_out || !pointings.is_empty() {
                let houses = self.houses.iter().filter(|&&house| (house & group).len() > 1);
                let rests = houses.map(|&house| (house - group).iter().collect()).collect();
                self.model.sets += sets.len();
                self.add(
                    open,
                    Primitive::Combinations(Combinations { sets, first, pointings, rests, is_spelled_out }),
                );
            }
        }
    }

    /// A pair with one known cell only limits the other.
    fn chain(&mut self, cells: Vec<usize>, allows: &dyn Fn(i32, i32) -> bool) {
        if let [a, b] = cells[..] {
            match [a, b].map(|cell| self.domains[cell].single().map(i32::from)) {
                _ if a == b => return self.limit(a, |digit| allows(digit, digit)),
                [Some(first), _] => return self.limit(b, |second| allows(first, second)),
                [_, Some(second)] => return self.limit(a, |first| allows(first, second)),
                _ => {}
            }
        }
        let followers: Vec<_> =
            self.layout.values.iter().map(|&a| self.layout.digits_where(|b| allows(a, b))).collect();
        let must_differ: Vec<bool> = cells.windows(2).map(|pair| self.are_peers(pair[0], pair[1])).collect();
        let step = move |position: usize, (last, _), digit: i32| {
            let follows = || {
                followers[last as usize - 1].contains(digit as u8)
                    && !(must_differ[position - 1] && last == digit)
            };
            (position == 0 || follows()).then_some((digit, 0))
        };
        self.automaton(cells, Box::new(step));
    }

    /// Counts each digit up in these cells and down in those, passing over the cells that cannot hold it.
    fn same_digits(&mut self, these: &[usize], those: &[usize]) {
        let is_group = |cells: &[usize]| {
            cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.are_peers(a, b)))
        };
        let most = if is_group(these) || is_group(those) { 1 } else { i32::MAX };
        for wanted in self.layout.shape.digits().iter() {
            let may_hold = |cell: &&usize| self.domains[**cell].contains(wanted);
            let (turn, cells): (_, Vec<usize>) = (
                these.iter().filter(may_hold).count(),
                these.iter().chain(those).filter(may_hold).copied().collect(),
            );
            let count = cells.len();
            let step = move |at: usize, (lead, _), digit: i32| {
                let lead = lead + i32::from(digit == i32::from(wanted)) * if at < turn { 1 } else { -1 };
                ((0..=most).contains(&lead) && (lead == 0 || at + 1 < count)).then_some((lead, 0))
            };
            if count > 0 {
                self.automaton(cells, Box::new(step));
            }
        }
    }

    fn fitting_automaton(&mut self, Automaton { cells, step, otherwise, sets }: Automaton) {
        let Some((edges, otherwise)) = otherwise else { return self.automaton(cells, step) };
        let is_exact = self.try_automaton(&cells, &*step, edges);
        if !is_exact {
            self.require(*otherwise);
        }
        sets.into_iter().for_each(|sets| self.combinations(&cells, sets, is_exact));
    }

    /// The automaton reads the cells to their end.
    pub fn automaton(&mut self, cells: Vec<usize>, step: Box<Step<'static>>) {
        if !self.try_automaton(&cells, &*step, LARGEST_DIAGRAM) {
            // A failed attempt takes time too, so it is paid for.
            self.room = self.room.saturating_sub(LARGEST_DIAGRAM);
            self.model.checks.push(Check::Automaton(cells, step));
        }
    }

    /// Adds the automaton if its diagram has at most `budget` edges.
    pub fn try_automaton(&mut self, cells: &[usize], step: &Step, budget: usize) -> bool {
        let domains: Vec<DigitSet> = cells.iter().map(|&cell| self.domains[cell]).collect();
        let Some(diagram) = Diagram::unroll(&domains, step, budget.min(self.room)) else { return false };
        self.add_diagram(cells.into(), Arc::new(diagram));
        true
    }

    pub fn add_diagram(&mut self, cells: Vec<usize>, diagram: Arc<Diagram>) {
        self.room = self.room.saturating_sub(diagram.len());
        self.add(cells, Primitive::Diagram(diagram));
    }
}

/// Naked and hidden singles, which cost far less here than in sweeps and spare the rules their dead candidates.
/// Returns the cells that are still open.
fn place_singles(domains: &mut [DigitSet], layout: &Layout) -> CellSet {
    let (mut open, mut has_changed) = ((0..domains.len()).collect::<CellSet>(), true);
    while std::mem::take(&mut has_changed) {
        for cell in open.iter() {
            let digit = domains[cell];
            if digit.single().is_some() {
                (open, has_changed) = (open - CellSet::only(cell), true);
                layout.peers[cell].iter().for_each(|peer| domains[peer] = domains[peer] - digit);
            }
        }
        for (_, cells) in &layout.houses {
            let (mut once, mut twice) = (DigitSet::default(), DigitSet::default());
            for &cell in cells {
                (once, twice) = (once | domains[cell], twice | (once & domains[cell]));
            }
            for &cell in cells {
                let hidden = domains[cell] - twice;
                if !hidden.is_empty() && hidden != domains[cell] {
                    (domains[cell], has_changed) = (hidden, true);
                }
            }
        }
    }
    open
}
