//! The arguments of a rule's item: how each is read and written, and what it needs of a grid.

use std::str::FromStr;
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::machine::Machine;
use super::outline::Outline;
use crate::grid::{Cell, House, Shape};
use crate::names::{joined, quoted};

/// The most cells in a rule, the largest weight of one, and the largest number. Sums then stay far within 32 bits.
const MOST_CELLS: usize = 1023;
const HEAVIEST: u32 = 1000;
const LARGEST_NUMBER: i32 = 10_000_000;

/// A table's name is copied to each of its lines, so it is cut to this many characters.
const LONGEST_NAME: usize = 64;

const NUMERALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A rule's arguments, once they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Arguments {
    /// Those of each parameter in turn.
    pub numbers: Vec<i32>,
    /// The cells that its text names.
    pub cells: Vec<Cell>,
    /// What its setter calls it, or nothing.
    pub name: String,
    pub machine: Option<Arc<Machine>>,
}

/// What follows a `~` in an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// A number from 0.
    Number,
    /// The same, which is this one if it is left empty or, unless this is 0, left out.
    NumberOr(i32),
    /// One of these words, each of which stands for a number.
    Choice(&'static [(&'static str, i32)]),
    /// 1 if this word is the last argument, or else 0.
    Flag(&'static str),
    /// `1_1_2`
    Digits,
    /// `1~1~2`
    DigitsApart,
    /// `0412`: each numeral is a number.
    Numerals,
    /// `12`, or `12_=_2_-1` with a weight for each cell.
    WeightedTotal,
    /// A character for each cell of the grid. Its regions are numbered in order of first appearance.
    Regions,
    /// `R3`: a row or a column. It is a [`Side`] and a line, counted from 0.
    Line,
    /// `R3~a~b`: that, with a clue at each end or at one. Each is a rule, whose number comes first.
    ClueAtEachEnd,
    /// A table of pairs, as six bits to a number, and then lines of cells, each of which is a rule. An empty argument
    /// starts a line, and so does `_name`, which names those from there on.
    TableAndLines,
    /// An automaton, and then lines likewise. Each is in [`Self::Sets`].
    AutomatonAndLines,
    /// The same with a regular expression, and no names.
    PatternAndLines,
    /// A bit for each cell from a first one on, as six to a number, and then that cell, which is R1C1 if it is left out.
    CellsFrom,
    /// The items that follow, up to an `End`.
    Nested,
    /// One cell.
    OneCell,
    /// At least so many cells.
    Cells(usize),
    /// Sets of cells with `-` between them. Their lengths are its numbers.
    Sets,
    /// `A~Shading~9x9`: the letters after a group's `V`, a name, and how many cells it has or its rows and columns. Its
    /// numbers are that count and the columns, or 0 for the grid's.
    Declaration,
    /// `VA~1_2~5`: a group of variables or nothing for the grid, digits, and perhaps a count. That comes first among its
    /// numbers, and is 0 if there is none.
    LayerDigitsAndCount,
    /// `R1C2~1~CC1~CC2~-~CC1~CC10`: a cell, 0 or 1, and perhaps [`Self::Sets`]. The cell is its first, and the 0 or 1
    /// its first number.
    ControlAndSets,
}

/// Where a clue stands outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub line: House,
    /// Whether it is at the right or the bottom.
    pub is_at_end: bool,
}

impl Side {
    /// From the numbers of a rule that has a [`Parameter::Line`] or a [`Parameter::ClueAtEachEnd`].
    pub fn of(numbers: &[i32]) -> Self {
        let line = if numbers[1] < 2 { House::Row } else { House::Column };
        Self { line: line(numbers[2] as u8), is_at_end: numbers[1] % 2 == 1 }
    }

    /// The numbers of such a rule, whose clue is given.
    pub fn numbers(self, clue: i32) -> [i32; 3] {
        match self.line {
            House::Row(row) => [clue, self.is_at_end.into(), row.into()],
            House::Column(column) => [clue, 2 + i32::from(self.is_at_end), column.into()],
            _ => unreachable!("only rows and columns have clues outside"),
        }
    }

