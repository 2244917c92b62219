//! Plain shapes as paths, and the outlines of sets of cells.

use ninefold::Cell;
use rustc_hash::FxHashSet;

use crate::mark::{Point, Segment};

/// Right, down, left and up, in rows and columns. Each is a right turn from the one before.
pub const SIDES: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn polyline(points: impl IntoIterator<Item = Point>) -> Vec<Segment> {
    let segment = |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
    points.into_iter().enumerate().map(segment).collect()
}

pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Vec<Segment> {
    polyline(corners).into_iter().chain([Segment::Close]).collect()
}

pub fn rectangle(centre: Point, half: Point) -> Vec<Segment> {
    let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    polygon(signs.map(|(x, y)| centre + Point::new(x * half.x, y * half.y)))
}

pub fn square(centre: Point, half: f32) -> Vec<Segment> {
    rectangle(centre, Point::new(half, half))
}

pub fn diamond(centre: Point, radius: f32) -> Vec<Segment> {
    polygon(SIDES.map(|side| centre + Point::of_step(side) * radius))
}

pub fn circle(centre: Point, radius: f32) -> Vec<Segment> {
    /// The handles' length that brings a cubic curve closest to a quarter circle.
    const HANDLE: f32 = 0.5523;
    let quarter = |side| {
        let from = Point::of_step(side) * radius;
        let to = from.turned();
        Segment::Curve(centre + from + to * HANDLE, centre + to + from * HANDLE, centre + to)
    };
    let start = Segment::Move(centre + Point::new(radius, 0.0));
    [start].into_iter().chain(SIDES.map(quarter)).chain([Segment::Close]).collect()
}

/// An open arrowhead that points along a step of length 1.
pub fn chevron(tip: Point, heading: Point, length: f32) -> Vec<Segment> {
    let (back, wing) = (tip - heading * length, heading.turned() * (0.75 * length));
    polyline([back + wing, tip, back - wing])
}

/// Some cells, in reading order.
pub struct Area(Vec<Cell>);

impl Area {
    pub fn new(cells: &[Cell]) -> Self {
        let mut own = Vec::new();
        for cell in cells {
            own.binary_search(cell).err().into_iter().for_each(|at| own.insert(at, *cell));
        }
        Self(own)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().copied()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    /// The cell that is a step away, if it is in the area.
    pub fn step(&self, cell: Cell, (rows, columns): (i8, i8)) -> Option<Cell> {
        let next =
            Cell::new(cell.row().wrapping_add_signed(rows), cell.column().wrapping_add_signed(columns));
        self.contains(next).then_some(next)
    }

    /// The parts that hang together side by side.
    pub fn pieces(mut self) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(&first) = self.0.first() {
            let (mut piece, mut open) = (Vec::new(), vec![first]);
            while let Some(cell) = open.pop() {
                self.0.retain(|&own| own != cell);
                open.extend(SIDES.iter().filter_map(|&side| self.step(cell, side)));
                piece.push(cell);
            }
            pieces.push(Self::new(&piece));
        }
        pieces
    }

    /// Its edge, so far inside it. Holes wind the other way, so a fill leaves them empty.
    pub fn outline(&self, inset: f32) -> Vec<Segment> {
        let left_of = |heading: usize| (heading + 3) % 4;
        let (mut walked, mut segments) = (FxHashSet::default(), Vec::new());
        let starts = self.cells().flat_map(|cell| (0..4).map(move |heading| (cell, heading)));
        for (mut cell, mut heading) in
            starts.filter(|&(cell, to)| self.step(cell, SIDES[left_of(to)]).is_none())
        {
            // Walk with the outside on the left hand, and note each turn.
            let mut corners = Vec::new();
            while walked.insert((cell, heading)) {
                let (ahead, left) = (SIDES[heading], SIDES[left_of(heading)]);
                let abreast = Point::centre_of(cell) + Point::of_step(left) * (0.5 - inset);
                match self.step(cell, ahead).map(|next| (next, self.step(next, left))) {
                    Some((next, None)) => cell = next,
                    Some((_, Some(beyond))) => {
                        corners.push(abreast + Point::of_step(ahead) * (0.5 + inset));
                        (cell, heading) = (beyond, left_of(heading));
                    }
                    None => {
                        corners.push(abreast + Point::of_step(ahead) * (0.5 - inset));
                        heading = (heading + 1) % 4;
                    }
                }
            }
            if !corners.is_empty() {
                segments.extend(polygon(corners));
            }
        }
        segments
    }
}

/// Whether a line through these cells would touch no others: there are several, each a king's move from the last.
pub fn is_chain(cells: &[Cell]) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    cells.len() > 1 && cells.windows(2).all(|pair| touch(pair[0], pair[1]))
}

pub fn is_connected(cells: &[Cell]) -> bool {
    Area::new(cells).pieces().len() == 1
}
