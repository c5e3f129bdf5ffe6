//! What a program prints as it crashes, and the user's own line in that.

use std::env;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use regex_lite::Regex;

use crate::text;

/// How runtimes say why they stop, the most telling first: a mark that finds the line quickly, a
/// pattern for that line and the next, and the cause in words.
const CAUSES: [(&str, &str, &str); 12] = [
    ("runtime error: ", r"runtime error: (.*)", "$1"),
    ("Assertion ", r"Assertion '.*__\w+ <=? (this->)?size\(\)", "an index is out of range"),
    ("Assertion ", r"Assertion '.*!(this->)?empty\(\)", "the container is empty"),
    ("Assertion ", r"Assertion (.*) failed", "the assertion $1 failed"),
    ("terminate called", r"instance of '(.*)'(\n *what\(\): +(.*))?", "uncaught $1 $3"),
    ("ERROR: AddressSanitizer", r"Sanitizer: SEGV", "a bad memory access"),
    ("ERROR: AddressSanitizer", r"Sanitizer: (.*?)( on | \(|:|\n)", "$1"),
    ("panicked at", r"\n(.*)", "$1"),
    ("panic: ", r"panic: (.*)", "$1"),
    ("Caused by: ", r"Caused by: (.*)", "$1"),
    ("Exception", r"([\w.]+(Exception|Error)\b.*)", "$1"),
    ("Error", r"^(\w*Error\b.*)", "$1"),
];

/// No judge minds a leak, and freed memory that is held back would count against the limit. The
/// rest makes a failed assertion or an overflow print the calls that led to it.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:print_legend=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// The source of a program.
#[derive(Clone)]
pub struct Origin {
    pub file: PathBuf,
    /// What the compiler got, which may be a copy.
    pub compiled: PathBuf,
}

/// Why a program stopped, and where.
#[derive(Debug, PartialEq)]
pub struct Fault {
    pub cause: String,
    pub file: PathBuf,
    pub line: usize,
}

/// The variables for a program that may have sanitizers. The user's own options come last, and win.
pub fn sanitizer_variables() -> [(&'static str, String); 2] {
    SANITIZER_OPTIONS
        .map(|(name, ours)| (name, format!("{ours}:{}", env::var(name).unwrap_or_default())))
}

impl Origin {
    /// The log with the user's name for the file, and without a sanitizer's frames of libraries
    /// and rows of shadow bytes.
    pub fn tidied(&self, log: &[u8]) -> Vec<u8> {
        let log =
            with_file_name(&text::lossless(log), &self.compiled, &self.file.to_string_lossy());
        let is_noise = |line: &str| {
            let is_frame = line.starts_with("    #") && line.contains(" 0x");
            let is_shadow =
                ["  0x", "=>0x", "Shadow bytes"].iter().any(|start| line.starts_with(start));
            is_shadow || is_frame && place_in(line, &self.file).is_none()
        };
        let has_report = log.contains("Sanitizer") || log.contains("runtime error: ");
        log.lines().filter(|line| !(has_report && is_noise(line))).join("\n").into_bytes()
    }
}

impl Fault {
    /// The cause in a crash's log, with the innermost call that is in `source` or a file beside it.
    pub fn in_log(log: &str, source: &Path) -> Option<Self> {
        let lines = log.lines().collect_vec();
        let (cause, calls) = traceback_in(&lines).or_else(|| cause_in(&lines))?;
        let (file, line) = calls.iter().find_map(|call| place_in(call, source))?;
        Some(Self { cause, file, line })
    }
}

/// As [`cause_in`], for Python, which alone gives the innermost call and the cause last.
fn traceback_in<'a>(lines: &[&'a str]) -> Option<(String, Vec<&'a str>)> {
    let start = lines.iter().rposition(|line| line.starts_with("Traceback (most recent call"))? + 1;
    let end = start + lines[start..].iter().position(|line| !line.starts_with(' '))?;
    Some((lines[end].to_owned(), lines[start..end].iter().rev().copied().collect()))
}

/// The cause, and the lines from there on. Those before are the program's own, and may name places.
fn cause_in<'a>(lines: &[&'a str]) -> Option<(String, Vec<&'a str>)> {
    CAUSES.iter().find_map(|(mark, pattern, words)| {
        let pattern = Regex::new(pattern).expect("the pattern is well formed");
        lines.iter().positions(|line| line.contains(mark)).find_map(|index| {
            let two_lines = lines[index..].iter().take(2).join("\n");
            let mut cause = String::new();
            pattern.captures(&two_lines)?.expand(words, &mut cause);
            Some((cause.trim().to_owned(), lines[index..].to_vec()))
        })
    })
}

/// `FILE:7`, `FILE:line 7` or `"FILE", line 7`, for a file beside `source`, or a module of Rust below.
fn place_in(text: &str, source: &Path) -> Option<(PathBuf, usize)> {
    let folder = source.parent()?;
    let (_, rest) = text.split_once(&*folder.join("").to_string_lossy())?;
    let (name, rest) = rest.split_once([':', '"'])?;
    let rest = rest.trim_start_matches(", ").trim_start_matches("line ");
    let line = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    let is_module = name.ends_with(".rs") && !name.starts_with('.');
    (is_module || !name.contains(path::is_separator)).then(|| (folder.join(name), line))
}

/// What a compiler or a runtime printed, with `name` for the `source` that it got.
pub fn with_file_name(printed: &str, source: &Path, name: &str) -> String {
    let printed = printed.replace(&*source.to_string_lossy(), name);
    // Some compilers shorten a path in their current folder, and the JVM gives `(Main.java:7)`.
    let short = format!("{}:", source.file_name().unwrap_or_default().display());
    let renamed = |line: &str| match line.trim_start_matches("./").strip_prefix(&short) {
        Some(rest) => format!("{name}:{rest}"),
        None => line.replace(&format!("({short}"), &format!("({name}:")),
    };
    printed.lines().map(renamed).join("\n")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn fault(log: &str) -> Option<String> {
        let Fault { cause, file, line } = Fault::in_log(log, Path::new("/my files/main.x"))?;
        Some(format!("{}:{line}: {cause}", file.file_name()?.display()))
    }

    #[test]
    fn the_innermost_own_line_is_found_after_the_cause() {
        let vector = "/my files/main.x:2: debugging\n\
            /usr/stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n\
            ==1==ERROR: AddressSanitizer: ABRT on unknown address\n\
                #0 0x1 in at /my files/lib/tree.h:3\n#1 0x2 in f /my files/part.h:6:9\n\
                #2 0x3 in main /my files/main.x:9";
        assert_eq!(fault(vector).unwrap(), "part.h:6: an index is out of range");
        let python = "Traceback (most recent call last):\n  File \"/my files/main.x\", line 9\n  \
            File \"/my files/main.x\", line 4, in f\n  File \"/usr/heapq.py\", line 1\nKeyError: 3\nsys:1: ResourceWarning";
        assert_eq!(fault(python).unwrap(), "main.x:4: KeyError: 3");
    }

    #[test]
    fn nothing_is_found_without_both_a_cause_and_an_own_line() {
        assert_eq!(fault("/my files/main.x:2: debugging"), None);
        assert_eq!(fault("/usr/a.h:1: runtime error: overflow"), None);
    }
}
