//! Paths that begin at the root of a crate, which in the bundle is a module.

use super::home::Home;
use super::rewriter::Rewriter;
use super::survey::Survey;
use crate::tokens::{MacroCall, MacroDefinition, Token};

/// `crate::`, `$crate::` and `pub(crate)`.
pub fn rewrite_crate_keyword(rewriter: &mut Rewriter, survey: &Survey, keyword: Token) {
    if keyword.follows(&["extern"]) {
        return;
    }
    let is_variable = keyword.follows(&["$"]);
    let home = if is_variable {
        survey.home(rewriter.id)
    } else {
        rewriter.agree_on(keyword, |host| survey.home(host))
    };
    if home == Home::Root {
        return;
    }
    rewriter.refuse_if_quoted(if is_variable { keyword.previous() } else { keyword });
    if keyword.follows(&["pub", "("]) && keyword.next().is(")") {
        let is_below_root = rewriter.location.at(keyword).module_path.len() == 2;
        if is_below_root && !keyword.in_macro() {
            rewriter.edits.replace(keyword.span(), "super");
        } else {
            rewriter.edits.replace(keyword.span(), format!("in {}", home.path()));
        }
    } else {
        rewriter.edits.replace(keyword.span(), home.path());
    }
}

/// `::name`, where that is a dependency. Without the `::`, an import will give the name back.
pub fn rewrite_global_path(rewriter: &mut Rewriter, survey: &Survey, word: Token) {
    if !follows_leading_colons(word) {
        return;
    }
    let name = word.name();
    let mut hosts = rewriter.hosts(word).into_iter().chain([rewriter.id]);
    let home = hosts.find_map(|host| survey.find(host, name));
    let Some(home) = home.filter(|home| !home.is_crate_named(name)) else {
        return;
    };

    // An import of the crate itself must still bind the same name.
    let is_whole_import = word.in_use() && word.next().is_any(&[";", ",", "}"]);
    let mut path = if is_whole_import { home.import_as(name) } else { home.path() };
    let colons = word.previous();
    // As in `use::name`.
    if colons.gap().is_empty() && colons.previous().text().ends_with(char::is_alphabetic) {
        path.insert(0, ' ');
    }
    rewriter.substitute(colons.through(word), path);

    if word.next().begins(&["::", "{"]) {
        let imports = word.next().next().arguments();
        if let Some(own) = imports.iter().find(|import| import.text() == "self") {
            rewriter.edits.replace(own.span(), format!("self as {}", word.text()));
        }
    }
}

/// Whether the `::` before this word is the start of a path.
fn follows_leading_colons(word: Token) -> bool {
    let before_colons = word.previous().previous();
    // `a > ::name::B` has a path after the `>`, and `<A>::name` has none.
    let is_qualified = before_colons.is(">") && !word.next().is("::");
    word.follows(&["::"]) && !before_colons.is_identifier() && !is_qualified
}

/// Under `local_inner_macros`, a macro that is called by name is the crate's own.
pub fn qualify_inner_macro(rewriter: &mut Rewriter, survey: &Survey, call: MacroCall) {
    let Some(export) = MacroDefinition::around(call.name).and_then(MacroDefinition::export) else {
        return;
    };
    let is_local = export.arguments().iter().any(|option| option.first.is("local_inner_macros"));
    if is_local && call.name.starts_path() && rewriter.is_library() {
        let path = format!("${}::{}", survey.home(rewriter.id).path(), call.name.text());
        rewriter.edits.replace(call.name.span(), path);
    }
}
