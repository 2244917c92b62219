//! Each form that puzzles come in, and what comes with them.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use ninefold::{Cell, Puzzle, Reader, Records};

use crate::{A, B, SOLUTION, grid, lines, read, records};

/// Every file in `one` holds the first puzzle, and every file in `two` holds both.
fn fixtures() -> impl Iterator<Item = (String, Vec<u8>, &'static [&'static str])> {
    [("one", &[A][..]), ("two", &[A, B])].into_iter().flat_map(|(folder, expected)| {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder));
        files.unwrap().map(move |file| {
            let path = file.unwrap().path();
            (path.display().to_string(), fs::read(&path).unwrap(), expected)
        })
    })
}

fn extra(input: &str) -> Vec<String> {
    let records = records(input);
    let fields = records.iter().flat_map(|record| record.extra());
    fields.map(|field| format!("{}={}", field.name, field.value)).collect()
}

#[test]
fn every_fixture_gives_its_puzzles() {
    for (name, bytes, expected) in fixtures() {
        assert_eq!(read(bytes), expected, "{name}");
    }
}

#[test]
fn fixtures_read_the_same_a_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    for (name, bytes, expected) in fixtures() {
        assert_eq!(lines(&Reader::new(Trickle(&bytes)).read_all().unwrap()), expected, "{name}");
    }
}

/// Reads a text that pauses after every line. Returns what was read before its end, and in all.
fn typed(text: &str) -> (Vec<String>, Vec<String>) {
    struct Typist<'a>(std::str::SplitInclusive<'a, char>, bool);
    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 = !self.1;
            if self.1 {
                self.0.next().unwrap_or("").as_bytes().read(buffer)
            } else {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
    }
    let (mut reader, mut records) = (Reader::new(Typist(text.split_inclusive('\n'), false)), Records::new());
    let mut batches = Vec::new();
    while reader.read(&mut records, 100).unwrap() {
        batches.push(lines(&records));
    }
    (batches[..text.lines().count()].concat(), batches.concat())
}

#[test]
fn pauses_change_nothing() {
    let texts = fixtures().filter_map(|(_, bytes, _)| String::from_utf8(bytes).ok());
    let ruled = format!("---------\n{}", grid(A, "").replace('.', "-"));
    let short = format!("{}\n{}", &grid(A, "")[..80], grid(B, ""));
    for text in texts.filter(|text| text.len() < 2000 && !text.contains('\0')).chain([ruled, short]) {
        assert_eq!(typed(&text).1, read(&text), "{text}");
    }
}

#[test]
fn a_pause_gives_up_what_is_whole() {
    for text in [format!("{A}\n"), grid(A, ""), format!("0,1,2,3,4,5,6,7,8\n{}", grid(A, ","))] {
        assert_eq!(typed(&text).0, [A], "{text}");
    }
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    for (name, bytes, expected) in fixtures() {
        let Ok(text) = String::from_utf8(bytes) else { continue };
        let text = text.replace("\r\n", "\n");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for end in ["\r\n", "\r"] {
            assert_eq!(read(text.replace('\n', end)), expected, "{name} with {end:?}");
        }
        assert_eq!(read(format!("\u{feff}{}", text.trim_end_matches('\n'))), expected, "{name}");
        assert_eq!(read([vec![0xff, 0xfe], utf16(u16::to_le_bytes)].concat()), expected, "{name}");
        assert_eq!(read([vec![0xfe, 0xff], utf16(u16::to_be_bytes)].concat()), expected, "{name}");
    }
}

#[test]
fn any_usual_blank_will_do() {
    for blank in ["0", "_", "*", "-", "x", "X", "?", "·"] {
        for text in [B.into(), grid(B, ""), grid(B, " "), grid(B, ",")] {
            assert_eq!(read(text.replace('.', blank)), [B], "{text} with {blank}");
        }
    }
    assert_eq!(read(A.replace('.', " ")), [A]);
    assert_eq!(read(A.replace("...", "…")), [A]);
}

#[test]
fn an_empty_row_is_not_a_rule() {
    let puzzle = format!("{}.........{}", &A[..36], &A[45..]);
    for (between, blank) in [("", "-"), (" ", "_"), ("", "*"), (",", ""), ("\t", "")] {
        assert_eq!(read(grid(&puzzle, between).replace('.', blank)), [&*puzzle], "{between:?} {blank:?}");
    }
}

#[test]
fn pencil_marks_come_as_a_grid_or_as_729_characters() {
    let drawn: Puzzle = grid(A, " ").replace('.', "1249").parse().unwrap();
    assert_eq!(drawn.allowed(Cell::new(0, 2)).iter().collect::<Vec<_>>(), [1, 2, 4, 9]);
    assert!(drawn.to_string().starts_with("....5......3......12.4....9"));
    assert_eq!(drawn.to_string().parse().as_ref(), Ok(&drawn));
    // SudoCue's .sdx marks the player's own digits with a u.
    assert_eq!(grid(A, " ").replace('.', "1249").replacen('5', "u5", 1).parse(), Ok(drawn));
}

