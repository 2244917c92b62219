//! Rectangles, other digits, `Raw` grids, cells outside the grid and overlapping grids, through every command.

use serde_json::json;

use crate::common::*;

const ZERO: &str = ".Shape~4x4~0-3.~R1C1_0~R1C2_1~R2C1_2~R3C3_3~R3C4_0~R4C2_0~R2C4_1~R4C3_1";
const VARIABLES: &str = ".Shape~1x2~4.Var~A~~2.Thermo~VA1~VA2~R1C1~R1C2";

/// A puzzle of each sort, with its only solution and the sort's name.
const SORTS: [[&str; 3]; 6] = [
    [ZERO, "0123230112303012", "a grid with a zero"],
    [VARIABLES, "34", "cells outside the grid"],
    [".Shape~2x3.Thermo~R1C1~R1C2~R1C3.~R2C1_2", "123231", "not square"],
    [".Shape~2x2~~Raw.Sum~4~R1C1~R1C2.Sum~2~R2C1~R2C2", "2211", "a Raw grid"],
    [".Shape~2x2~12.Cage~23~R1C1~R1C2.Thermo~R1C1~R1C2.~R2C1_1~R2C2_10", "BC1A", "more digits than rows"],
    [".Shape~1x1~3.Sandwich~0~R1.~R1C1_2", "", ""],
];

/// Two grids that share a box, with one solution.
fn twodoku() -> String {
    let full = run(&["solve", "--any", ".Grids~R1C1~R7C7"]).exits(0).stdout;
    let sparse = |(at, digit): (usize, char)| if at % 7 == 0 { '.' } else { digit };
    let line: String = full.trim().chars().enumerate().map(sparse).collect();
    let clues = run(&["check", "-f", "json", &line]).objects().remove(0);
    let addition = clues["additions"][0]
        .as_object()
        .map(|it| format!("~{}_{}", it["cell"].as_str().unwrap(), it["digit"]));
    format!("{}{}", clues["puzzle"].as_str().unwrap(), addition.unwrap_or_default())
}

#[test]
fn every_command_takes_each_sort_or_refuses_it() {
    let (folder, twodoku) = (Folder::new(), twodoku());
    let text = SORTS.map(|sort| sort[0]).join("\n")
        + "\n.Shape~4x4.RegionSize~2\n.Grids~R1C1~R5C3.NoBoxes\n"
        + &twodoku;
    let commands = "solve,solve --all --limit 2,count --limit 9,candidates --plain,check --timeout 0.3,minimize,convert,\
        score,shuffle,canonical,rate,rate --quick,hint,hint --all,explain --grids";
    for (command, format) in commands.split(',').flat_map(|command| FORMATS.map(|format| (command, format))) {
        let args = [&command.split(' ').collect::<Vec<_>>()[..], &["--format", format]].concat();
        let result = pipe(&text, &args);
        assert!(result.status <= 2 && !result.stderr.contains("panicked"), "{command}: {}", result.stderr);
        assert!(format != "json" || result.objects().len() >= 9, "{command}");
    }
    let book = folder.path("book.svg");
    pipe(
        SORTS[..5].iter().fold(twodoku, |all, sort| all + "\n" + sort[0]),
        &["print", "--answers", "-o", &book],
    )
    .exits(0);
    let book = std::fs::read_to_string(book).unwrap();
    assert!(book.contains("VA: 1 2.") && book.contains("The digits are 0 to 3."));
}

#[test]
fn what_cannot_be_done_is_refused_by_name() {
    for [puzzle, solution, name] in &SORTS[..5] {
        assert_eq!(run(&["solve", puzzle]).exits(0).lines(), [*solution]);
        let row = format!("puzzle,solution\n{puzzle},{solution}");
        assert!(pipe(&row, &["check"]).exits(0).stdout.contains("The answer given is right."));
        assert!(pipe(&row, &["score"]).exits(0).stdout.starts_with("right"));
        for command in ["explain", "hint", "rate", "shuffle"] {
            run(&[command, puzzle]).exits(2).says(name);
        }
    }
    run(&["generate", "--rule", "Var~A~~2"]).exits(2).says("cells outside the grid cannot be generated");
    run(&["shuffle", &twodoku()]).exits(2).says("overlapping grids cannot be shuffled");
}

