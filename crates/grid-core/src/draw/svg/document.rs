//! Panels, and the document that stacks them.

use super::shapes::{self, BACKGROUND, TEXT};
use crate::draw::words;

const MARGIN: usize = 20;
pub(super) const LINE_HEIGHT: usize = 24;
/// The width of a character of 13-pixel monospace, rounded up.
pub(super) const LETTER_WIDTH: usize = 8;

/// Elements laid out from the origin, and the pixels that they take.
#[derive(Default)]
pub(crate) struct Panel {
    pub elements: String,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Panel {
    /// Returns where the text ends.
    pub(super) fn add_text(&mut self, x: usize, y: usize, text: &str) -> usize {
        self.elements += &shapes::text(x as isize, y as isize, text);
        x + LETTER_WIDTH * words::width(text)
    }

    /// Adds `elements` with their origin at `x` and `y`.
    pub(super) fn add_group(&mut self, x: usize, y: usize, scale: f32, elements: &str) {
        self.elements +=
            &format!("<g transform=\"translate({x} {y}) scale({scale})\">\n{elements}</g>");
    }

    pub(super) fn add_line(&mut self, text: &str) {
        let end = self.add_text(0, self.height + LINE_HEIGHT / 2 + 4, text);
        self.end_line(end);
    }

    pub(super) fn end_line(&mut self, width: usize) {
        self.elements.push('\n');
        self.width = self.width.max(width);
        self.height += LINE_HEIGHT;
    }
}

/// Stacks `panels`, numbered as cases if there are several, above a `note`.
pub(crate) fn document(panels: &[Panel], note: Option<&str>) -> String {
    let mut page = Panel::default();
    for (index, panel) in panels.iter().enumerate() {
        if index > 0 {
            page.end_line(0);
        }
        if panels.len() > 1 {
            page.add_line(&format!("Case {}", index + 1));
        }
        page.add_group(0, page.height, 1.0, &panel.elements);
        page.width = page.width.max(panel.width);
        page.height += panel.height;
    }
    if let Some(note) = note {
        page.add_line(note);
    }
    let (width, height) = (page.width + 2 * MARGIN, page.height + 2 * MARGIN);
    let elements = page.elements;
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
    text.rfind("<!--").is_some_and(|end| text[end..] == signature(&text[..end]))
}

/// A comment with the FNV-1a hash of `body`.
fn signature(body: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = body.bytes().fold(0x811c_9dc5, mix);
    format!("<!-- drawn by grid-core, {hash:08x} -->\n")
}
