//! Chooses a figure for each rule: its usual one if that would be true to the rule and there is room, or else words.

use std::iter::successors;

use ninefold::{Cell, Ends, Figure, Item, Puzzle, Shape};
use rustc_hash::FxHashMap;

use crate::paths::{Area, is_chain, is_connected};
use crate::place::{Place, Placed, Surround};

/// The most digits in a label's number, and in its list.
const LONGEST_NUMBER: usize = 3;
const LONGEST_LIST: usize = 6;

pub fn plan(puzzle: &Puzzle) -> Vec<Placed> {
    let (shape, items) = (puzzle.shape(), puzzle.drawn_items());
    let mut planner = Planner {
        shape,
        placed: Vec::new(),
        levels: FxHashMap::default(),
        letters: 0,
        styles: Default::default(),
    };
    let has_one_region = items.iter().filter(|item| item.figure == Figure::Shading).count() == 1;
    for item in &items {
        let cells = &item.cells;
        let is_drawn = match &item.figure {
            // Scattered cells can be shaded only if no other shading could be taken to belong with them.
            Figure::Shading => {
                ((has_one_region || is_connected(cells)) && planner.add(item, cells, Figure::Shading))
                    || planner.add(item, cells, Figure::Cage(String::new()))
            }
            Figure::Groups(sign, lengths) => planner.add_groups(item, *sign, lengths),
            figure => true_figure(figure, cells).is_some_and(|figure| planner.add(item, cells, figure)),
        };
        if !is_drawn {
            planner.add(item, cells, Figure::Words);
        }
    }
    planner.placed
}

/// The figure as it can be drawn on these cells, unless it would mislead or its label would not fit.
fn true_figure(figure: &Figure, cells: &[Cell]) -> Option<Figure> {
    let fits = |label: &str| match label.starts_with(['(', '[']) {
        true => label.len() <= LONGEST_LIST + 2,
        false => label.matches(char::is_numeric).count() <= LONGEST_NUMBER,
    };
    let is_true = match *figure {
        Figure::Cage(ref label) | Figure::Group(ref label) | Figure::Line(_, ref label) if !fits(label) => {
            false
        }
        // One cell gives no direction.
        Figure::Outside(_) if cells.len() < 2 => false,
        Figure::Ray(number) | Figure::Outside(number) => fits(&number.to_string()),
        // No figure shows a cell that counts twice.
        Figure::Group(_) if Area::new(cells).cells().count() < cells.len() => false,
        // Dominoes often overlap, and are then clearer as lines.
        Figure::Group(ref label) if is_chain(cells) && (cells.len() == 2 || !is_connected(cells)) => {
            return Some(Figure::Line(Ends::Plain, label.clone()));
        }
        Figure::Line(Ends::Arrow(length @ 2..), _) => {
            let (pill, shaft) = cells.split_at(length);
            pill.is_sorted()
                && is_chain(pill)
                && pill.iter().any(|&cell| is_chain(&[&[cell], shaft].concat()))
        }
        Figure::Line(Ends::Loop, _) => cells.len() > 2 && is_chain(&[cells, &cells[..1]].concat()),
        Figure::Line(..) => is_chain(cells),
        _ => true,
    };
    is_true.then(|| figure.clone())
}

struct Planner {
    shape: Shape,
    placed: Vec<Placed>,
    /// For each place, a bit for each level that is taken.
    levels: FxHashMap<Place, u8>,
    /// How many letters have been given out.
    letters: usize,
    /// The kinds of tagged line, the tables among those, and the kinds of outside clue, in the order of their first use.
    styles: [Vec<(&'static str, Vec<i32>)>; 3],
}

impl Planner {
    /// Adds a figure at the lowest level that is free in all of its places, if there is one.
    fn add(&mut self, item: &Item, cells: &[Cell], mut figure: Figure) -> bool {
        let [lines, tables, clues] = &mut self.styles;
        let (mut style, mut step) = (0, (0, 0));
        match &mut figure {
            Figure::Line(_, tag) if tag.contains('?') => {
                let table = (item.kind, item.numbers.clone());
                *tag = tag.replace('?', &(1 + number_in(tables, table.clone())).to_string());
                style = number_in(lines, table);
            }
            Figure::Line(Ends::Plain | Ends::Loop, _) => style = number_in(lines, (item.kind, Vec::new())),
            Figure::Ray(_) => step = self.shape.diagonal_step(cells).unwrap_or_default(),
            Figure::Outside(_) => {
                style = number_in(clues, (item.kind, Vec::new()));
                step = (
                    cells[1].row() as i8 - cells[0].row() as i8,
                    cells[1].column() as i8 - cells[0].column() as i8,
                );
            }
            _ => {}
        }
        let mut placed =
            Placed { item: item.clone(), cells: cells.into(), figure, step, style, level: 0, letter: None };
        let places = placed.places();
        let taken = |place: &Place| self.levels.get(place).copied().unwrap_or(0);
        let level = places.iter().map(taken).fold(0, |all, taken| all | taken).trailing_ones();
        if places.iter().any(|place| taken(place).count_ones() >= place.capacity())
            || level >= places.iter().map(|place| place.capacity()).max().unwrap_or(1)
            || (matches!(placed.figure, Figure::Outside(_)) && Surround::of(&placed).is_none())
        {
            return false;
        }
        placed.level = level as u8;
        places.into_iter().for_each(|place| *self.levels.entry(place).or_default() |= 1 << level);
        if matches!(placed.figure, Figure::Cage(_) | Figure::Group(_) | Figure::Region)
            && !is_connected(cells)
        {
            placed.letter = Some(self.next_letter());
        }
        self.placed.push(placed);
        true
    }

    /// Adds all of a rule's groups under one letter, or none.
    fn add_groups(&mut self, item: &Item, sign: char, lengths: &[usize]) -> bool {
        let label = format!("{sign}{}", self.next_letter());
        if lengths.len() == item.cells.len() {
            return self.add(item, &item.cells, Figure::Tag(label));
        }
        let (before, mut rest) = (self.placed.len(), &item.cells[..]);
        let is_whole = lengths.iter().filter_map(|&length| rest.split_off(..length)).all(|cells| {
            let figure = true_figure(&Figure::Group(label.clone()), cells);
            (is_connected(cells) || is_chain(cells))
                && figure.is_some_and(|figure| self.add(item, cells, figure))
        });
        if !is_whole {
            self.placed.truncate(before);
        }
        is_whole
    }

    /// a, b, and on to aa, ab, without the letters that look like digits.
    fn next_letter(&mut self) -> String {
        const LETTERS: &[u8] = b"abcdefghkmnpqrstuvwxyz";
        let places = successors(Some(self.letters), |rest| (rest / LETTERS.len()).checked_sub(1));
        let backwards: Vec<char> = places.map(|place| LETTERS[place % LETTERS.len()].into()).collect();
        self.letters += 1;
        backwards.into_iter().rev().collect()
    }
}

/// A value's place in a list, to whose end it is added if it is new.
pub fn number_in<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|known| *known == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}
