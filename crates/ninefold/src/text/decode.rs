//! Text encodings: UTF-8, UTF-16 in either byte order, and Windows-1252 for lines that are not UTF-8.

use std::borrow::Cow;

pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    /// Windows-1252 differs from Latin-1 in these, from 0x80 on.
    const HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let symbol = |&byte: &u8| match byte {
        0x80..0xa0 => HIGH.chars().nth(usize::from(byte - 0x80)).unwrap_or_default(),
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(symbol).collect(), Cow::Borrowed)
}

/// Turns UTF-16 into UTF-8, however its bytes are cut.
#[derive(Debug)]
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    pending: Vec<u8>,
}

impl Utf16 {
    /// Tells UTF-16 from the first two bytes: a byte-order mark, or an ASCII character.
    pub fn detect(start: [u8; 2]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe] | [1..0x80, 0] => u16::from_le_bytes,
            [0xfe, 0xff] | [0, 1..0x80] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self { unit, pending: Vec::new() })
    }

    pub fn decode(&mut self, bytes: &[u8]) -> String {
        self.pending.extend(bytes);
        let mut units: Vec<u16> = self.pending.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.pending.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}
