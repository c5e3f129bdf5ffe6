//! What the feature `std` adds to the reader. Each check either lets a part of the input through,
//! or says exactly what is wrong with it.

mod describe;
pub(super) mod layout;
mod row;

use std::io::Read;

use super::paste::{Filter, Trust};
use super::reader::is_blank;
use crate::{Error, Reader, Result};

const MAX_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 100_000_000;
const MAX_CASES: usize = 1_000_000;

impl<'a> Reader<'a> {
    /// Like [`new`](Self::new), for a format of only numbers and cells.
    ///
    /// Any line that names the input is then a heading, `~~~` is a fence, and quotes may be curled.
    /// A side or a number of cases is from 1 to 1,000,000 and has no leading zero, which would more
    /// likely be a row of digits out of place.
    pub fn strict(source: impl Read + 'a) -> Self {
        Self::trusting(source, Trust::Strict)
    }

    /// Like [`new`](Self::new), but takes the text as it stands, and gives messages no place, as a
    /// submission does. Other text may follow bare [`rows`](Self::rows).
    pub fn plain(source: impl Read + 'a) -> Self {
        Self::trusting(source, Trust::Plain)
    }

    fn trusting(source: impl Read + 'a, trust: Trust) -> Self {
        Self::of(Filter::new(Box::new(source), trust))
    }

    /// How many bytes have been read, after decoding.
    pub fn bytes_read(&self) -> usize {
        self.source.bytes_read + self.start
    }

    /// Skips white space, and returns how many bytes have then been read.
    ///
    /// # Errors
    ///
    /// If the input cannot be read.
    pub fn next_word(&mut self) -> Result<usize> {
        self.skip(is_blank)?;
        Ok(self.bytes_read())
    }

    pub(super) fn check_side(&mut self) -> Result<()> {
        self.check_count("a side length", MAX_SIDE)
    }

    /// Checks the number of cases, and gives `read` errors that name their case.
    pub(super) fn check_cases<F>(
        &mut self,
        read: F,
    ) -> Result<impl FnMut(&mut Self, usize) -> Result<()>>
    where
        F: FnMut(&mut Self, usize) -> Result<()>,
    {
        if self.source.trust == Trust::Strict {
            self.check_count("a number of cases", MAX_CASES)?;
        }
        Ok(naming_case(read))
    }

    fn check_count(&mut self, name: &str, most: usize) -> Result<()> {
        self.skip(is_blank)?;
        let size = self.span(|byte| !is_blank(byte))?;
        let word = std::str::from_utf8(&self.unread()[..size]).unwrap_or_default();
        let has_prefix = word.starts_with(['0', '+']) && self.source.trust == Trust::Strict;
        if has_prefix || !word.parse().is_ok_and(|count| (1..=most).contains(&count)) {
            return Err(self.expected(&format!("{name} from 1 to {most}")));
        }
        Ok(())
    }
}

/// `read`, with errors that name their case.
pub(super) fn naming_case<R>(
    mut read: impl FnMut(&mut R, usize) -> Result<()>,
) -> impl FnMut(&mut R, usize) -> Result<()> {
    move |input, case| read(input, case).map_err(|error| Error(format!("case {case}, {error}")))
}
