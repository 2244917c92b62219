//! What a command is given to present.

use ninefold::{Puzzle, Record};

/// A record that could be read.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub record: Record<'a>,
    /// With any rules that `--rule` adds, which the record's own puzzle lacks.
    pub puzzle: &'a Puzzle,
}

impl Entry<'_> {
    /// The first rule that the clues break outright, in words.
    pub fn broken_rule(self) -> Option<String> {
        let clash = self.puzzle.clashes().first().map(|clash| clash.text(self.record.alphabet()));
        clash.or_else(|| Some(self.puzzle.violations().into_iter().next()?.text))
    }
}
