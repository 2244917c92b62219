//! A variant's rules as the techniques read them: each is one or more parts, and a part is a diagram over some cells.

mod areas;
mod part;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use areas::{Leftovers, Remainder};
pub use part::{Part, Source};

use crate::grid::rules::{Constraint, Rule, SMALL_DIAGRAM, Sum};
use crate::grid::{DigitSet, Puzzle};
use crate::model::{Builder, Diagram, Primitive};

/// How many rules get large diagrams, which would take too long for thousands.
const THOROUGH_RULES: usize = 128;

/// The most open cells in a sum of innies and outies.
const LONGEST_REMAINDER: usize = 5;

pub(crate) struct CompiledRules {
    parts: Vec<Part>,
    remainders: Vec<Arc<Remainder>>,
    pub leftovers: Vec<Arc<Leftovers>>,
    /// It is never changed after `new`, so an `Explanation`, which holds it, can stay unwind safe.
    builder: Option<AssertUnwindSafe<Builder>>,
}

impl CompiledRules {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, mut builder, mut parts) = (puzzle.shape(), Builder::new(puzzle), Vec::new());
        // The clues are forgotten, or the compiler would draw conclusions that no step explains.
        builder.open = (0..shape.area()).collect();
        builder.model.constraints.clear();
        for (index, rule) in puzzle.rule_list().iter().enumerate() {
            builder.is_thorough = index < THOROUGH_RULES;
            let source = Source::Rule(Arc::new(rule.clone()));
            let diagrams = diagrams_of(rule, puzzle, &mut builder).into_iter();
            parts.extend(diagrams.map(|(cells, diagram)| Part::new(source.clone(), cells, diagram)));
        }
        let (remainders, leftovers) =
            (Remainder::all(&builder.layout, puzzle.rule_list()), Leftovers::all(&builder.layout));
        Self { parts, remainders, leftovers, builder: Some(AssertUnwindSafe(builder)) }
    }

    /// The open parts and remainders that lie within some cells, numbered as those are listed.
    pub fn within(&self, cells: &[usize], digits: &[u8]) -> Self {
        let renumbered = |part: Part| {
            let own = part.cells.iter().map(|cell| cells.binary_search(cell).ok()).collect::<Option<_>>()?;
            Some(Part::new(part.source, own, part.diagram))
        };
        let parts = self.open_parts(digits).cloned().chain(self.remainders(digits)).filter_map(renumbered);
        Self { parts: parts.collect(), remainders: Vec::new(), leftovers: Vec::new(), builder: None }
    }

    /// The parts that still have an empty cell, given each cell's digit or 0.
    pub fn open_parts(&self, digits: &[u8]) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.cells.iter().any(|&cell| digits[cell] == 0))
    }

    /// The sums of innies and outies that have few enough empty cells, as parts over those cells.
    pub fn remainders(&self, digits: &[u8]) -> impl Iterator<Item = Part> {
        self.remainders.iter().filter_map(|remainder| {
            let open = remainder.terms().filter(|&(_, cell)| digits[cell] == 0);
            if !(1..=LONGEST_REMAINDER).contains(&open.clone().count()) {
                return None;
            }
            let known: i32 = remainder.terms().map(|(sign, cell)| sign * i32::from(digits[cell])).sum();
            let (cells, pattern) =
                self.builder.as_ref()?.pattern_of(&Sum::new(open, remainder.difference() - known));
            let source = Source::Remainder(remainder.clone());
            Some(Part::new(source, cells, pattern.small_diagram()?.0))
        })
    }
}

fn diagrams_of(rule: &Rule, puzzle: &Puzzle, builder: &mut Builder) -> Vec<(Vec<usize>, Arc<Diagram>)> {
    let (shape, all) = (puzzle.shape(), puzzle.shape().digits());
    builder.domains.fill(all);
    // A cell's list of candidates is on the board already.
    if rule.is_given() {
        return Vec::new();
    }
    let constraints = rule.lower(&builder.layout).conjuncts();
    let only_differs = matches!(constraints[..], [Constraint::Distinct(_)]) && !rule.cells.is_empty();
    builder.require(Constraint::All(constraints));
    // The board already keeps these digits apart, but it takes a diagram to find a naked subset among the cells.
    let is_house = || rule.cells.len() == shape.size() && rule.groups(&builder.layout)[0].0.is_some();
    if only_differs && !is_house() && builder.is_thorough {
        let cells = builder.layout.numbers(&rule.cells);
        let differs =
            |_, (_, used): (i32, u64), digit: i32| (used >> digit & 1 == 0).then_some((0, used | 1 << digit));
        builder.try_automaton(&cells, &differs, 4 * SMALL_DIAGRAM);
    }
    let limited = builder.domains.iter().enumerate().filter(|&(_, &domain)| domain != all);
    let of_one_cell = |(cell, &domain): (usize, &DigitSet)| {
        Some((vec![cell], Arc::new(Diagram::unroll(&[domain], &|_, state, _| Some(state), SMALL_DIAGRAM)?)))
    };
    let of_several =
        builder.model.constraints.drain(..).filter_map(|constraint| match constraint.primitive {
            Primitive::Diagram(diagram) => Some((constraint.cells, diagram)),
            _ => None,
        });
    limited.filter_map(of_one_cell).chain(of_several).collect()
}

impl fmt::Debug for CompiledRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CompiledRules").finish_non_exhaustive()
    }
}
