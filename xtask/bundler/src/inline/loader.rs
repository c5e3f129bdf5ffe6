//! Walks the tokens of a crate's files, and hands each to the code that rewrites its kind.

use anyhow::{anyhow, ensure, Context, Result};

use super::builtins::{self, BuiltinCall};
use super::declarers::Declarers;
use super::extents::Extents;
use super::inputs::Inputs;
use super::location::Location;
use super::rewriter::{Pass, Rewriter};
use super::root::Hoisted;
use super::shadows::Builtin;
use super::survey::Survey;
use super::{attributes, conditions, externs, paths, position, procedural};
use crate::migrate;
use crate::refusal::{Condition, Place};
use crate::resolve::exports::stand_in;
use crate::resolve::CrateId;
use crate::tokens::{Attribute, Class, Edits, ExternCrate, MacroCall, MacroDefinition, Module};
use crate::tokens::{Run, Source, Token, Tokens};

/// Deeper than any real tree of modules, and shallower than the stack.
const MAX_DEPTH: usize = 64;

pub struct Loader<'a> {
    inputs: Inputs<'a>,
    pass: Pass<'a>,
    declarers: Declarers,
    pub hoisted: Hoisted,
    /// The paths of the solution's modules that have a file of their own.
    pub file_modules: Vec<Vec<String>>,
}

impl<'a> Loader<'a> {
    pub fn new(inputs: Inputs<'a>, pass: Pass<'a>) -> Self {
        Self {
            inputs,
            pass,
            declarers: Declarers::default(),
            hoisted: Hoisted::default(),
            file_modules: Vec::new(),
        }
    }

    /// The source of each crate, with the files of its modules in place but not indented.
    pub fn load_crates(&mut self) -> Result<Vec<Source>> {
        let mut sources = Vec::new();
        // Libraries first, since their macros can declare the modules of their users.
        for (id, own) in self.inputs.crates.iter().enumerate().rev() {
            sources.push(match &own.exports {
                Some(exports) => self.load(id, &Location::root(own), stand_in(exports).into())?,
                None => self.load_file(id, &Location::root(own))?,
            });
        }
        sources.reverse();
        Ok(sources)
    }

    fn load_file(&mut self, id: CrateId, location: &Location) -> Result<Source> {
        self.load(id, location, self.inputs.migration.read(&location.file)?)
    }

    fn load(&mut self, id: CrateId, location: &Location, mut source: Source) -> Result<Source> {
        let place = |line| Place::new(&location.file, location.call_line.unwrap_or(line));
        ensure!(location.depth < MAX_DEPTH, "{}: it includes itself", place(1));
        loop {
            let tokens = Tokens::new(&source.text)
                .map_err(|error| anyhow!("{}: {error}", place(error.span().start().line)))?;
            let mut rewriter = Rewriter {
                inputs: self.inputs,
                id,
                pass: self.pass,
                tokens: &tokens,
                location,
                extents: Extents::new(&tokens),
                edits: Edits::new(&tokens),
            };
            // A `cfg_attr` can stand for any attribute, so those are written out first.
            conditions::expand_cfg_attrs(&mut rewriter, &tokens);
            if !rewriter.edits.is_empty() {
                source = rewriter.edits.apply_to(&source);
                continue;
            }
            let mut token = tokens.root().next();
            while token != tokens.root().closing() {
                token = self.visit(&mut rewriter, token, &source)?;
            }
            return Ok(rewriter.edits.apply_to(&source));
        }
    }

