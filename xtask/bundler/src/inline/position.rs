//! Code that asks where it is. In a bundle the answer would differ, so it is given in advance.

use proc_macro2::Literal;

use super::rewriter::Rewriter;
use super::shadows::Builtin;
use super::uses::is_for_stderr;
use crate::refusal::Condition;
use crate::tokens::{MacroCall, Token};

/// The value of a `line!` or its kin, whose path goes from `first` to `name`.
pub fn evaluate(
    rewriter: &mut Rewriter,
    builtin: Builtin,
    first: Token,
    name: Token,
) -> Option<String> {
    let value = match builtin {
        // In a macro's rules, it answers for the place of each call.
        _ if first.in_rules() => None,
        Builtin::Line | Builtin::Column if rewriter.location.call_line.is_some() => None,
        Builtin::Line => Some(Literal::u32_suffixed(first.line() as u32)),
        Builtin::Column => Some(Literal::u32_suffixed(first.column() as u32)),
        Builtin::File => {
            // For a file outside the workspace, cargo gives a path on this machine.
            let file = rewriter.location.file.strip_prefix(rewriter.inputs.workspace).ok();
            file.map(|file| Literal::string(&file.to_string_lossy()))
        }
        _ => Some(Literal::string(&rewriter.location.at(first).module_path.join("::"))),
    };
    if value.is_none() {
        refuse(rewriter, first, &format!("{}!", name.text()));
    }
    value.map(|literal| literal.to_string())
}

/// Refuses the functions of `std` that name a type's module or a caller's line.
pub fn refuse_reflection(rewriter: &mut Rewriter, word: Token) {
    let is_from_std = match word.text() {
        "type_name" | "type_name_of_val" => {
            word.follows(&["any", "::"]) || word.starts_path() && is_imported_from_any(word)
        }
        "caller" => word.follows(&["Location", "::"]),
        _ => false,
    };
    // An import is harmless, unless it hides the function under another name.
    if is_from_std && (!word.in_use() || word.next().is("as")) {
        refuse(rewriter, word, word.text());
    }
}

/// Refuses a built-in macro under another name, whose calls could not be told from any others.
pub fn refuse_alias(rewriter: &mut Rewriter, word: Token) {
    if !word.in_use() || !word.next().is("as") || Builtin::named(word.text()).is_none() {
        return;
    }
    let declaration = word.root().until(word).tokens().rev().take_while(|token| token.in_use());
    let root = declaration.filter(|token| token.is_identifier()).last().unwrap_or(word);
    // `std::env` is also a module.
    let mut calls = word.root().inside().tokens().filter_map(MacroCall::at);
    let alias = word.next().next().text();
    let is_macro = !word.is("env") || calls.any(|call| call.name.is(alias));
    if is_macro && root.is_any(&["core", "std"]) {
        let cause = format!("`{}!` has another name here", word.text());
        rewriter.refuse(word, &cause, "call it by its own");
    }
}

/// A `{:?}` prints the type that a `PhantomData` holds, by its path.
pub fn doubt_debug_format(rewriter: &mut Rewriter, literal: Token) {
    let is_format = literal.in_call() && literal.text().contains("?}");
    if !is_format || rewriter.own_crate().is_third_party() || is_for_stderr(literal) {
        return;
    }
    let cause = "`{:?}` could print a `PhantomData`, which names its type by a path that the \
        bundle changes";
    let advice = "implement `Debug` by hand for the type that holds it";
    rewriter.refuse_if(Condition::TypeIsNamed, literal, cause.to_owned(), advice.to_owned());
}

/// Whether the file imports this name, or all of `std::any`.
fn is_imported_from_any(name: Token) -> bool {
    let mut imported = name.root().inside().tokens().filter(|token| token.in_use());
    imported.any(|token| token.is(name.text()) || token.begins(&["any", "::", "*"]))
}

fn refuse(rewriter: &mut Rewriter, token: Token, culprit: &str) {
    if !is_for_stderr(token) {
        let cause = format!("`{culprit}` would describe the bundle instead of this code");
        let advice = "write the value out, or use it only inside `eprintln!` or `panic!`";
        rewriter.refuse(token, &cause, advice);
    }
}
