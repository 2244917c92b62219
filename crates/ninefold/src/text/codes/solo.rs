//! Game IDs of Solo, from Simon Tatham's collection: `3x3:5_3b7d6...`, bare or in a link.
//!
//! The parameters give the boxes' rows and columns, then any rules. Among the clues, `a` to `z` stand for
//! 1 to 26 blanks, and `_` separates two numbers. After commas come a jigsaw's walls, and a killer's walls and sums.

use std::borrow::Cow;

use super::game::{Entry, Game, diagonals};
use super::link;
use crate::grid::Shape;
use crate::grid::rules::{Rule, kinds};

/// Both diagonals, jigsaw and killer.
const RULES: [&str; 3] = ["x", "j", "k"];

/// Difficulties and symmetries, which matter only to the generator.
const SETTINGS: [&str; 14] =
    ["dt", "db", "di", "da", "de", "du", "r2", "r4", "m2", "m4", "m8", "md2", "md4", "a"];

struct Id<'a> {
    box_height: usize,
    box_width: usize,
    rules: Vec<&'static str>,
    /// Whether the parameters are more than the boxes.
    has_suffix: bool,
    is_seed: bool,
    body: &'a str,
}

impl<'a> Id<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (box_height, rest) = leading_number(text)?;
        // A jigsaw has no boxes, and gives only its size.
        let (box_width, rest) =
            if rest.starts_with('j') { (1, rest) } else { leading_number(rest.strip_prefix('x')?)? };
        let (mut suffix, body) = rest.split_once([':', '#'])?;
        let (has_suffix, is_seed) = (!suffix.is_empty(), rest[suffix.len()..].starts_with('#'));
        let mut rules = Vec::new();
        while !suffix.is_empty() {
            rules.extend(
                RULES.into_iter().find(|letter| suffix.starts_with(letter) && !rules.contains(letter)),
            );
            suffix = RULES.into_iter().chain(SETTINGS).find_map(|word| suffix.strip_prefix(word))?;
        }
        Some(Self { box_height, box_width, rules, has_suffix, is_seed, body })
    }

    fn game(&self) -> Result<Game, String> {
        if self.is_seed {
            return Err("a Solo seed holds no clues; copy the game ID, from Game > Specific, instead".into());
        }
        let has = |letter: &str| self.rules.contains(&letter);
        let shape = match self.box_height * self.box_width {
            size @ 4..=16 if has("j") => Shape::without_boxes(size),
            _ if has("j") => return Err("a jigsaw must be from 4x4 to 16x16".into()),
            _ => Shape::new(self.box_height, self.box_width).map_err(|error| error.to_string())?,
        };
        let mut parts = self.body.split(',');
        let mut next = |part: &str| parts.next().ok_or_else(|| format!("the Solo ID lacks its {part}"));
        let game = Game::new(shape, &entries(next("clues")?, shape.area())?)?;
        let mut rules = if has("x") { diagonals() } else { Vec::new() };
        if has("j") {
            let regions = areas(next("regions")?, shape)?;
            if regions
                .iter()
                .any(|&own| regions.iter().filter(|&&other| other == own).count() != shape.size())
            {
                return Err(format!("the Solo ID has a region that is not of {} cells", shape.size()));
            }
            rules.push(kinds::jigsaw::labelled(regions));
        }
        if has("k") {
            rules.extend(cages(
                &areas(next("cages")?, shape)?,
                &entries(next("sums")?, shape.area())?,
                shape,
            )?);
        }
        if parts.next().is_some() {
            return Err("the Solo ID has more parts than its rules need".into());
        }
        game.under(rules)
    }

    /// Our own lines start with `3x3:` too, and may have letters for digits, and `_` or `x` for blanks.
    fn is_unlike_our_line(&self) -> bool {
        let body = self.body.as_bytes();
        let is_damaged_id = body.len() >= 12
            && body.len() != (self.box_height * self.box_width).pow(2)
            && body.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'))
            && body.iter().any(u8::is_ascii_digit)
            && body.iter().any(|&byte| byte.is_ascii_lowercase() && byte != b'x');
        is_damaged_id || self.game().is_ok()
    }
}

/// For each cell, the first cell of the area that the walls put it in.
fn areas(walls: &str, shape: Shape) -> Result<Vec<usize>, String> {
    let size = shape.size();
    let across = (0..shape.area()).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + 1]);
    let down =
        (0..size).flat_map(|column| (1..size).map(move |row| [row - 1, row].map(|row| row * size + column)));
    let edges: Vec<[usize; 2]> = across.chain(down).collect();
    // Either of these letters may stand for 25 open edges with no wall after them. The count of edges shows which.
    let mut readings =
        [b'z', b'y'].into_iter().filter_map(|unwalled| open_edges(walls, unwalled, edges.len()));
    let open = readings.next().ok_or("the walls of the Solo ID do not fit its grid")?;
    let mut areas: Vec<usize> = (0..shape.area()).collect();
    for [a, b] in open.into_iter().map(|edge| edges[edge]) {
        let (first, other) = (areas[a].min(areas[b]), areas[a].max(areas[b]));
        areas.iter_mut().filter(|area| **area == other).for_each(|area| *area = first);
    }
    Ok(areas)
}

