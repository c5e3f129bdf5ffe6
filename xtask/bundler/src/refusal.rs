//! Refusals that wait until after pruning.
//!
//! Code that a bundle cannot keep faithful is no obstacle if the solution never reaches it. So
//! a refusal is tied to its code in a `Source`, and counts only if that code is still there.

use std::fmt;
use std::path::{Path, PathBuf};

use cargo_metadata::Edition;

use crate::files;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub place: Place,
    pub cause: String,
    pub advice: String,
    pub condition: Condition,
}

/// What else must hold for a refusal to count. Only the pruned program can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Always,
    /// A call of this macro, which is written in that edition, means something else in the bundle.
    MacroChanges(Edition),
    /// This call reaches a built-in macro, although its crate has one of the same name.
    CallsBuiltin,
    /// The program can look at the payload of a panic.
    PanicIsCaught,
    /// The program can format a `PhantomData` of one of the bundle's types.
    TypeIsNamed,
}

/// A line of one of the user's files.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    file: PathBuf,
    line: usize,
}

impl Place {
    pub fn new(file: &Path, line: usize) -> Self {
        Self { file: file.to_owned(), line }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", files::shown(&self.file), self.line)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}; {}", self.place, self.cause, self.advice)
    }
}

impl std::error::Error for Refusal {}
