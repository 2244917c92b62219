use std::fmt;

/// A group of cells that holds every digit once. Houses count from 0 here, and from 1 when displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A box, counted in reading order.
    Box(u8),
    /// A row, counted from the top.
    Row(u8),
    /// A column, counted from the left.
    Column(u8),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            Self::Box(number) => ("box", number),
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
        };
        write!(f, "{kind} {}", usize::from(number) + 1)
    }
}
