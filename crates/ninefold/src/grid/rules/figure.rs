//! The marks by which rules are shown.

/// The usual mark for a rule. A drawing falls back on words where it would mislead, as on a line that jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// No mark: it is only stated.
    Words,
    /// A heavy border.
    Region,
    /// A line across the grid, which rises from the bottom left or else falls from the top left.
    Diagonal(bool),
    /// A shaded ground.
    Shading,
    /// A dashed cage, with this label if it is not empty.
    Cage(String),
    /// Cells in no order, whose digits may repeat: a dotted cage or a line, with this label.
    Group(String),
    /// Several such groups of these lengths, each marked with this sign and a letter that they share.
    Groups(char, Vec<usize>),
    /// This label in the corner of each cell.
    Tag(String),
    /// A grey circle if the digit is odd, or else a grey square.
    Parity(bool),
    /// The cell's candidates, small.
    Candidates,
    /// These digits in a circle, on the corner that four cells share.
    Corner(Vec<u8>),
    /// A sign on the edge between two cells. A dot may have a number.
    Sign(Sign, Option<u8>),
    /// A line through the cells, with this tag if it is not empty. A `?` in it is a number that tells it from others.
    Line(Ends, String),
    /// This number outside the grid, with an arrow along a diagonal.
    Ray(i32),
    /// This number outside a row or a column, before its first cell.
    Outside(i32),
}

/// What stands between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sign {
    /// A white dot.
    White,
    /// A black dot.
    Black,
    /// The letter X.
    X,
    /// The letter V.
    V,
    /// An inequality sign that points to the second cell.
    Greater,
}

/// What a line starts and ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// Nothing.
    Plain,
    /// It joins up.
    Loop,
    /// A head shows which way it is read.
    Directed,
    /// A thermometer's bulb.
    Bulb,
    /// The same, in outline.
    HollowBulb,
    /// An arrow from a circle, or from a pill of so many cells.
    Arrow(usize),
    /// A circle at each end.
    Circles,
    /// The same, with arrowheads.
    CirclesAndHeads,
    /// A diamond at each end.
    Diamonds,
}

impl Figure {
    pub(super) fn line(ends: Ends) -> Self {
        Self::Line(ends, String::new())
    }

    pub(super) fn tagged(tag: impl Into<String>) -> Self {
        Self::Line(Ends::Plain, tag.into())
    }

    /// [`Self::tagged`], unless the line is a ring, which would hide where it starts and that a cell counts twice.
    pub(super) fn open_line<T: PartialEq>(tag: impl Into<String>, cells: &[T]) -> Self {
        if cells.first() == cells.last() { Self::Words } else { Self::tagged(tag) }
    }
}
