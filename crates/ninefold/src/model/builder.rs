//! Turns the rules' constraints into primitives, over the candidates that the clues leave.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::diagram::Diagram;
use super::facts::{NO, YES};
use super::machines::Unrolled;
use super::{Check, Combinations, Constraint, FullHouse, Model, Pointing, Primitive};
use crate::grid::rules::kinds::chaos_construction::LABELS;
use crate::grid::rules::{self, Automaton, CellSet, Fact, Layout, State, Step, Sum};
use crate::grid::{DigitSet, House, Puzzle};
use crate::watch::{Stopped, Watch};

/// The most edges in one diagram, and in all of them. A rule past either is only checked on full grids.
pub(super) const LARGEST_DIAGRAM: usize = 1 << 20;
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
    /// Whether some sets of cells must have one sum, which no rule states.
    pub has_equal_sums: bool,
    /// Whether a sum's diagram is to know which cells differ even where that makes it slow to sweep.
    pub is_thorough: bool,
    /// Whether what is required is one alternative of several, from which nothing else may be derived.
    pub(super) is_conditional: bool,
    /// The edges that may still be unrolled.
    pub(super) room: usize,
    pub(super) machines: FxHashMap<Unrolled, Arc<Diagram>>,
    /// What a digit is worth, less the digit.
    pub(super) offset: i32,
    /// Whether facts get cells, as they do for a search. Without them, the puzzle must have no variables.
    pub(super) keeps_facts: bool,
    pub(super) facts: Vec<(Fact, usize)>,
    pub(super) fact_cells: FxHashMap<Fact, usize>,
    /// The variables that number regions. Whether two are the same says more than which numbers they have.
    labels: Range<usize>,
}

impl Builder {
    pub fn of(puzzle: &Puzzle, keeps_facts: bool, watch: &Watch) -> Result<Self, Stopped> {
        let mut builder = Self::new(puzzle);
        builder.keeps_facts = keeps_facts && builder.model.size > 1;
        for rule in puzzle.rule_list() {
            watch.poll()?;
            builder.require(rule.lower(&builder.layout));
        }
        builder.define_facts();
        Ok(builder)
    }

    /// From here on, digits count from 1 whatever they are worth.
    pub fn require(&mut self, constraint: rules::Constraint) {
        use rules::Constraint::*;
        let offset = self.offset;
        match constraint {
            Domain(cell, digits) => self.domains[cell] = self.domains[cell] & digits,
            // A group that may not hold makes no peers.
            Distinct(cells) if self.is_conditional => {
                let apart: Vec<_> = cells.pairs().filter(|&[a, b]| !self.are_peers(a, b)).collect();
                apart.into_iter().for_each(|pair| self.chain(pair.into(), &|a, b| a != b));
            }
            Distinct(cells) => self.distinct(&cells),
            Linear(mut sum) => {
                sum.total -= self.offset * sum.terms.iter().map(|&(weight, _)| weight).sum::<i32>();
                self.add_sum(&sum);
                self.sums.extend((!self.is_conditional).then_some(sum));
            }
            OneSum(parts) => self.one_sum(&parts),
            Chain(cells, allows) => self.chain(cells, &|a, b| allows(a + offset, b + offset)),
            Automaton(automaton) => self.fitting_automaton(automaton),
            Machine(reader) => self.machine(reader),
            Connected(area) => self.connected(area),
            Regions(regions) => self.regions(regions),
            About(facts, constraint) if self.keeps_facts => {
                let cells: Vec<usize> = facts.into_iter().map(|fact| self.cell_of(fact)).collect();
                self.model.suits_learning = true;
                self.require(constraint(&cells));
            }
            About(..) => {}
            SameDigits(these, those) => self.same_digits(&these, &those),
            All(parts) => parts.into_iter().for_each(|part| self.require(part)),
            Any(parts) => self.any(parts),
        }
    }

