use std::collections::VecDeque;
use std::io::{self, Read};
use std::mem::{replace, take};
use std::str::FromStr;

use super::alphabet::Alphabet;
use super::cells::Grid;
use super::decode::{self, Noise, Utf16};
use super::draft::Draft;
use super::error::ReadError;
use super::line::{LONGEST_RECORD, Line};
use super::parser::Parser;
use super::record::Records;
use super::{clean, codes, packed};
use crate::grid::{Puzzle, Shape};

/// Bytes asked of the source at a time.
const BLOCK: usize = 64 << 10;

/// Reads puzzles from any source, working out their form as it goes: lines, drawn grids, tables, JSON,
/// source code or the files of other Sudoku programs.
///
/// A damaged puzzle becomes a record with an error, and the others are read as if it were whole.
/// Memory is bounded if the records are taken in batches. Only a JSON object of columns is held, up to a limit.
///
/// ```
/// use ninefold::{Reader, Records, Solver};
///
/// let file = "id,puzzle\n7,1.....3..4.....2\n8,1.....3..4...\n";
/// let mut reader = Reader::new(file.as_bytes());
/// let mut records = Records::new();
/// while reader.read(&mut records, 10_000)? {
///     let solutions = Solver::new().solve_batch(records.puzzles());
///     assert_eq!((records.len(), solutions.len()), (2, 1));
///     assert_eq!(records.iter().next().unwrap().extra()[0].value, "7");
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    source: R,
    parser: Parser,
    /// Drafts that the last batch had no room for. One closing bracket can give a whole table.
    waiting: VecDeque<Draft>,
    /// `buffer[start..end]` is UTF-8 that has not been parsed; it has no line end before `searched`.
    buffer: Vec<u8>,
    start: usize,
    searched: usize,
    end: usize,
    encoding: Encoding,
    noise: Noise,
    /// The number of the line at `start`.
    line: u64,
    position: Position,
    exhausted: bool,
    /// Whether the last line has had no end.
    is_line_open: bool,
    last_shape: Option<Shape>,
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Utf16),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    LineStart,
    /// After a carriage return, which a line feed may follow.
    AfterReturn,
    /// Within a very long line of JSON or XML, which is parsed in pieces.
    InDocument,
    /// Within a line that was refused for its length.
    Skipping,
}

impl<R: Read> Reader<R> {
    /// A reader of this source. It does its own buffering.
    pub fn new(source: R) -> Self {
        Self {
            source,
            parser: Parser::default(),
            waiting: VecDeque::new(),
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            end: 0,
            encoding: Encoding::Unknown,
            noise: Noise::default(),
            line: 1,
            position: Position::LineStart,
            exhausted: false,
            is_line_open: false,
            last_shape: None,
        }
    }

