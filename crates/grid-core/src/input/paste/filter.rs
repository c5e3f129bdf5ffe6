//! The filter in front of the reader.
//!
//! It takes a line at a time, since the input may be a dialogue. One that starts with a heading, a
//! fence or the mark of UTF-16 is none, and is taken whole.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::str::from_utf8;

use super::decode::{decoded, is_utf16, with_line_feeds};
use super::frame::Frame;
use super::label::INPUT;
use super::legible::legible;
use super::mend::{mended, Trust};
use super::place::Place;

// These two stop an endless stream.
const MAX_MEBIBYTES: u64 = 256;
const MAX_BLANK_LINES: usize = 1_000_000;

pub(in crate::input) struct Filter<'a> {
    pub trust: Trust,
    source: BufReader<Box<dyn Read + 'a>>,
    has_ended: bool,
    /// The text to hand on, or what is wrong with it.
    ready: Result<Cursor<String>, String>,
    /// The place after all that has arrived, and how many blank lines that ends with.
    next: Place,
    blank_lines: usize,
    /// The place of the first byte that the reader still holds.
    held: Place,
    /// How many bytes the reader has let go of.
    pub bytes_read: usize,
    pub fence: Option<DroppedFence>,
}

/// The opening of a fence, which only the reader of a grid can tell from a row.
pub(in crate::input) struct DroppedFence {
    pub place: Place,
    pub sign: u8,
    pub language: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Line,
    Rest,
}

impl<'a> Filter<'a> {
    pub fn new(source: Box<dyn Read + 'a>, trust: Trust) -> Self {
        Self {
            trust,
            source: BufReader::new(source),
            has_ended: false,
            ready: Ok(Cursor::default()),
            next: Place::START,
            blank_lines: 0,
            held: Place::START,
            bytes_read: 0,
            fence: None,
        }
    }

    /// The place after `bytes`, the first of those that the reader holds.
    pub fn place_after(&self, bytes: &[u8]) -> Place {
        self.held.after(from_utf8(bytes).unwrap_or_default())
    }

    /// The reader is done with `bytes`, the first of those that it holds.
    pub fn note_read(&mut self, bytes: &[u8]) {
        self.held = self.place_after(bytes);
        self.bytes_read += bytes.len();
    }

    /// The text up to its first line with words, or all that is within its frame.
    fn open(&mut self) -> Result<String, String> {
        let mut text = self.receive(Extent::Line)?;
        while self.blank_lines > 0 && !self.has_ended {
            text += &self.receive(Extent::Line)?;
        }
        if !Frame::starts(&text, INPUT, self.trust) {
            return Ok(text);
        }
        if !self.has_ended {
            text += &self.receive(Extent::Rest)?;
        }
        let frame = Frame::of(&text, INPUT, self.trust);
        let place = |offset| Place::START.after(&text[..offset]);
        self.held = place(frame.body.start);
        self.fence = frame.fence.map(|fence| DroppedFence {
            place: place(text.find(fence.marker).unwrap_or(0)),
            sign: fence.marker.as_bytes()[0],
            language: fence.language.into(),
        });
        Ok(text[frame.body].into())
    }

    /// Waits for more text, and mends it.
    fn receive(&mut self, extent: Extent) -> Result<String, String> {
        let bytes = self.wait(extent).map_err(|cause| format!("cannot read the input: {cause}"))?;
        if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(
                self.fault(&format!("a line or a paste of at most {MAX_MEBIBYTES} MiB"), "more")
            );
        }
        let bytes =
            if self.next == Place::START { decoded(&bytes) } else { with_line_feeds(&bytes) };
        let valid = text_at_start(&bytes);
        let text = mended(valid, self.trust);
        self.next = self.next.after(&text);
        self.blank_lines = if text.trim().is_empty() { self.blank_lines + 1 } else { 0 };
        match bytes.get(valid.len()) {
            Some(&byte) if byte.is_ascii() => Err(self.fault("text", &legible(byte.into()))),
            Some(byte) => {
                let found = format!("the byte 0x{byte:02X} (save the file as UTF-8)");
                Err(self.fault("UTF-8 or UTF-16 text", &found))
            }
            None if self.blank_lines > MAX_BLANK_LINES => {
                Err(self.fault(&format!("at most {MAX_BLANK_LINES} blank lines in a row"), "more"))
            }
            None => Ok(text),
        }
    }

    fn wait(&mut self, extent: Extent) -> io::Result<Vec<u8>> {
        let mut source = self.source.by_ref().take((MAX_MEBIBYTES << 20) + 1);
        let mut bytes = Vec::new();
        source.read_until(b'\n', &mut bytes)?;
        self.has_ended = !bytes.ends_with(b"\n");
        if !self.has_ended && (extent == Extent::Rest || is_utf16(&bytes)) {
            source.read_to_end(&mut bytes)?;
            self.has_ended = true;
        }
        Ok(bytes)
    }

    fn fault(&self, expected: &str, found: &str) -> String {
        format!("{}: expected {expected}, found {found}", self.next)
    }
}

/// The bytes up to the first that is no UTF-8, or a control character but white space and Ctrl-Z.
fn text_at_start(bytes: &[u8]) -> &str {
    let valid = from_utf8(bytes).or_else(|error| from_utf8(&bytes[..error.valid_up_to()]));
    let valid = valid.unwrap_or_default();
    // With no early exit, this vectorises.
    if valid.bytes().fold(true, |all, byte| all & ((byte >= b' ') | (byte == b'\n'))) {
        return valid;
    }
    let is_control = |c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19' | '\x1b'..='\x1f');
    valid.split(is_control).next().unwrap_or_default()
}

impl Read for Filter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.trust == Trust::Plain {
            return self.source.read(buffer);
        }
        loop {
            let ready = self.ready.as_mut().map_err(|fault| io::Error::other(fault.clone()))?;
            let size = ready.read(buffer)?;
            if size > 0 || self.has_ended {
                return Ok(size);
            }
            let is_first = self.next == Place::START;
            let text = if is_first { self.open() } else { self.receive(Extent::Line) };
            self.ready = text.map(Cursor::new);
        }
    }
}
