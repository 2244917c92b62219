//! Each kind of rule, as data. The kinds are those of Interactive Sudoku Solver, whose strings we write.

use rustc_hash::FxHashMap;

use crate::grid::{Cell, DigitSet, House, Shape};
use crate::sort::Arrange;

/// One rule beyond the rows, columns and boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub kind: Kind,
    /// The cells that its text names. [`Rule::reach`] has all that it binds.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// The boxes are not houses. A puzzle keeps this in its shape.
    NoBoxes,
    /// Each cell's region, numbered in order of first appearance. A region of the grid's size is a house.
    Jigsaw(Vec<u8>),
    Diagonal {
        is_rising: bool,
    },
    Windoku,
    DisjointSets,
    AntiKnight,
    AntiKing,
    AntiConsecutive,
    /// Orthogonal neighbours with no dot of either colour between them would fit neither.
    StrictKropki,
    /// Orthogonal neighbours with no X or V between them sum to neither 10 nor 5.
    StrictXV,

    /// The cell holds one of these digits.
    OneOf(DigitSet),
    AllDifferent,
    /// Different digits with this sum, or with any if it is 0.
    Cage(i32),
    /// With a weight for each cell, or with none if they are all 1.
    Sum {
        total: i32,
        weights: Vec<i32>,
    },
    ContainAtLeast(Vec<u8>),
    /// Each digit listed is there exactly as often as it is listed.
    ContainExact(Vec<u8>),
    /// Names the top left cell of four, which hold these digits.
    Quad(Vec<u8>),
    /// The cells are this many equal runs, which all hold the same digits in any order.
    SameValues(u8),
    /// For each cell: by column, `(r, c) = v` means `(r, v) = c`; by row, it means `(v, c) = r`.
    Indexing {
        by_row: bool,
    },

    Thermo,
    Arrow,
    /// This many cells, in reading order, are the decimal sum of the rest. Only the first may be above 9.
    PillArrow(u8),
    /// f-puzzles' pill, which ISS lacks: this many cells as listed, written side by side, so that 1 and 12 make 112.
    NumberArrow(u8),
    DoubleArrow,
    Whisper(u8),
    Renban,
    Palindrome,
    Between,
    Lockout(u8),
    Entropic,
    Modular(u8),
    Zipper,
    /// Each unbroken stretch in a box has one sum. Without boxes, a cell's last jigsaw region counts, and the cells
    /// in none count as one more.
    RegionSumLine,
    SumLine {
        sum: i32,
        is_loop: bool,
    },
    /// Different digits, with this sum between the lowest of them and the highest.
    Lunchbox(i32),

    /// Binds every two of the cells that are orthogonal neighbours, the earlier listed first.
    Neighbours(Mark),
    /// Binds each cell to the next, or with `binds_all` to every later one.
    Pair {
        table: PairTable,
        name: String,
        binds_all: bool,
    },

    /// Names the first cell of a diagonal, which gives its direction.
    LittleKiller(i32),
    /// A clue outside a row or a column: at its left or top, or at its far end.
    Outside {
        clue: Outside,
        value: i32,
        line: House,
        is_at_end: bool,
    },
}

/// What is drawn between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    WhiteDot,
    BlackDot,
    X,
    V,
    GreaterThan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outside {
    Sandwich,
    XSum,
    Skyscraper,
    NumberedRoom,
}

/// The pairs of digits that may go together in a grid of N rows: bit `(a - 1) * N + (b - 1)` allows `(a, b)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PairTable(pub [u64; 4]);

impl PairTable {
    pub fn of(size: usize, allows: impl Fn(u8, u8) -> bool) -> Self {
        let mut table = Self::default();
        for bit in (0..size * size).filter(|bit| allows((bit / size + 1) as u8, (bit % size + 1) as u8)) {
            table.0[bit / 64] |= 1 << (bit % 64);
        }
        table
    }

    pub fn allows(self, size: usize, a: u8, b: u8) -> bool {
        let bit = usize::from(a - 1) * size + usize::from(b - 1);
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }
}

