//! What searches find: counts, diagnoses and scores.

use ninefold::{Detail, Puzzle, Solution};

use super::{Candidate, Cell, list};

results! {
    /// A number of solutions, found from samples if there are too many to count.
    struct Estimate(found: ninefold::Estimate) {
        count: f64 = found.count,
        /// The half-width of its 95% interval.
        margin: f64 = found.margin,
        /// The count itself, if every solution was counted.
        exact: Option<u64> = found.exact,
    }

    /// A puzzle's verdict, with the clues that are spare, wrong or missing.
    struct Diagnosis(puzzle: &Puzzle, found: &ninefold::Diagnosis, answer: Option<&Puzzle>) {
        #[cfg_attr(test, ts(type = r#""none" | "unique" | "multiple""#))]
        verdict: &'static str = ["none", "unique", "multiple"][found.count.min(2) as usize],
        solution: Option<String> = found.solution.as_ref().map(Solution::to_string),
        /// The number of solutions, up to 1,000.
        count: u64 = found.count,
        capped: bool = found.capped,
        clues: usize = puzzle.clue_count(),
        /// With one solution: whether every clue, cage, line and dot is needed, if that is known.
        minimal: Option<bool> = found.is_minimal(),
        /// With one solution: each clue that could be removed alone.
        redundant: Vec<Cell> = list(&found.redundant, Cell::new),
        /// With one solution: likewise each cage, line or dot.
        spare_rules: Vec<String> = found.spare_rules.clone(),
        clashes: Vec<[Cell; 2]> = list(&found.clashes, |clash| clash.cells.each_ref().map(Cell::new)),
        /// Each of a variant's rules that the clues or the answer break.
        violations: Vec<Violation> = violations(puzzle, answer),
        /// Whether the answer is a solution, if one was given.
        answer_correct: Option<bool> = answer.map(|answer| puzzle.is_solved_by(answer)),
        /// With none or several: every change of one clue that leaves exactly one solution.
        suspects: Vec<Candidate> = by_value(&found.suspects, puzzle),
        /// With none, and nothing else to blame: each of a variant's rules without which there would be one.
        suspect_rules: Vec<String> = found.suspect_rules.clone(),
        /// With several: every added clue that leaves exactly one.
        additions: Vec<Candidate> = by_value(&found.additions, puzzle),
        /// With several: the cells of the grid in which they differ. There are none if they differ only outside it.
        undecided: Vec<Cell> = list(&found.undecided, Cell::new),
        /// The fields that ran out of work or time. What they hold is true, but there may be more.
        #[cfg_attr(test, ts(type = r#"("count" | "redundant" | "suspects" | "additions" | "undecided")[]"#))]
        unfinished: Vec<String> = list(&found.unfinished, Detail::to_string),
    }

    /// Something to add to a draft.
    struct Suggestion(found: &ninefold::Suggestion) {
        /// The number of solutions that it leaves.
        count: u64 = found.count,
        /// Such as `WhiteDot~R1C1~R1C2`, or `~R1C1_5` for a clue.
        item: String = found.item.clone(),
    }

    /// A variant's rule that some digits break.
    struct Violation(broken: &ninefold::Violation) {
        rule: String = broken.rule.clone(),
        cells: Vec<Cell> = list(&broken.cells, Cell::new),
        text: String = broken.text.clone(),
    }

    /// How good an answer is.
    struct Score(score: ninefold::Score) {
        /// Whether it is a solution.
        answer_correct: bool = score.is_correct,
        /// How many cells the puzzle leaves to fill.
        blanks: usize = score.blanks,
        blanks_correct: usize = score.blanks_correct,
    }
}

fn by_value(candidates: &[ninefold::Candidate], puzzle: &Puzzle) -> Vec<Candidate> {
    candidates
        .iter()
        .map(|it| Candidate { digit: puzzle.shape().value(it.digit), ..Candidate::new(it) })
        .collect()
}

fn violations(puzzle: &Puzzle, answer: Option<&Puzzle>) -> Vec<Violation> {
    let by_clues = puzzle.violations();
    let by_answer = answer.map(|answer| puzzle.violations_in(answer)).unwrap_or_default();
    by_clues
        .iter()
        .chain(by_answer.iter().filter(|broken| !by_clues.contains(broken)))
        .map(Violation::new)
        .collect()
}
