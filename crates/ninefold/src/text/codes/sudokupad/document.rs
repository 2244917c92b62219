//! Reads SudokuPad's JSON: the grid and what it states, and a sketch of all else.

use serde_json::Value;

use crate::grid::rules::{Colour, Rule, kinds};
use crate::grid::{Cell, DigitSet, Shape};
use crate::text::codes::game::{self, Entry, Game};
use crate::text::codes::json::{each, number, text};
use crate::text::codes::seal;
use crate::text::draft::Field;
use crate::text::sketch::{self, Patch, Point, Sketch, Stroke};

pub fn read(json: &Value) -> Result<Game, String> {
    let words = detail(json, "rules");
    let mut game = match seal::open(json, &json["metadata"]) {
        Some(puzzle) => Game::of(puzzle),
        None => drawn_game(json, &words)?,
    };
    let solution = detail(json, "solution");
    game.notes.answer = solution
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric())
        .then_some(solution)
        .filter(|it| !it.is_empty());
    let details = [("title", detail(json, "title")), ("author", detail(json, "author")), ("rules", words)];
    game.notes.fields.extend(
        details.into_iter().filter(|it| !it.1.is_empty()).map(|(name, value)| Field::text(name, value)),
    );
    game.notes.is_whole = game.notes.sketch.is_none();
    Ok(game)
}

/// It is in the metadata or, in older puzzles, in cages that have no cells. Rules may be in several parts.
fn detail(json: &Value, name: &str) -> String {
    let in_cage = |cage: &Value| {
        let (own, value) = cage["value"].as_str()?.split_once(':')?;
        own.eq_ignore_ascii_case(name).then(|| value.trim().to_string())
    };
    let stated = [&json["metadata"][name], &json[name]]
        .into_iter()
        .flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
    let mut parts: Vec<String> = stated.map(text).chain(each(&json["cages"]).filter_map(in_cage)).collect();
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    parts.truncate(if name == "rules" { usize::MAX } else { 1 });
    parts.join("\n")
}

/// The part of the board that is the puzzle. A ring of cells for clues may lie round it.
#[derive(Clone, Copy)]
struct Frame {
    corner: Point,
    shape: Shape,
}

impl Frame {
    fn of(json: &Value) -> Result<Self, String> {
        let (rows, columns) = (each(&json["cells"]).count(), each(&json["cells"][0]).count());
        let places: Vec<Point> = each(&json["regions"]).flat_map(each).filter_map(point).collect();
        let least = [0, 1].map(|axis| places.iter().fold(f32::MAX, |least, place| least.min(place[axis])));
        let size = places.len().isqrt();
        let is_within = |place: &Point| [0, 1].iter().all(|&axis| place[axis] - least[axis] < size as f32);
        let is_filled = size * size == places.len()
            && size == each(&json["regions"]).count()
            && places.iter().all(is_within);
        let (corner, size) = match () {
            () if rows == 0 => return Err("the SudokuPad puzzle has no cells".into()),
            () if is_filled && size > 0 => (least, size),
            () if rows == columns => ([0.0; 2], rows),
            () => return Err(not_understood(&format!("its grid is {rows}x{columns}, and not square"))),
        };
        let shape = Shape::of_variant(size).ok().filter(|_| size <= Shape::MAX_VARIANT_SIZE);
        Ok(Self {
            corner,
            shape: shape.ok_or_else(|| not_understood(&format!("its grid is {size}x{size}")))?,
        })
    }

    fn point(self, value: &Value) -> Option<Point> {
        point(value).map(|[row, column]| [row - self.corner[0], column - self.corner[1]])
    }

    /// In reading order. `None` unless all are in the grid.
    fn cells(self, list: &Value) -> Option<Vec<Cell>> {
        let cell = |place| sketch::cell_at(self.point(place)?, self.shape);
        let cells: Vec<Cell> = each(list).map(cell).collect::<Option<_>>()?;
        (!cells.is_empty()).then(|| self.shape.cells().filter(|cell| cells.contains(cell)).collect())
    }
}

fn not_understood(reason: &str) -> String {
    format!("{}; {reason}", sketch::NOT_UNDERSTOOD)
}

fn point(value: &Value) -> Option<Point> {
    Some([value[0].as_f64()? as f32, value[1].as_f64()? as f32])
}

