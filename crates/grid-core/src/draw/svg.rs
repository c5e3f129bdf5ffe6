//! Scenes as an SVG document. Styles are attributes, so that none leaks into a page around it.

use alloc::{format, string::String, vec::Vec};

use super::scene::{Met, Pen, Scene, Symbol, Tile};
use super::svg_light::{Light, Point, BACKGROUND, CELL, STUB};
use super::window::{Beyond, Window};
use crate::{Border, Direction, Optic, Position};

const MARGIN: usize = 20;
const LINE: usize = 24;
/// The width of a character of 13-pixel monospace, rounded up.
const LETTER: usize = 8;
const TEXT: &str = "#dde3ee";
const FAINT: &str = "#8490a6";

/// One scene, laid out from the origin.
pub(crate) struct Panel {
    pub elements: String,
    width: usize,
    height: usize,
}

/// Stacks `panels`, numbered as cases if there are several, above a `note`.
pub(crate) fn document(panels: &[Panel], note: Option<&str>) -> String {
    let mut page = Panel::new();
    for (index, panel) in panels.iter().enumerate() {
        if panels.len() > 1 {
            page.height += if index > 0 { LINE } else { 0 };
            page.line(&format!("Case {}", index + 1));
        }
        let (top, elements) = (page.height, &panel.elements);
        page.elements += &format!("<g transform=\"translate(0 {top})\">\n{elements}</g>\n");
        (page.width, page.height) = (page.width.max(panel.width), top + panel.height);
    }
    note.into_iter().for_each(|note| page.line(note));
    let (width, height, elements) =
        (page.width + 2 * MARGIN, page.height + 2 * MARGIN, page.elements);
    let body = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>Light on a grid</title>
<rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>
<g transform="translate({MARGIN} {MARGIN})" fill="{TEXT}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13" stroke-linejoin="round">
{elements}</g>
</svg>
"#
    );
    let signature = signature(&body);
    body + &signature
}

/// Whether `text` came from [`document`] and has not been edited since.
pub(crate) fn is_own_document(text: &str) -> bool {
    (text.rfind("<!--")).is_some_and(|end| text[end..] == signature(&text[..end]))
}

/// A comment with the FNV-1a hash of `body`.
fn signature(body: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = body.bytes().fold(0x811c_9dc5, mix);
    format!("<!-- drawn by grid-core, {hash:08x} -->\n")
}

pub(super) fn render(scene: &Scene) -> Panel {
    let mut panel = Panel::new();
    panel.grid(scene);
    for line in &scene.legend {
        panel.legend(line);
    }
    panel.line(&scene.summary);
    if let Some(note) = scene.window.note() {
        panel.line(&(note + " It goes on past a dashed edge."));
    }
    panel
}

impl Panel {
    fn new() -> Self {
        Self { elements: String::new(), width: 0, height: 0 }
    }

