//! The scene of one beam and the optics that it meets.

use alloc::{format, string::String, vec, vec::Vec};

use super::scene::{cell, counted, Met, Path, Pen, Scene, Symbol, Tile};
use super::window::Window;
use crate::{light::trace::neighbour, trace, Beam, Border, Grid, Optic, Position, Step, Tracked};

/// What takes a pass over the whole grid, done once for the text and the SVG.
pub(super) struct Survey<'a> {
    grid: &'a Grid<Tracked>,
    entry: Position,
    steps_near_entry: Vec<Step>,
    summary: String,
}

impl<'a> Survey<'a> {
    /// Serves scenes of up to `side` rows and columns.
    pub fn new(grid: &'a Grid<Tracked>, entry: Beam, side: usize) -> Self {
        let window = Window::around(grid, side, entry.position, []);
        let (mut steps_near_entry, mut exit) = (Vec::new(), entry);
        for step in trace(grid, entry, Border::Open) {
            if window.locate(step.position).is_some() {
                steps_near_entry.push(step);
            }
            exit = Beam::new(step.position, step.leaving);
        }
        let side = ["top", "right", "bottom", "left"][exit.heading as usize];
        let fate = match neighbour(grid, exit.position, exit.heading, Border::Open) {
            Some(_) => "comes back to its start".into(),
            None => format!("leaves by the {side} of {}", cell(exit.position)),
        };
        let count = |is: fn(Tracked) -> bool| grid.cells.iter().filter(|&&cell| is(cell)).count();
        let all = counted(count(|cell| Optic::from(cell) != Optic::Clear), "mirror");
        let (met, twice) = (count(Tracked::is_met), count(|cell| cell.times_met() > 1));
        Self {
            grid,
            entry: entry.position,
            steps_near_entry,
            summary: format!("The beam meets {met} of {all}, {twice} on both faces, and {fate}."),
        }
    }

    pub fn scene(&self, side: usize) -> Scene {
        let window = Window::around(self.grid, side, self.entry, []);
        let steps = self.steps_near_entry.iter();
        let strokes = steps.filter_map(|&step| window.stroke(step)).collect();
        let (pen, summary) = (Pen::Beam, self.summary.clone());
        let mirror = |met| Symbol::Tile(Tile::Optic(Optic::Slash, met));
        Scene {
            border: Border::Open,
            tiles: window.grid(|position| tile(self.grid[position])),
            paths: vec![Path { pen, strokes }],
            legend: vec![vec![
                (Symbol::Light(pen), "beam".into()),
                (mirror(Met::Once), "met".into()),
                (mirror(Met::Twice), "met on both faces".into()),
                (mirror(Met::Never), "missed".into()),
            ]],
            summary,
            window,
        }
    }
}

fn tile(cell: Tracked) -> Tile {
    match (cell.into(), cell.times_met()) {
        (Optic::Clear, _) => Tile::Empty,
        (optic, 0) => Tile::Optic(optic, Met::Never),
        (optic, 1) => Tile::Optic(optic, Met::Once),
        (optic, _) => Tile::Optic(optic, Met::Twice),
    }
}
