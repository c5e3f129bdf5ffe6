//! The parts that the reports of `judge`, `stress` and `bench` share.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::run::source::diagnostics::CompileError;
use crate::run::verdict::Verdict;
use crate::text;

/// A longer text is for a file, and only its start is shown.
const MAX_LINES: usize = 24;
const START_LINES: usize = 4;

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const UNKNOWN: Style = AnsiColor::Yellow.on_default();

/// Prints a line, in colour only on a terminal and without `NO_COLOR`.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{text}")
}

/// A verdict's code in its colour, three columns wide.
pub fn code(verdict: &Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Unchecked => UNKNOWN,
        _ => BAD,
    };
    styled(verdict.code(), style)
}

fn styled(code: &str, style: Style) -> String {
    format!("{style}{code:3}{style:#}")
}

pub fn compile_error(error: &CompileError) -> io::Result<()> {
    line(format!("{} {}", styled("CE", BAD), error.file))?;
    indented(error.diagnostics.lines())
}

pub fn indented(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    lines.into_iter().try_for_each(|text| line(format!("    {text}")))
}

/// A title and its lines. They are not indented, so that an input can be copied as it stands.
pub fn section(title: &str, lines: &[String]) -> io::Result<()> {
    let body = if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n") };
    line(format!("\n{title}:\n{body}"))
}

/// Whether [`excerpt`] shows all of a text.
pub fn fits(text: &str) -> bool {
    text.lines().count() <= MAX_LINES && text.lines().all(|line| text::excerpt(line) == line)
}

/// A short text whole, or the start of a long one, safe to print.
pub fn excerpt(text: &str) -> Vec<String> {
    let count = text.lines().count();
    if count <= MAX_LINES {
        return text.lines().map(text::excerpt).collect();
    }
    let mut lines: Vec<String> = text.lines().take(START_LINES).map(text::excerpt).collect();
    lines.push(format!("… {count} lines in all"));
    lines
}