    /// The line's cells, from the clue on.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let mut cells: Vec<Cell> = shape.cells_of(self.line).collect();
        if self.is_at_end {
            cells.reverse();
        }
        cells
    }
}

/// Reads an item's arguments, which may make several rules. Whether they fit a grid is for [`fault`] to say.
pub(super) fn read(parameters: &[Parameter], mut texts: &[&str]) -> Result<Vec<Arguments>, String> {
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

/// The arguments, each after its `~`.
pub(super) fn write(
    parameters: &[Parameter],
    Arguments { numbers, cells, name, machine }: &Arguments,
    is_decimal: bool,
) -> String {
    let names = |cells: &[Cell]| {
        cells.iter().map(|&cell| format!("~{}", cell_name(cell, is_decimal))).collect::<String>()
    };
    // Unlike a cell's row and column, it is in decimal.
    let line = || format!("~{}{}", if numbers[1] < 2 { 'R' } else { 'C' }, numbers[2] + 1);
    let key = || match machine {
        Some(machine) => machine.key.clone(),
        None => joined(numbers.iter().map(|&bits| char::from(NUMERALS.as_bytes()[bits as usize])), ""),
    };
    let (name, in_sets) = (utf8_percent_encode(name, NON_ALPHANUMERIC).to_string(), || {
        joined(sets(cells, numbers).map(names), "~-")
    });
    let written = |parameter: &Parameter| match *parameter {
        Parameter::Number | Parameter::NumberOr(_) => format!("~{}", numbers[0]),
        Parameter::Choice(choices) => {
            choices.iter().filter(|it| it.1 == numbers[0]).map(|it| format!("~{}", it.0)).collect()
        }
        Parameter::Flag(word) if numbers.last() == Some(&1) => format!("~{word}"),
        Parameter::Flag(_) => String::new(),
        Parameter::Digits => format!("~{}", joined(numbers, "_")),
        Parameter::DigitsApart => numbers.iter().map(|digit| format!("~{digit}")).collect(),
        Parameter::Numerals => format!("~{}", joined(numbers, "")),
        Parameter::WeightedTotal if numbers.len() == 1 => format!("~{}", numbers[0]),
        Parameter::WeightedTotal => format!("~{}_=_{}", numbers[0], joined(&numbers[1..], "_")),
        Parameter::Regions => {
            format!("~{}", joined(numbers.iter().map(|&region| numeral(region as u32)), ""))
        }
        Parameter::Line => line(),
        Parameter::ClueAtEachEnd => {
            format!("{}~{}{}", line(), "~".repeat(numbers[1] as usize % 2), numbers[0])
        }
        Parameter::TableAndLines => {
            format!("~{}~{}{name}{}", key(), if name.is_empty() { "" } else { "_" }, names(cells))
        }
        Parameter::AutomatonAndLines => format!("~{}~_{name}{}", key(), in_sets()),
        Parameter::PatternAndLines => format!("~{}{}", key(), in_sets()),
        Parameter::CellsFrom => format!("~{}{}", key(), names(cells)),
        Parameter::Nested => String::new(),
        Parameter::OneCell | Parameter::Cells(_) => names(cells),
        Parameter::Sets => in_sets(),
        Parameter::Declaration => {
            let rows = numbers[0].checked_div(numbers[1]).map_or(String::new(), |rows| format!("{rows}x"));
            format!("~{}~{name}~{rows}{}", &cells[0].to_string()[1..], numbers[usize::from(numbers[1] != 0)])
        }
        Parameter::LayerDigitsAndCount => {
            let count = if numbers[0] == 0 { String::new() } else { format!("~{}", numbers[0]) };
            format!("~{}~{}{count}", joined(cells, ""), joined(&numbers[1..], "_"))
        }
        Parameter::ControlAndSets => {
            format!(
                "{}~{}{}",
                names(&cells[..1]),
                numbers[0],
                joined(sets(&cells[1..], &numbers[1..]).map(names), "~-")
            )
        }
    };
    parameters.iter().map(written).collect()
}

/// What keeps arguments from making sense in a grid, to follow the rule's noun.
pub(super) fn fault(
    parameters: &[Parameter],
    Arguments { numbers, cells, .. }: &Arguments,
    outline: &Outline,
) -> Option<String> {
    let (count, shape) = (cells.len(), outline.shape);
    let grid = || format!("the {}x{} grid", shape.rows(), shape.columns());
    let names_a_group = matches!(parameters, [Parameter::Declaration | Parameter::LayerDigitsAndCount]);
    let exists = |cell: Cell| {
        if names_a_group {
            outline.group(cell).is_some_and(|it| it.name == cell)
        } else {
            outline.index(cell).is_some()
        }
    };
    if let Some(cell) = cells.iter().find(|&&cell| !exists(cell)) {
        let place = if cell.is_variable() {
            "in no group of variables".into()
        } else {
            format!("outside {}", grid())
        };
        return Some(format!("has {cell}, which is {place}"));
    } else if count > MOST_CELLS {
        return Some(format!("has {count} cells, and may have at most {MOST_CELLS}"));
    }
    let are_digits = |numbers: &[i32]| numbers.iter().all(|number| shape.values().contains(number));
    let digits = || format!("needs digits from {} to {}", shape.values().start(), shape.values().end());
    let is_in_range = |least: i32| (least..=LARGEST_NUMBER).contains(&numbers[0]);
    let fault = |parameter: &Parameter| {
        Some(match *parameter {
            Parameter::Cells(fewest) if count < fewest => {
                format!("needs at least {fewest} cell{}", if fewest == 1 { "" } else { "s" })
            }
            Parameter::Sets if numbers.contains(&0) => "has an empty set of cells".into(),
            Parameter::AutomatonAndLines | Parameter::PatternAndLines
                if count == 0 || numbers.len() > MOST_CELLS =>
            {
                format!("needs a cell, and may have at most {MOST_CELLS} segments")
            }
            Parameter::Number | Parameter::NumberOr(_) | Parameter::ClueAtEachEnd if !is_in_range(0) => {
                format!("needs a number from 0 to {LARGEST_NUMBER}")
            }
            Parameter::Digits | Parameter::DigitsApart if !are_digits(numbers) => digits(),
            Parameter::LayerDigitsAndCount if !are_digits(&numbers[1..]) => digits(),
            Parameter::LayerDigitsAndCount if !is_in_range(0) => "needs a count above 0".into(),
            Parameter::Declaration if numbers[0] < 1 || !(0..=16).contains(&numbers[1]) => {
                "needs a cell, and at most 16 columns".into()
            }
            Parameter::ControlAndSets if numbers[0] >> 1 != 0 || numbers[1..].contains(&0) => {
                "needs 0 or 1 after its first cell, and no empty set".into()
            }
            Parameter::Digits if numbers.len() > count => "has more digits than cells".into(),
            Parameter::WeightedTotal if ![1, 1 + count].contains(&numbers.len()) => {
                format!("has {} weights for {count} cells", numbers.len() - 1)
            }
            Parameter::WeightedTotal
                if numbers[1..].iter().any(|weight| weight.unsigned_abs() > HEAVIEST) =>
            {
                format!("has a weight over the limit of {HEAVIEST}")
            }
            Parameter::WeightedTotal if !is_in_range(-LARGEST_NUMBER) => {
                format!("is over the limit of {LARGEST_NUMBER}")
            }
            Parameter::Regions if numbers.len() != shape.area() => {
                format!("must give a region for each of {} cells", shape.area())
            }
            Parameter::Regions | Parameter::Line | Parameter::ClueAtEachEnd if !has_plain_lines(shape) => {
                NEEDS_LINES.into()
            }
            Parameter::Line | Parameter::ClueAtEachEnd
                if !shape.contains(Side::of(numbers).cells(shape)[0]) =>
            {
                format!("is on {}, which is outside {}", Side::of(numbers).line, grid())
            }
            _ => return None,
        })
    };
    parameters.iter().find_map(fault)
}

pub(super) const NEEDS_LINES: &str = "needs one grid, in whose rows and columns no digit repeats";

pub(super) fn has_plain_lines(shape: Shape) -> bool {
    shape.has_lines() && shape == shape.one_grid()
}

/// The items of a rule that has [`Parameter::Sets`], one for each of its cells, set by set.
pub(super) fn sets<'a, T>(items: &'a [T], lengths: &'a [i32]) -> impl Iterator<Item = &'a [T]> {
    lengths.iter().scan(items, |rest, &length| rest.split_off(..length as usize))
}

/// A number for each label, in order of first appearance.
pub(super) fn region_numbers<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Vec<i32> {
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

/// Only rules that fit no grid have numbers too large for a character.
fn numeral(number: u32) -> char {
    char::from_digit(number, 36).unwrap_or('?')
}

/// A row or a column, from 0. It is written `1` to `9` and then `a` onwards, or else in decimal.
fn coordinate(text: &[u8]) -> Option<u8> {
    let figure = |symbol: u8, base| char::from(symbol).to_digit(base).map(|figure| figure as u8);
    match *text {
        [symbol] => figure(symbol, 36)?.checked_sub(1),
        [tens @ b'1'..=b'9', units] => Some(10 * (tens - b'0') + figure(units, 10)? - 1),
        _ => None,
    }
}

/// Only overlapping grids, which ISS lacks, are in decimal.
pub(crate) fn cell_name(cell: Cell, is_decimal: bool) -> String {
    if cell.is_variable() || is_decimal || cell.row().max(cell.column()) >= 16 {
        return cell.to_string().to_ascii_uppercase();
    }
    format!("R{}C{}", numeral(u32::from(cell.row()) + 1), numeral(u32::from(cell.column()) + 1))
}

/// A variable's name starts with `V`, or with the letters of the rule that brings it.
pub(crate) fn cell_in(text: &[u8]) -> Option<Cell> {
    match text {
        [b'R' | b'r', rest @ ..] => {
            let (row, column) = rest.split_at(1 + rest.iter().skip(1).position(|it| b"Cc".contains(it))?);
            Some(Cell::new(coordinate(row)?, coordinate(&column[1..])?))
        }
        [b'V', b'A'..=b'Z', ..] | [b'C', b'C', ..] | [b'D', b'G', ..] => {
            let text = str::from_utf8(text).ok()?;
            let (name, number) = text.split_at(text.trim_end_matches(|it: char| it.is_ascii_digit()).len());
            let number: u16 =
                if number.is_empty() { 0 } else { number.parse().ok().filter(|&number| number > 0)? };
            Some(Cell::named(name)?.numbered(number.into()))
        }
        _ => None,
    }
}

pub(super) fn cell(text: &str) -> Result<Cell, String> {
    cell_in(text.as_bytes()).ok_or_else(|| format!("{} is not a cell such as R1C2", quoted(text)))
}

fn cells(texts: &[&str]) -> Result<Vec<Cell>, String> {
    texts.iter().map(|text| cell(text)).collect()
}

/// `R10` as ISS has it, or `Ra` as in a cell.
fn line(text: &str) -> Result<House, String> {
    let line = match *text.as_bytes() {
        [b'R' | b'r', ref row @ ..] => coordinate(row).map(House::Row),
        [b'C' | b'c', ref column @ ..] => coordinate(column).map(House::Column),
        _ => None,
    };
    line.ok_or_else(|| format!("{} is not a row or a column such as R3 or C3", quoted(text)))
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
