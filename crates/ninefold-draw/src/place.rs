//! A rule's figure as it is drawn, and the room that it takes.

use ninefold::{Cell, Ends, Figure, Item};

/// A rule, or a part of one, and how it is shown.
pub struct Placed {
    pub item: Item,
    /// In the order in which the rule reads them.
    pub cells: Vec<Cell>,
    /// The rule's own, or what stands in for it here.
    pub figure: Figure,
    /// For a clue outside the grid, the rows and columns from it to its first cell.
    pub step: (i8, i8),
    /// Its kind's number among the puzzle's lines, or among its outside clues, from 0.
    pub style: usize,
    /// Figures that share a place have different levels, from 0.
    pub level: u8,
    /// Ties together the pieces of a cage or a region that does not hang together.
    pub letter: Option<String>,
}

/// What tells one kind of outside clue from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surround {
    Bare,
    Circle,
    Square,
    Diamond,
}

impl Surround {
    pub fn of(clue: &Placed) -> Option<Self> {
        [Self::Bare, Self::Circle, Self::Square, Self::Diamond].get(clue.style).copied()
    }
}

/// Somewhere that only so many figures can share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Ground(Cell),
    Outline(Cell),
    Label(Cell),
    Middle(Cell),
    Corner(Cell),
    Edge([Cell; 2]),
    /// The way from one cell's centre to the next.
    Link([Cell; 2]),
    /// Outside the grid, where an arrow takes this step into this cell.
    Arrow(Cell, (i8, i8)),
    /// Outside the grid, a step before this cell.
    Before(Cell, (i8, i8)),
}

impl Place {
    /// How many figures stay readable there.
    pub fn capacity(self) -> u32 {
        match self {
            Self::Ground(_) | Self::Corner(_) | Self::Arrow(..) => 1,
            Self::Outline(_) | Self::Label(_) | Self::Edge(_) | Self::Link(_) => 3,
            Self::Before(..) => 4,
            Self::Middle(_) => 8,
        }
    }
}

/// The first two of these cells, in reading order.
pub fn in_order(cells: &[Cell]) -> [Cell; 2] {
    [cells[0].min(cells[1]), cells[0].max(cells[1])]
}

impl Placed {
    pub fn places(&self) -> Vec<Place> {
        let cells = &self.cells[..];
        let each = |place: fn(Cell) -> Place| cells.iter().copied().map(place);
        match self.figure {
            Figure::Shading => each(Place::Ground).collect(),
            Figure::Cage(_) | Figure::Group(_) => each(Place::Outline).collect(),
            Figure::Tag(_) => each(Place::Label).collect(),
            Figure::Line(ends, _) => {
                let pill = if let Ends::Arrow(length) = ends { length - 1 } else { 0 };
                each(Place::Middle).chain(cells[pill..].windows(2).map(in_order).map(Place::Link)).collect()
            }
            Figure::Corner(_) => vec![Place::Corner(cells[0])],
            Figure::Sign(..) => vec![Place::Edge(in_order(cells))],
            Figure::Ray(_) => vec![Place::Arrow(cells[0], self.step)],
            Figure::Outside(_) => vec![Place::Before(cells[0], self.step)],
            _ => Vec::new(),
        }
    }
}
