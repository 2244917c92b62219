//! ISS's regular expressions, as automata with a state for each symbol in the pattern (Glushkov's construction).
//!
//! A library's dialect would not do: here `1+?` is an optional `1+`, and a letter of either case is a digit.

use super::Graph;
use crate::names::quoted;
use crate::sort::SharedSort;

/// The most that a pattern may come to with its repeats spelled out, counting its terms and edges.
const LARGEST: usize = 1 << 18;
const DEEPEST: usize = 32;

const ANY_DIGIT: u32 = 0x1ffff;

enum Term {
    /// One of a set of digits, with bit 0 for a zero.
    Digits(u32),
    Sequence(Vec<Term>),
    Alternatives(Vec<Term>),
    /// At least so many times, and at most so many.
    Repeat(Box<Term>, usize, Option<usize>),
}

pub(super) fn read(pattern: &str) -> Result<Graph, String> {
    let mut parser = Parser { rest: pattern };
    let Some(term) = parser.alternatives(0).filter(|_| parser.rest.is_empty()) else {
        return Err(format!("its pattern cannot be read before {}", quoted(parser.rest)));
    };
    let mut builder = Builder { edges: vec![Vec::new()], room: LARGEST };
    let ends =
        builder.add(&term, vec![0]).ok_or("its pattern is too large, once its repeats are spelled out")?;
    let mut is_accepting = vec![false; builder.edges.len()];
    ends.into_iter().for_each(|end| is_accepting[end as usize] = true);
    Ok(Graph { starts: vec![0], is_accepting, edges: builder.edges })
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn eats(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn alternatives(&mut self, depth: usize) -> Option<Term> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.eats('|') {
            let mut sequence = Vec::new();
            while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
                sequence.push(self.repeated(depth)?);
            }
            alternatives.push(Term::Sequence(sequence));
        }
        Some(Term::Alternatives(alternatives))
    }

    fn repeated(&mut self, depth: usize) -> Option<Term> {
        let mut term = match () {
            () if self.eats('.') => Term::Digits(ANY_DIGIT),
            () if self.eats('[') => Term::Digits(self.class()?),
            () if depth < DEEPEST && self.eats('(') => {
                self.alternatives(depth + 1).filter(|_| self.eats(')'))?
            }
            () => Term::Digits(1 << self.digit()?),
        };
        for _ in depth..DEEPEST {
            let (least, most) = match () {
                () if self.eats('*') => (0, None),
                () if self.eats('+') => (1, None),
                () if self.eats('?') => (0, Some(1)),
                () if self.eats('{') => {
                    let least = self.number()?;
                    let most = if self.eats(',') { self.number() } else { Some(least) };
                    (self.eats('}') && most.is_none_or(|most| least <= most)).then_some((least, most))?
                }
                () => break,
            };
            term = Term::Repeat(Box::new(term), least, most);
        }
        Some(term)
    }

    /// `^1-35]`
    fn class(&mut self) -> Option<u32> {
        let (is_negated, mut digits) = (self.eats('^'), 0);
        while digits == 0 || !self.eats(']') {
            let low = self.digit()?;
            let high = if self.eats('-') { self.digit().filter(|&high| high >= low)? } else { low };
            digits |= (2 << high) - (1 << low);
        }
        Some(if is_negated { ANY_DIGIT ^ digits } else { digits })
    }

    fn digit(&mut self) -> Option<u32> {
        let digit = self.rest.chars().next()?.to_digit(17)?;
        self.rest = &self.rest[1..];
        Some(digit)
    }

    fn number(&mut self) -> Option<usize> {
        let (number, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        let number = number.parse().ok()?;
        self.rest = rest;
        Some(number)
    }
}

struct Builder {
    edges: Vec<Vec<(u32, u32)>>,
    room: usize,
}

impl Builder {
    /// Makes a term follow some states. Returns those in which it can end.
    fn add(&mut self, term: &Term, mut from: Vec<u32>) -> Option<Vec<u32>> {
        self.room = self.room.checked_sub(1 + from.len())?;
        match term {
            &Term::Digits(digits) => {
                let state = self.edges.len() as u32;
                self.edges.push(Vec::new());
                from.iter().for_each(|&earlier| self.edges[earlier as usize].push((digits, state)));
                Some(vec![state])
            }
            Term::Sequence(terms) => terms.iter().try_fold(from, |from, term| self.add(term, from)),
            Term::Alternatives(terms) => terms
                .iter()
                .try_fold(Vec::new(), |ends, term| Some(union(ends, self.add(term, from.clone())?))),
            &Term::Repeat(ref term, least, most) => {
                from = (0..least).try_fold(from, |from, _| self.add(term, from))?;
                let Some(most) = most else { return self.add_loop(term, from) };
                let mut ends = from.clone();
                for _ in least..most {
                    from = self.add(term, from)?;
                    self.room = self.room.checked_sub(ends.len())?;
                    ends = union(ends, from.clone());
                }
                Some(ends)
            }
        }
    }

    /// The same for any number of a term. It is built from a spare state, whose edges then go to those before it and
    /// to its own ends.
    fn add_loop(&mut self, term: &Term, from: Vec<u32>) -> Option<Vec<u32>> {
        let spare = self.edges.len();
        self.edges.push(Vec::new());
        let ends = union(self.add(term, vec![spare as u32])?, from);
        let firsts = std::mem::take(&mut self.edges[spare]);
        self.room = self.room.checked_sub(ends.len().saturating_mul(firsts.len()))?;
        ends.iter().for_each(|&end| self.edges[end as usize].extend(&firsts));
        Some(ends)
    }
}

fn union(mut states: Vec<u32>, others: Vec<u32>) -> Vec<u32> {
    states.extend(others);
    states.shared_sort();
    states.dedup();
    states
}
