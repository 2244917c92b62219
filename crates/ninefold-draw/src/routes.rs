//! Where lines run. They go through the centres of cells, but move aside where two would be confused.

use ninefold::{Cell, Ends, Figure};
use rustc_hash::FxHashMap;

use crate::mark::Point;
use crate::paths::is_chain;
use crate::place::{Placed, in_order};
use crate::plan::number_in;

/// The distance between lines that run side by side.
const LANE: f32 = 0.24;
/// The furthest that a line strays from a cell's centre.
const STRAY: f32 = 0.28;

pub struct Route<'a> {
    pub item: &'a Placed,
    /// One in each cell. An arrow's start in its pill, and a loop's end where they started.
    pub points: Vec<Point>,
    /// Where its tag could go, the best first.
    pub tag_places: Vec<Point>,
}

/// A line's way through one cell or link. The branches of a thermometer or an arrow have the same way until they
/// part, and are drawn as one.
#[derive(Clone, Copy, PartialEq)]
enum Way<'a> {
    Trunk(Ends, &'a [Cell]),
    Own { line: usize, place: usize },
}

struct Line<'a> {
    item: &'a Placed,
    number: usize,
    ends: Ends,
    cells: Vec<Cell>,
}

/// The ways through each cell, and along each link between two.
#[derive(Default)]
struct Traffic<'a> {
    cells: FxHashMap<Cell, Vec<Way<'a>>>,
    links: FxHashMap<[Cell; 2], Vec<Way<'a>>>,
}

pub fn routes(items: &[Placed]) -> Vec<Route<'_>> {
    let lines: Vec<Line> =
        items.iter().enumerate().filter_map(|(number, item)| Line::of(item, number)).collect();
    let mut traffic = Traffic::default();
    for line in &lines {
        for (place, &cell) in line.cells.iter().enumerate() {
            if place + 1 < line.cells.len() || !line.is_closed() {
                number_in(traffic.cells.entry(cell).or_default(), line.way(place));
            }
            if place > 0 {
                number_in(traffic.links.entry(line.link(place)).or_default(), line.way(place));
            }
        }
    }
    lines.iter().map(|line| line.route(&traffic)).collect()
}

impl<'a> Line<'a> {
    fn of(item: &'a Placed, number: usize) -> Option<Self> {
        let Figure::Line(ends, _) = item.figure else { return None };
        let cells = match ends {
            Ends::Loop => [&item.cells[..], &item.cells[..1]].concat(),
            Ends::Arrow(length) => {
                let (pill, shaft) = item.cells.split_at(length);
                let distance = |cell: &&Cell| {
                    cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
                };
                let start = pill.iter().filter(|&&cell| is_chain(&[cell, shaft[0]])).min_by_key(distance)?;
                [&[*start], shaft].concat()
            }
            _ => item.cells.clone(),
        };
        Some(Self { item, number, ends, cells })
    }

    fn is_closed(&self) -> bool {
        matches!(self.ends, Ends::Plain | Ends::Loop)
            && self.cells.len() > 3
            && self.cells.first() == self.cells.last()
    }

    fn way(&self, place: usize) -> Way<'_> {
        match self.ends {
            Ends::Bulb | Ends::HollowBulb | Ends::Arrow(_) => Way::Trunk(self.ends, &self.cells[..=place]),
            _ => Way::Own { line: self.number, place },
        }
    }

    /// The link that leads to this place, in reading order.
    fn link(&self, place: usize) -> [Cell; 2] {
        in_order(&self.cells[place - 1..])
    }

    fn route(&self, traffic: &Traffic) -> Route<'a> {
        let mut points: Vec<Point> = (0..self.cells.len())
            .map(|place| Point::centre_of(self.cells[place]) + self.shift(place, traffic))
            .collect();
        if self.is_closed() {
            points[self.cells.len() - 1] = points[0];
        }
        let mut places: Vec<usize> = (1..points.len()).collect();
        let is_shared = |place: usize| traffic.links[&self.link(place)].len() > 1;
        let is_crossed = |place: usize| {
            let [a, b] = self.link(place);
            let other = [Cell::new(a.row(), b.column()), Cell::new(b.row(), a.column())];
            a.row() != b.row() && a.column() != b.column() && traffic.links.contains_key(&other)
        };
        places
            .sort_by_key(|&place| (is_crossed(place), is_shared(place), (2 * place).abs_diff(points.len())));
        let along =
            |place: usize, share: f32| points[place - 1] + (points[place] - points[place - 1]) * share;
        let middles = places.iter().filter(|&&place| !is_crossed(place)).map(|&place| along(place, 0.5));
        let others = places.iter().flat_map(|&place| [along(place, 0.28), along(place, 0.72)]);
        let tag_places = middles.chain(others).collect();
        Route { item: self.item, points, tag_places }
    }

    /// How far from its cell's centre the line passes. Along a shared link it keeps to a lane. In a shared cell it
    /// cuts its corner or stops short, so that lines which only meet do not seem to join.
    fn shift(&self, place: usize, traffic: &Traffic) -> Point {
        let last = self.cells.len() - 1;
        let is_pinned = match self.ends {
            Ends::Bulb | Ends::HollowBulb | Ends::Arrow(_) => place == 0,
            Ends::Circles | Ends::CirclesAndHeads | Ends::Diamonds => place == 0 || place == last,
            _ => false,
        };
        if is_pinned || traffic.cells[&self.cells[place]].len() == 1 {
            return Point::default();
        }
        let centre = Point::centre_of(self.cells[place]);
        let (mut lanes, mut inwards) = (Vec::new(), Point::default());
        let before = if place == 0 && self.is_closed() { last } else { place };
        let links =
            [(before > 0).then(|| (before, before - 1)), (place < last).then_some((place + 1, place + 1))];
        for (link, neighbour) in links.into_iter().flatten() {
            let ways = &traffic.links[&self.link(link)];
            if ways.len() > 1 {
                let lane = ways.iter().position(|&way| way == self.way(link)).unwrap_or(0);
                let [from, to] = self.link(link).map(Point::centre_of);
                lanes
                    .push(from.towards(to).turned() * (LANE * (lane as f32 - (ways.len() - 1) as f32 / 2.0)));
            }
            inwards = inwards + centre.towards(Point::centre_of(self.cells[neighbour]));
        }
        let shift = match lanes[..] {
            [a, b] if a == b => a,
            [a, b] => a + b,
            [a] => a,
            _ if before == 0 || place == last => inwards * STRAY,
            _ => inwards * 0.14,
        };
        shift * (STRAY / shift.length().max(STRAY))
    }
}
