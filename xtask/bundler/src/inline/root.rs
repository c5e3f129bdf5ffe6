//! The root of the bundle: the solution, the libraries, and what they need to have there.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::tokens::{first_item, MacroCall, MacroDefinition, Token, Tokens};

/// What only works at the root of a crate, and so moves there from the libraries.
#[derive(Default)]
pub struct Hoisted {
    pub features: BTreeSet<String>,
    pub recursion_limit: Option<usize>,
    pub extern_crates: BTreeSet<String>,
}

pub fn assemble(solution: &str, libraries: &str, hoisted: &Hoisted) -> Result<String> {
    let mut attributes = String::new();
    for feature in &hoisted.features {
        attributes += &format!("#![feature({feature})]\n");
    }
    if let Some(limit) = hoisted.recursion_limit {
        attributes += &format!("#![recursion_limit = \"{limit}\"]\n");
    }
    let items: String = hoisted.extern_crates.iter().map(|item| format!("{item}\n")).collect();

    let tokens = Tokens::new(solution)?;
    let place = if would_capture_calls(&tokens, libraries)? {
        first_item(tokens.root()).gap().start
    } else {
        solution.len()
    };
    let (before, after) = solution.split_at(place);
    Ok(format!("{attributes}{before}\n\n{items}{libraries}\n{after}"))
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
