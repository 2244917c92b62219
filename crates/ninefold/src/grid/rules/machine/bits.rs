//! ISS's packing of an automaton into bits, the highest first.
//!
//! ```text
//! 2  0 if each state lists its edges, 1 if it has a mask of its symbols and a target for each
//! 4  S - 1, where a state's number has S bits
//! 4  the number of symbols, less 1
//! S  how many states are starts; they come first
//! S  how many others accept; they come next
//!    a bit for each start that accepts, the last start's first
//! 4  if edges are listed, the bits in which each state counts its own
//!    the states, in order. Any that are left out have no edges
//! ```

use base64::Engine;

use super::{BASE64, Graph, MOST_STATES};

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |number, _| {
            let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
            self.at += 1;
            Some(number << 1 | u32::from(bit))
        })
    }
}

/// The bits that a number needs.
fn width(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}

/// No bytes are an automaton that accepts nothing.
pub(super) fn read(bytes: &[u8]) -> Option<Graph> {
    if bytes.is_empty() {
        return Some(Graph::default());
    }
    let mut bits = Bits { bytes, at: 0 };
    let has_masks = bits.take(2).filter(|&format| format < 2)? == 1;
    let (state_bits, symbols) = (bits.take(4)? + 1, bits.take(4)? + 1);
    let (starts, others) = (bits.take(state_bits)?, bits.take(state_bits)?);
    let mut is_accepting = (0..starts).map(|_| Some(bits.take(1)? == 1)).collect::<Option<Vec<_>>>()?;
    is_accepting.reverse();
    is_accepting.resize((starts + others) as usize, true);

    let (head_bits, mut edges) = (if has_masks { symbols } else { bits.take(4)? }, Vec::new());
    // The last byte's padding may read as a few more states, which nothing leads to.
    while let Some(head) = bits.take(head_bits).filter(|_| head_bits > 0 && edges.len() < MOST_STATES) {
        let own: Option<_> = match has_masks {
            true => (0..symbols)
                .filter(|symbol| head >> symbol & 1 == 1)
                .map(|symbol| Some((1 << symbol, bits.take(state_bits)?)))
                .collect(),
            false => (0..head)
                .map(|_| Some((1 << bits.take(width(symbols - 1))?, bits.take(state_bits)?)))
                .collect(),
        };
        edges.push(own?);
    }
    let targets = edges.iter().flatten().map(|&(_, target): &(u32, u32)| target as usize + 1);
    let count = targets.fold(edges.len().max(is_accepting.len()), usize::max);
    edges.resize(count, Vec::new());
    is_accepting.resize(count, false);
    Some(Graph { starts: (0..starts).collect(), is_accepting, edges })
}

/// The key of an automaton that starts in state 0. Each state says whether it accepts, and where each symbol leads.
/// There must be from 1 to 16 symbols, and fewer states than the limit.
pub(crate) fn key_of(states: &[(bool, Vec<Option<usize>>)]) -> String {
    let (accepting, others): (Vec<usize>, Vec<usize>) = (1..states.len()).partition(|&state| states[state].0);
    let order = [&[0], &accepting[..], &others].concat();
    let mut numbers = vec![0; states.len()];
    order.iter().zip(0..).for_each(|(&state, number)| numbers[state] = number);

    let (state_bits, symbols) = (width(states.len() as u32 - 1).max(1), states[0].1.len() as u32);
    let mut bits: Vec<u8> = Vec::new();
    let mut put =
        |number: u32, count: u32| bits.extend((0..count).rev().map(|bit| (number >> bit & 1) as u8));
    for (number, count) in [
        (1, 2),
        (state_bits - 1, 4),
        (symbols - 1, 4),
        (1, state_bits),
        (accepting.len() as u32, state_bits),
        (states[0].0.into(), 1),
    ] {
        put(number, count);
    }
    for ways in order.iter().map(|&state| &states[state].1) {
        ways.iter().rev().for_each(|way| put(way.is_some().into(), 1));
        ways.iter().flatten().for_each(|&target| put(numbers[target], state_bits));
    }
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum();
    BASE64.encode(bits.chunks(8).map(byte).collect::<Vec<u8>>())
}
