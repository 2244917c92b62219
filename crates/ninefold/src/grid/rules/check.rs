//! Whether digits obey the rules, said as plainly as it can be. It judges answers and is the tests' oracle, so it
//! shares no reasoning with the engine.
//!
//! It is exact for a full grid. Among blanks it finds fault only with what is plainly broken.

use std::collections::HashSet;

use super::geometry::houses;
use super::rule::{Kind, Mark, Outside, Rule, third_of};
use crate::grid::{Cell, House, Puzzle, Shape};

const SIDE_BY_SIDE: &[(i8, i8)] = &[(0, 1), (1, 0)];

/// A rule, or a piece of one that can be judged from these cells alone.
pub(crate) struct Part<'a> {
    pub rule: &'a Rule,
    pub cells: Vec<Cell>,
}

/// A puzzle's rules beyond the rows, columns and boxes.
pub(crate) struct Checker<'a> {
    shape: Shape,
    parts: Vec<Part<'a>>,
    /// For each cell, the parts that read it.
    readers: Vec<Vec<usize>>,
    /// For each cell, its box or else its last jigsaw region.
    regions: Vec<Option<House>>,
}

impl<'a> Checker<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rule_list());
        let mut seen = HashSet::new();
        let parts: Vec<Part> = (rules.iter().filter(|&rule| seen.insert(rule)))
            .flat_map(|rule| split(rule, shape, rules).into_iter().map(move |cells| Part { rule, cells }))
            .collect();
        let (mut readers, mut regions) = (vec![Vec::new(); shape.area()], vec![None; shape.area()]);
        for (number, part) in parts.iter().enumerate() {
            part.cells.iter().flat_map(|&cell| shape.index(cell)).for_each(|cell| readers[cell].push(number));
        }
        for (house, cells) in puzzle.house_list() {
            if matches!((house, shape.has_boxes()), (House::Box(_), true) | (House::Region(_), false)) {
                cells.into_iter().for_each(|cell| regions[cell] = Some(house));
            }
        }
        Self { shape, parts, readers, regions }
    }

    /// The parts that a grid breaks. It has 0 for a blank.
    pub fn broken(&self, grid: &[u8]) -> impl Iterator<Item = &Part<'a>> {
        self.parts.iter().filter(|part| !self.holds(part, grid))
    }

    /// Whether a grid breaks no part that reads this cell.
    pub fn accepts(&self, cell: usize, grid: &[u8]) -> bool {
        self.readers[cell].iter().all(|&part| self.holds(&self.parts[part], grid))
    }

    fn holds(&self, Part { rule, cells }: &Part, grid: &[u8]) -> bool {
        use Kind::*;
        let size = self.shape.size();
        let index = |cell: &Cell| usize::from(cell.row()) * size + usize::from(cell.column());
        let line: Vec<u8> = cells.iter().map(|cell| grid[index(cell)]).collect();
        let line = &line[..];
        let (first, last, length) = (line[0], line[line.len() - 1], line.len());
        let inner = line.get(1..length - 1).unwrap_or_default();
        let blanks = count(line, 0);
        let sum = |digits: &[u8]| Span::of_sum(digits, &[], size);

        match &rule.kind {
            NoBoxes => true,
            Jigsaw(_) | Diagonal { .. } | Windoku | DisjointSets | AntiKnight | AntiKing | AllDifferent => {
                differ(line)
            }
            AntiConsecutive => pairs(line, 1, |a, b| !Mark::WhiteDot.fits(a, b)),
            StrictKropki => pairs(line, 1, |a, b| !Mark::WhiteDot.fits(a, b) && !Mark::BlackDot.fits(a, b)),
            StrictXV => pairs(line, 1, |a, b| !Mark::X.fits(a, b) && !Mark::V.fits(a, b)),
            Neighbours(mark) => pairs(line, 1, |a, b| mark.fits(a, b)),
            Pair { table, binds_all, .. } => {
                pairs(line, if *binds_all { length } else { 1 }, |a, b| table.allows(size, a, b))
            }
            &Indexing { by_row } => {
                let number = |cell: Cell| 1 + if by_row { cell.row() } else { cell.column() };
                pairs(line, 1, |a, b| a != number(cells[1]) || b == number(cells[0]))
            }

            OneOf(digits) => first == 0 || digits.contains(first),
            &Cage(total) => differ(line) && (total == 0 || sum(line).has(total)),
            Sum { total, weights } => Span::of_sum(line, weights, size).has(*total),
            &LittleKiller(total) => sum(line).has(total),
            ContainAtLeast(digits) | Quad(digits) => missing(digits, line) <= blanks,
            ContainExact(digits) => {
                missing(digits, line) <= blanks
                    && digits.iter().all(|&digit| count(line, digit) <= count(digits, digit))
            }
            &SameValues(runs) => {
                let runs = line.chunks(length / usize::from(runs));
                runs.clone().all(|a| runs.clone().all(|b| missing(a, b) <= count(b, 0)))
            }

            Thermo => pairs(line, length, |a, b| a < b),
            Arrow => sum(&line[..1]).meets(sum(&line[1..])),
            &PillArrow(digits) => {
                let (pill, arrow) = line.split_at(digits.into());
                let places: Vec<i32> = (0..digits).rev().map(|place| 10i32.pow(place.into())).collect();
                pill[1..].iter().all(|&digit| digit <= 9)
                    && Span::of_sum(pill, &places, size).meets(sum(arrow))
            }
            &NumberArrow(digits) => {
                let (pill, arrow) = line.split_at(digits.into());
                let written: String = pill.iter().map(u8::to_string).collect();
                pill.contains(&0) || written.parse().is_ok_and(|number| sum(arrow).has(number))
            }
            DoubleArrow => sum(&[first, last]).meets(sum(inner)),
            &Whisper(gap) => pairs(line, 1, |a, b| a.abs_diff(b) >= gap),
            Renban => pairs(line, length, |a, b| (1..length).contains(&a.abs_diff(b).into())),
            Palindrome => mirrored(line).all(|pair| pairs(&pair, 1, |a, b| a == b)),
            Entropic => pairs(line, 2, |a, b| third_of(a, size) != third_of(b, size)),
            &Modular(modulus) => pairs(line, usize::from(modulus) - 1, |a, b| a % modulus != b % modulus),
            Zipper => {
                let middle = (length % 2 == 1).then(|| sum(&[line[length / 2]]));
                Span::all_meet(mirrored(line).map(|pair| sum(&pair)).chain(middle))
            }
            RegionSumLine => {
                let region = |cell: &Cell| self.regions[index(cell)];
                let stretches = cells.chunk_by(|a, b| region(a) == region(b));
                Span::all_meet(
                    stretches.map(|stretch| {
                        sum(&stretch.iter().map(|cell| grid[index(cell)]).collect::<Vec<_>>())
                    }),
                )
            }

            Between | Lockout(_) if first == 0 || last == 0 => true,
            Between => known(inner).all(|digit| first.min(last) < digit && digit < first.max(last)),
            &Lockout(gap) => {
                first.abs_diff(last) >= gap
                    && known(inner).all(|digit| digit < first.min(last) || first.max(last) < digit)
            }

            &SumLine { sum: total, is_loop } => {
                let from = |start: usize| line[start..].iter().chain(&line[..start]);
                blanks > 0 || (0..if is_loop { length } else { 1 }).any(|start| splits(from(start), total))
            }
            &Lunchbox(total) | &Kind::Outside { clue: self::Outside::Sandwich, value: total, .. } => {
                // Among blanks, only 1 and the grid's largest digit are sure to be the crusts.
                let crusts = match blanks {
                    0 => [line.iter().min(), line.iter().max()].map(|crust| crust.copied().unwrap_or(0)),
                    _ => [1, size as u8],
                };
                differ(line)
                    && match crusts.map(|crust| line.iter().position(|&digit| digit == crust)) {
                        [Some(a), Some(b)] => sum(&line[a.min(b) + 1..a.max(b)]).has(total),
                        _ => true,
                    }
            }
            &Kind::Outside { clue, value, .. } => outside_holds(clue, value, line),
        }
    }
}

