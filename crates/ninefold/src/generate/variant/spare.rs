//! Which of a full grid's clues can go, when its orbits are tried in some order.
//!
//! An orbit is spare if, without it and the spare ones before it, no other solution differs in it. One question at a
//! time would leave most lanes idle, so later orbits are asked about before the earlier ones are decided. One that is
//! needed even if all of those stay is needed, and one that is spare even if they all go is spare.

use std::collections::VecDeque;

use crate::engine::variant::{Answerer, Clues, Effort};
use crate::watch::{Stopped, Watch};

/// The questions that fill the lanes.
const QUESTIONS: usize = 256;

/// A lane for each cell of the largest orbit.
pub(super) const NO_GUESS: Effort = Effort { rounds: 1, lanes: 4 };

pub(super) struct Orbits<'a> {
    solution: &'a [u8],
    /// All but the spare ones.
    clues: Clues,
    /// In order, with whether each is spare, if that is known.
    waiting: VecDeque<(&'a [usize], Option<bool>)>,
    /// In the order in which they went. With any of them back, the solution is still unique.
    pub spare: Vec<&'a [usize]>,
    pub needed: Vec<&'a [usize]>,
}

impl<'a> Orbits<'a> {
    pub fn new(answerer: &Answerer, solution: &'a [u8], order: Vec<&'a [usize]>) -> Self {
        let clues = answerer.all_clues(solution);
        Self { solution, clues, waiting: VecDeque::new(), spare: Vec::new(), needed: order }
    }

    /// Puts the orbits that are not yet spare up for the next [`decide`].
    pub fn try_again(&mut self) {
        self.waiting.extend(self.needed.drain(..).map(|orbit| (orbit, None)));
    }
}

/// Decides the waiting orbits of several grids. One that is not proved spare within the effort is needed.
pub(super) fn decide(
    answerer: &mut Answerer,
    grids: &mut [Orbits],
    effort: Effort,
    watch: &Watch,
) -> Result<(), Stopped> {
    // With no guess, fewer clues never prove more, so how far ahead it looks changes no verdict. With guesses it could,
    // so the look ahead must not depend on the other grids; and a question with too few clues would spend them all.
    let has_guesses = effort.rounds > 1;
    let ahead = if has_guesses { usize::MAX } else { QUESTIONS.div_ceil(2 * grids.len().max(1)) };
    while grids.iter().any(|grid| !grid.waiting.is_empty()) {
        // For each question, its orbit, and whether a refutation proves that spare and a failure shows it needed.
        let (mut questions, mut subjects) = (Vec::new(), Vec::new());
        for (number, grid) in grids.iter().enumerate() {
            let (mut most, mut fewest) = (grid.clues.clone(), grid.clues.clone());
            for (place, &(orbit, verdict)) in grid.waiting.iter().enumerate().take(ahead) {
                match verdict {
                    Some(false) => {}
                    Some(true) => {
                        for &cell in orbit {
                            answerer.blank(&mut most, cell);
                            answerer.blank(&mut fewest, cell);
                        }
                    }
                    None => {
                        if place == 0 || !has_guesses {
                            questions.push(answerer.rival(&mut fewest, orbit, grid.solution));
                            subjects.push((number, place, true, place == 0));
                        }
                        if place > 0 {
                            questions.push(answerer.rival(&mut most.clone(), orbit, grid.solution));
                            subjects.push((number, place, false, true));
                        }
                    }
                }
            }
        }
        answerer.answer(&mut questions, effort, watch)?;
        for (question, (number, place, can_spare, can_need)) in questions.iter().zip(subjects) {
            let is_decisive = if question.is_refuted() { can_spare } else { can_need };
            if is_decisive {
                grids[number].waiting[place].1 = Some(question.is_refuted());
            }
        }
        for grid in &mut *grids {
            while let Some(&(orbit, Some(is_spare))) = grid.waiting.front() {
                grid.waiting.pop_front();
                if is_spare {
                    orbit.iter().for_each(|&cell| _ = answerer.blank(&mut grid.clues, cell));
                    grid.spare.push(orbit);
                } else {
                    grid.needed.push(orbit);
                }
            }
        }
    }
    Ok(())
}
