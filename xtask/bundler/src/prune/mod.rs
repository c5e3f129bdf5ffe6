//! Removes from the libraries what the solution does not reach.
//!
//! The first round goes by names alone, which holds whatever the judge's `cfg`s are. The later
//! ones also trust rustc's lints, which know types, but only for code that it could see.

mod facts;
mod heads;
mod impls;
mod liveness;
mod mentions;
mod owners;
mod report;

use anyhow::Result;

use self::report::Report;
use crate::items::Outline;
use crate::tokens::{Edits, Tokens};
use crate::toolchain::rustc::{Rejection, Rustc};

/// Removes what it can from the top-level modules named in `libraries`. Returns the last source
/// that compiled, and the errors of the round after it, if that broke the build.
pub fn prune(
    source: &str,
    libraries: &[String],
    rustc: &Rustc,
) -> Result<(String, Option<Rejection>)> {
    let (mut source, mut report) = (source.to_owned(), None);
    let mut outline = Outline::new(&source)?;
    loop {
        let unused = liveness::unused(&outline, libraries, report.as_ref());
        if unused.is_empty() && report.is_some() || libraries.is_empty() {
            return Ok((source, None));
        }
        let tokens = Tokens::new(&source)?;
        let mut edits = Edits::new(&tokens);
        outline.remove(unused, &mut edits);
        let smaller = edits.apply();
        outline = Outline::new(&smaller)?;
        match Report::new(&smaller, &outline, rustc)? {
            Ok(next) => (source, report) = (smaller, Some(next)),
            Err(rejection) => return Ok((source, Some(rejection))),
        }
    }
}
