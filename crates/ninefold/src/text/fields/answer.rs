//! Chooses the field that holds a record's answer. Whatever is meant as one is kept, so that it can be found wrong.

use serde_json::Value;

use super::{prompt, reply};
use crate::grid::Puzzle;
use crate::names::quoted;
use crate::sort::SharedSort;
use crate::text::cells::Grid;
use crate::text::codes::{self, jigsaw};
use crate::text::draft::Notes;
use crate::text::options::Options;
use crate::text::symbol::is_number;

/// A model's first answers may all be junk, so a field has this many records in which to show one.
pub const SAMPLE: usize = 100;

/// How the names of a model's answers end.
const PREDICTIONS: [&str; 9] =
    ["pred", "output", "response", "reply", "completion", "generation", "guess", "answer", "solution"];

/// Why a field may be the answer, the strongest claim first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Named,
    /// It has a full grid, or had one in an earlier record, or is a chat's reply.
    Shown,
    /// It keeps the clues, and fills some blanks.
    Begun,
    /// It is our own solution, or the one that a link stores.
    Stored,
    /// Only its name hints at a prediction. It is never taken, but casts doubt on another.
    Hinted,
}

/// A field, or a part of one.
#[derive(Clone, Debug)]
struct Part {
    name: String,
    text: String,
    is_reply: bool,
}

/// The fields that may hold a record's answer, the likeliest first.
pub struct Answers<'a> {
    claims: Vec<(Claim, Part)>,
    grid: &'a Grid,
}

impl<'a> Answers<'a> {
    pub fn of(notes: &Notes, grid: &'a Grid, options: &Options) -> Self {
        let mut parts = Vec::new();
        for (column, field) in notes.fields.iter().enumerate() {
            if notes.puzzle_column != Some(column) || notes.is_prompt {
                split(&field.name, &field.value, options, 0, &mut parts);
            }
        }
        let parts = join_cells(parts, grid.puzzle.shape().area());
        let claim = |(index, part): (usize, &Part)| {
            let is_ours = index > 0 && is_our_solution(&parts[index - 1].name, &part.name);
            let claim = match &options.answer_name {
                Some(_) => options.names_answer(&part.name).then_some(Claim::Named),
                None if is_ours => Some(Claim::Stored),
                None => part.claim(grid, &notes.answer_names, options),
            };
            Some((claim?, part.clone()))
        };
        let mut claims: Vec<_> = parts.iter().enumerate().filter_map(claim).collect();
        let stored = notes.answer.clone().filter(|_| options.names_answer("solution"));
        claims.extend(
            stored.map(|text| (Claim::Stored, Part { name: "solution".into(), text, is_reply: false })),
        );
        claims.shared_sort_by_key(|&(claim, _)| claim);
        if options.answer_name.is_some() {
            claims.truncate(1);
        }
        Self { claims, grid }
    }

    /// The answer's text. It is empty if the answer has a field and is missing.
    pub fn text(&self) -> Option<&str> {
        let (_, part) = self.claims.first().filter(|(claim, _)| *claim < Claim::Hinted)?;
        Some(part.answer())
    }

    /// Why it is not plain which is the answer: two fields have the same claim, and differ.
    pub fn doubt(&self) -> Option<String> {
        let digits = |part: &Part| reply::digits(&part.text, &self.grid.puzzle, self.grid.alphabet.as_ref());
        let (best, first) = self.claims.first().filter(|(claim, _)| *claim <= Claim::Shown)?;
        self.doubt_by(|claim, part| {
            claim == *best && !part.answer().is_empty() && digits(part) != digits(first)
        })
    }

    /// The same for scoring, where true answers taken for predictions would get full marks: any second field will do.
    pub fn rival(&self) -> Option<String> {
        self.text().and(self.doubt_by(|claim, _| claim != Claim::Stored))
    }

    fn doubt_by(&self, is_rival: impl Fn(Claim, &Part) -> bool) -> Option<String> {
        let ((_, first), rest) = self.claims.split_first()?;
        let (_, other) = rest.iter().find(|(claim, part)| is_rival(*claim, part))?;
        Some(format!("the answer may be in {} or in {}", quoted(&first.name), quoted(&other.name)))
    }

    /// Adds the names that have shown an answer, so that whatever other records have there counts as theirs.
    pub fn teach(&self, names: &mut Vec<String>) {
        for (claim, part) in &self.claims {
            if *claim == Claim::Shown && !prompt::has_words(&part.text) && !names.contains(&part.name) {
                names.push(part.name.clone());
            }
        }
    }
}

impl Part {
    fn answer(&self) -> &str {
        let is_missing =
            ["na", "n/a", "nan", "null", "[]"].iter().any(|it| it.eq_ignore_ascii_case(self.text.trim()));
        if is_missing { "" } else { self.text.trim() }
    }

