use std::fmt;

use super::check::{Checker, Piece};
use crate::grid::{Cell, Puzzle};
use crate::names::joined;

/// A variant's rule, and digits that break it. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The kind of rule, such as `cage` or `anti-knight`.
    pub rule: String,
    /// The rule's cells, or the two at fault if it binds pairs all over the grid.
    pub cells: Vec<Cell>,
    /// What is wrong, in words.
    pub text: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Puzzle {
    /// The variant rules that its clues plainly break. [`Self::clashes`] has the rows, columns and boxes.
    ///
    /// ```
    /// use ninefold::{Cell, Puzzle, Rules};
    ///
    /// let cage = Rules::new().cage(7, [Cell::new(0, 0), Cell::new(0, 1)]);
    /// let puzzle = "12..............".parse::<Puzzle>()?.with_rules(&cage)?;
    /// assert_eq!(puzzle.violations()[0].text, "the cage of 7 is broken by r1c1=1, r1c2=2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn violations(&self) -> Vec<Violation> {
        self.violations_in(self)
    }

    /// Its variant rules that an answer breaks, or plainly breaks if the answer has blanks. A grid of another
    /// size breaks none, though it solves nothing.
    pub fn violations_in(&self, answer: &Puzzle) -> Vec<Violation> {
        if self.rule_list().is_empty() || !self.can_be_answered_by(answer) {
            return Vec::new();
        }
        let (outline, digits) = (self.outline(), self.cells_and_variables_of(answer));
        let violation = |Piece { rule, cells }: &Piece| {
            let filled =
                cells.iter().map(|&cell| (cell, digits[outline.number(cell)])).filter(|it| it.1 != 0);
            let digits =
                joined(filled.map(|(cell, digit)| format!("{cell}={}", outline.shape.value(digit))), ", ");
            let title = rule.words(self.shape()).title + if rule.cells.is_empty() { " rule" } else { "" };
            let text = match digits.is_empty() {
                true => format!("the {title} cannot be met in {}", joined(cells, ", ")),
                false => format!("the {title} is broken by {digits}"),
            };
            Violation { rule: rule.kind.noun.into(), cells: cells.clone(), text }
        };
        Checker::of(self).broken(&digits).map(violation).collect()
    }

    /// Each of its variant rules in a player's words, such as `cage of 15: r1c1, r1c2`.
    pub fn rule_texts(&self) -> Vec<String> {
        self.rule_list().iter().map(|rule| rule.text(self.shape())).collect()
    }
}
