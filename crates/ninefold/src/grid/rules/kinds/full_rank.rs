use std::cmp::Ordering;

use super::prelude::*;
use crate::grid::rules::parameter::Side;

/// Every row and column is a number, read from either end. This one is so many places up from the least.
pub static FULL_RANK: Kind = Kind {
    name: "FullRank",
    parameters: &[ClueAtEachEnd],
    noun: "full rank",
    law: "has that rank among all rows and columns",
    meaning: "read as a number[ from that side|], the line has [that rank|rank {n}], from the least, among all rows and columns read from either end",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds,
    lower,
    example: ["FullRank~R1~5", "213456789", "123456789"],
    extras: Extras {
        pieces: |rule, layout| vec![rule.reach(layout.shape), layout.shape.cells().collect()],
        fault,
        ..Extras::OUTSIDE
    },
};

pub(super) fn fault(rule: &Rule, outline: &Outline) -> Option<String> {
    let (shape, size) = (outline.shape, outline.shape.size());
    let is_square = shape.rows() == size && shape.columns() == size && size > 1;
    needs_lines(rule, outline).or_else(|| needs(is_square, "every digit in each row and column"))
}

/// The first digit of a line with this rank.
fn first_digit(rank: i32, layout: &Layout) -> i32 {
    (rank + 3) / 4 - 1 + layout.least()
}

/// The lines that are read from each of the four sides.
pub(super) fn lines(shape: Shape) -> Vec<Vec<Vec<Cell>>> {
    let sides = [House::Row, House::Column]
        .into_iter()
        .flat_map(|house: fn(u8) -> House| [(house, false), (house, true)]);
    sides
        .map(|(house, is_at_end)| {
            (0..shape.size() as u8).map(|at| Side { line: house(at), is_at_end }.cells(shape)).collect()
        })
        .collect()
}

/// Its first piece is its line, and the second the whole grid. One line from each side starts with each digit.
fn holds(it: &Reading) -> bool {
    let (rank, shape) = (it.numbers[0], it.layout.shape);
    if it.digits.len() < shape.area() {
        return rank > 0 && [BLANK, first_digit(rank, it.layout)].contains(&it.digits[0]);
    } else if it.blanks() > 0 {
        return true;
    }
    let read = |line: &Vec<Cell>| -> Vec<i32> {
        line.iter().map(|&cell| it.digits[it.layout.number(cell)]).collect()
    };
    let (own, all): (_, Vec<_>) =
        (read(&Side::of(it.numbers).cells(shape)), lines(shape).iter().flatten().map(read).collect());
    let count = |order: Ordering| all.iter().filter(|other| other.cmp(&&own) == order).count() as i32;
    count(Ordering::Less) == rank - 1 && (count(Ordering::Equal) == 1 || it.layout.allows_tied_ranks)
}

/// Of the other three lines that start with its digit, so many are less. Each choice of their sides is an alternative.
fn lower(rule: &Rule, own: &[usize], layout: &Layout) -> Constraint {
    let (first, below) = (first_digit(rule.numbers[0], layout), (rule.numbers[0] + 3) as u32 % 4);
    let mut sides = lines(layout.shape);
    sides.retain(|lines| !lines.contains(&rule.reach(layout.shape)));
    let allows_ties = layout.allows_tied_ranks;
    let with_less = |less: u32| {
        all(sides.iter().zip(0..).flat_map(|(lines, side)| {
            let wanted = if less >> side & 1 == 1 { Ordering::Less } else { Ordering::Greater };
            let allows =
                move |order: Ordering| order == wanted || (allows_ties && order.is_eq() && wanted.is_gt());
            lines.iter().map(move |line| compared(&layout.numbers(line), own, Some(first), allows))
        }))
    };
    let choices = (0..8).filter(|less: &u32| less.count_ones() == below).map(with_less).collect();
    all([Constraint::Domain(own[0], layout.digits_where(|digit| digit == first)), Constraint::Any(choices)])
}

/// How one line compares with another, as numbers, passes a test. If a first digit is given, the other has it, and a
/// line that starts otherwise is free. The state is the line's last digit, or -1 once the matter is settled.
pub(super) fn compared(
    line: &[usize],
    other: &[usize],
    first: Option<i32>,
    allows: impl Fn(Ordering) -> bool + Send + Sync + 'static,
) -> Constraint {
    let cells: Vec<usize> = line.iter().zip(other).flat_map(|(&a, &b)| [a, b]).collect();
    let last = cells.len() - 1;
    automaton(&cells, move |at, (held, _), digit| match held.cmp(&digit) {
        _ if held < 0 || (at == 0 && first.is_some_and(|first| first != digit)) => Some((-1, 0)),
        _ if at % 2 == 0 => Some((digit, 0)),
        Ordering::Equal if at < last => Some((0, 0)),
        order => allows(order).then_some((-1, 0)),
    })
}
