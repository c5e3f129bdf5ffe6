use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::grids::{look_up, visible, MAX_CELLS};
use super::reader::{Reader, MAX_SIDE};
use crate::Grid;

impl Reader<'_> {
    /// Reads a grid whose size is not stated.
    ///
    /// It is either a list of quoted rows as JSON, Python or C++ writes it, or bare rows up to
    /// the end of the input.
    ///
    /// # Errors
    ///
    /// At a character outside the legend, rows of unequal length or a malformed list, and past
    /// sides of 1,000,000 or 10⁸ cells.
    ///
    /// ```
    /// use grid_core::Reader;
    ///
    /// let read = |text: &str| Reader::from_bytes(text.as_bytes())?.rows(&[('A', 1), ('B', 2)]);
    /// assert_eq!(read("['AB', 'BB']")?, read("ab\nbb\n")?);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn rows<T: Copy, const N: usize>(&mut self, legend: &[(char, T); N]) -> Result<Grid<T>> {
        let convert = |key| look_up(legend, key);
        if self.text.open_list(convert)? {
            self.listed_rows(convert)
        } else {
            self.bare_rows(convert)
        }
    }

    /// Reads bare [`rows`](Self::rows) in which any visible character is a cell.
    ///
    /// # Errors
    ///
    /// At rows of unequal length, and past sides of 1,000,000 or 10⁸ cells.
    ///
    /// ```
    /// let grid = grid_core::Reader::from_bytes(br".|\  -./")?.char_rows()?;
    /// assert_eq!((grid.height(), grid.width()), (2, 3));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn char_rows(&mut self) -> Result<Grid<char>> {
        #[cfg(any(feature = "std", not(feature = "lean")))]
        self.text.open_frame(visible)?;
        self.text.skip_blanks()?;
        self.bare_rows(visible)
    }

    #[inline(always)]
    fn listed_rows<T: Copy>(
        &mut self,
        convert: impl Fn(char) -> Option<T> + Copy,
    ) -> Result<Grid<T>> {
        let mut grid = Grid { height: 0, width: 0, cells: Vec::new() };
        loop {
            self.text.skip_blanks()?;
            self.punctuation('"')?;
            self.add_row(&mut grid, convert)?;
            self.punctuation('"')?;
            self.text.skip_blanks()?;
            if !self.text.take_punctuation(',')? {
                self.punctuation(']')?;
                return Ok(grid);
            }
        }
    }

    fn punctuation(&mut self, wanted: char) -> Result<()> {
        if !self.text.take_punctuation(wanted)? {
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.text.explain_list(wanted)?;
            return Err(self.text.unexpected(&format!("`{wanted}`")));
        }
        Ok(())
    }

    #[inline(always)]
    fn bare_rows<T: Copy>(
        &mut self,
        convert: impl Fn(char) -> Option<T> + Copy,
    ) -> Result<Grid<T>> {
        let mut grid = Grid { height: 0, width: 0, cells: Vec::new() };
        let mut has_spaces = false;
        let mut has_lines = false;
        loop {
            self.add_row(&mut grid, convert)?;
            let is_spaced = self.text.skip_spaces()?;
            let ends_line = self.text.at_word_end()?;
            self.text.skip_blanks()?;
            if self.text.at_word_end()? {
                #[cfg(any(feature = "std", not(feature = "lean")))]
                self.text.check_fence(grid.width, convert)?;
                return Ok(grid);
            }
            // `S L` above `L R` could be two rows or four.
            has_spaces |= is_spaced && !ends_line;
            has_lines |= ends_line;
            if grid.width == 1 && has_spaces && has_lines {
                return Err(self.text.unexpected("rows without spaces, since no size is stated"));
            }
        }
    }

    #[inline(always)]
    fn add_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        convert: impl Fn(char) -> Option<T> + Copy,
    ) -> Result<()> {
        let start = grid.cells.len();
        self.text.take_packed(grid.width, convert, &mut grid.cells)?;
        // The first row sets the width.
        let most = if grid.height == 0 { MAX_SIDE } else { grid.width };
        while grid.cells.len() - start <= most {
            let Some(cell) = self.text.take_cell(convert)? else { break };
            grid.cells.push(cell);
        }
        let count = grid.cells.len() - start;
        grid.width = grid.width.max(count.min(most));
        grid.height += 1;
        if count == 0 || count != grid.width {
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.text.explain_row(count, grid.width, convert)?;
            return Err(self.text.unexpected("rows of cells, all of one length"));
        }
        if grid.height > MAX_SIDE || grid.cells.len() > MAX_CELLS {
            let limits = format!("at most {MAX_SIDE} rows and {MAX_CELLS} cells");
            #[cfg(any(feature = "std", not(feature = "lean")))]
            return Err(self.error(limits, "more"));
            #[cfg(all(feature = "lean", not(feature = "std")))]
            return Err(self.text.unexpected(&limits));
        }
        Ok(())
    }
}