/// For the clues that are read from one end of a whole row or column.
fn outside_holds(clue: Outside, value: i32, line: &[u8]) -> bool {
    let (size, x) = (line.len(), usize::from(line[0]));
    match clue {
        Outside::XSum if x > 0 => Span::of_sum(&line[..x], &[], size).has(value),
        Outside::NumberedRoom if x > 0 => Span::of_sum(&line[x - 1..x], &[], size).has(value),
        Outside::Skyscraper if count(line, 0) == 0 => {
            let is_seen = |&at: &usize| line[..at].iter().all(|&nearer| nearer < line[at]);
            (0..size).filter(is_seen).count() as i32 == value
        }
        _ => true,
    }
}

/// The cells of each of a rule's parts. A rule of the whole grid falls into pairs, so that a fault has a place.
fn split(rule: &Rule, shape: Shape, rules: &[Rule]) -> Vec<Vec<Cell>> {
    let unmarked = |marks: &[Mark]| {
        let is_marked = |rule: &&Rule| matches!(rule.kind, Kind::Neighbours(mark) if marks.contains(&mark));
        let marked = rules.iter().filter(is_marked).flat_map(Rule::neighbours);
        let marked: HashSet<[Cell; 2]> = marked.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        shape.pairs_apart(SIDE_BY_SIDE).filter(|pair| !marked.contains(pair)).map(Vec::from).collect()
    };
    match rule.kind {
        Kind::NoBoxes => Vec::new(),
        Kind::Jigsaw(_) | Kind::Diagonal { .. } | Kind::Windoku | Kind::DisjointSets => {
            let all = houses(shape, std::slice::from_ref(rule));
            let own = &all[houses(shape, &[]).len()..];
            let places = (0..shape.size()).flat_map(|a| (a + 1..shape.size()).map(move |b| [a, b]));
            let pairs = own.iter().flat_map(|(_, cells)| places.clone().map(|pair| pair.map(|at| cells[at])));
            pairs.map(|pair| pair.map(|cell| shape.cell(cell)).into()).collect()
        }
        Kind::AntiKnight | Kind::AntiKing => shape.pairs_apart(rule.kind.moves()).map(Vec::from).collect(),
        Kind::AntiConsecutive => unmarked(&[]),
        Kind::StrictKropki => unmarked(&[Mark::WhiteDot, Mark::BlackDot]),
        Kind::StrictXV => unmarked(&[Mark::X, Mark::V]),
        Kind::Neighbours(_) => rule.neighbours().map(Vec::from).collect(),
        Kind::Indexing { by_row } => {
            let line =
                |cell: Cell| if by_row { House::Column(cell.column()) } else { House::Row(cell.row()) };
            let targets = |&cell: &Cell| shape.cells_of(line(cell)).map(move |target| vec![cell, target]);
            rule.cells.iter().flat_map(targets).collect()
        }
        _ => vec![rule.reach(shape)],
    }
}

