//! Alternating chains in words, and in Eureka notation.

use super::phrases::{Wording, all};
use crate::grid::{Cell, DigitSet};
use crate::logic::Technique;
use crate::logic::reasons::{Ban, Bond, Chain, Claim, Fact, Node, StrongLink};
use crate::names::{joined, list};

impl Chain {
    /// The pattern's name, what it shows and why, and what it needs of a variant's rules.
    pub fn because(&self, technique: Technique, wording: Wording) -> String {
        let writer = Writer { chain: self, wording };
        let bans: String = self.bans.iter().map(|ban| format!(". {}", writer.ban(ban))).collect();
        format!("by {}, {}{bans}", self.name(technique), writer.argument(technique))
    }

    pub fn nudge(&self, wording: Wording) -> String {
        let (links, first) = (&self.links, self.first());
        let start = all(self.cells_of(if first.is_set() { first.cells() } else { first.off.cells }));
        if links.iter().all(|link| matches!(link.bond, Bond::House(_)) && link.on.digit == first.on.digit) {
            format!("Look at the {}s, starting from {start}.", wording.symbol(first.on.digit))
        } else {
            format!("Start from {start}.")
        }
    }

    /// The technique's name within a sentence, as in "a grouped X-chain".
    fn name(&self, technique: Technique) -> String {
        let lower = |word: &str| {
            if word.contains(char::is_lowercase) { word.to_ascii_lowercase() } else { word.into() }
        };
        let name: String = technique.to_string().split_inclusive([' ', '-']).map(lower).collect();
        match technique {
            Technique::RemotePairs => name,
            Technique::AlsXz if self.is_loop => format!("a doubly linked {name}"),
            _ if name.starts_with(['a', 'e', 'A', 'X']) => format!("an {name}"),
            _ => format!("a {name}"),
        }
    }
}

pub struct Writer<'a> {
    pub chain: &'a Chain,
    pub wording: Wording<'a>,
}

