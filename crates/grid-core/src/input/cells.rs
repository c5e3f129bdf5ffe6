//! Characters turned into cells by a legend.

use alloc::{format, string::String, vec::Vec};

use super::error::{Error, Place, Result};
use super::text::Text;

/// The cells of a grid that is being read. They grow with the text, not with an announced size.
pub(super) struct Cells<'a, T, const N: usize> {
    pub legend: &'a [(char, T); N],
    /// One more entry of the legend, whose offsets and places are noted in `marked`.
    pub mark: Option<(char, T)>,
    pub marked: Vec<(usize, Place)>,
    pub cells: Vec<T>,
    /// The line of the last whole row.
    pub last_line: usize,
}

impl<'a, T: Copy, const N: usize> Cells<'a, T, N> {
    pub fn new(legend: &'a [(char, T); N]) -> Self {
        Self { legend, mark: None, marked: Vec::new(), cells: Vec::new(), last_line: 0 }
    }

    /// The fast path of [`word`](Self::word), which takes over wherever this stops. It has no
    /// branch or table for each byte, so it compiles to vector comparisons, and to fewer still
    /// where it is inlined up to a constant `legend`.
    #[inline(always)]
    pub fn clean_word(
        &mut self,
        text: &mut Text,
        legend: &[(char, T); N],
        most: usize,
    ) -> Result<usize> {
        let is_ascii = legend.iter().all(|(c, _)| c.is_ascii_graphic());
        let legend: [(u8, T); N] = core::array::from_fn(|i| (legend[i].0 as u8, legend[i].1));
        let is_known = |byte: u8| legend.iter().fold(false, |any, it| any | (it.0 == byte));
        let mut count = 0;
        while is_ascii && count < most {
            let bytes = text.raw(most - count)?;
            let size = bytes.len();
            if size == 0 || !bytes.iter().fold(true, |all, &byte| all & is_known(byte)) {
                break;
            }
            self.cells.extend(bytes.iter().map(move |&byte| {
                let select = |other, &(key, cell): &(u8, T)| if key == byte { cell } else { other };
                legend.iter().fold(legend[0].1, select)
            }));
            text.pass_raw(size);
            count += size;
        }
        Ok(count)
    }

    /// Reads up to `most` cells with nothing between them, and says how many there were.
    pub fn word(&mut self, text: &mut Text, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most {
            let Some(c) = text.peek()? else { break };
            let Some((key, cell)) = self.entry(c) else {
                break;
            };
            if self.mark.is_some_and(|(mark, _)| mark == key) {
                self.marked.push((self.cells.len(), text.place));
            }
            self.cells.push(cell);
            text.pass(c)?;
            count += 1;
        }
        Ok(count)
    }

    fn entries(&self) -> impl Iterator<Item = &(char, T)> {
        self.mark.iter().chain(self.legend)
    }

    /// The entry for `c`, or else for `c` in the other letter case.
    pub fn entry(&self, c: char) -> Option<(char, T)> {
        let exact = self.entries().find(|(key, _)| *key == c);
        let similar = || self.entries().find(|(key, _)| key.eq_ignore_ascii_case(&c));
        exact.or_else(similar).copied()
    }

    /// Checks a row that stopped after `count` cells; `at_end` if a row may end where it did.
    pub fn end_row(&self, text: &mut Text, count: usize, width: usize, at_end: bool) -> Result<()> {
        if at_end && count == width {
            return Ok(());
        }
        let plural = if width == 1 { "" } else { "s" };
        let row = format!("a row of {width} cell{plural}");
        Err(match text.peek()?.and_then(|c| self.entry(c)) {
            Some(_) => text.place.mismatch(&row, &"a longer one"),
            None if at_end => text.place.mismatch(&row, &format!("one of {count}")),
            None if count == width => text.unexpected(&"the end of the row"),
            None => self.not_a_cell(text),
        })
    }

    /// An error about the next character, which the legend lacks.
    pub fn not_a_cell(&self, text: &mut Text) -> Error {
        let keys: Vec<String> = self.entries().map(|(c, _)| format!("`{c}`")).collect();
        text.unexpected(&format!("a cell ({})", keys.join(", ")))
    }
}
