//! The cycles, each in a colour of its own.

use grid_core::{cycle_lengths, Output, Picture, Reader, Result};

use crate::LEGEND;

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let grid = input.rows(&LEGEND)?;
    output.draw(&Picture::cycles(&grid, &cycle_lengths(&grid)));
    Ok(())
}
