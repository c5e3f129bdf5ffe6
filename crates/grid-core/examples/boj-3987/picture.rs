use grid_core::{follow, Output, Picture, Reader, Result};

use crate::{longest_signal, read, ways, LEGEND};

pub fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (system, probe) = read(input)?;
    let (signal, _) = longest_signal(&system, probe);
    let picture = Picture::with_legend(&system, &LEGEND)
        .sources("probe", || [probe])
        .light("the longest signal", || follow(&system, signal, ways).visits());
    output.draw(&picture);
    Ok(())
}
