//! The route, with each mirror the way it must stand.

use grid_core::{Output, Picture, Reader, Result};

use crate::{DOOR, LEGEND};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let side = input.side()?;
    let (house, [from, to]) = input.marked_grid(side, side, &LEGEND, DOOR, "doors")?;
    output.draw(&Picture::route(&house, [from.position, to.position], "door"));
    Ok(())
}
