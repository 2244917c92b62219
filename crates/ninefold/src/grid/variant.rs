//! A puzzle's rules, and the houses and peers that it has under them.

use super::rules::{self, Figure, Layout, Outline, Rule, Rules, RulesError};
use super::{Cell, House, Puzzle};

impl Puzzle {
    /// This puzzle with further rules, which every call on it then honours or refuses.
    ///
    /// ```
    /// use ninefold::{Cell, Puzzle, Rules};
    ///
    /// let rules = Rules::new().thermo((0..4).map(|column| Cell::new(0, column)));
    /// let empty: Puzzle = "................".parse()?;
    /// assert_eq!(empty.with_rules(&rules)?.count_solutions(100), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is larger than 16x16, or a rule does not fit it.
    pub fn with_rules(&self, rules: &Rules) -> Result<Self, RulesError> {
        let shape = self.shape();
        if rules.list().is_empty() && shape.is_classic() {
            return Ok(self.clone());
        }
        let marks = shape.cells().zip(self.marks().into_iter().flatten());
        let marks = marks.filter(|&(_, &set)| set != shape.digits() && set.len() != 1);
        let own = marks.map(|(cell, &set)| Rule::one_of(set, cell)).chain(self.rule_list().iter().cloned());
        let (shape, rules) = Rules::of(own).and(rules).fitted_to(shape)?;
        // Shorthand may unfold to nothing.
        let is_classic = rules.list().is_empty() && shape.is_classic();
        Ok(if is_classic { self.clone() } else { Self::ruled(shape, self.cells(), rules) })
    }

    /// Its houses: the boxes, the rows, the columns, and those that its rules add.
    pub fn houses(&self) -> Vec<House> {
        self.house_list().into_iter().map(|(house, _)| house).collect()
    }

    /// The cells of one of its houses, in reading order.
    pub fn cells_of(&self, house: House) -> Vec<Cell> {
        let cells =
            self.house_list().into_iter().filter(|(own, _)| *own == house).flat_map(|(_, cells)| cells);
        let outline = self.outline();
        cells.map(|cell| outline.cell(cell)).collect()
    }

    /// For each cell, row by row, those that cannot hold the same digit.
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let (outline, area) = (self.outline(), self.cells().len());
        let cells = |peers: Vec<usize>| {
            peers.into_iter().filter(|&it| it < area).map(|it| outline.cell(it)).collect()
        };
        self.peer_lists().into_iter().take(area).map(cells).collect()
    }

    /// Whether its rules have cells outside the grid, which [`Solution::variables`](crate::Solution::variables) gives.
    pub fn has_variables(&self) -> bool {
        !self.outline().groups.is_empty()
    }

    /// Whether it has anything but the classic rules. Nothing that assumes those may be given such a puzzle.
    #[inline]
    pub(crate) fn is_variant(&self) -> bool {
        self.rules().is_some() || !self.shape().is_classic()
    }

    pub(crate) fn rule_list(&self) -> &[Rule] {
        self.rules().map_or(&[], Rules::list)
    }

    pub(crate) fn outline(&self) -> Outline {
        Outline::new(self.shape(), self.rule_list())
    }

    /// An answer's digits, and then those of this puzzle's variables: the answer's if it has them, or else blanks.
    pub(crate) fn cells_and_variables_of(&self, answer: &Puzzle) -> Vec<u8> {
        let mut digits = answer.cells().to_vec();
        for group in self.outline().groups {
            let own = answer.variables().iter().filter(|it| it.name == group.name.to_string());
            digits.extend(own.flat_map(|it| &it.values).map(|&value| self.shape().digit(value).unwrap_or(0)));
            digits.resize(group.numbers().end, 0);
        }
        digits
    }

    pub(crate) fn house_list(&self) -> Vec<(House, Vec<usize>)> {
        let outline = self.outline();
        let groups: Vec<_> = self.rule_list().iter().flat_map(|rule| rule.groups(&outline)).collect();
        rules::houses(self.shape(), &groups)
    }

    /// For a grid of up to 16 digits.
    pub(crate) fn layout(&self) -> Layout {
        let (outline, mut groups, mut signs) = (self.outline(), Vec::new(), Vec::new());
        for rule in self.rule_list() {
            groups.append(&mut rule.groups(&outline));
            if let Some(Figure::Sign(sign, _)) =
                rule.numbers.is_empty().then(|| (rule.kind.figure)(rule, self.shape()))
            {
                signs.extend(rule.neighbours().map(|pair| (sign, pair)));
            }
        }
        let allows_tied_ranks = self.rule_list().iter().any(Rule::allows_tied_ranks);
        Layout { allows_tied_ranks, ..Layout::new(outline, &groups, signs) }
    }

    /// For each cell and variable, those that cannot hold the same digit.
    pub(crate) fn peer_lists(&self) -> Vec<Vec<usize>> {
        if self.is_variant() {
            return self.layout().peers.iter().map(|peers| peers.iter().collect()).collect();
        }
        (0..self.shape().area()).map(|cell| self.shape().peers(cell).collect()).collect()
    }
}
