//! The search whose work is a puzzle's effort.
//!
//! | Work | What it does | Effort |
//! |---|---|--:|
//! | A sweep | Hidden singles and locked candidates for each digit in turn, then naked singles | 1 |
//! | A look | Every pair and X-Wing; if those remove nothing, a second look has triples and Swordfish | 10 |
//! | A guess | Places a wrong digit, which sweeps then follow | 20 |
//!
//! The search sweeps and looks until the grid is full or neither helps. If it is stuck, it dives from there. A dive
//! guesses and sweeps until it meets a contradiction, or has no guesses left. After its first guess it takes only
//! cells with two candidates, if there are any.

use super::board::{Board, first_from};
use super::subsets;

/// What each kind of work costs, in sweeps.
const LOOK: u64 = 10;
const GUESS: u64 = 20;

const DIVES: usize = 28;
/// The most guesses in a dive.
const DEPTH: usize = 6;
/// How many cells on from the last each guess starts to look. It is prime to 81, so it visits them all.
const STRIDE: usize = 31;

/// The effort of a board with this one solution, whose digits are counted from 1.
pub fn effort(mut board: Board, solution: &[u8]) -> u64 {
    let mut effort = 0;
    loop {
        board.settle(&mut effort);
        if board.open == [0; 3] {
            return effort;
        }
        let look = |size| {
            effort += LOOK;
            subsets::apply(&mut board, size)
        };
        if ![2, 3].into_iter().any(look) {
            return effort + dives(&board, solution);
        }
    }
}

/// The work of following wrong guesses to their contradictions: the harder the puzzle, the later those come.
fn dives(stuck: &Board, solution: &[u8]) -> u64 {
    let (mut guesses, mut sweeps) = (0, 0);
    for _ in 0..DIVES {
        let mut board = *stuck;
        for depth in 0..DEPTH {
            let cells = if depth == 0 || board.bivalue == [0; 3] { board.open } else { board.bivalue };
            let Some(cell) = first_from(cells, guesses * STRIDE % 81) else { break };
            let is_wrong =
                |&digit: &usize| board.has(cell, digit) && digit + 1 != usize::from(solution[cell]);
            let Some(digit) = (guesses..guesses + 9).map(|digit| digit % 9).find(is_wrong) else { break };
            guesses += 1;
            board.place(cell, digit);
            if !board.settle(&mut sweeps) {
                break;
            }
        }
    }
    GUESS * guesses as u64 + sweeps
}
