//! A puzzle's rules as data, for programs that list or draw them.

use rustc_hash::FxHashSet;

use super::colour::Colour;
use super::figure::{Ends, Figure, Sign};
use super::kind::Rule;
use super::kinds::{self, ALL_DIFFERENT};
use super::layout::Group;
use super::outline::Outline;
use super::relation;
use super::set::Rules;
use crate::grid::{Cell, Puzzle, Shape};
use crate::names::{joined, list};
use crate::sort::SharedSort;

/// One of a puzzle's rules.
///
/// ```
/// let puzzle: ninefold::Puzzle = ".Cage~7~R1C1~R1C2".parse()?;
/// let cage = &puzzle.items()[0];
/// assert_eq!((cage.kind, &cage.numbers[..], cage.cells.len()), ("Cage", &[7][..], 2));
/// assert_eq!(cage.sentence, "Cells r1c1 r1c2: its digits all differ and add up to 7.");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The type of its item, such as `Cage`.
    pub kind: &'static str,
    /// What a player calls it, such as `cage`.
    pub noun: &'static str,
    /// The cells that it binds, in the order in which it reads them. A rule of the whole grid has none.
    pub cells: Vec<Cell>,
    /// Its item's numbers.
    pub numbers: Vec<i32>,
    /// The rules that an `Or` holds, or its parts if each has a figure of its own, as a jigsaw's regions do.
    pub children: Vec<Item>,
    /// What it asks, naming its cells and numbers.
    pub sentence: String,
    /// How it is drawn.
    pub figure: Figure,
    /// The usual colour of its line, if it has one.
    pub colour: Option<Colour>,
    /// What that figure means, in words that serve for all of its kind.
    pub legend: String,
    /// It alone, to give to another puzzle.
    pub rule: Rules,
}

impl Puzzle {
    /// Its rules, in order.
    pub fn items(&self) -> Vec<Item> {
        let item = |rule: &Rule| {
            let (mut item, parts) = (Item::of(rule, self.shape()), parts(rule, self.shape(), false));
            item.children.extend(parts.iter().flatten().map(|part| Item::of(part, self.shape())));
            item
        };
        self.rule_list().iter().map(item).collect()
    }

    /// Its rules as they are drawn: each once, in parts that take one figure, and with the many tables or clones that
    /// spell one rule together again.
    pub fn drawn_items(&self) -> Vec<Item> {
        let (shape, mut items, mut rules) = (self.shape(), Vec::new(), Vec::new());
        let (mut has_regions, mut seen) = (shape.has_boxes(), FxHashSet::default());
        for rule in self.rule_list() {
            let is_regions = rule.figure(shape) == Figure::Region && !has_regions;
            has_regions |= is_regions;
            let parts = parts(rule, shape, !is_regions).unwrap_or_else(|| vec![rule.clone()]);
            if !is_regions {
                rules.extend(parts.into_iter().filter(|part| seen.insert(part.clone())));
                continue;
            }
            items.extend(parts.iter().map(|part| Item::of(part, shape)));
            let free: Vec<Cell> =
                shape.cells().filter(|cell| !parts.iter().any(|part| part.cells.contains(cell))).collect();
            if !free.is_empty() {
                items.push(Item::stating(rule, shape, format!("No region includes {}", list(free, "or"))));
            }
        }
        gather_box_indexers(&mut rules, shape, &mut items);
        gather_negatives(&mut rules, shape, &mut items);
        let clones = gather_clones(&mut rules, shape);
        items.extend(rules.iter().chain(&clones).map(|rule| Item::of(rule, shape)));
        items
    }
}

impl Item {
    pub(crate) fn of(rule: &Rule, shape: Shape) -> Self {
        let (cells, figure, meaning) = (rule.reach(shape), rule.figure(shape), rule.words(shape).meaning);
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        let subject = match &figure {
            _ if cells.is_empty() => String::new(),
            Figure::Groups(_, lengths) => {
                let sets = lengths.iter().scan(&cells[..], |rest, &length| rest.split_off(..length));
                format!("Sets {}: ", list(sets.map(|set| format!("({})", names(set))), "and"))
            }
            Figure::Line(Ends::Loop, _) => format!("Loop {}: ", names(&cells)),
            _ => format!("{} {}: ", if cells.len() == 1 { "Cell" } else { "Cells" }, names(&cells)),
        };
        let children: Vec<Self> = rule.children.iter().map(|child| Self::of(child, shape)).collect();
        // A setter's words come last, so that nothing in them is taken for a gap to fill.
        let filled = |meaning: String| match meaning.split_once('{') {
            Some((start, "name}")) if rule.name.is_empty() => start.into(),
            Some((start, "name}")) => format!("{start} {:?}", rule.name),
            Some((start, "pattern}")) => {
                format!("{start}{}", joined(rule.machine.iter().flat_map(|it| &it.pattern), ""))
            }
            Some((start, "rules}")) => {
                format!(
                    "{start}{}",
                    joined(
                        children.iter().map(|child| format!(
                            "({})",
                            child.sentence.strip_suffix('.').unwrap_or_default()
                        )),
                        " "
                    )
                )
            }
            _ => meaning,
        };
        let subject = if rule.kind.is_nest() { String::new() } else { subject };
        Self {
            kind: rule.kind.name,
            noun: rule.kind.noun,
            numbers: rule.numbers.clone(),
            colour: rule.colour(shape),
            sentence: format!("{subject}{}.", filled(choose(&meaning, 1))),
            legend: filled(choose(&meaning, 0)),
            children,
            rule: Rules::of([rule.clone()]),
            cells,
            figure,
        }
    }

