//! Groups a run of rows into grids.
//!
//! Rows are held until it is clear where each grid ends. Where that cannot be told, every grid in doubt
//! is an error: a short grid never borrows a row from the next.

use super::margins;
use super::row::{Row, Style};
use crate::grid::Shape;
use crate::sort::SharedSort;
use crate::text::alphabet::Alphabet;
use crate::text::cells::{self, Content, Grid};
use crate::text::codes::jigsaw;
use crate::text::error::ReadError;
use crate::text::options::Options;
use crate::text::{likeness, one_line, overlapping};

/// Grids with nothing at all between them are held back this many rows at most.
const LONGEST_RUN: usize = 3600;

const LONE_MAP: &str =
    "this is a map of a jigsaw's regions, which must stand right under the grid of its clues";

/// A grid, and the line on which it starts.
pub type Found = (u64, Result<Grid, ReadError>);

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// How many of them are beyond doubt.
    certain: usize,
    /// The width of the first of those, unless the next two agree on another.
    width: usize,
    gap: usize,
    /// The boxes named by a line such as `2x6:` above the grid.
    pub prefix: Option<Shape>,
}

impl Block {
    pub fn with_prefix(shape: Shape) -> Self {
        Self { prefix: Some(shape), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.certain == 0
    }

    /// The width of the grid that is part way through.
    pub fn expected_width(&self) -> Option<usize> {
        (self.certain > 0 && !self.certain.is_multiple_of(self.width) && !self.is_numeral())
            .then_some(self.width)
    }

    /// Whether all that is held may be just a number.
    pub fn is_numeral(&self) -> bool {
        matches!(&self.rows[..], [row] if row.is_numeral())
    }

    pub fn push(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        if row.doubtful_blank().is_none() {
            let outvotes_first =
                self.certain == 2 && self.rows.last().is_some_and(|last| last.width() == row.width());
            if self.certain == 0 || outvotes_first {
                self.width = row.width();
            }
            self.certain += 1;
        } else if self.rows.len() >= LONGEST_RUN {
            return;
        }
        self.rows.push(row);
    }

    /// Notes an empty line, a rule or a comment.
    pub fn skip_line(&mut self) {
        self.gap += 1;
    }

    /// Whether there are as many rows as each has cells.
    pub fn is_one_grid(&self) -> bool {
        self.certain == self.width && self.rows.len() <= 3 * self.width
    }

    /// Whether the rows make whole grids whatever follows, so that a pause in the input need not hold them back.
    pub fn is_whole(&self, options: &Options) -> bool {
        if self.is_empty() || self.is_ragged_figure() {
            return false;
        }
        let is_small = options.shape.is_some_and(|shape| shape.area() == self.width);
        if is_small || (self.rows.iter().any(repeats_a_digit) && is_list_of_small_puzzles(&self.rows)) {
            return true;
        }
        let is_complete = |rows: &[Row]| {
            // A lopsided gap is where a short grid ends and the next begins.
            let gaps = || rows.iter().skip(1).map(|row| row.gap > 0);
            rows.len().is_multiple_of(commonest_width(rows)) && gaps().eq(gaps().rev())
        };
        // Doubtful rows and a row that counts up are the grid's own only if an empty line or a rule ends it.
        let mut sparse = without_doubtful(&self.rows, |_| false);
        margins::strip(&mut sparse);
        let is_ended = self.gap > 0;
        (is_complete(&sparse) && (is_ended || !margins::may_have_heading(&sparse)))
            || (is_ended && is_complete(&self.rows))
    }

    /// Whether the rows are those of overlapping grids without their gaps, whose widths do not say where they end.
    fn is_ragged_figure(&self) -> bool {
        self.rows.len() < 99
            && self.rows.iter().any(|row| row.width() != self.width && row.doubtful_blank().is_none())
            && overlapping::has_begun(&self.rows)
    }

    /// Whether what is held is complete, given the row that comes next.
    pub fn ends_before(&self, next: &Row) -> bool {
        self.seems_to_end_before(next) && !(next.width().is_multiple_of(3) && self.is_ragged_figure())
    }

    fn seems_to_end_before(&self, next: &Row) -> bool {
        if self.is_empty() || next.doubtful_blank().is_some() {
            return false;
        }
        let is_unlike = next.width().abs_diff(self.width) > 1;
        if self.is_numeral() {
            return is_unlike;
        }
        if self.is_one_grid() {
            let inner_gap = self.rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
            return (self.gap > inner_gap && !may_start_a_map(next))
                || is_unlike
                || is_list_of_small_puzzles(&self.rows);
        }
        if self.certain.is_multiple_of(self.width) {
            (is_unlike && self.gap > 0) || self.certain >= LONGEST_RUN
        } else {
            self.certain >= 2 * LONGEST_RUN
        }
    }

    pub fn into_grids(self, options: &Options) -> Vec<Found> {
        let Self { rows, prefix, .. } = self;
        // Above a grid of six rows, `6x6:` is only a title.
        let names_size = |shape: &Shape| {
            shape.box_height() == shape.box_width() && commonest_width(&rows) <= shape.box_width() + 1
        };
        let prefix = prefix.filter(|shape| !names_size(shape));
        grids(rows, &Options { shape: prefix.or(options.shape), ..options.clone() })
    }
}

pub fn grids(rows: Vec<Row>, options: &Options) -> Vec<Found> {
    let mut sparse = without_doubtful(&rows, |_| false);
    if sparse.is_empty() {
        return Vec::new();
    }
    let given_size = options.shape.map(Shape::size).or(options.alphabet.as_ref().map(Alphabet::len));
    let expects_small = given_size.map(|size| size * size == commonest_width(&sparse));
    if expects_small.unwrap_or_else(|| is_list_of_small_puzzles(&sparse)) {
        return small_puzzles(&sparse, options);
    }
    // Doubtful lines are spacers if the grids are whole without them, else rows where their blank is the grid's.
    let is_own_blank = |blank: &str| {
        let is_open = |row: &Row| matches!(row.style, Style::Delimited | Style::Aligned | Style::Literal(_));
        sparse.iter().any(|row| row.cells().any(|cell| cell == blank) || (blank.is_empty() && is_open(row)))
    };
    let own_blanks: Vec<&str> = ["", "-", "*", "_"].into_iter().filter(|blank| is_own_blank(blank)).collect();
    let mut dense = without_doubtful(&rows, |blank| own_blanks.contains(&blank));
    if let Some(found) = figures(&sparse, &dense, options) {
        return found;
    }
    margins::strip(&mut sparse);
    let size = commonest_width(&sparse);
    dense.retain(|row| row.doubtful_blank().is_none() || row.width() >= size);
    margins::strip(&mut dense);
    // Spacers above and below a grid can be told from its rows if what they enclose is whole.
    let is_spacer = |row: &Row| row.doubtful_blank().is_some();
    let inner = &dense[dense.iter().take_while(|row| is_spacer(row)).count()..];
    let inner = &inner[..inner.len() - inner.iter().rev().take_while(|row| is_spacer(row)).count()];

    let readings = [&sparse[..], &dense, inner].map(|rows| group(rows, size));
    let damaged = |groups: &&Vec<Group>| groups.iter().filter(|group| !group.is_whole).count();
    let mut found: Vec<Found> = Vec::new();
    for group in readings.iter().min_by_key(damaged).into_iter().flatten() {
        let first = &group.rows[0];
        match (map_in(group.rows), found.last_mut()) {
            (None, _) => found.push((first.number, read(group, size, options))),
            (Some(map), Some((_, Ok(grid)))) if !grid.puzzle.is_variant() => {
                match jigsaw::with_map(&grid.puzzle, &map) {
                    Ok(puzzle) => grid.puzzle = puzzle,
                    Err(reason) => {
                        found.last_mut().into_iter().for_each(|last| last.1 = Err(first.error(0, &reason)))
                    }
                }
            }
            (Some(_), _) => found.push((first.number, Err(first.error(0, LONE_MAP)))),
        }
    }
    found
}

/// What rows give if they have overlapping grids, or lines that only those could have as rows.
fn figures(sparse: &[Row], dense: &[Row], options: &Options) -> Option<Vec<Found>> {
    let each = |pieces: Vec<&[Row]>| pieces.into_iter().flat_map(|it| grids(it.into(), options)).collect();
    if !(overlapping::are_allowed(options) && dense.len() >= 12 && overlapping::is_drawing(sparse)) {
        let is_line = |row: &Row| row.is_too_long() && row.style == Style::Written;
        return match dense {
            [row] if is_line(row) => Some(vec![(row.number, whole_puzzle(row, options.shape, options))]),
            _ => (dense.iter().any(is_line))
                .then(|| each(dense.chunk_by(|a, b| !is_line(a) && !is_line(b)).collect())),
        };
    }
    let widest = dense.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let pieces: Vec<&[Row]> = dense.chunk_by(|_, next| next.gap < widest).collect();
    if pieces.len() > 1 && pieces.iter().all(|piece| piece.len() >= 9) {
        return Some(each(pieces));
    }
    let figure = overlapping::read_rows(dense).or_else(|error| overlapping::read_rows(sparse).or(Err(error)));
    Some(vec![(dense[0].number, figure)])
}

/// A jigsaw's map as one word, if that is what the rows are.
fn map_in(rows: &[Row]) -> Option<String> {
    let symbol = |cell| match Content::of(cell) {
        Content::Number(number) => char::from_digit(number, 36),
        Content::Letter(letter) => Some(letter),
        _ => None,
    };
    let map: String = rows.iter().flat_map(Row::cells).map(symbol).collect::<Option<_>>()?;
    // Regions that are only the rows or the columns are a grid whose clues clash.
    let is_striped =
        |apart: usize| map.bytes().zip(map.bytes().skip(apart)).filter(|(a, b)| a != b).count() < rows.len();
    (map.len() == rows.len().pow(2) && jigsaw::is_map(&map) && !is_striped(1) && !is_striped(rows.len()))
        .then_some(map)
}

/// Whether a row has no blank but 0, and two neighbours alike.
fn may_start_a_map(row: &Row) -> bool {
    row.cells().all(|cell| Content::of(cell) != Content::Blank)
        && row.cells().zip(row.cells().skip(1)).any(|(a, b)| a == b && a != "0")
}

/// The rows, with the doubtful ones that are not kept counted as gaps.
fn without_doubtful(rows: &[Row], keep: impl Fn(&str) -> bool) -> Vec<Row> {
    let (mut kept, mut gap) = (Vec::new(), 0);
    for row in rows {
        gap += row.gap;
        if row.doubtful_blank().is_none_or(&keep) {
            let mut row = row.clone();
            row.gap = std::mem::take(&mut gap);
            kept.push(row);
        } else {
            gap += 1;
        }
    }
    kept
}

/// The width that the rows were meant to have. Nine of them are a 9x9 grid if any has nine cells.
fn commonest_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Row::width).collect();
    if widths.len() == 9 && widths.contains(&9) {
        return 9;
    }
    widths.shared_sort();
    let runs = widths.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), Shape::of_size(run[0]).is_ok())).map_or(1, |run| run[0].max(1))
}

