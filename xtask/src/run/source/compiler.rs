//! A language's compiler, set up as a judge has it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

use super::cache::{self, Inputs, Shelf};
use super::command::{version_in, Installed, Placeholders};
use super::diagnostics::note_once;
use super::language::Language;
use super::options::{BuildOptions, Profile};
use super::{linker, standard};
use crate::judges::{Judge, LanguageId};
use crate::run::limits::Mebibytes;
use crate::{files, interrupt, text};

/// A runtime that is told its stack needs a little more for its own frames.
const RUNTIME_STACK_KIB: u64 = 96;
/// The JVM refuses more.
const LARGEST_RUNTIME_STACK_KIB: u64 = 1 << 20;

pub struct Compiler<'a> {
    pub language: &'static Language,
    pub placeholders: Placeholders,
    pub options: &'a BuildOptions<'a>,
    installed: Installed,
    /// What it says of its version.
    about: String,
}

/// How a call of the compiler went.
pub struct Compilation {
    pub is_success: bool,
    pub printed: String,
}

impl<'a> Compiler<'a> {
    /// The first of the language's toolchains that works here.
    pub fn find(language: &Language, options: &'a BuildOptions) -> Result<Self> {
        let mut failures = Vec::new();
        for toolchain in language.toolchains(options.judge) {
            match Self::new(toolchain, options) {
                Ok(compiler) => {
                    if !failures.is_empty() {
                        note_once(format!("{}; using {}", failures.join("; "), toolchain.name));
                    }
                    compiler.mention_if_newer();
                    return Ok(compiler);
                }
                Err(error) => failures.push(format!("{error:#}")),
            }
        }
        bail!(failures.iter().dedup().join("; "))
    }

    fn new(language: &'static Language, options: &'a BuildOptions) -> Result<Self> {
        let installed = Installed::find(&language.compile.tool)?;
        let about = language.version_flag.map(|flag| installed.about(flag)).transpose()?;
        let about = about.unwrap_or_default();
        let mut placeholders = placeholders(language, options);
        for flag in linker::flags(language.id, &about, options.stack) {
            placeholders.add("{link}", flag);
        }
        let has_users_standard = installed.flags.iter().any(|flag| flag.starts_with("-std="));
        if language.id == LanguageId::Cpp && !has_users_standard {
            placeholders.add("{standard}", standard::newest(&installed, &about, options)?);
        }
        Ok(Self { language, placeholders, options, installed, about })
    }

    /// Says so if the judge's compiler is older, since this one may accept what that one refuses.
    fn mention_if_newer(&self) {
        let judge = self.options.judge;
        let own = version_in(&self.about);
        let mut compilers = judge.compilers.iter();
        let Some(theirs) = compilers.find(|compiler| compiler.language == self.language.id) else {
            return;
        };
        if own.iter().take(theirs.version.len()).gt(theirs.version) {
            note_once(format!(
                "{} has {} {}; version {} here may accept more",
                judge.name,
                theirs.name,
                theirs.version.iter().join("."),
                own.iter().join(".")
            ));
        }
    }

    /// Where the builds of `source` with these arguments are kept.
    pub fn shelf(&self, source: &Path, template: &str) -> Shelf {
        let arguments = self.placeholders.arguments(&self.installed, template);
        Shelf::new(self.options.target_dir, (&self.installed, arguments, source))
    }

    /// The compiler itself, `known` files, and all that the compiler says it would read now.
    pub fn inputs(
        &self,
        placeholders: &Placeholders,
        known: &[PathBuf],
        text: &str,
    ) -> Result<Inputs> {
        let mut list = Some(String::new());
        if let Some(template) = self.language.list_inputs {
            let output = self.command(placeholders, template).output();
            let output = output.with_context(|| self.cannot_run())?;
            list = output.status.success().then(|| text::lossless(&output.stdout));
        }
        let Some(list) = list else {
            return Ok(Inputs::unknown());
        };
        let paths = known.iter().cloned().chain(cache::listed_files(&list)).unique();
        let path = &self.installed.path;
        let identity = (path.canonicalize().ok(), cache::modified(path), &self.about);
        Ok(Inputs::new(paths, (identity, text, &list)))
    }

    pub fn command(&self, placeholders: &Placeholders, template: &str) -> Command {
        let mut command = self.installed.command();
        command.args(placeholders.arguments(&self.installed, template));
        command
    }

    pub fn run(&self, command: &mut Command) -> Result<Compilation> {
        let output = command.output().with_context(|| self.cannot_run())?;
        // What Ctrl-C has cut short must not be kept as a build.
        interrupt::yield_to_interrupt();
        let printed = text::readable(&[output.stdout, output.stderr].concat());
        // So a shell ends a compiler's script that cannot start the compiler.
        ensure!(
            output.status.code() != Some(127),
            "{}: {}",
            self.cannot_run(),
            text::excerpt(&printed)
        );
        Ok(Compilation { is_success: output.status.success(), printed })
    }

    fn cannot_run(&self) -> String {
        format!("cannot run {}", files::shown(&self.installed.path))
    }
}

/// Those that do not depend on the source.
fn placeholders(language: &Language, options: &BuildOptions) -> Placeholders {
    let judge = options.judge;
    let mut placeholders = Placeholders::default();
    placeholders.set_phrase("{options}", language.options);
    if options.profile == Profile::Debug {
        placeholders.set_phrase("{debug}", language.debug);
    }
    let edition = judge.editions.first().unwrap_or(&Judge::USUAL.editions[0]);
    placeholders.add("{edition}", edition.as_str());
    for define in judge.defines {
        placeholders.add("{define}", define);
    }
    placeholders.add("{defines}", judge.defines.join("%3B"));
    for cfg in judge.cfgs {
        placeholders.add("{cfg}", cfg);
    }
    placeholders
}

/// What a runtime is told of a stack limit.
pub fn runtime_stack_kib(stack: Mebibytes) -> u64 {
    (stack.bytes() / 1024).saturating_sub(RUNTIME_STACK_KIB).min(LARGEST_RUNTIME_STACK_KIB)
}
