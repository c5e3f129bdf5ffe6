//! What inlining works from.

use std::path::Path;

use super::predicate::JudgesCfgs;
use crate::migrate::Migration;
use crate::procedural::Expander;
use crate::resolve::Crate;

#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    /// The solution first.
    pub crates: &'a [Crate],
    pub judges_cfgs: &'a JudgesCfgs,
    pub migration: &'a Migration,
    /// With none, the calls of procedural macros stay as they are.
    pub expander: Option<&'a Expander<'a>>,
    pub workspace: &'a Path,
}
