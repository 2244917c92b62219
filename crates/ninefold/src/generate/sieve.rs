//! Keeping only the puzzles that were asked for.

use std::ops::RangeInclusive;

use super::Generator;
use super::climb::Climb;
use super::random::Random;
use super::singles::Singles;
use super::variant::need::Need;
use crate::explain::grade;
use crate::grid::rules::Rule;
use crate::grid::{DigitSet, Puzzle, Rules, Solution};
use crate::logic::{Board, Path, Rating, Technique};
use crate::watch::{Stopped, Watch};

/// A puzzle with one solution, as it was dug.
pub(super) struct Attempt {
    pub number: u64,
    pub puzzle: Puzzle,
    pub solution: Solution,
}

pub(super) struct Sieve {
    generator: Generator,
    /// Only for classic puzzles.
    singles: Option<Singles>,
    need: Need,
}

impl Sieve {
    pub fn new(generator: &Generator) -> Self {
        Self {
            generator: generator.clone(),
            singles: generator.is_classic().then(|| Singles::new(generator.shape)),
            need: Need::of(generator),
        }
    }

    /// Whether sifting takes long enough to be worth threads.
    pub fn needs_logic(&self) -> bool {
        (self.generator.ratings.is_some() && !self.generator.is_easy()) || self.generator.technique.is_some()
    }

    /// The puzzle or the position that an attempt gives, if it gives one.
    pub fn sift(&self, attempt: &Attempt, watch: &Watch) -> Result<Option<Puzzle>, Stopped> {
        let Generator { clues, ratings, technique, position, .. } = &self.generator;
        if clues.as_ref().is_some_and(|clues| !clues.contains(&attempt.puzzle.clue_count())) {
            return Ok(None);
        }
        if let Some(ratings) = ratings.as_ref().filter(|_| self.generator.climbs()) {
            return self.climb(attempt, ratings, watch);
        }
        let Some(technique) = *technique else {
            let is_kept = self.is_as_asked(&attempt.puzzle, &attempt.solution, watch)?;
            return Ok(is_kept.then(|| attempt.puzzle.clone()));
        };
        Ok(match self.lesson(attempt, technique, watch)? {
            Some((puzzle, _)) if !self.is_as_asked(&puzzle, &attempt.solution, watch)? => None,
            Some((puzzle, board)) if *position => Some(position_of(puzzle, &board, technique)),
            lesson => lesson.map(|(puzzle, _)| puzzle),
        })
    }

    /// The first puzzle in range that a climb from the attempt meets, unless it has passed the range by then.
    fn climb(
        &self,
        attempt: &Attempt,
        ratings: &RangeInclusive<Rating>,
        watch: &Watch,
    ) -> Result<Option<Puzzle>, Stopped> {
        let (lowest, highest) = ratings.clone().into_inner();
        let mut climb = Climb::new(&self.generator, attempt.number, lowest, watch);
        climb.meet(attempt.puzzle.clone(), &attempt.solution);
        // Where no puzzle can be too hard, the rating can end at the first step that is hard enough.
        let has_top = highest < self.generator.highest_rating();
        let ceiling = if has_top { highest } else { Rating(lowest.0 - 1) };
        while let Some((puzzle, solution)) = climb.next()? {
            match grade(&puzzle, &solution, ceiling, watch)? {
                Some(grade) if grade.rating < lowest => {}
                Some(_) => return Ok(Some(puzzle)),
                None => return Ok((!has_top).then_some(puzzle)),
            }
        }
        Ok(None)
    }

    fn after_singles(&self, puzzle: &Puzzle) -> Option<Vec<u8>> {
        self.singles.as_ref().map(|singles| singles.placed(puzzle))
    }

