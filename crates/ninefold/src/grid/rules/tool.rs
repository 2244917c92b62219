//! The rules that a setter can draw.

use super::kind::{Kind, Selection};
use super::kinds;
use super::parameter::{Parameter, Side};
use super::set::Rules;
use crate::grid::{Cell, House};
use crate::sort::SharedSort;

/// Makes rules of one kind from the cells that a setter chooses.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tool {
    /// Such as `Thermometer`.
    pub name: &'static str,
    /// The cells that it takes.
    pub selection: Selection,
    kind: &'static Kind,
}

impl Tool {
    /// Every tool, with those that take their cells alike together.
    pub fn all() -> Vec<Self> {
        let tool =
            |&kind: &&'static Kind| kind.extras.tool.map(|(name, selection)| Self { name, selection, kind });
        let mut tools: Vec<Self> = kinds::ALL.iter().filter_map(tool).collect();
        tools.shared_sort_by_key(|tool| tool.selection.max(Selection::Region));
        tools
    }

    /// Whether its rule has a number that the setter may give.
    pub fn takes_number(self) -> bool {
        use Parameter::*;
        matches!(self.kind.parameters, [Number | NumberOr(0) | WeightedTotal | ClueAtEachEnd, ..])
    }

    /// Its rules on these cells, unless they need a number and there is none. A jigsaw's regions are for
    /// [`Rules::jigsaw`].
    pub fn rules(self, cells: &[Cell], number: Option<i32>) -> Option<Rules> {
        let (kind, number) = (self.kind, number.filter(|_| self.takes_number()));
        Some(Rules::of(match (kind.parameters, cells) {
            ([Parameter::Choice(choices)], _) => {
                choices.iter().map(|&(_, number)| kind.with([number], [])).collect()
            }
            ([.., last @ (Parameter::Line | Parameter::ClueAtEachEnd)], [first, second, ..]) => {
                let line = if first.row() == second.row() {
                    House::Row(first.row())
                } else {
                    House::Column(first.column())
                };
                let is_at_end = second < first && *last == Parameter::ClueAtEachEnd;
                vec![kind.with(Side { line, is_at_end }.numbers(number?), [])]
            }
            (&[Parameter::NumberOr(usual), ..], _) => {
                vec![kind.with([number.unwrap_or(usual)], cells.to_vec())]
            }
            ([Parameter::Number | Parameter::WeightedTotal, ..], _) => {
                vec![kind.with([number?], cells.to_vec())]
            }
            ([] | [Parameter::Cells(_)], _) => vec![kind.on(cells.to_vec())],
            _ => return None,
        }))
    }
}
