//! Sheets are read back from SVG, which shares its layout with PDF; PDFs, by outside tools where installed.

use std::fs;
use std::process::Command;

use crate::common::{DAMAGED, Folder, MULTIPLE, NONE, SOLUTION, UNIQUE, pipe, run};

const TITLE: &str = r"Zoë’s <café> & (a\b)) €5";

/// The SVG of some puzzles.
#[track_caller]
fn svg(puzzles: &str, options: &[&str]) -> String {
    let folder = Folder::new();
    let path = folder.path("sheet.svg");
    pipe(puzzles, &[&["print", "--output", &path], options].concat()).exits(0);
    fs::read_to_string(path).unwrap()
}

fn pages(svg: &str) -> Vec<&str> {
    svg.split("<g ").skip(1).collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// What a tool prints, if it is installed.
#[track_caller]
fn tool(name: &str, args: &[&str]) -> Option<String> {
    let output = Command::new(name).args(args).output().ok()?;
    assert!(output.status.success(), "{name}: {output:?}");
    Some(String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_sheet_has_its_title_caption_clues_and_number() {
    let (svg, clues) = (svg(UNIQUE, &["--answers"]), UNIQUE.replace('.', ""));
    let [sheet, key] = pages(&svg)[..] else { panic!("expected two pages") };
    assert_eq!(texts(sheet).concat(), format!("SudokuPuzzle 1Easy{clues}1"));
    assert_eq!(texts(key).concat(), format!("SudokuAnswersPuzzle 1{SOLUTION}2"));
    assert_eq!(key.matches("<rect").count(), clues.len(), "the clues are shaded");
}

#[test]
fn pages_hold_as_many_as_asked() {
    let puzzles = format!("{UNIQUE}\n").repeat(13);
    for (per_page, count) in [("1", 13), ("2", 7), ("4", 4), ("6", 3)] {
        assert_eq!(pages(&svg(&puzzles, &["--per-page", per_page])).len(), count);
    }
    assert_eq!(pages(&svg(&puzzles, &["--answers"])).len(), 4 + 2);
    assert!(svg(UNIQUE, &["--paper", "letter"]).contains(r#"width="612pt" height="792pt""#));
}

#[test]
fn a_generated_book_is_a_sound_pdf() {
    let folder = Folder::new();
    let (path, puzzles) =
        (folder.path("book.pdf"), run(&["generate", "-n", "9", "--difficulty", "hard", "--seed", "1"]));
    pipe(puzzles.stdout, &["print", "--answers", "--title", TITLE, "--output", &path]).exits(0);
    let bytes = fs::read(&path).unwrap();
    let pdf = String::from_utf8_lossy(&bytes);
    assert!(pdf.starts_with("%PDF-") && pdf.trim_end().ends_with("%%EOF") && pdf.contains("/Count 4"));
    tool("qpdf", &["--check", &path]);
    if let Some(text) = tool("pdftotext", &["-enc", "UTF-8", &path, "-"]) {
        assert_eq!((text.matches(TITLE).count(), text.matches("Hard").count()), (4, 9), "{text}");
    }
}

#[test]
fn large_grids_use_letters_then_numbers() {
    for (side, last) in [(5, "P"), (6, "36")] {
        let size = side * side;
        let digit = |cell: usize| (cell / size * side + cell / size / side + cell) % size + 1;
        let grid: Vec<String> = (0..size * size).map(|cell| digit(cell).to_string()).collect();
        let svg = svg(&format!("{side}x{side}:{}", grid.join(" ")), &[]);
        assert_eq!(texts(&svg).iter().filter(|&&text| text == last).count(), size);
    }
}

#[test]
fn pencil_marks_are_shown() {
    let marks = |(clue, digit)| {
        ('1'..='9').map(move |mark| if mark == digit || (clue == '.' && mark == '9') { mark } else { '.' })
    };
    let puzzle: String = UNIQUE.chars().zip(SOLUTION.chars()).flat_map(marks).collect();
    assert!(texts(&svg(&puzzle, &[])).concat().contains(&puzzle.replace('.', "")));
}

#[test]
fn a_faulty_puzzle_gets_no_difficulty_or_answer() {
    let folder = Folder::new();
    let path = folder.path("sheet.svg");
    pipe(format!("{NONE}\n{UNIQUE}\n{MULTIPLE}\n"), &["print", "--answers", "--output", &path])
        .exits(1)
        .says(":1: puzzle 1 has no solution")
        .says(":3: puzzle 3 has more than one solution");
    let svg = fs::read_to_string(path).unwrap();
    let words: Vec<_> = texts(&svg).into_iter().filter(|text| text.len() > 1).collect();
    assert_eq!(
        words,
        ["Sudoku", "Puzzle 1", "Puzzle 2", "Easy", "Puzzle 3", "Sudoku", "Answers", "Puzzle 2"]
    );
}

#[test]
fn unreadable_input_replaces_no_file() {
    let folder = Folder::new();
    let path = folder.file("book.pdf", "old");
    pipe(format!("{UNIQUE}\n{DAMAGED}\n"), &["print", "--output", &path]).exits(2).says(":2:").says("^");
    run(&["print", "--output", &path]).exits(2).says("no puzzle");
    run(&["print", UNIQUE, "--output", &folder.path("book.png")]).exits(2).says(".pdf or .svg");
    assert_eq!((fs::read_to_string(path).unwrap(), folder.file_count()), ("old".into(), 1));
}

#[test]
fn a_title_comes_out_as_typed_or_is_refused() {
    assert_eq!(texts(&svg(UNIQUE, &["--title", "<数独> & (é)"]))[0], "&lt;数独&gt; &amp; (é)");
    let folder = Folder::new();
    let print = |title, name| run(&["print", UNIQUE, "--title", title, "--output", &folder.path(name)]);
    print("Łódź", "a.pdf").exits(2).says("'Ł' (U+0141)");
    print("a\nb", "a.pdf").exits(2).says("control character U+000A");
    print("a\u{1b}b", "a.svg").exits(2).says("control character U+001B");
    assert_eq!(folder.file_count(), 0);
}
