//! The root of the bundle: the solution, the libraries, and what they need to have there.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use itertools::Itertools;

use crate::resolve::{CrateId, SOLUTION};
use crate::tokens::{Edits, MacroCall, MacroDefinition, Source, Token, Tokens};

/// What only works at the root of a crate, and so moves there from the libraries.
#[derive(Default)]
pub struct Hoisted {
    pub features: BTreeSet<String>,
    pub recursion_limit: Option<usize>,
    pub extern_crates: BTreeSet<String>,
}

/// One text of all the crates, whose modules still lack their imports.
pub fn assemble(
    sources: &[Source],
    modules: &BTreeMap<CrateId, String>,
    hoisted: &Hoisted,
) -> Result<Source> {
    let mut libraries = Source::default();
    for item in &hoisted.extern_crates {
        libraries.push(format!("{item}\n"));
    }
    for (&id, module) in modules {
        libraries.push(sources[id].clone().between(&format!("\nmod {module} {{\n"), "\n}\n"));
    }

    let solution = Tokens::new(&sources[SOLUTION].text)?;
    let mut edits = Edits::new(&solution);
    if !hoisted.features.is_empty() {
        let features = hoisted.features.iter().join(", ");
        edits.insert_after_opening(format!("#![feature({features})]"));
    }
    if let Some(limit) = hoisted.recursion_limit {
        edits.insert_after_opening(format!("#![recursion_limit = \"{limit}\"]"));
    }
    if would_capture_calls(&solution, &libraries.text)? {
        edits.insert_after_opening(libraries);
    } else {
        edits.insert(solution.source.len(), libraries.between("\n\n", ""));
    }
    Ok(edits.apply_to(&sources[SOLUTION]))
}

/// A macro is in scope in all the text after it. If a library calls one by the name of one of
/// the solution's, such as its own `println`, the libraries must come first.
fn would_capture_calls(solution: &Tokens, libraries: &str) -> Result<bool> {
    let definitions = solution.all().filter_map(MacroDefinition::at);
    let names: BTreeSet<&str> = definitions.map(|definition| definition.name.name()).collect();
    if names.is_empty() {
        return Ok(false);
    }
    // One macro can be given another to call.
    let may_be_called = |name: &Token| MacroCall::at(*name).is_some() || name.in_call();
    let libraries = Tokens::new(libraries)?;
    let mut called = libraries.all().filter(may_be_called);
    Ok(called.any(|name| name.starts_path() && names.contains(name.name())))
}
