//! How a rule is known where it is only drawn and described, as in SudokuPad.

use super::colour::Colour;
use super::kind::{Kind, Rule};
use super::parameter::Parameter;
use crate::grid::{Cell, Shape};

/// What is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Line,
    /// A line from a disc of its own colour.
    Bulb,
    /// A line between two circles.
    Circles,
    /// A line between two diamonds.
    Diamonds,
    /// From a circle, or from a pill whose length is its number.
    Arrow,
    Diagonal,
    /// On an edge, perhaps with a number.
    Dot,
    /// A Roman numeral on an edge.
    Numeral,
    /// An inequality sign on an edge, from the greater cell.
    Sign,
    /// Digits on the corner of four cells.
    Corner,
    /// All the cells that have a circle of one colour; a square; a ground.
    Circle,
    Square,
    Shading,
    Cage,
    /// A cage with no number.
    BareCage,
    /// A number outside, with an arrow along a diagonal.
    Ray,
    /// A number outside a row or a column. Its numbers are those of such a rule.
    Outside,
    /// Nothing: every two neighbours in turn, or those with no dot, or those with no numeral.
    Neighbours,
    NoDot,
    NoNumeral,
    /// Nothing: the whole grid.
    Grid,
}

/// One thing in a puzzle's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawn {
    pub look: Look,
    /// Only where colours tell rules apart.
    pub colour: Option<Colour>,
    pub cells: Vec<Cell>,
    pub numbers: Vec<i32>,
}

impl Drawn {
    /// Its cells, without the last of a loop, which is the first again.
    pub fn once_round(&self) -> Vec<Cell> {
        let is_loop = self.cells.len() > 2 && self.cells.first() == self.cells.last();
        self.cells[usize::from(is_loop)..].into()
    }

    /// Its cells, and for a loop the second again, so that every three in a row are there.
    pub fn round_the_join(&self) -> Vec<Cell> {
        let again = self.cells.get(1).filter(|_| self.once_round() != self.cells);
        self.cells.iter().chain(again).copied().collect()
    }

    /// Its cells, in the parts that hang together side by side. Each is in reading order if they are.
    pub fn pieces(&self) -> Vec<Vec<Cell>> {
        let (mut rest, mut pieces) = (self.cells.clone(), Vec::new());
        while let Some(&first) = rest.first() {
            let mut piece = vec![first];
            let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
            while let Some(at) = rest.iter().position(|&cell| piece.iter().any(|&own| touch(own, cell))) {
                piece.push(rest.remove(at));
            }
            pieces.push(self.cells.iter().copied().filter(|cell| piece.contains(cell)).collect());
        }
        pieces
    }
}

/// The rules that a drawing stands for. Its numbers are its own or, if it has none, that of the words or the cue.
type Make = fn(&Drawn, Shape) -> Vec<Rule>;

/// A look, and the words that give it a kind's meaning.
///
/// The words are parts joined by `&`, all of which a sentence must have, except those after a `!`, which it must lack.
/// A part is phrases joined by `|`, and a `#` in one is the rule's number. The sentence is in lower case, with numerals
/// for numbers, and a space at each end and for any punctuation.
pub(crate) struct Cue {
    pub look: Look,
    pub words: &'static str,
    /// Whether the look has this meaning even with no words, if it has the colour.
    pub is_usual: bool,
    pub colour: Option<Colour>,
    pub number: Option<i32>,
    /// Whether the order of its cells is no matter, so that a line may branch.
    pub is_set: bool,
    make: Option<Make>,
}

impl Cue {
    pub const fn new(look: Look, words: &'static str) -> Self {
        Self { look, words, is_usual: false, colour: None, number: None, is_set: false, make: None }
    }

    pub const fn usual(self) -> Self {
        Self { is_usual: true, ..self }
    }

    pub const fn usually(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self.usual() }
    }

    pub const fn with(self, number: i32) -> Self {
        Self { number: Some(number), ..self }
    }

    pub const fn in_any_order(self) -> Self {
        Self { is_set: true, ..self }
    }

    /// For one that is not just a rule of its kind, with the drawing's numbers and cells.
    pub const fn making(self, make: Make) -> Self {
        Self { make: Some(make), ..self }
    }

    pub fn rules(&self, kind: &'static Kind, drawn: &Drawn, number: Option<i32>, shape: Shape) -> Vec<Rule> {
        let mut drawn = drawn.clone();
        drawn.numbers.extend(number.or(self.number).filter(|_| drawn.numbers.is_empty()));
        if self.is_set {
            drawn.cells = shape.cells().filter(|cell| drawn.cells.contains(cell)).collect();
        }
        match self.make {
            Some(make) => make(&drawn, shape),
            None => vec![kind.with(drawn.numbers, drawn.cells)],
        }
    }
}

impl Rule {
    /// The usual colour of its line: that of a cue which gives this very rule, or else its kind's, unless it is a
    /// table, which could mean anything.
    pub fn colour(&self, shape: Shape) -> Option<Colour> {
        let cues = || self.kind.extras.cues.iter().filter(|cue| cue.look == Look::Line && cue.is_usual);
        let line = Drawn { look: Look::Line, colour: None, cells: self.cells.clone(), numbers: Vec::new() };
        let gives_it = |cue: &&Cue| {
            cue.rules(self.kind, &line, None, shape).iter().any(|rule| rule.numbers == self.numbers)
        };
        cues()
            .find(gives_it)
            .or_else(|| cues().find(|_| !self.kind.parameters.contains(&Parameter::TableAndLines)))?
            .colour
    }
}
