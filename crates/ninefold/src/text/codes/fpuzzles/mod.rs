//! f-puzzles' JSON, and the links that pack it: `f-puzzles.com/?load=N4Ig...`.

mod drawings;
mod items;
mod keys;
mod pairs;
mod rules;
mod values;
mod write;

use serde_json::Value;

use super::game::{self, Entry, Game, drop_partial_marks};
use super::json::{each, text};
use super::{link, lz, seal};
use crate::grid::rules::Rule;
use crate::grid::rules::kinds::REGION_SUM_LINE;
use crate::grid::{Cell, DigitSet, Puzzle, Shape};
use crate::names::quoted;
use crate::text::draft::{Field, Notes};
use crate::text::other_rules;
use crate::text::sketch::{self, Sketch};
use values::{is_set, not, number};

const SITE: &str = "f-puzzles.com";

/// Keys whose lists and flags bind nothing. Any other list or flag is taken for a rule, known or not.
const NOT_RULES: [&str; 9] = [
    "grid",
    "metadata",
    "triggereffect",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
];

/// Keys that only draw, though what they draw may stand for a rule.
const DRAWINGS: [&str; 5] = ["line", "text", "circle", "rectangle", "cage"];

/// The keys of a cell that are read, or are a player's. Any other, such as a colour, may stand for a rule.
const CELL_KEYS: [&str; 7] =
    ["value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks", "highlight"];

/// Whether a word is a link's payload alone. `N4I` is `{"` once packed, and no grid packs smaller than this.
fn is_payload(word: &str) -> bool {
    word.starts_with("N4I")
        && word.len() >= 48
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=%".contains(&byte))
}

pub fn has_mark(word: &str) -> bool {
    is_payload(word) || ["load", "id"].iter().any(|name| link::parameter(word, SITE, name).is_some())
}

pub fn is_unreadable(word: &str) -> bool {
    link::parameter(word, SITE, "id").is_some()
}

pub fn read_link(word: &str) -> Result<Game, String> {
    let payload = (link::parameter(word, SITE, "load"))
        .or_else(|| is_payload(word).then(|| link::decoded(word)))
        .ok_or("the link only names a puzzle on f-puzzles' server; export the long link, which has ?load=")?;
    read_payload(&payload)
}

pub fn read_payload(payload: &str) -> Result<Game, String> {
    game(&lz::unpack(payload)?)
}

pub fn game(text: &str) -> Result<Game, String> {
    let json: Value =
        serde_json::from_str(text).map_err(|error| format!("the f-puzzles JSON is damaged: {error}"))?;
    // SudokuPad keeps some of the same keys among its metadata.
    let (mut json, metadata) = (json.clone(), &json["metadata"]);
    let sealed = seal::open(&json, &json);
    for (key, value) in metadata.as_object().into_iter().flatten() {
        let key = if key == "rules" { "ruleset" } else { key };
        let is_read =
            ["title", "author", "ruleset", "solution", "antiknight", "antiking", "norowcol"].contains(&key);
        if is_read && json[key].is_null() {
            json[key] = value.clone();
        }
    }
    let mut game = match sealed {
        Some(puzzle) => Game { puzzle, notes: Notes { is_whole: true, ..Notes::default() } },
        None => stated(&json)?,
    };
    let notes = &mut game.notes;
    notes.fields =
        json.as_object().into_iter().flatten().filter_map(|(key, value)| field(key, value)).collect();
    notes.answer = json.get("solution").and_then(|solution| answer(game.puzzle.shape(), solution));
    if !notes.is_whole {
        other_rules::warn_within(notes, &game.puzzle);
    }
    Ok(game)
}

