//! What a kit reads its input through: the solvers' own reader, under the statement's limits.

use std::ops::RangeInclusive;

use grid_core::{Grid, Position, Reader};

use crate::board::Board;

/// The text that [`Kit::read`](crate::Kit::read) reads. Each error says what is wrong with it.
///
/// `cells` lists the ASCII characters that a grid may hold. Ranges and limits decide which inputs
/// are legal. They are lifted for a case that is already stored, which may be larger on purpose.
pub struct Scanner<'a> {
    pub(crate) reader: Reader<'a>,
    has_limits: bool,
    /// The grid that was read last, or tried. None if a number followed it or it stated no size.
    pub(crate) last_grid: Option<LastGrid>,
    /// Where in the text the first grid starts, and every character that has been a cell.
    pub(crate) first_grid: Option<usize>,
    pub(crate) cells: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LastGrid {
    /// Its size was stated, so a row more is a fault.
    Stated {
        width: usize,
    },
    Illegal,
}

impl<'a> Scanner<'a> {
    /// For text as a judge would give it, which other text may follow.
    pub(crate) fn plain(text: &'a str) -> Self {
        Self::new(Reader::plain(text.as_bytes()), true)
    }

    /// For a stored case, in any form that a solver takes.
    pub(crate) fn stored(text: &'a str) -> Self {
        Self::new(Reader::strict(text.as_bytes()), false)
    }

    fn new(reader: Reader<'a>, has_limits: bool) -> Self {
        Self { reader, has_limits, last_grid: None, first_grid: None, cells: String::new() }
    }

    /// Reads a number within `range`. Errors call it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
        self.last_grid = None;
        let range = if self.has_limits { range } else { 0..=usize::MAX };
        let start = self.next_word()?;
        let number = self.reader.number(name, range).map_err(|error| error.to_string())?;
        if self.reader.bytes_read() - start > number.to_string().len() {
            return Err(format!("expected {name}, found what is more like a row of digits"));
        }
        Ok(number)
    }

    /// Reads `height` rows of `width` cells, which may have spaces between them.
    pub fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String> {
        let legend = self.start_grid(cells)?;
        let grid = self.reader.grid(height, width, &legend).map_err(|error| error.to_string())?;
        self.last_grid = Some(LastGrid::Stated { width });
        Ok(board(&grid))
    }

    /// Reads a grid of unstated size, with sides up to `limit`: `["AB","BA"]`, or bare rows.
    pub fn rows(&mut self, limit: usize, cells: &str) -> Result<Board, String> {
        let legend = self.start_grid(cells)?;
        let grid = self.reader.rows(&legend).map_err(|error| error.to_string())?;
        self.last_grid = None;
        let (height, width) = (grid.height(), grid.width());
        if self.has_limits && height.max(width) > limit {
            return Err(format!("the grid is {height}×{width}, but a side is {limit} at most"));
        }
        Ok(board(&grid))
    }

    pub(crate) fn finish(&mut self) -> Result<(), String> {
        self.reader.finish().map_err(|error| error.to_string())
    }

    /// Notes that a grid starts here, and returns its legend.
    fn start_grid(&mut self, cells: &str) -> Result<Vec<(char, u8)>, String> {
        let start = self.next_word()?;
        self.first_grid.get_or_insert(start);
        self.last_grid = Some(LastGrid::Illegal);
        if !self.cells.contains(cells) {
            self.cells += cells;
        }
        let keys = cells.bytes().filter(u8::is_ascii_graphic);
        Ok(keys.map(|key| (char::from(key), key)).collect())
    }

    /// Goes to the next word, and returns its offset.
    fn next_word(&mut self) -> Result<usize, String> {
        self.reader.next_word().map_err(|error| error.to_string())
    }
}

fn board(grid: &Grid<u8>) -> Board {
    Board::from_fn(grid.height(), grid.width(), |row, column| grid[Position::new(row, column)])
}
