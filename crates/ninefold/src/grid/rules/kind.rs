//! What a kind of rule must say of itself, and a rule of any kind.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use super::constraint::{Constraint, all};
use super::cue::Cue;
use super::figure::Figure;
use super::layout::{Group, Layout};
use super::outline::{Outline, VariableGroup};
use super::parameter::{self, Arguments, Parameter, Side};
use super::reading::{BLANK, Reading};
use crate::grid::{Cell, House, Shape};
use crate::names::{joined, list, symbol};
use crate::sort::SharedSort;

/// A kind of rule.
///
/// In its words, `{n}` is its first number and `{digits}` all of them, and `[this|that]` is one thing beside its
/// figure and the other where it has none. Its `meaning` may end in its `{name}`, its `{pattern}` or its `{rules}`.
pub(crate) struct Kind {
    /// Its type in Interactive Sudoku Solver, whose items we read and write.
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    /// What a player calls it.
    pub noun: &'static str,
    /// What it asks, to follow its title in a hint.
    pub law: &'static str,
    /// The same on a printed sheet, to follow a colon unless it binds the whole grid. It leaves to the figure whatever
    /// that shows, so that one sentence serves for many.
    pub meaning: &'static str,
    pub figure: fn(&Rule, Shape) -> Figure,
    /// Whether one of its pieces obeys it, said as plainly as can be. This judges answers, and the tests hold `lower`
    /// to it. It must be exact for a full piece, and among blanks find fault only with what is plainly broken.
    pub holds: fn(&Reading) -> bool,
    /// What it asks of the cells in its reach.
    pub lower: fn(&Rule, &[usize], &Layout) -> Constraint,
    /// An item for a 9x9 grid, then digits for its first piece that obey it, and others that break it.
    pub example: [&'static str; 3],
    pub extras: Extras,
}

/// What only some kinds have to say.
pub(crate) struct Extras {
    /// Its noun with its numbers, such as `cage of {n}`.
    pub title: Option<&'static str>,
    /// Changes the words of a rule that has a form of its own.
    pub reword: fn(&Rule, Shape, &mut Words),
    /// The cells that it binds, in the order in which it reads them. A rule of the whole grid has none.
    pub reach: fn(&Rule, Shape) -> Vec<Cell>,
    /// The pieces that `holds` judges one by one, so that a fault has a place.
    pub pieces: fn(&Rule, &Layout) -> Vec<Vec<Cell>>,
    /// The sets of cells that all differ under it.
    pub groups: fn(&Rule, &Outline) -> Vec<Group>,
    /// The cells outside the grid that it brings.
    pub variables: Option<fn(&Rule, Shape) -> Vec<VariableGroup>>,
    /// What keeps it from fitting a grid that its parameters fit, to follow its noun.
    pub fault: fn(&Rule, &Outline) -> Option<String>,
    /// The name of a setter's tool for it, and the cells that the tool takes.
    pub tool: Option<(&'static str, Selection)>,
    /// How it is known in a puzzle that only draws and describes it, the likeliest first. They give its colour too.
    pub cues: &'static [Cue],
    /// For shorthand: the rules that it stands for in a grid. No puzzle has the kind itself.
    pub unfold: Option<Unfold>,
}

type Unfold = fn(Rule, &Outline) -> Result<Vec<Rule>, String>;

impl Extras {
    pub const NONE: Self = Self {
        title: None,
        reword: |_, _, _| {},
        reach: |rule, _| rule.cells.clone(),
        pieces: |rule, layout| vec![rule.reach(layout.shape)],
        groups: |_, _| Vec::new(),
        variables: None,
        fault: |_, _| None,
        tool: None,
        cues: &[],
        unfold: None,
    };

    /// For a rule whose cells all differ.
    pub const DISTINCT: Self = Self {
        groups: |rule, outline| vec![(None, outline.set_of(&rule.cells))],
        fault: |rule, outline| {
            (outline.set_of(&rule.cells).len() < rule.cells.len()).then(|| "names a cell twice".into())
        },
        ..Self::NONE
    };

    /// For a rule that only makes `groups` all over the grid.
    pub const GROUPS: Self = Self {
        pieces: |rule, layout| {
            let groups = rule.groups(layout);
            let pairs = groups.iter().flat_map(|(_, group)| group.pairs());
            pairs.map(|pair| pair.map(|cell| layout.cell(cell)).into()).collect()
        },
        ..Self::NONE
    };

