use core::fmt::{self, Display};

/// A place in the text, from line 1 and column 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::input) struct Place {
    line: usize,
    column: usize,
    /// How many bytes of filtered text come before it.
    pub offset: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1, offset: 0 };

    /// The place after `text`, which is UTF-8 and starts here.
    pub fn after(mut self, text: &[u8]) -> Self {
        let line_ends = count(text, |byte| byte == b'\n');
        let mut last_line = text;
        if line_ends > 0 {
            last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            self.line += line_ends;
            self.column = 1;
        }
        let starts_character = |byte: u8| byte & 0xC0 != 0x80;
        self.column += count(last_line, starts_character);
        self.offset += text.len();
        self
    }
}

/// All the input passes through here, and sums that fit a byte vectorise.
fn count(text: &[u8], is_counted: impl Fn(u8) -> bool) -> usize {
    let sum =
        |part: &[u8]| part.iter().fold(0u8, |sum, &byte| sum.wrapping_add(is_counted(byte).into()));
    text.chunks(128).map(|part| usize::from(sum(part))).sum()
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
