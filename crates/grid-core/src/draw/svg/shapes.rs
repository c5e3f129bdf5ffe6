//! The points, colours and elements that a drawing is made of.

use std::fmt;

use crate::{Direction, Position};

/// The side of a cell, before the grid is scaled to its page.
pub(super) const CELL: isize = 40;
pub(super) const BACKGROUND: &str = "#171b24";
pub(super) const TEXT: &str = "#dde3ee";
pub(super) const FAINT: &str = "#8490a6";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: isize,
    pub y: isize,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    pub fn middle(cell: Position) -> Self {
        let middle = |index: usize| index as isize * CELL + CELL / 2;
        Self { x: middle(cell.column), y: middle(cell.row) }
    }

    pub fn moved(self, direction: Direction, distance: isize) -> Self {
        let (dy, dx) = direction.offset();
        Self { x: self.x + dx * distance, y: self.y + dy * distance }
    }

    /// The path data of a line from here. It is relative, which is shorter.
    pub fn line_to(self, end: Self) -> String {
        match (end.x - self.x, end.y - self.y) {
            (dx, 0) => format!("h{dx}"),
            (0, dy) => format!("v{dy}"),
            (dx, dy) => format!("l{dx} {dy}"),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// A `path` element, or nothing if it would be empty.
pub(super) fn path(data: &str, style: &str) -> String {
    if data.is_empty() {
        return String::new();
    }
    format!("<path d=\"{data}\" {style}/>\n")
}

/// The path data of a circle.
pub(super) fn circle(middle: Point, radius: isize) -> String {
    let arc = format!("a{radius} {radius} 0 0 0");
    format!(
        "M{}{arc} {diameter} 0{arc}-{diameter} 0",
        middle.moved(Direction::Left, radius),
        diameter = 2 * radius
    )
}

pub(super) fn text(x: isize, y: isize, text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x}" y="{y}">{escaped}</text>"#)
}

/// One of the terminal's colours: a cube of 6 × 6 × 6 from 16, then greys from 232.
pub(super) fn rgb(index: u8) -> String {
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    let [red, green, blue]: [u8; 3] = match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|place| level((index - 16) / place)),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
