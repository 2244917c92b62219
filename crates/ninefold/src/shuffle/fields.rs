//! Moves everything in a record's fields that has a value for each cell, in the notation that it came in.

use std::ops::Range;

use serde_json::Value;

use super::{Shuffle, ShuffleError};
use crate::grid::Puzzle;
use crate::text::{self, Alphabet, Field, Record, Run, Scheme};

/// Where the grids stand in a record's fields, so that each [`Shuffle`] can move them all in step: the puzzle, its
/// answers and stages, labels and masks. Words, brackets and blanks stay as they are written.
///
/// ```
/// use ninefold::{FieldGrids, Reader, Shuffle};
///
/// let records = Reader::new(&b"puzzle,mask\n1.....3..4.....2,1000001001000001"[..]).read_all()?;
/// let record = records.iter().next().unwrap();
/// let grids = FieldGrids::new(record, record.columns().unwrap())?;
/// let fields = grids.shuffled(&Shuffle::new(record.puzzle().unwrap().shape(), 7, 0));
/// assert_eq!(fields[0].value.find(|cell| cell != '.'), fields[1].value.find('1'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct FieldGrids {
    fields: Vec<Field>,
    /// By their fields, and in the order of the text.
    parts: Vec<(usize, Part)>,
}

#[derive(Debug)]
enum Part {
    /// A grid whose cells stand at these places in the text.
    InText(Vec<Range<usize>>, Values),
    /// A grid that has this field and those after it for its cells.
    InFields(Values),
    /// A link or pencil marks, which give way to their line.
    Line(Puzzle),
    /// An attempt with too few cells or too many, which cannot be told apart, and must not stay behind.
    Damaged(Range<usize>),
}

/// What a grid's cells hold. A digit is renamed as it moves, and anything else only moves.
#[derive(Clone, Debug)]
struct Values {
    digits: Vec<u8>,
    scheme: Scheme,
}

/// What a record's grids are judged against.
struct Judge<'a> {
    puzzle: &'a Puzzle,
    alphabet: Option<&'a Alphabet>,
    answer: &'a str,
}

impl FieldGrids {
    /// Finds the grids in a record's [`columns`](Record::columns) or [`extra`](Record::extra), in any order.
    ///
    /// # Errors
    /// If a field has a value for each cell, and is neither digits of the puzzle nor a mask.
    pub fn new(record: Record, fields: Vec<Field>) -> Result<Self, ShuffleError> {
        let Ok(puzzle) = record.puzzle() else { return Ok(Self { fields, parts: Vec::new() }) };
        puzzle.oddity().map_or(Ok(()), |it| Err(ShuffleError::Oddity(it)))?;
        let own = record.columns().zip(record.puzzle_column()).and_then(|(all, at)| all.into_iter().nth(at));
        let answer = record.answer_text().unwrap_or_default();
        let judge = Judge { puzzle, alphabet: record.alphabet(), answer: &answer };
        let area = puzzle.shape().area();
        let named: Vec<_> = fields.iter().map(|field| (&*field.name, &*field.value)).collect();
        // `row1` to `row9`, with a row's cells in each.
        let size = puzzle.shape().size();
        let is_row = |value: &str| {
            value.len() <= 3 * size
                && value.matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.').count() == size
        };
        let mut numbered =
            named.chunk_by(|a, b| is_row(a.1) && is_row(b.1) && text::stem(a.0) == text::stem(b.0));
        if let Some(rows) = numbered.find(|rows| (size..area).contains(&rows.len())) {
            return Err(ShuffleError::Field { name: rows[0].0.into() });
        }
        let mut parts = Vec::new();
        for group in text::groups(&named, area) {
            let refused = || ShuffleError::Field { name: fields[group.start].name.clone() };
            if let [field] = &fields[group.clone()] {
                let found = judge.parts_of(field, Some(field) == own.as_ref()).ok_or_else(refused)?;
                parts.extend(found.into_iter().map(|part| (group.start, part)));
                continue;
            }
            for start in group.clone().step_by(area) {
                let cells: Vec<_> =
                    named[start..group.end].iter().take(area).map(|field| field.1.trim()).collect();
                let values =
                    judge.values(&cells, false).filter(|_| group.len() % area == 0 && group.len() < 4 * area);
                parts.push((start, Part::InFields(values.ok_or_else(refused)?)));
            }
        }
        Ok(Self { fields, parts })
    }

