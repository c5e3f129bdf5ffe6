//! The edits to one source file, and what every kind of edit needs to know about that file.

use itertools::Itertools;

use super::extents::Extents;
use super::inputs::Inputs;
use super::location::Location;
use super::survey::Survey;
use super::uses::{is_for_stderr, Uses};
use crate::refusal::{Condition, Place, Refusal};
use crate::resolve::{Crate, CrateId, SOLUTION};
use crate::tokens::{Edits, MacroCall, MacroDefinition, Run, Source, Token, Tokens};

#[derive(Clone, Copy)]
pub enum Pass<'a> {
    /// Decides `cfg` attributes and gathers the files, for the survey to read.
    Draft,
    /// Does the same, and makes the code mean in the bundle what it meant in its crate.
    Final(&'a Survey),
}

pub struct Rewriter<'a> {
    pub inputs: Inputs<'a>,
    /// The crate that the file belongs to.
    pub id: CrateId,
    pub pass: Pass<'a>,
    pub tokens: &'a Tokens<'a>,
    pub location: &'a Location,
    pub extents: Extents<'a>,
    pub edits: Edits<'a>,
}

impl<'a> Rewriter<'a> {
    pub fn own_crate(&self) -> &'a Crate {
        &self.inputs.crates[self.id]
    }

    pub fn is_library(&self) -> bool {
        self.id != SOLUTION
    }

    /// Whether this token is directly in the root module of its crate.
    pub fn is_at_crate_root(&self, token: Token) -> bool {
        self.location.depth == 0 && token.is_top_level()
    }

    /// What the macros use whose arguments hold this token.
    pub fn uses_of_calls_around(&self, token: Token) -> Uses {
        let Pass::Final(survey) = self.pass else {
            return Uses::default();
        };
        survey.macros.uses_of(MacroCall::all_around(token).map(|call| call.name.name()))
    }

    /// The crates that this token is compiled in: for an exported macro, those that call it.
    pub fn hosts(&self, token: Token) -> Vec<CrateId> {
        if let (Pass::Final(survey), Some(definition)) = (self.pass, MacroDefinition::around(token))
        {
            let callers = survey.callers(self.id, definition.name.name());
            if !callers.is_empty() {
                return callers;
            }
        }
        vec![self.id]
    }

    /// What this token means. It is refused unless that is the same in each of its hosts.
    pub fn agree_on<T: PartialEq>(&mut self, token: Token, meaning: impl Fn(CrateId) -> T) -> T {
        let hosts = self.hosts(token);
        let first = meaning(hosts[0]);
        if hosts[1..].iter().any(|&host| meaning(host) != first) {
            let names = hosts.iter().map(|&host| &self.inputs.crates[host].name).join(" and ");
            let cause = format!(
                "this means different things when the macro is called from {names}, and a bundle \
                is one crate"
            );
            let advice = "write `$crate` or `pub`, or pass the difference as an argument";
            // The token itself may be edited away, and the bracket around its rule never is.
            let rule = token.ancestors().filter(|bracket| bracket.in_rules()).last();
            let advice = self.own_crate().advice(advice);
            let refusal = self.refusal(Condition::Always, token, cause, advice);
            self.edits.insert(rule.unwrap_or(token).span().start, refusal);
        }
        first
    }

    /// Replaces code by other code of the same meaning, which would show if a macro quoted it.
    pub fn substitute(&mut self, code: Run, text: impl Into<Source>) {
        self.refuse_if_quoted(code.first);
        self.edits.replace(code.span(), text);
    }

    pub fn refuse_if_quoted(&mut self, token: Token) {
        // Which argument is quoted is not known, and a user cannot edit a third party's call.
        if !token.in_call() || self.own_crate().is_third_party() || is_for_stderr(token) {
            return;
        }
        let uses = self.uses_of_calls_around(token);
        if uses.quotes || uses.counts {
            let deed = if uses.quotes { "uses `stringify!`" } else { "counts tokens" };
            let cause =
                format!("this is rewritten in a bundle, and the macro that it is given to {deed}");
            self.refuse(token, &cause, "name it with `use` or `let`, and give the macro that name");
        }
    }

    /// Refuses the bundle if the solution reaches this token.
    pub fn refuse(&mut self, token: Token, cause: &str, advice: &str) {
        self.refuse_if(Condition::Always, token, cause.to_owned(), self.own_crate().advice(advice));
    }

    /// The same if the condition holds too, and with advice that suits whoever wrote the code.
    pub fn refuse_if(&mut self, condition: Condition, token: Token, cause: String, advice: String) {
        let refusal = self.refusal(condition, token, cause, advice);
        self.edits.insert(token.span().start, refusal);
    }

    fn refusal(
        &self,
        condition: Condition,
        token: Token,
        cause: String,
        advice: String,
    ) -> Refusal {
        Refusal { place: self.place(token), cause, advice, condition }
    }

    pub fn place(&self, token: Token) -> Place {
        Place::new(&self.location.file, self.location.line_of(token))
    }
}

/// Whether no macro reads these tokens, so that taking them out changes no match.
pub fn is_inert(code: Run) -> bool {
    if code.first.in_call() {
        return false;
    }
    if !code.first.in_rules() {
        return true;
    }
    let is_matcher = |bracket: Token| bracket.closing().next().begins(&["=", ">"]);
    !code.has_variable() && !code.first.ancestors().any(is_matcher)
}
