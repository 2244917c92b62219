//! Sudoku Maker's constraints, by their types.

use serde_json::Value;

use crate::grid::rules::kinds::*;
use crate::grid::rules::relation::Relation;
use crate::grid::rules::{Kind, Rule, Side};
use crate::grid::{Cell, DigitSet, House, Shape};
use crate::text::codes::game::where_unmarked;
use crate::text::codes::json::{each, each_once, not, number, numbered_cells, small, text};

type Read<T> = Result<T, String>;

/// The digits of a 9x9 in thirds, and by their remainders, with bit d for d.
const THIRDS: [u64; 3] = [0b1110, 0b111_0000, 0b11_1000_0000];
const REMAINDERS: [u64; 3] = [0b1001_0010, 0b1_0010_0100, 0b10_0100_1000];

/// `regions` has a label for each cell.
pub fn read(own: &Value, all: &[&Value], regions: &[Option<usize>], shape: Shape) -> Read<Vec<Rule>> {
    let kind: u16 = number(&own["type"]).unwrap_or(u16::MAX);
    let cells = |list: &Value| numbered_cells(list, shape);
    let for_each = |key: &str, read: &dyn Fn(&Value) -> Read<Vec<Rule>>| {
        // A few bytes can stand for many rules.
        let items = own[key]
            .as_array()
            .filter(|items| items.len() <= 1000)
            .ok_or_else(|| not(&own[key], "a list of up to 1000"))?;
        Ok(items.iter().map(read).collect::<Read<Vec<_>>>()?.concat())
    };
    let lines = |key: &str, rule: &dyn Fn(Vec<Cell>) -> Rule| {
        for_each(key, &|line| Ok(Vec::from_iter(Some(cells(line)?).filter(|it| it.len() > 1).map(rule))))
    };
    let plain =
        |kind: &'static Kind, numbers: &[i32]| lines("lines", &|cells| kind.with(numbers.to_vec(), cells));
    let one = |kind: &'static Kind, numbers: &[i32]| Ok(vec![kind.with(numbers.to_vec(), [])]);
    let marked = || cells(&own["cells"]).map(each_once);
    let if_any = |rule: Rule| Vec::from_iter((!rule.cells.is_empty()).then_some(rule));
    match kind {
        // Givens, regions, rows and columns, code, drawings and fog.
        0 | 1 | 1000 | 2000..=2003 | 4000 | 4001 => Ok(Vec::new()),
        10 => one(&DIAGONAL, &[-1]),
        11 => one(&DIAGONAL, &[1]),
        12 => one(&ANTI_KING, &[]),
        13 => one(&ANTI_KNIGHT, &[]),
        14 if shape.has_boxes() => one(&DISJOINT_SETS, &[]),
        14 => Err("disjoint groups are supported only with boxes".into()),
        15 => one(&ANTI_CONSECUTIVE, &[]),
        16 => Ok(in_each_square(&groups(own, shape)?, shape)),
        100 | 101 => {
            Ok(marked()?.into_iter().map(|cell| given::parity(kind as u8 % 2, shape, cell)).collect())
        }
        102 | 103 => Ok(greater_than::extremes(&marked()?, kind == 102, shape)),
        200..=202 => dots(kind, own, all, shape),
        300 if own["slow"] == true => {
            lines("thermometers", &|cells| pair::slow_thermometer(shape).moved_to(cells))
        }
        300 => lines("thermometers", &|cells| THERMO.on(cells)),
        301 => {
            for_each("cages", &|cage| Ok(if_any(CAGE.with([small(&cage["value"])?], cells(&cage["cells"])?))))
        }
        302 => lines("groups", &|cells| SAME_VALUES.with([cells.len() as i32], cells)),
        303 => for_each("clues", &|clue| quadruple(clue, shape)),
        304 => for_each("cages", &|cage| {
            let clue: Option<Vec<i32>> =
                text(&cage["value"]).chars().map(|it| Some(it.to_digit(10)? as i32)).collect();
            Ok(if_any(
                LOOK_AND_SAY
                    .with(clue.ok_or_else(|| not(&cage["value"], "numerals"))?, cells(&cage["cells"])?),
            ))
        }),
        305 => Ok(if_any(ALL_DIFFERENT.on(marked()?))),
        400 => lines("lines", &|cells| RENBAN.on(each_once(cells))),
        401 => plain(&WHISPER, &[small(&own["minDifference"])?]),
        402 => plain(&PALINDROME, &[]),
        403 => plain(&BETWEEN, &[]),
        404 => lines("lines", &|cells| region_sums(cells, own["singleRegionTotals"] == true, regions, shape)),
        405 => Err("a sequence line is not supported".into()),
        406 => {
            let groups = groups(own, shape)?;
            for_each("lines", &|line| Ok(in_turn(cells(line)?, &groups, shape)))
        }
        407 => plain(&LOCKOUT, &[shape.size() as i32 / 2]),
        408 => for_each("bulbsWithArrows", &|item| {
            let bulb = cells(&item["bulbCells"])?;
            let shaft = |line| {
                Ok(arrow::from_bulb(
                    bulb.len(),
                    bulb.iter().copied().chain(cells(line)?.into_iter().skip(1)).collect(),
                ))
            };
            each(&item["arrows"])
                .take(100)
                .filter(|line| !line[1].is_null() && bulb.len() < 100)
                .map(shaft)
                .collect()
        }),
        409 => plain(&DOUBLE_ARROW, &[]),
        500..=504 => for_each("clues", &|clue| {
            if clue["value"].is_null() { Ok(Vec::new()) } else { Ok(vec![outside(kind, clue, shape)?]) }
        }),
        600 | 601 => Ok(if_any(INDEXING.with([(kind == 600).into()], marked()?))),
        _ => Err("its type is not supported".into()),
    }
}

