//! The finite automata that setters state their own rules with.

mod bits;
mod pattern;

use std::hash::{Hash, Hasher};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use rustc_hash::FxHashMap;

use crate::sort::SharedSort;

pub(crate) use bits::key_of;

/// The most states, as written and once it is deterministic, and the most edges that may be followed to make it so.
pub(crate) const MOST_STATES: usize = 1 << 16;
pub(crate) const MOST_WORK: usize = 1 << 25;

/// Symbols count from 1. After a grid's digits, of which there may be 16, comes the one that parts two segments.
const SYMBOLS: usize = 17;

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
    /// For each state: sets of symbols, with bit 0 for the first, and the states to which they lead.
    edges: Vec<Vec<(u32, u32)>>,
    /// What it took to make, beyond reading its text.
    work: usize,
}

impl Graph {
    /// The states to which a symbol leads from some states, in order.
    fn after(&self, states: &[u32], symbol: i32) -> Vec<u32> {
        let edges = states.iter().flat_map(|&state| &self.edges[state as usize]);
        let mut next: Vec<u32> =
            edges.filter(|edge| edge.0 >> (symbol - 1) & 1 == 1).map(|edge| edge.1).collect();
        next.shared_sort();
        next.dedup();
        next
    }

    fn accepts_in(&self, states: &[u32]) -> bool {
        states.iter().any(|&state| self.is_accepting[state as usize])
    }
}

/// Two are the same if they were written alike.
#[derive(Debug)]
pub(crate) struct Machine {
    /// Its argument in an item.
    pub key: String,
    /// The regular expression that it was made from, if any.
    pub pattern: Option<String>,
    /// About how many steps it took to make.
    pub work: usize,
    graph: Graph,
    /// The same with one way on for each symbol, from state 0. Each state stands for a set of the graph's.
    table: Vec<([Option<u16>; SYMBOLS], bool)>,
}

impl Machine {
    /// Reads the key of an `NFA` item.
    pub fn of_key(key: &str) -> Result<Self, String> {
        let graph = BASE64.decode(key).ok().and_then(|bytes| bits::read(&bytes));
        Self::new(key.into(), None, graph.ok_or("its automaton is damaged")?)
    }

    /// Reads the key of a `Regex` item. Older ones are percent-encoded.
    pub fn of_pattern(key: &str) -> Result<Self, String> {
        let bytes = match key.contains('%') {
            true => percent_encoding::percent_decode_str(key).collect(),
            false => BASE64.decode(key).map_err(|_| "its pattern is not in base64")?,
        };
        let pattern: String = String::from_utf8_lossy(&bytes).split_whitespace().collect();
        let graph = pattern::read(&pattern)?;
        Self::new(BASE64.encode(&pattern), Some(pattern), graph)
    }

    fn new(key: String, pattern: Option<String>, graph: Graph) -> Result<Self, String> {
        let mut sets = vec![graph.starts.clone()];
        let (mut numbers, mut table, mut work) =
            (FxHashMap::from_iter([(sets[0].clone(), 0)]), Vec::new(), graph.work);
        while let Some(set) = sets.get_mut(table.len()).map(std::mem::take) {
            let edges = || set.iter().flat_map(|&state| &graph.edges[state as usize]);
            let (used, mut ways) = (edges().fold(0, |used, edge| used | edge.0), [None; SYMBOLS]);
            work += 64 + edges().count() * used.count_ones() as usize;
            for symbol in (0..SYMBOLS).filter(|symbol| used >> symbol & 1 == 1) {
                let number =
                    *numbers.entry(graph.after(&set, symbol as i32 + 1)).or_insert_with_key(|next| {
                        sets.push(next.clone());
                        sets.len() - 1
                    });
                ways[symbol] = Some(number as u16);
            }
            if sets.len() > MOST_STATES || work > MOST_WORK {
                return Err(format!(
                    "its automaton is over the limit of {MOST_STATES} states, or has too many ways through them"
                ));
            }
            table.push((ways, graph.accepts_in(&set)));
        }
        Ok(Self { key, pattern, work, graph, table })
    }

    /// Whether it accepts these symbols, found by following every way at once. That needs no table.
    pub fn accepts(&self, symbols: impl IntoIterator<Item = i32>) -> bool {
        let next = |states: Vec<u32>, symbol| self.graph.after(&states, symbol);
        self.graph.accepts_in(&symbols.into_iter().fold(self.graph.starts.clone(), next))
    }

    /// The table's state after a symbol, if there is one.
    pub fn step(&self, state: i32, symbol: i32) -> Option<i32> {
        self.table[state as usize].0[symbol as usize - 1].map(i32::from)
    }

    pub fn is_accepting(&self, state: i32) -> bool {
        self.table[state as usize].1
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
