//! A position: the digits placed and the candidates left, indexed both by cell and by house.

use std::sync::{Arc, LazyLock, OnceLock};

use super::compiled::{CompiledRules, Part};
use super::geometry::Geometry;
use super::reasons::{Finding, RuleReason};
use super::{Step, Technique};
use crate::grid::{Candidate, Cell, DigitSet, House, Puzzle, Shape, ones};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub geometry: Arc<Geometry>,
    /// A variant's rules, beyond what its houses and peers say.
    pub rules: Option<Arc<CompiledRules>>,
    /// 0 where no digit is placed.
    pub digits: Vec<u8>,
    /// Each cell's candidates; none where a digit is placed.
    pub marks: Vec<DigitSet>,
    /// By house and digit, the places where it is a candidate.
    places: Vec<u64>,
    /// By house, how many cells have no digit.
    empty: Vec<usize>,
    remainders: OnceLock<Arc<[Part]>>,
}

impl Board {
    /// A puzzle's position, with the candidates that its clues rule out already gone.
    pub fn new(puzzle: &Puzzle) -> Self {
        static CLASSIC: LazyLock<Arc<Geometry>> = LazyLock::new(|| Arc::new(Geometry::new(&Puzzle::BLANK)));
        let shape = puzzle.shape();
        let is_classic = shape == Shape::CLASSIC && !puzzle.is_variant();
        let geometry = if is_classic { CLASSIC.clone() } else { Arc::new(Geometry::new(puzzle)) };
        let rules = puzzle.is_variant().then(|| Arc::new(CompiledRules::new(puzzle)));
        Self::of(geometry, rules, puzzle.cells().to_vec(), puzzle.allowed_everywhere())
    }

    /// A board for each of a figure's unfinished grids, without its rules. A step on one is a step on the figure.
    pub fn grids(&self) -> impl Iterator<Item = Self> {
        let is_open = |grid: &&Arc<Geometry>| grid.origins.iter().any(|&cell| self.digits[cell] == 0);
        let board = |grid: &Arc<Geometry>| {
            Self::of(grid.clone(), None, grid.share_of(&self.digits), grid.share_of(&self.marks))
        };
        self.geometry.grids.iter().filter(is_open).map(board)
    }

    /// Whether a technique works on [`Self::grids`], and not on this board.
    pub fn needs_grids_for(&self, technique: Technique) -> bool {
        self.geometry.square.is_none() && !technique.is_for_variants()
    }

    fn of(
        geometry: Arc<Geometry>,
        rules: Option<Arc<CompiledRules>>,
        digits: Vec<u8>,
        mut marks: Vec<DigitSet>,
    ) -> Self {
        let size = geometry.size;
        let clues =
            |cells: &Vec<usize>| cells.iter().map(|&cell| digits[cell]).filter(|&digit| digit != 0).collect();
        let placed: Vec<DigitSet> = geometry.members.iter().map(clues).collect();
        let mut places = vec![0; placed.len() * size];
        for (cell, marks) in marks.iter_mut().enumerate() {
            if digits[cell] != 0 {
                *marks = DigitSet::default();
                continue;
            }
            let seen =
                geometry.further_peers(cell).iter().map(|&peer| digits[peer]).filter(|&digit| digit != 0);
            *marks = geometry.homes[cell]
                .iter()
                .fold(*marks - seen.collect(), |marks, &(house, _)| marks - placed[house]);
            geometry.each_home(cell, |(house, place)| {
                ones(marks.0).for_each(|digit| places[house * size + digit] |= 1 << place);
            });
        }
        let empty = placed.iter().map(|placed| size - placed.len()).collect();
        Self { geometry, rules, digits, marks, places, empty, remainders: OnceLock::new() }
    }

    /// Takes the candidates of a board that has the same digits placed. It is a cheaper `clone_from`.
    pub fn reset_to(&mut self, other: &Self) {
        self.marks.copy_from_slice(&other.marks);
        self.places.copy_from_slice(&other.places);
    }

    pub fn size(&self) -> usize {
        self.geometry.size
    }

    /// A cell's digit, or its candidates.
    #[inline]
    pub fn options(&self, cell: usize) -> DigitSet {
        if self.digits[cell] == 0 { self.marks[cell] } else { DigitSet::only(self.digits[cell]) }
    }

    /// The options of some cells.
    pub fn domains(&self, cells: &[usize]) -> Vec<DigitSet> {
        cells.iter().map(|&cell| self.options(cell)).collect()
    }

