//! The general engine: the classic rules at any size, and no stalls.
//!
//! It searches depth first, which is the quick way through easy and many-solution grids. When that goes
//! too long without a solution, the SAT solver says which waiting nodes are empty and which way a
//! solution lies. In a large grid, `beliefs` looks for one before that. Both only prune
//! and steer, so counts stay exact.

mod beliefs;
mod houses;

pub(crate) use houses::{Houses, Node};

use super::budgets::Budgets;
use super::clauses::Clauses;
use super::search::{Answer, Findings, Progress, Search};
use crate::grid::{DigitSet, Shape};
use crate::watch::{Stopped, Watch};

pub(crate) struct General<'a> {
    budgets: &'a Budgets,
    houses: Houses,
    /// Disjoint nodes that hold every solution not yet given. Each has the one cell, if known, in
    /// which it differs from a settled node.
    open: Vec<(Node, Option<usize>)>,
    /// Built at the first stall, over the nodes then open. Later nodes all descend from those.
    clauses: Option<Clauses<'a>>,
    /// Whether the SAT solver has offered a solution that was given before. It is then asked node by node.
    has_repeated: bool,
    trusts_beliefs: bool,
    pub nodes: u64,
}

impl<'a> Search<'a> for General<'a> {
    fn run(
        &mut self,
        findings: &mut Findings,
        budget: Option<u64>,
        watch: &Watch<'a>,
    ) -> Result<Progress, Stopped> {
        let before = self.nodes;
        let progress = loop {
            let answer = match self.search(watch)? {
                Answer::Unknown if budget.is_none() => match self.guess(findings.count, watch)? {
                    Some(solution) => Answer::Solution(solution),
                    None => self.rescue(u64::MAX, watch)?,
                },
                answer => answer,
            };
            match answer {
                Answer::Solution(digits) => findings.add(|| digits),
                Answer::NoSolution => break Progress::Done,
                Answer::Unknown => break Progress::NotYet,
            }
            if findings.is_full() {
                break Progress::Done;
            } else if budget.is_some_and(|budget| self.nodes - before >= budget) {
                break Progress::NotYet;
            }
        };
        findings.nodes += self.nodes - before;
        Ok(progress)
    }
}

impl<'a> General<'a> {
    pub fn new(budgets: &'a Budgets, shape: Shape, open: impl IntoIterator<Item = Node>) -> Self {
        let open = open.into_iter().map(|node| (node, None)).collect();
        let trusts_beliefs = shape.size() >= budgets.digits_for_beliefs;
        Self {
            budgets,
            houses: Houses::of(shape),
            open,
            clauses: None,
            has_repeated: false,
            trusts_beliefs,
            nodes: 0,
        }
    }

    /// Adds open work. After a rescue, it must lie within the work that was open then.
    pub fn push(&mut self, node: Node) {
        self.open.push((node, None));
    }

    /// Takes back the open work, the deepest last.
    pub fn drain(&mut self) -> impl Iterator<Item = Node> {
        self.open.drain(..).map(|(node, _)| node)
    }

    /// The next solution, unless the search stalls first.
    fn search(&mut self, watch: &Watch) -> Result<Answer, Stopped> {
        let mut dead_ends = 0;
        while dead_ends < self.budgets.dead_ends_in_a_stall {
            if self.nodes % 64 == 63 {
                watch.poll()?;
            }
            let Some((mut node, changed)) = self.open.pop() else { return Ok(Answer::NoSolution) };
            self.nodes += 1;
            if !self.houses.settle(&mut node, changed) {
                dead_ends += 1;
                continue;
            }
            let Some(cell) = branch_cell(&node) else {
                return Ok(Answer::Solution(node.iter().filter_map(|set| set.single()).collect()));
            };
            if self.open.is_empty() && self.nodes == 1 {
                self.houses.narrow(&node);
            }
            let lowest = node[cell].iter().take(1).collect();
            self.split(&mut node, cell, lowest);
            self.open.push((node, Some(cell)));
        }
        Ok(if self.is_possible() { Answer::Unknown } else { Answer::NoSolution })
    }

    /// A new solution of a large grid, if beliefs lead to one. They are not asked for a second, which there often is
    /// not, nor again once they have failed.
    fn guess(&mut self, found: u64, watch: &Watch) -> Result<Option<Vec<u8>>, Stopped> {
        if found == 1 || !self.trusts_beliefs {
            return Ok(None);
        }
        let Some(bounds) = self.bounds() else { return Ok(None) };
        // Once there are solutions, a try may only meet one of those again.
        for seed in (found as u32..).take(if found == 0 { 1 } else { 4 }) {
            let solution = beliefs::seek(&self.houses, &bounds, self.budgets.rounds_of_beliefs, seed, watch)?;
            if solution.as_ref().is_some_and(|solution| self.take_out(solution)) {
                return Ok(solution);
            }
        }
        self.trusts_beliefs = false;
        Ok(None)
    }

