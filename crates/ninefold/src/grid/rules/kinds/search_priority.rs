use super::prelude::*;

/// It tells ISS where to search first, and is no rule.
pub static SEARCH_PRIORITY: Kind = Kind {
    name: "SearchPriority",
    parameters: &[Number, Cells(0)],
    noun: "search priority",
    example: ["SearchPriority~5~R1C1", "", ""],
    extras: Extras { unfold: Some(|_, _| Ok(Vec::new())), ..Extras::NONE },
    ..Kind::SHORTHAND
};
