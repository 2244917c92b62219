//! What logic finds: steps, hints and grades. Sentences name digits in an alphabet, or else as numbers.

use ninefold::{Alphabet, Position, Walk};

use super::{Candidate, Cell, list, marks};

results! {
    /// One deduction.
    struct Step(step: &ninefold::Step, before: Option<&Position>, alphabet: Option<&Alphabet>) {
        technique: String = step.technique().to_string(),
        rating: f64 = step.rating().value(),
        /// Why it holds.
        text: String = step.text(alphabet),
        placements: Vec<Candidate> = list(step.placements(), Candidate::new),
        eliminations: Vec<Candidate> = list(step.eliminations(), Candidate::new),
        /// Only where to look.
        nudge: String = step.nudge(alphabet),
        /// An alternating chain in the forums' notation.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        eureka: Option<String> = step.eureka(alphabet),
        /// The cells that it rests on.
        cells: Vec<Cell> = list(&step.cells(), Cell::new),
        links: Vec<Link> = list(&step.links(), Link::new),
        /// The position before the step, row by row, with 0 for a blank.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        digits: Vec<u8> = each_cell(before, |position, cell| position.get(cell).unwrap_or(0)),
        /// Each cell's candidates there.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        candidates: Vec<Vec<u8>> = marks(each_cell(before, Position::candidates)),
    }

    /// One link of a chain: `from` is settled, and makes `to` true or rules it out.
    struct Link(link: &ninefold::Link) {
        from: Candidate = Candidate::new(&link.from),
        to: Candidate = Candidate::new(&link.to),
        makes_true: bool = link.makes_true,
    }

    struct Explanation(found: &ninefold::Explanation, has_grids: bool, alphabet: Option<&Alphabet>) {
        steps: Vec<Step> = {
            let mut positions = found.positions().take(if has_grids { usize::MAX } else { 0 });
            found.steps().iter().map(|step| Step::new(step, positions.next().as_ref(), alphabet)).collect()
        },
        /// False only in a draft, a variant or a grid larger than 9x9, where the techniques can run out.
        complete: bool = found.is_complete(),
    }

    /// Mistakes to put right, or else the next steps. Both are empty if the puzzle is solved.
    struct Hint(found: &ninefold::Hint, has_grids: bool, alphabet: Option<&Alphabet>) {
        mistakes: Vec<Mistake> = match found {
            ninefold::Hint::Mistakes(all) => all.iter().map(|&each| Mistake::new(each, alphabet)).collect(),
            _ => Vec::new(),
        },
        steps: Vec<Step> = match found {
            ninefold::Hint::Steps(steps) => Explanation::new(steps, has_grids, alphabet).steps,
            _ => Vec::new(),
        },
        /// Where to look for the hardest of the steps.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        nudge: Option<String> = match found {
            ninefold::Hint::Steps(steps) => steps.crux().map(|step| step.nudge(alphabet)),
            _ => None,
        },
    }

    /// A digit that was wrongly entered, or a candidate that was wrongly removed.
    struct Mistake(mistake: ninefold::Mistake, alphabet: Option<&Alphabet>) {
        #[serde(flatten)]
        candidate: Candidate = Candidate::new(&mistake.candidate()),
        text: String = mistake.text(alphabet),
    }

    /// A difficulty on Sudoku Explainer's scale: that of the hardest step.
    struct Grade(grade: ninefold::Grade) {
        rating: f64 = grade.rating.value(),
        #[cfg_attr(test, ts(type = "Difficulty"))]
        difficulty: String = grade.rating.difficulty().to_string(),
        technique: Option<String> = grade.technique.map(|technique| technique.to_string()),
        first_placement: f64 = grade.first_placement.value(),
        first_step: f64 = grade.first_step.value(),
    }

    /// A step whose proof is cut into frames, which its text and links then leave out.
    struct FramedStep(step: Step, walk: Walk) {
        #[serde(flatten)]
        step: Step = Step { text: walk.summary, links: list(&walk.links, Link::new), ..step },
        frames: Vec<Frame> = list(&walk.frames, Frame::new),
    }

    /// One inference of a long proof.
    struct Frame(frame: &ninefold::Frame) {
        text: String = frame.text.clone(),
        /// How many proofs it is nested in. What deeper frames found is forgotten.
        depth: usize = frame.depth,
        /// Whether what earlier frames of its depth found is forgotten too.
        starts_afresh: bool = frame.starts_afresh,
        made_true: Vec<Candidate> = list(&frame.made_true, Candidate::new),
        ruled_out: Vec<Candidate> = list(&frame.ruled_out, Candidate::new),
        cells: Vec<Cell> = list(&frame.cells, Cell::new),
        links: Vec<Link> = list(&frame.links, Link::new),
    }
}

fn each_cell<T>(position: Option<&Position>, of: fn(&Position, ninefold::Cell) -> T) -> Vec<T> {
    position
        .map_or_else(Vec::new, |position| position.shape().cells().map(|cell| of(position, cell)).collect())
}