fn repeats_a_digit(row: &Row) -> bool {
    ["1", "2", "3", "4"].iter().any(|digit| row.cells().filter(|cell| cell == digit).count() > 1)
}

/// Lines of 16 or 36 cells are 4x4 or 6x6 puzzles if they use only those digits. Damaged lines among them
/// do not change that if they cannot all be one large grid: for their number, or because most repeat a digit.
fn is_list_of_small_puzzles(rows: &[Row]) -> bool {
    let small = || rows.iter().filter(|row| is_small_puzzle(row));
    let is_half = |count: usize| 2 * count >= rows.len();
    let could_be_grid = small().all(|row| rows.len().is_multiple_of(row.width()));
    small().count() == rows.len()
        || (is_half(small().count()) && !could_be_grid)
        || is_half(small().filter(|row| repeats_a_digit(row)).count())
}

fn is_small_puzzle(row: &Row) -> bool {
    matches!(row.width(), 16 | 36) && !row.is_framed() && likeness::is_small(row.cells(), row.width())
}

/// A puzzle from each row. A damaged one is measured against the others.
fn small_puzzles(rows: &[Row], options: &Options) -> Vec<Found> {
    let usual = rows.iter().find(|row| is_small_puzzle(row)).map_or(16, Row::width);
    let read = |row: &Row| {
        let shape = Shape::of_size(usual.isqrt()).ok().filter(|_| !is_small_puzzle(row));
        (row.number, whole_puzzle(row, options.shape.or(shape), options))
    };
    rows.iter().map(read).collect()
}

