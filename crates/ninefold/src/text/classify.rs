//! Says what a line looks like, and changes nothing. The first test that a line passes decides.

use super::codes::{self, iss, opensudoku};
use super::forms::grid::row::{self, Row};
use super::forms::list::{Above, Listing};
use super::forms::literal;
use super::forms::table::{self, CellTable, Table};
use super::likeness::{self, Likeness};
use super::line::Line;
use super::options::Options;
use super::symbol::{SymbolCounts, is_digit, is_space};
use super::{overlapping, section};
use crate::grid::Shape;

/// The end-of-file mark of DOS.
const CTRL_Z: char = '\x1a';

/// How the files start that would be misread as the forms that we know, and whose they are.
const FOREIGN_FILES: [(&str, &str); 2] = [("pzprv3", "PUZ-PRE"), ("<!DOCTYPE ksudoku", "KSudoku")];

pub(super) enum Look<'a> {
    /// `[Hard]`
    Section(&'a str),
    /// The first line of a file of this program, which is not read.
    Foreign(&'static str),
    /// `id,c1,c2,c3,...`
    CellHeader(CellTable),
    /// `7,53..7....6..195...`
    FirstRow(Table),
    /// `53..7....6..195... easy`, or a link
    Puzzles(Listing<'a>),
    /// `# Monday`
    Comment,
    /// `2x6:`
    Prefix(Shape),
    /// `------+------`, or nothing at all
    Gap,
    /// `<game data="530070000...">`
    Xml,
    /// `[[5, 3, 0, 0, 7,`
    Literal,
    /// `5 3 . | . 7 . | . . .`
    Row(Row),
    /// `- - - - - - - - -`: a row that has no digit, or a rule
    BlankRow(Row),
    /// `</pre>`
    Tag,
    /// Anything else: a grid's label, a table's header, or mere words.
    Title,
}

/// What the lines above have shown.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub options: &'a Options,
    pub above: Above,
    /// The last title, if no row of a grid has come since.
    pub title: Option<&'a str>,
    /// The width of a grid that is part way through.
    pub width: Option<usize>,
    pub shape: Option<Shape>,
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|symbol| is_space(symbol) || symbol == CTRL_Z)
}

pub(super) fn classify<'a>(line: Line<'a>, context: Context) -> Look<'a> {
    let (text, options) = (trimmed(line.text), context.options);
    if let Some(look) = by_its_mark(line, options) {
        return look;
    }
    if is_json(text) && literal::start(text).is_some() {
        return Look::Literal;
    }
    // Under a header, a row is a row whatever it starts with, as it would be further down.
    let table = Table::starting_at(line, context.title, options)
        .filter(|table| !table.takes_for_a_comment(line.text));
    let table = match table {
        Some(table) if table.has_header() && table.is_wide() => {
            return Look::FirstRow(table);
        }
        table => table,
    };
    if likeness::has_unknown_blanks(text) {
        return Look::Puzzles(Listing::of(text));
    }
    if is_comment(text) && table.is_none() && !is_numbered_puzzle(text, options) {
        return if table::is_header(text, options) && context.width.is_none() {
            Look::Title
        } else {
            Look::Comment
        };
    }
    if let Some(shape) = text.strip_suffix(':').and_then(|prefix| prefix.parse().ok()) {
        return Look::Prefix(shape);
    }
    if text.is_empty() || row::is_rule(text) {
        return blank_row(line, context).map_or(Look::Gap, Look::BlankRow);
    }
    let is_markup = text.starts_with('<') && text.contains('>');
    if !is_markup && starts_literal(text, context) {
        return Look::Literal;
    }
    // A whole element is more likely an id than a grid's row.
    let may_be_row = !(is_markup && text.contains("</"));
    let is_wide_row = || context.above != Above::List && overlapping::is_wide_row(text);
    (table.filter(|table| !is_markup && !table.is_split_within_a_code(line)).map(Look::FirstRow))
        .or_else(|| Listing::of_codes(line).map(Look::Puzzles))
        .or_else(|| is_wide_row().then(|| Look::Row(Row::of(line))))
        .or_else(|| Listing::find(line, context.above, options).map(Look::Puzzles))
        .or_else(|| grid_row(line, context).filter(|_| may_be_row).map(Look::Row))
        .unwrap_or(if is_markup { Look::Tag } else { Look::Title })
}

