//! Reads one item. Each kind of rule says how its arguments go; here are the spellings that go beyond that.

use crate::grid::rules::{Kind, Rule, cell_in, kinds};
use crate::grid::{Cell, Shape};
use crate::names::quoted;
use crate::sort::SharedSort;

/// The kind of an item's type. `Binary` is the older name of `Pair`.
pub(super) fn kind_of(name: &str) -> Option<&'static Kind> {
    kinds::named(name).or_else(|| kinds::named(&name.to_ascii_lowercase().replace("binary", "pair")))
}

/// The rules of an item without its dot. A given of one digit is a rule unless `take_clue` takes it.
pub(super) fn read(item: &str, take_clue: &mut dyn FnMut(Cell, u8) -> bool) -> Result<Vec<Rule>, String> {
    let mut parts = item.split('~');
    let (name, mut arguments): (&str, Vec<&str>) = (parts.next().unwrap_or(""), parts.collect());
    if name.is_empty() || name.eq_ignore_ascii_case("Given") {
        let givens = arguments.into_iter().map(given).collect::<Result<Vec<_>, _>>()?.into_iter();
        let rules = givens.filter(|(cell, digits)| !matches!(digits[..], [digit] if take_clue(*cell, digit)));
        let rules = rules.map(|(cell, digits)| (cell, (0..=16).filter(move |digit| digits.contains(digit))));
        return Ok(rules.map(|(cell, digits)| kinds::GIVEN.with(digits.map(i32::from), [cell])).collect());
    }
    let kind = kind_of(name).ok_or_else(|| format!("the rule {} is not supported", quoted(name)))?;
    // The older name's keys have these two numerals the other way round.
    let key: String;
    if let Some(first) = arguments.first_mut().filter(|_| !name.eq_ignore_ascii_case(kind.name)) {
        key = first.split('-').map(|part| part.replace('_', "-")).collect::<Vec<_>>().join("_");
        *first = &key;
    }
    let mut rules = kind.read(&arguments).map_err(|reason| format!("in {}, {reason}", quoted(item)))?;
    if let [cage] = &mut rules[..]
        && cage.is(&kinds::CAGE)
    {
        let sum = untwinned(cage);
        rules.extend(sum);
    }
    Ok(rules)
}

/// `R1C2_3_4`: a cell and its digits.
fn given(text: &str) -> Result<(Cell, Vec<u8>), String> {
    let mut parts = text.split('_');
    let name = parts.next().unwrap_or(text);
    let digit = |text: &str| text.parse().ok().filter(|&digit: &u8| digit <= Shape::MAX_VARIANT_SIZE as u8);
    match (cell_in(name.as_bytes()), parts.map(digit).collect()) {
        (Some(cell), Some(digits)) => Ok((cell, digits)),
        (None, _) => Err(format!("a given starts with {}, which is not a cell such as R1C2", quoted(name))),
        _ => Err(format!("the given {} has a number that is no digit", quoted(text))),
    }
}

/// A cell that is listed twice in a cage counts twice towards the sum, and need not differ from itself. Leaves such a
/// cage with each cell once and no sum, and returns the sum as a rule of its own.
fn untwinned(cage: &mut Rule) -> Option<Rule> {
    let mut cells = cage.cells.clone();
    cells.shared_sort();
    cells.dedup();
    let twinned =
        (cells.len() < cage.cells.len()).then(|| std::mem::replace(cage, cage.kind.with([0], cells)))?;
    (twinned.numbers != [0]).then(|| kinds::SUM.with(twinned.numbers.clone(), twinned.cells.clone()))
}
