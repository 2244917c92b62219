//! The fonts of a book: Arimo, which is built in, and the user's own.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use rustybuzz::ttf_parser::name_id;

use crate::canvas::{Role, Style, Type};
use crate::font::Font;
use crate::shaping::{self, Cluster};

const REGULAR: &[u8] = include_bytes!("../fonts/Arimo-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../fonts/Arimo-Bold.ttf");
/// The place of the user's font, after the two weights.
const OWN: usize = 2;

/// Enough for the digits and words that recur, while captions come and go.
const REMEMBERED_TEXTS: usize = 4096;

type Shaped = Rc<[Cluster]>;

/// The built-in font, and perhaps the user's own.
pub struct Fonts<'a> {
    pub(crate) all: Vec<Font<'a>>,
    shaped: RefCell<HashMap<(String, Style), Shaped>>,
}

impl<'a> Fonts<'a> {
    /// Fails, saying why, if the user's file is no font that a PDF may hold.
    pub fn new(own: Option<&'a [u8]>) -> Result<Self, &'static str> {
        let all = [REGULAR, BOLD].into_iter().chain(own).map(Font::parse).collect::<Result<_, _>>()?;
        Ok(Self { all, shaped: RefCell::default() })
    }

    /// The name of the user's font.
    pub fn own_family(&self) -> Option<String> {
        self.all.get(OWN).map(|font| font.name(name_id::FAMILY))
    }

    /// A line's clusters from left to right. What the user's font lacks comes from the built-in one.
    pub(crate) fn shape(&self, text: &str, style: Style) -> Shaped {
        let mut shaped = self.shaped.borrow_mut();
        if shaped.len() == REMEMBERED_TEXTS {
            shaped.clear();
        }
        let own = (style.role == Role::Words && self.all.len() > OWN).then_some(OWN);
        let choices = || own.into_iter().chain([usize::from(style.is_bold)]).collect::<Vec<_>>();
        let entry = shaped.entry((text.into(), style));
        entry.or_insert_with(|| shaping::shape(text, &self.all, &choices()).into()).clone()
    }

    pub(crate) fn width(&self, text: &str, look: Type) -> f32 {
        look.size * self.shape(text, look.style()).iter().map(Cluster::width).sum::<f32>()
    }

    /// The first character of some words that no font has.
    pub(crate) fn missing(&self, text: &str) -> Option<char> {
        let clusters = self.shape(text, Type::body(1.0).style());
        let cluster = clusters.iter().find(|cluster| cluster.is_missing())?;
        let is_unknown = |&symbol: &char| self.all.iter().all(|font| font.face.glyph_index(symbol).is_none());
        cluster.text.chars().find(is_unknown).or_else(|| cluster.text.chars().next())
    }

    /// Breaks a paragraph at spaces, and within any word that is wider than a line.
    pub(crate) fn wrap(&self, text: &str, look: Type, room: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for word in text.split_inclusive(' ') {
            let is_too_wide = self.width(word, look) > room;
            for piece in word.split_inclusive(|_| is_too_wide) {
                if used > 0.0 && used + self.width(piece.trim_end(), look) > room {
                    lines.push(line.trim().into());
                    (line, used) = (String::new(), 0.0);
                }
                line += piece;
                used += self.width(piece, look);
            }
        }
        lines.push(line.trim().into());
        lines.retain(|line: &String| !line.is_empty());
        lines
    }
}
