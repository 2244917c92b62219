//! Removing a test set's leaks, and rating it quickly.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::*;

/// `UNIQUE`, upside down.
fn twin() -> String {
    UNIQUE.chars().rev().collect()
}

fn against(train: &str, test: &str, options: &[&str]) -> Run {
    let folder = Folder::new();
    pipe(test, &[&["canonical", "--dedupe", "--against", &folder.file("train", train)], options].concat())
}

#[test]
fn rows_are_kept_whole() {
    let (twin, kept) = (twin(), MULTIPLE.replace('.', "0"));
    let (heading, row) = ("source,question,rating\n", format!("\"a, \"\"b\"\"\",{kept},07\n"));
    let table = format!("{heading}x,{twin},1\n{row}{row}");
    for options in [&[][..], &["--format", "csv"]] {
        let run = against(UNIQUE, &table, options).exits(0).says("Removed 1 of 3 puzzles");
        assert_eq!(run.stdout, format!("{heading}{row}{row}"));
    }
    assert_eq!(against(UNIQUE, &table, &["--format", "line"]).lines(), [MULTIPLE; 2]);
    assert_eq!(against(UNIQUE, &format!("{heading}x,{twin},1\n"), &[]).stdout, heading);
    assert_eq!(against(UNIQUE, &table, &["--quiet"]).stderr, "");

    let labelled = format!("{twin}\n{MULTIPLE} nice one\n");
    assert_eq!(against(UNIQUE, &labelled, &[]).lines(), [format!("{MULTIPLE} nice one")]);
    let objects = format!("{{\"id\":1,\"q\":\"{twin}\"}}\n{{\"id\":2,\"q\":\"{kept}\"}}\n");
    let [object] = &against(UNIQUE, &objects, &[]).objects()[..] else { panic!() };
    assert_eq!((object["puzzle"].as_str(), object["extra"]["id"].as_u64()), (Some(MULTIPLE), Some(2)));
    let run = against(UNIQUE, &objects, &["--format", "csv"]);
    assert_eq!(run.lines(), ["puzzle,error,extra", &format!("{MULTIPLE},,\"{{\"\"id\"\":2}}\"")]);
}

#[test]
fn odd_rows_are_kept_and_reported() {
    let run = against(UNIQUE, &format!("id,q\n1,{MULTIPLE}\n2,{NONE},more\n3,{DAMAGED}\n"), &[]);
    let run = run.exits(2).says(":3: warning").says(":4:");
    assert!(run.lines()[2].contains("more") && run.lines()[3] == format!("3,{DAMAGED}"), "{}", run.stdout);
}

#[test]
fn a_training_set_must_be_read_in_full() {
    for train in ["", &format!("{UNIQUE}\n{DAMAGED}\n"), "1.....3..4.....2"] {
        assert_eq!(against(train, MULTIPLE, &["--quiet"]).exits(2).says("training set").stdout, "");
    }
    assert_eq!(against(UNIQUE, MULTIPLE, &["--against", "gone.csv"]).exits(2).says("gone.csv").stdout, "");
    let folder = Folder::new();
    let train = folder.file("train", UNIQUE);
    run(&["canonical", "--against", &train, MULTIPLE, "--output", &train]).exits(2).says("is an input");
}

#[test]
fn a_repeat_names_its_first_in_any_source() {
    let folder = Folder::new();
    let lines = [&[UNIQUE][..], &[UNIQUE], &[UNIQUE, MULTIPLE], &[NONE, MULTIPLE, NONE]];
    let files: Vec<_> =
        (0..4).map(|index| folder.file(&index.to_string(), lines[index].join("\n"))).collect();
    let args = ["canonical", "--dedupe", "--format", "json", &files[0], &files[1], &files[2], &files[3]];
    let objects = run(&args).objects();
    let firsts: Vec<_> = objects.iter().filter_map(|object| object.get("duplicate_of").cloned()).collect();
    let place = |(file, line): (usize, u64)| serde_json::json!({ "source": files[file], "line": line });
    assert_eq!(firsts, [(0, 1), (0, 1), (2, 2), (3, 1)].map(place));
}

#[test]
fn quick_ratings_are_whole_numbers_or_verdicts() {
    let input = [UNIQUE, NONE, EMPTY].join("\n");
    assert_eq!(pipe(&input, &["rate", "--quick"]).exits(1).lines(), ["4", "none", "multiple"]);
    assert_eq!(run(&["rate", "--quick", UNIQUE, "--format", "json"]).objects()[0]["effort"], 4);
    let table = pipe(format!("id,q\n7,{UNIQUE}\n"), &["rate", "--quick", "--format", "csv"]);
    assert_eq!(table.lines(), ["id,q,verdict,effort,error,extra", &format!("7,{UNIQUE},unique,4,,")]);
    run(&["rate", "--quick", UNIQUE, "--rule", "diagonal"]).exits(2).says("9x9");
}

/// The solution's digits in these cells, with the bands, stacks and digits moved round, and perhaps transposed.
fn grid(cells: &[usize], (bands, stacks, digits, transposed): (usize, usize, u8, bool)) -> String {
    let mut grid = [b'.'; 81];
    for &cell in cells {
        let (row, column) = ((cell / 9 + 3 * bands) % 9, (cell + 3 * stacks) % 9);
        let place = if transposed { 9 * column + row } else { 9 * row + column };
        grid[place] = b'1' + (SOLUTION.as_bytes()[cell] + digits) % 9;
    }
    String::from_utf8(grid.into()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(37), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Each puzzle has one clue more than the last, so no two are equivalent, though all are alike.
    #[test]
    fn planted_leaks_and_only_those_are_removed(
        cells in Just((0..81).collect::<Vec<usize>>()).prop_shuffle(),
        rows in prop::collection::vec((0..3usize, (0..3usize, 0..3usize, 0..9u8, any::<bool>())), 30),
    ) {
        let mut trains = [format!("{SOLUTION}\n"), format!("{SOLUTION}\n")];
        let (mut test, mut clean) = (String::from("id,question\n"), String::from("id,question\n"));
        for (index, (train, moves)) in rows.into_iter().enumerate() {
            let cells = &cells[..20 + index];
            let row = format!("{index},{}\n", grid(cells, moves));
            test += &row;
            match trains.get_mut(train) {
                Some(train) => *train += &(grid(cells, (0, 0, 0, false)) + "\n"),
                None => clean += &row,
            }
        }
        let folder = Folder::new();
        let run = against(&trains[0], &test, &["--against", &folder.file("more", &trains[1])]).exits(0);
        prop_assert_eq!(run.stdout, clean);
    }
}
