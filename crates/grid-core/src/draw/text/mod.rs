//! A scene in box-drawing characters.

mod canvas;
mod page;

pub(crate) use self::canvas::Colour;
use self::canvas::Ink;
use self::page::{line_glyph, tile_text, Page};
use super::scene::{Scene, Symbol};
use super::style::{Layout, Pen};
use crate::Direction;

/// The most rows and columns that are shown. The text then fits in about 100 columns.
pub(super) fn most_cells(layout: Layout) -> usize {
    match layout {
        Layout::Lines => 24,
        Layout::Lanes => 12,
    }
}

pub(super) fn render(scene: &Scene, colour: Colour) -> String {
    let mut canvas = Page::draw(scene);
    for line in scene.legend() {
        let (mut x, y) = (0, canvas.height());
        for (symbol, meaning) in line {
            let (text, ink) = symbol_text(symbol);
            x = canvas.put(x, y, &text, ink) + 1;
            x = canvas.put(x, y, &meaning, None) + 3;
        }
    }
    for caption in &scene.captions {
        canvas.put(0, canvas.height(), caption, None);
    }
    if let Some(note) = scene.window.note() {
        canvas.put(0, canvas.height(), &(note + " The SVG shows more."), None);
    }
    canvas.print(colour)
}

fn symbol_text(symbol: Symbol) -> (String, Ink) {
    match symbol {
        Symbol::Tile(tile) => tile_text(tile),
        Symbol::Light(pen @ Pen::Beam(_)) => {
            let line = line_glyph(pen, Direction::Right.bit());
            (format!("{line}{line}→"), Some(pen.colour()))
        }
        Symbol::Light(pen) => (format!("─{}→", pen.letter().unwrap_or('·')), Some(pen.colour())),
        Symbol::Start => ("►".into(), None),
        Symbol::Wrap => ("╌╌⇢".into(), None),
    }
}
