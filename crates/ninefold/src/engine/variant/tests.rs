//! What a round reports must be true however soon its sweeps are cut short.

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use super::lanes::{Fate, lanes};
use super::packing::Packing;
use crate::engine::backend::Backend;
use crate::grid::rules::{Constraint, Sum};
use crate::grid::{DigitSet, Puzzle, Shape};
use crate::model::Builder;
use crate::testing::{config, oracle};
use crate::watch::Limits;

const SIZE: usize = 4;
const AREA: usize = SIZE * SIZE;

type Node = Vec<DigitSet>;
/// Weights and their cells.
type Terms = Vec<(i32, usize)>;

fn empty() -> Puzzle {
    Puzzle::new(Shape::of_size(SIZE).unwrap(), &[0; AREA])
}

fn all_grids() -> Vec<Node> {
    oracle().solutions(&empty()).map(|grid| grid.unwrap().digits().map(DigitSet::only).collect()).collect()
}

fn total(terms: &Terms, grid: &Node) -> Option<i32> {
    terms.iter().map(|&(weight, cell)| Some(weight * i32::from(grid[cell].single()?))).sum()
}

fn is_within(grid: &Node, node: &Node) -> bool {
    grid.iter().zip(node).all(|(&digit, &candidates)| (digit - candidates).is_empty())
}

/// Plays a round, which must keep every solution and accept nothing else.
fn check_round(sums: &[(Terms, i32)], before: &[Node], cutoff: usize) {
    let mut builder = Builder::of(&empty(), true, &Limits::default().watch()).unwrap();
    // Set 0, which the first row of every solution holds.
    builder.combinations(&[0, 1, 2, 3], [DigitSet::up_to(SIZE)], false);
    sums.iter().for_each(|(terms, sum)| builder.require(Constraint::Linear(Sum::new(terms.clone(), *sum))));
    let packing = Packing::of(&builder.model);
    let mut lanes = lanes(Backend::current().level, packing);
    let mut nodes: Vec<u64> = before.iter().flat_map(|node| packing.node(node)).collect();
    lanes.play(&builder.model, &mut nodes, cutoff, None);

    let obeys = |grid: &Node| sums.iter().all(|(terms, sum)| total(terms, grid) == Some(*sum));
    let solutions: Vec<Node> = all_grids().into_iter().filter(obeys).collect();
    for (lane, node) in nodes.chunks(packing.words).enumerate() {
        let (after, fate) = (packing.domains(node), lanes.reports()[lane].fate);
        assert!(fate != Fate::Full || solutions.contains(&after), "lane {lane} accepts {after:?}");
        for solution in solutions.iter().filter(|solution| is_within(solution, &before[lane])) {
            assert!(fate != Fate::Dead && is_within(solution, &after), "lane {lane} loses {solution:?}");
            assert!(fate != Fate::Stuck || lanes.is_possible(0, lane), "lane {lane} loses its set");
        }
    }
}

#[test]
fn a_grid_that_one_sum_fills_is_seen_by_a_sum_that_was_waiting() {
    let mut rectangle: Node = b"1234341221434321".iter().map(|digit| DigitSet::only(digit - b'0')).collect();
    [0, 1, 8, 9].into_iter().for_each(|cell| rectangle[cell] = DigitSet::up_to(2));
    // Neither way to fill the rectangle obeys the first sum, though it removes nothing. The last picks a way.
    let sums =
        [(vec![(1, 0), (1, 9)], 3), (vec![(1, 2), (1, 15)], 4), (vec![(1, 0), (2, 1), (4, 8), (8, 9)], 21)];
    let nodes = [rectangle, vec![DigitSet::up_to(SIZE); AREA]];
    (0..=100).step_by(10).for_each(|cutoff| check_round(&sums, &nodes, cutoff));
}

fn terms() -> impl Strategy<Value = Terms> {
    (prop::collection::vec(1..6, 8), subsequence(Vec::from_iter(0..AREA), 2..=8))
        .prop_map(|(weights, cells)| weights.into_iter().zip(cells).collect())
}

/// The candidates of one grid or two, and perhaps a stray one: lanes that are full, stuck or moving.
fn node(grids: Vec<Node>) -> impl Strategy<Value = Node> {
    let stray = prop::option::of((0..AREA, (1..=SIZE as u8).prop_map(DigitSet::only)));
    (prop::collection::vec(0..grids.len(), 1..=2), stray).prop_map(move |(chosen, stray)| {
        let mut node = vec![DigitSet::default(); AREA];
        let digits = chosen.into_iter().flat_map(|grid| grids[grid].iter().copied().enumerate());
        digits.chain(stray).for_each(|(cell, digit)| node[cell] = node[cell] | digit);
        node
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(200) })]

    #[test]
    fn a_round_keeps_every_solution_and_accepts_nothing_else(
        terms in prop::collection::vec(terms(), 1..5),
        planted in any::<Index>(),
        nodes in prop::collection::vec(node(all_grids()), 128),
        cutoff in 0..=100usize,
    ) {
        let planted = planted.get(&all_grids()).clone();
        let sums: Vec<_> = terms.iter().map(|terms| (terms.clone(), total(terms, &planted).unwrap())).collect();
        check_round(&sums, &nodes, cutoff);
    }
}
