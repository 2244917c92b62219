//! The words of a book in its readers' language.
//!
//! Rules word themselves in English. A phrase is translated by finding the line of `en.txt` that it was made from, and
//! filling the gaps of that line's translation. So a program that prints no books carries none of this.

mod file;
mod pattern;

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use ninefold::Difficulty;

use crate::lettering::{Lettering, shortened};
use file::Line;
use pattern::{Gap, filled, is_values, matched};

const BUILT_IN: [(&str, &str); 3] = [
    ("de", include_str!("../../languages/de.txt")),
    ("es", include_str!("../../languages/es.txt")),
    ("fr", include_str!("../../languages/fr.txt")),
];

/// The most phrases that a warning names.
const NAMED: usize = 20;

/// Every phrase, the longest first, so that a gap takes as little as it can.
static PHRASES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../languages/en.txt").lines();
    let mut phrases = Vec::from_iter(lines.filter_map(|line| line.strip_suffix(" =")));
    phrases.sort_by_key(|phrase| std::cmp::Reverse(filled(phrase, &|_| String::new()).len()));
    phrases
});

/// A book's language. The default is English.
#[derive(Default)]
pub struct Language {
    lines: HashMap<String, Line>,
    /// The phrases that have been asked for.
    used: RefCell<BTreeSet<String>>,
}

impl Language {
    /// `en`, `de`, `es` or `fr`, if the name is one of those.
    pub fn built_in(name: &str, lettering: Lettering) -> Option<Self> {
        match BUILT_IN.iter().find(|(code, _)| code.eq_ignore_ascii_case(name)) {
            Some((_, text)) => Self::read(text.as_bytes(), lettering).ok(),
            None => name.eq_ignore_ascii_case("en").then(Self::default),
        }
    }

    /// Reads a user's file. Fails, saying where and why, if it is malformed or cannot be shown.
    pub fn read(bytes: &[u8], lettering: Lettering) -> Result<Self, String> {
        let lines = file::read(bytes, lettering)?;
        if !PHRASES.iter().any(|&phrase| lines.contains_key(phrase)) {
            return Err(format!("no line translates a phrase of a book; each should have {}", file::FORM));
        }
        Ok(Self { lines, ..Self::default() })
    }

    /// An English phrase in this language, as far as it has the words.
    pub fn say(&self, english: &str) -> String {
        if self.lines.is_empty() {
            return english.into();
        }
        match source_of(english).filter(|_| !PHRASES.contains(&english)) {
            None => self.translation(english).into(),
            Some((phrase, parts)) => filled(self.translation(phrase), &|name| {
                let part = parts.iter().find(|(own, _)| *own == name).map_or("", |(_, part)| part);
                self.say_part(Gap::named(name), part)
            }),
        }
    }

    /// A difficulty as a heading.
    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        let mut name = difficulty.to_string();
        name[..1].make_ascii_uppercase();
        self.say(&name)
    }

    /// A subject and what is said of it, both already in this language.
    pub fn statement(&self, subject: &str, meaning: &str) -> String {
        let part = |name: &str| if name == "subject" { subject } else { meaning }.into();
        filled(&self.say("{subject}: {meaning}"), &part)
    }

    fn translation<'a>(&'a self, phrase: &'a str) -> &'a str {
        self.used.borrow_mut().insert(phrase.into());
        self.lines.get(phrase).map_or(phrase, |line| &line.translation)
    }

    fn say_part(&self, gap: Gap, part: &str) -> String {
        let each = |text: &str| match gap {
            Gap::Phrases => Vec::from_iter(text.split(", ").map(|phrase| self.say(phrase))).join(", "),
            _ => text.into(),
        };
        let joined = |word: &str| {
            let (others, last) = part.rsplit_once(&format!(" {word} "))?;
            Some(format!("{} {} {}", each(others), self.say(word), each(last)))
        };
        match gap {
            Gap::Verbatim => part.into(),
            Gap::Phrase => self.say(part),
            _ => joined("and").or_else(|| joined("or")).unwrap_or_else(|| each(part)),
        }
    }

    /// What its user should know, once the book is made: the lines that serve nothing, and what stayed English.
    pub fn warnings(&self) -> Vec<String> {
        let used = self.used.borrow();
        let is_stray = |english: &String| !PHRASES.contains(&english.as_str()) && !used.contains(english);
        let mut strays = Vec::from_iter(self.lines.iter().filter(|(english, _)| is_stray(english)));
        strays.sort_by_key(|(_, line)| line.number);
        let stray = |(english, line): &(&String, &Line)| {
            format!("line {}: no book has the phrase \"{}\"", line.number, shortened(english))
        };
        let mut warnings = Vec::from_iter(strays.iter().take(NAMED).map(stray));
        // A phrase that is only punctuation has no English to stay in.
        let has_words = |phrase: &&String| filled(phrase, &|_| String::new()).contains(char::is_alphabetic);
        let lacking =
            Vec::from_iter(used.iter().filter(|&it| !self.lines.contains_key(it)).filter(has_words));
        if !lacking.is_empty() {
            let named = Vec::from_iter(lacking.iter().take(NAMED).map(|it| format!("\"{}\"", shortened(it))));
            let more = lacking.len() - named.len();
            let more = if more > 0 { format!(", and {more} more") } else { String::new() };
            warnings.push(format!("these have no translation, and stay English: {}{more}", named.join(", ")));
        }
        warnings
    }
}

/// The phrase that an English text was made from, and the parts that fill its gaps.
fn source_of(text: &str) -> Option<(&str, Vec<(&str, &str)>)> {
    let fits = |gap: Gap, part: &str| match gap {
        Gap::Verbatim | Gap::Phrases => true,
        Gap::Phrase => source_of(part).is_some(),
        Gap::Values => is_values(part),
    };
    // A setter's name is quoted, and nothing in it is part of the phrase.
    let own = text.find(" \"").map_or(text, |quote| &text[..quote + 2]);
    let (phrase, mut parts) =
        PHRASES.iter().find_map(|&phrase| Some((phrase, matched(phrase, own, &fits)?)))?;
    if own.len() < text.len() {
        parts.iter_mut().find(|(name, _)| *name == "name")?.1 = &text[own.len() - 1..];
    }
    Some((phrase, parts))
}
