//! From a file that a user names to a program that can be run.

mod cache;
pub mod command;
pub mod language;
mod outline;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use self::cache::Slot;
use self::command::Placeholders;
use self::language::{FileName, Language};
use self::outline::JavaClasses;
use crate::progress::progress;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::{files, text};

/// The cause is in the first lines, and one missing brace can bring thousands more.
const DIAGNOSTIC_LINES: usize = 40;
/// A runtime that is told its stack needs a little more for its own frames.
const RUNTIME_STACK_KIB: u64 = 96;
/// The JVM refuses more.
const LARGEST_RUNTIME_STACK_KIB: u64 = 1 << 20;

/// A source file in a known language, or else a program.
pub struct Source {
    path: PathBuf,
    pub language: Option<&'static Language>,
    pub driver: Option<PathBuf>,
    text: String,
    is_utf16: bool,
}

struct SourceCopy {
    path: PathBuf,
    text: String,
}

pub struct BuildOptions<'a> {
    /// Builds are kept in a folder of this one.
    pub target_dir: &'a Path,
    pub profile: Profile,
    pub stack: Option<Mebibytes>,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Profile {
    /// As a judge builds it.
    Release,
    /// With the checks that find overflows and bad indices.
    Debug,
}

/// The error of a file that its compiler refused.
#[derive(Debug)]
pub struct CompileError {
    pub file: String,
    pub diagnostics: String,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let name = files::shown(path);
        ensure!(!path.is_dir(), "{name} is a folder, not a source file or a program");
        let bytes = files::read(path)?;
        let language = Language::of_file(path);
        // So that no tool takes the name for a flag, and no program is sought on the PATH.
        let looks_like_flag = path.to_string_lossy().starts_with(['-', '@']);
        let needs_dot = looks_like_flag || language.is_none();
        let path = if needs_dot { Path::new(".").join(path) } else { path.to_owned() };
        let mut text = String::new();
        if language.is_some() {
            text = String::from_utf8_lossy(&text::plain(&bytes)).into_owned();
        } else {
            let known = Language::known_extensions();
            let is_program = which::which(&path).is_ok();
            ensure!(is_program, "{name} is neither a program nor a source file ({known})");
        }
        Ok(Self { path, language, driver: None, text, is_utf16: is_utf16(&bytes) })
    }

    /// Has the driver in `folder` call `function`, if there is one for the language and the
    /// source has that function. Otherwise the source stays a whole program.
    pub fn call_through_driver(&mut self, function: &str, folder: &Path) {
        let Some(language) = self.language.filter(|language| language.with_driver.is_some()) else {
            return;
        };
        let driver = folder.join("driver").with_extension(language.extensions[0]);
        if driver.is_file() && outline::has_function(&self.text, function) {
            self.driver = Some(driver);
        }
    }

    /// Compiles it, unless nothing has changed. The error may be a [`CompileError`].
    pub fn build(&self, options: &BuildOptions) -> Result<Program> {
        let Some(language) = self.language else {
            return Ok(Program::new(&self.path));
        };
        let missing_tool = || format!("{} is {}", files::shown(&self.path), language.name);
        let compiler = command::find(&language.compile.tool).with_context(missing_tool)?;
        let installed_at = fs::metadata(&compiler[0])?.modified().ok();
        let flags = (language.compile.args, language.with_driver, language.debug);
        let commands = (&compiler, installed_at, flags, options.profile);
        let paths = (path::absolute(&self.path)?, &self.path, &self.driver);
        let slot = Slot::open(&options.target_dir.join("solutions"), (commands, paths))?;

        let copy = self.copy_to_compile(language, &slot.folder);
        let source = copy.as_ref().map_or(&self.path, |copy| &copy.path);
        let executable = slot.folder.join(format!("main{EXE_SUFFIX}"));
        let mut placeholders = self.placeholders(language, options)?;
        placeholders.values.extend([
            ("{source}", source.clone().into()),
            ("{folder}", slot.folder.clone().into()),
            ("{program}", executable.clone().into()),
            ("{deps}", slot.deps_file().into()),
        ]);
        // The file may have been saved between the copy's reading and the last build.
        let is_outdated =
            |copy: &SourceCopy| fs::read_to_string(&copy.path).ok().as_ref() != Some(&copy.text);
        if !slot.is_fresh() || copy.as_ref().is_some_and(is_outdated) {
            let sources = [Some(self.path.as_path()), self.driver.as_deref()];
            let stamp = slot.begin(sources.into_iter().flatten())?;
            if let Some(copy) = &copy {
                files::replace(&copy.path, &copy.text)?;
            }
            self.compile(&placeholders.command(&language.compile)?, source)?;
            slot.finish(stamp)?;
        }
        let words = match &language.run {
            Some(step) => placeholders.command(step).with_context(missing_tool)?,
            None => vec![executable.into()],
        };
        let program = Program::new(&words[0]).with_args(&words[1..]);
        Ok(if self.driver.is_some() { program.into_driver() } else { program })
    }

    /// A copy, but only if the compiler cannot take the user's own file, since a copy does not
    /// find the files that lie beside the original.
    fn copy_to_compile(&self, language: &Language, folder: &Path) -> Option<SourceCopy> {
        let path = |name: &str| folder.join(format!("{name}.{}", language.extensions[0]));
        if language.file_name == FileName::PublicClass {
            let class = JavaClasses::of(&self.text).public.unwrap_or("Main".to_owned());
            let path = path(&class.replace(path::is_separator, ""));
            return Some(SourceCopy { path, text: outline::without_package(&self.text) });
        }
        self.is_utf16.then(|| SourceCopy { path: path("main"), text: self.text.clone() })
    }

    /// The placeholders that do not depend on where it is built.
    fn placeholders(&self, language: &Language, options: &BuildOptions) -> Result<Placeholders> {
        let mut placeholders = Placeholders::default();
        let with_driver = language.with_driver.filter(|_| self.driver.is_some());
        placeholders.phrases.push(("{sources}", with_driver.unwrap_or("{source}")));
        if options.profile == Profile::Debug {
            placeholders.phrases.push(("{debug}", language.debug));
        }
        if let Some(driver) = &self.driver {
            placeholders.values.push(("{driver}", driver.into()));
        }
        if let Some(stack) = options.stack {
            placeholders.values.push(("{stack}", runtime_stack_kib(stack).to_string().into()));
        }
        if language.file_name == FileName::PublicClass {
            let classes = match &self.driver {
                Some(driver) => JavaClasses::of(&text::readable(&files::read(driver)?)),
                None => JavaClasses::of(&self.text),
            };
            let class = classes.with_main.or(classes.public).unwrap_or("Main".to_owned());
            placeholders.values.push(("{class}", class.into()));
        }
        Ok(placeholders)
    }

    fn compile(&self, words: &[OsString], source: &Path) -> Result<()> {
        let file = files::shown(&self.path);
        let compiling = progress("compiling {msg}…", 0);
        compiling.set_message(file.clone());
        let output = Command::new(&words[0]).args(&words[1..]).output();
        let output = output.with_context(|| format!("cannot run {}", words[0].display()))?;
        if output.status.success() {
            return Ok(());
        }
        let printed = text::readable(&[output.stdout, output.stderr].concat());
        let printed = printed.replace(&*source.to_string_lossy(), &self.path.to_string_lossy());
        Err(CompileError { file, diagnostics: first_diagnostics(&printed) }.into())
    }
}

/// The start of what a compiler printed, safe to show.
pub fn first_diagnostics(printed: &str) -> String {
    let lines = printed.trim_end().lines().take(DIAGNOSTIC_LINES);
    lines.map(|line| text::printable(&line.replace('\t', " "))).join("\n")
}

fn runtime_stack_kib(stack: Mebibytes) -> u64 {
    let kib = stack.bytes() / 1024;
    kib.saturating_sub(RUNTIME_STACK_KIB).min(LARGEST_RUNTIME_STACK_KIB)
}

/// As PowerShell's `>` saves a file, and few compilers read one.
fn is_utf16(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(bytes)
        .is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8)
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} does not compile:\n{}", self.file, self.diagnostics)
    }
}

impl std::error::Error for CompileError {}
