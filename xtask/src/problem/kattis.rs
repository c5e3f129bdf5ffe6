//! A problem package of Kattis or ICPC, in the legacy format or a later one, as settings.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use walkdir::WalkDir;
use yaml_rust2::Yaml;

use super::settings::{JuryFile, Settings};
use super::yaml::{is_empty, is_table, load, read, words};
use crate::judges::Judge;
use crate::run::jury::Convention;
use crate::run::limits::{self, Seconds};
use crate::run::lines::LineRules;
use crate::run::source::language::Language;
use crate::run::source::Source;
use crate::run::validator_flags::ValidatorFlags;
use crate::{files, text};

const FILE_NAME: &str = "problem.yaml";
pub const DATA: &str = "data";
/// The settings of a group of cases, in the legacy format and in the later ones.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const FLAG_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
/// Files and folders that change a run or its verdict, in ways that are not supported.
const UNSUPPORTED_PARTS: [&str; 3] = ["include", "graders", "static_validator"];
const UNSUPPORTED_KEYS: [&str; 2] = ["args", "constants"];

pub fn is_package(folder: &Path) -> bool {
    folder.join(FILE_NAME).is_file()
}

/// The package whose data holds `path`.
pub fn package_of(path: &Path) -> Option<&Path> {
    let data = path.ancestors().filter(|folder| folder.ends_with(DATA));
    data.filter_map(Path::parent).find(|folder| is_package(folder))
}

/// Whether this is a folder of a package's data that no solution is run on, such as invalid inputs.
pub fn is_unjudged_data(folder: &Path) -> bool {
    let is_in_data = |data: &Path| data.ends_with(DATA) && data.parent().is_some_and(is_package);
    let has_cases = folder.ends_with("sample") || folder.ends_with("secret");
    folder.is_dir() && !has_cases && folder.parent().is_some_and(is_in_data)
}

/// Reads all of the package, so that any refusal comes before the first verdict.
pub fn settings(package: &Path) -> Result<Settings> {
    let mut settings = read(&package.join(FILE_NAME), |problem| {
        let mut settings = Settings::default();
        let validator =
            validator_folder(package, problem)?.as_deref().map(validator).transpose()?;
        if kinds(problem)?.iter().any(|kind| kind == "interactive") {
            settings.interactor = validator;
        } else {
            settings.checker = validator;
        }
        settings.judge = Some(Judge::named("kattis")?);
        settings.memory_limit = limit(problem, "memory")?;
        settings.output_limit = limit(problem, "output")?;
        settings.time_limit = limit(problem, "time_limit")?;
        Ok(settings)
    })?;
    if settings.time_limit.is_none() {
        settings.time_limit = domjudge_time_limit(package)?;
    }
    let has_validator = settings.checker.is_some() || settings.interactor.is_some();
    let entries = WalkDir::new(package.join(DATA)).into_iter();
    let data = entries.filter_entry(|entry| !is_unjudged_data(entry.path())).flatten();
    let parts = UNSUPPORTED_PARTS.into_iter().chain([FILE_NAME]).map(|name| package.join(name));
    for path in parts.filter(|path| path.exists()).chain(data.map(|entry| entry.into_path())) {
        check_part(&path, has_validator).with_context(|| files::shown(&path))?;
    }
    Ok(settings)
}

fn check_part(path: &Path, has_validator: bool) -> Result<()> {
    let extension = path.extension().unwrap_or_default();
    let is_unsupported = UNSUPPORTED_PARTS.iter().any(|name| path.ends_with(name));
    let is_for_some_cases = extension == "files" || path.ends_with("output_validator");
    ensure!(!is_unsupported && !is_for_some_cases, "a package with this folder cannot be judged");
    if extension == "yaml" {
        let table = load(path)?;
        if let Some(key) = UNSUPPORTED_KEYS.iter().find(|key| !is_empty(&table[**key])) {
            bail!("a package with `{key}` cannot be judged");
        }
        let mut words = words(&table, "validator_flags")?;
        words.extend(group_flags(&table)?.unwrap_or_default());
        ValidatorFlags { words, are_for_own_validator: has_validator }
            .applied_to(LineRules::default())?;
    }
    Ok(())
}

/// The package's own flags, and then those of the case at `path` or of the nearest group that
/// states any. There are none outside a package.
pub fn validator_flags(path: &Path) -> Result<ValidatorFlags> {
    let Some(package) = package_of(path) else {
        return Ok(ValidatorFlags::default());
    };
    let mut flags = read(&package.join(FILE_NAME), |problem| {
        let are_for_own_validator = validator_folder(package, problem)?.is_some();
        Ok(ValidatorFlags { words: words(problem, "validator_flags")?, are_for_own_validator })
    })?;
    let groups = path.ancestors().take_while(|group| *group != package);
    let of_groups = groups.flat_map(|group| GROUP_FILES.map(|name| group.join(name)));
    for file in [path.with_extension("yaml")].into_iter().chain(of_groups) {
        if !file.is_file() {
            continue;
        }
        if let Some(nearest) = read(&file, group_flags)? {
            flags.words.extend(nearest);
            break;
        }
    }
    Ok(flags)
}

