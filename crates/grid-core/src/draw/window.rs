//! The part of a grid that a picture shows.

use alloc::{format, string::String};
use core::ops::Range;

use super::scene::Stroke;
use crate::{Direction, Grid, Position, Step};

pub(super) struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The size of the whole grid.
    height: usize,
    width: usize,
}

/// What lies beyond one side of a cell in the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Beyond {
    Cell,
    /// Cells that are cropped.
    Crop,
    Border,
}

impl Window {
    /// Up to `side` rows and columns that hold `first`, and all of `others` if they fit.
    pub fn around<T>(
        grid: &Grid<T>,
        side: usize,
        first: Position,
        others: impl IntoIterator<Item = Position>,
    ) -> Self {
        let (mut low, mut high) = (first, first);
        for Position { row, column } in others {
            low = Position::new(low.row.min(row), low.column.min(column));
            high = Position::new(high.row.max(row), high.column.max(column));
        }
        let span = |first: usize, low: usize, high: usize, whole: usize| {
            let side = side.min(whole);
            let start = match (high + 1 - low).checked_sub(side) {
                Some(excess) => first.saturating_sub(side / 2).clamp(low, low + excess),
                None => ((low + high + 1).saturating_sub(side) / 2).min(whole - side),
            };
            start..start + side
        };
        Self {
            rows: span(first.row, low.row, high.row, grid.height),
            columns: span(first.column, low.column, high.column, grid.width),
            height: grid.height,
            width: grid.width,
        }
    }

    /// Where a cell of the grid is within the window, if it is.
    pub fn locate(&self, Position { row, column }: Position) -> Option<Position> {
        (self.rows.contains(&row) && self.columns.contains(&column))
            .then(|| Position::new(row - self.rows.start, column - self.columns.start))
    }

    pub fn stroke(&self, step: Step) -> Option<Stroke> {
        Some(Stroke {
            position: self.locate(step.position)?,
            entering: Some(step.entering),
            leaving: Some(step.leaving),
        })
    }

    /// The window's cells, each made from its position in the whole grid.
    pub fn grid<T>(&self, cell: impl FnMut(Position) -> T) -> Grid<T> {
        let in_row = |row| (self.columns.clone()).map(move |column| Position::new(row, column));
        Grid {
            height: self.rows.len(),
            width: self.columns.len(),
            cells: self.rows.clone().flat_map(in_row).map(cell).collect(),
        }
    }

    /// What is next to `inside`, a position within the window, on that `side`.
    pub fn beyond(&self, inside: Position, side: Direction) -> Beyond {
        let (shown, whole) = match side {
            Direction::Up => (inside.row, self.rows.start + inside.row),
            Direction::Left => (inside.column, self.columns.start + inside.column),
            Direction::Down => {
                let rest = self.rows.len() - 1 - inside.row;
                (rest, rest + self.height - self.rows.end)
            }
            Direction::Right => {
                let rest = self.columns.len() - 1 - inside.column;
                (rest, rest + self.width - self.columns.end)
            }
        };
        match (shown, whole) {
            (_, 0) => Beyond::Border,
            (0, _) => Beyond::Crop,
            _ => Beyond::Cell,
        }
    }

    /// Says what is shown, unless that is everything.
    pub fn note(&self) -> Option<String> {
        let (rows, columns, height, width) = (&self.rows, &self.columns, self.height, self.width);
        let span = |range: &Range<usize>| format!("{}–{}", range.start, range.end - 1);
        (rows.len() < height || columns.len() < width).then(|| {
            let (rows, columns) = (span(rows), span(columns));
            format!("Cropped to rows {rows} and columns {columns} of {height} × {width} cells.")
        })
    }
}
