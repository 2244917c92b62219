//! How to solve each kind of puzzle that a book has.

use ninefold::Puzzle;
use ninefold_draw::{Palette, Topic, letters_in_words, sentences};

use crate::canvas::Type;
use crate::entry::{Entry, numbered};
use crate::language::Language;
use crate::prose::Paragraph;

/// The names of puzzles that have only these kinds of rule.
const NAMES: [(&str, &[&str]); 7] = [
    ("Sudoku", &[]),
    ("Killer Sudoku", &["Cage"]),
    ("Jigsaw Sudoku", &["Jigsaw"]),
    ("Sudoku X", &["Diagonal"]),
    ("Kropki Sudoku", &["WhiteDot", "BlackDot", "StrictKropki"]),
    ("Thermo Sudoku", &["Thermo"]),
    ("Windoku", &["Windoku"]),
];

/// Puzzles that have one name, and the same rules for the whole grid.
struct Kind<'a> {
    name: &'static str,
    of_grid: Vec<String>,
    /// The meaning of each mark that any of them has.
    of_marks: Vec<String>,
    has_rules_of_cells: bool,
    entries: Vec<&'a Entry>,
}

pub fn paragraphs(entries: &[&Entry], language: &Language, size: f32) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for Kind { name, of_grid, mut of_marks, has_rules_of_cells, entries } in kinds(entries, language) {
        if has_rules_of_cells {
            of_marks.push(language.say("Rules for particular cells are printed with the puzzle") + ".");
        }
        paragraphs.push(Paragraph::new(language.say(name), Type::heading(1.25 * size), 1.3).leading());
        paragraphs.push(Paragraph::new(numbered(&entries, language), Type::aside(size), 0.1).leading());
        let rules = [of_grid.join(" ")].into_iter().chain(of_marks);
        paragraphs.extend(rules.map(|text| Paragraph::new(text, Type::body(size), 0.4)));
    }
    paragraphs
}

/// In the order of their first puzzles.
fn kinds<'a>(entries: &[&'a Entry], language: &Language) -> Vec<Kind<'a>> {
    let mut kinds = Vec::<Kind>::new();
    for &entry in entries {
        let own = sentences(&entry.puzzle, Palette::Grey, &|phrase| language.say(phrase));
        let on = |wanted: Topic| own.iter().filter(move |(topic, _)| *topic == wanted).map(|(_, text)| text);
        let mut of_grid =
            Vec::from_iter(basic_rules(&entry.puzzle).iter().map(|rule| language.say(rule) + "."));
        add_new(&mut of_grid, on(Topic::Grid));
        let name = name_of(&entry.puzzle);
        let index =
            kinds.iter().position(|kind| kind.name == name && kind.of_grid == of_grid).unwrap_or_else(|| {
                kinds.push(Kind {
                    name,
                    of_grid,
                    of_marks: Vec::new(),
                    has_rules_of_cells: false,
                    entries: Vec::new(),
                });
                kinds.len() - 1
            });
        let kind = &mut kinds[index];
        add_new(&mut kind.of_marks, on(Topic::Mark));
        kind.has_rules_of_cells |= on(Topic::Cells).next().is_some();
        kind.entries.push(entry);
    }
    kinds
}

fn add_new<'a>(known: &mut Vec<String>, sentences: impl Iterator<Item = &'a String>) {
    for sentence in sentences {
        if !known.contains(sentence) {
            known.push(sentence.clone());
        }
    }
}

fn name_of(puzzle: &Puzzle) -> &'static str {
    let items = puzzle.items();
    let named = NAMES.iter().find(|(_, kinds)| items.iter().all(|item| kinds.contains(&item.kind)));
    match named {
        Some(("Sudoku", _)) if puzzle.shape().grids().len() == 5 => "Samurai Sudoku",
        // An X has both diagonals.
        Some(("Sudoku X", _)) if items.len() < 2 => "Sudoku with further rules",
        Some((name, _)) => name,
        None => "Sudoku with further rules",
    }
}

/// What a puzzle's own sentences take for granted.
fn basic_rules(puzzle: &Puzzle) -> Vec<String> {
    let shape = puzzle.shape();
    let houses = if shape.has_boxes() { "row, column and box" } else { "row and column" };
    let filling = match shape.is_latin() || !shape.grids().is_empty() {
        true => format!(
            "Fill each empty cell with a digit from 1 to {}, so that every {houses} holds each digit once",
            shape.size()
        ),
        false => "Fill each empty cell with a digit".into(),
    };
    let marks = puzzle.has_pencil_marks().then(|| "Each cell holds one of its small digits".into());
    [filling].into_iter().chain(marks).chain(letters_in_words(shape)).collect()
}
