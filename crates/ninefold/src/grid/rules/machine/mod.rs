//! The finite automata that setters state their own rules with.

mod bits;
mod pattern;

use std::hash::{Hash, Hasher};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use crate::grid::Shape;
use crate::sort::SharedSort;

pub(crate) use bits::key_of;

pub(crate) const MOST_STATES: usize = 1 << 16;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// An automaton as it was written, which may have several ways on from a state.
#[derive(Debug, Default)]
struct Graph {
    starts: Vec<u32>,
    is_accepting: Vec<bool>,
    /// For each state: sets of symbols, with bit 0 for the first, and the states to which they lead. A pattern's symbols
    /// are values from 0. Otherwise they are the grid's digits in order, and then one that parts two segments.
    edges: Vec<Vec<(u32, u32)>>,
}

/// Two are the same if they were written alike.
#[derive(Debug)]
pub(crate) struct Machine {
    /// Its argument in an item.
    pub key: String,
    /// The regular expression that it was made from, if any.
    pub pattern: Option<String>,
    graph: Graph,
}

impl Machine {
    /// Reads the key of an `NFA` item.
    pub fn of_key(key: &str) -> Result<Self, String> {
        let graph = BASE64.decode(key).ok().and_then(|bytes| bits::read(&bytes));
        Ok(Self { key: key.into(), pattern: None, graph: graph.ok_or("its automaton is damaged")? })
    }

    /// Reads the key of a `Regex` item. Older ones are percent-encoded.
    pub fn of_pattern(key: &str) -> Result<Self, String> {
        let bytes = match key.contains('%') {
            true => percent_encoding::percent_decode_str(key).collect(),
            false => BASE64.decode(key).map_err(|_| "its pattern is not in base64")?,
        };
        let pattern: String = String::from_utf8_lossy(&bytes).split_whitespace().collect();
        let graph = pattern::read(&pattern)?;
        Ok(Self { key: BASE64.encode(&pattern), pattern: Some(pattern), graph })
    }

    /// Its states and edges together.
    pub fn size(&self) -> usize {
        self.graph.edges.iter().map(|edges| 1 + edges.len()).sum()
    }

    /// The symbol for a grid's first digit. The others follow it, and then the one that parts two segments.
    pub fn first_symbol(&self, shape: Shape) -> usize {
        if self.pattern.is_some() { shape.value(1).into() } else { 0 }
    }

    pub fn starts(&self) -> &[u32] {
        &self.graph.starts
    }

    /// Sets of symbols, and the states to which they lead.
    pub fn edges_of(&self, state: u32) -> &[(u32, u32)] {
        &self.graph.edges[state as usize]
    }

    /// The states to which a symbol leads from some states, in order.
    pub fn after(&self, states: &[u32], symbol: usize) -> Vec<u32> {
        let edges = states.iter().flat_map(|&state| self.edges_of(state));
        let mut next: Vec<u32> = edges.filter(|edge| edge.0 >> symbol & 1 == 1).map(|edge| edge.1).collect();
        next.shared_sort();
        next.dedup();
        next
    }

    pub fn accepts_in(&self, states: &[u32]) -> bool {
        states.iter().any(|&state| self.graph.is_accepting[state as usize])
    }

    /// Whether it accepts these symbols, found by following every way at once.
    pub fn accepts(&self, symbols: impl IntoIterator<Item = usize>) -> bool {
        self.accepts_in(
            &symbols.into_iter().fold(self.starts().to_vec(), |states, it| self.after(&states, it)),
        )
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Machine {}

/// Thousands of rules may share one long key.
impl Hash for Machine {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.len().hash(state);
    }
}
