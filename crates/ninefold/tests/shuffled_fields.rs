//! Whatever a record has for each cell moves in step with its puzzle, or the record is refused by that field's name.

use ninefold::{FieldGrids, Generator, Puzzle, Reader, Shape, Shuffle};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

/// A cell's clue or 0, its digit in the solution, and its number.
type Cell = (u8, u8, usize);

/// A field's name, what it has for each cell, and whether a shuffle must be able to move it.
type Column = (&'static str, fn(Cell) -> String, bool);

const COLUMNS: [Column; 12] = [
    ("solution", |(_, digit, _)| digit.to_string(), true),
    ("given", |(clue, ..)| u8::from(clue != 0).to_string(), true),
    ("open", |(clue, ..)| (clue == 0).to_string(), true),
    ("attention", |_| "1".into(), true),
    ("weight", |(clue, ..)| if clue == 0 { "0.5" } else { "0.0" }.into(), true),
    ("labels", |(clue, digit, _)| if clue == 0 { digit.to_string() } else { "-100".into() }, true),
    ("classes", |(_, digit, _)| (digit - 1).to_string(), true),
    ("tokens", |(clue, ..)| (clue + 1).to_string(), true),
    ("floats", |(_, digit, _)| format!("{digit}.0"), true),
    ("position", |(.., number)| number.to_string(), false),
    ("squares", |(_, digit, _)| (digit * digit).to_string(), false),
    (
        "one_hot",
        |(_, digit, _)| format!("{:?}", [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|it| u8::from(it == digit))),
        false,
    ),
];

/// A record's names and values. Lists are flat, in rows or packed by the `style`.
fn fields(puzzle: &Puzzle, columns: &[Column], order: u64, style: usize) -> Vec<(&'static str, String)> {
    let (solution, size) = (puzzle.solve().unwrap(), puzzle.shape().size());
    let cells: Vec<Cell> =
        puzzle.digits().zip(solution.digits()).zip(0..).map(|((a, b), c)| (a, b, c)).collect();
    let list = |values: &[String]| format!("[{}]", values.join(","));
    let written = |value: fn(Cell) -> String| {
        let values: Vec<String> = cells.iter().copied().map(value).collect();
        match style {
            0 if [(0, 9, 80), (9, 9, 80)].iter().all(|&cell| value(cell).len() == 1) => values.concat(),
            1 => list(&values.chunks(size).map(list).collect::<Vec<_>>()),
            _ => list(&values),
        }
    };
    let symbols: Vec<String> =
        puzzle.to_string().chars().map(|cell| cell.to_string().replace('.', "·")).collect();
    let drawn: String = symbols.chunks(size).map(|row| row.join(" ") + "\n").collect();
    let mut fields: Vec<_> = columns.iter().map(|&(name, value, _)| (name, written(value))).collect();
    fields.push(("prompt", format!("Fill in 1 to {size}:\n{drawn}Thanks, and be quick.")));
    fields.push(("puzzle", written(|(clue, ..)| clue.to_string())));
    fields.push(("id", "row-7".into()));
    fields.sort_by_key(|(name, _)| {
        name.bytes().fold(order, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    });
    fields
}

fn table(fields: &[(&str, String)], is_json: bool) -> String {
    let join =
        |write: &dyn Fn(&(&str, String)) -> String| fields.iter().map(write).collect::<Vec<_>>().join(",");
    let json = |value: &str| {
        if value.starts_with('[') { value.into() } else { serde_json::json!(value).to_string() }
    };
    match is_json {
        true => format!("{{{}}}\n", join(&|(name, value)| format!("\"{name}\":{}", json(value)))),
        false => {
            format!("{}\n{}\n", join(&|(name, _)| (*name).into()), join(&|(_, value)| format!("\"{value}\"")))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_row_stays_consistent_or_is_refused(
        columns in subsequence(COLUMNS.to_vec(), 0..5),
        size in select(vec![4, 6, 9, 9, 9]),
        (seed, order, style, is_json) in (0..40u64, any::<u64>(), 0..3usize, any::<bool>()),
    ) {
        let shape = Shape::of_size(size).unwrap();
        let puzzle = Generator::new(seed).shape(shape).puzzles().unwrap().next().unwrap();
        let text = table(&fields(&puzzle, &columns, order, style), is_json);
        let records = Reader::new(text.as_bytes()).read_all().unwrap();
        let [record] = records.iter().collect::<Vec<_>>()[..] else { panic!("not one record: {text}") };
        prop_assert_eq!(record.puzzle(), Ok(&puzzle), "{}", text);

        let shuffle = Shuffle::new(shape, order, 0);
        match FieldGrids::new(record, record.columns().unwrap_or_else(|| record.extra())) {
            Ok(grids) => {
                let expected = fields(&shuffle.apply(&puzzle).unwrap(), &columns, order, style);
                let shuffled = grids.shuffled(&shuffle);
                prop_assert_eq!(shuffled.len(), expected.len() - usize::from(is_json));
                for field in shuffled {
                    let expected = &expected.iter().find(|(name, _)| *name == field.name).unwrap().1;
                    prop_assert_eq!(field.value.replace(' ', ""), expected.replace(' ', ""), "{} of {}", field.name, text);
                }
            }
            Err(error) => {
                let is_named = |&(name, _, can_move): &Column| !can_move && error.to_string().contains(name);
                prop_assert!(columns.iter().any(is_named), "{}: {}", error, text);
            }
        }
    }
}

#[test]
fn no_other_notation_of_the_cells_stays_behind() {
    let (puzzle, cells) = ("1.....3..4.....2", "1,3,2,4,4,2,3,1,2,4,1,3,3,1,4,2");
    let moved = |text: String| {
        let records = Reader::new(text.as_bytes()).read_all().unwrap();
        let record = records.iter().next().unwrap();
        let grids = FieldGrids::new(record, record.columns().unwrap_or_else(|| record.extra())).ok()?;
        let fields = grids.shuffled(&Shuffle::new(record.puzzle().unwrap().shape(), 3, 0));
        Some(fields[1..].iter().map(|field| &*field.value).collect::<String>())
    };
    let expected = moved(format!("puzzle,solution\n{puzzle},{}", cells.replace(',', "")));
    assert!(expected.is_some());
    assert_eq!(
        moved(format!("puzzle,A1,A2,A3,A4,B1,B2,B3,B4,C1,C2,C3,C4,D1,D2,D3,D4\n{puzzle},{cells}")),
        expected
    );
    assert_eq!(moved(format!("{},{cells}", puzzle.replace('.', "0"))), expected);
    for refused in [
        format!("puzzle,row0,row1,row2,row3\n{puzzle},1324,4231,2413,3142"),
        format!("puzzle,mask\n{puzzle},111110110111110"),
        format!(r#"{{"puzzle": "{puzzle}", "kinds": {:?}}}"#, ["given"; 16]),
        format!(
            r#"{{"puzzle": "{puzzle}", "solution": {{"a1": "1324", "a2": "4231", "a3": "2413", "a4": "3142"}}}}"#
        ),
    ] {
        assert_eq!(moved(refused.clone()), None, "{refused}");
    }
}
