//! From a request to its reply.

mod input;
mod marks;
mod own_rule;
mod request;

use std::fmt::Display;

use ninefold::{Puzzle, Reader, Rules, Shuffle, Solution, Solver};
use ninefold_draw::{Link, Palette, Picture};
use serde::{Serialize, Serializer};

pub use input::{Cells, Input, Reading, Source};
use marks::Marks;
pub use own_rule::{OwnRule, own_rule};
pub use request::{Either, Request};

use crate::results::{
    Diagnosis, Entry, Estimate, Explanation, Generated, Grade, Grid, Hint, Score, Solved, Suggestion, values,
};
use crate::{Failure, Verdict};

/// A call's result, which is written with no tag.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Output {
    #[serde(serialize_with = "line")]
    Solution(Solution),
    #[serde(serialize_with = "line")]
    Puzzle(Puzzle),
    #[serde(serialize_with = "with_variables")]
    Solved(Solution),
    Generated(Generated),
    Text(String),
    Number(u64),
    Candidates(Vec<Vec<u8>>),
    Entries(Vec<Entry>),
    Grid(Box<Grid>),
    Estimate(Estimate),
    Diagnosis(Box<Diagnosis>),
    Suggestions(Vec<Suggestion>),
    Hint(Hint),
    Explanation(Explanation),
    Grade(Grade),
    Score(Score),
}

fn line<S: Serializer>(grid: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(grid)
}

fn with_variables<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    Solved::new(solution).serialize(serializer)
}

/// What came of a call.
#[derive(Debug, Default, Serialize)]
pub struct Reply {
    /// Its result, unless it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Output>,
    /// Why it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Failure>,
    /// Why either may not be what the caller's text meant.
    pub warnings: Vec<String>,
}

impl Reply {
    fn of(work: impl FnOnce(&mut Vec<String>) -> Result<Output, Failure>) -> Self {
        let mut reply = Self::default();
        match work(&mut reply.warnings) {
            Ok(result) => reply.result = Some(result),
            Err(failure) => reply.error = Some(failure),
        }
        reply
    }
}

/// Answers a request. Only the caller has a clock, so its solver must stop after [`Request::seconds`].
pub fn call(request: &Request, solver: Solver) -> Reply {
    match (&*request.call, &request.puzzle) {
        ("read", Some(Cells::Text(text))) => read(text.as_bytes()),
        ("generate", _) => Reply::of(|_| {
            let puzzle = generate(request, &solver)?;
            Ok(match request.solution {
                Some(true) => Output::Generated(Generated::new(&puzzle, &solver.solve_any(&puzzle)?)),
                _ => Output::Puzzle(puzzle),
            })
        }),
        (_, Some(cells)) => Reply::of(|warnings| on_puzzle(request, cells, solver, warnings)),
        (_, None) => Reply::of(|_| Err(Failure::invalid("the request has no puzzle"))),
    }
}

/// Every record in a file's bytes.
pub fn read(file: &[u8]) -> Reply {
    Reply::of(|warnings| {
        let records = Reader::new(file).read_all()?;
        warnings.extend(records.passed_over().iter().map(ToString::to_string));
        Ok(Output::Entries(records.iter().map(Entry::new).collect()))
    })
}

/// The first puzzle that the request's generator makes.
pub fn generate(request: &Request, solver: &Solver) -> Result<Puzzle, Failure> {
    let first = solver.generate(&request.generator()?)?.next();
    // A grid without boxes becomes a variant, whose line can say so.
    Ok(first.ok_or_else(|| Failure::invalid("no such puzzle exists"))??.with_rules(&Rules::new())?)
}

/// A puzzle's drawing, under the request's `answers`, `grey` and `size`.
pub fn svg(puzzle: &Puzzle, request: &Request, solver: &Solver) -> Result<String, Failure> {
    let (palette, size) =
        (if request.grey == Some(true) { Palette::Grey } else { Palette::Usual }, request.size()?);
    let answer = (request.answers == Some(true)).then(|| solver.solve(puzzle)).transpose()?;
    Ok(Picture::new(puzzle, answer.as_ref(), palette, size).to_svg())
}

/// The minlex form, given what the library found.
pub fn canonical(form: Option<Puzzle>) -> Result<Puzzle, Failure> {
    form.ok_or_else(|| {
        Failure::invalid("only 9x9 puzzles without pencil marks or variant rules have a canonical form")
    })
}

