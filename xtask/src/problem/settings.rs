//! What a problem's judge allows and accepts.

use serde::Deserialize;

use crate::run::process::TimeLimit;
use crate::run::verdict::Spacing;

/// The `[package.metadata.judge]` table.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub time_limit: TimeLimit,
    /// What the problem's judge accepts.
    pub language: Language,
    #[serde(rename = "ignore-spaces")]
    pub spacing: Spacing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Rust,
    Cpp,
}
