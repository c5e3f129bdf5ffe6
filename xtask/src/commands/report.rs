//! The parts that the reports of `judge`, `stress` and `bench` share.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use crate::run::comparison::Mismatch;
use crate::run::rules::Judged;
use crate::run::source::diagnostics::CompileError;
use crate::run::verdict::Verdict;
use crate::{interrupt, text};

/// A longer text is for a file, and only its start is shown.
const MAX_LINES: usize = 24;
const START_LINES: usize = 4;

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const UNKNOWN: Style = AnsiColor::Yellow.on_default();

/// Prints a line, in colour only on a terminal and without `NO_COLOR`.
pub fn line(text: impl Display) -> io::Result<()> {
    // A run that Ctrl-C has cut short says nothing about the solution.
    interrupt::yield_to_interrupt();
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

/// How much of a run is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// What tells why it did not pass, with long texts cut short.
    Excerpts,
    Whole,
}

/// What stands under a verdict: the reason, and what went in and came out.
pub fn run(
    input: &[u8],
    expected: Option<&[u8]>,
    judged: &Judged,
    extent: Extent,
) -> io::Result<()> {
    indented(judged.reason())?;
    let is_whole = extent == Extent::Whole;
    if judged.verdict.is_accepted() && !is_whole {
        return Ok(());
    }
    let shown = if is_whole { whole } else { excerpt };
    let output = &judged.run.output;
    let shows_answers = match &judged.verdict {
        _ if is_whole => true,
        // The reason has the line that differs. Only a short answer's other lines add to that.
        Verdict::WrongAnswer(Mismatch::Differs(_)) => {
            let longer = line_count(output).max(line_count(expected.unwrap_or_default()));
            (2..=MAX_LINES).contains(&longer)
        }
        Verdict::WrongAnswer(_) => true,
        _ => false,
    };
    part("input", shown(input))?;
    if let Some(expected) = expected.filter(|_| shows_answers) {
        part("expected", shown(expected))?;
    }
    match &judged.dialogue {
        Some(dialogue) if is_whole => part("dialogue", whole(dialogue))?,
        Some(_) => part("dialogue", judged.dialogue_excerpt())?,
        None if shows_answers || !judged.verdict.is_failure() => part("got", shown(output))?,
        None => {}
    }
    let log = if is_whole { whole(&judged.run.log) } else { judged.run.log_excerpt() };
    if !log.is_empty() {
        part(judged.run.log_name, log)?;
    }
    Ok(())
}

fn part(title: &str, lines: Vec<String>) -> io::Result<()> {
    let nothing = if lines.is_empty() { " (nothing)" } else { "" };
    indented([format!("{title}:{nothing}")])?;
    indented(lines.iter().map(|line| format!("  {line}")))
}

fn line_count(bytes: &[u8]) -> usize {
    bytes.split_inclusive(|&byte| byte == b'\n').take(MAX_LINES + 1).count()
}

/// Every line, safe to print. A tab stays a tab.
fn whole(bytes: &[u8]) -> Vec<String> {
    let printable = |line: &str| line.split('\t').map(text::printable).join("\t");
    text::lossless(bytes).lines().map(printable).collect()
}

/// A short text whole, or the start of a long one, safe to print.
pub fn excerpt(bytes: &[u8]) -> Vec<String> {
    let text = text::lossless(bytes);
    let count = text.lines().count();
    if count <= MAX_LINES {
        return text.lines().map(text::excerpt).collect();
    }
    let mut lines: Vec<String> = text.lines().take(START_LINES).map(text::excerpt).collect();
    lines.push(format!("… {count} lines in all"));
    lines
}
