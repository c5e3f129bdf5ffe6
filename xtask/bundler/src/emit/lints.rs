//! The lints that a submission has to allow: those that fire on it, and no others.
//!
//! Cargo has built the crates and shown the user's own warnings. So any lint that fires on the
//! bundle is one that cargo caps, or that a manifest allows, or that comes of being one crate.

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;

#[derive(Default)]
pub struct AllowedLints(BTreeSet<String>);

impl AllowedLints {
    /// Allows the lints among these diagnostics, and returns whether any of them is new.
    pub fn allow(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let known = self.0.len();
        let codes = diagnostics.iter().filter_map(|diagnostic| diagnostic.code.as_ref());
        // A hard error has a code such as E0308.
        let lints = codes.filter(|code| code.code.starts_with(char::is_lowercase));
        self.0.extend(lints.map(|lint| lint.code.clone()));
        self.0.len() > known
    }

    pub(super) fn attribute(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("#![allow({})]", self.0.iter().join(", ")))
    }
}