fn groups(own: &Value, shape: Shape) -> Read<Vec<u64>> {
    let mut groups: Vec<u64> = each(&own["groups"]).filter_map(Value::as_u64).take(100).collect();
    crate::sort::SharedSort::shared_sort(&mut groups[..]);
    let is_in_one = |digit: u8| groups.iter().filter(|&group| group >> digit & 1 == 1).count() == 1;
    let is_whole = shape.digits().iter().all(is_in_one)
        && groups.iter().all(|group| (2..2 << shape.size()).contains(group));
    is_whole
        .then_some(groups)
        .ok_or("groups that do not divide the digits among them are not supported".into())
}

fn in_each_square(groups: &[u64], shape: Shape) -> Vec<Rule> {
    if groups == THIRDS || groups == REMAINDERS {
        return vec![if groups == THIRDS { &GLOBAL_ENTROPY } else { &GLOBAL_MOD }.on([])];
    }
    let squares = shape.cells().map(|cell| QUAD.on([cell]).reach(shape)).filter(|square| square.len() == 4);
    let one_of = |square: &[Cell], group: u64| {
        OR.on([]).over(square.iter().map(|&cell| Rule::one_of(DigitSet(group >> 1), cell)).collect())
    };
    squares.flat_map(|square| Vec::from_iter(groups.iter().map(|&group| one_of(&square, group)))).collect()
}

/// Any so many cells in a row have a digit from each group.
fn in_turn(cells: Vec<Cell>, groups: &[u64], shape: Shape) -> Vec<Rule> {
    match () {
        () if cells.len() < 2 || groups.len() < 2 => Vec::new(),
        () if groups == THIRDS => vec![ENTROPIC.on(cells)],
        () if groups == REMAINDERS => vec![MODULAR.with([3], cells)],
        () => {
            let mut table =
                pair::named("groups", shape, |a, b| groups.iter().all(|it| it >> a & it >> b & 1 == 0), []);
            table.kind = &PAIR_X;
            cells.windows(groups.len().min(cells.len())).map(|cells| table.moved_to(cells.into())).collect()
        }
    }
}

/// Each visit to a region has one sum, or else all the visits to it together do.
fn region_sums(mut cells: Vec<Cell>, is_by_region: bool, regions: &[Option<usize>], shape: Shape) -> Rule {
    let region = |cell: &Cell| shape.index(*cell).and_then(|at| regions[at]);
    let is_loop = cells.first() == cells.last();
    cells.truncate(cells.len() - usize::from(is_loop));
    if is_by_region {
        crate::sort::SharedSort::shared_sort_by_key(&mut cells[..], region);
    } else if is_loop {
        let entry = cells.iter().position(|cell| region(cell) != region(&cells[0]));
        cells.rotate_left(entry.unwrap_or(0));
    }
    REGION_SUM_LINE.on(cells)
}

