//! The picture of a torus and its cycles.

use super::beam;
use super::picture::Picture;
use super::scene::{Scene, Symbol, Tile};
use super::style::{Layout, Pen, CYCLE_COLOURS};
use super::words::counted;
use crate::{cycles, Cycle, Grid, Optic, Tally, Visit};

impl<'a> Picture<'a> {
    /// The cycles of a torus, under the `tallies` that [`cycle_lengths`](crate::cycle_lengths)
    /// gave for it.
    ///
    /// The 26 longest in view each get a letter and a colour. Rendering takes O(cells).
    ///
    /// ```
    /// use grid_core::{cycle_lengths, Grid, Optic, Picture};
    ///
    /// let grid = Grid::new(1, vec![Optic::TurnRight; 2]).unwrap();
    /// let tallies = cycle_lengths(&grid);
    /// assert!(Picture::cycles(&grid, &tallies).to_string().contains("─b→ length 4"));
    /// ```
    pub fn cycles<T: Copy + Into<Optic>>(grid: &'a Grid<T>, tallies: &'a [Tally]) -> Self {
        let mut picture = Self::new(grid, |cell| glyph(cell.into()));
        picture.layout = Layout::Lanes;
        picture.painter(move |scene| {
            paint_cycles(scene, grid);
            scene.add_caption(&summary(tallies));
        })
    }
}

fn glyph(optic: Optic) -> char {
    match optic {
        Optic::Clear => 'S',
        _ => beam::glyph(optic),
    }
}

fn paint_cycles<T: Copy + Into<Optic>>(scene: &mut Scene, grid: &Grid<T>) {
    let keys = [
        (Optic::Clear, "straight"),
        (Optic::TurnLeft, "left turn"),
        (Optic::TurnRight, "right turn"),
    ];
    for (optic, meaning) in keys {
        scene.add_key(Symbol::Tile(Tile::new(glyph(optic), None)), meaning);
    }
    scene.add_key(Symbol::Wrap, "wraps to the far side");

    // A cycle has no start to mark.
    let steps = |cycle: &Cycle| cycle.visits(grid).map(|visit| Visit { is_start: false, ..visit });
    // Cycles come in the order of their first cells, so those past the window's rows miss it.
    let mut in_view: Vec<Cycle> = cycles(grid)
        .take_while(|cycle| cycle.start.position.row < scene.window.rows.end)
        .filter(|cycle| steps(cycle).any(|step| scene.window.locate(step.position).is_some()))
        .collect();
    in_view.sort_by_key(|cycle| cycle.length);
    let (unnamed, named) = in_view.split_at(in_view.len().saturating_sub(CYCLE_COLOURS.len()));

    scene.add_light(Pen::UnnamedCycle, unnamed.iter().flat_map(steps));
    for (index, cycle) in named.iter().enumerate() {
        scene.add_light(Pen::Cycle(index), steps(cycle));
        scene.add_key(Symbol::Light(Pen::Cycle(index)), &format!("length {}", cycle.length));
    }
    if let Some(longest) = unnamed.last() {
        let meaning = format!("{} more, up to length {}", unnamed.len(), longest.length);
        scene.add_key(Symbol::Light(Pen::UnnamedCycle), &meaning);
    }
}

fn summary(tallies: &[Tally]) -> String {
    let total = counted(tallies.iter().map(|tally| tally.count).sum(), "cycle");
    match tallies {
        [] => format!("{total}."),
        [only] => format!("{total} in all, of length {}.", only.length),
        [low, .., high] => format!("{total} in all, of lengths {} to {}.", low.length, high.length),
    }
}
