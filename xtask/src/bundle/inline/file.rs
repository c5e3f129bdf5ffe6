//! Rewrites one source file so that it means the same inside the bundle.

use std::fmt::Display;
use std::path::Path;

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

use super::modules::Location;
use super::survey::{Facts, Survey};
use super::{cfg, Hoisted};
use crate::bundle::editions::Migration;
use crate::bundle::graph::{Crate, CrateId, SOLUTION};
use crate::bundle::refusal;
use crate::bundle::syntax::{Class, Edits, Tokens};

/// Deeper than any real tree of modules, and shallower than the stack.
const MAX_DEPTH: usize = 64;

/// Reads the files of one crate.
pub struct Loader<'a> {
    pub crates: &'a [Crate],
    pub id: CrateId,
    pub survey: &'a Survey,
    pub migration: &'a Migration,
    pub workspace: &'a Path,
}

/// A file that is being rewritten. Each kind of change has a module of its own.
pub struct File<'a> {
    pub loader: &'a Loader<'a>,
    pub location: &'a Location,
    pub tokens: &'a Tokens<'a>,
    pub edits: Edits<'a>,
    pub hoisted: &'a mut Hoisted,
}

impl Loader<'_> {
    pub fn load_crate(&self, hoisted: &mut Hoisted) -> Result<String> {
        self.load(&Location::root(self.own()), hoisted)
    }

    pub fn load(&self, location: &Location, hoisted: &mut Hoisted) -> Result<String> {
        let place = |line| refusal::place(&location.file, line);
        ensure!(
            location.depth < MAX_DEPTH,
            "{}: this file includes itself",
            place(1)
        );
        let unreadable =
            |error: syn::Error| anyhow!("{}: {error}", place(error.span().start().line));
        let mut source = self.migration.read(&location.file)?;
        loop {
            let tokens = Tokens::new(&source).map_err(unreadable)?;
            let mut file = File {
                loader: self,
                location,
                tokens: &tokens,
                edits: Edits::new(&tokens),
                hoisted,
            };
            // A `cfg_attr` can stand for any attribute, so those are written out first.
            if !file.expand_cfg_attrs() {
                file.rewrite(&cfg::Extents::new(&source))?;
                return Ok(file.edits.apply());
            }
            source = file.edits.apply();
        }
    }

    pub fn own(&self) -> &Crate {
        &self.crates[self.id]
    }

    pub fn facts(&self, id: CrateId) -> Option<&Facts> {
        self.survey.crates.get(&id)
    }
}

impl File<'_> {
    fn rewrite(&mut self, extents: &cfg::Extents) -> Result<()> {
        let tokens = self.tokens;
        let mut at = 0;
        while at < tokens.len() {
            // Each of these returns the last token that it has dealt with.
            let last = match (tokens[at].class, tokens.text(at)) {
                (Class::DocComment, _) => self.doc_comment(at),
                (_, "#") => self.attribute(at, extents)?,
                (_, "mod") => self.module(at)?,
                (_, "extern") if tokens.text(at + 1) == "crate" => self.extern_crate(at)?,
                (_, "crate") => self.crate_keyword(at),
                (Class::Word, _) if tokens.call(at).is_some() => self.call(at)?,
                (Class::Word, _) => self.word(at)?,
                _ => at,
            };
            at = last + 1;
        }
        Ok(())
    }

    pub fn is_library(&self) -> bool {
        self.loader.id != SOLUTION
    }

    /// The crates that this token is compiled in: for an exported macro, those that call it.
    pub fn hosts(&self, at: usize) -> Vec<CrateId> {
        let (loader, name) = (self.loader, self.tokens.definition(at));
        let exports = |name: &&str| {
            loader
                .facts(loader.id)
                .is_some_and(|it| it.exports.contains(*name))
        };
        let calls = |facts: &Facts| {
            name.filter(exports)
                .is_some_and(|it| facts.calls.contains(it))
        };
        let callers = loader
            .survey
            .crates
            .iter()
            .filter(|(_, facts)| calls(facts));
        let callers = callers.map(|(&id, _)| id).collect_vec();
        if callers.is_empty() {
            vec![loader.id]
        } else {
            callers
        }
    }

    /// What this token means, which must be the same in every crate that it is compiled in.
    pub fn agreed<T: PartialEq>(&mut self, at: usize, meaning: impl Fn(CrateId) -> T) -> T {
        let hosts = self.hosts(at);
        let first = meaning(hosts[0]);
        if hosts[1..].iter().any(|&host| meaning(host) != first) {
            let names = hosts
                .iter()
                .map(|&id| &self.loader.crates[id].name)
                .join(" and ");
            self.refuse(
                at,
                format_args!(
                "this means different things when the macro is called from {names}, and a bundle \
                is one crate; write `$crate` or `pub`, or pass the difference as an argument"
            ),
            );
        }
        first
    }

    /// Refuses the bundle if the code around this token survives pruning.
    pub fn refuse(&mut self, at: usize, reason: impl Display) {
        let marker = refusal::marker(&self.place(at), &reason.to_string());
        self.edits
            .insert(self.tokens[at].span.start, format!(" {marker}"));
    }

    pub fn place(&self, at: usize) -> String {
        refusal::place(&self.location.file, self.tokens.line(at))
    }
}
