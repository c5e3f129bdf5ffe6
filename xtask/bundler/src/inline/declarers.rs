//! Macros that declare the file of a module. Only a call's expansion tells which file that is.

use std::collections::{HashMap, HashSet};

use super::conditions::has_effect;
use super::rewriter::Rewriter;
use crate::items::expand_to_text;
use crate::resolve::{CrateId, Dependency};
use crate::tokens::{Edits, ItemHead, MacroCall, MacroDefinition, Module, Run, Token, Tokens};

/// The macros that the loader has passed, by name.
#[derive(Default)]
pub struct Declarers {
    /// There is none where a name could mean two macros.
    declaring: HashMap<String, Option<Declarer>>,
    others: HashSet<String>,
}

#[derive(PartialEq)]
struct Declarer {
    home: CrateId,
    /// With the brackets around them.
    rules: String,
}

impl Declarers {
    pub fn note(&mut self, home: CrateId, definition: MacroDefinition) {
        let name = definition.name.name();
        let body = definition.body.through(definition.body.closing());
        if !self.declaring.contains_key(name) && !body.tokens().any(|token| self.declares(token)) {
            self.others.insert(name.to_owned());
            return;
        }
        let new = Declarer { home, rules: body.text().to_owned() };
        // A macro under a `cfg` may have a twin, and one in another's tokens may never be defined.
        let is_certain = ItemHead::around(definition.keyword).attribute("cfg").is_none()
            && !definition.keyword.in_macro();
        let has_rival = self.others.contains(name)
            || self.declaring.get(name).is_some_and(|known| known.as_ref() != Some(&new));
        self.declaring.insert(name.to_owned(), (is_certain && !has_rival).then_some(new));
    }

    fn declares(&self, token: Token) -> bool {
        Module::at(token).is_some_and(Module::has_file)
            || MacroCall::at(token)
                .is_some_and(|call| self.declaring.contains_key(call.name.name()))
    }

    /// If a call of one begins at this token, its code and what that expands to. A call that
    /// stays keeps its macro, which is then refused.
    pub fn expand<'a>(&self, rewriter: &Rewriter, first: Token<'a>) -> Option<(Run<'a>, String)> {
        if self.declaring.is_empty() || first.in_macro() {
            return None;
        }
        let call = MacroCall::at_path(first)?;
        let declarer = self.declaring.get(call.name.name())?.as_ref()?;
        // A condition on the call would pass to the first of its items alone.
        if ItemHead::around(first).attributes().any(|attribute| has_effect(rewriter, attribute)) {
            return None;
        }
        let rules = declarer.rules_in(rewriter)?;
        let expansion = expand_to_text(&rules, call.bracket.through(call.last()).text())?;
        Some((first.through(call.last()), expansion))
    }
}

impl Declarer {
    /// Its rules, with `$crate` as the calling crate would write it.
    fn rules_in(&self, caller: &Rewriter) -> Option<String> {
        if self.home == caller.id {
            return Some(self.rules.clone());
        }
        let mut dependencies = caller.own_crate().dependencies.iter();
        let (name, _) = dependencies.find(|(_, to)| **to == Dependency::Inlined(self.home))?;
        let tokens = Tokens::new(&self.rules).ok()?;
        let mut edits = Edits::new(&tokens);
        for dollar in tokens.all().filter(|token| token.begins(&["$", "crate"])) {
            edits.replace(dollar.through(dollar.next()).span(), format!(" ::{name}"));
        }
        Some(edits.apply())
    }
}
