//! Turns a graph of crates into one source text, in which each library is a top-level module.
//!
//! Every crate is read twice. The first reading is for the [`Survey`] of what one file cannot
//! tell, such as who calls a macro; the second rewrites each file with that knowledge.

mod attributes;
mod builtins;
mod cfg;
pub mod editions;
mod exports;
mod extents;
mod externs;
mod file;
mod link;
mod modules;
mod paths;
mod position;
mod predicate;
mod survey;
mod uses;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use self::editions::Migration;
use self::file::Loader;
use self::modules::Location;
use self::survey::Survey;
use crate::emit::format;
use crate::resolve::{Crate, CrateId, Dependency, SOLUTION};
use crate::tokens::Tokens;

pub struct Inlined {
    pub source: String,
    /// The module that each library has become.
    pub modules: BTreeMap<CrateId, String>,
}

/// What libraries need from the root of the bundle, as it only works there.
#[derive(Default)]
struct Hoisted {
    attributes: BTreeSet<String>,
    recursion_limit: Option<usize>,
    items: BTreeSet<String>,
}

pub fn inline(crates: &[Crate], migration: &Migration, workspace: &Path) -> Result<Inlined> {
    let load = |id, survey: &Survey, hoisted: &mut Hoisted| {
        let loader = Loader { crates, id, survey, migration, workspace };
        loader.load(&Location::root(&crates[id]), hoisted)
    };
    let drafts = mentioned(crates, |id| load(id, &Survey::default(), &mut Hoisted::default()))?;
    let survey = Survey::new(crates, &drafts)?;

    let mut hoisted = Hoisted::default();
    let solution = load(SOLUTION, &survey, &mut hoisted)?;
    let mut libraries = String::new();
    for (&id, module) in &survey.modules {
        // What a library offers and the solution leaves unused is no fault.
        let lints = if crates[id].is_third_party() { "warnings" } else { "unused" };
        let body = format::block(&load(id, &survey, &mut hoisted)?, "")?;
        libraries += &format!("\n#[allow({lints})]\nmod {module} {body}\n");
    }
    let source = assemble(&solution, &libraries, hoisted)?;
    let source = exports::export(source, &survey)?;
    Ok(Inlined { source: link::link(&source, &survey)?, modules: survey.modules })
}

/// The text of the solution and of each dependency that some code names.
fn mentioned(
    crates: &[Crate],
    load: impl Fn(CrateId) -> Result<String>,
) -> Result<BTreeMap<CrateId, String>> {
    let (mut texts, mut words) = (BTreeMap::new(), BTreeSet::new());
    let mut next = Some(SOLUTION);
    while let Some(id) = next {
        texts.insert(id, load(id)?);
        let edges = texts.keys().flat_map(|&id| &crates[id].dependencies);
        let unread = Vec::from_iter(edges.filter_map(|(name, dependency)| match dependency {
            Dependency::Inlined(id) if !texts.contains_key(id) => Some((name, *id)),
            _ => None,
        }));
        if !unread.is_empty() {
            let tokens = Tokens::new(&texts[&id])?;
            words.extend((0..tokens.len()).map(|at| tokens.name(at).to_owned()));
        }
        next = unread.iter().find(|it| words.contains(it.0)).map(|it| it.1);
    }
    Ok(texts)
}

fn assemble(solution: &str, libraries: &str, mut hoisted: Hoisted) -> Result<String> {
    let limit = hoisted.recursion_limit;
    (hoisted.attributes).extend(limit.map(|it| format!("#![recursion_limit = \"{it}\"]")));
    let [attributes, items] = [hoisted.attributes, hoisted.items]
        .map(|lines| lines.iter().map(|line| format!("{line}\n")).join(""));

    let own = Tokens::new(solution)?;
    let cut = match captures(&own, libraries)? {
        true => own.gap(own.first_item(0)).start,
        false => solution.len(),
    };
    let (before, after) = solution.split_at(cut);
    Ok(format!("{attributes}{before}\n\n{items}{libraries}\n{after}"))
}

/// A macro is in scope in all the text after it. If a library calls one by the name of one of
/// the solution's, such as its own `println`, the libraries must come first.
fn captures(solution: &Tokens, libraries: &str) -> Result<bool> {
    let definitions = solution.find(&["macro_rules", "!"]);
    let names = BTreeSet::from_iter(definitions.map(|at| solution.name(at + 2)));
    if names.is_empty() {
        return Ok(false);
    }
    let libraries = Tokens::new(libraries)?;
    // One macro can be given another to call.
    let may_call = |&at: &usize| libraries.call(at).is_some() || libraries[at].in_call;
    let mut calls = (0..libraries.len()).filter(may_call);
    Ok(calls.any(|at| libraries.starts_path(at) && names.contains(libraries.name(at))))
}
