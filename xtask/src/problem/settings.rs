//! What a problem's judge allows and accepts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, Result};
use serde::Deserialize;

use crate::judges::{Extra, Judge, LanguageId};
use crate::run::jury::Convention;
use crate::run::limits::{Mebibytes, Seconds};
use crate::run::lines::{LineRules, Spacing};
use crate::run::source::language::Language;
use crate::run::streams::{FileName, Files};
use crate::run::tolerance::Tolerance;
use crate::run::validator_flags::ValidatorFlags;
use crate::{files, text};

pub const FILE_NAME: &str = "judge.toml";
pub const USUAL_TIME_LIMIT: Seconds = Seconds(2.0);

/// One layer of settings: the flags, a `judge.toml`, `[package.metadata.judge]` or a Kattis
/// package. What no layer states is the judge's.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub judge: Option<&'static Judge>,
    pub time_limit: Option<Seconds>,
    pub extra_time: Option<BTreeMap<LanguageId, ExtraTime>>,
    pub memory_limit: Option<Mebibytes>,
    pub stack_limit: Option<Mebibytes>,
    /// Only a package states it.
    #[serde(skip)]
    pub output_limit: Option<Mebibytes>,
    /// What the problem's judge accepts.
    pub language: Option<SubmissionLanguage>,
    /// What the judge calls, if it runs no `main`.
    pub function: Option<Function>,
    pub input_file: Option<FileName>,
    pub output_file: Option<FileName>,
    #[serde(rename = "words")]
    pub spacing: Option<Spacing>,
    pub ignore_spaces: Option<bool>,
    pub ignore_case: Option<bool>,
    pub tolerance: Option<Tolerance>,
    pub checker: Option<JuryFile>,
    pub interactor: Option<JuryFile>,
    /// Whether it needs an interactor, though it may have none yet.
    pub interactive: bool,
    /// Whether the kit rewrites stored cases in the judge's form, such as by joining spaced cells.
    pub rewrite_cases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SubmissionLanguage {
    Rust,
    Cpp,
}

#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub struct Function {
    pub name: String,
    /// The folder of the drivers that call it.
    pub drivers: PathBuf,
}

/// The source file or the program of a checker or an interactor.
#[derive(Clone, Deserialize)]
#[serde(from = "PathBuf")]
pub struct JuryFile {
    pub path: PathBuf,
    /// More source files that are built with it.
    pub companions: Vec<PathBuf>,
    pub convention: Convention,
}

/// A slow language gets the time limit times `factor`, and `plus` seconds more.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraTime {
    factor: Option<Factor>,
    plus: Option<Seconds>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Factor(f64);

