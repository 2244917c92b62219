//! From each cell's text to a puzzle. The alphabet is decided here, from the whole grid.

use super::alphabet::Alphabet;
use super::error::Setting;
use super::options::Options;
use super::symbol::{fold, is_blank, is_space, only};
use crate::grid::{DigitSet, Puzzle, Shape};
use crate::names::quoted;

/// A puzzle, and its symbols if they are not the usual ones.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub puzzle: Puzzle,
    pub alphabet: Option<Alphabet>,
    /// Whether its cells came in one line, with nothing to show that they end there.
    pub is_open_ended: bool,
}

impl From<Puzzle> for Grid {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, alphabet: None, is_open_ended: false }
    }
}

/// What is wrong, and in which cell.
pub(super) struct Fault {
    pub cell: usize,
    pub reason: String,
    pub needs: Option<Setting>,
}

impl Fault {
    pub fn at(cell: usize, reason: String) -> Self {
        Self { cell, reason, needs: None }
    }

    fn ambiguous_zero(cell: usize) -> Self {
        let reason = "0 could be a blank or a digit here; give the symbols in order".into();
        Self { cell, reason, needs: Some(Setting::Alphabet) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Number(u32),
    /// In upper case.
    Letter(char),
    Unknown,
}

impl Content {
    pub fn of(text: &str) -> Self {
        match only(text).map(fold) {
            Some(symbol @ '0'..='9') => Self::Number(symbol as u32 - '0' as u32),
            Some(symbol) if is_blank(symbol) || is_space(symbol) => Self::Blank,
            Some(symbol) if symbol.is_ascii_alphabetic() => Self::Letter(symbol.to_ascii_uppercase()),
            Some('∅') => Self::Number(0),
            Some(_) => Self::Unknown,
            None => Self::of_word(text),
        }
    }

    /// A blank, or a 0, which in a large grid may be a digit.
    pub fn may_be_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Number(0))
    }

    fn of_word(text: &str) -> Self {
        const BLANKS: [&str; 10] = ["", "..", "--", "__", "none", "null", "nan", "nil", "na", "-1"];
        if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) {
            return Self::Blank;
        }
        // NumPy writes 5., 5.0 and 5.000e+00; SudoCue marks the player's digits u5.
        if text.contains("+0") {
            let whole = serde_json::from_str::<f64>(&text.replace(".e", "e"))
                .ok()
                .filter(|number| number.fract() == 0.0 && *number >= 0.0);
            return whole.map_or(Self::Unknown, |number| Self::Number(number as u32));
        }
        let number = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
        let number: String =
            number.strip_prefix(['u', 'U']).unwrap_or(number).chars().take(10).map(fold).collect();
        let plain = number.len() < 10 && number.bytes().all(|byte| byte.is_ascii_digit());
        number.parse().ok().filter(|_| plain).map_or(Self::Unknown, Self::Number)
    }
}

/// The shape of a grid with this many rows.
pub(super) fn shape_for(size: usize, options: &Options) -> Result<Shape, String> {
    match options.shape {
        Some(shape) if (shape.rows(), shape.area()) == (size, size * size) => Ok(shape),
        Some(shape) if !shape.is_latin() => {
            Err(format!("the grid has {} cells, not {}", size * size, shape.area()))
        }
        Some(shape) => {
            Err(format!("the grid is {size}x{size}, but {shape} boxes make it {0}x{0}", shape.size()))
        }
        None => Shape::of_size(size).map_err(|error| error.to_string()),
    }
}

/// Reads `shape.area()` cells.
pub(super) fn read(cells: &[&str], shape: Shape, alphabet: Option<&Alphabet>) -> Result<Grid, Fault> {
    let size = shape.size();
    let contents: Vec<Content> = cells.iter().map(|text| Content::of(text)).collect();
    let has_marks = |(&content, &text): (&Content, &&str)| is_crowded(text, content) || text == "∅";
    if alphabet.is_none() && size == 9 && shape.is_latin() && contents.iter().zip(cells).any(has_marks) {
        return pencil_marks(cells, &contents);
    }
    if let Some(cell) = cells.iter().position(|&text| text == "0")
        && alphabet.is_none()
        && cells.contains(&"-1")
    {
        return Err(Fault::ambiguous_zero(cell));
    }
    let scheme = match alphabet {
        Some(alphabet) if alphabet.len() != size => {
            let reason =
                format!("the alphabet has {} symbols, but the grid is {size}x{size}", alphabet.len());
            return Err(Fault::at(0, reason));
        }
        Some(alphabet) => Scheme::Symbols(alphabet.clone()),
        None if shape.value(1) == 0 => Scheme::Symbols(Alphabet::starting_at('0', size)),
        None => Scheme::infer(&contents, size)?,
    };
    let digit = |(cell, (&text, &content))| {
        scheme.digit(text, content, size).ok_or_else(|| {
            let (place, text) = (shape.cell(cell), quoted(text));
            let reason = format!("{place} is {text}, not a blank or {}", scheme.describe(size));
            // A wordoku's letters have no order but the one that its reader gives them.
            let is_lettered =
                alphabet.is_none() && !contents.iter().any(|it| matches!(it, Content::Number(1..)));
            Fault { cell, reason, needs: is_lettered.then_some(Setting::Alphabet) }
        })
    };
    let digits: Vec<u8> = cells.iter().zip(&contents).enumerate().map(digit).collect::<Result<_, _>>()?;
    let alphabet = match scheme {
        Scheme::Symbols(alphabet) => Some(alphabet),
        Scheme::Numbers { .. } => None,
    };
    Ok(Grid { alphabet, ..Puzzle::new(shape, &digits).into() })
}

