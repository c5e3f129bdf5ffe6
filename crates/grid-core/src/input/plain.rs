use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::{Error, Result};
use super::keys::push_cells;
use super::source::Read;

/// Reads what a judge sends, and refuses anything else.
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    pub(super) buffer: Vec<u8>,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, unless it cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        let source = Box::new(source);
        let mut input = Self { source, buffer: vec![0; 1 << 17], start: 0, end: 0 };
        if input.ahead(3)?.starts_with("\u{feff}".as_bytes()) {
            input.start = 3;
        }
        Ok(input)
    }

    // The unread bytes: at least `wanted`, unless the input ends first.
    #[inline(always)]
    pub(super) fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
            self.buffer.resize(self.buffer.len().max(wanted), 0);
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => break,
                Ok(size) => self.end += size,
                Err(error) => return Err(Error(format!("cannot read the input: {error}"))),
            }
        }
        Ok(&self.buffer[self.start..self.end])
    }

    // Takes `count` cells that stand side by side, or nothing.
    #[inline(always)]
    pub(super) fn take<T: Copy>(
        &mut self,
        count: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let Some(keys) = self.ahead(count)?.get(..count) else { return Ok(false) };
        let is_taken = push_cells(keys, legend, cells);
        if is_taken {
            self.start += count;
        }
        Ok(is_taken)
    }
}
