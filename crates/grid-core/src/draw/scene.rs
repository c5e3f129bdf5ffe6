//! What a picture shows, whatever it is rendered as.

use alloc::{format, string::String, vec::Vec};

use super::window::Window;
use crate::{Border, Direction, Grid, Optic, Position};

pub(super) struct Scene {
    pub window: Window,
    /// On a torus, light in opposite directions gets separate lanes.
    pub border: Border,
    pub tiles: Grid<Tile>,
    pub paths: Vec<Path>,
    /// Lines of symbols, each with its meaning.
    pub legend: Vec<Vec<(Symbol, String)>>,
    pub summary: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    Empty,
    Wall,
    Socket,
    /// Where a route starts or ends.
    End,
    Optic(Optic, Met),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Met {
    Never,
    Once,
    /// For a mirror, that is on both faces.
    Twice,
}

/// Light in the order it travels, less what is outside the window.
pub(super) struct Path {
    pub pen: Pen,
    pub strokes: Vec<Stroke>,
}

/// Light in one cell of the window. It may start or stop there.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub position: Position,
    pub entering: Option<Direction>,
    pub leaving: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pen {
    Beam,
    /// Where light could go, in either direction.
    Reach,
    /// A cycle, by its index in [`CYCLE_COLOURS`].
    Cycle(usize),
    /// A cycle for which no letter is left.
    Unnamed,
}

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Tile(Tile),
    Light(Pen),
    Wrap,
}

/// From the terminal's 256, bright enough for a dark background and dark enough for a light one.
pub(super) const CYCLE_COLOURS: [u8; 26] = [
    208, 39, 41, 205, 178, 141, 37, 203, 112, 69, 173, 170, 72, 196, 74, 142, 135, 34, 211, 33,
    166, 44, 163, 106, 105, 137,
];

impl Scene {
    pub fn placed_tiles(&self) -> impl Iterator<Item = (Position, Tile)> + '_ {
        let tiles = self.tiles.cells.iter().enumerate();
        tiles.map(|(offset, &tile)| (self.tiles.position(offset), tile))
    }
}

impl Pen {
    /// An index among the terminal's 256 colours.
    pub fn colour(self) -> u8 {
        match self {
            Self::Beam | Self::Reach => 208,
            Self::Cycle(index) => CYCLE_COLOURS[index],
            Self::Unnamed => 244,
        }
    }

    pub fn letter(self) -> Option<char> {
        match self {
            Self::Cycle(index) => ('a'..='z').nth(index),
            _ => None,
        }
    }
}

impl Optic {
    pub(super) fn glyph(self) -> char {
        match self {
            Self::Slash => '╱',
            Self::Backslash => '╲',
            Self::TurnLeft => 'L',
            Self::TurnRight => 'R',
            Self::Clear => 'S',
        }
    }
}

impl Direction {
    /// One step this way, as x rightwards and y downwards.
    pub(super) fn vector(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

pub(super) fn cell(Position { row, column }: Position) -> String {
    format!("row {row}, column {column}")
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