    /// Deals with what starts at this token, and returns the token to go on from.
    fn visit<'t>(
        &mut self,
        rewriter: &mut Rewriter<'t>,
        token: Token<'t>,
        file: &Source,
    ) -> Result<Token<'t>> {
        let expanded = procedural::expand(rewriter, token);
        if let Some((call, text)) = expanded.or_else(|| self.declarers.expand(rewriter, token)) {
            let location = rewriter.location.of_expansion(token);
            let mut code = self.load(rewriter.id, &location, text.into())?;
            code.adopt_refusals(file, call.span());
            return Ok(replace_call(rewriter, call, code));
        }
        if let Some(definition) = MacroDefinition::at(token) {
            self.declarers.note(rewriter.id, definition);
        }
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
            rewriter.refuse_if_quoted(token);
            externs::rewrite(rewriter, survey, &mut self.hoisted, item);
            return Ok(item.semicolon());
        }
        if let Some(end) = conditions::decide_selection_arm(rewriter, token) {
            return Ok(end);
        }
        if let Some(definition) = MacroDefinition::at(token) {
            doubt_older_macro(rewriter, definition);
        } else if Module::at(token).is_some() {
            // It may get imports.
            rewriter.refuse_if_quoted(token);
        } else if let Some(call) = MacroCall::at(token) {
            builtins::doubt_shadowed(rewriter, call);
            paths::qualify_inner_macro(rewriter, survey, call);
        } else if token.is("crate") {
            paths::rewrite_crate_keyword(rewriter, survey, token);
        } else if token.is_doc_comment() {
            attributes::rewrite_doc_comment(rewriter, token);
        } else if token.class() == Class::Word {
            conditions::decide_setting_given_to_macro(rewriter, token);
            position::refuse_reflection(rewriter, token);
            paths::rewrite_global_path(rewriter, survey, token);
            position::refuse_alias(rewriter, token);
            if let Some(word) = migrate::macros::rewritten(token, rewriter.own_crate().edition) {
                rewriter.edits.replace(token.span(), word);
            }
        } else if token.class() == Class::Literal {
            position::doubt_debug_format(rewriter, token);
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
            let cause =
                "a macro declares this module's file, and a call of it cannot be written out";
            rewriter.refuse(module.body, cause, "write the `mod` outside the macro");
            return Ok(());
        }
        let location = rewriter.location.of_module(module);
        if !rewriter.is_library() {
            self.file_modules.push(location.module_path[1..].to_vec());
        }
        let body = if location.file.is_file() {
            self.load_file(rewriter.id, &location)?
        } else if module.keyword.in_call() {
            // The macro may make something else of it. If not, the compiler says so.
            return Ok(());
        } else {
            // Cargo has built the crate, so this is behind a `cfg` that does not hold here.
            "compile_error!(\"this module has no file\");".into()
        };
        rewriter.substitute(module.body.alone(), body.between(" {\n", "\n}"));
        Ok(())
    }

    fn include<'t>(
        &mut self,
        rewriter: &mut Rewriter<'t>,
        call: BuiltinCall<'t>,
    ) -> Result<Token<'t>> {
        let Some(location) = builtins::locate_included(rewriter, call) else {
            return Ok(call.whole.end);
        };
        let code = self.load_file(rewriter.id, &location)?;
        Ok(replace_call(rewriter, call.whole, code))
    }
}

/// Puts code in the place of the call that stands for it, and returns the token to go on from.
fn replace_call<'t>(rewriter: &mut Rewriter, mut call: Run<'t>, code: Source) -> Token<'t> {
    let is_items = starts_statement(call.first) && syn::parse_file(&code.text).is_ok();
    let code = match syn::parse_str::<syn::Expr>(&code.text) {
        // `format!` and its kin take a literal only without brackets.
        Ok(syn::Expr::Lit(_)) if !code.text.contains('\n') => code.between(" ", " "),
        Ok(_) if !is_items && !is_among_items(call.first) => code.between("(", "\n)"),
        _ => code.between("", "\n"),
    };
    if is_items && call.end.is(";") {
        call.end = call.end.next();
    }
    rewriter.substitute(call, code);
    call.end
}

fn is_among_items(first: Token) -> bool {
    let in_module = first.is_top_level() || Module::opened_by(first.parent()).is_some();
    in_module && starts_statement(first)
}

fn starts_statement(first: Token) -> bool {
    first.previous().is_any(&["", ";", "{", "}", "]"]) || first.previous().is_doc_comment()
}

/// The macro is checked once pruning has shown which of its calls are left.
fn doubt_older_macro(rewriter: &mut Rewriter, definition: MacroDefinition) {
    let own = rewriter.own_crate();
    let Some(edition) = rewriter.inputs.migration.edition.filter(|&edition| edition > own.edition)
    else {
        return;
    };
    if own.exports.is_none() && definition.export().is_some() && !definition.keyword.in_rules() {
        let cause = format!(
            "this macro is written in edition {}, and could mean something else in {edition}",
            own.edition
        );
        let condition = Condition::MacroChanges(own.edition);
        let advice = own.advice(&format!("move its crate to edition {edition}"));
        rewriter.refuse_if(condition, definition.body, cause, advice);
    }
}
