//! Reads the rules from f-puzzles' keys.

use serde_json::Value;

use super::items;
use super::keys::{self, Form, KEYS};
use super::pairs::{self, BLACK, WHITE};
use super::values::{cell, cells, clue, is_set, list, not};
use crate::grid::rules::Rule;
use crate::grid::rules::kinds::*;
use crate::grid::rules::relation::Relation;
use crate::grid::{Cell, Shape};
use crate::text::codes::json::TOO_MANY;

pub(super) struct Found {
    shape: Shape,
    dots: Vec<(Relation, [Cell; 2])>,
    pub rules: Vec<Rule>,
    /// Whether some item bound nothing, and so may stand for another rule.
    pub has_drawings: bool,
}

pub(super) fn read(json: &Value, shape: Shape) -> Result<Found, String> {
    let mut found = Found { shape, dots: Vec::new(), rules: Vec::new(), has_drawings: false };
    for (key, form) in KEYS.iter().filter(|(key, _)| is_set(&json[key])) {
        found.key(form, &json[key]).map_err(|reason| format!("in '{key}', {reason}"))?;
    }
    found.negatives(json).map_err(|reason| format!("in 'negative', {reason}"))?;
    Ok(found)
}

impl Found {
    fn key(&mut self, form: &Form, value: &Value) -> Result<(), String> {
        let shape = self.shape;
        match form {
            Form::Flag(kind, numbers) if *value == true => self.rules.push(kind.with(numbers.to_vec(), [])),
            Form::Flag(..) => return Err(not(value, "true or false")),
            &Form::Extreme { is_high } => self.extremes(list(value)?, is_high)?,
            Form::Lines(like) => self.each(value, |item| items::lines(like(shape), item, shape))?,
            Form::Cells(kind, numbers) => {
                self.each(value, |item| Ok(vec![kind.with(numbers.to_vec(), cells(&item["cells"], shape)?)]))?
            }
            &Form::Parity(remainder) => self.each(value, |item| {
                Ok(vec![Rule::one_of(keys::parity(shape, remainder), cell(&item["cell"], shape)?)])
            })?,
            &Form::Outside(kind) => self.each(value, |item| items::outside(kind, item, shape))?,
            Form::Irregular(read) => self.each(value, |item| read(item, shape))?,
            &Form::Dot(numbered, plain) => {
                for item in list(value)? {
                    self.dot(clue(item)?.map_or(plain, numbered), items::two_cells(item, shape)?);
                }
            }
        }
        Ok(())
    }

    fn each(
        &mut self,
        items: &Value,
        read: impl Fn(&Value) -> Result<Vec<Rule>, String>,
    ) -> Result<(), String> {
        for item in list(items)? {
            let rules = read(item)?;
            self.has_drawings |= rules.is_empty();
            self.rules.extend(rules);
            if self.rules.len() > TOO_MANY {
                return Err("there are too many rules".into());
            }
        }
        Ok(())
    }

    fn dot(&mut self, dot: Relation, cells: [Cell; 2]) {
        self.dots.push((dot, cells));
        self.rules.push(pair::dot(dot, self.shape, &cells));
    }

    fn extremes(&mut self, items: &[Value], is_high: bool) -> Result<(), String> {
        let shape = self.shape;
        let marked: Vec<Cell> =
            items.iter().map(|item| cell(&item["cell"], shape)).collect::<Result<_, _>>()?;
        self.rules.extend(greater_than::extremes(&marked, is_high, shape));
        Ok(())
    }

    fn negatives(&mut self, json: &Value) -> Result<(), String> {
        let names = if is_set(&json["negative"]) { list(&json["negative"])? } else { &[] };
        // Fog is listed here too, and only hides clues.
        let is_known =
            |name: &Value| ["xv", "ratio", "foglight", "fogofwar"].iter().any(|known| name == known);
        if let Some(name) = names.iter().find(|name| !is_known(name)) {
            return Err(not(name, "supported"));
        }
        let has = |own: &str| names.iter().any(|name| name == own);
        let (bans_differences, bans_ratios) = (is_set(&json["nonconsecutive"]), has("ratio"));
        let is_kropki = self.dots.iter().all(|(dot, _)| [WHITE, BLACK].contains(dot));
        self.rules.extend(has("xv").then(|| STRICT_XV.on([])));
        if bans_differences && bans_ratios && is_kropki {
            self.rules.push(STRICT_KROPKI.on([]));
            return Ok(());
        }
        if bans_differences && self.dots.is_empty() {
            self.rules.push(ANTI_CONSECUTIVE.on([]));
        } else if bans_differences {
            self.rules.extend(pairs::negative_difference(self.shape, &self.dots));
        }
        if bans_ratios {
            self.rules.extend(pairs::negative_ratio(self.shape, &self.dots));
        }
        Ok(())
    }
}
