//! A phrase with gaps, such as `Puzzle {n}`, and the texts that it stands for.

/// What a gap holds, which its name says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// A setter's words, or a mark as the grid has it. It is never translated.
    Verbatim,
    /// Another phrase.
    Phrase,
    /// A list of others.
    Phrases,
    /// Numbers, digits or cells, perhaps joined by `and` or `or`.
    Values,
}

impl Gap {
    pub fn named(name: &str) -> Self {
        match name {
            "name" | "mark" => Self::Verbatim,
            "phrase" | "kind" => Self::Phrase,
            "phrases" => Self::Phrases,
            _ => Self::Values,
        }
    }
}

/// The text before the first gap, that gap's name, and the rest.
fn split(pattern: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = pattern.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

/// The names of its gaps, sorted.
pub fn gaps(pattern: &str) -> Vec<&str> {
    let splits = std::iter::successors(split(pattern), |&(.., after)| split(after));
    let mut names = Vec::from_iter(splits.map(|(_, name, _)| name));
    names.sort_unstable();
    names
}

/// The pattern with its gaps filled. Nothing that is put in is taken for another gap.
pub fn filled(pattern: &str, content: &impl Fn(&str) -> String) -> String {
    split(pattern).map_or(pattern.into(), |(before, name, after)| {
        [before, &content(name), &filled(after, content)].concat()
    })
}

/// Each gap's name and its part of the text, if the text is the pattern with parts that fit their gaps.
pub fn matched<'a>(
    pattern: &'a str,
    text: &'a str,
    fits: &impl Fn(Gap, &str) -> bool,
) -> Option<Vec<(&'a str, &'a str)>> {
    let Some((before, name, after)) = split(pattern) else { return (pattern == text).then(Vec::new) };
    let (text, next) = (text.strip_prefix(before)?, split(after).map_or(after, |(next, ..)| next));
    let ending_at = |end: usize| {
        let mut parts =
            matched(after, &text[end..], fits).filter(|_| fits(Gap::named(name), &text[..end]))?;
        parts.push((name, &text[..end]));
        Some(parts)
    };
    if after.is_empty() {
        ending_at(text.len())
    } else {
        text.match_indices(next).find_map(|(end, _)| ending_at(end))
    }
}

/// Whether a text has no words but `and` and `or`.
pub fn is_values(text: &str) -> bool {
    let is_value = |word: &str| word.contains(char::is_numeric) || !word.contains(char::is_lowercase);
    text.split(' ').all(|word| is_value(word) || word == "and" || word == "or")
}
