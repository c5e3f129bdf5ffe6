//! How cells and light are told apart, with colour and without it.
//!
//! A colour is an index among the terminal's 256. All are bright enough for a dark background and
//! dark enough for a light one.

pub(super) const GREY: u8 = 244;
/// One for each letter.
pub(super) const CYCLE_COLOURS: [u8; 26] = [
    208, 39, 41, 205, 178, 141, 37, 203, 112, 69, 173, 170, 72, 196, 74, 142, 135, 34, 211, 33,
    166, 44, 163, 106, 105, 137,
];
const BEAM_COLOURS: [u8; 6] = [208, 141, 37, 178, 112, 211];
const MARK_STYLES: [([char; 2], u8); 3] = [(['(', ')'], 39), (['«', '»'], 205), (['‹', '›'], 112)];

/// The glyph that fills its whole cell.
pub(super) const WALL: char = '▒';

/// What is special about a cell. Of several, the last in this list is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Highlight {
    Stop,
    Split,
    /// Either end of a wormhole.
    Jump,
    /// One of the picture's sets of marked cells, by its index.
    Mark(usize),
    Source,
}

impl Highlight {
    /// The brackets around the cell's glyph, and their colour.
    pub fn style(self) -> ([char; 2], u8) {
        match self {
            Self::Stop => (['{', '}'], 203),
            Self::Split => (['<', '>'], 178),
            Self::Jump => (['~', '~'], 135),
            Self::Mark(index) => MARK_STYLES[index % MARK_STYLES.len()],
            Self::Source => (['[', ']'], 41),
        }
    }
}

/// What one light is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pen {
    /// A line through the middles of cells, by its index among the picture's lights.
    Beam(usize),
    /// A lane with a letter, by its index in [`CYCLE_COLOURS`].
    Cycle(usize),
    /// A lane for which no letter is left.
    UnnamedCycle,
}

impl Pen {
    pub fn colour(self) -> u8 {
        match self {
            Self::Beam(index) => BEAM_COLOURS[index % BEAM_COLOURS.len()],
            Self::Cycle(index) => CYCLE_COLOURS[index],
            Self::UnnamedCycle => GREY,
        }
    }

    pub fn letter(self) -> Option<char> {
        match self {
            Self::Cycle(index) => ('a'..='z').nth(index),
            Self::Beam(_) | Self::UnnamedCycle => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Light runs through the middles of cells.
    Lines,
    /// Light keeps to its right, as traffic does, so that opposite directions stay apart.
    Lanes,
}