fn drawn_game(json: &Value, words: &str) -> Result<Game, String> {
    let frame = Frame::of(json)?;
    let (size, is_on) = (frame.shape.size(), |name| detail(json, name) == "true");
    if sketch::has_other_digits(words, frame.shape) {
        return Err(not_understood(&format!("its digits are not 1 to {size}")));
    }
    let mut labels = vec![None; size * size];
    for (label, cells) in
        each(&json["regions"]).take(size * size).filter_map(|it| frame.cells(it)).enumerate()
    {
        cells
            .iter()
            .filter(|_| cells.len() == size)
            .flat_map(|&it| frame.shape.index(it))
            .for_each(|at| labels[at] = Some(label));
    }
    let (shape, mut rules) = game::regions(size, &labels);
    for (name, kind) in [("antiknight", &kinds::ANTI_KNIGHT), ("antiking", &kinds::ANTI_KING)] {
        rules.extend(is_on(name).then(|| kind.on([])));
    }
    let mut sketch = Sketch { words: words.into(), is_all_there_is: true, ..drawings(json, frame) };
    let lines = cages(json, frame, &mut rules, &mut sketch);
    if is_on("norowcol") && lines < 2 * size {
        return Err(not_understood("digits may repeat in its rows and columns"));
    }
    let entries = entries(json, frame, &mut rules, &mut sketch)?;
    let solution = detail(json, "solution");
    let digits = solution
        .chars()
        .zip(places(json, frame))
        .filter(|(_, (at, _))| sketch::cell_at(*at, shape).is_some());
    sketch.answer = digits.map(|(symbol, _)| symbol.to_digit(36).unwrap_or(0) as u8).collect();
    let mut game = Game::new(shape, &entries)?.under(rules)?;
    game.notes.sketch = Some(sketch.into());
    Ok(game)
}

/// Each cell of the whole board, with its centre.
fn places(json: &Value, frame: Frame) -> impl Iterator<Item = (Point, &Value)> {
    let centre = move |row: usize, column: usize| {
        [row as f32 + 0.5 - frame.corner[0], column as f32 + 0.5 - frame.corner[1]]
    };
    let rows = each(&json["cells"]).enumerate();
    rows.flat_map(move |(row, cells)| {
        each(cells).enumerate().map(move |(column, cell)| (centre(row, column), cell))
    })
}

fn entries(
    json: &Value,
    frame: Frame,
    rules: &mut Vec<Rule>,
    sketch: &mut Sketch,
) -> Result<Vec<Entry>, String> {
    let (shape, mut entries) = (frame.shape, Vec::new());
    let digit = |value: &Value| {
        number(value)
            .or_else(|| u8::from_str_radix(value.as_str()?, 36).ok())
            .filter(|&digit| shape.digits().contains(digit))
    };
    for (centre, cell) in places(json, frame) {
        let value = text(&cell["value"]);
        let Some(place) = sketch::cell_at(centre, shape) else {
            sketch.patches.extend((!value.is_empty()).then(|| Patch {
                centre,
                text: value,
                ..Patch::default()
            }));
            continue;
        };
        let other = || not_understood(&format!("{place} has no digit from 1 to {}", shape.size()));
        entries.push(if value.is_empty() {
            Entry::Empty
        } else {
            Entry::Clue(digit(&cell["value"]).ok_or_else(other)?)
        });
        let marks: DigitSet = each(&cell["centremarks"]).filter_map(digit).collect();
        rules.extend((!marks.is_empty()).then(|| Rule::one_of(marks, place)));
    }
    Ok(entries)
}

/// A hidden cage whose digits differ is a rule that is stated. Gives how many of those are rows and columns.
fn cages(json: &Value, frame: Frame, rules: &mut Vec<Rule>, sketch: &mut Sketch) -> usize {
    let (shape, mut lines) = (frame.shape, 0);
    for cage in each(&json["cages"]).take(sketch::MOST_DRAWN) {
        let label = text(&cage["value"]);
        let Some(cells) =
            frame.cells(&cage["cells"]).filter(|_| !label.to_ascii_lowercase().starts_with("fo"))
        else {
            continue;
        };
        let is_line =
            [Cell::row, Cell::column].iter().any(|line| cells.iter().all(|&it| line(it) == line(cells[0])));
        let is_whole = cells.len() == shape.size();
        if cage["hidden"] != true && cage["style"] != "hidden" {
            sketch.cages.push((cells, label));
        } else if is_line {
            lines += usize::from(is_whole);
        } else if cage["unique"] == true {
            rules.push(match shape.diagonal_step(&cells).filter(|_| is_whole) {
                Some((rows, columns)) => kinds::DIAGONAL.with([(-rows * columns).into()], []),
                None => kinds::ALL_DIFFERENT.on(cells),
            });
        }
    }
    lines
}

fn drawings(json: &Value, frame: Frame) -> Sketch {
    let (mut sketch, colour) = (Sketch::default(), |value: &Value| Colour::of(value.as_str()?));
    for (key, has_head) in [("lines", false), ("arrows", true)] {
        sketch.strokes.extend(each(&json[key]).map(|line| Stroke {
            points: each(&line["wayPoints"]).filter_map(|point| frame.point(point)).collect(),
            colour: colour(&line["color"]),
            has_head,
        }));
    }
    for patch in each(&json["underlays"]).chain(each(&json["overlays"])) {
        let length = |key: &str| patch[key].as_f64().unwrap_or(0.0) as f32;
        sketch.patches.extend(frame.point(&patch["center"]).map(|centre| Patch {
            centre,
            size: [length("height"), length("width")],
            is_round: patch["rounded"] == true || patch["rounded"] == 1,
            fill: colour(&patch["backgroundColor"]),
            rim: colour(&patch["borderColor"]),
            text: text(&patch["text"]),
            angle: (length("angle") as i32).rem_euclid(360),
        }));
    }
    sketch
}