/// The lines that are what they are wherever they stand, even below a table.
pub(super) fn by_its_mark<'a>(line: Line<'a>, options: &Options) -> Option<Look<'a>> {
    let text = trimmed(line.text);
    let foreign = FOREIGN_FILES.iter().find(|(start, _)| text.starts_with(start));
    (section::name(text).map(Look::Section))
        .or(foreign.map(|&(_, program)| Look::Foreign(program)))
        .or_else(|| codes::is_short_text(text).then(|| Look::Puzzles(Listing::of(text))))
        .or_else(|| opensudoku::starts(text).then_some(Look::Xml))
        .or_else(|| CellTable::headed_by(line.text, options).filter(|_| !is_json(text)).map(Look::CellHeader))
}

pub(super) fn is_comment(text: &str) -> bool {
    ["#", "//", "```", "sep="].iter().any(|mark| text.starts_with(mark))
}

/// `#12 53..7....`: a puzzle after its number, and so no comment.
fn is_numbered_puzzle(text: &str, options: &Options) -> bool {
    let mut words = likeness::split_words(text);
    let is_number =
        |word: &str| word.trim_end_matches('.').parse::<u32>().is_ok() && text[1..].starts_with(word);
    words.next().is_some_and(is_number)
        && words.any(|word| likeness::likeness(word, options) >= Likeness::Damaged)
}

/// `{"id": 7, "puzzle": ...`
fn is_json(text: &str) -> bool {
    text.strip_prefix(['{', '['])
        .is_some_and(|inside| inside.trim_start_matches(['{', '[', ' ']).starts_with('"'))
}

fn starts_literal(text: &str, context: Context) -> bool {
    let Some(start) = literal::start(text) else { return false };
    let before = &text[..start];
    let closer = text.rfind([']', '}', ')']).filter(|&end| end > start);
    // `1,"[[5, 3, 0`
    let is_quoted_field = before.matches('"').count() % 2 == 1;
    // `[..195...` among rows
    let is_slip_in_grid = closer.is_none() && context.width.is_some() && text[start..].contains(is_digit);
    // `[3] 53..7....`
    let after = closer.map_or("", |end| &text[end..]);
    let mut outside = likeness::split_words(before).chain(likeness::split_words(after));
    let is_label = outside.any(|word| likeness::likeness(word, context.options) > Likeness::Small);
    (text.starts_with(['{', '[']) && text.contains('"')) || !(is_label || is_quoted_field || is_slip_in_grid)
}

/// `---------`, or `....:....` within a grid of nine: a line that only draws may still be a row.
fn blank_row(line: Line, context: Context) -> Option<Row> {
    let row = Row::of(line);
    let is_blank = row.width() >= 4 && row.doubtful_blank().is_some();
    let is_dots_and_a_slip = row.cells().filter(|&cell| cell != ".").count() == 1
        && context.width.is_some_and(|width| width.abs_diff(row.width()) <= 1);
    (!row.is_too_long() && (is_blank || is_dots_and_a_slip)).then_some(row)
}

fn grid_row(line: Line, context: Context) -> Option<Row> {
    let mut row = Row::of(line);
    if context.shape.is_some_and(|shape| shape.size() != 9) {
        row.ignore_spaces();
    }
    row.is_plausible(context.width, context.options.alphabet.as_ref()).then_some(row)
}

