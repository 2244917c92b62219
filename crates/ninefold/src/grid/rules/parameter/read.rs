//! An item's arguments, from its text.

use std::str::FromStr;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::cell_names::{cell, line};
use super::{Arguments, NUMERALS, Parameter, Side};
use crate::grid::rules::machine::Machine;
use crate::grid::{Cell, House};
use crate::names::{joined, quoted};

/// A table's name is copied to each of its lines, so it is cut to this many characters.
const LONGEST_NAME: usize = 64;

/// Reads an item's arguments, which may make several rules. Whether they fit a grid is for [`fault`] to say.
pub(in crate::grid::rules) fn read(
    parameters: &[Parameter],
    mut texts: &[&str],
) -> Result<Vec<Arguments>, String> {
    let mut own = Arguments::default();
    let flag = parameters
        .iter()
        .find_map(|parameter| if let Parameter::Flag(word) = parameter { Some(*word) } else { None });
    let has_flag = flag.is_some() && texts.last().copied() == flag;
    texts = &texts[..texts.len() - usize::from(has_flag)];
    for &parameter in parameters {
        let (first, mut rest) = texts.split_first().map_or(("", texts), |(&first, rest)| (first, rest));
        match parameter {
            Parameter::NumberOr(usual) if first.is_empty() => own.numbers.push(usual),
            Parameter::NumberOr(usual @ 1..) if cell(first).is_ok() => {
                (own.numbers, rest) = (vec![usual], texts)
            }
            Parameter::Number | Parameter::NumberOr(_) => own.numbers.push(number(first)?),
            Parameter::Choice(choices) => {
                let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(first));
                let words = || joined(choices.iter().map(|choice| choice.0), " or ");
                own.numbers.push(choice.ok_or_else(|| format!("it needs {} first", words()))?.1);
            }
            Parameter::Flag(_) => own.numbers.push(has_flag.into()),
            Parameter::Digits => own.numbers = numbers(first.split('_').filter(|_| !first.is_empty()))?,
            Parameter::DigitsApart => (own.numbers, rest) = (numbers(texts.iter().copied())?, &[]),
            Parameter::Numerals => own.numbers = numbers(first.split_inclusive(|_| true))?,
            Parameter::WeightedTotal => {
                own.numbers = match first.split_once("_=_") {
                    Some((total, weights)) => numbers([total].into_iter().chain(weights.split('_')))?,
                    None => vec![number(first)?],
                }
            }
            // Older strings repeat the grid's size first.
            Parameter::Regions => match texts {
                [map] | [_, map] => (own.numbers, rest) = (region_numbers(map.chars()), &[]),
                _ => return Err("it needs a region for each cell".into()),
            },
            Parameter::Line => {
                own.numbers = Side { line: line(first)?, is_at_end: false }.numbers(own.numbers[0]).into()
            }
            Parameter::ClueAtEachEnd => return clues(line(first)?, rest),
            Parameter::TableAndLines => {
                // The largest grid has 256 pairs.
                let table = six_bits(first).filter(|table| table.len() < 43 || matches!(table[42..], [..16]));
                own.numbers = table.ok_or_else(|| format!("{} is not a table of pairs", quoted(first)))?;
                return lines(own, Parameter::Cells(1), rest);
            }
            Parameter::AutomatonAndLines | Parameter::PatternAndLines => {
                let is_pattern = parameter == Parameter::PatternAndLines;
                own.machine = Some(Arc::new(if is_pattern {
                    Machine::of_pattern(first)
                } else {
                    Machine::of_key(first)
                }?));
                return lines(own, Parameter::Sets, rest);
            }
            Parameter::CellsFrom => {
                own.numbers =
                    six_bits(first).ok_or_else(|| format!("{} is not a set of cells", quoted(first)))?;
                own.cells
                    .push(cell(rest.split_off_first().filter(|text| !text.is_empty()).unwrap_or(&"R1C1"))?);
            }
            Parameter::Nested => rest = texts,
            Parameter::OneCell => own.cells.push(cell(first)?),
            Parameter::Cells(_) => (own.cells, rest) = (cells(texts)?, &[]),
            Parameter::Sets => {
                for set in texts.split(|&text| text == "-") {
                    own.cells.extend(cells(set)?);
                    own.numbers.push(set.len() as i32);
                }
                rest = &[];
            }
            Parameter::Declaration => {
                let rule = || format!("its group needs from 1 to {} capital letters", Cell::LONGEST_NAME - 1);
                own.cells
                    .push(Cell::named(&format!("V{first}")).filter(|_| !first.is_empty()).ok_or_else(rule)?);
                own.name = name(rest.split_off_first().unwrap_or(&""));
                let size = rest.split_off_first().filter(|size| !size.is_empty()).unwrap_or(&"1");
                own.numbers = match size.split_once('x') {
                    Some((rows, columns)) => {
                        vec![number::<i32>(rows)?.saturating_mul(number(columns)?), number(columns)?]
                    }
                    None => vec![number(size)?, 0],
                };
            }
            Parameter::LayerDigitsAndCount => {
                own.cells.extend((!first.is_empty()).then(|| cell(first)).transpose()?);
                let digits = rest.split_off_first().unwrap_or(&"").split('_');
                let count = rest.split_off_first().filter(|count| !count.is_empty()).unwrap_or(&"0");
                own.numbers = numbers([*count].into_iter().chain(digits))?;
            }
            Parameter::ControlAndSets => {
                let offset =
                    number(rest.split_off_first().filter(|offset| !offset.is_empty()).unwrap_or(&"0"))?;
                let sets =
                    if rest.is_empty() { own.clone() } else { read(&[Parameter::Sets], rest)?.remove(0) };
                own.cells = [&[cell(first)?], &sets.cells[..]].concat();
                (own.numbers, rest) = ([&[offset], &sets.numbers[..]].concat(), &[]);
            }
        }
        texts = rest;
    }
    texts.first().map_or(Ok(vec![own]), |extra| Err(format!("{} is one argument too many", quoted(extra))))
}

