//! Tables of pairs of digits, and what one means. That is told by the pairs that it allows, since its name could say
//! anything.

use crate::grid::Shape;
use crate::names::{list, symbol};

/// Whether a table allows two values. With the digits counted from 0, bit `a * N + b` does, at six bits to a number,
/// lowest first.
pub(crate) fn allows(table: &[i32], shape: Shape, a: i32, b: i32) -> bool {
    let lowest = *shape.values().start();
    let bit = (a - lowest) * shape.size() as i32 + b - lowest;
    table.get(bit as usize / 6).is_some_and(|bits| bits >> (bit % 6) & 1 == 1)
}

/// The table of the pairs that pass a test.
pub(crate) fn table(shape: Shape, test: impl Fn(i32, i32) -> bool) -> Vec<i32> {
    let mut table = Vec::new();
    for (bit, _) in pairs(shape).enumerate().filter(|&(_, (a, b))| test(a, b)) {
        table.resize(bit / 6 + 1, 0);
        table[bit / 6] |= 1 << (bit % 6);
    }
    table
}

fn pairs(shape: Shape) -> impl Iterator<Item = (i32, i32)> {
    shape.values().flat_map(move |a| shape.values().map(move |b| (a, b)))
}

pub(super) fn is_symmetric(table: &[i32], shape: Shape) -> bool {
    pairs(shape).all(|(a, b)| allows(table, shape, a, b) == allows(table, shape, b, a))
}

/// A table that has a short meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Difference(i32),
    Ratio(i32),
    Sum(i32),
    Apart(i32),
    Rising,
    NeverFalling,
}

impl Relation {
    pub fn of(table: &[i32], shape: Shape) -> Option<Self> {
        let size = shape.size() as i32;
        let mut all = [Self::Rising, Self::NeverFalling]
            .into_iter()
            .chain((0..size).map(Self::Difference))
            .chain((2..=size).map(Self::Ratio))
            .chain((1..size).map(Self::Apart))
            .chain((2..=2 * size).map(Self::Sum));
        all.find(|relation| pairs(shape).all(|(a, b)| relation.holds(a, b) == allows(table, shape, a, b)))
    }

    pub fn holds(self, a: i32, b: i32) -> bool {
        match self {
            Self::Difference(difference) => (a - b).abs() == difference,
            Self::Ratio(ratio) => a.min(b).checked_mul(ratio) == Some(a.max(b)),
            Self::Sum(sum) => a + b == sum,
            Self::Apart(gap) => (a - b).abs() >= gap,
            Self::Rising => a < b,
            Self::NeverFalling => a <= b,
        }
    }

    /// To follow "two digits" or "two digits never".
    fn verb(self) -> String {
        match self {
            Self::Difference(0) => "match".into(),
            Self::Difference(difference) => format!("differ by {difference}"),
            Self::Ratio(ratio) => format!("have a ratio of 1 to {ratio}"),
            Self::Sum(sum) => format!("add up to {sum}"),
            Self::Apart(1) => "differ".into(),
            Self::Apart(gap) => format!("differ by at least {gap}"),
            Self::Rising => "rise".into(),
            Self::NeverFalling => "rise or stay the same".into(),
        }
    }
}

/// What two digits do under a table. One with no short meaning lists its pairs, or those that it bans if fewer.
pub(super) fn in_words(own: &[i32], shape: Shape) -> String {
    let is_allowed = |a, b| allows(own, shape, a, b);
    if let Some(relation) = Relation::of(own, shape) {
        return relation.verb();
    }
    if let Some(banned) = Relation::of(&table(shape, |a, b| !is_allowed(a, b)), shape) {
        return format!("never {}", banned.verb());
    }
    let is_symmetric = is_symmetric(own, shape);
    let (allowed, banned): (Vec<_>, Vec<_>) =
        pairs(shape).filter(|(a, b)| !is_symmetric || a <= b).partition(|&(a, b)| is_allowed(a, b));
    let named = |pairs: &[(i32, i32)]| {
        let names = pairs.iter().map(|&(a, b)| format!("{}-{}", symbol(a), symbol(b)));
        format!("{}, in {} order", list(names, "or"), if is_symmetric { "either" } else { "that" })
    };
    match (allowed.len(), banned.len()) {
        (_, 0) => "may be anything".into(),
        (some, others) if some == 0 || others < some => format!("are never {}", named(&banned)),
        _ => format!("are {}", named(&allowed)),
    }
}