    /// Starts from the clues and the houses.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, layout) = (puzzle.shape(), puzzle.layout());
        let mut domains = puzzle.allowed_in(&layout);
        let houses = full_houses(&layout, &domains);
        let open = place_singles(&mut domains, &houses, &layout.peers);
        let is_square = [shape.rows(), shape.columns()] == [shape.size(); 2] && shape == shape.one_grid();
        let model = Model {
            size: shape.size(),
            cells: domains.len(),
            has_square_boxes: is_square
                && matches!((shape.size(), shape.box_height(), shape.box_width()), (9, 3, 3) | (16, 4, 4)),
            houses,
            constraints: Vec::new(),
            sets: 0,
            checks: Vec::new(),
            suits_learning: !layout.groups.is_empty()
                || puzzle.rule_list().iter().any(|rule| rule.machine.is_some()),
        };
        let mut builder = Self {
            houses: model.houses.iter().map(|house| house.cells[..].into()).collect(),
            labels: layout.group(LABELS).map_or(0..0, |group| group.numbers()),
            offset: layout.least() - 1,
            layout,
            model,
            domains,
            open,
            sums: Vec::new(),
            has_equal_sums: false,
            is_thorough: false,
            is_conditional: false,
            room: MOST_EDGES,
            machines: FxHashMap::default(),
            keeps_facts: false,
            facts: Vec::new(),
            fact_cells: FxHashMap::default(),
        };
        builder.add_houses();
        builder
    }

    /// The houses that have no sweep of their own are constraints like any other.
    fn add_houses(&mut self) {
        for house in if self.model.has_square_boxes { 3 * self.model.size } else { 0 }..self.houses.len() {
            let FullHouse { cells, digits, .. } = &self.model.houses[house];
            let (open, known): (Vec<usize>, Vec<usize>) =
                cells.iter().partition(|&&cell| self.open.contains(cell));
            self.add(open, Primitive::House(*digits - self.digits_in(&known), Vec::new()));
        }
        for house in 0..self.layout.short_houses.len() {
            self.distinct(&self.layout.short_houses[house].1[..].into());
        }
    }

    /// The candidates of all of some cells.
    pub fn digits_in(&self, cells: &[usize]) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |digits, &cell| digits | self.domains[cell])
    }

    pub fn add(&mut self, cells: Vec<usize>, primitive: Primitive) {
        self.model.constraints.push(Constraint::new(cells, primitive, self.model.size));
    }

    pub fn are_peers(&self, a: usize, b: usize) -> bool {
        self.layout.peers[a].contains(b)
    }

    /// The cell holds a digit that passes the test.
    pub fn limit(&mut self, cell: usize, allows: impl Fn(i32) -> bool) {
        self.domains[cell] = self.domains[cell].iter().filter(|&digit| allows(digit.into())).collect();
    }

    fn distinct(&mut self, cells: &CellSet) {
        let cells = cells & &self.open;
        if cells.len() > 1 && !self.houses.iter().any(|house| cells.is_within(house)) {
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
        let known = self.digits_in(&known);
        let fitting = sets.into_iter().filter(|&set| (known - set).is_empty()).map(|set| set - known);
        let sets: Vec<DigitSet> = fitting.take(LONGEST_LIST + 1).collect();
        let (group, first) = (CellSet::from(&open[..]), self.model.sets);
        if open.len() > 1 && sets.len() <= LONGEST_LIST && first < MOST_SETS && !self.is_conditional {
            let pointings = Pointing::all_of(&group, &self.layout.peers, &self.open);
            // In a long group, telling the sets apart cell by cell is still worth its time.
            let is_spelled_out = is_spelled_out && open.len() <= 3;
            if !is_spelled_out || !pointings.is_empty() {
                let houses = self
                    .houses
                    .iter()
                    .zip(&self.model.houses)
                    .filter(|&(cells, _)| (cells & &group).len() > 1);
                let rests =
                    houses.map(|(cells, house)| ((cells - &group).iter().collect(), house.digits)).collect();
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
        let digits = self.layout.shape.digits();
        let followers_of = |a: u8| digits.iter().filter(|&b| allows(a.into(), b.into())).collect();
        let followers: Vec<DigitSet> = digits.iter().map(followers_of).collect();
        if cells.iter().all(|cell| self.labels.contains(cell)) {
            let is_always = |test: fn(DigitSet, DigitSet) -> DigitSet| {
                digits.iter().zip(&followers).all(|(digit, &own)| own == test(digits, DigitSet::only(digit)))
            };
            if let Some(answer) =
                is_always(|_, own| own).then_some(YES).or(is_always(|all, own| all - own).then_some(NO))
            {
                for pair in cells.windows(2) {
                    let fact = self.cell_of(Fact::Same(pair[0], pair[1]));
                    self.domains[fact] = self.domains[fact] & answer;
                }
                return;
            }
        }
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
        let offset = self.offset;
        let step: Box<Step> = if offset == 0 {
            step
        } else {
            Box::new(move |at, state, digit| step(at, state, digit + offset))
        };
        let Some((edges, otherwise)) = otherwise else { return self.automaton(cells, step) };
        let is_exact = self.try_automaton(&cells, &*step, edges);
        if !is_exact {
            self.require(*otherwise);
        }
        sets.into_iter().for_each(|sets| self.combinations(&cells, sets, is_exact));
    }

    /// The automaton reads the cells to their end.
    pub fn automaton(&mut self, cells: Vec<usize>, step: Box<Step<'static>>) {
        if !self.try_automaton(&cells, &*step, LARGEST_DIAGRAM / 8) {
            let test = move |digits: &mut dyn Iterator<Item = u8>| {
                digits
                    .enumerate()
                    .try_fold(State::default(), |state, (at, digit)| step(at, state, digit.into()))
                    .is_some()
            };
            self.give_up_on(Check::Cells(cells, Box::new(test)));
        }
    }

    /// A failed attempt takes time too, so it is paid for.
    pub(super) fn give_up_on(&mut self, check: Check) {
        self.room = self.room.saturating_sub(LARGEST_DIAGRAM / 8);
        self.model.checks.push(check);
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

/// The houses, with those short ones whose candidates leave them no digit to spare.
fn full_houses(layout: &Layout, domains: &[DigitSet]) -> Vec<FullHouse> {
    let house = |(name, cells): &(House, Vec<usize>)| {
        let candidates = || cells.iter().fold(DigitSet::default(), |digits, &cell| digits | domains[cell]);
        let digits = if layout.is_whole(cells) { layout.shape.digits() } else { candidates() };
        (digits.len() == cells.len()).then(|| FullHouse { name: *name, cells: cells.clone(), digits })
    };
    layout.houses.iter().chain(&layout.short_houses).filter_map(house).collect()
}

/// Naked and hidden singles, which cost far less here than in sweeps and spare the rules their dead candidates.
/// Returns the cells that are still open.
fn place_singles(domains: &mut [DigitSet], houses: &[FullHouse], peers: &[CellSet]) -> CellSet {
    let (mut open, mut has_changed) = ((0..domains.len()).collect::<CellSet>(), true);
    while std::mem::take(&mut has_changed) {
        for cell in open.clone().iter() {
            let digit = domains[cell];
            if digit.single().is_some() {
                open.remove(cell);
                has_changed = true;
                peers[cell].iter().for_each(|peer| domains[peer] = domains[peer] - digit);
            }
        }
        for FullHouse { cells, .. } in houses {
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
