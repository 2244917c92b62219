//! No input is lost to the output.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use indicatif::ProgressBar;

use super::stored_destination;
use crate::source::{Content, Source};

/// Refuses an output that is one of these inputs. Without a path, it is standard output.
pub fn spare<'a>(path: Option<&Path>, inputs: impl IntoIterator<Item = &'a Source>) -> Result<(), String> {
    let Some(input) = written_over(path, inputs) else { return Ok(()) };
    Err(format!("{} is an input, and the output too; write to another file", input.name()))
}

/// The input that the output would go to, under whatever name.
pub fn written_over<'a>(
    path: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Source>,
) -> Option<&'a Source> {
    let destination = stored_destination(path)?;
    inputs.into_iter().find(|input| input.stored_file().is_some_and(|file| file == destination))
}

/// The first word of the old file that the new one lacks. This asks nothing of the reader, so that what the reader
/// overlooks is kept safe too.
pub fn lost_word(old: &Path, new: &Path) -> io::Result<Option<String>> {
    let text = |path: &Path| match Source::File(path.into()).open(&ProgressBar::hidden())? {
        Content::Text(bytes) => Ok(BufReader::new(bytes)),
        Content::Picture(_) => Err(io::Error::other("it is a picture")),
    };
    first_missing(text(old)?, text(new)?)
}

/// Words may change places within a line of the new text, as keys do, but its lines come in order.
fn first_missing(old: impl BufRead, new: impl BufRead) -> io::Result<Option<String>> {
    let (mut new, mut unused) = (new.split(b'\n'), HashMap::<Vec<u8>, usize>::new());
    for line in old.split(b'\n') {
        for word in words(&line?) {
            let wanted = with_dots(word);
            loop {
                if let Some(count @ 1..) = unused.get_mut(&wanted) {
                    *count -= 1;
                    break;
                }
                let Some(line) = new.next() else { return Ok(Some(String::from_utf8_lossy(word).into())) };
                unused.clear();
                words(&line?).for_each(|word| *unused.entry(with_dots(word)).or_default() += 1);
            }
        }
    }
    Ok(None)
}

/// What stands between spaces and the punctuation of tables and JSON.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    line.split(|byte| b" \t\r,;|:\"'\\[]{}".contains(byte)).filter(|word| !word.is_empty())
}

/// A line of cells is the same with either blank.
fn with_dots(word: &[u8]) -> Vec<u8> {
    let is_grid = word.len() >= 16;
    word.iter().map(|&byte| if is_grid && byte == b'0' { b'.' } else { byte }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_is_needed_as_often_as_it_came() {
        let missing = |old: &str, new: &str| first_missing(old.as_bytes(), new.as_bytes()).unwrap();
        assert_eq!(missing("\u{feff}a;b\r\n1;2\r\n", "{\"b\":2,\"a\":1,\"c\":3}"), None);
        assert_eq!(missing("1000003004000002", "1.....3..4.....2"), None);
        assert_eq!(missing("105", "1.5").as_deref(), Some("105"));
        assert_eq!(missing("a\nb\na\n", "a\nb\n").as_deref(), Some("a"));
        assert_eq!(missing("a b", "ab").as_deref(), Some("a"));
    }
}
