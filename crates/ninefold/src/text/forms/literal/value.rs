//! A parsed literal.

use crate::text::draft::Field;
use crate::text::error::ReadError;
use crate::text::likeness::Likeness;
use crate::text::line::LONGEST_RECORD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number or a constant.
    Word,
    String,
    List,
    Object,
}

/// What a value seems to be. It is settled once, when the value ends, so that nesting costs no more time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Other,
    /// One grid: a line, a flat list of cells or a list of rows.
    Grid(Likeness),
    /// Words with a puzzle among them.
    Prose,
    /// A list or an object with puzzles somewhere in it.
    Container,
    /// A list or an object whose only grids are named as answers.
    Answers,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: Kind,
    pub look: Look,
    /// Its name in the object that holds it.
    pub key: Option<Box<str>>,
    pub text: String,
    pub items: Vec<Value>,
    pub line: u64,
    pub column: usize,
}

impl Value {
    pub fn new(kind: Kind, line: u64, column: usize) -> Self {
        Self { kind, look: Look::Other, key: None, text: String::new(), items: Vec::new(), line, column }
    }

    /// A string that stands where this value does.
    pub fn string_here(&self, text: &str) -> Self {
        Self { text: text.into(), ..Self::new(Kind::String, self.line, self.column) }
    }

    /// An object that stands where this value does.
    pub fn object_here(&self, members: impl IntoIterator<Item = Self>) -> Self {
        Self { items: members.into_iter().collect(), ..Self::new(Kind::Object, self.line, self.column) }
    }

    /// Adds to a word or a string, until that reaches the limit.
    pub fn push(&mut self, symbol: char) {
        if !self.is_cut() {
            self.text.push(symbol);
        }
    }

    pub fn is_cut(&self) -> bool {
        self.text.len() >= LONGEST_RECORD
    }

    /// The error for a string within that has reached the limit, if any has.
    pub fn over_limit(&self) -> Option<ReadError> {
        (self.is_cut().then(|| self.error("a string is longer than the limit of 1 MiB")))
            .or_else(|| self.items.iter().find_map(Self::over_limit))
    }

    pub fn named(self, name: &str) -> Self {
        Self { key: Some(name.into()), ..self }
    }

    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or("")
    }

    pub fn member(&self, name: &str) -> Option<&Self> {
        self.items.iter().find(|member| member.name() == name)
    }

    pub fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::String)
    }

    pub fn is_object(&self) -> bool {
        self.kind == Kind::Object
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.look, Look::Grid(_))
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Word && self.text.parse::<u64>().is_ok()
    }

    pub fn likeness(&self) -> Likeness {
        if let Look::Grid(likeness) = self.look { likeness } else { Likeness::None }
    }

    /// Whether this is an object whose keys are all numbers.
    pub fn is_numbered(&self) -> bool {
        self.is_object() && self.items.iter().all(|member| member.name().parse::<u64>().is_ok())
    }

    /// Whether both have the same keys in the same order or, as lists, the same length.
    pub fn is_parallel_to(&self, other: &Self) -> bool {
        (self.kind, self.items.len()) == (other.kind, other.items.len())
            && self.items.iter().zip(&other.items).all(|(a, b)| a.key == b.key)
    }

    pub fn error(&self, reason: impl Into<String>) -> ReadError {
        ReadError::unseen(self.line, self.column, reason)
    }

    pub fn to_field(&self, name: impl Into<String>) -> Field {
        match self.kind {
            Kind::String => Field::text(name, &self.text),
            _ => Field { name: name.into(), value: self.to_json(), is_json: true },
        }
    }

    pub fn to_json(&self) -> String {
        let item = |item: &Self| match &item.key {
            Some(key) => format!("{}:{}", quoted(key), item.to_json()),
            None => item.to_json(),
        };
        let items = || self.items.iter().map(item).collect::<Vec<_>>().join(",");
        match self.kind {
            Kind::Word if ["None", "nan", "NaN", "nil"].contains(&&*self.text) => "null".into(),
            Kind::Word => self.text.clone(),
            Kind::String => quoted(&self.text),
            Kind::List => format!("[{}]", items()),
            Kind::Object => format!("{{{}}}", items()),
        }
    }

    /// Its words: a string's own, or those of a chat before its reply.
    pub fn prompt(&self) -> String {
        if self.is_atom() {
            return self.text.clone();
        }
        let is_reply =
            |last: &Self| last.member("role").is_some_and(|role| !["user", "system"].contains(&&*role.text));
        let asked = self.items.len() - usize::from(self.items.last().is_some_and(is_reply));
        self.items[..asked].iter().map(Self::prompt).collect::<Vec<_>>().join("\n:\n")
    }
}

fn quoted(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        '\n' => "\\n".into(),
        '\r' => "\\r".into(),
        '\t' => "\\t".into(),
        ..' ' => format!("\\u{:04x}", symbol as u32),
        _ => symbol.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
