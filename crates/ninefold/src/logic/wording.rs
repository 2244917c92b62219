//! Steps as sentences.

use std::fmt::{self, Display};

use super::Step;
use super::reason::{Argument, Cases, Cause, Chain, Escape, Fact, Inference, Reason, Subset};
use crate::grid::{Candidate, Cell, DigitSet};

/// "a", "a and b", "a, b and c".
fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

fn all(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

fn either(digits: DigitSet) -> String {
    list(digits.iter(), "or")
}

fn article(digit: u8) -> String {
    format!("{} {digit}", if matches!(digit, 8 | 11 | 18) { "an" } else { "a" })
}

fn with_marks(&(cell, digits): &(Cell, DigitSet)) -> String {
    format!("{cell} ({})", either(digits))
}

impl Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} is {}{digit}", if self.holds { "" } else { "not " })
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.conclusion(), self.because())
    }
}

impl Step {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.reason {
            Reason::FullHouse(house) | Reason::HiddenSingle(house) => format!("Look at {house}."),
            Reason::NakedSet(set) | Reason::HiddenSet(set) => format!("Look at {}.", set.house),
            Reason::Locked { digit, house, .. } => format!("Look at the {digit}s in {house}."),
            Reason::Fish { digit, .. } => format!("Look at the {digit}s, line by line."),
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
            Reason::Exclusion { cells, .. } => format!("Look at {} together.", all(cells)),
            Reason::NakedSingle | Reason::Deadly { .. } => format!("Look at {}.", all(self.cells())),
        }
    }

    /// "r1c2 is 5", or "r1c2 and r1c3 are not 4; r2c2 is not 4 or 7".
    fn conclusion(&self) -> String {
        if let [candidate] = *self.placements() {
            return Fact { candidate, holds: true }.to_string();
        }
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for in_cell in self.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.push(in_cell[0].cell),
                None => groups.push((digits, vec![in_cell[0].cell])),
            }
        }
        let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            format!("{} {} not {}", all(cells), if cells.len() == 1 { "is" } else { "are" }, either(*digits))
        };
        groups.iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    fn because(&self) -> String {
        let placed = self.placements().first().map_or(String::new(), |placement| article(placement.digit));
        match &self.reason {
            Reason::FullHouse(house) => format!("it is the last empty cell in {house}"),
            Reason::HiddenSingle(house) => format!("it is the only place for {placed} in {house}"),
            Reason::NakedSingle => "every other digit is ruled out there".into(),
            Reason::Locked { digit, house, other, cells, single_in } => {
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
                    all(digits.iter())
                )
            }
            Reason::HiddenSet(Subset { house, cells, digits }) => {
                let hidden = format!(
                    "in {house}, {} can go only in {}, so they fill those cells",
                    all(digits.iter()),
                    all(cells)
                );
                if placed.is_empty() {
                    hidden
                } else {
                    format!("{hidden}; that leaves one place there for {placed}")
                }
            }
            Reason::Fish { digit, base, cover, .. } => {
                format!(
                    "the {digit}s of {} all lie in {}, so they use up the {digit}s of those lines",
                    all(base),
                    all(cover)
                )
            }
            Reason::Wing { cells: [pivot, a, b], digit } => {
                let holders = if pivot.1.contains(*digit) { "one of the three" } else { "one of those two" };
                format!(
                    "{} sees {} and {}, so whichever digit it holds, {holders} is {digit}",
                    with_marks(pivot),
                    with_marks(a),
                    with_marks(b)
                )
            }
            Reason::Deadly { cells, digits, guardians, escape } => deadly(cells, *digits, guardians, escape),
            Reason::Exclusion { cells, witnesses } => format!(
                "every way to fill {} that uses such a digit repeats one in a house, or leaves nothing for {}",
                all(cells),
                list(witnesses.iter().map(with_marks), "or"),
            ),
            Reason::Chains(argument, chains) => argued(*argument, chains),
        }
    }
}

fn deadly(cells: &[Cell], digits: DigitSet, guardians: &[Candidate], escape: &Escape) -> String {
    let danger = if cells.is_empty() {
        "every open cell would have two candidates, each twice in its houses, and such a grid never has just one solution".into()
    } else {
        format!(
            "{} would hold only {}, which could be swapped to give a second solution",
            all(cells),
            all(digits.iter())
        )
    };
    let cases = list(guardians.iter().map(|&candidate| Fact { candidate, holds: true }), "or");
    let sequel = match escape {
        Escape::OneCell | Escape::OneDigit => String::new(),
        Escape::NakedSet(Subset { house, cells, digits }) => {
            format!(". Together with {}, that uses up {} in {house}", all(cells), all(digits.iter()))
        }
        Escape::HiddenSet(Subset { house, cells, digits }) => {
            format!(
                ". That leaves {} of {house} one of those two cells, and they need {} as well",
                all(digits.iter()),
                all(cells)
            )
        }
        Escape::Locked(house, digit) => {
            format!(". The other of those two cells is {digit}, which has no other place in {house}")
        }
    };
    format!("{cases}, or else {danger}{sequel}")
}

fn argued(argument: Argument, chains: &[Chain]) -> String {
    let text = chains.iter().map(|chain| followed(chain)).collect::<Vec<_>>().join(". If ");
    let (first, last) = (chains[0][0].fact, chains[0][chains[0].len() - 1].fact);
    match argument {
        Argument::Refutation => format!("if {text}, against the assumption"),
        Argument::Contradiction => format!("if {text}, and yet {}", Fact { holds: !last.holds, ..last }),
        Argument::Cycle => format!(
            "if {text}. That in turn means {first}, so the chain is a loop: either all of it holds, or the \
             opposite of each link does. Both ways, the digit is placed in sight"
        ),
        Argument::Cases(Cases::Cell(cell)) => format!("it follows whichever digit {cell} holds. If {text}"),
        Argument::Cases(Cases::House(house, digit)) => {
            format!("it follows wherever the {digit} of {house} goes. If {text}")
        }
        Argument::Cases(Cases::Either) => format!("it follows whether or not {first}. If {text}"),
    }
}

/// "r1c1 is 5, then r1c4 is not 5, so r1c4 is 3 (its last candidate), so ..."
fn followed(chain: &[Inference]) -> String {
    let mut text = chain[0].fact.to_string();
    for (index, pair) in chain.windows(2).enumerate() {
        let Inference { fact, cause, after } = &pair[1];
        let follows_on = after.contains(&pair[0].fact.candidate);
        let grounds = match cause {
            Cause::Excluded if !follows_on => {
                format!(" (as {})", all(after.iter().map(|&candidate| Fact { candidate, holds: true })))
            }
            Cause::Assumed | Cause::Excluded => String::new(),
            Cause::LastInCell => " (its last candidate)".into(),
            Cause::LastInHouse(house) => format!(" (the last place in {house})"),
            Cause::Step(step) => format!(" [{}]", step.because()),
        };
        let joint = if index == 0 {
            ", then"
        } else if follows_on {
            ", so"
        } else {
            "; also"
        };
        text += &format!("{joint} {fact}{grounds}");
    }
    text
}
