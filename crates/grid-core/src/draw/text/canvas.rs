//! Characters placed freely, then printed line by line.

use crate::draw::words::is_wide;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Colour {
    On,
    Off,
}

/// An index among the terminal's 256 colours, or `None` for that of plain text.
pub(super) type Ink = Option<u8>;

/// Stands in the second column of a wide character.
const COVERED: char = '\0';

/// It grows to hold whatever is put on it.
#[derive(Default)]
pub(super) struct Canvas {
    lines: Vec<Vec<(char, Ink)>>,
}

impl Canvas {
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn get(&self, x: usize, y: usize) -> Option<char> {
        Some(self.lines.get(y)?.get(x)?.0)
    }

    /// Writes `text` rightwards from `x`, and returns the column after it.
    pub fn put(&mut self, x: usize, y: usize, text: &str, ink: Ink) -> usize {
        let mut columns = Vec::new();
        for c in text.chars() {
            columns.push((c, ink));
            if is_wide(c) {
                columns.push((COVERED, ink));
            }
        }
        let end = x + columns.len();
        self.lines.resize(self.lines.len().max(y + 1), Vec::new());
        let line = &mut self.lines[y];
        line.resize(line.len().max(end), (' ', None));
        line[x..end].copy_from_slice(&columns);
        end
    }

    pub fn print(&self, colour: Colour) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let mut current_ink = None;
            let end = line.iter().rposition(|&(c, _)| c != ' ').map_or(0, |last| last + 1);
            for &(c, ink) in line[..end].iter().chain(&[('\n', None)]) {
                if colour == Colour::On && ink != current_ink && c != ' ' {
                    current_ink = ink;
                    match ink {
                        None => text += "\x1b[0m",
                        Some(index) => text += &format!("\x1b[38;5;{index}m"),
                    }
                }
                if c != COVERED {
                    text.push(c);
                }
            }
        }
        text
    }
}
