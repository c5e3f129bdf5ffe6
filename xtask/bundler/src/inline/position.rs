//! Code that asks where it is. In a bundle the answer would differ, so it is given in advance.

use proc_macro2::Literal;

use super::rewriter::Rewriter;
use super::shadows::Builtin;
use super::uses::is_for_stderr;
use crate::tokens::Token;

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
        Builtin::Line => Some(Literal::u32_suffixed(first.line() as u32)),
        Builtin::Column => Some(Literal::u32_suffixed(first.column() as u32)),
        Builtin::File => {
            // For a file outside the workspace, cargo gives a path on this machine.
            let file = rewriter.location.file.strip_prefix(rewriter.workspace).ok();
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

/// Whether the file imports this name, or all of `std::any`.
fn is_imported_from_any(name: Token) -> bool {
    let file = name.ancestors().last().unwrap_or(name).parent();
    let mut imported = file.inside().tokens().filter(|token| token.in_use());
    imported.any(|token| token.is(name.text()) || token.begins(&["any", "::", "*"]))
}

fn refuse(rewriter: &mut Rewriter, token: Token, culprit: &str) {
    if !is_for_stderr(token) {
        let cause = format!("`{culprit}` would describe the bundle instead of this code");
        let advice = "write the value out, or use it only inside `eprintln!` or `panic!`";
        rewriter.refuse(token, &cause, advice);
    }
}
