//! A filter that turns text as people paste and save it into the text that a judge sends.
//!
//! It decodes, mends spaces, and drops a heading and a code fence. It keeps line breaks, so a place
//! in its output is a place in the file. It waits for no line after the one that is asked for.

mod decode;
mod frame;
mod mend;
mod place;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::io::{self, Read};

use self::decode::Decoder;
use self::frame::Frame;
pub(super) use self::frame::{is_output, Fence};
pub(super) use self::mend::mended;
use self::mend::Mender;
pub(super) use self::place::Place;

/// What is known of a text, and so how much of it may be taken for a paste's wrapping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// It is a judge's own, and nothing is filtered.
    Plain,
    /// It may hold any words, so only what no judge sends is dropped.
    Pasted,
    /// It holds only numbers and cells, so whatever looks like a heading is one.
    Strict,
}

/// Why there is no more text.
#[derive(Clone)]
enum Stop {
    End,
    Fault(String),
}

impl Stop {
    fn fault(expected: &str, found: &str) -> Self {
        Self::Fault(format!("expected {expected}, found {found}"))
    }
}

pub(super) struct Paste<'a> {
    pub trust: Trust,
    decoder: Decoder<'a>,
    mender: Mender,
    /// Mended text, of which `sent` bytes have been handed on.
    text: String,
    sent: usize,
    /// What follows `text`. It counts only once the reader gets that far.
    stop: Option<Stop>,
    /// Known once the first lines have been seen.
    frame: Option<Frame>,
    /// The place of the next byte to hand on.
    next: Place,
    /// The place of the first byte that the reader still holds.
    pub held: Place,
    /// A character, and for how many cells that are it the places are wanted.
    watch: Option<(char, usize)>,
    pub watched: Vec<Place>,
}

impl<'a> Paste<'a> {
    pub fn new(stream: Box<dyn Read + 'a>, trust: Trust) -> Self {
        Self {
            trust,
            decoder: Decoder::new(stream),
            mender: Mender::default(),
            text: String::new(),
            sent: 0,
            stop: None,
            frame: None,
            next: Place::START,
            held: Place::START,
            watched: Vec::new(),
            watch: None,
        }
    }

    /// The reader is done with `bytes`, the first of those that it holds.
    pub fn note_read(&mut self, bytes: &[u8]) {
        self.held = self.held.after(bytes);
    }

    /// Starts to note in `watched` where the next `count` cells that are `key` stand.
    pub fn watch(&mut self, key: char, count: usize) {
        self.watch = Some((key, count));
    }

    pub fn is_watching(&self, key: u8) -> bool {
        self.watch.is_some_and(|(watched, count)| {
            char::from(key) == watched && self.watched.len() < count
        })
    }

    pub fn has_watch(&self) -> bool {
        self.watch.is_some()
    }

    /// Ends the watch, and gives the places that it has noted.
    pub fn end_watch(&mut self) -> Vec<Place> {
        self.watch = None;
        core::mem::take(&mut self.watched)
    }

    pub fn fence(&self) -> Option<&Fence> {
        self.frame.as_ref()?.fence.as_ref()
    }

    /// Waits for more text. False if there will be none.
    fn receive(&mut self) -> bool {
        if self.stop.is_some() {
            return false;
        }
        let mut decoded = String::new();
        let decoding = self.decoder.decode(&mut decoded);
        let mending = self.mender.mend(&decoded, self.trust, &mut self.text);
        self.stop = mending.and(decoding).err();
        true
    }

    fn open_frame(&mut self) -> Frame {
        let mut frame = Frame::default();
        loop {
            while !frame::has_whole_line(&self.text[frame.size..]) && self.receive() {}
            if !frame.grow(&self.text, self.trust) {
                break;
            }
        }
        self.next = Place::START.after(&self.text.as_bytes()[..frame.size]);
        self.held = self.next;
        self.text.drain(..frame.size);
        frame
    }

    /// How many bytes can be handed on: at least one, unless the text or its fence ends here.
    fn ready(&mut self) -> Result<usize, Stop> {
        while self.sent == self.text.len() {
            self.text.clear();
            self.sent = 0;
            if !self.receive() {
                break;
            }
        }
        let marker = self.fence().map(|fence| fence.marker);
        let unsent = &self.text.as_bytes()[self.sent..];
        let fence_start = marker.and_then(|marker| unsent.iter().position(|&byte| byte == marker));
        match (fence_start.unwrap_or(unsent.len()), marker) {
            (0, Some(marker)) => Err(self.close_fence(marker)),
            (0, None) => Err(self.stop.clone().unwrap_or(Stop::End)),
            (size, _) => Ok(size),
        }
    }

    /// Only the closing fence may be left.
    fn close_fence(&mut self, marker: u8) -> Stop {
        let after_markers = |text: &str| text.bytes().take_while(|&byte| byte == marker).count();
        loop {
            let rest = &self.text[self.sent..];
            if frame::has_whole_line(&rest[after_markers(rest)..]) || !self.receive() {
                break;
            }
        }
        let rest = &self.text[self.sent..];
        let (fence, after) = rest.split_at(after_markers(rest));
        match (&self.stop, after.trim_start()) {
            (Some(Stop::Fault(fault)), "") => Stop::Fault(fault.clone()),
            (_, "") if fence.is_empty() => {
                Stop::fault("the closing code fence", "the end of the input")
            }
            _ if fence.len() < 3 => Stop::fault("the closing code fence", "part of one"),
            (_, "") => Stop::End,
            (_, more) if is_output(more) => {
                Stop::fault("the end after this fence", "the sample's output")
            }
            _ => Stop::fault("the end after this fence", "more text"),
        }
    }
}

impl Read for Paste<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.trust == Trust::Plain {
            return self.decoder.stream.read(buffer);
        }
        if self.frame.is_none() {
            self.frame = Some(self.open_frame());
        }
        let size = match self.ready() {
            Ok(size) => size.min(buffer.len()),
            Err(Stop::End) => 0,
            Err(Stop::Fault(fault)) => {
                return Err(io::Error::other(format!("{}: {fault}", self.next)))
            }
        };
        let bytes = &self.text.as_bytes()[self.sent..][..size];
        buffer[..size].copy_from_slice(bytes);
        self.next = self.next.after(bytes);
        self.sent += size;
        Ok(size)
    }
}
