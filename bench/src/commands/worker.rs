//! ninefold as a contender. It has a process to itself because a process chooses its back end only once.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::{Method, Puzzle, Solution, SolveError, Solver};

use crate::protocol::{Answer, best_pass, read_puzzles, report, timed};
use crate::subject;

/// How long a textbook method has for its sample.
const SAMPLE_TIME: Duration = Duration::from_secs(1);

type Results = Vec<Result<Solution, SolveError>>;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    task: Task,
    /// Puzzles in each batch [default: all]
    #[arg(long)]
    batch: Option<NonZeroUsize>,
    /// 0 means one for each core
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Task {
    Solve,
    SolveBatch,
    Any,
    AnyBatch,
    Count,
    Backtrack,
    Candidates,
}

pub fn run(options: &Options) -> Result<()> {
    // The library ignores a back end that it cannot run, which would mislabel a row.
    let wanted = std::env::var("NINEFOLD_BACKEND").unwrap_or_default();
    ensure!(wanted.is_empty() || wanted == ninefold::backend(), "this CPU has no back end {wanted}");

    let puzzles: Vec<Puzzle> = read_puzzles(&options.file)?.iter().map(subject::puzzle).collect();
    let solver = Solver::new().threads(options.threads);
    let batches = |solve: fn(&Solver, &[Puzzle]) -> Results| match options.batch {
        None => best_pass(&puzzles, |all| solve(&solver, all)),
        // Into one vector, as when solving one at a time. Keeping each batch's own would time the allocator.
        Some(length) => best_pass(&puzzles, |all| {
            let mut results = Vec::with_capacity(all.len());
            all.chunks(length.get()).for_each(|batch| results.append(&mut solve(&solver, batch)));
            results
        }),
    };
    let (results, time) = match options.task {
        Task::Solve => best_pass(&puzzles, |all| all.iter().map(Puzzle::solve).collect()),
        Task::Any => best_pass(&puzzles, |all| all.iter().map(Puzzle::solve_any).collect()),
        Task::SolveBatch => batches(Solver::solve_batch),
        Task::AnyBatch => batches(Solver::solve_any_batch),
        Task::Backtrack => sample(&puzzles, Method::Backtrack),
        Task::Candidates => sample(&puzzles, Method::Candidates),
        Task::Count => return count(&puzzles, &solver),
    };
    let answers = results.into_iter().map(subject::answer).collect::<Result<_>>()?;
    Ok(report((answers, time), |answer| answer)?)
}

fn count(puzzles: &[Puzzle], solver: &Solver) -> Result<()> {
    let (counts, time) = best_pass(puzzles, |all| {
        all.iter().map(|puzzle| solver.count(puzzle, u64::MAX)).collect::<Result<_, _>>()
    });
    Ok(report((counts?, time), Answer::Count)?)
}

/// Solves puzzles until the time is up. The unfinished one's time counts, or slow puzzles would go unseen.
fn sample(puzzles: &[Puzzle], method: Method) -> (Results, Duration) {
    let deadline = Instant::now() + SAMPLE_TIME;
    let solver = Solver::new().method(method).stop_when(move || Instant::now() >= deadline);
    let results = puzzles.iter().take_while(|_| Instant::now() < deadline).map(|puzzle| solver.solve(puzzle));
    timed(|| results.take_while(|result| *result != Err(SolveError::Stopped)).collect())
}
