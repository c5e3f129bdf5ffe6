//! The part of a grid that a picture shows.

use std::ops::Range;

use crate::{Direction, Grid, Position};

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
    /// Up to `side` rows and columns that hold the first of `cells`, and the others if they fit.
    pub fn around(
        (height, width): (usize, usize),
        side: usize,
        mut cells: impl Iterator<Item = Position>,
    ) -> Self {
        let first = cells.next().unwrap_or(Position::new(0, 0));
        let mut rows = first.row..first.row + 1;
        let mut columns = first.column..first.column + 1;
        for Position { row, column } in cells {
            // The rest need not be looked at, and may be millions.
            if row.abs_diff(first.row) > side || column.abs_diff(first.column) > side {
                break;
            }
            rows = rows.start.min(row)..rows.end.max(row + 1);
            columns = columns.start.min(column)..columns.end.max(column + 1);
        }
        Self {
            rows: crop(height, side, first.row, rows),
            columns: crop(width, side, first.column, columns),
            height,
            width,
        }
    }

    /// Where a cell of the grid is within the window, if it is. Panics outside the grid.
    pub fn locate(&self, Position { row, column }: Position) -> Option<Position> {
        assert!(row < self.height && column < self.width, "position outside the grid");
        if !self.rows.contains(&row) || !self.columns.contains(&column) {
            return None;
        }
        Some(Position::new(row - self.rows.start, column - self.columns.start))
    }

    /// The window's cells, each made from its position in the whole grid.
    pub fn grid<T>(&self, cell: impl Fn(Position) -> T) -> Grid<T> {
        Grid::from_fn(self.rows.len(), self.columns.len(), |inside| cell(self.in_grid(inside)))
    }

    /// What is next to `inside`, a position within the window, on that `side`.
    pub fn beyond(&self, inside: Position, side: Direction) -> Beyond {
        let next = self.in_grid(inside).step(side);
        if next.row >= self.height || next.column >= self.width {
            Beyond::Border
        } else if self.locate(next).is_none() {
            Beyond::Crop
        } else {
            Beyond::Cell
        }
    }

    /// Says what is shown, unless that is everything.
    pub fn note(&self) -> Option<String> {
        let Self { rows, columns, height, width } = self;
        if rows.len() == *height && columns.len() == *width {
            return None;
        }
        let rows = format!("{}–{}", rows.start, rows.end - 1);
        let columns = format!("{}–{}", columns.start, columns.end - 1);
        Some(format!("Cropped to rows {rows} and columns {columns} of {height} × {width} cells."))
    }

    fn in_grid(&self, inside: Position) -> Position {
        Position::new(self.rows.start + inside.row, self.columns.start + inside.column)
    }
}

/// Up to `side` of `0..length`: centred on `wanted` if that fits, or else its part around `first`.
fn crop(length: usize, side: usize, first: usize, wanted: Range<usize>) -> Range<usize> {
    let side = side.min(length);
    let start = if wanted.len() <= side {
        (wanted.start + wanted.end).saturating_sub(side) / 2
    } else {
        first.saturating_sub(side / 2).clamp(wanted.start, wanted.end - side)
    };
    let start = start.min(length - side);
    start..start + side
}
