use grid_core::{follow, Optic, Output, Picture, Reader, Result};

use crate::{exits, LEGEND};

/// The first three beams. All of them together would fill every row and column.
pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let grid = &input.grid(height, width, &LEGEND)?;
    let exits = exits(grid);
    let glyph = |optic| if optic == Optic::Slash { '/' } else { '.' };
    let mut picture = Picture::new(grid, glyph);
    for (index, entry) in grid.entries().enumerate().take(3) {
        let name = format!("hole {} to {}", index + 1, exits[index]);
        picture = picture.light(name, move || follow(grid, entry, Optic::ways).visits());
    }
    output.draw(&picture.caption(format!("The first 3 of {} beams.", exits.len())));
    Ok(())
}
