//! Carries crates of an older edition into the bundle's, by the compiler's own migration lints.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use cargo_metadata::Edition;

use crate::resolve::Crate;
use crate::tokens::{splice, Span, Token};
use crate::toolchain::cargo::Cargo;
use crate::{files, refusal};

const LINT_GROUPS: [(Edition, &str); 3] = [
    (Edition::E2018, "rust_2018_compatibility"),
    (Edition::E2021, "rust_2021_compatibility"),
    (Edition::E2024, "rust_2024_compatibility"),
];

/// Lints of those groups that are about style: the code means the same in every edition.
const HARMLESS_LINTS: [&str; 2] = ["static_mut_refs", "unsafe_op_in_unsafe_fn"];

/// Replacements, by the canonical path of their file. None adds a line.
#[derive(Default)]
pub struct Migration(HashMap<PathBuf, Vec<(Span, String)>>);

impl Migration {
    pub fn new(cargo: &Cargo, crates: &[Crate], edition: Edition) -> Result<Self> {
        let mut migration = Self::default();
        let older: Vec<&Crate> = crates.iter().filter(|old| old.edition < edition).collect();
        if older.is_empty() {
            return Ok(migration);
        }
        let groups = LINT_GROUPS.iter().filter(|(since, _)| *since <= edition);
        let groups: Vec<&str> = groups.map(|(_, group)| *group).collect();
        for diagnostic in cargo.lint(&groups)?.diagnostics {
            let lint = diagnostic.message.code.as_ref().map(|lint| lint.code.as_str());
            let matters = lint.is_some_and(|lint| !HARMLESS_LINTS.contains(&lint));
            let owner = older.iter().find(|old| old.root == diagnostic.target.src_path);
            if let Some(owner) = owner.filter(|_| matters) {
                migration.add(&diagnostic.message, owner, cargo.solution.workspace_root);
            }
        }
        Ok(migration)
    }

    /// Takes the lint's fix if rustc is sure of one, and otherwise refuses the code.
    fn add(&mut self, lint: &Diagnostic, owner: &Crate, workspace: &Path) {
        let is_certain = |span: &DiagnosticSpan| {
            span.suggestion_applicability == Some(Applicability::MachineApplicable)
        };
        let mut fixes = lint.children.iter().map(|child| &child.spans);
        if let Some(fix) = fixes.find(|fix| !fix.is_empty() && fix.iter().all(is_certain)) {
            for span in fix {
                let mut text = span.suggested_replacement.clone().unwrap_or_default();
                if span.line_start == span.line_end {
                    text = text.replace('\n', " ");
                }
                let bytes = span.byte_start as usize..span.byte_end as usize;
                self.replace(&workspace.join(&span.file_name), bytes, text);
            }
        } else if let Some(span) = lint.spans.iter().find(|span| span.is_primary) {
            let file = workspace.join(&span.file_name);
            let advice = owner.advice("rewrite this");
            let reason = format!("{}; {advice}, or pass an older `--edition`", lint.message);
            let marker = refusal::marker(&refusal::place(&file, span.line_start), &reason);
            let end = span.byte_end as usize;
            self.replace(&file, end..end, marker);
        }
    }

    fn replace(&mut self, file: &Path, span: Span, text: String) {
        // What a macro of `std` expands to has no file here.
        let Ok(file) = file.canonicalize() else {
            return;
        };
        let replacements = self.0.entry(file).or_default();
        let replacement = (span, text);
        // A macro is linted once for each of its calls.
        if !replacements.contains(&replacement) {
            replacements.push(replacement);
        }
    }

    /// A source file as the bundle's edition needs it, and as the compiler reads it.
    pub fn read(&self, file: &Path) -> Result<String> {
        let text = files::read_text(file)?;
        let replacements = self.0.get(&file.canonicalize()?).cloned().unwrap_or_default();
        let text = splice(&text, replacements).replace("\r\n", "\n");
        Ok(without_shebang(text.trim_start_matches('\u{feff}')).to_owned())
    }
}

fn without_shebang(source: &str) -> &str {
    let is_shebang =
        source.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
    match source.find('\n') {
        Some(line_end) if is_shebang => &source[line_end..],
        _ => source,
    }
}

/// Whether this is the `pat` of a `$name:pat` from before 2021, which did not match `a | b` then.
/// The migration lints rarely report it.
pub fn is_widened_fragment(word: Token, of: &Crate) -> bool {
    let variable = word.previous().previous();
    of.edition < Edition::E2021
        && word.is("pat")
        && word.follows(&[":"])
        && variable.follows(&["$"])
}
