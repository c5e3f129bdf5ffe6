//! Stored cases in the judge's own form, however they were pasted.

use anyhow::Result;
use grid_core::Reader;
use judge_kit::protocol::END;

use super::kit_program::KitProgram;
use super::testdata::Case;
use crate::{files, text};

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

/// Has the kit rewrite each case that it can read. After an error, all cases are as they were.
pub fn rewrite(cases: &mut [Case], kit: &KitProgram) -> Result<()> {
    let mut stored = Vec::new();
    for case in cases.iter() {
        // What is no text gets an empty one in its place, which no kit can read.
        let input = String::from_utf8(text::plain(&files::read(&case.input_path)?)).ok();
        stored.push(input.filter(|input| !input.contains(END)).unwrap_or_default());
    }
    let forms = kit.judge_forms(&stored)?;
    for ((case, form), stored) in cases.iter_mut().zip(forms).zip(stored) {
        case.judge_form = form.filter(|form| !stored.is_empty() && *form != stored);
    }
    Ok(())
}
