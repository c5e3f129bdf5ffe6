//! Characters placed freely, then printed line by line.

use alloc::{format, string::String, vec::Vec};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Colour {
    On,
    Off,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Plain,
    /// An index among the terminal's 256 colours.
    Indexed(u8),
}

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
        self.lines.resize(self.lines.len().max(y + 1), Vec::new());
        let (line, end) = (&mut self.lines[y], x + text.chars().count());
        line.resize(line.len().max(end), (' ', Ink::Plain));
        line.splice(x..end, text.chars().map(|c| (c, ink)));
        end
    }

    pub fn print(&self, colour: Colour) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let mut current = Ink::Plain;
            let end = line.iter().rposition(|&(c, _)| c != ' ');
            let visible = &line[..end.map_or(0, |last| last + 1)];
            for &(c, ink) in visible.iter().chain(&[('\n', Ink::Plain)]) {
                if colour == Colour::On && ink != current && c != ' ' {
                    current = ink;
                    match ink {
                        Ink::Plain => text += "\x1b[0m",
                        Ink::Indexed(index) => text += &format!("\x1b[38;5;{index}m"),
                    }
                }
                text.push(c);
            }
        }
        text
    }
}
