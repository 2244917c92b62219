//! Holds a table's first rows until they have shown which column has the puzzles and which the answers.

use std::sync::Arc;

use super::columns::Table;
use super::relation::Relation;
use crate::text::draft::{Draft, Drafts, Notes};
use crate::text::fields::answer::{self, Answers, SAMPLE};
use crate::text::line::Line;
use crate::text::other_rules;

pub struct Sample {
    table: Arc<Table>,
    held: Vec<(u64, String)>,
    /// How many more rows may be held.
    room: usize,
    /// Whether some column may hold a variant's rules, so that each row must be looked at.
    may_hold_rules: bool,
}

impl Sample {
    pub fn new(table: Table) -> Self {
        let may_hold_rules = table.names.iter().any(|name| other_rules::may_hold_rules(name));
        Self { table: Arc::new(table), held: Vec::new(), room: SAMPLE, may_hold_rules }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The table, once its rows can be read one by one with no further thought.
    #[inline]
    pub fn settled(&self) -> Option<&Arc<Table>> {
        let is_known =
            self.table.is_sure && self.table.doubt.is_none() && self.table.lacks_chosen_column().is_none();
        (self.room == 0 && is_known && !self.may_hold_rules).then_some(&self.table)
    }

    /// What a line is to the table, once it has shown what it can of the columns.
    pub fn relation_to(&mut self, text: &str) -> Relation {
        let fields = (!self.table.is_sure).then(|| self.table.fields(text));
        if let Some(fields) = fields.filter(|fields| fields.len() == self.table.width) {
            let choice = self.table.choose(&fields);
            Arc::make_mut(&mut self.table).settle(choice);
        }
        self.table.relation_to(text)
    }

    pub fn push(&mut self, row: Line, drafts: &mut Drafts) {
        if self.room > 0 {
            let Draft { grid, notes, .. } = self.table.read(row);
            self.may_hold_rules |= notes.fields.iter().any(other_rules::holds_rules);
            let table = Arc::make_mut(&mut self.table);
            if let Ok(grid) = grid {
                Answers::of(&notes, &grid, &table.options).teach(Arc::make_mut(&mut table.answer_names));
            }
            table.answer = table.only_answers();
            let is_known = table.is_sure && table.width <= 1 + usize::from(table.answer.is_some());
            self.room = if is_known { 0 } else { self.room - 1 };
        }
        self.held.push((row.number, row.text.into()));
        if self.room == 0 {
            self.release(drafts);
        }
    }

    /// Reads the rows that are held, by what is known so far.
    pub fn release(&mut self, drafts: &mut Drafts) {
        let is_padded =
            !self.held.is_empty() && self.held.iter().all(|(_, row)| self.table.is_padded_line(row));
        drafts.found.extend(self.held.drain(..).map(|(number, text)| {
            let draft = self.table.read(Line { number, text: &text });
            if is_padded { Draft { notes: Notes::default(), ..draft } } else { draft }
        }));
        if is_padded {
            self.room = SAMPLE;
        }
    }
}

impl Table {
    /// The column of answers, unless another may hold some too.
    fn only_answers(&self) -> Option<usize> {
        let is_answers = |name: &String| self.options.names_answer(name) || self.answer_names.contains(name);
        let is_rival = |name: &String| {
            self.options.answer_name.is_none() && (answer::names_prediction(name) || name.ends_with("extra"))
        };
        let names = (0..self.width).map(|column| (column, self.name(column)));
        let mut columns =
            names.filter(|(column, name)| *column != self.puzzle && (is_answers(name) || is_rival(name)));
        columns
            .next()
            .filter(|(_, name)| is_answers(name) && columns.next().is_none())
            .map(|(column, _)| column)
    }
}
