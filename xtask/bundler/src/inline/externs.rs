//! `extern crate` items, which become imports of whatever the crate has become.

use super::home::Home;
use super::rewriter::Rewriter;
use super::root::Hoisted;
use super::survey::Survey;
use crate::resolve::SOLUTION;
use crate::tokens::ExternCrate;

pub fn rewrite(rewriter: &mut Rewriter, survey: &Survey, hoisted: &mut Hoisted, item: ExternCrate) {
    if stays(rewriter, survey, item) {
        return;
    }
    let home = survey.home_of_extern(rewriter.id, item.name.name());
    if let Home::Crate(name) = &home {
        hoisted.extern_crates.extend(needed_at_root(rewriter, survey, item, name));
        // A `pub use` could not pass on the private item at the root.
        if item.keyword.follows(&["pub"]) && item.name.is("alloc") {
            return;
        }
    }
    let binding = item.binding.name();
    let is_at_bundle_root = !rewriter.is_library() && rewriter.is_at_crate_root(item.keyword);
    if is_at_bundle_root && home == Home::Module(binding.to_owned()) {
        // The library's module stands right there, under that name.
        rewriter.edits.erase(item.whole().span());
    } else {
        let import = format!("use {}", home.import_as(binding));
        rewriter.edits.replace(item.keyword.through(item.binding).span(), import);
    }
}

/// Whether the item is the solution's, and still names the crate that it named.
pub fn stays(rewriter: &Rewriter, survey: &Survey, item: ExternCrate) -> bool {
    let name = item.name.name();
    let home = survey.home_of_extern(rewriter.id, name);
    !rewriter.is_library() && (home == Home::Root || home.is_crate_named(name))
}

/// Only at the root does an `extern crate` reach other modules, or bring in macros.
fn needed_at_root(
    rewriter: &Rewriter,
    survey: &Survey,
    item: ExternCrate,
    name_in_bundle: &str,
) -> Option<String> {
    let name = item.name.name();
    let takes_macros = item.head().attribute("macro_use").is_some();
    if takes_macros && rewriter.own_crate().dependencies.contains_key(name) {
        Some(format!("#[macro_use]\nextern crate {name_in_bundle} as _;"))
    } else if name == "alloc" && name_in_bundle != name {
        Some(format!("extern crate alloc as {name_in_bundle};"))
    } else if name == "alloc" && survey.find(SOLUTION, name).is_none() {
        Some("extern crate alloc;".to_owned())
    } else {
        None
    }
}
