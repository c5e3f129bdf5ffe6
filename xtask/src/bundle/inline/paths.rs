//! Paths that begin at the root of a crate, which in the bundle is a module.

use anyhow::{bail, Result};

use super::builtins::misplaced;
use super::file::File;
use super::survey::Extern;
use super::uses::{is_diagnostic, is_root, Uses};
use crate::bundle::graph::{Dependency, SOLUTION};

impl File<'_> {
    /// `crate::`, `$crate::` and `pub(crate)`.
    pub fn crate_keyword(&mut self, at: usize) -> usize {
        let (tokens, survey) = (self.tokens, self.loader.survey);
        let home = match tokens.before(at) {
            "$" => survey.home(self.loader.id),
            _ => self.agreed(at, |host| survey.home(host)),
        };
        if home != Extern::Root {
            let is_visibility = tokens.are(at.wrapping_sub(2), &["pub", "(", "crate", ")"]);
            let prefix = if is_visibility { "in " } else { "" };
            if !is_visibility {
                self.refuse_if_quoted(at);
            }
            self.edits
                .replace(tokens[at].span.clone(), format!("{prefix}{}", home.path()));
        }
        at
    }

    pub fn extern_crate(&mut self, at: usize) -> Result<usize> {
        let tokens = self.tokens;
        let has_alias = tokens.text(at + 3) == "as";
        let last = if has_alias { at + 4 } else { at + 2 };
        self.check_dependency(at + 2)?;
        if self.keeps_extern_crate(at) || tokens.text(last + 1) != ";" {
            return Ok(last);
        }
        let place = self.extern_place(at);
        if let Extern::Crate(own) = &place {
            self.hoist(at, own);
        }
        let is_top = self.location.depth == 0 && tokens[at].parent.is_none();
        if is_top && !self.is_library() && place == Extern::Module(tokens.name(last).to_owned()) {
            self.edits
                .erase(tokens.span(tokens.first_attribute(at)..last + 2));
        } else {
            let import = format!("use {}", place.named(tokens.text(last)));
            self.edits.replace(tokens.span(at..last + 1), import);
        }
        Ok(last)
    }

    /// Whether the `extern crate` here is the solution's, and still names a crate.
    pub fn keeps_extern_crate(&self, at: usize) -> bool {
        let is_first_reading = self.loader.facts(self.loader.id).is_none();
        let same = Extern::Crate(self.tokens.name(at + 2).to_owned());
        is_first_reading
            || !self.is_library() && [Extern::Root, same].contains(&self.extern_place(at))
    }

    fn extern_place(&self, at: usize) -> Extern {
        let (loader, name) = (self.loader, self.tokens.name(at + 2));
        let known = loader.facts(loader.id).and_then(|it| it.externs.get(name));
        match known {
            Some(place) => place.clone(),
            None if name == "self" => loader.survey.home(loader.id),
            None => Extern::Crate(name.to_owned()),
        }
    }

    /// Only at the root does an `extern crate` reach other modules, or bring in macros.
    fn hoist(&mut self, at: usize, own: &str) {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.name(at + 2));
        let in_solution = loader.facts(SOLUTION).and_then(|it| it.externs.get(own));
        let item = if loader.own().dependencies.contains_key(name) {
            let takes_macros = tokens.find_attribute(at, "macro_use").is_some();
            takes_macros.then(|| format!("#[macro_use]\nextern crate {own} as _;"))
        } else if own != name {
            Some(format!("extern crate {name} as {own};"))
        } else {
            let is_there = matches!(name, "std" | "core") || in_solution.is_some();
            (!is_there).then(|| format!("extern crate {name};"))
        };
        self.hoisted.items.extend(item);
    }

    pub fn word(&mut self, at: usize) -> Result<usize> {
        let tokens = self.tokens;
        if let Some(last) = self.selection(at) {
            return Ok(last);
        }
        self.loose_setting(at);
        let is_called =
            matches!(tokens.text(at + 1), "(" | "::") && !matches!(tokens.before(at), "." | "fn");
        let tells_place = match tokens.text(at) {
            "type_name" | "type_name_of_val" => {
                tokens.before(at.wrapping_sub(1)) == "any"
                    || tokens.starts_path(at) && tokens.source.contains("any::")
            }
            "caller" => tokens.before(at.wrapping_sub(1)) == "Location",
            _ => false,
        };
        if tells_place && is_called && !is_diagnostic(tokens, at) {
            self.refuse(at, misplaced(tokens.text(at)));
        } else if is_root(tokens, at) {
            self.check_dependency(at)?;
        } else if self.follows_leading_colons(at) {
            self.check_dependency(at)?;
            self.global_path(at);
        }
        Ok(at)
    }

    fn follows_leading_colons(&self, at: usize) -> bool {
        let (tokens, before) = (self.tokens, at.wrapping_sub(2));
        // `a > ::name::B` has a path after the `>`, and `<A>::name` has none.
        let continues = tokens.is_identifier(before)
            || tokens.text(before) == ">" && tokens.text(at + 1) != "::";
        tokens.before(at) == "::" && !continues
    }

    /// `::dependency::item`.
    fn global_path(&mut self, at: usize) {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.name(at));
        let find = |id| loader.facts(id)?.externs.get(name);
        let place = self.hosts(at).into_iter().chain([loader.id]).find_map(find);
        let Some(place) = place.filter(|it| **it != Extern::Crate(name.to_owned())) else {
            return;
        };
        self.refuse_if_quoted(at - 1);
        let is_imported = tokens[at].in_use && !matches!(tokens.text(at + 1), "::" | "as");
        let path = if is_imported {
            place.named(name)
        } else {
            place.path()
        };
        let space = if tokens.gap(at - 1).is_empty()
            && tokens.before(at - 1).ends_with(char::is_alphabetic)
        {
            " "
        } else {
            ""
        };
        self.edits
            .replace(tokens.span(at - 1..at + 1), format!("{space}{path}"));
        if tokens.are(at + 1, &["::", "{"]) {
            let mut imports = tokens.arguments(at + 2).into_iter();
            if let Some(own) = imports.find(|it| tokens.slice(it.clone()) == "self") {
                self.edits
                    .insert(tokens.span(own).end, format!(" as {name}"));
            }
        }
    }

    /// Under `local_inner_macros`, a macro that is called by name is the crate's own.
    pub fn inner_macro(&mut self, at: usize) {
        let tokens = self.tokens;
        let body = tokens.ancestors(at).find(|&open| !tokens[open].in_rules);
        let definition = body.filter(|_| tokens[at].in_rules && tokens.starts_path(at));
        let export = definition.and_then(|open| tokens.find_attribute(open - 3, "macro_export"));
        if self.is_library() && export.is_some_and(|it| tokens.text(it + 2) == "local_inner_macros")
        {
            let home = self.loader.survey.home(self.loader.id).path();
            self.edits
                .insert(tokens[at].span.start, format!("${home}::"));
        }
    }

    fn check_dependency(&self, at: usize) -> Result<()> {
        match self.loader.own().dependencies.get(self.tokens.name(at)) {
            Some(Dependency::Refused(reason)) => bail!("{}: {reason}", self.place(at)),
            _ => Ok(()),
        }
    }

    /// A path that changes would show, if a macro turns it into text.
    fn refuse_if_quoted(&mut self, at: usize) {
        let calls = self.tokens.callers(at).map(str::to_owned).collect();
        let uses = Uses {
            calls,
            ..Uses::default()
        };
        let is_quoted = self.loader.survey.macros.complete(uses).quotes;
        if is_quoted && !self.loader.own().is_third_party() && !is_diagnostic(self.tokens, at) {
            let reason = "this path changes in a bundle, and the macro that it is given to uses \
                `stringify!`; import the item with `use`, and give the macro its name";
            self.refuse(at - usize::from(self.tokens.before(at) == "$"), reason);
        }
    }
}
