//! Compiles a bundle as a judge would: one file in an empty folder, without cargo's variables.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Edition;
use itertools::Itertools;
use tempfile::TempDir;

use super::cargo::Cargo;
use crate::files;
use crate::resolve::{Crate, Dependency};

/// The name of the file that is compiled.
pub const MAIN: &str = "main.rs";

pub struct Rustc {
    path: PathBuf,
    edition: Edition,
    /// The flags that give it the crates which the judge provides.
    provided: Vec<String>,
}

/// A compiled bundle. Its file lasts as long as this does.
pub struct Executable {
    pub path: PathBuf,
    _folder: TempDir,
}

/// What the compiler said about a source that it could compile, or about one it could not.
pub type Outcome<T> = std::result::Result<(T, Vec<Diagnostic>), Rejection>;

/// The compiler's first errors, as it prints them.
pub struct Rejection(pub String);

impl Rustc {
    pub fn new(
        path: Option<&Path>,
        edition: Edition,
        cargo: &Cargo,
        crates: &[Crate],
    ) -> Result<Self> {
        let located = locate(path)?;
        Ok(Self {
            provided: provided(path.and(Some(&located)), cargo, crates)?,
            path: located,
            edition,
        })
    }

    /// Finds these lints, whatever the source allows, and generates no code.
    pub fn lint(&self, source: &str, lints: &[&str]) -> Result<Outcome<TempDir>> {
        let lints = lints.iter().map(|lint| format!("--force-warn={lint}"));
        let flags = ["--emit=metadata", "--cap-lints=allow"].map(String::from);
        self.run(source, flags.into_iter().chain(lints))
    }

    pub fn compile(&self, source: &str) -> Result<Outcome<Executable>> {
        Ok(self.run(source, [])?.map(|(folder, warnings)| {
            let name = format!("main{}", std::env::consts::EXE_SUFFIX);
            let executable = Executable { path: folder.path().join(name), _folder: folder };
            (executable, warnings)
        }))
    }

    fn run(
        &self,
        source: &str,
        flags: impl IntoIterator<Item = String>,
    ) -> Result<Outcome<TempDir>> {
        let folder = files::temporary_folder()?;
        files::create(&folder.path().join(MAIN), source)?;
        let mut command = Command::new(&self.path);
        let is_cargos = |name: &OsString| name.to_string_lossy().starts_with("CARGO");
        for (name, _) in std::env::vars_os().filter(|(name, _)| is_cargos(name)) {
            command.env_remove(name);
        }
        command.args(["--edition", self.edition.as_str(), "-O", MAIN]);
        command.arg("--error-format=json").args(&self.provided);
        let output = (command.args(flags).current_dir(&folder).output())
            .with_context(|| format!("cannot run `{}`", self.path.display()))?;
        let said = String::from_utf8_lossy(&output.stderr);
        let parse = |line| serde_json::from_str::<Diagnostic>(line).ok();
        let diagnostics = said.lines().filter_map(parse);
        if output.status.success() {
            return Ok(Ok((folder, diagnostics.collect())));
        }
        let errors = diagnostics.filter(|it| it.level == DiagnosticLevel::Error);
        let errors = String::from_iter(errors.filter_map(|it| it.rendered).take(3));
        let text = if errors.is_empty() { &*said } else { &errors };
        Ok(Err(Rejection(text.trim_end().to_owned())))
    }
}

fn provided(rustc: Option<&Path>, cargo: &Cargo, crates: &[Crate]) -> Result<Vec<String>> {
    let dependencies = crates.iter().flat_map(|it| it.dependencies.values());
    let wanted = Vec::from_iter(dependencies.filter_map(|dependency| match dependency {
        Dependency::Provided(name) => Some(name),
        _ => None,
    }));
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let build = cargo.build(rustc)?;
    let mut flags = Vec::new();
    for name in wanted {
        // By name, since another version of cargo identifies packages differently.
        let library = build.library(|it| it.target.name.replace('-', "_") == *name);
        let file = library.and_then(|it| it.filenames.first());
        let file = file.with_context(|| format!("cargo built no library for {name}"))?;
        flags.push(format!("--extern={name}={file}"));
    }
    let files = build.artifacts.iter().flat_map(|it| &it.filenames);
    let folders = files.filter_map(|file| Some(format!("-Ldependency={}", file.parent()?)));
    Ok(flags.into_iter().chain(folders).unique().collect())
}

/// The compiler at `path`, or else cargo's, named so that it is found from any folder.
pub fn locate(path: Option<&Path>) -> Result<PathBuf> {
    match path {
        None => own(),
        Some(name) if name.components().count() == 1 => Ok(name.to_owned()),
        Some(path) => Ok(std::path::absolute(path)?),
    }
}

/// The compiler that cargo uses here. In another folder, rustup could choose another.
fn own() -> Result<PathBuf> {
    let name = format!("rustc{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(ask("--print=sysroot")?.trim()).join("bin").join(name);
    Ok(if path.is_file() { path } else { named().into() })
}

/// The target that programs are built for here.
pub fn host() -> Result<String> {
    let about = ask("-vV")?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("rustc names no host")?.to_owned())
}

fn named() -> OsString {
    std::env::var_os("RUSTC").unwrap_or("rustc".into())
}

fn ask(flag: &str) -> Result<String> {
    let output = Command::new(named()).arg(flag).output();
    let output = output.context("cannot run rustc")?;
    ensure!(output.status.success(), "`rustc {flag}` failed");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
