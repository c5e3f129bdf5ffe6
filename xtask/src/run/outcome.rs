//! What a program did: how it ended, what it used and what it printed.

use std::fmt;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::run::limits::{Mebibytes, Seconds};
use crate::text;

/// Compilers, sanitizers and the JVM put the cause first. Python and most programs put it last.
const LOG_HEAD_LINES: usize = 8;
const LOG_TAIL_LINES: usize = 5;
const LOG_LINE_CHARS: usize = 300;

pub struct Run {
    pub end: End,
    pub usage: Usage,
    /// Its answer: its output file if it has one, or else standard output.
    pub output: Vec<u8>,
    /// All else that it printed. The middle of a very long log is left out.
    pub log: Vec<u8>,
    /// What a report calls the log.
    pub log_name: &'static str,
    /// The names of the files that it left in its folder.
    pub written_files: Vec<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// The most that any one of its processes had resident.
    pub peak_bytes: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum End {
    Success,
    /// Other than 0.
    ExitCode(i32),
    /// A signal, or on Windows an exception, in words.
    Crash(String),
    OverCpuTime(Seconds),
    OverWallTime(Seconds),
    OverMemory {
        peak_bytes: u64,
        limit: Mebibytes,
    },
    OverOutput(Mebibytes),
    /// It and the interactor were waiting for each other.
    Deadlock {
        /// Whether the last thing said was a whole line of the solution's.
        is_unanswered: bool,
    },
    /// An interactor went on for this long after the solution had ended.
    Outstayed(Seconds),
    /// By the supervisor, since the other side of the conversation had failed.
    Stopped,
}

impl End {
    /// The exit code, if it exited within its limits.
    pub fn code(&self) -> Option<i32> {
        match self {
            Self::Success => Some(0),
            Self::ExitCode(code) => Some(*code),
            _ => None,
        }
    }
}

impl Run {
    pub fn log_excerpt(&self) -> Vec<String> {
        excerpt(&self.log, LOG_HEAD_LINES, LOG_TAIL_LINES)
    }
}

/// So many lines from the start and from the end of a log, safe to print.
pub fn excerpt(log: &[u8], head: usize, tail: usize) -> Vec<String> {
    let log = text::readable(log);
    let lines = log.lines().filter(|line| !line.trim().is_empty());
    let repeats = lines.dedup_with_count().collect_vec();
    if repeats.len() <= head + tail + 1 {
        return repeats.iter().map(log_line).collect();
    }
    let mut lines = repeats[..head].iter().map(log_line).collect_vec();
    lines.push("…".to_owned());
    lines.extend(repeats[repeats.len() - tail..].iter().map(log_line));
    lines
}

/// A line that a log has `count` times in a row.
fn log_line(&(count, line): &(usize, &str)) -> String {
    let mut line = line.replace('\t', "    ");
    let length = line.chars().count();
    if length > LOG_LINE_CHARS {
        let start: String = line.chars().take(LOG_LINE_CHARS / 2).collect();
        let end: String = line.chars().skip(length - LOG_LINE_CHARS / 2).collect();
        line = format!("{start}…{end}");
    }
    let line = text::printable(&line);
    if count > 1 {
        return format!("{line}  ({count} times)");
    }
    line
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Success => write!(f, "exit code 0"),
            Self::ExitCode(code) => write!(f, "exit code {code}"),
            Self::Crash(cause) => write!(f, "{cause}"),
            Self::OverCpuTime(limit) => write!(f, "over the limit of {limit} of CPU time"),
            Self::OverWallTime(limit) => {
                write!(f, "stopped after {limit} by the clock, mostly asleep or waiting")
            }
            Self::OverMemory { peak_bytes, limit } => {
                let peak = Mebibytes::of(*peak_bytes).0;
                write!(f, "a peak of {peak:.1} MiB, over the limit of {limit}")
            }
            Self::OverOutput(limit) => write!(f, "over the limit of {limit} of output"),
            Self::Deadlock { is_unanswered: true } => {
                write!(f, "it and the interactor wait for each other; its last line got no reply")
            }
            Self::Deadlock { is_unanswered: false } => write!(
                f,
                "it and the interactor wait for each other; flush the output after each line"
            ),
            Self::Outstayed(limit) => {
                write!(f, "it went on for {limit} after the solution had ended")
            }
            Self::Stopped => write!(f, "stopped, as the other side had failed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn excerpt(log: String) -> Vec<String> {
        super::excerpt(log.as_bytes(), LOG_HEAD_LINES, LOG_TAIL_LINES)
    }

    #[test]
    fn a_long_log_keeps_its_start_and_its_end() {
        let lines = excerpt((1..=100).join("\n"));
        assert_eq!(lines.join(" "), "1 2 3 4 5 6 7 8 … 96 97 98 99 100");
    }

    #[test]
    fn a_repeated_line_is_shown_once() {
        let lines = excerpt(format!("overflow\n{}", "\tat go\n".repeat(1024)));
        assert_eq!(lines, ["overflow", "    at go  (1024 times)"]);
    }

    #[test]
    fn a_long_line_keeps_both_ends_and_cannot_steer_the_terminal() {
        let lines = excerpt(format!("\x1b[2J{}cause", "x".repeat(9000)));
        assert!(lines[0].starts_with("\\u{1b}[2J") && lines[0].ends_with("xcause"), "{lines:?}");
        assert!(lines[0].len() < 400);
    }
}
