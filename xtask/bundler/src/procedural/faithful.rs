//! Makes the tokens that a macro returns into text that means the same, or says why it cannot.

use std::collections::{HashMap, HashSet};

use anyhow::{bail, ensure, Result};
use cargo_metadata::Edition;
use syn::visit::{self, Visit};

use super::driver::Expansion;
use crate::migrate::macros::is_into_iter;
use crate::tokens::{name_of, Edits, Run, Token, Tokens};

/// Text has no hygiene, so no variable that the macro hides may share its name with another.
/// `around` is the code whose variables the expansion can see or shadow.
pub fn check_hygiene(expansion: &Expansion, tokens: &Tokens, around: &str) -> Result<()> {
    if expansion.hygienic.is_empty() {
        return Ok(());
    }
    let mut variables = Variables::default();
    for code in [&expansion.text, around] {
        if let Ok(block) = syn::parse_str(&format!("{{{code}\n}}")) {
            variables.visit_block(&block);
        }
    }
    let around = Tokens::new(around)?;
    for name in expansion.hygienic.iter().filter(|&name| variables.0.contains(name)) {
        let hidden = expansion.hygienic.iter().filter(|&other| other == name).count();
        let words = tokens.all().chain(around.all());
        if words.filter(|word| word.text().trim_start_matches('\'') == name).count() > hidden {
            bail!("only hygiene tells its `{name}` from another");
        }
    }
    Ok(())
}

/// What a macro writes is in the edition of its own crate, and rustc does not migrate it.
pub fn check_edition(expansion: &Tokens, call: Run, own: Edition, bundles: Edition) -> Result<()> {
    let written = expansion.all().filter(|&word| is_into_iter(word)).count();
    let given = call.tokens().filter(|&word| is_into_iter(word)).count();
    ensure!(
        own.max(Edition::E2018) >= bundles || written <= given,
        "it writes `.into_iter()` in edition {own}, which can mean something else in {bundles}"
    );
    Ok(())
}

/// The expansion, in which each block that the macro has passed on has its comments and layout.
pub fn with_blocks_as_written(expansion: &Tokens, call: Run) -> String {
    let mut written = HashMap::new();
    for block in call.tokens().filter_map(block_at) {
        let text = written.entry(texts(block)).or_insert(Some(block.text()));
        // Spaces tell `a && b` from `a & &b`.
        if *text != Some(block.text()) {
            *text = None;
        }
    }
    let mut edits = Edits::new(expansion);
    for block in expansion.all().filter_map(block_at) {
        if let Some(&Some(text)) = written.get(&texts(block)) {
            edits.replace(block.span(), text);
        }
    }
    edits.apply()
}

fn block_at(brace: Token<'_>) -> Option<Run<'_>> {
    brace.is("{").then(|| brace.through(brace.closing()))
}

fn texts(code: Run<'_>) -> Vec<&str> {
    code.tokens().map(Token::text).collect()
}

/// The names that patterns and labels bind.
#[derive(Default)]
struct Variables(HashSet<String>);

impl Visit<'_> for Variables {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.0.insert(name_of(&pattern.ident));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_label(&mut self, label: &syn::Label) {
        self.0.insert(name_of(&label.name.ident));
    }
}
