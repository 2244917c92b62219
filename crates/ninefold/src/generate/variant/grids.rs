//! Compiling a variant's rules for the engine, and filling grids under them.

use super::super::fill::fill;
use super::super::random::Random;
use super::samurai;
use crate::engine::backend::Backend;
use crate::engine::search::Answer;
use crate::engine::variant::{Answerer, Effort, Question};
use crate::grid::Puzzle;
use crate::model::{Builder, Primitive};
use crate::watch::{Stopped, Watch};

/// An early mistake can take very long to undo, so a fill starts again and again. Each start has so many searches, each
/// with so many lanes, for so many rounds a cell. Narrow ones are likelier to find a grid, and wide ones to prove that
/// there is none.
const STARTS: [(usize, usize, usize); 8] =
    [(1, 1, 1), (4, 1, 2), (8, 4, 2), (32, 4, 2), (16, 8, 4), (8, 16, 8), (4, 32, 12), (1, 128, 16)];

/// The rounds between looks at whether one of a start's searches has ended.
const TURN: usize = 8;

/// How much the engine sees without guessing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Insight {
    /// Singles, and what each rule says by itself.
    Plain,
    /// Also pointing and claiming, and the digits that a cage needs.
    Needs,
    /// Also innies and outies, which take longer to work out than most searches do.
    Full,
}

/// For a puzzle with no clues.
pub(super) fn compile(
    backend: Backend,
    blank: &Puzzle,
    insight: Insight,
    watch: &Watch,
) -> Result<Answerer, Stopped> {
    let mut builder = Builder::of(blank, false, watch)?;
    if insight == Insight::Plain {
        let model = &mut builder.model;
        model
            .constraints
            .retain(|rule| !matches!(rule.primitive, Primitive::House(..) | Primitive::Combinations(_)));
        model.has_square_boxes = false;
        for house in model.houses.clone() {
            builder.add(house.cells, Primitive::House(house.digits, Vec::new()));
        }
    }
    let implies = insight == Insight::Full && !builder.sums.is_empty();
    Ok(Answerer::new(backend, builder, implies))
}

/// A random solution from each stream of random numbers.
pub(super) fn full_grids(
    backend: Backend,
    blank: &Puzzle,
    randoms: &mut [Random],
    watch: &Watch,
) -> Result<Vec<Answer>, Stopped> {
    let shape = blank.shape();
    if shape.has_boxes() && blank.rule_list().is_empty() {
        let grid = |random: &mut Random| match shape.is_classic() {
            true => fill(shape, random).digits().collect(),
            false => samurai::full_figure(random),
        };
        return Ok(randoms.iter_mut().map(grid).map(Answer::Solution).collect());
    }
    let mut answerer = compile(backend, blank, Insight::Full, watch)?;
    let mut answers: Vec<Answer> = randoms.iter().map(|_| Answer::Unknown).collect();
    let is_unknown = |answer: &Answer| matches!(answer, Answer::Unknown);
    for (searches, lanes, rounds) in STARTS {
        let (mut pending, mut guides) = (Vec::new(), Vec::new());
        for (answer, random) in answers.iter_mut().zip(&mut *randoms).filter(|(answer, _)| is_unknown(answer))
        {
            pending.push(answer);
            guides.extend((0..searches * shape.area()).map(|_| 1 + random.below(shape.size()) as u8));
        }
        let mut questions: Vec<_> = guides.chunks(shape.area()).map(|guide| answerer.any(guide)).collect();
        for _ in 0..rounds * shape.area() / TURN {
            if !pending.iter().any(|answer| is_unknown(answer)) {
                break;
            }
            answerer.answer(&mut questions, Effort { rounds: TURN, lanes }, watch)?;
            for (answer, questions) in pending.iter_mut().zip(questions.chunks_mut(searches)) {
                let has_ended =
                    |question: &&mut Question| question.is_refuted() || !question.solutions.is_empty();
                if let Some(ended) = questions.iter_mut().find(has_ended).filter(|_| is_unknown(answer)) {
                    **answer = ended.solutions.pop().map_or(Answer::NoSolution, Answer::Solution);
                    questions.iter_mut().for_each(Question::withdraw);
                }
            }
        }
    }
    Ok(answers)
}

pub(super) fn full_grid(
    backend: Backend,
    blank: &Puzzle,
    random: &mut Random,
    watch: &Watch,
) -> Result<Answer, Stopped> {
    Ok(full_grids(backend, blank, std::slice::from_mut(random), watch)?.remove(0))
}
