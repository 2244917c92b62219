//! Whether a rule makes sense in a grid. Everything else may take for granted what is checked here.

use super::geometry::CellSet;
use super::rule::{Kind, Rule, little_killer_step};
use crate::grid::{House, Shape};

/// The most rows in a grid with variant rules.
pub(crate) const LARGEST: usize = 16;

/// The most cells in a rule, and the largest weight of one. Sums then stay far within 32 bits.
const MOST_CELLS: usize = 512;
const HEAVIEST: i32 = 1000;
const LARGEST_TOTAL: i32 = 10_000_000;

/// `shape` is the grid's before any rule takes its boxes away.
pub(super) fn check(rule: &Rule, shape: Shape) -> Result<(), String> {
    let place = rule.cells.first().map_or(String::new(), |cell| format!(" at {cell}"));
    let fault = fault_in_cells(rule, shape).or_else(|| fault_in_numbers(rule, shape));
    fault.map_or(Ok(()), |fault| Err(format!("the {}{place} {fault}", rule.kind.noun())))
}

fn fault_in_cells(rule: &Rule, shape: Shape) -> Option<String> {
    use Kind::*;
    let (count, size) = (rule.cells.len(), shape.size());
    let (fewest, most) = match rule.kind {
        NoBoxes
        | Jigsaw(_)
        | Diagonal { .. }
        | Windoku
        | DisjointSets
        | AntiKnight
        | AntiKing
        | AntiConsecutive
        | StrictKropki
        | StrictXV
        | Outside { .. } => (0, 0),
        OneOf(_) | Quad(_) | LittleKiller(_) => (1, 1),
        Arrow | Between | Lockout(_) | Lunchbox(_) | Neighbours(_) | SameValues(_) => (2, MOST_CELLS),
        DoubleArrow => (3, MOST_CELLS),
        PillArrow(length) | NumberArrow(length) => (usize::from(length) + 1, MOST_CELLS),
        _ => (1, MOST_CELLS),
    };
    Some(match rule.cells.iter().find(|&&cell| shape.index(cell).is_none()) {
        Some(cell) => format!("has {cell}, which is outside the {size}x{size} grid"),
        None if count < fewest => {
            format!("needs at least {fewest} cell{}", if fewest == 1 { "" } else { "s" })
        }
        None if count > most => format!("has {count} cells, and may have at most {most}"),
        None => return None,
    })
}

fn fault_in_numbers(rule: &Rule, shape: Shape) -> Option<String> {
    use Kind::*;
    let (count, size) = (rule.cells.len(), shape.size());
    let is_digit = |digit: &u8| shape.digits().contains(*digit);
    let is_sum = |sum: i32| (0..=LARGEST_TOTAL).contains(&sum);
    Some(match &rule.kind {
        Jigsaw(regions) => return fault_in_regions(regions, size),
        Windoku | DisjointSets if Shape::of_size(size).is_err() => {
            format!("needs boxes, which a {size}x{size} grid cannot have")
        }
        Windoku | DisjointSets if shape.has_boxes() && Shape::of_size(size) != Ok(shape) => {
            "needs the usual boxes".into()
        }
        OneOf(digits) if !(*digits - shape.digits()).is_empty() => format!("has a digit above {size}"),
        ContainAtLeast(digits) | ContainExact(digits) | Quad(digits) if !digits.iter().all(is_digit) => {
            format!("needs digits from 1 to {size}")
        }
        ContainAtLeast(digits) | ContainExact(digits) | Quad(digits)
            if digits.len() > rule.reach(shape).len() =>
        {
            "has more digits than cells".into()
        }
        Quad(_) if rule.reach(shape).len() < 4 => "needs four cells below and right of it".into(),
        Sum { weights, .. } if !weights.is_empty() && weights.len() != count => {
            format!("has {} weights for {count} cells", weights.len())
        }
        Sum { weights, .. } if weights.iter().any(|weight| weight.unsigned_abs() > HEAVIEST as u32) => {
            format!("has a weight over the limit of {HEAVIEST}")
        }
        Sum { total, .. } if !is_sum(total.saturating_abs()) => {
            format!("is over the limit of {LARGEST_TOTAL}")
        }
        &(Cage(sum)
        | Lunchbox(sum)
        | LittleKiller(sum)
        | SumLine { sum, .. }
        | Outside { value: sum, .. })
            if !is_sum(sum) =>
        {
            format!("needs a number from 0 to {LARGEST_TOTAL}")
        }
        SumLine { sum: 0, .. } | Modular(0) => "needs a number above 0".into(),
        SumLine { sum: 65.., is_loop: true } => "is a loop, whose sum has a limit of 64".into(),
        &SameValues(runs) if runs < 2 || !count.is_multiple_of(runs.into()) => {
            format!("cannot divide {count} cells into {runs} equal sets")
        }
        PillArrow(length) | NumberArrow(length) if !(2..=4).contains(length) => {
            "needs a pill of 2 to 4 cells".into()
        }
        Neighbours(_) if rule.neighbours().next().is_none() => "needs cells that are side by side".into(),
        LittleKiller(_) if little_killer_step(rule.cells[0], shape).is_none() => {
            "must start on the edge".into()
        }
        Outside { line, .. } if !matches!(line, House::Row(n) | House::Column(n) if usize::from(*n) < size) =>
        {
            format!("is on {line}, which is outside the {size}x{size} grid")
        }
        _ if rule.has_different_digits() && CellSet::of(shape, &rule.cells).len() < count => {
            "names a cell twice".into()
        }
        _ => return None,
    })
}

/// One region may have any size. It stands for the cells that are in none.
fn fault_in_regions(regions: &[u8], size: usize) -> Option<String> {
    if regions.len() != size * size {
        return Some(format!("must give a region for each of {} cells", size * size));
    }
    let lengths = (0..=u8::MAX).map(|number| regions.iter().filter(|&&region| region == number).count());
    let odd: Vec<String> =
        lengths.filter(|&length| length != 0 && length != size).map(|length| length.to_string()).collect();
    (odd.len() > 1).then(|| {
        format!("has regions of {} cells, where each needs {size}", odd[..odd.len().min(4)].join(" and "))
    })
}
