//! What a picture shows, whatever it is rendered as. Its positions are those within the window.

use super::style::{Highlight, Layout, Pen};
use super::window::Window;
use super::words::{harmless, visible, width};
use crate::{Direction, Grid, Position, Visit};

/// The columns of text after which the legend goes on in another line.
const LEGEND_WIDTH: usize = 80;

pub(super) struct Scene {
    pub window: Window,
    pub layout: Layout,
    pub tiles: Grid<Tile>,
    pub lights: Vec<Light>,
    pub captions: Vec<String>,
    keys: Vec<Key>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile {
    pub glyph: char,
    pub highlight: Option<Highlight>,
}

pub(super) struct Light {
    pub pen: Pen,
    /// Without repeats, and in the order of the visits.
    pub strokes: Vec<Stroke>,
}

/// Light in one cell, from a side or the middle to a side or the middle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stroke {
    pub position: Position,
    pub entering: Option<Direction>,
    pub leaving: Option<Direction>,
    pub is_start: bool,
}

/// An entry of the legend: a symbol and its meaning.
pub(super) type Key = (Symbol, String);

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Tile(Tile),
    Light(Pen),
    Start,
    Wrap,
}

impl Tile {
    pub fn new(glyph: char, highlight: Option<Highlight>) -> Self {
        Self { glyph: visible(glyph), highlight }
    }

    /// Whether light is drawn in place of its glyph.
    pub fn is_blank(self) -> bool {
        matches!(self.glyph, '.' | ' ')
    }
}

impl Stroke {
    /// The heading of light that starts at a side of the cell.
    pub fn start(self) -> Option<Direction> {
        self.entering.filter(|_| self.is_start)
    }
}

impl Scene {
    /// The bare grid, given the `glyph` at each position of the whole grid.
    pub fn new(window: Window, layout: Layout, glyph: impl Fn(Position) -> char) -> Self {
        let tiles = window.grid(|position| Tile::new(glyph(position), None));
        Self { window, layout, tiles, lights: Vec::new(), captions: Vec::new(), keys: Vec::new() }
    }

    /// Changes the glyph of a cell of the whole grid, if it is in view.
    pub fn set_glyph(&mut self, position: Position, glyph: char) {
        if let Some(inside) = self.window.locate(position) {
            self.tiles[inside].glyph = glyph;
        }
    }

    /// Highlights a cell of the whole grid, if it is in view.
    pub fn highlight(&mut self, position: Position, highlight: Highlight) {
        if let Some(inside) = self.window.locate(position) {
            let tile = &mut self.tiles[inside];
            tile.highlight = tile.highlight.max(Some(highlight));
        }
    }

    /// Adds the `visits` that are in view. Sources must be highlighted before.
    pub fn add_light(&mut self, pen: Pen, visits: impl Iterator<Item = Visit>) {
        let mut strokes = Vec::new();
        let mut drawn = self.tiles.map(|_| Vec::new());
        for visit in visits {
            self.paint_visit(visit, |stroke| {
                if !drawn[stroke.position].contains(&stroke) {
                    drawn[stroke.position].push(stroke);
                    strokes.push(stroke);
                }
            });
        }
        self.lights.push(Light { pen, strokes });
    }

    /// Highlights what happens in the cell, and gives `draw` each stroke that is in view.
    fn paint_visit(&mut self, visit: Visit, mut draw: impl FnMut(Stroke)) {
        let exits = visit.leaving.directions().count();
        let origin = visit.leaving.origin.unwrap_or(visit.position);
        let jumps = origin != visit.position;
        if exits == 0 {
            self.highlight(visit.position, Highlight::Stop);
        } else if jumps {
            self.highlight(visit.position, Highlight::Jump);
            self.highlight(origin, Highlight::Jump);
        } else if exits > 1 {
            self.highlight(visit.position, Highlight::Split);
        }

        // Light that does not just pass is drawn in halves, which a cell's visits can share.
        let passes = exits == 1 && !jumps;
        if let Some(position) = self.window.locate(visit.position) {
            let is_source = self.tiles[position].highlight == Some(Highlight::Source);
            let entering = if visit.is_start && is_source { None } else { Some(visit.entering) };
            let leaving = if passes { visit.leaving.directions().next() } else { None };
            draw(Stroke { position, entering, leaving, is_start: visit.is_start });
        }
        if passes {
            return;
        }
        if let Some(position) = self.window.locate(origin) {
            for heading in visit.leaving.directions() {
                draw(Stroke { position, entering: None, leaving: Some(heading), is_start: false });
            }
        }
    }

    pub fn add_key(&mut self, symbol: Symbol, meaning: &str) {
        self.keys.push((symbol, harmless(meaning)));
    }

    pub fn add_caption(&mut self, caption: &str) {
        self.captions.extend(caption.lines().map(harmless));
    }

    /// Each stroke, with its pen.
    pub fn strokes(&self) -> impl Iterator<Item = (Stroke, Pen)> + '_ {
        self.lights.iter().flat_map(|light| light.strokes.iter().map(|&stroke| (stroke, light.pen)))
    }

    /// The keys that were added, then those for what the light does, cut into lines.
    pub fn legend(&self) -> Vec<Vec<Key>> {
        let mut keys = self.keys.clone();
        if self.strokes().any(|(stroke, _)| stroke.start().is_some()) {
            keys.push((Symbol::Start, "starts".into()));
        }
        let events =
            [(Highlight::Split, "splits"), (Highlight::Jump, "jumps"), (Highlight::Stop, "stops")];
        for (event, meaning) in events {
            if self.tiles.cells.iter().any(|tile| tile.highlight == Some(event)) {
                keys.push((self.symbol(event), meaning.into()));
            }
        }

        let mut lines = Vec::new();
        let mut room = 0;
        for key in keys {
            let columns = "(x) ".len() + width(&key.1) + "   ".len();
            if columns > room {
                lines.push(Vec::new());
                room = LEGEND_WIDTH;
            }
            room = room.saturating_sub(columns);
            let last = lines.len() - 1;
            lines[last].push(key);
        }
        lines
    }

    /// How the legend shows `highlight`: with a glyph, if all its cells in view have the same.
    pub fn symbol(&self, highlight: Highlight) -> Symbol {
        let mut tiles = self.tiles.cells.iter().filter(|tile| tile.highlight == Some(highlight));
        match tiles.next() {
            Some(&first) if !first.is_blank() && tiles.all(|&tile| tile == first) => {
                Symbol::Tile(first)
            }
            _ => Symbol::Tile(Tile::new(' ', Some(highlight))),
        }
    }
}
