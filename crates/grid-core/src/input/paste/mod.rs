//! Text as people paste and save it, as a layer over plain text.
//!
//! It answers the grammar's questions as plain text would, looking past encodings, headings, code
//! fences, letter case and other languages' lists. Where the grammar is about to refuse, the
//! `explain_` methods refuse first if they can name the cause more exactly.

mod characters;
mod describe;
mod frame;
mod list;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use self::characters::{is_line_end, Characters};
use self::describe::{any_cell, legible, shown_word};
use self::frame::Fence;
use self::list::List;
use super::error::{Error, Place, Result};
use super::plain::{Source, MAX_WORD};

/// What DOS and the Windows console end a text with.
const CTRL_Z: char = '\u{1a}';

pub(super) struct Text<'a> {
    characters: Characters<'a>,
    /// Whether a heading or a fence may still come.
    is_at_start: bool,
    fence: Option<(Fence, Place)>,
    list: Option<List>,
    last: Last,
}

/// What was read last, for messages.
enum Last {
    Other,
    Word(Place, String),
    Row(usize),
    Case(usize),
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Result<Self> {
        let mut characters = Characters::new(source)?;
        characters.skip_blanks()?;
        Ok(Self { characters, is_at_start: true, fence: None, list: None, last: Last::Other })
    }

    pub fn place(&self) -> Place {
        self.characters.plain.place()
    }

    pub fn place_before(&self) -> Place {
        self.characters.plain.place_before()
    }

    pub fn peek(&mut self) -> Result<Option<char>> {
        self.characters.peek()
    }

    pub fn upcoming(&mut self, size: usize) -> Result<String> {
        self.characters.upcoming(size)
    }

    pub fn skip_spaces(&mut self) -> Result<bool> {
        let mut has_space = false;
        while self.characters.take(|c| c.is_whitespace() && !is_line_end(c))? {
            has_space = true;
        }
        Ok(has_space)
    }

    pub fn skip_blanks(&mut self) -> Result<()> {
        self.open_frame(|_| None::<char>)?;
        if let Last::Word(..) = self.last {
            self.last = Last::Other;
        }
        self.characters.skip_blanks()
    }

    pub fn at_word_end(&mut self) -> Result<bool> {
        let Some(c) = self.peek()? else {
            return Ok(true);
        };
        let is_fence = self.fence.as_ref().is_some_and(|(fence, _)| fence.marker == c);
        Ok(c.is_whitespace() || c == CTRL_Z || is_fence)
    }

    pub fn word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        self.last = Last::Other;
        let place = self.place();
        let mut word = String::new();
        while !self.at_word_end()? {
            if word.len() >= MAX_WORD {
                let limit = format!("a word of at most {MAX_WORD} bytes");
                return Err(place.mismatch(limit, "a longer one"));
            }
            match self.take_cell(|c| (!c.is_control()).then_some(c))? {
                Some(c) => word.push(c),
                None => return Err(self.unexpected("text")),
            }
        }
        if !word.is_empty() {
            self.last = Last::Word(place, word.clone());
        }
        Ok(word)
    }

    #[inline]
    pub fn take_cell<T>(&mut self, convert: impl Fn(char) -> Option<T>) -> Result<Option<T>> {
        let Some(c) = self.peek()? else {
            return Ok(None);
        };
        let cell = in_either_case(c, convert);
        if cell.is_some() {
            self.characters.pass(c)?;
        }
        Ok(cell)
    }

    #[inline(always)]
    pub fn take_packed<T: Copy>(
        &mut self,
        width: usize,
        convert: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        self.characters.take_plain(|plain| plain.take_packed(width, convert, cells))
    }

    #[inline(always)]
    pub fn take_spaced<T: Copy>(
        &mut self,
        width: usize,
        convert: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        self.characters.take_plain(|plain| plain.take_spaced(width, convert, cells))
    }

    pub fn open_list<T>(&mut self, convert: impl Fn(char) -> Option<T> + Copy) -> Result<bool> {
        self.open_frame(convert)?;
        self.skip_blanks()?;
        let line = self.characters.line_ahead()?;
        let value = list::after_declaration(&line).filter(|_| !is_data(&line, convert));
        if let Some(value) = value {
            self.characters.pass_until(&line, value)?;
            self.skip_blanks()?;
        }
        self.list = List::open(&mut self.characters, |c| convert(c).is_some())?;
        if value.is_some() && self.list.is_none() {
            return Err(self.unexpected("a list of strings"));
        }
        Ok(self.list.is_some())
    }

    /// Takes what this list writes for the judge's `"`, `,` or `]`.
    pub fn take_punctuation(&mut self, wanted: char) -> Result<bool> {
        let Some(list) = &mut self.list else {
            return Ok(false);
        };
        match wanted {
            '"' => list.take_quote(&mut self.characters),
            ',' => list.take_comma(&mut self.characters),
            _ => list.take_closer(&mut self.characters),
        }
    }

    /// An error about the word that has just been read, or else about the next character.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        if let Last::Word(place, word) = &self.last {
            let Some((index, odd)) = word.chars().enumerate().find(|(_, c)| !c.is_ascii()) else {
                return place.mismatch(expected, shown_word(word));
            };
            let place = Place { line: place.line, column: place.column + index };
            return place.mismatch(expected, legible(odd));
        }
        let found = match self.peek() {
            Ok(Some(c)) => legible(c),
            Ok(None) if self.place() == (Place { line: 1, column: 1 }) => "an empty input".into(),
            Ok(None) => "the end of the input".into(),
            Err(error) => return error,
        };
        self.place().mismatch(expected, found)
    }
}

