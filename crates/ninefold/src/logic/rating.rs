use std::fmt;

/// A difficulty on Sudoku Explainer's scale, from 1.0 to about 12, in tenths. A full grid rates 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// The nearest rating to a number, from 0.0 to 25.5. NaN gives 0.0.
    pub fn new(value: f64) -> Self {
        Self((value * 10.0).round() as u8)
    }

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Its name.
    pub fn difficulty(self) -> Difficulty {
        let holds = |difficulty: &Difficulty| difficulty.ratings().contains(&self);
        Difficulty::ALL.into_iter().find(holds).unwrap_or(Difficulty::Extreme)
    }

    /// This rating, raised for a chain of so many nodes: a tenth each time its length grows by about 40%.
    pub(super) fn for_chain_nodes(self, nodes: usize) -> Self {
        let lengths = (0..40).flat_map(|doublings| [4u64 << doublings, 6 << doublings]);
        Self(self.0.saturating_add(lengths.take_while(|&length| length + 2 < nodes as u64).count() as u8))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A name for a range of [`Rating`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// From 5.0 to 8.9.
    Expert,
    /// 9.0 and above.
    Extreme,
}

impl Difficulty {
    const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The difficulty with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.to_string().eq_ignore_ascii_case(name))
    }

    /// The ratings that have this name.
    pub fn ratings(self) -> std::ops::RangeInclusive<Rating> {
        let (lowest, highest) = [(0, 14), (15, 24), (25, 49), (50, 89), (90, u8::MAX)][self as usize];
        Rating(lowest)..=Rating(highest)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}
