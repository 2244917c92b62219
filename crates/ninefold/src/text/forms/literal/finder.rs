//! Makes drafts of the puzzles in a finished value.

use std::sync::Arc;

use super::layout::{self, Layout};
use super::look::{self, has_puzzles, is_unsolved};
use super::value::{Kind, Look, Value};
use super::{columns, grids, notes};
use crate::names::quoted;
use crate::text::codes;
use crate::text::draft::{Doubt, Draft, Drafts, Notes};
use crate::text::error::Setting;
use crate::text::fields::answer::{Answers, SAMPLE};
use crate::text::fields::puzzle::{self, Choice};
use crate::text::options::Options;
use crate::text::{likeness, other_rules, overlapping};

/// Where the last record had its puzzle and its answer. A lost one is looked for there.
#[derive(Default)]
pub struct Precedent {
    key: Option<String>,
    answer_names: Arc<Vec<String>>,
    /// How many records have been asked for those.
    asked: usize,
    /// In a row of fields: the puzzle's index, and the row's width.
    column: Option<(usize, usize)>,
}

pub struct Finder<'a> {
    pub precedent: &'a mut Precedent,
    pub options: &'a Options,
    pub drafts: &'a mut Drafts,
    /// What the collections around the value in hand say of its rules.
    pub around: Option<Arc<Doubt>>,
}

