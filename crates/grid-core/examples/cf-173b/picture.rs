use grid_core::Direction::Left;
use grid_core::{flood, Beam, Output, Picture, Position, Reader, Result};

use crate::{crossing, ways, LEGEND};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let chamber = input.grid(height, width, &LEGEND)?;
    let gaze = Beam::new(Position::new(height - 1, width - 1), Left);
    let path = crossing(&chamber, gaze);
    let picture = Picture::with_legend(&chamber, &LEGEND);
    output.draw(&match &path {
        Some(path) => picture.light("gaze", || path.visits()).marks("magic", || {
            path.visits().filter(|visit| visit.turns()).map(|visit| visit.position)
        }),
        None => {
            picture.light("all that the gaze can reach", || flood(&chamber, [gaze], ways).visits())
        }
    });
    Ok(())
}
