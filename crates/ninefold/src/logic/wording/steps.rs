//! A whole step in words. Forcing chains are told here too, since they can hold whole steps.
//!
//! The explainer's style runs a chain together as one sentence, and the player's gives each inference a line.

use std::fmt::{self, Display};

use super::alternating::Writer;
use super::phrases::{Wording, all};
use crate::grid::{Candidate, DigitSet};
use crate::logic::reasons::{Argument, Cases, Fact};
use crate::logic::step::{Cause, Inference, Inferences, Reason, Step};
use crate::names::joined;
use crate::text::Alphabet;

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(None))
    }
}

impl Step {
    /// The step as sentences, with its digits in an alphabet's symbols or else, as in `Display`, as numbers.
    ///
    /// It is one line, except that a forcing chain in the player's style has a line for each inference.
    pub fn text(&self, alphabet: Option<&Alphabet>) -> String {
        let wording = Wording(alphabet);
        let mut text = wording.because(self) + ".";
        match self.reason {
            Reason::Rule(_) => text[..1].make_ascii_uppercase(),
            _ => text.insert_str(0, &(wording.conclusion(self) + ": ")),
        }
        text
    }

    /// An alternating chain in the forums' Eureka notation, with digits as in [`Self::text`].
    pub fn eureka(&self, alphabet: Option<&Alphabet>) -> Option<String> {
        let Reason::Alternating(chain) = &self.reason else { return None };
        Some(Writer { chain, wording: Wording(alphabet) }.eureka())
    }

    /// Where to look, without giving the step away. Digits are written as in [`Self::text`].
    pub fn nudge(&self, alphabet: Option<&Alphabet>) -> String {
        match &self.reason {
            Reason::Pattern(pattern) => Wording(alphabet).pattern_nudge(pattern, self),
            Reason::Alternating(chain) => chain.nudge(Wording(alphabet)),
            Reason::Rule(reason) => reason.nudge(),
            Reason::Forcing(_, chains) => format!("Start from {}.", chains[0][0].fact.candidate.cell),
        }
    }
}

/// How many inferences a step's forcing chains are told in.
pub fn inference_lines(step: &Step) -> usize {
    if let Reason::Forcing(_, chains) = &step.reason { chains.iter().flat_map(told).count() } else { 0 }
}

/// The inferences worth a line. That a digit leaves the cells that see it goes without saying, unless the chain
/// ends on it.
pub(super) fn told(chain: &Inferences) -> impl Iterator<Item = &Inference> {
    let end = chain[chain.len() - 1].fact.candidate;
    chain
        .iter()
        .filter(move |inference| inference.cause != Cause::Excluded || inference.fact.candidate == end)
}