    /// What has no figure, and no cells of its own.
    fn stating(rule: &Rule, shape: Shape, words: String) -> Self {
        let sentence = format!("{words}.");
        Self { cells: Vec::new(), figure: Figure::Words, sentence, legend: words, ..Self::of(rule, shape) }
    }
}

/// A text with the first or the second of each `[this|that]`.
fn choose(text: &str, side: usize) -> String {
    let parts = text.split(['[', ']']).enumerate();
    parts
        .map(|(index, part)| if index % 2 == 0 { part } else { part.split('|').nth(side).unwrap_or("") })
        .collect()
}

/// The parts of a rule that has several figures. A jigsaw's regions are `extra` ones beside boxes or other regions.
fn parts(rule: &Rule, shape: Shape, are_extra: bool) -> Option<Vec<Rule>> {
    let cells = |(_, cells): Group| Vec::from_iter(cells.iter().map(|cell| shape.cell(cell)));
    let groups = || rule.groups(&Outline::new(shape, &[])).into_iter().map(cells);
    match rule.figure(shape) {
        Figure::Region if !are_extra => Some(groups().map(|cells| rule.kind.on(cells)).collect()),
        Figure::Region | Figure::Shading if rule.cells.is_empty() => {
            Some(groups().map(|it| ALL_DIFFERENT.on(it)).collect())
        }
        Figure::Sign(..) if rule.cells.len() > 2 => {
            Some(rule.neighbours().map(|pair| rule.kind.on(pair)).collect())
        }
        _ => None,
    }
}

/// A box indexer is written as a table for each other cell of its box.
fn gather_box_indexers(rules: &mut Vec<Rule>, shape: Shape, items: &mut Vec<Item>) {
    let tables: FxHashSet<Rule> = rules.iter().filter(|rule| !rule.name.is_empty()).cloned().collect();
    for cell in shape
        .cells()
        .filter(|&cell| shape.is_classic() && tables.iter().any(|rule| rule.cells.first() == Some(&cell)))
    {
        let set = kinds::pair::box_indexer(shape, cell);
        if set.iter().all(|rule| tables.contains(rule)) {
            let legend =
                "if it is the Xth cell of its box, in reading order, and holds Y, then the Yth holds X"
                    .into();
            let (sentence, figure) = (format!("Cell {cell}: {legend}."), Figure::Tag("box".into()));
            rules.retain(|rule| !set.contains(rule));
            items.push(Item {
                cells: vec![cell],
                figure,
                sentence,
                legend,
                rule: Rules::of(set.clone()),
                ..Item::of(&set[0], shape)
            });
        }
    }
}

/// A negative rule that spares numbered dots is written as a table for every two neighbours with no dot.
fn gather_negatives(rules: &mut Vec<Rule>, shape: Shape, items: &mut Vec<Item>) {
    let ends = |rule: &Rule| [rule.cells[0].min(rule.cells[1]), rule.cells[0].max(rule.cells[1])];
    let is_dot = |rule: &Rule| matches!(rule.figure(shape), Figure::Sign(Sign::White | Sign::Black, _));
    let (dots, mut tables): (Vec<Rule>, Vec<Rule>) =
        rules.iter().filter(|it| it.cells.len() == 2).cloned().partition(is_dot);
    let dotted: FxHashSet<[Cell; 2]> = dots.iter().map(ends).collect();
    let bare: FxHashSet<[Cell; 2]> =
        shape.pairs_apart(&[(0, 1), (1, 0)]).filter(|pair| !dotted.contains(pair)).collect();
    tables.retain(|rule| rule.is(&kinds::PAIR) && relation::is_symmetric(&rule.numbers, shape));
    tables.shared_sort_by(|a, b| a.numbers.cmp(&b.numbers));
    for alike in tables.chunk_by(|a, b| a.numbers == b.numbers) {
        if alike.iter().map(ends).collect::<FxHashSet<_>>() == bare {
            let words = format!(
                "Cells side by side with no dot between them {}",
                relation::in_words(&alike[0].numbers, shape)
            );
            rules.retain(|rule| !alike.contains(rule));
            items.push(Item { rule: Rules::of(alike.to_vec()), ..Item::stating(&alike[0], shape, words) });
        }
    }
}

/// Cells that must be equal, however many rules it takes to say so, become one rule and so take one letter.
fn gather_clones(rules: &mut Vec<Rule>, shape: Shape) -> Vec<Rule> {
    let is_clone = |rule: &mut Rule| matches!(rule.figure(shape), Figure::Groups('=', sets) if sets.len() == rule.cells.len());
    let mut clones: Vec<Rule> = Vec::new();
    for rule in rules.extract_if(.., is_clone) {
        let met = clones.extract_if(.., |clone| rule.cells.iter().any(|cell| clone.cells.contains(cell)));
        let mut cells: Vec<Cell> =
            met.flat_map(|clone| clone.cells.clone()).chain(rule.cells.iter().copied()).collect();
        cells.shared_sort();
        cells.dedup();
        clones.push(rule.kind.with([cells.len() as i32], cells));
    }
    clones.shared_sort_by_key(|clone| clone.cells[0]);
    clones
}
