//! What a tool around the bundler asks of cargo: a workspace's members, and one program built.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target};
use serde::Deserialize;

use super::messages::{self, Build};
use crate::files;

/// The workspace of a manifest, without its dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    messages::metadata(manifest, vec!["--no-deps".to_owned()])
}

/// Builds a binary or an example under one of cargo's profiles, and returns its file.
/// Errors and warnings go to `stderr`.
pub fn build(package: &Package, target: &Target, profile: &str, stderr: Stdio) -> Result<PathBuf> {
    let mut command = messages::cargo();
    command.args(["build", "--profile", profile]).args(messages::selecting(package, target));
    let build = Build::showing_diagnostics(&mut command, stderr)?;
    let executable = build.program()?.executable.clone();
    Ok(executable.context("cargo built no program")?.into())
}

/// `[package.metadata.NAME]`, or its defaults if the manifest has no such table.
pub fn metadata_table<'a, T: Deserialize<'a> + Default>(
    package: &'a Package,
    name: &str,
) -> Result<T> {
    let table = Option::deserialize(&package.metadata[name]).with_context(|| {
        let manifest = files::shown(package.manifest_path.as_ref());
        format!("{manifest}: bad [package.metadata.{name}]")
    })?;
    Ok(table.unwrap_or_default())
}
