//! The parser, among ISS strings.

use super::Parser;
use super::mode::Mode;
use crate::text::classify::{is_comment, trimmed};
use crate::text::forms::list::Listing;
use crate::text::forms::spread::Spread;
use crate::text::line::Line;

impl Parser {
    /// Reads a line of a list, or holds it if it is a string that may go on.
    pub(super) fn list_line(&mut self, listing: Listing, line: Line) {
        self.finish();
        if Spread::default().takes(trimmed(line.text)) {
            self.mode = Mode::Spread(Spread::default());
            self.continue_spread(line);
        } else {
            self.drafts.found.extend(listing.read(line, &self.options));
        }
    }

    pub(super) fn continue_spread(&mut self, line: Line) -> bool {
        let Mode::Spread(spread) = &mut self.mode else { return false };
        match trimmed(line.text) {
            "" => {}
            text if is_comment(text) => self.mention(line),
            text if spread.takes(text) => self.drafts.found.extend(spread.push(line.number, text)),
            _ => {
                self.enter(Mode::Rest);
                return false;
            }
        }
        true
    }
}
