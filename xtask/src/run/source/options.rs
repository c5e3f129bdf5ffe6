//! What a program is built for.

use std::path::Path;

use crate::judges::Judge;
use crate::run::limits::Mebibytes;

pub struct BuildOptions<'a> {
    /// Builds are kept in a folder of this one.
    pub target_dir: &'a Path,
    pub judge: &'a Judge,
    pub profile: Profile,
    pub stack: Option<Mebibytes>,
    /// For a second build of a file, whose warnings the user has seen.
    pub is_quiet: bool,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Profile {
    /// As a judge builds it.
    Release,
    /// With the checks that find overflows and bad indices.
    Debug,
}
