//! Writes a puzzle as SudokuPad's JSON, round a drawing of its rules.

use serde_json::{Value, json};

use crate::grid::rules::kinds::JIGSAW;
use crate::grid::{Cell, House, Puzzle, RulesError};
use crate::names::symbol;
use crate::text::codes::seal;

impl Puzzle {
    /// A link that SudokuPad opens, and that reads back as this very puzzle. It has the clues and the regions, and the
    /// keys of `drawing`, a JSON object that must show and describe the rules. `ninefold-draw` makes those.
    ///
    /// # Errors
    /// If the grid is no square of 1 to N or has cells outside it, `drawing` is no JSON object, or the link would be
    /// past the reader's limit.
    pub fn to_sudokupad_with(&self, drawing: &str) -> Result<String, RulesError> {
        seal::require_square(self, "SudokuPad")?;
        let (shape, mut json) = (self.shape(), seal::object(drawing)?);
        let cell = |digit: u8| match digit {
            0 => json!({}),
            10.. if shape.size() <= 25 => json!({"value": symbol(digit.into()).to_string()}),
            _ => json!({"value": digit}),
        };
        let cells: Vec<Value> = self.digits().map(cell).collect();
        json["cells"] = cells.chunks(shape.size()).collect();
        // The first jigsaw's regions stand in for the boxes.
        let regions: Vec<Vec<Cell>> = match self.rule_list().iter().find(|rule| rule.is(&JIGSAW)) {
            _ if shape.has_boxes() => {
                (0..shape.size() as u8).map(|at| self.cells_of(House::Box(at))).collect()
            }
            Some(jigsaw) => jigsaw
                .groups(&self.outline())
                .iter()
                .map(|(_, cells)| cells.iter().map(|at| shape.cell(at)).collect())
                .collect(),
            None => Vec::new(),
        };
        json["regions"] = regions
            .iter()
            .map(|cells| Value::from_iter(cells.iter().map(|it| json!([it.row(), it.column()]))))
            .collect();
        if !json["metadata"].is_object() {
            json["metadata"] = json!({});
        }
        let seal = seal::of(self, &json);
        json["id"] = format!("ninefold-{}", &seal[..8]).into();
        json["metadata"][seal::KEY] = seal.into();
        Ok(format!("{}/scl{}", super::SERVER, seal::packed(&json)?))
    }
}
