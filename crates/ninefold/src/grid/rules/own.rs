//! A setter's own rules, stated as functions.

use std::hash::Hash;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fitting::as_one;
use super::kinds::{NFA, OR, pair};
use super::machine::{MOST_STATES, Machine, key_of};
use super::parameter;
use super::set::{Rules, RulesError};
use crate::grid::{Cell, Shape};

/// Reads a cell as an item names it: `R1C2`, with `a` to `g` for the rows and columns past 9.
impl FromStr for Cell {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        parameter::cell(name).map_err(RulesError)
    }
}

impl Rules {
    /// Adds a rule that each cell's digit and the next one's pass a test. It holds only for grids of this size.
    ///
    /// ```
    /// use ninefold::{Cell, Rules, Shape};
    ///
    /// let (shape, cells) = (Shape::of_size(4)?, [Cell::new(0, 0), Cell::new(0, 1)]);
    /// let prime = Rules::new().pairs(shape, cells, |a, b| [2, 3, 5, 7].contains(&(a + b)));
    /// let even = Rules::new().automaton(shape, cells, 0, |sum, digit| Some((sum + digit) % 2), |&sum| sum == 0)?;
    /// let empty: ninefold::Puzzle = "................".parse()?;
    /// assert_eq!(empty.with_rules(&prime)?.count_solutions(1000), 192);
    /// assert_eq!(empty.with_rules(&Rules::new().any_of([prime, even]))?.count_solutions(1000), 288);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pairs(
        self,
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        test: impl Fn(u8, u8) -> bool,
    ) -> Self {
        self.with(pair::named("", shape, |a, b| test(a as u8, b as u8), cells))
    }

    /// Adds a rule that reads the cells' digits in order, from a state of your own. `step` gives the next state, or
    /// `None` if the rule is broken, and `accept` judges the last. [`Self::pairs`] has an example.
    ///
    /// # Errors
    /// If the grid is too large for rules, or 65,536 states can be reached.
    pub fn automaton<S: Clone + Eq + Hash>(
        self,
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        start: S,
        mut step: impl FnMut(&S, u8) -> Option<S>,
        mut accept: impl FnMut(&S) -> bool,
    ) -> Result<Self, RulesError> {
        Self::new().fitted_to(shape)?;
        let cells: Vec<Cell> = cells.into_iter().collect();
        let (mut numbers, mut table) = (FxHashMap::from_iter([(start.clone(), 0)]), Vec::new());
        // Each state, and the fewest digits that lead to it. Nothing is read past the last cell, so a sum may be a state.
        let mut states = vec![(start, 0)];
        while let Some((state, depth)) = states.get(table.len()).cloned() {
            let way = |digit: u8| {
                let next = if depth < cells.len() { step(&state, shape.value(digit)) } else { None }?;
                Some(*numbers.entry(next).or_insert_with_key(|next| {
                    states.push((next.clone(), depth + 1));
                    states.len() - 1
                }))
            };
            let ways = shape.digits().iter().map(way).collect();
            table.push((accept(&state), ways));
            if states.len() >= MOST_STATES {
                return Err(RulesError(format!("the automaton is over the limit of {MOST_STATES} states")));
            }
        }
        let mut rule = NFA.with([cells.len() as i32], cells);
        rule.machine = Some(Arc::new(Machine::of_key(&key_of(&table)).map_err(RulesError)?));
        Ok(self.with(rule))
    }

    /// Adds a rule that at least one of some sets of rules holds. [`Self::pairs`] has an example.
    #[must_use]
    pub fn any_of(self, alternatives: impl IntoIterator<Item = Self>) -> Self {
        self.with(OR.on([]).over(alternatives.into_iter().map(|rules| as_one(rules.list().into())).collect()))
    }
}
