//! A problem package of Kattis or ICPC, in the legacy format or a later one, as settings.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use walkdir::WalkDir;
use yaml_rust2::{Yaml, YamlLoader};

use super::settings::{JuryFile, Settings};
use crate::judges::Judge;
use crate::run::comparison::{Spacing, Tolerance};
use crate::run::jury::Convention;
use crate::run::source::language::Language;
use crate::{files, text};

const FILE_NAME: &str = "problem.yaml";
pub const DATA: &str = "data";

pub fn is_package(folder: &Path) -> bool {
    folder.join(FILE_NAME).is_file()
}

/// Whether this is one of a package's folders of examples for its validators, such as invalid inputs.
pub fn is_for_validators(folder: &Path) -> bool {
    let is_in_data = |data: &Path| data.ends_with(DATA) && data.parent().is_some_and(is_package);
    let has_cases = folder.ends_with("sample") || folder.ends_with("secret");
    !has_cases && folder.parent().is_some_and(is_in_data)
}

pub fn settings(package: &Path) -> Result<Settings> {
    let mut flags = Vec::new();
    // The later formats keep the flags with the cases.
    for (name, key) in
        [("testdata.yaml", "output_validator_flags"), ("test_group.yaml", "output_validator_args")]
    {
        let path = package.join(DATA).join(name);
        if path.is_file() {
            flags.extend(read(&path, |group| words(group, key))?);
        }
    }
    read(&package.join(FILE_NAME), |problem| {
        let flags = [words(problem, "validator_flags")?, flags].concat();
        let mut settings = validation(package, problem, flags)?;
        settings.judge = Some(Judge::named("kattis")?);
        settings.memory_limit = limit(problem, "memory")?;
        settings.time_limit = limit(problem, "time_limit")?;
        Ok(settings)
    })
}

/// Names the file in any error.
fn read<T>(path: &Path, interpret: impl FnOnce(&Yaml) -> Result<T>) -> Result<T> {
    let text = text::readable(&files::read(path)?);
    let load = || {
        let document = YamlLoader::load_from_str(&text)?.into_iter().next().unwrap_or(Yaml::Null);
        ensure!(is_table(&document), "expected lines such as `key: value`");
        interpret(&document)
    };
    load().with_context(|| files::shown(path))
}

fn is_table(value: &Yaml) -> bool {
    matches!(value, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue)
}

fn validation(package: &Path, problem: &Yaml, flags: Vec<String>) -> Result<Settings> {
    let kinds = [words(problem, "validation")?, words(problem, "type")?].concat();
    let is = |kind: &str| kinds.iter().any(|word| word == kind);
    let known = ["default", "custom", "interactive", "score", "scoring", "pass-fail"];
    if let Some(kind) = kinds.iter().find(|kind| !known.contains(&kind.as_str())) {
        bail!("cannot judge a problem of the kind `{}`", text::excerpt(kind));
    }
    let version = problem["problem_format_version"].as_str();
    let is_legacy = version.is_none_or(|version| version.starts_with("legacy"));
    let names = ["output_validator", "output_validators"];
    let folder = names.iter().map(|name| package.join(name)).find(|folder| folder.is_dir());
    let has_validator = is("custom") || is("interactive") || !is_legacy && folder.is_some();
    if !has_validator {
        return default_validator(&flags);
    }
    let folder = folder.context("it needs a validator, and there is no folder output_validator")?;
    let convention = Convention::Kattis { flags };
    let validator = Some(JuryFile { path: only_source(&folder)?, convention });
    if is("interactive") {
        return Ok(Settings { interactor: validator, ..Settings::default() });
    }
    Ok(Settings { checker: validator, ..Settings::default() })
}

fn only_source(folder: &Path) -> Result<PathBuf> {
    let entries = WalkDir::new(folder).max_depth(2).sort_by_file_name().into_iter().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let is_source = |path: &PathBuf| path.is_file() && Language::of_file(path).is_some();
    let sources = visible.map(|entry| entry.into_path()).filter(is_source).collect_vec();
    let [source] = sources.as_slice() else {
        let found = text::listed(&sources.iter().map(|path| files::shown(path)).collect_vec());
        bail!("the validator must be one source file in {}; found {found}", files::shown(folder));
    };
    Ok(source.clone())
}

