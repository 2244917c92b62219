//! The solver's check of the network's guesses.
//!
//! A puzzle nearly always has one solution, and a misread one nearly never. So readings are tried from the likeliest
//! down, and the first with one solution is taken. A reading's cost is the log of how much less likely it is than the
//! likeliest. Where that reading would overrule a clear cell, the fault is the puzzle's: the cell stays, as a doubt.

mod readings;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use ninefold::quick_count;

use crate::PictureError;
use readings::{Change, Readings, clashes};

/// The probabilities that a cell is blank, or holds each digit.
pub type Odds = [f32; 10];

/// The solver never gives a cell a digit, or a blank, that is this many times less likely than the network's choice.
const CLEAR: f32 = 200.0;

/// A cell whose best guess is less likely than this is a doubt, whatever the solver says.
const UNSURE: f32 = 0.6;

/// How much likelier a mark is to be a digit once it fits the solution. It would be nine, but pencil marks often fit.
const FITTING: f32 = 3.0;

/// No change costs more than this, or 8,000 to 1, which are about the odds of a player's writing that wrong digit.
const MISTAKE: f32 = 9.0;

/// Another reading with one solution casts doubt if it costs only this much more, or 20 to 1.
const RIVAL: f32 = 3.0;

/// Only so many rivals are heard, since dozens of added clues may each settle an open puzzle.
const RIVALS: usize = 6;

/// Fewer digits than this are smudges on an empty lattice.
const FEWEST_DIGITS: usize = 4;

pub struct Checked {
    pub digits: [u8; 81],
    pub doubtful: [bool; 81],
    /// Whether the digits have one solution.
    pub is_sound: bool,
    /// Whether the digits that were clearly read have one solution, or would but for a mistake. A variant's have many.
    pub looks_classic: bool,
}

pub fn check(odds: &[Odds; 81]) -> Result<Checked, PictureError> {
    let first = odds.map(likeliest);
    let sureness: [f32; 81] = from_fn(|cell| odds[cell][usize::from(first[cell])]);
    let mut clashing = [false; 81];
    clashes(&first).flatten().for_each(|cell| clashing[cell] = true);

    let filled = (0..81).filter(|&cell| first[cell] != 0);
    let sound = filled.clone().filter(|&cell| sureness[cell] >= UNSURE && !clashing[cell]).count();
    match filled.count() {
        ..FEWEST_DIGITS => return Err(PictureError::EmptyGrid),
        filled if 4 * sound < filled => return Err(PictureError::Illegible),
        _ => {}
    }

    let is_plausible = |cell: usize, digit: u8| CLEAR * odds[cell][usize::from(digit)] >= sureness[cell];
    let readings = likeliest_unique(odds);
    let (digits, mut doubtful) = match &readings[..] {
        // The fault may be the puzzle's or ours, so the places where it could be ours are pointed out.
        [] => {
            let is_unclear = |cell| (0..10).any(|digit| digit != first[cell] && is_plausible(cell, digit));
            let least_sure = sureness.iter().position(|&one| sureness.iter().all(|&other| one <= other));
            (first, from_fn(|cell| clashing[cell] || is_unclear(cell) || least_sure == Some(cell)))
        }
        readings @ [best, ..] => (
            from_fn(|cell| if is_plausible(cell, best[cell]) { best[cell] } else { first[cell] }),
            from_fn(|cell| readings.iter().any(|reading| reading[cell] != first[cell])),
        ),
    };
    (0..81).for_each(|cell| doubtful[cell] |= sureness[cell] < UNSURE);
    let is_kept = |best: &[u8; 81], cell: usize| best[cell] == first[cell] && sureness[cell] >= UNSURE;
    let kept = |best| from_fn(|cell| if is_kept(best, cell) { first[cell] } else { 0 });
    let looks_classic = readings.first().is_some_and(|best| is_unique(&kept(best)));
    Ok(Checked { digits, doubtful, is_sound: is_unique(&digits), looks_classic })
}

fn is_unique(digits: &[u8; 81]) -> bool {
    quick_count(digits, 2) == Some(1)
}

/// The cheapest reading with one solution, then its rivals.
fn likeliest_unique(odds: &[Odds; 81]) -> Vec<[u8; 81]> {
    let mut odds = *odds;
    // In a grid that is nearly full, a faint mark is all the likelier to be a digit.
    let blanks = 1.0 + odds.iter().map(|odds| odds[0]).sum::<f32>();
    let fullness = ((83.0 - blanks) / blanks).max(1.0);
    odds.iter_mut().for_each(|odds| odds[0] /= FITTING * fullness);
    let first = odds.map(likeliest);
    let (mut found, mut ceiling) = (Vec::new(), f32::INFINITY);
    for (cost, digits) in Readings::new(first, &changes(&odds, &first)) {
        if cost > ceiling || found.len() > RIVALS {
            break;
        } else if is_unique(&digits) {
            ceiling = ceiling.min(cost + RIVAL);
            found.push(digits);
        }
    }
    found
}

/// Every other way to read each cell, cheapest first.
fn changes(odds: &[Odds; 81], first: &[u8; 81]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, (odds, &first)) in odds.iter().zip(first).enumerate() {
        for digit in (0..10).filter(|&digit| digit != first) {
            changes.push(Change {
                cell,
                digit,
                cost: (odds[usize::from(first)] / odds[usize::from(digit)]).ln(),
            });
        }
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.iter_mut().for_each(|change| change.cost = change.cost.min(MISTAKE));
    changes
}

fn likeliest(odds: Odds) -> u8 {
    (1..10).fold(0, |best, digit| if odds[digit] > odds[best] { digit } else { best }) as u8
}
