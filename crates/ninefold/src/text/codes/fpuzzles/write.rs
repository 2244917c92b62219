//! Writes a puzzle as f-puzzles' JSON. A rule is written only as keys that mean exactly the same.

use serde_json::{Value, json};

use super::items::{arrow_weights, is_past_figures};
use super::keys::{self, Form, KEYS};
use super::pairs::{self, Dot, are_alike};
use super::values::{DIRECTIONS, name, names};
use crate::grid::rules::{Kind, Mark, Rule};
use crate::grid::{Cell, DigitSet, House, Puzzle, RulesError, Shape};

impl Puzzle {
    /// A link that f-puzzles opens, and whose payload SudokuPad reads too.
    ///
    /// # Errors
    /// If a rule has no form in f-puzzles.
    pub fn to_fpuzzles(&self) -> Result<String, RulesError> {
        let payload = lz_str::compress_to_base64(&document(self)?.to_string());
        Ok(format!("https://www.{}/?load={payload}", super::SITE))
    }
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    json: Value,
    /// What each cell may hold, by the rules that have no key.
    marks: Vec<DigitSet>,
    dots: Vec<(Dot, [Cell; 2])>,
    /// Whether some dot came from a table of pairs, which a negative rule would not have spared.
    has_table_dots: bool,
}

