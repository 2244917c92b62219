//! Random variants. Their rules are drawn to suit a known grid, so that many have solutions.

use proptest::prelude::*;

use crate::generate::random::Random;
use crate::grid::rules::{Kind, Mark, Outside, PairTable, Rule};
use crate::{Cell, DigitSet, House, Puzzle, Rules, Shape};

/// Draws a rule. It need not fit the grid, nor suit its digits: it is drawn again until it does.
pub type Sketch = fn(&mut Pen) -> Rule;

/// Every kind of rule, with each form that is handled apart. Some grids have no boxes, whatever their rules.
pub const SKETCHES: &[Sketch] = &[
    |pen| pen.jigsaw().on([]),
    |pen| Kind::Diagonal { is_rising: pen.toss() }.on([]),
    |_| Kind::Windoku.on([]),
    |_| Kind::DisjointSets.on([]),
    |_| Kind::AntiKnight.on([]),
    |_| Kind::AntiKing.on([]),
    |_| Kind::AntiConsecutive.on([]),
    |_| Kind::StrictKropki.on([]),
    |_| Kind::StrictXV.on([]),
    |pen| Kind::OneOf(DigitSet::from_iter(pen.digits(3))).on([pen.cell()]),
    |pen| Kind::AllDifferent.on(pen.line()),
    |pen| Kind::AllDifferent.on(pen.one_of_each_digit()),
    |pen| Kind::Cage(0).on(pen.line()),
    |pen| Kind::Cage(pen.sum()).on(pen.line()),
    |pen| Kind::Sum { total: pen.sum(), weights: Vec::new() }.on(pen.line()),
    |pen| {
        let cells = pen.line();
        let weights = cells.iter().map(|_| i32::from(pen.up_to(7)) - 4).collect();
        Kind::Sum { total: pen.sum() - pen.sum(), weights }.on(cells)
    },
    |pen| Kind::ContainAtLeast(pen.digits(4)).on(pen.line()),
    |pen| Kind::ContainExact(pen.digits(4)).on(pen.line()),
    |pen| Kind::Quad(pen.digits(4)).on([pen.cell()]),
    |pen| Kind::SameValues(1 + pen.up_to(2)).on([pen.line(), pen.line()].concat()),
    |pen| Kind::Indexing { by_row: pen.toss() }.on(pen.line()),
    |pen| Kind::Thermo.on(pen.line()),
    |pen| Kind::Arrow.on(pen.line()),
    |pen| Kind::PillArrow(2).on([pen.line(), pen.line()].concat()),
    |pen| Kind::NumberArrow(2).on([pen.line(), pen.line()].concat()),
    |pen| Kind::DoubleArrow.on(pen.line()),
    |pen| Kind::Whisper(pen.up_to(5)).on(pen.line()),
    |pen| Kind::Renban.on(pen.line()),
    |pen| Kind::Palindrome.on(pen.line()),
    |pen| Kind::Between.on(pen.line()),
    |pen| Kind::Lockout(pen.up_to(5) - 1).on(pen.line()),
    |pen| Kind::Entropic.on(pen.line()),
    |pen| Kind::Modular(pen.up_to(5)).on(pen.line()),
    |pen| Kind::Zipper.on(pen.line()),
    |pen| Kind::RegionSumLine.on(pen.line()),
    |pen| Kind::SumLine { sum: pen.up_to(14).into(), is_loop: false }.on(pen.line()),
    |pen| Kind::SumLine { sum: pen.up_to(14).into(), is_loop: true }.on(pen.line()),
    |pen| Kind::Lunchbox(pen.sum() / 2).on(pen.line()),
    |pen| Kind::Neighbours(Mark::WhiteDot).on(pen.line()),
    |pen| Kind::Neighbours(Mark::BlackDot).on(pen.line()),
    |pen| Kind::Neighbours(Mark::X).on(pen.line()),
    |pen| Kind::Neighbours(Mark::V).on(pen.line()),
    |pen| Kind::Neighbours(Mark::GreaterThan).on(pen.line()),
    |pen| pen.pairs(false).on(pen.line()),
    |pen| pen.pairs(true).on(pen.line()),
    |pen| Kind::LittleKiller(pen.sum()).on([pen.cell()]),
    |pen| pen.outside(Outside::Sandwich),
    |pen| pen.outside(Outside::XSum),
    |pen| pen.outside(Outside::Skyscraper),
    |pen| pen.outside(Outside::NumberedRoom),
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

/// A puzzle with a few clues, and a rule from each sketch that fits its size. Nothing is solved to make it, so it is
/// quick and may be up to 15x15, but it seldom has a solution.
pub fn unsolved(sketches: &[Sketch], size: usize, seed: u64) -> Puzzle {
    let shape = Shape::of_variant(size).unwrap();
    let digits: Vec<u8> = (0..shape.area()).map(|cell| (1 + (cell / size + cell) % size) as u8).collect();
    let mut pen = Pen { random: Random::new(seed, 0), grid: Puzzle::new(shape, &digits), length: 0 };
    let mut puzzle = Puzzle::empty(shape);
    (0..size).map(|_| pen.random.below(shape.area())).for_each(|cell| puzzle.set(cell, digits[cell]));
    for sketch in sketches {
        pen.length = 1 + pen.up_to(6);
        puzzle = puzzle.with_rules(&Rules::of([sketch(&mut pen)])).unwrap_or(puzzle);
    }
    puzzle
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
            let rule = sketch(self);
            let (is_global, marks) = (rule.reach(puzzle.shape()).is_empty(), self.marks_for(&rule.kind));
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

    /// For a negative rule, nearly all the marks that the known grid calls for.
    fn marks_for(&mut self, kind: &Kind) -> Vec<Rule> {
        let marks: &[Mark] = match kind {
            Kind::StrictKropki => &[Mark::WhiteDot, Mark::BlackDot],
            Kind::StrictXV => &[Mark::X, Mark::V],
            _ => return Vec::new(),
        };
        let mut rules = Vec::new();
        for pair in self.shape().pairs_apart(&[(0, 1), (1, 0)]) {
            let [a, b] = pair.map(|cell| self.grid.get(cell).unwrap());
            let mark = marks.iter().find(|mark| mark.fits(a, b)).filter(|_| self.up_to(40) > 1);
            rules.extend(mark.map(|&mark| Kind::Neighbours(mark).on(pair)));
        }
        rules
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
    fn jigsaw(&mut self) -> Kind {
        let size = self.shape().size();
        let least = usize::from(self.up_to(4) == 1);
        let mut regions: Vec<usize> = (0..size * size).map(|cell| (cell / size).max(least)).collect();
        for _ in 0..size {
            let digit = self.digits(1)[0];
            let other = if self.up_to(12) == 1 { 1 } else { digit };
            regions.swap(self.holder_of(digit), self.holder_of(other));
        }
        Kind::jigsaw(regions)
    }

    fn pairs(&mut self, binds_all: bool) -> Kind {
        let size = self.shape().size();
        let allowed: Vec<bool> = (0..256).map(|_| self.up_to(4) > 1).collect();
        let table = PairTable::of(size, |a, b| allowed[usize::from(a) * size + usize::from(b)]);
        Kind::Pair { table, name: String::new(), binds_all }
    }

    fn outside(&mut self, clue: Outside) -> Rule {
        let lane = self.digits(1)[0] - 1;
        let line = if self.toss() { House::Row(lane) } else { House::Column(lane) };
        let value = if self.toss() { self.sum() } else { lane.into() };
        Kind::Outside { clue, value, line, is_at_end: clue != Outside::Sandwich && self.toss() }.on([])
    }
}