impl Writer<'_> {
    fn argument(&self, technique: Technique) -> String {
        use Technique::*;
        let (chain, claims) = (self.chain, &self.chain.claims);
        let (first, last) = (chain.first(), chain.last());
        let (ends, digit) = (self.claim(&[first.off, last.on]), self.wording.symbol(first.on.digit));
        let digits = self.wording.either_digit(first.digits());
        match (technique, &chain.links[..]) {
            (Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle, _) => format!(
                "{ends}. Otherwise {} and {}, and those see each other",
                self.inference(first),
                self.inference(&last.reversed())
            ),
            (WWing, [_, StrongLink { bond: Bond::House(house), off, on }, _]) => format!(
                "{ends}. Each is {digits}, and if both were {digit}, {house} could have its {digit} in neither {} nor {}",
                self.either(off.cells),
                self.either(on.cells)
            ),
            (RemotePairs, links) => format!(
                "{} are each {digits} and each sees the next, so they alternate. A cell that sees an odd one and an even \
                 one sees both digits",
                all(links.iter().map(|link| self.either(link.cells())))
            ),
            _ if chain.is_loop => format!(
                "{}. {}. That closes a loop, so every link has exactly one true end{}",
                joined(claims.iter().map(|claim| self.claim(claim)), "; "),
                self.followed(),
                self.about_sets()
            ),
            _ => {
                let others = claims.iter().filter(|&&claim| claim != [first.off, last.on]);
                let others: String =
                    others.map(|claim| format!(". Likewise {}", self.claim(claim))).collect();
                format!("{ends}. {}{}{others}", self.followed(), self.about_sets())
            }
        }
    }

    /// "By the cage of 7 at r1c1, if r1c1 is 5 then r1c2 is not 3"
    pub fn ban(&self, Ban { from, ruled_out, reason }: &Ban) -> String {
        let denials = ruled_out.iter().map(|&candidate| self.wording.fact(Fact { candidate, holds: false }));
        format!("By {}, if {} then {}", reason.name(), self.wording.truth(from), all(denials))
    }

    fn either(&self, cells: u128) -> String {
        list(self.chain.cells_of(cells), "or")
    }

    /// "r1c1 or r4c4 is 5", or "r1c1 is 5 or r1c4 is 3".
    pub fn claim(&self, [a, b]: &Claim) -> String {
        let is = |cells, digit| format!("{} is {}", self.either(cells), self.wording.symbol(digit));
        if a.digit == b.digit {
            is(a.cells | b.cells, a.digit)
        } else if a.cells == b.cells {
            format!("{} or {}", is(a.cells, a.digit), self.wording.symbol(b.digit))
        } else {
            format!("{} or {}", is(a.cells, a.digit), is(b.cells, b.digit))
        }
    }

    /// "If r1c1 is not 5, then r1c1 is 3, so row 4 has its 3 in r4c4, so ..."
    fn followed(&self) -> String {
        let inferences = self.chain.links.iter().map(|link| self.inference(link));
        format!("If {}, then {}", self.denial(), joined(inferences, ", so "))
    }

    /// That the chain's first node is false.
    pub fn denial(&self) -> String {
        let start = self.chain.first().off;
        let verb = if start.is_group() { "are" } else { "is" };
        format!("{} {verb} not {}", all(self.chain.cells_of(start.cells)), self.wording.symbol(start.digit))
    }

    /// What holds if a link's first node is false.
    pub fn inference(&self, &StrongLink { on, bond, .. }: &StrongLink) -> String {
        let (digit, place) = (self.wording.symbol(on.digit), self.either(on.cells));
        match bond {
            Bond::Cell => format!("{place} is {digit}"),
            Bond::House(house) => format!("{house} has its {digit} in {place}"),
            Bond::Set(cells, digits) => {
                let digits: Vec<String> = digits.iter().map(|digit| self.wording.symbol(digit)).collect();
                format!("the set {} {{{}}} has its {digit} in {place}", self.compact(cells), digits.join(","))
            }
        }
    }

    fn about_sets(&self) -> &'static str {
        if self.chain.links.iter().any(StrongLink::is_set) {
            ". Such a set has one digit more than cells and repeats none, so it can lack only one"
        } else {
            ""
        }
    }

    /// "(5=3)r1c1 - (3)r4c1=r4c4 - (3=125)r5c45", where "=" is a strong link and "-" a weak one.
    pub fn eureka(&self) -> String {
        let symbols =
            |digits: DigitSet| digits.iter().map(|digit| self.wording.symbol(digit)).collect::<String>();
        let digit = |node: Node| self.wording.symbol(node.digit);
        let term = |(index, &StrongLink { off, on, bond }): (usize, &StrongLink)| match bond {
            Bond::House(_) => {
                format!("({}){}={}", digit(off), self.compact(off.cells), self.compact(on.cells))
            }
            Bond::Cell => format!("({}={}){}", digit(off), digit(on), self.compact(on.cells)),
            // A set's other digits stand on the right, but at the chain's start on the left, where they are ends too.
            Bond::Set(cells, digits) => {
                let left =
                    if index == 0 { digits - DigitSet::only(on.digit) } else { DigitSet::only(off.digit) };
                format!("({}={}){}", symbols(left), symbols(digits - left), self.compact(cells))
            }
        };
        let terms = self.chain.links.iter().enumerate().map(term);
        joined(terms.chain(self.chain.is_loop.then(|| "loop".into())), " - ")
    }

    /// "r1c23", "r12c3" or "r1c23,r2c1".
    fn compact(&self, cells: u128) -> String {
        let cells: Vec<Cell> = self.chain.cells_of(cells).collect();
        // Among overlapping grids, r1c12 is one cell.
        if self.chain.square.is_one_of_several {
            return joined(cells, ",");
        }
        let mut blocks: Vec<(String, String)> = Vec::new();
        for in_row in cells.chunk_by(|a, b| a.row() == b.row()) {
            let row = (in_row[0].row() + 1).to_string();
            let columns: String = in_row.iter().map(|cell| (cell.column() + 1).to_string()).collect();
            match blocks.iter_mut().find(|(_, same)| *same == columns) {
                Some((rows, _)) => *rows += &row,
                None => blocks.push((row, columns)),
            }
        }
        joined(blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")), ",")
    }
}
