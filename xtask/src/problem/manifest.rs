//! Our tables in the manifests of a package and its workspace.

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package};
use serde::Deserialize;

use crate::files;
use crate::judges::Judge;

/// `[package.metadata.bundle]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BundleSettings {
    default_features: Option<bool>,
    features: Vec<String>,
    judge: Option<&'static Judge>,
}

/// `[workspace.metadata.bundle]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorkspaceSettings {
    judge: Option<&'static Judge>,
}

impl BundleSettings {
    pub fn of(package: &Package) -> Result<Self> {
        metadata_table(package, "bundle")
    }

    pub fn feature_flags(&self) -> Vec<String> {
        let features = self.features.iter();
        let mut flags: Vec<_> = features.map(|feature| format!("--features={feature}")).collect();
        if self.default_features == Some(false) {
            flags.push("--no-default-features".into());
        }
        flags
    }

    /// The package's judge, or else the workspace's.
    pub fn judge(&self, metadata: &Metadata) -> Result<Option<&'static Judge>> {
        let table = &metadata.workspace_metadata["bundle"];
        let shared = Option::<WorkspaceSettings>::deserialize(table).with_context(|| {
            let manifest = files::shown(metadata.workspace_root.join("Cargo.toml").as_ref());
            format!("{manifest}: bad [workspace.metadata.bundle]")
        })?;
        Ok(self.judge.or(shared.and_then(|shared| shared.judge)))
    }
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