    /// For a sign between every two of its cells that are side by side.
    pub const NEIGHBOURS: Self = Self {
        pieces: |rule, layout| layout.neighbours(rule).map(Vec::from).collect(),
        fault: |rule, outline| {
            outline.neighbours(rule).next().is_none().then(|| "needs cells that are side by side".into())
        },
        ..Self::NONE
    };

    /// For a rule that holds others.
    pub const NESTED: Self = Self {
        reach: |rule, shape| in_order(rule.children.iter().flat_map(|child| child.reach(shape))),
        // One with no rules in it must still be judged somewhere.
        pieces: |rule, layout| {
            let pieces = rule.children.iter().flat_map(|child| (child.kind.extras.pieces)(child, layout));
            let cells = in_order(pieces.flatten());
            vec![if cells.is_empty() { vec![layout.cell(0)] } else { cells }]
        },
        fault: |rule, outline| {
            let is_whole = |child: &&Rule| !child.kind.is_nest() && child.reach(outline.shape).is_empty();
            let whole = rule.children.iter().find(is_whole)?;
            Some(format!("cannot hold {}, which binds the whole grid", whole.kind.name))
        },
        ..Self::NONE
    };

    /// For a clue outside a row or a column.
    pub const OUTSIDE: Self = Self {
        reach: |rule, shape| Side::of(&rule.numbers).cells(shape),
        reword: |rule, _, words| {
            let Side { line, is_at_end } = Side::of(&rule.numbers);
            let sides =
                if matches!(line, House::Row(_)) { ["left of", "right of"] } else { ["above", "below"] };
            words.title += &format!(" of {{n}} {} {line}", sides[usize::from(is_at_end)]);
        },
        ..Self::NONE
    };
}

fn in_order(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.shared_sort();
    cells.dedup();
    cells
}

/// The cells that a setter chooses for a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Selection {
    /// Any, in reading order.
    Group,
    /// One of a jigsaw's regions.
    Region,
    /// Cells that touch, from the line's start.
    Line,
    /// Two side by side.
    Pair,
    /// A whole row or column, from the clue on.
    Lane,
    /// A whole diagonal, likewise.
    Diagonal,
    /// None: it binds the whole grid.
    Nothing,
}

/// A rule's words, as its [`Kind`] describes them.
pub(crate) struct Words {
    pub title: String,
    pub law: &'static str,
    pub meaning: String,
}

impl Kind {
    /// What a kind that is always unfolded has no need of.
    pub const SHORTHAND: Self = Self {
        name: "",
        parameters: &[],
        noun: "",
        law: "",
        meaning: "",
        figure: |_, _| Figure::Words,
        holds: |_| unreachable!("no puzzle has shorthand"),
        lower: |_, _, _| unreachable!("no puzzle has shorthand"),
        example: [""; 3],
        extras: Extras::NONE,
    };

    /// Whether it holds the items after it, up to an `End`.
    pub fn is_nest(&self) -> bool {
        self.parameters.contains(&Parameter::Nested)
    }

    pub fn on(&'static self, cells: impl IntoIterator<Item = Cell>) -> Rule {
        self.with([], cells)
    }

    pub fn with(
        &'static self,
        numbers: impl IntoIterator<Item = i32>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Rule {
        let (numbers, cells) = (numbers.into_iter().collect(), cells.into_iter().collect());
        Rule {
            kind: self,
            arguments: Arguments { numbers, cells, ..Arguments::default() },
            children: Vec::new(),
        }
    }

    /// The rules that an item's arguments make.
    pub fn read(&'static self, texts: &[&str]) -> Result<Vec<Rule>, String> {
        let all = parameter::read(self.parameters, texts)
            .map_err(|why| format!("{why}, as in {}", self.example[0]))?;
        Ok(all.into_iter().map(|arguments| Rule { kind: self, arguments, children: Vec::new() }).collect())
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// One rule beyond the rows, columns and boxes. It displays as its own item, without the dot; with `#`, rows and columns
/// are in decimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub kind: &'static Kind,
    arguments: Arguments,
    /// The rules that it holds.
    pub children: Vec<Self>,
}

impl Deref for Rule {
    type Target = Arguments;
    fn deref(&self) -> &Arguments {
        &self.arguments
    }
}

impl DerefMut for Rule {
    fn deref_mut(&mut self) -> &mut Arguments {
        &mut self.arguments
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind.name, parameter::write(self.kind.parameters, self, f.alternate()))
    }
}

impl Rule {
    pub fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    /// The same rule on other cells.
    pub fn moved_to(&self, cells: Vec<Cell>) -> Self {
        let mut rule = self.clone();
        rule.cells = cells;
        rule
    }

