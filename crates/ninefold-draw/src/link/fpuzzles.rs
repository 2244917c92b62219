//! Drawings for the rules that have a key in f-puzzles' JSON, which neither it nor SudokuPad draws.

use ninefold::{Cell, Ends, Figure, Puzzle};
use serde_json::{Value, json};

use super::{hex, push};
use crate::place::Surround;
use crate::plan::plan;

const DRAWN_THERE: [&str; 7] =
    ["Thermo", "Arrow", "PillArrow", "NumberArrow", "Between", "Palindrome", "Sandwich"];
const GREY: [u8; 3] = [170; 3];

pub fn drawing(puzzle: &Puzzle) -> Value {
    let mut keys = json!({});
    for placed in plan(puzzle) {
        let (cells, is_drawn) = (&placed.cells[..], DRAWN_THERE.contains(&placed.item.kind));
        let mut add = |key: &str, mut item: Value| {
            item["fromConstraint"] = placed.item.noun.into();
            push(&mut keys, key, item);
        };
        match &placed.figure {
            Figure::Line(ends, tag) => {
                let (line, last) = (
                    |colour, width| json!({"lines": [names(cells)], "outlineC": hex(colour), "width": width}),
                    cells.len() - 1,
                );
                match ends {
                    _ if is_drawn => {}
                    Ends::HollowBulb => {
                        add("line", line(GREY, 0.55));
                        add("line", line([255; 3], 0.4));
                        add("circle", patch(names(&cells[..1]), 0.8, 0));
                    }
                    Ends::CirclesAndHeads | Ends::Diamonds => {
                        add("line", line(GREY, 0.12));
                        let (key, size, angle) =
                            if *ends == Ends::Diamonds { ("rectangle", 0.6, 45) } else { ("circle", 0.8, 0) };
                        [0, last]
                            .into_iter()
                            .for_each(|end| add(key, patch(names(&cells[end..=end]), size, angle)));
                    }
                    _ => add("line", line(placed.item.colour.map_or(GREY, |colour| colour.rgb()), 0.3)),
                }
                // There is no arrowhead to tell a double arrow from a between line.
                let tag = if *ends == Ends::CirclesAndHeads { "<>" } else { tag };
                if !tag.is_empty() {
                    let link = names(&cells[last / 2..][..2]);
                    add("rectangle", patch(link.clone(), 0.36, 0));
                    add("text", json!({"cells": link, "value": tag, "fontC": "#000000", "size": 0.35}));
                }
            }
            Figure::Tag(tag) => {
                for cell in cells.chunks(1) {
                    add(
                        "cage",
                        json!({"cells": names(cell), "value": tag, "outlineC": "#00000000", "fontC": "#000000"}),
                    );
                }
            }
            Figure::Outside(value) => {
                let [row, column] = [(cells[0].row(), placed.step.0), (cells[0].column(), placed.step.1)]
                    .map(|(at, step)| at as i8 + 1 - step);
                let (spot, value) = (json!([format!("R{row}C{column}")]), value.to_string());
                let surround = match Surround::of(&placed) {
                    Some(Surround::Circle) => Some(("circle", 0.8, 0)),
                    Some(Surround::Square) => Some(("rectangle", 0.75, 0)),
                    Some(Surround::Diamond) => Some(("rectangle", 0.65, 45)),
                    _ => None,
                };
                surround
                    .into_iter()
                    .for_each(|(key, size, angle)| add(key, patch(spot.clone(), size, angle)));
                if !is_drawn || surround.is_some() {
                    add("text", json!({"cells": spot, "value": value, "fontC": "#000000", "size": 0.75}));
                }
            }
            _ => {}
        }
    }
    keys
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

fn patch(cells: Value, size: f64, angle: u8) -> Value {
    json!({
        "cells": cells, "width": size, "height": size, "angle": angle,
        "baseC": "#FFFFFF", "outlineC": hex(GREY), "fontC": "#000000",
    })
}
