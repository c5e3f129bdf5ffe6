//! Drops the module scaffolding of the user's own libraries, where rustc shows that to be safe.
//!
//! With modules gone, a name or a method could mean something else: a private method becomes
//! visible, a trait comes into scope, a constant captures a pattern. So a flatter text is taken
//! only if it compiles to the same MIR as the nested one, apart from the names of the modules.

use std::collections::HashSet;

use anyhow::Result;

use super::flatten;
use crate::tokens::{MacroDefinition, Module, Tokens};
use crate::toolchain::rustc::{Rustc, MAIN};

/// How rustc shortens paths in a listing depends on the crates that the source names.
const NAMING_CRATES: &str = "const _: () = { extern crate alloc; extern crate core; };";

/// Tries all the libraries in the root, and then each one as a single module.
pub fn dissolve(source: &str, own: &[&str], third_party: &[&str], rustc: &Rustc) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let libraries = dissolvable(&tokens, own);
    if libraries.is_empty() || depends_on_judge(&tokens, third_party) {
        return Ok(source.to_owned());
    }
    let modules = libraries.iter().flat_map(|library| modules_in(*library));
    let modules: HashSet<&str> = modules.map(|module| module.name.name()).collect();
    let meaning = |source: &str| -> Result<_> {
        let mir = rustc.mir(&format!("{source}\n{NAMING_CRATES}"))?;
        Ok(mir.map(|mir| definitions(&mir, &modules)))
    };
    let original = meaning(source)?;
    if original.is_none() {
        return Ok(source.to_owned());
    }

    let names: Vec<&str> = libraries.iter().map(|library| library.name.text()).collect();
    let all_in_root = flatten::into_root(source, &names)?;
    if meaning(&all_in_root)? == original {
        return Ok(all_in_root);
    }
    let mut best = source.to_owned();
    for library in libraries.into_iter().filter(|&library| modules_in(library).count() > 1) {
        let flatter = flatten::into_library(&best, library.name.text())?;
        if meaning(&flatter)? == original {
            best = flatter;
        }
    }
    Ok(best)
}

/// A library that defines macros stays as it is, since their scope depends on its modules.
fn dissolvable<'a>(tokens: &'a Tokens, own: &[&str]) -> Vec<Module<'a>> {
    let has_macros = |library: &Module| {
        library.body.inside().tokens().any(|token| MacroDefinition::at(token).is_some())
    };
    let modules = tokens.root().children().filter_map(Module::at);
    modules.filter(|module| own.contains(&module.name.text()) && !has_macros(module)).collect()
}

/// The library itself comes first.
fn modules_in(library: Module<'_>) -> impl Iterator<Item = Module<'_>> {
    library.keyword.through(library.body.closing()).tokens().filter_map(Module::at)
}

/// Whether the user's code has a condition left, of which rustc would see only one side.
fn depends_on_judge(tokens: &Tokens, third_party: &[&str]) -> bool {
    let conditions = tokens.all().filter(|token| {
        token.is_any(&["cfg", "cfg_attr", "cfg_select"]) && token.next().is_any(&["(", "!"])
    });
    let mut libraries =
        conditions.map(|token| token.ancestors().last().and_then(Module::opened_by));
    libraries
        .any(|library| !library.is_some_and(|library| third_party.contains(&library.name.text())))
}

/// The functions and constants of a MIR listing, sorted, each as the words that flattening keeps.
fn definitions(mir: &str, modules: &HashSet<&str>) -> Vec<String> {
    let mut definitions: Vec<String> = Vec::new();
    for line in mir.lines() {
        let starts_definition =
            ["fn ", "const ", "static "].iter().any(|word| line.starts_with(word));
        if starts_definition || definitions.is_empty() {
            definitions.push(String::new());
        }
        let definition = definitions.last_mut().expect("one has just been pushed");
        for word in words(line).filter(|word| !modules.contains(word)) {
            definition.push_str(word);
            definition.push(' ');
        }
    }
    definitions.sort();
    definitions
}

/// The words and the operators of a line. Left out are places in the file, numbers of allocations,
/// the marks of a path, and the `impl` that rustc shows only outside the module of its type.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_in_place = |c: char| c.is_ascii_digit() || c == ':' || c == ' ';
    let pieces = line.split(MAIN).map(move |piece| piece.trim_start_matches(is_in_place));
    let words = pieces.flat_map(|piece| piece.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let is_allocation =
        |word: &str| word.strip_prefix("alloc").is_some_and(|number| number.parse::<u64>().is_ok());
    let words =
        words.filter(move |&word| !word.is_empty() && word != "impl" && !is_allocation(word));
    words.chain(line.matches(|c: char| c.is_ascii_punctuation() && !"_:<>".contains(c)))
}
