//! Sheets are read back from SVG, which shares its layout with PDF; PDFs, by qpdf and Poppler.

mod books;
mod fonts;
mod readers;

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

pub fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// The texts that are not single digits.
fn words(svg: &str) -> Vec<&str> {
    texts(svg).into_iter().filter(|text| text.len() > 1).collect()
}

/// The text of a PDF that is sound and has its fonts embedded. A test that calls this is marked `ignore`.
#[track_caller]
pub fn read_pdf(path: &str) -> String {
    tool("qpdf", &["--check", path]);
    let fonts = tool("pdffonts", &[path]);
    let rows: Vec<_> = fonts.lines().skip(2).collect();
    assert!(!rows.is_empty() && rows.iter().all(|row| row.contains("yes yes yes")), "{fonts}");
    tool("pdftotext", &["-enc", "UTF-8", path, "-"])
}

/// What a tool prints.
#[track_caller]
pub fn tool(name: &str, args: &[&str]) -> String {
    let output = Command::new(name).args(args).output().expect(name);
    assert!(output.status.success(), "{name}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_sheet_has_its_title_caption_clues_and_number() {
    let (svg, clues) = (svg(UNIQUE, &["--answers"]), UNIQUE.replace('.', ""));
    let [sheet, key] = pages(&svg)[..] else { panic!("expected two pages") };
    assert_eq!(texts(sheet).concat(), format!("SudokuPuzzle 1Easy{clues}1"));
    assert_eq!(texts(key).concat(), format!("SudokuAnswersPuzzle 1{SOLUTION}2"));
    assert_eq!(
        key.matches("font-weight").count() - 2,
        clues.len(),
        "the clues are bold, as are two headings"
    );
    assert_eq!(key.matches(r##"fill="#e1e1e1""##).count(), clues.len(), "the clues are shaded");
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
#[ignore = "needs the tools qpdf and Poppler"]
fn a_generated_book_is_a_sound_pdf() {
    let folder = Folder::new();
    let (path, puzzles) =
        (folder.path("book.pdf"), run(&["generate", "-n", "9", "--difficulty", "hard", "--seed", "1"]));
    pipe(puzzles.stdout, &["print", "--answers", "--title", TITLE, "--output", &path]).exits(0);
    let bytes = fs::read(&path).unwrap();
    let pdf = String::from_utf8_lossy(&bytes);
    assert!(pdf.starts_with("%PDF-") && pdf.trim_end().ends_with("%%EOF") && pdf.contains("/Count 4"));
    assert!(bytes.len() < 30_000, "the fonts are subsets");
    let text = read_pdf(&path);
    assert_eq!((text.matches(TITLE).count(), text.matches("Hard").count()), (4, 9), "{text}");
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
    let shown = texts(&svg(&puzzle, &[])).concat();
    let cells = puzzle.as_bytes().chunks(9).map(|cell| String::from_utf8_lossy(cell).replace('.', ""));
    let (clues, marks): (Vec<_>, Vec<_>) = cells.partition(|digits| digits.len() == 1);
    assert!(shown.contains(&(clues.concat() + &marks.concat())), "{shown}");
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
    assert_eq!(
        words(&svg),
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
fn labels_are_shown_but_never_an_answer() {
    let long = "and on ".repeat(20);
    let sheet = svg(&format!("{UNIQUE} # Monday\n{UNIQUE} {SOLUTION} Tuesday\n{UNIQUE} {long}\n"), &[]);
    let shown = words(&sheet);
    assert_eq!(
        shown[1..9],
        ["Puzzle 1", "Monday", "Easy", "Puzzle 2", "Tuesday", "Easy", "Puzzle 3", "Easy"]
    );
    assert!(shown.len() > 10 && shown[9..].join(" ") == long.trim(), "{shown:?}");
    assert!(words(&svg(&format!("id,Title,puzzle\n7,Moon,{UNIQUE}\n"), &[])).contains(&"Moon"));
    let folder = Folder::new();
    pipe(format!("{UNIQUE} 数独"), &["print", "--output", &folder.path("a.pdf")])
        .exits(0)
        .says("label is left out");
}

#[test]
fn rules_are_stated_once_if_a_page_shares_them() {
    let (diagonal, knight) = (".Shape~4x4.Diagonal~1.Diagonal~-1", ".Shape~4x4.AntiKnight");
    let count = |input: String, word: &str| {
        let (folder, name) = (Folder::new(), "sheet.svg");
        pipe(input, &["print", "--output", &folder.path(name)]).exits(1);
        words(&fs::read_to_string(folder.path(name)).unwrap()).join(" ").matches(word).count()
    };
    let once = count(format!("{knight}\n"), "knight");
    assert!(once > 0);
    assert_eq!(count(format!("{knight}\n\n{knight}\n"), "knight"), once);
    assert_eq!(count(format!("{knight}\n\n{diagonal}\n\n{knight}\n"), "knight"), 2 * once);
    let ruled = svg(UNIQUE, &["--rule", "Cage~10~R1C3~R1C4"]);
    assert!(ruled.contains("stroke-dasharray") && words(&ruled).contains(&"10"));
}

#[test]
fn long_rules_wrap_and_shrink() {
    let digit = |cell: usize| usize::from(SOLUTION.as_bytes()[cell] - b'0');
    // A sum that counts a cell twice has no mark, so each is spelt out.
    let sum =
        |cell| format!(".Sum~{}~R1C1~R1C1~R{}C{}", 2 * digit(0) + digit(cell), cell / 9 + 1, cell % 9 + 1);
    let rules: String = (1..70).map(sum).collect();
    let svg = svg(SOLUTION, &["--paper", "6x9", "--rule", &rules]);
    let lines: Vec<_> = svg.lines().filter(|line| line.contains("r1c1 r1c1")).collect();
    assert!(lines.len() > 10 && lines.iter().all(|line| line.contains(r#"font-size="7""#)), "{lines:?}");
}

#[test]
fn a_warning_that_stands_is_printed() {
    let folder = Folder::new();
    let path = folder.path("sheet.svg");
    let record = format!(r#"{{"puzzle": "{MULTIPLE}", "rules": "Digits rise along each thermometer."}}"#);
    pipe(record, &["print", "--output", &path]).exits(1).says("warning:");
    assert!(words(&fs::read_to_string(path).unwrap()).iter().any(|line| line.starts_with("Warning: ")));
}
