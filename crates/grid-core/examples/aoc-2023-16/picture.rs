use grid_core::{flood, Output, Picture, Reader, Result};

use crate::{ways, LEGEND, TOP_LEFT};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let floor = input.rows(&LEGEND)?;
    let lit = flood(&floor, [TOP_LEFT], ways);
    let picture = Picture::with_legend(&floor, &LEGEND)
        .light("beam", || lit.visits())
        .caption(format!("Tiles lit from the top left: {}.", lit.count()));
    output.draw(&picture);
    Ok(())
}
