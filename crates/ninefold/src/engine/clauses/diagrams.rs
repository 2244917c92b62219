//! A diagram as clauses. A literal for each state and each edge says that a path takes it, and unit propagation then
//! removes just what a sweep of the diagram does.

use super::Clauses;
use crate::engine::sat::Lit;
use crate::grid::{DigitSet, ones};
use crate::model::Diagram;

/// All the edges from one state to another.
#[derive(Clone, Copy)]
struct Bundle {
    from: usize,
    to: usize,
    digits: u64,
}

impl Clauses<'_> {
    pub(super) fn diagram(&mut self, cells: &[usize], diagram: &Diagram, unless: Lit) {
        let own: Vec<DigitSet> = cells.iter().map(|&cell| self.root[cell]).collect();
        let diagram = diagram.within(&own);
        let Some(start) = diagram.start() else { return self.sat.clause([unless]) };
        let layers: Vec<Vec<Bundle>> =
            diagram.layers.iter().map(|layer| bundles(&diagram, layer.clone())).collect();
        match *cells {
            _ if diagram.allows_all(&own) => {}
            [a, b] => self.pair([a, b], &layers, unless),
            _ => self.paths(cells, &layers, start, unless),
        }
    }

    /// Each candidate needs one of those that go with it, and no more variables.
    fn pair(&mut self, cells: [usize; 2], layers: &[Vec<Bundle>], unless: Lit) {
        let ways = || {
            layers[0]
                .iter()
                .flat_map(|a| layers[1].iter().filter(|b| b.from == a.to).map(|b| [a.digits, b.digits]))
        };
        for (own, other) in [(0, 1), (1, 0)] {
            let partners =
                |digit| ways().filter(|way| way[own] >> digit & 1 == 1).fold(0, |all, way| all | way[other]);
            let mut left = self.root[cells[own]].0;
            while let Some(first) = ones(left).next() {
                let alike =
                    ones(left).filter(|&it| partners(it) == partners(first)).fold(0, |all, it| all | 1 << it);
                left &= !alike;
                let [these, those] = [(own, alike), (other, partners(first))]
                    .map(|(at, set)| self.one_of(cells[at], DigitSet(set)));
                self.sat.clause([!these, those, unless]);
            }
        }
    }

    fn paths(&mut self, cells: &[usize], layers: &[Vec<Bundle>], start: usize, unless: Lit) {
        let (mut ways_in, mut ways_out) = (vec![0; start + 1], vec![0; start + 1]);
        for bundle in layers.iter().flatten() {
            (ways_in[bundle.to], ways_out[bundle.from]) = (ways_in[bundle.to] + 1, ways_out[bundle.from] + 1);
        }
        // A state that every path takes is the rule itself.
        let mut states = vec![!unless; start + 1];
        for layer in layers.iter().filter(|layer| layer[0].from != layer[layer.len() - 1].from) {
            layer.chunk_by(|a, b| a.from == b.from).for_each(|own| states[own[0].from] = self.sat.helper());
        }
        let (mut edges, mut ends) = (Vec::new(), Vec::new());
        for (&cell, layer) in cells.iter().zip(layers) {
            edges.clear();
            for &Bundle { from, to, digits } in layer {
                let taken = match (ways_out[from], ways_in[to]) {
                    (1, _) => states[from],
                    (_, 1) => states[to],
                    _ => self.sat.helper(),
                };
                let reads = self.one_of(cell, DigitSet(digits));
                [states[from], states[to], reads]
                    .into_iter()
                    .for_each(|implied| self.sat.clause([!taken, implied]));
                edges.push(taken);
            }
            let edges = || layer.iter().zip(edges.iter().copied());
            // A state on a path has an edge out, and one in.
            ends.clear();
            ends.extend(edges().flat_map(|(bundle, taken)| [(bundle.from, taken), (bundle.to, taken)]));
            ends.sort_unstable();
            for own in ends.chunk_by(|a, b| a.0 == b.0) {
                self.sat.clause(own.iter().map(|it| it.1).chain([!states[own[0].0]]));
            }
            let mut left = self.root[cell].0;
            while let Some(first) = ones(left).next() {
                let has = |bundle: &Bundle| bundle.digits >> first & 1 == 1;
                let alike =
                    layer.iter().fold(left, |alike, it| alike & if has(it) { it.digits } else { !it.digits });
                left &= !alike;
                let held = self.one_of(cell, DigitSet(alike));
                if !layer.iter().all(has) {
                    self.sat.clause(edges().filter(|it| has(it.0)).map(|it| it.1).chain([!held, unless]));
                }
            }
        }
    }
}

/// In the order of the states that they leave.
fn bundles(diagram: &Diagram, layer: std::ops::Range<usize>) -> Vec<Bundle> {
    let mut bundles: Vec<Bundle> = Vec::new();
    for from in layer {
        let first = bundles.len();
        for edge in diagram.edges_of(from) {
            match bundles[first..].iter_mut().find(|bundle| bundle.to == edge.to()) {
                Some(bundle) => bundle.digits |= 1 << edge.digit(),
                None => bundles.push(Bundle { from, to: edge.to(), digits: 1 << edge.digit() }),
            }
        }
    }
    bundles
}
