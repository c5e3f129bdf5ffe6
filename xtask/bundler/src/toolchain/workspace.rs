//! What a tool around the bundler asks of cargo: a workspace's members and their settings.

use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package};
use serde::Deserialize;

use super::messages;
use crate::files;

/// The workspace of a manifest, without its dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    messages::metadata(manifest, vec!["--no-deps".to_owned()])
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
