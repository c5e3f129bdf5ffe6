//! What `--show` and `--svg` draw, and what `--help` says. A submission is built without this.

use grid_core::{follow, Optic, Output, Picture, Reader, Result};

use crate::{ENTRY, LEGEND};

pub const HELP: &str = r"Counts the steps of light that enters a room at the top left, heading right.

The input is a height H, a width W, and H rows of W cells: `.` is empty, `/` and `\` are mirrors.

    Input    Output
    2 3      6
    ..\
    /./";

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let room = input.grid(height, width, &LEGEND)?;
    let trail = follow(&room, ENTRY, Optic::ways);
    output.draw(&Picture::with_legend(&room, &LEGEND).light("beam", || trail.visits()));
    Ok(())
}
