//! Shortens a hint: of the steps on the way to a placement, it keeps only those that the placement needs.

use std::cmp::Reverse;

use super::sink::all_of;
use super::step::Reason;
use super::{Board, Path, Step, forcing, player};
use crate::grid::Candidate;
use crate::watch::{Stopped, Watch};

impl Path<'_> {
    /// The shortest way that is found from `start` to a placement, given the steps that this path took to one.
    ///
    /// If a forcing chain is needed anyway, one that places a digit outright may do the work of many steps.
    /// It is tried at each point of the way, and the way with fewest words is taken.
    pub fn shortened(&self, start: &Board, steps: Vec<Step>) -> Result<Vec<Step>, Stopped> {
        let steps = needed(start, steps, self.watch)?;
        if !steps.iter().any(|step| matches!(step.reason, Reason::Forcing(..))) {
            return Ok(steps);
        }
        let (mut board, mut ways) = (start.clone(), vec![steps.clone()]);
        for (taken, step) in steps.iter().enumerate() {
            for (grid, solution) in self.grids_of(&board) {
                if let Some(shortcut) = forcing::placing(&grid, &solution, self.watch)? {
                    ways.push(needed(start, [&steps[..taken], &[shortcut.in_lines()]].concat(), self.watch)?);
                }
            }
            board.apply(step);
        }
        let words = |way: &Vec<Step>| {
            way.iter().map(|step| step.to_string().split_whitespace().count()).sum::<usize>()
        };
        Ok(ways.into_iter().min_by_key(words).unwrap_or(steps))
    }
}

/// Drops each step without which the last one is still reached. The others may come back in another form,
/// since each must hold on the board that the steps before it now leave.
fn needed(start: &Board, mut steps: Vec<Step>, watch: &Watch) -> Result<Vec<Step>, Stopped> {
    // Late steps go first: they are the likeliest to be hard, and each frees the ones that led to it.
    for dropped in (0..steps.len().saturating_sub(1)).rev() {
        let mut board = start.clone();
        steps[..dropped].iter().for_each(|step| board.apply(step));
        if let Some(rest) = replayed_without_first(board, &steps[dropped..], watch)? {
            steps.truncate(dropped);
            steps.extend(rest);
        }
    }
    Ok(steps)
}

/// The later steps that are still found; `None` if the last is not among them.
fn replayed_without_first(
    mut board: Board,
    steps: &[Step],
    watch: &Watch,
) -> Result<Option<Vec<Step>>, Stopped> {
    let (mut former, mut kept, mut is_found) = (board.clone(), Vec::new(), false);
    for pair in steps.windows(2) {
        watch.poll()?;
        former.apply(&pair[0]);
        let found = found_again(&pair[1], &former, &board);
        is_found = found.is_some();
        found.iter().for_each(|step| board.apply(step));
        kept.extend(found);
    }
    Ok(is_found.then_some(kept))
}

/// The step of the same technique on `board` that does most of what `step` did on the `former` one.
fn found_again(step: &Step, former: &Board, board: &Board) -> Option<Step> {
    let has = |board: &Board, it: &Candidate| board.marks[board.index(it.cell)].contains(it.digit);
    if let Reason::Forcing(..) = step.reason {
        // A search for forcing chains gives only its best, so the proof itself is checked.
        let is_unchanged = |it: &Candidate| has(board, it) == has(former, it);
        let premises = step.relies_on(&board.geometry);
        return premises.iter().chain(step.changes()).all(is_unchanged).then(|| step.clone());
    }
    let shared = |other: &Step| other.changes().iter().filter(|it| step.changes().contains(it)).count();
    let mut alike = all_of(|sink| player::each(step.technique(), board, sink));
    alike.retain(|other| shared(other) > 0 && other.placements() == step.placements());
    alike.into_iter().min_by_key(|other| (Reverse(shared(other)), other.size))
}
