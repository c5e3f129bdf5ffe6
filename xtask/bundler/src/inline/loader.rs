//! Walks the tokens of a crate's files, and hands each to the code that rewrites its kind.

use std::path::Path;

use anyhow::{anyhow, ensure, Context, Result};

use super::builtins::{self, BuiltinCall};
use super::editions::{self, Migration};
use super::extents::Extents;
use super::location::Location;
use super::rewriter::{Pass, Rewriter};
use super::root::Hoisted;
use super::shadows::Builtin;
use super::survey::Survey;
use super::{attributes, conditions, externs, paths, position};
use crate::refusal;
use crate::resolve::{Crate, CrateId};
use crate::tokens::{Attribute, Class, Edits, ExternCrate, MacroCall, Module, Token, Tokens};

/// Deeper than any real tree of modules, and shallower than the stack.
const MAX_DEPTH: usize = 32;

pub struct Loader<'a> {
    crates: &'a [Crate],
    migration: &'a Migration,
    workspace: &'a Path,
    pass: Pass<'a>,
    pub hoisted: Hoisted,
}

impl<'a> Loader<'a> {
    pub fn new(
        crates: &'a [Crate],
        migration: &'a Migration,
        workspace: &'a Path,
        pass: Pass<'a>,
    ) -> Self {
        Self { crates, migration, workspace, pass, hoisted: Hoisted::default() }
    }

    /// The text of each crate, with the files of its modules in place but not indented.
    pub fn load_crates(&mut self) -> Result<Vec<String>> {
        let roots = self.crates.iter().map(Location::root).enumerate();
        roots.map(|(id, root)| self.load_file(id, &root)).collect()
    }

    fn load_file(&mut self, id: CrateId, location: &Location) -> Result<String> {
        let place = |line| refusal::place(&location.file, line);
        ensure!(location.depth < MAX_DEPTH, "{}: it includes itself", place(1));
        let mut source = match &self.crates[id].stand_in {
            Some(stand_in) => stand_in.clone(),
            None => self.migration.read(&location.file)?,
        };
        loop {
            let tokens = Tokens::new(&source)
                .map_err(|error| anyhow!("{}: {error}", place(error.span().start().line)))?;
            let mut rewriter = Rewriter {
                crates: self.crates,
                id,
                pass: self.pass,
                workspace: self.workspace,
                location,
                extents: Extents::new(&tokens),
                edits: Edits::new(&tokens),
            };
            // A `cfg_attr` can stand for any attribute, so those are written out first.
            conditions::expand_cfg_attrs(&mut rewriter, &tokens);
            if !rewriter.edits.is_empty() {
                source = rewriter.edits.apply();
                continue;
            }
            let mut token = tokens.root().next();
            while token != tokens.root().closing() {
                token = self.visit(&mut rewriter, token)?;
            }
            return Ok(rewriter.edits.apply());
        }
    }

    /// Deals with what starts at this token, and returns the token to go on from.
    fn visit<'t>(&mut self, rewriter: &mut Rewriter<'t>, token: Token<'t>) -> Result<Token<'t>> {
        if let Some(attribute) = Attribute::at(token).filter(conditions::is_conditional) {
            return Ok(conditions::decide_attribute(rewriter, attribute));
        }
        if let Some(module) = Module::at(token).filter(|module| module.has_file()) {
            self.inline_module(rewriter, module)?;
            return Ok(module.body.next());
        }
        if let Some(call) = BuiltinCall::at(rewriter, token) {
            return self.visit_builtin(rewriter, call).with_context(|| rewriter.place(token));
        }
        match self.pass {
            Pass::Draft => Ok(token.next()),
            Pass::Final(survey) => self.adapt(rewriter, survey, token),
        }
    }

    /// The part of [`Self::visit`] that needs the survey.
    fn adapt<'t>(
        &mut self,
        rewriter: &mut Rewriter<'t>,
        survey: &Survey,
        token: Token<'t>,
    ) -> Result<Token<'t>> {
        if let Some(attribute) = Attribute::at(token) {
            return Ok(attributes::rewrite(rewriter, survey, &mut self.hoisted, attribute));
        }
        if let Some(item) = ExternCrate::at(token) {
            externs::rewrite(rewriter, survey, &mut self.hoisted, item);
            return Ok(item.semicolon());
        }
        if let Some(end) = conditions::decide_selection_arm(rewriter, token) {
            return Ok(end);
        }
        if let Some(call) = MacroCall::at(token) {
            paths::qualify_inner_macro(rewriter, survey, call);
        } else if token.is("crate") {
            paths::rewrite_crate_keyword(rewriter, survey, token);
        } else if token.is_doc_comment() {
            attributes::rewrite_doc_comment(rewriter, token);
        } else if token.class() == Class::Word {
            conditions::refuse_setting_given_to_macro(rewriter, token);
            position::refuse_reflection(rewriter, token);
            paths::rewrite_global_path(rewriter, survey, token);
            if editions::is_widened_fragment(token, rewriter.own_crate()) {
                rewriter.edits.replace(token.span(), "pat_param");
            }
        }
        Ok(token.next())
    }

    fn visit_builtin<'t>(
        &mut self,
        rewriter: &mut Rewriter<'t>,
        call: BuiltinCall<'t>,
    ) -> Result<Token<'t>> {
        if call.builtin == Builtin::Include {
            return self.include(rewriter, call);
        }
        if let Pass::Final(_) = self.pass {
            builtins::evaluate(rewriter, call)?;
        }
        Ok(call.whole.end)
    }

    fn inline_module(&mut self, rewriter: &mut Rewriter, module: Module) -> Result<()> {
        if module.keyword.in_rules() {
            let cause = "a macro declares this module's file";
            rewriter.refuse(module.body, cause, "write the `mod` outside it");
            return Ok(());
        }
        let location = rewriter.location.of_module(module);
        let body = if location.file.is_file() {
            self.load_file(rewriter.id, &location)?
        } else if module.keyword.in_call() {
            // The macro may make something else of it. If not, the compiler says so.
            return Ok(());
        } else {
            // Cargo has built the crate, so this is behind a `cfg` that does not hold here.
            "compile_error!(\"this module has no file\");".to_owned()
        };
        rewriter.edits.replace(module.body.span(), format!(" {{\n{body}\n}}"));
        Ok(())
    }

    fn include<'t>(
        &mut self,
        rewriter: &mut Rewriter<'t>,
        call: BuiltinCall<'t>,
    ) -> Result<Token<'t>> {
        let mut replaced = call.whole;
        let Some(location) = builtins::locate_included(rewriter, call) else {
            return Ok(replaced.end);
        };
        let code = self.load_file(rewriter.id, &location)?;
        let first = replaced.first;
        let in_module = first.is_top_level() || Module::opened_by(first.parent()).is_some();
        let starts_item = first.previous().is_any(&["", ";", "{", "}", "]"]);
        let is_items = in_module && starts_item || syn::parse_str::<syn::Expr>(&code).is_err();
        if is_items && replaced.end.is(";") {
            replaced.end = replaced.end.next();
        }
        let code = if is_items { format!("{code}\n") } else { format!("({code}\n)") };
        rewriter.substitute(replaced, code);
        Ok(replaced.end)
    }
}
