//! Refusals that wait until after pruning.
//!
//! Code that a bundle cannot keep faithful is no obstacle if the solution never reaches it. So
//! the refusal travels beside that code, as a comment, and counts only if it is still there.

use std::path::Path;

use anyhow::{bail, Result};

use crate::files;
use crate::tokens::{splice, Span, Tokens};

/// It holds a character that Unicode leaves to private use. The space keeps a `/` before it from
/// making a line comment.
const OPEN: &str = " /*\u{e000}";
const CLOSE: &str = " */";
/// Stands for `*`, which could end the comment or begin another.
const STAR: &str = "\u{e001}";

pub fn place(file: &Path, line: usize) -> String {
    format!("{}:{line}", files::shown(file))
}

/// The comment to put inside the code that is at fault.
pub fn marker(place: &str, reason: &str) -> String {
    let message = format!("{place}: {reason}").replace('*', STAR).replace('\n', " ");
    format!("{OPEN}{message}{CLOSE}")
}

/// Fails with the first refusal that the source holds.
pub fn check(source: &str) -> Result<()> {
    if let Some(marker) = markers(source)?.first() {
        let message = &source[marker.start + OPEN.len()..marker.end - CLOSE.len()];
        bail!("{}", message.replace(STAR, "*"));
    }
    Ok(())
}

pub fn erase(source: &str) -> Result<String> {
    let erasures = markers(source)?.into_iter().map(|marker| (marker, String::new()));
    Ok(splice(source, erasures.collect()))
}

fn markers(source: &str) -> Result<Vec<Span>> {
    let mut markers = Vec::new();
    if !source.contains(OPEN) {
        return Ok(markers);
    }
    let tokens = Tokens::new(source)?;
    for (start, _) in source.match_indices(OPEN).filter(|&(start, _)| !tokens.in_literal(start)) {
        if let Some(length) = source[start..].find(CLOSE) {
            markers.push(start..start + length + CLOSE.len());
        }
    }
    Ok(markers)
}
