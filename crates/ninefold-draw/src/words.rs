//! A puzzle's rules for someone who has only the sheet: what each mark looks like, and what it means.

use ninefold::{Ends, Figure, Puzzle, Sign};

use crate::canvas::symbol;
use crate::place::{Placed, Surround};
use crate::plan::{number_in, plan};

/// A short sentence for each kind of rule in the puzzle's drawing, and for each rule that has no mark.
/// A classic puzzle has none.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let (shape, items) = (puzzle.shape(), plan(puzzle));
    let has_regions = items.iter().any(|item| item.figure == Figure::Region);
    let mut sentences = Vec::new();
    if !shape.has_boxes() && !has_regions {
        sentences.push("There are no boxes: each row and column holds every digit once.".into());
    }
    // Marks that mean the same share a sentence.
    let (mut meanings, mut looks) = (Vec::new(), Vec::<Vec<String>>::new());
    for placed in &items {
        let look = look(placed);
        let number = number_in(
            &mut meanings,
            if look.is_some() { &placed.item.legend } else { &placed.item.sentence },
        );
        looks.resize(meanings.len(), Vec::new());
        look.into_iter().for_each(|look| _ = number_in(&mut looks[number], look));
    }
    sentences.extend(looks.iter().zip(meanings).map(|(looks, meaning)| {
        let looks = match &looks[..] {
            [] => return meaning.clone(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} or {last}", others.join(", ")),
        };
        format!("{}{}: {meaning}.", looks[..1].to_ascii_uppercase(), &looks[1..])
    }));
    if items.iter().any(|item| item.letter.is_some()) {
        sentences.push("Pieces with the same letter count as one.".into());
    }
    if items
        .iter()
        .any(|item| item.figure == Figure::Words && (!item.cells.is_empty() || item.item.kind == "Jigsaw"))
    {
        sentences.push("The cell in row 1 and column 2 is r1c2.".into());
    }
    if !items.is_empty() && shape.size() > 9 {
        sentences.push(match shape.size() as u8 {
            10 => "A stands for 10.".into(),
            size => format!("A to {} stand for 10 to {size}.", symbol(size, shape)),
        });
    }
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
