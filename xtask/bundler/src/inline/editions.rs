//! Carries crates of an older edition into the bundle's, by the compiler's own migration lints.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use cargo_metadata::Edition;
use itertools::Itertools;

use crate::files;
use crate::refusal;
use crate::resolve::Crate;
use crate::tokens::{splice, Span};
use crate::toolchain::cargo::Cargo;

const LINTS: [(Edition, &str); 3] = [
    (Edition::E2018, "rust_2018_compatibility"),
    (Edition::E2021, "rust_2021_compatibility"),
    (Edition::E2024, "rust_2024_compatibility"),
];

/// Lints of those groups that are about style: the code means the same in every edition.
const HARMLESS: [&str; 2] = ["static_mut_refs", "unsafe_op_in_unsafe_fn"];

/// Replacements, by the canonical path of their file. None adds a line.
#[derive(Default)]
pub struct Migration(HashMap<PathBuf, Vec<(Span, String)>>);

impl Migration {
    pub fn new(cargo: &Cargo, crates: &[Crate], edition: Edition) -> Result<Self> {
        let mut migration = Self::default();
        if crates.iter().all(|it| it.edition == edition) {
            return Ok(migration);
        }
        let lints = LINTS.iter().filter(|(since, _)| *since <= edition);
        let build = cargo.lint(&lints.map(|(_, lint)| *lint).collect_vec())?;
        for said in build.diagnostics {
            let is_it = |it: &Crate| it.root == said.target.src_path && it.edition < edition;
            let code = said.message.code.as_ref().map(|it| it.code.as_str());
            let matters = code.is_some_and(|code| !HARMLESS.contains(&code));
            if matters && crates.iter().any(is_it) {
                migration.add(&said.message, cargo.solution.workspace_root);
            }
        }
        Ok(migration)
    }

    fn add(&mut self, lint: &Diagnostic, root: &Path) {
        let is_sure = |span: &DiagnosticSpan| {
            span.suggestion_applicability == Some(Applicability::MachineApplicable)
        };
        let mut fixes = lint.children.iter().map(|child| &child.spans);
        if let Some(fix) = fixes.find(|fix| !fix.is_empty() && fix.iter().all(is_sure)) {
            for span in fix {
                let mut text = span.suggested_replacement.clone().unwrap_or_default();
                if span.line_start == span.line_end {
                    text = text.replace('\n', " ");
                }
                self.replace(root, span, span.byte_start, text);
            }
        } else if let Some(span) = lint.spans.iter().find(|span| span.is_primary) {
            let place = refusal::place(&root.join(&span.file_name), span.line_start);
            let reason = format!("{}; rewrite this, or pass an older `--edition`", lint.message);
            let marker = refusal::marker(&place, &reason);
            self.replace(root, span, span.byte_end, marker);
        }
    }

    /// Replaces the span from `start` to its end.
    fn replace(&mut self, root: &Path, span: &DiagnosticSpan, start: u32, text: String) {
        // What a macro of `std` expands to has no file here.
        if let Ok(file) = root.join(&span.file_name).canonicalize() {
            let edits = self.0.entry(file).or_default();
            let edit = (start as usize..span.byte_end as usize, text);
            // A macro is linted once for each of its calls.
            if !edits.contains(&edit) {
                edits.push(edit);
            }
        }
    }

    /// A source file as the bundle's edition needs it, and as the compiler reads it.
    pub fn read(&self, file: &Path) -> Result<String> {
        let text = files::read_text(file)?;
        let edits = self.0.get(&file.canonicalize()?).cloned();
        let text = splice(&text, edits.unwrap_or_default()).replace("\r\n", "\n");
        let text = text.trim_start_matches('\u{feff}');
        let is_shebang = text.starts_with("#!") && !text[2..].trim_start().starts_with('[');
        let skipped = text.find('\n').filter(|_| is_shebang).unwrap_or(0);
        Ok(text[skipped..].to_owned())
    }
}
