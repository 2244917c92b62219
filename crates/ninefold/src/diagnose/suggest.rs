//! What a setter could add next. One pass over the solutions counts the digits of every cell and of every two
//! neighbours, and each addition's count is a sum of those.

use std::fmt;

use crate::grid::rules::kinds::{BLACK_DOT, CAGE, GIVEN, GREATER_THAN, V, WHITE_DOT, X};
use crate::grid::rules::{Figure, Rule, cell_name};
use crate::grid::{Cell, Puzzle, Shape, SolveError};
use crate::names::folded;
use crate::solve::Solver;
use crate::sort::SharedSort;

/// A kind of thing to add to a draft. `Display` gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Addition {
    /// A digit in a cell.
    Clue,
    /// A white or a black dot.
    Dot,
    /// An X or a V.
    Xv,
    /// A greater-than sign.
    Inequality,
    /// A cage of two cells, with its sum.
    Cage,
}

impl Addition {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Clue, Self::Dot, Self::Xv, Self::Inequality, Self::Cage];

    /// The kind called `clue`, `dot`, `xv`, `inequality` or `cage`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.to_string() == folded(name))
    }
}

impl fmt::Display for Addition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["clue", "dot", "xv", "inequality", "cage"][*self as usize])
    }
}

/// Something to add, and what it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The number of solutions with it.
    pub count: u64,
    /// Its item, such as `WhiteDot~R1C1~R1C2`, or `~R1C1_5` for a clue.
    pub item: String,
}

/// What [`Puzzle::suggest`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestions {
    /// The number of solutions that the draft has.
    pub count: u64,
    /// The additions that keep some of them but not all, those that leave the fewest first.
    pub ranked: Vec<Suggestion>,
}

impl Puzzle {
    /// Ranks the additions of these kinds to a draft that has at most `limit` solutions. No sign is put where one
    /// stands, and no cage on another. A grid over 16x16 takes only clues.
    ///
    /// ```
    /// let draft: ninefold::Puzzle = "12343412........".parse()?;
    /// let found = draft.suggest(&[ninefold::Addition::Dot], 1_000_000)?;
    /// assert_eq!((found.count, found.ranked[0].count), (4, 1));
    /// assert!(draft.with_rules(&found.ranked[0].item.parse()?)?.solve().is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no solution, or there are more than `limit`.
    pub fn suggest(&self, kinds: &[Addition], limit: u64) -> Result<Suggestions, SolveError> {
        Solver::plain().suggest(self, kinds, limit)
    }
}

impl Solver {
    /// [`Puzzle::suggest`], with this solver's limits.
    ///
    /// # Errors
    /// If there is no solution or more than `limit`, or the search was stopped.
    pub fn suggest(&self, draft: &Puzzle, kinds: &[Addition], limit: u64) -> Result<Suggestions, SolveError> {
        let shape = draft.shape();
        let has_pairs =
            kinds.iter().any(|&kind| kind != Addition::Clue) && shape.size() <= Shape::MAX_VARIANT_SIZE;
        let (mut tally, mut count) = (Tally::new(draft, has_pairs), 0);
        for solution in self.solutions(draft) {
            tally.add(solution?.0.cells());
            count += 1;
            // The first solutions of a search are much alike, so a ranking by them would mislead.
            if count > limit {
                return Err(SolveError::Unlistable);
            }
        }
        if count == 0 {
            return Err(SolveError::NoSolution);
        }
        let (mut ranked, is_decimal) = (Vec::new(), !shape.grids().is_empty());
        for &kind in Addition::ALL.iter().filter(|kind| kinds.contains(kind)) {
            let narrowing = tally.additions(kind, draft).into_iter().filter(|(left, _)| *left < count);
            ranked.extend(narrowing.map(|(count, rule)| Suggestion { count, item: item(&rule, is_decimal) }));
        }
        ranked.shared_sort_by_key(|suggestion| suggestion.count);
        Ok(Suggestions { count, ranked })
    }
}

fn item(rule: &Rule, is_decimal: bool) -> String {
    match () {
        () if rule.is_given() => format!("~{}_{}", cell_name(rule.cells[0], is_decimal), rule.numbers[0]),
        () if is_decimal => format!("{rule:#}"),
        () => rule.to_string(),
    }
}

/// For each of some pairs of cells, how many solutions have each two digits there.
struct Tally {
    size: usize,
    /// Neighbours; and, paired with itself, each blank that is in no such pair.
    pairs: Vec<[usize; 2]>,
    counts: Vec<u64>,
}

