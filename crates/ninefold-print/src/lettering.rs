//! Whether users' text will come out as it was typed.

use ninefold_draw::svg::is_control;

use crate::fonts::Fonts;

/// The most characters of a label or a warning that a page shows.
const LONGEST_NOTE: usize = 300;

/// What a book's text may hold.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    /// The book's.
    pub fonts: &'a Fonts<'a>,
    /// A PDF has only these fonts, while an SVG's viewer brings others.
    pub needs_glyphs: bool,
}

impl Lettering<'_> {
    /// Fails if a text has a character that cannot be shown. `what` names the text in the error.
    pub fn check(self, what: &str, text: &str) -> Result<(), String> {
        let code = |symbol: char| format!("U+{:04X}", u32::from(symbol));
        if let Some(symbol) = text.chars().find(|&symbol| is_control(symbol)) {
            return Err(format!("{what} contains the control character {}", code(symbol)));
        }
        match self.needs_glyphs.then(|| self.fonts.missing(text)).flatten() {
            None => Ok(()),
            Some(symbol) => {
                let font = self.fonts.own_family().unwrap_or_else(|| "the built-in font".into());
                Err(format!(
                    "{what} has '{symbol}' ({}), which {font} lacks (use --font with one that has it)",
                    code(symbol)
                ))
            }
        }
    }

    /// A text with a replacement character for each that cannot be shown.
    pub fn patched(self, text: &str) -> String {
        let is_faulty = |symbol: char| self.check("", &symbol.to_string()).is_err();
        shortened(text).replace(is_faulty, "\u{fffd}")
    }
}

/// A note, cut to what a page shows.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_NOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