impl Kind {
    pub fn on(self, cells: impl IntoIterator<Item = Cell>) -> Rule {
        Rule { kind: self, cells: cells.into_iter().collect() }
    }

    /// A jigsaw from any labels for its regions, one for each cell.
    pub fn jigsaw<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Self {
        let mut seen = Vec::new();
        let number = |label| {
            let known = seen.iter().position(|other| *other == label);
            known.unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            }) as u8
        };
        Self::Jigsaw(labels.into_iter().take(257).map(number).collect())
    }
}

impl Rule {
    /// The cells that it binds, in the order in which it reads them. A rule of the whole grid has none.
    pub fn reach(&self, shape: Shape) -> Vec<Cell> {
        let step = |cell: &Cell, rows, columns| shape.step(*cell, rows, columns);
        match (&self.kind, &self.cells[..]) {
            (Kind::Quad(_), [corner]) => [(0, 0), (0, 1), (1, 0), (1, 1)]
                .iter()
                .filter_map(|&(rows, columns)| step(corner, rows, columns))
                .collect(),
            (Kind::LittleKiller(_), &[first]) => match little_killer_step(first, shape) {
                Some((rows, columns)) => {
                    std::iter::successors(Some(first), |cell| step(cell, rows, columns)).collect()
                }
                None => Vec::new(),
            },
            (&Kind::Outside { line, is_at_end, .. }, _) => {
                let mut cells: Vec<Cell> = shape.cells_of(line).collect();
                if is_at_end {
                    cells.reverse();
                }
                cells
            }
            (&Kind::PillArrow(length), cells) => {
                let mut cells = cells.to_vec();
                cells[..usize::from(length)].arrange();
                cells
            }
            (_, cells) => cells.to_vec(),
        }
    }

    /// The rule without its numbers, if it is a clue of which ISS keeps only one in each place.
    pub fn place(&self) -> Option<Self> {
        let kind = match self.kind {
            Kind::Quad(_) => Kind::Quad(Vec::new()),
            Kind::LittleKiller(_) => Kind::LittleKiller(0),
            Kind::Outside { clue, line, is_at_end, .. } => Kind::Outside { clue, value: 0, line, is_at_end },
            _ => return None,
        };
        Some(kind.on(self.cells.iter().copied()))
    }

    /// Every two of its cells that are orthogonal neighbours, the earlier listed first. A cell that is listed
    /// twice counts where it first stands.
    pub fn neighbours(&self) -> impl Iterator<Item = [Cell; 2]> {
        let touch = |[a, b]: &[Cell; 2]| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
        let later = move |(index, &a): (usize, &Cell)| {
            let (earlier, later) = self.cells.split_at(index);
            later.iter().map(move |&b| [a, b]).filter(move |pair| touch(pair) && !earlier.contains(&pair[1]))
        };
        self.cells.iter().enumerate().flat_map(later)
    }
}

/// The positions of the clues whose place is taken by a different, later one.
pub(crate) fn displaced(rules: &[Rule]) -> Vec<usize> {
    let last: FxHashMap<Rule, &Rule> = rules.iter().filter_map(|rule| Some((rule.place()?, rule))).collect();
    (0..rules.len()).filter(|&at| rules[at].place().is_some_and(|place| *last[&place] != rules[at])).collect()
}

/// Whether a digit is low (0), middle (1) or high (2) on an entropic line. The low are as many as the high.
pub(crate) fn third_of(digit: u8, size: usize) -> u8 {
    let (digit, outer) = (usize::from(digit), (size + 1) / 3);
    u8::from(digit > outer) + u8::from(digit > size - outer)
}

/// The way that a little killer runs from a cell on the edge: clockwise round the grid, each side has one.
pub(crate) fn little_killer_step(first: Cell, shape: Shape) -> Option<(i8, i8)> {
    let last = shape.size() as u8 - 1;
    match (first.row(), first.column()) {
        (_, 0) => Some((1, 1)),
        (0, _) => Some((1, -1)),
        (_, column) if column == last => Some((-1, -1)),
        (row, _) if row == last => Some((-1, 1)),
        _ => None,
    }
}
