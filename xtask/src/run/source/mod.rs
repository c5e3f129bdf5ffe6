//! From a file that a user names to a program that can be run.

pub mod cache;
pub mod command;
pub mod compiler;
pub mod diagnostics;
mod headers;
pub mod language;
pub mod linker;
pub mod options;
mod outline;
mod standard;

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::{slice, thread};

use anyhow::{ensure, Context, Result};

use self::cache::{Inputs, Shelf};
use self::command::{Installed, Placeholders};
use self::compiler::{runtime_stack_kib, Compilation, Compiler};
use self::diagnostics::{first_diagnostics, show_warnings, CompileError};
use self::language::{Compiled, Language};
use self::options::BuildOptions;
use self::outline::JavaClasses;
use crate::judges::LanguageId;
use crate::progress::progress;
use crate::run::program::Program;
use crate::run::trace::{with_file_name, Origin};
use crate::{files, text};

/// A source file in a known language, or else a program.
pub struct Source {
    /// Absolute.
    path: PathBuf,
    pub language: Option<&'static Language>,
    pub driver: Option<Driver>,
    /// More source files of the same program.
    companions: Vec<PathBuf>,
    /// As UTF-8, if it was UTF-16.
    bytes: Vec<u8>,
    text: String,
    is_utf16: bool,
}

/// A program that calls a solution's function as its judge would.
pub struct Driver {
    path: PathBuf,
    text: String,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let name = files::shown(path);
        ensure!(!path.is_dir(), "{name} is a folder, not a source file or a program");
        let mut bytes = files::read(path)?;
        let path = path::absolute(path)?;
        let language = Language::of_file(&path);
        let is_utf16 = text::is_utf16(&bytes);
        if language.is_some() {
            bytes = text::plain(&bytes);
        } else {
            let known = Language::known_extensions();
            let is_program = which::which(&path).is_ok();
            ensure!(is_program, "{name} is neither a program nor a source file ({known})");
        }
        let text = language.map(|_| String::from_utf8_lossy(&bytes).into()).unwrap_or_default();
        Ok(Self { path, language, driver: None, companions: Vec::new(), bytes, text, is_utf16 })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn with_companions(self, companions: &[PathBuf]) -> Self {
        Self { companions: companions.to_vec(), ..self }
    }

    /// Whether a program of several files starts in this one.
    pub fn has_main(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default();
        stem == "main" || stem == "__main__" || outline::has_function(&self.text, "main")
    }

    /// Whether it has the name of another file in it, as when it imports that.
    pub fn mentions(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        self.path != other.path && self.text.contains(&*stem)
    }

    /// Has the driver in `folder` call `function`, if there is one for the language and the
    /// source has that function. Otherwise the source stays a whole program.
    pub fn call_through_driver(&mut self, function: &str, folder: &Path) -> Result<()> {
        let Some(language) = self.language.filter(|language| language.with_driver.is_some()) else {
            return Ok(());
        };
        let path = path::absolute(folder.join("driver").with_extension(language.extensions[0]))?;
        if path.is_file() && outline::has_function(&self.text, function) {
            let mut text = text::readable(&files::read(&path)?);
            if language.compiled == Compiled::AsPublicClass {
                text = outline::calling_class_of(&text, &self.text, function);
            }
            self.driver = Some(Driver { path, text });
        }
        Ok(())
    }

    /// Compiles it, unless that has been done. The error may be a [`CompileError`].
    pub fn build(&self, options: &BuildOptions) -> Result<Program> {
        let Some(language) = self.language else {
            return Ok(Program::new(&self.path));
        };
        let missing_tool = || format!("{} is {}", files::shown(&self.path), language.name);
        let mut compiler = Compiler::find(language, options).with_context(missing_tool)?;
        let language = compiler.language;
        if language.id == LanguageId::Cpp {
            compiler.placeholders.add("{headers}", headers::supplied(options.target_dir)?);
        }
        if self.driver.is_some() {
            compiler.placeholders.add("{main}", "unused_main");
        }
        let mut placeholders = compiler.placeholders.clone();
        let source = self.place_sources(language, options.target_dir, &mut placeholders)?;
        let driver = self.driver.as_ref().map_or("", |driver| &driver.text);
        let known = [slice::from_ref(&source), &self.companions].concat();
        // Each waits for the preprocessor, so the two take the time of one.
        let (inputs, header) = thread::scope(|scope| {
            let header = scope.spawn(|| headers::precompiled_for(&self.text, &compiler));
            let inputs = compiler.inputs(&placeholders, &known, driver);
            (inputs, header.join().expect("precompiling does not panic"))
        });
        let shelf = compiler.shelf(&self.path, language.compile.args);
        let folder = shelf.get(&inputs?, |folder| {
            self.compile(&compiler, &in_folder(&placeholders, folder), &source, header?)
        })?;

        let mut program = Program::new(executable(&folder));
        if let Some(step) = &language.run {
            let runtime = Installed::find(&step.tool).with_context(missing_tool)?;
            let mut placeholders = in_folder(&placeholders, &folder);
            if let Some(stack) = options.stack {
                placeholders.add("{stack}", runtime_stack_kib(stack).to_string());
            }
            program = Program::new(&runtime.path).with_args(&runtime.leading);
            program = program.with_args(placeholders.arguments(&runtime, step.args));
        }
        if self.driver.is_some() {
            program = program.into_driver();
        }
        Ok(program.with_origin(Origin { file: self.path.clone(), compiled: source }))
    }

