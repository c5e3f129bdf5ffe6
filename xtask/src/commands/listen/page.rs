//! A problem's page, as Competitive Companion posts it.

use anyhow::{ensure, Result};
use serde::Deserialize;

use super::naming;
use crate::commands::new::template::Statement;
use crate::problem::kit_program::Sample;
use crate::problem::settings::Settings;
use crate::run::limits::{Mebibytes, Seconds};
use crate::run::streams::FileName;
use crate::text;

const MAX_TEXT_BYTES: usize = 1000;
const MAX_SAMPLES: usize = 200;
const MAX_PROBLEMS: usize = 500;
/// In milliseconds or mebibytes.
const MAX_LIMIT: f64 = 1e7;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    #[serde(rename = "name")]
    pub title: String,
    #[serde(default)]
    pub url: String,
    #[serde(default)]
    pub batch: Batch,
    tests: Vec<Test>,
    /// In milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

/// The problems of one contest share an id.
#[derive(Clone, Deserialize, PartialEq)]
pub struct Batch {
    id: String,
    pub size: usize,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Stream {
    File {
        #[serde(rename = "fileName")]
        name: FileName,
    },
    /// Any file whose name fits a pattern.
    Regex,
    #[serde(other)]
    Standard,
}

impl Page {
    pub fn parse(json: &[u8]) -> Result<Self> {
        let page: Self = serde_json::from_slice(json)?;
        let is_short = page.title.len().max(page.url.len()) <= MAX_TEXT_BYTES;
        ensure!(is_short, "a title or an address has {MAX_TEXT_BYTES} bytes at most");
        ensure!(page.tests.len() <= MAX_SAMPLES, "a problem has {MAX_SAMPLES} samples at most");
        let is_contest_size = (1..=MAX_PROBLEMS).contains(&page.batch.size);
        ensure!(is_contest_size, "a contest has 1 to {MAX_PROBLEMS} problems");
        Ok(page)
    }

    pub fn statement(&self) -> Statement {
        let given = |text: &str| (!text.trim().is_empty()).then(|| text.trim().to_owned());
        // A page that states no limit may come with 0.
        let plausible =
            |limit: Option<f64>| limit.filter(|limit| (1.0..=MAX_LIMIT).contains(limit));
        let sample = |test: &Test| Sample {
            input: text::readable(test.input.as_bytes()),
            answer: text::readable(test.output.as_bytes()),
        };
        let file = |stream: &Option<Stream>| match stream {
            Some(Stream::File { name }) => Some(name.clone()),
            _ => None,
        };
        let settings = Settings {
            judge: naming::judge(&self.url),
            time_limit: plausible(self.time_limit).map(|limit| Seconds(limit / 1000.0)),
            memory_limit: plausible(self.memory_limit).map(Mebibytes),
            input_file: file(&self.input),
            output_file: file(&self.output),
            interactive: self.interactive == Some(true),
            ..Settings::default()
        };
        Statement {
            title: given(&self.title),
            address: given(&self.url),
            settings,
            samples: self.tests.iter().map(sample).collect(),
        }
    }

    /// What the user must add before `judge` can run this problem, each to follow the problem's name.
    pub fn caveats(&self) -> Vec<&'static str> {
        let mut caveats = Vec::new();
        if self.interactive == Some(true) {
            caveats.push("is interactive; write its `interactor.*` too");
        }
        if matches!(self.input, Some(Stream::Regex)) {
            caveats.push("reads a file whose name is not given; set `input-file`");
        }
        caveats
    }
}

impl Default for Batch {
    fn default() -> Self {
        Self { id: String::new(), size: 1 }
    }
}
