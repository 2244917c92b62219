//! What single characters and words mean.

/// The plain form of a full-width or typographic character.
#[inline]
pub(super) fn fold(symbol: char) -> char {
    if symbol.is_ascii() { symbol } else { fold_beyond_ascii(symbol) }
}

fn fold_beyond_ascii(symbol: char) -> char {
    match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0).unwrap_or(symbol),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '…' => '.',
        '–' | '—' | '−' | '‐' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => '|',
        '\u{200b}' | '\u{feff}' => ' ',
        _ => symbol,
    }
}

pub(super) fn is_space(symbol: char) -> bool {
    fold(symbol).is_whitespace()
}

pub(super) fn is_quote(symbol: char) -> bool {
    matches!(fold(symbol), '"' | '\'' | '`')
}

/// What is trimmed from around a puzzle or a label.
pub(super) fn is_padding(symbol: char) -> bool {
    is_space(symbol) || is_quote(symbol) || matches!(symbol, ',' | ';')
}

/// A blank other than `0`, which may also be a digit.
pub(super) fn is_blank(symbol: char) -> bool {
    matches!(fold(symbol), '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

pub(super) fn is_digit(symbol: char) -> bool {
    fold(symbol).is_ascii_digit()
}

/// Whether a text is a 9x9 grid's cells as digits and dots, and nothing else. Most fields are, and need no search.
pub(super) fn is_bare_line(text: &str) -> bool {
    text.len() == 81 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// `-1`, `.5` or `4.3E+78`. Parsing it would bring 13 KB of tables to the page's module.
pub(super) fn is_number(word: &str) -> bool {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let digits = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut figures = whole.bytes().chain(fraction.bytes()).peekable();
    figures.peek().is_some() && figures.all(|byte| byte.is_ascii_digit()) && exponent.parse::<i32>().is_ok()
}

/// What frames and rules are drawn with.
pub(super) fn is_drawing(symbol: char) -> bool {
    matches!(
        fold(symbol),
        '-' | '+' | '=' | '|' | '*' | ':' | '.' | '\'' | '_' | '~' | '!' | '\u{2500}'..='\u{257f}'
    )
}

/// The word's only character.
pub(super) fn only(word: &str) -> Option<char> {
    let mut symbols = word.chars();
    symbols.next().filter(|_| symbols.next().is_none())
}

/// The pieces of a text between separators, without the empty ones.
pub(super) fn words(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character of a word, as a slice of it. An ellipsis counts as the three dots that an editor made it from.
pub(super) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices()
        .flat_map(|(at, symbol)| std::iter::repeat_n(&word[at..at + symbol.len_utf8()], cells_in(symbol)))
}

fn cells_in(symbol: char) -> usize {
    if symbol == '…' { 3 } else { 1 }
}

/// How many of a text's characters are of each kind.
#[derive(Default)]
pub(super) struct SymbolCounts {
    pub total: usize,
    /// Digits from 1 to 9.
    pub digits: usize,
    pub zeros: usize,
    pub blanks: usize,
    pub dots: usize,
    pub letters: usize,
    pub foreign: usize,
}

impl SymbolCounts {
    pub fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for symbol in text.chars() {
            let (count, symbol) = (cells_in(symbol), fold(symbol));
            counts.total += count;
            counts.dots += if symbol == '.' { count } else { 0 };
            *match symbol {
                '0' => &mut counts.zeros,
                '1'..='9' => &mut counts.digits,
                _ if is_blank(symbol) => &mut counts.blanks,
                _ if symbol.is_ascii_alphabetic() => &mut counts.letters,
                _ => &mut counts.foreign,
            } += count;
        }
        counts
    }

    /// Cells that may be empty.
    pub fn gaps(&self) -> usize {
        self.zeros + self.blanks
    }
}