    /// Fills in the files that the compiler gets, and returns that of the source.
    fn place_sources(
        &self,
        language: &Language,
        target_dir: &Path,
        placeholders: &mut Placeholders,
    ) -> Result<PathBuf> {
        let mut source = self.path.clone();
        let mut driver = self.driver.as_ref().map(|driver| driver.path.clone());
        if language.compiled != Compiled::InPlace || self.is_utf16 {
            source = self.copy(language, target_dir)?;
        }
        if language.compiled != Compiled::InPlace {
            driver = driver.map(|_| driver_beside(&source, language));
        }
        if language.compiled == Compiled::AsPublicClass {
            let text = self.driver.as_ref().map_or(&self.text, |driver| &driver.text);
            let classes = JavaClasses::of(text, "main");
            placeholders
                .add("{class}", classes.with_method.or(classes.public).unwrap_or("Main".into()));
        }
        placeholders.add("{source}", &source);
        for companion in &self.companions {
            placeholders.add("{companions}", companion);
        }
        let with_driver = language.with_driver.filter(|_| driver.is_some());
        placeholders.set_phrase("{sources}", with_driver.unwrap_or("{source}"));
        if let Some(driver) = driver {
            placeholders.add("{driver}", driver);
        }
        Ok(source)
    }

    /// Copies it, with its driver, into a folder that has nothing else.
    fn copy(&self, language: &Language, target_dir: &Path) -> Result<PathBuf> {
        let extension = self.path.extension().unwrap_or_default().to_ascii_lowercase();
        let mut name = PathBuf::from("main");
        let mut bytes = self.bytes.clone();
        if language.compiled == Compiled::AsPublicClass {
            let class = JavaClasses::of(&self.text, "main").public.unwrap_or("Main".to_owned());
            name = class.replace(path::is_separator, "").into();
            bytes = outline::without_package(&self.text).into();
        }
        name.set_extension(extension);
        let driver = self.driver.as_ref().map(|driver| &driver.text);
        let inputs = Inputs::new([], (&bytes, driver, language.project_file));
        let folder = Shelf::new(target_dir, ("copy", &self.path)).get(&inputs, |folder| {
            let copy = folder.join(&name);
            if let Some(driver) = driver {
                files::replace(&driver_beside(&copy, language), driver)?;
            }
            if let Some((name, contents)) = language.project_file {
                files::replace(&folder.join(name), contents)?;
            }
            files::replace(&copy, &bytes)
        })?;
        Ok(folder.join(name))
    }

    fn compile(
        &self,
        compiler: &Compiler,
        placeholders: &Placeholders,
        source: &Path,
        precompiled: Option<PathBuf>,
    ) -> Result<()> {
        let language = compiler.language;
        let compile = |placeholders: &Placeholders| {
            let _waiting = progress("compiling {msg}…", 0).with_message(files::shown(&self.path));
            let mut command = compiler.command(placeholders, language.compile.args);
            if let Some(folder) = source.parent().filter(|_| language.compiled != Compiled::InPlace)
            {
                command.current_dir(folder);
            }
            compiler.run(&mut command)
        };
        let with_header = precompiled.map(|header| placeholders.with("{precompiled}", header));
        let mut compilation = compile(with_header.as_ref().unwrap_or(placeholders))?;
        // Some compilers die of a precompiled header without a word.
        if with_header.is_some() && !compilation.is_success {
            compilation = compile(placeholders)?;
        }
        let Compilation { is_success, printed } = compilation;
        let file = files::shown(&self.path);
        let printed = with_file_name(&printed, source, &file);
        if !is_success {
            return Err(CompileError { file, diagnostics: first_diagnostics(&printed) }.into());
        }
        if !compiler.options.is_quiet {
            show_warnings(&printed);
        }
        Ok(())
    }
}

fn in_folder(placeholders: &Placeholders, folder: &Path) -> Placeholders {
    placeholders.with("{folder}", folder).with("{program}", executable(folder))
}

fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("main{EXE_SUFFIX}"))
}

fn driver_beside(copy: &Path, language: &Language) -> PathBuf {
    copy.with_file_name("judge-driver").with_extension(language.extensions[0])
}
