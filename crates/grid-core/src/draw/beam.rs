//! The scene of one beam and the optics that it meets.

use alloc::{format, string::String, vec, vec::Vec};

use super::scene::{cell, counted, Met, Path, Pen, Scene, Symbol, Tile};
use super::window::Window;
use crate::{trace, Beam, Border, Grid, Optic, Position, Step};

/// What takes a pass over the whole grid, done once for the text and the SVG.
pub(super) struct Survey {
    /// Each optic, and how often the beam enters its cell.
    grid: Grid<(Optic, u8)>,
    entry: Position,
    steps_near_entry: Vec<Step>,
    summary: String,
}

impl Survey {
    /// Serves scenes of up to `side` rows and columns.
    pub fn new(grid: &Grid<Optic>, entry: Beam, side: usize) -> Self {
        let mut visited = grid.map(|&optic| (optic, 0));
        let window = Window::around(grid, side, entry.position, []);
        let (mut steps_near_entry, mut exit) = (Vec::new(), entry);
        for step in trace(grid, entry, Border::Open) {
            if window.locate(step.position).is_some() {
                steps_near_entry.push(step);
            }
            visited[step.position].1 += 1;
            exit = Beam::new(step.position, step.leaving);
        }
        let side = ["top", "right", "bottom", "left"][exit.heading as usize];
        let fate = match grid.neighbour(exit.position, exit.heading, Border::Open) {
            Some(_) => "comes back to its start".into(),
            None => format!("leaves by the {side} of {}", cell(exit.position)),
        };
        let count = |least| {
            visited
                .cells
                .iter()
                .filter(|&&(optic, times)| optic != Optic::Clear && times >= least)
                .count()
        };
        let (all, met, twice) = (counted(count(0), "mirror"), count(1), count(2));
        Self {
            grid: visited,
            entry: entry.position,
            steps_near_entry,
            summary: format!("The beam meets {met} of {all}, {twice} on both faces, and {fate}."),
        }
    }

    pub fn scene(&self, side: usize) -> Scene {
        let window = Window::around(&self.grid, side, self.entry, []);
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

fn tile(cell: (Optic, u8)) -> Tile {
    match cell {
        (Optic::Clear, _) => Tile::Empty,
        (optic, 0) => Tile::Optic(optic, Met::Never),
        (optic, 1) => Tile::Optic(optic, Met::Once),
        (optic, _) => Tile::Optic(optic, Met::Twice),
    }
}
