//! Shows and saves a counterexample.

use std::io::{stdout, Write};

use anyhow::Result;

use super::Failure;
use crate::problem::Problem;
use crate::run::verdict::Verdict;
use crate::{files, text};

/// A longer text is for the file, and only its start is shown.
const MAX_LINES: usize = 24;

pub fn counterexample(problem: &Problem, failure: &Failure) -> Result<()> {
    let folder = problem.target_dir.join("stress").join(&problem.name);
    let input = folder.join("counterexample.in");
    files::replace(&input, &failure.sample.input)?;
    files::replace(&input.with_extension("out"), &failure.sample.answer)?;

    let (expected, output) = (&failure.sample.answer, text::readable(&failure.output));
    let reason = failure.verdict.to_string();
    section("input", &failure.sample.input)?;
    section("expected", expected)?;
    match failure.verdict {
        Verdict::WrongAnswer(_) if fits(expected) && fits(&output) => section("got", &output)?,
        Verdict::WrongAnswer(_) => section("first difference", &reason)?,
        _ if output.is_empty() => section("got no answer", &reason)?,
        _ => section("got", &output).and_then(|()| section("and then", &reason))?,
    }
    let (name, file) = (&problem.name, files::shown(&input));
    writeln!(stdout(), "\nsaved {file} and .out; to draw it:")?;
    writeln!(stdout(), "cargo run -p {name} -- --show {}", quoted(&file))?;
    Ok(())
}

fn fits(text: &str) -> bool {
    text.lines().count() <= MAX_LINES && text.lines().all(|line| text::excerpt(line) == line)
}

/// Lines are not indented, so that an input can be copied as it stands.
fn section(title: &str, text: &str) -> Result<()> {
    let mut out = stdout().lock();
    writeln!(out, "\n{title}:")?;
    let count = text.lines().count();
    let shown = if count > MAX_LINES { 4 } else { count };
    for line in text.lines().take(shown) {
        writeln!(out, "{}", text::excerpt(line))?;
    }
    match count {
        0 => writeln!(out, "(nothing)")?,
        1..=MAX_LINES => {}
        _ => writeln!(out, "… {count} lines in all")?,
    }
    Ok(())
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
