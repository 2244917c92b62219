//! Writes a puzzle as f-puzzles' JSON. A rule is written only as keys that mean exactly the same.

use serde_json::{Value, json};

use super::items::{arrow_weights, is_past_figures};
use super::keys::{self, Form, KEYS};
use super::pairs::{self, BLACK, WHITE};
use super::values::{DIRECTIONS, name, names};
use crate::grid::rules::relation::Relation;
use crate::grid::rules::{Figure, Rule, Side, Sign, kinds};
use crate::grid::{Cell, DigitSet, House, Puzzle, RulesError, Shape};
use crate::text::codes::seal;

impl Puzzle {
    /// A link that f-puzzles opens, and whose payload SudokuPad reads too.
    ///
    /// # Errors
    /// If a rule has no form in f-puzzles.
    pub fn to_fpuzzles(&self) -> Result<String, RulesError> {
        link(&document(self)?)
    }

    /// The same with the keys of a JSON object too, such as a title, words and drawings. `ninefold-draw` makes those.
    /// It reads back as this very puzzle.
    ///
    /// # Errors
    /// If a rule has no form in f-puzzles, or `keys` is no JSON object.
    pub fn to_fpuzzles_with(&self, keys: &str) -> Result<String, RulesError> {
        let (mut json, keys) = (document(self)?, seal::object(keys)?);
        keys.as_object().into_iter().flatten().for_each(|(key, value)| json[key] = value.clone());
        json[seal::KEY] = seal::of(self, &json).into();
        link(&json)
    }
}

fn link(json: &Value) -> Result<String, RulesError> {
    Ok(format!("https://www.{}/?load={}", super::SITE, seal::packed(json)?))
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    json: Value,
    /// What each cell may hold, by the rules that have no key.
    marks: Vec<DigitSet>,
    dots: Vec<(Relation, [Cell; 2])>,
    /// Whether some dot came from a table of pairs, which a negative rule would not have spared.
    has_table_dots: bool,
}

fn document(puzzle: &Puzzle) -> Result<Value, RulesError> {
    seal::require_square(puzzle, "f-puzzles")?;
    let shape = puzzle.shape();
    let marks = puzzle.marks().map_or_else(|| vec![shape.digits(); shape.area()], Vec::from);
    let json = json!({"size": shape.size()});
    let mut writer = Writer { puzzle, shape, json, marks, dots: Vec::new(), has_table_dots: false };
    let mut rest: Vec<&Rule> = puzzle.rule_list().iter().collect();
    rest.retain(|rule| writer.rule(rule).is_none());
    writer.whole_sets(&mut rest);
    rest.retain(|rule| writer.negative(rule).is_none());
    if let Some(rule) = rest.first() {
        let place = rule.cells.first().map_or(String::new(), |cell| format!(" at {cell}"));
        let company =
            if rule.cells.is_empty() && !writer.dots.is_empty() { " beside these dots" } else { "" };
        return Err(RulesError(format!("the {}{place} has no form in f-puzzles{company}", rule.kind.noun)));
    }
    writer.grid()?;
    Ok(writer.json)
}

fn key_of(is_its_form: impl Fn(&Form) -> bool) -> Option<&'static str> {
    KEYS.iter().find(|(_, form)| is_its_form(form)).map(|&(key, _)| key)
}

