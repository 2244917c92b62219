//! Any bytes give the same records however they are cut, and every puzzle among them reads back.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use ninefold::{Field, FieldGrids, Puzzle, ReadError, Reader, Record, Records, Rules, Shuffle};

/// Gives at most `step` bytes to a read.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..length])
    }
}

/// All that a caller can learn from a record.
#[derive(Debug, PartialEq)]
struct Seen {
    line: u64,
    puzzle: Result<Puzzle, ReadError>,
    extra: Vec<Field>,
    columns: Option<Vec<Field>>,
    answer: Option<Result<Puzzle, ReadError>>,
    prediction: Result<Vec<u8>, ReadError>,
    shuffled: Option<Vec<Field>>,
    position: Option<Puzzle>,
    warning: Option<String>,
}

impl Seen {
    fn of(record: Record) -> Self {
        let mut digits = Vec::new();
        Self {
            line: record.line(),
            puzzle: record.puzzle().cloned().map_err(Clone::clone),
            extra: record.extra(),
            columns: record.columns(),
            answer: record.answer(),
            prediction: record.append_prediction(&mut digits).map(|_| digits),
            shuffled: record.puzzle().ok().and_then(|puzzle| {
                let grids =
                    FieldGrids::new(record, record.columns().unwrap_or_else(|| record.extra())).ok()?;
                Some(grids.shuffled(&Shuffle::new(puzzle.shape(), 7, 0)))
            }),
            position: record.position().cloned(),
            warning: record.warning().map(String::from),
        }
    }
}

/// The records, and what was passed over.
fn read(bytes: &[u8], step: usize, batch: usize) -> (Vec<Seen>, Vec<ReadError>) {
    let mut reader = Reader::new(Trickle { bytes, step });
    // The length picks the options, so that any file of puzzles is a seed as it stands.
    reader = match bytes.len() % 16 {
        0 => reader.shape("2x2".parse().unwrap()),
        1 => reader.shape("3x3".parse().unwrap()),
        2 => reader.alphabet("ABCDEFGHI".parse().unwrap()),
        3 => reader.puzzle_name("puzzle"),
        4 => reader.answer_name("solution"),
        5 => reader.puzzle_name("column2").answer_name("id"),
        _ => reader,
    };
    let (mut records, mut seen, mut passed_over) = (Records::new(), Vec::new(), Vec::new());
    loop {
        let outcome = reader.read(&mut records, batch);
        seen.extend(records.iter().map(Seen::of));
        passed_over.extend_from_slice(records.passed_over());
        if !matches!(outcome, Ok(true)) {
            return (seen, passed_over);
        }
    }
}

/// As sudoku.coach packs a game.
fn coach(bytes: &[u8]) -> String {
    format!(
        "SCv7_32_{}",
        data_encoding::BASE32_DNSSEC.encode(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0))
    )
}

fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes, usize::MAX, usize::MAX);
    // Short reads also keep lines off the fast path, which must agree with the parser.
    assert_eq!(whole, read(bytes, 1 + bytes.len() % 7, 1 + bytes.len() % 3));

    // A mutated payload seldom unpacks, so the JSON is packed after it has been mutated.
    let text = String::from_utf8_lossy(bytes);
    let links =
        ["fpuz", "scl", "https://sudokumaker.app/?puzzle="].into_iter().filter(|_| text.starts_with('{'));
    let links = links.map(|start| format!("{start}{}", lz_str::compress_to_base64(&*text)));
    let packed: Vec<Puzzle> = links.chain([coach(bytes)]).filter_map(|link| link.parse().ok()).collect();
    let rules = text.parse::<Rules>().ok();
    let ruled = rules.and_then(|rules| ".".repeat(81).parse::<Puzzle>().unwrap().with_rules(&rules).ok());

    for puzzle in whole.0.into_iter().filter_map(|seen| seen.puzzle.ok()).chain(packed).chain(ruled) {
        if let Ok(link) = puzzle.to_fpuzzles() {
            assert!(link.parse::<Puzzle>().unwrap().digits().eq(puzzle.digits()));
        }
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
});
