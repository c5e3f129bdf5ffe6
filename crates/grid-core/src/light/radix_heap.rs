//! A priority queue for keys that never fall below the last one taken, as in Dijkstra's search.
//!
//! An entry waits in the bucket of the highest bit in which its key differs from that last key.
//! When bucket 0, of equal keys, runs out, the least key of the next bucket becomes the last one,
//! and that bucket's entries move to lower ones. So an entry moves once for each bit at most.

use alloc::{vec, vec::Vec};

pub(super) struct RadixHeap {
    last_key: u64,
    buckets: Vec<Vec<(u64, u32)>>,
}

impl RadixHeap {
    pub fn new() -> Self {
        Self { last_key: 0, buckets: vec![Vec::new()] }
    }

    #[inline]
    pub fn push(&mut self, key: u64, value: u32) {
        let bucket = (u64::BITS - (key ^ self.last_key).leading_zeros()) as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, Vec::new());
        }
        self.buckets[bucket].push((key, value));
    }

    /// Takes an entry with the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        if self.buckets[0].is_empty() {
            let bucket = self.buckets.iter().position(|entries| !entries.is_empty())?;
            let mut entries = core::mem::take(&mut self.buckets[bucket]);
            self.last_key = entries.iter().map(|&(key, _)| key).min()?;
            for (key, value) in entries.drain(..) {
                self.push(key, value);
            }
            // The emptied bucket keeps its memory.
            self.buckets[bucket] = entries;
        }
        self.buckets[0].pop()
    }
}