/// Word by word and in any case, unless the flags say otherwise.
fn default_validator(flags: &[String]) -> Result<Settings> {
    let mut spacing = Spacing::Free;
    let mut ignore_case = true;
    let mut absolute = None;
    let mut relative = None;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut error = || {
            let number = flags.next().and_then(|word| word.parse().ok());
            let number = number.filter(|&number: &f64| number >= 0.0 && number.is_finite());
            number.with_context(|| format!("{flag} needs a number after it, such as 1e-6"))
        };
        match flag.as_str() {
            "case_sensitive" => ignore_case = false,
            "space_change_sensitive" => spacing = Spacing::Identical,
            "float_absolute_tolerance" => absolute = Some(error()?),
            "float_relative_tolerance" => relative = Some(error()?),
            "float_tolerance" => {
                absolute = Some(error()?);
                relative = absolute;
            }
            _ => bail!("the default validator has no flag `{}`", text::excerpt(flag)),
        }
    }
    let tolerance = absolute.or(relative).map(|_| Tolerance::Separate {
        absolute: absolute.unwrap_or(0.0),
        relative: relative.unwrap_or(0.0),
    });
    let spacing = Some(spacing);
    Ok(Settings { spacing, ignore_case: Some(ignore_case), tolerance, ..Settings::default() })
}

/// A value that is a string of words, or a list of them.
fn words(table: &Yaml, key: &str) -> Result<Vec<String>> {
    let word = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => Ok(text.clone()),
        Yaml::Integer(number) => Ok(number.to_string()),
        _ => bail!("`{key}` must be words or a list of words"),
    };
    match &table[key] {
        Yaml::BadValue | Yaml::Null => Ok(Vec::new()),
        Yaml::Array(list) => list.iter().map(word).collect(),
        value => Ok(word(value)?.split_whitespace().map(str::to_owned).collect()),
    }
}

fn limit<T: TryFrom<f64, Error = &'static str>>(problem: &Yaml, key: &str) -> Result<Option<T>> {
    ensure!(is_table(&problem["limits"]), "`limits` must have keys, such as `memory`");
    let number = match &problem["limits"][key] {
        Yaml::BadValue | Yaml::Null => return Ok(None),
        Yaml::Integer(number) => *number as f64,
        value => value.as_f64().unwrap_or(f64::NAN),
    };
    let limit = T::try_from(number).map_err(anyhow::Error::msg);
    limit.map(Some).with_context(|| format!("limits.{key}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings_of(yaml: &str) -> Result<Settings> {
        let package = tempfile::tempdir().unwrap();
        files::create(&package.path().join(FILE_NAME), yaml).unwrap();
        settings(package.path())
    }

    #[test]
    fn the_flags_decide_how_words_are_compared() {
        let accepts = |flags: &str, actual: &str| {
            let rules = settings_of(&format!("validator_flags: {flags}")).unwrap().line_rules();
            rules.first_difference(actual.as_bytes(), b"Yes 100\n").is_none()
        };
        assert!(accepts("", "YES\n100") && !accepts("", "Yes 100.0"));
        assert!(!accepts("case_sensitive", "YES 100\n"));
        assert!(!accepts("space_change_sensitive", "Yes\n100\n"));
        assert!(accepts("float_relative_tolerance 0.1", "Yes 105"));
        assert!(!accepts("float_absolute_tolerance 0.1", "Yes 105"));
        assert!(accepts("[float_tolerance, 1e-2]", "Yes 100.5"));
    }

    #[test]
    fn a_broken_package_is_refused_with_the_cause() {
        for (yaml, cause) in [
            ("name: [a\nlimits: 1", "line 2"),
            ("just words", "`key: value`"),
            ("limits:\n  memory: lots", "limits.memory"),
            ("validation: custom", "no folder output_validator"),
            ("type: multi-pass", "`multi-pass`"),
            ("validator_flags: float_tolerance", "needs a number"),
            ("validator_flags: exact", "no flag `exact`"),
        ] {
            let message = format!("{:#}", settings_of(yaml).err().unwrap());
            assert!(message.contains("problem.yaml: ") && message.contains(cause), "{message}");
        }
    }
}
