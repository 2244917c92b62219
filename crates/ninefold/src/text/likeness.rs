//! Tells puzzles written on one line from other words.

use std::borrow::Cow;

use super::cells::Content;
use super::options::Options;
use super::overlapping;
use super::symbol::{SymbolCounts, characters, fold, is_blank, is_number, is_quote, is_space, words};

/// How much a word or a field looks like a puzzle. A line's puzzle is the first of its likeliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// 16 or 36 cells, which could also be one row of a larger grid, or an id.
    Small,
    /// A grid with no blanks: a puzzle only if nothing beside it is.
    Full,
    /// A puzzle of the wrong length. It outranks a full grid, which would be its solution.
    Damaged,
    Puzzle,
}

/// The first of the highest ranks and its position, unless nothing is like a puzzle.
pub(super) fn likeliest(ranks: &[Likeness]) -> Option<(usize, Likeness)> {
    let best = ranks.iter().copied().max().filter(|&best| best != Likeness::None)?;
    Some((ranks.iter().position(|&rank| rank == best)?, best))
}

/// What stands between the cells of a puzzle that is spread out.
pub(super) fn is_filler(symbol: char) -> bool {
    is_space(symbol)
        || is_quote(symbol)
        || matches!(fold(symbol), ',' | ';' | '|' | '/' | '[' | ']' | '(' | ')' | '{' | '}')
}

pub(super) fn without_fillers(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.') {
        return text.into();
    }
    text.chars().filter(|&symbol| !is_filler(symbol)).collect()
}

/// Splits off a prefix such as `2x6:`, whatever its numbers.
pub(super) fn split_prefix(text: &str) -> Option<(&str, &str)> {
    let (prefix, rest) = text.split_once(':')?;
    let (height, width) = prefix.split_once(['x', 'X'])?;
    let is_side = |side: &str| matches!(side.len(), 1 | 2) && side.bytes().all(|byte| byte.is_ascii_digit());
    (is_side(height) && is_side(width)).then_some((prefix, rest))
}

/// The words of a line, with a prefix kept on its puzzle.
pub(super) fn split_words(text: &str) -> impl Iterator<Item = &str> {
    words(text, |symbol| is_filler(symbol) || matches!(fold(symbol), '=' | '#' | '<' | '>' | '&')).flat_map(
        |word| {
            let whole = split_prefix(word).is_some_and(|(_, rest)| !rest.is_empty());
            words(word, move |symbol| symbol == ':' && !whole)
        },
    )
}

pub(super) fn likeness(text: &str, options: &Options) -> Likeness {
    let prefixed = split_prefix(text).map(|(_, rest)| rest).filter(|rest| rest.len() >= 12);
    let body = prefixed.unwrap_or(text);
    if body.len() < 12 {
        return Likeness::None;
    }
    let packed = without_fillers(body);
    let counts = SymbolCounts::of(&packed);
    let total = counts.total;
    let is_expected =
        prefixed.is_some() || options.shape.is_some_and(|shape| shape.area() == total && total > 36);
    let is_one_word = packed.len() == body.len();
    // Rows that are spread out may follow their size, `21 21`.
    let is_figure = || overlapping::is_length(total) || (!is_one_word && overlapping::is_length(total - 4));
    let is_whole = is_expected
        || matches!(total, 81 | 256 | 625 | 729)
        || (total > 100 && counts.letters == 0 && is_figure());
    let is_prose = !is_one_word && counts.letters > total / 2 && counts.gaps() < total / 5;
    let is_cells = match &options.alphabet {
        _ if is_prose => false,
        Some(_) => is_whole || counts.gaps() > total / 5,
        None => is_in_usual_symbols(&packed, &counts, is_whole),
    };
    // Hashes and UUIDs can happen to be nearly all digits.
    let is_hash = matches!(total, 32 | 36 | 40 | 64) && counts.letters > 0 && counts.dots == 0;
    match total {
        _ if !is_cells && is_one_word && is_garbled(body, &counts) => Likeness::Damaged,
        _ if !is_cells => Likeness::None,
        _ if is_whole && counts.gaps() == 0 => Likeness::Full,
        _ if is_whole => Likeness::Puzzle,
        16 | 36 if is_one_word && is_small(characters(body), total) => Likeness::Small,
        _ if is_hash => Likeness::None,
        37.. => Likeness::Damaged,
        _ => Likeness::None,
    }
}

fn is_in_usual_symbols(text: &str, counts: &SymbolCounts, is_whole: bool) -> bool {
    let &SymbolCounts { total, digits, zeros, blanks, dots, letters, foreign } = counts;
    let is_underline = blanks > 0 && digits + zeros + dots < 4;
    let is_large_grid = (is_whole || total > 200) && is_one_case(text);
    foreign <= total / 10 && !is_underline && (letters <= total / 5 || dots > total / 5 || is_large_grid)
}

