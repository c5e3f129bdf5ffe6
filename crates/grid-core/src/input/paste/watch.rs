//! The places of a cell that a grid must have an exact number of, such as a door.

use alloc::string::String;
use alloc::vec::Vec;

use super::place::Place;
use crate::input::error::Result;

pub(super) struct Watch {
    pub key: char,
    pub count: usize,
    /// What a message says was expected.
    pub expected: String,
    pub places: Vec<Place>,
}

impl Watch {
    /// Notes that the cell `key` stands at `place`.
    pub fn note(&mut self, key: char, place: Place) -> Result<()> {
        if key != self.key {
            return Ok(());
        }
        if self.places.len() == self.count {
            return Err(place.mismatch(&self.expected, "one more here"));
        }
        self.places.push(place);
        Ok(())
    }

    /// The places, once the grid has ended at `end`.
    pub fn finish(self, end: Place) -> Result<Vec<Place>> {
        if self.places.len() < self.count {
            let place = self.places.last().copied().unwrap_or(end);
            return Err(place.mismatch(self.expected, self.places.len()));
        }
        Ok(self.places)
    }
}
