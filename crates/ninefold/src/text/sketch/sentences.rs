//! A puzzle's words as sentences, and the matching of a [cue](crate::grid::rules::Cue)'s words to them.

use crate::grid::Shape;

/// Real rules have at most a few dozen, of a few hundred characters.
const MOST_SENTENCES: usize = 100;
const LONGEST_SENTENCE: usize = 500;

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub struct Sentence<'a> {
    pub text: &'a str,
    /// In lower case, with numerals for numbers, and one space round each word.
    plain: String,
}

pub fn split(words: &str) -> Vec<Sentence<'_>> {
    let texts = words.split("\\n").flat_map(|line| line.split(['.', ';', '!', '?', '\n', '•']));
    let texts = texts.map(str::trim).filter(|text| text.contains(char::is_alphabetic));
    texts.take(MOST_SENTENCES).map(|text| Sentence { text, plain: plain(text) }).collect()
}

fn plain(text: &str) -> String {
    let letter = |symbol: char| match symbol as u32 {
        // Setters make bold and italic words of Unicode's mathematical alphabets.
        code @ 0x1d400..=0x1d6a3 => char::from(b'a' + ((code - 0x1d400) % 26) as u8),
        _ if symbol.is_ascii_alphanumeric() => symbol.to_ascii_lowercase(),
        _ if symbol == '×' => 'x',
        _ => ' ',
    };
    let letters: String =
        text.chars().take(LONGEST_SENTENCE).filter(|&it| !"'’".contains(it)).map(letter).collect();
    let mut plain = String::from(" ");
    for word in letters.split(' ').filter(|word| !word.is_empty()) {
        match NUMBERS.iter().position(|&number| number == word) {
            Some(number) => plain += &number.to_string(),
            None => plain += if word == "gray" { "grey" } else { word },
        }
        plain.push(' ');
    }
    plain
}

impl Sentence<'_> {
    pub fn has(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// Whether one of these is a whole word of it, or the start of a compound such as "golden".
    pub fn names(&self, names: &str) -> bool {
        let is_named =
            |word: &str, name| word.strip_prefix(name).is_some_and(|rest| ["", "en"].contains(&rest));
        self.plain.split(' ').any(|word| names.split('|').any(|name| is_named(word, name)))
    }

    /// `None` unless it has a cue's words, and then the number that they take from it, if any.
    pub fn find(&self, words: &str) -> Option<Option<i32>> {
        let mut number = None;
        for part in words.split('&') {
            let mut found = part.trim_start_matches('!').split('|').filter_map(|phrase| self.place(phrase));
            match (found.next(), part.starts_with('!')) {
                (Some((_, own)), false) => number = number.or(own),
                (None, true) => {}
                _ => return None,
            }
        }
        Some(number)
    }

    /// Whether it has one of a cue's phrases only to deny it, as in "must not be consecutive".
    pub fn denies(&self, words: &str) -> bool {
        let is_denial = |before: &str| {
            let word =
                before.split(' ').rfind(|word| !["", "be", "contain", "have", "a", "in"].contains(word));
            word.is_some_and(|word| ["not", "cannot", "cant", "dont", "never", "non", "anti"].contains(&word))
        };
        let phrases = words.split('&').filter(|part| !part.starts_with('!')).flat_map(|part| part.split('|'));
        // Repeats are only ever spoken of to ban them.
        phrases
            .filter(|&phrase| phrase != "repeat")
            .any(|phrase| self.place(phrase).is_some_and(|(start, _)| is_denial(&self.plain[..start])))
    }

    /// Where a phrase first starts, and its number.
    fn place(&self, phrase: &str) -> Option<(usize, Option<i32>)> {
        let Some((before, after)) = phrase.split_once('#') else {
            return self.plain.find(phrase).map(|start| (start, None));
        };
        self.plain.match_indices(' ').find_map(|(space, _)| {
            let (start, rest) = self.plain.split_at(space + 1);
            let (number, rest) = rest.split_at(rest.find(' ')?);
            let start = start.strip_suffix(before).filter(|_| rest.starts_with(after))?;
            Some((start.len(), Some(number.parse::<u8>().ok()?.into())))
        })
    }
}

/// Whether the words fill the grid with other digits than 1 to its size. Any solution would then be wrong.
pub fn has_other_digits(words: &str, shape: Shape) -> bool {
    let fills = "place|fill| put |enter|contain|appear|normal|using&digit|number|row";
    split(words).iter().filter(|sentence| sentence.has(fills)).any(|sentence| {
        sentence.has(" 0 8 | 0 9 | 0 5 | 0 to | 0 through ")
            || (shape.size() < 9 && sentence.has(" 1 9 | 1 to 9 "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cues_words_are_found_however_they_are_spelt() {
        let sentences = split("𝗚𝗿𝗮𝘆 lines: neighbours DIFFER by at least five. Not all dots\\nare given!");
        assert_eq!(sentences.len(), 3);
        assert_eq!(sentences[0].find("apart|differ&# or more|at least #"), Some(Some(5)));
        assert_eq!(sentences[0].find(" grey line&!dot"), Some(None));
        assert!(!sentences[1].has(" all &!not all"));
    }

    #[test]
    fn a_colour_is_a_whole_word() {
        assert!(!split("Reduce the coloured line")[0].names("red"));
        assert!(split("The golden line")[0].names("yellow|gold"));
    }
}
