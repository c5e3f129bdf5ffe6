//! Refusals that wait until after pruning.
//!
//! Code that a bundle cannot keep faithful is no obstacle if the solution never reaches it. So
//! the refusal travels beside that code, as a comment, and counts only if it is still there.

use std::path::Path;

use anyhow::{bail, Result};

use super::syntax::Tokens;
use crate::files;

const OPEN: &str = "/*\u{e000}";
/// Stands for `*`, which could end the comment or begin another.
const STAR: &str = "\u{e001}";

pub fn place(file: &Path, line: usize) -> String {
    format!("{}:{line}", files::shown(file))
}

/// The comment to put inside the code that is at fault.
pub fn marker(place: &str, reason: &str) -> String {
    let message = format!("{place}: {reason}").replace('*', STAR);
    format!("{OPEN}{} */", message.replace('\n', " "))
}

pub fn check(source: &str) -> Result<()> {
    let tokens = Tokens::new(source)?;
    let mut gaps = (0..=tokens.len()).map(|at| &source[tokens.gap(at)]);
    match gaps.find_map(|gap| gap.split_once(OPEN)?.1.split_once(" */")) {
        Some((message, _)) => bail!("{}", message.replace(STAR, "*")),
        None => Ok(()),
    }
}