#[test]
fn a_zero_is_shown_as_zero() {
    assert!(run(&["solve", ZERO, "-f", "grid"]).stdout.contains("| 0 1 | 2 3 |"));
    assert!(run(&["candidates", ZERO]).stdout.starts_with("0....1....2....3"));
    run(&["solve", ".Shape~4x4~0-3.~R1C1_0~R1C4_0"]).says("r1c1 and r1c4 are both 0 in row 1");
    let open = ".Shape~1x2~0-1";
    assert!(run(&["check", open]).stdout.contains("r1c1=0, r1c1=1, r1c2=0, r1c2=1"));
    assert_eq!(
        run(&["check", open, "-f", "json"]).objects()[0]["additions"][0],
        json!({ "cell": "r1c1", "digit": 0 })
    );
}

#[test]
fn cells_outside_the_grid_are_shown() {
    assert_eq!(run(&["solve", VARIABLES, "-f", "json"]).objects()[0]["variables"], json!({ "VA": [1, 2] }));
    assert!(run(&["solve", VARIABLES, "-f", "grid"]).stdout.contains("+\n# VA: 1 2\n"));
    assert!(run(&["solve", VARIABLES, "-f", "csv"]).stdout.contains(r#"{""variables"":{""VA"":[1,2]}}"#));
    let free = format!("{VARIABLES}.Var~B~~1");
    assert!(
        run(&["check", &free]).exits(1).stdout.contains("4 solutions. The solutions all have the same grid")
    );
    assert_eq!(run(&["candidates", &free, "-f", "json"]).objects()[0].get("verdict"), None);
    let broken = run(&["check", &format!("{VARIABLES}.~R1C1_4~R1C2_3"), "-f", "json"]).objects();
    assert_eq!(broken[0]["violations"][0]["cells"], json!(["VA1", "VA2", "r1c1", "r1c2"]));
}

#[test]
fn overlapping_grids_are_drawn_explained_and_ruled() {
    let puzzle = twodoku();
    let (solution, drawing) =
        (run(&["solve", &puzzle]).stdout, run(&["solve", &puzzle, "-f", "grid"]).stdout);
    assert_eq!(drawing.lines().nth(20), Some("                +-------+-------+-------+"));
    assert_eq!(pipe(&drawing, &["convert"]).stdout, solution);
    assert!(run(&["explain", &puzzle]).exits(0).stdout.contains("the last empty cell in the box at r"));
    assert_eq!(
        pipe(&solution, &["hint", "--original", &puzzle]).exits(0).lines()[0],
        "The puzzle is solved."
    );
    run(&["solve", &puzzle, "--rule", "SameValues~2~R15C14~R15C15"]).exits(1).says("no solution");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_public_figure_is_read_and_solved() {
    let table = std::fs::read_to_string(data("overlapping/figures.tsv")).unwrap();
    let column = |at| Vec::from_iter(table.lines().skip(1).map(|row| row.split('\t').nth(at).unwrap()));
    assert_eq!(pipe(&table, &["solve"]).exits(0).lines(), column(2));
    assert_eq!(pipe(column(1).join("\n").replace('/', "\n"), &["solve"]).exits(0).lines(), column(2));
    assert_eq!(pipe(column(2).join("\n"), &["convert"]).exits(0).lines(), column(2));
    pipe(&table, &["score"]).exits(0);
    pipe(&table, &["rate"]).exits(0);
    for file in std::fs::read_dir(data("overlapping")).unwrap().map(|file| file.unwrap().path()) {
        let read = run(&["convert", file.to_str().unwrap()]).exits(0);
        assert!(read.lines().iter().all(|line| line.starts_with(".Grids~")), "{file:?}");
        assert!(read.lines().len() == 1 || file.ends_with("figures.tsv"), "{file:?}");
    }
}

#[test]
fn chaos_regions_are_numbered_in_reading_order() {
    let chaos = ".Shape~4x4.NoBoxes.ChaosConstruction";
    let count = |givens: &str| run(&["count", &format!("{chaos}{givens}")]).lines()[0].to_string();
    assert_eq!(count(".~CC2_1_2"), count(""));
    let two_boxes = ".~CC2_1~CC3_2~CC4_2~CC5_1~CC6_1~CC7_2~CC8_2";
    assert_ne!(count(&format!("{two_boxes}~CC9_3")), "0");
    assert_eq!(count(&format!("{two_boxes}~CC9_4")), "0");
}