fn document(puzzle: &Puzzle) -> Result<Value, RulesError> {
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
        return Err(RulesError(format!("the {}{place} has no form in f-puzzles{company}", rule.kind.noun())));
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
        match &rule.kind {
            // These are among the houses that `grid` writes.
            Kind::Jigsaw(_) | Kind::Windoku => {}
            Kind::DisjointSets if !shape.has_boxes() => {}
            Kind::RegionSumLine if !shape.has_boxes() && !self.are_in_one_jigsaw(&cells) => return None,
            // A line of one cell reads back as a mere drawing.
            Kind::Thermo | Kind::Whisper(_) | Kind::Renban | Kind::Pair { .. } if cells.len() < 2 => {}
            Kind::StrictXV => self.add("negative", json!("xv")),
            Kind::Cage(0) => self.add("killercage", json!({"cells": names(&cells)})),
            Kind::Cage(sum) => {
                self.add("killercage", json!({"cells": names(&cells), "value": sum.to_string()}))
            }
            Kind::Quad(digits) | Kind::ContainAtLeast(digits)
                if Kind::Quad(Vec::new()).on([cells[0]]).reach(shape) == cells && cells.len() == 4 =>
            {
                self.add("quadruple", json!({"cells": names(&cells), "values": digits}))
            }
            Kind::Whisper(gap) => {
                self.add("whispers", json!({"lines": [names(&cells)], "value": gap.to_string()}))
            }
            Kind::Arrow => self.arrow(&cells, 1),
            &Kind::NumberArrow(length) => self.arrow(&cells, length.into()),
            &Kind::PillArrow(length) => {
                let pill = usize::from(length);
                if is_past_figures(pill, cells.len() - pill, shape) {
                    cells[1..pill].iter().try_for_each(|&cell| self.one_of(DigitSet::up_to(9), cell))?;
                }
                self.arrow(&cells, pill);
            }
            &Kind::LittleKiller(total) => self.little_killer(total, &cells)?,
            Kind::Sum { total, weights } if weights.is_empty() => self.little_killer(*total, &cells)?,
            Kind::Sum { total: 0, weights } => {
                let is_pill = |&pill: &usize| *weights == arrow_weights(pill, weights.len() - pill);
                self.arrow(
                    &cells,
                    (1..weights.len().min(if shape.size() > 9 { 2 } else { 5 })).find(is_pill)?,
                );
            }
            &Kind::SameValues(runs) if usize::from(runs) == cells.len() => {
                for &copy in &cells[1..] {
                    self.add("clone", json!({"cells": [name(cells[0])], "cloneCells": [name(copy)]}));
                }
            }
            &Kind::Neighbours(mark) => rule.neighbours().for_each(|pair| self.mark(mark, pair)),
            &Kind::OneOf(digits) => self.one_of(digits, cells[0])?,
            &Kind::Outside { clue, value, line, is_at_end } => {
                let side = if is_at_end { shape.size() + 1 } else { 0 };
                let spot = match line {
                    House::Row(row) => format!("R{}C{side}", row + 1),
                    _ => format!("R{side}C{}", cells[0].column() + 1),
                };
                let key = key_of(|form| matches!(form, Form::Outside(own) if *own == clue))?;
                self.add(key, json!({"cell": spot, "value": value.to_string()}));
            }
            kind => self.regular(kind, &cells).or_else(|| self.table_of_dots(kind, &cells))?,
        }
        Some(())
    }

    fn regular(&mut self, kind: &Kind, cells: &[Cell]) -> Option<()> {
        let (key, form) = KEYS.iter().find(|(_, form)| match form {
            Form::Flag(own) | Form::Cells(own) => own == kind,
            Form::Lines(own) => are_alike(&own(self.shape.size()), kind),
            _ => false,
        })?;
        match form {
            Form::Flag(_) => self.json[key] = true.into(),
            Form::Cells(_) => self.add(key, json!({"cells": names(cells)})),
            // The reader takes a cell that comes twice for the end of a loop.
            _ if matches!(kind, Kind::Pair { binds_all: true, .. }) && has_repeats(cells) => return None,
            _ => self.add(key, json!({"lines": [names(cells)]})),
        }
        Some(())
    }

    fn one_of(&mut self, digits: DigitSet, cell: Cell) -> Option<()> {
        let shape = self.shape;
        match key_of(
            |form| matches!(*form, Form::Parity(own) if keys::parity(shape, own) == Kind::OneOf(digits)),
        ) {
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
        let (shape, first) = (self.shape, cells[0]);
        let runs_along = |&&(_, (rows, columns)): &&(&str, (i8, i8))| {
            let run = std::iter::successors(Some(first), |&cell| shape.step(cell, rows, columns));
            shape.step(first, -rows, -columns).is_none() && run.eq(cells.iter().copied())
        };
        let &(direction, (rows, columns)) = DIRECTIONS.iter().find(runs_along).filter(|_| total >= 0)?;
        let spot = format!("R{}C{}", first.row() as i8 + 1 - rows, first.column() as i8 + 1 - columns);
        let item =
            json!({"cell": spot, "direction": direction, "cells": names(cells), "value": total.to_string()});
        self.add("littlekillersum", item);
        Some(())
    }

    fn mark(&mut self, mark: Mark, [a, b]: [Cell; 2]) {
        match mark {
            Mark::WhiteDot => self.dot(Dot::WHITE, [a, b]),
            Mark::BlackDot => self.dot(Dot::BLACK, [a, b]),
            Mark::X => self.add("xv", json!({"cells": names(&[a, b]), "value": "X"})),
            Mark::V => self.add("xv", json!({"cells": names(&[a, b]), "value": "V"})),
            Mark::GreaterThan => self.add("thermometer", json!({"lines": [names(&[b, a])]})),
        }
    }

    fn dot(&mut self, dot: Dot, cells: [Cell; 2]) {
        let (key, value) = match dot {
            Dot::Difference(difference) => ("difference", difference),
            Dot::Ratio(ratio) => ("ratio", ratio),
        };
        let mut item = json!({"cells": names(&cells)});
        if ![Dot::WHITE, Dot::BLACK].contains(&dot) {
            item["value"] = value.to_string().into();
        }
        self.add(key, item);
        self.dots.push((dot, cells));
    }

    fn table_of_dots(&mut self, kind: &Kind, cells: &[Cell]) -> Option<()> {
        let size = self.shape.size();
        let mut dots = (0..=size as u8).map(Dot::Difference).chain((2..=size as u8).map(Dot::Ratio));
        let is_table = matches!(kind, Kind::Pair { .. });
        let dot = dots.find(|dot| is_table && are_alike(&dot.table(size), kind))?;
        cells.windows(2).for_each(|pair| self.dot(dot, [pair[0], pair[1]]));
        self.has_table_dots = true;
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
        if !self.puzzle.rule_list().iter().any(|rule| matches!(rule.kind, Kind::Pair { .. })) {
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
            .filter(|&cell| shape.has_boxes() && take(pairs::box_indexer(shape, cell)))
            .collect();
        if !indexers.is_empty() {
            self.add("boxindexer", json!({"cells": names(&indexers)}));
        }
    }

    /// `None` if it is no negative rule, or if f-puzzles would spare dots that it does not.
    fn negative(&mut self, rule: &Rule) -> Option<()> {
        match rule.kind {
            Kind::AntiConsecutive if self.dots.is_empty() => {}
            Kind::StrictKropki if !self.has_table_dots => self.add("negative", json!("ratio")),
            _ => return None,
        }
        self.json["nonconsecutive"] = true.into();
        Some(())
    }

    fn jigsaws(&self) -> impl Iterator<Item = &Vec<u8>> {
        let rules = self.puzzle.rule_list().iter();
        rules.filter_map(|rule| if let Kind::Jigsaw(regions) = &rule.kind { Some(regions) } else { None })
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
            Some(regions) if !shape.has_boxes() => regions.iter().map(|&region| region.into()).collect(),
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