impl Writer<'_> {
    fn add(&mut self, key: &str, item: Value) {
        match &mut self.json[key] {
            Value::Array(items) => items.push(item),
            slot => *slot = json!([item]),
        }
    }

    /// `None` if the rule has no form on its own.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let (shape, cells) = (self.shape, rule.reach(self.shape));
        let is_pill = |pill: usize, weights: &[i32]| weights == arrow_weights(pill, weights.len() - pill);
        match (rule.kind.name, &rule.numbers[..]) {
            // These are among the houses that `grid` writes.
            ("Jigsaw" | "Windoku", _) => {}
            ("DisjointSets", _) if !shape.has_boxes() => {}
            ("RegionSumLine", _) if !shape.has_boxes() && !self.are_in_one_jigsaw(&cells) => return None,
            // A line of one cell reads back as a mere drawing.
            ("Thermo" | "Whisper" | "Renban" | "Pair" | "PairX", _) if cells.len() < 2 => {}
            ("StrictXV", _) => self.add("negative", json!("xv")),
            ("Cage", [0]) => self.add("killercage", json!({"cells": names(&cells)})),
            ("Cage", [sum]) => {
                self.add("killercage", json!({"cells": names(&cells), "value": sum.to_string()}))
            }
            ("Quad" | "ContainAtLeast", digits)
                if kinds::QUAD.on([cells[0]]).reach(shape) == cells && cells.len() == 4 =>
            {
                self.add("quadruple", json!({"cells": names(&cells), "values": digits}))
            }
            ("Whisper", [gap]) => {
                self.add("whispers", json!({"lines": [names(&cells)], "value": gap.to_string()}))
            }
            ("Arrow", _) => self.arrow(&cells, 1),
            ("NumberArrow", &[pill]) => self.arrow(&cells, pill as usize),
            ("PillArrow", &[pill]) => {
                let pill = pill as usize;
                if is_past_figures(pill, cells.len() - pill, shape) {
                    cells[1..pill].iter().try_for_each(|&cell| self.one_of(DigitSet::up_to(9), cell))?;
                }
                self.arrow(&cells, pill);
            }
            ("LittleKiller" | "Sum", &[total]) if total >= 0 => self.little_killer(total, &cells)?,
            ("Sum", [0, weights @ ..]) => {
                let mut pills = 1..weights.len().min(if shape.size() > 9 { 2 } else { 5 });
                self.arrow(&cells, pills.find(|&pill| is_pill(pill, weights))?);
            }
            ("SameValues", &[sets]) if sets as usize == cells.len() => {
                for &copy in &cells[1..] {
                    self.add("clone", json!({"cells": [name(cells[0])], "cloneCells": [name(copy)]}));
                }
            }
            ("Given", _) => self.one_of(rule.candidates(self.shape)?, cells[0])?,
            _ => self.regular(rule).or_else(|| self.signs(rule))?,
        }
        Some(())
    }

    /// Writes a rule by the table of keys.
    fn regular(&mut self, rule: &Rule) -> Option<()> {
        let (key, form) = KEYS.iter().find(|(_, form)| match form {
            Form::Flag(kind, numbers) | Form::Cells(kind, numbers) => {
                rule.is(kind) && rule.numbers == *numbers
            }
            Form::Lines(like) => {
                Some(like(self.shape)).is_some_and(|like| rule.is(like.kind) && rule.numbers == like.numbers)
            }
            Form::Outside(kind) => rule.is(kind),
            _ => false,
        })?;
        match form {
            Form::Flag(..) => self.json[key] = true.into(),
            Form::Cells(..) => self.add(key, json!({"cells": names(&rule.cells)})),
            Form::Outside(_) => {
                let Side { line, is_at_end } = Side::of(&rule.numbers);
                let (side, number) = (if is_at_end { self.shape.size() + 1 } else { 0 }, rule.numbers[2] + 1);
                let spot = if let House::Row(_) = line {
                    format!("R{number}C{side}")
                } else {
                    format!("R{side}C{number}")
                };
                self.add(key, json!({"cell": spot, "value": rule.numbers[0].to_string()}));
            }
            // The reader takes a cell that comes twice for the end of a loop.
            _ if *key == "nabner" && has_repeats(&rule.cells) => return None,
            _ => self.add(key, json!({"lines": [names(&rule.cells)]})),
        }
        Some(())
    }

    fn one_of(&mut self, digits: DigitSet, cell: Cell) -> Option<()> {
        let shape = self.shape;
        match key_of(|form| matches!(*form, Form::Parity(own) if keys::parity(shape, own) == digits)) {
            Some(key) => self.add(key, json!({"cell": name(cell)})),
            None => self.marks[shape.index(cell)?] = self.marks[shape.index(cell)?] & digits,
        }
        Some(())
    }

    fn arrow(&mut self, cells: &[Cell], pill: usize) {
        let (bulb, shaft) = cells.split_at(pill);
        let distance =
            |cell: &&Cell| cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column());
        let line: Vec<Cell> = bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
        self.add("arrow", json!({"cells": names(bulb), "lines": [names(&line)]}));
    }

    /// `None` unless the cells are a whole diagonal, in order.
    fn little_killer(&mut self, total: i32, cells: &[Cell]) -> Option<()> {
        let (first, step) = (cells[0], self.shape.diagonal_step(cells)?);
        let &(direction, (rows, columns)) = DIRECTIONS.iter().find(|(_, own)| *own == step)?;
        let spot = format!("R{}C{}", first.row() as i8 + 1 - rows, first.column() as i8 + 1 - columns);
        let item =
            json!({"cell": spot, "direction": direction, "cells": names(cells), "value": total.to_string()});
        self.add("littlekillersum", item);
        Some(())
    }

    /// Writes the signs between neighbours, or the dots that a table of pairs stands for.
    fn signs(&mut self, rule: &Rule) -> Option<()> {
        let Figure::Sign(sign, None) = rule.figure(self.shape) else {
            let dot = rule.is(&kinds::PAIR).then(|| Relation::of(&rule.numbers, self.shape))??;
            rule.cells.windows(2).try_for_each(|pair| self.dot(dot, [pair[0], pair[1]]))?;
            self.has_table_dots = true;
            return Some(());
        };
        for [a, b] in rule.neighbours() {
            match sign {
                Sign::White => self.dot(WHITE, [a, b])?,
                Sign::Black => self.dot(BLACK, [a, b])?,
                Sign::X | Sign::V => {
                    self.add("xv", json!({"cells": names(&[a, b]), "value": rule.kind.noun}))
                }
                Sign::Greater => self.add("thermometer", json!({"lines": [names(&[b, a])]})),
            }
        }
        Some(())
    }

    fn dot(&mut self, dot: Relation, cells: [Cell; 2]) -> Option<()> {
        let ((key, value), mut item) = (pairs::key_of(dot)?, json!({"cells": names(&cells)}));
        if ![WHITE, BLACK].contains(&dot) {
            item["value"] = value.to_string().into();
        }
        self.add(key, item);
        self.dots.push((dot, cells));
        Some(())
    }

    /// Writes the keys that were read as many tables, where all of those are there.
    fn whole_sets(&mut self, rest: &mut Vec<&Rule>) {
        let mut take = |set: Vec<Rule>| {
            let is_whole = !set.is_empty() && set.iter().all(|rule| rest.contains(&rule));
            rest.retain(|rule| !(is_whole && set.contains(rule)));
            is_whole
        };
        let shape = self.shape;
        if !self.puzzle.rule_list().iter().any(|rule| rule.is(&kinds::PAIR)) {
            return;
        }
        if take(pairs::negative_difference(shape, &self.dots)) {
            self.json["nonconsecutive"] = true.into();
        }
        if take(pairs::negative_ratio(shape, &self.dots)) {
            self.add("negative", json!("ratio"));
        }
        let indexers: Vec<Cell> = shape
            .cells()
            .filter(|&cell| shape.has_boxes() && take(kinds::pair::box_indexer(shape, cell)))
            .collect();
        if !indexers.is_empty() {
            self.add("boxindexer", json!({"cells": names(&indexers)}));
        }
    }

    /// `None` if it is no negative rule, or if f-puzzles would spare dots that it does not.
    fn negative(&mut self, rule: &Rule) -> Option<()> {
        match rule.kind.name {
            "AntiConsecutive" if self.dots.is_empty() => {}
            "StrictKropki" if !self.has_table_dots => self.add("negative", json!("ratio")),
            _ => return None,
        }
        self.json["nonconsecutive"] = true.into();
        Some(())
    }

    fn jigsaws(&self) -> impl Iterator<Item = &Vec<i32>> {
        let rules = self.puzzle.rule_list().iter();
        rules.filter(|rule| rule.is(&kinds::JIGSAW)).map(|rule| &rule.numbers)
    }

    /// Whether f-puzzles would part these cells into the same stretches: none is left out of a region.
    fn are_in_one_jigsaw(&self, cells: &[Cell]) -> bool {
        let inside = self.regions().into_iter().flatten().map(|at| self.shape.cell(at));
        let count = self.jigsaws().count();
        count == 0 || (count == 1 && cells.iter().all(|&cell| inside.clone().any(|own| own == cell)))
    }

    /// The houses that stand as regions: the boxes, or else the first jigsaw's, or else the rows.
    fn regions(&self) -> Vec<Vec<usize>> {
        let (shape, size) = (self.shape, self.shape.size());
        let labels: Vec<usize> = match self.jigsaws().next() {
            Some(regions) if !shape.has_boxes() => regions.iter().map(|&region| region as usize).collect(),
            None if !shape.has_boxes() && self.json.get("regionsumline").is_some() => return Vec::new(),
            _ => (0..shape.area()).map(|cell| shape.houses_of(cell)[0]).collect(),
        };
        let cells_of = |label| (0..shape.area()).filter(|&cell| labels[cell] == label).collect::<Vec<_>>();
        (0..=size).map(cells_of).filter(|cells| cells.len() == size).collect()
    }

    fn grid(&mut self) -> Result<(), RulesError> {
        let (shape, regions) = (self.shape, self.regions());
        for (house, cells) in self.puzzle.house_list() {
            let is_extra = match house {
                House::Region(_) | House::Window(_) => !regions.contains(&cells),
                House::DisjointGroup(_) => !shape.has_boxes(),
                _ => false,
            };
            if is_extra {
                let cells: Vec<String> = cells.into_iter().map(|cell| name(shape.cell(cell))).collect();
                self.add("extraregion", json!({"cells": cells}));
            }
        }
        let usual = Shape::of_variant(shape.size()).unwrap_or(shape);
        let mut cells = vec![json!({}); shape.area()];
        for (index, (cell, digit)) in cells.iter_mut().zip(self.puzzle.digits()).enumerate() {
            let (marks, region) =
                (self.marks[index], regions.iter().position(|cells| cells.contains(&index)));
            if digit != 0 {
                *cell = json!({"value": digit, "given": true});
            }
            if marks.is_empty() {
                let cell = shape.cell(index);
                return Err(RulesError(format!("{cell} has no candidates, which has no form in f-puzzles")));
            }
            if marks != shape.digits() && !(digit != 0 && marks.contains(digit)) {
                cell["givenPencilMarks"] = marks.iter().collect();
            }
            if region != Some(usual.houses_of(index)[0]) {
                cell["region"] = region.into();
            }
        }
        self.json["grid"] = cells.chunks(shape.size()).collect();
        Ok(())
    }
}

fn has_repeats(cells: &[Cell]) -> bool {
    cells.iter().enumerate().any(|(index, cell)| cells[..index].contains(cell))
}
