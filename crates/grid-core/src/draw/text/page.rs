//! The grid of a scene and its light, in characters.

use super::canvas::{Canvas, Ink};
use crate::draw::scene::{Scene, Tile};
use crate::draw::style::{Layout, Pen, GREY, WALL};
use crate::draw::window::Beyond;
use crate::draw::words::{is_wide, width};
use crate::{Direction, Position};

const FAINT: Ink = Some(GREY);
// Each in the order of `Direction::ALL`.
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
const TWO_WAY_ARROWS: [char; 4] = ['↕', '↔', '↕', '↔'];
const WRAP_ARROWS: [char; 4] = ['⇡', '⇢', '⇣', '⇠'];
const STARTS: [char; 4] = ['▲', '►', '▼', '◄'];
/// Three kinds of line, each with a character for every set of sides that it can join.
const LINES: [&str; 3] = ["·┃━┗┃┃┏┣━┛━┻┓┫┳╋", "·║═╚║║╔╠═╝═╩╗╣╦╬", "·│─└││┌├─┘─┴┐┤┬┼"];

/// Columns rightwards and lines downwards.
type Offset = (isize, isize);

/// The lines by which a lane crosses a cell, for each heading that it may enter with.
type Crossings = [&'static [(Offset, char)]; 4];

const STRAIGHT_ON: Crossings = [
    &[((1, 1), '│'), ((1, 0), '│'), ((1, -1), '│')],
    &[((-2, 1), '─'), ((-1, 1), '─'), ((0, 1), '─'), ((1, 1), '─'), ((2, 1), '─')],
    &[((-1, -1), '│'), ((-1, 0), '│'), ((-1, 1), '│')],
    &[((2, -1), '─'), ((1, -1), '─'), ((0, -1), '─'), ((-1, -1), '─'), ((-2, -1), '─')],
];
const RIGHT_TURNS: Crossings = [
    &[((1, 1), '╭'), ((2, 1), '─')],
    &[((-2, 1), '─'), ((-1, 1), '╮')],
    &[((-1, -1), '╯'), ((-2, -1), '─')],
    &[((2, -1), '─'), ((1, -1), '╰')],
];
const LEFT_TURNS: Crossings = [
    &[((0, 1), '╲'), ((-1, 0), '╲'), ((-2, -1), '╲')],
    &[((-2, 1), '╱'), ((-1, 0), '╱'), ((0, -1), '╱')],
    &[((0, -1), '╲'), ((1, 0), '╲'), ((2, 1), '╲')],
    &[((2, -1), '╱'), ((1, 0), '╱'), ((0, 1), '╱')],
];

pub(super) struct Page<'a> {
    scene: &'a Scene,
    canvas: Canvas,
    /// The middle of the first cell.
    origin: (usize, usize),
    /// The distance from one cell to the next.
    pitch: (usize, usize),
}

impl<'a> Page<'a> {
    pub fn draw(scene: &'a Scene) -> Canvas {
        let row_digits = (scene.window.rows.end - 1).to_string().len();
        let (origin, pitch) = match scene.layout {
            Layout::Lines => ((row_digits + 3, 2), (4, 2)),
            Layout::Lanes => ((row_digits + 6, 3), (8, 4)),
        };
        let mut page = Self { scene, canvas: Canvas::default(), origin, pitch };
        page.draw_rulers(row_digits);
        match scene.layout {
            Layout::Lines => {
                page.draw_frame();
                page.draw_lines_and_tiles();
                page.draw_arrows();
            }
            Layout::Lanes => page.draw_cells_and_lanes(),
        }
        page.canvas
    }

