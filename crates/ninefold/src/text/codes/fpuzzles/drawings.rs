//! What f-puzzles only draws, as a sketch.

use serde_json::Value;

use super::values::spot;
use crate::grid::Shape;
use crate::grid::rules::Colour;
use crate::text::codes::json::{each, text};
use crate::text::sketch::{Patch, Point, Sketch, Stroke};

/// A drawing with one of these only shows a rule that has a key.
const MIRROR_TAGS: [&str; 4] = ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

pub fn is_mirror(drawing: &Value) -> bool {
    MIRROR_TAGS.iter().any(|tag| drawing.get(tag).is_some())
}

fn points(names: &Value) -> Vec<Point> {
    each(names).flat_map(spot).map(|(row, column)| [row, column].map(|at| f32::from(at) - 0.5)).collect()
}

/// A mark stands midway between its cells.
fn middle(item: &Value) -> Point {
    let points = points(&item["cells"]);
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len().max(1) as f32)
}

/// `mirrors_count` if no key has the rules that they show.
pub fn sketch(json: &Value, cells: &[&Value], mirrors_count: bool, shape: Shape) -> Sketch {
    let (mut sketch, colour) = (Sketch::default(), |value: &Value| Colour::of(value.as_str()?));
    let items = |key: &str| each(&json[key]).filter(|item| mirrors_count || !is_mirror(item));
    for line in items("line") {
        let stroke =
            |names| Stroke { points: points(names), colour: colour(&line["outlineC"]), has_head: false };
        sketch.strokes.extend(each(&line["lines"]).map(stroke));
    }
    for (cell, keys) in shape.cells().zip(cells).filter(|(_, keys)| keys["c"].is_string()) {
        let centre = crate::text::sketch::centre_of(cell);
        sketch.patches.push(Patch { centre, size: [1.0; 2], fill: colour(&keys["c"]), ..Patch::default() });
    }
    for key in ["rectangle", "circle", "text"] {
        sketch.patches.extend(items(key).map(|item| {
            let length = |key: &str| item[key].as_f64().unwrap_or(0.0) as f32;
            Patch {
                centre: middle(item),
                size: [length("height"), length("width")],
                is_round: key == "circle",
                fill: colour(&item["baseC"]),
                rim: colour(&item["outlineC"]),
                text: text(&item["value"]),
                angle: (length("angle") as i32).rem_euclid(360),
            }
        }));
    }
    for cage in items("cage")
        .filter(|cage| !text(&cage["value"]).contains(|it: char| it == ':' || it.is_ascii_uppercase()))
    {
        let cells = super::values::cells(&cage["cells"], shape)
            .ok()
            .filter(|cells| (1..=shape.area()).contains(&cells.len()));
        sketch.cages.extend(cells.map(|cells| (cells, text(&cage["value"]))));
    }
    sketch
}
