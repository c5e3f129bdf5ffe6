//! A scene as SVG. Styles are attributes, so that none leaks into a page around it.

mod document;
mod light;
mod shapes;
mod tiles;

pub(crate) use self::document::{document, is_own_document, Panel};
use self::document::{LETTER_WIDTH, LINE_HEIGHT};
use self::light::STUB;
use self::shapes::{Point, CELL, FAINT, TEXT};
use super::scene::{Key, Scene, Symbol};
use super::style::{Layout, Pen};
use super::window::{Beyond, Window};
use crate::{Direction, Position};

/// The size in pixels that a grid is scaled to, as far as its cells stay legible.
const GRID_PIXELS: usize = 880;

/// The most rows and columns that are shown.
pub(super) fn most_cells(layout: Layout) -> usize {
    match layout {
        Layout::Lines => 50,
        Layout::Lanes => 24,
    }
}

pub(super) fn render(scene: &Scene) -> Panel {
    let mut panel = grid(scene);
    for line in scene.legend() {
        add_legend_line(&mut panel, &line);
    }
    for caption in &scene.captions {
        panel.add_line(caption);
    }
    if let Some(note) = scene.window.note() {
        panel.add_line(&(note + " It goes on past a dashed edge."));
    }
    panel
}

fn grid(scene: &Scene) -> Panel {
    let window = &scene.window;
    let (rows, columns) = (window.rows.len(), window.columns.len());
    let fitted = GRID_PIXELS / rows.max(columns);
    // The light that is drawn outside the grid needs a margin.
    let (cell_pixels, margin_units) = match scene.layout {
        Layout::Lines => (fitted.clamp(20, 48), STUB + 8),
        Layout::Lanes => (fitted.clamp(48, 80), STUB + 18),
    };
    let margin = margin_units as usize * cell_pixels / CELL as usize;
    let ruler_width = LETTER_WIDTH * (window.rows.end - 1).to_string().len().max(3);
    let (left, top) = (ruler_width + 4 + margin, 14 + margin);

    let mut panel = Panel::default();
    let every = if cell_pixels < 32 { 5 } else { 1 };
    let middle = |index: usize| index * cell_pixels + cell_pixels / 2;
    panel.elements += &format!(r#"<g fill="{FAINT}" font-size="11" text-anchor="middle">"#);
    for (index, row) in window.rows.clone().enumerate().step_by(every) {
        panel.add_text(ruler_width / 2, top + middle(index) + 4, &row.to_string());
    }
    for (index, column) in window.columns.clone().enumerate().step_by(every) {
        panel.add_text(left + middle(index), 10, &column.to_string());
    }
    panel.elements += "</g>\n";

    let placed = scene.tiles.positions().map(|cell| (Point::middle(cell), scene.tiles[cell]));
    let (under_light, over_light) = tiles::draw(placed, scene.layout);
    let mut elements = floor(window) + &under_light;
    for light in &scene.lights {
        elements += &light::draw(light, window, scene.layout);
    }
    elements += &over_light;
    panel.add_group(left, top, cell_pixels as f32 / CELL as f32, &elements);
    panel.elements.push('\n');
    panel.width = left + columns * cell_pixels + margin;
    panel.height = top + rows * cell_pixels + margin + 4;
    panel
}

/// The lines between the cells, and a dashed edge where the grid goes on.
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

fn add_legend_line(panel: &mut Panel, keys: &[Key]) {
    let (mut x, y) = (0, panel.height + LINE_HEIGHT / 2);
    for (symbol, meaning) in keys {
        let (sample, scale, sample_width) = match *symbol {
            Symbol::Tile(tile) => {
                let (under, over) = tiles::draw([(Point::ORIGIN, tile)], Layout::Lines);
                (under + &over, 0.55, 22)
            }
            Symbol::Light(pen @ Pen::Beam(_)) => (light::sample(pen), 0.8, 40),
            Symbol::Light(pen) => (light::sample(pen), 1.2, 40),
            Symbol::Start => (light::start_sample(), 0.8, 14),
            Symbol::Wrap => (light::wrap_sample(), 1.2, 40),
        };
        panel.add_group(x + sample_width / 2, y, scale, &sample);
        x = panel.add_text(x + sample_width + 6, y + 4, meaning) + 2 * LETTER_WIDTH;
    }
    panel.end_line(x);
}
