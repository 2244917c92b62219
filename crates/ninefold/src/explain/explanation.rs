use crate::grid::{Cell, DigitSet, Shape};
use crate::logic::{Board, Path, Step};
use crate::watch::Stopped;

/// Steps from a position, in order.
#[derive(Clone, Debug)]
pub struct Explanation {
    start: Board,
    steps: Vec<Step>,
    is_complete: bool,
}

impl Explanation {
    /// Follows a path to its end, or to the first step that is enough.
    pub(super) fn along(mut path: Path, is_enough: impl Fn(&Step) -> bool) -> Result<Self, Stopped> {
        let (start, mut steps) = (path.board.clone(), Vec::new());
        while !steps.last().is_some_and(&is_enough)
            && let Some(step) = path.step()?
        {
            steps.push(step);
        }
        Ok(Self { start, steps, is_complete: path.board.is_full() })
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether they fill the grid. A whole explanation stops short only in a grid larger than 9x9,
    /// where the techniques can run out.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The position before each step, and then the one after the last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(Position(self.start.clone())), move |position| {
            let mut next = position.clone();
            next.0.apply(steps.next()?);
            Some(next)
        })
    }
}

/// The digits placed and the candidates left, part way through an [`Explanation`].
#[derive(Clone, Debug)]
pub struct Position(Board);

impl Position {
    /// The grid's geometry.
    pub fn shape(&self) -> Shape {
        self.0.geometry.shape
    }

    /// The digit placed in a cell, if one is.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.shape().index(cell).map(|index| self.0.digits[index]).filter(|&digit| digit != 0)
    }

    /// A cell's candidates; none if it has its digit.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.shape().index(cell).map(|index| self.0.marks[index]).unwrap_or_default()
    }
}
