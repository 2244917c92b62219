//! The grid itself: its lines, regions, shading and diagonals, and the digits in it.

use ninefold::{Cell, Colour, Figure, Puzzle, Shape, Solution};

use crate::Palette;
use crate::canvas::{BLACK, Canvas, DARK, Layer, PALE, symbol, symbols};
use crate::mark::{Point, Segment, Stroke};
use crate::paths::{Area, SIDES, polyline, square};
use crate::place::Placed;

const DIAGONAL: Stroke = Stroke::round(150, 0.035).dashed(0.2, 0.11);
const BLUE_DIAGONAL: Stroke = Stroke::round(150, 0.035).coloured(Colour::Blue);
const PENCIL: f32 = 0.26;

pub fn draw(items: &[Placed], canvas: &mut Canvas) {
    let (shape, (corners, rows, columns)) = (canvas.shape, grids(canvas.shape));
    // A small grid has large cells, which need no heavier lines.
    let thin = (rows.max(columns) as f32 / 540.0).clamp(1.0 / 90.0, 1.0 / 60.0);
    let heavy = Stroke::square(BLACK, (4.0 * thin).max(2.5 * canvas.limits.thinnest_line));
    let (height, width) =
        if shape.has_boxes() { (shape.box_height(), shape.box_width()) } else { (rows, columns) };
    // The heavy lines go last, to cover the ends of the others.
    canvas.stroke(Layer::Grid, lattice(shape, 1, 1), Stroke::square(DARK, thin));
    canvas.stroke(Layer::Grid, lattice(shape, height, width), heavy);

    for item in items {
        match item.figure {
            Figure::Region => canvas.stroke(Layer::Grid, Area::new(&item.cells).outline(0.0), heavy),
            Figure::Diagonal(is_rising) => {
                let side = rows as f32;
                let (from, to) = if is_rising { (side, 0.0) } else { (0.0, side) };
                let line = |&corner: &Point| {
                    polyline([corner + Point::new(0.0, from), corner + Point::new(side, to)])
                };
                let stroke = if canvas.palette == Palette::Usual { BLUE_DIAGONAL } else { DIAGONAL };
                canvas.stroke(Layer::ThinLines, corners.iter().flat_map(line).collect(), stroke);
            }
            _ => {}
        }
    }
    draw_shading(items, canvas);
}

/// The top left corner of each grid, and the rows and columns of one.
fn grids(shape: Shape) -> (Vec<Point>, usize, usize) {
    let corner = |cell: &Cell| Point::new(cell.column().into(), cell.row().into());
    match &shape.grids()[..] {
        [] => (vec![Point::default()], shape.rows(), shape.columns()),
        grids => (grids.iter().map(corner).collect(), 9, 9),
    }
}

/// Lines across each grid, so many rows and columns apart.
fn lattice(shape: Shape, height: usize, width: usize) -> Vec<Segment> {
    let (corners, rows, columns) = grids(shape);
    let offsets = |end, step| (0..=end).step_by(step).map(|offset| offset as f32);
    let across = offsets(rows, height).map(|y| [Point::new(0.0, y), Point::new(columns as f32, y)]);
    let down = offsets(columns, width).map(|x| [Point::new(x, 0.0), Point::new(x, rows as f32)]);
    let lines: Vec<[Point; 2]> = across.chain(down).collect();
    let of_grid = |&corner: &Point| lines.iter().flat_map(move |ends| polyline(ends.map(|end| corner + end)));
    corners.iter().flat_map(of_grid).collect()
}

/// Where regions touch, they all draw back from their edges, so that white runs between them.
fn draw_shading(items: &[Placed], canvas: &mut Canvas) {
    let shaded = items.iter().filter(|item| matches!(item.figure, Figure::Shading));
    let areas: Vec<Area> = shaded.map(|item| Area::new(&item.cells)).collect();
    canvas.shaded = areas.iter().flat_map(|area| area.cells()).collect();
    let all = Area::new(&canvas.shaded);
    let touches_another = |area: &Area| {
        area.cells().any(|cell| SIDES.iter().any(|&side| area.step(cell, side) != all.step(cell, side)))
    };
    let inset = if areas.iter().any(touches_another) { 0.12 } else { 0.0 };
    areas.iter().for_each(|area| canvas.fill(Layer::Ground, area.outline(inset), PALE));
}

/// Clues are smaller where there are labels, to leave them the corners.
pub fn draw_clues(puzzle: &Puzzle, has_labels: bool, canvas: &mut Canvas) {
    for (cell, clue) in puzzle.shape().cells().zip(puzzle.digits()).filter(|&(_, clue)| clue != 0) {
        draw_digit(clue, cell, if has_labels { 0.85 } else { 1.0 }, true, canvas);
    }
}

/// Clues are shaded as well as bold, since weight alone is hard to see at the size of a key, unless shading
/// already stands for regions.
pub fn draw_answer(puzzle: &Puzzle, answer: &Solution, canvas: &mut Canvas) {
    for (cell, digit) in puzzle.shape().cells().zip(answer.digits()) {
        let is_clue = puzzle.get(cell).is_some();
        if is_clue && canvas.shaded.is_empty() {
            canvas.fill(Layer::Ground, square(Point::centre_of(cell), 0.5), PALE);
        }
        draw_digit(digit, cell, 1.0, is_clue, canvas);
    }
}

fn draw_digit(digit: u8, cell: Cell, scale: f32, is_bold: bool, canvas: &mut Canvas) {
    let size = if canvas.shape.size() <= 25 { 0.62 } else { 0.56 };
    canvas.text(
        Point::centre_of(cell),
        &symbol(canvas.shape.value(digit), canvas.shape),
        scale * size,
        BLACK,
        is_bold,
    );
}

/// In a pencil-mark puzzle each digit keeps its own place, as on a keypad. A variant's are huddled in the middle of
/// the cell, since its corners are for labels.
pub fn draw_pencil_marks(puzzle: &Puzzle, items: &[Placed], canvas: &mut Canvas) {
    let shape = puzzle.shape();
    let listed = items.iter().filter(|item| matches!(item.figure, Figure::Candidates));
    let listed: Vec<Cell> = listed.map(|item| item.cells[0]).collect();
    for cell in shape.cells() {
        if puzzle.get(cell).is_some() || !(puzzle.has_pencil_marks() || listed.contains(&cell)) {
            continue;
        }
        let (centre, allowed) = (Point::centre_of(cell), puzzle.allowed(cell));
        if puzzle.has_pencil_marks() {
            for digit in allowed.iter() {
                let key = Point::new(f32::from((digit - 1) % 3) - 1.0, f32::from((digit - 1) / 3) - 1.0);
                canvas.text(centre + key * 0.28, &symbol(digit, shape), PENCIL, DARK, false);
            }
        } else {
            let digits: Vec<u8> = allowed.iter().map(|digit| shape.value(digit)).collect();
            let rows = digits.len().div_ceil(4).max(1);
            for (row, digits) in digits.chunks(digits.len().div_ceil(rows).max(1)).enumerate() {
                let down = (row as f32 - (rows - 1) as f32 / 2.0) * 0.88 * canvas.text_size(PENCIL);
                canvas.text(centre + Point::new(0.0, down), &symbols(digits, shape), PENCIL, BLACK, false);
            }
        }
    }
}
