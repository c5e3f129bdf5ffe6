//! One of a workspace's programs, which cargo builds.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::rc::Rc;
use std::{env, fs};

use anyhow::{anyhow, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, CompilerMessage, Message, Package, Target};
use itertools::Itertools;

use super::freshness::Ledger;
use super::manifest::BundleSettings;
use crate::progress::progress;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::run::source::cache::{self, Inputs, Shelf};
use crate::run::source::compiler::Compiler;
use crate::run::source::diagnostics::{first_diagnostics, show_warnings, CompileError};
use crate::run::source::language::RUST;
use crate::run::source::linker;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::trusted;
use crate::{files, text};

/// What a judge's `rustc -O` does, and the lines that a backtrace needs, whatever the workspace's
/// profiles say.
const PROFILES: [(&str, &str); 4] = [
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
    ("CARGO_PROFILE_DEV_DEBUG", "line-tables-only"),
];

/// One binary or example of a package.
#[derive(Clone)]
pub struct CargoTarget {
    /// Shared, since a package may have hundreds of binaries.
    pub package: Rc<Package>,
    pub target: Target,
    target_dir: PathBuf,
    /// From [`Self::build_silently`], so that one command asks cargo once.
    built: OnceCell<PathBuf>,
}

/// What cargo said while it built.
struct Build {
    output: Output,
    artifacts: Vec<Artifact>,
    diagnostics: Vec<CompilerMessage>,
}

impl CargoTarget {
    pub fn new(package: &Rc<Package>, target: &Target, target_dir: &Path) -> Self {
        Self {
            package: Rc::clone(package),
            target: target.clone(),
            target_dir: target_dir.to_owned(),
            built: OnceCell::new(),
        }
    }

    /// The folder of the crate's manifest.
    pub fn folder(&self) -> &Path {
        let folder = self.package.manifest_path.parent();
        folder.expect("a manifest is in a folder").as_std_path()
    }

    /// Where its crate keeps a C++ solution, for a judge that takes no Rust.
    pub fn port(&self) -> PathBuf {
        self.folder().join("cpp").join("port.cpp")
    }

    /// The file that has its `main`.
    pub fn source(&self) -> &Path {
        self.target.src_path.as_std_path()
    }

    /// Builds it as `cargo build --release` would, with no word of warnings.
    pub fn build_silently(&self) -> Result<PathBuf> {
        if let Some(executable) = self.built.get() {
            return Ok(executable.clone());
        }
        let built = self.build(self.command("rustc").arg("--release"), trusted::stack());
        let (executable, _) =
            built.with_context(|| format!("{} does not build", self.target.name))?;
        Ok(self.built.get_or_init(|| executable).clone())
    }

    /// Builds it with the features, cfgs and profile that its submission has on the judge.
    /// The error may be a [`CompileError`].
    pub fn build_submission(&self, options: &BuildOptions) -> Result<Program> {
        Compiler::find(&RUST, options)?;
        let (profile, checks) = match options.profile {
            Profile::Release => ("release", "off"),
            Profile::Debug => ("dev", "on"),
        };
        // These replace the user's rustflags, which no judge has.
        let mut flags = options.judge.cfgs.iter().map(|cfg| format!("--cfg={cfg}")).collect_vec();
        flags.push(format!("-Coverflow-checks={checks}"));
        flags.push(format!("-Cdebug-assertions={checks}"));
        flags.push("-Aunexpected_cfgs".to_owned());
        let mut command = self.command("rustc");
        command.args(["--profile", profile]).envs(PROFILES);
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        command.args(BundleSettings::of(&self.package)?.feature_flags());
        let (executable, build) = self.build(&mut command, options.stack)?;
        if !options.is_quiet {
            show_warnings(&build.new_warnings());
        }
        Ok(Program::new(executable))
    }

