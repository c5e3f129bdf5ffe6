//! What rustc's migration lints say, and which of their fixes keep the meaning.

use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use cargo_metadata::Edition;

use crate::tokens::Span;

const GROUPS: [(Edition, &str); 3] = [
    (Edition::E2018, "rust_2018_compatibility"),
    (Edition::E2021, "rust_2021_compatibility"),
    (Edition::E2024, "rust_2024_compatibility"),
];

/// Lints of those groups that are about style: the code means the same in every edition.
/// E0133 is the code of `unsafe_op_in_unsafe_fn`.
const HARMLESS: [&str; 3] = ["static_mut_refs", "unsafe_op_in_unsafe_fn", "E0133"];

/// Their fixes suit only the types and the variables that the code was linted with.
const TYPE_DEPENDENT: [&str; 3] =
    ["array_into_iter", "boxed_slice_into_iter", "rust_2021_incompatible_closure_captures"];

/// The lints that find what changes on the way to this edition.
pub fn groups(edition: Edition) -> Vec<&'static str> {
    GROUPS.iter().filter(|(since, _)| *since <= edition).map(|(_, group)| *group).collect()
}

/// Code that a later edition reads differently.
pub struct Lint<'a> {
    name: &'a str,
    pub message: &'a str,
    pub span: &'a DiagnosticSpan,
    notes: &'a [Diagnostic],
}

impl<'a> Lint<'a> {
    pub fn of(diagnostic: &'a Diagnostic) -> Option<Self> {
        let name = diagnostic.code.as_ref()?.code.as_str();
        let span = diagnostic.spans.iter().find(|span| span.is_primary)?;
        let lint = Self { name, message: &diagnostic.message, span, notes: &diagnostic.children };
        (!HARMLESS.contains(&name)).then_some(lint)
    }

    /// Whether it is in the rules of a macro, and its fix could be wrong for another call.
    pub fn depends_on_call(&self) -> bool {
        let expansion = self.span.expansion.as_ref();
        // rustc also counts a `for` or a `?` as an expansion.
        let is_in_rules = expansion.is_some_and(|call| call.macro_decl_name.ends_with('!'));
        is_in_rules && TYPE_DEPENDENT.contains(&self.name)
    }

    /// Whether its fix turns the `&str` that a panic carries into a `String`.
    pub fn changes_payload(&self) -> bool {
        self.name == "non_fmt_panics"
    }

    /// The replacements that rustc is sure of. None adds a line.
    pub fn fix(&self) -> Option<Vec<(&'a DiagnosticSpan, String)>> {
        let is_certain = |span: &DiagnosticSpan| {
            span.suggestion_applicability == Some(Applicability::MachineApplicable)
        };
        let mut fixes = self.notes.iter().map(|note| &note.spans);
        let fix = fixes.find(|fix| !fix.is_empty() && fix.iter().all(is_certain))?;
        Some(fix.iter().map(|span| (span, replacement(span))).collect())
    }
}

pub fn bytes(span: &DiagnosticSpan) -> Span {
    span.byte_start as usize..span.byte_end as usize
}

fn replacement(span: &DiagnosticSpan) -> String {
    let text = span.suggested_replacement.clone().unwrap_or_default();
    if span.line_start == span.line_end {
        text.replace('\n', " ")
    } else {
        text
    }
}
