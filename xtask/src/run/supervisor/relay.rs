//! Carries what one side of a conversation prints to the other, and notes who said what.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::log::{Ends, Reading};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

/// Each line of a conversation after its speaker's name.
#[derive(Default)]
pub struct Dialogue {
    pub lines: Ends,
    /// Who has begun a line and not ended it.
    speaker: Option<Side>,
    /// Who has ended the last line, if nobody has begun another.
    pub last_speaker: Option<Side>,
}

pub struct Relay {
    reading: Reading,
    bytes: Arc<AtomicU64>,
    /// While this is open, the listener sees no end of its input.
    held_open: Option<PipeWriter>,
    /// The listener's end of the pipe, which keeps what the listener has not read.
    unread: Option<PipeReader>,
    discarding: Option<Reading>,
    discarded_bytes: Arc<AtomicU64>,
}

impl Relay {
    /// Returns the relay, the speaker's standard output and the listener's standard input.
    pub fn start(
        speaker: Side,
        dialogue: &Arc<Mutex<Dialogue>>,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let (from_speaker, speakers_stdout) = io::pipe()?;
        let (listeners_stdin, mut to_listener) = io::pipe()?;
        let held_open = Some(to_listener.try_clone()?);
        let bytes = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&bytes);
        let dialogue = Arc::clone(dialogue);
        let carry = move |chunk: &[u8]| {
            counter.fetch_add(chunk.len() as u64, Ordering::Relaxed);
            dialogue.lock().expect("no holder panics").note(speaker, chunk);
            let _ = to_listener.write_all(chunk);
        };
        let reading = Reading::start(from_speaker, carry);
        let unread = Some(listeners_stdin.try_clone()?);
        let discarded_bytes = Arc::default();
        let relay = Self { reading, bytes, held_open, unread, discarding: None, discarded_bytes };
        Ok((relay, speakers_stdout, listeners_stdin))
    }

    /// For once the listener has ended, so that the speaker neither fails nor waits for room.
    pub fn discard_unread(&mut self) {
        if let Some(unread) = self.unread.take() {
            let counter = Arc::clone(&self.discarded_bytes);
            let count =
                move |chunk: &[u8]| _ = counter.fetch_add(chunk.len() as u64, Ordering::Relaxed);
            self.discarding = Some(Reading::start(unread, count));
        }
    }

    /// How much the speaker has said.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::Relaxed)
    }

    /// Whether the speaker has closed its output, and all of it has been carried.
    pub fn is_drained(&self) -> bool {
        self.reading.is_done()
    }

    /// Waits for the last words of a speaker that has ended. Returns whether the listener has read
    /// any of them or, if there were none, was shown that.
    pub fn finish(mut self) -> bool {
        let has_hung_up = self.held_open.take().is_none();
        self.discard_unread();
        self.reading.finish();
        self.discarding.into_iter().for_each(Reading::finish);
        match self.bytes.load(Ordering::Relaxed) {
            0 => has_hung_up,
            said => self.discarded_bytes.load(Ordering::Relaxed) < said,
        }
    }

    /// Lets the listener see the end of its input, once it has read the rest.
    pub fn hang_up(&mut self) {
        self.held_open = None;
    }
}

impl Dialogue {
    fn note(&mut self, speaker: Side, chunk: &[u8]) {
        for line in chunk.split_inclusive(|&byte| byte == b'\n') {
            if self.speaker != Some(speaker) {
                if self.speaker.is_some() {
                    self.lines.push(b"\n");
                }
                self.lines.push(match speaker {
                    Side::Solution => b"solution    ",
                    Side::Interactor => b"interactor  ",
                });
            }
            self.lines.push(line);
            let is_whole = line.ends_with(b"\n");
            self.speaker = (!is_whole).then_some(speaker);
            self.last_speaker = is_whole.then_some(speaker);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_one_speaker_however_it_arrives() {
        let mut dialogue = Dialogue::default();
        dialogue.note(Side::Solution, b"? 1");
        dialogue.note(Side::Solution, b"2\n? 3");
        dialogue.note(Side::Interactor, b"no\n");
        assert_eq!(dialogue.lines.text(), b"solution    ? 12\nsolution    ? 3\ninteractor  no\n");
    }
}
