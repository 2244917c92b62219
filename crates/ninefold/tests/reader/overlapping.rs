//! Overlapping grids, in each of their forms.

use ninefold::{Cell, Puzzle};

use super::*;

const SAMURAI: &str = "R1C1~R1C13~R7C7~R13C1~R13C13";
const USUAL: [&str; 8] = [
    SAMURAI,
    "R1C1~R7C7",
    "R1C7~R7C1",
    "R1C1~R1C4~R4C1~R4C4",
    "R1C7~R7C1~R7C13~R13C7",
    "R1C4~R4C13~R7C7~R10C1~R13C10",
    "R1C10~R4C1~R7C7~R10C13~R13C4",
    "R1C1~R1C13~R1C25~R1C37~R7C7~R7C19~R7C31~R13C1~R13C13~R13C25~R13C37",
];
const UNUSUAL: &str = "R1C1~R1C13~R7C7~R13C13~R19C19";

/// A full figure, and a puzzle with about half of its digits.
fn figure(corners: &str) -> [Puzzle; 2] {
    let empty: Puzzle = format!(".Grids~{corners}.~R8C8_5~R9C9_2").parse().unwrap();
    let full = Puzzle::from(empty.solve_any().unwrap());
    let clues: Vec<u8> =
        (0..).zip(full.digits()).map(|(at, digit): (u32, _)| digit * u8::from(at * at % 13 < 4)).collect();
    [empty.with_digits(&clues).unwrap(), full]
}

/// The rectangle around a figure, with these signs for a blank and for a gap, and this between cells.
fn drawn(puzzle: &Puzzle, blank: &str, gap: &str, between: &str) -> String {
    let shape = puzzle.shape();
    let text = |cell| match puzzle.get(cell) {
        Some(digit) => digit.to_string(),
        None => if shape.contains(cell) { blank } else { gap }.into(),
    };
    let row = |row| Vec::from_iter((0..shape.columns() as u8).map(|column| text(Cell::new(row, column))));
    (0..shape.rows() as u8).map(|number| row(number).join(between).trim_end().to_string() + "\n").collect()
}

#[track_caller]
fn assert_reads(text: &str, puzzles: &[&Puzzle]) {
    let records = records(text);
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| it.puzzle())),
        Vec::from_iter(puzzles.iter().copied().map(Ok)),
        "{text}"
    );
}

#[test]
fn a_usual_layout_needs_no_sign_for_its_gaps() {
    for [puzzle, full] in USUAL.map(figure) {
        let size = format!("{} {}\n", puzzle.shape().rows(), puzzle.shape().columns());
        for (blank, gap, between) in
            [("-", "-", " "), (".", ".", ""), ("0", "0", ","), ("*", "", ""), ("", "", ";")]
        {
            let text = drawn(&puzzle, blank, gap, between);
            assert_reads(&text, &[&puzzle]);
            assert_reads(&format!("{text}\n{text}"), &[&puzzle, &puzzle]);
        }
        let sized = size + &drawn(&puzzle, "-", "-", " ");
        assert_reads(&sized.repeat(2), &[&puzzle, &puzzle]);
        assert_reads(&format!("id\trows\n7\t{}", sized.replace('\n', "/")), &[&puzzle]);
        for gap in [".", ""] {
            assert_reads(&drawn(&puzzle, ".", gap, "").replace('\n', ""), &[&puzzle]);
        }
        assert_reads(&full.to_string(), &[&full]);
    }
}

#[test]
fn any_layout_is_read_if_its_gaps_show() {
    for [puzzle, full] in [SAMURAI, UNUSUAL].map(figure) {
        for (blank, gap, between) in
            [("0", ".", ""), (".", " ", ""), (".", " ", " "), ("0", "", ","), ("_", "x", " ")]
        {
            assert_reads(&drawn(&puzzle, blank, gap, between), &[&puzzle]);
            assert_reads(&drawn(&full, blank, gap, between), &[&full]);
        }
        let rows = drawn(&puzzle, "0", "-1", ",").replace('\n', "],[");
        assert_reads(&format!("{{\"puzzle\":[[{}]}}", rows.trim_end_matches(",[")), &[&puzzle]);
    }
}

#[test]
fn a_layout_that_cannot_be_told_is_refused() {
    let reason = |text: &str| first_error(text).reason().to_string();
    let [unusual, sensei, samurai] =
        [UNUSUAL, "R1C1~R4C4", SAMURAI].map(|corners| figure(corners)[0].clone());
    assert!(
        reason(&drawn(&unusual, ".", ".", ""))
            .contains("27 rows of up to 27 cells look like overlapping grids")
    );
    assert!(reason(&drawn(&sensei, ".", ".", "")).contains("one of two layouts"));
    assert!(reason(&format!("{A}{B}{SOLUTION}{A}{}", &B[..45])).contains("fit no usual layout"));
    assert!(reason(&format!(r#"{{"type":"samurai","puzzle":"{A}"}}"#)).contains("only one of them"));
    let text = drawn(&samurai, ".", ".", "");
    assert!(reason(&text[22..]).contains("20 rows"));
    let slip = first_error(&format!("{}Q{}", &text[..24], &text[25..]));
    assert_eq!((slip.line(), slip.column(), slip.reason().contains("r2c3 is 'Q'")), (2, 3, true));
}

#[test]
fn grids_that_come_apart_are_joined_by_what_they_share() {
    for [puzzle, full] in [SAMURAI, "R1C7~R7C1"].map(figure) {
        let part = |grid: &Puzzle, corner: Cell| -> String {
            let cells = (0..81).map(|at| Cell::new(corner.row() + at / 9, corner.column() + at % 9));
            cells.map(|cell| grid.get(cell).unwrap_or(0).to_string()).collect()
        };
        let member = |(name, &at): (char, &Cell)| {
            format!(r#""{name}":{{"grid":"{}","solution":"{}"}}"#, part(&puzzle, at), part(&full, at))
        };
        let members = Vec::from_iter(('a'..).zip(puzzle.shape().grids().iter().rev()).map(member)).join(",");
        let text = format!(r#"{{"id":7,"mode":"overlapping","grids":{{{members}}}}}"#);
        assert_reads(&format!("{text}\n{text}"), &[&puzzle, &puzzle]);
        assert_eq!(records(&text).only().unwrap().answer(), Some(Ok(full.clone())));
    }
    let apart = format!(r#"{{"mode":"samurai","grids":["{A}","{B}","{A}"]}}"#);
    assert!(first_error(&apart).reason().contains("agree in no usual layout"));
}

#[test]
fn an_answer_may_have_gaps_or_a_zero() {
    let [puzzle, full] = figure(SAMURAI);
    for answer in
        [full.to_string(), drawn(&full, "", "0", " "), format!("It is:\n{}Done.", drawn(&full, "", " ", ""))]
    {
        assert!(puzzle.answer_digits(&answer, None).into_iter().eq(full.digits()), "{answer}");
    }
    let zero: Puzzle = ".Shape~2x3~0-10".parse().unwrap();
    for answer in ["01A.23", "So: 01A.23.", "[[0, 1, 10], [null, 2, 3]]"] {
        assert_eq!(zero.answer_digits(answer, None), [1, 2, 11, 0, 3, 4], "{answer}");
    }
}
