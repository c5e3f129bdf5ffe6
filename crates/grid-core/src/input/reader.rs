use std::fmt::Display;
use std::io::Read;
use std::mem::take;

use super::error::{Error, Result};
#[cfg(feature = "std")]
use super::paste::{Filter, Trust};

#[cfg(feature = "std")]
type Source<'a> = Filter<'a>;
#[cfg(not(feature = "std"))]
type Source<'a> = Box<dyn Read + 'a>;

/// Reads an input word by word: any white space separates the words.
///
/// | To read | Use |
/// |---|---|
/// | integers of any type | [`int`](Self::int), [`ints`](Self::ints) |
/// | floats, words or characters; a whole line | [`value`](Self::value), [`values`](Self::values); [`line`](Self::line) |
/// | the same with a name and a range, for a clear message | [`number`](Self::number), [`integer`](Self::integer), [`float`](Self::float), [`word`](Self::word), [`side`](Self::side) |
/// | cases | [`each_case`](Self::each_case), [`each_case_until`](Self::each_case_until), [`each_case_to_end`](Self::each_case_to_end) |
/// | a grid of a stated size | [`grid`](Self::grid), [`marked_grid`](Self::marked_grid), [`digit_grid`](Self::digit_grid), [`char_grid`](Self::char_grid), [`int_grid`](Self::int_grid) |
/// | a grid with no stated size | [`rows`](Self::rows), [`char_rows`](Self::char_rows) |
///
/// With the feature `std`, the text may be as people paste and save it: in UTF-16, or under a
/// heading, or in a code fence. Errors then have a line and a column.
///
/// Every method takes time linear in what it reads. The reader waits for no line after the one
/// that it is reading, so a problem may be interactive.
///
/// A *legend* pairs each visible ASCII character that may be a cell with that cell.
///
/// ```
/// use grid_core::{Position, Reader};
///
/// let legend = [('.', false), ('#', true)];
/// let mut input = Reader::from_bytes(b"Input:\r\n2\r\n. #\r\n. .")?;
/// let side = input.int()?;
/// assert!(input.grid(side, side, &legend)?[Position::new(0, 1)]);
///
/// let error = Reader::from_bytes(b".#\n.x")?.grid(2, 2, &legend).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: expected a cell (`#`, `.`), found `x`");
/// # Ok::<(), grid_core::Error>(())
/// ```
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    pub(super) text: Vec<u8>,
    pub(super) start: usize,
    pub(super) end: usize,
    /// Where in `text` the line after the last [`line`](Self::line) starts, unless that has left it.
    pub(super) next_line: Option<usize>,
    /// Likewise, how far the current case has been read with `line` alone.
    pub(super) lines_end: Option<usize>,
    /// Where in `text` `is_at_end` last found white space to end.
    gap_end: usize,
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, which needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// None: a source that cannot be read is reported by the first read.
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        let source = Box::new(source);
        #[cfg(feature = "std")]
        let source = Filter::new(source, Trust::Pasted);
        Ok(Self::of(source))
    }

    pub(super) fn of(source: Source<'a>) -> Self {
        let text = Vec::new();
        let next_line = Some(0);
        Self { source, text, start: 0, end: 0, next_line, lines_end: None, gap_end: 0 }
    }

    /// Starts to read text that is already in memory.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::new(bytes)
    }

    /// Tells whether only white space is left, and leaves it unread.
    ///
    /// # Errors
    ///
    /// If the input cannot be read.
    pub fn is_at_end(&mut self) -> Result<bool> {
        // `line` may take many blank lines one by one, so they are looked through only once.
        if self.gap_end <= self.start {
            let gap = self.span(is_blank)?;
            self.gap_end = self.start + gap;
        }
        Ok(self.peek(self.gap_end - self.start)?.is_none())
    }

    /// Checks that the input ends here.
    ///
    /// # Errors
    ///
    /// If text is left over.
    pub fn finish(&mut self) -> Result<()> {
        if self.reaches_word()? {
            return Err(self.expected("the end of the input"));
        }
        Ok(())
    }

    /// Refuses the input for a reason of your own, at the place that reading has reached.
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        let message = format!("expected {expected}, found {found}");
        #[cfg(feature = "std")]
        let message = self.placed(message);
        Error(message)
    }

    #[cfg(not(feature = "std"))]
    pub(super) fn expected(&self, what: &str) -> Error {
        Error(format!("expected {what}"))
    }

    // Skips white space, and tells whether a word follows.
    pub(super) fn reaches_word(&mut self) -> Result<bool> {
        self.skip(is_blank)?;
        Ok(self.peek(0)?.is_some())
    }

    pub(super) fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while offset >= self.end - self.start && self.fill()? {}
        Ok(self.text[self.start..self.end].get(offset).copied())
    }

    pub(super) fn is_word_end(&mut self, offset: usize) -> Result<bool> {
        Ok(self.peek(offset)?.map_or(true, is_blank))
    }

    // Counts the next bytes that are wanted.
    #[inline]
    pub(super) fn span(&mut self, mut is_wanted: impl FnMut(u8) -> bool) -> Result<usize> {
        let mut size = 0;
        loop {
            let rest = &self.text[self.start + size..self.end];
            if let Some(more) = rest.iter().position(|&byte| !is_wanted(byte)) {
                return Ok(size + more);
            }
            size += rest.len();
            if !self.fill()? {
                return Ok(size);
            }
        }
    }

    pub(super) fn skip(&mut self, is_unwanted: impl FnMut(u8) -> bool) -> Result<()> {
        self.start += self.span(is_unwanted)?;
        Ok(())
    }

    fn fill(&mut self) -> Result<bool> {
        #[cfg(feature = "std")]
        self.source.note_read(&self.text[..self.start]);
        let is_first = self.text.is_empty();
        self.next_line = self.next_line.and_then(|offset| offset.checked_sub(self.start));
        self.lines_end = self.lines_end.and_then(|offset| offset.checked_sub(self.start));
        self.gap_end = self.gap_end.saturating_sub(self.start);
        self.text.copy_within(self.start..self.end, 0);
        self.end -= take(&mut self.start);
        self.text.resize(self.end + 65536, 0);
        let size = self.source.read(&mut self.text[self.end..])?;
        self.end += size;
        if is_first && self.text.starts_with("\u{feff}".as_bytes()) {
            self.text.drain(..3);
            self.end -= 3;
        }
        Ok(size > 0)
    }
}

pub(super) fn is_blank(byte: u8) -> bool {
    byte <= b' '
}

/// Blank, but within a line.
pub(super) fn is_space(byte: u8) -> bool {
    is_blank(byte) && byte != b'\n'
}
