//! Making a puzzle, finishing a draft, and passing one on.

use ninefold::{Addition, Difficulty, Rules, Solver, Suggestion, Variant};
use ninefold_api::results::marks;
use ninefold_api::{Either, Request};
use ninefold_draw::Link;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{Answer, json, message, parse, positions};

/// A new puzzle's line. `kind` is a variant's name or a rule's, `level` a difficulty's or a technique's, and `clues`
/// the fewest and the most.
#[wasm_bindgen]
pub fn later_generate(
    seed: u32,
    height: usize,
    width: usize,
    kind: &str,
    level: &str,
    clues: &[usize],
) -> Answer {
    let (is_variant, is_difficulty) =
        (Variant::from_name(kind).is_some(), Difficulty::from_name(level).is_some());
    let request = Request {
        seed: Some(Either::First(seed.into())),
        r#box: Some((height, width)),
        variant: is_variant.then(|| kind.into()),
        rules: (!is_variant && !kind.is_empty()).then(|| Either::First(kind.into())),
        symmetry: kind.is_empty().then(|| "rotate180".into()),
        difficulty: is_difficulty.then(|| Either::First(level.into())),
        technique: (!is_difficulty && !level.is_empty()).then(|| level.into()),
        clues: clues.try_into().ok().map(Either::Second),
        ..Request::default()
    };
    Ok(ninefold_api::generate(&request, &Solver::new()).map_err(|failure| failure.message)?.to_string())
}

/// The digits that each cell has in some solution.
#[wasm_bindgen]
pub fn later_candidates(line: &str) -> Answer {
    json(&marks(Solver::new().candidates(&parse(line)?).map_err(message)?))
}

/// The first few additions of a kind, to a draft that has at most `limit` solutions. Each is a clue, or else a rule
/// with the line that it makes.
#[wasm_bindgen]
pub fn later_suggest(line: &str, kind: &str, limit: u32, most: usize) -> Answer {
    let (draft, kinds) = (parse(line)?, Vec::from_iter(Addition::from_name(kind)));
    let found = Solver::new().suggest(&draft, &kinds, limit.into()).map_err(message)?;
    let suggestion = |Suggestion { count, item, .. }: &Suggestion| {
        let puzzle = draft.with_rules(&item.parse::<Rules>().ok()?).ok()?;
        let (added, text) = (puzzle.items().pop()?, puzzle.rule_texts().pop()?);
        let cells = positions(draft.shape())(&added.cells);
        let clue = puzzle.allowed(added.cells[0]).iter().next().filter(|_| item.starts_with('~'));
        Some(fields! { count: *count, cells: cells, clue: clue, text: text, line: puzzle.to_string() })
    };
    Ok(Value::from_iter(found.ranked.iter().take(most).filter_map(suggestion)).to_string())
}

/// A link to SudokuPad. The title and the author may be empty.
#[wasm_bindgen]
pub fn later_link(line: &str, title: &str, author: &str) -> Answer {
    let link = if title.is_empty() { Link::new() } else { Link::new().title(title) };
    let link = if author.is_empty() { link } else { link.author(author) };
    link.to_sudokupad(&parse(line)?).map_err(message)
}
