use std::fmt::{self, Display};

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl Place {
    /// That of the first character.
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place after `text`, which is UTF-8 and starts here.
    pub fn after(self, text: &[u8]) -> Self {
        let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let line_ends = text.iter().filter(|&&byte| byte == b'\n').count();
        let characters = last_line.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        let first_column = if line_ends == 0 { self.column } else { 1 };
        Self { line: self.line + line_ends, column: first_column + characters }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
