use grid_core::{flood, Output, Picture, Position, Reader, Result};

use crate::{ways, FAN, LEGEND};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let lab = input.grid(height, width, &LEGEND)?;
    let wind = flood(&lab, lab.positions_of(FAN).flat_map(Position::beams), ways);
    let picture = Picture::new(&lab, char::from)
        .sources("air conditioner", || lab.positions_of(FAN))
        .light("wind", || wind.visits());
    output.draw(&picture);
    Ok(())
}
