//! Random variants. Their rules are drawn to suit a known grid, so that many have solutions.

use std::sync::Arc;

use proptest::prelude::*;

use crate::generate::random::Random;
use crate::grid::rules::{Figure, Kind, Machine, Parameter, Rule, Side, kinds, relation};
use crate::{Cell, House, Puzzle, Rules, Shape};

/// A kind of rule, whose parameters say how to draw one at random.
pub type Sketch = &'static Kind;

/// Every kind but the first, which takes the boxes away, and the shorthand after it. Some grids have no boxes anyway.
pub const SKETCHES: &[Sketch] = kinds::ALL.split_at(4).1;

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
    let blanks = blanks - random.below(blanks / 4);
    let is_boxless = size < 9 && random.below(5) == 0;
    let shape = if is_boxless { Shape::without_boxes(size) } else { Shape::of_variant(size).unwrap() };
    let empty = Puzzle::empty(shape);
    let mut pen = Pen { random, grid: empty.clone(), length: 0 };
    pen.grid = pen.filled(&empty).unwrap();

    let (mut puzzle, is_spoilt) = (empty, pen.up_to(3) == 1);
    for (index, &sketch) in sketches.iter().enumerate() {
        puzzle = pen.draw(sketch, &puzzle, !is_spoilt || index + 1 < sketches.len()).unwrap_or(puzzle);
    }
    puzzle.rules()?;

    // Most of the rules' own cells are among the blanks, so that the rules have a say.
    let bound: Vec<Cell> = puzzle.rule_list().iter().flat_map(|rule| rule.reach(puzzle.shape())).collect();
    let mut cells: Vec<(usize, Cell)> = puzzle.shape().cells().enumerate().collect();
    cells.sort_by_cached_key(|(_, cell)| pen.random.below(if bound.contains(cell) { 1200 } else { 1500 }));
    cells[blanks..].iter().for_each(|&(cell, _)| puzzle.set(cell, pen.grid.cells()[cell]));
    Some(puzzle)
}

/// The source of a sketch's cells and numbers.
pub struct Pen {
    random: Random,
    /// The known grid.
    grid: Puzzle,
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
            if rule.fault(puzzle.shape()).is_some() {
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

    /// A solution, varied by some random clues if it has room for them.
    fn filled(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut seeded = puzzle.clone();
        for _ in 0..puzzle.shape().size() / 2 {
            seeded.set(self.random.below(puzzle.shape().area()), self.digits(1)[0]);
        }
        seeded.solve_any().or_else(|_| puzzle.solve_any()).ok().map(Puzzle::from)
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
                    .flat_map(|_| [self.up_to(3) - 1, self.up_to(size)])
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
                    relation::table(self.shape(), |a, b| allowed[a as usize * size + b as usize])
                }
                Parameter::OneCell | Parameter::Cells(_) => {
                    rule.cells =
                        if parameter == Parameter::OneCell { vec![self.cell()] } else { self.cells() };
                    continue;
                }
                Parameter::CellsFrom => unreachable!("only shorthand has it"),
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
        rule.candidates().map_or(rule.clone(), |digits| Rule::one_of(digits, rule.cells[0]))
    }

    /// A rule of any kind that binds some cells and fits the grid, or now and then two.
    fn alternative(&mut self) -> Rule {
        if self.up_to(5) == 1 {
            return kinds::AND.on([]).over(vec![self.alternative(), self.alternative()]);
        }
        loop {
            let kind = SKETCHES[self.random.below(SKETCHES.len())];
            let rule = self.rule(kind);
            if rule.fault(self.shape()).is_none() && !rule.reach(self.shape()).is_empty() {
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
        for kind in
            kinds::ALL.iter().filter(|kind| kind.parameters == [Parameter::Cells(2)] && rule.cells.is_empty())
        {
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
        (0..self.up_to(most)).map(|_| self.up_to(self.shape().size())).collect()
    }

    /// A likely sum for a line, or for a shorter one.
    fn sum(&mut self) -> i32 {
        let count = self.length - self.random.below(self.length.into()) as u8 * u8::from(self.toss());
        (0..count).map(|_| i32::from(self.digits(1)[0])).sum()
    }

    fn cell(&mut self) -> Cell {
        self.shape().cell(self.random.below(self.shape().area()))
    }

    /// A king's walk, which now and then crosses itself.
    fn line(&mut self) -> Vec<Cell> {
        let mut cells = vec![self.cell()];
        while cells.len() < self.length.into() {
            let [rows, columns] = [(); 2].map(|()| self.up_to(3) as i8 - 2);
            let next = self.shape().step(cells[cells.len() - 1], rows, columns);
            cells.extend(next.filter(|next| !cells.contains(next) || self.up_to(12) == 1));
        }
        cells
    }

    /// The position of some cell that holds this digit.
    fn holder_of(&mut self, digit: u8) -> usize {
        let size = self.shape().size();
        let start = size * self.random.below(size);
        (start..start + size).find(|&cell| self.grid.cells()[cell] == digit).unwrap()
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
        let size = self.shape().size();
        let least = usize::from(self.up_to(4) == 1);
        let mut regions: Vec<usize> = (0..size * size).map(|cell| (cell / size).max(least)).collect();
        for _ in 0..size {
            let digit = self.digits(1)[0];
            let other = if self.up_to(12) == 1 { 1 } else { digit };
            regions.swap(self.holder_of(digit), self.holder_of(other));
        }
        regions
    }
}