    fn is_as_asked(&self, puzzle: &Puzzle, solution: &Solution, watch: &Watch) -> Result<bool, Stopped> {
        if !self.need.is_met_by(puzzle, solution, watch)? {
            return Ok(false);
        }
        // An easy one was dug to be so.
        let Some(ratings) = self.generator.ratings.as_ref().filter(|_| !self.generator.is_easy()) else {
            return Ok(true);
        };
        // Singles alone never rate above 2.3, and nothing else rates below 1.7.
        let is_hopeless = self.after_singles(puzzle).is_some_and(|digits| match digits.contains(&0) {
            true => *ratings.end() < Rating(17),
            false => *ratings.start() > Rating(23),
        });
        Ok(!is_hopeless
            && grade(puzzle, solution, *ratings.end(), watch)?
                .is_some_and(|grade| ratings.contains(&grade.rating)))
    }

    /// The attempt as a puzzle that teaches a technique, with the position at which that is first needed.
    ///
    /// Most puzzles that need a technique go on to need a harder one. So clues are put back where the path
    /// sticks, as long as they leave the technique needed.
    fn lesson(
        &self,
        attempt: &Attempt,
        technique: Technique,
        watch: &Watch,
    ) -> Result<Option<(Puzzle, Board)>, Stopped> {
        let Attempt { number, solution, .. } = attempt;
        let Some(mut best) = self.practise(attempt.puzzle.clone(), solution, technique, watch)? else {
            return Ok(None);
        };
        // A variant that was made with no clues stays so.
        let most = match &self.generator.clues {
            Some(clues) => *clues.end(),
            None if attempt.puzzle.clue_count() == 0 => 0,
            None => usize::MAX,
        };
        let mut orbits = self.generator.symmetry.orbits(self.generator.shape);
        Random::new(!self.generator.seed, *number).shuffle(&mut orbits);
        for orbit in orbits {
            let blanks = orbit.iter().filter(|&&cell| best.puzzle.cells()[cell] == 0).count();
            if orbit.iter().any(|&cell| best.end.digits[cell] == 0)
                && best.puzzle.clue_count() + blanks <= most
            {
                let mut eased = best.puzzle.clone();
                orbit.iter().for_each(|&cell| eased.set(cell, solution.0.cells()[cell]));
                best = self.practise(eased, solution, technique, watch)?.unwrap_or(best);
            }
        }
        Ok(best.first.filter(|_| best.end.is_full()).map(|first| (best.puzzle, first)))
    }

    /// `None` if no further clue is likely to make the puzzle teach the technique.
    fn practise(
        &self,
        puzzle: Puzzle,
        solution: &Solution,
        technique: Technique,
        watch: &Watch,
    ) -> Result<Option<Practice>, Stopped> {
        let start = match (!technique.is_single()).then(|| self.after_singles(&puzzle)).flatten() {
            Some(digits) if !digits.contains(&0) => return Ok(None),
            Some(digits) => Puzzle::new(puzzle.shape(), &digits),
            None => puzzle.clone(),
        };
        let mut path = Path::new(&start, &puzzle, solution, watch);
        let first = path.practise(technique)?;
        // Enough clues make any puzzle one of full houses.
        let is_promising = first.is_some() || (technique == Technique::FullHouse && !path.board.is_full());
        Ok(is_promising.then_some(Practice { puzzle, first, end: path.board }))
    }
}

/// A puzzle's path, as far as a technique and the plainer ones take it.
struct Practice {
    puzzle: Puzzle,
    /// Where the technique is first needed.
    first: Option<Board>,
    end: Board,
}

/// A position as a puzzle of its own. For a single it has only digits, as a lone pencil mark would read as a clue.
fn position_of(mut puzzle: Puzzle, board: &Board, technique: Technique) -> Puzzle {
    board.digits.iter().enumerate().for_each(|(cell, &digit)| puzzle.set(cell, digit));
    if technique.is_single() {
        return puzzle;
    }
    if puzzle.classic().is_some() {
        return Puzzle::marked(
            &(0..board.digits.len()).map(|cell| board.options(cell)).collect::<Vec<DigitSet>>(),
        );
    }
    // Any other grid keeps its pencil marks among its rules.
    let marks = puzzle.shape().cells().zip(&board.marks).filter(|(_, marks)| !marks.is_empty());
    let marks = Rules::of(marks.map(|(cell, &marks)| Rule::one_of(marks, cell)));
    puzzle.with_rules(&marks).unwrap_or(puzzle)
}
