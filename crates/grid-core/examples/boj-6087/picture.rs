use grid_core::{Output, Picture, Reader, Result};

use crate::{LEGEND, STATION};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (width, height) = (input.side()?, input.side()?);
    let (map, [from, to]) = input.marked_grid(height, width, &LEGEND, STATION, "stations")?;
    output.draw(&Picture::route(&map, [from.position, to.position], "station"));
    Ok(())
}
