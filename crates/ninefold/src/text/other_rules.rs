//! Looks among a record's fields for rules that its puzzle lacks. A jigsaw's map is read, and the rest warned of.

use super::codes::jigsaw;
use super::draft::{Doubt, Draft, Field, Notes};
use super::error::ReadError;
use super::overlapping;
use crate::grid::Puzzle;
use crate::names::quoted;

pub(super) const DRAWINGS: &str = "the puzzle has drawings that may stand for rules, which were not applied";
const WORDS: &str = "the puzzle has rules in words, which may add to those that were applied";

/// How the words start that name a variant or its parts.
const VARIANTS: [&str; 28] = [
    "antik",
    "arrow",
    "cage",
    "chaos",
    "consecutive",
    "diagonal",
    "disjoint",
    "futoshiki",
    "hypersudoku",
    "inequalit",
    "irregular",
    "jigmap",
    "jigsaw",
    "killer",
    "knight",
    "kropki",
    "nonconsecutive",
    "nonomino",
    "palindrome",
    "regions",
    "renban",
    "sandwich",
    "skyscraper",
    "sudokux",
    "thermo",
    "whisper",
    "windoku",
    "xsudoku",
];

/// Values, and words of rules, that add nothing to classic Sudoku.
const NOTHING: [&str; 15] = [
    "0", "false", "no", "none", "null", "n", "a", "na", "nan", "normal", "standard", "classic", "sudoku",
    "rules", "apply",
];

/// What a field's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// `killerCages`
    Rule,
    /// `type`, which matters if its value names a variant.
    Sort,
    /// `label` or a column with no heading, which may name a variant likewise, and seldom does.
    Title,
    /// `ruleset`
    Words,
    /// `visual_elements`
    Drawings,
    /// `layout`, which matters if its value is a jigsaw's map.
    Map,
}

/// The words of `killerCages`, `killer_cages` or `Killer9x9`.
fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    let joins = |a: &u8, b: &u8| {
        (a.is_ascii_digit() && b.is_ascii_digit())
            || (a.is_ascii_alphabetic() && b.is_ascii_lowercase())
            || (a.is_ascii_uppercase() && b.is_ascii_uppercase())
    };
    text.as_bytes().chunk_by(joins).filter(|word| !word[0].is_ascii() || word[0].is_ascii_alphanumeric())
}

fn is_among(list: &[&str], word: &[u8]) -> bool {
    list.iter().any(|own| own.as_bytes().eq_ignore_ascii_case(word))
}

fn names_a_variant(word: &[u8]) -> bool {
    VARIANTS.iter().any(|start| word.get(..start.len()).is_some_and(|own| is_among(&[start], own)))
        || is_among(&["anti", "hyper"], word)
}

fn role(name: &str) -> Option<Role> {
    words(name)
        .find_map(|word| match word {
            _ if names_a_variant(word) => Some(Role::Rule),
            _ if is_among(&["variant", "variants", "variation", "type", "kind", "tags", "mode"], word) => {
                Some(Role::Sort)
            }
            _ if is_among(&["rule", "rules", "ruleset", "constraint", "constraints"], word) => {
                Some(Role::Words)
            }
            _ if is_among(&["visual", "overlays", "underlays"], word) => Some(Role::Drawings),
            _ if is_among(&["region", "map", "layout", "areas", "zones", "blocks", "boxes"], word) => {
                Some(Role::Map)
            }
            _ => None,
        })
        .or(words(name)
            .any(|word| is_among(&["label", "title", "name", "column"], word))
            .then_some(Role::Title))
}

/// Whether the rows of a table with this heading need looking at.
pub(super) fn may_hold_rules(name: &str) -> bool {
    role(name).is_some_and(|role| role != Role::Title)
}

/// Whether a field shows that its table's rows need looking at.
pub(super) fn holds_rules(field: &Field) -> bool {
    jigsaw::is_map(field.value.trim()) || doubt(&field.name, &field.value).is_some() || names_overlap(field)
}

pub(super) fn names_overlap(field: &Field) -> bool {
    role(&field.name) == Some(Role::Sort)
        && words(&field.value).any(|word| is_among(&overlapping::NAMES, word))
}

/// Gives a draft the rules that its fields hold, or a warning of them.
pub(super) fn apply(draft: &mut Draft) {
    let Ok(grid) = &mut draft.grid else { return };
    let notes = &mut draft.notes;
    if grid.puzzle.shape().is_latin() && others(notes).any(names_overlap) {
        return draft.grid = Err(ReadError::unseen(draft.line, 1, overlapping::parts::LONE_PART));
    }
    let map =
        others(notes).filter(|_| !grid.puzzle.is_variant()).find_map(|field| map_in(field, &grid.puzzle));
    if let Some(map) = &map {
        match jigsaw::with_map(&grid.puzzle, map) {
            Ok(puzzle) => grid.puzzle = puzzle,
            Err(reason) => return draft.grid = Err(ReadError::unseen(draft.line, 1, reason)),
        }
    }
    if !notes.is_whole && !notes.is_unfinished {
        warn(notes, &grid.puzzle);
    }
}

