//! Shortens a hint. Of all the digits that can be had it takes the one with the shortest way, and of the steps on that
//! way only those that it needs.

use super::sink::first_of;
use super::step::Reason;
use super::technique::Rung;
use super::{Board, Path, Rating, Step, Technique, forcing, player, rules};
use crate::grid::Candidate;
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// A hint may use a variant's techniques up to this rating, even if it could do without.
const PLAIN: Rating = Rating(34);

/// How many more rounds a survey takes once it has found a digit, and how many digits it looks for at most.
const FURTHER_ROUNDS: usize = 2;
const MOST_GOALS: usize = 12;

/// Steps that have been taken, and what they have removed.
#[derive(Default)]
struct Trail {
    /// Each with how many of `removed` had gone when it was found.
    steps: Vec<(Step, usize)>,
    /// Each with the step that removed it.
    removed: Vec<(Candidate, usize)>,
}

impl Trail {
    /// The steps in turn, the last of which places a digit.
    fn along(start: &Board, steps: &[Step]) -> Self {
        let (mut trail, mut board) = (Self::default(), start.clone());
        steps.iter().for_each(|step| trail.add(step.clone(), trail.removed.len(), &mut board));
        trail
    }

    /// A digit is never placed, since each is the end of a way.
    fn add(&mut self, step: Step, known: usize, board: &mut Board) {
        for &candidate in step.eliminations() {
            if board.has(candidate) {
                board.remove(board.index(candidate.cell), candidate.digit);
                self.removed.push((candidate, self.steps.len()));
            }
        }
        self.steps.push((step, known));
    }

    fn goals(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&at| !self.steps[at].0.placements().is_empty())
    }
}

impl Path<'_> {
    /// The shortest way that is found from `start` to a placement, given the steps that this path took to one.
    pub fn shortened(&self, start: &Board, steps: Vec<Step>) -> Result<Vec<Step>, Stopped> {
        if steps.len() == 1 && !is_forcing(&steps[0]) {
            return Ok(steps);
        }
        let mut ways = self.ways(start, &self.survey(start, &steps)?)?;
        let own = self.ways(start, &Trail::along(start, &steps))?.pop().unwrap_or(steps);
        // If a forcing chain is needed anyway, one that places a digit outright may do the work of many steps.
        let mut board = start.clone();
        for taken in (0..own.len()).filter(|_| own.iter().any(is_forcing)) {
            for (grid, solution) in self.grids_of(&board) {
                if let Some(shortcut) = forcing::placing(&grid, &solution, self.watch)? {
                    let steps = [&own[..taken], &[self.ladder().rated(shortcut.in_lines())]].concat();
                    ways.extend(self.ways(start, &Trail::along(start, &steps))?);
                }
            }
            board.apply(&own[taken]);
        }
        // Between ways of about one length, the easier is taken.
        let cost = |way: &Vec<Step>| -> usize {
            way.iter()
                .map(|step| step.to_string().split_whitespace().count() + usize::from(step.rating().0) / 8)
                .sum()
        };
        Ok(std::iter::once(own).chain(ways).min_by_key(cost).unwrap_or_default())
    }

    /// Takes all the plain steps that there are, round after round, so that what needs least comes first. A harder
    /// technique has a round only when they have none, and none is used that comes later than those of the `usual` way.
    fn survey(&self, start: &Board, usual: &[Step]) -> Result<Trail, Stopped> {
        let is_used = |rung: &&Rung| {
            let is_its = |step: &Step| step.technique() == rung.technique && step.rating() >= rung.rating;
            usual.iter().any(|step| is_its(step) || is_forcing(step))
                || (start.rules.is_some() && rung.rating <= PLAIN)
        };
        let mut rungs: Vec<&Rung> = self.rungs().collect();
        rungs.truncate(rungs.iter().rposition(is_used).map_or(0, |last| last + 1));
        let is_harder = |rung: &Rung| rung.rating > PLAIN && rung.technique != Technique::InniesAndOuties;
        rungs.shared_sort_by_key(|rung| is_harder(rung));
        let (mut trail, mut board, mut rounds_left) = (Trail::default(), start.clone(), FURTHER_ROUNDS + 1);
        while rounds_left > 0 && trail.goals().count() < MOST_GOALS {
            let (before, known, taken) = (board.clone(), trail.removed.len(), trail.steps.len());
            for &rung in &rungs {
                if is_harder(rung) && trail.steps.len() > taken {
                    break;
                }
                self.watch.poll()?;
                for step in player::all(rung, &before) {
                    let is_known = trail.goals().any(|at| {
                        let other = &trail.steps[at].0;
                        other.placements() == step.placements() && other.technique() == step.technique()
                    });
                    if !is_known && step.changes().iter().any(|&it| board.has(it)) {
                        trail.add(self.ladder().rated(step), known, &mut board);
                    }
                }
            }
            if trail.steps.len() == taken {
                break;
            }
            rounds_left -= usize::from(trail.goals().next().is_some());
        }
        Ok(trail)
    }

    /// For each digit that a trail can place, the steps that it needs.
    fn ways(&self, start: &Board, trail: &Trail) -> Result<Vec<Vec<Step>>, Stopped> {
        let mut ways = Vec::new();
        for goal in trail.goals().take(MOST_GOALS) {
            ways.extend(self.retold(start, trail, &needed(start, trail, goal, self.watch)?));
        }
        Ok(ways)
    }

    /// Each step as it is on the board that those before it now leave. `None` if one is not found there.
    fn retold(&self, start: &Board, trail: &Trail, wanted: &[Vec<Candidate>]) -> Option<Vec<Step>> {
        let (mut board, mut steps) = (start.clone(), Vec::new());
        for ((step, _), wanted) in trail.steps.iter().zip(wanted) {
            let wanted: Vec<Candidate> = wanted.iter().copied().filter(|&it| board.has(it)).collect();
            if wanted.is_empty() {
                continue;
            }
            let step = match step.reason {
                Reason::Forcing(..) | Reason::Alternating(_) => step.only(|it| board.has(it)),
                _ => self.ladder().rated(again(step, &wanted, &board)?),
            };
            // A rule's step may remove dozens of candidates, most of them beside the point.
            let step = match &step.reason {
                Reason::Rule(reason) => {
                    step.only(|it| wanted.contains(&it) || reason.also_removes(&wanted, it))
                }
                Reason::Pattern(_) if board.rules.is_some() => step.only(|it| wanted.contains(&it)),
                _ => step,
            };
            board.apply(&step);
            steps.push(step);
        }
        Some(steps)
    }
}

