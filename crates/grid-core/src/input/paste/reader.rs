//! Pasted text as words and punctuation, within its frame.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::characters::Characters;
use super::describe::{legible, shown_word};
use super::frame::{self, Fence};
use super::list::{self, List};
use crate::input::error::{Error, Result};
use crate::input::place::Place;
use crate::input::source::Read;

const MAX_WORD: usize = 10_000_000;
/// What DOS and the Windows console end a text with.
const CTRL_Z: char = '\u{1a}';

/// Reads an input part by part, and checks it.
///
/// The text is UTF-8, or UTF-16 with a byte order mark. Any white space separates its parts, and
/// a heading or a code fence may have been copied along with it, so it cannot start with three
/// backticks of its own. With the feature `lean` and without `std`, it takes only what a judge
/// sends, which is ASCII words, and refuses the rest.
///
/// Every method takes time linear in what it reads. The reader holds 128 KiB, or twice the longest
/// row. After an error, read no further.
///
/// A *legend* pairs each character with its cell. It may not hold white space. In pasted text, a
/// letter also stands for its other case, unless that has its own entry.
///
/// ```
/// use grid_core::{Position, Reader};
///
/// let legend = [('.', false), ('#', true)];
/// let mut input = Reader::from_bytes(b"Input:\r\n2\r\n. #\r\n. .")?;
/// let side = input.side()?;
/// assert!(input.grid(side, side, &legend)?[Position::new(0, 1)]);
/// input.finish()?;
///
/// let error = Reader::from_bytes(b".#\n.x")?.grid(2, 2, &legend).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: expected a cell (`.`, `#`), found `x`");
/// # Ok::<(), grid_core::Error>(())
/// ```
pub struct Reader<'a> {
    pub(super) characters: Characters<'a>,
    /// Whether a heading or a fence may still come.
    is_at_start: bool,
    pub(super) fence: Option<(Fence, Place)>,
    pub(super) list: Option<List>,
    /// A character whose cells are noted, each with its offset in the grid and its place.
    pub(super) watch: Option<(char, Vec<(usize, Place)>)>,
    pub(super) last: Last,
}

/// What was read last, for messages.
pub(super) enum Last {
    Other,
    Word(Place, String),
    Row(usize),
    Case(usize),
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, which needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// If it cannot be read or does not start as text.
    #[cfg(feature = "std")]
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        Self::start(crate::input::source::Stream { source, has_ended: false })
    }

    /// Starts to read text that is already in memory.
    ///
    /// # Errors
    ///
    /// If it does not start as text.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::start(bytes)
    }

    fn start(source: impl Read + 'a) -> Result<Self> {
        let mut characters = Characters::new(source)?;
        characters.skip_blanks()?;
        Ok(Self {
            characters,
            is_at_start: true,
            fence: None,
            list: None,
            watch: None,
            last: Last::Other,
        })
    }

    pub(in crate::input) fn place(&self) -> Place {
        self.characters.place
    }

    pub(in crate::input) fn upcoming(&mut self, size: usize) -> Result<String> {
        self.characters.upcoming(size)
    }

    pub(in crate::input) fn skip_blanks(&mut self) -> Result<bool> {
        self.open_frame(|_| false)?;
        if let Last::Word(..) = self.last {
            self.last = Last::Other;
        }
        self.characters.skip_blanks()
    }

    pub(in crate::input) fn at_word_end(&mut self) -> Result<bool> {
        let Some(c) = self.characters.peek()? else {
            return Ok(true);
        };
        let is_fence = self.fence.as_ref().is_some_and(|(fence, _)| fence.marker == c);
        Ok(c.is_whitespace() || c == CTRL_Z || is_fence)
    }

    pub(in crate::input) fn next_word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        self.last = Last::Other;
        let place = self.place();
        let mut word = String::new();
        while !self.at_word_end()? {
            if word.len() >= MAX_WORD {
                let limit = format!("a word of at most {MAX_WORD} bytes");
                return Err(place.mismatch(limit, "a longer one"));
            }
            let Some(c) = self.characters.peek()?.filter(|c| !c.is_control()) else {
                return Err(self.unexpected("text"));
            };
            self.characters.pass(c)?;
            word.push(c);
        }
        if !word.is_empty() {
            self.last = Last::Word(place, word.clone());
        }
        Ok(word)
    }

    /// Takes the opening bracket of a list, if one comes, and a declaration before it.
    pub(in crate::input) fn open_list<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<bool> {
        let is_cell = |c| legend.iter().any(|&(key, _)| key == c);
        self.open_frame(is_cell)?;
        self.skip_blanks()?;
        let line = self.characters.line_ahead()?;
        let value = list::after_declaration(&line).filter(|_| !is_data(&line, is_cell));
        if let Some(value) = value {
            self.characters.pass_until(&line, value)?;
            self.skip_blanks()?;
        }
        self.list = List::open(&mut self.characters, is_cell)?;
        if value.is_some() && self.list.is_none() {
            return Err(self.unexpected("a list of strings"));
        }
        if self.list.is_none() && self.at_word_end()? {
            return Err(self.unexpected("a list of strings, or rows of cells"));
        }
        Ok(self.list.is_some())
    }

    /// Takes what this list writes for the judge's `"`, `,` or `]`.
    pub(in crate::input) fn take_punctuation(&mut self, wanted: u8) -> Result<bool> {
        self.skip_blanks()?;
        let Some(list) = &mut self.list else {
            return Ok(false);
        };
        match wanted {
            b'"' => list.take_quote(&mut self.characters),
            b',' => list.take_comma(&mut self.characters),
            _ => list.take_closer(&mut self.characters),
        }
    }

    /// An error about the word that has just been read, or else about the next character.
    pub(in crate::input) fn unexpected(&mut self, expected: &str) -> Error {
        if let Last::Word(place, word) = &self.last {
            let Some((index, odd)) = word.chars().enumerate().find(|(_, c)| !c.is_ascii()) else {
                return place.mismatch(expected, shown_word(word));
            };
            let place = Place { line: place.line, column: place.column + index };
            return place.mismatch(expected, legible(odd));
        }
        let found = match self.characters.peek() {
            Ok(Some(c)) => legible(c),
            Ok(None) if self.place() == (Place { line: 1, column: 1 }) => "an empty input".into(),
            Ok(None) => "the end of the input".into(),
            Err(error) => return error,
        };
        self.place().mismatch(expected, found)
    }
}

