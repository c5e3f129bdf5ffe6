//! What a kit reads its input through, whichever kind of text that is in.

use std::ops::RangeInclusive;

use crate::board::Board;

/// The text that [`Kit::read`](crate::Kit::read) reads. Each error says what is wrong with it.
///
/// `cells` lists the ASCII characters that a grid may hold. Ranges and limits decide which inputs
/// are legal. They are lifted for a case that is already stored, which may be larger on purpose.
pub struct Scanner<'a> {
    source: &'a mut dyn Source,
}

/// A kind of text. The methods are those of [`Scanner`].
pub(crate) trait Source {
    fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String>;
    fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String>;
    fn rows(&mut self, limit: usize, cells: &str) -> Result<Board, String>;
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(source: &'a mut dyn Source) -> Self {
        Self { source }
    }

    /// Reads a number within `range`. Errors call it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
        self.source.number(name, range)
    }

    /// Reads `height` rows of `width` cells, which may have spaces between them.
    pub fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String> {
        self.source.grid(height, width, cells)
    }

    /// Reads a grid of unstated size, with sides up to `limit`: `["AB","BA"]`, or bare rows.
    pub fn rows(&mut self, limit: usize, cells: &str) -> Result<Board, String> {
        self.source.rows(limit, cells)
    }
}
