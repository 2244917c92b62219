//! A field whose puzzle may stand among words, as in a prompt for a language model.

use crate::grid::{Puzzle, Shape};
use crate::text::cells::{self, Grid};
use crate::text::codes;
use crate::text::draft::{Draft, Notes};
use crate::text::error::ReadError;
use crate::text::forms::list;
use crate::text::likeness::{self, Likeness};
use crate::text::line::Line;
use crate::text::locate::{self, Run};
use crate::text::mask::is_mask;
use crate::text::options::Options;
use crate::text::symbol::is_bare_line;

/// Whether a text has more than cells and their punctuation.
pub fn has_words(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches(['.', '!', '?']);
        (2..16).contains(&word.len()) && word.chars().all(char::is_alphabetic) && !locate::is_value(word)
    };
    likeness::split_words(text).any(is_word)
}

/// The different puzzles in a text, unless it is one as a whole. A later stage of one is not another.
pub fn puzzles(text: &str, options: &Options) -> Vec<Grid> {
    let is_whole =
        || !matches!(list::rank(text, options), Likeness::None | Likeness::Damaged) && !has_words(text);
    if text.len() < 19 || is_bare_line(text) || is_whole() || codes::is_code(text) {
        return Vec::new();
    }
    let (size, alphabet) = (options.shape.map(Shape::size), options.alphabet.as_ref());
    let read = |run: &Run| {
        let cells = Some(run.texts(text)).filter(|cells| run.is_grid && !is_mask(cells.iter().copied()))?;
        let prefix = text[..run.span().start].strip_suffix(':').and_then(|before| before.rsplit(' ').next());
        let boxes =
            prefix.and_then(|prefix| prefix.parse::<Shape>().ok()).filter(|it| it.area() == cells.len());
        let shape = boxes.or_else(|| cells::shape_for(cells.len().isqrt(), options).ok())?;
        cells::read(&cells, shape, alphabet).ok().filter(|grid| grid.puzzle.cells().contains(&0))
    };
    let mut found: Vec<Grid> = Vec::new();
    for grid in locate::runs(text, size, alphabet).iter().filter_map(read) {
        // Two are enough to refuse it.
        if found.len() < 2 && !found.iter().any(|earlier| is_stage(&grid.puzzle, &earlier.puzzle)) {
            found.push(grid);
        }
    }
    found
}

fn is_stage(later: &Puzzle, puzzle: &Puzzle) -> bool {
    later.shape() == puzzle.shape() && puzzle.digits().zip(later.digits()).all(|(a, b)| a == 0 || a == b)
}

/// Reads a field, a slice of `line`, that is meant to be a puzzle or to have one among its words.
pub fn read(line: Line, text: &str, options: &Options) -> Draft {
    let error = |reason: &str| ReadError::at(line, line.offset_of(text), reason).into();
    match &puzzles(text, options)[..] {
        [] => match list::read(line, text, options) {
            Draft { grid: Err(_), .. } if has_words(text) && text.len() > 40 && !codes::is_code(text) => {
                error("there is no whole puzzle among these words")
            }
            draft => draft,
        },
        [grid] => {
            let notes = Notes { is_prompt: has_words(text), ..Notes::default() };
            Draft { line: line.number, grid: Ok(grid.clone()), notes }
        }
        _ => error("this text has 2 puzzles or more, and any may be the one meant"),
    }
}
