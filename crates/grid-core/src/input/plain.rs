//! Plain text, streamed through a buffer.

use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::{Error, Result};
use super::source::Read;

pub(super) struct Text<'a> {
    source: Box<dyn Read + 'a>,
    pub buffer: Vec<u8>,
    pub start: usize,
    pub end: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Result<Self> {
        let mut text = Self { source, buffer: vec![0; 1 << 16], start: 0, end: 0 };
        if text.ahead(3)?.starts_with("\u{feff}".as_bytes()) {
            text.start = 3;
        }
        Ok(text)
    }

    // The unread bytes: at least `wanted`, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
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

    // Takes `count` cells, or nothing. Each is `size` bytes: 1, or 2 with a space before it.
    // The loop has no early exit, so it compiles to vector instructions.
    #[inline(always)]
    pub fn take<T: Copy>(
        &mut self,
        count: usize,
        size: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let Some(bytes) = self.ahead(size * count)?.get(..size * count) else { return Ok(false) };
        let Some(&(_, any)) = legend.first() else { return Ok(false) };
        let start = cells.len();
        cells.resize(start + count, any);
        let mut are_known = true;
        for (cell, chunk) in cells[start..].iter_mut().zip(bytes.chunks_exact(size)) {
            let byte = match *chunk {
                // The key if the gap is a space (0x20), or else 255.
                [gap, key] => (u16::from_le_bytes([gap, key]) ^ 0x20).swap_bytes().min(255) as u8,
                _ => chunk[0],
            };
            let mut is_known = false;
            for &(key, value) in legend {
                let is_match = key.is_ascii() & (key as u8 == byte);
                *cell = if is_match { value } else { *cell };
                is_known |= is_match;
            }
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
