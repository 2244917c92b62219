//! Patterns in words.

use super::phrases::{Wording, all, houses};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::reasons::{Escape, Pattern, Subset};
use crate::logic::{Step, Technique};
use crate::names::{joined, list};
use crate::sort::SharedSort;

impl Wording<'_> {
    pub(super) fn pattern_nudge(self, pattern: &Pattern, step: &Step) -> String {
        match pattern {
            Pattern::FullHouse(house) | Pattern::HiddenSingle(house) => format!("Look at {house}."),
            Pattern::NakedSet(set, _) | Pattern::HiddenSet(set) => format!("Look at {}.", set.house),
            Pattern::Locked { digit, house, .. } => {
                format!("Look at the {}s in {house}.", self.symbol(*digit))
            }
            Pattern::Fish { digit, .. } => format!("Look at the {}s, line by line.", self.symbol(*digit)),
            Pattern::Wing { cells: [(pivot, _), ..], .. } => {
                format!("Look at {pivot} and the cells that it sees.")
            }
            Pattern::Deadly { cells, .. } if cells.is_empty() => {
                "Look at the cells with more than two candidates.".into()
            }
            Pattern::Deadly { cells, .. } if is_players_rectangle(step) => {
                format!("Look at {}.", all(in_reading_order(cells.clone())))
            }
            Pattern::NakedSingle | Pattern::Deadly { .. } => format!("Look at {}.", all(step.cells())),
            Pattern::Exclusion { cells, .. } => format!("Look at {} together.", all(cells)),
            Pattern::Colouring { digit, .. } => {
                format!("Look at the houses with two places for {}.", self.with_article(*digit))
            }
            Pattern::SueDeCoq { wings: [a, b], .. } => {
                format!("Look at where {} meets {}.", a.house, b.house)
            }
        }
    }

    /// Why a pattern gives its step.
    pub(super) fn pattern(self, pattern: &Pattern, step: &Step) -> String {
        let placed =
            step.placements().first().map_or(String::new(), |placement| self.with_article(placement.digit));
        match pattern {
            Pattern::FullHouse(house) => format!("it is the last empty cell in {house}"),
            Pattern::HiddenSingle(house) => format!("it is the only place for {placed} in {house}"),
            Pattern::NakedSingle => "every other digit is ruled out there".into(),
            Pattern::Locked { digit, house, other, cells, single_in } => {
                let digit = self.symbol(*digit);
                let locked = format!(
                    "{house} can have its {digit} only in {}, which uses up the {digit} of {other}",
                    list(cells, "or")
                );
                single_in.iter().fold(locked, |locked, third| {
                    format!("{locked}; that leaves one place for {placed} in {third}")
                })
            }
            Pattern::NakedSet(set, others) => format!(
                "{} have only {} between them, so they use up those digits in {}",
                all(&set.cells),
                self.all_digits(set.digits),
                all([set.house].iter().chain(others))
            ),
            Pattern::HiddenSet(Subset { house, cells, digits }) => {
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
            Pattern::Fish { digit, base, cover, fins, .. } if fins.is_empty() => {
                let digit = self.symbol(*digit);
                format!(
                    "the {digit}s of {} all lie in {}, so they use up the {digit}s of those lines",
                    all(base),
                    all(cover)
                )
            }
            Pattern::Fish { digit, base, cover, fins, .. } => format!(
                "in this {}, either {} {} is {digit}, or the {digit}s of {} all lie in {} and use up the {digit}s there",
                step.technique(),
                if fins.len() == 1 { "the fin" } else { "a fin at" },
                list(fins, "or"),
                houses(base),
                houses(cover),
                digit = self.symbol(*digit),
            ),
            Pattern::Colouring { digit, colours: [first, second], clash, .. } => {
                let digit = self.symbol(*digit);
                let colouring =
                    format!("colouring each house's last two {digit}s oppositely puts {digit} either in");
                let second = all(second);
                match clash {
                    Some([a, b]) => format!("{colouring} all of those or in {second}, and {a} sees {b}"),
                    None => {
                        let victims = if let [one] = step.eliminations() {
                            one.cell.to_string()
                        } else {
                            "each cell ruled out".into()
                        };
                        format!("{colouring} {} or in {second}, and {victims} sees both colours", all(first))
                    }
                }
            }
            Pattern::Wing { cells: [pivot, a, b], digit } => {
                let holders = if pivot.1.contains(*digit) { "one of the three" } else { "one of those two" };
                format!(
                    "{} sees {} and {}, so whichever digit it holds, {holders} is {}",
                    self.with_marks(pivot),
                    self.with_marks(a),
                    self.with_marks(b),
                    self.symbol(*digit)
                )
            }
            Pattern::Deadly { cells, digits, guardians, escape } if is_players_rectangle(step) => format!(
                "the unique rectangle {} cannot hold only {}, which could be swapped, {}",
                all(in_reading_order(cells.clone())),
                self.all_digits(*digits),
                self.rectangle_escape(guardians, escape)
            ),
            Pattern::Deadly { cells, digits, guardians, escape } => {
                self.deadly(cells, digits, guardians, escape)
            }
            Pattern::Exclusion { cells, witnesses } => format!(
                "every way to fill {} that uses such a digit repeats one in a house, or leaves nothing for {}",
                all(cells),
                list(witnesses.iter().map(|witness| self.with_marks(witness)), "or"),
            ),
            Pattern::SueDeCoq { core, central, wings } => {
                let share = |wing: &Subset| format!("{} in {}", self.all_digits(wing.digits), wing.house);
                let central = (!central.is_empty()).then(|| format!("{} in both", self.all_digits(*central)));
                format!(
                    "the Sue de Coq {}, with {}, has just enough digits for its cells, so it uses them all: {}",
                    all(core),
                    all(wings.iter().flat_map(|wing| &wing.cells)),
                    joined(wings.iter().map(share).chain(central), "; "),
                )
            }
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
            Escape::Direct | Escape::Confined(..) => String::new(),
            Escape::NakedSet(Subset { house, cells, digits }, _) => {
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

    fn rectangle_escape(self, guardians: &[Candidate], escape: &Escape) -> String {
        let guarded = list(in_reading_order(cells_of(guardians)), "or");
        let extras = self.either_digit(guardians.iter().map(|guardian| guardian.digit).collect());
        match escape {
            Escape::NakedSet(set, others) => format!(
                "so {guarded} is {extras}; with {}, that uses up {} in {}",
                all(&set.cells),
                self.all_digits(set.digits),
                all([set.house].iter().chain(others))
            ),
            Escape::Locked(house, digit) => {
                format!("and {guarded} must be the {} of {house}", self.symbol(*digit))
            }
            Escape::Confined(sides, digit) => {
                format!(
                    "yet it otherwise would, as it has all the {}s of {}",
                    self.symbol(*digit),
                    houses(sides)
                )
            }
            _ => format!("so {guarded} is {extras}"),
        }
    }
}

/// Whether a deadly pattern is one of the rectangles that players know by type, which are told in fewer words.
fn is_players_rectangle(step: &Step) -> bool {
    !matches!(step.technique(), Technique::UniqueRectangle | Technique::UniqueLoop | Technique::Bug)
}

fn in_reading_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.shared_sort();
    cells
}

fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    cells
}
