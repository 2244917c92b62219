//! Overlapping grids, such as a Samurai, in rows or on one line. They must not pass for larger or separate grids.

mod layouts;
pub mod parts;

use super::cells::{self, Content, Fault, Grid};
use super::error::ReadError;
use super::forms::grid::row::{Row, Style};
use super::options::Options;
use super::symbol::is_blank;
use crate::grid::{Cell, Puzzle, Rules, Shape};
use crate::sort::SharedSort;

pub(super) const NAMES: [&str; 6] = ["samurai", "gattai", "twodoku", "twin", "sohei", "overlapping"];

const REMEDY: &str =
    "leave the gaps as spaces or give them a sign of their own, or write a string with `Grids`";

/// Whether the caller's settings leave room for a figure.
pub(super) fn are_allowed(options: &Options) -> bool {
    options.alphabet.is_none() && options.shape.is_none_or(|shape| shape.one_grid() == Shape::CLASSIC)
}

/// Whether cells have too many clues for a grid larger than 9x9 to lack its larger digits by chance. A few may be slips.
fn has_nine_digits<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (mut clues, mut others) = (0, 0);
    for content in cells.map(Content::of).filter(|content| !content.may_be_blank()) {
        *(if matches!(content, Content::Number(..=9)) { &mut clues } else { &mut others }) += 1;
    }
    clues >= 24 && 50 * others <= clues
}

/// Whether rows are of whole boxes, and some have more than three.
pub(super) fn has_begun(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width().is_multiple_of(3))
        && rows.iter().filter(|row| row.width() >= 12 && row.width() != 36).count() >= 3
}

pub(super) fn is_drawing(rows: &[Row]) -> bool {
    has_begun(rows) && has_nine_digits(rows.iter().flat_map(Row::cells))
}

/// Whether a word is too long for any other grid's row, and may be a figure's.
pub(super) fn is_wide_row(word: &str) -> bool {
    (39..=57).contains(&word.len())
        && word.len().is_multiple_of(3)
        && word.chars().all(|symbol| symbol.is_ascii_digit() || is_blank(symbol))
}

/// Whether a usual figure has so many cells, or the rectangle around it does.
pub(super) fn is_length(count: usize) -> bool {
    count > 81 && layouts::usual().iter().any(|it| count == it.area() || count == it.rows() * it.columns())
}

/// Reads rows that are one figure.
pub(super) fn read_rows(rows: &[Row]) -> Result<Grid, ReadError> {
    // Spaces may stand for the gaps, and then a cell's column is known by where it is written.
    let is_even = rows.iter().all(|row| row.width() == rows[0].width());
    let start = |row: &Row, at: usize| match row.style {
        Style::Written if !is_even => row.line().text[..row.offset_of(at)].chars().count(),
        _ => at,
    };
    let written =
        || rows.iter().enumerate().flat_map(|(number, row)| (0..row.width()).map(move |at| (number, at)));
    let fail = |fault: Fault| {
        let (number, at) = written().nth(fault.cell).unwrap_or_default();
        rows[number].error(at, fault.reason).needing(fault.needs)
    };
    let widest = rows.iter().map(Row::width).max().unwrap_or(0);
    let drawing = || format!("these {} rows of up to {widest} cells", rows.len());
    if rows.len() > 99 {
        return Err(fail(unknown(&drawing())));
    }
    let mut starts: Vec<usize> = written().map(|(number, at)| start(&rows[number], at)).collect();
    starts.shared_sort();
    starts.dedup();
    let place = |(number, at): (usize, usize)| {
        let column = starts.partition_point(|&other| other < start(&rows[number], at));
        Cell::new(number as u8, column.min(200) as u8)
    };
    let (cells, places): (Vec<&str>, Vec<Cell>) =
        (rows.iter().flat_map(Row::cells).collect(), written().map(place).collect());
    let has_these_rows = |shape: &Shape| shape.cells().map(Cell::row).eq(places.iter().map(|it| it.row()));
    read(&cells, std::slice::from_ref(&places), &has_these_rows, &drawing()).map_err(fail)
}

/// Reads a line, unless it is not of a figure's length and digits. It may start with its rows and columns.
pub(super) fn read_line(line: &[&str]) -> Option<Result<Grid, Fault>> {
    let cells = without_size(line);
    if !is_length(cells.len()) || !has_nine_digits(cells.iter().copied()) {
        return None;
    }
    let mut rectangles: Vec<Vec<Cell>> = layouts::usual().iter().map(|&shape| rectangle(shape)).collect();
    rectangles.retain(|places| places.len() == cells.len());
    rectangles.dedup();
    let found =
        read(cells, &rectangles, &|it| it.area() == cells.len(), &format!("these {} cells", cells.len()));
    Some(found.map_err(|fault| Fault { cell: fault.cell + line.len() - cells.len(), ..fault }))
}

/// A figure's own cells, of those that may be the whole rectangle around it.
pub(super) fn without_gaps<'a>(cells: &[&'a str], shape: Shape) -> Vec<&'a str> {
    match (without_size(cells), rectangle(shape)) {
        (cells, places) if cells.len() == places.len() => cells
            .iter()
            .zip(places)
            .filter(|&(_, place)| shape.contains(place))
            .map(|(&cell, _)| cell)
            .collect(),
        _ => cells.into(),
    }
}