/// The game that the keys state, with a sketch of the rest.
fn stated(json: &Value) -> Result<Game, String> {
    let keys = || json.as_object().into_iter().flatten();
    let is_known = |key: &str| {
        let rules = keys::KEYS.iter().map(|&(key, _)| key).chain(keys::NEGATIVES);
        rules.chain(NOT_RULES).chain(DRAWINGS).any(|known| known == key)
    };
    if let Some((key, _)) = keys().find(|(key, value)| is_set(value) && !is_known(key)) {
        return Err(format!("the rule {} is not supported", quoted(key)));
    }
    let (usual, cells) = cells(json)?;
    let (shape, mut own) =
        regions(usual, &cells, is_set(&json["regionsumline"]) || is_set(&json["regionsum"]))?;
    let has_usual_boxes = shape == usual && shape.has_boxes() && own.is_empty();
    if let Some(key) =
        ["disjointgroups", "boxindexer"].iter().find(|&key| is_set(&json[key]) && !has_usual_boxes)
    {
        return Err(format!("the rule '{key}' is supported only with the usual boxes"));
    }
    if shape.size() > 16
        && keys().any(|(key, value)| {
            is_set(value) && !NOT_RULES.contains(&&key[..]) && !DRAWINGS.contains(&&key[..])
        })
    {
        return Err("variant rules need a grid of at most 16x16".into());
    }
    let mut found = rules::read(json, shape)?;
    // A region sum line passes over the cells in no region, where ISS would give them the sum too.
    let is_in_region =
        |&cell: &Cell| shape.index(cell).is_some_and(|at| cells[at].get("region") != Some(&Value::Null));
    for rule in found.rules.iter_mut().filter(|rule| rule.is(&REGION_SUM_LINE) && !own.is_empty()) {
        rule.cells.retain(is_in_region);
    }
    found.rules.retain(|rule| !rule.is(&REGION_SUM_LINE) || !rule.cells.is_empty());
    let has_rules = !found.rules.is_empty();
    let has_drawings = found.has_drawings || has_drawings(json, &cells, has_rules);
    own.extend(found.rules);
    let mut entries = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        entries.push(entry(shape, index, cell)?);
        own.extend(given_marks(shape, index, cell)?);
    }
    drop_partial_marks(&mut entries);
    let mut game = Game::new(shape, &entries)?.under(own)?;
    game.notes.unread = has_drawings.then(|| other_rules::DRAWINGS.into());
    let (words, answer) =
        (text(&json["ruleset"]), each(&json["solution"]).map(|it| number(it).unwrap_or(0)).collect());
    let may_add = shape.size() <= Shape::MAX_VARIANT_SIZE && !sketch::has_other_digits(&words, shape);
    game.notes.sketch =
        may_add.then(|| Sketch { words, answer, ..drawings::sketch(json, &cells, !has_rules, shape) }.into());
    Ok(game)
}

fn cells(keys: &Value) -> Result<(Shape, Vec<&Value>), String> {
    let rows = keys.get("grid").and_then(Value::as_array).ok_or("the f-puzzles JSON has no grid")?;
    let size = rows.len();
    if let Some(stated) = keys.get("size").filter(|stated| number(stated) != Some(size)) {
        return Err(format!("the grid has {size} rows, but its size is {}", quoted(&stated.to_string())));
    }
    let shape = Shape::of_variant(size).map_err(|error| error.to_string())?;
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = row.as_array().filter(|row| row.len() == size && row.iter().all(Value::is_object));
        cells.extend(row.ok_or_else(|| format!("row {} is not a list of {size} cells", index + 1))?);
    }
    Ok((shape, cells))
}

/// The grid's shape, and the rules for regions that are no boxes. Rows stand as regions only for region sums.
fn regions(usual: Shape, cells: &[&Value], has_region_sums: bool) -> Result<(Shape, Vec<Rule>), String> {
    let size = usual.size();
    let label = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Ok(Some(usual.houses_of(index)[0])),
        Some(Value::Null) => Ok(None),
        Some(region) => number(region).map(Some).ok_or_else(|| not(region, "the number of a region")),
    };
    let labels: Vec<Option<usize>> = cells.iter().enumerate().map(label).collect::<Result<_, _>>()?;
    for (index, own) in labels.iter().enumerate().filter(|(_, label)| label.is_some()) {
        let count = labels.iter().filter(|&label| label == own).count();
        if count != size {
            return Err(format!(
                "the region of {} has {count} cells, where each needs {size}",
                usual.cell(index)
            ));
        }
    }
    let bare = Shape::without_boxes(size);
    Ok(if game::are_boxes(&labels, bare) && !has_region_sums {
        (bare, Vec::new())
    } else {
        game::regions(size, &labels)
    })
}

fn digit(shape: Shape, index: usize, value: &Value) -> Result<u8, String> {
    number(value).filter(|&digit| shape.digits().contains(digit)).ok_or_else(|| {
        let (cell, value) = (shape.cell(index), quoted(&value.to_string()));
        format!("{cell} has {value}, not a digit from 1 to {}", shape.size())
    })
}

fn entry(shape: Shape, index: usize, cell: &Value) -> Result<Entry, String> {
    let digit = |value| digit(shape, index, value);
    let (value, is_given) = (&cell["value"], cell["given"] == true);
    if is_given && !value.is_null() {
        digit(value).map(Entry::Clue)
    } else if value.is_null() || number(value) == Some(0) {
        let marks = cell["centerPencilMarks"].as_array().into_iter().flatten();
        Ok(Entry::noted(marks.filter_map(|mark| digit(mark).ok()).collect::<DigitSet>()))
    } else {
        digit(value).map(Entry::Placed)
    }
}

fn given_marks(shape: Shape, index: usize, cell: &Value) -> Result<Option<Rule>, String> {
    let Some(marks) = cell.get("givenPencilMarks").filter(|marks| is_set(marks)) else { return Ok(None) };
    let digits = values::list(marks)?.iter().map(|mark| digit(shape, index, mark));
    Ok(Some(Rule::one_of(digits.collect::<Result<_, _>>()?, shape.cell(index))))
}