/// A number for each label, in order of first appearance.
pub(in crate::grid::rules) fn region_numbers<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Vec<i32> {
    let mut seen = Vec::new();
    let number = |label| {
        let known = seen.iter().position(|other| *other == label);
        known.unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        }) as i32
    };
    labels.into_iter().take(257).map(number).collect()
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{} is not a number that it can take", quoted(text)))
}

fn numbers<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Vec<i32>, String> {
    texts.map(number).collect()
}

fn cells(texts: &[&str]) -> Result<Vec<Cell>, String> {
    texts.iter().map(|text| cell(text)).collect()
}

fn clues(line: House, values: &[&str]) -> Result<Vec<Arguments>, String> {
    if values.len() > 2 || values.iter().all(|value| value.is_empty()) {
        return Err("it needs a clue for one end or for both".into());
    }
    let clue = |(value, is_at_end): (&&str, bool)| {
        Ok(Arguments {
            numbers: Side { line, is_at_end }.numbers(number(value)?).into(),
            ..Arguments::default()
        })
    };
    values.iter().zip([false, true]).filter(|(value, _)| !value.is_empty()).map(clue).collect()
}

fn name(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().chars().take(LONGEST_NAME).collect()
}

fn six_bits(text: &str) -> Option<Vec<i32>> {
    text.trim_end_matches('A').chars().map(|it| Some(NUMERALS.find(it)? as i32)).collect()
}

/// A rule for each line of cells, with what they all share.
fn lines(mut shared: Arguments, each: Parameter, texts: &[&str]) -> Result<Vec<Arguments>, String> {
    let mut lines = Vec::new();
    let is_break = |text: &str| text.is_empty() || text.starts_with('_');
    for line in texts.chunk_by(|_, next| !is_break(next)) {
        if let Some(own) = line[0].strip_prefix('_') {
            shared.name = name(own);
        }
        if let cells @ [_, ..] = &line[usize::from(is_break(line[0]))..] {
            let Arguments { numbers, cells, .. } = read(&[each], cells)?.remove(0);
            lines.push(Arguments {
                numbers: [&shared.numbers[..], &numbers].concat(),
                cells,
                ..shared.clone()
            });
        }
    }
    if lines.is_empty() { Err("it has no cells".into()) } else { Ok(lines) }
}
