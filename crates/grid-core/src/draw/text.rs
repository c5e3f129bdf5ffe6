//! A scene in box-drawing characters.

use alloc::{format, string::String, string::ToString};

use super::canvas::{Canvas, Colour, Ink};
use super::scene::{Met, Pen, Scene, Stroke, Symbol, Tile};
use super::window::Beyond;
use crate::{Border, Direction, Position};

const FAINT: Ink = Ink::Indexed(244);
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
const WRAP_ARROWS: [char; 4] = ['⇡', '⇢', '⇣', '⇠'];

pub(super) fn render(scene: &Scene, colour: Colour) -> String {
    let mut page = Page::new(scene);
    page.rulers();
    match scene.border {
        Border::Open => page.one_lane(),
        Border::Wrap => page.two_lanes(),
    }
    let mut canvas = page.canvas;
    for line in &scene.legend {
        let (mut x, y) = (0, canvas.height());
        for (symbol, meaning) in line {
            let (glyphs, ink) = symbol.glyphs();
            x = canvas.put(x, y, &glyphs, ink) + 1;
            x = canvas.put(x, y, meaning, Ink::Plain) + 3;
        }
    }
    canvas.put(0, canvas.height(), &scene.summary, Ink::Plain);
    if let Some(note) = scene.window.note() {
        canvas.put(0, canvas.height(), &(note + " The SVG shows more."), Ink::Plain);
    }
    canvas.print(colour)
}

/// The columns and lines of the canvas, from its top left.
type Point = (usize, usize);

struct Page<'a> {
    scene: &'a Scene,
    canvas: Canvas,
    /// The middle of the first cell, and the distance from one cell to the next.
    origin: Point,
    pitch: Point,
    /// The width of the numbers of the rows.
    gutter: usize,
}

impl<'a> Page<'a> {
    fn new(scene: &'a Scene) -> Self {
        let gutter = (scene.window.rows.end - 1).to_string().len();
        let (origin, pitch) = match scene.border {
            Border::Open => ((gutter + 3, 2), (4, 2)),
            Border::Wrap => ((gutter + 6, 3), (8, 4)),
        };
        Self { scene, canvas: Canvas::default(), origin, pitch, gutter }
    }

