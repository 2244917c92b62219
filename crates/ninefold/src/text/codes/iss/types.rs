//! The types of item, for reading and for writing.

use std::mem::discriminant;

use super::items::{self, Form};
use crate::grid::rules::{Kind, Mark, Outside};

pub(super) const TYPES: &[(&str, Form)] = &[
    ("Cage", Form::Sum(Kind::Cage)),
    ("NoBoxes", Form::Plain(Kind::NoBoxes)),
    ("Jigsaw", Form::Irregular(items::jigsaw)),
    ("Diagonal", Form::Irregular(items::diagonal)),
    ("Windoku", Form::Plain(Kind::Windoku)),
    ("DisjointSets", Form::Plain(Kind::DisjointSets)),
    ("AntiKnight", Form::Plain(Kind::AntiKnight)),
    ("AntiKing", Form::Plain(Kind::AntiKing)),
    ("AntiConsecutive", Form::Plain(Kind::AntiConsecutive)),
    ("StrictKropki", Form::Plain(Kind::StrictKropki)),
    ("StrictXV", Form::Plain(Kind::StrictXV)),
    ("AllDifferent", Form::Plain(Kind::AllDifferent)),
    ("Sum", Form::Irregular(items::sum)),
    ("ContainAtLeast", Form::Digits(Kind::ContainAtLeast)),
    ("ContainExact", Form::Digits(Kind::ContainExact)),
    ("Quad", Form::Irregular(items::quad)),
    ("SameValues", Form::Count(Kind::SameValues)),
    ("Indexing", Form::Irregular(items::indexing)),
    ("Thermo", Form::Plain(Kind::Thermo)),
    ("Arrow", Form::Plain(Kind::Arrow)),
    ("PillArrow", Form::Count(Kind::PillArrow)),
    ("NumberArrow", Form::Count(Kind::NumberArrow)),
    ("DoubleArrow", Form::Plain(Kind::DoubleArrow)),
    ("Whisper", Form::Count(Kind::Whisper)),
    ("Renban", Form::Plain(Kind::Renban)),
    ("Palindrome", Form::Plain(Kind::Palindrome)),
    ("Between", Form::Plain(Kind::Between)),
    ("Lockout", Form::Count(Kind::Lockout)),
    ("Entropic", Form::Plain(Kind::Entropic)),
    ("Modular", Form::Count(Kind::Modular)),
    ("Zipper", Form::Plain(Kind::Zipper)),
    ("RegionSumLine", Form::Plain(Kind::RegionSumLine)),
    ("SumLine", Form::Irregular(items::sum_line)),
    ("Lunchbox", Form::Sum(Kind::Lunchbox)),
    ("WhiteDot", Form::Plain(Kind::Neighbours(Mark::WhiteDot))),
    ("BlackDot", Form::Plain(Kind::Neighbours(Mark::BlackDot))),
    ("X", Form::Plain(Kind::Neighbours(Mark::X))),
    ("V", Form::Plain(Kind::Neighbours(Mark::V))),
    ("GreaterThan", Form::Plain(Kind::Neighbours(Mark::GreaterThan))),
    ("Pair", Form::Irregular(|arguments| items::pairs(arguments, items::NUMERALS, false))),
    ("PairX", Form::Irregular(|arguments| items::pairs(arguments, items::NUMERALS, true))),
    ("Binary", Form::Irregular(|arguments| items::pairs(arguments, items::OLD_NUMERALS, false))),
    ("BinaryX", Form::Irregular(|arguments| items::pairs(arguments, items::OLD_NUMERALS, true))),
    ("LittleKiller", Form::Sum(Kind::LittleKiller)),
    ("Sandwich", Form::Irregular(items::sandwich)),
    ("XSum", Form::Ends(Outside::XSum)),
    ("Skyscraper", Form::Ends(Outside::Skyscraper)),
    ("NumberedRoom", Form::Ends(Outside::NumberedRoom)),
];

/// What people call the rules that need no cells, without spaces or hyphens.
pub(super) const NICKNAMES: [(&str, &str); 4] = [
    ("diagonal", ".Diagonal~1.Diagonal~-1"),
    ("disjoint", ".DisjointSets"),
    ("disjointgroups", ".DisjointSets"),
    ("nonconsecutive", ".AntiConsecutive"),
];

pub(super) fn form_of(name: &str) -> Option<&'static Form> {
    TYPES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, form)| form)
}

/// The name of a kind that is not irregular.
pub(super) fn name_of(kind: &Kind) -> &'static str {
    let is_like = |sample: Kind| discriminant(&sample) == discriminant(kind);
    let row = TYPES.iter().find(|(_, form)| match form {
        Form::Plain(own) => own == kind,
        Form::Sum(make) => is_like(make(0)),
        Form::Count(make) => is_like(make(0)),
        Form::Digits(make) => is_like(make(Vec::new())),
        Form::Ends(own) => matches!(kind, Kind::Outside { clue, .. } if clue == own),
        Form::Irregular(_) => false,
    });
    row.map_or(kind.noun(), |(name, _)| name)
}
