//! What each kind of rule asks, in a solver's words.

use super::canvas::symbol;
use super::figure::{Ends, Figure, Item};
use super::relation::{self, is_symmetric};
use crate::grid::Shape;
use crate::grid::rules::{Kind, Mark, Outside, third_of};
use crate::logic::list;

/// To follow a colon, unless the rule binds the whole grid.
/// It leaves to the drawing whatever the drawing shows, so that one sentence serves for many.
pub fn meaning(item: &Item, shape: Shape) -> String {
    use Kind::*;
    let (size, is_drawn) = (shape.size() as u8, item.figure != Figure::Spelt);
    let either = |drawn: &str, spelt: &str| if is_drawn { drawn.to_owned() } else { spelt.to_owned() };
    let number = |number: i32| either("the number", &number.to_string());
    let digits = |digits: &[u8]| {
        either("those digits", &list(digits.iter().map(|&digit| symbol(digit, shape)), "and"))
    };
    match &item.kind {
        NoBoxes => "There are no boxes".into(),
        Jigsaw(_) | Diagonal { .. } | Windoku => "it holds every digit once".into(),
        DisjointSets if shape.has_boxes() => "Cells at the same place in their boxes hold different digits".into(),
        DisjointSets => {
            let boxes = Shape::of_size(size.into()).unwrap_or(shape);
            let (rows, columns) = (boxes.box_height(), boxes.box_width());
            format!("Cells a multiple of {rows} rows and of {columns} columns apart hold different digits")
        }
        AntiKnight => "Cells a chess knight's move apart hold different digits".into(),
        AntiKing => "Cells that touch, even at a corner, hold different digits".into(),
        AntiConsecutive => "Cells side by side never differ by 1".into(),
        StrictKropki => {
            "Cells side by side with no plain dot between them never differ by 1, and neither is twice the other".into()
        }
        StrictXV => "Cells side by side with no X or V between them never add up to 10 or 5".into(),

        OneOf(_) => match item.figure {
            Figure::Parity { is_odd } => format!("the digit is {}", if is_odd { "odd" } else { "even" }),
            _ => either("it holds one of them", "no digit is allowed"),
        },
        AllDifferent | Cage(0) => "its digits all differ".into(),
        &Cage(sum) => format!("its digits all differ and add up to {}", number(sum)),
        Sum { total, weights } if weights.iter().any(|&weight| weight != 1) => {
            format!("the digits, multiplied in turn by {}, add up to {total}", list(weights, "and"))
        }
        &(Sum { total, .. } | LittleKiller(total)) => {
            let place = if matches!(item.figure, Figure::LittleKiller { .. }) { " on that diagonal" } else { "" };
            format!("the digits{place} add up to {}, and may repeat", number(total))
        }
        Quad(wanted) if is_drawn => format!("the four cells round it include {}", digits(wanted)),
        ContainAtLeast(wanted) | Quad(wanted) => format!("its cells include {}", digits(wanted)),
        ContainExact(wanted) => format!("its cells have {} exactly as often as listed", digits(wanted)),
        SameValues(_) if matches!(item.figure, Figure::Tag(_)) => "they hold the same digit".into(),
        SameValues(_) => "they hold the same digits, in any order".into(),
        &Indexing { by_row } => {
            let (own, other) = if by_row { ("row", "column") } else { ("column", "row") };
            format!("if it is in {own} X and holds Y, then {own} Y of its {other} holds X")
        }

        Thermo => format!("the digits rise from the {}", either("bulb", "first")),
        Arrow => format!("{} add up to the {}", either("the digits along it", "the rest"), either("digit in the circle", "first")),
        PillArrow(_) | NumberArrow(_) if is_drawn => "the digits along it add up to the pill's number, read across or down".into(),
        PillArrow(length) | NumberArrow(length) => format!("the first {length}, read as one number, are the sum of the rest"),
        DoubleArrow => "the two ends have the same sum as the digits between them".into(),
        &Whisper(gap) => format!("each digit differs from the next by at least {}", number(gap.into())),
        Renban => "its digits are consecutive, in any order, with no repeats".into(),
        Palindrome => "it reads the same from both ends".into(),
        Between => "the digits along it are above one end and below the other".into(),
        &Lockout(gap) => format!("the ends differ by at least {}, and each other digit is above both or below both", number(gap.into())),
        Entropic => {
            let below = |index: u8| (1..=size).filter(|&digit| third_of(digit, size.into()) < index).count() as u8;
            let third = |index: u8| match (below(index) + 1, below(index + 1)) {
                (low, high) if low == high => symbol(low, shape).to_string(),
                (low, high) => format!("{}-{}", symbol(low, shape), symbol(high, shape)),
            };
            format!("any three in a row come one each from {}", list((0..3).map(third), "and"))
        }
        Modular(_) if is_drawn => "with N the number, any N digits in a row leave different remainders when divided by N".into(),
        Modular(modulus) => format!("any {modulus} digits in a row leave different remainders when divided by {modulus}"),
        Zipper => "digits equally far from the middle have one sum, which is the middle digit if there is one".into(),
        RegionSumLine => {
            format!("each stretch within a {} has the same sum", if shape.has_boxes() { "box" } else { "region" })
        }
        &SumLine { sum, .. } => format!("it divides into stretches that each add up to {}", number(sum)),
        &Lunchbox(sum) => {
            format!("its digits differ, and those between the lowest and the highest add up to {}", number(sum))
        }

        Neighbours(Mark::WhiteDot) => "the two digits differ by 1".into(),
        Neighbours(Mark::BlackDot) => "one digit is twice the other".into(),
        Neighbours(Mark::X) => "the two digits add up to 10".into(),
        Neighbours(Mark::V) => "the two digits add up to 5".into(),
        Neighbours(Mark::GreaterThan) => either("it points to the smaller digit", "the first is greater"),
        &Pair { table, binds_all, .. } => match item.figure {
            Figure::Sign(Mark::WhiteDot, _) => "the two digits differ by that much".into(),
            Figure::Sign(..) => "one digit is that many times the other".into(),
            Figure::Tag(_) => {
                "if it is the Xth cell of its box, in reading order, and holds Y, then the Yth holds X".into()
            }
            Figure::Line { ends: Ends::HollowBulb, .. } => "from the bulb, the digits rise or stay the same".into(),
            _ => {
                let pair = match (binds_all, is_symmetric(table, size.into())) {
                    (false, _) => "each digit and the next",
                    (true, true) => "any two digits",
                    (true, false) => "each digit and any later one",
                };
                format!("{pair} {}", relation::in_words(table, shape))
            }
        },

        &Kind::Outside { clue, value, .. } => {
            let (value, from) = (number(value), either(" from that side", ""));
            match clue {
                self::Outside::Sandwich => format!(
                    "the digits between the 1 and the {}{} add up to {value}",
                    symbol(size, shape),
                    either(" of its row or column", "")
                ),
                self::Outside::XSum => format!("the first X digits{from} add up to {value}, where X is the first"),
                self::Outside::Skyscraper => {
                    format!("{} digits{from} are greater than all before them", either("that many", &value))
                }
                self::Outside::NumberedRoom => format!("the Xth digit{from} is {value}, where X is the first"),
            }
        }
    }
}
