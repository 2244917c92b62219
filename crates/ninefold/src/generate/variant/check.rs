//! The requests for variants that are known to be in vain.

use super::super::random::Random;
use super::super::{GenerateError, Generator};
use super::grids::full_grid;
use super::{Variant, blank, lay_out};
use crate::engine::backend::Backend;
use crate::engine::search::Answer;
use crate::engine::variant::MOST_DIGITS;
use crate::grid::rules::{Constraint, Figure, Layout, Outline, Rule};
use crate::grid::{Puzzle, Shape};
use crate::logic::{MAX_CHAIN_SIZE, Rating};
use crate::watch::{Allowance, Limits};

/// The most layouts that are tried before a variant is held not to suit its rules, and the polls that they may take.
const LAYOUTS: u64 = 2000;
const POLLS: u64 = 10_000;

pub(in crate::generate) fn check(generator: &Generator) -> Result<(), GenerateError> {
    let size = generator.shape.size();
    if size > MOST_DIGITS {
        return Err(GenerateError(format!(
            "variants are made up to {MOST_DIGITS}x{MOST_DIGITS}, not {size}x{size}"
        )));
    }
    let blank = blank(generator).map_err(|error| GenerateError(error.to_string()))?;
    generator.check_oddity(&blank)?;
    let fault = fault_in_ratings(generator)
        .or_else(|| fault_in_clues(generator))
        .or_else(|| fault_in_rules(generator, &blank));
    fault.map_or(Ok(()), |fault| Err(GenerateError(fault)))
}

fn fault_in_ratings(generator: &Generator) -> Option<String> {
    let (size, (lowest, highest)) = (generator.shape.size(), generator.ratings.clone()?.into_inner());
    let most = Rating(match size {
        4 if generator.variant == Some(Variant::Killer) => 14,
        4 => 49,
        ..=MAX_CHAIN_SIZE => 119,
        _ if generator.variant == Some(Variant::Killer) => 49,
        _ => 62,
    });
    Some(if lowest > highest || highest < Rating(10) {
        format!("no puzzle is made with a rating from {lowest} to {highest}")
    } else if lowest > most {
        format!("{size}x{size} puzzles of this kind are made with ratings up to {most}")
    } else {
        return None;
    })
}

fn fault_in_clues(generator: &Generator) -> Option<String> {
    let (size, most) = (generator.shape.size(), *generator.clues.as_ref()?.end());
    (most < size - 1 && treats_digits_alike(generator)).then(|| {
        format!(
            "these rules do not tell digits apart, so a {size}x{size} puzzle needs at least {} clues",
            size - 1
        )
    })
}

/// Whether two digits that no clue names could change places.
fn treats_digits_alike(generator: &Generator) -> bool {
    let Some(layout) = (generator.shape.size() <= Shape::MAX_VARIANT_SIZE)
        .then(|| Layout::new(Outline::new(generator.shape, &[]), &[], Vec::new()))
    else {
        return true;
    };
    // Rules that only keep cells apart need no values.
    let is_blind = |rule: &Rule| {
        rule.kind.extras.variables.is_none()
            && rule.fault(&layout).is_none()
            && rule.lower(&layout).conjuncts().iter().all(|part| matches!(part, Constraint::Distinct(_)))
    };
    matches!(generator.variant, None | Some(Variant::Jigsaw | Variant::Samurai))
        && generator.rules.list().iter().all(is_blind)
}

/// The work is bounded in polls, and has a seed of its own, so the verdict is the same for every run.
fn fault_in_rules(generator: &Generator, blank: &Puzzle) -> Option<String> {
    let (size, allowance) = (generator.shape.size(), Allowance::unlimited());
    let has_regions =
        generator.rules.list().iter().any(|rule| rule.figure(generator.shape) == Figure::Region);
    if has_regions && generator.variant == Some(Variant::Jigsaw) {
        return Some("the rules give regions already, so a jigsaw's cannot be made".into());
    }
    let (limits, ungraded) =
        (Limits::NONE.within(&allowance), Generator { ratings: None, ..generator.clone() });
    let (backend, watch, random) = (Backend::current(), limits.watch(), &mut Random::new(0, 0));
    let is_possible = allowance.spend(POLLS + 2 * generator.rules.list().len() as u64, || {
        match (full_grid(backend, blank, random, &watch)?, generator.variant) {
            (Answer::NoSolution, _) => return Ok(Some(false)),
            (Answer::Unknown, _) => return Ok(None),
            (Answer::Solution(_), None | Some(Variant::Killer | Variant::Samurai)) => return Ok(Some(true)),
            (Answer::Solution(_), _) => {}
        }
        for _ in 0..LAYOUTS {
            if lay_out(backend, &ungraded, blank, random, &watch)?.is_some() {
                return Ok(Some(true));
            }
        }
        Ok(None)
    });
    let noun = generator.variant.map_or("grid".into(), |variant| variant.to_string());
    match is_possible {
        Ok(Some(Some(true))) => None,
        Ok(Some(Some(false))) => Some(format!("no {size}x{size} grid obeys these rules")),
        _ => Some(format!("no {size}x{size} {noun} was found that obeys these rules; there may be none")),
    }
}