    /// The same once a digit is put in a cell, which need not be one of them.
    pub fn domains_with(&self, cells: &[usize], cell: usize, digit: u8) -> Vec<DigitSet> {
        let domain = |&own: &usize| match DigitSet::only(digit) {
            only if own == cell => only,
            only if self.geometry.sees(own, cell) => self.options(own) - only,
            _ => self.options(own),
        };
        cells.iter().map(domain).collect()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks[self.index(candidate.cell)].contains(candidate.digit)
    }

    /// The sums of innies and outies that these digits leave.
    pub fn remainders(&self) -> &[Part] {
        self.remainders
            .get_or_init(|| self.rules.iter().flat_map(|rules| rules.remainders(&self.digits)).collect())
    }

    pub fn open_cells(&self, part: &Part) -> usize {
        part.cells.iter().filter(|&&cell| self.digits[cell] == 0).count()
    }

    /// The candidates of a part's cells that are not among these digits, a set for each.
    pub fn all_but(&self, part: &Part, digits: &[DigitSet]) -> Vec<Candidate> {
        part.cells
            .iter()
            .zip(digits)
            .flat_map(|(&cell, digits)| self.among([cell], DigitSet(!digits.0)))
            .collect()
    }

    /// A reason that rests on a part, as it stands here.
    pub fn reason(&self, part: &Part, finding: Finding) -> RuleReason {
        let cells = part.cells.iter().map(|&cell| (self.cell(cell), self.options(cell))).collect();
        RuleReason {
            shape: self.geometry.shape,
            source: part.source.clone(),
            part: Some(part.clone()),
            cells,
            finding,
        }
    }

    /// The numbers of all its houses.
    pub fn houses(&self) -> std::ops::Range<usize> {
        0..self.empty.len()
    }

    pub fn empty_cells(&self, house: usize) -> usize {
        self.empty[house]
    }

    pub fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    #[inline]
    pub fn places(&self, house: usize, digit: u8) -> u64 {
        self.places[house * self.size() + usize::from(digit) - 1]
    }

    /// The places in a house that have any of some digits.
    #[inline]
    pub fn places_of(&self, house: usize, digits: DigitSet) -> u64 {
        digits.iter().fold(0, |all, digit| all | self.places(house, digit))
    }

    /// Each digit with its places in a house.
    #[inline]
    pub fn places_in(&self, house: usize) -> impl Iterator<Item = (u8, u64)> + Clone {
        (1..).zip(self.places[house * self.size()..][..self.size()].iter().copied())
    }

    /// The cells of a house that have a digit as a candidate.
    pub fn holders(&self, house: usize, digit: u8) -> impl Iterator<Item = usize> + Clone {
        self.geometry.cells_at(house, self.places(house, digit))
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.geometry.cell(index)
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.geometry.index(cell)
    }

    pub fn house(&self, number: usize) -> House {
        self.geometry.houses[number]
    }

    pub fn candidate(&self, cell: usize, digit: u8) -> Candidate {
        Candidate { cell: self.cell(cell), digit }
    }

    /// The candidates that these cells have for these digits.
    pub fn among(&self, cells: impl IntoIterator<Item = usize>, digits: DigitSet) -> Vec<Candidate> {
        let in_cell =
            |cell: usize| (self.marks[cell] & digits).iter().map(move |digit| self.candidate(cell, digit));
        cells.into_iter().flat_map(in_cell).collect()
    }

    /// A digit's candidates in the cells that see all of some others.
    pub fn seen_by_all(&self, cells: &[usize], digit: u8) -> Vec<Candidate> {
        let is_seen = |&peer: &usize| {
            self.marks[peer].contains(digit) && cells[1..].iter().all(|&cell| self.geometry.sees(cell, peer))
        };
        self.among(self.geometry.peers[cells[0]].iter().copied().filter(is_seen), DigitSet::only(digit))
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digit: u8) {
        self.marks[cell] = self.marks[cell] - DigitSet::only(digit);
        self.geometry.each_home(cell, |(house, place)| {
            self.places[house * self.geometry.size + usize::from(digit) - 1] &= !(1 << place);
        });
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.digits[cell] = digit;
        self.remainders.take();
        self.marks[cell].iter().for_each(|candidate| self.remove(cell, candidate));
        self.geometry.each_home(cell, |(house, _)| self.empty[house] = self.empty[house].saturating_sub(1));
        for (house, _) in self.geometry.homes[cell] {
            ones(self.places(house, digit))
                .for_each(|place| self.remove(self.geometry.members[house][place], digit));
        }
        for index in 0..self.geometry.further_peers(cell).len() {
            self.remove(self.geometry.further_peers(cell)[index], digit);
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations()
            .iter()
            .for_each(|&Candidate { cell, digit }| self.remove(self.index(cell), digit));
        step.placements().iter().for_each(|&Candidate { cell, digit }| self.place(self.index(cell), digit));
    }
}
