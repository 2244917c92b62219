//! What kind of argument a part allows. It is read from the constraints, so a new kind of rule needs nothing here.

use crate::grid::DigitSet;
use crate::grid::rules::{Constraint, Layout, Sum};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// The cells, each after its sign, make a total. In a set they all differ, and every sign is 1.
    Sum {
        signs: Vec<i32>,
        total: i32,
        is_set: bool,
    },
    /// Consecutive digits in any order.
    Run,
    /// Each digit is above the one before, or each is below.
    Rising,
    /// Each digit limits the next, which may mean that they come from two classes in turn.
    Pairs(Option<Classes>),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Classes {
    LowAndHigh,
    OddAndEven,
}

impl Classes {
    /// The middle digit of an odd number of them is neither low nor high.
    pub fn digits(self, size: usize) -> [DigitSet; 2] {
        let all = DigitSet::up_to(size);
        match self {
            Self::LowAndHigh => [DigitSet::up_to(size / 2), all - DigitSet::up_to(size.div_ceil(2))],
            Self::OddAndEven => [1, 0].map(|rest| all.iter().filter(|digit| digit % 2 == rest).collect()),
        }
    }
}

impl Form {
    /// For any constraint but a sum, whose form depends on the order of its diagram's cells.
    pub fn of(constraint: &Constraint, size: usize) -> Self {
        let Constraint::Chain(cells, allows) = constraint else { return Self::Other };
        let digits = || DigitSet::up_to(size).iter();
        let pairs = || digits().flat_map(|a| digits().map(move |b| (a, b)));
        let is_allowed = |&(a, b): &(u8, u8)| allows(a.into(), b.into());
        let is_just = |order| pairs().all(|pair| is_allowed(&pair) == (pair.0.cmp(&pair.1) == order));
        let alternate = |classes: &Classes| {
            let [these, those] = classes.digits(size);
            let straddles = |a, b| these.contains(a) && those.contains(b);
            pairs().filter(is_allowed).all(|(a, b)| straddles(a, b) || straddles(b, a))
        };
        if cells.len() > 2 && (is_just(std::cmp::Ordering::Less) || is_just(std::cmp::Ordering::Greater)) {
            return Self::Rising;
        }
        Self::Pairs([Classes::LowAndHigh, Classes::OddAndEven].into_iter().find(alternate))
    }

    /// `None` unless the sum is over just these cells, and has no weights.
    pub fn of_sum(sum: &Sum, cells: &[usize], layout: &Layout) -> Option<Self> {
        let sign =
            |cell: &usize| sum.terms.iter().find(|term| term.1 == *cell && term.0.abs() == 1).map(|it| it.0);
        let signs: Vec<i32> =
            cells.iter().map(sign).collect::<Option<_>>().filter(|_| cells.len() == sum.terms.len())?;
        let flip = if signs.contains(&1) { 1 } else { -1 };
        let signs: Vec<i32> = signs.iter().map(|sign| sign * flip).collect();
        let differ = |at: usize| cells[..at].iter().all(|&other| layout.peers[cells[at]].contains(other));
        Some(Self::Sum {
            is_set: !signs.contains(&-1) && (0..cells.len()).all(differ),
            signs,
            total: flip * sum.total,
        })
    }

    /// Whether its digits all differ, and may stand in any order.
    pub fn is_set(&self) -> bool {
        matches!(self, Self::Run | Self::Sum { is_set: true, .. })
    }

    pub fn is_line(&self) -> bool {
        matches!(self, Self::Rising | Self::Pairs(_))
    }
}
