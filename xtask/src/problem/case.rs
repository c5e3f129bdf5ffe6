//! One stored case: an input, and the answer beside it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::case_names::InputName;
use super::judge_form::{self, Part, Unwrapped};
use super::kattis;
use crate::{files, text};

/// How executables start on Linux, macOS and Windows.
const PROGRAM_MARKS: [[u8; 4]; 4] =
    [*b"\x7fELF", *b"\xcf\xfa\xed\xfe", *b"\xca\xfe\xba\xbe", *b"MZ\x90\0"];

pub struct Case {
    /// Safe to print.
    pub name: String,
    pub input_path: PathBuf,
    pub answer_path: Option<PathBuf>,
    /// The input in the judge's own form, if it is stored in another.
    pub(super) judge_form: Option<String>,
}

impl Case {
    pub fn new(input_path: PathBuf, answer_path: Option<PathBuf>) -> Self {
        let name =
            text::printable(&input_name(&input_path).map(|name| name.case).unwrap_or_default());
        Self { name, input_path, answer_path, judge_form: None }
    }

    /// Where an answer belongs, for a case that has none.
    pub fn new_answer_path(&self) -> PathBuf {
        let name = input_name(&self.input_path).map(|name| name.new_answer);
        self.input_path.with_file_name(name.unwrap_or_default())
    }

    /// The input as a judge would give it.
    pub fn input(&self) -> Result<Unwrapped> {
        match &self.judge_form {
            Some(input) => Ok(Unwrapped { text: input.clone().into_bytes(), was_wrapped: true }),
            None => read(&self.input_path, Part::Input),
        }
    }

    pub fn answer(&self) -> Result<Option<Unwrapped>> {
        self.answer_path.as_deref().map(|path| read(path, Part::Answer)).transpose()
    }
}

fn read(path: &Path, part: Part) -> Result<Unwrapped> {
    let stored = files::read(path)?;
    // A package holds the very bytes that its judge uses.
    if kattis::package_of(path).is_some() {
        return Ok(Unwrapped { text: stored, was_wrapped: false });
    }
    Ok(judge_form::unwrapped(&stored, part))
}

/// The cases that are in the folder itself.
pub fn cases_in(folder: &Path) -> Vec<Case> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.sorted().filter(|path| path.is_file()).filter_map(|path| case_at(&path, folder)).collect()
}

pub fn has_input(folder: &Path) -> bool {
    !cases_in(folder).is_empty()
}

/// The case whose input this is, named by its path from `top`.
pub fn case_at(path: &Path, top: &Path) -> Option<Case> {
    let name = input_name(path).filter(|_| !is_attributes(path))?;
    // A name that is not Unicode keeps its bytes, if only the extension differs.
    let beside = |answer: &String| match Path::new(answer).extension() {
        Some(extension) if path.to_str().is_none() => path.with_extension(extension),
        _ => path.with_file_name(answer),
    };
    let mut candidates = name.answers.iter().map(beside).collect_vec();
    let folder = path.parent()?;
    if folder.ends_with("in") {
        candidates
            .extend(name.answers.iter().map(|answer| folder.with_file_name("out").join(answer)));
    }
    let answer_path = candidates.into_iter().find(|answer| answer.is_file() && !is_program(answer));
    // Outside Polygon's folder, a file such as `1000` is more likely a compiled solution.
    let is_bare_number = path.extension().is_none();
    if is_bare_number && answer_path.is_none() && !folder.ends_with("tests") {
        return None;
    }
    let mut case = Case::new(path.to_owned(), answer_path);
    let groups = folder.strip_prefix(top).ok()?.iter();
    let groups = groups.map(|group| text::printable(&group.to_string_lossy()));
    case.name = groups.chain([case.name]).join("/");
    Some(case)
}

fn input_name(path: &Path) -> Option<InputName> {
    InputName::of(&path.file_name()?.to_string_lossy())
}

/// Such as the `a.out` of a compiler.
pub fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && PROGRAM_MARKS.contains(&start)
}

/// macOS keeps a file's attributes in `._NAME`.
pub fn is_attributes(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}
