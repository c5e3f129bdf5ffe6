//! Carries crates of an older edition into the bundle's, by the compiler's own migration lints.

mod lints;
pub mod macros;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::Edition;
use itertools::Itertools;

use self::lints::Lint;
use crate::refusal::{Condition, Place, Refusal};
use crate::resolve::{Crate, Plan, SOLUTION};
use crate::tokens::{Source, Span};
use crate::toolchain::rustc::{Outcome, Rustc};
use crate::{files, parallel};

#[derive(Default)]
pub struct Migration {
    /// The bundle's, once it is known.
    pub edition: Option<Edition>,
    /// The roots of the crates that rustc has been asked about.
    linted: HashSet<PathBuf>,
    /// By the canonical path of their file. None adds a line.
    replacements: HashMap<PathBuf, Vec<(Span, Source)>>,
}

impl Migration {
    /// Adds what these crates need. Only they are checked again, each once.
    pub fn cover(&mut self, crates: &[Crate], plan: &Plan) -> Result<()> {
        if self.edition != Some(plan.edition) {
            *self = Self { edition: Some(plan.edition), ..Self::default() };
        }
        let older = crates.iter().filter(|old| old.edition < plan.edition && old.exports.is_none());
        let older = older.filter(|old| self.linted.insert(old.root.clone())).collect_vec();
        if older.is_empty() {
            return Ok(());
        }
        (plan.begin)("migrating older editions");
        let mut judges = plan.bare_rustc.clone();
        judges.edition = plan.edition;
        judges.cfgs = plan.cfgs();
        let solution = &crates[SOLUTION].root;
        let found = parallel::map(&older, |old| lint(old, solution, &judges));
        for (old, diagnostics) in older.iter().zip(found) {
            for lint in diagnostics?.iter().filter_map(Lint::of) {
                self.add(&lint, old);
            }
        }
        Ok(())
    }

    /// Takes the lint's fix if rustc is sure of one, and otherwise refuses the code.
    fn add(&mut self, lint: &Lint, owner: &Crate) {
        let Span { start, end } = lints::bytes(lint.span);
        let mut refuse = |byte, cause: &str, condition| {
            let file = &lint.span.file_name;
            let place = Place::new(file.as_ref(), lint.span.line_start);
            let advice = format!("{}, or pass an older `--edition`", owner.advice("rewrite this"));
            let refusal = Refusal { place, cause: cause.to_owned(), advice, condition };
            self.replace(file, byte..byte, refusal.into());
        };
        if lint.depends_on_call() {
            // Inside the word, so that it goes if `macros::rewritten` has another for it.
            return refuse(start + 1, lint.message, Condition::Always);
        }
        let Some(fix) = lint.fix() else {
            return refuse(end, lint.message, Condition::Always);
        };
        if lint.changes_payload() {
            let cause = "the payload of this panic has another type since Rust 2021";
            refuse(start, cause, Condition::PanicIsCaught);
        }
        for (span, text) in fix {
            self.replace(&span.file_name, lints::bytes(span), text.into());
        }
    }

    fn replace(&mut self, file: &str, span: Span, new: Source) {
        // What a macro of `std` expands to has no file here.
        let Ok(file) = Path::new(file).canonicalize() else {
            return;
        };
        let replacements = self.replacements.entry(file).or_default();
        let replacement = (span, new);
        // A macro is linted once for each of its calls.
        if !replacements.contains(&replacement) {
            replacements.push(replacement);
        }
    }

    /// A source file as the bundle's edition needs it, and as the compiler reads it.
    pub fn read(&self, file: &Path) -> Result<Source> {
        let text = files::read_text(file)?;
        let fixes = self.replacements.get(&file.canonicalize()?);
        let mut replacements = fixes.cloned().unwrap_or_default();
        replacements.push((0..start_of_code(&text), Source::default()));
        for (byte, _) in text.match_indices("\r\n") {
            replacements.push((byte..byte + 1, Source::default()));
        }
        Ok(Source::from(text).spliced(replacements))
    }
}

/// What rustc says about carrying a crate into the edition of the judge's compiler.
fn lint(old: &Crate, solution: &Path, judges: &Rustc) -> Result<Vec<Diagnostic>> {
    let groups = lints::groups(judges.edition);
    let kind = if old.root == solution { "--crate-type=bin" } else { "--crate-type=lib" };
    let flags = ["--crate-name", &old.name, kind];
    let cargos = old.configure(judges);
    let mut optimised = cargos.clone();
    if !old.is_third_party() {
        optimised.cfgs.extend(judges.cfgs.iter().cloned());
    }
    let mut outcome =
        optimised.lint_in_place(&old.root, &[&flags[..], &["-O"]].concat(), &groups)?;
    // Cargo has checked its dependencies without the judge's cfgs, so they may lack an item.
    if let Outcome::Rejected(_) = outcome {
        outcome = cargos.lint_in_place(&old.root, &flags, &groups)?;
    }
    match outcome {
        Outcome::Accepted(compiled) => Ok(compiled.warnings),
        Outcome::Rejected(errors) => bail!("cannot check the edition of {}:\n{errors}", old.name),
    }
}

/// Past any byte order mark and `#!` line, but not past that line's end.
fn start_of_code(text: &str) -> usize {
    let code = text.trim_start_matches('\u{feff}');
    let is_shebang =
        code.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
    match text.find('\n') {
        Some(line_end) if is_shebang => line_end,
        _ => text.len() - code.len(),
    }
}
