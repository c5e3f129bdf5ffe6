//! The pasted text, and what `import` makes of each part of it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use grid_core::Reader;

use crate::problem::kit_program::Sample;
use crate::{files, text};

const MAX_MEBIBYTES: u64 = 64;

/// Something in the post that the report has a line for.
pub struct Entry {
    pub offset: usize,
    pub finding: Finding,
}

pub enum Finding {
    Case(Sample),
    /// A case that is not to be stored, and why.
    Refused(String),
    /// Text after an answer that was taken for prose.
    LeftOut(String),
}

/// Reads a file, or standard input for `-`.
pub fn read(file: &Path) -> Result<String> {
    if file != Path::new("-") {
        let name = files::shown(file);
        let source = File::open(file).with_context(|| format!("cannot read {name}"))?;
        return read_text(source).context(name);
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        eprintln!("Paste the cases, then press {keys} on a new line.");
    }
    read_text(io::stdin()).context("standard input")
}

fn read_text(source: impl Read) -> Result<String> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "this is over {MAX_MEBIBYTES} MiB, the most that `import` reads; split it, or save a \
         large case as NAME.in and NAME.out"
    );
    let bytes = text::plain(&bytes);
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let end = valid.find('\0').unwrap_or(valid.len());
    if end < bytes.len() {
        bail!("{}: this is not UTF-8 text; save it as UTF-8", Places::new(valid).at(end));
    }
    Ok(cleaned(valid))
}

/// The text without what web pages, editors and terminals do to it unseen.
fn cleaned(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' => match after_colour(chars.as_str()) {
                Some(rest) => chars = rest.chars(),
                None => clean.push(c),
            },
            _ => clean.extend(Reader::mended(c)),
        }
    }
    clean
}

/// The text with ASCII for what editors put in its place. That is a guess, so it is only for a
/// post whose cases will be checked.
pub fn with_ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => ascii.push(' '),
            '…' => ascii.push_str("..."),
            '“' | '”' => ascii.push('"'),
            '‘' | '’' => ascii.push('\''),
            // The full-width twins of ASCII.
            '！'..='～' => ascii.push(char::from(b'!' + (c as u32 - '！' as u32) as u8)),
            _ => ascii.push(c),
        }
    }
    // A spreadsheet doubles the quotes within a field.
    ascii.replace("\"\"", "\"")
}

/// What follows a terminal's colour code, given the text after its escape character.
fn after_colour(text: &str) -> Option<&str> {
    let numbers = text.strip_prefix('[')?;
    numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
}

/// Turns ascending offsets into lines and columns, in one pass over the text.
pub struct Places<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
    is_line_blank: bool,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1, is_line_blank: true }
    }

    /// The line of `offset`, and its column if the line has more before it.
    pub fn at(&mut self, offset: usize) -> String {
        let mut passed = &self.text[self.offset..offset];
        self.offset = offset;
        if let Some((lines, last_line)) = passed.rsplit_once('\n') {
            self.line += 1 + lines.matches('\n').count();
            self.column = 1;
            self.is_line_blank = true;
            passed = last_line;
        }
        self.column += passed.chars().count();
        self.is_line_blank &= passed.trim().is_empty();
        if self.is_line_blank {
            format!("line {}", self.line)
        } else {
            format!("line {}, column {}", self.line, self.column)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undoes_what_pages_and_terminals_do() {
        let clean = cleaned("\x1b[1;31m#…\x1b[0m\u{a0}답：\t\u{200b}１\u{2028}");
        assert_eq!(clean, "#… 답：\t１\n");
        assert_eq!(with_ascii(&clean), "#... 답: 1\n");
    }

    #[test]
    fn a_place_has_a_column_only_within_a_line() {
        let mut places = Places::new("a\n\n  답 b");
        assert_eq!(
            [0, 5, 9].map(|offset| places.at(offset)),
            ["line 1", "line 3", "line 3, column 5"]
        );
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let refusal = read_text(io::repeat(b'1')).unwrap_err();
        assert!(refusal.to_string().contains("over 64 MiB"));
    }
}
