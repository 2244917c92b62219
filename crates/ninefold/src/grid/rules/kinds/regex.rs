use super::nfa::{holds, lower};
use super::prelude::*;

/// The digits, read in order, match a regular expression.
pub static REGEX: Kind = Kind {
    name: "Regex",
    parameters: &[PatternAndLines],
    noun: "pattern line",
    law: "must match its pattern",
    meaning: "in that order, they match the regular expression {pattern}",
    figure: |_, _| Figure::Words,
    holds,
    lower,
    // The pattern is `1[23]`.
    example: ["Regex~MVsyM10~R1C1~R1C2", "12", "14"],
    extras: Extras {
        fault: |rule, _| (rule.numbers.len() > 1).then(|| "cannot be in several segments".into()),
        ..Extras::NONE
    },
};
