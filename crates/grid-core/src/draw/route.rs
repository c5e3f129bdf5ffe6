//! The picture of a route, or of the light that finds none.

use alloc::{collections::BTreeMap, format};

use super::beam;
use super::picture::Picture;
use super::scene::{Scene, Symbol, Tile};
use super::style::{Highlight, WALL};
use super::words::{counted, row_and_column};
use crate::{flood, follow, Beam, Direction, Grid, Optic, Position, Route, Terrain, Visit, Ways};

const SOCKET: char = '○';
const END: char = '#';

impl<'a> Picture<'a> {
    /// The `route` that [`fewest_mirrors`](crate::fewest_mirrors) found between two `ends`, or
    /// with `None` all that light from the first can reach.
    ///
    /// The legend calls an end `name`. Rendering takes O(cells).
    ///
    /// ```
    /// use grid_core::{fewest_mirrors, Grid, Picture, Position, Terrain::*};
    ///
    /// let grid = Grid::new(2, vec![Open, Socket, Wall, Open]).unwrap();
    /// let ends = [Position::new(0, 0), Position::new(1, 1)];
    /// let route = fewest_mirrors(&grid, ends[0], ends[1]);
    /// let picture = Picture::route(&grid, ends, "door", route.as_ref());
    /// assert!(picture.to_string().contains("0 │[#]→(╲)│"));
    /// ```
    pub fn route<T: Copy + Into<Terrain>>(
        grid: &'a Grid<T>,
        ends: [Position; 2],
        name: &'a str,
        route: Option<&'a Route>,
    ) -> Self {
        let [from, to] = ends;
        let glyph = move |position| match grid[position].into() {
            _ if ends.contains(&position) => END,
            Terrain::Open => '.',
            Terrain::Wall => WALL,
            Terrain::Socket => SOCKET,
        };
        let terrain = Self::from_glyphs(grid, glyph)
            .sources(name, move || ends)
            .painter(move |scene| paint_mirrors(scene, ends, route));
        let mut picture = match route {
            Some(route) => terrain.light("beam", move || replay(grid, route, to)),
            None => terrain.light("where light can reach", move || reach(grid, from)),
        };
        picture.explains_error = route.is_none();
        picture
    }
}

/// Places the route's mirrors, and explains the picture.
fn paint_mirrors(scene: &mut Scene, ends: [Position; 2], route: Option<&Route>) {
    scene.add_key(Symbol::Tile(Tile::new(WALL, None)), "wall");
    scene.add_key(Symbol::Tile(Tile::new(SOCKET, None)), "unused place");
    let [from, to] = ends.map(row_and_column);
    let Some(Route { mirrors, .. }) = route else {
        scene.add_caption(&format!("No mirrors lead light from {from} to {to}."));
        return;
    };
    let placed = Highlight::Mark(0);
    for &(position, mirror) in mirrors {
        scene.set_glyph(position, beam::glyph(mirror));
        scene.highlight(position, placed);
    }
    scene
        .add_key(Symbol::Tile(Tile::new(beam::glyph(Optic::Slash), Some(placed))), "placed mirror");
    let mirrors = counted(mirrors.len(), "mirror");
    scene.add_caption(&format!("The beam goes from {from} to {to} with {mirrors}."));
}

fn replay<'a, T: Copy>(
    grid: &'a Grid<T>,
    route: &Route,
    to: Position,
) -> impl Iterator<Item = Visit> + 'a {
    let mirrors: BTreeMap<Position, Optic> = route.mirrors.iter().copied().collect();
    let ways = move |_, beam: Beam| {
        if beam.position == to {
            return Ways::NONE;
        }
        mirrors.get(&beam.position).unwrap_or(&Optic::Clear).ways(beam)
    };
    follow(grid, route.start, ways).visits()
}

fn reach<T: Copy + Into<Terrain>>(
    grid: &Grid<T>,
    from: Position,
) -> impl Iterator<Item = Visit> + '_ {
    let ways = move |cell: T, Beam { position, heading }| {
        let terrain = if position == from { Terrain::Open } else { cell.into() };
        match terrain {
            Terrain::Open => Ways::one(heading),
            Terrain::Wall => Ways::NONE,
            Terrain::Socket => Ways::of([heading.turn_left(), heading, heading.turn_right()]),
        }
    };
    flood(grid, Direction::ALL.map(|heading| Beam::new(from, heading)), ways).visits()
}
