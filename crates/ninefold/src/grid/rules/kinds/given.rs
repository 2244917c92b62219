use super::prelude::*;

/// The cell holds one of these digits. Its item has a form of its own, which clues share: `~R1C1_1_2`.
pub static GIVEN: Kind = Kind {
    name: "Given",
    parameters: &[OneCell, DigitsApart],
    noun: "list of candidates",
    law: "holds",
    meaning: "[it holds one of them|it holds one of {digits}]",
    figure,
    holds: |it| it.digits == [0] || it.numbers.contains(&it.digits[0]),
    lower: |rule, cells, layout| {
        Constraint::Domain(cells[0], layout.digits_where(|digit| rule.numbers.contains(&digit)))
    },
    example: ["~R1C1_1_2", "2", "3"],
    extras: Extras { title: Some("list of candidates ({digits})"), reword, ..Extras::NONE },
};

impl Rule {
    /// The rule that a cell holds one of these digits.
    pub fn one_of(digits: DigitSet, cell: Cell) -> Self {
        GIVEN.with(digits.iter().map(i32::from), [cell])
    }

    /// Those digits, if this is such a rule.
    pub fn candidates(&self) -> Option<DigitSet> {
        self.is(&GIVEN).then(|| self.numbers.iter().map(|&digit| digit as u8).collect())
    }
}

fn figure(rule: &Rule, shape: Shape) -> Figure {
    let is_parity = |&parity: &i32| {
        (1..=shape.size() as i32).filter(|digit| digit % 2 == parity).eq(rule.numbers.clone())
    };
    match [0, 1].into_iter().find(is_parity) {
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