/// Reads a request's grids, answers it, and gives the warnings that then stand.
fn on_puzzle(
    request: &Request,
    cells: &Cells,
    solver: Solver,
    warnings: &mut Vec<String>,
) -> Result<Output, Failure> {
    let (reading, solver) = (request.reading()?, request.explaining(solver)?);
    let original = request.original.as_ref().filter(|_| request.call == "hint");
    let original = original.map(|cells| reading.read(cells)).transpose()?;
    let shape = original.as_ref().map(|original| original.puzzle.shape()).or(reading.shape);
    let marks = (request.call == "hint").then(|| Marks::read(cells, shape)).flatten();
    let input = match (&original, &marks, cells, &reading) {
        (Some(original), Some(_), ..) => Ok(original.puzzle.clone().into()),
        (None, Some(marks), ..) => reading.ruled(marks.to_puzzle()?.into()),
        (Some(original), ..) => Input::beside(&original.puzzle, cells),
        (.., Cells::Text(line), Reading { shape: None, rules: None }) if request.call == "grid" => {
            Input::boxless_solution(line).map_or_else(|| reading.read(cells), Ok)
        }
        _ => reading.read(cells),
    }?;
    let only_copies = ["grid", "toFpuzzles", "toSudokupad"].contains(&&*request.call);
    let only_draws = request.call == "svg" && request.answers != Some(true);
    for input in original.iter().chain([&input]).filter(|_| !only_copies) {
        input.require_understood(&solver)?;
    }
    let output = answer(request, &solver, &input, original.as_ref().map(|original| &original.puzzle), marks);
    // As in the program, a call that was asked to prove nothing starts no search to lift a warning.
    let proves_nothing = only_copies || only_draws || [request.any, request.plain].contains(&Some(true));
    for Input { puzzle, source } in original.iter().chain([&input]) {
        let unique_solution = || match &output {
            _ if proves_nothing => None,
            Ok(Output::Solution(solution) | Output::Solved(solution)) => Some(solution.clone()),
            Err(Failure { verdict: Verdict::None | Verdict::Multiple | Verdict::Timeout, .. }) => None,
            _ => solver.solve(puzzle).ok(),
        };
        warnings.extend(source.iter().flat_map(|source| source.warnings(unique_solution)));
    }
    output
}

/// Every verb that takes one puzzle.
fn answer(
    request: &Request,
    solver: &Solver,
    input: &Input,
    original: Option<&Puzzle>,
    marks: Option<Marks>,
) -> Result<Output, Failure> {
    let (puzzle, record) = (&input.puzzle, input.source.as_ref().map(Source::record));
    let alphabet = record.and_then(|record| record.alphabet());
    let (has_grids, symbols) =
        (request.grids != Some(false), alphabet.filter(|_| request.numbers != Some(true)));
    let link = || {
        let link = request.title.iter().fold(record.map(Link::of).unwrap_or_default(), Link::title);
        request.author.iter().fold(link, Link::author)
    };
    Ok(match &*request.call {
        "grid" => Output::Grid(Grid::new(puzzle).into()),
        "toFpuzzles" => Output::Text(link().to_fpuzzles(puzzle)?),
        "toSudokupad" => Output::Text(link().to_sudokupad(puzzle)?),
        "svg" => Output::Text(svg(puzzle, request, solver)?),
        "solve" => {
            let solution =
                if request.any == Some(true) { solver.solve_any(puzzle) } else { solver.solve(puzzle) }?;
            if request.variables == Some(true) {
                Output::Solved(solution)
            } else {
                Output::Solution(solution)
            }
        }
        "count" => Output::Number(solver.count(puzzle, request.limit.unwrap_or(1_000_000))?),
        "estimate" => Output::Estimate(Estimate::new(solver.estimate(puzzle)?)),
        "candidates" if request.plain == Some(true) => {
            Output::Candidates(values(puzzle.plain_candidates(), puzzle.shape()))
        }
        "candidates" => Output::Candidates(values(solver.candidates(puzzle)?, puzzle.shape())),
        "suggest" => {
            let found = solver.suggest(puzzle, &request.additions()?, request.limit.unwrap_or(1_000_000))?;
            Output::Suggestions(found.ranked.iter().map(Suggestion::new).collect())
        }
        "minimize" if request.drop_rules == Some(true) => Output::Puzzle(solver.minimize_rules(puzzle)?),
        "minimize" => Output::Puzzle(solver.minimize(puzzle)?),
        "check" => {
            let answer = request.answer.as_ref().map(|cells| Input::answer_to(puzzle, alphabet, cells));
            let answer = answer.transpose()?.map(|answer| answer.puzzle);
            Output::Diagnosis(Diagnosis::new(puzzle, &solver.check(puzzle)?, answer.as_ref()).into())
        }
        "hint" => {
            // A saved game has both: its clues are the original, unless another is given.
            let saved = record.and_then(|record| record.position());
            let (position, is_all) = (saved.unwrap_or(puzzle), request.all == Some(true));
            let found = match (marks.zip(original), original.or(saved.and(Some(puzzle)))) {
                (Some((marks, original)), _) if is_all => solver.hint_all_from_marks(&marks.cells, original),
                (Some((marks, original)), _) => solver.hint_from_marks(&marks.cells, original),
                (None, original) if is_all => solver.hint_all(position, original),
                (None, original) => solver.hint(position, original),
            }?;
            Output::Hint(Hint::new(&found, has_grids, symbols))
        }
        "explain" => Output::Explanation(Explanation::new(&solver.explain(puzzle)?, has_grids, symbols)),
        "rate" if request.quick == Some(true) => Output::Number(solver.effort(puzzle)?),
        "rate" => Output::Grade(Grade::new(solver.rate(puzzle)?)),
        "canonical" => Output::Puzzle(canonical(puzzle.canonical())?),
        "shuffle" => Output::Puzzle(Shuffle::new(puzzle.shape(), request.seed()?, 0).apply(puzzle)?),
        "score" => {
            let digits = request.answer.as_ref().map(|cells| cells.as_answer_to(puzzle, alphabet));
            let mut scores = solver.score_batch(std::slice::from_ref(puzzle), &[digits.unwrap_or_default()]);
            Output::Score(Score::new(scores.remove(0)?))
        }
        other => return Err(Failure::invalid(format!("there is no call {other:?} for such a puzzle"))),
    })
}
