//! Grids drawn in text. The reader can read them back.

mod borders;

use anstyle::{AnsiColor, Style};
use ninefold::{
    Alphabet, Candidate, Cell, DigitSet, House, Position, Puzzle, Shape, Solution, Step, Variables,
};
use unicode_width::UnicodeWidthStr;

use crate::entry::Entry;
use borders::Borders;

const CLUE: Style = Style::new().bold();
const FILLED: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold();
const BORDER: Style = Style::new().dimmed();

/// A digit as the input wrote it, or else its value.
pub fn symbol(digit: u8, shape: Shape, alphabet: Option<&Alphabet>) -> String {
    alphabet.and_then(|alphabet| alphabet.symbol(digit)).map_or(shape.value(digit).to_string(), String::from)
}

/// What goes between a cell's candidates.
fn separator(shape: Shape, alphabet: Option<&Alphabet>) -> &'static str {
    if shape.value(shape.size() as u8) > 9 && alphabet.is_none() { "," } else { "" }
}

/// A cell's text, in runs of one style.
type Runs = Vec<(String, Style)>;

pub struct Drawing {
    shape: Shape,
    cells: Vec<Runs>,
    regions: Option<Vec<House>>,
    /// The rows of a solution's cells outside the grid.
    variables: Vec<String>,
    rules: Vec<String>,
    /// A variant reads back from its line. The rest of its drawing is a comment, or it would be read as classic.
    variant_line: Option<String>,
}

impl Drawing {
    /// A grid in its record's alphabet, with the record's clues in bold.
    pub fn of(grid: &Puzzle, entry: Entry) -> Self {
        Self::new(grid, entry.puzzle, entry.record.alphabet())
    }

    /// The same, with any cells outside the grid below it.
    pub fn of_solution(solution: &Solution, entry: Entry) -> Self {
        let variables = solution.variables().iter().flat_map(rows_of).collect();
        Self { variables, ..Self::of(solution.as_ref(), entry) }
    }

    pub fn new(grid: &Puzzle, clues: &Puzzle, alphabet: Option<&Alphabet>) -> Self {
        let symbol = |digit| symbol(digit, grid.shape(), alphabet);
        let text = |cell: Cell| match (grid.get(cell), grid.allowed(cell)) {
            (Some(digit), _) => symbol(digit),
            _ if !grid.has_pencil_marks() => ".".into(),
            (_, marks) if marks.is_empty() => "∅".into(),
            (_, marks) => marks.iter().map(symbol).collect(),
        };
        let style = |cell| {
            if clues.get(cell).is_some() {
                CLUE
            } else if grid.get(cell).is_some() {
                FILLED
            } else {
                Style::new()
            }
        };
        let drawing = Self::from_cells(grid.shape(), |cell| vec![(text(cell), style(cell))]);
        let variant_line = grid.rules().map(|_| grid.to_string());
        Self { regions: regions(clues), variant_line, ..drawing }.listing_rules(grid)
    }

    /// Each cell's candidates, row by row.
    pub fn of_candidates(cells: &[DigitSet], entry: Entry) -> Self {
        let (shape, alphabet) = (entry.puzzle.shape(), entry.record.alphabet());
        let mut cells = cells.iter().copied();
        let drawing = Self::from_cells(shape, |cell| {
            let digits = cells.next().unwrap_or_default();
            let symbols: Vec<String> = digits.iter().map(|digit| symbol(digit, shape, alphabet)).collect();
            let text =
                if digits.is_empty() { "∅".into() } else { symbols.join(separator(shape, alphabet)) };
            vec![(text, if entry.puzzle.get(cell).is_some() { CLUE } else { Style::new() })]
        });
        let variant_line = entry.puzzle.rules().map(|_| entry.puzzle.to_string());
        Self { regions: regions(entry.puzzle), variant_line, ..drawing }.listing_rules(entry.puzzle)
    }

