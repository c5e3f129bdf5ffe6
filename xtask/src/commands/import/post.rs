//! The pasted text, and what `import` makes of each part of it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{ensure, Context, Result};
use grid_core::paste::{mended, Place, Trust};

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
    ensure!(
        end == bytes.len(),
        "{}: this is not UTF-8 text; save it as UTF-8",
        Place::START.after(&valid[..end])
    );
    Ok(cleaned(valid))
}

/// The text without what web pages, editors and terminals do to it unseen.
fn cleaned(text: &str) -> String {
    mended(&strip_str(text).to_string(), Trust::Pasted)
}

/// The text with ASCII for what editors put in its place. That is a guess, so it is only for a
/// post whose cases will be checked.
pub fn with_ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for c in mended(text, Trust::Strict).chars() {
        match c {
            '\t' => ascii.push(' '),
            '…' => ascii.push_str("..."),
            // The full-width twins of ASCII.
            '！'..='～' => ascii.push(char::from(b'!' + (c as u32 - '！' as u32) as u8)),
            _ => ascii.push(c),
        }
    }
    // A spreadsheet doubles the quotes within a field.
    ascii.replace("\"\"", "\"")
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
    fn an_endless_stream_is_refused() {
        let refusal = read_text(io::repeat(b'1')).unwrap_err();
        assert!(refusal.to_string().contains("over 64 MiB"));
    }
}
