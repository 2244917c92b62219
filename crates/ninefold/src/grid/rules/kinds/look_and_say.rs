use super::prelude::*;
use crate::names::list;

/// Its clue is pairs of a count and a digit: 2315 asks for exactly two 3s and one 5.
pub static LOOK_AND_SAY: Kind = Kind {
    name: "LookAndSay",
    parameters: &[Numerals, Cells(1)],
    noun: "look-and-say cage",
    law: "has each digit of its clue as often as that says",
    meaning: "its clue is pairs of a count and a digit, so 23 asks for exactly two 3s",
    figure: |rule, _| Figure::Group(format!("say {}", joined(&rule.numbers, ""))),
    holds: |it| {
        it.numbers.chunks(2).all(|pair| {
            let found = count(it.digits, pair[1]);
            (found..=found + it.blanks()).contains(&(pair[0] as usize))
        })
    },
    lower: |rule, cells, _| all(rule.numbers.chunks(2).map(|pair| occurs(cells, pair[1], [pair[0]; 2]))),
    example: ["LookAndSay~23~R1C1~R2C4~R5C5", "353", "354"],
    extras: Extras { reword, fault, ..Extras::NONE },
};

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    let pairs = rule.numbers.chunks(2).map(|pair| format!("{} of the digit {}", pair[0], pair[1]));
    words.title += &format!(" of {}", joined(&rule.numbers, ""));
    words.meaning = format!("[{}|they hold exactly {}]", words.meaning, list(pairs, "and"));
}

fn fault(rule: &Rule, _: &Outline) -> Option<String> {
    let is_pairs = rule.numbers.len().is_multiple_of(2) && (2..=32).contains(&rule.numbers.len());
    (!is_pairs).then(|| "needs up to 16 pairs of a count and a digit".into())
}
