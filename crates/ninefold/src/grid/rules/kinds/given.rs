use super::prelude::*;

/// The cell holds one of these digits. Its item has a form of its own, which clues share: `~R1C1_1_2`.
pub static GIVEN: Kind = Kind {
    name: "Given",
    parameters: &[OneCell, DigitsApart],
    noun: "list of candidates",
    law: "holds",
    meaning: "[it holds one of them|it holds one of {digits}]",
    figure,
    holds: |it| it.digits == [BLANK] || it.numbers.contains(&it.digits[0]),
    lower: |rule, cells, layout| {
        Constraint::Domain(cells[0], layout.digits_where(|digit| rule.numbers.contains(&digit)))
    },
    example: ["~R1C1_1_2", "2", "3"],
    extras: Extras { title: Some("list of candidates ({digits})"), reword, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Circle, " odd ").usually(Colour::Grey).with(1).making(of_parity),
    Cue::new(Look::Square, " even ").usually(Colour::Grey).with(0).making(of_parity),
    Cue::new(Look::Circle, " even &! odd |square").with(0).making(of_parity),
    Cue::new(Look::Square, " odd &! even |circle").with(1).making(of_parity),
    Cue::new(Look::Shading, " even ").with(0).making(of_parity),
    Cue::new(Look::Shading, " odd ").with(1).making(of_parity),
];

fn of_parity(marked: &Drawn, shape: Shape) -> Vec<Rule> {
    marked.cells.iter().map(|&cell| parity(marked.numbers[0] as u8, shape, cell)).collect()
}

/// The rule that a cell's digit leaves this remainder when halved.
pub fn parity(remainder: u8, shape: Shape, cell: Cell) -> Rule {
    Rule::one_of(shape.digits().iter().filter(|digit| digit % 2 == remainder).collect(), cell)
}

impl Rule {
    /// The rule that a cell holds one of these digits, in a grid where they start at 1.
    pub fn one_of(digits: DigitSet, cell: Cell) -> Self {
        GIVEN.with(digits.iter().map(i32::from), [cell])
    }

    pub fn is_given(&self) -> bool {
        self.is(&GIVEN)
    }

    /// The digits that it allows, if it is such a rule.
    pub fn candidates(&self, shape: Shape) -> Option<DigitSet> {
        self.is_given().then(|| self.numbers.iter().filter_map(|&value| shape.digit(value as u8)).collect())
    }
}

fn figure(rule: &Rule, shape: Shape) -> Figure {
    let is_parity =
        |&parity: &i32| shape.values().filter(|digit| digit % 2 == parity).eq(rule.numbers.clone());
    match [0, 1].into_iter().find(is_parity).filter(|_| !rule.numbers.is_empty()) {
        Some(parity) => Figure::Parity(parity == 1),
        None if rule.numbers.is_empty() => Figure::Words,
        None => Figure::Candidates,
    }
}

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    match figure(rule, shape) {
        Figure::Parity(is_odd) => {
            words.meaning = format!("the digit is {}", if is_odd { "odd" } else { "even" })
        }
        Figure::Words => words.meaning = "no digit is allowed".into(),
        _ => {}
    }
}