/// Whether a word is a puzzle in symbols that we do not know, as a wrong encoding leaves one.
fn is_garbled(word: &str, counts: &SymbolCounts) -> bool {
    let numerals = word.chars().filter(|symbol| symbol.is_numeric()).count();
    counts.total >= 81 && numerals >= 17 && counts.letters <= counts.total / 10
}

/// Whether a line is a 9x9 puzzle but for its blank, such as `#`. It must not pass for a title or a comment.
pub(super) fn has_unknown_blanks(text: &str) -> bool {
    let mut others = text.chars().filter(|symbol| !matches!(symbol, '1'..='9'));
    let Some(blank) = others.next().filter(|&blank| !is_blank(blank) && !is_filler(blank) && blank != '0')
    else {
        return false;
    };
    others.all(|other| other == blank) && text.chars().count() == 81 && text.matches(blank).count() <= 81 - 17
}

fn is_one_case(text: &str) -> bool {
    !(text.contains(char::is_uppercase) && text.contains(char::is_lowercase))
}

/// Whether these 16 or 36 cells use only the digits of a 4x4 or 6x6 grid.
pub(super) fn is_small<'a>(mut cells: impl Iterator<Item = &'a str>, area: usize) -> bool {
    cells.all(|cell| match Content::of(cell) {
        Content::Number(digit) => digit as usize <= area.isqrt(),
        content => content == Content::Blank,
    })
}

/// Whether a word has the blanks of a puzzle, and is not a number or a solution.
pub(super) fn has_gaps(word: &str) -> bool {
    let counts = SymbolCounts::of(word);
    counts.gaps() > counts.total / 5
}

/// Whether a word is a fragment of a puzzle: too short to count as one anywhere but among others.
pub(super) fn is_fragment(word: &str) -> bool {
    let counts = SymbolCounts::of(word);
    let is_cells = counts.total >= 5 && counts.letters + counts.foreign <= counts.total / 10;
    let is_more_than_a_number = word.contains("..") || counts.total >= 20;
    (is_cells && is_more_than_a_number && counts.digits > 0) || is_rounded(word)
}

/// Whether a field is what is left where a puzzle was, and not an id or a name.
pub(super) fn is_lost(field: &str) -> bool {
    const PLACEHOLDERS: [&str; 7] = ["", "null", "none", "nan", "na", "n/a", "#n/a"];
    let is_formula_error = field.starts_with('#')
        && field.ends_with(['!', '?'])
        && !field.contains(|symbol: char| symbol == ' ' || symbol.is_lowercase());
    is_formula_error || is_fragment(field) || PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(field))
}

/// Whether a spreadsheet has taken this puzzle for a number, as in `4.30021E+78`. A checksum such as `53e41284` is none.
pub(super) fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        is_number(&mantissa.replace(',', "."))
            && exponent.parse::<u32>().is_ok_and(|power| (40..=999).contains(&power))
    })
}

/// The words that stand in our own output for a puzzle that gave no grid.
pub(super) fn is_verdict(word: &str) -> bool {
    matches!(word, "none" | "multiple" | "invalid" | "timeout" | "unrated")
}

/// Whether `second` has every clue of `first`, as far as both go.
pub(super) fn agrees(second: &str, first: &str) -> bool {
    let (a, b) = (characters(first).map(Content::of), characters(second).map(Content::of));
    a.zip(b).all(|(clue, cell)| clue == cell || clue.may_be_blank())
}

/// Whether `second` fills in `first`, as a solution that was left unfinished would.
pub(super) fn completes(second: &str, first: &str) -> bool {
    agrees(second, first) && SymbolCounts::of(second).gaps() < SymbolCounts::of(first).gaps()
}

/// A field's likeness, for a whole field: a puzzle with a label beside it is not yet split finely enough.
pub(super) fn rank(field: &str, options: &Options) -> Likeness {
    let is_labelled =
        || split_words(field).map(str::len).max().is_some_and(|longest| (36..field.len()).contains(&longest));
    match likeness(field, options) {
        _ if field.len() > 36 && is_labelled() => Likeness::None,
        Likeness::None if is_rounded(field) => Likeness::Damaged,
        likeness => likeness,
    }
}

/// Whether an unnamed field beside a puzzle is meant as its solution.
pub(super) fn answers(field: &str, puzzle: &str) -> bool {
    let counts = SymbolCounts::of(field);
    let is_sized = field.len().abs_diff(puzzle.len()) <= 2 || (puzzle.len() == 729 && field.len() == 81);
    // An answer may have lost a digit or two, but has far fewer gaps than its puzzle.
    let has_few_blanks = counts.blanks == 0 || 4 * counts.gaps() <= SymbolCounts::of(puzzle).gaps();
    let is_full = has_few_blanks && counts.gaps() <= counts.total / 16 && counts.digits > counts.total / 3;
    is_sized && (is_full || completes(field, puzzle))
}
