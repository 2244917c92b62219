use crate::grid::{Cell, DigitSet, Shape};
use crate::logic::{Board, Path, Step};
use crate::watch::Stopped;

/// Steps from a position, in order.
#[derive(Clone, Debug)]
pub struct Explanation {
    start: Board,
    steps: Vec<Step>,
    is_complete: bool,
    /// Whether each step starts from `start`, and not from the step before.
    are_alternatives: bool,
}

impl Explanation {
    /// Follows a path to its end, or to the first step that is enough.
    pub(super) fn along(path: &mut Path, is_enough: impl Fn(&Step) -> bool) -> Result<Self, Stopped> {
        let (start, mut steps) = (path.board.clone(), Vec::new());
        while !steps.last().is_some_and(&is_enough)
            && let Some(step) = path.step()?
        {
            steps.push(step);
        }
        Ok(Self { start, steps, is_complete: path.board.is_full(), are_alternatives: false })
    }

    /// Every step with which a path could begin.
    pub(super) fn alternatives(path: &mut Path) -> Result<Self, Stopped> {
        let start = path.board.clone();
        Ok(Self { is_complete: start.is_full(), start, steps: path.available()?, are_alternatives: true })
    }

    pub(super) fn first_step(mut self) -> Self {
        self.steps.truncate(1);
        self
    }

    /// Takes the shortest way to a placement. Its steps must have been taken along this path.
    pub(super) fn pruned(self, path: &Path) -> Result<Self, Stopped> {
        Ok(Self { steps: path.shortened(&self.start, self.steps)?, ..self })
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The hardest of them, and the first of several. In a hint that is what the player is stuck on, so its
    /// [nudge](Step::nudge) is the one to give.
    pub fn crux(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.rating())
    }

    /// Whether they fill the grid. A whole explanation stops short only in a draft, a variant or a grid larger
    /// than 9x9, where the techniques can run out.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The position before each step, and then the one after the last. Those from
    /// [`Solver::hint_all`](crate::Solver::hint_all) are all the same.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(Position(self.start.clone())), move |position| {
            let (step, mut next) = (steps.next()?, position.clone());
            if !self.are_alternatives {
                next.0.apply(step);
            }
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
