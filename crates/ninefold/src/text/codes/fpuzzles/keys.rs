//! The keys that hold rules, for reading and for writing.

use serde_json::Value;

use super::items;
use super::pairs;
use crate::grid::rules::kinds::*;
use crate::grid::rules::relation::Relation;
use crate::grid::rules::{Kind, Rule};
use crate::grid::{DigitSet, Shape};

/// What a key holds. Unless it is a flag, that is a list of these items.
pub(super) enum Form {
    Flag(&'static Kind, &'static [i32]),
    /// `{"lines": [[...]]}`, each a rule like this one for a grid of this shape.
    Lines(fn(Shape) -> Rule),
    /// `{"cells": [...]}`
    Cells(&'static Kind, &'static [i32]),
    /// `{"cell": ...}`, whose digit leaves this remainder when halved.
    Parity(u8),
    /// `{"cell": ...}`, which is above, or else below, its neighbours that lack the same mark.
    Extreme {
        is_high: bool,
    },
    /// `{"cells": [a, b], "value": ...}`, and the dot that has no value.
    Dot(fn(i32) -> Relation, Relation),
    /// `{"cell": "R0C3", "value": ...}`
    Outside(&'static Kind),
    /// It is read by a function of its own, and written by its own arm in `write`.
    Irregular(fn(&Value, Shape) -> Result<Vec<Rule>, String>),
}

pub(super) const KEYS: &[(&str, Form)] = &[
    ("diagonal+", Form::Flag(&DIAGONAL, &[1])),
    ("diagonal-", Form::Flag(&DIAGONAL, &[-1])),
    ("antiknight", Form::Flag(&ANTI_KNIGHT, &[])),
    ("antiking", Form::Flag(&ANTI_KING, &[])),
    ("disjointgroups", Form::Flag(&DISJOINT_SETS, &[])),
    ("killercage", Form::Irregular(items::cage)),
    ("extraregion", Form::Cells(&ALL_DIFFERENT, &[])),
    ("difference", Form::Dot(Relation::Difference, pairs::WHITE)),
    ("ratio", Form::Dot(Relation::Ratio, pairs::BLACK)),
    ("xv", Form::Irregular(items::xv)),
    ("inequality", Form::Irregular(items::inequality)),
    ("odd", Form::Parity(1)),
    ("even", Form::Parity(0)),
    ("maximum", Form::Extreme { is_high: true }),
    ("minimum", Form::Extreme { is_high: false }),
    ("quadruple", Form::Irregular(items::quadruple)),
    ("clone", Form::Irregular(items::clone)),
    ("rowindexer", Form::Cells(&INDEXING, &[1])),
    ("columnindexer", Form::Cells(&INDEXING, &[0])),
    ("boxindexer", Form::Irregular(items::box_indexer)),
    ("arrow", Form::Irregular(items::arrow)),
    ("thermometer", Form::Lines(|_| THERMO.on([]))),
    ("slowthermometer", Form::Lines(pair::slow_thermometer)),
    ("palindrome", Form::Lines(|_| PALINDROME.on([]))),
    ("betweenline", Form::Lines(|_| BETWEEN.on([]))),
    ("renban", Form::Lines(|_| RENBAN.on([]))),
    ("whispers", Form::Lines(|shape| WHISPER.with([shape.size().div_ceil(2) as i32], []))),
    ("regionsumline", Form::Lines(|_| REGION_SUM_LINE.on([]))),
    ("regionsum", Form::Lines(|_| REGION_SUM_LINE.on([]))),
    ("entropicline", Form::Lines(|_| ENTROPIC.on([]))),
    ("modularline", Form::Lines(|_| MODULAR.with([3], []))),
    ("zipperline", Form::Lines(|_| ZIPPER.on([]))),
    ("doublearrow", Form::Lines(|_| DOUBLE_ARROW.on([]))),
    ("lockout", Form::Lines(|shape| LOCKOUT.with([shape.size() as i32 / 2], []))),
    ("nabner", Form::Lines(pair_x::nabner)),
    ("littlekillersum", Form::Irregular(items::little_killer)),
    ("sandwichsum", Form::Outside(&SANDWICH)),
    ("xsum", Form::Outside(&X_SUM)),
    ("skyscraper", Form::Outside(&SKYSCRAPER)),
];

/// The keys whose rules hold where other rules do not.
pub(super) const NEGATIVES: [&str; 2] = ["nonconsecutive", "negative"];

pub(super) fn parity(shape: Shape, remainder: u8) -> DigitSet {
    shape.digits().iter().filter(|digit| digit % 2 == remainder).collect()
}