impl Mark {
    pub fn fits(self, a: u8, b: u8) -> bool {
        match self {
            Self::WhiteDot => a.abs_diff(b) == 1,
            Self::BlackDot => a == 2 * b || b == 2 * a,
            Self::X => a + b == 10,
            Self::V => a + b == 5,
            Self::GreaterThan => a > b,
        }
    }
}

fn known(digits: &[u8]) -> impl Iterator<Item = u8> {
    digits.iter().copied().filter(|&digit| digit != 0)
}

fn count(digits: &[u8], digit: u8) -> usize {
    digits.iter().filter(|&&other| other == digit).count()
}

/// How many of the digits wanted, repeats counted, are not among those found.
fn missing(wanted: &[u8], found: &[u8]) -> usize {
    let is_missing =
        |&at: &usize| wanted[at] != 0 && count(&wanted[..=at], wanted[at]) > count(found, wanted[at]);
    (0..wanted.len()).filter(is_missing).count()
}

/// Whether every two digits that are at most so far apart pass a test, the earlier first.
fn pairs(line: &[u8], distance: usize, test: impl Fn(u8, u8) -> bool) -> bool {
    let later = |at: usize| known(&line[at + 1..line.len().min(at + 1 + distance)]);
    (0..line.len()).all(|at| line[at] == 0 || later(at).all(|digit| test(line[at], digit)))
}

fn differ(line: &[u8]) -> bool {
    pairs(line, line.len(), |a, b| a != b)
}

/// The first digit with the last, and so on inwards.
fn mirrored(line: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    (0..line.len() / 2).map(|at| [line[at], line[line.len() - 1 - at]])
}

/// Whether the digits fall into runs that each have this sum.
fn splits<'a>(digits: impl Iterator<Item = &'a u8>, total: i32) -> bool {
    let add = |run: i32, &digit: &u8| Some(run + i32::from(digit)).filter(|&run| run != total).unwrap_or(0);
    digits.fold(0, add) == 0
}

/// The least and the most that a sum can be, if a blank may be any digit.
#[derive(Clone, Copy)]
struct Span(i32, i32);

impl Span {
    /// A digit with no weight counts once.
    fn of_sum(digits: &[u8], weights: &[i32], size: usize) -> Self {
        digits.iter().enumerate().fold(Self(0, 0), |Self(least, most), (at, &digit)| {
            let ends = if digit == 0 { [1, size as i32] } else { [digit.into(); 2] };
            let [a, b] = ends.map(|end| end * weights.get(at).unwrap_or(&1));
            Self(least + a.min(b), most + a.max(b))
        })
    }

    fn has(self, total: i32) -> bool {
        (self.0..=self.1).contains(&total)
    }

    fn meets(self, other: Self) -> bool {
        Self::all_meet([self, other].into_iter())
    }

    fn all_meet(spans: impl Iterator<Item = Self>) -> bool {
        spans.reduce(|a, b| Self(a.0.max(b.0), a.1.min(b.1))).is_none_or(|shared| shared.0 <= shared.1)
    }
}
