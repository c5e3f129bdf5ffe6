//! A program, and running it in an empty folder of its own.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use tempfile::TempDir;

use crate::run::limits::Limits;
use crate::run::outcome::Run;
use crate::run::streams::{Files, Stdout, Streams};
use crate::run::supervisor::{self, Launch, Place, Report};
use crate::run::trace::Origin;
use crate::{files, text};

const NO_TEMPORARY_FILE: &str = "cannot make a temporary file";

/// A program and its arguments, run with no shell.
#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    streams: Streams,
    origin: Option<Origin>,
}

/// The files of one run. They are gone when this is dropped.
pub struct Stage<'a> {
    program: &'a Program,
    pub launch: Launch,
    _folder: TempDir,
}

impl Program {
    /// `path` must be absolute, since the program runs in another folder.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let streams = Streams::either(Files::default());
        Self { path: path.into(), args: Vec::new(), variables: Vec::new(), streams, origin: None }
    }

    /// A command as the user typed it here. It still finds the files that its words name.
    pub fn from_command(name: &OsStr, args: &[OsString]) -> Result<Self> {
        let path = which::which(name).ok().with_context(|| cannot_run(Path::new(name)))?;
        let args = args.iter().map(|word| anchored(word));
        Ok(Self::new(path::absolute(path)?).with_args(args))
    }

    pub fn with_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn with_first_arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.insert(0, arg.into());
        self
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// A driver keeps its own streams.
    pub fn with_streams(mut self, streams: Streams) -> Self {
        if self.streams.files.output.is_none() {
            self.streams = streams;
        }
        self
    }

    /// Makes this a driver, so that whatever the solution prints is only a log.
    pub fn into_driver(self) -> Self {
        let (streams, file_names) = Streams::of_driver();
        self.with_streams(streams).with_args(file_names)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn last_word(&self) -> &Path {
        self.args.last().map_or(&self.path, Path::new)
    }

    /// It as a plain command, with no supervisor.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).envs(self.variables.clone());
        command
    }

    /// Runs it on `input`. Its whole process group, or job on Windows, is gone when this returns.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.stage(input, limits)?.run()
    }

    /// Lays out a run. Files, unlike pipes, never make a program wait, so they add no time.
    pub fn stage(&self, input: &[u8], limits: Limits) -> Result<Stage<'_>> {
        let folder = files::temporary_folder()?;
        let place = Place::new(folder.path());
        let Streams { files, has_input_on_stdin, stdout } = &self.streams;
        fs::create_dir(place.work()).context(NO_TEMPORARY_FILE)?;
        let stdin = if *has_input_on_stdin { input } else { &[] };
        fs::write(place.stdin(), stdin).context(NO_TEMPORARY_FILE)?;
        if let Some(name) = &files.input {
            fs::write(place.work().join(name.as_str()), input).context(NO_TEMPORARY_FILE)?;
        }
        let launch = Launch {
            program: self.path.clone().into(),
            args: self.args.clone(),
            variables: self.variables.clone(),
            place,
            limits,
            stdout: *stdout,
            output_file: files.output.clone(),
        };
        Ok(Stage { program: self, launch, _folder: folder })
    }
}

impl Stage<'_> {
    /// Where a file of this name is for the program.
    pub fn file(&self, name: &str) -> PathBuf {
        self.launch.place.work().join(name)
    }

    pub fn add_file(&self, name: &str, contents: &[u8]) -> Result<()> {
        fs::write(self.file(name), contents).context(NO_TEMPORARY_FILE)
    }

    pub fn run(&self) -> Result<Run> {
        self.collect(supervisor::run(&self.launch)?)
    }

    /// What the run has left.
    pub fn collect(&self, report: Report) -> Result<Run> {
        let place = &self.launch.place;
        let output_file = self.launch.output_path().filter(|path| path.is_file());
        let stdout = self.launch.stdout;
        let mut log = read_output(&place.log())?;
        if let Some(origin) = self.program.origin.as_ref().filter(|_| report.end.code() != Some(0))
        {
            log = origin.tidied(&log);
        }
        Ok(Run {
            end: report.end,
            usage: report.usage,
            output: read_output(&output_file.unwrap_or_else(|| place.stdout()))?,
            log,
            log_name: if stdout == Stdout::Log { "printed" } else { "standard error" },
            written_files: self.written_files(),
        })
    }

    fn written_files(&self) -> Vec<String> {
        // The program may have removed its own folder.
        let entries = self.launch.place.work().read_dir().into_iter().flatten().flatten();
        let names = entries.map(|entry| text::printable(&entry.file_name().to_string_lossy()));
        let input_file = self.program.streams.files.input.as_ref().map(|name| name.as_str());
        names.filter(|name| Some(name.as_str()) != input_file).sorted().collect()
    }
}

/// A file that was never written reads as empty.
pub fn read_output(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        result => result,
    }
}

/// The word with its full path, if it names a file or a folder, alone or as in `--flag=FILE`.
fn anchored(word: &OsStr) -> OsString {
    let text = word.to_str().unwrap_or_default();
    let (flag, name) = match text.find('=') {
        Some(index) if text.starts_with('-') => (&text[..=index], text[index + 1..].as_ref()),
        _ => ("", word),
    };
    match path::absolute(name) {
        Ok(path) if path.exists() => [flag.as_ref(), path.as_os_str()].join("".as_ref()),
        _ => word.to_owned(),
    }
}

/// The error for a program that is not found, with the likely cause.
fn cannot_run(path: &Path) -> String {
    let name = text::printable(&path.to_string_lossy());
    let is_bare_name = path.components().count() == 1;
    let cause = if path.is_file() && is_bare_name {
        format!("for the file in this folder, write `./{name}`")
    } else if path.exists() {
        "it is not executable".to_owned()
    } else if name.contains(' ') {
        "leave out the quotes around a command".to_owned()
    } else {
        "there is no such program".to_owned()
    };
    format!("cannot run `{name}`: {cause}")
}
