//! Reads an answer, which may be anything that a model has said, as a byte for each cell.

use serde_json::Value;

use crate::grid::{Puzzle, Shape};
use crate::sort::SharedSort;
use crate::text::alphabet::Alphabet;
use crate::text::cells::{Content, Scheme};
use crate::text::likeness::{is_filler, split_prefix};
use crate::text::line::Line;
use crate::text::symbol::{characters, only, words};
use crate::text::{codes, locate, overlapping, packed};

/// The marks that models put before and after their reasoning.
const REASONING: [(&str, &str); 12] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<scratchpad>", "</scratchpad>"),
    ("<analysis>", "</analysis>"),
    ("[think]", "[/think]"),
    ("<|think|>", "<|/think|>"),
    ("◁think▷", "◁/think▷"),
    ("<seed:think>", "</seed:think>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];

impl Shape {
    /// A model's answer as a byte for each cell, for [`Solver::score_batch`](crate::Solver::score_batch).
    ///
    /// The last grid that it states counts, in any form that a puzzle may have. If there is an `<answer>` or a
    /// `\boxed`, that is the one inside, and it is never one inside `<think>`. Other prose gives no cells.
    /// Anything else gives as many as it has, with 0 for each that is no digit.
    ///
    /// ```
    /// let shape = ninefold::Shape::CLASSIC;
    /// assert_eq!(shape.answer_digits("[5, 3, <pad>, 6]"), [5, 3, 0, 6]);
    /// assert!(shape.answer_digits("Sorry, 9 is too many.").is_empty());
    /// ```
    pub fn answer_digits(self, text: &str) -> Vec<u8> {
        Puzzle::new(self, &vec![0; self.area()]).answer_digits(text, None)
    }
}

impl Puzzle {
    /// [`Shape::answer_digits`], in the symbols that the puzzle came in, or in the usual ones if those keep more clues.
    pub fn answer_digits(&self, text: &str, alphabet: Option<&Alphabet>) -> Vec<u8> {
        digits(text, self, alphabet)
    }
}

pub fn digits(text: &str, puzzle: &Puzzle, alphabet: Option<&Alphabet>) -> Vec<u8> {
    let (size, area, mut digits) = (puzzle.shape().size(), puzzle.shape().area(), Vec::new());
    if size == 9
        && puzzle.shape().is_latin()
        && alphabet.is_none()
        && packed::append_digits(text.as_bytes(), &mut digits)
    {
        return digits;
    }
    let text = without_json(without_reasoning(text)).replace("\\boxed {", "\\boxed{");
    let text = marked_answer(&text).unwrap_or(&text).trim();
    if codes::is_code(text) {
        let grid = codes::read(Line { number: 1, text }, text).grid;
        return grid.map(|grid| grid.puzzle.digits().collect()).unwrap_or_default();
    }
    // Among words, two stars set bold type.
    let text = &if text.contains([' ', '\n']) { text.replace("**", "") } else { text.into() };
    if !puzzle.shape().is_latin() {
        return in_an_odd_grid(text, puzzle.shape());
    }
    let read = |cells: &[&str]| Scheme::fitting(cells, puzzle, alphabet).digits(cells, size);

    let mut tries = locate::runs(text, Some(size), alphabet);
    tries.retain(|run| 4 * run.cells.len() >= 3 * area);
    // A grid with as many blanks as a puzzle restates the question, and takes back no answer.
    let is_filled =
        |run: &&locate::Run| 5 * read(&run.texts(text)).iter().filter(|&&it| it == 0).count() <= area;
    let loose = || loose_cells(text, size, alphabet);
    match tries.iter().rfind(is_filled).or(tries.last()) {
        Some(run) if run.is_grid => read(&run.texts(text)),
        Some(run) if run.cells.len() == area => Vec::new(),
        Some(run) if tries.len() > 1 || loose().is_empty() => read(&run.texts(text)),
        _ => read(&loose()),
    }
}

/// The last run of values that fills a grid which is no usual square, or else the longest. A 0 may be a digit there.
fn in_an_odd_grid(text: &str, shape: Shape) -> Vec<u8> {
    let digit = |cell: &str| match Content::of(cell) {
        Content::Number(value) => shape.digit(u8::try_from(value).ok()?),
        Content::Letter(letter) => shape.digit(letter.to_digit(36)? as u8),
        _ => None,
    };
    let is_cell = |cell: &str| digit(cell).is_some() || Content::of(cell).may_be_blank();
    let is_cells = |word: &&str| locate::is_value(word) || characters(word).all(is_cell);
    let is_frame =
        |word: &&str| word.contains('+') || word.contains(|it| matches!(it, '\u{2500}'..='\u{257f}'));
    let words: Vec<&str> = words(text, is_filler).filter(|word| !is_frame(word)).collect();
    let runs = words.chunk_by(|a, b| is_cells(a) && is_cells(b)).filter(|run| is_cells(&run[0]));
    let spellings = runs.flat_map(|run| {
        let packed: Vec<&str> = run.iter().flat_map(|word| characters(word)).collect();
        // A full stop may end the sentence.
        let unstopped = packed.strip_suffix(&["."]).unwrap_or(&packed).into();
        [run.into(), unstopped, packed].map(|cells: Vec<&str>| overlapping::without_gaps(&cells, shape))
    });
    let best =
        spellings.max_by_key(|cells| if cells.len() == shape.area() { usize::MAX } else { cells.len() });
    best.into_iter().flatten().map(|cell| digit(cell).unwrap_or(0)).collect()
}

/// A tag that is only closed was opened by the prompt, and one that is never closed was cut off.
fn without_reasoning(text: &str) -> String {
    let (mut text, mut lower) = (text.to_string(), text.to_ascii_lowercase());
    for (opening, closing) in REASONING {
        if !lower.contains(opening) && !lower.contains(closing) {
            continue;
        }
        let (mut kept, mut start) = (String::new(), 0);
        for part in lower.split_inclusive(closing) {
            let end = part.find(opening).unwrap_or(if part.ends_with(closing) { 0 } else { part.len() });
            kept.extend([&text[start..start + end], "\n"]);
            start += part.len();
        }
        (lower, text) = (kept.to_ascii_lowercase(), kept);
    }
    text
}

/// `reasoning_content` or `thinking`, as a key or as the type of a reply's block.
pub fn names_reasoning(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["think", "thought", "reasoning", "scratchpad", "analysis", "rationale"]
        .iter()
        .any(|word| name.contains(word))
}

/// A text with the JSON object in it, or the list of them, replaced by what that states.
fn without_json(mut text: String) -> String {
    let ends = if text.starts_with('[') { ['[', ']'] } else { ['{', '}'] };
    if let (Some(start), Some(end)) = (text.find(ends[0]), text.rfind(ends[1]))
        && let Some(json) = text.get(start..=end).filter(|json| json.contains("\":"))
        && let Ok(value) = serde_json::from_str(json)
    {
        text.replace_range(start..=end, &stated(&value));
    }
    text
}

/// An object states its answer if it has one, and never its reasoning. Members that are numbered alike make one grid.
fn stated(value: &Value) -> String {
    match value {
        Value::String(text) => format!("\n{text}\n"),
        Value::Array(blocks) if blocks.iter().any(Value::is_object) => blocks.iter().map(stated).collect(),
        Value::Object(_) if value["type"].as_str().is_some_and(names_reasoning) => String::new(),
        Value::Object(members) => {
            let is_answer = |name: &str| {
                ["answer", "solution"].iter().any(|end| name.to_ascii_lowercase().ends_with(end))
            };
            let mut members: Vec<_> = members.iter().filter(|(name, _)| !names_reasoning(name)).collect();
            members.shared_sort_by_key(|(name, _)| (is_answer(name), super::stem(name), name.len(), *name));
            let alike = members.chunk_by(|a, b| super::stem(a.0) == super::stem(b.0));
            alike.fold(String::new(), |text, members| {
                let values: String = members.iter().map(|(_, value)| stated(value)).collect();
                if is_answer(members[0].0) { values } else { format!("{text}\nthen\n{values}") }
            })
        }
        _ => format!("{value}\n"),
    }
}

/// What the last `<answer>` or `\boxed` holds. One that is never closed and has no digit only mentions the mark.
fn marked_answer(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let has_digit = |rest: &str| rest.contains(|symbol: char| symbol.is_ascii_digit());
    let last = |mark: &str, end_in: &dyn Fn(&str) -> Option<usize>| {
        let starts = lower.rmatch_indices(mark).take(8).map(|(at, _)| at + mark.len());
        let end = |start: usize| {
            end_in(&lower[start..]).or(has_digit(&lower[start..]).then_some(lower.len() - start))
        };
        starts.filter_map(|start| Some((start, start + end(start)?))).next()
    };
    let closing_brace = |rest: &str| {
        let mut depth = 1;
        rest.bytes().position(|byte| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth == 0
        })
    };
    let (start, end) =
        last("<answer>", &|rest| rest.find("</answer>")).max(last("\\boxed{", &closing_brace))?;
    Some(&text[start..end])
}

/// The cells of a text that has no grid, unless it is prose.
fn loose_cells<'a>(text: &'a str, size: usize, alphabet: Option<&Alphabet>) -> Vec<&'a str> {
    let usual = Alphabet::starting_at('1', size);
    let is_cell = |cell: &str| {
        matches!(Content::of(cell), Content::Blank | Content::Number(..=36))
            || only(cell).is_some_and(|symbol| {
                usual.digit(symbol).or(alphabet.and_then(|it| it.digit(symbol))).is_some()
            })
    };
    let words: Vec<&str> = words(split_prefix(text).map_or(text, |(_, rest)| rest), is_filler).collect();
    let is_spread = 2 * words.iter().filter(|word| is_cell(word)).count() > words.len();
    let cells = if is_spread { words } else { words.into_iter().flat_map(characters).collect() };
    let is_prose = cells.iter().take(2).all(|cell| !is_cell(cell) && cell.starts_with(char::is_alphabetic));
    if is_prose { Vec::new() } else { cells }
}