/// What plain text has no need of.
impl Reader<'_> {
    /// At the start, skips at most one heading and one opening fence, in either order. A line
    /// that a judge could have sent as cells is neither.
    pub(in crate::input) fn open_frame(&mut self, is_cell: impl Fn(char) -> bool) -> Result<()> {
        let mut has_heading = false;
        while self.is_at_start {
            self.characters.skip_blanks()?;
            let line = self.characters.line_ahead()?;
            let is_sure = line.starts_with("```") || frame::is_surely_heading(&line);
            let may_be_frame = is_sure || !is_data(&line, &is_cell);
            match (frame::after_heading(&line), Fence::open(&line)) {
                (Some(rest), _) if may_be_frame && !has_heading => {
                    has_heading = true;
                    self.characters.pass_until(&line, rest)?;
                }
                (_, Some((fence, rest))) if may_be_frame && self.fence.is_none() => {
                    self.fence = Some((fence, self.place()));
                    self.characters.pass_until(&line, rest)?;
                }
                _ => self.is_at_start = false,
            }
        }
        Ok(())
    }

    /// Skips the closing fence and a Ctrl-Z, and refuses whatever else is left.
    pub(in crate::input) fn close_frame(&mut self) -> Result<()> {
        self.skip_blanks()?;
        if let Some((fence, _)) = &self.fence {
            let line = self.characters.line_ahead()?;
            let Some(rest) = fence.close(&line) else {
                return Err(self.left_over("the closing code fence"));
            };
            self.characters.pass_until(&line, rest)?;
            self.fence = None;
            self.skip_blanks()?;
        }
        self.characters.take(|c| c == CTRL_Z)?;
        self.skip_blanks()?;
        match self.characters.peek()? {
            Some(_) => Err(self.left_over("the end of the input")),
            None => Ok(()),
        }
    }

    fn left_over(&mut self, end: &str) -> Error {
        let expected = match self.last {
            Last::Other | Last::Word(..) => end.into(),
            Last::Row(row) => format!("{end} after row {row}"),
            Last::Case(case) => format!("{end} after case {case}"),
        };
        if self.characters.line_ahead().is_ok_and(|line| frame::is_output(&line)) {
            return self.place().mismatch(expected, "the sample's output");
        }
        self.unexpected(&expected)
    }

    pub(in crate::input) fn end_case(&mut self, case: usize) {
        self.last = Last::Case(case);
    }

    /// Names what this list lacks where the judge's has `wanted`.
    pub(in crate::input) fn explain_list(&mut self, wanted: u8) -> Result<()> {
        let Some(list) = &self.list else {
            return Ok(());
        };
        let expected = match (wanted, list.quotes) {
            (b'"', None) => "a row in quotes".into(),
            (b'"', Some(_)) => "a cell or the closing quote".into(),
            _ => format!("`,` or `{}`", list.closer),
        };
        Err(self.unexpected(&expected))
    }
}

/// Whether a judge could have sent `line` as cells.
fn is_data(line: &str, is_cell: impl Fn(char) -> bool) -> bool {
    line.is_ascii() && line.chars().all(|c| c.is_whitespace() || is_cell(c))
}
