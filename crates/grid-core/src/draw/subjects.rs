//! The scene for each kind of result.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::scene::{Met, Path, Pen, Scene, Stroke, Symbol, Tile, CYCLE_COLOURS};
use super::window::Window;
use crate::route::{Axis, Search};
use crate::{beam::neighbour, trace, Beam, Border, Direction, Grid, Optic, Position, Step};
use crate::{Route, Tally, Terrain, Tracked};

pub(super) fn beam(grid: &Grid<Tracked>, entry: Beam, side: usize) -> Scene {
    let tile = |cell: Tracked| match (cell.into(), cell.times_met()) {
        (Optic::Clear, _) => Tile::Empty,
        (optic, 0) => Tile::Optic(optic, Met::Never),
        (optic, 1) => Tile::Optic(optic, Met::Once),
        (optic, _) => Tile::Optic(optic, Met::Twice),
    };
    let window = Window::around(grid, side, entry.position, []);
    let (mut strokes, mut exit) = (Vec::new(), entry);
    for step in trace(grid, entry, Border::Open) {
        strokes.extend(stroke(&window, step));
        exit = Beam::new(step.position, step.leaving);
    }
    let fate = match neighbour(grid, exit.position, exit.heading, Border::Open) {
        Some(_) => "comes back to its start".into(),
        None => {
            let side = ["top", "right", "bottom", "left"][exit.heading as usize];
            format!("leaves by the {side} of {}", cell(exit.position))
        }
    };
    let count = |is: fn(Tracked) -> bool| grid.cells.iter().filter(|&&cell| is(cell)).count();
    let mirrors = counted(count(|cell| Optic::from(cell) != Optic::Clear), "mirror");
    let (met, twice) = (count(Tracked::is_met), count(|cell| cell.times_met() > 1));
    let summary = format!("The beam meets {met} of {mirrors}, {twice} on both faces, and {fate}.");
    let mirror = |met| Symbol::Tile(Tile::Optic(Optic::Slash, met));
    Scene {
        border: Border::Open,
        tiles: window.grid(|position| tile(grid[position])),
        paths: vec![Path::new(Pen::Beam, strokes)],
        legend: vec![vec![
            (Symbol::Light(Pen::Beam), "beam".into()),
            (mirror(Met::Once), "met".into()),
            (mirror(Met::Twice), "met on both faces".into()),
            (mirror(Met::Never), "missed".into()),
        ]],
        notes: [summary].into_iter().chain(window.note()).collect(),
        window,
    }
}

pub(super) fn route(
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
        let path = reach(grid, [from, to], &window);
        (path, format!("No mirrors lead light {ends}."))
    };
    Scene {
        border: Border::Open,
        tiles: window.grid(|position| tiles[position]),
        paths: vec![path],
        legend: vec![legend],
        notes: [summary].into_iter().chain(window.note()).collect(),
        window,
    }
}

/// Light from the middle of the first cell to the middle of `to`.
fn replay(optics: &Grid<Optic>, start: Beam, to: Position, window: &Window) -> Path {
    let mut strokes = Vec::new();
    for (index, step) in trace(optics, start, Border::Open).enumerate() {
        strokes.extend(stroke(window, step).map(|stroke| Stroke {
            entering: stroke.entering.filter(|_| index > 0),
            leaving: stroke.leaving.filter(|_| step.position != to),
            ..stroke
        }));
        if step.position == to {
            break;
        }
    }
    Path::new(Pen::Beam, strokes)
}

fn reach(grid: &Grid<Terrain>, [from, to]: [Position; 2], window: &Window) -> Path {
    let mut search = Search::new(grid, from, to);
    search.run();
    let mut strokes = Vec::new();
    for position in window.grid(|position| position).cells {
        for (axis, heading) in [
            (Axis::Row, Direction::Right),
            (Axis::Column, Direction::Down),
        ] {
            let step = Step {
                position,
                entering: heading,
                leaving: heading,
            };
            strokes.extend(stroke(window, step).filter(|_| search.is_lit(position, axis)));
        }
    }
    Path::new(Pen::Reach, strokes)
}

pub(super) fn cycles(grid: &Grid<Optic>, tallies: &[Tally], side: usize) -> Scene {
    let window = Window::around(grid, side, Position::new(0, 0), []);
    // Cycles come in the order of their first cells, so those past the window's rows miss it.
    let mut in_view: Vec<(usize, Vec<Stroke>)> = crate::cycles(grid)
        .take_while(|cycle| cycle.start.position.row < window.rows.end)
        .map(|cycle| {
            let steps = trace(grid, cycle.start, Border::Wrap);
            let strokes = steps.filter_map(|step| stroke(&window, step));
            (cycle.length, strokes.collect::<Vec<_>>())
        })
        .filter(|(_, strokes)| !strokes.is_empty())
        .collect();
    in_view.sort_by_key(|&(length, _)| length);

    let unnamed = in_view.len().saturating_sub(CYCLE_COLOURS.len());
    let (mut paths, mut names) = (Vec::new(), Vec::new());
    for (index, (length, strokes)) in in_view.into_iter().enumerate() {
        let pen = index.checked_sub(unnamed).map_or(Pen::Unnamed, Pen::Cycle);
        if pen != Pen::Unnamed {
            names.push((Symbol::Light(pen), format!("length {length}")));
        }
        paths.push(Path::new(pen, strokes));
    }
    if unnamed > 0 {
        let others = counted(unnamed, "more cycle");
        names.push((
            Symbol::Light(Pen::Unnamed),
            format!("{others}, none longer"),
        ));
    }
    let optic = |optic| Tile::Optic(optic, Met::Never);
    let mut legend = vec![vec![
        (Symbol::Tile(optic(Optic::Clear)), "straight".into()),
        (Symbol::Tile(optic(Optic::TurnLeft)), "left turn".into()),
        (Symbol::Tile(optic(Optic::TurnRight)), "right turn".into()),
        (Symbol::Wrap, "wraps to the far side".into()),
    ]];
    legend.extend(names.chunks(5).map(<[_]>::to_vec));
    Scene {
        border: Border::Wrap,
        tiles: window.grid(|position| optic(grid[position])),
        paths,
        legend,
        notes: [census(tallies)].into_iter().chain(window.note()).collect(),
        window,
    }
}

/// How many cycles there are of each length, or of the shortest few and the longest.
fn census(tallies: &[Tally]) -> String {
    let total = counted(tallies.iter().map(|tally| tally.count).sum(), "cycle");
    let mut parts: Vec<String> = (tallies.iter())
        .map(|Tally { length, count }| format!("{count} of length {length}"))
        .collect();
    if parts.len() > 4 {
        parts.splice(2..parts.len() - 1, ["…".to_string()]);
    }
    format!("{total} in all: {}.", parts.join(", "))
}

impl Path {
    fn new(pen: Pen, strokes: Vec<Stroke>) -> Self {
        Self { pen, strokes }
    }
}

fn stroke(window: &Window, step: Step) -> Option<Stroke> {
    Some(Stroke {
        position: window.locate(step.position)?,
        entering: Some(step.entering),
        leaving: Some(step.leaving),
    })
}

fn cell(Position { row, column }: Position) -> String {
    format!("row {row}, column {column}")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