    /// Gives this shape to every puzzle that has no prefix of its own.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.parser.options.shape = Some(shape);
        self
    }

    /// Reads these symbols as the digits.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.options.alphabet = Some(alphabet);
        self
    }

    /// Takes each puzzle from the column or key of this name, whatever the others look like.
    #[must_use]
    pub fn puzzle_name(mut self, name: impl Into<String>) -> Self {
        self.parser.options.puzzle_name = Some(name.into());
        self
    }

    /// Takes each answer from the column or key of this name, and from no other.
    #[must_use]
    pub fn answer_name(mut self, name: impl Into<String>) -> Self {
        self.parser.options.answer_name = Some(name.into());
        self
    }

    /// Reads SudokuPad's short links too. The library opens no connection: `fetch` is given a path on SudokuPad's server,
    /// such as `/api/puzzle/abc123`, and gives the text that is there, or why it cannot.
    #[must_use]
    pub fn fetch(mut self, fetch: fn(&str) -> Result<String, String>) -> Self {
        self.parser.options.fetch = Some(fetch);
        self
    }

    /// Replaces `records` with the next ones, up to `wanted` of them. Returns false at the end of input.
    ///
    /// If the source fails with [`io::ErrorKind::WouldBlock`], this returns true with the records that
    /// are complete, which may be none. That way a puzzle being typed is answered at once.
    ///
    /// # Errors
    /// If the source fails otherwise, or is binary data. `records` then has those read before that.
    pub fn read(&mut self, records: &mut Records, wanted: usize) -> io::Result<bool> {
        let wanted = wanted.max(1);
        records.clear();
        records.options.clone_from(&self.parser.options);
        self.hand_over(records, wanted);
        loop {
            self.parse(records, wanted)?;
            if records.len() >= wanted {
                return Ok(true);
            }
            if self.exhausted {
                self.parser.finish();
                self.hand_over(records, wanted);
                return Ok(!records.is_empty());
            }
            match self.fill() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.parser.pause();
                    self.hand_over(records, wanted);
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => outcome?,
            }
        }
    }

    /// All the remaining records.
    ///
    /// # Errors
    /// If the source fails, would block, or is binary data.
    pub fn read_all(mut self) -> io::Result<Records> {
        let mut records = Records::new();
        self.read(&mut records, usize::MAX)?;
        if self.exhausted { Ok(records) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    /// Makes records of the drafts, until there are enough.
    fn hand_over(&mut self, records: &mut Records, wanted: usize) {
        records.pass_over(&mut self.parser.drafts.passed_over);
        while records.len() < wanted {
            let drafts = &mut self.parser.drafts;
            match self.waiting.pop_front() {
                Some(draft) => {
                    let draft = codes::fetched(draft, self.parser.options.fetch);
                    records.assemble(self.unless_cut(draft));
                }
                None if drafts.found.is_empty() => return,
                // The two buffers change places, so nothing is copied.
                None => drafts.found = replace(&mut self.waiting, take(&mut drafts.found).into()).into(),
            }
        }
    }

    /// A file that is cut within its last line can leave 16 or 36 cells, which would pass for a small puzzle.
    fn unless_cut(&mut self, draft: Draft) -> Draft {
        let Ok(Grid { puzzle, is_open_ended, .. }) = &draft.grid else { return draft };
        let (size, last) = (puzzle.shape().size(), self.last_shape.replace(puzzle.shape()));
        let is_last = self.exhausted && self.waiting.is_empty() && *is_open_ended;
        let may_start = |last: Shape| {
            let cells: Vec<u8> = puzzle.digits().chain(std::iter::repeat(0)).take(last.area()).collect();
            matches!(last.size(), 9 | 16 | 25) && size < 9 && !Puzzle::new(last, &cells).has_clash()
        };
        if !(is_last && self.is_line_open && last.is_some_and(may_start)) {
            return draft;
        }
        let (area, shape) = (size * size, puzzle.shape());
        let reason = format!(
            "the last line may be cut, with {area} cells left; if it is whole, start it with {shape}:"
        );
        Draft { grid: Err(ReadError::unseen(draft.line, 1, reason)), ..draft }
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.searched, self.end) = (self.searched.saturating_sub(self.start), self.end - self.start);
        self.start = 0;
        // Growing by steps keeps the parsing of one short text cheap.
        let room = self.buffer.len().clamp(1024, BLOCK / 2) * 2;
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let mut fresh = self.end;
        self.end += self.source.read(&mut self.buffer[fresh..fresh + room])?;
        self.exhausted = self.end == fresh;

        if let (Encoding::Unknown, Some(&first)) = (&self.encoding, self.buffer[..self.end].first_chunk()) {
            self.encoding = Utf16::detect(first).map_or(Encoding::Bytes, Encoding::Utf16);
            (fresh, self.searched) = (0, 0);
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let text = decoder.decode(&self.buffer[fresh..self.end]);
            self.buffer.truncate(fresh);
            self.buffer.extend(text.bytes());
            self.end = self.buffer.len();
        }
        Ok(())
    }

    /// Parses the lines in the buffer, until there are enough records.
    fn parse(&mut self, records: &mut Records, wanted: usize) -> io::Result<()> {
        if matches!(self.encoding, Encoding::Unknown) && !self.exhausted {
            return Ok(());
        }
        while records.len() < wanted && self.start < self.end {
            if self.position == Position::AfterReturn {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.position = Position::LineStart;
                continue;
            }
            if self.position == Position::LineStart && self.parse_clean_lines(records, wanted) {
                continue;
            }
            let from = self.searched.max(self.start);
            let line_end = memchr::memchr2(b'\n', b'\r', &self.buffer[from..self.end]).map(|at| from + at);
            self.searched = line_end.unwrap_or(self.end);
            let overlong = self.searched - self.start > LONGEST_RECORD;
            if overlong {
                self.parse_overlong()?;
            } else if line_end.is_some() || self.exhausted {
                let was_utf16 = matches!(self.encoding, Encoding::Utf16(_));
                self.noise.check(&self.buffer[self.start..self.searched], was_utf16)?;
                self.parse_line();
            } else {
                break;
            }
            self.hand_over(records, wanted);
        }
        Ok(())
    }

    fn parse_line(&mut self) {
        let text = decode::text(&self.buffer[self.start..self.searched]);
        let line = Line { number: self.line, text: text.trim_start_matches('\u{feff}') };
        match self.position {
            Position::Skipping => {}
            Position::InDocument => self.parser.piece(line, true),
            _ => self.parser.line(line),
        }
        let is_return = self.searched < self.end && self.buffer[self.searched] == b'\r';
        self.position = if is_return { Position::AfterReturn } else { Position::LineStart };
        self.is_line_open = self.searched == self.end;
        self.start = self.end.min(self.searched + 1);
        self.line += 1;
    }

    /// Takes the first part of a line that is over the limit. Only JSON and XML may be, a record at a time.
    fn parse_overlong(&mut self) -> io::Result<()> {
        let bytes = &self.buffer[self.start..self.start + LONGEST_RECORD];
        if bytes.contains(&0) {
            return Err(decode::not_text());
        }
        let length = bytes.iter().rposition(u8::is_ascii).map_or(bytes.len(), |last| last + 1);
        let text = decode::text(&bytes[..length]);
        let line = Line { number: self.line, text: text.trim_start_matches('\u{feff}') };
        if self.position == Position::LineStart {
            self.position =
                if self.parser.begin_pieces(line) { Position::InDocument } else { Position::Skipping };
        } else if self.position == Position::InDocument {
            self.parser.piece(line, false);
        }
        self.start += length;
        Ok(())
    }

    /// Takes the fast path; false if there is none here.
    fn parse_clean_lines(&mut self, records: &mut Records, wanted: usize) -> bool {
        let Some(path) = self.parser.fast_path() else { return false };
        let mut numbers = self.line..self.line.saturating_add((wanted - records.len()) as u64);
        let rest = clean::read_lines(path, &self.buffer[self.start..self.end], &mut numbers, records);
        self.start = self.end - rest.len();
        let has_read = replace(&mut self.line, numbers.start) < self.line;
        if has_read {
            self.last_shape = Some(Shape::CLASSIC);
        }
        has_read
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}

/// Reads a text that holds exactly one puzzle, in any form that [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(puzzle) = packed::read_one(text.as_bytes()) {
            return Ok(puzzle);
        }
        let records = Reader::new(text.as_bytes())
            .read_all()
            .map_err(|error| ReadError::unseen(1, 1, error.to_string()))?;
        let record = records.only()?;
        // There is no warning to give here.
        match record.not_understood(None) {
            Some(reason) => Err(ReadError::unseen(record.line(), 1, reason)),
            None => record.puzzle().cloned().map_err(Clone::clone),
        }
    }
}
