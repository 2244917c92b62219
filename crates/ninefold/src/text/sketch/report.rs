//! Says what was inferred, and what was left over.

use super::meanings::{Family, Meaning, names};
use super::sentences::Sentence;
use crate::grid::rules::kinds::DIAGONAL;
use crate::grid::rules::{Item, Look};
use crate::grid::{Puzzle, Shape};
use crate::names::list;

pub const NOT_UNDERSTOOD: &str = "the rules were not all understood";
pub const OTHER_ANSWER: &str = "the stored solution is not that of the rules that were read";

/// Sentences that add nothing to what is drawn.
const NO_RULE: [&str; 4] = [
    "normal|standard|classic|usual|regular&sudoku",
    " row&column&1 9|1 to 9|once",
    " fog|guessing|not all |necessarily|no negative|other rules",
    " cage&repeat",
];

/// The most sentences that are quoted, and the most characters of each.
const QUOTED: usize = 4;
const QUOTED_LENGTH: usize = 120;

fn title(family: &Family) -> String {
    let name = names(family.look).0;
    family.colour.map_or(name.into(), |colour| format!("{} {name}", colour.name()))
}

/// A sentence for each meaning.
pub fn inferred(taken: &[&Meaning], families: &[Family], shape: Shape) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    for meaning in taken {
        let family = &families[meaning.family];
        // Rules of one meaning may differ in their words, as an X does from a V.
        let mut rules: Vec<_> = meaning.rules.iter().collect();
        rules.dedup_by(|a, b| (a.kind, &a.numbers) == (b.kind, &b.numbers));
        for rule in rules {
            let (item, mut title) = (Item::of(rule, shape), title(family));
            if family.look == Look::Numeral && rule.numbers.is_empty() {
                title = item.noun.into();
            } else if item.colour.is_some() && rule.numbers.len() < 2 {
                title += &format!(" ({})", item.noun);
            }
            let number = meaning.number.filter(|_| family.members[0].numbers.is_empty());
            let legend = match number {
                _ if !item.children.is_empty() => rule.words(shape).law.into(),
                Some(number) => ["the number", "that much", "that many"]
                    .iter()
                    .fold(item.legend, |legend, gap| legend.replace(gap, &number.to_string())),
                None => item.legend,
            };
            let sentence = match family.is_drawn() || !item.cells.is_empty() {
                true => format!("{}{}: {legend}.", title[..1].to_ascii_uppercase(), &title[1..]),
                false => item.sentence,
            };
            sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
        }
    }
    sentences
}

/// The sentences and the drawings that gave no rule.
pub fn left_over(
    taken: &[&Meaning],
    families: &[Family],
    sentences: &[Sentence],
    stated: &Puzzle,
) -> Vec<String> {
    let is_stated = |sentence: &Sentence| {
        let mut cues = stated.rule_list().iter().flat_map(|rule| rule.kind.extras.cues);
        cues.any(|cue| sentence.has(cue.words) && sentence.has(names(cue.look).1))
    };
    let is_left = |&(at, sentence): &(usize, &Sentence)| {
        taken.iter().all(|meaning| meaning.sentence != Some(at))
            && !NO_RULE.iter().any(|words| sentence.has(words))
            && sentence.text.contains(' ')
            && !is_stated(sentence)
    };
    let mut unread = sentences.iter().enumerate().filter(is_left).map(|(_, sentence)| quoted(sentence.text));
    let mut left: Vec<String> = unread.by_ref().take(QUOTED).collect();
    left.extend(match unread.count() {
        0 => None,
        1 => Some("1 more sentence".into()),
        more => Some(format!("{more} more sentences")),
    });
    for (index, family) in families.iter().enumerate() {
        let is_stated =
            family.look == Look::Diagonal && stated.rule_list().iter().any(|rule| rule.is(&DIAGONAL));
        if family.is_drawn() && !is_stated && taken.iter().all(|meaning| meaning.family != index) {
            let cell = family.members[0].cells.first().filter(|_| family.look != Look::Diagonal);
            left.push(format!(
                "the {}{}",
                title(family),
                cell.map_or(String::new(), |cell| format!(" at {cell}"))
            ));
        }
    }
    left
}

pub fn not_understood(left_over: &[String]) -> String {
    let rest = match left_over {
        [] => "no reading of its words and drawings was found to have one solution".into(),
        _ => format!("left over: {}", list(left_over, "and")),
    };
    format!("{NOT_UNDERSTOOD}; {rest}")
}

fn quoted(text: &str) -> String {
    let mut symbols = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let head: String = symbols.by_ref().take(QUOTED_LENGTH).collect();
    format!("\"{head}{}\"", if symbols.next().is_some() { "..." } else { "" })
}
