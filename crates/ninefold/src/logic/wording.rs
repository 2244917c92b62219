//! Steps and clashes in words.

use std::fmt::{self, Display};

use super::Step;
use super::reason::{Argument, Cases, Cause, Chain, Escape, Fact, Inference, Reason, Subset};
use crate::grid::{Candidate, Cell, Clash, DigitSet};
use crate::names::list;
use crate::text::Alphabet;

pub(super) fn all(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

pub(super) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    cells
}

impl Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(None))
    }
}

impl Clash {
    /// The clash in words, with its digit in an alphabet's symbols or else, as in `Display`, as a number.
    pub fn text(&self, alphabet: Option<&Alphabet>) -> String {
        let Self { cells: [a, b], digit, house } = self;
        format!("{a} and {b} are both {} in {house}", Wording(alphabet).symbol(*digit))
    }
}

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
        format!("{}: {}.", wording.conclusion(self), wording.because(self))
    }

    /// Where to look, without giving the step away. Digits are written as in [`Self::text`].
    pub fn nudge(&self, alphabet: Option<&Alphabet>) -> String {
        let symbol = |digit: &u8| Wording(alphabet).symbol(*digit);
        match &self.reason {
            Reason::FullHouse(house) | Reason::HiddenSingle(house) => format!("Look at {house}."),
            Reason::NakedSet(set) | Reason::HiddenSet(set) => format!("Look at {}.", set.house),
            Reason::Locked { digit, house, .. } => format!("Look at the {}s in {house}.", symbol(digit)),
            Reason::Ruling(ruling) => ruling.nudge(),
            Reason::Fish { digit, .. } => format!("Look at the {}s, line by line.", symbol(digit)),
            Reason::Wing { cells: [(pivot, _), ..], .. } => {
                format!("Look at {pivot} and the cells that it sees.")
            }
            Reason::Deadly { cells, .. } if cells.is_empty() => {
                "Look at the cells with more than two candidates.".into()
            }
            Reason::Chains(_, chains) => format!(
                "Start from {}.",
                all(chains.iter().take(1).map(|chain| chain[0].fact.candidate.cell))
            ),
            Reason::Pattern(pattern) => pattern.nudge(Wording(alphabet)),
            Reason::Links(proof) => proof.nudge(Wording(alphabet)),
            Reason::Exclusion { cells, .. } => format!("Look at {} together.", all(cells)),
            Reason::NakedSingle | Reason::Deadly { .. } => format!("Look at {}.", all(self.cells())),
        }
    }
}

/// Writes sentences in one alphabet, or in numbers.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a>(pub Option<&'a Alphabet>);

