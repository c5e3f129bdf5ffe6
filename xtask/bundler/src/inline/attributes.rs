//! Attributes and doc comments: which go, and which move to the root.

use super::externs;
use super::rewriter::{is_inert, Rewriter};
use super::root::Hoisted;
use super::survey::Survey;
use crate::tokens::{Attribute, ExternCrate, ItemHead, Token};

/// They speak to tools and to the readers of rustdoc's pages, and change nothing in the program.
const FOR_TOOLS: [&str; 3] = ["clippy", "doc", "rustfmt"];
/// Cargo has enforced them already, and they must not reach other crates or other compilers.
const STRICTNESS: [&str; 3] = ["deny", "forbid", "warn"];
/// They only bring about warnings and hints for the users of a library.
const ADVICE: [&str; 4] = ["deprecated", "diagnostic", "expect", "must_use"];
/// They describe a crate, which a library is not once it is inlined.
const ABOUT_A_CRATE: [&str; 6] =
    ["crate_name", "crate_type", "macro_use", "no_builtins", "no_main", "type_length_limit"];

/// The docs of a library are a reference for its callers, who are all in sight in a bundle.
pub fn rewrite_doc_comment(rewriter: &mut Rewriter, comment: Token) {
    let is_module_file = rewriter.location.depth > 0 && rewriter.location.module_path.len() > 1;
    if (rewriter.is_library() || is_module_file) && is_inert(comment.alone()) {
        rewriter.edits.erase(comment.span());
    }
}

/// Returns the token to go on from.
pub fn rewrite<'a>(
    rewriter: &mut Rewriter,
    survey: &Survey,
    hoisted: &mut Hoisted,
    attribute: Attribute<'a>,
) -> Token<'a> {
    match attribute.name.text() {
        "feature" if is_on_crate(rewriter, attribute) => {
            let features = attribute.arguments().into_iter();
            hoisted.features.extend(features.map(|feature| feature.text().to_owned()));
        }
        "recursion_limit" => {
            let limit = attribute.value().and_then(|limit| limit.parse().ok());
            hoisted.recursion_limit = hoisted.recursion_limit.max(limit);
        }
        _ if is_needless(rewriter, survey, attribute) => {}
        _ => return attribute.hash.next(),
    }
    rewriter.edits.erase(attribute.whole().span());
    attribute.whole().end
}

fn is_needless(rewriter: &Rewriter, survey: &Survey, attribute: Attribute) -> bool {
    let name = attribute.name;
    let keyword = || ItemHead::around(attribute.hash).keyword;
    if name.is("macro_use") {
        if let Some(item) = ExternCrate::at(keyword()) {
            return !externs::stays(rewriter, survey, item);
        }
    }
    match name.text() {
        "path" => keyword().is("mod"),
        "no_std" => rewriter.is_library() || !survey.is_freestanding,
        _ if !is_inert(attribute.whole()) => false,
        "allow" => attribute.arguments().iter().all(|lint| is_moot(rewriter, lint.first.text())),
        _ if name.is_any(&FOR_TOOLS) || name.is_any(&STRICTNESS) => true,
        _ if !rewriter.is_library() => false,
        _ => {
            name.is_any(&ADVICE) || is_on_crate(rewriter, attribute) && name.is_any(&ABOUT_A_CRATE)
        }
    }
}

/// Whether allowing this lint does nothing on a judge, or only hides what pruning removes.
fn is_moot(rewriter: &Rewriter, lint: &str) -> bool {
    let is_about_unused_code = lint == "dead_code" || lint.starts_with("unused");
    matches!(lint, "clippy" | "rustdoc" | "missing_docs")
        || rewriter.is_library() && is_about_unused_code
}

fn is_on_crate(rewriter: &Rewriter, attribute: Attribute) -> bool {
    attribute.is_inner() && rewriter.is_at_crate_root(attribute.hash)
}
