//! Writes out the macro calls that import a dependency whose name they are given.
//!
//! `pub use $name;` and `extern crate $name;` need the path of the library's module in the place
//! of its name, and neither the macro nor its call has a place for that. Its expansion does.

use anyhow::Result;
use itertools::Itertools;
use quote::ToTokens;

use super::home::Home;
use super::survey::Survey;
use crate::items::{reads_the_same_as_text, Id, Import, Outline, ROOT};
use crate::resolve::SOLUTION;
use crate::tokens::{minify, Edits, ExternCrate, Tokens};

/// The edits that write out one more level of such calls.
pub fn write_out<'a>(
    tokens: &'a Tokens,
    outline: &Outline,
    survey: &mut Survey,
) -> Result<Edits<'a>> {
    let generated = outline.imports().filter(|&(id, _)| outline[id].is_generated);
    let stranded =
        generated.filter(|&(id, import)| needs_path(id, import, tokens, outline, survey));
    let calls: Vec<Id> = stranded.map(|(id, _)| outline.written(id)).unique().collect();

    let mut edits = Edits::new(tokens);
    for id in calls {
        let call = &outline[id];
        if !reads_the_same_as_text(&call.expansion, &call.span) {
            continue;
        }
        let conditions = call.conditions.concat();
        let mut lines = Vec::new();
        for item in syn::parse2::<syn::File>(call.expansion.clone())?.items {
            lines.push(minify(&format!("{conditions}{}", item.to_token_stream()))?);
        }
        let text = lines.join(edits.indentation(call.span.start));
        let text = without_extern_crates(text.trim_end(), id, outline, survey)?;
        edits.replace(call.span.clone(), text);
    }
    Ok(edits)
}

/// Whether a generated import begins with a dependency that only an edit could lead it to.
fn needs_path(
    id: Id,
    import: &Import,
    tokens: &Tokens,
    outline: &Outline,
    survey: &Survey,
) -> bool {
    let Some(name) = import.path.iter().find(|segment| !segment.is_empty()) else {
        return false;
    };
    let owner = survey.owner(outline, id);
    let home = survey.find(owner, name);
    if home.is_none_or(|home| home.is_crate_named(name) || *home == survey.home(owner)) {
        return false;
    }
    let is_given_alone = !tokens.at_byte(import.root.start).in_use();
    import.is_extern_crate()
        || is_given_alone
        || outline[id].name == *name
        || import.is_whole_crate()
}

/// Does for the `extern crate` items of an expansion what the loader does for written ones.
fn without_extern_crates(
    text: &str,
    call: Id,
    outline: &Outline,
    survey: &mut Survey,
) -> Result<String> {
    let owner = survey.owner(outline, call);
    let crate_root = if owner == SOLUTION { ROOT } else { outline.top(call) };
    let tokens = Tokens::new(text)?;
    let mut edits = Edits::new(&tokens);
    for item in tokens.all().filter(|token| !token.in_macro()).filter_map(ExternCrate::at) {
        let home = survey.home_of_extern(owner, item.name.name());
        let is_at_crate_root = item.keyword.is_top_level() && outline[call].parent == crate_root;
        if is_at_crate_root {
            survey.add_extern_crate(owner, item);
        }
        let span = item.keyword.through(item.binding).span();
        let binding = item.binding.name();
        match &home {
            Home::Root => {}
            Home::Crate(name) => {
                edits.replace(span, format!("extern crate {name} as {}", item.binding.text()))
            }
            // The library's module stands right there, under that name.
            Home::Module(name) if is_at_crate_root && owner == SOLUTION && name == binding => {
                edits.erase(item.whole().span());
            }
            Home::Module(_) => {
                if let Some(attribute) = item.head().attribute("macro_use") {
                    edits.erase(attribute.whole().span());
                }
                edits.replace(span, format!("use {}", home.import_as(binding)));
            }
        }
    }
    Ok(edits.apply())
}
