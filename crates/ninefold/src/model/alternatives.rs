//! Constraints of which one must hold. Each alternative is compiled as if it were a rule, and then set aside.

use std::mem::{replace, take};
use std::sync::Arc;

use super::builder::Builder;
use super::facts::{NO, YES};
use super::{Alternative, Check, Constraint, Primitive};
use crate::grid::rules::{self, CellSet};

impl Builder {
    pub(super) fn any(&mut self, parts: Vec<rules::Constraint>) {
        let mut alternatives: Vec<Alternative> =
            parts.into_iter().filter_map(|part| self.alternative(part)).collect();
        match &mut alternatives[..] {
            [] => self.limit(0, |_| false),
            [only] => {
                self.model.constraints.append(&mut only.constraints);
                self.model.checks.append(&mut only.checks);
            }
            several if several.iter().any(|it| it.constraints.is_empty() && it.checks.is_empty()) => {}
            _ => {
                self.model.suits_learning = true;
                let alternatives: Arc<[Alternative]> = alternatives.into();
                if alternatives.iter().any(|it| !it.checks.is_empty()) {
                    self.model.checks.push(Check::Any(alternatives.clone()));
                }
                let constraints = alternatives.iter().flat_map(|it| &it.constraints);
                let cells: CellSet = constraints.flat_map(|it| it.cells.iter().copied()).collect();
                self.add(cells.iter().collect(), Primitive::Any(alternatives));
            }
        }
    }

    /// `None` if the candidates already rule it out.
    fn alternative(&mut self, part: rules::Constraint) -> Option<Alternative> {
        let (outer_constraints, outer_checks) =
            (take(&mut self.model.constraints), take(&mut self.model.checks));
        let (mut domains, was_conditional) = (self.domains.clone(), replace(&mut self.is_conditional, true));
        self.require(part);
        // What it has taken from a cell holds only if it does.
        domains.resize(self.domains.len(), NO | YES);
        for (cell, kept) in replace(&mut self.domains, domains).into_iter().enumerate() {
            if kept != self.domains[cell] {
                self.automaton(
                    vec![cell],
                    Box::new(move |_, state, digit| kept.contains(digit as u8).then_some(state)),
                );
            }
        }
        self.is_conditional = was_conditional;
        let constraints = replace(&mut self.model.constraints, outer_constraints);
        let checks = replace(&mut self.model.checks, outer_checks);
        let is_dead = |it: &Constraint| matches!(&it.primitive, Primitive::Diagram(diagram) if diagram.start().is_none());
        (!constraints.iter().any(is_dead)).then_some(Alternative { constraints, checks })
    }
}
