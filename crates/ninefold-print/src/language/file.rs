//! A language's file: a line of `English = translation` for each phrase.

use std::collections::HashMap;

use super::pattern::gaps;
use crate::lettering::{Lettering, shortened};

const LONGEST_LINE: usize = 2000;
pub const FORM: &str = "an English phrase, then = and its translation, as in: Answers = Lösungen";

/// A translation, and the number of its line.
pub struct Line {
    pub number: usize,
    pub translation: String,
}

/// The lines that have a translation, by their English. An error starts with its line's number.
pub fn read(bytes: &[u8], lettering: Lettering) -> Result<HashMap<String, Line>, String> {
    let (text, mut lines) = (encoding_rs::UTF_8.decode(bytes).0, HashMap::<String, Line>::new());
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let fault = |reason: String| format!("line {number}: {reason}");
        let Some((english, translation)) = parse(line, lettering).map_err(fault)? else { continue };
        if let Some(earlier) = lines.get(&english).filter(|earlier| earlier.translation != translation) {
            return Err(fault(format!(
                "\"{}\" has another translation on line {}",
                shortened(&english),
                earlier.number
            )));
        }
        lines.insert(english, Line { number, translation });
    }
    Ok(lines)
}

fn parse(line: &str, lettering: Lettering) -> Result<Option<(String, String)>, String> {
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    } else if line.contains(['\u{fffd}', '\0']) {
        return Err("it is not UTF-8; save the file in that encoding".into());
    } else if line.chars().count() > LONGEST_LINE {
        return Err(format!("a line may have at most {LONGEST_LINE} characters"));
    }
    let sides = line.split_once('=').filter(|(english, _)| !english.is_empty());
    let (english, translation) = sides.ok_or_else(|| format!("expected {FORM}"))?;
    // A word processor curls apostrophes.
    let english = Vec::from_iter(english.split_whitespace()).join(" ").replace('’', "'");
    let translation = translation.trim().replace('\t', " ");
    if translation.is_empty() {
        return Ok(None);
    }
    let names = gaps(&english);
    if names != gaps(&translation) || translation.matches(['{', '}']).count() != 2 * names.len() {
        let wanted = if names.is_empty() { "none".into() } else { format!("{{{}}}", names.join("} {")) };
        return Err(format!("the translation must have the gaps of its English, once each: {wanted}"));
    }
    lettering.check("the translation", &translation)?;
    Ok(Some((english, translation)))
}
