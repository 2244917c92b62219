//! The sections of a SadMan file, of which only `[Puzzle]` is read.

/// The part of a SadMan file that a line is in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    /// The player's progress, or anything else that follows the puzzle.
    Progress,
    /// After an empty line there, where a list of puzzles would be another file's.
    Pause,
}

/// The name in a line such as `[State]`.
pub(super) fn name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(name)
}

impl Section {
    pub fn is_skipped(self) -> bool {
        matches!(self, Self::Progress | Self::Pause)
    }

    /// The section that a name starts. Forum tags look like names too.
    pub fn followed_by(self, name: &str) -> Self {
        match (name.to_ascii_lowercase().as_str(), self) {
            ("puzzle", _) => Self::Puzzle,
            ("code" | "quote", _) | (_, Self::None) => Self::None,
            _ => Self::Progress,
        }
    }

    /// The section of the next line, which is not a name.
    pub fn continued_by(self, text: &str) -> Self {
        match self {
            Self::None | Self::Puzzle => self,
            Self::Pause if text.len() == 81 && !text.contains(',') => Self::None,
            _ if text.is_empty() => Self::Pause,
            _ => Self::Progress,
        }
    }
}
