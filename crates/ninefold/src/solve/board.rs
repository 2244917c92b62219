//! LeetCode 37's call.

use std::fmt;

use crate::grid::{Cell, Clash, Puzzle, Shape};

/// Fills in a 9x9 board of `'1'` to `'9'` and `'.'`. A board with several solutions gets one of them.
///
/// ```
/// let rows = [
///     "53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
///     "7...2...6", ".6....28.", "...419..5", "....8..79",
/// ];
/// let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
/// ninefold::solve_board(&mut board)?;
/// assert_eq!(String::from_iter(&board[0]), "534678912");
/// # Ok::<(), ninefold::BoardError>(())
/// ```
///
/// # Errors
/// If the board is malformed or has no solution. It is then left untouched.
pub fn solve_board(board: &mut [Vec<char>]) -> Result<(), BoardError> {
    let puzzle = read(board)?;
    let solution = puzzle
        .solve_any()
        .map_err(|_| BoardError::NoSolution { clash: puzzle.clashes().first().copied() })?;
    for (symbol, digit) in board.iter_mut().flatten().zip(solution.digits()) {
        *symbol = char::from(b'0' + digit);
    }
    Ok(())
}

fn read(board: &[Vec<char>]) -> Result<Puzzle, BoardError> {
    let malformed = |reason| Err(BoardError::Malformed { reason });
    if board.len() != 9 {
        return malformed(format!("it has {} rows, not 9", board.len()));
    }
    let mut digits = [0; 81];
    for (row, symbols) in board.iter().enumerate() {
        if symbols.len() != 9 {
            return malformed(format!("row {} has {} cells, not 9", row + 1, symbols.len()));
        }
        for (column, &symbol) in symbols.iter().enumerate() {
            digits[9 * row + column] = match symbol {
                '.' | '0' => 0,
                '1'..='9' => symbol as u8 - b'0',
                _ => {
                    let cell = Cell::new(row as u8, column as u8);
                    return malformed(format!("{cell} is {symbol:?}, not a digit or '.'"));
                }
            };
        }
    }
    Ok(Puzzle::new(Shape::CLASSIC, &digits))
}

/// Why [`solve_board`] left a board as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The board is not nine rows of nine digits and blanks.
    #[non_exhaustive]
    Malformed {
        /// Where and how.
        reason: String,
    },
    /// No grid fits the clues.
    #[non_exhaustive]
    NoSolution {
        /// Two clues that break a rule outright, if any do.
        clash: Option<Clash>,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed { reason } => write!(f, "the board is malformed: {reason}"),
            Self::NoSolution { clash: Some(clash) } => write!(f, "the board has no solution: {clash}"),
            Self::NoSolution { clash: None } => f.write_str("the board has no solution"),
        }
    }
}

impl std::error::Error for BoardError {}