/// A puzzle that has all its cells in one row.
pub fn whole_puzzle(row: &Row, shape: Option<Shape>, options: &Options) -> Result<Grid, ReadError> {
    let cells: Vec<&str> = row.cells().collect();
    one_line::read_cells(row.line(), row.offset_of(0), &cells, shape, options)
        .map_err(|error| row.placed(error))
}

struct Group<'a> {
    rows: &'a [Row],
    is_whole: bool,
    /// The number of rows in the stretch that it was cut from.
    among: usize,
}

/// Cuts at the widest gaps first, then joins the bands that this leaves.
fn group(rows: &[Row], size: usize) -> Vec<Group<'_>> {
    let widest = rows.iter().skip(1).map(|row| row.gap.min(4)).max().unwrap_or(0);
    let is_even = rows.iter().skip(1).all(|row| row.gap.min(4) == widest);
    if rows.len() == size || is_even {
        let is_whole = rows.len().is_multiple_of(size);
        // One row too many is one damaged grid, not two.
        let length =
            if is_whole { size } else { rows.len().div_ceil(((rows.len() + size / 2) / size).max(1)) };
        return rows.chunks(length).map(|part| Group { rows: part, is_whole, among: rows.len() }).collect();
    }
    let pieces: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap.min(4) < widest).collect();
    let band = Shape::of_size(size).map_or(1, Shape::box_height);
    let is_partial = |piece: &[Row]| piece.len() < size;
    let (mut groups, mut rest) = (Vec::new(), rows);
    for run in pieces.chunk_by(|a, b| is_partial(a) && is_partial(b)) {
        let all;
        (all, rest) = rest.split_at(run.iter().map(|piece| piece.len()).sum());
        let is_bands = run.len() > 1 && run.iter().all(|piece| piece.len() <= band + 1);
        if all.len() == size || !is_partial(run[0]) {
            groups.extend(group(all, size));
        } else if is_bands {
            groups.extend(join_bands(all, run, size, size / band));
        } else {
            groups.extend(run.iter().map(|&rows| Group { rows, is_whole: false, among: rows.len() }));
        }
    }
    groups
}

