//! A puzzle's way to its solution: always the easiest kind of step that there is.

use super::candidates::Literal;
use super::forcing::{self, Depth, OpenParts};
use super::wording::inference_lines;
use super::{Board, MAX_CHAIN_SIZE, Rating, Step, Style, Technique, patterns, player};
use crate::grid::{Puzzle, Solution};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// A variant's techniques count as run out once its dynamic chains have followed about so many edges of diagrams.
const MOST_WORK: u64 = 1 << 30;

/// The order in which the scale tries its patterns. Unique loops are found along with rectangles.
const PATTERNS: [Technique; 28] = {
    use Technique::*;
    [
        FullHouse,
        HiddenSingle,
        DirectPointing,
        DirectClaiming,
        DirectHiddenPair,
        NakedSingle,
        Rule,
        DirectHiddenTriplet,
        Pointing,
        RequiredDigit,
        Claiming,
        NakedPair,
        XWing,
        LawOfLeftovers,
        InniesAndOuties,
        HiddenPair,
        BlockedRule,
        NakedTriplet,
        Swordfish,
        HiddenTriplet,
        XyWing,
        XyzWing,
        UniqueRectangle,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        Bug,
        AlignedPairExclusion,
    ]
};

pub(crate) struct Path<'a> {
    pub board: Board,
    pub style: Style,
    pub(super) solution: &'a [u8],
    /// Whether the puzzle's having one solution may be used as a premise.
    may_assume_uniqueness: bool,
    /// Techniques that rate above this are not tried.
    pub ceiling: Rating,
    hardest: Rating,
    /// Assumptions that the last deep search refuted as easily as the hardest step so far. Trying them
    /// again is far cheaper than another search, and cannot raise the rating.
    refutable: Vec<(Depth, Literal)>,
    /// What a variant's dynamic chains have cost so far.
    work: u64,
    pub(super) watch: &'a Watch<'a>,
}

impl<'a> Path<'a> {
    /// The path from a position. `puzzle`, where the position came from, has only this solution.
    pub fn new(position: &Puzzle, puzzle: &Puzzle, solution: &'a Solution, watch: &'a Watch<'a>) -> Self {
        Self {
            board: Board::new(position),
            style: Style::Explainer,
            solution: solution.0.cells(),
            may_assume_uniqueness: !puzzle.has_pencil_marks() && !puzzle.is_variant(),
            ceiling: Rating(u8::MAX),
            hardest: Rating::default(),
            refutable: Vec::new(),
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
        for &technique in self.techniques().iter().filter(|&&technique| self.allows(technique)) {
            self.watch.poll()?;
            steps.extend(player::all(technique, &self.board));
        }
        if steps.is_empty() {
            steps.extend(self.step()?);
        }
        Ok(steps)
    }

    /// What its style tries before forcing chains, in order.
    fn techniques(&self) -> &'static [Technique] {
        if self.style == Style::Player { player::TECHNIQUES } else { &PATTERNS }
    }

    fn allows(&self, technique: Technique) -> bool {
        technique.base() <= self.ceiling
            && (self.board.geometry.is_variant || !technique.is_for_variants())
            && (self.may_assume_uniqueness || !technique.assumes_uniqueness())
    }

    /// A step by the first of some techniques that has one. The scale takes a pattern's first step, and a player its best.
    pub(super) fn find_among(&self, techniques: &[Technique]) -> Result<Option<Step>, Stopped> {
        let is_player = self.style == Style::Player;
        for &technique in techniques.iter().filter(|&&technique| self.allows(technique)) {
            // Singles are too quick to be worth a look at the clock, and the scale's other patterns share one.
            if technique == Technique::Pointing || (is_player && technique.base() > Technique::Rule.base()) {
                self.watch.poll()?;
            }
            let pick = if is_player || technique.is_for_variants() { player::best } else { patterns::first };
            if let Some(step) = pick(technique, &self.board) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    pub(super) fn find(&mut self) -> Result<Option<Step>, Stopped> {
        Ok(match self.find_among(self.techniques())? {
            None if self.style == Style::Player => self.find_shortest_forcing()?.map(Step::in_lines),
            None => self.find_forcing()?,
            step => step,
        })
    }

    /// The forcing chain with the fewest lines. One that makes whole steps on its way is taken only if there is no other.
    fn find_shortest_forcing(&mut self) -> Result<Option<Step>, Stopped> {
        if self.board.size() > MAX_CHAIN_SIZE || !self.allows(Technique::DynamicChains) {
            return self.find_forcing();
        }
        let (board, solution) = (&self.board, self.solution);
        let steps = [
            forcing::simple(board, solution),
            forcing::dynamic(board, solution, Depth::Nishio, self.watch)?.0,
            forcing::multiple(board, solution),
            forcing::dynamic(board, solution, Depth::Level(0), self.watch)?.0,
        ];
        match steps.into_iter().flatten().min_by_key(inference_lines) {
            None => self.find_dynamic(),
            step => Ok(step),
        }
    }

    fn find_forcing(&mut self) -> Result<Option<Step>, Stopped> {
        if self.board.size() > MAX_CHAIN_SIZE || !self.allows(Technique::XCycle) {
            return Ok(None);
        }
        let step = forcing::simple(&self.board, self.solution);
        if step.is_some() || !self.allows(Technique::Nishio) {
            return Ok(step);
        }
        let step = match patterns::first(Technique::AlignedTripletExclusion, &self.board) {
            None => forcing::dynamic(&self.board, self.solution, Depth::Nishio, self.watch)?.0,
            step => step,
        };
        match step.or_else(|| forcing::multiple(&self.board, self.solution)) {
            None => self.find_dynamic(),
            step => Ok(step),
        }
    }

    fn find_dynamic(&mut self) -> Result<Option<Step>, Stopped> {
        while let Some((depth, assumption)) = self.refutable.pop() {
            if self.board.marks[assumption.cell()].contains(assumption.digit())
                && let Some(step) = forcing::refute(&self.board, assumption, depth, self.watch)?
                && step.rating() <= self.hardest
            {
                return Ok(Some(step));
            }
        }
        for level in 0..=u8::MAX {
            let depth = Depth::Level(level);
            if depth.rating() > self.ceiling || !self.can_afford(level) {
                break;
            }
            let (Some(step), mut refuted) = forcing::dynamic(&self.board, self.solution, depth, self.watch)?
            else {
                continue;
            };
            let hardest = self.hardest.max(step.rating());
            if hardest >= Technique::NestedChains.base() || self.board.geometry.is_variant {
                refuted.retain(|&(rating, _)| rating <= hardest);
                refuted.shared_sort_by_key(|&(rating, _)| std::cmp::Reverse(rating));
                self.refutable = refuted.into_iter().map(|(_, assumption)| (depth, assumption)).collect();
            }
            return Ok(Some(step));
        }
        Ok(None)
    }

    /// Adds a search at this level to a variant's work, and says whether that is within the limit. A classic puzzle has
    /// no limit, since some level always solves it in good time.
    fn can_afford(&mut self, level: u8) -> bool {
        /// How often a search at each level goes over the board for one assumption.
        const ROUNDS: [u64; 4] = [1, 2, 4, 8];
        const BOARD_WEIGHT: usize = 4000;
        if !self.board.geometry.is_variant {
            return true;
        }
        let Some(rounds) = ROUNDS.get(usize::from(level)) else { return false };
        let (assumptions, weight) =
            (Literal::all_on(&self.board).count(), BOARD_WEIGHT + OpenParts::on(&self.board).weight());
        self.work += rounds * assumptions as u64 * weight as u64;
        self.work <= MOST_WORK
    }
}
