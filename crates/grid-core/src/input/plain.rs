//! Plain text, streamed through a buffer.

use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::{Error, Result};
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
        let mut input = Self { source, buffer: vec![0; 1 << 16], start: 0, end: 0 };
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

    // Takes `count` cells of `size` bytes, or nothing. With no early exit, the loop vectorises.
    #[inline(always)]
    pub(super) fn take<T: Copy>(
        &mut self,
        count: usize,
        size: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let Some(bytes) = self.ahead(size * count)?.get(..size * count) else { return Ok(false) };
        let start = cells.len();
        cells.resize(start + count, legend[0].1);
        let mut are_known = true;
        for (cell, chunk) in cells[start..].iter_mut().zip(bytes.chunks_exact(size)) {
            let byte = match *chunk {
                // The key after a space (0x20), or else 255.
                [gap, key] => (u16::from_le_bytes([gap, key]) ^ 0x20).swap_bytes().min(255) as u8,
                _ => chunk[0],
            };
            let mut found = legend[0].1;
            let mut is_known = false;
            for &(key, value) in legend {
                let is_match = key.is_ascii() & (key as u8 == byte);
                found = if is_match { value } else { found };
                is_known |= is_match;
            }
            *cell = found;
            are_known &= is_known;
        }
        if are_known {
            self.start += size * count;
        } else {
            cells.truncate(start);
        }
        Ok(are_known)
    }
}