/// Differences, ratios or sums, and the values that are banned where there is none.
fn dots(kind: u16, own: &Value, all: &[&Value], shape: Shape) -> Read<Vec<Rule>> {
    let relation = |value: &Value| {
        small(value).map([Relation::Difference, Relation::Ratio, Relation::Sum][usize::from(kind - 200)])
    };
    let dot = |clue: &Value| Ok(pair::dot(relation(&clue["value"])?, shape, &edge(clue, shape)?));
    let mut rules: Vec<Rule> = each(&own["clues"]).map(dot).collect::<Read<_>>()?;
    let banned: Vec<Relation> = each(&own["negative"]).map(relation).collect::<Read<_>>()?;
    if !banned.is_empty() {
        let overrides =
            ["overrideNegativeDifferences", "overrideNegativeRatios", ""][usize::from(kind - 200)];
        let sparing = all.iter().filter(|other| other[overrides] == true).chain([&own]);
        let marked = sparing.flat_map(|other| each(&other["clues"])).map(|clue| edge(clue, shape));
        rules.extend(where_unmarked("", &banned, &marked.collect::<Read<Vec<_>>>()?, shape));
    }
    Ok(rules)
}

/// A number's row and column among so many to a row.
fn place(value: &Value, width: usize) -> Option<[i8; 2]> {
    number::<usize>(value).filter(|&at| at < 100 * width).map(|at| [(at / width) as i8, (at % width) as i8])
}

fn cell([row, column]: [i8; 2], shape: Shape) -> Option<Cell> {
    shape.step(shape.cell(0), row, column)
}

/// A row's upright edges are numbered first, and then those below it.
fn edge(clue: &Value, shape: Shape) -> Read<Vec<Cell>> {
    let size = shape.size() as i8;
    let ends = place(&clue["edge"], 2 * shape.size()).map(|[row, at]| match at < size {
        true => [[row, at - 1], [row, at]],
        false => [[row, at - size], [row + 1, at - size]],
    });
    ends.and_then(|ends| ends.iter().map(|&end| cell(end, shape)).collect())
        .ok_or_else(|| not(&clue["edge"], "between two cells"))
}

fn quadruple(clue: &Value, shape: Shape) -> Read<Vec<Rule>> {
    let digits: Vec<i32> = each(&clue["digits"]).map(small).collect::<Read<_>>()?;
    let corner =
        place(&clue["corner"], shape.size() + 1).and_then(|[row, column]| cell([row - 1, column - 1], shape));
    let corner = corner.ok_or_else(|| not(&clue["corner"], "the corner of four cells"))?;
    Ok(Vec::from_iter((!digits.is_empty()).then(|| QUAD.with(digits, [corner]))))
}

fn outside(kind: u16, clue: &Value, shape: Shape) -> Read<Rule> {
    let (value, size) = (small(&clue["value"])?, shape.size() as i8);
    let misplaced = || not(&clue["outerCell"], "beside the grid");
    let [row, column] = place(&clue["outerCell"], shape.size() + 2).ok_or_else(misplaced)?.map(|at| at - 1);
    if kind == 500 {
        let rise = if clue["diagonal"] == 1 { -1 } else { 1 };
        let ray =
            |way: i8| Some(shape.ray(cell([row + way * rise, column + way], shape)?, (way * rise, way)));
        return Ok(little_killer::along(value, ray(1).or(ray(-1)).ok_or_else(misplaced)?.collect(), shape));
    }
    let side = match [row, column].map(|at| (0..size).contains(&at)) {
        [true, false] => Side { line: House::Row(row as u8), is_at_end: column > 0 },
        [false, true] => Side { line: House::Column(column as u8), is_at_end: row > 0 },
        _ => return Err(misplaced()),
    };
    Ok(match kind {
        501 => sandwich::beside(side, value),
        _ => [&X_SUM, &SKYSCRAPER, &NUMBERED_ROOM][usize::from(kind - 502)].with(side.numbers(value), []),
    })
}