    /// The names of the fields that lose a damaged grid.
    pub fn damaged(&self) -> impl Iterator<Item = &str> {
        let damaged = self.parts.iter().filter(|(_, part)| matches!(part, Part::Damaged(_)));
        damaged.map(|&(index, _)| &*self.fields[index].name)
    }

    /// The fields, with their grids rearranged.
    ///
    /// # Panics
    /// If the shuffle is not of the puzzle's shape.
    pub fn shuffled(&self, shuffle: &Shuffle) -> Vec<Field> {
        let mut fields = self.fields.clone();
        // From the end, so that the places before stay where they are.
        for (index, part) in self.parts.iter().rev() {
            let (text, field) = (&self.fields[*index].value, &mut fields[*index]);
            match part {
                Part::InText(cells, values) => {
                    let mut grid = String::new();
                    for (place, source) in shuffle.sources().enumerate() {
                        grid += place
                            .checked_sub(1)
                            .map_or("", |last| &text[cells[last].end..cells[place].start]);
                        values.write(&text[cells[source].clone()], source, shuffle, &mut grid);
                    }
                    field.value.replace_range(cells[0].start..cells[cells.len() - 1].end, &grid);
                }
                Part::InFields(values) => {
                    for (field, source) in fields[*index..].iter_mut().zip(shuffle.sources()) {
                        let Field { value, is_json, .. } = &self.fields[index + source];
                        (field.value, field.is_json) = (String::new(), *is_json);
                        values.write(value, source, shuffle, &mut field.value);
                    }
                }
                Part::Line(grid) => {
                    field.value = shuffle.apply(grid).map(|grid| grid.to_string()).unwrap_or_default();
                    field.is_json = false;
                }
                Part::Damaged(span) => field.value.replace_range(span.clone(), ""),
            }
        }
        fields
    }
}

impl Values {
    /// Writes a cell's text with its digit renamed, with the same quotes or `.0`.
    fn write(&self, text: &str, cell: usize, shuffle: &Shuffle, output: &mut String) {
        let start = text.find(char::is_alphanumeric).filter(|_| self.digits[cell] != 0);
        let Some(start) = start else { return output.push_str(text) };
        let digit = shuffle.names[usize::from(self.digits[cell])];
        output.push_str(&text[..start]);
        match &self.scheme {
            Scheme::Numbers { lowest } => match u32::from(digit) + lowest - 1 {
                number @ ..10 => output.extend(char::from_digit(number, 10)),
                number => output.push_str(&number.to_string()),
            },
            Scheme::Symbols(alphabet) => output.extend(alphabet.symbol(digit)),
        }
        output.push_str(text[start..].trim_start_matches(char::is_alphanumeric));
    }
}

