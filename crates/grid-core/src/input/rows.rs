#[cfg(feature = "std")]
use super::checks::layout::Gaps;
use super::error::Result;
use super::grids::lookup;
use super::reader::{is_blank, is_space, Reader};
use crate::Grid;

impl<'a> Reader<'a> {
    /// Reads a grid whose size is not stated.
    ///
    /// It is either a list of quoted rows, as JSON, Python or C++ writes it, or bare rows up to the
    /// end of the input.
    ///
    /// # Errors
    ///
    /// At a character outside the legend, rows of unequal length or a malformed list.
    ///
    /// # Panics
    ///
    /// Unless the legend is ASCII. For other cells, use [`char_rows`](Self::char_rows).
    ///
    /// ```
    /// use grid_core::Reader;
    ///
    /// let read = |text: &str| Reader::from_bytes(text.as_bytes())?.rows(&[('A', 1), ('B', 2)]);
    /// assert_eq!(read("['AB', 'BB']")?, read("ab\nbb\n")?);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rows<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<Grid<T>> {
        let cell = lookup(legend);
        let is_cell = |key| cell(key).is_some();
        let mut grid = Grid { height: 0, width: 0, cells: Vec::with_capacity(1 << 20) };
        #[cfg(feature = "std")]
        self.skip_declaration(is_cell)?;
        for (opener, closer) in [(b'[', b']'), (b'{', b'}'), (b'(', b')')] {
            if !is_cell(opener) && self.take(opener)? {
                self.add_list(&mut grid, closer, &cell)?;
                return Ok(grid);
            }
        }
        #[cfg(feature = "std")]
        let mut gaps = Gaps::default();
        while grid.height == 0 || self.reaches_word()? {
            self.add_row(&mut grid, &cell)?;
            #[cfg(feature = "std")]
            gaps.check(self, &grid)?;
            #[cfg(feature = "std")]
            if self.is_at_prose(is_cell)? {
                break;
            }
        }
        #[cfg(feature = "std")]
        self.check_fence(grid.width, is_cell)?;
        Ok(grid)
    }

    fn add_list<T>(
        &mut self,
        grid: &mut Grid<T>,
        closer: u8,
        cell: impl Fn(u8) -> Option<T>,
    ) -> Result<()> {
        loop {
            self.skip(is_blank)?;
            let Some(quote @ (b'"' | b'\'')) = self.peek(0)? else {
                return Err(self.expected("a row in quotes"));
            };
            self.start += 1;
            self.add_row(grid, &cell)?;
            if !self.take(quote)? {
                return Err(self.expected("the closing quote"));
            }
            let has_comma = self.take(b',')?;
            if self.take(closer)? {
                return self.skip(|key| key == b';' || is_space(key));
            }
            if !has_comma {
                return Err(self.expected(&format!("`,` or `{}`", char::from(closer))));
            }
        }
    }

    // The first row sets the width.
    fn add_row<T>(&mut self, grid: &mut Grid<T>, cell: impl Fn(u8) -> Option<T>) -> Result<()> {
        #[cfg(feature = "std")]
        let (is_cell, cell) = (|key| cell(key).is_some(), self.in_either_case(&cell));
        self.skip(is_blank)?;
        // A vector of its own is a fifth faster to push to.
        let mut cells = std::mem::take(&mut grid.cells);
        let count = self.span(|key| cell(key).map(|cell| cells.push(cell)).is_some())?;
        grid.cells = cells;
        if grid.height == 0 {
            grid.width = count;
        }
        grid.height += 1;
        #[cfg(feature = "std")]
        self.check_last_row(count, grid, is_cell)?;
        if count == 0 || count != grid.width {
            return Err(self.expected("rows of cells, all of one length"));
        }
        self.start += count;
        Ok(())
    }

    // Takes any white space, and then `wanted` if it comes next.
    fn take(&mut self, wanted: u8) -> Result<bool> {
        self.skip(is_blank)?;
        let is_next = self.peek(0)? == Some(wanted);
        if is_next {
            self.start += 1;
        }
        Ok(is_next)
    }

    /// Reads bare [`rows`](Self::rows) in which any character is a cell, also beyond ASCII.
    ///
    /// # Errors
    ///
    /// At rows of unequal length.
    ///
    /// ```
    /// let grid = grid_core::Reader::from_bytes(br".|\  -./")?.char_rows()?;
    /// assert_eq!((grid.height(), grid.width()), (2, 3));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn char_rows(&mut self) -> Result<Grid<char>> {
        let mut grid = Grid { height: 0, width: 0, cells: Vec::new() };
        #[cfg(feature = "std")]
        let mut gaps = Gaps::default();
        while grid.height == 0 || self.reaches_word()? {
            let fits = |row: &String| grid.height == 0 || row.chars().count() == grid.width;
            let Some(row) = self.value().ok().filter(fits) else {
                return Err(self.refuse(format_args!("rows of cells, all of one length")));
            };
            grid.cells.extend(row.chars());
            grid.height += 1;
            grid.width = grid.cells.len() / grid.height;
            #[cfg(feature = "std")]
            self.check_size(&grid)?;
            #[cfg(feature = "std")]
            gaps.check(self, &grid)?;
        }
        Ok(grid)
    }
}
