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
        let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        if last_line.len() < text.len() {
            self.line += count_line_ends(text);
            self.column = 1;
        }
        let is_continuation = |byte: u8| byte & 0xC0 == 0x80;
        self.column += last_line.iter().filter(|&&byte| !is_continuation(byte)).count();
        self.offset += text.len();
        self
    }
}

/// All the input passes through here, and sums that fit a byte vectorise.
fn count_line_ends(text: &[u8]) -> usize {
    let count = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(128).map(|part| usize::from(count(part))).sum()
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
