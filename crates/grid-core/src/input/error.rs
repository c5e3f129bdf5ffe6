use alloc::{boxed::Box, format, string::String, string::ToString};
use core::fmt::{self, Display};

/// The result of reading input, or of solving it.
pub type Result<T> = core::result::Result<T, Error>;

/// Why an input was refused. It displays as one line with the place and the cause.
#[derive(Debug)]
pub struct Error(Box<Fault>);

#[derive(Debug)]
struct Fault {
    case: Option<usize>,
    place: Option<Place>,
    cause: String,
}

/// A place in the text, from line 1 and column 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Error {
    #[cold]
    pub(crate) fn new(place: Option<Place>, cause: impl Display) -> Self {
        let (case, cause) = (None, cause.to_string());
        Self(Box::new(Fault { case, place, cause }))
    }

    pub(super) fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case);
        self
    }
}

impl Place {
    #[cold]
    pub fn mismatch(self, expected: &dyn Display, found: &dyn Display) -> Error {
        Error::new(Some(self), format_args!("expected {expected}, found {found}"))
    }
}

/// Names a character so that it can be seen, and told from one that it resembles.
pub(super) fn legible(c: char) -> String {
    let code = u32::from(c);
    let likeness = match c {
        '\n' | '\r' => return "the end of the line".into(),
        '\0' => return "U+0000 (UTF-16 needs a byte order mark; save the file as UTF-8)".into(),
        '`' => return "a backtick".into(),
        '!'..='~' => return format!("`{c}`"),
        _ if c.is_whitespace() => return "a space".into(),
        '…' | '⋯' => return format!("`{c}` (U+{code:04X}, one character; write three dots)"),
        '！'..='～' => char::from((code - 0xFEE0) as u8),
        '·' | '•' | '․' | '。' | 'ㆍ' => '.',
        '∗' | '✱' | '⁎' => '*',
        '♯' => '#',
        // What a terminal would obey is given by its number alone.
        ..=' ' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            return format!("U+{code:04X}")
        }
        _ => return format!("`{c}` (U+{code:04X})"),
    };
    format!("`{c}` (U+{code:04X}, which only looks like `{likeness}`)")
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = self.0.case {
            write!(f, "case {case}, ")?;
        }
        if let Some(place) = self.0.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

#[cfg(feature = "std")]
impl std::error::Error for Error {}
