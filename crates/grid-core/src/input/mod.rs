//! Input as people paste and save it.

mod cells;
mod error;
mod frame;
mod marks;
mod rows;
mod text;

use alloc::{boxed::Box, format, string::String};
use core::{fmt::Display, ops::RangeInclusive};

use self::cells::Cells;
pub use self::error::{Error, Result};
use self::frame::Fence;
pub use self::marks::Mark;
use self::text::{is_line_end, Source, Text};
use crate::Grid;

const MAX_SIDE: usize = 10_000;
const MAX_CASES: usize = 1_000_000;
/// What DOS and the Windows console end a text with.
const CTRL_Z: char = '\u{1a}';

/// Reads numbers and grids from a stream, and says where and why it refuses one.
///
/// The text is UTF-8, or UTF-16 with a byte order mark. Any white space separates its parts, and
/// a heading or a code fence may have been copied along with it, so it cannot start with three
/// backticks or tildes of its own. Every method takes time linear
/// in what it reads, and the reader itself holds 64 KiB at most. After an error, read no further.
///
/// A *legend* pairs each character with its cell. It may not hold white space. A letter also
/// stands for its other case, unless that has its own entry.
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
    text: Text<'a>,
    fence: Option<Fence>,
    last: Last,
}

/// What was read last, for the message about text that is left over.
enum Last {
    Other,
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
    pub fn new(mut source: impl std::io::Read + 'a) -> Result<Self> {
        Self::start(Box::new(move |buffer| loop {
            return match source.read(buffer) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => continue,
                Err(error) => Err(Error::new(None, format!("cannot read the input: {error}"))),
                Ok(size) => Ok(size),
            };
        }))
    }

    /// Starts to read text that is already in memory.
    ///
    /// # Errors
    ///
    /// If it does not start as text.
    pub fn from_bytes(mut bytes: &'a [u8]) -> Result<Self> {
        Self::start(Box::new(move |buffer| {
            let (part, rest) = bytes.split_at(bytes.len().min(buffer.len()));
            buffer[..part.len()].copy_from_slice(part);
            bytes = rest;
            Ok(part.len())
        }))
    }

    fn start(source: Source<'a>) -> Result<Self> {
        let mut text = Text::new(source)?;
        let (fence, last) = (frame::open(&mut text)?, Last::Other);
        Ok(Self { text, fence, last })
    }

    /// Reads a decimal number within `range`. Messages call it `name`, such as "a side length".
    ///
    /// # Errors
    ///
    /// At anything else, and at a leading zero, which is more likely a row of digits out of place.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let expected = || format!("{name} from {} to {}", range.start(), range.end());
        self.text.skip_blanks()?;
        self.last = Last::Other;
        let (place, mut digits) = (self.text.place, String::new());
        while let Some(digit) = self.text.take(|c| c.is_ascii_digit())? {
            if digits.len() > 20 {
                return Err(place.mismatch(&expected(), &(digits + "...")));
            }
            digits.push(digit);
        }
        if digits.is_empty() || !self.at_word_end()? {
            return Err(self.text.unexpected(&expected()));
        }
        let is_plain = digits == "0" || !digits.starts_with('0');
        match digits.parse() {
            Ok(number) if is_plain && range.contains(&number) => Ok(number),
            _ => Err(place.mismatch(&expected(), &digits)),
        }
    }

    /// Reads the height or the width of a grid.
    ///
    /// # Errors
    ///
    /// Unless it is a [`number`](Self::number) from 1 to 10,000.
    pub fn side(&mut self) -> Result<usize> {
        self.number("a side length", 1..=MAX_SIDE)
    }

    /// Reads a number of cases, then calls `read` for each with its number, counted from 1.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000,000. An error from `read` is passed on with its case's number.
    pub fn each_case(
        &mut self,
        mut read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        for case in 1..=self.number("a number of cases", 1..=MAX_CASES)? {
            read(self, case).map_err(|error| error.in_case(case))?;
            self.last = Last::Case(case);
        }
        Ok(())
    }

    /// Reads `height` rows. Each is `width` cells on one line, with spaces between all or none.
    ///
    /// # Errors
    ///
    /// At a character outside the legend, a short, long or missing row, or if a side is 0.
    #[inline(always)]
    pub fn grid<T: Copy, const N: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T); N],
    ) -> Result<Grid<T>> {
        let mut cells = Cells::new(legend);
        for row in 1..=height {
            self.text.skip_blanks()?;
            let count = cells.clean_word(&mut self.text, legend, width)?;
            self.rest_of_row(&mut cells, count, (row, height), width)?;
        }
        self.assemble(cells, width)
    }

    /// Finishes `row` of `height`, whose first `count` cells are read.
    fn rest_of_row<T: Copy, const N: usize>(
        &mut self,
        cells: &mut Cells<T, N>,
        mut count: usize,
        (row, height): (usize, usize),
        width: usize,
    ) -> Result<()> {
        count += cells.word(&mut self.text, width - count)?;
        if count == 0 && self.at_word_end()? {
            return Err(self.text.unexpected(&format!("row {row} of {height}")));
        }
        let is_space = |c: char| c.is_whitespace() && !is_line_end(c);
        let is_spaced = count == 1;
        while is_spaced && count < width && self.text.take(is_space)?.is_some() {
            while self.text.take(is_space)?.is_some() {}
            count += cells.word(&mut self.text, 1)?;
            if count < width && self.text.peek()?.and_then(|c| cells.entry(c)).is_some() {
                return Err(self.text.unexpected(&"spaces between all cells of a row or none"));
            }
        }
        let (at_end, place) = (self.at_word_end()?, self.text.place);
        if at_end && count < width && is_spaced && place.line == cells.last_line {
            let expected = format!("rows of {width} cells");
            return Err(place.mismatch(&expected, &format!("{count} left over on this line")));
        }
        cells.last_line = place.line;
        cells.end_row(&mut self.text, count, width, at_end)?;
        if row == 1 {
            // Spares a judge's grid from growing by copies, yet trusts the stated size little.
            let cells_left = (height - 1).saturating_mul(width);
            cells.cells.reserve_exact(cells_left.min(1 << 20));
        }
        Ok(())
    }

    fn assemble<T, const N: usize>(&mut self, cells: Cells<T, N>, width: usize) -> Result<Grid<T>> {
        let empty = || self.text.place.mismatch(&"a grid", &"no cells");
        let grid = Grid::new(width, cells.cells).ok_or_else(empty)?;
        self.last = Last::Row(grid.height);
        Ok(grid)
    }

    fn at_word_end(&mut self) -> Result<bool> {
        let marker = self.fence.as_ref().map(|fence| fence.marker);
        Ok(match self.text.peek()? {
            Some(c) => c.is_whitespace() || c == CTRL_Z || Some(c) == marker,
            None => true,
        })
    }

    /// Checks that the input ends here. It does no harm to check again.
    ///
    /// # Errors
    ///
    /// If text is left over, or a code fence is still open.
    pub fn finish(&mut self) -> Result<()> {
        self.text.skip_blanks()?;
        if let Some(fence) = &self.fence {
            if !frame::close(&mut self.text, fence)? {
                return Err(self.left_over("the closing code fence"));
            }
            self.fence = None;
        }
        self.text.skip_blanks()?;
        self.text.take(|c| c == CTRL_Z)?;
        match self.text.skip_blanks()? {
            Some(_) => Err(self.left_over("the end of the input")),
            None => Ok(()),
        }
    }

    /// Refuses the input for a reason of your own, at the place that reading has reached. O(1).
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        self.text.place.mismatch(&expected, &found)
    }

    fn left_over(&mut self, end: &str) -> Error {
        let expected = match self.last {
            Last::Other => end.into(),
            Last::Row(row) => format!("{end} after row {row}"),
            Last::Case(case) => format!("{end} after case {case}"),
        };
        match self.text.line_ahead() {
            Ok(line) if frame::is_output(&line) => self.error(expected, "the sample's output"),
            _ => self.text.unexpected(&expected),
        }
    }
}
