//! The picture of a route, or of the light that finds none.

use super::beam;
use super::picture::Picture;
use super::scene::{Scene, Symbol, Tile};
use super::style::{Highlight, WALL};
use super::words::{counted, row_and_column};
use crate::{cheapest_path, flood, Beam, Grid, Optic, Path, Position, Terrain};

const SOCKET: char = '○';
const END: char = '#';

impl<'a> Picture<'a> {
    /// A route with the fewest mirrors between two `ends`, or if there is none, all that light from
    /// the first can reach.
    ///
    /// The legend calls an end `name`. Unlike other pictures, it takes O(cells) to make.
    ///
    /// ```
    /// use grid_core::{Grid, Picture, Position, Terrain::*};
    ///
    /// let grid = Grid::new(2, vec![Open, Socket, Wall, Open]).unwrap();
    /// let ends = [Position::new(0, 0), Position::new(1, 1)];
    /// assert!(Picture::route(&grid, ends, "door").to_string().contains("0 │[#]→(╲)│"));
    /// ```
    pub fn route<T: Copy + Into<Terrain>>(
        grid: &'a Grid<T>,
        ends: [Position; 2],
        name: &'a str,
    ) -> Self {
        let [from, to] = ends;
        let glyph = move |position| match grid[position].into() {
            _ if ends.contains(&position) => END,
            Terrain::Open => '.',
            Terrain::Wall => WALL,
            Terrain::Socket => SOCKET,
        };
        let ways = move |cell: T, beam: Beam| {
            let terrain = if beam.position == from { Terrain::Open } else { cell.into() };
            terrain.ways(beam)
        };
        let route = cheapest_path(grid, from.beams(), ways, |visit| visit.position == to);

        let mut picture = Self::from_glyphs(grid, glyph).sources(name, move || ends);
        picture.explains_error = route.is_none();
        let painted = route.clone();
        picture = picture.painter(move |scene| paint_mirrors(scene, ends, painted.as_ref()));
        match route {
            Some(route) => picture.light("beam", move || route.visits().collect::<Vec<_>>()),
            None => picture
                .light("where light can reach", move || flood(grid, from.beams(), ways).visits()),
        }
    }
}

/// Places the route's mirrors, and explains the picture.
fn paint_mirrors(scene: &mut Scene, ends: [Position; 2], route: Option<&Path>) {
    scene.add_key(Symbol::Tile(Tile::new(WALL, None)), "wall");
    scene.add_key(Symbol::Tile(Tile::new(SOCKET, None)), "unused place");
    let [from, to] = ends.map(row_and_column);
    let Some(route) = route else {
        scene.add_caption(&format!("No mirrors lead light from {from} to {to}."));
        return;
    };
    let placed = Highlight::Mark(0);
    for turn in route.visits().filter(|visit| visit.turns()) {
        let is_slash = turn.leaving.contains(Optic::Slash.deflect(turn.entering));
        let mirror = if is_slash { Optic::Slash } else { Optic::Backslash };
        scene.set_glyph(turn.position, beam::glyph(mirror));
        scene.highlight(turn.position, placed);
    }
    scene
        .add_key(Symbol::Tile(Tile::new(beam::glyph(Optic::Slash), Some(placed))), "placed mirror");
    let mirrors = counted(route.cost() as usize, "mirror");
    scene.add_caption(&format!("The beam goes from {from} to {to} with {mirrors}."));
}
