//! Sudoku Maker's links: `sudokumaker.app/?puzzle=N4Ig...`. They state their rules, but for a setter's own code.

mod rules;

use serde_json::Value;

use super::game::{self, Entry, Game};
use super::json::{TOO_MANY, each, not, number, text};
use super::{link, lz};
use crate::grid::{Puzzle, Shape};
use crate::names::quoted;
use crate::text::draft::Field;
use crate::text::{other_rules, sketch};

const SITE: &str = "sudokumaker.app";

const REGIONS: u16 = 1;
const CODE: u16 = 1000;
const ROWS_AND_COLUMNS: u16 = 2003;

pub fn has_mark(word: &str) -> bool {
    link::parameter(word, SITE, "puzzle").is_some()
}

pub fn read(word: &str) -> Result<Game, String> {
    let payload = link::parameter(word, SITE, "puzzle").unwrap_or_default();
    // Its base 64 has a hyphen for the slash.
    let json: Value = serde_json::from_str(&lz::unpack(&payload.replace('-', "/"))?)
        .map_err(|_| "the Sudoku Maker puzzle is damaged")?;
    let json = &json["puzzle"];
    let all: Vec<&Value> = each(&json["constraints"]).filter(|it| it["disabled"] != true).collect();
    let of_type = |wanted| all.iter().copied().filter(move |it| number(&it["type"]) == Some(wanted));
    let size = size(json, of_type(ROWS_AND_COLUMNS).any(|it| it["areas"].is_null()))?;

    let mut maps = of_type(REGIONS).map(|it| Vec::from_iter(each(&it["regions"]).map(number::<usize>)));
    let labels = maps.next().unwrap_or(vec![None; size * size]);
    if labels.len() != size * size || maps.next().is_some() {
        return Err("the rule 'regions' needs one map, with a region for each cell".into());
    }
    let (shape, mut rules) = game::regions(size, &labels);
    for constraint in &all {
        let found = rules::read(constraint, &all, &labels, shape);
        rules.extend(found.map_err(|reason| format!("in the rule {}, {reason}", name(constraint)))?);
        if rules.len() > TOO_MANY {
            return Err("there are too many rules".into());
        }
    }

    let cells = || (0..shape.area()).map(|at| &json["cells"][at]);
    let digit = |cell: &Value| number(&cell["value"]).filter(|&digit| shape.digits().contains(digit));
    let entry = |cell: &Value| match cell["given"] == true && !cell["value"].is_null() {
        true => digit(cell).map(Entry::Clue).ok_or_else(|| not(&cell["value"], "one of the grid's digits")),
        false => Ok(Entry::Empty),
    };
    let mut game = Game::new(shape, &cells().map(entry).collect::<Result<Vec<_>, _>>()?)?.under(rules)?;
    let notes = &mut game.notes;
    notes.answer =
        cells().map(digit).collect::<Option<Vec<u8>>>().map(|digits| Puzzle::new(shape, &digits).to_string());
    let details = [("title", "name"), ("author", "author"), ("rules", "comment")]
        .map(|(name, key)| Field::text(name, text(&json[key])));
    notes.fields = details.into_iter().filter(|field| !field.value.is_empty()).collect();
    notes.unread = match of_type(CODE).next() {
        Some(code) => Some(format!(
            "{}; the rule {} is the setter's own code, which is never run",
            sketch::NOT_UNDERSTOOD,
            name(code)
        )),
        None => (2000..=2002).flat_map(of_type).next().map(|_| other_rules::DRAWINGS.into()),
    };
    notes.is_unfinished = of_type(CODE).next().is_some();
    other_rules::warn_within(notes, &game.puzzle);
    Ok(game)
}

fn name(constraint: &Value) -> String {
    let own = [&constraint["name"], &constraint["definition"]["name"]].into_iter().find_map(Value::as_str);
    own.map_or_else(|| format!("of type {}", quoted(&text(&constraint["type"]))), quoted)
}

fn size(json: &Value, has_rows_and_columns: bool) -> Result<usize, String> {
    let (is_custom, or) =
        (json["type"] == "custom", |key: &str, usual| number::<usize>(&json[key]).unwrap_or(usual));
    let size = or("size", or("width", 9));
    let (rows, least, greatest) = (
        or("height", if is_custom { 9 } else { size }),
        or("minDigit", 1),
        or("maxDigit", if is_custom { 9 } else { size }),
    );
    let unsupported = match () {
        () if is_custom && !has_rows_and_columns => {
            "a custom grid without the rule 'Rows and columns'".into()
        }
        () if rows != size || size > Shape::MAX_VARIANT_SIZE => format!("a custom grid of {rows}x{size}"),
        () if (least, greatest) != (1, size) => {
            format!("a custom grid of {size}x{size} with the digits {least} to {greatest}")
        }
        () => return Shape::of_variant(size).map(|_| size).map_err(|error| error.to_string()),
    };
    Err(format!("{unsupported} is not supported"))
}
