//! Rewrites a stored case in the judge's own form.
//!
//! The case is read by the solvers' own reader, so every paste that a solver takes means the same
//! here. The kit supplies the order of the parts, and writes them back through its `Display`.

use std::ops::RangeInclusive;
use std::panic::catch_unwind;

use grid_core::{Grid, Position, Reader};

use crate::board::Board;
use crate::kit::Kit;
use crate::scanner::{Scanner, Source};

/// The text as the judge would give it, or `None` if the kit cannot read it.
pub fn judge_form<K: Kit>(text: &str) -> Option<String> {
    let form = rewrite::<K>(text)?;
    // A `Display` that was not kept in step with `read` writes some other input.
    let is_faithful = form == text || rewrite::<K>(&form)? == form;
    is_faithful.then_some(form)
}

fn rewrite<K: Kit>(text: &str) -> Option<String> {
    let read_and_write = || {
        let mut reader = Reader::from_bytes(text.as_bytes()).ok()?;
        let input = K::read(&mut Scanner::new(&mut reader)).ok()?;
        reader.finish().ok()?;
        Some(input.to_string())
    };
    // A kit may rely on the limits, which are lifted here. That must cost only this case.
    catch_unwind(read_and_write).unwrap_or(None)
}

impl Source for Reader<'_> {
    fn number(&mut self, name: &str, _: RangeInclusive<usize>) -> Result<usize, String> {
        Reader::number(self, name, 0..=usize::MAX).map_err(|error| error.to_string())
    }

    fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String> {
        board(Reader::grid(self, height, width, &legend(cells)?))
    }

    fn rows(&mut self, _: usize, cells: &str) -> Result<Board, String> {
        board(Reader::rows(self, &legend(cells)?))
    }
}

/// A legend has a fixed length, so this one repeats `cells` up to the count of visible ASCII.
fn legend(cells: &str) -> Result<[(char, u8); 94], String> {
    let cells: Vec<u8> = cells.bytes().filter(u8::is_ascii_graphic).collect();
    if cells.is_empty() {
        return Err("no character is a cell".into());
    }
    Ok(std::array::from_fn(|index| {
        let cell = cells[index % cells.len()];
        (char::from(cell), cell)
    }))
}

fn board(grid: grid_core::Result<Grid<u8>>) -> Result<Board, String> {
    let grid = grid.map_err(|error| error.to_string())?;
    let cell = |row, column| grid[Position::new(row, column)];
    Ok(Board::from_fn(grid.height(), grid.width(), cell))
}
