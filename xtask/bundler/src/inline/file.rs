//! Rewrites one source file so that it means the same inside the bundle.

use std::ops::Range;
use std::path::Path;

use anyhow::{anyhow, ensure, Result};
use cargo_metadata::Edition;
use itertools::Itertools;

use super::editions::Migration;
use super::extents::Extents;
use super::modules::Location;
use super::survey::Survey;
use super::uses::Uses;
use super::Hoisted;
use crate::refusal;
use crate::resolve::{Crate, CrateId, SOLUTION};
use crate::tokens::{Class, Edits, Tokens};

/// Deeper than any real tree of modules, and shallower than the stack.
const MAX_DEPTH: usize = 32;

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
    pub extents: Extents,
    pub edits: Edits<'a>,
    pub hoisted: &'a mut Hoisted,
}

impl Loader<'_> {
    pub fn load(&self, location: &Location, hoisted: &mut Hoisted) -> Result<String> {
        let place = |line| refusal::place(&location.file, line);
        let unreadable = |it: syn::Error| anyhow!("{}: {it}", place(it.span().start().line));
        ensure!(location.depth < MAX_DEPTH, "{}: it includes itself", place(1));
        let mut source = self.migration.read(&location.file)?;
        loop {
            let tokens = Tokens::new(&source).map_err(unreadable)?;
            let mut file = File {
                loader: self,
                location,
                tokens: &tokens,
                extents: Extents::default(),
                edits: Edits::new(&tokens),
                hoisted,
            };
            // A `cfg_attr` can stand for any attribute, so those are written out first.
            if !file.expand_cfg_attrs() {
                file.rewrite()?;
                return Ok(file.edits.apply());
            }
            source = file.edits.apply();
        }
    }

    pub fn own(&self) -> &Crate {
        &self.crates[self.id]
    }
}

impl File<'_> {
    fn rewrite(&mut self) -> Result<()> {
        let tokens = self.tokens;
        let mut at = 0;
        while at < tokens.len() {
            // Each of these returns the last token that it has dealt with.
            let last = match (tokens[at].class, tokens.text(at)) {
                (Class::DocComment, _) => self.doc_comment(at),
                (_, "#") => self.attribute(at),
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

    fn word(&mut self, at: usize) -> Result<usize> {
        if let Some(last) = self.selection(at) {
            return Ok(last);
        }
        self.loose_setting(at);
        self.reflection(at);
        self.path_root(at)?;
        // Since 2021 `$name:pat` also matches `a | b`, which the migration lints rarely report.
        let is_fragment = self.tokens.text(at.wrapping_sub(3)) == "$";
        let is_pattern = is_fragment && self.tokens.are(at - 1, &[":", "pat"]);
        if is_pattern && self.loader.own().edition < Edition::E2021 {
            self.replace(at..at + 1, "pat_param");
        }
        Ok(at)
    }

    pub fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        self.edits.replace(self.tokens.span(tokens), text);
    }

    pub fn erase(&mut self, tokens: Range<usize>) {
        self.edits.erase(self.tokens.span(tokens));
    }

    pub fn is_library(&self) -> bool {
        self.loader.id != SOLUTION
    }

    /// Whether this token is directly in the root module of its crate.
    pub fn is_at_root(&self, at: usize) -> bool {
        self.location.depth == 0 && self.tokens[at].parent.is_none()
    }

    /// What the macros use whose arguments hold this token.
    pub fn callers(&self, at: usize) -> Uses {
        let mut uses = Uses::default();
        uses.calls.extend(self.tokens.callers(at).map(String::from));
        self.loader.survey.macros.complete(uses)
    }

    /// The crates that this token is compiled in: for an exported macro, those that call it.
    pub fn hosts(&self, at: usize) -> Vec<CrateId> {
        let (tokens, loader) = (self.tokens, self.loader);
        let callers = |name| loader.survey.callers(loader.id, tokens.name(name));
        let callers = tokens.definition(at).map(callers);
        callers.filter(|it| !it.is_empty()).unwrap_or(vec![loader.id])
    }

    /// What this token means, which must be the same in every crate that it is compiled in.
    pub fn agreed<T: PartialEq>(&mut self, at: usize, meaning: impl Fn(CrateId) -> T) -> T {
        let hosts = self.hosts(at);
        let first = meaning(hosts[0]);
        if hosts[1..].iter().any(|&host| meaning(host) != first) {
            let mut names = hosts.iter().map(|&id| &self.loader.crates[id].name);
            let reason = format!(
                "this means different things when the macro is called from {}, and a bundle is \
                one crate; write `$crate` or `pub`, or pass the difference as an argument",
                names.join(" and ")
            );
            self.refuse(at, reason);
        }
        first
    }

    /// Refuses the bundle if the code around this token survives pruning.
    pub fn refuse(&mut self, at: usize, reason: impl AsRef<str>) {
        let (tokens, place) = (self.tokens, self.place(at));
        // The bracket around a macro's rule is never edited, so no edit can swallow it there.
        let rule = tokens.ancestors(at).filter(|&it| tokens[it].in_rules).last();
        let start = tokens[rule.unwrap_or(at)].span.start;
        self.edits.insert(start, refusal::marker(&place, reason.as_ref()));
    }

    pub fn place(&self, at: usize) -> String {
        refusal::place(&self.location.file, self.tokens.line(at))
    }
}
