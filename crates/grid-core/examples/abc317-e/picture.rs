use grid_core::{distances, flood, Output, Picture, Reader, Result};

use crate::{gazes, ways, Cell, LEGEND};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let field = input.grid(height, width, &LEGEND)?;
    let seen = flood(&field, gazes(&field), ways);
    let safe = seen.map(|cell, is_seen| cell != Cell::Wall && !is_seen);
    let reached = || distances(safe.clone(), field.positions_of(Cell::Start)).map(|(cell, _)| cell);
    let picture = Picture::with_legend(&field, &LEGEND)
        .sources("person", || gazes(&field).map(|gaze| gaze.position))
        .light("gaze", || seen.visits())
        .marks("can be reached unseen", reached);
    output.draw(&picture);
    Ok(())
}
