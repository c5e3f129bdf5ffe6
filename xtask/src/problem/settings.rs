//! What a problem's judge allows and accepts.

use std::collections::BTreeMap;
use std::path::PathBuf;

use itertools::Itertools;
use serde::Deserialize;

use crate::run::comparison::{Spacing, Tolerance};
use crate::run::limits::{Mebibytes, Seconds};
use crate::run::source::language::{Language, LANGUAGES};

/// The `[package.metadata.judge]` table.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub time_limit: Seconds,
    extra_time: BTreeMap<LanguageKey, ExtraTime>,
    pub memory_limit: Mebibytes,
    pub stack_limit: Option<Mebibytes>,
    /// What the problem's judge accepts.
    pub language: SubmissionLanguage,
    /// What the judge calls, if it runs no `main`. The drivers are in the crate's `judge` folder.
    pub function: Option<String>,
    #[serde(rename = "ignore-spaces")]
    pub spacing: Spacing,
    pub tolerance: Option<Tolerance>,
    /// From the crate's folder.
    pub checker: Option<PathBuf>,
    /// Whether the kit rewrites stored cases in the judge's form, such as by joining spaced cells.
    pub rewrite_cases: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum SubmissionLanguage {
    #[default]
    Rust,
    Cpp,
}

/// A slow language gets the time limit times `factor`, and `plus` seconds more.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExtraTime {
    factor: Option<Factor>,
    plus: Option<Seconds>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Factor(f64);

/// The key of a row in the table of languages.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct LanguageKey(String);

impl Settings {
    /// The time limit with any extra that the language gets.
    pub fn time_limit_for(&self, language: &Language) -> Seconds {
        let Some(extra) = self.extra_time.get(&LanguageKey(language.key.to_owned())) else {
            return self.time_limit;
        };
        let factor = extra.factor.map_or(1.0, |factor| factor.0);
        let plus = extra.plus.map_or(0.0, |seconds| seconds.0);
        Seconds(self.time_limit.0 * factor + plus)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit: Seconds(2.0),
            extra_time: BTreeMap::new(),
            // More than most judges give. It is here to stop a runaway.
            memory_limit: Mebibytes(2048.0),
            stack_limit: None,
            language: SubmissionLanguage::default(),
            function: None,
            spacing: Spacing::default(),
            tolerance: None,
            checker: None,
            rewrite_cases: false,
        }
    }
}

impl TryFrom<f64> for Factor {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !(1.0..=1000.0).contains(&number) {
            return Err("a factor of extra time is a number from 1 to 1000");
        }
        Ok(Self(number))
    }
}

impl TryFrom<String> for LanguageKey {
    type Error = String;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        if !LANGUAGES.iter().any(|language| language.key == key) {
            let known = LANGUAGES.iter().map(|language| language.key).join(", ");
            return Err(format!("unknown language {key:?} in extra-time, expected one of {known}"));
        }
        Ok(Self(key))
    }
}