/// How a grid writes its digits.
#[derive(Clone, Debug)]
pub(crate) enum Scheme {
    Numbers { lowest: u32 },
    Symbols(Alphabet),
}

impl Scheme {
    /// The scheme by which cells keep the most of a puzzle's clues: the puzzle's own, unless they show another.
    pub fn fitting(cells: &[&str], puzzle: &Puzzle, alphabet: Option<&Alphabet>) -> Self {
        let size = puzzle.shape().size();
        if size <= 9
            && alphabet.is_none()
            && cells.iter().all(|cell| matches!(cell.as_bytes(), [b'0'..=b'9' | b'.']))
        {
            return Self::Numbers { lowest: 1 };
        }
        let contents: Vec<Content> = cells.iter().map(|text| Content::of(text)).collect();
        let own = alphabet.cloned().map(Self::Symbols);
        let usual = if size > 9 {
            Self::Symbols(Alphabet::starting_at('1', size))
        } else {
            Self::Numbers { lowest: 1 }
        };
        let schemes = own.into_iter().chain(Self::infer(&contents, size).ok()).chain([usual]);
        let fit = |scheme: &Self| {
            let digits = scheme.digits(cells, size);
            let kept =
                puzzle.digits().zip(&digits).filter(|&(clue, &digit)| clue != 0 && clue == digit).count();
            (kept, digits.iter().filter(|&&digit| digit != 0).count())
        };
        schemes.rev().max_by_key(fit).unwrap_or(Self::Numbers { lowest: 1 })
    }

    /// Each cell's digit, or 0 if it has none.
    pub fn digits(&self, cells: &[&str], size: usize) -> Vec<u8> {
        cells.iter().map(|text| self.digit(text, Content::of(text), size).unwrap_or(0)).collect()
    }

    fn infer(contents: &[Content], size: usize) -> Result<Self, Fault> {
        let count =
            |test: &dyn Fn(Content) -> bool| contents.iter().filter(|&&content| test(content)).count();
        let letters = count(&|content| matches!(content, Content::Letter(_)));
        let digits = count(&|content| matches!(content, Content::Number(1..)));
        let usual = Alphabet::starting_at('1', size);
        let unusual =
            count(&|content| matches!(content, Content::Letter(letter) if usual.digit(letter).is_none()));
        if digits == 0 && unusual > 0 && letters > 1 && size <= 26 {
            return Ok(Self::Symbols(Alphabet::starting_at('A', size)));
        }
        if size <= 9 {
            // Beside another blank, and with no top digit, a few zeros may be the lowest one.
            let zero = contents.iter().position(|&content| content == Content::Number(0));
            let may_be_digit = contents.contains(&Content::Blank)
                && !contents.contains(&Content::Number(size as u32))
                && count(&|content| content == Content::Number(0)) <= size;
            return zero
                .filter(|_| may_be_digit)
                .map(Fault::ambiguous_zero)
                .map_or(Ok(Self::Numbers { lowest: 1 }), Err);
        }
        let numeric = count(&|content| matches!(content, Content::Number(10..))) > letters || size > 35;
        let top = if numeric {
            Content::Number(size as u32)
        } else {
            usual.symbol(size as u8).map_or(Content::Unknown, Content::Letter)
        };
        let from_zero = zero_is_a_digit(contents, size, top)?;
        Ok(match (numeric, from_zero) {
            (true, _) => Self::Numbers { lowest: u32::from(!from_zero) },
            (false, true) => Self::Symbols(Alphabet::starting_at('0', size)),
            (false, false) => Self::Symbols(usual),
        })
    }

    fn digit(&self, text: &str, content: Content, size: usize) -> Option<u8> {
        let digit = match (self, content) {
            (Self::Symbols(alphabet), _) => only(text).and_then(|symbol| alphabet.digit(symbol)),
            (&Self::Numbers { lowest }, Content::Number(number)) => {
                (lowest..lowest + size as u32).contains(&number).then(|| (number + 1 - lowest) as u8)
            }
            _ => None,
        };
        digit.or(content.may_be_blank().then_some(0))
    }

