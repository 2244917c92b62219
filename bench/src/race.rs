//! Times contenders on one set, and holds them all to the same answers.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};

use crate::contender::Contender;
use crate::protocol::Answer;
use crate::sets::Set;

/// How many solutions the contenders are asked to look for.
#[derive(Clone, Copy)]
pub enum Goal {
    Any,
    Unique,
    Count,
}

/// A contender's best round.
#[derive(Clone, Copy)]
pub struct Timing {
    /// For each puzzle. If a sampling contender answered none, this is a lower bound.
    pub seconds: f64,
    pub answered: usize,
}

#[derive(clap::Args)]
pub struct Race {
    /// Run each contender this many times, and keep its best
    #[arg(long, default_value = "5")]
    rounds: NonZeroUsize,
}

impl Race {
    pub fn rounds(&self) -> usize {
        self.rounds.get()
    }

    /// A timing for each contender. They take turns, so that a slow spell of the machine falls on them all.
    pub fn run(&self, set: &Set, goal: Goal, contenders: &[Contender]) -> Result<Vec<Timing>> {
        eprintln!("racing on {} ({} puzzles)", set.name, set.grids.len());
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(set.grids.iter().map(|grid| format!("{grid}\n")).collect::<String>().as_bytes())?;

        let mut referee = Referee::new(set, goal);
        let mut best = vec![Timing { seconds: f64::INFINITY, answered: 0 }; contenders.len()];
        for round in 0..self.rounds.get() {
            for (contender, best) in contenders.iter().zip(&mut best) {
                // A sample is only an estimate, which more rounds would not improve.
                if contender.samples && round > 0 {
                    continue;
                }
                let context = || format!("{} on {}", contender.name, set.name);
                let (answers, time) = contender.run(file.path()).with_context(context)?;
                referee.check(contender, &answers).with_context(context)?;
                let seconds = time.as_secs_f64() / answers.len().max(1) as f64;
                if seconds < best.seconds {
                    *best = Timing { seconds, answered: answers.len() };
                }
            }
        }
        Ok(best)
    }
}

/// Checks solutions against the rules, and verdicts against the set's own or else the first that were given.
struct Referee<'a> {
    set: &'a Set,
    limit: u64,
    /// For each puzzle answered so far, its count and who gave it.
    agreed: Vec<(u64, &'a str)>,
}

impl<'a> Referee<'a> {
    fn new(set: &'a Set, goal: Goal) -> Self {
        let limit = match goal {
            Goal::Any => 1,
            Goal::Unique => 2,
            Goal::Count => u64::MAX,
        };
        let agreed = set.counts.iter().flatten().map(|&count| (count.min(limit), "the data")).collect();
        Self { set, limit, agreed }
    }

    fn check(&mut self, contender: &'a Contender, answers: &[Answer]) -> Result<()> {
        let (given, asked) = (answers.len(), self.set.grids.len());
        ensure!(given == asked || (contender.samples && given < asked), "{given} answers to {asked} puzzles");
        for (index, (grid, answer)) in self.set.grids.iter().zip(answers).enumerate() {
            let count = answer.count(grid).with_context(|| format!("{answer} does not solve {grid}"))?;
            let count = count.min(self.limit);
            match self.agreed.get(index) {
                Some(&(agreed, by)) => {
                    ensure!(count == agreed, "it counts {count} and {by} {agreed} for {grid}")
                }
                None => self.agreed.push((count, &contender.name)),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn answers_must_be_complete_and_agree() {
        let set = Set::new("empty", vec![Grid::empty()]);
        let contender = "other=solver {}".parse().unwrap();
        let mut referee = Referee::new(&set, Goal::Unique);
        assert!(referee.check(&contender, &[Answer::Multiple]).is_ok());
        assert!(referee.check(&contender, &[Answer::Count(7)]).is_ok());
        assert!(referee.check(&contender, &[Answer::None]).is_err());
        assert!(referee.check(&contender, &[]).is_err());
    }
}