    fn point(&self, cell: Position, (dx, dy): (isize, isize)) -> Point {
        let x = self.origin.0 + self.pitch.0 * cell.column;
        let y = self.origin.1 + self.pitch.1 * cell.row;
        (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    /// Centres `text` at an offset from the middle of `cell`.
    fn put(&mut self, cell: Position, offset: (isize, isize), text: &str, ink: Ink) {
        let (x, y) = self.point(cell, offset);
        self.canvas.put(x - text.chars().count() / 2, y, text, ink);
    }

    fn rulers(&mut self) {
        let (window, gutter) = (&self.scene.window, self.gutter);
        for (index, row) in window.rows.clone().enumerate() {
            let (_, y) = self.point(Position::new(index, 0), (0, 0));
            self.canvas.put(0, y, &format!("{row:gutter$}"), FAINT);
        }
        let fits_each = (window.columns.end - 1).to_string().len() < self.pitch.0;
        let columns = window.columns.clone().enumerate();
        for (index, column) in columns.step_by(if fits_each { 1 } else { 2 }) {
            let offset = (0, -(self.origin.1 as isize));
            self.put(Position::new(0, index), offset, &column.to_string(), FAINT);
        }
    }

    /// Cells of three characters in a frame, with light along their middles.
    fn one_lane(&mut self) {
        self.frame();
        for (cell, _) in self.scene.placed_tiles() {
            self.put(cell, (0, 0), "·", FAINT);
        }
        for path in &self.scene.paths {
            for &stroke in &path.strokes {
                self.line(stroke, path.pen);
            }
        }
        for path in (self.scene.paths.iter()).filter(|path| path.pen == Pen::Beam) {
            for &stroke in &path.strokes {
                self.arrows(stroke, Ink::Indexed(path.pen.colour()));
            }
        }
        for (cell, tile) in self.scene.placed_tiles().filter(|&(_, tile)| tile != Tile::Empty) {
            let (glyphs, ink) = Symbol::Tile(tile).glyphs();
            self.put(cell, (0, 0), &glyphs, ink);
        }
    }

    /// It is dashed where the grid goes on.
    fn frame(&mut self) {
        for (cell, _) in self.scene.placed_tiles() {
            for side in Direction::ALL {
                let (across, upright) = match self.scene.window.beyond(cell, side) {
                    Beyond::Cell => continue,
                    Beyond::Crop => ("╌╌╌╌╌", "╎"),
                    Beyond::Border => ("─────", "│"),
                };
                let (dx, dy) = side.vector();
                if side.is_horizontal() {
                    (-1..=1).for_each(|dy| self.put(cell, (2 * dx, dy), upright, FAINT));
                } else {
                    self.put(cell, (0, dy), across, FAINT);
                }
            }
        }
        let (row, column) = (self.scene.tiles.height - 1, self.scene.tiles.width - 1);
        self.put(Position::new(0, 0), (-2, -1), "┌", FAINT);
        self.put(Position::new(0, column), (2, -1), "┐", FAINT);
        self.put(Position::new(row, 0), (-2, 1), "└", FAINT);
        self.put(Position::new(row, column), (2, 1), "┘", FAINT);
    }

    fn line(&mut self, stroke: Stroke, pen: Pen) {
        let (cell, ink) = (stroke.position, Ink::Indexed(pen.colour()));
        let [across, upright] = match pen {
            Pen::Reach => ["┅", "┇"],
            _ => ["━", "┃"],
        };
        let sides = [stroke.entering.map(Direction::reverse), stroke.leaving];
        for side in sides.into_iter().flatten() {
            let ((dx, dy), (x, y)) = (side.vector(), self.point(cell, (0, 0)));
            let glyph = if dy == 0 { across } else { upright };
            let crosses = (self.canvas.get(x, y)).is_some_and(|c| c != '·' && !glyph.contains(c));
            self.put(cell, (dx, 0), glyph, ink);
            self.put(cell, (0, 0), if crosses { "╋" } else { glyph }, ink);
            if self.scene.window.beyond(cell, side) == Beyond::Cell {
                self.put(cell, (2 * dx, dy), glyph, ink);
            }
        }
    }

    /// Shows the heading after each turn, and wherever the light crosses the frame.
    fn arrows(&mut self, stroke: Stroke, ink: Ink) {
        let (cell, window) = (stroke.position, &self.scene.window);
        let is_frame = |side| window.beyond(cell, side) != Beyond::Cell;
        let entry = (stroke.entering.map(|heading| (heading.reverse(), heading)))
            .filter(|&(side, _)| is_frame(side));
        let exit = (stroke.leaving.map(|heading| (heading, heading)))
            .filter(|&(side, _)| is_frame(side) || stroke.entering != stroke.leaving);
        for (side, heading) in entry.into_iter().chain(exit) {
            let ((dx, dy), arrow) = (side.vector(), ARROWS[heading as usize]);
            self.put(cell, (2 * dx, dy), &arrow.to_string(), ink);
        }
    }

    /// Cells as boxes, and between them a lettered arrow each way.
    fn two_lanes(&mut self) {
        for (cell, tile) in self.scene.placed_tiles() {
            self.put(cell, (0, -1), "╭───╮", FAINT);
            self.put(cell, (0, 0), "│   │", FAINT);
            self.put(cell, (0, 1), "╰───╯", FAINT);
            self.put(cell, (0, 0), &Symbol::Tile(tile).glyphs().0, Ink::Plain);
        }
        for path in &self.scene.paths {
            for stroke in &path.strokes {
                if let (Some(entering), Some(leaving)) = (stroke.entering, stroke.leaving) {
                    self.lane(stroke.position, entering.reverse(), entering, path.pen);
                    self.lane(stroke.position, leaving, leaving, path.pen);
                }
            }
        }
    }

    /// Light keeps to its right, as traffic does.
    fn lane(&mut self, cell: Position, side: Direction, heading: Direction, pen: Pen) {
        let (line, arrow) = match self.scene.window.beyond(cell, side) {
            Beyond::Border => ('╌', WRAP_ARROWS[heading as usize]),
            _ => ('─', ARROWS[heading as usize]),
        };
        let (letter, (dx, dy)) = (pen.letter().unwrap_or('·'), side.vector());
        let (offset, text) = match heading {
            Direction::Right => ((4 * dx, 1), format!("{line}{letter}{arrow}")),
            Direction::Left => ((4 * dx, -1), format!("{arrow}{letter}{line}")),
            Direction::Down => ((-1, 2 * dy), format!("{letter}{arrow}")),
            Direction::Up => ((2, 2 * dy), format!("{arrow}{letter}")),
        };
        self.put(cell, offset, &text, Ink::Indexed(pen.colour()));
    }
}

impl Symbol {
    fn glyphs(self) -> (String, Ink) {
        let (glyphs, ink) = match self {
            Self::Tile(Tile::Empty) => ("·", FAINT),
            Self::Tile(Tile::Wall) => ("▒▒▒", FAINT),
            Self::Tile(Tile::Socket) => ("○", Ink::Plain),
            Self::Tile(Tile::End) => ("[#]", Ink::Indexed(41)),
            Self::Tile(Tile::Optic(optic, met)) => {
                let glyph = optic.glyph();
                return match met {
                    Met::Never => (glyph.into(), Ink::Plain),
                    Met::Once => (format!("({glyph})"), Ink::Indexed(39)),
                    Met::Twice => (format!("«{glyph}»"), Ink::Indexed(205)),
                };
            }
            Self::Light(pen) => {
                let glyphs = match pen {
                    Pen::Beam => "━━→".into(),
                    Pen::Reach => "┅┅┅".into(),
                    _ => format!("─{}→", pen.letter().unwrap_or('·')),
                };
                return (glyphs, Ink::Indexed(pen.colour()));
            }
            Self::Wrap => ("╌╌⇢", Ink::Plain),
        };
        (glyphs.into(), ink)
    }
}
