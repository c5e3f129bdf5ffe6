//! The lints that a submission has to allow: those that fire on it, and no others.
//!
//! Cargo has shown the user's own warnings, and any errors under the judge's cfgs. So a lint that
//! fires on the bundle is one that cargo caps, or that a manifest allows, or that comes of being
//! one crate.

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;

#[derive(Default)]
pub struct AllowedLints(BTreeSet<String>);

impl AllowedLints {
    /// Allows the lints among these diagnostics, and returns whether any of them is new.
    pub fn allow(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let known = self.0.len();
        self.0.extend(diagnostics.iter().filter_map(lint_of).map(str::to_owned));
        self.0.len() > known
    }

    pub(super) fn attribute(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("#![allow({})]", self.0.iter().join(", ")))
    }
}

/// The lint behind a diagnostic, unless it is a hard error.
fn lint_of(diagnostic: &Diagnostic) -> Option<&str> {
    let code = &diagnostic.code.as_ref()?.code;
    if code.starts_with(char::is_lowercase) {
        return Some(code);
    }
    // A lint with a code such as E0170 is named only in a note, as `#[deny(name)]`.
    diagnostic.children.iter().find_map(|note| {
        let note = &note.message;
        let rest = note.strip_prefix("`#[deny(").or_else(|| note.strip_prefix("`#[warn("))?;
        Some(rest.split_once(')')?.0)
    })
}