/// Why a comment, a tag or a title that looks like a puzzle is not read, if it does look like one.
pub(super) fn reason_to_mention(text: &str, options: &Options) -> Option<&'static str> {
    let is_puzzle = |word: &str| likeness::likeness(word, options) == Likeness::Puzzle;
    let is_in_other_symbols = |word: &str| {
        let counts = SymbolCounts::of(word);
        counts.total == 81 && counts.gaps() >= 40 && counts.letters >= 17
    };
    let count = |part: &str| text.matches(part).count();
    Some(match () {
        () if is_comment(text) => {
            let has_puzzle =
                likeness::split_words(text).any(is_puzzle) || text.split_whitespace().any(codes::is_code);
            has_puzzle.then_some("this puzzle is in a comment, and was passed over")?
        }
        () if iss::is_part(text) => {
            "this looks like part of a variant's string, and was passed over; put the string on one line"
        }
        () if count("</td>") >= 9 || text.starts_with("<table") => {
            "an HTML table is not read; paste its cells"
        }
        () if count("&") >= 8 && text.contains("\\\\") => "a grid in LaTeX is not read; paste its cells",
        () if count("\u{20e3}") >= 2 => "a grid in emoji is not read; type its digits",
        () if likeness::split_words(text).any(is_in_other_symbols) => {
            "this looks like a puzzle in unknown symbols"
        }
        () => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::samples::{PUZZLE, line};

    fn look(title: Option<&str>, width: Option<usize>, text: &str) -> &'static str {
        let above = if width.is_some() { Above::Rows } else { Above::Nothing };
        let context = Context { options: &Options::default(), above, title, width, shape: None };
        match classify(line(&text.replace("PUZZLE", PUZZLE)), context) {
            Look::Section(_) => "section",
            Look::Foreign(_) => "foreign",
            Look::CellHeader(_) | Look::FirstRow(_) => "table",
            Look::Puzzles(_) => "puzzles",
            Look::Comment => "comment",
            Look::Prefix(_) => "prefix",
            Look::Gap => "gap",
            Look::Xml => "xml",
            Look::Literal => "literal",
            Look::Row(_) | Look::BlankRow(_) => "row",
            Look::Tag => "tag",
            Look::Title => "title",
        }
    }

    #[test]
    fn each_kind_of_line_is_known() {
        for (text, expected) in [
            ("[Hard]", "section"),
            ("pzprv3", "foreign"),
            ("7,PUZZLE", "table"),
            ("#easy,PUZZLE", "table"),
            ("PUZZLE easy", "puzzles"),
            ("#12 PUZZLE", "puzzles"),
            ("[3] PUZZLE", "puzzles"),
            ("# PUZZLE", "comment"),
            ("#PUZZLE,easy", "comment"),
            ("#,puzzle", "title"),
            ("2x6:", "prefix"),
            ("------+------", "gap"),
            ("<game data='PUZZLE'/>", "xml"),
            ("board = [[5, 3,", "literal"),
            ("5 3 . | . 7 . | . . .", "row"),
            ("- - - - - - - - -", "row"),
            ("<id>10234</id>", "tag"),
            ("Monday", "title"),
        ] {
            assert_eq!(look(None, None, text), expected, "{text}");
        }
    }

    #[test]
    fn what_stands_above_a_line_can_change_it() {
        for text in ["# one,PUZZLE", "[1],PUZZLE", "<b>,PUZZLE"] {
            assert_eq!(look(Some("tag,puzzle"), None, text), "table", "{text}");
        }
        assert_eq!((look(None, None, "[6.195..."), look(None, Some(9), "[6.195...")), ("literal", "row"));
    }

    #[test]
    fn puzzles_that_are_not_read_are_mentioned() {
        let is_mentioned = |text: &str| reason_to_mention(text, &Options::default()).is_some();
        assert!(is_mentioned(&format!("# {PUZZLE}")) && is_mentioned(r"5 & 3 & & & 7 & & & & \\"));
        assert!(!is_mentioned("# Monday") && !is_mentioned("Salt & pepper"));
    }
}