impl Wording<'_> {
    fn because(self, step: &Step) -> String {
        match &step.reason {
            Reason::Pattern(pattern) => self.pattern(pattern, step),
            Reason::Alternating(chain) => chain.because(step.technique(), self),
            Reason::Rule(reason) => reason.told(step, self),
            Reason::Forcing(argument, chains) if step.is_in_lines => self.in_lines(*argument, chains),
            Reason::Forcing(argument, chains) => self.run_together(*argument, chains, step.eliminations()),
        }
    }

    /// Each line is a sentence, so that they can also be run together.
    fn in_lines(self, argument: Argument, chains: &[Inferences]) -> String {
        let (opening, ending) = self.around(argument, chains);
        let line = |inference: &Inference| {
            format!("{}{}", if inference.cause == Cause::Assumed { "" } else { "  " }, self.line(inference))
        };
        let inferences = chains.iter().flat_map(told).map(line);
        joined(std::iter::once(opening).chain(inferences).chain(ending), ".\n")
    }

    /// The clause that comes before the inferences, and any sentence that comes after them.
    pub(super) fn around(self, argument: Argument, chains: &[Inferences]) -> (String, Option<String>) {
        let (first, last) = (chains[0][0].fact, chains[0][chains[0].len() - 1].fact);
        match argument {
            Argument::Refutation | Argument::Contradiction => (
                "the opposite leads to a contradiction".into(),
                Some(format!("That cannot be, since {}", self.fact(Fact { holds: !last.holds, ..last }))),
            ),
            Argument::Cycle => (
                "these links form a loop".into(),
                Some(format!(
                    "That in turn means {}, so every link has exactly one true end",
                    self.fact(first)
                )),
            ),
            Argument::Cases(Cases::Cell(cell)) => (format!("it follows whichever digit {cell} holds"), None),
            Argument::Cases(Cases::House(house, digit)) => {
                (format!("it follows wherever the {} of {house} goes", self.symbol(digit)), None)
            }
            Argument::Cases(Cases::Either) => {
                (format!("it follows whether or not {}", self.fact(first)), None)
            }
        }
    }

    pub(super) fn line(self, inference: &Inference) -> String {
        match inference.cause {
            Cause::Assumed => format!("Suppose that {}", self.fact(inference.fact)),
            _ => format!("Then {} ({})", self.fact(inference.fact), self.grounds(inference)),
        }
    }

    /// Why an inference holds.
    fn grounds(self, inference: &Inference) -> String {
        match &inference.cause {
            Cause::Assumed => String::new(),
            Cause::Excluded => format!("as {}", all(inference.after.iter().map(|it| self.truth(it)))),
            Cause::LastInCell => "its last candidate".into(),
            Cause::LastInHouse(house) => format!("the last place in {house}"),
            Cause::Step(step) => self.because(step),
        }
    }

    fn run_together(self, argument: Argument, chains: &[Inferences], eliminations: &[Candidate]) -> String {
        let text = joined(chains.iter().map(|chain| self.followed(chain)), ". If ");
        let (first, last) = (self.fact(chains[0][0].fact), chains[0][chains[0].len() - 1].fact);
        match argument {
            Argument::Refutation => format!("if {text}, against the assumption"),
            Argument::Contradiction => {
                format!("if {text}, and yet {}", self.fact(Fact { holds: !last.holds, ..last }))
            }
            Argument::Cycle => format!(
                "if {text}. That in turn means {first}, so the chain is a loop: either all of it holds, or the \
                 opposite of each link does. So {}",
                self.fillings(&chains[0], eliminations)
            ),
            Argument::Cases(_) => format!("{}. If {text}", self.around(argument, chains).0),
        }
    }

    /// "5 is either in r1c1 and r4c4 or in r1c4", for each digit that a loop eliminates.
    fn fillings(self, cycle: &[Inference], eliminations: &[Candidate]) -> String {
        let places = |digit: u8, holds: bool| {
            let facts = cycle.iter().map(|inference| inference.fact);
            all(facts
                .filter(|fact| (fact.candidate.digit, fact.holds) == (digit, holds))
                .map(|fact| fact.candidate.cell))
        };
        let clause = |digit| {
            format!(
                "{} is either in {} or in {}",
                self.symbol(digit),
                places(digit, true),
                places(digit, false)
            )
        };
        let digits: DigitSet = eliminations.iter().map(|candidate| candidate.digit).collect();
        joined(digits.iter().map(clause), "; ")
    }

    /// "r1c1 is 5, then r1c4 is not 5, so r1c4 is 3 (its last candidate), so ..."
    fn followed(self, chain: &[Inference]) -> String {
        let mut text = self.fact(chain[0].fact);
        for (index, pair) in chain.windows(2).enumerate() {
            let Inference { fact, cause, after } = &pair[1];
            let follows_on = after.contains(&pair[0].fact.candidate);
            let grounds = match cause {
                Cause::Excluded if follows_on => String::new(),
                Cause::Step(_) => format!(" [{}]", self.grounds(&pair[1])),
                _ => format!(" ({})", self.grounds(&pair[1])),
            };
            let joint = if index == 0 {
                ", then"
            } else if follows_on {
                ", so"
            } else {
                "; also"
            };
            text += &format!("{joint} {}{grounds}", self.fact(*fact));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::step::Reason;
    use crate::{Puzzle, Solver, Step, Style};

    #[test]
    fn only_the_players_forcing_chains_have_a_line_for_each_inference() {
        let puzzle: Puzzle =
            ".469.5..39.2...5.6.5...6.9.6.7..4....951...8.13..5....5....3..8...5...62....8.4.."
                .parse()
                .unwrap();
        let told = |style| -> Vec<(usize, String)> {
            let explanation = Solver::new().style(style).explain(&puzzle).unwrap();
            let is_forcing = |step: &&Step| matches!(step.reason, Reason::Forcing(..));
            explanation
                .steps()
                .iter()
                .filter(is_forcing)
                .map(|step| (super::inference_lines(step), step.to_string()))
                .collect()
        };
        let (players, explainers) = (told(Style::Player), told(Style::Explainer));
        assert!(!players.is_empty() && explainers.iter().all(|(_, text)| !text.contains('\n')));
        for (count, text) in players {
            let is_inference = |line: &&str| line.starts_with("Suppose that ") || line.starts_with("  Then ");
            assert_eq!(text.lines().filter(is_inference).count(), count, "{text}");
            assert!(count > 2 && text.lines().all(|line| line.ends_with('.')), "{text}");
        }
    }
}
