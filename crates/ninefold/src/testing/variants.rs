//! Random variants. Their rules are drawn to suit a known grid, so that many have solutions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use crate::generate::random::Random;
use crate::grid::rules::kinds::chaos_construction::LABELS;
use crate::grid::rules::{Figure, Kind, Machine, Outline, Parameter, Rule, Side, kinds, relation};
use crate::{Cell, House, Puzzle, Rules, Shape, Solver};

/// A kind of rule, whose parameters say how to draw one at random.
pub type Sketch = &'static Kind;

/// Every kind that binds an ordinary grid. Before them come those that shape it, shorthand, and those for other grids.
pub const SKETCHES: &[Sketch] = kinds::ALL.split_at(11).1;

/// Grids that are not Latin squares or that have variables, each with as many blanks as a brute force can take.
const OTHER_GRIDS: [(&str, usize); 16] = [
    (".Shape~4x4~0-3", 16),
    (".Shape~6x6~0-5", 26),
    (".Shape~4x6", 17),
    (".Shape~5x3~0-4", 10),
    (".Shape~4x4~6", 6),
    (".Shape~4x4~0-5.RegionSameValues", 13),
    (".Shape~6x6~9.RegionSize~9", 9),
    (".Shape~3x4~0-2~Raw", 6),
    (".Shape~4x4.Var~A~~3x3.Var~B", 11),
    (".Shape~1x1~0-3.Var~A~~3x4", 5),
    (".Shape~4x4~0-4.Doppelganger", 22),
    (".Shape~4x4.NoBoxes.ChaosConstruction", 22),
    (".Shape~5x5~0-4.ChaosConstruction", 26),
    (".Shape~3x4~5.ChaosConstruction", 12),
    (".Grids~R1C1~R7C7", 70),
    (".Grids~R1C3~R5C1", 60),
];

/// Variants with a mix of rules. Any test of variants can draw on it.
pub fn variants() -> impl Strategy<Value = Puzzle> {
    let sketches = prop::collection::vec(prop::sample::select(SKETCHES), 2..7);
    (sketches, any::<u64>()).prop_filter_map("no rule fits", |(sketches, seed)| variant(&sketches, seed))
}

/// A puzzle with a rule from each sketch that fits its size, if any does. It has few enough blanks for a brute force,
/// and one time in three its last rule is drawn to be broken by the known grid.
pub fn variant(sketches: &[Sketch], seed: u64) -> Option<Puzzle> {
    let mut random = Random::new(seed, 0);
    let (size, blanks) = [(4, 16), (5, 21), (6, 28), (6, 28), (9, 50)][random.below(5)];
    let is_boxless = size < 9 && random.below(5) == 0;
    let shape = if is_boxless { Shape::without_boxes(size) } else { Shape::of_variant(size).unwrap() };
    drawn_on(Puzzle::empty(shape), blanks, sketches, random)
}

/// The same on another sort of grid. The sketches may be of any kind that has cells.
pub fn on_another_grid(sketches: &[Sketch], seed: u64) -> Option<Puzzle> {
    let (line, blanks) = OTHER_GRIDS[seed as usize % OTHER_GRIDS.len()];
    drawn_on(line.parse().unwrap(), blanks, sketches, Random::new(seed, 0))
}

fn drawn_on(empty: Puzzle, blanks: usize, sketches: &[Sketch], mut random: Random) -> Option<Puzzle> {
    let (blanks, outline) = (blanks - random.below(blanks / 4), empty.outline());
    let mut pen = Pen { random, grid: empty.clone(), outline: empty.outline(), length: 0 };
    pen.grid = pen.filled(&empty).unwrap();
    let (mut puzzle, is_spoilt) = (empty.clone(), pen.up_to(3) == 1);
    for (index, &sketch) in sketches.iter().enumerate() {
        puzzle = pen.draw(sketch, &puzzle, !is_spoilt || index + 1 < sketches.len()).unwrap_or(puzzle);
    }
    if puzzle.rule_list().len() == empty.rule_list().len() {
        return None;
    }
    // Most of the rules' own cells are among the blanks, so that the rules have a say.
    let bound: Vec<Cell> = puzzle.rule_list().iter().flat_map(|rule| rule.reach(puzzle.shape())).collect();
    let mut cells: Vec<(usize, Cell)> = (0..outline.count()).map(|it| (it, outline.cell(it))).collect();
    cells.sort_by_cached_key(|(_, cell)| pen.random.below(if bound.contains(cell) { 1200 } else { 1500 }));
    let (digits, mut givens) = (empty.cells_and_variables_of(&pen.grid), Rules::new());
    for &(number, cell) in &cells[blanks..] {
        match cell.is_variable() {
            true => {
                givens = givens.with(kinds::GIVEN.with([outline.shape.value(digits[number]).into()], [cell]))
            }
            false => puzzle.set(number, digits[number]),
        }
    }
    puzzle.with_rules(&givens).ok()
}

