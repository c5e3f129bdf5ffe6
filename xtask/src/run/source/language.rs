//! The languages that a source file may be in. Another language is one more row of [`LANGUAGES`].

use std::path::Path;

use itertools::Itertools;

use crate::run::limits::Mebibytes;

/// How to compile and run a source file.
///
/// A command is words separated by spaces, in which these are filled in:
///
/// | Placeholder | Value |
/// |---|---|
/// | `{source}`, `{driver}` | the file, and the problem's driver for its language |
/// | `{sources}` | `{source}`, or the words of `with_driver` where there is a driver |
/// | `{debug}` | the words of `debug` under `--debug`, or else nothing |
/// | `{folder}`, `{program}` | the folder to build in, and the executable to make there |
/// | `{deps}` | where to list, as for `make`, the files that the source includes |
/// | `{class}` | the class that has `main` |
/// | `{stack}` | the stack limit in KiB; without a limit the word is left out |
pub struct Language {
    pub name: &'static str,
    /// Its key under `extra-time` in a manifest.
    pub key: &'static str,
    /// The first is also that of its driver.
    pub extensions: &'static [&'static str],
    pub compile: Step,
    /// `None` runs `{program}`.
    pub run: Option<Step>,
    /// `None` if it has no way to put a driver around a solution.
    pub with_driver: Option<&'static str>,
    pub debug: &'static str,
    /// What its runtime takes before the solution does anything. It is added to the memory limit.
    pub runtime_memory: Option<Mebibytes>,
    pub file_name: FileName,
}

pub struct Step {
    pub tool: Tool,
    pub args: &'static str,
}

pub struct Tool {
    /// The first that is installed is used.
    pub names: &'static [&'static str],
    /// An environment variable that names another, with any flags after it.
    pub variable: Option<&'static str>,
}

/// What the compiler wants a source file to be called.
#[derive(PartialEq)]
pub enum FileName {
    Any,
    PublicClass,
}

pub const CPP_COMPILER: Tool = Tool { names: &["g++", "clang++", "c++"], variable: Some("CXX") };

/// On Windows, `python3` is mostly a stub that opens the Microsoft Store.
const PYTHON: Tool = Tool {
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    variable: Some("PYTHON"),
};
const NODE: Tool = Tool { names: &["node", "nodejs"], variable: None };

/// MinGW has no sanitizers, so there the checks are those that need no library.
const SANITIZERS: &str = if cfg!(windows) {
    "-g -O0 -ftrapv -D_GLIBCXX_DEBUG"
} else {
    "-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
};

pub static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        key: "c",
        extensions: &["c"],
        compile: Step {
            tool: Tool { names: &["gcc", "clang", "cc"], variable: Some("CC") },
            args: "-O2 -std=gnu11 -DONLINE_JUDGE {debug} {sources} -o {program} -lm -MMD -MF {deps}",
        },
        run: None,
        with_driver: Some("-Dmain=unused_main -include {source} {driver}"),
        debug: SANITIZERS,
        runtime_memory: None,
        file_name: FileName::Any,
    },
    Language {
        name: "C++",
        key: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compile: Step {
            tool: CPP_COMPILER,
            args: "-O2 -std=gnu++20 -DONLINE_JUDGE {debug} -xc++ {sources} -o {program} -MMD -MF {deps}",
        },
        run: None,
        with_driver: Some("-Dmain=unused_main -include {source} {driver}"),
        debug: SANITIZERS,
        runtime_memory: None,
        file_name: FileName::Any,
    },
    Language {
        name: "Java",
        key: "java",
        extensions: &["java"],
        compile: Step {
            tool: Tool { names: &["javac"], variable: None },
            args: "-encoding UTF-8 -cp {folder} -d {folder} {sources}",
        },
        // A small heap that grows on demand keeps garbage from counting as memory in use.
        run: Some(Step {
            tool: Tool { names: &["java"], variable: None },
            args: "-XX:+UseSerialGC -XX:-UsePerfData -Xms48m -Xmn32m -Xss{stack}k {debug} \
                   -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {folder} {class}",
        }),
        with_driver: Some("{source} {driver}"),
        debug: "-enableassertions",
        runtime_memory: Some(Mebibytes(96.0)),
        file_name: FileName::PublicClass,
    },
    Language {
        name: "JavaScript",
        key: "javascript",
        extensions: &["js", "cjs", "mjs"],
        compile: Step { tool: NODE, args: "--check {source}" },
        run: Some(Step { tool: NODE, args: "--stack-size={stack} {sources}" }),
        with_driver: Some("{driver} {source}"),
        debug: "",
        runtime_memory: Some(Mebibytes(96.0)),
        file_name: FileName::Any,
    },
    Language {
        name: "Python",
        key: "python",
        extensions: &["py"],
        compile: Step { tool: PYTHON, args: "-I -Xpycache_prefix={folder} -m py_compile {source}" },
        run: Some(Step { tool: PYTHON, args: "-B -Xutf8 {debug} {sources}" }),
        with_driver: Some("{driver} {source}"),
        debug: "-Xdev",
        runtime_memory: None,
        file_name: FileName::Any,
    },
    Language {
        name: "Rust",
        key: "rust",
        extensions: &["rs"],
        compile: Step {
            tool: Tool { names: &["rustc"], variable: Some("RUSTC") },
            args: "--edition=2021 -O --cfg=ONLINE_JUDGE --crate-name=main {debug} {sources} \
                   --emit=link,dep-info --out-dir={folder}",
        },
        run: None,
        with_driver: None,
        debug: "-g -Cdebug-assertions -Coverflow-checks",
        runtime_memory: None,
        file_name: FileName::Any,
    },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        // To compilers, a capital C is C++.
        let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language that a program such as `python3.12` or `java` runs.
    pub fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit());
        let name = if name == "pypy" { "python" } else { name };
        let runs = |step: &Step| step.tool.names.contains(&name);
        LANGUAGES.iter().find(|language| language.run.as_ref().is_some_and(runs))
    }

    /// `.c, .cpp, …`, for a message.
    pub fn known_extensions() -> String {
        LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_extension_or_its_runtime() {
        let of_file = |name| Language::of_file(Path::new(name)).map(|language| language.key);
        assert_eq!(of_file("a.b.PY"), Some("python"));
        assert_eq!(of_file("a.C"), Some("cpp"));
        assert_eq!(of_file("a.out"), None);

        let of_runtime = |name| Language::of_runtime(Path::new(name)).map(|language| language.key);
        assert_eq!(of_runtime("/usr/bin/python3.12"), Some("python"));
        assert_eq!(of_runtime("pypy3"), Some("python"));
        assert_eq!(of_runtime("java.exe"), Some("java"));
        assert_eq!(of_runtime("./a.out"), None);
    }
}
