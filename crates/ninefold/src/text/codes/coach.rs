//! sudoku.coach's saved games: `SCv7_32_`, and JSON through zlib and base 32.

use serde_json::Value;

use super::game::{self, Entry, Game, digits_of_mask, drop_partial_marks};
use super::json::{TOO_MANY, each, each_once, not, number, numbered_cells, small, text};
use super::link;
use crate::grid::rules::Rule;
use crate::grid::rules::kinds::*;
use crate::grid::rules::relation::Relation;
use crate::grid::{Cell, Shape};
use crate::names::quoted;
use crate::text::line::LONGEST_RECORD;
use crate::text::other_rules;

const SITE: &str = "sudoku.coach/";
const DAMAGED: &str = "the sudoku.coach game is cut short or damaged";

fn code(word: &str) -> Option<&str> {
    let last = link::after(word, SITE).map_or(Some(word), |path| path.rsplit(['/', '=']).next())?;
    let is_code =
        last.starts_with("SCv") && last.get(4..5) == Some("_") && !last.contains([',', ';', '|', '\t']);
    is_code.then_some(last)
}

pub fn is_unreadable(word: &str) -> bool {
    link::after(word, SITE).is_some_and(|path| path.starts_with("s/") || path.contains("/s/"))
}

pub fn has_mark(word: &str) -> bool {
    code(word).is_some() || is_unreadable(word)
}

pub fn read(word: &str) -> Result<Game, String> {
    let advice = "open it there, and export the text that starts with SCv7";
    let code = code(word)
        .ok_or_else(|| format!("the link only names a puzzle on sudoku.coach's server; {advice}"))?;
    let json = unpack(
        code.strip_prefix("SCv7_32_")
            .ok_or_else(|| format!("this version of sudoku.coach's games is not supported; {advice}"))?,
    )?;
    let usual =
        Shape::of_variant(number(&json["gridSize"]).unwrap_or(9)).map_err(|error| error.to_string())?;
    let labels: Vec<Option<usize>> = each(&json["regions"]).map(number).collect();
    let (shape, mut rules) = match json.get("regions") {
        None => (usual, Vec::new()),
        Some(_) if labels.is_empty() => game::regions(usual.size(), &vec![None; usual.area()]),
        Some(_) if labels.len() == usual.area() => game::regions(usual.size(), &labels),
        Some(other) => return Err(not(other, "a region for each cell")),
    };
    let layers = || each(&json["givenConstraints"]);
    let is_drawing = |layer: &Value| text(&layer["type"]).starts_with("cosmetic");
    for layer in layers().filter(|layer| !is_drawing(layer)) {
        let name = text(&layer["type"]);
        if shape.size() > Shape::MAX_VARIANT_SIZE || rules.len() > TOO_MANY {
            return Err("the grid is too large for rules, or they are too many".into());
        }
        add(&name, layer, &json["givenConstraints"], shape, &mut rules)
            .map_err(|reason| format!("in {}, {reason}", quoted(&name)))?;
    }
    let mut game = Game::new(shape, &entries(&json, shape)?)?.under(rules)?;
    game.notes.unread = layers().any(is_drawing).then(|| other_rules::DRAWINGS.into());
    Ok(game)
}

fn unpack(numerals: &str) -> Result<Value, String> {
    let (mut bytes, mut bits) = (Vec::new(), 0u32);
    for (at, numeral) in numerals.chars().enumerate() {
        bits = bits << 5 | numeral.to_digit(32).ok_or(DAMAGED)?;
        let spare = 5 * (at + 1) % 8;
        bytes.extend((spare < 5).then_some((bits >> spare) as u8));
    }
    let text =
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, LONGEST_RECORD).map_err(|error| {
            match error.status {
                miniz_oxide::inflate::TINFLStatus::HasMoreOutput => super::lz::TOO_LONG,
                _ => DAMAGED,
            }
        })?;
    Ok(serde_json::from_str(&String::from_utf8_lossy(&text)).ok().filter(Value::is_object).ok_or(DAMAGED)?)
}

