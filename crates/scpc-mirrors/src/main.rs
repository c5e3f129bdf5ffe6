//! SCPC 2015 round 1, "방속의 거울": how many mirrors does the light meet?
//!
//! Follow the beam and mark each mirror in its cell, so a mirror met on both faces counts once.
//! Light that came in from outside cannot loop, and it passes a cell twice at most: O(N²).

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::{MirrorCounter, Optic, Output, Reader, Result};

/// What the digits 0, 1 and 2 stand for.
const OPTICS: [Optic; 3] = [Optic::Clear, Optic::Slash, Optic::Backslash];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve =
        grid_core::Cli::new(include_str!("help.txt")).strict().drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let mut counter = MirrorCounter::new(&OPTICS);
    input.each_case(|input, _| {
        let side = input.side()?;
        counter.add(input.digit_grid(side, side, 2)?, 0);
        Ok(())
    })?;
    for (case, met) in (1..).zip(counter.finish()) {
        writeln!(output, "Case #{case}\n{met}");
    }
    Ok(())
}
