//! Starts cargo, and reads what it says while it builds.

use std::collections::BTreeMap;
use std::env::consts::DLL_EXTENSION;
use std::path::Path;
use std::process::Command;

use anyhow::{bail, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message, Metadata};
use cargo_metadata::{MetadataCommand, PackageId, Target};
use itertools::Itertools;

/// The cargo that started us, or else the one on the path.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub fn metadata(manifest: &Path, flags: Vec<String>) -> Result<Metadata> {
    match MetadataCommand::new().manifest_path(manifest).other_options(flags).exec() {
        Err(cargo_metadata::Error::CargoMetadata { stderr }) => {
            bail!("{}", stderr.trim().trim_start_matches("error: "))
        }
        result => result.context("cannot run cargo"),
    }
}

/// What cargo said while it built.
#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
    diagnostics: Vec<CompilerMessage>,
    /// What rustc printed, if it was asked to.
    pub printed: Vec<String>,
    scripts: Vec<BuildScript>,
}

impl Build {
    /// Runs a cargo that has been told to speak JSON.
    pub fn run(command: &mut Command) -> Result<Self> {
        let output = command.output().context("cannot run cargo")?;
        let mut build = Self::default();
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::CompilerMessage(diagnostic) => build.diagnostics.push(diagnostic),
                Message::BuildScriptExecuted(script) => build.scripts.push(script),
                Message::TextLine(line) => build.printed.push(line),
                _ => {}
            }
        }
        if !output.status.success() {
            let errors = build.at_level(DiagnosticLevel::Error);
            let rustcs = errors.filter_map(|error| error.rendered.as_deref()).join("");
            let stderr = String::from_utf8_lossy(&output.stderr);
            let cargos = stderr.lines().skip_while(|line| !line.starts_with("error")).join("\n");
            bail!("cargo cannot build it\n{rustcs}{cargos}");
        }
        Ok(build)
    }

    pub fn at_level(&self, level: DiagnosticLevel) -> impl Iterator<Item = &Diagnostic> {
        let diagnostics = self.diagnostics.iter().map(|diagnostic| &diagnostic.message);
        diagnostics.filter(move |diagnostic| diagnostic.level == level)
    }

    /// The binary or example that was asked for.
    pub fn program(&self) -> Result<&Artifact> {
        let program = self.artifacts.iter().find(|artifact| is_program(&artifact.target));
        program.context("cargo built no program")
    }

    /// A library as the program links it.
    pub fn library(&self, is_wanted: impl Fn(&Artifact) -> bool) -> Option<&Artifact> {
        // A build script can need the same crate with other features. That copy is compiled in
        // full when the binary's is only checked, and unoptimised when the binary's is optimised.
        self.libraries()
            .filter(|library| is_wanted(library))
            .min_by_key(|library| (library.filenames.len(), library.profile.opt_level == "0"))
    }

    /// A library as a procedural macro links it: compiled in full, even by a check.
    pub fn host_library(&self, package: &PackageId) -> Option<&Artifact> {
        let copies = self.libraries().filter(|library| library.package_id == *package);
        copies.max_by_key(|library| library.filenames.len())
    }

    fn libraries(&self) -> impl Iterator<Item = &Artifact> {
        let is_library = |target: &Target| !is_program(target) && !target.is_custom_build();
        self.artifacts.iter().filter(move |artifact| is_library(&artifact.target))
    }

    /// The flags that give rustc these libraries, each under its name.
    pub fn extern_flags(&self, libraries: &BTreeMap<String, &Artifact>) -> Vec<String> {
        let mut flags = Vec::new();
        for (name, library) in libraries {
            // Cargo may keep the metadata out of the rlib, and then rustc needs both files.
            for file in &library.filenames {
                if matches!(file.extension(), Some("rlib" | "rmeta" | DLL_EXTENSION)) {
                    flags.push(format!("--extern={name}={file}"));
                }
            }
        }
        let files = self.libraries().flat_map(|library| &library.filenames);
        let folders = files.filter_map(|file| file.parent()).dedup().unique();
        flags.extend(folders.map(|folder| format!("-Ldependency={folder}")));
        flags
    }

    pub fn script(&self, package: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().rfind(|script| script.package_id == *package)
    }
}

fn is_program(target: &Target) -> bool {
    target.is_bin() || target.is_example()
}
