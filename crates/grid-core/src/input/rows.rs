use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "std")]
use super::checks::Layout;
use super::error::Result;
use super::grids::lookup;
use super::reader::Reader;
use crate::Grid;

impl<'a> Reader<'a> {
    /// Reads a grid whose size is not stated.
    ///
    /// It is either a JSON list of quoted rows, or bare rows up to the end of the input. With the
    /// feature `std`, the list may also be as Python or C++ writes it.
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
        let mut layout = Layout::open(self, is_cell)?;
        loop {
            #[cfg(feature = "std")]
            if !layout.leads_to_row(self, &grid, is_cell)? {
                return Ok(grid);
            }
            self.skip(|key| !is_cell(key) && b" \t\r\n[\",".contains(&key))?;
            let before = grid.cells.len();
            self.skip(|key| cell(key).map(|cell| grid.cells.push(cell)).is_some())?;
            if grid.cells.len() == before && grid.height > 0 {
                self.skip(|key| key == b']')?;
                return Ok(grid);
            }
            grid.width = grid.cells.len() - before;
            grid.height += 1;
            let has_stray = self.span(|key| key.is_ascii_alphanumeric())? > 0;
            if has_stray || grid.width == 0 || grid.cells.len() != grid.height * grid.width {
                return Err(self.expected("rows of cells, all of one length"));
            }
        }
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
        let mut gaps = super::checks::Gaps::default();
        while grid.height == 0 || !self.is_at_end()? {
            let fits = |row: &String| grid.height == 0 || row.chars().count() == grid.width;
            let Some(row) = self.value().ok().filter(fits) else {
                return Err(self.refuse(format_args!("rows of cells, all of one length")));
            };
            grid.cells.extend(row.chars());
            grid.height += 1;
            grid.width = grid.cells.len() / grid.height;
            #[cfg(feature = "std")]
            gaps.check(self, &grid)?;
        }
        Ok(grid)
    }
}
