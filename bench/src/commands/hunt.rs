//! A hill-climb towards the sparse 9x9 grid that takes ninefold longest.

use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;
use ninefold::Solver;

use crate::grid::Grid;
use crate::homemade::{scattered, with_clue};
use crate::protocol::Answer;
use crate::subject::{self, best_time};
use crate::table::figure;

/// A climb starts afresh after this many changes without real progress.
const MOST_IDLE_TRIES: usize = 1500;

/// Beyond this many clues, grids are too constrained to stall a solver.
const MOST_CLUES: usize = 24;

/// A grid that takes this long is a find already, and must not hold up the hunt.
const TIMEOUT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// How long to hunt
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Seed for the starts and the changes. The climb follows measured times, so no two runs are quite alike
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    println!("{}.\n", subject::machine());
    let (solver, mut rng) = (Solver::new().timeout(TIMEOUT), Rng::with_seed(options.seed));
    let mut climb = Climb::start(&mut rng);
    let (mut record, mut worst) = (Duration::ZERO, climb.grid.clone());
    let (start, mut steps) = (Instant::now(), 0u64);
    while start.elapsed().as_secs() < options.seconds {
        climb.step(&solver, &mut rng);
        steps += 1;
        if climb.time > record && climb.grid != worst {
            // A record must survive a closer look.
            climb.time = climb.time.min(best_time(&solver, &climb.grid, 5));
            if climb.time > record {
                (record, worst) = (climb.time, climb.grid.clone());
                println!("{}", describe(&worst, record));
            }
        }
        if climb.idle >= MOST_IDLE_TRIES {
            climb = Climb::start(&mut rng);
        }
    }
    println!("\nThe worst after {steps} steps:\n{}", describe(&worst, best_time(&solver, &worst, 5)));
    Ok(())
}

struct Climb {
    grid: Grid,
    time: Duration,
    /// The time at the last real progress, and the steps since.
    ledge: Duration,
    idle: usize,
}

impl Climb {
    fn start(rng: &mut Rng) -> Self {
        Self { grid: scattered(rng.usize(8..=18), rng), time: Duration::ZERO, ledge: Duration::ZERO, idle: 0 }
    }

    /// Tries one change, and keeps it unless it makes the grid quicker.
    fn step(&mut self, solver: &Solver, rng: &mut Rng) {
        let grid = neighbour(&self.grid, rng);
        self.idle += 1;
        // A little slack lets the climb cross level ground; a second timing keeps it from climbing on noise.
        let floor = self.time.max(self.ledge).mul_f64(0.97);
        let mut time = best_time(solver, &grid, 1);
        if time >= floor {
            time = time.min(best_time(solver, &grid, 1));
        }
        if time >= floor {
            (self.grid, self.time) = (grid, time);
        }
        if self.time > self.ledge.mul_f64(1.05) {
            (self.ledge, self.idle) = (self.time, 0);
        }
    }
}

/// The grid with one clue added, removed, changed or moved, and no clash.
fn neighbour(grid: &Grid, rng: &mut Rng) -> Grid {
    let (clues, blanks): (Vec<usize>, Vec<usize>) = (0..81).partition(|&cell| grid.digit(cell) != 0);
    loop {
        let (clue, blank, digit) =
            (clues[rng.usize(..clues.len())], blanks[rng.usize(..blanks.len())], rng.u8(1..=9));
        let mut without = grid.clone();
        without.set(clue, 0);
        let changed = match rng.u8(..4) {
            0 if clues.len() < MOST_CLUES => with_clue(grid, blank, digit),
            1 if clues.len() > 1 => Some(without),
            2 => with_clue(grid, clue, digit),
            _ => with_clue(&without, blank, grid.digit(clue)),
        };
        if let Some(changed) = changed.filter(|changed| changed != grid) {
            return changed;
        }
    }
}

fn describe(grid: &Grid, time: Duration) -> String {
    let solver = Solver::new().timeout(TIMEOUT);
    let verdict = match subject::answer(solver.solve(&subject::puzzle(grid))) {
        Ok(Answer::Solution(_)) => "unique".into(),
        Ok(answer) => answer.to_string(),
        Err(_) => "timeout".into(),
    };
    format!(
        "{grid} {:>8} ms {:>8} nodes  {verdict}",
        figure(time.as_secs_f64() * 1e3),
        solver.statistics().nodes
    )
}