/// Makes a grid of every `per_grid` bands. If some are left over, no grid's start is sure.
fn join_bands<'a>(rows: &'a [Row], bands: &[&[Row]], size: usize, per_grid: usize) -> Vec<Group<'a>> {
    let is_sure = bands.len().is_multiple_of(per_grid);
    let mut rest = rows;
    let join = |bands: &[&[Row]]| {
        let own;
        (own, rest) = rest.split_at(bands.iter().map(|band| band.len()).sum());
        let among = if is_sure { own.len() } else { rows.len() };
        Group { rows: own, is_whole: is_sure && own.len() == size, among }
    };
    bands.chunks(per_grid).map(join).collect()
}

fn read(group: &Group, size: usize, options: &Options) -> Result<Grid, ReadError> {
    let Group { rows, is_whole, among } = *group;
    let first = &rows[0];
    if let [row] = rows
        && size > 9
    {
        return Err(
            row.error(0, format!("{} cells are too few for a puzzle, and no rows follow them", row.width()))
        );
    }
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.width() != size) {
        return Err(row.error(size, format!("row {} has {} cells, not {size}", index + 1, row.width())));
    }
    if among != rows.len() && !is_whole {
        return Err(first.error(0, format!("these {among} rows do not divide into grids of {size}")));
    }
    if !is_whole && among == 9 {
        return Err(first.error(0, format!("the grid has 9 rows, but {size} cells in each")));
    }
    if !is_whole {
        let plural = if among == 1 { "" } else { "s" };
        return Err(first.error(0, format!("the grid has {among} row{plural}, not {size}")));
    }
    if let Some(index) = row_with_lost_cell(rows) {
        let cells = rows[index].cells().filter(|cell| !cell.is_empty()).count();
        return Err(rows[index].error(0, format!("row {} has {cells} cells, not {size}", index + 1)));
    }
    let shape = cells::shape_for(size, options).map_err(|reason| first.error(0, reason))?;
    let cells: Vec<&str> = rows.iter().flat_map(Row::cells).collect();
    cells::read(&cells, shape, options.alphabet.as_ref())
        .map_err(|fault| rows[fault.cell / size].error(fault.cell % size, &fault.reason).needing(fault.needs))
}

/// A lost cell looks like a space, so spaces are blanks only in a grid that has no others.
fn row_with_lost_cell(rows: &[Row]) -> Option<usize> {
    let is_written_blank = |cell: &str| !cell.is_empty() && Content::of(cell).may_be_blank();
    let index = rows.iter().position(|row| row.style == Style::Aligned && row.cells().any(str::is_empty))?;
    rows.iter().flat_map(Row::cells).any(is_written_blank).then_some(index)
}