/// The source of a sketch's cells and numbers.
pub struct Pen {
    random: Random,
    /// The known grid.
    grid: Puzzle,
    outline: Outline,
    /// The length of the lines in this sketch.
    length: u8,
}

impl Pen {
    /// The puzzle with one more rule, which the known grid obeys or breaks as asked if that can be arranged.
    fn draw(&mut self, sketch: Sketch, puzzle: &Puzzle, is_obeyed: bool) -> Option<Puzzle> {
        let (mut drawn, longest) = (None, 2 + self.up_to(5));
        // Long lines seldom suit by chance, so they shorten as the tries go on.
        for tries in 0..240 {
            self.length = longest.saturating_sub(tries / 40).max(2 + tries % 2) - u8::from(tries == 0);
            let rule = self.rule(sketch);
            if rule.fault(&self.outline).is_some() {
                continue;
            }
            let (is_global, marks) = (rule.reach(puzzle.shape()).is_empty(), self.signs_for(&rule));
            let Ok(ruled) = puzzle.with_rules(&Rules::of(marks).with(rule)) else { continue };
            if ruled.is_solved_by(&self.grid) == is_obeyed {
                return Some(ruled);
            }
            if is_global {
                // No chance would make a grid suit a rule that binds all of it, so the grid gives way.
                self.grid = self.filled(&ruled).filter(|_| is_obeyed).unwrap_or(self.grid.clone());
                return Some(ruled);
            }
            drawn = Some(ruled);
        }
        drawn
    }

    /// A solution, varied by some random clues if it has room for them. Some mixes of rules would take minutes.
    fn filled(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut seeded = puzzle.clone();
        for _ in 0..puzzle.shape().size() / 2 {
            seeded.set(self.random.below(puzzle.shape().area()), self.up_to(puzzle.shape().size()));
        }
        let briefly = |puzzle: &Puzzle| {
            let polls = AtomicU32::new(0);
            Solver::new()
                .stop_when(move || polls.fetch_add(1, Ordering::Relaxed) > 1000)
                .solve_any(puzzle)
                .ok()
        };
        briefly(&seeded).or_else(|| briefly(puzzle)).map(Puzzle::from)
    }