    /// The candidates before a step. `[ ]` marks the cells that it rests on, and `< >` those that it changes.
    pub fn of_step(position: &Position, step: &Step, entry: Entry) -> Self {
        let (shape, alphabet) = (position.shape(), entry.record.alphabet());
        let (grounds, changes) = (step.cells(), [step.placements(), step.eliminations()].concat());
        let separator = separator(shape, alphabet);
        let drawing = Self::from_cells(shape, |cell| {
            let candidate = |(index, digit): (usize, u8)| {
                let style = if changes.contains(&Candidate { cell, digit }) { MARKED } else { Style::new() };
                (
                    format!("{}{}", if index > 0 { separator } else { "" }, symbol(digit, shape, alphabet)),
                    style,
                )
            };
            let placed = position.get(cell).map(|digit| (symbol(digit, shape, alphabet), CLUE));
            let (open, close, style) = match cell {
                _ if changes.iter().any(|change| change.cell == cell) => ("<", ">", MARKED),
                _ if grounds.contains(&cell) => ("[", "]", FILLED),
                _ => (" ", " ", Style::new()),
            };
            let content =
                placed.into_iter().chain(position.candidates(cell).iter().enumerate().map(candidate));
            [(open.into(), style)].into_iter().chain(content).chain([(close.into(), style)]).collect()
        });
        Self { regions: regions(entry.puzzle), ..drawing }
    }

    fn from_cells(shape: Shape, cell: impl FnMut(Cell) -> Runs) -> Self {
        let cells = shape.cells().map(cell).collect();
        Self { shape, cells, regions: None, variables: Vec::new(), rules: Vec::new(), variant_line: None }
    }

    /// Brackets some cells, so that they stand out with colour or without.
    pub fn marking(mut self, is_marked: impl Fn(Cell) -> bool) -> Self {
        for (cell, runs) in self.shape.cells().zip(&mut self.cells) {
            let text: String = runs.iter().map(|(text, _)| text.as_str()).collect();
            *runs = if is_marked(cell) {
                vec![(format!("[{text}]"), MARKED)]
            } else {
                vec![(format!(" {text} "), runs[0].1)]
            };
        }
        self
    }

    /// Lists a variant's rules under the grid.
    pub fn listing_rules(self, puzzle: &Puzzle) -> Self {
        Self { rules: puzzle.rule_texts(), ..self }
    }

    pub fn render(&self, has_colour: bool) -> String {
        let paint = |text: &str, style: Style| {
            if has_colour { format!("{style}{text}{style:#}") } else { text.into() }
        };
        let (size, gap) = (self.shape.columns(), Runs::new());
        let mut all = vec![&gap; self.shape.rows() * size];
        for (cell, runs) in self.shape.cells().zip(&self.cells) {
            all[usize::from(cell.row()) * size + usize::from(cell.column())] = runs;
        }
        let length = |runs: &Runs| runs.iter().map(|(text, _)| text.width()).sum::<usize>();
        let column_width =
            |column| all.iter().copied().skip(column).step_by(size).map(length).max().unwrap_or(1);
        let widths: Vec<usize> = (0..size).map(column_width).collect();
        let padded = |(index, runs): (usize, &Runs)| {
            let padding = " ".repeat(widths[index % size] - length(runs));
            runs.iter().fold(padding, |text, (run, style)| text + &paint(run, *style))
        };
        let cells: Vec<String> = all.into_iter().enumerate().map(padded).collect();
        let borders = Borders { cells: &cells, widths: &widths, paint: &|line| paint(line, BORDER) };
        let lines = match &self.regions {
            Some(regions) => borders.around_regions(regions),
            None => borders.around_boxes(self.shape),
        };
        let margin = if self.variant_line.is_some() { "# " } else { "" };
        let grid = lines.iter().map(|line| format!("{margin}{line}\n"));
        let rules = self.variables.iter().chain(&self.rules).map(|rule| format!("# {rule}\n"));
        grid.chain(rules).chain(self.variant_line.iter().map(|line| format!("{line}\n"))).collect()
    }
}

/// A group's name, and its values in their rows.
fn rows_of(group: &Variables) -> Vec<String> {
    let width = if group.values.iter().any(|&value| value > 9) { 3 } else { 2 };
    let row = |(number, values): (usize, &[u8])| {
        let name = if number == 0 { format!("{}:", group.name) } else { " ".repeat(group.name.len() + 1) };
        values.iter().fold(name, |row, value| format!("{row}{value:width$}"))
    };
    group.values.chunks(group.columns.max(1)).enumerate().map(row).collect()
}

/// The region of each cell, if the puzzle is one grid and a jigsaw.
fn regions(puzzle: &Puzzle) -> Option<Vec<House>> {
    puzzle.rules().filter(|_| puzzle.shape().grids().is_empty())?;
    let houses = puzzle.houses().into_iter().filter(|house| matches!(house, House::Region(_)));
    let homes: Vec<(House, Vec<Cell>)> = houses.map(|house| (house, puzzle.cells_of(house))).collect();
    let home = |cell| homes.iter().find(|(_, cells)| cells.contains(&cell)).map(|&(house, _)| house);
    puzzle.shape().cells().map(home).collect()
}
