//! The arithmetic of a sum in words: its combinations, and its least and its most.

use super::phrases::Wording;
use crate::grid::{Cell, DigitSet};
use crate::logic::compiled::Form;
use crate::logic::reasons::{Limit, RuleReason};
use crate::names::{joined, list};

const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn sum_of(digits: DigitSet) -> i32 {
    digits.iter().map(i32::from).sum()
}

impl RuleReason {
    /// "16 in two cells is 7 and 9", where the sets are all that its cells can hold. `None` if it has one open cell.
    pub fn combinations(&self, sets: &[DigitSet], wording: Wording) -> Option<String> {
        let known: DigitSet = self.cells.iter().filter_map(|(_, digits)| digits.single()).collect();
        let open: Vec<DigitSet> =
            self.cells.iter().map(|it| it.1).filter(|digits| digits.len() > 1).collect();
        let count =
            COUNTS.get(open.len().checked_sub(2)?).map_or(open.len().to_string(), |&count| count.into());
        let Form::Sum { total, .. } = self.form() else {
            let run = |set: &DigitSet| wording.range(*set);
            return Some(format!("the digits can only be {}", list(sets.iter().map(run), "or")));
        };
        let (rest, sets) = (total - sum_of(known), Vec::from_iter(sets.iter().map(|&set| set - known)));
        // Each other set is put down to a digit that no cell has, if it can be.
        let (had, mut lacking, mut needs_more) = (DigitSet::union(&open) - known, DigitSet::default(), false);
        for set in (0..=self.shape.digits().0).map(DigitSet) {
            if set.len() == open.len()
                && sum_of(set) == rest
                && !sets.contains(&set)
                && (set & lacking).is_empty()
            {
                let absent = (set & known).iter().chain((set - had).iter()).next();
                lacking = lacking | absent.into_iter().collect();
                needs_more |= absent.is_none();
            }
        }
        let how = match () {
            () if needs_more => ", from their candidates,".into(),
            () if lacking.is_empty() => String::new(),
            () => format!(" without {}", wording.either_digit(lacking)),
        };
        let sets = match sets[..] {
            [set] => wording.all_digits(set),
            _ => {
                list(sets.iter().map(|set| joined(set.iter().map(|digit| wording.symbol(digit)), "+")), "or")
            }
        };
        Some(format!(
            "{}{rest} in {count} cells{how} is {sets}",
            if known.is_empty() { "" } else { "the last " }
        ))
    }

    /// "the other cells make at most 8+9, so r1c1 is at least 6"
    pub fn limit(&self, limit: &Limit, cells: &[Cell]) -> String {
        let [own, other] = if limit.is_upper { ["least", "most"] } else { ["most", "least"] };
        let mut clauses = Vec::new();
        if let (Form::Sum { signs, .. }, false) = (self.form(), limit.other.is_empty()) {
            clauses.push(format!(
                "{} is at {other} {}",
                self.side(signs, -limit.sign),
                joined(&limit.other, "+")
            ));
        }
        if !limit.own.is_empty() {
            let others = if limit.own.len() == 1 { "cell is" } else { "cells make" };
            clauses.push(format!("the other {others} at {own} {}", joined(&limit.own, "+")));
        }
        let verb = if cells.len() == 1 { "is" } else { "are each" };
        let upshot = format!("{} {verb} at {other} {}", list(cells, "and"), limit.bound);
        format!("{}, so {upshot}", self.leading_to(&joined(clauses, " while ")))
    }
}