fn entries(json: &Value, shape: Shape) -> Result<Vec<Entry>, String> {
    let digits = |key: &str| {
        let digits = json[key].as_str().map_or(Some(vec![0; shape.area()]), |text| {
            text.chars().map(|it| Some(it.to_digit(36)? as u8)).collect()
        });
        digits
            .filter(|digits| digits.len() == shape.area())
            .ok_or(format!("'{key}' is not a digit for each cell"))
    };
    let mut masks = json["userCellCandidates"].as_str().unwrap_or_default().split('-');
    let entry = |(clue, placed): (u8, u8)| {
        let marks = masks.next().and_then(|mask| digits_of_mask(mask.parse::<u32>().ok()? >> 1));
        match (clue, placed) {
            (0, 0) => marks.map_or(Entry::Empty, Entry::noted),
            (0, _) => Entry::Placed(placed),
            _ => Entry::Clue(clue),
        }
    };
    let mut entries: Vec<Entry> =
        digits("givenDigits")?.into_iter().zip(digits("userDigits")?).map(entry).collect();
    drop_partial_marks(&mut entries);
    Ok(entries)
}

/// Adds the rules of one layer.
fn add(name: &str, layer: &Value, layers: &Value, shape: Shape, rules: &mut Vec<Rule>) -> Result<(), String> {
    rules.extend(match name {
        "antiKnight" => Some(ANTI_KNIGHT.on([])),
        "antiKing" => Some(ANTI_KING.on([])),
        "nonconsecutive" => Some(ANTI_CONSECUTIVE.on([])),
        "globalEntropy" => Some(GLOBAL_ENTROPY.on([])),
        "diagonalPositive" => Some(DIAGONAL.with([1], [])),
        "diagonalNegative" => Some(DIAGONAL.with([-1], [])),
        _ if layer["segments"].is_array()
            && layer["segments"][0].is_null()
            && layer["settings"]["negativeConstraint"] != true =>
        {
            // An empty layer of an unknown type may bind the whole grid.
            return segment(name, &Value::Null, &layer["settings"], vec![shape.cell(0); 3], shape).map(drop);
        }
        _ => None,
    });
    let mut banned = Vec::new();
    for part in each(&layer["segments"]) {
        let cells = numbered_cells(&part["cells"], shape)?;
        if cells.is_empty() {
            return Err("a rule has no cells".into());
        }
        rules.push(segment(name, &part["parameters"], &layer["settings"], cells, shape)?);
        banned.extend(relation(name, &part["parameters"])?);
    }
    if layer["settings"]["negativeConstraint"] == true {
        if banned.is_empty() {
            banned.push(
                relation(name, &Value::Null)?
                    .filter(|_| name != "twoCellSum")
                    .ok_or("a negative rule is not supported")?,
            );
        }
        // Dots of either colour spare their cells, and so do sums theirs.
        let spares = |other: &&Value| {
            other["type"] == name
                || [other["type"].as_str(), Some(name)]
                    .iter()
                    .all(|it| matches!(it, Some("ratio" | "difference")))
        };
        let marked = each(layers).filter(spares).flat_map(|it| each(&it["segments"]));
        let marked: Vec<Vec<Cell>> =
            marked.map(|part| numbered_cells(&part["cells"], shape)).collect::<Result<_, _>>()?;
        rules.extend(game::where_unmarked("", &banned, &marked, shape));
    }
    Ok(())
}

fn or(value: &Value, usual: i32) -> Result<i32, String> {
    if text(value).is_empty() { Ok(usual) } else { small(value) }
}

fn relation(name: &str, parameters: &Value) -> Result<Option<Relation>, String> {
    Ok(Some(match name {
        "difference" => Relation::Difference(or(&parameters["difference"], 1)?),
        "ratio" => Relation::Ratio(or(&parameters["ratio"], 2)?),
        "twoCellSum" => Relation::Sum(or(&parameters["sum"], 10)?),
        _ => return Ok(None),
    }))
}

fn segment(
    name: &str,
    parameters: &Value,
    settings: &Value,
    cells: Vec<Cell>,
    shape: Shape,
) -> Result<Rule, String> {
    Ok(match name {
        "cage" => CAGE.with([or(&parameters["sum"], 0)?], cells),
        "region" => ALL_DIFFERENT.on(cells),
        "greaterLess" => GREATER_THAN.on(cells.into_iter().rev()),
        "thermometer" => THERMO.on(cells),
        "whisper" => WHISPER.with([or(&settings["difference"], 5)?], cells),
        "renban" => RENBAN.on(each_once(cells)),
        "arrow" => ARROW.on(cells),
        "pillArrow" => arrow::from_bulb(2, cells),
        "betweenLine" => BETWEEN.on(cells),
        "palindromeLine" => PALINDROME.on(cells),
        "entropicLine" => ENTROPIC.on(cells),
        "odd" | "even" if cells.iter().all(|&cell| cell == cells[0]) => {
            given::parity((name == "odd").into(), shape, cells[0])
        }
        _ => pair::dot(relation(name, parameters)?.ok_or("the rule is not supported")?, shape, &cells),
    })
}