/// For each step of a trail, those of its changes that a goal needs.
fn needed(start: &Board, trail: &Trail, goal: usize, watch: &Watch) -> Result<Vec<Vec<Candidate>>, Stopped> {
    let mut wanted = vec![Vec::new(); goal + 1];
    wanted[goal] = trail.steps[goal].0.placements().to_vec();
    for at in (0..=goal).rev() {
        let ((step, known), own) = (&trail.steps[at], wanted[at].clone());
        if own.is_empty() {
            continue;
        }
        watch.poll()?;
        let mut earlier = trail.removed[..*known].to_vec();
        if let Reason::Forcing(..) | Reason::Alternating(_) = step.reason {
            let premises = step.relies_on(&start.geometry);
            earlier
                .iter()
                .filter(|it| premises.contains(&it.0))
                .for_each(|&(candidate, by)| wanted[by].push(candidate));
            continue;
        }
        // The shortest run of `earlier` with which the step holds ends in a candidate that it needs. Those of steps
        // that are needed anyway come first.
        let mut board = start.clone();
        loop {
            earlier.shared_sort_by_key(|(candidate, by)| {
                (!wanted[*by].contains(candidate), wanted[*by].is_empty())
            });
            let counts: Vec<usize> = (0..earlier.len()).collect();
            let fails = |&count: &usize| again(step, &own, &without(&board, &earlier[..count])).is_none();
            let count = if fails(&0) { counts.partition_point(fails) } else { 0 };
            earlier.truncate(count);
            let Some(last) = earlier.pop() else { break };
            board = without(&board, &[last]);
            wanted[last.1].push(last.0);
        }
    }
    Ok(wanted)
}

fn is_forcing(step: &Step) -> bool {
    matches!(step.reason, Reason::Forcing(..))
}

fn without(board: &Board, removed: &[(Candidate, usize)]) -> Board {
    let mut board = board.clone();
    removed.iter().for_each(|(candidate, _)| board.remove(board.index(candidate.cell), candidate.digit));
    board
}

/// A step of the same technique, and from the same rule, that makes some of a step's changes on another board.
fn again(step: &Step, wanted: &[Candidate], board: &Board) -> Option<Step> {
    first_of(|sink| {
        let sink = &mut |other: Step| {
            let does = other.placements() == step.placements()
                && wanted.iter().all(|it| other.changes().contains(it));
            if does { sink(other) } else { std::ops::ControlFlow::Continue(()) }
        };
        let part = if let Reason::Rule(reason) = &step.reason { reason.part.as_ref() } else { None };
        match part {
            Some(part) => rules::each_on(step.technique(), board, part, wanted, sink),
            None => player::each(step.technique(), board, sink),
        }
    })
}