    /// The same rule, holding these.
    pub fn over(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }

    /// Why it makes no sense in a grid. Everything else may take for granted what is checked here.
    pub fn fault(&self, outline: &Outline) -> Option<String> {
        let fault = parameter::fault(self.kind.parameters, self, outline)
            .or_else(|| (self.kind.extras.fault)(self, outline))?;
        let place = self.cells.first().map_or(String::new(), |cell| format!(" at {cell}"));
        Some(format!("the {}{place} {fault}", self.kind.noun))
    }

    pub fn reach(&self, shape: Shape) -> Vec<Cell> {
        (self.kind.extras.reach)(self, shape)
    }

    pub fn groups(&self, outline: &Outline) -> Vec<Group> {
        (self.kind.extras.groups)(self, outline)
    }

    /// Nothing is drawn on variables.
    pub fn figure(&self, shape: Shape) -> Figure {
        if self.cells.iter().any(|cell| cell.is_variable()) {
            Figure::Words
        } else {
            (self.kind.figure)(self, shape)
        }
    }

    /// Whether a grid, which has 0 for a blank, obeys one of its pieces.
    pub fn holds(&self, cells: &[Cell], grid: &[u8], layout: &Layout) -> bool {
        let value = |digit: u8| if digit == 0 { BLANK } else { layout.shape.value(digit).into() };
        let digits: Vec<i32> = cells.iter().map(|&cell| value(grid[layout.number(cell)])).collect();
        let is_obeyed = |child: &Self| {
            (child.kind.extras.pieces)(child, layout).iter().all(|cells| child.holds(cells, grid, layout))
        };
        let (children, machine) =
            (&Vec::from_iter(self.children.iter().map(is_obeyed)), self.machine.as_deref());
        (self.kind.holds)(&Reading {
            digits: &digits,
            cells,
            numbers: &self.numbers,
            machine,
            layout,
            children,
        })
    }

    pub fn lower(&self, layout: &Layout) -> Constraint {
        (self.kind.lower)(self, &layout.numbers(&self.reach(layout.shape)), layout)
    }

    /// The `lower` of a kind that only makes groups.
    pub(super) fn lower_groups(&self, _: &[usize], layout: &Layout) -> Constraint {
        all(self.groups(layout).into_iter().map(|(_, cells)| Constraint::Distinct(cells)))
    }

    /// Every two of its cells that are side by side in the grid.
    pub fn neighbours(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs_where(Cell::touches)
    }

    /// Every two of its cells that pass a test, the earlier listed first. A cell that is listed twice counts where it
    /// first stands.
    pub(super) fn pairs_where(
        &self,
        test: impl Fn(Cell, Cell) -> bool + Copy,
    ) -> impl Iterator<Item = [Cell; 2]> {
        let later = move |(index, &a): (usize, &Cell)| {
            let (earlier, later) = self.cells.split_at(index);
            later.iter().map(move |&b| [a, b]).filter(move |&[a, b]| test(a, b) && !earlier.contains(&b))
        };
        self.cells.iter().enumerate().flat_map(later)
    }

    /// Its numbers as digits, each one character.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        self.numbers.iter().map(|&digit| symbol(digit))
    }

    pub fn words(&self, shape: Shape) -> Words {
        let Kind { noun, law, meaning, extras, .. } = self.kind;
        let mut words = Words { title: extras.title.unwrap_or(noun).into(), law, meaning: (*meaning).into() };
        (extras.reword)(self, shape, &mut words);
        let number = self.numbers.first().map_or(String::new(), i32::to_string);
        // A setter's name comes last, so that nothing in it is taken for a gap to fill.
        words.title = words.title.replace("{n}", &number).replace("{digits}", &joined(&self.numbers, ", "));
        if !self.name.is_empty() {
            words.title += &format!(" {:?}", self.name);
        }
        words.meaning =
            words.meaning.replace("{n}", &number).replace("{digits}", &list(self.symbols(), "and"));
        words
    }

    /// Its title, and the cells that the title does not imply: "cage of 15: r1c1, r1c2".
    pub fn text(&self, shape: Shape) -> String {
        let title = self.words(shape).title;
        let cells = if self.cells.is_empty() { Vec::new() } else { self.reach(shape) };
        if cells.is_empty() { title } else { format!("{title}: {}", joined(cells, ", ")) }
    }
}