/// Cells without the `21 21` before them.
fn without_size<'a, 'b>(cells: &'b [&'a str]) -> &'b [&'a str] {
    let number = |at: usize| cells.get(at).and_then(|cell| cell.parse::<u8>().ok()).map_or(0, usize::from);
    if number(0) > 9 && number(0) * number(1) + 2 == cells.len() { &cells[2..] } else { cells }
}

fn rectangle(shape: Shape) -> Vec<Cell> {
    let row = |row| (0..shape.columns() as u8).map(move |column| Cell::new(row, column));
    (0..shape.rows() as u8).flat_map(row).collect()
}

/// A layout, and which of the written cells are its own.
type Reading = (Shape, Vec<usize>);

/// `sheets` are the ways in which the cells may be set out, each a place for every cell. `has_all` says whether a usual
/// layout may be written with its gaps left out.
fn read(
    cells: &[&str],
    sheets: &[Vec<Cell>],
    has_all: &dyn Fn(&Shape) -> bool,
    subject: &str,
) -> Result<Grid, Fault> {
    if let Some(reading) = sheets.iter().find_map(|places| by_its_gaps(cells, places)) {
        return read_as(cells, &reading);
    }
    let whole = layouts::usual().iter().filter(|shape| has_all(shape));
    let mut readings: Vec<Reading> = whole.map(|&shape| (shape, (0..cells.len()).collect())).collect();
    for reading in sheets.iter().flat_map(|places| by_its_clues(cells, places)) {
        readings.extend((!readings.contains(&reading)).then_some(reading));
    }
    let mut grids = Vec::new();
    for reading in &readings {
        let grid = read_as(cells, reading)?;
        grids.push((grid.puzzle.clashes().len(), grid));
    }
    // A few clashes are slips. More show that the layout is another.
    let fewest = grids.iter().map(|&(clashes, _)| clashes).min();
    grids.retain(|(clashes, grid)| Some(*clashes) == fewest && 16 * clashes <= grid.puzzle.clue_count());
    match grids.pop() {
        Some((_, grid)) if grids.is_empty() => Ok(grid),
        Some(_) => {
            Err(Fault::at(0, format!("{subject} are overlapping grids in one of two layouts; {REMEDY}")))
        }
        None => Err(unknown(subject)),
    }
}

fn unknown(subject: &str) -> Fault {
    Fault::at(0, format!("{subject} look like overlapping grids, but fit no usual layout; {REMEDY}"))
}

fn read_as(cells: &[&str], (shape, own): &Reading) -> Result<Grid, Fault> {
    let grid = cells::read(&Vec::from_iter(own.iter().map(|&at| cells[at])), *shape, None);
    grid.map(|grid| as_variant(grid.puzzle).into()).map_err(|fault| Fault { cell: own[fault.cell], ..fault })
}

/// A puzzle becomes what its string reads back as. A full figure stays a solution, whose line is its digits.
fn as_variant(puzzle: Puzzle) -> Puzzle {
    puzzle.with_rules(&Rules::new()).ok().filter(|it| it.cells().contains(&0)).unwrap_or(puzzle)
}

fn laid_over(shape: Shape, places: &[Cell]) -> Reading {
    (shape, (0..places.len()).filter(|&at| shape.contains(places[at])).collect())
}

/// The layout that is shown by where nothing is written, or one of the blanks is.
fn by_its_gaps(cells: &[&str], places: &[Cell]) -> Option<Reading> {
    let mut signs = vec![None];
    for &cell in cells.iter().filter(|cell| Content::of(cell).may_be_blank()) {
        signs.extend((signs.len() < 4 && !signs.contains(&Some(cell))).then_some(Some(cell)));
    }
    let (rows, columns) = extent(places);
    signs.into_iter().find_map(|gap| {
        let inside = places.iter().zip(cells).filter(|&(_, &cell)| Some(cell) != gap);
        let inside: Vec<Cell> = inside.map(|(&place, _)| place).collect();
        Some(laid_over(layouts::with_cells(&inside).filter(|_| inside.len() < rows * columns)?, places))
    })
}

/// The usual layouts of this size that have no clue in a gap.
fn by_its_clues(cells: &[&str], places: &[Cell]) -> Vec<Reading> {
    let clues = places.iter().zip(cells).filter(|(_, cell)| !Content::of(cell).may_be_blank());
    let clues: Vec<Cell> = clues.map(|(&place, _)| place).collect();
    // Three boxes to itself, and no clue in them, show that a grid is not there.
    let is_there =
        |own: &Vec<Cell>| own.len() < 27 || own.iter().any(|cell| clues.binary_search(cell).is_ok());
    let fits = |shape: &&Shape| {
        (shape.rows(), shape.columns()) == extent(places)
            && clues.iter().all(|&clue| shape.contains(clue))
            && layouts::own_cells(**shape).iter().all(is_there)
    };
    let readings = layouts::usual().iter().filter(fits).map(|&shape| laid_over(shape, places));
    readings.filter(|(shape, own)| own.len() == shape.area()).collect()
}

/// The rows and the columns that some places span.
fn extent(places: &[Cell]) -> (usize, usize) {
    let span = |line: fn(Cell) -> u8| places.iter().fold(0, |span, &it| span.max(usize::from(line(it)) + 1));
    (span(Cell::row), span(Cell::column))
}
