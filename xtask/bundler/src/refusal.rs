//! Refusals that wait until after pruning.
//!
//! Code that a bundle cannot keep faithful is no obstacle if the solution never reaches it. So
//! the refusal travels beside that code, as a comment, and counts only if it is still there.

use std::path::Path;

use anyhow::{bail, Result};

use crate::files;
use crate::tokens::{splice, Span, Tokens};

/// The space keeps a `/` before it from making a line comment.
const OPEN: &str = " /*\u{e000}";
const CLOSE: &str = " */";
/// Stands for `*`, which could end the comment or begin another.
const STAR: &str = "\u{e001}";

pub fn place(file: &Path, line: usize) -> String {
    format!("{}:{line}", files::shown(file))
}

/// The comment to put inside the code that is at fault.
pub fn marker(place: &str, reason: &str) -> String {
    let message = format!("{place}: {reason}").replace('*', STAR);
    format!("{OPEN}{}{CLOSE}", message.replace('\n', " "))
}

/// Fails with the first refusal that the source holds.
pub fn check(source: &str) -> Result<()> {
    let Some(marker) = markers(source)?.into_iter().next() else {
        return Ok(());
    };
    let message = &source[marker.start + OPEN.len()..marker.end - CLOSE.len()];
    bail!("{}", message.replace(STAR, "*"))
}

pub fn erase(source: &str) -> Result<String> {
    let erased = markers(source)?.into_iter().map(|it| (it, String::new()));
    Ok(splice(source, erased.collect()))
}

fn markers(source: &str) -> Result<Vec<Span>> {
    if !source.contains(OPEN) {
        return Ok(Vec::new());
    }
    let tokens = Tokens::new(source)?;
    let starts = source.match_indices(OPEN).map(|(start, _)| start);
    let starts = starts.filter(|&start| !tokens.in_literal(start));
    let span = |start| Some(start..start + source[start..].find(CLOSE)? + CLOSE.len());
    Ok(starts.filter_map(span).collect())
}