    fn point(&self, cell: Position, (dx, dy): Offset) -> (usize, usize) {
        let x = self.origin.0 + self.pitch.0 * cell.column;
        let y = self.origin.1 + self.pitch.1 * cell.row;
        (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    /// Centres `text` at an offset from the middle of `cell`.
    fn put(&mut self, cell: Position, offset: Offset, text: impl ToString, ink: Ink) {
        let text = text.to_string();
        let (x, y) = self.point(cell, offset);
        self.canvas.put(x - width(&text) / 2, y, &text, ink);
    }

    fn draw_rulers(&mut self, row_digits: usize) {
        let window = &self.scene.window;
        for (index, row) in window.rows.clone().enumerate() {
            let (_, y) = self.point(Position::new(index, 0), (0, 0));
            self.canvas.put(0, y, &format!("{row:row_digits$}"), FAINT);
        }
        let column_digits = (window.columns.end - 1).to_string().len();
        let every = column_digits / self.pitch.0 + 1;
        let top_line = (0, -(self.origin.1 as isize));
        for (index, column) in window.columns.clone().enumerate().step_by(every) {
            self.put(Position::new(0, index), top_line, column, FAINT);
        }
    }

    /// It is dashed where the grid goes on.
    fn draw_frame(&mut self) {
        let tiles = &self.scene.tiles;
        for entry in tiles.entries() {
            let side = entry.heading.reverse();
            let is_cropped = self.scene.window.beyond(entry.position, side) == Beyond::Crop;
            let (across, upright) =
                if is_cropped { ("╌╌╌╌╌", '╎') } else { ("─────", '│') };
            let (dx, dy) = gap(side);
            if side.is_horizontal() {
                self.put(entry.position, (dx, 0), upright, FAINT);
                self.put(entry.position, (dx, 1), upright, FAINT);
            } else {
                self.put(entry.position, (0, dy), across, FAINT);
            }
        }
        let (row, column) = (tiles.height - 1, tiles.width - 1);
        self.put(Position::new(0, 0), (-2, -1), '┌', FAINT);
        self.put(Position::new(0, column), (2, -1), '┐', FAINT);
        self.put(Position::new(row, 0), (-2, 1), '└', FAINT);
        self.put(Position::new(row, column), (2, 1), '┘', FAINT);
    }

    /// Cells of three characters, with light along their middles.
    fn draw_lines_and_tiles(&mut self) {
        let tiles = &self.scene.tiles;
        // What shows in a blank cell: the sides that light joins there, in the last pen to pass.
        let mut junctions = tiles.map(|_| (0, None));
        for (stroke, pen) in self.scene.strokes() {
            let sides = [stroke.entering.map(Direction::reverse), stroke.leaving];
            for side in sides.into_iter().flatten() {
                let line = line_glyph(pen, side.bit());
                let (dx, dy) = gap(side);
                self.put(stroke.position, (dx, dy), line, Some(pen.colour()));
                self.put(stroke.position, (dx / 2, 0), line, Some(pen.colour()));
                let (joined, _) = junctions[stroke.position];
                junctions[stroke.position] = (joined | side.bit(), Some(pen));
            }
        }
        for cell in tiles.positions() {
            let tile = tiles[cell];
            let (text, ink) = tile_text(tile);
            self.put(cell, (0, 0), text, ink);
            match junctions[cell] {
                _ if !tile.is_blank() => {}
                (sides, Some(pen)) => {
                    self.put(cell, (0, 0), line_glyph(pen, sides), Some(pen.colour()))
                }
                (_, None) => self.put(cell, (0, 0), '·', FAINT),
            }
        }
    }

    /// Shows the heading at a start, after a turn, and wherever light crosses the frame.
    fn draw_arrows(&mut self) {
        for (stroke, pen) in self.scene.strokes() {
            let cell = stroke.position;
            let is_frame = |side| self.scene.window.beyond(cell, side) != Beyond::Cell;
            let entering = stroke.entering.filter(|heading| is_frame(heading.reverse()));
            let leaving =
                stroke.leaving.filter(|&side| is_frame(side) || stroke.entering != Some(side));
            if let Some(heading) = entering {
                self.draw_arrow(cell, heading.reverse(), heading, pen);
            }
            if let Some(heading) = leaving {
                self.draw_arrow(cell, heading, heading, pen);
            }
        }
        for (stroke, pen) in self.scene.strokes() {
            if let Some(heading) = stroke.start() {
                let start = STARTS[heading as usize];
                self.put(stroke.position, gap(heading.reverse()), start, Some(pen.colour()));
            }
        }
    }

    fn draw_arrow(&mut self, cell: Position, side: Direction, heading: Direction, pen: Pen) {
        let (x, y) = self.point(cell, gap(side));
        let two_way = TWO_WAY_ARROWS[heading as usize];
        let opposite = ARROWS[heading.reverse() as usize];
        let is_two_way = [Some(two_way), Some(opposite)].contains(&self.canvas.get(x, y));
        let arrow = if is_two_way { two_way } else { ARROWS[heading as usize] };
        self.put(cell, gap(side), arrow, Some(pen.colour()));
    }

    /// The four ways through each cell, and between cells a lettered arrow each way.
    fn draw_cells_and_lanes(&mut self) {
        for cell in self.scene.tiles.positions() {
            let (text, ink) = tile_text(self.scene.tiles[cell]);
            self.put(cell, (0, 0), text, ink);
        }
        for (stroke, pen) in self.scene.strokes() {
            if let Some(heading) = stroke.entering {
                self.draw_lane(stroke.position, heading.reverse(), heading, pen);
            }
            if let Some(heading) = stroke.leaving {
                self.draw_lane(stroke.position, heading, heading, pen);
            }
            if let Some((entering, leaving)) = stroke.entering.zip(stroke.leaving) {
                self.draw_crossing(stroke.position, entering, leaving, pen);
            }
        }
    }

    fn draw_crossing(&mut self, cell: Position, entering: Direction, leaving: Direction, pen: Pen) {
        let crossings = match leaving {
            _ if leaving == entering => STRAIGHT_ON,
            _ if leaving == entering.turn_right() => RIGHT_TURNS,
            _ => LEFT_TURNS,
        };
        for &(offset, line) in crossings[entering as usize] {
            let (x, y) = self.point(cell, offset);
            let line = match (self.canvas.get(x, y), line) {
                (Some('─'), '│') | (Some('│'), '─') => '┼',
                (Some('╱'), '╲') | (Some('╲'), '╱') => '╳',
                _ => line,
            };
            self.put(cell, offset, line, Some(pen.colour()));
        }
    }

    fn draw_lane(&mut self, cell: Position, side: Direction, heading: Direction, pen: Pen) {
        let (line, arrow) = match self.scene.window.beyond(cell, side) {
            Beyond::Border => ('╌', WRAP_ARROWS[heading as usize]),
            Beyond::Cell | Beyond::Crop => ('─', ARROWS[heading as usize]),
        };
        let letter = pen.letter().unwrap_or('·');
        let (dy, dx) = side.offset();
        let (offset, text) = match heading {
            Direction::Right => ((4 * dx, 1), format!("{line}{letter}{arrow}")),
            Direction::Left => ((4 * dx, -1), format!("{arrow}{letter}{line}")),
            Direction::Down => ((-1, 2 * dy), format!("{letter}{arrow}")),
            Direction::Up => ((2, 2 * dy), format!("{arrow}{letter}")),
        };
        self.put(cell, offset, text, Some(pen.colour()));
    }
}

/// From the middle of a cell to the character between it and its neighbour on that `side`.
fn gap(side: Direction) -> Offset {
    let (dy, dx) = side.offset();
    (2 * dx, dy)
}

/// The character that joins `sides`, a set of [`Direction::bit`]s.
pub(super) fn line_glyph(pen: Pen, sides: u8) -> char {
    let kind = match pen {
        Pen::Beam(index) => LINES[index % LINES.len()],
        Pen::Cycle(_) | Pen::UnnamedCycle => LINES[0],
    };
    kind.chars().nth(usize::from(sides)).expect("a character for each set of four sides")
}

/// It takes three columns at most.
pub(super) fn tile_text(tile: Tile) -> (String, Ink) {
    let glyph = tile.glyph;
    match tile.highlight.map(|highlight| highlight.style()) {
        None if glyph == WALL => (format!("{WALL}{WALL}{WALL}"), FAINT),
        None => (glyph.into(), None),
        Some(([open, _], colour)) if is_wide(glyph) => (format!("{open}{glyph}"), Some(colour)),
        Some(([open, close], colour)) => (format!("{open}{glyph}{close}"), Some(colour)),
    }
}
