//! The flags of `bundle`.

use std::path::PathBuf;

use cargo_metadata::Edition;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::commands::rules::RuleArgs;
use crate::problem::workspace::Targets;

#[derive(clap::Args)]
pub struct Args {
    /// The problems [default: all of them]
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    #[command(flatten)]
    pub targets: Targets,
    /// Print the bundle of one problem instead of writing it to target/submissions
    #[arg(long)]
    pub stdout: bool,
    /// Fail if a bundle is larger than this [default: the judge's limit]
    #[arg(long, value_name = "N")]
    pub max_bytes: Option<usize>,
    /// Keep the library code that the solution does not use
    #[arg(long)]
    no_prune: bool,
    /// Drop comments and layout
    #[arg(long)]
    pub minify: bool,
    /// The edition that the judge compiles with [default: the newest among the crates bundled, and at least 2021]
    #[arg(long, value_parser = edition())]
    edition: Option<Edition>,
    /// Verify with this compiler, such as the judge's version [default: cargo's]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Leave out a crate that the judge provides; may be repeated
    #[arg(long = "extern", value_name = "CRATE")]
    provided: Vec<String>,
    /// Verify with this cfg set, such as ONLINE_JUDGE; may be repeated
    #[arg(long = "cfg", value_name = "NAME", value_parser = cfg)]
    cfgs: Vec<String>,
    /// Compile the bundle, but run no case
    #[arg(long)]
    pub no_test: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl Args {
    pub fn options(&self) -> bundler::Options {
        bundler::Options {
            no_prune: self.no_prune,
            minify: self.minify,
            edition: self.edition,
            rustc: self.rustc.clone(),
            provided: self.provided.clone(),
            cfgs: self.cfgs.clone(),
        }
    }
}

fn edition() -> impl TypedValueParser<Value = Edition> {
    let years = PossibleValuesParser::new(["2018", "2021", "2024"]);
    years.try_map(|year| serde_json::from_value(year.into()))
}

/// `name` or `name="value"`, as rustc takes it. A shell often strips the quotes.
fn cfg(text: &str) -> Result<String, &'static str> {
    let (name, value) = match text.split_once('=') {
        Some((name, value)) => (name.trim(), Some(value.trim().trim_matches('"'))),
        None => (text, None),
    };
    let is_word = name.chars().all(|c| c.is_alphanumeric() || c == '_');
    if !is_word || !name.starts_with(|c: char| !c.is_numeric()) {
        return Err("a cfg is a name, such as ONLINE_JUDGE, or name=\"value\"");
    }
    if name == "feature" {
        return Err("features are chosen in [package.metadata.bundle]");
    }
    Ok(value.map_or(name.to_owned(), |value| format!("{name}={value:?}")))
}
