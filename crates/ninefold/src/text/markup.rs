//! Tags around puzzles: OpenSudoku's XML, and the HTML and forum code that a paste brings along.

use super::record::{Field, Notes};
use super::symbol::is_quote;

/// The `data` of each OpenSudoku game in a line, with its other attributes. It is empty if it is missing.
pub(super) fn games(text: &str) -> impl Iterator<Item = (&str, Notes)> {
    text.split('<').filter_map(|tag| tag.strip_prefix("game ")).filter(|tag| tag.contains("data=")).map(
        |tag| {
            let (mut data, mut notes, mut parts) = (&tag[..0], Notes::default(), tag.split(is_quote));
            while let (Some(name), Some(value)) = (parts.next(), parts.next()) {
                match name.trim().trim_end_matches('=') {
                    "data" => data = value,
                    name => notes.fields.push(Field::text(name, value)),
                }
            }
            (data, notes)
        },
    )
}

/// Whether a text starts with a tag such as `<pre>`, `</p>` or `[code=text]`.
fn is_tag(text: &str) -> bool {
    let name = text.strip_prefix(['<', '[']).map_or("", |rest| rest.trim_start_matches('/'));
    let is_code = name.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("code"));
    let length = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    let is_html = text.starts_with('<') && length > 0 && name[length..].starts_with(['>', '/', ' ']);
    is_code || is_html || text.starts_with("[/")
}

/// What stands between a line's opening tags and the next.
pub(super) fn untagged(mut text: &str) -> &str {
    while is_tag(text)
        && let Some((_, rest)) = text.split_once(['>', ']'])
    {
        text = rest;
    }
    let next = text.match_indices(['<', '[']).find(|&(at, _)| is_tag(&text[at..]));
    next.map_or(text, |(at, _)| &text[..at])
}
