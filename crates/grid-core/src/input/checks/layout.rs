//! What stands around the rows of a grid whose size is not stated.

use super::{MAX_CELLS, MAX_SIDE};
use crate::input::paste::{is_like_row, Trust};
use crate::input::reader::{is_blank, is_space};
use crate::{Error, Grid, Reader, Result};

/// The white space between bare rows.
#[derive(Default)]
pub(in crate::input) struct Gaps {
    end_lines: Option<bool>,
}

impl Gaps {
    /// `S L` above `L R` could be two rows or four, so single cells need gaps of one kind.
    pub fn check<T>(&mut self, input: &mut Reader, grid: &Grid<T>) -> Result<()> {
        input.skip(is_space)?;
        let ends_line = input.peek(0)? == Some(b'\n');
        let is_cell_next = grid.width == 1 && input.reaches_word()? && input.is_word_end(1)?;
        if is_cell_next && *self.end_lines.get_or_insert(ends_line) != ends_line {
            return Err(input.expected("rows without spaces, since no size is stated"));
        }
        Ok(())
    }
}

impl Reader<'_> {
    /// Takes what a paste may have before a list, such as `vector<string> grid =`.
    pub(in crate::input) fn skip_declaration(
        &mut self,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<()> {
        if !self.reaches_word()? {
            return Err(self.expected("a list of strings, or rows of cells"));
        }
        let line = self.line_ahead()?;
        let is_data = line.bytes().all(|key| is_blank(key) || is_cell(key));
        let may_declare = !is_data && self.source.trust != Trust::Plain;
        if let Some(declaration) = declaration(&line).filter(|_| may_declare) {
            self.start += declaration.len();
            self.skip(is_blank)?;
            if !matches!(self.peek(0)?, Some(b'[' | b'{' | b'(')) {
                return Err(self.expected("a list of strings"));
            }
        }
        Ok(())
    }

    /// Checks the next `count` cells, which `grid` has taken as its last row.
    pub(in crate::input) fn check_last_row<T>(
        &mut self,
        count: usize,
        grid: &Grid<T>,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<()> {
        let ends_row = |key| is_blank(key) || key == b'"' || key == b'\'';
        if count == 0 || !self.peek(count)?.map_or(true, ends_row) {
            return Err(self.not_a_cell(count, is_cell)?);
        }
        self.check_length(count, count, grid.width)?;
        self.check_size(grid)
    }

    pub(in crate::input) fn check_size<T>(&self, grid: &Grid<T>) -> Result<()> {
        if grid.height.max(grid.width) > MAX_SIDE || grid.cells.len() > MAX_CELLS {
            let limits = format!("at most {MAX_SIDE} rows or columns, and {MAX_CELLS} cells");
            return Err(self.error(limits, "more"));
        }
        Ok(())
    }

    /// Whether a plain text goes on with something else than rows.
    pub(in crate::input) fn is_at_prose(&mut self, is_cell: impl Fn(u8) -> bool) -> Result<bool> {
        if self.source.trust != Trust::Plain || !self.reaches_word()? {
            return Ok(false);
        }
        let size = self.span(|key| !is_blank(key))?;
        Ok(!is_like_row(&self.unread()[..size], is_cell))
    }

    /// Refuses a fence that may have swallowed the first of some bare rows.
    pub(in crate::input) fn check_fence(
        &self,
        width: usize,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<()> {
        let Some(fence) = &self.source.fence else { return Ok(()) };
        let word = fence.language.to_ascii_uppercase();
        let is_letter = |key: u8| is_cell(key) || is_cell(key.to_ascii_lowercase());
        let has_width = !word.is_empty() && word.len().abs_diff(width) <= 1;
        if is_cell(fence.sign) || (has_width && is_like_row(word.as_bytes(), is_letter)) {
            let found = "one that could be, or hold, the first row";
            return Err(Error(format!(
                "{}: expected a plain code fence, found {found}",
                fence.place
            )));
        }
        Ok(())
    }
}

/// The declaration that `line` starts with.
fn declaration(line: &str) -> Option<&str> {
    let is_in_name =
        |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "_:<>[]&".contains(c);
    let rest = line.trim_start_matches(is_in_name);
    let name = &line[..line.len() - rest.len()];
    if rest.starts_with('{') && name.contains(['>', ']']) {
        return Some(name);
    }
    rest.starts_with('=').then(|| &line[..=name.len()])
}
