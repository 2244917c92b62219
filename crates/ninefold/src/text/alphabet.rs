use std::fmt;
use std::str::FromStr;

use super::symbol::fold;
use crate::grid::Shape;

/// The symbols that stand for the digits 1, 2, 3 and so on. Letter case is ignored.
///
/// ```
/// let hex: ninefold::Alphabet = "0123456789ABCDEF".parse()?;
/// assert_eq!(hex.symbol(11), Some('A'));
/// # Ok::<(), ninefold::AlphabetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// The symbol for a digit.
    pub fn symbol(&self, digit: u8) -> Option<char> {
        self.0.get(usize::from(digit).checked_sub(1)?).copied()
    }

    pub(super) fn digit(&self, symbol: char) -> Option<u8> {
        self.0.iter().position(|&own| same(own, symbol)).map(|index| index as u8 + 1)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// `size` symbols of the run `0-9A-Z`, from `first` on.
    pub(super) fn starting_at(first: char, size: usize) -> Self {
        Self(('0'..='9').chain('A'..='Z').skip_while(|&symbol| symbol != first).take(size).collect())
    }
}

fn same(a: char, b: char) -> bool {
    fold(a).eq_ignore_ascii_case(&fold(b))
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(&self.0))
    }
}

impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        let symbols: Vec<char> = text.chars().collect();
        Shape::of_size(symbols.len())
            .map_err(|error| AlphabetError(format!("{} symbols: {error}", symbols.len())))?;
        for (index, &symbol) in symbols.iter().enumerate() {
            if !symbol.is_alphanumeric() {
                return Err(AlphabetError(format!("{symbol:?} is not a letter or a digit")));
            }
            if symbols[..index].iter().any(|&earlier| same(earlier, symbol)) {
                return Err(AlphabetError(format!("{symbol:?} appears twice")));
            }
        }
        Ok(Self(symbols))
    }
}

/// Why some text is no [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlphabetError(String);

impl fmt::Display for AlphabetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for AlphabetError {}