    /// It need not fit the grid, nor suit its digits: it is drawn again until it does.
    fn rule(&mut self, kind: Sketch) -> Rule {
        let (mut rule, size) = (kind.on([]), self.shape().size());
        for &parameter in kind.parameters {
            let numbers: Vec<i32> = match parameter {
                Parameter::Number | Parameter::NumberOr(_) => vec![self.number()],
                Parameter::Choice(choices) => vec![choices[self.random.below(choices.len())].1],
                Parameter::Flag(_) => vec![self.toss().into()],
                Parameter::Digits | Parameter::DigitsApart => {
                    self.digits(4).into_iter().map(i32::from).collect()
                }
                Parameter::Numerals => (0..self.up_to(2))
                    .flat_map(|_| [self.up_to(3) - 1, self.digits(1)[0]])
                    .map(i32::from)
                    .collect(),
                Parameter::WeightedTotal if self.toss() => vec![self.sum()],
                Parameter::WeightedTotal => {
                    let weights: Vec<i32> = (0..self.length).map(|_| i32::from(self.up_to(7)) - 4).collect();
                    [vec![self.sum() - self.sum()], weights].concat()
                }
                Parameter::Regions => kinds::jigsaw::labelled(self.regions()).numbers.clone(),
                Parameter::Line | Parameter::ClueAtEachEnd => {
                    let line = [House::Row, House::Column][self.random.below(2)](self.up_to(size) - 1);
                    let is_at_end = parameter == Parameter::ClueAtEachEnd && self.toss();
                    rule.numbers.clear();
                    Side { line, is_at_end }.numbers(self.number()).into()
                }
                Parameter::TableAndLines => {
                    let allowed: Vec<bool> = (0..256).map(|_| self.up_to(4) > 1).collect();
                    rule.cells = self.line();
                    relation::table(self.shape(), |a, b| allowed[a as usize * 16 + b as usize])
                }
                Parameter::OneCell | Parameter::Cells(_) => {
                    rule.cells =
                        if parameter == Parameter::OneCell { vec![self.cell()] } else { self.cells() };
                    continue;
                }
                Parameter::CellsFrom | Parameter::Declaration => unreachable!("no sketch has it"),
                Parameter::LayerDigitsAndCount => {
                    let layer = self.outline.groups.iter().map(|group| group.name).next();
                    rule.cells = layer.filter(|_| self.toss()).into_iter().collect();
                    let count = if self.toss() { 0 } else { self.up_to(12) };
                    [vec![count], self.digits(size), self.digits(size)]
                        .concat()
                        .into_iter()
                        .map(i32::from)
                        .collect()
                }
                Parameter::ControlAndSets => {
                    let (start, area) = (self.cell(), self.shape().area());
                    let arms: Vec<Vec<Cell>> =
                        (1..self.up_to(3)).map(|_| [vec![start], self.line()].concat()).collect();
                    let label = |&cell: &Cell| LABELS.numbered(self.outline.number(cell) % area + 1);
                    let labels: Vec<Cell> = arms.iter().flatten().map(label).collect();
                    rule.cells = [vec![self.cell()], labels].concat();
                    [self.toss().into()].into_iter().chain(arms.iter().map(|arm| arm.len() as i32)).collect()
                }
                Parameter::Nested => {
                    rule.children = (0..=self.up_to(2)).map(|_| self.alternative()).collect();
                    continue;
                }
                Parameter::Sets | Parameter::AutomatonAndLines | Parameter::PatternAndLines => {
                    rule.machine = (parameter != Parameter::Sets).then(|| self.machine(parameter));
                    let count = if parameter == Parameter::PatternAndLines { 1 } else { self.up_to(3) };
                    let sets: Vec<Vec<Cell>> = (0..count)
                        .map(|_| if self.up_to(9) == 1 { Vec::new() } else { self.line() })
                        .collect();
                    rule.cells = sets.concat();
                    sets.iter().map(|set| set.len() as i32).collect()
                }
            };
            rule.numbers.extend(numbers);
        }
        if rule.is_given() {
            rule.numbers.sort_unstable();
            rule.numbers.dedup();
        }
        rule
    }

    /// A rule of any kind that binds some cells and fits the grid, or now and then two.
    fn alternative(&mut self) -> Rule {
        if self.up_to(5) == 1 {
            return kinds::AND.on([]).over(vec![self.alternative(), self.alternative()]);
        }
        loop {
            let kind = SKETCHES[self.random.below(SKETCHES.len())];
            let rule = self.rule(kind);
            if rule.fault(&self.outline).is_none() && !rule.reach(self.shape()).is_empty() {
                return rule;
            }
        }
    }

    /// A pattern of a few terms, or an automaton of four states with a symbol between segments.
    fn machine(&mut self, parameter: Parameter) -> Arc<Machine> {
        const TERMS: [&str; 10] =
            [".*", ".", "[1-3]+", "[^2]", "(1|[34].)", "2?", "[2-4]{1,2}", "(.[^1])*", "[14]{2,}", "|"];
        if parameter == Parameter::PatternAndLines {
            let terms: String = (0..=self.up_to(3)).map(|_| TERMS[self.random.below(TERMS.len())]).collect();
            return Arc::new(Machine::of_pattern(&format!("%20{terms}")).unwrap());
        }
        let (ways, symbols): (Vec<u8>, _) =
            ((0..68).map(|_| self.up_to(5)).collect(), self.shape().size() + 1);
        let step = |&state: &u8, symbol: u8| {
            Some(ways[usize::from(17 * state + symbol)] - 1).filter(|&next| next < 4)
        };
        let rules =
            Rules::new()
                .automaton(Shape::without_boxes(symbols), [self.cell(); 9], 0, step, |&state| state != 1);
        rules.unwrap().list()[0].machine.clone().unwrap()
    }

