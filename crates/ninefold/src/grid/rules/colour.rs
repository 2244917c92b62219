//! The colours by which setters tell their lines and dots apart.

/// A colour, as a puzzle's rules would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Colour {
    Black,
    Grey,
    White,
    Red,
    Peach,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Lavender,
    Purple,
}

/// For each: a shade that a digit can be read over, its names, and the names that setters also give to such shades.
const COLOURS: [([u8; 3], &str, &str); 12] = [
    ([0, 0, 0], "black", "dark|grey"),
    ([190, 190, 190], "grey|silver", "black|shaded"),
    ([255, 255, 255], "white", "empty"),
    ([255, 110, 110], "red", "pink|orange|peach|brown"),
    ([255, 204, 170], "peach|beige", "orange|gold|brown|yellow|pink"),
    ([255, 166, 0], "orange|brown", "peach|gold|yellow|red"),
    ([240, 215, 70], "yellow|gold", "orange|beige"),
    ([103, 224, 103], "green|lime", "teal"),
    ([60, 205, 180], "teal|turquoise|aqua", "cyan|green|blue"),
    ([70, 195, 255], "blue|cyan", "teal|turquoise|aqua"),
    ([200, 175, 245], "lavender|lilac", "purple|violet|pink|blue"),
    ([240, 120, 240], "purple|pink|magenta|violet", "lavender|lilac"),
];

impl Colour {
    /// Its usual name, in lower case.
    pub fn name(self) -> &'static str {
        self.names().split('|').next().unwrap_or_default()
    }

    /// The red, green and blue of its usual shade.
    pub fn rgb(self) -> [u8; 3] {
        COLOURS[self as usize].0
    }

    pub(crate) fn names(self) -> &'static str {
        COLOURS[self as usize].1
    }

    pub(crate) fn loose_names(self) -> &'static str {
        COLOURS[self as usize].2
    }

    pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
        COLOURS.iter().map(|colour| colour.1)
    }

    /// The colour that `#rgb`, `#rrggbb`, or either with an opacity, has on white paper. `None` if it is clear.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let numerals = text.trim().trim_start_matches('#').chars().map(|numeral| numeral.to_digit(16));
        let Some(numerals) = numerals.collect::<Option<Vec<u32>>>() else {
            return [Self::Black, Self::Grey, Self::White].into_iter().find(|own| own.name() == text);
        };
        let width = [3, 4, 6, 8].contains(&numerals.len()).then_some(numerals.len() / 6 + 1)?;
        let channel = |at| numerals.chunks(width).nth(at).map_or(255, |it| 16 * it[0] + it[width - 1]) as i32;
        let [red, green, blue] = [0, 1, 2].map(|at| 255 - (255 - channel(at)) * channel(3) / 255);
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let hue = match high - low {
            _ if channel(3) == 0 => return None,
            ..24 if high < 90 => return Some(Self::Black),
            ..24 => return Some(if low < 245 { Self::Grey } else { Self::White }),
            range if high == red => (360 + 60 * (green - blue) / range) % 360,
            range if high == green => 120 + 60 * (blue - red) / range,
            range => 240 + 60 * (red - green) / range,
        };
        Some(match hue {
            12..43 if low > 130 => Self::Peach,
            15..43 => Self::Orange,
            43..70 => Self::Yellow,
            70..155 => Self::Green,
            155..185 => Self::Teal,
            235..295 if low > 140 => Self::Lavender,
            185..255 => Self::Blue,
            255..340 => Self::Purple,
            _ => Self::Red,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_shade_has_its_own_name() {
        for ([red, green, blue], names, _) in COLOURS {
            assert_eq!(Colour::of(&format!("#{red:02x}{green:02x}{blue:02x}")).unwrap().names(), names);
        }
    }

    #[test]
    fn opacity_pales_a_colour() {
        let named = ["#000", "#0003", "#FFFFFF00", "none", "#é"].map(Colour::of);
        assert_eq!(named, [Some(Colour::Black), Some(Colour::Grey), None, None, None]);
    }
}