/// What plain text has no need of.
impl Text<'_> {
    /// At the start, skips at most one heading and one opening fence, in either order. A line
    /// that `convert` could take as it stands is neither.
    pub fn open_frame<T>(&mut self, convert: impl Fn(char) -> Option<T> + Copy) -> Result<()> {
        let mut has_heading = false;
        while self.is_at_start {
            self.characters.skip_blanks()?;
            let line = self.characters.line_ahead()?;
            let is_sure = line.starts_with("```") || frame::is_surely_heading(&line);
            let may_be_frame = is_sure || !is_data(&line, convert);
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
    pub fn close_frame(&mut self) -> Result<()> {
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
        match self.peek()? {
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

    /// Refuses a fence that may have swallowed the first of some bare rows.
    pub fn check_fence<T>(&self, width: usize, convert: impl Fn(char) -> Option<T>) -> Result<()> {
        let Some((fence, place)) = &self.fence else {
            return Ok(());
        };
        // Where any character is a cell, every fence would look like a row.
        let is_cell = |c| convert('`').is_none() && in_either_case(c, &convert).is_some();
        if fence.could_be_row(width, is_cell) {
            let found = "one that could be, or hold, the first row";
            return Err(place.mismatch("a plain code fence", found));
        }
        Ok(())
    }

    pub fn end_case(&mut self, case: usize) {
        self.last = Last::Case(case);
    }

    /// Refuses a missing row.
    pub fn begin_row<T>(
        &mut self,
        row: usize,
        height: usize,
        convert: impl Fn(char) -> Option<T> + Copy,
    ) -> Result<()> {
        self.open_frame(convert)?;
        self.skip_blanks()?;
        self.last = Last::Row(row);
        if self.at_word_end()? && self.peek()?.and_then(convert).is_none() {
            return Err(self.unexpected(&format!("row {row} of {height}")));
        }
        Ok(())
    }

    /// Names what is wrong with a row of `width` that stopped after `count` cells.
    pub fn explain_row<T>(
        &mut self,
        count: usize,
        width: usize,
        convert: impl Fn(char) -> Option<T>,
    ) -> Result<()> {
        let next = self.peek()?;
        let is_at_cell = next.is_some_and(|c| in_either_case(c, &convert).is_some());
        let quotes = self.list.as_ref().and_then(|list| list.quotes);
        let is_at_quote = next.zip(quotes).is_some_and(|(c, quotes)| quotes.contains(&c));
        let is_at_end = is_at_quote || self.at_word_end()?;

        let plural = if width == 1 { "" } else { "s" };
        let row = format!("a row of {width} cell{plural}");
        let error = if count > width {
            self.place_before().mismatch(row, "a longer one")
        } else if is_at_cell && count == width {
            self.place().mismatch(row, "a longer one")
        } else if is_at_cell {
            self.unexpected("spaces between all cells of a row or none")
        } else if is_at_end && count > 0 {
            self.place().mismatch(row, format!("one of {count}"))
        } else if count == width && count > 0 {
            self.unexpected("the end of the row")
        } else {
            self.unexpected(&any_cell(|c| convert(c).is_some()))
        };
        Err(error)
    }

    /// Names what this list lacks where the judge's has `wanted`.
    pub fn explain_list(&mut self, wanted: char) -> Result<()> {
        let Some(list) = &self.list else {
            return Ok(());
        };
        let expected = match (wanted, list.quotes) {
            ('"', None) => "a row in quotes".into(),
            ('"', Some(_)) => "a cell or the closing quote".into(),
            _ => format!("`,` or `{}`", list.closer),
        };
        Err(self.unexpected(&expected))
    }
}

/// The cell for `c`, or else for `c` in the other letter case.
#[inline]
fn in_either_case<T>(c: char, convert: impl Fn(char) -> Option<T>) -> Option<T> {
    let other =
        if c.is_ascii_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() };
    convert(c).or_else(|| convert(other))
}

/// Whether a judge could have sent `line` as cells.
fn is_data<T>(line: &str, convert: impl Fn(char) -> Option<T>) -> bool {
    line.is_ascii() && line.chars().all(|c| c.is_whitespace() || convert(c).is_some())
}