    fn describe(&self, size: usize) -> String {
        match self {
            Self::Numbers { lowest } => format!("a digit from {lowest} to {}", lowest + size as u32 - 1),
            Self::Symbols(alphabet) => format!("one of {alphabet}"),
        }
    }
}

/// In a grid larger than 9x9, 0 is a blank or the lowest digit. `top` is the highest digit if it is a blank.
fn zero_is_a_digit(contents: &[Content], size: usize, top: Content) -> Result<bool, Fault> {
    let zero = Content::Number(0);
    let Some(first) = contents.iter().position(|&content| content == zero) else { return Ok(false) };
    let zeros = contents.iter().filter(|&&content| content == zero).count();
    match (contents.contains(&Content::Blank), contents.contains(&top)) {
        (false, true) => Ok(false),
        (_, false) if zeros == size => Ok(true),
        (true, false) if zeros < size => Ok(true),
        _ if zeros > size => Ok(false),
        _ => Err(Fault::ambiguous_zero(first)),
    }
}

/// A cell's candidates, without the flags that show a step: `*37`, `#245`, `A67`, `37*`, `4-5`, `12(3)`.
/// The step is yet to be taken, so a digit after a `-` still counts. A letter between digits is a slip.
pub(super) fn candidates(text: &str) -> Option<DigitSet> {
    const MOST_FLAGS: usize = 3;
    let is_flag = |symbol: char| symbol.is_ascii_alphabetic() || "*#@%^&$~+-=<>()[]{}".contains(symbol);
    let inner = text.trim_matches(is_flag);
    let digits = || inner.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).map(|byte| byte - b'0');
    let mut gaps = inner.split(|symbol| matches!(symbol, '1'..='9'));
    let set: DigitSet = digits().collect();
    let is_list = !set.is_empty()
        && set.len() == digits().count()
        && text.len() - inner.len() <= MOST_FLAGS
        && gaps.all(|gap| matches!(gap, "" | "-" | "+" | "(" | ")" | "[" | "]"));
    is_list.then_some(set)
}

/// Whether a cell of a 9x9 grid has several digits in it.
fn is_crowded(text: &str, content: Content) -> bool {
    match content {
        Content::Number(number) => number >= 10,
        Content::Unknown => candidates(text).is_some_and(|digits| digits.len() > 1),
        _ => false,
    }
}

/// A 9x9 grid that lists every cell's candidates.
fn pencil_marks(cells: &[&str], contents: &[Content]) -> Result<Grid, Fault> {
    let fault = |cell: usize, complaint| {
        Fault::at(cell, format!("{} is {}, {complaint}", Shape::CLASSIC.cell(cell), quoted(cells[cell])))
    };
    // Pencil marks leave no cell blank, so among blanks two digits in a cell are a slip.
    let is_blank = |cell: usize| contents[cell].may_be_blank() && cells[cell] != "∅";
    if (0..81).any(is_blank) {
        let crowded = (0..81).find(|&cell| is_crowded(cells[cell], contents[cell]));
        return Err(fault(crowded.unwrap_or(0), "but a grid with blanks has one digit to a cell"));
    }
    let marks = contents.iter().enumerate().map(|(cell, &content)| {
        let marks = match content {
            Content::Number(0) => Some(DigitSet::default()),
            Content::Number(number) => candidates(&number.to_string()),
            _ => candidates(cells[cell]),
        };
        marks.ok_or_else(|| fault(cell, "not a list of candidates"))
    });
    Ok(Puzzle::marked(&marks.collect::<Result<Vec<_>, _>>()?).into())
}

/// 729 characters: nine for each cell, each its own digit or a blank.
pub(super) fn read_sukaku(symbols: &[&str]) -> Result<Grid, Fault> {
    let mut marks = [DigitSet::default(); 81];
    for (index, text) in symbols.iter().enumerate() {
        let (cell, digit) = (index / 9, (index % 9) as u8 + 1);
        match Content::of(text) {
            Content::Blank | Content::Number(0) => {}
            content if content == Content::Number(digit.into()) => {
                marks[cell] = marks[cell] | DigitSet::only(digit)
            }
            _ => {
                let (place, text) = (Shape::CLASSIC.cell(cell), quoted(text));
                return Err(Fault::at(
                    index,
                    format!("{place} has {text} where only {digit} or a blank can be"),
                ));
            }
        }
    }
    Ok(Puzzle::marked(&marks).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_are_not_candidates() {
        for text in ["37", "*37", "#37", "A37", "ab37", "37*", "-37", "3-7", "*-3-7", "3+7", "(37)", "3[7]"] {
            assert_eq!(candidates(text), Some([3, 7].into_iter().collect()), "{text}");
        }
    }

    #[test]
    fn slips_and_words_are_not_candidates() {
        for text in ["", "*", "33", "30", "3o7", "3.7", "3*7", "3--7", "37?", "r3c7", "Grid37"] {
            assert_eq!(candidates(text), None, "{text}");
        }
    }
}