    fn claim(&self, grid: &Grid, shown: &[String], options: &Options) -> Option<Claim> {
        let (name, text) = (self.name.trim().to_ascii_lowercase(), self.text.trim());
        // `solutions,1` and `solved,true` speak of the puzzle, and are no answers.
        let is_count = text.len() < 10 && is_number(text.trim_end_matches('+'));
        let is_remark =
            is_count || ["true", "false", "yes", "no"].iter().any(|it| it.eq_ignore_ascii_case(text));
        if options.names_answer(&name) && !(is_remark && ["solutions", "solved"].contains(&&*name)) {
            return Some(Claim::Named);
        }
        if self.is_reply || shown.contains(&self.name) {
            return Some(Claim::Shown);
        }
        let hint = (names_prediction(&name) && !is_remark).then_some(Claim::Hinted);
        let (puzzle, area) = (&grid.puzzle, grid.puzzle.shape().area());
        // A canonical form is another grid of the same size, which may be full.
        if 2 * text.len() < area || name.ends_with("canonical") || codes::is_code(text) {
            return hint;
        }
        let digits = reply::digits(text, puzzle, grid.alphabet.as_ref());
        let symbols: String = digits.iter().map(|&digit| char::from(b'A' + digit % 26)).collect();
        let blanks = digits.iter().filter(|&&digit| digit == 0).count();
        let is_rare = |digit: &u8| digits.iter().filter(|&other| other == digit).count() <= 2 * area.isqrt();
        let is_full = digits.len() == area && blanks == 0 && digits.iter().all(is_rare);
        let adds_digits = digits.iter().zip(puzzle.digits()).any(|(&digit, clue)| clue == 0 && digit != 0);
        match () {
            () if is_full
                && !jigsaw::is_map(&symbols)
                && (puzzle.clue_count() == 0 || !prompt::has_words(text)) =>
            {
                Some(Claim::Shown)
            }
            () if !(adds_digits && keeps_clues(&digits, puzzle)) => hint,
            () if 5 * blanks <= area => Some(Claim::Shown),
            () => Some(Claim::Begun),
        }
    }
}

/// `pred_grid`, `y_pred` or `model_output`.
pub fn names_prediction(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    ["pred", "generated"].iter().any(|start| name.starts_with(start))
        || PREDICTIONS.iter().any(|end| name.trim_end_matches('s').ends_with(end) || name.ends_with(end))
}

/// `verdict,solution` with any prefix, as our own CSV has them.
fn is_our_solution(before: &str, name: &str) -> bool {
    name.strip_suffix("solution").is_some_and(|prefix| before.strip_suffix("verdict") == Some(prefix))
}

/// Whether cells, however many, repeat nearly all the clues that they reach, and more than chance would.
pub(crate) fn keeps_clues(digits: &[u8], puzzle: &Puzzle) -> bool {
    let clues = || puzzle.digits().zip(digits).filter(|&(clue, _)| clue != 0);
    let kept = clues().filter(|&(clue, &digit)| clue == digit).count();
    5 * kept > 4 * clues().count() && kept >= puzzle.clue_count().min(6)
}

/// Adds a field's parts: the members of an object, such as our own `extra`, a chat's last reply, or else all of it.
fn split(name: &str, text: &str, options: &Options, depth: usize, parts: &mut Vec<Part>) {
    if reply::names_reasoning(name) && !options.names_answer(name) {
        return;
    }
    let json =
        (text.starts_with(['{', '[']) && text.contains("\":")).then(|| serde_json::from_str(text).ok());
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut add = |text: String, is_reply| parts.push(Part { name: name.into(), text, is_reply });
    match json.flatten() {
        Some(Value::Object(members)) if depth < 4 && !options.names_answer(name) => {
            let mut members: Vec<_> = members.iter().collect();
            members.shared_sort_by_key(|(name, _)| (super::stem(name), name.len(), *name));
            members.iter().for_each(|(name, value)| split(name, &plain(value), options, depth + 1, parts));
        }
        Some(Value::Array(chat)) if chat.iter().all(|message| message["role"].is_string()) => {
            let reply = chat.last().filter(|last| last["role"] != "user" && last["role"] != "system");
            add(reply.map_or(String::new(), |reply| plain(&reply["content"])), reply.is_some());
        }
        // A spreadsheet keeps digits as text behind an apostrophe or a formula.
        _ => add(text.trim_matches(['\'', '"', '=']).into(), false),
    }
}

/// Makes one part of those that have a cell each. With no header, any other numbers come before the cells.
fn join_cells(parts: Vec<Part>, area: usize) -> Vec<Part> {
    let named: Vec<_> = parts.iter().map(|part| (&*part.name, &*part.text)).collect();
    let join = |group: std::ops::Range<usize>| match &parts[group] {
        [part] => vec![part.clone()],
        cells => (cells.rchunks_exact(area))
            .map(|cells| {
                let texts = || cells.iter().map(|cell| cell.text.trim());
                let filled: Vec<_> = texts().map(|cell| if cell.is_empty() { "." } else { cell }).collect();
                let text = if texts().all(str::is_empty) { String::new() } else { filled.join(" ") };
                Part { name: super::stem(&cells[0].name), text, is_reply: false }
            })
            .collect(),
    };
    super::groups(&named, area).into_iter().flat_map(join).collect()
}
