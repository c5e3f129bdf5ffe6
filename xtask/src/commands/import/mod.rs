//! `import`: pasted cases into testdata.
//!
//! Reading a paste takes guesswork, so nothing is stored on trust: the kit must find the input
//! legal, and the solver must give the posted answer.

mod answer;
mod labels;
mod paste;

use std::collections::HashMap;
use std::io::{self, stdout, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure, Context, Result};
use regex_lite::Regex;

use self::paste::Outcome;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::testdata;
use crate::problem::workspace::Workspace;
use crate::{files, text};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    problem: String,
    /// The pasted text, or `-` for standard input
    file: PathBuf,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problem = workspace.problem(&args.problem)?;
    let text = read(&args.file)?;
    let kit = problem.build_kit()?;
    let cases = paste::cases(&text, &kit, &problem.require_solver()?.build()?)?;
    ensure!(
        !cases.is_empty(),
        "found no case of {}: expected an input, a label such as `Answer:`, and the answer",
        problem.name
    );
    let mut known = known_inputs(&problem.testdata, &kit)?;
    let (mut added, mut present, mut refused) = (0, 0, 0);
    for case in cases {
        let note = match case.outcome {
            Outcome::Confirmed(sample) if known.contains_key(&sample.input) => {
                present += 1;
                format!("already there as {}", known[&sample.input])
            }
            Outcome::Confirmed(sample) => {
                added += 1;
                let name = store(&problem.testdata, &sample)?;
                known.insert(sample.input, name.clone());
                format!("added as {name}")
            }
            Outcome::Refused(fault) => {
                refused += 1;
                format!("refused: {fault}")
            }
        };
        writeln!(stdout(), "{}: {note}", place(&text, case.offset))?;
    }
    let folder = files::shown(&problem.testdata);
    let summary = format!("{added} added, {present} already there, {refused} refused");
    writeln!(stdout(), "{folder}: {summary}")?;
    Ok(ExitCode::from(u8::from(refused > 0)))
}

fn read(file: &Path) -> Result<String> {
    if file != Path::new("-") {
        return decode(&files::read(file)?).with_context(|| files::shown(file));
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        eprintln!("Paste the cases, then press {keys} on a new line.");
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    decode(&bytes).context("standard input")
}

/// The text without what web pages, editors and terminals do to it unseen.
fn decode(bytes: &[u8]) -> Result<String> {
    let bytes = text::plain(bytes);
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let end = text.find('\0').unwrap_or(text.len());
    if end < bytes.len() {
        bail!("{}: this is not UTF-8 text; save it as UTF-8", place(text, end));
    }
    let colour = Regex::new(r"\x1b\[[\d;]*m").expect("the pattern is well formed");
    let plain = colour.replace_all(text, "").replace('…', "...");
    let plain = plain.chars().filter_map(|c| match c {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // The full-width twins of ASCII.
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ if c != '\n' && c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    Ok(plain.collect())
}

/// The line of `offset`, and its column if the line has more before it.
fn place(text: &str, offset: usize) -> String {
    let (before, on_line) =
        text[..offset].split_at(text[..offset].rfind('\n').map_or(0, |at| at + 1));
    let line = before.lines().count() + 1;
    match on_line.trim() {
        "" => format!("line {line}"),
        _ => format!("line {line}, column {}", on_line.chars().count() + 1),
    }
}

/// The name of each case in `folder` by its input, however that is laid out in the file.
fn known_inputs(folder: &Path, kit: &KitProgram) -> Result<HashMap<String, String>> {
    let mut known = HashMap::new();
    for case in testdata::list(folder)?.cases {
        let text = text::readable(&case.input()?);
        if let Ok(input) = kit.check(&text)? {
            known.entry(input).or_insert(case.name);
        }
    }
    Ok(known)
}

/// Stores a case under the first free name, and returns that.
fn store(folder: &Path, sample: &Sample) -> Result<String> {
    let path = |name: &str, extension| folder.join(name).with_extension(extension);
    let mut names = (1..).map(|number| format!("imported-{number:02}"));
    let name = (names.find(|name| !path(name, "in").exists())).context("no name is free")?;
    files::create(&path(&name, "in"), &sample.input)?;
    files::create(&path(&name, "out"), &sample.answer).inspect_err(|_| {
        // Half a case would stop `judge`.
        let _ = std::fs::remove_file(path(&name, "in"));
    })?;
    Ok(name)
}
