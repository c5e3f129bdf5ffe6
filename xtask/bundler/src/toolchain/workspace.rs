//! What a tool around the bundler asks of cargo.

use std::path::Path;

use anyhow::Result;
use cargo_metadata::Metadata;

use super::messages;

/// The workspace of a manifest, without its dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    messages::metadata(manifest, vec!["--no-deps".to_owned()])
}
