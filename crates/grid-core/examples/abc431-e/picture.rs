use grid_core::{Optic, Output, Picture, Reader, Result};

use crate::{crossing, LEGEND};

const GLYPHS: [(char, Optic); 3] =
    [('.', Optic::Clear), ('\\', Optic::Backslash), ('/', Optic::Slash)];

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case(|input, _| {
        let (height, width) = (input.side()?, input.side()?);
        let grid = input.grid(height, width, &LEGEND)?;
        let path = crossing(&grid);
        let changes = || path.visits().filter(|visit| visit.leaving.cost() > 0);
        let picture = Picture::with_legend(&grid, &GLYPHS)
            .light("beam", || path.visits())
            .marks("must be changed", || changes().map(|visit| visit.position));
        output.draw(&picture);
        Ok(())
    })
}