fn others(notes: &Notes) -> impl Iterator<Item = &Field> {
    let fields = notes.fields.iter().enumerate();
    fields.filter(|&(column, _)| Some(column) != notes.puzzle_column).map(|(_, field)| field)
}

/// The map in a field that is named for one or has no name, as a string or as lists of numbers.
fn map_in(field: &Field, puzzle: &Puzzle) -> Option<String> {
    let area = puzzle.shape().area();
    let may_be_map = (area..8 * area).contains(&field.value.len())
        && (field.name.starts_with("column") || matches!(role(&field.name), Some(Role::Rule | Role::Map)))
        && !words(&field.name).any(|word| is_among(&["cage", "cages", "killer"], word));
    let map: String =
        may_be_map.then(|| field.value.chars().filter(char::is_ascii_alphanumeric).collect())?;
    (map.len() == area && jigsaw::is_map(&map)).then_some(map)
}

/// [`warn`] for a link's own fields, which a table's row drops. Its drawings may yet give the rules that a title names.
pub(super) fn warn_within(notes: &mut Notes, puzzle: &Puzzle) {
    warn(notes, puzzle);
    notes.unread = notes.unread.take().or(notes.unapplied.take());
    notes.unapplied = None;
}

/// Adds the warning that a puzzle's fields call for, if they do.
fn warn(notes: &mut Notes, puzzle: &Puzzle) {
    let unread = others(notes).filter(|field| map_in(field, puzzle).is_none());
    let own = unread.filter_map(|field| doubt(&field.name, &field.value));
    let found: Vec<Doubt> = own.chain(notes.around.as_deref().cloned()).collect();
    for Doubt { text, names_variant } in found {
        // A variant's fields most likely describe the rules that it has.
        let is_plain = names_variant && !puzzle.is_variant();
        if is_plain { &mut notes.unapplied } else { &mut notes.unread }.get_or_insert(text);
    }
}

/// The warning that a field calls for, if it does.
pub(super) fn doubt(name: &str, value: &str) -> Option<Doubt> {
    warning(name, value, 0)
}

/// The same for the name of a list of puzzles: `{"killer": [...]}`.
pub(super) fn doubt_of_list(name: &str) -> Option<Doubt> {
    let text = || format!("the puzzle is listed under {}, whose rules were not read from it", quoted(name));
    words(name).any(names_a_variant).then(|| Doubt { text: text(), names_variant: true })
}

fn warning(name: &str, value: &str, depth: usize) -> Option<Doubt> {
    let Some(role) = role(name) else { return nested(value, depth) };
    let text = match role {
        _ if words(value).all(|word| is_among(&NOTHING, word)) => return None,
        Role::Rule => format!("the record has {}, which was not applied as a rule", quoted(name)),
        Role::Sort | Role::Title if words(value).any(names_a_variant) || is_sudoku_x(value, role) => {
            format!("the record's {} is {}, whose rules were not read from it", quoted(name), quoted(value))
        }
        Role::Words => WORDS.into(),
        Role::Drawings => DRAWINGS.into(),
        Role::Sort | Role::Title | Role::Map => return nested(value, depth),
    };
    Some(Doubt { text, names_variant: matches!(role, Role::Rule | Role::Sort | Role::Title) })
}

/// `Sudoku X 12`, unlike `Sudoku 9x9`. An `X` alone is one only as a type.
fn is_sudoku_x(value: &str, role: Role) -> bool {
    let words: Vec<_> = words(value).map(<[u8]>::to_ascii_lowercase).collect();
    let is_pair = |pair: &[Vec<u8>]| pair.contains(&b"x".into()) && pair.contains(&b"sudoku".into());
    words.windows(2).any(is_pair)
        || (role == Role::Sort && words.contains(&b"x".into()) && !value.contains(char::is_numeric))
}

/// `"meta": {"cages": [...]}`
fn nested(value: &str, depth: usize) -> Option<Doubt> {
    let may_hold_rules = depth < 3 && value.starts_with('{') && may_hold_rules(value);
    let keys: serde_json::Map<_, _> = may_hold_rules.then(|| serde_json::from_str(value).ok())??;
    keys.iter().find_map(|(name, value)| warning(name, &value.to_string(), depth + 1))
}
