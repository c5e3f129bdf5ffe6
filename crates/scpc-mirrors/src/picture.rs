//! The beam in each room, and the mirrors that it meets.

use grid_core::{Beam, Direction, Output, Picture, Position, Reader, Result};

use crate::OPTICS;

const ENTRY: Beam = Beam::new(Position::new(0, 0), Direction::Right);

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case(|input, case| {
        let side = input.side()?;
        let room = input.digit_grid(side, side, 2)?.map(|&digit| OPTICS[usize::from(digit)]);
        output.draw(&Picture::beam(&room, ENTRY).caption(format_args!("This is case {case}.")));
        Ok(())
    })
}
