//! Cells as SVG. All shapes that look alike share one element, which keeps a large picture small.

use std::collections::BTreeMap;

use super::shapes::{self, circle, path, rgb, Point, BACKGROUND, TEXT};
use crate::draw::scene::Tile;
use crate::draw::style::{Highlight, Layout, WALL};

/// Path data for each style.
type Paths = BTreeMap<String, String>;

/// The elements that go under the light, and those that go over it.
pub(super) fn draw(
    tiles: impl IntoIterator<Item = (Point, Tile)>,
    layout: Layout,
) -> (String, String) {
    let mut walls = String::new();
    let mut squares = Paths::new();
    let mut mirrors = Paths::new();
    let mut discs = String::new();
    let mut glyphs = String::new();
    let font_size = if layout == Layout::Lanes { 9 } else { 20 };
    for (middle, tile) in tiles {
        let add = |paths: &mut Paths, style: String, shape: &str| {
            *paths.entry(style).or_default() += &format!("M{middle}{shape}");
        };
        if let Some(shape) = mirror_shape(tile.glyph) {
            // A mirror takes the colour of its highlight, and needs no square.
            add(&mut mirrors, mirror_style(tile), shape);
            continue;
        }
        if let Some(highlight) = tile.highlight {
            add(&mut squares, highlight_style(highlight), "m-17-17h34v34h-34z");
        }
        match tile.glyph {
            _ if tile.is_blank() => {}
            WALL => walls += &format!("M{middle}m-20-20h40v40h-40z"),
            glyph => {
                // A disc keeps the glyph legible where light passes under it.
                if layout == Layout::Lines {
                    discs += &circle(middle, 10);
                }
                glyphs += &shapes::text(middle.x, middle.y + font_size / 3, &glyph.to_string());
            }
        }
    }
    let mut over = elements(&mirrors) + &path(&discs, &format!(r#"fill="{BACKGROUND}""#));
    if !glyphs.is_empty() {
        let font = format!(r#"font-size="{font_size}" font-weight="bold" text-anchor="middle""#);
        over += &format!("<g {font}>{glyphs}</g>\n");
    }
    let under = path(&walls, r##"fill="#59647c""##) + &elements(&squares);
    (under, over)
}

fn elements(paths: &Paths) -> String {
    paths.iter().map(|(style, data)| path(data, style)).collect()
}

fn highlight_style(highlight: Highlight) -> String {
    let colour = rgb(highlight.style().1);
    format!(r#"stroke="{colour}" fill="{colour}" fill-opacity=".15""#)
}

fn mirror_shape(glyph: char) -> Option<&'static str> {
    match glyph {
        '/' | '╱' => Some("m-12 12 24-24"),
        '\\' | '╲' => Some("m-12-12 24 24"),
        _ => None,
    }
}

fn mirror_style(tile: Tile) -> String {
    let (colour, width) = match tile.highlight {
        Some(highlight) => (rgb(highlight.style().1), 5),
        None => (TEXT.into(), 2),
    };
    format!(r#"stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#)
}
