//! Decides the refusals that have outlasted pruning.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use crate::files;
use crate::program::Program;
use crate::prune;
use crate::refusal::Condition;
use crate::tokens::{splice, Attribute, Run, Token};
use crate::toolchain::rustc::{Outcome, Rustc};

/// Fails if the program would not do what cargo's build does.
pub fn source(program: &Program, rustc: &Rustc) -> Result<()> {
    if program.source.refusal(Condition::Always).is_some() {
        what_runs(program)?.source.refuse(Condition::Always)?;
    }
    if program.source.refusal(Condition::PanicIsCaught).is_some() && reads_payloads(program)? {
        program.source.refuse(Condition::PanicIsCaught)?;
    }
    refuse_builtin_calls(program, rustc)
}

/// Fails if the compiled program can print the name of one of its types, which has the crate's
/// name and the modules in it. Of `std`, only the `Debug` of `PhantomData` does that.
pub fn executable(program: &Program, executable: &Path) -> Result<()> {
    if program.source.refusal(Condition::TypeIsNamed).is_none() {
        return Ok(());
    }
    let bytes = files::read(executable)?;
    let strings = String::from_utf8_lossy(&bytes);
    if strings.contains("PhantomData<") && strings.contains("main::") {
        program.source.refuse(Condition::TypeIsNamed)?;
    }
    Ok(())
}

/// The program without the code that stays in it but never runs, such as that for debugging.
fn what_runs(program: &Program) -> Result<Program> {
    let tokens = program.tokens()?;
    let without_skipped = program.edited(|edits| {
        for block in tokens.all().filter_map(skipped_block) {
            edits.replace(block.span(), "{}");
        }
        for code in tokens.all().filter_map(Attribute::at).filter_map(disabled_by) {
            edits.replace(code.span(), "");
        }
    })?;
    prune::to_main(without_skipped)
}

/// The branch that is never taken, if this is an `if` on a decided `cfg!`.
fn skipped_block(keyword: Token) -> Option<Run> {
    let is_negated = keyword.next().is("!");
    let value = if is_negated { keyword.next().next() } else { keyword.next() };
    let then = value.next();
    if !keyword.is("if") || !value.is_any(&["true", "false"]) || !then.is("{") {
        return None;
    }
    let is_taken = value.is("true") != is_negated;
    let skipped = if is_taken { then.closing().next().next() } else { then };
    let exists = !is_taken || skipped.follows(&["else"]) && skipped.is("{");
    exists.then(|| skipped.through(skipped.closing()))
}

/// As much as is surely under a false `cfg` in a macro, where inlining could not remove it.
fn disabled_by(attribute: Attribute) -> Option<Run> {
    let whole = attribute.whole();
    if whole.text() != "#[cfg(any())]" || !whole.first.in_macro() {
        return None;
    }
    let mut last = whole.last();
    while !last.next().is_any(&["$", ",", ")", "]", "}"]) && !last.is_any(&[";", "}"]) {
        last = last.next().closing();
    }
    Some(whole.first.through(last))
}

fn reads_payloads(program: &Program) -> Result<bool> {
    let words = program.words()?;
    let has_any = |names: &[&str]| names.iter().any(|&name| words.contains(name));
    Ok(has_any(&["catch_unwind", "set_hook", "spawn"])
        && has_any(&["downcast", "downcast_mut", "downcast_ref", "is", "type_id"]))
}

/// Once the program's own macros and their calls have another name, rustc cannot find those
/// that were the compiler's.
fn refuse_builtin_calls(program: &Program, rustc: &Rustc) -> Result<()> {
    let refusals = program.source.refusals().iter();
    let calls: Vec<_> =
        refusals.filter(|(_, refusal)| refusal.condition == Condition::CallsBuiltin).collect();
    if calls.is_empty() {
        return Ok(());
    }
    let tokens = program.tokens()?;
    let names: HashSet<&str> = calls.iter().map(|(byte, _)| tokens.at_byte(*byte).text()).collect();
    let mut renamings = Vec::new();
    for word in tokens.all().filter(|word| names.contains(word.text())) {
        let is_stds = word.follows(&["std", "::"]) || word.follows(&["core", "::"]);
        let is_attribute = word.follows(&["#", "["]);
        if !is_stds && !is_attribute {
            let start = word.span().start;
            renamings.push((start..start + 1, "Z".to_owned()));
        }
    }
    let Outcome::Rejected(rejection) = rustc.lint(&splice(tokens.source, renamings), &[])? else {
        return Ok(());
    };
    let spans = rejection.errors().flat_map(|error| &error.spans);
    let starts: HashSet<usize> =
        spans.filter(|span| span.is_primary).map(|span| span.byte_start as usize).collect();
    match calls.into_iter().find(|(byte, _)| starts.contains(byte)) {
        Some((_, refusal)) => Err(refusal.clone().into()),
        None => Ok(()),
    }
}