fn field(key: &str, value: &Value) -> Option<Field> {
    match value {
        _ if matches!(key, "size" | "solution" | seal::KEY) => None,
        Value::String(text) => Some(Field::text(key, text)),
        Value::Number(number) => Some(Field { is_json: true, ..Field::text(key, number.to_string()) }),
        _ => None,
    }
}

/// The stored solution as a line if it is a grid, and otherwise as it stands.
fn answer(shape: Shape, solution: &Value) -> Option<String> {
    let grid = || {
        Puzzle::from_digits(shape, &solution.as_array()?.iter().map(number).collect::<Option<Vec<u8>>>()?)
            .ok()
    };
    match solution {
        Value::String(text) => Some(text.clone()),
        _ => is_set(solution).then(|| grid().map_or_else(|| solution.to_string(), |grid| grid.to_string())),
    }
}

fn has_drawings(json: &Value, cells: &[&Value], has_rules: bool) -> bool {
    let is_mirror = |drawing: &Value| has_rules && drawings::is_mirror(drawing);
    let is_drawn = |(key, value): (&String, &Value)| {
        !CELL_KEYS.contains(&&key[..]) && (is_set(value) || value.is_string() || value.as_u64() > Some(0))
    };
    DRAWINGS.iter().filter_map(|key| json[key].as_array()).flatten().any(|drawing| !is_mirror(drawing))
        || cells.iter().filter_map(|cell| cell.as_object()).flatten().any(is_drawn)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 4x4 puzzle with these first two cells and further keys.
    fn json(cells: &str, keys: &str) -> String {
        format!(r#"{{"size":4,"grid":[[{cells},{{}},{{}}]{}]{keys}}}"#, ",[{},{},{},{}]".repeat(3))
    }

    const CELLS: &str = r#"{"value":1,"given":true,"givenPencilMarks":null},{"value":"2","region":0}"#;

    #[test]
    fn only_given_values_are_clues() {
        let keys =
            r#","title":"Mine","antiking":false,"arrow":[],"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"#;
        let Game { puzzle, notes } = game(&json(CELLS, keys)).unwrap();
        assert_eq!(puzzle.to_string(), "1...............");
        assert_eq!(notes.position.unwrap().to_string(), "12..............");
        assert_eq!(notes.answer.unwrap(), "1234341221434321");
        assert_eq!((notes.fields, notes.warning), (vec![Field::text("title", "Mine")], None));
    }

    #[test]
    fn a_link_is_its_json() {
        let payload = lz_str::compress_to_base64(&json(CELLS, ""));
        let escaped = payload.replace('+', "%20").replace('/', "%2F").replace('=', "%3D");
        for word in [format!("https://www.f-puzzles.com/?load={escaped}"), payload] {
            assert!(has_mark(&word));
            assert_eq!(read_link(&word).unwrap().puzzle.clue_count(), 1);
        }
        assert!(read_link("https://f-puzzles.com/?id=abcdefgh").unwrap_err().contains("server"));
    }

    #[test]
    fn rules_and_damage_are_named() {
        for (cells, keys, cause) in [
            (CELLS, r#","negative":["sum"]"#, "'sum'"),
            (CELLS, r#","killercage":[{"cells":["R1C1"],"value":"<5"}]"#, "'<5'"),
            (CELLS, r#","thermometer":[{"lines":[["R1C1","R0C1"]]}]"#, "'R0C1'"),
            (CELLS, r#","newrule":[{"cell":"R1C1"}]"#, "'newrule'"),
            (r#"{"region":1},{}"#, "", "region of"),
            (r#"{"region":null},{}"#, "", "region of"),
            (r#"{"givenPencilMarks":[1,5]},{}"#, "", "r1c1 has '5'"),
            (r#"{},{"value":5,"given":true}"#, "", "r1c2 has '5'"),
            (r#"{},{"value":0,"given":true}"#, "", "r1c2 has '0'"),
            (r#"{},{"value":200}"#, "", "r1c2 has '200'"),
            ("{}", "", "row 1"),
            (CELLS, ",", "damaged"),
        ] {
            assert!(game(&json(cells, keys)).unwrap_err().contains(cause), "{cause}");
        }
    }

    #[test]
    fn drawings_bring_a_warning_unless_they_show_a_key() {
        let warns = |cells, keys| game(&json(cells, keys)).unwrap().notes.unread.is_some();
        assert!(warns(CELLS, r#","circle":[{"cells":["R1C1"]}]"#));
        assert!(warns(CELLS, r#","arrow":[{"cells":["R1C1"],"lines":[]}]"#));
        assert!(warns(r##"{"c":"#A8A8A8"},{}"##, ""));
        assert!(warns(CELLS, r#","line":[{"fromConstraint":"Renban"}]"#));
        assert!(!warns(
            CELLS,
            r#","line":[{"fromConstraint":"Renban"}],"renban":[{"lines":[["R1C1","R1C2"]]}]"#
        ));
    }
}
