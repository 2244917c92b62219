//! Reads a puzzle that is written on one line.

use super::cells::{self, Content, Fault, Grid};
use super::error::{ReadError, Setting};
use super::likeness::{is_filler, is_fragment, is_lost, is_rounded, is_verdict, split_prefix};
use super::line::Line;
use super::options::Options;
use super::overlapping;
use super::symbol::{characters, words};
use crate::grid::Shape;
use crate::names::quoted;

/// Reads the puzzle that `text`, a slice of `line`, is meant to be.
pub(super) fn read(line: Line, text: &str, options: &Options) -> Result<Grid, ReadError> {
    let error = |part: &str, reason: String| ReadError::at(line, line.offset_of(part), reason);
    if is_rounded(text) {
        let reason = format!(
            "a spreadsheet has rounded the puzzles to numbers such as {text}; save the column as text"
        );
        return Err(error(text, reason));
    }
    if is_verdict(text) || (!text.is_empty() && is_lost(text) && !is_fragment(text)) {
        return Err(error(text, format!("{} stands here in place of a grid", quoted(text))));
    }
    let (shape, body) = match split_prefix(text).map(|(prefix, rest)| (prefix.parse::<Shape>(), rest)) {
        Some((Ok(shape), rest)) => (Some(shape), rest),
        Some((Err(_), rest)) if text.starts_with("9x9") && rest.len() < 256 => (Some(Shape::CLASSIC), rest),
        Some((Err(reason), _)) => return Err(error(text, reason.to_string())),
        None => (options.shape, text),
    };
    let spread: Vec<&str> = words(body, is_filler).collect();
    let is_spread = spread.len() >= 16 && spread.iter().all(|word| word.len() <= 4) && spread.len() != 27;
    let cells = if is_spread { spread } else { spread.into_iter().flat_map(characters).collect() };
    read_cells(line, line.offset_of(text), &cells, shape, options)
}

/// Reads all of a puzzle's cells from one line. A wrong number of them is an error at the offset `start`.
pub(super) fn read_cells(
    line: Line,
    start: usize,
    cells: &[&str],
    shape: Option<Shape>,
    options: &Options,
) -> Result<Grid, ReadError> {
    let error = |reason: String| ReadError::at(line, start, reason);
    let count = cells.len();
    let may_be_figure =
        overlapping::are_allowed(options) && shape.is_none_or(|it| it.area() != count && it.size() == 9);
    let placed = |fault: Fault| {
        ReadError::at(line, line.offset_of(cells[fault.cell]), &fault.reason).needing(fault.needs)
    };
    if may_be_figure && let Some(figure) = overlapping::read_line(cells) {
        return figure.map_err(placed);
    }
    let grid = match (shape, count) {
        (None | Some(Shape::CLASSIC), 729) => cells::read_sukaku(cells),
        (Some(shape), _) if shape.area() == count => cells::read(cells, shape, options.alphabet.as_ref()),
        (Some(shape), _) => return Err(error(format!("the puzzle has {count} cells, not {}", shape.area()))),
        (None, 16 | 36 | 81 | 256 | 625) => {
            let shape = cells::shape_for(count.isqrt(), options).map_err(error)?;
            cells::read(cells, shape, options.alphabet.as_ref())
        }
        (None, _) => {
            let is_square = Shape::of_size(count.isqrt()).is_ok_and(|shape| shape.area() == count);
            return Err(error(wrong_length(cells)).needing(is_square.then_some(Setting::Shape)));
        }
    };
    grid.map(|grid| Grid { is_open_ended: shape.is_none(), ..grid }).map_err(placed)
}

/// Whether the numbers are too large for a puzzle of this many cells, and right for one row of as many.
fn is_row_of_a_huge_grid(cells: &[&str]) -> bool {
    let number = |cell: &&str| cell.parse::<usize>().ok();
    let largest = cells.iter().filter_map(number).max().unwrap_or(0);
    cells.len() > Shape::MAX_SIZE && (cells.len().isqrt().max(9) + 1..=cells.len()).contains(&largest)
}

fn wrong_length(cells: &[&str]) -> String {
    let (count, size) = (cells.len(), cells.len().isqrt());
    let nearest =
        [81, 256, 625, 729].into_iter().min_by_key(|length: &usize| length.abs_diff(count)).unwrap_or(81);
    let is_number = cells.iter().all(|cell| matches!(Content::of(cell), Content::Number(_)));
    let advice = match Shape::of_size(size) {
        _ if count == 0 => return "the puzzle is missing".into(),
        Err(error) if size * size == count && size > Shape::MAX_SIZE => return error.to_string(),
        _ if is_row_of_a_huge_grid(cells) => {
            format!("; as one row, it is over the limit of {0}x{0}", Shape::MAX_SIZE)
        }
        Ok(shape) if size * size == count => {
            format!("; if it is {size}x{size}, start it with {shape}: or give its boxes")
        }
        _ if is_number && (70..81).contains(&count) && cells[0] != "0" => {
            "; it may have lost leading zeros".into()
        }
        _ => String::new(),
    };
    format!("the puzzle has {count} cells, not {nearest}{advice}")
}