impl Settings {
    /// The `judge.toml` of a folder. If there is none, it states nothing.
    pub fn of_folder(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        if !files::is_taken(&path) {
            return Ok(Self::default());
        }
        let text = text::readable(&files::read(&path)?);
        let settings: Self = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            anyhow!("{}:{line}: {}", files::shown(&path), text::printable(error.message()))
        })?;
        Ok(settings.found_in(folder))
    }

    /// With its paths taken from the folder that it was read in.
    pub fn found_in(mut self, folder: &Path) -> Self {
        for file in self.checker.iter_mut().chain(&mut self.interactor) {
            file.path = folder.join(&file.path);
        }
        if let Some(function) = &mut self.function {
            function.drivers = folder.join(&function.drivers);
        }
        self
    }

    /// These settings, and those of `below` where these state nothing.
    pub fn over(self, below: Self) -> Self {
        // A checker would decide alone, and the nearer layer would be ignored.
        let inherited_checker = if self.compares_text() { None } else { below.checker };
        Self {
            judge: self.judge.or(below.judge),
            time_limit: self.time_limit.or(below.time_limit),
            extra_time: self.extra_time.or(below.extra_time),
            memory_limit: self.memory_limit.or(below.memory_limit),
            stack_limit: self.stack_limit.or(below.stack_limit),
            output_limit: self.output_limit.or(below.output_limit),
            language: self.language.or(below.language),
            function: self.function.or(below.function),
            input_file: self.input_file.or(below.input_file),
            output_file: self.output_file.or(below.output_file),
            spacing: self.spacing.or(below.spacing),
            ignore_spaces: self.ignore_spaces.or(below.ignore_spaces),
            ignore_case: self.ignore_case.or(below.ignore_case),
            tolerance: self.tolerance.or(below.tolerance),
            checker: self.checker.or(inherited_checker),
            interactor: self.interactor.or(below.interactor),
            interactive: self.interactive || below.interactive,
            rewrite_cases: self.rewrite_cases || below.rewrite_cases,
        }
    }

    /// Whether these say how the text of an answer may differ.
    pub fn compares_text(&self) -> bool {
        let is_by_words = self.spacing == Some(Spacing::Free);
        is_by_words || self.tolerance.is_some() || self.ignore_case == Some(true)
    }

    pub fn judge(&self) -> &'static Judge {
        self.judge.unwrap_or(&Judge::USUAL)
    }

    pub fn lacks_interactor(&self) -> bool {
        self.interactor.as_ref().map_or(self.interactive, |file| !file.path.exists())
    }

    pub fn takes_rust(&self) -> bool {
        self.language != Some(SubmissionLanguage::Cpp) && !self.judge().editions.is_empty()
    }

    /// With any extra that the language gets.
    pub fn time_limit_for(&self, language: Option<&Language>) -> Seconds {
        let limit = self.time_limit.unwrap_or(USUAL_TIME_LIMIT);
        let Some(language) = language else {
            return limit;
        };
        let extra = match &self.extra_time {
            Some(table) => {
                let of_python =
                    table.get(&LanguageId::Python).filter(|_| language.id == LanguageId::PyPy);
                table.get(&language.id).or(of_python).map(ExtraTime::extra)
            }
            None => extra_for(language, self.judge().extra_seconds),
        };
        extra.map_or(limit, |extra| Seconds(extra.applied_to(limit.0)))
    }

    /// With the judge's extra for the language, or else room for its runtime.
    pub fn memory_limit_for(&self, language: Option<&Language>) -> Mebibytes {
        let limit = self.memory_limit.unwrap_or(Mebibytes(self.judge().memory_mib));
        let Some(language) = language else {
            return limit;
        };
        let runtime = language.runtime_memory.map(|size| Extra { factor: 1.0, plus: size.0 });
        let extra = extra_for(language, self.judge().extra_mib).or(runtime);
        extra.map_or(limit, |extra| Mebibytes(extra.applied_to(limit.0)))
    }

    pub fn stack_limit(&self) -> Mebibytes {
        self.stack_limit.unwrap_or(Mebibytes(self.judge().stack_mib))
    }

    pub fn files(&self) -> Files {
        Files { input: self.input_file.clone(), output: self.output_file.clone() }
    }

    /// What these state, and otherwise what a package's flags for the default validator say, and
    /// otherwise what the judge does.
    pub fn line_rules(&self, flags: &ValidatorFlags) -> Result<LineRules> {
        let judge = self.judge();
        let usual = LineRules {
            spacing: judge.spacing,
            ignores_case: judge.ignores_case,
            ..LineRules::default()
        };
        let flagged = flags.applied_to(usual)?;
        Ok(LineRules {
            spacing: self.spacing.unwrap_or(flagged.spacing),
            ignores_spaces_in_lists: self.ignore_spaces == Some(true),
            tolerance: self.tolerance.or(flagged.tolerance),
            ignores_case: self.ignore_case.unwrap_or(flagged.ignores_case),
        })
    }
}

fn extra_for(language: &Language, extras: &[(LanguageId, Extra)]) -> Option<Extra> {
    extras.iter().find(|(id, _)| *id == language.id).map(|&(_, extra)| extra)
}

impl ExtraTime {
    fn extra(&self) -> Extra {
        Extra {
            factor: self.factor.map_or(1.0, |factor| factor.0),
            plus: self.plus.map_or(0.0, |seconds| seconds.0),
        }
    }
}

impl From<String> for Function {
    fn from(name: String) -> Self {
        Self { name, drivers: "judge".into() }
    }
}

impl From<PathBuf> for JuryFile {
    fn from(path: PathBuf) -> Self {
        Self { path, companions: Vec::new(), convention: Convention::Testlib }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(settings: &str, runtime: &str) -> String {
        let settings: Settings = toml::from_str(settings).unwrap();
        let language = Language::of_runtime(Path::new(runtime));
        let time = settings.time_limit_for(language);
        format!("{time}, {}, {}", settings.memory_limit_for(language), settings.stack_limit())
    }

    #[test]
    fn a_limit_is_the_problems_or_else_the_judges() {
        assert_eq!(limits("", "main"), "2 s, 2048 MiB, 256 MiB");
        assert_eq!(limits("judge = 'codeground'", "main"), "2 s, 256 MiB, 1 MiB");
        assert_eq!(limits("judge = 'codeground'\nstack-limit = 8", "main"), "2 s, 256 MiB, 8 MiB");
    }

    #[test]
    fn a_language_gets_its_extras() {
        let baekjoon = "judge = 'baekjoon'\ntime-limit = 1\nmemory-limit = 128\n";
        assert_eq!(limits(baekjoon, "java"), "3 s, 272 MiB, 256 MiB");
        assert_eq!(limits(baekjoon, "python3"), "5 s, 288 MiB, 256 MiB");
        let own = format!("{baekjoon}extra-time.python = {{ plus = 1 }}");
        assert_eq!(limits(&own, "pypy3"), "2 s, 384 MiB, 256 MiB");
        assert_eq!(limits("memory-limit = 128", "node"), "2 s, 224 MiB, 256 MiB");
    }
}