fn group_flags(group: &Yaml) -> Result<Option<Vec<String>>> {
    let key = FLAG_KEYS.into_iter().find(|key| !group[*key].is_badvalue());
    key.map(|key| words(group, key)).transpose()
}

/// From `.timelimit`, or from `timelimit='5'` in `domjudge-problem.ini`.
fn domjudge_time_limit(package: &Path) -> Result<Option<Seconds>> {
    for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let path = package.join(name);
        if !path.is_file() {
            continue;
        }
        let text = text::readable(&files::read(&path)?);
        if let Some(value) = text.lines().find_map(|line| line.trim().strip_prefix(key)) {
            let limit = limits::parse(value.trim_matches([' ', '\t', '=', '\'', '"']));
            return limit.map(Some).map_err(|cause| anyhow!("{}: {cause}", files::shown(&path)));
        }
    }
    Ok(None)
}

fn kinds(problem: &Yaml) -> Result<Vec<String>> {
    let kinds = [words(problem, "validation")?, words(problem, "type")?].concat();
    let known = ["default", "custom", "interactive", "score", "scoring", "pass-fail"];
    if let Some(kind) = kinds.iter().find(|kind| !known.contains(&kind.as_str())) {
        bail!("cannot judge a problem of the kind `{}`", text::excerpt(kind));
    }
    Ok(kinds)
}

/// Where the package's own validator is, if it has one.
fn validator_folder(package: &Path, problem: &Yaml) -> Result<Option<PathBuf>> {
    let names = ["output_validator", "output_validators"];
    let folder = names.iter().map(|name| package.join(name)).find(|folder| folder.is_dir());
    if kinds(problem)?.iter().any(|kind| kind == "custom" || kind == "interactive") {
        return folder
            .map(Some)
            .context("it needs a validator, and there is no folder output_validator");
    }
    let version = problem["problem_format_version"].as_str();
    let is_legacy = version.is_none_or(|version| version.starts_with("legacy"));
    Ok(folder.filter(|_| !is_legacy))
}

/// The one program in `folder` or a folder deeper, which may have several source files.
fn validator(folder: &Path) -> Result<JuryFile> {
    let entries = WalkDir::new(folder).max_depth(2).sort_by_file_name().into_iter().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths =
        visible.map(|entry| entry.into_path()).filter(|path| path.is_file()).collect_vec();
    if let Some(script) = paths.iter().find(|path| path.ends_with("build") || path.ends_with("run"))
    {
        bail!("a validator with the script {} cannot be run", files::shown(script));
    }
    paths.retain(|path| Language::of_file(path).is_some());
    let sources: Vec<_> = paths.iter().map(|path| Source::open(path)).try_collect()?;
    let with_main = sources.iter().filter(|source| source.has_main()).exactly_one().ok();
    // A script has no `main`, but no other file imports it.
    let is_top = |source: &&Source| !sources.iter().any(|other| other.mentions(source));
    let main = with_main.or_else(|| sources.iter().filter(is_top).exactly_one().ok());
    let is_one_program = paths.iter().map(|path| path.parent()).all_equal();
    let Some(path) = main.filter(|_| is_one_program).map(|main| main.path().to_owned()) else {
        let found = text::listed(&paths.iter().map(|path| files::shown(path)).collect_vec());
        bail!("{} must hold one program, with one `main`; found {found}", files::shown(folder));
    };
    paths.retain(|other| *other != path);
    Ok(JuryFile { path, companions: paths, convention: Convention::Kattis })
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
    fn a_broken_package_is_refused_with_the_cause() {
        for (yaml, cause) in [
            ("name: [a\nlimits: 1", "line 2"),
            ("just words", "`key: value`"),
            ("limits:\n  memory: lots", "limits.memory"),
            ("validation: custom", "no folder output_validator"),
            ("type: multi-pass", "`multi-pass`"),
            ("validator_flags: float_tolerance", "needs a number"),
            ("validator_flags: exact", "no flag `exact`"),
            ("constants: {n: 5}", "`constants`"),
        ] {
            let message = format!("{:#}", settings_of(yaml).err().unwrap());
            assert!(message.contains("problem.yaml: ") && message.contains(cause), "{message}");
        }
    }
}
