//! Bytes to text: UTF-8, UTF-16 in either byte order, and Windows-1252 for lines that are not UTF-8.
//!
//! Any decoder of `encoding_rs` would bring its CJK tables, 120 KB gzipped, into the browser's module.

use std::borrow::Cow;
use std::io;

use yore::code_pages::CP1252;

pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Cow::Borrowed)
}

/// Tells binary data from text by its control characters, of which random bytes have one in ten.
#[derive(Default)]
pub(super) struct Noise(usize);

impl Noise {
    /// Each control character counts so much, and each byte takes one away: one in 25 is borne for ever.
    const WEIGHT: usize = 25;
    const LIMIT: usize = 1024;

    /// Takes the next line. A run of one character, such as a file is padded with, counts once.
    pub fn check(&mut self, line: &[u8], was_utf16: bool) -> io::Result<()> {
        let is_control = |byte: u8| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
        // Text has none, which a loop that never ends early finds out fastest.
        let has_any = line.iter().fold(false, |any, &byte| any | is_control(byte));
        let runs = if has_any { line.chunk_by(u8::eq).filter(|run| is_control(run[0])).count() } else { 0 };
        // Noise that passes for UTF-16 has halves of pairs instead, about one in a hundred bytes.
        let halves = if was_utf16 { memchr::memmem::find_iter(line, "\u{fffd}").count() } else { 0 };
        self.0 = (self.0 + Self::WEIGHT * (runs + 8 * halves)).saturating_sub(line.len());
        if self.0 > Self::LIMIT { Err(not_text()) } else { Ok(()) }
    }
}

pub(super) fn not_text() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "this is binary data, not text")
}

/// Turns UTF-16 into UTF-8, however its bytes are cut.
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character that the last bytes ended within.
    held: Vec<u8>,
}

impl Utf16 {
    /// Tells UTF-16 from the first two bytes: a byte-order mark, or an ASCII character.
    pub fn detect(start: [u8; 2]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe] | [1..0x80, 0] => u16::from_le_bytes,
            [0xfe, 0xff] | [0, 1..0x80] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self { unit, held: Vec::new() })
    }

    /// Takes the next bytes, or none at the end of the input.
    pub fn decode(&mut self, bytes: &[u8]) -> String {
        if bytes.is_empty() && !std::mem::take(&mut self.held).is_empty() {
            return char::REPLACEMENT_CHARACTER.into();
        }
        self.held.extend(bytes);
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|&mut last| is_first_of_a_pair(last));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}

fn is_first_of_a_pair(unit: u16) -> bool {
    (0xd800..0xdc00).contains(&unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_may_be_cut_anywhere() {
        let bytes: Vec<u8> = "a😀é".encode_utf16().flat_map(u16::to_be_bytes).chain([0xd8]).collect();
        for step in 1..=bytes.len() {
            let mut decoder = Utf16::detect([0, b'a']).unwrap();
            let text: String = bytes.chunks(step).chain([&[][..]]).map(|part| decoder.decode(part)).collect();
            assert_eq!(text, "a😀é\u{fffd}");
        }
    }

    #[test]
    fn what_is_not_utf8_is_windows_1252() {
        assert_eq!(text(b"\x80 \x85 \xb7 \xe9 \x81"), "€ … · é \u{81}");
    }
}
