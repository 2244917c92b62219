//! Cells, puzzles and a file's records.

use std::collections::BTreeMap;

use ninefold::{DigitSet, House, Puzzle, Record, Shape, Solution};

use super::list;

results! {
    /// A place in the grid, counted from 0. A cell outside the grid has -1 for both, and a name.
    struct Cell(cell: &ninefold::Cell) {
        row: i8 = if cell.is_variable() { -1 } else { cell.row() as i8 },
        column: i8 = if cell.is_variable() { -1 } else { cell.column() as i8 },
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        variable: Option<String> = cell.is_variable().then(|| cell.to_string()),
    }

    /// A digit in a cell.
    struct Candidate(candidate: &ninefold::Candidate) {
        row: u8 = candidate.cell.row(),
        column: u8 = candidate.cell.column(),
        digit: u8 = candidate.digit,
    }

    struct Grid(puzzle: &Puzzle) {
        /// The one-line form.
        line: String = puzzle.to_string(),
        /// The number of digits. A usual grid has as many rows and columns.
        size: usize = puzzle.shape().size(),
        rows: usize = puzzle.shape().rows(),
        columns: usize = puzzle.shape().columns(),
        /// The lowest digit: 1 or 0.
        lowest: u8 = puzzle.shape().value(1),
        /// The top left cell of each 9x9, if there are several that overlap.
        grids: Vec<Cell> = list(&puzzle.shape().grids(), Cell::new),
        /// The rows and columns of one box. A grid without boxes has `[1, size]`.
        r#box: [usize; 2] = [puzzle.shape().box_height(), puzzle.shape().box_width()],
        /// Row by row, without the gaps between overlapping grids. A blank is 0, or -1 where 0 is a digit.
        digits: Vec<i8> = puzzle.digits().map(|digit| puzzle.shape().value(digit) as i8).collect(),
        /// Each cell's candidates, if the puzzle is pencil marks.
        marks: Option<Vec<Vec<u8>>> =
            puzzle.has_pencil_marks().then(|| marks(puzzle.shape().cells().map(|cell| puzzle.allowed(cell)))),
        /// Each rule in words, if the puzzle is a variant.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        rules: Option<Vec<String>> = puzzle.rules().map(|_| puzzle.rule_texts()),
        /// The cells of each box, and of each of a jigsaw's regions.
        regions: Vec<Vec<Cell>> = regions(puzzle),
        /// Each of a variant's rules.
        items: Vec<Item> = list(&puzzle.items(), Item::new),
    }

    /// One of a puzzle's rules.
    struct Item(item: &ninefold::Item) {
        /// The type of its item, such as `Cage`.
        kind: &'static str = item.kind,
        /// The cells that it binds, in the order in which it reads them. A rule of the whole grid has none.
        cells: Vec<Cell> = list(&item.cells, Cell::new),
        numbers: Vec<i32> = item.numbers.clone(),
        /// The rules that an `Or` holds, or its parts, such as a jigsaw's regions.
        children: Vec<Item> = list(&item.children, Item::new),
        sentence: String = item.sentence.clone(),
    }

    /// A solution, with its cells outside the grid.
    struct Solved(solution: &Solution) {
        solution: String = solution.to_string(),
        /// Their digits, by group.
        variables: BTreeMap<String, Vec<u8>> = {
            // Collecting them would link a sort.
            let mut groups = BTreeMap::new();
            groups.extend(solution.variables().iter().map(|group| (group.name.clone(), group.values.clone())));
            groups
        },
    }

    /// A new puzzle's line, and its solution's.
    struct Generated(puzzle: &Puzzle, solution: &Solution) {
        puzzle: String = puzzle.to_string(),
        solution: String = solution.to_string(),
    }

    /// One puzzle of a file, with its label or other columns.
    struct Entry(record: Record) {
        line: u64 = record.line(),
        extra: BTreeMap<String, String> = record.extra().into_iter().map(|it| (it.name, it.value)).collect(),
        /// Why the puzzle may not be what the record meant.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        warning: Option<String> = record.warning().map(String::from),
        /// The rules that were worked out from drawings or words, each as a sentence.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        inferred: Option<Vec<String>> = Some(record.inferred().to_vec()).filter(|it| !it.is_empty()),
        #[serde(flatten)]
        content: Content = match record.puzzle() {
            Ok(puzzle) => Content::Puzzle(puzzle.to_string()),
            Err(error) => Content::Error(error.to_string()),
        },
    }
}

/// A puzzle's line, or why it cannot be read.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Puzzle(String),
    Error(String),
}

fn regions(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let cells = |house| match house {
        House::Region(_) => puzzle.cells_of(house),
        _ => puzzle.shape().cells_of(house).collect(),
    };
    puzzle
        .houses()
        .into_iter()
        .filter(|house| house.is_region())
        .map(|it| list(&cells(it), Cell::new))
        .collect()
}

/// [`marks`], as the digits' values.
pub fn values(cells: Vec<DigitSet>, shape: Shape) -> Vec<Vec<u8>> {
    cells.into_iter().map(|digits| digits.iter().map(|digit| shape.value(digit)).collect()).collect()
}

/// Each cell's candidates as a list.
pub fn marks(cells: impl IntoIterator<Item = DigitSet>) -> Vec<Vec<u8>> {
    cells.into_iter().map(|digits| digits.iter().collect()).collect()
}
