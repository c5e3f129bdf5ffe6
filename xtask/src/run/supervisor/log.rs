//! Takes in all that a program logs, however much, and keeps its start and its end.

use std::io::{self, PipeReader, Write};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How much is kept of each end.
const KEPT_BYTES: usize = 1 << 20;
/// A process that left the group may hold the pipe open for ever.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Log {
    ends: SharedEnds,
    closed: mpsc::Receiver<()>,
}

#[derive(Clone, Default)]
struct SharedEnds(Arc<Mutex<Ends>>);

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped_bytes: usize,
}

impl Log {
    /// Reads `pipe` in the background, so that the program never waits for room in it.
    pub fn collect(mut pipe: PipeReader) -> Self {
        let ends = SharedEnds::default();
        let mut writer = ends.clone();
        let (closed_sender, closed) = mpsc::channel();
        thread::spawn(move || {
            // After a failed read, the log is what came before it.
            let _ = io::copy(&mut pipe, &mut writer);
            let _ = closed_sender.send(());
        });
        Self { ends, closed }
    }

    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(CLOSE_TIMEOUT);
        let ends = self.ends.0.lock().expect("the reader does not panic");
        let gap = match ends.dropped_bytes {
            0 => String::new(),
            count => format!("\n({count} bytes left out)\n"),
        };
        [&ends.head, gap.as_bytes(), &ends.tail].concat()
    }
}

impl Write for SharedEnds {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut ends = self.0.lock().expect("the reader does not panic");
        if ends.head.len() < KEPT_BYTES {
            ends.head.extend_from_slice(bytes);
        } else {
            ends.tail.extend_from_slice(bytes);
        }
        // Dropping in large steps moves each byte at most once.
        if ends.tail.len() > 2 * KEPT_BYTES {
            let excess = ends.tail.len() - KEPT_BYTES;
            ends.tail = ends.tail.split_off(excess);
            ends.dropped_bytes += excess;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
