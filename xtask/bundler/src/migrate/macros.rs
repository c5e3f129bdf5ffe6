//! The exported macros of older crates, which rustc lints only for the calls in their own crate.
//!
//! What their tokens tell is rewritten while inlining. For the rest, the pruned program is linted
//! in the macro's edition, since there every call is in the macro's own crate.

use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;

use super::lints::{self, Lint};
use crate::program::Program;
use crate::refusal::{Condition, Refusal};
use crate::tokens::{Class, Run, Source, Span, Token};
use crate::toolchain::rustc::{Outcome, Rustc, MAIN};

/// What to write for a word of a macro from this edition, where later ones read it differently.
pub fn rewritten(word: Token, edition: Edition) -> Option<&'static str> {
    if edition >= Edition::E2021 {
        return None;
    }
    let variable = word.previous().previous();
    if word.is("pat") && word.follows(&[":"]) && variable.follows(&["$"]) {
        // It did not match `a | b`.
        Some("pat_param")
    } else if word.in_rules() && is_into_iter(word) && ends_array(word.previous().previous()) {
        // It yielded references.
        Some("iter")
    } else {
        None
    }
}

pub fn is_into_iter(word: Token) -> bool {
    word.is("into_iter") && word.follows(&["."])
}

/// Whether this closes an array, and not an index or the arguments of a macro.
fn ends_array(bracket: Token) -> bool {
    let before = bracket.opening().previous();
    let is_operand = before.is_identifier() || before.class() == Class::Literal;
    bracket.is("]") && !is_operand && !before.is_any(&["!", "?", ")", "]"])
}

/// An exported macro of an older crate.
struct OldMacro<'a> {
    rules: Run<'a>,
    is_own: bool,
    refusal: &'a Refusal,
}

/// The program with the fixes that its macros need, and a refusal for each that has none.
pub fn migrate(program: Program, rustc: &Rustc) -> Result<Program> {
    let tokens = program.tokens()?;
    let owners = program.owners();
    let by_edition = program.source.refusals().iter().filter_map(|(byte, refusal)| {
        let Condition::MacroChanges(edition) = refusal.condition else {
            return None;
        };
        let rules = tokens.at_byte(*byte).inside();
        let is_own = !program.crates[owners[program.outline.module_at(*byte)]].is_third_party();
        Some((edition, OldMacro { rules, is_own, refusal }))
    });
    let mut replacements = Vec::new();
    for (edition, macros) in by_edition.into_group_map() {
        let mut older = rustc.clone();
        // Paths that have been migrated are those of 2018.
        older.edition = edition.max(Edition::E2018);
        match older.lint(tokens.source, &lints::groups(rustc.edition))? {
            Outcome::Accepted(compiled) => {
                for lint in compiled.warnings.iter().filter_map(Lint::of) {
                    replacements.extend(macros.iter().flat_map(|old| old.answer(&lint)));
                }
            }
            // Newer code around the macros keeps rustc from telling.
            Outcome::Rejected(_) => {
                let has_drop = has_own_drop(&program);
                let doubted = macros.iter().filter(|old| old.may_change(has_drop));
                replacements.extend(doubted.map(|old| old.refusal(&old.refusal.cause)));
            }
        }
    }
    if replacements.is_empty() {
        return Ok(program);
    }
    program.edited(|edits| {
        let each_once =
            replacements.into_iter().unique_by(|(span, new)| (span.clone(), new.text.clone()));
        for (span, new) in each_once {
            edits.replace(span, new);
        }
    })
}

/// Whether the order of drops could show. A third party's destructors are taken to print nothing.
fn has_own_drop(program: &Program) -> bool {
    let owners = program.owners();
    program.outline.ids().any(|id| {
        let item = &program.outline[id];
        let is_method = !program.outline.is_free(id);
        item.name == "drop" && is_method && !program.crates[owners[id]].is_third_party()
    })
}

impl OldMacro<'_> {
    /// The fix or the refusal, if the lint is about this macro.
    fn answer(&self, lint: &Lint) -> Vec<(Span, Source)> {
        let start = lints::bytes(lint.span).start;
        if lint.span.file_name != MAIN || !self.rules.span().contains(&start) {
            return Vec::new();
        }
        match lint.fix().filter(|_| !lint.depends_on_call()) {
            Some(fix) => {
                fix.into_iter().map(|(span, new)| (lints::bytes(span), new.into())).collect()
            }
            None => vec![self.refusal(lint.message)],
        }
    }

    /// Editions differ in what `into_iter` yields, and in when a closure's captures, the last
    /// expression of a block and the subject of an `if let` are dropped.
    fn may_change(&self, has_drop: bool) -> bool {
        let mut rules = self.rules.tokens();
        rules.any(|token| {
            is_into_iter(token) || has_drop && self.is_own && token.is_any(&["|", "let"])
        })
    }

    fn refusal(&self, cause: &str) -> (Span, Source) {
        let refusal = Refusal {
            cause: cause.to_owned(),
            condition: Condition::Always,
            ..self.refusal.clone()
        };
        let start = self.rules.span().start;
        (start..start, refusal.into())
    }
}