impl Tally {
    fn new(draft: &Puzzle, has_neighbours: bool) -> Self {
        let (shape, outline, digits) = (draft.shape(), draft.outline(), draft.cells());
        let steps: &[(i8, i8)] = if has_neighbours { &[(0, 1), (1, 0)] } else { &[] };
        let mut pairs: Vec<[usize; 2]> = (shape.pairs_apart(steps))
            .map(|pair| pair.map(|cell| outline.number(cell)))
            .filter(|pair| pair.iter().any(|&cell| digits[cell] == 0))
            .collect();
        let is_lone = |cell: &usize| digits[*cell] == 0 && !pairs.as_flattened().contains(cell);
        pairs.extend(Vec::from_iter((0..shape.area()).filter(is_lone).map(|cell| [cell; 2])));
        Self { size: shape.size(), counts: vec![0; pairs.len() * shape.size().pow(2)], pairs }
    }

    fn add(&mut self, grid: &[u8]) {
        let size = self.size;
        for (&[a, b], counts) in self.pairs.iter().zip(self.counts.chunks_exact_mut(size * size)) {
            counts[usize::from(grid[a] - 1) * size + usize::from(grid[b] - 1)] += 1;
        }
    }

    /// Each addition of a kind that keeps a solution, after the number that it keeps.
    fn additions(&self, kind: Addition, draft: &Puzzle) -> Vec<(u64, Rule)> {
        let (shape, mut all) = (draft.shape(), Vec::new());
        let drawn = |is_figure: fn(Figure) -> bool| {
            draft.rule_list().iter().filter(move |rule| is_figure(rule.figure(shape)))
        };
        let signs: Vec<[Cell; 2]> =
            drawn(|figure| matches!(figure, Figure::Sign(..))).flat_map(Rule::neighbours).collect();
        // Cells that can take no clue, or no cage.
        let mut taken: Vec<Cell> = match kind {
            Addition::Cage => {
                drawn(|it| matches!(it, Figure::Cage(_))).flat_map(|it| it.cells.clone()).collect()
            }
            _ => Vec::new(),
        };
        for (pair, counts) in self.pairs.iter().zip(self.counts.chunks_exact(self.size * self.size)) {
            let cells @ [first, second] = pair.map(|cell| shape.cell(cell));
            let value = |digit: usize| i32::from(shape.value(digit as u8 + 1));
            let met = counts.iter().enumerate().filter(|(_, count)| **count > 0);
            let met: Vec<_> =
                met.map(|(at, &count)| (value(at / self.size), value(at % self.size), count)).collect();
            let mut offer = |holds: &dyn Fn(i32, i32) -> bool, rule: &dyn Fn() -> Rule| {
                let count = met.iter().filter(|&&(a, b, _)| holds(a, b)).map(|(.., count)| count).sum();
                all.extend((count > 0).then(|| (count, rule())));
            };
            match kind {
                Addition::Clue => {
                    for (side, cell) in cells.into_iter().enumerate() {
                        for clue in shape.values().filter(|_| !taken.contains(&cell)) {
                            offer(&|a, b| [a, b][side] == clue, &|| GIVEN.with([clue], [cell]));
                        }
                        taken.push(cell);
                    }
                }
                _ if first == second => {}
                Addition::Cage if taken.contains(&first) || taken.contains(&second) => {}
                Addition::Cage => {
                    for sum in 1..2 * *shape.values().end() {
                        offer(&|a, b| a != b && a + b == sum, &|| CAGE.with([sum], cells));
                    }
                }
                _ if signs.contains(&cells) || signs.contains(&[second, first]) => {}
                Addition::Dot => {
                    offer(&|a, b| a.abs_diff(b) == 1, &|| WHITE_DOT.on(cells));
                    offer(&|a, b| a == 2 * b || b == 2 * a, &|| BLACK_DOT.on(cells));
                }
                Addition::Xv => {
                    offer(&|a, b| a + b == 10, &|| X.on(cells));
                    offer(&|a, b| a + b == 5, &|| V.on(cells));
                }
                Addition::Inequality => {
                    offer(&|a, b| a > b, &|| GREATER_THAN.on(cells));
                    offer(&|a, b| a < b, &|| GREATER_THAN.on([second, first]));
                }
            }
        }
        all
    }
}
