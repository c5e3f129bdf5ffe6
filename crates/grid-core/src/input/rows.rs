//! Grids whose size is not stated: a list of strings, or bare rows.

use alloc::format;

use super::cells::Cells;
use super::error::Result;
use super::frame::Fence;
use super::text::Text;
use super::{Reader, MAX_SIDE};
use crate::Grid;

impl Reader<'_> {
    /// Reads a grid whose size is not stated, with sides of up to 10,000.
    ///
    /// It is either a list of quoted rows as JSON, Python or C++ writes it, or bare rows up to
    /// the end of the input.
    ///
    /// # Errors
    ///
    /// At a character outside the legend, rows of unequal length, or a malformed list.
    ///
    /// ```
    /// use grid_core::Reader;
    ///
    /// let read = |text: &str| Reader::from_bytes(text.as_bytes())?.rows(&[('A', 1), ('B', 2)]);
    /// assert_eq!(read("['AB', 'BB']")?, read("ab\nbb\n")?);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rows<T: Copy, const N: usize>(&mut self, legend: &[(char, T); N]) -> Result<Grid<T>> {
        let mut rows = Rows { cells: Cells::new(legend), width: None };
        self.text.skip_blanks()?;
        let is_declared = skip_declaration(&mut self.text)?;
        self.text.skip_blanks()?;
        match self.text.take(|c| matches!(c, '[' | '{' | '(') && rows.cells.entry(c).is_none())? {
            Some('[') => rows.list(&mut self.text, ']')?,
            Some('{') => rows.list(&mut self.text, '}')?,
            Some(_) => rows.list(&mut self.text, ')')?,
            None if is_declared => return Err(self.text.unexpected(&"a list of strings")),
            None => self.bare_rows(&mut rows)?,
        }
        self.assemble(rows.cells, rows.width.unwrap_or(0))
    }

    fn bare_rows<T: Copy, const N: usize>(&mut self, rows: &mut Rows<T, N>) -> Result<()> {
        if self.at_word_end()? {
            return Err(self.text.unexpected(&"a list of strings, or rows of cells"));
        }
        // Single cells, several to a line, on several lines: one column, or spaced-out rows?
        let (first_line, mut last_line, mut shared) = (self.text.place.line, 0, None);
        while !self.at_word_end()? {
            let place = self.text.place;
            let count = rows.word(&mut self.text)?;
            let at_end = self.at_word_end()?;
            rows.end_row(&mut self.text, count, at_end)?;
            shared = shared.or((place.line == last_line && count == 1).then_some(place));
            if let Some(shared) = shared.filter(|_| place.line > first_line) {
                let expected = "no spaces within a row, since no size is stated";
                return Err(shared.mismatch(&expected, &"a cell after a space"));
            }
            last_line = place.line;
            self.text.skip_blanks()?;
        }
        match &self.fence {
            Some(fence) if rows.could_begin_with(fence) => {
                let found = "one that could be, or hold, the first row";
                Err(fence.place.mismatch(&"a plain code fence", &found))
            }
            _ => Ok(()),
        }
    }
}

/// Skips what source code has before a list, such as `vector<string> grid =`.
fn skip_declaration(text: &mut Text) -> Result<bool> {
    let line = text.line_ahead()?;
    let is_name = |c: char| {
        c.is_ascii_alphanumeric() || c.is_whitespace() || "_:<>[]&".chars().any(|it| it == c)
    };
    let rest = line.trim_start_matches(is_name);
    let name = &line[..line.len() - rest.len()];
    let end = match rest.strip_prefix('=') {
        Some(value) => line.len() - value.len(),
        None if rest.starts_with('{') && name.contains(['>', ']']) => name.len(),
        None => return Ok(false),
    };
    text.pass_part(&line[..end]).map(|()| true)
}

struct Rows<'a, T, const N: usize> {
    cells: Cells<'a, T, N>,
    /// The first row sets it.
    width: Option<usize>,
}

impl<T: Copy, const N: usize> Rows<'_, T, N> {
    /// Whether the fence is made of cells, or its language looks like a row, typo and all.
    fn could_begin_with(&self, fence: &Fence) -> bool {
        let is_cell = |c: &char| self.cells.entry(*c).is_some();
        let (cells, size) = (fence.tag.chars().filter(is_cell).count(), fence.tag.len());
        let is_as_wide = size.abs_diff(self.width.unwrap_or(0)) <= 1;
        is_cell(&fence.marker) || cells > 0 && (cells == size || is_as_wide && 2 * cells >= size)
    }

    /// Reads a list from just after its opening bracket.
    fn list(&mut self, text: &mut Text, closer: char) -> Result<()> {
        loop {
            let next = text.skip_blanks()?;
            if next == Some(closer) && self.width.is_some() {
                break;
            }
            // Editors curl quotes, and not always the right way.
            let is_kind = |quotes: &[char; 3]| next.is_some_and(|c| quotes.contains(&c));
            let Some(quotes) = [['"', '“', '”'], ['\'', '‘', '’']].into_iter().find(is_kind)
            else {
                return Err(text.unexpected(&"a row in quotes"));
            };
            text.take(|_| true)?;
            let count = self.word(text)?;
            let at_end = text.peek()?.is_some_and(|c| quotes.contains(&c));
            if !at_end && count > 0 && text.peek()?.map_or(true, |c| !c.is_ascii_alphanumeric()) {
                return Err(text.unexpected(&"a cell or the closing quote"));
            }
            self.end_row(text, count, at_end)?;
            text.take(|_| true)?;
            if text.skip_blanks()? != Some(closer) && text.take(|c| c == ',')?.is_none() {
                return Err(text.unexpected(&format!("`,` or `{closer}`")));
            }
        }
        text.pass(closer)?;
        text.skip_blanks()?;
        text.take(|c| c == ';').map(drop)
    }

    fn word(&mut self, text: &mut Text) -> Result<usize> {
        let (place, most) = (text.place, self.width.unwrap_or(MAX_SIDE));
        let clean = self.cells.clean_word(text, self.cells.legend, most)?;
        let count = clean + self.cells.word(text, most - clean)?;
        if count > 0 && self.cells.cells.len() > MAX_SIDE * self.width.unwrap_or(count) {
            return Err(place.mismatch(&format!("at most {MAX_SIDE} rows"), &"more"));
        }
        Ok(count)
    }

    fn end_row(&mut self, text: &mut Text, count: usize, at_end: bool) -> Result<()> {
        if self.width.is_none() && (count == 0 || !at_end) {
            return Err(match text.peek()?.and_then(|c| self.cells.entry(c)) {
                Some(_) => text.place.mismatch(&format!("at most {MAX_SIDE} columns"), &"more"),
                None => self.cells.not_a_cell(text),
            });
        }
        let width = *self.width.get_or_insert(count);
        self.cells.end_row(text, count, width, at_end)
    }
}
