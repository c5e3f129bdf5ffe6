//! Shows, saves and explains a counterexample.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::trial::{Failure, Test, Trial};
use crate::commands::line::{self, Failed};
use crate::commands::report::{self, Extent};
use crate::files;
use crate::problem::series::Series;
use crate::problem::Problem;
use crate::run::verdict::Verdict;

pub fn report(trial: &Trial, failure: &Failure) -> Result<()> {
    let Failure { label, test, judged } = failure;
    let origin = test.call.as_ref().map(|call| format!(", from `{}`", call.command));
    let code = report::code(&judged.verdict);
    report::line(format!("{code} {label}{}", origin.unwrap_or_default()))?;
    let answer = test.answer.as_ref().map(String::as_bytes);
    report::run(test.input.as_bytes(), answer, judged, Extent::Excerpts)?;
    save(trial.problem, test)
}

/// Runs it some more, for what that tells of the cause.
pub fn explain(trial: &Trial, failure: &Failure) -> Result<()> {
    if let Some(again) = trial.variation(failure)? {
        report::line(format!("the answer varies: run again, it gets {}", again.verdict.code()))?;
        report::indented(again.reason())?;
        report::line("Look for randomness, uninitialised memory, or a limit that it just meets.")?;
    }
    let verdict = &failure.judged.verdict;
    if !matches!(verdict, Verdict::WrongAnswer(_) | Verdict::RuntimeError(_)) {
        return Ok(());
    }
    let input = failure.test.input.as_bytes();
    let expected = failure.test.answer.as_ref().map(String::as_bytes);
    let failed = Failed { name: "this input", input, expected, verdict };
    line::show(trial.problem, &trial.solution, &trial.rules, &failed)
}

/// Adds it to the problem's cases, unless it is among them.
pub fn keep(trial: &Trial, test: &Test) -> Result<()> {
    for case in &trial.cases {
        if case.input()?.text == test.input.as_bytes() {
            return Ok(report::line(format!("it is the case {} already", case.name))?);
        }
    }
    let mut series = Series::new(trial.problem.folder_for_new_cases(), "stress");
    let case = series.add(&test.input, test.answer.as_deref())?;
    Ok(report::line(format!("kept as {}", files::shown(&case.input_path)))?)
}

/// The input of the problem's last counterexample. Its answer is beside it.
pub fn saved_input(problem: &Problem) -> PathBuf {
    problem.target_dir.join("stress").join(&problem.unique_name).join("counterexample.in")
}

fn save(problem: &Problem, test: &Test) -> Result<()> {
    let input = saved_input(problem);
    let answer_path = input.with_extension("out");
    // Any that is there belongs to an earlier input.
    let _ = fs::remove_file(&answer_path);
    files::replace(&input, &test.input)?;
    let mut saved = format!("saved {}", files::shown(&input));
    if let Some(answer) = &test.answer {
        files::replace(&answer_path, answer)?;
        saved += " and .out";
    }
    if let Some(package) = drawing_package(problem) {
        let file = quoted(&files::shown(&input));
        saved += &format!("; to draw it:\ncargo run -p {package} -- --show {file}");
    }
    Ok(report::line(saved)?)
}

/// The problem's package, if its solver has a picture.
fn drawing_package(problem: &Problem) -> Option<&str> {
    let solver = problem.solver.as_ref()?;
    let package = solver.package.name.as_str();
    let draws = solver.source().with_file_name("picture.rs").is_file();
    (draws && package == problem.name).then_some(package)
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
