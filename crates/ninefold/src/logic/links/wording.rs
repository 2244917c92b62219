//! Chains in words, and in Eureka notation.

use super::Proof;
use super::chain::{Claim, Link};
use super::graph::{Bond, Node};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::wording::all;
use crate::logic::{Frame, Technique, Wording};
use crate::names::list;

impl Proof {
    /// The pattern's name, what it shows and why, and the chain.
    pub fn because(&self, technique: Technique, wording: Wording) -> String {
        let writer = Writer { proof: self, wording };
        format!("by {}, {}. Eureka: {}", self.name(technique), writer.argument(technique), writer.eureka())
    }

    pub fn nudge(&self, wording: Wording) -> String {
        let (links, first) = (&self.chain.links, self.chain.first());
        let start = all(self.cells_of(if first.is_set() { first.cells() } else { first.off.cells }));
        if links.iter().all(|link| matches!(link.bond, Bond::House(_)) && link.on.digit == first.on.digit) {
            format!("Look at the {}s, starting from {start}.", wording.symbol(first.on.digit))
        } else {
            format!("Start from {start}.")
        }
    }

    /// A frame for the supposition, one for each strong link, and one for what they show. Two links need none.
    pub fn frames(&self, wording: Wording) -> Vec<Frame> {
        let (writer, links, arrows) = (Writer { proof: self, wording }, &self.chain.links, self.links());
        if links.len() <= 2 {
            return Vec::new();
        }
        let candidates = |node: Node| {
            self.cells_of(node.cells).map(|cell| Candidate { cell, digit: node.digit }).collect()
        };
        let supposition = Frame::saying(format!("Suppose that {}", writer.denial()), 0);
        let mut frames = vec![Frame { ruled_out: candidates(links[0].off), ..supposition }];
        frames.extend(links.iter().enumerate().map(|(index, link)| Frame {
            // Of a group, only one is true.
            made_true: if link.on.is_group() { Vec::new() } else { candidates(link.on) },
            ruled_out: candidates(link.off),
            cells: self.cells_of(link.cells()).collect(),
            links: arrows[(2 * index).saturating_sub(1)..=2 * index].into(),
            ..Frame::saying(format!("Then {}", writer.inference(link)), 0)
        }));
        let claims: Vec<String> = self.claims.iter().map(|claim| writer.claim(claim)).collect();
        let lead = if self.chain.is_loop { "That closes a loop, so" } else { "So, supposition or not," };
        frames
            .extend((!claims.is_empty()).then(|| Frame::saying(format!("{lead} {}", claims.join("; ")), 0)));
        frames
    }

    fn name(&self, technique: Technique) -> &'static str {
        use Technique::*;
        match (technique, self.chain.is_loop) {
            (Skyscraper, _) => "a skyscraper",
            (TwoStringKite, _) => "a two-string kite",
            (TurbotFish, _) => "a turbot fish",
            (EmptyRectangle, _) => "an empty rectangle",
            (WWing, _) => "a W-wing",
            (RemotePairs, _) => "remote pairs",
            (SingleDigitChain, _) => "an X-chain",
            (XyChain, _) => "an XY-chain",
            (GroupedXChain, _) => "a grouped X-chain",
            (AlternatingChain, _) => "an alternating inference chain",
            (AlternatingLoop, _) => "an alternating inference loop",
            (GroupedChain, _) => "a grouped alternating inference chain",
            (GroupedLoop, _) => "a grouped alternating inference loop",
            (AlsXz, false) => "an ALS-XZ",
            (AlsXz, true) => "a doubly linked ALS-XZ",
            (AlsXyWing, _) => "an ALS-XY-wing",
            _ => "an ALS chain",
        }
    }
}

struct Writer<'a> {
    proof: &'a Proof,
    wording: Wording<'a>,
}

impl Writer<'_> {
    fn argument(&self, technique: Technique) -> String {
        use Technique::*;
        let Proof { chain, claims } = self.proof;
        let (first, last) = (chain.first(), chain.last());
        let (ends, digit) = (self.claim(&[first.off, last.on]), self.wording.symbol(first.on.digit));
        let digits = self.wording.either_digit(first.digits());
        match (technique, &chain.links[..]) {
            (Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle, _) => format!(
                "{ends}. Otherwise {} and {}, and those see each other",
                self.inference(first),
                self.inference(&last.reversed())
            ),
            (WWing, [_, Link { bond: Bond::House(house), off, on }, _]) => format!(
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
                claims.iter().map(|claim| self.claim(claim)).collect::<Vec<_>>().join("; "),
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

    fn either(&self, cells: u128) -> String {
        list(self.proof.cells_of(cells), "or")
    }

    /// "r1c1 or r4c4 is 5", or "r1c1 is 5 or r1c4 is 3".
    fn claim(&self, [a, b]: &Claim) -> String {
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
        let inferences: Vec<String> =
            self.proof.chain.links.iter().map(|link| self.inference(link)).collect();
        format!("If {}, then {}", self.denial(), inferences.join(", so "))
    }

    /// That the chain's first node is false.
    fn denial(&self) -> String {
        let start = self.proof.chain.first().off;
        let verb = if start.is_group() { "are" } else { "is" };
        format!("{} {verb} not {}", all(self.proof.cells_of(start.cells)), self.wording.symbol(start.digit))
    }

    /// What holds if a link's first node is false.
    fn inference(&self, &Link { on, bond, .. }: &Link) -> String {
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
        if self.proof.chain.links.iter().any(Link::is_set) {
            ". Such a set has one digit more than cells and repeats none, so it can lack only one"
        } else {
            ""
        }
    }

    /// "(5=3)r1c1 - (3)r4c1=r4c4 - (3=125)r5c45", where "=" is a strong link and "-" a weak one.
    fn eureka(&self) -> String {
        let symbols =
            |digits: DigitSet| digits.iter().map(|digit| self.wording.symbol(digit)).collect::<String>();
        let digit = |node: Node| self.wording.symbol(node.digit);
        let term = |(index, &Link { off, on, bond }): (usize, &Link)| match bond {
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
        let terms = self.proof.chain.links.iter().enumerate().map(term);
        terms.chain(self.proof.chain.is_loop.then(|| "loop".into())).collect::<Vec<_>>().join(" - ")
    }

    /// "r1c23", "r12c3" or "r1c23,r2c1".
    fn compact(&self, cells: u128) -> String {
        let cells: Vec<Cell> = self.proof.cells_of(cells).collect();
        let mut blocks: Vec<(String, String)> = Vec::new();
        for in_row in cells.chunk_by(|a, b| a.row() == b.row()) {
            let row = (in_row[0].row() + 1).to_string();
            let columns: String = in_row.iter().map(|cell| (cell.column() + 1).to_string()).collect();
            match blocks.iter_mut().find(|(_, same)| *same == columns) {
                Some((rows, _)) => *rows += &row,
                None => blocks.push((row, columns)),
            }
        }
        blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect::<Vec<_>>().join(",")
    }
}
