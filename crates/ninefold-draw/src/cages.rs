//! Cages, and the labels in the corners of cells.

use ninefold::{Cell, Figure};

use crate::canvas::{BLACK, Canvas, Layer, Room};
use crate::mark::{Point, Stroke};
use crate::paths::{Area, rectangle};
use crate::place::Placed;

const DASHED: Stroke = Stroke::square(BLACK, 0.018).dashed(0.07, 0.075);
const DOTTED: Stroke = Stroke::round(BLACK, 0.036).dashed(0.002, 0.08);
const LABEL: f32 = 0.26;
const TAG: f32 = 0.22;

/// The steps to a cell's corners, the best for a cage's sum first.
const CORNERS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn draw(items: &[Placed], canvas: &mut Canvas) {
    let cages = items.iter().filter(|item| matches!(item.figure, Figure::Cage(_) | Figure::Group(_)));
    let cages: Vec<Area> = cages.map(|item| Area::new(&item.cells)).collect();
    let cages_on = |cell: Cell| cages.iter().filter(|cage| cage.contains(cell)).count();
    for item in items {
        // A cage that overlaps another lies further in.
        let inset = 0.09 + canvas.limits.thinnest_line / 2.0 + 0.085 * f32::from(item.level);
        let label = match &item.figure {
            Figure::Cage(label) | Figure::Group(label) => {
                let outline = Area::new(&item.cells).outline(inset);
                canvas.stroke(
                    Layer::Cages,
                    outline,
                    if matches!(item.figure, Figure::Group(_)) { DOTTED } else { DASHED },
                );
                label
            }
            Figure::Region => "",
            _ => continue,
        };
        for (index, piece) in Area::new(&item.cells).pieces().into_iter().enumerate() {
            let text = [if index == 0 { label } else { "" }, item.letter.as_deref().unwrap_or("")].concat();
            // In a cell of two cages, a label could be taken for either's.
            let (shared, mut corners): (Vec<_>, Vec<_>) =
                outer_corners(&piece).partition(|&(cell, _)| cages_on(cell) > 1);
            corners.extend(shared);
            if !text.is_empty() {
                let room = draw_label(&text, LABEL, corners, inset - 0.03, canvas);
                clear_under(room, canvas);
            }
        }
    }
    for item in items {
        if let Figure::Tag(tag) = &item.figure {
            for &cell in &item.cells {
                let room = draw_label(
                    tag,
                    TAG,
                    CORNERS.into_iter().rev().map(|corner| (cell, corner)),
                    0.08,
                    canvas,
                );
                // It can be read over a grey line, which is better left whole.
                if cages_on(cell) > 0 {
                    clear_under(room, canvas);
                }
            }
        }
    }
}

fn outer_corners(area: &Area) -> impl Iterator<Item = (Cell, (i8, i8))> {
    let all = CORNERS.into_iter().flat_map(move |corner| area.cells().map(move |cell| (cell, corner)));
    all.filter(move |&(cell, (rows, columns))| {
        area.step(cell, (rows, 0)).or(area.step(cell, (0, columns))).is_none()
    })
}

/// Puts a label in the first of these corners that is free.
fn draw_label(
    text: &str,
    size: f32,
    corners: impl IntoIterator<Item = (Cell, (i8, i8))>,
    inset: f32,
    canvas: &mut Canvas,
) -> Room {
    let half = canvas.half_of(text, size);
    let reach = Point::new(0.5 - inset, 0.49 - inset) - half;
    let centres = corners.into_iter().map(|(cell, (rows, columns))| {
        Point::centre_of(cell) + Point::new(reach.x * f32::from(columns), reach.y * f32::from(rows))
    });
    let centre = canvas.find_room(centres, half);
    canvas.text(centre, text, size, BLACK, false);
    Room { centre, half }
}

fn clear_under(Room { centre, half }: Room, canvas: &mut Canvas) {
    canvas.fill(Layer::Backing, rectangle(centre, half + Point::new(0.025, 0.035)), canvas.ground_at(centre));
}
