//! The usual figure for each kind of rule.

use std::iter::successors;

use super::canvas::symbols;
use super::figure::{Ends, Figure, Frame};
use super::paths::{is_chain, is_connected};
use super::plan::number_in;
use super::relation::{Relation, is_symmetric};
use crate::grid::rules::{CellSet, Kind, Mark, Outside, PairTable};
use crate::grid::{Cell, DigitSet, Shape};

/// The largest number, and the most digits, that a label has room for.
const LARGEST_LABEL: i32 = 999;
const LONGEST_LIST: usize = 6;

pub struct Usual {
    shape: Shape,
    /// The tables of pairs that have lines, and the kinds of outside clue, in the order of their first use.
    tables: Vec<(PairTable, bool)>,
    clues: Vec<Outside>,
}

impl Usual {
    pub fn new(shape: Shape) -> Self {
        Self { shape, tables: Vec::new(), clues: Vec::new() }
    }

    /// `None` if it would not be true to the rule.
    pub fn figure(&mut self, kind: &Kind, cells: &[Cell]) -> Option<Figure> {
        use Kind::*;
        let shape = self.shape;
        let fits = |number: i32| (0..=LARGEST_LABEL).contains(&number);
        match kind {
            &Diagonal { is_rising } => Some(Figure::Diagonal { is_rising }),
            _ if cells.is_empty() => Some(Figure::Everywhere),
            &OneOf(digits) => {
                let with =
                    |parity| shape.digits().iter().filter(|digit| digit % 2 == parity).collect::<DigitSet>();
                let parity = [0, 1].into_iter().find(|&parity| digits == with(parity));
                let figure =
                    parity.map_or(Figure::Candidates, |parity| Figure::Parity { is_odd: parity == 1 });
                (!digits.is_empty()).then_some(figure)
            }
            AllDifferent | Cage(0) => Some(Figure::Cage { label: String::new(), is_dotted: false }),
            &Cage(sum) if fits(sum) => Some(Figure::Cage { label: sum.to_string(), is_dotted: false }),
            &LittleKiller(total) if fits(total) => self.little_killer(total, cells),
            Sum { total, weights } if fits(*total) && weights.iter().all(|&weight| weight == 1) => {
                let diagonal = self.little_killer(*total, cells).filter(|_| cells.len() > 1);
                diagonal.or_else(|| self.group(cells, format!("+{total}")))
            }
            ContainAtLeast(digits) if digits.len() <= LONGEST_LIST => {
                self.group(cells, format!("({})", symbols(digits, shape)))
            }
            ContainExact(digits) if digits.len() <= LONGEST_LIST => {
                self.group(cells, format!("[{}]", symbols(digits, shape)))
            }
            Quad(digits) => Some(Figure::Quad(digits.clone())),
            &Indexing { by_row } => Some(Figure::Tag(if by_row { "row" } else { "col" }.into())),
            &Kind::Outside { clue, value, line, is_at_end } if fits(value) => {
                let frames = [Frame::Bare, Frame::Circle, Frame::Square, Frame::Diamond];
                Some(Figure::outside(value, line, is_at_end, frames[number_in(&mut self.clues, clue)]))
            }
            &(PillArrow(length) | NumberArrow(length)) if cells[..length.into()].is_sorted() => {
                let (pill, shaft) = cells.split_at(length.into());
                let is_joined = pill.iter().any(|&cell| is_chain(&[&[cell], shaft].concat()));
                (is_chain(pill) && is_joined).then(|| Figure::line(Ends::Arrow(pill.len())))
            }
            &(Lunchbox(sum) | SumLine { sum, .. }) if !fits(sum) => None,
            _ => self.sign(kind, cells).or_else(|| is_chain(cells).then(|| self.line(kind, cells)).flatten()),
        }
    }

    pub fn sign(&self, kind: &Kind, cells: &[Cell]) -> Option<Figure> {
        match *kind {
            Kind::Neighbours(mark) => Some(Figure::Sign(mark, None)),
            // These always have their numbers, since `StrictKropki` spares only plain dots.
            Kind::Pair { table, .. }
                if cells.len() == 2 && is_chain(cells) && is_connected(self.shape, cells) =>
            {
                match Relation::of(table, self.shape.size())? {
                    Relation::Difference(number) => Some(Figure::Sign(Mark::WhiteDot, Some(number))),
                    Relation::Ratio(number) => Some(Figure::Sign(Mark::BlackDot, Some(number))),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn line(&mut self, kind: &Kind, cells: &[Cell]) -> Option<Figure> {
        use Kind::*;
        let size = self.shape.size();
        let plain = |tag: &str| Figure::tagged(Ends::Plain, tag);
        Some(match *kind {
            // As a ring, it would hide where it starts, and that its first cell counts twice.
            Palindrome | Zipper | RegionSumLine | SumLine { .. } if cells.first() == cells.last() => {
                return None;
            }
            Thermo => Figure::line(Ends::Bulb),
            Arrow => Figure::line(Ends::Arrow(1)),
            DoubleArrow => Figure::line(Ends::CirclesAndHeads),
            Between => Figure::line(Ends::Circles),
            Lockout(gap) => Figure::tagged(Ends::Diamonds, format!("L{gap}")),
            Whisper(gap) => plain(&format!("W{gap}")),
            Renban => plain("R"),
            Palindrome => plain("P"),
            Entropic => plain("E"),
            Modular(modulus) => plain(&format!("M{modulus}")),
            Zipper => plain("Z"),
            RegionSumLine => plain("RS"),
            Lunchbox(sum) => plain(&format!("LB{sum}")),
            SumLine { sum, is_loop: false } => plain(&format!("S{sum}")),
            SumLine { sum, .. } if cells.len() > 2 && is_chain(&[cells[cells.len() - 1], cells[0]]) => {
                Figure::tagged(Ends::Loop, format!("S{sum}"))
            }
            Pair { table, .. } if Relation::of(table, size) == Some(Relation::NeverFalling) => {
                Figure::line(Ends::HollowBulb)
            }
            Pair { table, binds_all, .. } => {
                let ends = if is_symmetric(table, size) { Ends::Plain } else { Ends::Directed };
                Figure::tagged(ends, format!("T{}", 1 + number_in(&mut self.tables, (table, binds_all))))
            }
            _ => return None,
        })
    }

    /// For cells whose order does not matter. No figure shows a cell that counts twice.
    pub fn group(&self, cells: &[Cell], label: String) -> Option<Figure> {
        // Dominoes often overlap, and are then clearer as lines.
        let is_line = is_chain(cells) && (cells.len() == 2 || !is_connected(self.shape, cells));
        let figure = if is_line {
            Figure::tagged(Ends::Plain, label)
        } else {
            Figure::Cage { label, is_dotted: true }
        };
        (CellSet::of(self.shape, cells).len() == cells.len()).then_some(figure)
    }

    /// `None` unless the cells are a whole diagonal, in order.
    fn little_killer(&self, total: i32, cells: &[Cell]) -> Option<Figure> {
        let runs_along = |&(rows, columns): &(i8, i8)| {
            let run = successors(Some(cells[0]), |&cell| self.shape.step(cell, rows, columns));
            self.shape.step(cells[0], -rows, -columns).is_none() && run.eq(cells.iter().copied())
        };
        let step = [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().find(runs_along)?;
        Some(Figure::LittleKiller { total, step })
    }
}
