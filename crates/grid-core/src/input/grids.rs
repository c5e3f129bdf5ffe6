use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::limits::{MAX_CELLS, MAX_SIDE};
use super::mark::Mark;
use super::reader::Reader;
use crate::Grid;

impl<'a> Reader<'a> {
    /// Reads `height` rows. Each is `width` cells on one line, with spaces between all or none.
    ///
    /// # Errors
    ///
    /// At a character outside the legend or a short, long or missing row, and unless the grid has
    /// from 1 to 10⁸ cells.
    #[inline(always)]
    pub fn grid<T: Copy, const N: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T); N],
    ) -> Result<Grid<T>> {
        let mut grid = self.empty_grid(height, width)?;
        for _ in 0..height {
            self.fill_row(&mut grid, legend)?;
        }
        Ok(grid)
    }

    /// Reads a [`grid`](Self::grid) of the digits from 0 to `most`, each as its value. In a
    /// submission, this is the fastest way to read a grid.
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
        for _ in 0..height {
            self.fill_digit_row(&mut grid, most.min(9))?;
        }
        Ok(grid)
    }

    /// Reads a [`grid`](Self::grid) in which `mark`, one more entry for the legend, occurs
    /// exactly `K` times, and returns those cells in reading order. Messages call them `name`,
    /// such as "doors". The legend itself must not have that character.
    ///
    /// # Errors
    ///
    /// As for `grid`, and if there are more or fewer marks.
    pub fn marked_grid<T: Copy, const N: usize, const K: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T); N],
        mark: (char, T),
        name: &str,
    ) -> Result<(Grid<T>, [Mark; K])> {
        let legend = [&[mark], &legend[..]].concat();
        let expected = format!("exactly {K} {name} (`{}`)", mark.0);
        let mut grid = self.empty_grid(height, width)?;
        let mut marks = Vec::new();
        for _ in 0..height {
            self.fill_marked_row(&mut grid, &legend, mark.0, &mut marks)?;
            if let Some(extra) = marks.get(K) {
                return Err(extra.error(expected, "one more here"));
            }
        }
        match (marks[..].try_into(), marks.last()) {
            (Ok(marks), _) => Ok((grid, marks)),
            (_, Some(last)) => Err(last.error(expected, marks.len())),
            (_, None) => Err(self.error(expected, 0)),
        }
    }

    /// Reads a [`grid`](Self::grid) in which any visible character is a cell.
    ///
    /// # Errors
    ///
    /// At a short, long or missing row, and unless the grid has from 1 to 10⁸ cells.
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
        for _ in 0..height {
            grid.cells.extend(self.characters(width)?.chars());
        }
        Ok(grid)
    }

    fn empty_grid<T>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let size = height.saturating_mul(width);
        if size == 0 || size > MAX_CELLS {
            return Err(self.unexpected(&format!("sides that make 1 to {MAX_CELLS} cells")));
        }
        Ok(Grid { height, width, cells: Vec::with_capacity(size.min(1 << 20)) })
    }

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
        let mut grid = Grid { height: 0, width: 0, cells: Vec::with_capacity(1 << 20) };
        if self.open_list(legend)? {
            while grid.height == 0 || self.take_punctuation(b',')? {
                self.punctuation(b'"')?;
                self.add_row(&mut grid, legend)?;
                self.punctuation(b'"')?;
            }
            self.punctuation(b']')?;
        } else {
            let mut gaps = None;
            while grid.height == 0 || self.has_next_row(grid.width, &mut gaps)? {
                self.add_row(&mut grid, legend)?;
            }
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.check_fence(grid.width, legend)?;
        }
        Ok(grid)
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
        self.open_frame(|_| true)?;
        let mut grid = Grid { height: 0, width: 0, cells: Vec::new() };
        let mut gaps = None;
        while grid.height == 0 || self.has_next_row(grid.width, &mut gaps)? {
            grid.cells.extend(self.next_word()?.chars());
            if grid.height == 0 {
                grid.width = grid.cells.len();
            }
            grid.height += 1;
            if grid.width == 0 || grid.cells.len() != grid.height * grid.width {
                return Err(self.unexpected("rows of cells, all of one length"));
            }
            if grid.height.max(grid.width) > MAX_SIDE || grid.cells.len() > MAX_CELLS {
                let limits = format!("sides of at most {MAX_SIDE} and at most {MAX_CELLS} cells");
                return Err(self.error(limits, "more"));
            }
        }
        Ok(grid)
    }

    // `S L` above `L R` could be two rows or four, so single cells need gaps of one kind.
    fn has_next_row(&mut self, width: usize, gaps_end_lines: &mut Option<bool>) -> Result<bool> {
        let ends_line = self.skip_blanks()?;
        let has_next = !self.at_word_end()?;
        if has_next && width == 1 && *gaps_end_lines.get_or_insert(ends_line) != ends_line {
            return Err(self.unexpected("rows without spaces, since no size is stated"));
        }
        Ok(has_next)
    }

    fn punctuation(&mut self, wanted: u8) -> Result<()> {
        if !self.take_punctuation(wanted)? {
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.explain_list(wanted)?;
            return Err(self.unexpected(&format!("`{}`", char::from(wanted))));
        }
        Ok(())
    }
}
