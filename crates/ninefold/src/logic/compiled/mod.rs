//! A variant's rules as the techniques read them: each is one or more parts, and a part is a diagram over some cells.

mod areas;
mod form;
mod part;
mod remainders;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use areas::Leftovers;
pub use form::{Classes, Form};
pub use part::{Part, Source};
pub use remainders::Remainder;

use self::remainders::Covers;
use crate::grid::rules::{Constraint, Rule, SMALL_DIAGRAM, Sum, kinds};
use crate::grid::{DigitSet, Puzzle};
use crate::model::{Builder, Diagram, Primitive};

/// How many rules get large diagrams, which would take too long for thousands.
const THOROUGH_RULES: usize = 128;

pub(crate) struct CompiledRules {
    parts: Vec<Part>,
    covers: Covers,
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
            parts.extend(parts_of(rule, &mut builder));
        }
        let (covers, leftovers) =
            (Covers::new(&builder.layout, puzzle.rule_list()), Leftovers::all(&builder.layout));
        Self { parts, covers, leftovers, builder: Some(AssertUnwindSafe(builder)) }
    }

    /// Whether any rule asks more than that some cells differ.
    pub fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    /// The open parts and remainders that lie within some cells, numbered as those are listed.
    pub fn within(&self, cells: &[usize], digits: &[u8]) -> Self {
        let renumbered = |part: Part| {
            let own = part.cells.iter().map(|cell| cells.binary_search(cell).ok()).collect::<Option<_>>()?;
            Some(Part::new(part.source, own, part.diagram, part.form))
        };
        let parts = self.open_parts(digits).cloned().chain(self.remainders(digits)).filter_map(renumbered);
        Self { parts: parts.collect(), covers: Covers::default(), leftovers: Vec::new(), builder: None }
    }

    /// The parts that still have an empty cell, given each cell's digit or 0.
    pub fn open_parts(&self, digits: &[u8]) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.cells.iter().any(|&cell| digits[cell] == 0))
    }

    /// The sums of innies and outies that have few enough empty cells, as parts over those cells.
    pub fn remainders(&self, digits: &[u8]) -> impl Iterator<Item = Part> {
        self.covers.remainders(digits).into_iter().filter_map(|remainder| {
            let (builder, sum) =
                (self.builder.as_ref()?, Sum::new(remainder.terms(), remainder.difference()));
            let (cells, pattern) = builder.pattern_of(&sum);
            let form = Form::of_sum(&sum, &cells, &builder.layout)?;
            Some(Part::new(Source::Remainder(remainder.into()), cells, pattern.small_diagram()?.0, form))
        })
    }
}

fn parts_of(rule: &Rule, builder: &mut Builder) -> Vec<Part> {
    // A cell's list of candidates is on the board already.
    if rule.is_given() {
        return Vec::new();
    }
    let (shape, source, mut parts) = (builder.layout.shape, Source::Rule(Arc::new(rule.clone())), Vec::new());
    builder.domains.fill(shape.digits());
    let constraints = rule.lower(&builder.layout).conjuncts();
    let only_differs = matches!(constraints[..], [Constraint::Distinct(_)]) && !rule.cells.is_empty();
    // The board already keeps these digits apart, but it takes a diagram to find a naked subset among the cells.
    let is_house = || rule.cells.len() == shape.size() && rule.groups(&builder.layout)[0].0.is_some();
    if only_differs && !is_house() && builder.is_thorough {
        let cells = builder.layout.numbers(&rule.cells);
        let differs =
            |_, (_, used): (i32, u64), digit: i32| (used >> digit & 1 == 0).then_some((0, used | 1 << digit));
        builder.try_automaton(&cells, &differs, 4 * SMALL_DIAGRAM);
    }
    for constraint in constraints {
        let form = if rule.is(&kinds::RENBAN) { Form::Run } else { Form::of(&constraint, shape.size()) };
        let before = builder.domains.clone();
        builder.sums.clear();
        builder.require(constraint);
        for (cells, diagram) in new_diagrams(builder, &before) {
            let as_sum = builder.sums.iter().find_map(|sum| Form::of_sum(sum, &cells, &builder.layout));
            parts.push(Part::new(source.clone(), cells, diagram, as_sum.unwrap_or(form.clone())));
        }
    }
    parts
}

/// Takes the builder's diagrams, and makes one for each cell that it has limited.
fn new_diagrams(builder: &mut Builder, before: &[DigitSet]) -> Vec<(Vec<usize>, Arc<Diagram>)> {
    let limited = builder.domains.iter().enumerate().filter(|&(cell, &domain)| domain != before[cell]);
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
