//! Text for people: common phrases, and characters that are safe to show.

use crate::Position;

pub(super) fn row_and_column(position: Position) -> String {
    format!("row {}, column {}", position.row, position.column)
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Replaces what a terminal would obey, what reorders a line, and what XML forbids.
pub(super) fn harmless(text: &str) -> String {
    let is_harmful = |c: char| {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_harmful, "\u{fffd}")
}

/// Replaces a character that cannot stand alone in a cell, such as a control or an accent.
pub(super) fn visible(glyph: char) -> char {
    // Beyond ASCII, `Debug` escapes exactly those.
    let is_visible = glyph.is_ascii_graphic() || glyph.escape_debug().len() == 1;
    if is_visible {
        glyph
    } else {
        char::REPLACEMENT_CHARACTER
    }
}

/// Whether a terminal gives it two columns, as it does to East Asian scripts and to emoji.
pub(super) fn is_wide(c: char) -> bool {
    matches!(
        u32::from(c),
        0x1100..=0x115f
            | 0x2e80..=0xa4cf
            | 0xac00..=0xd7a3
            | 0xf900..=0xfaff
            | 0xfe30..=0xfe6f
            | 0xff00..=0xff60
            | 0xffe0..=0xffe6
            | 0x1f300..=0x1faff
            | 0x20000..=0x3fffd
    )
}

/// The columns that `text` takes in a terminal.
pub(super) fn width(text: &str) -> usize {
    text.chars().map(|c| if is_wide(c) { 2 } else { 1 }).sum()
}
