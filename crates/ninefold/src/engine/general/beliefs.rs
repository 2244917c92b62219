//! A search for one solution of a large open grid, which always guesses what is likeliest.
//!
//! Belief propagation estimates each candidate's share of the solutions. A candidate is in four groups, of which exactly
//! one member is true: its cell, and its digit's places in three houses. Each group tells it how little the other members
//! stand in its way, going by what their other groups tell them. Such a grid seldom needs more than a few dives so,
//! where clause learning has little to learn from.

use super::houses::{Houses, Node};
use crate::grid::{DigitSet, ones};
use crate::watch::{Stopped, Watch};

/// How much of a candidate's own weight a group leaves out of what it tells it. The method has 1, but houses overlap so
/// much that beliefs then grow too sure, and swing. With 0 they are too vague.
const SHARPNESS: f32 = 0.76;
/// The rounds of messages at the root. After that each node has one.
const FIRST_ROUNDS: usize = 10;
/// The dead ends after which it starts again, since an early guess was probably wrong.
const DEAD_ENDS: u32 = 200;
/// What a later start may add to a belief at random, so that it goes another way.
const NOISE: f32 = 0.08;

#[derive(Clone, Copy)]
struct Candidate {
    cell: u16,
    digit: u16,
    /// Its houses' groups and then its cell's, and what each last told it.
    groups: [u16; 4],
    messages: [f32; 4],
}

struct Beliefs {
    candidates: Vec<Candidate>,
    /// The places in that list of those that are open in the node at hand, each with its weight in one group.
    open: Vec<(u32, f32)>,
    /// Each group's total weight.
    totals: Vec<f32>,
    /// The candidates that have been visited, once for each round.
    work: u64,
}

/// A solution within a settled node, if one turns up with as much work as so many rounds there. Each `seed`
/// leads another way.
pub(super) fn seek(
    houses: &Houses,
    root: &Node,
    rounds: u64,
    seed: u32,
    watch: &Watch,
) -> Result<Option<Vec<u8>>, Stopped> {
    let mut beliefs = Beliefs::new(houses, root);
    beliefs.reopen();
    (0..FIRST_ROUNDS).for_each(|_| beliefs.pass_messages(root));
    let (first, most_work) =
        (beliefs.candidates.clone(), rounds.saturating_mul(beliefs.candidates.len() as u64));
    let (mut nodes, mut dead_ends) = (vec![(root.clone(), None)], 0);
    let mut visits = 0u32;
    while beliefs.work <= most_work
        && let Some((mut node, changed)) = nodes.pop()
    {
        visits += 1;
        if visits.is_multiple_of(64) {
            watch.poll()?;
        }
        if !houses.settle(&mut node, changed) {
            dead_ends += 1;
            beliefs.reopen();
            if dead_ends % DEAD_ENDS == 0 {
                (nodes, beliefs.candidates) = (vec![(root.clone(), None)], first.clone());
            }
            continue;
        }
        beliefs.pass_messages(&node);
        let Some((cell, digit)) = beliefs.likeliest(if dead_ends < DEAD_ENDS { seed } else { seed ^ visits })
        else {
            return Ok(Some(node.iter().filter_map(|set| set.single()).collect()));
        };
        let mut other = node.clone();
        (other[cell], node[cell]) = (node[cell] - digit, digit);
        nodes.extend([(other, Some(cell)), (node, Some(cell))]);
    }
    Ok(None)
}

impl Beliefs {
    fn new(houses: &Houses, root: &Node) -> Self {
        let (size, mut candidates) = (houses.digits.len(), Vec::new());
        for (cell, digits) in root.iter().enumerate().filter(|(_, digits)| digits.single().is_none()) {
            for digit in ones(digits.0) {
                // A grid without boxes has only two houses for each cell, so one of them speaks twice.
                let homes = &houses.homes[cell];
                let [a, b, c] = [0, 1, 2].map(|at| root.len() + homes[at % homes.len()] * size + digit);
                let groups = [a, b, c, cell].map(|group| group as u16);
                candidates.push(Candidate {
                    cell: cell as u16,
                    digit: digit as u16,
                    groups,
                    messages: [1.0; 4],
                });
            }
        }
        let totals = vec![0.0; root.len() + houses.cells.len() * size];
        Self { candidates, open: Vec::new(), totals, work: 0 }
    }

    /// Makes ready for a node that is not within the last.
    fn reopen(&mut self) {
        self.open.clear();
        self.open.extend((0..self.candidates.len() as u32).map(|place| (place, 0.0)));
    }

    /// One round: each kind of group in turn weighs its members, and tells them.
    fn pass_messages(&mut self, node: &Node) {
        let mut count = 0;
        for at in 0..self.open.len() {
            let candidate = &self.candidates[self.open[at].0 as usize];
            let (DigitSet(digits), own) = (node[usize::from(candidate.cell)], 1 << candidate.digit);
            self.open[count] = self.open[at];
            count += usize::from((digits & own != 0) & (digits != own));
        }
        self.open.truncate(count);
        self.work += count as u64;
        self.totals.fill(0.0);
        for kind in 0..4 {
            for (place, weight) in &mut self.open {
                let Candidate { groups, messages, .. } = &self.candidates[*place as usize];
                *weight = messages[(kind + 1) % 4] * messages[(kind + 2) % 4] * messages[(kind + 3) % 4];
                self.totals[usize::from(groups[kind])] += *weight;
            }
            for &(place, weight) in &self.open {
                let Candidate { groups, messages, .. } = &mut self.candidates[place as usize];
                let others = self.totals[usize::from(groups[kind])] - SHARPNESS * weight;
                // Only their products matter, so messages could drift out of range.
                messages[kind] = others.recip().clamp(1e-8, 1e8);
            }
        }
    }

    /// The open candidate with the largest share of its cell, after noise from a `seed` that is not 0.
    fn likeliest(&self, seed: u32) -> Option<(usize, DigitSet)> {
        let mut best = (-1.0, None);
        for &(place, weight) in &self.open {
            let candidate = &self.candidates[place as usize];
            let chance = (seed.wrapping_mul(place + 1).wrapping_mul(0x9E37_79B9) >> 16) as f32 / 65536.0;
            let belief = weight / self.totals[usize::from(candidate.cell)] + NOISE * chance;
            if belief > best.0 {
                best = (belief, Some(candidate));
            }
        }
        best.1.map(|candidate| (usize::from(candidate.cell), DigitSet(1 << candidate.digit)))
    }
}
