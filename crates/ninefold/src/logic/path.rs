//! A puzzle's way to its solution: always the easiest kind of step that there is.

use std::borrow::Cow;
use std::sync::Arc;

use super::candidates::Literal;
use super::forcing::{self, Deepening, Depth, OpenParts};
use super::ladder::Ladder;
use super::square::Square;
use super::technique::Rung;
use super::wording::inference_lines;
use super::{Board, MAX_CHAIN_SIZE, Rating, Step, Style, Technique, patterns, player};
use crate::grid::{DigitSet, Puzzle, Solution};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// A variant's techniques count as run out once its dynamic chains have followed about so many edges of diagrams.
const MOST_WORK: u64 = 1 << 30;

/// A board on which chains can be followed, and its solution.
type Grid<'a> = (Cow<'a, Board>, Cow<'a, [u8]>);

fn easiest(steps: impl IntoIterator<Item = Step>) -> Option<Step> {
    steps.into_iter().min_by_key(|step| (step.rating(), step.size))
}

pub(crate) struct Path<'a> {
    pub board: Board,
    pub style: Style,
    pub(super) solution: &'a [u8],
    /// Whether the puzzle's having one solution may be used as a premise.
    pub may_assume_uniqueness: bool,
    /// Techniques that rate above this are not tried.
    pub ceiling: Rating,
    hardest: Rating,
    /// Assumptions that the last deep search refuted as easily as the hardest step so far. Trying them
    /// again is far cheaper than another search, and cannot raise the rating. Each has its grid.
    refutable: Vec<(Option<Square>, Depth, Literal)>,
    /// The candidates when a whole grid last had no aligned triplet exclusion, which is slow to seek.
    without_triplets: Vec<DigitSet>,
    /// What a variant's dynamic chains have cost so far.
    work: u64,
    pub(super) watch: &'a Watch<'a>,
}

impl<'a> Path<'a> {
    /// The path from a position. `puzzle`, where the position came from, has this solution.
    pub fn new(position: &Puzzle, puzzle: &Puzzle, solution: &'a Solution, watch: &'a Watch<'a>) -> Self {
        Self {
            board: Board::new(position),
            style: Style::Explainer,
            solution: solution.0.cells(),
            may_assume_uniqueness: !puzzle.has_pencil_marks() && !puzzle.is_variant(),
            ceiling: Rating(u8::MAX),
            hardest: Rating::default(),
            refutable: Vec::new(),
            without_triplets: Vec::new(),
            work: 0,
            watch,
        }
    }

    /// Takes the next step; `None` if the grid is full or no technique applies.
    pub fn step(&mut self) -> Result<Option<Step>, Stopped> {
        let step = if self.board.is_full() { None } else { self.find()? };
        step.iter().for_each(|step| self.take(step));
        Ok(step)
    }

    pub(super) fn take(&mut self, step: &Step) {
        self.hardest = self.hardest.max(step.rating());
        self.board.apply(step);
    }

