//! Compiles a source as a judge would: one file in an empty folder, without cargo's variables.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Edition;
use tempfile::TempDir;

use crate::files;

/// The name of the file that is compiled.
pub const MAIN: &str = "main.rs";

/// How many errors a message quotes.
const ERRORS_SHOWN: usize = 3;

/// MIR spells out every byte of a static, so a large array would take minutes.
const MAX_MIR_BYTES: u64 = 8 << 20;

/// A compiler, with the flags of a judge or those that cargo gives to one crate.
#[derive(Clone)]
pub struct Rustc {
    pub path: PathBuf,
    pub edition: Edition,
    pub cfgs: Vec<String>,
    /// The flags that give it other crates.
    pub externs: Vec<String>,
    /// For `env!` and procedural macros. A judge sets none.
    pub variables: BTreeMap<String, String>,
}

pub enum Outcome {
    Accepted(Compiled),
    Rejected(Rejection),
}

/// What rustc made of a source. The files last as long as this does.
pub struct Compiled {
    folder: TempDir,
    pub warnings: Vec<Diagnostic>,
}

/// Why rustc did not compile a source. It displays as the first errors, as rustc prints them.
pub struct Rejection {
    /// The warnings too.
    pub diagnostics: Vec<Diagnostic>,
    stderr: String,
}

impl Rustc {
    /// Cargo's compiler.
    pub fn new(edition: Edition) -> Result<Self> {
        let path = locate(None)?;
        Ok(Self {
            path,
            edition,
            cfgs: Vec::new(),
            externs: Vec::new(),
            variables: BTreeMap::new(),
        })
    }

    /// Finds these lints, whatever the source allows, and generates no code.
    pub fn lint(&self, source: &str, lints: &[&str]) -> Result<Outcome> {
        self.run(source, &[&["-O".to_owned()], &lint_flags(lints)[..]].concat())
    }

    /// The names of those of its `externs` that a source does without, unless it does not compile.
    pub fn unused_crates(&self, source: &str) -> Result<Option<Vec<String>>> {
        let Outcome::Accepted(compiled) = self.lint(source, &["unused_crate_dependencies"])? else {
            return Ok(None);
        };
        let names = compiled.warnings.iter().filter_map(|lint| lint.message.split('`').nth(1));
        Ok(Some(names.map(str::to_owned).collect()))
    }

    /// [`Self::lint`] for a crate's own files.
    pub fn lint_in_place(&self, root: &Path, flags: &[&str], lints: &[&str]) -> Result<Outcome> {
        let folder = files::temporary_folder()?;
        let mut command = self.command(root);
        command.arg("--out-dir").arg(folder.path()).args(flags).args(lint_flags(lints));
        self.outcome(command, folder)
    }

    /// The source as rustc has understood it, unless it does not compile or that is too long.
    pub fn mir(&self, source: &str) -> Result<Option<String>> {
        let folder = files::temporary_folder()?;
        let mut command = self.command_in(&folder, source)?;
        command.args(["--emit=mir=-", "--cap-lints=allow"]);
        let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut rustc = started.with_context(|| self.cannot_run())?;
        let mut mir = Vec::new();
        rustc.stdout.take().expect("it is piped").take(MAX_MIR_BYTES).read_to_end(&mut mir)?;
        let is_whole = (mir.len() as u64) < MAX_MIR_BYTES;
        if !is_whole {
            // It may just have ended.
            let _ = rustc.kill();
        }
        let is_accepted = rustc.wait()?.success();
        Ok((is_whole && is_accepted).then(|| String::from_utf8_lossy(&mir).into_owned()))
    }

    pub fn compile(&self, source: &str, link_flags: &[String]) -> Result<Outcome> {
        // The debug information of `std` takes time to link, and names all its types.
        let usual = ["-O", "-Cstrip=debuginfo"].map(str::to_owned);
        self.run(source, &[&usual, link_flags].concat())
    }

    pub fn run(&self, source: &str, flags: &[impl AsRef<str>]) -> Result<Outcome> {
        let folder = files::temporary_folder()?;
        let mut command = self.command_in(&folder, source)?;
        command.args(flags.iter().map(AsRef::as_ref));
        self.outcome(command, folder)
    }

    fn outcome(&self, mut command: Command, folder: TempDir) -> Result<Outcome> {
        let output = command.output().with_context(|| self.cannot_run())?;

        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        let diagnostics =
            stderr.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        if output.status.success() {
            return Ok(Outcome::Accepted(Compiled { folder, warnings: diagnostics }));
        }
        Ok(Outcome::Rejected(Rejection { diagnostics, stderr }))
    }

    /// Writes the source into `folder`, where the command will compile it.
    fn command_in(&self, folder: &TempDir, source: &str) -> Result<Command> {
        fs::write(folder.path().join(MAIN), source).context("cannot write a temporary file")?;
        let mut command = self.command(Path::new(MAIN));
        command.current_dir(folder);
        // The judge has none of the user's variables, but for a `PATH` to its linker.
        for (name, _) in env::vars_os().filter(|(name, _)| name != "PATH") {
            if source.contains(&format!("option_env!({name:?})")) {
                command.env_remove(name);
            }
        }
        Ok(command)
    }

    fn command(&self, root: &Path) -> Command {
        let mut command = Command::new(&self.path);
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO") {
                command.env_remove(name);
            }
        }
        command.arg(root).args(["--edition", self.edition.as_str(), "--error-format=json"]);
        command.args(self.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
        command.args(&self.externs).envs(&self.variables);
        command
    }

    fn cannot_run(&self) -> String {
        format!("cannot run `{}`", self.path.display())
    }
}

fn lint_flags(lints: &[&str]) -> Vec<String> {
    let mut flags = vec!["--emit=metadata".to_owned(), "--cap-lints=allow".to_owned()];
    flags.extend(lints.iter().map(|lint| format!("--force-warn={lint}")));
    flags
}

impl Compiled {
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn executable(&self) -> PathBuf {
        self.file(&format!("main{EXE_SUFFIX}"))
    }
}

impl Rejection {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error)
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rendered = self.errors().filter_map(|error| error.rendered.as_deref());
        let errors: String = rendered.take(ERRORS_SHOWN).collect();
        // A compiler that does not know a flag says so in plain text.
        let text = if errors.is_empty() { &self.stderr } else { &errors };
        f.write_str(text.trim_end())
    }
}

/// The compiler at `path`, or else cargo's, named so that it is found from any folder.
pub fn locate(path: Option<&Path>) -> Result<PathBuf> {
    match path {
        Some(name) if name.components().count() == 1 => Ok(name.to_owned()),
        Some(path) => Ok(std::path::absolute(path)?),
        None => {
            // In another folder, rustup could choose another toolchain.
            let sysroot = PathBuf::from(ask("--print=sysroot")?.trim());
            let path = sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"));
            Ok(if path.is_file() { path } else { default_name().into() })
        }
    }
}

/// The target that programs are built for here.
pub fn host() -> Result<String> {
    let about = ask("-vV")?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("rustc names no host")?.to_owned())
}

/// The cfgs that rustc sets without being asked.
pub fn usual_cfgs() -> Result<Vec<String>> {
    Ok(ask("--print=cfg")?.lines().map(str::to_owned).collect())
}

fn default_name() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

fn ask(flag: &str) -> Result<String> {
    let output = Command::new(default_name()).arg(flag).output().context("cannot run rustc")?;
    ensure!(output.status.success(), "`rustc {flag}` failed");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
