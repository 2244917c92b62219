//! A variant's rules as a forcing chain uses them: to remove candidates quickly, and to say why only when asked.

use crate::grid::DigitSet;
use crate::grid::rules::CellSet;
use crate::logic::compiled::Part;
use crate::logic::reasons::Finding;
use crate::logic::{Board, Step, Technique};

/// The parts that have open cells on one board, sums of innies and outies among them. A classic puzzle has none.
pub struct OpenParts(Vec<Part>);

impl OpenParts {
    pub fn on(board: &Board) -> Self {
        let Some(rules) = &board.rules else { return Self(Vec::new()) };
        let open = rules.open_parts(&board.digits);
        Self(open.chain(board.remainders()).cloned().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// About how much work it is to consult them all.
    pub fn weight(&self) -> usize {
        self.0.iter().map(|part| part.diagram.len() + 8 * part.cells.len()).sum()
    }

    /// Asks the parts that have a `changed` cell what they rule out. `removed` gets the part's number, a cell and a digit.
    pub fn apply(&self, board: &Board, changed: &CellSet, mut removed: impl FnMut(usize, usize, u8)) {
        for (number, part) in self.0.iter().enumerate().filter(|(_, part)| part.cell_set.meets(changed)) {
            let support = part.support(&board.domains(&part.cells));
            if support.is_empty() {
                // The part cannot be filled. Emptying any of its cells shows that, and the smallest gives the shortest proof.
                let open = part.cells.iter().filter(|&&cell| !board.marks[cell].is_empty());
                for &cell in open.min_by_key(|&&cell| board.marks[cell].len()).as_slice() {
                    board.marks[*cell].iter().for_each(|digit| removed(number, *cell, digit));
                }
                continue;
            }
            for (&cell, digits) in part.cells.iter().zip(support.digits) {
                (board.marks[cell] - digits).iter().for_each(|digit| removed(number, cell, digit));
            }
        }
    }

    pub fn has_cell(&self, number: usize, cell: usize) -> bool {
        self.0[number].cell_set.contains(cell)
    }

    /// The step by which a part removes a candidate, given some `facts`: each a label, a cell, and the digits that
    /// it leaves there. The facts that it can do without are dropped, from the last.
    pub fn justify<T>(
        &self,
        number: usize,
        board: &Board,
        (cell, digit): (usize, u8),
        facts: &mut Vec<(T, usize, DigitSet)>,
    ) -> Step {
        let part = &self.0[number];
        let domains = |facts: &[(T, usize, DigitSet)], without: usize| -> Vec<DigitSet> {
            let domain = |&own: &usize| {
                let about =
                    facts.iter().enumerate().filter(|&(index, fact)| index != without && fact.1 == own);
                about.fold(board.options(own), |left, (_, fact)| left & fact.2)
            };
            part.cells
                .iter()
                .map(|own| if *own == cell { DigitSet::only(digit) } else { domain(own) })
                .collect()
        };
        facts.retain(|fact| fact.1 != cell);
        for index in (0..facts.len()).rev() {
            if part.support(&domains(facts, index)).is_empty() {
                facts.remove(index);
            }
        }
        let mut narrowed = board.clone();
        facts.iter().for_each(|&(_, cell, left)| narrowed.marks[cell] = narrowed.marks[cell] & left);
        let reason = || narrowed.reason(part, Finding::Follows);
        Step::eliminating(Technique::Rule, vec![board.candidate(cell, digit)], reason)
            .expect("there is an elimination")
    }
}