impl Judge<'_> {
    /// A field's grids, unless one of them cannot be moved.
    fn parts_of(&self, field: &Field, is_puzzle: bool) -> Option<Vec<Part>> {
        let (text, size, area) = (&*field.value, self.puzzle.shape().size(), self.puzzle.shape().area());
        // A canonical form is the same for every shuffle.
        if field.name.ends_with("canonical") {
            return Some(Vec::new());
        }
        if text.trim().len() == 729 || text::is_code(text) {
            match text.trim_matches('\'').parse::<Puzzle>() {
                Ok(grid) if grid.has_pencil_marks() && self.puzzle.shape() == grid.shape() => {
                    return Some(vec![Part::Line(grid)]);
                }
                Ok(_) if text::is_code(text) => {
                    return is_puzzle.then(|| vec![Part::Line(self.puzzle.clone())]);
                }
                _ => {}
            }
        }
        let is_answer = !self.answer.is_empty() && text.trim() == self.answer;
        let (mut parts, mut masks, mut loose) = (Vec::new(), 0, 0);
        for run in text::runs(text, Some(size), self.alphabet) {
            let cells = run.texts(text);
            if run.is_grid {
                let Some(values) = self.values(&cells, is_answer) else {
                    return (is_puzzle && !text::has_words(text))
                        .then(|| vec![Part::Line(self.puzzle.clone())]);
                };
                masks += usize::from(values.digits.iter().all(|&digit| digit == 0));
                parts.push(Part::InText(with_quotes(&run, text), values));
            } else if cells.len() < 2 * area && text::keeps_clues(&self.read(&cells).digits, self.puzzle) {
                parts.push(Part::Damaged(run.span()));
            } else if cells.len() >= area {
                return None;
            } else {
                loose += cells.len();
            }
        }
        let has_grid = parts.iter().any(|part| matches!(part, Part::InText(..)));
        if is_puzzle && !has_grid {
            return Some(vec![Part::Line(self.puzzle.clone())]);
        }
        if (parts.is_empty() || text.starts_with('{')) && !has_grid && self.is_by_cell(text, is_answer) {
            return None;
        }
        if !has_grid && !text::has_words(text) && (!parts.is_empty() || (is_answer && loose > 0)) {
            return Some(vec![Part::Damaged(0..text.len())]);
        }
        // As many masks as digits are a one-hot grid, and an object may name each cell.
        let words = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        let is_by_cell = loose >= area && text.starts_with(['[', '{']) && 3 * loose >= words.count();
        (masks < size && !is_by_cell).then_some(parts)
    }

    /// Whether a text with no grid in it still speaks of each cell: a list of words, an answer as an object, or a
    /// mask that has lost its leading zeros.
    fn is_by_cell(&self, text: &str, is_answer: bool) -> bool {
        let (size, area) = (self.puzzle.shape().size(), self.puzzle.shape().area());
        let has_items = |value: &Value, count| value.as_array().is_some_and(|items| items.len() == count);
        let is_list = text.starts_with('[')
            && serde_json::from_str(&text.replace('\'', "\"")).is_ok_and(|list: Value| {
                has_items(&list, area) || (has_items(&list, size) && has_items(&list[0], size))
            });
        let greatest = if size < 9 { b'1' } else { b'9' };
        let is_cut = (area / 2..area).contains(&text.len())
            && text.bytes().all(|byte| (b'0'..=greatest).contains(&byte));
        is_list || if is_answer { text.starts_with('{') } else { is_cut }
    }

    fn read(&self, cells: &[&str]) -> Values {
        let scheme = Scheme::fitting(cells, self.puzzle, self.alphabet);
        Values { digits: scheme.digits(cells, self.puzzle.shape().size()), scheme }
    }

    /// What a grid holds, if just one reading fits: a mask, or digits that count from 1, from 0 as classes do, or
    /// from 2 as tokens do.
    fn values(&self, cells: &[&str], is_answer: bool) -> Option<Values> {
        let (usual, shape) = (self.read(cells), self.puzzle.shape());
        if usual.digits == self.puzzle.cells() {
            return Some(usual);
        }
        if text::is_mask(cells.iter().copied()) {
            return (!self.is_stage(&usual.digits)).then(|| Values { digits: vec![0; cells.len()], ..usual });
        }
        let count = |values: &Values| values.digits.iter().filter(|&&digit| digit != 0).count();
        if text::keeps_clues(&usual.digits, self.puzzle) {
            return Some(usual);
        }
        let shifted = [0, 2].map(|lowest| Scheme::Numbers { lowest });
        let shifted = shifted.map(|scheme| Values { digits: scheme.digits(cells, shape.size()), scheme });
        let fits = |values: &&Values| {
            text::keeps_clues(&values.digits, self.puzzle) || self.is_stage(&values.digits)
        };
        let fitting: Vec<&Values> = [&usual].into_iter().chain(&shifted).filter(fits).collect();
        match fitting.iter().rev().max_by_key(|values| count(values)) {
            Some(&best) => {
                let is_rival = |other: &&Values| count(other) == count(best) && other.digits != best.digits;
                (!fitting.iter().any(is_rival)).then(|| best.clone())
            }
            // A wrong answer keeps its score, whatever clues it has changed.
            None => (count(&usual) == cells.len()
                && (is_answer || !Puzzle::new(shape, &usual.digits).has_clash()))
            .then_some(usual),
        }
    }

    /// Whether there are digits, and they go with the clues, as labels for the blanks alone do.
    fn is_stage(&self, digits: &[u8]) -> bool {
        let pairs = || self.puzzle.digits().zip(digits.iter().copied());
        let both: Vec<u8> = pairs().map(|(clue, digit)| clue.max(digit)).collect();
        digits.len() == both.len()
            && digits.iter().any(|&digit| digit != 0)
            && pairs().all(|(clue, digit)| clue == 0 || digit == 0 || clue == digit)
            && !Puzzle::new(self.puzzle.shape(), &both).has_clash()
    }
}

/// A run's cells with the quotes that each has to itself, which must move with it in `[5, "."]`.
fn with_quotes(run: &Run, text: &str) -> Vec<Range<usize>> {
    let is_quoted =
        |cell: &Range<usize>| text[..cell.start].ends_with('"') && text[cell.end..].starts_with('"');
    run.cells
        .iter()
        .map(|cell| if is_quoted(cell) { cell.start - 1..cell.end + 1 } else { cell.clone() })
        .collect()
}
