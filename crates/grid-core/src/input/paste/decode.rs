//! Bytes as Unicode, in the encoding that they were saved in.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::from_utf8;
use std::io::{ErrorKind, Read};

use super::Stop;

const CHUNK: usize = 1 << 16;

pub(super) struct Decoder<'a> {
    pub stream: Box<dyn Read + 'a>,
    /// What has arrived, but is not yet a whole character.
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<'a> Decoder<'a> {
    pub fn new(stream: Box<dyn Read + 'a>) -> Self {
        Self { stream, bytes: Vec::new(), encoding: None }
    }

    /// Waits for bytes once, and adds to `text` all that is valid so far.
    pub fn decode(&mut self, text: &mut String) -> Result<(), Stop> {
        let has_ended = self.receive()? == 0;
        self.encoding = self.encoding.or(match self.bytes[..] {
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [0xFF | 0xFE] => None,
            _ => Some(Encoding::Utf8),
        });
        let size = match self.encoding {
            Some(Encoding::Utf8) => push_utf8(&self.bytes, text),
            Some(Encoding::Utf16(unit)) => push_utf16(&self.bytes, unit, text),
            None => 0,
        };
        self.bytes.drain(..size);

        // No character has more than four bytes, so more cannot make these valid.
        if self.bytes.len() >= 4 || (has_ended && !self.bytes.is_empty()) {
            let found = format!("the byte 0x{:02X} (save the file as UTF-8)", self.bytes[0]);
            return Err(Stop::fault("UTF-8 or UTF-16 text", &found));
        }
        if has_ended {
            return Err(Stop::End);
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<usize, Stop> {
        let mut chunk = [0; CHUNK];
        loop {
            match self.stream.read(&mut chunk) {
                Ok(size) => {
                    self.bytes.extend_from_slice(&chunk[..size]);
                    return Ok(size);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Fault(format!("cannot read the input: {error}"))),
            }
        }
    }
}

/// Adds the valid start of `bytes`, and returns its size.
fn push_utf8(bytes: &[u8], text: &mut String) -> usize {
    let valid = from_utf8(bytes).or_else(|error| from_utf8(&bytes[..error.valid_up_to()]));
    let valid = valid.unwrap_or_default();
    text.push_str(valid);
    valid.len()
}

/// Adds the valid start of `bytes`, and returns its size.
fn push_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let mut size = 0;
    for c in char::decode_utf16(units).map_while(Result::ok) {
        text.push(c);
        size += 2 * c.len_utf16();
    }
    size
}
