use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::mark::Mark;
use super::reader::{Reader, Text};
use crate::{Grid, Position};

pub(super) const MAX_CELLS: usize = 100_000_000;

impl Reader<'_> {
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
        self.sized_rows(height, width, |key| look_up(legend, key))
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
        self.sized_rows(height, width, visible)
    }

    // Inlined, so that the legend is a constant in the loops that convert a row.
    #[inline(always)]
    fn sized_rows<T: Copy>(
        &mut self,
        height: usize,
        width: usize,
        convert: impl Fn(char) -> Option<T> + Copy,
    ) -> Result<Grid<T>> {
        self.check_size(height, width)?;
        let mut cells = Vec::with_capacity((height * width).min(1 << 20));
        for _ in 0..height {
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.text.begin_row(cells.len() / width + 1, height, convert)?;
            self.text.skip_blanks()?;
            let is_taken = self.text.take_spaced(width, convert, &mut cells)?
                || self.text.take_packed(width, convert, &mut cells)?;
            let count = if is_taken {
                width
            } else {
                self.row(width, convert, |cell, _| cells.push(cell))?
            };
            if count < width || !self.text.at_word_end()? {
                #[cfg(any(feature = "std", not(feature = "lean")))]
                self.text.explain_row(count, width, convert)?;
                return Err(self.text.unexpected(&format!("a row of {width} cells")));
            }
        }
        Ok(Grid { height, width, cells })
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
        self.check_size(height, width)?;
        let expected = format!("exactly {K} {name} (`{}`)", mark.0);
        let convert = |key| match look_up(legend, key) {
            Some(cell) => Some((cell, false)),
            None => (key == mark.0).then_some((mark.1, true)),
        };
        let mut cells = Vec::new();
        let mut marks = Vec::new();
        for row in 0..height {
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.text.begin_row(row + 1, height, convert)?;
            self.text.skip_blanks()?;
            let count = self.row(width, convert, |(cell, is_mark), text| {
                if is_mark {
                    let position = Position::new(row, cells.len() % width);
                    marks.push(Mark { position, place: text.place_before() });
                }
                cells.push(cell);
            })?;
            if count < width || !self.text.at_word_end()? {
                #[cfg(any(feature = "std", not(feature = "lean")))]
                self.text.explain_row(count, width, convert)?;
                return Err(self.text.unexpected(&format!("a row of {width} cells")));
            }
            if let Some(extra) = marks.get(K) {
                return Err(extra.error(expected, "one more here"));
            }
        }
        match marks[..].try_into() {
            Ok(marks) => Ok((Grid { height, width, cells }, marks)),
            Err(_) => Err(self.error(expected, marks.len())),
        }
    }

    // Reads up to `width` cells one at a time, with spaces between all or none, and counts them.
    fn row<T>(
        &mut self,
        width: usize,
        convert: impl Fn(char) -> Option<T> + Copy,
        mut keep: impl FnMut(T, &Text),
    ) -> Result<usize> {
        let mut is_spaced = false;
        for count in 0..width {
            if count == 1 {
                is_spaced = self.text.skip_spaces()?;
            } else if is_spaced && !self.text.skip_spaces()? {
                return Ok(count);
            }
            match self.text.take_cell(convert)? {
                Some(cell) => keep(cell, &self.text),
                None => return Ok(count),
            }
        }
        Ok(width)
    }

    fn check_size(&mut self, height: usize, width: usize) -> Result<()> {
        if (1..=MAX_CELLS).contains(&height.saturating_mul(width)) {
            return Ok(());
        }
        Err(self.text.unexpected(&format!("sides that make 1 to {MAX_CELLS} cells")))
    }
}

// Without an early return, so that it compiles to vector instructions.
#[inline(always)]
pub(super) fn look_up<T: Copy>(legend: &[(char, T)], key: char) -> Option<T> {
    let mut found = None;
    for &(entry, cell) in legend.iter().rev() {
        if entry == key {
            found = Some(cell);
        }
    }
    found
}

#[inline(always)]
pub(super) fn visible(key: char) -> Option<char> {
    let is_blank = key.is_whitespace() || key.is_control();
    (!is_blank).then_some(key)
}
