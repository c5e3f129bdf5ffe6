//! Removes from the libraries, and from the binary's other files, what the solution does not reach.
//!
//! It works in rounds, and rustc checks the result of each. The first goes by names alone, which
//! holds whatever the judge's `cfg`s are. The later ones also trust rustc's lints, which know
//! types, but only where those `cfg`s cannot matter.
//!
//! The rules for what stays are in `liveness`.

mod doubt;
mod draft;
mod facts;
mod heads;
mod impls;
mod imports;
mod links;
mod liveness;
mod mentions;
mod owners;
mod report;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use anyhow::Result;

pub use self::draft::Draft;
use self::report::{Lints, Report};
use crate::program::Program;
use crate::toolchain::rustc::{Rejection, Rustc};

/// How far pruning got. A rejection is of the round that broke the build.
pub enum Pruned {
    Fully(Draft),
    Partly(Draft, Rejection),
    /// The draft is that of the first round, which does not compile.
    Not(Draft, Rejection),
}

enum Round {
    Compiles(Box<Draft>, Report),
    Breaks(Rejection),
}

/// The first round, unchecked. It needs no compiler, so the draft may name crates that it lacks.
pub fn by_names(draft: &Draft) -> Result<Draft> {
    draft.without(&liveness::unused(draft, None, &BTreeSet::new()))
}

/// What `main` can reach, by names. It need not compile, since the solution's file is cut too.
pub fn to_main(program: Program) -> Result<Program> {
    let mut draft = Draft::new(program);
    draft.is_verbatim.fill(false);
    let unused = liveness::unused(&draft, None, &BTreeSet::from(["main".to_owned()]));
    Ok(draft.without(&unused)?.program)
}

/// `by_names` is what [`by_names`] has made of `whole`.
pub fn prune(whole: &Draft, by_names: Draft, rustc: &Rustc) -> Result<Pruned> {
    if !whole.is_verbatim.contains(&false) {
        return Ok(Pruned::Fully(by_names));
    }
    let mut pruner = Pruner { rustc, spared: BTreeSet::new() };
    let (draft, report) = match report::lint(&by_names, rustc)? {
        Lints::Found(report) => (by_names, report),
        Lints::Rejected(_) => match pruner.round(whole, None)? {
            Round::Compiles(draft, report) => (*draft, report),
            Round::Breaks(rejection) => return Ok(Pruned::Not(by_names, rejection)),
        },
    };
    pruner.repeat(draft, report)
}

struct Pruner<'a> {
    rustc: &'a Rustc,
    /// The names that rustc missed in a round that failed. Items with these names stay.
    spared: BTreeSet<String>,
}

impl Pruner<'_> {
    /// Runs rounds until one removes nothing.
    fn repeat(&mut self, mut draft: Draft, mut report: Report) -> Result<Pruned> {
        while !liveness::unused(&draft, Some(&report), &self.spared).is_empty() {
            match self.round(&draft, Some(&report))? {
                Round::Compiles(smaller, next_report) => {
                    draft = *smaller;
                    report = next_report;
                }
                Round::Breaks(rejection) => return Ok(Pruned::Partly(draft, rejection)),
            }
        }
        Ok(Pruned::Fully(draft))
    }

    /// If a removal breaks the build, the round is tried again with what the errors name spared.
    fn round(&mut self, draft: &Draft, report: Option<&Report>) -> Result<Round> {
        loop {
            let unused = liveness::unused(draft, report, &self.spared);
            let smaller = draft.without(&unused)?;
            let rejection = match report::lint(&smaller, self.rustc)? {
                Lints::Found(report) => return Ok(Round::Compiles(Box::new(smaller), report)),
                Lints::Rejected(rejection) => rejection,
            };
            let known = self.spared.len();
            self.spared.extend(rejection.errors().flat_map(report::quoted_names));
            if self.spared.len() == known {
                return Ok(Round::Breaks(rejection));
            }
        }
    }
}