    /// Nearly all the signs that the known grid calls for, of the sorts that a negative rule spares.
    fn signs_for(&mut self, rule: &Rule) -> Vec<Rule> {
        let (shape, mut layout, mut signs) = (self.shape(), self.grid.layout(), Vec::new());
        let pairs: Vec<[Cell; 2]> = shape.pairs_apart(&[(0, 1), (1, 0)]).collect();
        for kind in kinds::ALL.iter().filter(|kind| {
            kind.parameters == [Parameter::Cells(2)]
                && rule.kind.name.starts_with("Strict")
                && !pairs.is_empty()
        }) {
            let Figure::Sign(sign, _) = kind.on(pairs[0]).figure(shape) else { continue };
            layout.signs = pairs.iter().map(|&pair| (sign, pair)).collect();
            if rule.numbers.is_empty() && (rule.kind.extras.pieces)(rule, &layout).is_empty() {
                let all = pairs.iter().map(|&pair| kind.on(pair));
                signs.extend(all.filter(|sign| sign.holds(&sign.cells, self.grid.cells(), &layout)));
            }
        }
        signs.retain(|_| self.up_to(40) > 1);
        signs
    }

    /// A small count or a likely sum.
    fn number(&mut self) -> i32 {
        if self.toss() { self.sum() } else { i32::from(self.up_to(6)) - 1 }
    }

    /// A line, two of them, or a cell for nearly each digit.
    fn cells(&mut self) -> Vec<Cell> {
        match self.up_to(8) {
            1 => self.one_of_each_digit(),
            2 | 3 => [self.line(), self.line()].concat(),
            _ => self.line(),
        }
    }

    fn shape(&self) -> Shape {
        self.grid.shape()
    }

    fn up_to(&mut self, most: usize) -> u8 {
        1 + self.random.below(most) as u8
    }

    fn toss(&mut self) -> bool {
        self.up_to(2) == 1
    }

    fn digits(&mut self, most: usize) -> Vec<u8> {
        (0..self.up_to(most)).map(|_| self.shape().value(self.up_to(self.shape().size()))).collect()
    }

    /// A likely sum for a line, or for a shorter one.
    fn sum(&mut self) -> i32 {
        let count = self.length - self.random.below(self.length.into()) as u8 * u8::from(self.toss());
        (0..count).map(|_| i32::from(self.digits(1)[0])).sum()
    }

    fn cell(&mut self) -> Cell {
        self.outline.cell(self.random.below(self.outline.count()))
    }

    /// A king's walk, which now and then crosses itself.
    fn line(&mut self) -> Vec<Cell> {
        let mut cells = vec![self.cell()];
        while cells.len() < self.length.into() {
            let [rows, columns] = [(); 2].map(|()| i32::from(self.up_to(3)) - 2);
            let next = self.outline.step(cells[cells.len() - 1], rows, columns);
            let next =
                if self.outline.groups.is_empty() || self.up_to(6) > 1 { next } else { Some(self.cell()) };
            cells.extend(next.filter(|next| !cells.contains(next) || self.up_to(12) == 1));
        }
        cells
    }

    /// The position of some cell that holds this digit, if any does.
    fn holder_of(&mut self, digit: u8) -> usize {
        let (area, start) = (self.shape().area(), self.random.below(self.shape().area()));
        (start..start + area)
            .map(|cell| cell % area)
            .find(|&cell| self.grid.cells()[cell] == digit)
            .unwrap_or(start)
    }

    fn one_of_each_digit(&mut self) -> Vec<Cell> {
        let shape = self.shape();
        let mut cells: Vec<Cell> =
            shape.digits().iter().map(|digit| shape.cell(self.holder_of(digit))).collect();
        if self.toss() {
            cells[0] = self.cell();
        }
        cells
    }

    /// Rows that have traded cells, nearly always of equal digits. At times two are merged, and so are in no region.
    fn regions(&mut self) -> Vec<usize> {
        let (size, area) = (self.shape().region_size(), self.shape().area());
        let least = usize::from(self.up_to(4) == 1);
        let mut regions: Vec<usize> = (0..area).map(|cell| (cell / size).max(least)).collect();
        for _ in 0..size {
            let digit = self.up_to(size);
            let other = if self.up_to(12) == 1 { 1 } else { digit };
            regions.swap(self.holder_of(digit), self.holder_of(other));
        }
        regions
    }
}