impl Wording<'_> {
    pub fn symbol(self, digit: u8) -> String {
        self.0.and_then(|alphabet| alphabet.symbol(digit)).map_or(digit.to_string(), String::from)
    }

    pub(super) fn all_digits(self, digits: DigitSet) -> String {
        all(digits.iter().map(|digit| self.symbol(digit)))
    }

    pub(super) fn either_digit(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), "or")
    }

    pub(super) fn with_article(self, digit: u8) -> String {
        let symbol = self.symbol(digit);
        let starts_with_vowel = matches!(&*symbol, "11" | "18")
            || symbol.starts_with(|first: char| "8AEFHILMNORSX".contains(first.to_ascii_uppercase()));
        format!("{} {symbol}", if starts_with_vowel { "an" } else { "a" })
    }

    fn with_marks(self, &(cell, digits): &(Cell, DigitSet)) -> String {
        format!("{cell} ({})", self.either_digit(digits))
    }

    pub(super) fn fact(self, Fact { candidate, holds }: Fact) -> String {
        format!("{} is {}{}", candidate.cell, if holds { "" } else { "not " }, self.symbol(candidate.digit))
    }

    pub(super) fn truth(self, &candidate: &Candidate) -> String {
        self.fact(Fact { candidate, holds: true })
    }

    /// "r1c2 is 5", or "r1c2 and r1c3 are not 4; r2c2 is not 4 or 7".
    pub(super) fn conclusion(self, step: &Step) -> String {
        if let [placement] = step.placements() {
            return self.truth(placement);
        }
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for in_cell in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.push(in_cell[0].cell),
                None => groups.push((digits, vec![in_cell[0].cell])),
            }
        }
        let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            format!(
                "{} {} not {}",
                all(cells),
                if cells.len() == 1 { "is" } else { "are" },
                self.either_digit(*digits)
            )
        };
        groups.iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    pub(super) fn because(self, step: &Step) -> String {
        let placed =
            step.placements().first().map_or(String::new(), |placement| self.with_article(placement.digit));
        match &step.reason {
            Reason::FullHouse(house) => format!("it is the last empty cell in {house}"),
            Reason::HiddenSingle(house) => format!("it is the only place for {placed} in {house}"),
            Reason::Ruling(ruling) => ruling.because(step, self),
            Reason::NakedSingle => "every other digit is ruled out there".into(),
            Reason::Locked { digit, house, other, cells, single_in } => {
                let digit = self.symbol(*digit);
                let locked = format!(
                    "{house} can have its {digit} only in {}, which uses up the {digit} of {other}",
                    list(cells, "or")
                );
                single_in.iter().fold(locked, |locked, third| {
                    format!("{locked}; that leaves one place for {placed} in {third}")
                })
            }
            Reason::NakedSet(Subset { house, cells, digits }) => {
                format!(
                    "{} have only {} between them, so they use up those digits in {house}",
                    all(cells),
                    self.all_digits(*digits)
                )
            }
            Reason::HiddenSet(Subset { house, cells, digits }) => {
                let hidden = format!(
                    "in {house}, {} can go only in {}, so they fill those cells",
                    self.all_digits(*digits),
                    all(cells)
                );
                if placed.is_empty() {
                    hidden
                } else {
                    format!("{hidden}; that leaves one place there for {placed}")
                }
            }
            Reason::Fish { digit, base, cover, .. } => {
                let digit = self.symbol(*digit);
                format!(
                    "the {digit}s of {} all lie in {}, so they use up the {digit}s of those lines",
                    all(base),
                    all(cover)
                )
            }
            Reason::Wing { cells: [pivot, a, b], digit } => {
                let holders = if pivot.1.contains(*digit) { "one of the three" } else { "one of those two" };
                format!(
                    "{} sees {} and {}, so whichever digit it holds, {holders} is {}",
                    self.with_marks(pivot),
                    self.with_marks(a),
                    self.with_marks(b),
                    self.symbol(*digit)
                )
            }
            Reason::Deadly { cells, digits, guardians, escape } => {
                self.deadly(cells, digits, guardians, escape)
            }
            Reason::Pattern(pattern) => pattern.because(step, self),
            Reason::Exclusion { cells, witnesses } => format!(
                "every way to fill {} that uses such a digit repeats one in a house, or leaves nothing for {}",
                all(cells),
                list(witnesses.iter().map(|witness| self.with_marks(witness)), "or"),
            ),
            Reason::Links(proof) => proof.because(step.technique(), self),
            Reason::Chains(argument, chains) if step.is_in_lines => self.in_lines(*argument, chains),
            Reason::Chains(argument, chains) => self.argued(*argument, chains, step.eliminations()),
        }
    }

    fn deadly(self, cells: &[Cell], digits: &DigitSet, guardians: &[Candidate], escape: &Escape) -> String {
        let danger = if cells.is_empty() {
            "every open cell would have two candidates, each twice in its houses, and such a grid never has just one solution".into()
        } else {
            format!(
                "{} would hold only {}, which could be swapped to give a second solution",
                all(cells),
                self.all_digits(*digits)
            )
        };
        let cases = list(guardians.iter().map(|candidate| self.truth(candidate)), "or");
        let guarded = all(cells_of(guardians));
        let sequel = match escape {
            Escape::OneCell | Escape::OneDigit => String::new(),
            Escape::NakedSet(Subset { house, cells, digits }) => {
                format!(
                    ". Together with {}, that uses up {} in {house}",
                    all(cells),
                    self.all_digits(*digits)
                )
            }
            Escape::HiddenSet(Subset { house, cells, digits }) => {
                format!(
                    ". So in {house}, {} can have only one of {guarded}, and must fill {} as well",
                    self.all_digits(*digits),
                    all(cells)
                )
            }
            Escape::Locked(house, digit) => {
                format!(
                    ". The other of {guarded} is {}, which has no third place in {house}",
                    self.symbol(*digit)
                )
            }
        };
        format!("{cases}, or else {danger}{sequel}")
    }

    fn argued(self, argument: Argument, chains: &[Chain], eliminations: &[Candidate]) -> String {
        let text = chains.iter().map(|chain| self.followed(chain)).collect::<Vec<_>>().join(". If ");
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
            Argument::Cases(Cases::Cell(cell)) => {
                format!("it follows whichever digit {cell} holds. If {text}")
            }
            Argument::Cases(Cases::House(house, digit)) => {
                format!("it follows wherever the {} of {house} goes. If {text}", self.symbol(digit))
            }
            Argument::Cases(Cases::Either) => format!("it follows whether or not {first}. If {text}"),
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
        digits.iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    /// "r1c1 is 5, then r1c4 is not 5, so r1c4 is 3 (its last candidate), so ..."
    fn followed(self, chain: &[Inference]) -> String {
        let mut text = self.fact(chain[0].fact);
        for (index, pair) in chain.windows(2).enumerate() {
            let Inference { fact, cause, after } = &pair[1];
            let follows_on = after.contains(&pair[0].fact.candidate);
            let grounds = match cause {
                Cause::Excluded if !follows_on => {
                    format!(" (as {})", all(after.iter().map(|candidate| self.truth(candidate))))
                }
                Cause::Assumed | Cause::Excluded => String::new(),
                Cause::LastInCell => " (its last candidate)".into(),
                Cause::LastInHouse(house) => format!(" (the last place in {house})"),
                Cause::Step(step) => format!(" [{}]", self.because(step)),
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