    fn grid(&mut self, scene: &Scene) {
        let (rows, columns) = (scene.tiles.height, scene.tiles.width);
        // The side of a cell in pixels, and the room that light takes around the grid in units.
        let (pixels, room) = match scene.border {
            Border::Open => ((880 / rows.max(columns)).clamp(20, 48), STUB + 8),
            Border::Wrap => ((880 / rows.max(columns)).clamp(48, 80), STUB + 18),
        };
        let room = room as usize * pixels / CELL as usize;
        let (left, top) = (28 + room, 14 + room);
        let every = if pixels < 32 { 5 } else { 1 };
        self.elements += &format!(r#"<g fill="{FAINT}" font-size="11" text-anchor="middle">"#);
        for (index, row) in scene.window.rows.clone().enumerate().step_by(every) {
            self.text(12, top + index * pixels + pixels / 2 + 4, &format!("{row}"));
        }
        for (index, column) in scene.window.columns.clone().enumerate().step_by(every) {
            self.text(left + index * pixels + pixels / 2, 10, &format!("{column}"));
        }
        let scale = pixels as f32 / CELL as f32;
        self.elements += &format!(
            "</g>\n<g transform=\"translate({left} {top}) scale({scale})\" text-anchor=\"middle\">\n"
        );
        self.elements += &floor(&scene.window);
        for path in &scene.paths {
            self.elements += &Light::of_path(path, &scene.window);
        }
        self.elements +=
            &tiles(scene.placed_tiles().map(|(cell, tile)| (Point::middle(cell), tile)));
        self.elements += "</g>\n";
        self.width = left + columns * pixels + room;
        self.height = top + rows * pixels + room + 4;
    }

    fn legend(&mut self, entries: &[(Symbol, String)]) {
        let (mut x, y) = (0, self.height + LINE / 2);
        for (symbol, meaning) in entries {
            let (sample, scale) = match *symbol {
                Symbol::Tile(tile) => {
                    let is_letter =
                        matches!(tile, Tile::Optic(optic, _) if optic.glyph().is_ascii());
                    (tiles([(Point(0, 0), tile)].into_iter()), if is_letter { 1.4 } else { 0.55 })
                }
                Symbol::Light(pen @ (Pen::Beam | Pen::Reach)) => {
                    (Light::sample(pen, Beyond::Cell), 0.8)
                }
                Symbol::Light(pen) => (Light::sample(pen, Beyond::Cell), 1.2),
                Symbol::Wrap => (Light::sample(Pen::Unnamed, Beyond::Border), 1.2),
            };
            let half = if matches!(symbol, Symbol::Tile(_)) { 11 } else { 20 };
            let place = format!("translate({} {y}) scale({scale})", x + half);
            self.elements +=
                &format!(r#"<g transform="{place}" text-anchor="middle">{sample}</g>"#);
            x = self.text(x + 2 * half + 6, y + 4, meaning) + 2 * LETTER;
        }
        self.end_line(x);
    }

    fn line(&mut self, text: &str) {
        let end = self.text(0, self.height + LINE / 2 + 4, text);
        self.end_line(end);
    }

    fn end_line(&mut self, width: usize) {
        self.elements.push('\n');
        (self.width, self.height) = (self.width.max(width), self.height + LINE);
    }

    /// Returns where the text ends.
    fn text(&mut self, x: usize, y: usize, text: &str) -> usize {
        let escaped = (text.replace('&', "&amp;").replace('<', "&lt;"))
            .replace('>', "&gt;")
            .replace(char::is_control, "\u{fffd}");
        self.elements += &format!(r#"<text x="{x}" y="{y}">{escaped}</text>"#);
        x + LETTER * text.chars().count()
    }
}

fn floor(window: &Window) -> String {
    let (rows, columns) = (window.rows.len() as isize, window.columns.len() as isize);
    let (width, height) = (columns * CELL, rows * CELL);
    let across = (1..rows).map(|row| format!("M0 {}h{width}", row * CELL));
    let upright = (1..columns).map(|column| format!("M{} 0v{height}", column * CELL));
    let lines: String = across.chain(upright).collect();
    let mut svg =
        format!(r##"<path d="M0 0h{width}v{height}H0z{lines}" fill="#1f2532" stroke="#364056"/>"##);
    let first = Position::new(0, 0);
    let last = Position::new(window.rows.len() - 1, window.columns.len() - 1);
    for (cell, side, edge) in [
        (first, Direction::Up, format!("M0 -3h{width}")),
        (first, Direction::Left, format!("M-3 0v{height}")),
        (last, Direction::Down, format!("M0 {}h{width}", height + 3)),
        (last, Direction::Right, format!("M{} 0v{height}", width + 3)),
    ] {
        if window.beyond(cell, side) == Beyond::Crop {
            svg += &format!(
                r#"<path d="{edge}" stroke="{TEXT}" stroke-width="3" stroke-dasharray="10"/>"#
            );
        }
    }
    svg + "\n"
}

/// All tiles that look alike share one element, which keeps a large picture small.
fn tiles(tiles: impl Iterator<Item = (Point, Tile)>) -> String {
    let mut paths: Vec<(&str, String)> = Vec::new();
    let mut letters = String::new();
    for (middle, tile) in tiles {
        let (shape, style) = match tile {
            Tile::Empty => continue,
            Tile::Wall => ("m-20-20h40v40h-40z", r##"fill="#59647c""##),
            Tile::Socket => (
                "m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0",
                r##"fill="none" stroke="#aab4c8" stroke-width="2""##,
            ),
            Tile::End => (
                "m-9 13v-17a9 9 0 0 1 18 0v17z",
                r##"fill="#00d75f" stroke="#171b24" stroke-width="2""##,
            ),
            Tile::Optic(Optic::Slash, Met::Twice) => {
                ("m-15 10 25-25 5 5-25 25z", mirror(Met::Twice))
            }
            Tile::Optic(Optic::Backslash, Met::Twice) => {
                ("m-15-10 25 25 5-5-25-25z", mirror(Met::Twice))
            }
            Tile::Optic(Optic::Slash, met) => ("m-12 12 24-24", mirror(met)),
            Tile::Optic(Optic::Backslash, met) => ("m-12-12 24 24", mirror(met)),
            Tile::Optic(optic, _) => {
                let (x, y, glyph) = (middle.0, middle.1 + 3, optic.glyph());
                letters += &format!(r#"<text x="{x}" y="{y}">{glyph}</text>"#);
                continue;
            }
        };
        let data = format!("M{middle}{shape}");
        match paths.iter_mut().find(|(other, _)| *other == style) {
            Some((_, all)) => *all += &data,
            None => paths.push((style, data)),
        }
    }
    let path = |(style, data): &(&str, String)| format!("<path d=\"{data}\" {style}/>\n");
    let mut svg: String = paths.iter().map(path).collect();
    if !letters.is_empty() {
        svg += &format!("<g font-size=\"9\" font-weight=\"bold\">{letters}</g>\n");
    }
    svg
}

fn mirror(met: Met) -> &'static str {
    match met {
        Met::Never => r##"stroke="#6b7790" stroke-width="2" stroke-linecap="round""##,
        Met::Once => r##"stroke="#4cc3ff" stroke-width="5" stroke-linecap="round""##,
        Met::Twice => r##"stroke="#ff5faf" stroke-width="3" fill="#171b24""##,
    }
}