#[test]
fn labels_columns_and_keys_come_through() {
    assert_eq!(extra(&format!("no.7 {A} rated 1.2\n")), ["label=no.7 rated 1.2"]);
    assert_eq!(extra(&format!("Monday\n{}", grid(A, ""))), ["label=Monday"]);
    assert_eq!(extra(&format!("id,puzzle\n\"a,\"\"b\"\"\",{A}\n007,{B}\n")), ["id=a,\"b\"", "id=007"]);
    assert_eq!(extra(&format!("7\t{A}\teasy\n")), ["column1=7", "column3=easy"]);
    assert_eq!(extra(&format!(r#"{{"tags":[1,"é"],"puzzle":"{A}"}}"#)), [r#"tags=[1,"é"]"#]);
    assert_eq!(extra(&format!(r#"{{"id":7,"data":{{"puzzle":"{A}","level":2}}}}"#)), ["id=7", "level=2"]);
    assert_eq!(extra(&format!(r#"{{"id":7,"source":"s","line":3,"puzzle":"{A}"}}"#)).len(), 3);
    assert_eq!(extra(&format!(r#"<game id="4" data="{A}" note="hi"/>"#)), ["id=4", "note=hi"]);
    assert_eq!(extra(&format!("# Mon\n{}\n# Tue\n{}", grid(A, ""), grid(B, ""))), ["label=Mon", "label=Tue"]);
    assert_eq!(extra(&format!("#1 {A}\n# {B}\n#{B}\n")), ["label=#1"]);
}

#[test]
fn a_solution_beside_a_puzzle_is_its_answer() {
    for input in [
        format!("{A} {SOLUTION}"),
        format!("{A},{SOLUTION}"),
        format!("solution,puzzle\n{SOLUTION},{A}"),
        format!(r#"{{"solution":"{SOLUTION}","mission":"{A}"}}"#),
    ] {
        let records = records(&input);
        assert_eq!(lines(&records), [A], "{input}");
        assert_eq!(records.iter().next().unwrap().answer(), Some(SOLUTION.parse()), "{input}");
    }
}

#[test]
fn an_object_of_columns_is_a_table() {
    let lists =
        format!(r#"{{"id":[7,8],"puzzle":["{A}","{B}"],"answer":["{SOLUTION}",null],"more":["{B}"]}}"#);
    assert_eq!(read(&lists), [A, B, B]);
    assert_eq!(extra(&lists)[2..], ["id=8", "answer=null"]);
    let numbered =
        records(format!(r#"{{"puzzle":{{"0":"{A}","1":"{B}"}},"answer":{{"0":"{SOLUTION}","1":""}}}}"#));
    assert_eq!(
        numbered.iter().map(|record| record.answer()).collect::<Vec<_>>(),
        [Some(SOLUTION.parse()), None]
    );
    let long = format!(r#"{{"puzzles":[{}]}}"#, vec![format!(r#""{A}""#); 20_000].join(","));
    assert_eq!(read(long), vec![A; 20_000]);
}

#[test]
fn a_spreadsheet_may_pad_numbered_columns() {
    let numbers = |count: usize| (0..count).map(|number| format!("{number}.0,")).collect::<String>();
    let (cells, empty) = (grid(A, ",").replace('\n', ","), ",".repeat(82));
    assert_eq!(read(format!("{empty}\nid,{}\n7,{cells}\n{empty}\n \n8,{cells}\n", numbers(81))), [A, A]);
    let rows: String =
        grid(A, ",").lines().enumerate().map(|(index, row)| format!("{index},{row},\n")).collect();
    assert_eq!(read(format!(",{}\n{rows}", numbers(9))), [A]);
}

#[test]
fn the_first_81_numbered_columns_are_the_puzzle() {
    let names =
        |letter: char| (0..81).map(|number| format!("{letter}{number}")).collect::<Vec<_>>().join(",");
    let cells = |line: &str| grid(line, ",").trim_end().replace('\n', ",");
    let both = records(format!("{},{}\n{},{}", names('p'), names('s'), cells(A), cells(SOLUTION)));
    assert_eq!(
        (lines(&both), both.iter().next().unwrap().answer()),
        (vec![A.into()], Some(SOLUTION.parse()))
    );
    assert_eq!(read(format!("puzzle,{}\n{A},{}", names('s'), cells(SOLUTION))), [A]);
    assert!(records(format!("{},c81\n{},3", names('c'), cells(A))).puzzles().is_empty());
}

#[test]
fn what_stands_beside_puzzles_is_not_taken_for_them() {
    let spaced = grid(A, " ").replace('\n', " ");
    for input in [
        format!("{spaced} # 30 clues\n{B}"),
        format!(r#"{{"puzzles":["{A}"],"harder":["{B}"]}}"#),
        format!(r#"{{"puzzles":["{A}"],"more":{{"easy":[{{"puzzle":"{B}"}}]}}}}"#),
        format!(r#"<game note="Bob's" data="{A}"/><game data='{B}'/>"#),
        format!("<grid>{A}</grid>\n<id>10234</id>\n<grid>{B}</grid>"),
        format!("[Puzzle]\n{}[Solution]\n\n{}[Puzzle]\n{}", grid(A, ""), grid(SOLUTION, ""), grid(B, "")),
    ] {
        assert_eq!(read(&input), [A, B], "{input}");
    }
}
