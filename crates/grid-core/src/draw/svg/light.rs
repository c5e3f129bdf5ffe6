//! Light as SVG paths.

use super::shapes::{self, circle, path, rgb, Point, BACKGROUND, CELL, TEXT};
use crate::draw::scene::{Light, Stroke};
use crate::draw::style::{Layout, Pen};
use crate::draw::window::{Beyond, Window};
use crate::{Direction, Position};

/// How far light is drawn beyond the window.
pub(super) const STUB: isize = 10;
const START_RADIUS: isize = 6;
const SAMPLE_LINE: &str = "M-16 0H12";

pub(super) fn draw(light: &Light, window: &Window, layout: Layout) -> String {
    if light.strokes.is_empty() {
        return String::new();
    }
    let mut drawing = Drawing::new(light.pen, layout);
    for &stroke in &light.strokes {
        drawing.add_stroke(stroke, window);
    }
    // A cycle that stays clear of the frame has had no letter yet.
    if let Some(end) = drawing.line_end.filter(|_| drawing.letters.is_empty()) {
        drawing.add_letter(end);
    }
    drawing.elements()
}

/// A short piece for the legend, with its middle at the origin.
pub(super) fn sample(pen: Pen) -> String {
    let layout = if matches!(pen, Pen::Beam(_)) { Layout::Lines } else { Layout::Lanes };
    let mut drawing = Drawing::new(pen, layout);
    drawing.line += SAMPLE_LINE;
    drawing.add_arrow(Point { x: 14, y: 0 }, Direction::Right);
    drawing.add_letter(Point { x: -3, y: 0 });
    drawing.elements()
}

pub(super) fn wrap_sample() -> String {
    let mut drawing = Drawing::new(Pen::UnnamedCycle, Layout::Lanes);
    drawing.dashes += SAMPLE_LINE;
    drawing.add_arrow(Point { x: 14, y: 0 }, Direction::Right);
    drawing.elements()
}

pub(super) fn start_sample() -> String {
    path(&circle(Point::ORIGIN, START_RADIUS), &format!(r#"fill="{TEXT}""#))
}

/// The parts of one light, gathered so that each kind is one element.
struct Drawing {
    pen: Pen,
    layout: Layout,
    line: String,
    line_end: Option<Point>,
    /// Where light wraps.
    dashes: String,
    /// Arrowheads and discs.
    solids: String,
    letters: String,
}

impl Drawing {
    fn new(pen: Pen, layout: Layout) -> Self {
        let [line, dashes, solids, letters] = Default::default();
        Self { pen, layout, line, line_end: None, dashes, solids, letters }
    }

    fn add_stroke(&mut self, stroke: Stroke, window: &Window) {
        let cell = stroke.position;
        if let Some(heading) = stroke.entering {
            self.add_stub(cell, heading.reverse(), heading, window);
        }
        self.add_crossing(stroke);
        if let Some(heading) = stroke.leaving {
            self.add_stub(cell, heading, heading, window);
            let is_inner = window.beyond(cell, heading) == Beyond::Cell;
            if is_inner && self.layout == Layout::Lanes {
                self.add_arrow(self.port(cell, heading, heading), heading);
            } else if is_inner && stroke.entering != stroke.leaving {
                // It stops short of the side, so that one from the other cell fits as well.
                self.add_arrow(self.port(cell, heading, heading).moved(heading, -4), heading);
            }
        }
        if let Some(heading) = stroke.start() {
            let side = heading.reverse();
            let distance = if window.beyond(cell, side) == Beyond::Cell { 0 } else { STUB + 2 };
            self.solids +=
                &circle(self.port(cell, side, heading).moved(side, distance), START_RADIUS);
        }
    }

    /// Where light going `heading` crosses that `side` of a cell.
    fn port(&self, cell: Position, side: Direction, heading: Direction) -> Point {
        let lane = if self.layout == Layout::Lanes { 7 } else { 0 };
        Point::middle(cell).moved(side, CELL / 2).moved(heading.turn_right(), lane)
    }

    fn add_crossing(&mut self, stroke: Stroke) {
        let Stroke { position: cell, entering, leaving, .. } = stroke;
        let middle = Point::middle(cell);
        let from = entering.map_or(middle, |heading| self.port(cell, heading.reverse(), heading));
        let to = leaving.map_or(middle, |heading| self.port(cell, heading, heading));
        if self.line_end != Some(from) {
            self.line += &format!("M{from}");
        }
        self.line += &match (entering, leaving) {
            _ if entering == leaving => from.line_to(to),
            (Some(entering), Some(leaving)) if self.layout == Layout::Lanes => {
                // The wide turn is kept flat, so that a cell's four stay clear of its letter.
                let handle = if leaving == entering.turn_left() { 5 } else { 7 };
                format!("C{} {} {to}", from.moved(entering, handle), to.moved(leaving, -handle))
            }
            _ => from.line_to(middle) + &middle.line_to(to),
        };
        self.line_end = Some(to);
    }

    /// Continues light that enters or leaves the window by that `side` of a cell.
    fn add_stub(&mut self, cell: Position, side: Direction, heading: Direction, window: &Window) {
        let port = self.port(cell, side, heading);
        let end = port.moved(side, STUB);
        match window.beyond(cell, side) {
            Beyond::Cell => return,
            Beyond::Border if self.layout == Layout::Lanes => {
                self.dashes += &format!("M{port}L{end}")
            }
            Beyond::Border | Beyond::Crop => {
                self.line += &format!("M{end}L{port}");
                self.line_end = Some(port);
            }
        }
        self.add_arrow(if side == heading { end } else { port }, heading);
        self.add_letter(end.moved(side, 9));
    }

    fn add_arrow(&mut self, middle: Point, heading: Direction) {
        let size = if self.layout == Layout::Lanes { 3 } else { 5 };
        let tip = middle.moved(heading, size);
        let base = middle.moved(heading, -size);
        let left = base.moved(heading.turn_left(), size);
        let right = base.moved(heading.turn_right(), size);
        // Anticlockwise, like a circle: shapes that wind differently cancel where they overlap.
        self.solids += &format!("M{tip}{}{}z", tip.line_to(left), left.line_to(right));
    }

    fn add_letter(&mut self, middle: Point) {
        if let Some(letter) = self.pen.letter() {
            self.solids += &circle(middle, 5);
            self.letters += &shapes::text(middle.x, middle.y + 3, &letter.to_string());
        }
    }

    fn elements(&self) -> String {
        let colour = rgb(self.pen.colour());
        let width = match self.pen {
            Pen::Beam(_) => 3.0,
            Pen::Cycle(_) => 1.6,
            Pen::UnnamedCycle => 0.8,
        };
        let stroke = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        let mut svg = path(&self.line, &stroke);
        svg += &path(&self.dashes, &format!(r#"{stroke} stroke-dasharray="2""#));
        svg += &path(&self.solids, &format!(r#"fill="{colour}""#));
        if !self.letters.is_empty() {
            let font = r#"font-size="9" font-weight="bold" text-anchor="middle""#;
            svg += &format!("<g fill=\"{BACKGROUND}\" {font}>{}</g>\n", self.letters);
        }
        svg
    }
}