    /// Returns a copy of the program, which no later build overwrites.
    fn build(&self, command: &mut Command, stack: Option<Mebibytes>) -> Result<(PathBuf, Build)> {
        let _waiting = progress("building {msg}…", 0).with_message(self.target.name.clone());
        let folder = self.cargo_dir();
        let _building = cache::lock(&folder.with_extension("lock"))
            .with_context(|| format!("cannot build in {}", files::shown(&folder)))?;
        let mut ledger = Ledger::open(&folder);
        for package in ledger.refresh() {
            for profile in ["release", "dev"] {
                // This fails for a package that has left the workspace, and then need not be done.
                self.command("clean")
                    .args(["--profile", profile, "--package", &package.repr])
                    .output()?;
            }
        }
        let kind = if self.target.is_example() { "example" } else { "bin" };
        command.arg(format!("--package={}@{}", self.package.name, self.package.version));
        command.arg(format!("--{kind}={}", self.target.name));
        command.args(["--message-format=json", "--"]).args(linker::rust_flags(stack)?);
        let build = Build::run(command)?;
        let Some(executable) = build.executable() else {
            ledger.save()?;
            return Err(build.failure(self.source()));
        };
        let list = fs::read_to_string(executable.with_extension("d")).unwrap_or_default();
        let packages = build.artifacts.iter().map(|artifact| artifact.package_id.clone());
        let local = packages.filter(|id| id.repr.contains("path+")).collect_vec();
        ledger.add(cache::listed_files(&list), &local);
        ledger.save()?;
        Ok((self.keep(executable, command)?, build))
    }

    fn keep(&self, executable: &Path, command: &Command) -> Result<PathBuf> {
        let name = executable.file_name().unwrap_or_default();
        let recipe = (command.get_args().collect_vec(), command.get_envs().collect_vec());
        let inputs = Inputs::new([], cache::modified(executable));
        let folder = Shelf::new(&self.target_dir, recipe).get(&inputs, |folder| {
            let copied = fs::copy(executable, folder.join(name));
            copied.map(drop).with_context(|| format!("cannot write in {}", files::shown(folder)))
        })?;
        Ok(folder.join(name))
    }

    /// Apart from the user's own builds, which other flags would make stale.
    fn cargo_dir(&self) -> PathBuf {
        self.target_dir.join("solutions").join("cargo")
    }

    fn command(&self, verb: &str) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.args([verb, "--quiet", "--manifest-path", self.package.manifest_path.as_str()]);
        command.arg("--target-dir").arg(self.cargo_dir());
        command
    }
}

impl Build {
    fn run(command: &mut Command) -> Result<Self> {
        let output = command.output().context("cannot run cargo")?;
        let mut artifacts = Vec::new();
        let mut diagnostics = Vec::new();
        for message in Message::parse_stream(output.stdout.as_slice()) {
            match message? {
                Message::CompilerArtifact(artifact) => artifacts.push(artifact),
                Message::CompilerMessage(diagnostic) => diagnostics.push(diagnostic),
                _ => {}
            }
        }
        Ok(Self { output, artifacts, diagnostics })
    }

    fn executable(&self) -> Option<&Path> {
        let last = self.artifacts.iter().rev().find_map(|artifact| artifact.executable.as_ref());
        last.filter(|_| self.output.status.success()).map(|path| path.as_std_path())
    }

    /// Cargo repeats the warnings of what it has not compiled this time.
    fn new_warnings(&self) -> String {
        let is_new = |message: &&CompilerMessage| {
            self.artifacts.iter().any(|built| !built.fresh && built.target == message.target)
        };
        let new = self.diagnostics.iter().filter(is_new);
        new.filter_map(|message| message.message.rendered.as_deref()).collect()
    }

    /// It is a verdict only if the compiler refused the code.
    fn failure(&self, source: &Path) -> anyhow::Error {
        let all = self.diagnostics.iter().map(|message| &message.message);
        let errors = all.filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        let printed: String = errors.filter_map(|error| error.rendered.as_deref()).collect();
        if printed.is_empty() {
            let cause = first_diagnostics(&text::readable(&self.output.stderr));
            return anyhow!("cargo cannot build {}:\n{cause}", files::shown(source));
        }
        CompileError { file: files::shown(source), diagnostics: first_diagnostics(&printed) }.into()
    }
}
