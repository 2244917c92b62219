//! Names as people type them, and the small pieces of sentences.

use std::fmt::Display;

/// A name with its case, spaces and hyphens folded away, so that `X-Wing`, `x wing` and `xwing` are equal.
pub(crate) fn folded(name: &str) -> String {
    name.replace([' ', '-', '_'], "").to_ascii_lowercase()
}

/// Users' text in a message: short, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    let mut symbols = text.chars();
    let head: String = symbols.by_ref().take(20).flat_map(char::escape_debug).collect();
    format!("'{head}{}'", if symbols.next().is_some() { "..." } else { "" })
}

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// "1, 2 or 3"
pub(crate) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A variant's digit as it is printed. Letters follow 9.
pub(crate) fn symbol(digit: i32) -> char {
    char::from_digit(digit as u32, 36).unwrap_or('?').to_ascii_uppercase()
}
