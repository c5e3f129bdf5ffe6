//! A priority queue for keys that never fall below the last one taken, as in Dijkstra's search.
//!
//! An entry waits in the bucket of the highest bit in which its key differs from that last key.
//! When bucket 0, of equal keys, runs out, the least key of the next bucket becomes the last one,
//! and that bucket's entries move to lower ones. So an entry moves once for each bit at most.

use alloc::{vec, vec::Vec};

pub(super) struct RadixHeap<T> {
    last_key: u64,
    buckets: Vec<Vec<(u64, T)>>,
}

impl<T: Copy> RadixHeap<T> {
    pub fn new() -> Self {
        Self { last_key: 0, buckets: vec![Vec::new()] }
    }

    #[inline]
    pub fn push(&mut self, key: u64, value: T) {
        let bucket = (u64::BITS - (key ^ self.last_key).leading_zeros()) as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, Vec::new());
        }
        self.buckets[bucket].push((key, value));
    }

    /// Takes an entry with the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            self.refill()?;
        }
        self.buckets[0].pop()
    }

    /// Moves the entries with the least key to bucket 0. `None` if there are none.
    fn refill(&mut self) -> Option<()> {
        let bucket = self.buckets.iter().position(|entries| !entries.is_empty())?;
        let keys = self.buckets[bucket].iter().map(|&(key, _)| key);
        self.last_key = keys.clone().min()?;
        if keys.max() == Some(self.last_key) {
            // The keys are all equal, as they always are with costs of 0 and 1.
            self.buckets.swap(0, bucket);
            return Some(());
        }
        for (key, value) in core::mem::take(&mut self.buckets[bucket]) {
            self.push(key, value);
        }
        Some(())
    }
}
