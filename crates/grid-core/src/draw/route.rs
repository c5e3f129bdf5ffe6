//! The scene of a route, or of the light that finds none.

use alloc::{format, vec, vec::Vec};

use super::scene::{cell, counted, Met, Path, Pen, Scene, Stroke, Symbol, Tile};
use super::window::Window;
use crate::{flood, Ways};
use crate::{trace, Beam, Border, Direction, Grid, Optic, Position, Route, Step, Terrain};

pub(super) fn scene(
    grid: &Grid<Terrain>,
    [from, to]: [Position; 2],
    name: &str,
    route: Option<&Route>,
    side: usize,
) -> Scene {
    let mirrors = route.map_or(&[][..], |route| &route.mirrors);
    let corners = mirrors.iter().map(|&(position, _)| position);
    let window = Window::around(grid, side, from, corners.chain([to]));
    let mut tiles = grid.map(|terrain| match terrain {
        Terrain::Open => Tile::Empty,
        Terrain::Wall => Tile::Wall,
        Terrain::Socket => Tile::Socket,
    });
    let mut optics = grid.map(|_| Optic::Clear);
    for &(position, optic) in mirrors {
        (tiles[position], optics[position]) = (Tile::Optic(optic, Met::Once), optic);
    }
    (tiles[from], tiles[to]) = (Tile::End, Tile::End);

    let mut legend = vec![
        (Symbol::Tile(Tile::End), name.into()),
        (Symbol::Tile(Tile::Wall), "wall".into()),
        (Symbol::Tile(Tile::Socket), "unused place".into()),
    ];
    let ends = format!("from {} to {}", cell(from), cell(to));
    let (path, summary) = if let Some(route) = route {
        let mirror = Symbol::Tile(Tile::Optic(Optic::Slash, Met::Once));
        legend.push((mirror, "placed mirror".into()));
        legend.push((Symbol::Light(Pen::Beam), "beam".into()));
        let mirrors = counted(mirrors.len(), "mirror");
        let path = replay(&optics, route.start, to, &window);
        (path, format!("The beam goes {ends} with {mirrors}."))
    } else {
        legend.push((Symbol::Light(Pen::Reach), "where light can reach".into()));
        let path = reach(grid, from, &window);
        (path, format!("No mirrors lead light {ends}."))
    };
    Scene {
        border: Border::Open,
        tiles: window.grid(|position| tiles[position]),
        paths: vec![path],
        legend: vec![legend],
        summary,
        window,
    }
}

/// Light from the middle of the first cell to the middle of `to`.
fn replay(optics: &Grid<Optic>, start: Beam, to: Position, window: &Window) -> Path {
    let mut strokes = Vec::new();
    for (index, step) in trace(optics, start, Border::Open).enumerate() {
        strokes.extend(window.stroke(step).map(|stroke| Stroke {
            entering: stroke.entering.filter(|_| index > 0),
            leaving: stroke.leaving.filter(|_| step.position != to),
            ..stroke
        }));
        if step.position == to {
            break;
        }
    }
    Path { pen: Pen::Beam, strokes }
}

fn reach(grid: &Grid<Terrain>, from: Position, window: &Window) -> Path {
    let ways = |terrain, beam: Beam| match terrain {
        _ if beam.position == from => Ways::ALL,
        Terrain::Open => Ways::one(beam.heading),
        Terrain::Wall => Ways::NONE,
        Terrain::Socket => Ways::ALL,
    };
    let mut strokes = Vec::new();
    for visit in flood(grid, [Beam::new(from, Direction::Up)], ways).visits() {
        for heading in visit.leaving.directions() {
            let step = Step { position: visit.position, entering: heading, leaving: heading };
            strokes.extend(window.stroke(step));
        }
    }
    Path { pen: Pen::Reach, strokes }
}
