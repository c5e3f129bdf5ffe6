//! Takes in all that a program logs, however much, and keeps its start and its end.

use std::io::{PipeReader, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How much is kept of each end.
const KEPT_BYTES: usize = 1 << 20;
/// A process that left the group may hold the pipe open for ever.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Log {
    ends: Arc<Mutex<Ends>>,
    reading: Reading,
}

/// A pipe that is read in the background, so that its writer never waits for room.
pub struct Reading {
    /// Nothing is sent on it. It disconnects once the pipe has closed.
    closed: Receiver<()>,
}

/// The start and the end of a text of any length.
#[derive(Default)]
pub struct Ends {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped_bytes: usize,
}

impl Log {
    pub fn collect(pipe: PipeReader) -> Self {
        let ends = Arc::new(Mutex::new(Ends::default()));
        let shared = Arc::clone(&ends);
        let keep = move |chunk: &[u8]| shared.lock().expect("no holder panics").push(chunk);
        Self { ends, reading: Reading::start(pipe, keep) }
    }

    pub fn finish(self) -> Vec<u8> {
        self.reading.finish();
        let ends = self.ends.lock().expect("no holder panics");
        ends.text()
    }
}

impl Reading {
    /// Hands on what arrives as it arrives, until the pipe closes or fails.
    pub fn start(mut pipe: PipeReader, mut take: impl FnMut(&[u8]) + Send + 'static) -> Self {
        let (open, closed) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                take(&buffer[..count]);
            }
            drop(open);
        });
        Self { closed }
    }

    pub fn is_done(&self) -> bool {
        self.closed.try_recv() == Err(TryRecvError::Disconnected)
    }

    pub fn finish(self) {
        let _ = self.closed.recv_timeout(CLOSE_TIMEOUT);
    }
}

impl Ends {
    pub fn push(&mut self, bytes: &[u8]) {
        if self.head.len() < KEPT_BYTES {
            self.head.extend_from_slice(bytes);
        } else {
            self.tail.extend_from_slice(bytes);
        }
        // Dropping in large steps moves each byte at most once.
        if self.tail.len() > 2 * KEPT_BYTES {
            let excess = self.tail.len() - KEPT_BYTES;
            self.tail = self.tail.split_off(excess);
            self.dropped_bytes += excess;
        }
    }

    pub fn text(&self) -> Vec<u8> {
        let gap = match self.dropped_bytes {
            0 => String::new(),
            count => format!("\n({count} bytes left out)\n"),
        };
        [&self.head, gap.as_bytes(), &self.tail].concat()
    }
}
