use super::error::Result;
use super::reader::{is_blank, Reader};
use crate::Grid;

impl<'a> Reader<'a> {
    /// Reads `height` rows. Each is `width` cells on one line, with spaces between all or none.
    ///
    /// # Errors
    ///
    /// At a character outside the legend or a short, long or missing row, and if a side is 0.
    ///
    /// # Panics
    ///
    /// Unless the legend is ASCII. For other cells, use [`char_grid`](Self::char_grid).
    pub fn grid<T: Copy>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T)],
    ) -> Result<Grid<T>> {
        let cell = lookup(legend);
        let mut grid = self.empty_grid(height, width)?;
        for _ in 0..height {
            self.read_row(&mut grid, &cell)?;
        }
        Ok(grid)
    }

    /// Reads a [`grid`](Self::grid) of the digits from 0 to `most`, each as its value. This is the
    /// fastest way to read a grid without spaces.
    ///
    /// # Errors
    ///
    /// As for `grid`.
    ///
    /// ```
    /// let grid = grid_core::Reader::from_bytes(b"0 2\n1 1\n")?.digit_grid(2, 2, 2)?;
    /// assert_eq!(grid, grid_core::Grid::new(2, vec![0, 2, 1, 1]).unwrap());
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn digit_grid(&mut self, height: usize, width: usize, most: u8) -> Result<Grid<u8>> {
        let mut grid = self.empty_grid(height, width)?;
        let most = most.min(9);
        for row in 0..height {
            self.skip(is_blank)?;
            let size = if self.is_word_end(width)? { width } else { 0 };
            let keys = self.text[self.start..self.end].get(..size).unwrap_or_default();
            // With no early exit, this vectorises.
            let mut largest = 0;
            grid.cells.extend(keys.iter().map(|key| {
                let digit = key.wrapping_sub(b'0');
                largest = largest.max(digit);
                digit
            }));
            if keys.len() == width && largest <= most {
                self.start += width;
                continue;
            }
            // The row has spaces, or is wrong.
            grid.cells.truncate(row * width);
            self.read_row(&mut grid, |key| key.checked_sub(b'0').filter(|&digit| digit <= most))?;
        }
        Ok(grid)
    }

    /// Reads a [`grid`](Self::grid) in which any character is a cell, also beyond ASCII.
    ///
    /// # Errors
    ///
    /// At a short, long or missing row, and if a side is 0.
    ///
    /// ```
    /// use grid_core::{Position, Reader};
    ///
    /// let grid = Reader::from_bytes(b"ab#\n.Z7\n")?.char_grid(2, 3)?;
    /// assert_eq!(grid[Position::new(1, 1)], 'Z');
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn char_grid(&mut self, height: usize, width: usize) -> Result<Grid<char>> {
        let mut grid = self.empty_grid(height, width)?;
        while grid.cells.len() / width < height {
            let column = grid.cells.len() % width;
            // A row is one word, or a word for each cell.
            let fits = |word: &String| {
                let count = word.chars().count();
                count == 1 || (count == width && column == 0)
            };
            #[cfg(feature = "std")]
            self.check_line(column, width)?;
            let Some(word) = self.value().ok().filter(fits) else {
                return Err(self.refuse(format_args!("a row of {width} cells")));
            };
            grid.cells.extend(word.chars());
        }
        Ok(grid)
    }

    /// Reads `height` × `width` [`int`](Self::int)s, row by row.
    ///
    /// # Errors
    ///
    /// As for `int`, and if a side is 0.
    ///
    /// ```
    /// let grid = grid_core::Reader::from_bytes(b"10 -2\n3 400\n")?.int_grid(2, 2)?;
    /// assert_eq!(grid, grid_core::Grid::new(2, vec![10, -2, 3, 400]).unwrap());
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn int_grid<T: TryFrom<i128>>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let mut grid = self.empty_grid(height, width)?;
        grid.cells = self.ints(height.saturating_mul(width))?;
        Ok(grid)
    }

    pub(super) fn empty_grid<T>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let size @ 1..=100_000_000 = height.saturating_mul(width) else {
            #[cfg(feature = "std")]
            self.back_to_word();
            return Err(self.expected("1 to 100000000 cells"));
        };
        Ok(Grid { height, width, cells: Vec::with_capacity(size) })
    }

    // Adds a row's cells, with any spacing.
    pub(super) fn read_row<T>(
        &mut self,
        grid: &mut Grid<T>,
        cell: impl Fn(u8) -> Option<T>,
    ) -> Result<()> {
        #[cfg(feature = "std")]
        let (is_cell, cell) = (|key| cell(key).is_some(), self.in_either_case(&cell));
        let count = grid.cells.len() + grid.width;
        self.skip(is_blank)?;
        let size = self.span(|key| {
            if let Some(cell) = cell(key) {
                grid.cells.push(cell);
                return true;
            }
            is_blank(key) && grid.cells.len() < count
        })?;
        #[cfg(feature = "std")]
        self.check_row(size, grid, is_cell)?;
        self.start += size;
        if grid.cells.len() != count {
            return Err(self.expected("a row of cells"));
        }
        Ok(())
    }
}

pub(super) fn lookup<T: Copy>(legend: &[(char, T)]) -> impl Fn(u8) -> Option<T> {
    let mut cells = [None; 256];
    for &(key, cell) in legend {
        assert!(key.is_ascii());
        cells[key as usize] = Some(cell);
    }
    move |key| cells[usize::from(key)]
}
