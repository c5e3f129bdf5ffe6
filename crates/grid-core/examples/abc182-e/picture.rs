use grid_core::{flood, Output, Picture, Position, Reader, Result};

use crate::{read, ways, BULB};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let room = read(input)?;
    let lit = flood(&room, room.positions_of(BULB).flat_map(Position::beams), ways);
    let picture = Picture::new(&room, char::from)
        .sources("bulb", || room.positions_of(BULB))
        .light("light", || lit.visits());
    output.draw(&picture);
    Ok(())
}
