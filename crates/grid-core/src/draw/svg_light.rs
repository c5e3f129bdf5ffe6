//! Light as SVG paths.

use alloc::{format, string::String};

use super::scene::{Path, Pen, Stroke};
use super::window::{Beyond, Window};
use crate::{Direction, Position};

/// The side of a cell, before the grid is scaled to its page.
pub(super) const CELL: isize = 40;
/// How far light is drawn beyond the window.
pub(super) const STUB: isize = 10;
pub(super) const BACKGROUND: &str = "#171b24";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point(pub isize, pub isize);

impl Point {
    pub fn middle(cell: Position) -> Self {
        let middle = |index: usize| index as isize * CELL + CELL / 2;
        Self(middle(cell.column), middle(cell.row))
    }

    fn moved(self, direction: Direction, distance: isize) -> Self {
        let (dx, dy) = direction.vector();
        Self(self.0 + dx * distance, self.1 + dy * distance)
    }
}

impl core::fmt::Display for Point {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

/// The parts of one path, gathered so that each kind is one element.
pub(super) struct Light {
    pen: Pen,
    at: Option<Point>,
    line: String,
    stubs: String,
    wraps: String,
    arrows: String,
    letters: String,
}

impl Light {
    fn new(pen: Pen) -> Self {
        Self {
            pen,
            at: None,
            line: String::new(),
            stubs: String::new(),
            wraps: String::new(),
            arrows: String::new(),
            letters: String::new(),
        }
    }

    pub fn of_path(path: &Path, window: &Window) -> String {
        let mut light = Self::new(path.pen);
        for (index, &stroke) in path.strokes.iter().enumerate() {
            light.cross(stroke);
            if path.pen == Pen::Reach {
                continue;
            }
            let cell = stroke.position;
            if let Some(heading) = stroke.entering {
                let side = heading.reverse();
                light.stub(cell, side, heading, window.beyond(cell, side));
            }
            if let Some(heading) = stroke.leaving {
                let beyond = window.beyond(cell, heading);
                light.stub(cell, heading, heading, beyond);
                if beyond == Beyond::Cell && (light.has_lanes() || index % 3 == 0) {
                    light.arrow(light.port(cell, heading, heading), heading);
                }
            }
        }
        // A cycle that stays clear of the frame has had no letter yet.
        if let (Some(at), true) = (light.at, light.letters.is_empty()) {
            light.letter(at);
        }
        light.elements()
    }

    /// A short piece for the legend, with its middle at the origin.
    pub fn sample(pen: Pen, beyond: Beyond) -> String {
        let mut light = Self::new(pen);
        match beyond {
            Beyond::Border => light.wraps += "M-16 0H12",
            _ => light.line += "M-16 0H12",
        }
        if pen != Pen::Reach {
            light.arrow(Point(14, 0), Direction::Right);
        }
        light.letter(Point(-3, 0));
        light.elements()
    }

    fn has_lanes(&self) -> bool {
        matches!(self.pen, Pen::Cycle(_) | Pen::Unnamed)
    }

    /// Where light going `heading` crosses that `side` of a cell. In lanes, it keeps to its right.
    fn port(&self, cell: Position, side: Direction, heading: Direction) -> Point {
        let lane = if self.has_lanes() { 7 } else { 0 };
        (Point::middle(cell).moved(side, CELL / 2)).moved(heading.turn_right(), lane)
    }

    fn cross(&mut self, stroke: Stroke) {
        let (cell, middle) = (stroke.position, Point::middle(stroke.position));
        let from = (stroke.entering).map_or(middle, |it| self.port(cell, it.reverse(), it));
        let to = (stroke.leaving).map_or(middle, |it| self.port(cell, it, it));
        if self.at.replace(to) != Some(from) {
            self.line += &format!("M{from}");
        }
        self.line += &match (stroke.entering, stroke.leaving) {
            (Some(entering), Some(leaving)) if entering != leaving && self.has_lanes() => {
                // The wide turn is kept flat, so that a cell's four stay clear of its letter.
                let handle = if leaving == entering.turn_left() { 5 } else { 7 };
                let (first, second) = (from.moved(entering, handle), to.moved(leaving, -handle));
                format!("C{first} {second} {to}")
            }
            (entering, leaving) if entering != leaving => format!("L{middle} {to}"),
            _ => format!("L{to}"),
        };
    }

    /// Continues light that enters or leaves the window by that `side` of a cell.
    fn stub(&mut self, cell: Position, side: Direction, heading: Direction, beyond: Beyond) {
        let port = self.port(cell, side, heading);
        let end = port.moved(side, STUB);
        match beyond {
            Beyond::Cell => return,
            Beyond::Border if self.has_lanes() => self.wraps += &format!("M{port}L{end}"),
            _ => self.stubs += &format!("M{port}L{end}"),
        }
        self.arrow(if side == heading { end } else { port }, heading);
        self.letter(end.moved(side, 9));
    }

    fn arrow(&mut self, at: Point, heading: Direction) {
        let size = if self.has_lanes() { 3 } else { 5 };
        let (tip, base) = (at.moved(heading, size), at.moved(heading, -size));
        let corner = |sign: isize| base.moved(heading.turn_right(), sign * size);
        self.arrows += &format!("M{tip} {} {}z", corner(1), corner(-1));
    }

    fn letter(&mut self, Point(x, y): Point) {
        if let Some(letter) = self.pen.letter() {
            let baseline = y + 3;
            self.letters += &format!(r#"<circle cx="{x}" cy="{y}" r="5"/>"#);
            self.letters += &format!(r#"<text x="{x}" y="{baseline}" fill="{BACKGROUND}">"#);
            self.letters += &format!("{letter}</text>");
        }
    }

    fn elements(&self) -> String {
        let colour = rgb(self.pen.colour());
        let style = match self.pen {
            Pen::Beam => r#"stroke-width="3""#,
            Pen::Reach => r#"stroke-width="3" stroke-dasharray="3 5" stroke-dashoffset="-2.5""#,
            Pen::Cycle(_) => r#"stroke-width="1.6""#,
            Pen::Unnamed => r#"stroke-width="0.8""#,
        };
        let mut svg = format!(r#"<g fill="none" stroke="{colour}" {style}>"#);
        let solid = self.line.clone() + &self.stubs;
        for (data, extra) in [(&solid, ""), (&self.wraps, r#" stroke-dasharray="2""#)] {
            if !data.is_empty() {
                svg += &format!(r#"<path d="{data}"{extra}/>"#);
            }
        }
        svg += &format!(r#"</g><g fill="{colour}" font-size="9" font-weight="bold">"#);
        if !self.arrows.is_empty() {
            svg += &format!(r#"<path d="{}"/>"#, self.arrows);
        }
        svg + &self.letters + "</g>\n"
    }
}

/// One of the terminal's colours: a cube of 6 × 6 × 6 from 16, then greys from 232.
fn rgb(index: u8) -> String {
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    let [red, green, blue]: [u8; 3] = match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|place| level((index - 16) / place)),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