/// `_` is a wall, and `a` onwards are so many open edges and then a wall. One more wall ends them all.
fn open_edges(walls: &str, unwalled: u8, count: usize) -> Option<Vec<usize>> {
    let (mut open, mut at) = (Vec::new(), 0);
    for symbol in walls.bytes() {
        let (run, wall) = match symbol {
            _ if at > count => return None,
            b'_' => (0, 1),
            _ if symbol == unwalled => (25, 0),
            b'a'..=b'z' => (usize::from(symbol - b'a') + 1, 1),
            _ => return None,
        };
        open.extend(at..at + run);
        at += run + wall;
    }
    (at == count + 1 && open.last() != Some(&count)).then_some(open)
}

/// Each cage has its sum on one of its cells.
fn cages(areas: &[usize], sums: &[Entry], shape: Shape) -> Result<Vec<Rule>, String> {
    if sums.len() != shape.area() {
        return Err(format!("the Solo ID has sums for {} cells, not {}", sums.len(), shape.area()));
    }
    let cage = |first: usize| {
        let cells = (first..shape.area()).filter(|&cell| areas[cell] == first);
        match cells.clone().map(|cell| sums[cell]).filter(|&sum| sum != Entry::Empty).collect::<Vec<_>>()[..]
        {
            [Entry::Clue(sum)] => Ok(kinds::CAGE.with([sum.into()], cells.map(|cell| shape.cell(cell)))),
            _ => Err(format!("the cage at {} needs exactly one sum", shape.cell(first))),
        }
    };
    (0..shape.area()).filter(|&cell| areas[cell] == cell).map(cage).collect()
}

/// A number under 256, and the text after it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((number.parse::<u8>().ok()?.into(), rest))
}

fn entries(mut clues: &str, area: usize) -> Result<Vec<Entry>, String> {
    let mut entries = Vec::new();
    while let Some(symbol) = clues.chars().next() {
        clues = match (symbol, leading_number(clues)) {
            ('1'..='9', Some((digit, rest))) => {
                entries.push(Entry::Clue(digit as u8));
                rest
            }
            ('a'..='z', _) => {
                entries.extend((b'a'..=symbol as u8).map(|_| Entry::Empty));
                &clues[1..]
            }
            ('_', _) => &clues[1..],
            _ => {
                return Err(format!(
                    "cell {} of the Solo ID is not a digit or a run of blanks",
                    entries.len() + 1
                ));
            }
        };
        if entries.len() > area {
            return Err(format!("the Solo ID has more than {area} cells"));
        }
    }
    Ok(entries)
}

fn without_link(word: &str) -> Cow<'_, str> {
    word.split_once("/solo.html#").map_or(word.into(), |(_, id)| link::decoded(id))
}

pub fn has_mark(word: &str) -> bool {
    Id::of(&without_link(word)).is_some_and(|id| match (id.is_seed, id.has_suffix) {
        (_, true) => !id.body.is_empty(),
        // A title may be `6x6#12`.
        (true, false) => id.body.len() >= 5,
        (false, false) => id.is_unlike_our_line(),
    })
}

pub fn read(word: &str) -> Result<Game, String> {
    Id::of(&without_link(word)).ok_or("this is not a Solo ID")?.game()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::codes::tests::CLUES;

    #[test]
    fn ids_have_any_boxes() {
        for (id, line) in [
            ("2x2:1e3b4e2", "1.....3..4.....2".into()),
            ("2x2dbr2:a1_2m", format!(".12{}", ".".repeat(13))),
            ("https://example.org/js/solo.html#2x2%3Ap", ".".repeat(16)),
            ("3x2:6zi", format!("3x2:6{}", ".".repeat(35))),
            ("4x4:16_1zzzzzzzzzt", format!("G1{}", ".".repeat(254))),
        ] {
            assert!(has_mark(id), "{id}");
            assert_eq!(read(id).unwrap().puzzle.to_string(), line);
        }
    }

    #[test]
    fn our_own_prefixed_lines_and_titles_are_not_ids() {
        for blank in [".", "0", "_", "x"] {
            assert!(!has_mark(&format!("3x3:{}", CLUES.replace('.', blank))));
        }
        let letters = format!("4x4:1a2g{}", "_".repeat(252));
        for word in [&letters, "3x3:", "3x3:easy", "9x9sudoku:1", "6x6#12", "3x3::k:3841:"] {
            assert!(!has_mark(word), "{word}");
        }
    }

    #[test]
    fn seeds_and_damage_are_refused() {
        for (id, cause) in [
            ("4j:p", "lacks its regions"),
            ("4jk:p,a_b,c", "do not fit"),
            ("2x2k:p,_a___a_ab__a_aaa,p", "r1c1 needs exactly one sum"),
            ("3x3#123456789", "seed"),
            ("3x3:5_3b7d6b1_9_5", "15 cells, not 81"),
            ("2x2db:1e3b4e2a", "more than 16"),
            ("2x2db:5o", "r1c1"),
        ] {
            assert!(has_mark(id) && read(id).unwrap_err().contains(cause), "{id}");
        }
    }
}
