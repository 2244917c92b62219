//! The setter's tools: each turns some chosen cells, and perhaps a number, into rules.

use ninefold::{Cell, Figure, House, Item, Puzzle, Rules, Selection, Shape, Tool};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::play::description;
use crate::{Answer, message, parse, positions};

/// The heading that a tool stands under, and how to choose its cells.
fn words(selection: Selection) -> (&'static str, &'static str) {
    match selection {
        Selection::Group => ("Cages and regions", "drag over its cells, or tap each"),
        Selection::Region => ("Cages and regions", "choose as many cells as a row has"),
        Selection::Line => ("Lines", "draw it from its start, through cells that touch"),
        Selection::Pair => ("Between neighbours", "draw from a cell to the one beside it"),
        Selection::Lane => ("Outside clues", "draw two cells in from the edge, along a row or a column"),
        Selection::Diagonal => ("Outside clues", "draw two cells in from the edge, along a diagonal"),
        _ => ("The whole grid", "it needs no cells"),
    }
}

/// The cells of each rule to make, if those chosen are as advised.
fn runs(selection: Selection, chosen: &[Cell], shape: Shape) -> Option<Vec<Vec<Cell>>> {
    let steps: Vec<[i8; 2]> = chosen.windows(2).map(|pair| step(pair[0], pair[1])).collect();
    let touches = |step: &[i8; 2]| step[0].abs().max(step[1].abs()) == 1;
    let is_straight = |step: &[i8; 2]| step[0].abs() + step[1].abs() == 1;
    match selection {
        Selection::Nothing => Some(vec![Vec::new()]),
        _ if chosen.is_empty() => None,
        Selection::Region if chosen.len() != shape.size() => None,
        Selection::Group | Selection::Region => {
            Some(vec![shape.cells().filter(|cell| chosen.contains(cell)).collect()])
        }
        _ if steps.is_empty() || !steps.iter().all(touches) => None,
        Selection::Line => Some(vec![chosen.into()]),
        Selection::Pair => steps.iter().all(is_straight).then(|| chosen.windows(2).map(Vec::from).collect()),
        _ => {
            let [rows, columns] = steps[0];
            let ray =
                |by: [i8; 2]| std::iter::successors(Some(chosen[0]), move |&cell| moved(cell, by, shape));
            let is_from_edge = ray([-rows, -columns]).count() == 1;
            (is_from_edge && is_straight(&steps[0]) == (selection == Selection::Lane))
                .then(|| vec![ray(steps[0]).collect()])
        }
    }
}

fn step(from: Cell, to: Cell) -> [i8; 2] {
    [to.row() as i8 - from.row() as i8, to.column() as i8 - from.column() as i8]
}

fn moved(cell: Cell, [rows, columns]: [i8; 2], shape: Shape) -> Option<Cell> {
    let other = Cell::new(cell.row().checked_add_signed(rows)?, cell.column().checked_add_signed(columns)?);
    shape.contains(other).then_some(other)
}

/// The tools, in the order in which `with_rule` numbers them.
#[wasm_bindgen]
pub fn tools() -> String {
    let tool = |tool: Tool| {
        let (heading, advice) = words(tool.selection);
        fields! { name: tool.name, heading: heading, advice: advice, takesNumber: tool.takes_number() }
    };
    Tool::all().into_iter().map(tool).collect::<Value>().to_string()
}

/// The puzzle with a tool's rule, in place of any of its kind on the same cells.
#[wasm_bindgen]
pub fn with_rule(line: &str, tool: usize, chosen: &[usize], number: Option<u32>) -> Answer {
    let (puzzle, tool) = (parse(line)?, Tool::all()[tool]);
    let chosen = cells_at(chosen, puzzle.shape());
    let runs = runs(tool.selection, &chosen, puzzle.shape()).ok_or(words(tool.selection).1)?;
    if tool.selection == Selection::Region {
        return with_regions(&puzzle, &chosen, runs);
    }
    // Each is fitted alone first, since a puzzle cannot have two numbers in one place outside the grid.
    let bare = Puzzle::from_digits(puzzle.shape(), &Vec::from_iter(puzzle.digits())).map_err(message)?;
    let rules = |run: &Vec<Cell>| tool.rules(run, number.map(|number| number.min(i32::MAX as u32) as i32));
    let added = runs.iter().try_fold(Rules::new(), |all, run| Some(all.and(&rules(run)?)));
    let added = added.ok_or("type the clue's number first")?;
    let new = bare.with_rules(&added).map_err(message)?.items();
    // This turns pencil marks into rules, which are kept.
    if puzzle.has_pencil_marks() {
        return rebuilt(&puzzle.with_rules(&added).map_err(message)?, &|_, _| false, &Rules::new());
    }
    let is_in_its_place = |old: &Item, new: &Item| match tool.selection {
        Selection::Group => holds(&old.cells, &new.cells) && holds(&new.cells, &old.cells),
        _ => !old.cells.is_empty() && new.cells == old.cells,
    };
    let is_replaced = |_, old: &Item| {
        new.iter().any(|new| new.rule == old.rule || (new.kind == old.kind && is_in_its_place(old, new)))
    };
    rebuilt(&puzzle, &is_replaced, &added)
}

