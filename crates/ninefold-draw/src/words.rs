//! A puzzle's rules for someone who has only the sheet: what each mark looks like, and what it means.

use ninefold::{Ends, Figure, Item, Puzzle, Shape, Sign};

use crate::Palette;
use crate::canvas::symbol;
use crate::place::{Placed, Surround};
use crate::plan::{number_in, plan};

/// The most characters that are spent on where a setter's automaton applies. A sheet can only name it in any case.
const LONGEST_LIST: usize = 300;

/// Puts a phrase into the reader's language. A phrase has no full stop, and may have numbers and cells in it.
pub type Translate<'a> = &'a dyn Fn(&str) -> String;

/// What a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Grid,
    /// It holds wherever its mark is drawn.
    Mark,
    /// Particular cells, with no mark or with one that means something else in another puzzle.
    Cells,
}

#[derive(PartialEq)]
enum Meaning<'a> {
    OfMarks(Topic, &'a str),
    /// With whether it is a setter's automaton.
    OfCells(&'a str, bool),
    Whole(Topic, String),
}

impl Meaning<'_> {
    /// `subjects` are the marks' looks, or sets of cells.
    fn said_of(self, subjects: &[String], say: Translate) -> (Topic, String) {
        match self {
            Self::OfMarks(topic, meaning) => {
                let mut looks = String::new();
                for (index, look) in subjects.iter().enumerate() {
                    match index {
                        0 => {}
                        _ if index + 1 < subjects.len() => looks += ", ",
                        _ => looks += &format!(" {} ", say("or")),
                    }
                    looks += &say(look);
                }
                (topic, statement(&capitalised(&looks), &say(meaning), say))
            }
            Self::OfCells(meaning, is_automaton) => {
                let subject = match subjects {
                    [cells] => format!("Cells {cells}"),
                    sets if is_automaton && sets.concat().len() > LONGEST_LIST => {
                        format!("Each of {} sets of cells, too many to list", sets.len())
                    }
                    sets => format!("Each of ({})", sets.join(") (")),
                };
                (Topic::Cells, statement(&say(&subject), &say(meaning), say))
            }
            Self::Whole(topic, text) => (topic, text),
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

/// The meaning is filled in last, as it may have a setter's words.
fn statement(subject: &str, meaning: &str, say: Translate) -> String {
    say("{subject}: {meaning}").replace("{subject}", subject).replace("{meaning}", meaning)
}

fn without_stop(sentence: &str) -> &str {
    sentence.strip_suffix('.').unwrap_or(sentence)
}

/// A rule's own sentence, phrase by phrase.
fn spelt_out(item: &Item, say: Translate) -> String {
    let sentence = without_stop(&item.sentence);
    match sentence.split_once(": ") {
        Some((subject, _)) if matches!(item.kind, "And" | "Or") => {
            let children = Vec::from_iter(item.children.iter().map(|it| format!("({})", spelt_out(it, say))));
            statement(&say(subject), &children.join(" "), say)
        }
        Some((subject, meaning)) if !item.cells.is_empty() => statement(&say(subject), &say(meaning), say),
        _ => say(sentence),
    }
}

/// A short sentence for each kind of rule in the puzzle's drawing, and for each rule that has no mark.
/// A classic puzzle has none.
pub fn rules_in_words(puzzle: &Puzzle, palette: Palette) -> Vec<String> {
    sentences(puzzle, palette, &|phrase| phrase.into()).into_iter().map(|(_, sentence)| sentence).collect()
}

/// [`rules_in_words`] in any language, with the topic of each.
pub fn sentences(puzzle: &Puzzle, palette: Palette, say: Translate) -> Vec<(Topic, String)> {
    let (shape, items, has_colour) = (puzzle.shape(), plan(puzzle), palette == Palette::Usual);
    let has_regions = items.iter().any(|item| item.figure == Figure::Region);
    let mut sentences =
        Vec::from_iter(of_the_grid(shape, has_regions).iter().map(|it| (Topic::Grid, say(it))));
    // Marks that mean the same share a sentence, and so do unmarked cells of which the same is said.
    let (mut meanings, mut subjects) = (Vec::new(), Vec::<Vec<String>>::new());
    for placed in &items {
        let Item { sentence, legend, kind, .. } = &placed.item;
        let cells = without_stop(sentence).strip_prefix("Cells ").filter(|_| !placed.cells.is_empty());
        let look = look(placed).map(|look| match (&placed.figure, placed.item.colour) {
            (Figure::Line(Ends::Plain, _), Some(colour)) if has_colour => format!("{} {look}", colour.name()),
            (Figure::Diagonal(_), _) if has_colour => "diagonal with a blue line".into(),
            _ => look,
        });
        let topic = if names_cells(placed) { Topic::Cells } else { Topic::Grid };
        let (subject, meaning) = match (look, cells.and_then(|rest| rest.split_once(": "))) {
            (Some(look), _) if is_table(&placed.item) => (Some(look), Meaning::OfMarks(topic, legend)),
            (Some(look), _) => (Some(look), Meaning::OfMarks(Topic::Mark, legend)),
            (_, Some((cells, meaning))) => (Some(cells.into()), Meaning::OfCells(meaning, *kind == "NFA")),
            _ => (None, Meaning::Whole(topic, spelt_out(&placed.item, say))),
        };
        let number = number_in(&mut meanings, meaning);
        subjects.resize(meanings.len(), Vec::new());
        subject.into_iter().for_each(|subject| _ = number_in(&mut subjects[number], subject));
    }
    sentences.extend(
        meanings.into_iter().zip(&subjects).map(|(meaning, subjects)| meaning.said_of(subjects, say)),
    );
    if !shape.grids().is_empty() && items.iter().any(|item| matches!(item.figure, Figure::Diagonal(_))) {
        sentences.push((Topic::Mark, say("Each grid has diagonals of its own")));
    }
    if items.iter().any(|item| item.letter.is_some()) {
        sentences.push((Topic::Mark, say("Pieces with the same letter count as one")));
    }
    if items.iter().any(|item| item.figure == Figure::Words && names_cells(item)) {
        sentences.push((Topic::Cells, say("The cell in row 1 and column 2 is r1c2")));
    }
    if !items.is_empty() || !shape.is_latin() {
        sentences.extend(letters_in_words(shape).map(|phrase| (Topic::Grid, say(&phrase))));
    }
    sentences.iter_mut().for_each(|(_, sentence)| sentence.push('.'));
    sentences
}

/// Whether its tag is only a number among this puzzle's tables, as in T1.
fn is_table(item: &Item) -> bool {
    matches!(&item.figure, Figure::Line(_, tag) if tag.contains('?'))
}

fn names_cells(placed: &Placed) -> bool {
    !placed.cells.is_empty() || placed.item.kind == "Jigsaw"
}

/// The phrase that says what a grid's letters stand for, if it has any.
pub fn letters_in_words(shape: Shape) -> Option<String> {
    match shape.value(shape.size() as u8) {
        10 => Some("A stands for 10".into()),
        highest @ 11..=25 => Some(format!("A to {} stand for 10 to {highest}", symbol(highest, shape))),
        _ => None,
    }
}

/// What a player who knows classic Sudoku could not assume.
fn of_the_grid(shape: Shape, has_regions: bool) -> Vec<String> {
    let (grids, lacks_boxes) = (shape.grids().len(), !shape.has_boxes() && !has_regions);
    let mut sentences = Vec::new();
    if grids > 0 {
        sentences.push(format!("Each of the {grids} overlapping 9x9 grids is a Sudoku of its own"));
    } else if !shape.is_latin() {
        let houses = if shape.has_boxes() { "row, column or box" } else { "row or column" };
        sentences.push(format!("The digits are {} to {}", shape.value(1), shape.value(shape.size() as u8)));
        sentences.push(match shape.has_lines() {
            true => format!("No digit repeats in a {houses}"),
            false => "A digit may repeat in a row or a column".into(),
        });
        return sentences;
    }
    sentences
        .extend(lacks_boxes.then(|| "There are no boxes: each row and column holds every digit once".into()));
    sentences
}

/// What to look for in the drawing.
fn look(placed: &Placed) -> Option<String> {
    let name = placed.item.noun;
    let marked = |noun: &str, tag: &str| match (&placed.item.figure, tag.trim_end_matches(char::is_numeric)) {
        (Figure::Groups(sign, _), _) => format!("{noun}s marked {sign} and the same letter"),
        _ if tag.starts_with(['(', '[']) => {
            format!("{noun} with digits in {} {}", &tag[..1], &tag[tag.len() - 1..])
        }
        (Figure::Line(_, own), _) if own.contains('?') => format!("{noun} marked {tag}"),
        (_, letters) if letters != tag => format!("{noun} marked {} and a number", letters.trim_end()),
        (Figure::Line(..), _) => format!("{noun} marked {tag} ({})", name.trim_end_matches(" line")),
        _ => format!("{noun} marked {tag}"),
    };
    let look: &str = match &placed.figure {
        Figure::Region => "heavily outlined region",
        Figure::Diagonal(_) => "diagonal with a dashed line",
        Figure::Shading => "shaded region",
        Figure::Cage(label) if label.is_empty() => "dashed cage with no number",
        Figure::Cage(_) => "dashed cage",
        Figure::Group(label) => &marked("dotted cage", label),
        Figure::Tag(tag) => &marked("cell", tag),
        Figure::Parity(true) => "grey circle",
        Figure::Parity(false) => "grey square",
        Figure::Candidates => "small digits in the middle of a cell",
        Figure::Corner(_) => "circle on a corner",
        Figure::Sign(Sign::White, None) => "white dot",
        Figure::Sign(Sign::Black, None) => "black dot",
        Figure::Sign(Sign::White, _) => "white dot with a number",
        Figure::Sign(Sign::Black, _) => "black dot with a number",
        Figure::Sign(Sign::X, _) => "letter X between cells",
        Figure::Sign(Sign::V, _) => "letter V between cells",
        Figure::Sign(Sign::Greater, _) => "inequality sign across an edge",
        Figure::Line(ends, tag) => {
            let noun = match ends {
                Ends::Loop => "loop",
                Ends::Directed => "pointed line",
                Ends::Bulb => "grey thermometer",
                Ends::HollowBulb => "hollow thermometer",
                Ends::Arrow(1) => "arrow from a circle",
                Ends::Arrow(_) => "arrow from a pill",
                Ends::Circles => "plain line between circles",
                Ends::CirclesAndHeads => "double arrow between circles",
                Ends::Diamonds => "line between diamonds",
                _ => "line",
            };
            &if tag.is_empty() { noun.into() } else { marked(noun, tag) }
        }
        Figure::Ray(_) => "number outside with an arrow",
        Figure::Outside(_) => &match Surround::of(placed)? {
            Surround::Bare => format!("plain number outside ({name})"),
            Surround::Circle => format!("number outside in a circle ({name})"),
            Surround::Square => format!("number outside in a square ({name})"),
            Surround::Diamond => format!("number outside in a diamond ({name})"),
        },
        _ => return None,
    };
    Some(look.into())
}
