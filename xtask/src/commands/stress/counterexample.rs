//! Shows and saves a counterexample.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::trial::{Failure, Test, Trial};
use crate::commands::report::{self, excerpt, fits, section};
use crate::problem::Problem;
use crate::run::rules::Judged;
use crate::run::verdict::Verdict;
use crate::{files, text};

/// Where this command saves its counterexample, and no other does while it runs.
pub struct Saved {
    input: PathBuf,
    _lock: File,
}

impl Saved {
    pub fn claim(problem: &Problem) -> Result<Self> {
        let folder = problem.target_dir.join("stress").join(&problem.unique_name);
        let failure = || format!("cannot write in {}", files::shown(&folder));
        fs::create_dir_all(&folder).with_context(failure)?;
        let mut name = "counterexample".to_owned();
        let mut number = 1;
        loop {
            let lock = File::create(folder.join(format!(".{name}.lock"))).with_context(failure)?;
            if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return Ok(Self { input: folder.join(format!("{name}.in")), _lock: lock });
            }
            number += 1;
            name = format!("counterexample-{number}");
        }
    }

    /// Returns what it has saved, in words.
    fn save(&self, test: &Test) -> Result<String> {
        let answer_path = self.input.with_extension("out");
        files::replace(&self.input, &test.input)?;
        let Some(answer) = &test.answer else {
            // Any that is there belongs to an earlier input.
            let _ = fs::remove_file(answer_path);
            return Ok(files::shown(&self.input));
        };
        files::replace(&answer_path, answer)?;
        Ok(format!("{} and .out", files::shown(&self.input)))
    }
}

pub fn report(problem: &Problem, trial: &Trial, failure: &Failure, saved: &Saved) -> Result<()> {
    let Failure { test, judged } = failure;
    let saved_files = saved.save(test)?;

    section("input", &excerpt(&test.input))?;
    if let Some(answer) = &test.answer {
        section("expected", &excerpt(answer))?;
    }
    show_result(trial, failure)?;
    if !judged.run.log.is_empty() {
        section(judged.run.log_name, &judged.run.log_excerpt())?;
    }
    if let Some(again) = trial.variation(failure)? {
        show_variation(&again)?;
    }

    match drawing_package(problem) {
        Some(package) => {
            report::line(format!("\nsaved {saved_files}; to draw it:"))?;
            let file = quoted(&files::shown(&saved.input));
            report::line(format!("cargo run -p {package} -- --show {file}"))?;
        }
        None => report::line(format!("\nsaved {saved_files}"))?,
    }
    Ok(())
}

fn show_result(trial: &Trial, Failure { test, judged }: &Failure) -> Result<()> {
    let reason = judged.reason();
    if let Some(dialogue) = judged.dialogue_excerpt() {
        section("dialogue", &dialogue)?;
        return Ok(section("and then", &reason)?);
    }
    let output = text::readable(&judged.run.output);
    let is_exact = trial.rules.comparison.is_exact() && judged.advice.is_none();
    let is_short = test.answer.as_deref().is_none_or(fits) && fits(&output);
    match judged.verdict {
        Verdict::WrongAnswer(_) if is_exact && is_short => section("got", &excerpt(&output))?,
        Verdict::WrongAnswer(_) if is_exact => section("first difference", &reason)?,
        Verdict::WrongAnswer(_) => {
            section("got", &excerpt(&output))?;
            section("why it is wrong", &reason)?;
        }
        _ if output.is_empty() => section("got no answer", &reason)?,
        _ => {
            section("got", &excerpt(&output))?;
            section("and then", &reason)?;
        }
    }
    Ok(())
}

fn show_variation(again: &Judged) -> Result<()> {
    let title = format!("the answer varies: run again, it gets {} with", again.verdict.code());
    let output = || excerpt(&text::readable(&again.run.output));
    section(&title, &again.dialogue_excerpt().unwrap_or_else(output))?;
    Ok(report::line("Look for randomness, uninitialised memory, or a limit that it just meets.")?)
}

/// The problem's package, if its one solver draws with the `--show` of grid-core.
fn drawing_package(problem: &Problem) -> Option<&str> {
    let solver = problem.solver.as_ref()?;
    let package = &solver.package;
    let has_core = package.dependencies.iter().any(|dependency| dependency.name == "grid-core");
    let draws =
        std::fs::read_to_string(solver.source()).is_ok_and(|source| source.contains("draw"));
    (has_core && draws && package.name.as_str() == problem.name).then_some(package.name.as_str())
}

/// A path as one word of the platform's usual shell: `sh`, or PowerShell on Windows.
fn quoted(path: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-./:".contains(c) || std::path::is_separator(c);
    if path.chars().all(is_plain) {
        return path.to_owned();
    }
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", path.replace('\'', quote))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_quoted_only_if_a_shell_would_touch_it() {
        assert_eq!(quoted("target/a-1.in"), "target/a-1.in");
        assert_eq!(quoted("my files/$x.in"), "'my files/$x.in'");
    }
}
