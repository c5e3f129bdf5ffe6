//! The command line of a solver.

use std::ffi::OsString;
use std::path::PathBuf;

pub(super) const USAGE: &str = "[--show] [--svg FILE] [FILE]";
pub(super) const OPTIONS: &str = "\
Reads FILE, or standard input if there is none or it is `-`.

      --show      Print a picture of each case too
      --svg FILE  Save the drawing as an SVG picture
  -h, --help      Print this help
";

#[derive(Default)]
pub(super) struct Arguments {
    pub input: Option<PathBuf>,
    pub show: bool,
    pub svg: Option<PathBuf>,
    pub help: bool,
}

impl Arguments {
    /// The arguments after the program's name, or what is wrong with them.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let mut arguments = Self::default();
        let mut only_files = false;
        while let Some(word) = words.next() {
            if only_files || !is_flag(&word) {
                arguments.set_input(word)?;
            } else if let Some(file) = word.to_str().and_then(|flag| flag.strip_prefix("--svg=")) {
                arguments.set_svg(Some(file.into()))?;
            } else {
                match &*word.to_string_lossy() {
                    "--" => only_files = true,
                    "-h" | "--help" => arguments.help = true,
                    "--show" => arguments.show = true,
                    "--svg" => arguments.set_svg(words.next().filter(|file| !is_flag(file)))?,
                    flag => return Err(format!("unknown flag `{}`", flag.escape_debug())),
                }
            }
        }
        arguments.input = arguments.input.filter(|file| file.as_os_str() != "-");
        Ok(arguments)
    }

    fn set_input(&mut self, file: OsString) -> Result<(), String> {
        if self.input.is_some() {
            let name = file.to_string_lossy();
            return Err(format!("expected one input file, found also `{name}`"));
        }
        self.input = Some(file.into());
        Ok(())
    }

    fn set_svg(&mut self, file: Option<OsString>) -> Result<(), &'static str> {
        let file = file.filter(|file| !file.is_empty() && file != "-");
        let file = file.ok_or("`--svg` needs the name of a file")?;
        if self.svg.is_some() {
            return Err("`--svg` is given twice");
        }
        self.svg = Some(file.into());
        Ok(())
    }
}

fn is_flag(word: &OsString) -> bool {
    word.len() > 1 && word.to_string_lossy().starts_with('-')
}
