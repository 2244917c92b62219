//! The keys that hold rules, for reading and for writing.

use serde_json::Value;

use super::items;
use super::pairs::{self, Dot};
use crate::grid::Shape;
use crate::grid::rules::{Kind, Outside, Rule};

/// What a key holds. Unless it is a flag, that is a list of these items.
pub(super) enum Form {
    Flag(Kind),
    /// `{"lines": [[...]]}`, each a rule of the kind for a grid of this size.
    Lines(fn(usize) -> Kind),
    /// `{"cells": [...]}`
    Cells(Kind),
    /// `{"cell": ...}`, whose digit leaves this remainder when halved.
    Parity(u8),
    /// `{"cell": ...}`, which is above, or else below, its neighbours that lack the same mark.
    Extreme {
        is_high: bool,
    },
    /// `{"cells": [a, b], "value": ...}`, and the dot that has no value.
    Dot(fn(u8) -> Dot, Dot),
    /// `{"cell": "R0C3", "value": ...}`
    Outside(Outside),
    /// It is read by a function of its own, and written by its own arm in `write`.
    Irregular(fn(&Value, Shape) -> Result<Vec<Rule>, String>),
}

pub(super) const KEYS: &[(&str, Form)] = &[
    ("diagonal+", Form::Flag(Kind::Diagonal { is_rising: true })),
    ("diagonal-", Form::Flag(Kind::Diagonal { is_rising: false })),
    ("antiknight", Form::Flag(Kind::AntiKnight)),
    ("antiking", Form::Flag(Kind::AntiKing)),
    ("disjointgroups", Form::Flag(Kind::DisjointSets)),
    ("killercage", Form::Irregular(items::cage)),
    ("extraregion", Form::Cells(Kind::AllDifferent)),
    ("difference", Form::Dot(Dot::Difference, Dot::WHITE)),
    ("ratio", Form::Dot(Dot::Ratio, Dot::BLACK)),
    ("xv", Form::Irregular(items::xv)),
    ("odd", Form::Parity(1)),
    ("even", Form::Parity(0)),
    ("maximum", Form::Extreme { is_high: true }),
    ("minimum", Form::Extreme { is_high: false }),
    ("quadruple", Form::Irregular(items::quadruple)),
    ("clone", Form::Irregular(items::clone)),
    ("rowindexer", Form::Cells(Kind::Indexing { by_row: true })),
    ("columnindexer", Form::Cells(Kind::Indexing { by_row: false })),
    ("boxindexer", Form::Irregular(items::box_indexer)),
    ("arrow", Form::Irregular(items::arrow)),
    ("thermometer", Form::Lines(|_| Kind::Thermo)),
    ("slowthermometer", Form::Lines(pairs::slow_thermometer)),
    ("palindrome", Form::Lines(|_| Kind::Palindrome)),
    ("betweenline", Form::Lines(|_| Kind::Between)),
    ("renban", Form::Lines(|_| Kind::Renban)),
    ("whispers", Form::Lines(|size| Kind::Whisper(size.div_ceil(2) as u8))),
    ("regionsumline", Form::Lines(|_| Kind::RegionSumLine)),
    ("entropicline", Form::Lines(|_| Kind::Entropic)),
    ("modularline", Form::Lines(|_| Kind::Modular(3))),
    ("zipperline", Form::Lines(|_| Kind::Zipper)),
    ("doublearrow", Form::Lines(|_| Kind::DoubleArrow)),
    ("lockout", Form::Lines(|size| Kind::Lockout(size as u8 / 2))),
    ("nabner", Form::Lines(pairs::nabner)),
    ("littlekillersum", Form::Irregular(items::little_killer)),
    ("sandwichsum", Form::Outside(Outside::Sandwich)),
    ("xsum", Form::Outside(Outside::XSum)),
    ("skyscraper", Form::Outside(Outside::Skyscraper)),
];

/// The keys whose rules hold where other rules do not.
pub(super) const NEGATIVES: [&str; 2] = ["nonconsecutive", "negative"];

pub(super) fn parity(shape: Shape, remainder: u8) -> Kind {
    Kind::OneOf(shape.digits().iter().filter(|digit| digit % 2 == remainder).collect())
}
