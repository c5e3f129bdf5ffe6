//! Stored cases in the judge's own form, however they were pasted.

use grid_core::Reader;

use crate::text;

/// A stored input less a paste's wrapping: its encoding, line ends, heading and code fence.
pub fn unwrapped(stored: &[u8]) -> Vec<u8> {
    let plain = text::plain(stored);
    let Ok(filtered) = Reader::from_bytes(&plain).and_then(|mut input| input.rest()) else {
        return plain;
    };
    // Among other text beyond ASCII, a wide space or a joiner is the judge's own.
    let line_ends = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
    if filtered.is_ascii() || line_ends(filtered.as_bytes()) < line_ends(&plain) {
        filtered.into_bytes()
    } else {
        plain
    }
}
