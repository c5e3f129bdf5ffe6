//! Shows and saves a counterexample.

use anyhow::Result;

use super::trial::{Failure, Trial};
use crate::commands::report::{self, excerpt, fits, section};
use crate::problem::Problem;
use crate::run::judge::Judged;
use crate::run::verdict::Verdict;
use crate::{files, text};

pub fn report(problem: &Problem, trial: &Trial, failure: &Failure) -> Result<()> {
    let Failure { sample, judged } = failure;
    let path = problem.target_dir.join("stress").join(&problem.name).join("counterexample.in");
    files::replace(&path, &sample.input)?;
    files::replace(&path.with_extension("out"), &sample.answer)?;

    section("input", &excerpt(&sample.input))?;
    section("expected", &excerpt(&sample.answer))?;
    show_result(trial, failure)?;
    if !judged.run.log.is_empty() {
        section(trial.solution.log_name(), &judged.run.log_excerpt())?;
    }
    if let Some(again) = trial.variation(failure)? {
        show_variation(&again)?;
    }

    let file = files::shown(&path);
    match drawing_package(problem) {
        Some(package) => {
            report::line(format!("\nsaved {file} and .out; to draw it:"))?;
            report::line(format!("cargo run -p {package} -- --show {}", quoted(&file)))?;
        }
        None => report::line(format!("\nsaved {file} and .out"))?,
    }
    Ok(())
}

fn show_result(trial: &Trial, Failure { sample, judged }: &Failure) -> Result<()> {
    let output = text::readable(&judged.run.output);
    let reason: Vec<String> = judged.verdict.to_string().lines().map(str::to_owned).collect();
    let is_exact = trial.judge.comparison.is_exact();
    match judged.verdict {
        Verdict::WrongAnswer(_) if is_exact && fits(&sample.answer) && fits(&output) => {
            section("got", &excerpt(&output))?;
        }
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
    section(&title, &excerpt(&text::readable(&again.run.output)))?;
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