    /// False if singles, or a house with no matching, rule out every open node.
    pub fn is_possible(&mut self) -> bool {
        self.bounds().is_some()
    }

    /// The next solution, by way of the SAT solver, if that takes no more than so many steps.
    pub fn rescue(&mut self, steps: u64, watch: &Watch<'a>) -> Result<Answer, Stopped> {
        let mut clauses = match self.clauses.take() {
            Some(clauses) => clauses,
            None => match self.bounds() {
                Some(bounds) => {
                    let (cells, digits) = (self.houses.cells.iter(), self.houses.digits);
                    Clauses::new(
                        bounds,
                        digits.len(),
                        cells.map(|(cells, digits)| (&cells[..], *digits)),
                        watch,
                    )?
                }
                None => return Ok(Answer::NoSolution),
            },
        };
        clauses.sat.allow(steps);
        let answer = match self.ask_of_all(&mut clauses)? {
            Some(answer) => answer,
            None => self.ask_of_each(&mut clauses, watch)?,
        };
        self.clauses = Some(clauses);
        Ok(answer)
    }

    /// The candidates that any open node has, if one is left after settling.
    fn bounds(&mut self) -> Option<Node> {
        self.open.retain_mut(|(node, changed)| self.houses.settle(node, changed.take()));
        let union = |a: Node, b: Node| a.into_iter().zip(b).map(|(a, b)| a | b).collect();
        let mut bounds = self.open.iter().map(|(node, _)| node.clone()).reduce(union)?;
        let is_possible = self.houses.settle(&mut bounds, None) && self.houses.has_matchings(&bounds);
        if !is_possible {
            self.open.clear();
        }
        is_possible.then_some(bounds)
    }

    /// One question for all the open nodes, which is far cheaper than refuting them in turn.
    /// It has no answer if the solution that it turns up has been given already.
    fn ask_of_all(&mut self, clauses: &mut Clauses) -> Result<Option<Answer>, Stopped> {
        if self.has_repeated {
            return Ok(None);
        }
        let answer = clauses.solve_within(&[])?;
        match &answer {
            Answer::Solution(solution) => {
                if !self.take_out(solution) {
                    self.has_repeated = true;
                    return Ok(None);
                }
                clauses.exclude(solution);
            }
            Answer::NoSolution => self.open.clear(),
            Answer::Unknown => {}
        }
        Ok(Some(answer))
    }

    /// Drops empty nodes from the top of the stack until one has a solution.
    fn ask_of_each(&mut self, clauses: &mut Clauses, watch: &Watch) -> Result<Answer, Stopped> {
        while let Some((mut node, changed)) = self.open.pop() {
            watch.poll()?;
            self.nodes += 1;
            if !self.houses.settle(&mut node, changed) || !self.houses.has_matchings(&node) {
                continue;
            }
            let answer = clauses.solve_within(&node)?;
            match &answer {
                Answer::NoSolution => continue,
                Answer::Solution(solution) => self.descend(node, None, solution),
                Answer::Unknown => self.push(node),
            }
            return Ok(answer);
        }
        Ok(Answer::NoSolution)
    }

    /// Takes a solution out of the open nodes; false if it is in none.
    fn take_out(&mut self, solution: &[u8]) -> bool {
        let holds =
            |(node, _): &(Node, _)| node.iter().zip(solution).all(|(set, &digit)| set.contains(digit));
        let Some(index) = self.open.iter().position(holds) else { return false };
        let (node, changed) = self.open.remove(index);
        self.descend(node, changed, solution);
        true
    }

    /// Walks from a node straight to its solution, leaving every turning not taken open.
    fn descend(&mut self, mut node: Node, mut changed: Option<usize>, solution: &[u8]) {
        while self.houses.settle(&mut node, changed)
            && let Some(cell) = branch_cell(&node)
        {
            self.split(&mut node, cell, DigitSet::only(solution[cell]));
            changed = Some(cell);
        }
    }

    /// Narrows a cell of a settled node to `keep`, and opens a node for its other candidates.
    fn split(&mut self, node: &mut Node, cell: usize, keep: DigitSet) {
        let mut sibling = node.clone();
        sibling[cell] = node[cell] - keep;
        node[cell] = keep;
        self.open.push((sibling, Some(cell)));
    }
}

/// The open cell with fewest candidates.
fn branch_cell(node: &Node) -> Option<usize> {
    let mut best = None;
    for (cell, candidates) in node.iter().enumerate().filter(|(_, set)| !set.0.is_power_of_two()) {
        match candidates.len() {
            2 => return Some(cell),
            count if best.is_none_or(|(fewest, _)| count < fewest) => best = Some((count, cell)),
            _ => {}
        }
    }
    best.map(|(_, cell)| cell)
}
