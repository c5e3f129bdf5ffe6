//! Paths that begin at the root of a crate, which in the bundle is a module.

use anyhow::{bail, Result};

use super::externs::Extern;
use super::file::File;
use super::uses::{is_diagnostic, is_root};
use crate::resolve::Dependency;

impl File<'_> {
    /// `crate::`, `$crate::` and `pub(crate)`.
    pub fn crate_keyword(&mut self, at: usize) -> usize {
        let (tokens, survey) = (self.tokens, self.loader.survey);
        let (home, first) = match tokens.before(at) {
            "$" => (survey.home(self.loader.id), at - 1),
            _ => (self.agreed(at, |host| survey.home(host)), at),
        };
        if home == Extern::Root {
            return at;
        } else if tokens.are(at.wrapping_sub(2), &["pub", "(", "crate", ")"]) {
            let is_below_root = self.location_at(at).module.matches("::").count() == 1;
            match is_below_root && !tokens[at].in_call && !tokens[at].in_rules {
                true => self.replace(at..at + 1, "super"),
                false => self.replace(at..at + 1, format!("in {}", home.path())),
            }
        } else {
            self.refuse_if_quoted(first);
            self.replace(at..at + 1, home.path());
        }
        at
    }

    /// A name that could be a dependency's. Only `::name` changes here; `link` sees to the rest.
    pub fn path_root(&mut self, at: usize) -> Result<()> {
        let (tokens, before) = (self.tokens, at.wrapping_sub(2));
        // `a > ::name::B` has a path after the `>`, and `<A>::name` has none.
        let is_qualified = tokens.text(before) == ">" && tokens.text(at + 1) != "::";
        if tokens.before(at) == "::" && !tokens.is_identifier(before) && !is_qualified {
            self.check_dependency(at)?;
            self.global_path(at);
        } else if is_root(tokens, at) {
            self.check_dependency(at)?;
        }
        Ok(())
    }

    fn global_path(&mut self, at: usize) {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.name(at));
        let mut crates = self.hosts(at).into_iter().chain([loader.id]);
        let place = crates.find_map(|id| loader.survey.find(id, name));
        let Some(place) = place.filter(|it| !it.is_crate(name)) else {
            return;
        };
        self.refuse_if_quoted(at - 1);
        // As in `use::name`.
        if tokens.gap(at - 1).is_empty() && tokens.before(at - 1).ends_with(char::is_alphabetic) {
            self.edits.insert(tokens[at - 1].span.start, " ");
        }
        // An import of the crate itself must still bind the same name.
        match tokens.text(at + 1) {
            ";" | "," | "}" if tokens[at].in_use => self.replace(at - 1..at + 1, place.named(name)),
            _ => self.replace(at - 1..at + 1, place.path()),
        }
        if tokens.are(at + 1, &["::", "{"]) {
            let mut imports = tokens.arguments(at + 2).into_iter();
            if let Some(own) = imports.find(|it| tokens.slice(it.clone()) == "self") {
                self.replace(own, format!("self as {}", tokens.text(at)));
            }
        }
    }

    /// Under `local_inner_macros`, a macro that is called by name is the crate's own.
    pub fn inner_macro(&mut self, at: usize) {
        let tokens = self.tokens;
        let name = tokens.definition(at).filter(|_| tokens.starts_path(at));
        let export = name.and_then(|name| tokens.find_attribute(name - 2, "macro_export"));
        let is_local = export.is_some_and(|it| tokens.text(it + 2) == "local_inner_macros");
        if is_local && self.is_library() {
            let home = self.loader.survey.home(self.loader.id).path();
            self.replace(at..at + 1, format!("${home}::{}", tokens.text(at)));
        }
    }

    pub fn check_dependency(&self, at: usize) -> Result<()> {
        match self.loader.own().dependencies.get(self.tokens.name(at)) {
            Some(Dependency::Refused(reason)) => bail!("{}: {reason}", self.place(at)),
            _ => Ok(()),
        }
    }

    /// Code that changes would show, if a macro turns it into text.
    pub fn refuse_if_quoted(&mut self, at: usize) {
        // Which argument is quoted is not known, and a user cannot edit a third party's call.
        let is_exempt = self.loader.own().is_third_party() || is_diagnostic(self.tokens, at);
        if !is_exempt && self.callers(at).quotes {
            let reason = "this is rewritten in a bundle, and the macro that it is given to uses \
                `stringify!`; name it with `use` or `let`, and give the macro that name";
            self.refuse(at, reason);
        }
    }
}