impl Finder<'_> {
    /// Reads part of a collection, which may say something of the rules.
    pub fn within<T>(&mut self, doubt: Option<Arc<Doubt>>, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.around.clone();
        self.around = doubt.or_else(|| outer.clone());
        let result = read(self);
        self.around = outer;
        result
    }

    /// Reads a value that stands in no other. False if it is no record.
    pub fn outermost(&mut self, value: &Value) -> bool {
        let is_expected = self.precedent.key.is_some() || self.options.puzzle_name.is_some();
        if (value.is_object() && is_expected) || value.look == Look::Answers {
            self.require(value);
            return true;
        }
        self.find(value)
    }

    /// Drafts a value's puzzles, or an error if it has none.
    fn require(&mut self, value: &Value) {
        if self.find(value) {
            return;
        }
        let reason = match &self.options.puzzle_name {
            Some(name) if value.is_object() => format!("this object has no key {}", quoted(name)),
            _ if value.look == Look::Answers => "there is an answer here, but no puzzle".into(),
            _ => return self.push(self.grids(value), None, Notes::default()),
        };
        self.drafts.push_error(value.error(reason));
    }

    /// Drafts the puzzles of a list or an object. False if it has none.
    pub fn find(&mut self, value: &Value) -> bool {
        match value.kind {
            Kind::Object => self.layout(value).map(|layout| self.object(value, layout)).is_some(),
            Kind::List => self.within(notes::doubt_of(value), |finder| finder.list(value)),
            _ => false,
        }
    }

    pub fn layout(&self, object: &Value) -> Option<Layout> {
        layout::of_object(object, self.precedent.key.as_deref(), self.options)
    }

    fn object(&mut self, object: &Value, layout: Layout) {
        let first = self.drafts.found.len();
        self.object_by_parts(object, layout);
        let words =
            || object.items.iter().filter(|it| it.is_atom() && !has_puzzles(it) && it.text.len() < 64);
        let fields = || Vec::from_iter(words().map(|member| member.to_field(member.name())));
        let parts = &self.drafts.found[first..];
        if parts.len() > 1
            && let is_said = fields().iter().any(other_rules::names_overlap)
            && let Some(figure) = overlapping::parts::joined(parts, is_said, self.options)
        {
            self.drafts.found.truncate(first);
            self.precedent.key = None;
            let (grid, answer) =
                figure.map_or_else(|why| (Err(object.error(why)), None), |it| (Ok(it.0.into()), it.1));
            let notes = Notes { fields: fields(), answer, around: self.around.clone(), ..Notes::default() };
            self.drafts.push(object.line, grid, notes);
        }
    }

    fn object_by_parts(&mut self, object: &Value, layout: Layout) {
        match layout {
            Layout::Record => self.fields(object),
            Layout::NestedRecord(index) => {
                let (before, after) = (&object.items[..index], &object.items[index + 1..]);
                self.require(&object.object_here([before, &object.items[index].items, after].concat()));
            }
            Layout::Columns(index) => self.columns(object, &object.items[index]),
            Layout::HeadedRows(index) => self.within(notes::doubt_among(&object.items), |finder| {
                finder.items(&object.items[index].items, columns::headings(&object.items));
            }),
            Layout::KeyedByPuzzles => self.keyed_by_puzzles(object),
            Layout::Collection => self.within(notes::doubt_among(&object.items), |finder| {
                finder.members(&object.items.iter().collect::<Vec<_>>(), false);
            }),
            Layout::Document => {
                let is_fpuzzles = look::is_fpuzzles(object);
                self.drafts.found.push(codes::read_document(&object.to_json(), is_fpuzzles, object.line));
            }
        }
    }

    /// Drafts a record, unless it is not plain which of its members is the puzzle.
    fn fields(&mut self, record: &Value) {
        let Choice { index, doubt } = self.choose(record);
        let Some(doubt) = doubt else { return self.record(record, index) };
        let refusal = Draft::from(record.error(doubt).needing(Setting::PuzzleName));
        self.drafts.found.push(refusal.with(notes::beside(record, None)));
    }

    /// The member that is a record's puzzle, whose key the next record follows.
    fn choose(&mut self, record: &Value) -> Choice {
        let glances: Vec<_> = record.items.iter().map(|member| grids::glance(member, self.options)).collect();
        let choice = puzzle::choose(&glances, self.precedent.key.as_deref(), self.options);
        // A fragment, which only its place among records shows to be one.
        let fragment =
            || Choice { index: record.items.iter().position(layout::stands_alone).unwrap_or(0), doubt: None };
        let choice = choice.unwrap_or_else(fragment);
        if choice.doubt.is_none() {
            self.precedent.key = Some(record.items[choice.index].name().into());
        }
        choice
    }

    fn list(&mut self, list: &Value) -> bool {
        let grids = grids::in_list(list, self.options);
        if !grids.is_empty() {
            self.drafts.found.extend(grids.into_iter().map(grids::draft));
        } else if list.look == Look::Prose {
            self.record(&list.object_here([list.clone().named("label")]), 0);
        } else if let Some(index) = self.puzzle_in_row(list) {
            let field = |(index, item): (usize, &Value)| item.clone().named(&format!("column{}", index + 1));
            self.record(&list.object_here(list.items.iter().enumerate().map(field)), index);
        } else if list.look == Look::Container {
            self.items(&list.items, None);
        } else {
            return false;
        }
        true
    }

    fn puzzle_in_row(&mut self, list: &Value) -> Option<usize> {
        let width = list.items.len();
        let last_column = self.precedent.column.filter(|last| last.1 == width).map(|last| last.0);
        let index = layout::puzzle_in_row(list, last_column, self.options)?;
        if is_unsolved(&list.items[index]) {
            self.precedent.column = Some((index, width));
        }
        Some(index)
    }

    /// Reads the first items of a list of records, or all of them.
    pub fn items(&mut self, items: &[Value], headings: Option<&[Value]>) {
        let first = items.iter().position(has_puzzles).unwrap_or(0);
        self.look_ahead(items.iter(), headings);
        for (index, item) in items.iter().enumerate() {
            // An object with no puzzle at the head of a list describes the list.
            if index < first
                && item.is_object()
                && item.look == Look::Other
                && !item.is_parallel_to(&items[first])
            {
                self.find(item);
            } else {
                self.item(item, headings);
            }
        }
    }

    /// Reads one more item of a list of records.
    pub fn item(&mut self, item: &Value, headings: Option<&[Value]>) {
        match headings.and_then(|headings| columns::under_headings(item, headings)) {
            Some(row) => self.require(&look::judged(row, self.options)),
            None => self.require(item),
        }
    }

    /// Takes the first whole record as the precedent, so that those before it read as they would after it.
    fn look_ahead<'v>(&mut self, mut records: impl Iterator<Item = &'v Value>, headings: Option<&[Value]>) {
        let Some(record) = records.find(|item| item.look == Look::Container && is_unsolved(item)) else {
            return;
        };
        let headed = headings.and_then(|headings| columns::under_headings(record, headings));
        let record = headed.as_ref().unwrap_or(record);
        if !record.is_object() {
            self.puzzle_in_row(record);
        } else if self.layout(record) == Some(Layout::Record) {
            let index = self.choose(record).index;
            self.learn(&self.grids(&record.items[index]), &notes::beside(record, Some(index)));
        }
    }

    /// Notes the keys under which the first records have whole answers, as `output` may.
    fn learn(&mut self, grids: &[Draft], notes: &Notes) {
        self.precedent.asked += 1;
        if let (Some(Draft { grid: Ok(grid), .. }), ..=SAMPLE) = (grids.first(), self.precedent.asked) {
            Answers::of(notes, grid, self.options).teach(Arc::make_mut(&mut self.precedent.answer_names));
        }
    }

    fn columns(&mut self, object: &Value, puzzles: &Value) {
        let members = object.items.iter().filter(|member| !std::ptr::eq(*member, puzzles));
        let (columns, others): (Vec<&Value>, Vec<&Value>) =
            members.partition(|member| columns::belongs_with(member, puzzles, object, self.options));
        self.within(notes::doubt_among(others.iter().copied()), |finder| {
            finder.within(notes::doubt_of(puzzles), |finder| {
                finder.precedent.key = None;
                let first = columns::rows(puzzles, &columns).find(|row| is_unsolved(&row.items[0]));
                first.iter().for_each(|row| drop(finder.choose(row)));
                columns::rows(puzzles, &columns).for_each(|row| finder.fields(&row));
            });
            finder.members(&others, true);
        });
    }

    fn keyed_by_puzzles(&mut self, object: &Value) {
        // `{"53..7": "easy"}` only labels its puzzles.
        let name = if object.items.iter().any(Value::is_grid) { "solution" } else { "label" };
        for value in &object.items {
            let puzzle = look::judged(value.string_here(value.name()), self.options);
            let fields =
                if value.is_object() { value.items.clone() } else { vec![value.clone().named(name)] };
            self.record(&value.object_here(std::iter::once(puzzle).chain(fields)), 0);
        }
    }

    /// Reads some members of an object whose other members are read apart from them.
    pub fn part_of_object(&mut self, part: &Value, is_map: bool) {
        match self.layout(part) {
            Some(layout @ (Layout::Columns(_) | Layout::HeadedRows(_) | Layout::KeyedByPuzzles)) => {
                self.object(part, layout);
            }
            _ => self.members(&part.items.iter().collect::<Vec<_>>(), !is_map),
        }
    }

    /// Reads members that have puzzles of their own. A puzzle's key is its label.
    fn members(&mut self, members: &[&Value], is_beside_records: bool) {
        let options = self.options;
        let is_game = |member: &Value| puzzle::names_game_in_progress(member.name());
        let first = members.iter().find(|member| has_puzzles(member) && !is_game(member));
        let has_records = is_beside_records || members.iter().any(|member| member.look == Look::Container);
        let is_numbered =
            !is_beside_records && members.iter().all(|member| member.name().parse::<u64>().is_ok());
        self.look_ahead(members.iter().copied().filter(|member| member.is_object()), None);
        for &member in members {
            let is_row = is_numbered
                || (member.is_object() && first.is_some_and(|first| member.is_parallel_to(first)));
            let is_aside = options.names_answer(member.name())
                || (is_game(member) && (is_beside_records || first.is_some()))
                || (options.puzzle_name.is_some() && !is_row && !layout::has_named_puzzle(member, options));
            let is_fragment = likeness::is_fragment(&member.text) && likeness::has_gaps(&member.text);
            let is_puzzle = is_row
                || layout::stands_alone(member)
                || (!has_records && (has_puzzles(member) || is_fragment));
            if is_aside || !is_puzzle {
                self.pass_over(member);
            } else if member.is_atom() || member.is_grid() {
                self.push(self.grids(member), None, Notes::label(Some(member.name().into())));
            } else {
                self.require(member);
            }
        }
    }

    fn pass_over(&mut self, member: &Value) {
        if has_puzzles(member) || member.look == Look::Answers {
            let reason = format!("the grids under {} belong to no record", quoted(member.name()));
            self.drafts.passed_over.push(member.error(reason));
        }
    }

    /// Drafts an object whose member at `index` is the puzzle.
    fn record(&mut self, object: &Value, index: usize) {
        if let Some(error) = object.over_limit() {
            return self.drafts.push_error(error);
        }
        let (grids, notes) = (self.grids(&object.items[index]), notes::beside(object, Some(index)));
        self.learn(&grids, &notes);
        self.push(
            grids,
            Some(object.line),
            Notes { answer_names: self.precedent.answer_names.clone(), ..notes },
        );
        notes::with_other_puzzles(object, index, self.options).for_each(|member| self.pass_over(member));
    }

    fn grids(&self, puzzle: &Value) -> Vec<Draft> {
        puzzle.over_limit().map_or_else(|| grids::read(puzzle, self.options), |error| vec![error.into()])
    }

    /// The notes go with the first grid. `line` is where their record starts.
    fn push(&mut self, grids: Vec<Draft>, line: Option<u64>, mut notes: Notes) {
        for draft in grids {
            let line = line.unwrap_or(draft.line);
            self.drafts.found.push(
                Draft { line, ..draft }
                    .with(Notes { around: self.around.clone(), ..std::mem::take(&mut notes) }),
            );
        }
    }
}
