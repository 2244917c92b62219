use std::fmt;

use super::Cell;

/// A group of cells that holds every digit once or, in a grid with more digits than that, no digit twice. Houses
/// count from 0 here, and from 1 when displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A box, counted in reading order.
    Box(u8),
    /// A row, counted from the top.
    Row(u8),
    /// A column, counted from the left.
    Column(u8),
    /// A jigsaw's region, counted in the reading order of their first cells.
    Region(u8),
    /// The diagonal from the top left.
    FallingDiagonal,
    /// The diagonal from the bottom left.
    RisingDiagonal,
    /// A window of a windoku, counted in reading order.
    Window(u8),
    /// The cells at one position in their boxes.
    DisjointGroup(u8),
    /// An extra region, counted in the order of the rules.
    Extra(u8),
    /// A box of overlapping grids, by the row and the column of its first cell.
    BoxAt(u8, u8),
    /// A row of one of those grids, likewise.
    RowFrom(u8, u8),
    /// A column of one of them, likewise.
    ColumnFrom(u8, u8),
}

impl House {
    /// Whether it is a box or a jigsaw's region.
    pub fn is_region(self) -> bool {
        matches!(self, Self::Box(_) | Self::BoxAt(..) | Self::Region(_))
    }

    pub(crate) fn is_row(self) -> bool {
        matches!(self, Self::Row(_) | Self::RowFrom(..))
    }

    pub(crate) fn is_line(self) -> bool {
        self.is_row() || matches!(self, Self::Column(_) | Self::ColumnFrom(..))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            Self::Box(number) => ("box", number),
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
            Self::Region(number) => ("region", number),
            Self::FallingDiagonal => return f.write_str("the falling diagonal"),
            Self::RisingDiagonal => return f.write_str("the rising diagonal"),
            Self::Window(number) => ("window", number),
            Self::DisjointGroup(number) => ("disjoint group", number),
            Self::Extra(number) => ("extra region", number),
            Self::BoxAt(row, column) => return write!(f, "the box at {}", Cell::new(row, column)),
            Self::RowFrom(row, column) => {
                return write!(
                    f,
                    "row {}-{}",
                    Cell::new(row, column),
                    Cell::new(row, column.saturating_add(8))
                );
            }
            Self::ColumnFrom(row, column) => {
                return write!(
                    f,
                    "column {}-{}",
                    Cell::new(row, column),
                    Cell::new(row.saturating_add(8), column)
                );
            }
        };
        write!(f, "{kind} {}", usize::from(number) + 1)
    }
}
