//! The picture of one beam and the optics that it meets.

use std::iter::successors;

use super::picture::Picture;
use super::scene::{Scene, Symbol, Tile};
use super::style::Highlight;
use super::words::{counted, row_and_column};
use crate::{Beam, Border, Grid, Optic, Visit};

const MET: Highlight = Highlight::Mark(0);
const MET_TWICE: Highlight = Highlight::Mark(1);

impl<'a> Picture<'a> {
    /// The path of `entry`, and the optics that it meets. Rendering takes O(cells).
    ///
    /// ```
    /// use grid_core::{Beam, Direction, Grid, Optic::*, Picture, Position};
    ///
    /// let room = Grid::new(2, vec![Clear, Backslash]).unwrap();
    /// let entry = Beam::new(Position::new(0, 0), Direction::Right);
    /// assert!(Picture::beam(&room, entry).to_string().contains("0 →━━━━(╲)│"));
    /// ```
    pub fn beam<T: Copy + Into<Optic>>(grid: &'a Grid<T>, entry: Beam) -> Self {
        Self::new(grid, |cell| glyph(cell.into()))
            .light("beam", move || visits(grid, entry))
            .painter(move |scene| paint_optics_met(scene, grid, entry))
    }
}

/// The light's visits, until it leaves or is back at `entry`. Unlike `follow`, this does not walk
/// the whole path first. None is marked as the start: the arrow at the border shows that.
fn visits<T: Copy + Into<Optic>>(grid: &Grid<T>, entry: Beam) -> impl Iterator<Item = Visit> + '_ {
    let visit = |beam: Beam| Visit::new(beam, grid[beam.position].into().ways(beam));
    successors(Some(visit(entry)), move |last| {
        let next = last.leaving.only_beam(grid, last.beam())?;
        (next != entry).then(|| visit(next))
    })
}

pub(super) fn glyph(optic: Optic) -> char {
    match optic {
        Optic::Clear => '.',
        Optic::Slash => '╱',
        Optic::Backslash => '╲',
        Optic::TurnLeft => 'L',
        Optic::TurnRight => 'R',
    }
}

fn paint_optics_met<T: Copy + Into<Optic>>(scene: &mut Scene, grid: &Grid<T>, entry: Beam) {
    let mut times_met = grid.map(|_| 0u8);
    let mut exit = entry;
    for visit in visits(grid, entry) {
        if visit.turns() {
            let highlight = if times_met[visit.position] == 0 { MET } else { MET_TWICE };
            scene.highlight(visit.position, highlight);
            times_met[visit.position] += 1;
        }
        exit = Beam::new(visit.position, grid[visit.position].into().deflect(visit.entering));
    }
    let keys = [(Some(MET), "met"), (Some(MET_TWICE), "met on both faces"), (None, "missed")];
    for (highlight, meaning) in keys {
        scene.add_key(Symbol::Tile(Tile::new(glyph(Optic::Slash), highlight)), meaning);
    }

    let optics = grid.cells.iter().filter(|&&cell| cell.into() != Optic::Clear);
    let all = counted(optics.count(), "mirror");
    let met = times_met.cells.iter().filter(|&&times| times > 0).count();
    let twice = times_met.cells.iter().filter(|&&times| times > 1).count();
    let side = ["top", "right", "bottom", "left"][exit.heading as usize];
    let end = match grid.neighbour(exit.position, exit.heading, Border::Open) {
        Some(_) => "comes back to its start".into(),
        None => format!("leaves by the {side} of {}", row_and_column(exit.position)),
    };
    scene.add_caption(&format!("The beam meets {met} of {all}, {twice} on both faces, and {end}."));
}
