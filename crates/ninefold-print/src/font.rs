//! One TrueType or OpenType font.

use rustybuzz::Face;
use rustybuzz::ttf_parser::Permissions;

pub struct Font<'a> {
    pub bytes: &'a [u8],
    pub face: Face<'a>,
}

impl<'a> Font<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, &'static str> {
        let face =
            Face::from_slice(bytes, 0).ok_or("expected a TrueType or OpenType font (.ttf, .otf or .ttc)")?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err("the font has no outlines that a PDF can hold, neither TrueType nor CFF");
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err("the font's licence forbids embedding it");
        }
        Ok(Self { bytes, face })
    }

    /// One of its names, with only what is safe in any format.
    pub fn name(&self, id: u16) -> String {
        let mut names = self.face.names().into_iter().filter(|name| name.name_id == id);
        let name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Unnamed".into());
        name.chars().filter(|&symbol| symbol.is_alphanumeric() || " -_.".contains(symbol)).collect()
    }

    /// A length in the font's own units, as a share of its size.
    pub fn share(&self, units: impl Into<f64>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }
}