/// The cells and the number of the latest cage on a cell, of the kind that a tool makes; or null.
#[wasm_bindgen]
pub fn cage_at(line: &str, tool: usize, position: usize) -> Answer {
    let (puzzle, tool) = (parse(line)?, Tool::all()[tool]);
    let (cell, makes_cages) =
        (cells_at(&[position], puzzle.shape()), tool.selection == Selection::Group && tool.takes_number());
    let is_wanted = |item: &Item| {
        let own = tool.rules(&item.cells, item.numbers.first().copied());
        makes_cages && holds(&item.cells, &cell) && own.as_ref() == Some(&item.rule)
    };
    let cage = |item: Item| {
        fields! { cells: positions(puzzle.shape())(&item.cells), number: item.numbers.first().copied() }
    };
    Ok(Value::from(puzzle.items().into_iter().rfind(is_wanted).map(cage)).to_string())
}

/// The puzzle without one of its rules.
#[wasm_bindgen]
pub fn without_rule(line: &str, number: usize) -> Answer {
    rebuilt(&parse(line)?, &|each, _| each == number, &Rules::new())
}

/// The puzzle without the latest rule on just these cells; or else on them and more, or on some of them; or failing
/// that, without their jigsaw regions.
#[wasm_bindgen]
pub fn without_rule_on(line: &str, chosen: &[usize]) -> Answer {
    let puzzle = parse(line)?;
    let (chosen, items) = (cells_at(chosen, puzzle.shape()), puzzle.items());
    let fit =
        |item: &Item| (holds(&item.cells, &chosen), !item.cells.is_empty() && holds(&chosen, &item.cells));
    let fits = [(true, true), (true, false), (false, true)];
    match fits.into_iter().find_map(|wanted| items.iter().rposition(|item| fit(item) == wanted)) {
        Some(number) => without_rule(line, number),
        None if items.iter().any(|item| item.figure == Figure::Region) => {
            with_regions(&puzzle, &chosen, Vec::new())
        }
        None => Err("no rule lies on the chosen cells".into()),
    }
}

/// The puzzle with some new regions, and those of its own that have none of the `freed` cells.
fn with_regions(puzzle: &Puzzle, freed: &[Cell], mut regions: Vec<Vec<Cell>>) -> Answer {
    let own = puzzle.houses().into_iter().filter(|house| matches!(house, House::Region(_)));
    regions.extend(
        own.map(|house| puzzle.cells_of(house)).filter(|own| !own.iter().any(|cell| freed.contains(cell))),
    );
    let label = |cell| regions.iter().take_while(|region| !region.contains(&cell)).count() as u8;
    let jigsaw = if regions.is_empty() {
        Rules::new()
    } else {
        Rules::new().jigsaw(puzzle.shape().cells().map(label))
    };
    // This turns pencil marks into rules, which are kept.
    let puzzle = puzzle.with_rules(&jigsaw).map_err(message)?;
    rebuilt(&puzzle, &|_, item| item.figure == Figure::Region, &jigsaw)
}

/// The puzzle less some rules, and with others. If its jigsaw goes, its boxes come back.
fn rebuilt(puzzle: &Puzzle, goes: &dyn Fn(usize, &Item) -> bool, added: &Rules) -> Answer {
    let (mut kept, mut had_jigsaw, mut has_jigsaw) = (Rules::new(), false, false);
    for (number, item) in puzzle.items().iter().enumerate() {
        had_jigsaw |= item.figure == Figure::Region;
        if !goes(number, item) {
            has_jigsaw |= item.figure == Figure::Region;
            kept = kept.and(&item.rule);
        }
    }
    let regains_boxes = had_jigsaw && !has_jigsaw && puzzle.shape().is_latin();
    let shape = Shape::of_size(puzzle.shape().size()).ok().filter(|_| regains_boxes);
    let bare = Puzzle::from_digits(shape.unwrap_or(puzzle.shape()), &Vec::from_iter(puzzle.digits()));
    Ok(description(&bare.map_err(message)?.with_rules(&kept.and(added)).map_err(message)?))
}

fn holds(cells: &[Cell], others: &[Cell]) -> bool {
    others.iter().all(|cell| cells.contains(cell))
}

fn cells_at(positions: &[usize], shape: Shape) -> Vec<Cell> {
    positions.iter().filter_map(|&position| shape.cells().nth(position)).collect()
}