    /// Every step that could be taken next, plainest first. A forcing chain is given only if there is no other.
    pub fn available(&mut self) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::new();
        for rung in self.rungs() {
            self.watch.poll()?;
            steps.extend(player::all(rung, &self.board).into_iter().map(|step| self.ladder().rated(step)));
        }
        if steps.is_empty() {
            steps.extend(self.step()?);
        }
        Ok(steps)
    }

    pub(super) fn ladder(&self) -> Ladder {
        Ladder::of(&self.board, self.style)
    }

    /// What it may try before forcing chains, in order.
    pub(super) fn rungs(&self) -> impl Iterator<Item = &'static Rung> {
        self.ladder().rungs().iter().filter(|rung| {
            rung.rating <= self.ceiling
                && (self.may_assume_uniqueness || !rung.technique.assumes_uniqueness())
        })
    }

    fn allows(&self, technique: Technique) -> bool {
        technique.base() <= self.ceiling
    }

    /// A step from the first of some rungs that has one. The scale takes a pattern's first step, and a player its best.
    pub(super) fn find_among<'r>(
        &self,
        rungs: impl Iterator<Item = &'r Rung>,
    ) -> Result<Option<Step>, Stopped> {
        let ladder = self.ladder();
        let is_player = ladder != Ladder::Explainer;
        for rung in rungs {
            // Singles are too quick to be worth a look at the clock, and the scale's other patterns share one.
            if rung.technique == Technique::Pointing
                || (is_player && rung.rating > Technique::NakedSingle.base())
            {
                self.watch.poll()?;
            }
            let pick = |board: &Board| {
                if is_player { player::best(rung, board) } else { patterns::first(rung.technique, board) }
            };
            let step = match self.board.needs_grids_for(rung.technique) {
                true => easiest(self.board.grids().filter_map(|grid| pick(&grid))),
                false => pick(&self.board),
            };
            if let Some(step) = step {
                return Ok(Some(if is_player { ladder.rated(step) } else { step }));
            }
        }
        Ok(None)
    }

    pub(super) fn find(&mut self) -> Result<Option<Step>, Stopped> {
        let step = match self.find_among(self.rungs())? {
            None if self.ceiling < self.ladder().top() => None,
            None if self.style == Style::Player => self.find_shortest_forcing()?.map(Step::in_lines),
            None => self.find_forcing()?,
            step => return Ok(step),
        };
        Ok(step.map(|step| self.ladder().rated(step)))
    }

    /// A board itself or, of a figure, each unfinished grid with the rules that lie within it.
    pub(super) fn grids_of<'b>(&self, board: &'b Board) -> Vec<Grid<'b>>
    where
        'a: 'b,
    {
        if board.geometry.square.is_some() {
            return vec![(Cow::Borrowed(board), self.solution.into())];
        }
        let ruled = |mut grid: Board| {
            grid.rules =
                board.rules.as_ref().map(|it| Arc::new(it.within(&grid.geometry.origins, &board.digits)));
            let solution = grid.geometry.share_of(self.solution);
            (Cow::Owned(grid), solution.into())
        };
        board.grids().map(ruled).collect()
    }

    /// The forcing chain with the fewest lines. One that makes whole steps on its way is taken only if there is no other.
    fn find_shortest_forcing(&mut self) -> Result<Option<Step>, Stopped> {
        if self.board.size() > MAX_CHAIN_SIZE || !self.allows(Technique::DynamicChains) {
            return self.find_forcing();
        }
        let mut steps = vec![self.find_across()?];
        for (board, solution) in &self.grids_of(&self.board) {
            steps.extend([
                forcing::simple(board, solution),
                forcing::dynamic(board, solution, Depth::Nishio, self.watch)?.0,
                forcing::multiple(board, solution),
                forcing::dynamic(board, solution, Depth::Level(0), self.watch)?.0,
            ]);
        }
        match steps.into_iter().flatten().min_by_key(inference_lines) {
            None => self.find_dynamic(),
            step => Ok(step),
        }
    }

    fn find_forcing(&mut self) -> Result<Option<Step>, Stopped> {
        use Technique::{AlignedTripletExclusion, ForcingChain, MultipleChains, Nishio};
        if self.board.size() > MAX_CHAIN_SIZE {
            return Ok(None);
        }
        let grids = self.grids_of(&self.board);
        for technique in [ForcingChain, AlignedTripletExclusion, Nishio, MultipleChains] {
            let mut steps = Vec::new();
            for (board, solution) in &grids {
                steps.extend(match technique {
                    ForcingChain => forcing::simple(board, solution),
                    AlignedTripletExclusion => patterns::first_triplet(board, &self.without_triplets),
                    Nishio => forcing::dynamic(board, solution, Depth::Nishio, self.watch)?.0,
                    _ => forcing::multiple(board, solution),
                });
            }
            if !steps.is_empty() || !self.allows(Nishio) {
                return Ok(easiest(steps));
            }
            if technique == AlignedTripletExclusion && self.board.geometry.square.is_some() {
                self.without_triplets.clone_from(&self.board.marks);
            }
        }
        self.find_dynamic()
    }

    fn find_across(&self) -> Result<Option<Step>, Stopped> {
        match self.board.geometry.square {
            Some(_) => Ok(None),
            None => forcing::across(&self.board, self.solution, self.watch),
        }
    }

    fn find_dynamic(&mut self) -> Result<Option<Step>, Stopped> {
        let grids = self.grids_of(&self.board);
        while let Some((square, depth, assumption)) = self.refutable.pop() {
            if let Some((board, _)) = grids.iter().find(|(board, _)| board.geometry.square == square)
                && board.marks[assumption.cell()].contains(assumption.digit())
                && let Some(step) = forcing::refute(board, assumption, depth, self.watch)?
                && step.rating() <= self.hardest
            {
                return Ok(Some(step));
            }
        }
        let mut searches: Vec<Deepening> = grids.iter().map(|_| Deepening::default()).collect();
        for level in 0..=u8::MAX {
            let (depth, mut steps, mut refuted) = (Depth::Level(level), Vec::new(), Vec::new());
            if depth.rating() > self.ceiling {
                break;
            }
            if level == 0 {
                steps.extend(self.find_across()?);
            }
            for ((board, solution), search) in grids.iter().zip(&mut searches) {
                self.work = self.work.saturating_add(work(board, level));
                if self.work > MOST_WORK {
                    return Ok(easiest(steps));
                }
                let (step, own) = search.easiest(board, solution, depth, self.watch)?;
                steps.extend(step);
                refuted
                    .extend(own.into_iter().map(|(rating, it)| (rating, (board.geometry.square, depth, it))));
            }
            let Some(step) = easiest(steps) else { continue };
            let hardest = self.hardest.max(step.rating());
            if hardest >= Technique::NestedChains.base() || self.board.geometry.is_variant {
                refuted.retain(|&(rating, _)| rating <= hardest);
                refuted.shared_sort_by_key(|&(rating, _)| std::cmp::Reverse(rating));
                self.refutable = refuted.into_iter().map(|(_, assumption)| assumption).collect();
            }
            return Ok(Some(step));
        }
        Ok(None)
    }
}

/// What a search at this level adds to a variant's work. A classic puzzle has no limit, since some level always solves
/// it in good time.
fn work(board: &Board, level: u8) -> u64 {
    /// How often a search at each level goes over the board for one assumption.
    const ROUNDS: [u64; 4] = [1, 2, 4, 8];
    const BOARD_WEIGHT: usize = 4000;
    if !board.geometry.is_variant {
        return 0;
    }
    let (assumptions, weight) =
        (Literal::all_on(board).count(), BOARD_WEIGHT + OpenParts::on(board).weight());
    ROUNDS.get(usize::from(level)).map_or(u64::MAX, |rounds| rounds * assumptions as u64 * weight as u64)
}
