//! The languages that a source file may be in. Another language is one more row of [`LANGUAGES`],
//! and its [`LanguageId`]. Rows with the same extensions are other toolchains for one language.

use std::path::Path;

use itertools::Itertools;

use crate::judges::{Judge, LanguageId};
use crate::run::limits::Mebibytes;

/// How to compile and run a source file.
///
/// A command is words separated by spaces, in which these are filled in:
///
/// | Placeholder | Value |
/// |---|---|
/// | `{options}` | the words of `options` |
/// | `{flags}` | the user's, from the tool's variable |
/// | `{debug}` | the words of `debug` under `--debug` |
/// | `{source}`, `{driver}` | the file, and the problem's driver for its language |
/// | `{sources}` | `{source}`, or the words of `with_driver` where there is a driver |
/// | `{companions}` | more source files of the same program |
/// | `{main}` | where there is a driver, another name for the solution's own `main` |
/// | `{folder}`, `{program}` | the folder to build in, and the executable to make there |
/// | `{standard}`, `{edition}`, `{define}`, `{cfg}` | the judge's |
/// | `{defines}` | all the judge's defines, as one property of MSBuild |
/// | `{headers}`, `{precompiled}` | see the module `headers` |
/// | `{link}` | see the module `linker` |
/// | `{class}` | the class that has `main` |
/// | `{stack}` | the stack limit in KiB |
pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    /// The first is also that of its driver.
    pub extensions: &'static [&'static str],
    /// What `listen` writes for a new problem.
    pub starter: &'static str,
    pub compiled: Compiled,
    /// The name and the text of a file that goes beside a copy.
    pub project_file: Option<(&'static str, &'static str)>,
    pub compile: Step,
    /// The compiler's flag for its version, if it answers quickly.
    pub version_flag: Option<&'static str>,
    /// The compiler's arguments to list, as for make, every file that it would read.
    pub list_inputs: Option<&'static str>,
    pub options: &'static str,
    pub debug: &'static str,
    /// `None` runs `{program}`.
    pub run: Option<Step>,
    /// `None` if it has no way to put a driver around a solution.
    pub with_driver: Option<&'static str>,
    /// What its runtime takes before the solution does anything. It is added to the memory limit.
    pub runtime_memory: Option<Mebibytes>,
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

/// Which file the compiler gets.
#[derive(PartialEq)]
pub enum Compiled {
    /// The user's own, so that it finds what it includes.
    InPlace,
    /// A copy in a folder of its own, where no file nearby changes its meaning.
    AsCopy,
    /// Likewise, and named after its public class.
    AsPublicClass,
}

const fn tool(names: &'static [&'static str]) -> Tool {
    Tool { names, variable: None }
}

const CPP_COMPILER: Tool = Tool { names: &["g++", "clang++", "c++"], variable: Some("CXX") };
const NODE: Tool = tool(&["node", "nodejs"]);
/// On Windows, `python3` is mostly a stub that opens the Microsoft Store.
const INTERPRETER: Tool = Tool {
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    variable: Some("PYTHON"),
};
const PYPY_INTERPRETER: Tool = Tool { names: &["pypy3", "pypy"], ..INTERPRETER };
const CHECK_PYTHON: &str = "{flags} -I -Xpycache_prefix={folder} -m py_compile {source}";
const RUN_PYTHON: &str = "{flags} -B -Xutf8 {debug} {sources}";

/// MinGW has no sanitizers, so there the checks are those that need no library.
const SANITIZERS: &str = if cfg!(windows) {
    "-g -O0 -ftrapv -D_GLIBCXX_DEBUG"
} else {
    "-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
};

const C: Language = Language {
    id: LanguageId::C,
    name: "C",
    extensions: &["c"],
    starter: "#include <stdio.h>\n\nint main(void) {\n}\n",
    compiled: Compiled::InPlace,
    project_file: None,
    compile: Step {
        tool: Tool { names: &["gcc", "clang", "cc"], variable: Some("CC") },
        // Windows has its mathematics in the main library, and MSVC refuses the flag.
        args: if cfg!(windows) {
            "{link} {options} {sources} {companions} -o {program}"
        } else {
            "{options} {sources} {companions} -o {program} -lm"
        },
    },
    version_flag: Some("--version"),
    list_inputs: Some("{options} {sources} {companions} -M"),
    options: "-O2 -std=gnu11 -D{define} -Dmain={main} {debug} {flags}",
    debug: SANITIZERS,
    run: None,
    with_driver: Some("-include {source} {driver}"),
    runtime_memory: None,
};

const CPP: Language = Language {
    id: LanguageId::Cpp,
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    starter: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n}\n",
    compile: Step {
        tool: CPP_COMPILER,
        args: "{link} {options} -include{precompiled} -xc++ {sources} {companions} -o {program}",
    },
    list_inputs: Some("{options} -xc++ {sources} {companions} -M"),
    options: "-O2 -std={standard} -D{define} -Dmain={main} -idirafter{headers} {debug} {flags}",
    ..C
};

const C_SHARP: Language = Language {
    id: LanguageId::CSharp,
    name: "C#",
    extensions: &["cs"],
    starter: "using System;\n\nclass Program {\n    static void Main() {\n    }\n}\n",
    compiled: Compiled::AsCopy,
    project_file: Some(("main.csproj", include_str!("main.csproj"))),
    compile: Step {
        tool: tool(&["dotnet"]),
        args: "build main.csproj --nologo -c Release -v quiet -clp:NoSummary -o {folder} \
               -nodeReuse:false -noAutoResponse -p:ImportDirectoryBuildProps=false \
               -p:Defines={defines} {debug}",
    },
    version_flag: Some("--version"),
    list_inputs: None,
    options: "",
    debug: "-p:CheckForOverflowUnderflow=true -p:Optimize=false -p:Checks=DEBUG",
    run: Some(Step { tool: tool(&["dotnet"]), args: "{folder}/main.dll" }),
    with_driver: None,
    runtime_memory: Some(Mebibytes(32.0)),
};

const MONO: Language = Language {
    name: "C# on Mono",
    project_file: None,
    compile: Step {
        tool: tool(&["mcs"]),
        args: "-optimize+ -codepage:utf8 -define:{define} -r:System.Numerics {debug} {source} \
               -out:{folder}/main.exe",
    },
    debug: "-checked+ -debug -optimize- -define:DEBUG",
    run: Some(Step { tool: tool(&["mono"]), args: "--debug {folder}/main.exe" }),
    ..C_SHARP
};

const GO: Language = Language {
    id: LanguageId::Go,
    name: "Go",
    extensions: &["go"],
    starter: "package main\n\nfunc main() {\n}\n",
    compiled: Compiled::AsCopy,
    project_file: None,
    compile: Step { tool: tool(&["go"]), args: "build -o {program} {source}" },
    version_flag: Some("version"),
    list_inputs: None,
    options: "",
    debug: "",
    run: None,
    with_driver: None,
    runtime_memory: None,
};

const JAVA: Language = Language {
    id: LanguageId::Java,
    name: "Java",
    extensions: &["java"],
    starter: "public class Main {\n    public static void main(String[] args) {\n    }\n}\n",
    compiled: Compiled::AsPublicClass,
    project_file: None,
    compile: Step {
        tool: tool(&["javac"]),
        args: "-encoding UTF-8 -cp {folder} -d {folder} {sources} {companions}",
    },
    version_flag: Some("-version"),
    list_inputs: None,
    // A small heap that grows on demand keeps garbage from counting as memory in use.
    options: "-XX:+UseSerialGC -XX:-UsePerfData -Xms48m -Xmn32m -Xss{stack}k {debug} \
              -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 \
              -Dstderr.encoding=UTF-8 -D{define}=true",
    debug: "-enableassertions",
    run: Some(Step { tool: tool(&["java"]), args: "{options} -cp {folder} {class}" }),
    with_driver: Some("{source} {driver}"),
    runtime_memory: Some(Mebibytes(96.0)),
};

const JAVASCRIPT: Language = Language {
    id: LanguageId::JavaScript,
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    starter: "const input = require(\"fs\").readFileSync(0, \"utf8\");\n",
    compiled: Compiled::AsCopy,
    // Node obeys the nearest one, however far above it is.
    project_file: Some(("package.json", "{}")),
    compile: Step { tool: NODE, args: "--check {source}" },
    version_flag: None,
    list_inputs: None,
    options: "",
    debug: "",
    run: Some(Step { tool: NODE, args: "--stack-size={stack} {sources}" }),
    with_driver: Some("{driver} {source}"),
    runtime_memory: Some(Mebibytes(96.0)),
};

const KOTLIN: Language = Language {
    id: LanguageId::Kotlin,
    name: "Kotlin",
    extensions: &["kt"],
    starter: "fun main() {\n}\n",
    compiled: Compiled::AsCopy,
    compile: Step {
        tool: tool(&["kotlinc"]),
        args: "{source} -include-runtime -d {folder}/main.jar",
    },
    version_flag: None,
    run: Some(Step { tool: tool(&["java"]), args: "{options} -jar {folder}/main.jar" }),
    with_driver: None,
    ..JAVA
};

const PYTHON: Language = Language {
    id: LanguageId::Python,
    name: "Python",
    extensions: &["py"],
    starter: "import sys\n\ninput = sys.stdin.readline\n",
    compiled: Compiled::InPlace,
    project_file: None,
    compile: Step { tool: INTERPRETER, args: CHECK_PYTHON },
    version_flag: Some("--version"),
    list_inputs: None,
    options: "",
    debug: "-Xdev",
    run: Some(Step { tool: INTERPRETER, args: RUN_PYTHON }),
    with_driver: Some("{driver} {source}"),
    runtime_memory: None,
};

const PYPY: Language = Language {
    id: LanguageId::PyPy,
    name: "PyPy",
    compile: Step { tool: PYPY_INTERPRETER, args: CHECK_PYTHON },
    run: Some(Step { tool: PYPY_INTERPRETER, args: RUN_PYTHON }),
    ..PYTHON
};

pub const RUST: Language = Language {
    id: LanguageId::Rust,
    name: "Rust",
    extensions: &["rs"],
    starter: "fn main() {\n}\n",
    compiled: Compiled::InPlace,
    project_file: None,
    compile: Step {
        tool: Tool { names: &["rustc"], variable: Some("RUSTC") },
        args: "{link} {options} {source} -o {program}",
    },
    version_flag: Some("-vV"),
    list_inputs: Some("{options} {source} --emit=dep-info=-"),
    options: "--edition={edition} -Copt-level=3 --cfg={cfg} --crate-name=main {debug} {flags}",
    debug: "-g -Cdebug-assertions -Coverflow-checks",
    run: None,
    with_driver: None,
    runtime_memory: None,
};

static LANGUAGES: [Language; 11] =
    [C, CPP, C_SHARP, MONO, GO, JAVA, JAVASCRIPT, KOTLIN, PYTHON, PYPY, RUST];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        Self::of_extension(path.extension()?.to_str()?)
    }

    pub fn of_extension(extension: &str) -> Option<&'static Self> {
        // To compilers, a capital C is C++.
        let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language that a program such as `python3.12` or `java` runs.
    pub fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit());
        let runs = |step: &Step| step.tool.names.contains(&name);
        LANGUAGES.iter().find(|language| language.run.as_ref().is_some_and(runs))
    }

    /// This language with each of its toolchains, the judge's own first.
    pub fn toolchains(&self, judge: &Judge) -> Vec<&'static Self> {
        let is_judges = |row: &Self| judge.compilers.iter().any(|theirs| theirs.name == row.name);
        let rows = LANGUAGES.iter().filter(|row| row.extensions == self.extensions);
        rows.sorted_by_key(|row| !is_judges(row)).collect()
    }

    /// The word that tells its runtime the stack limit, if that sets its own stack.
    pub fn stack_flag(&self) -> Option<&'static str> {
        let mut words = self.options.split(' ').chain(self.run.as_ref()?.args.split(' '));
        words.find(|word| word.contains("{stack}"))
    }

    /// Whether it gets the stack limit even on a system that cannot give one to any program.
    pub fn sets_own_stack(&self) -> bool {
        self.compile.args.contains("{link}") || self.stack_flag().is_some()
    }

    /// `.c, .cpp, …`, for a message.
    pub fn known_extensions() -> String {
        let extensions = LANGUAGES.iter().filter_map(|language| language.extensions.first());
        extensions.dedup().map(|extension| format!(".{extension}")).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_extension_or_its_runtime() {
        let of_file = |name| Language::of_file(Path::new(name)).map(|language| language.name);
        assert_eq!(of_file("a.b.PY"), Some("Python"));
        assert_eq!(of_file("a.C"), Some("C++"));
        assert_eq!(of_file("a.out"), None);

        let of_runtime = |name| Language::of_runtime(Path::new(name)).map(|language| language.name);
        assert_eq!(of_runtime("/usr/bin/python3.12"), Some("Python"));
        assert_eq!(of_runtime("pypy3"), Some("PyPy"));
        assert_eq!(of_runtime("java.exe"), Some("Java"));
        assert_eq!(of_runtime("./a.out"), None);
    }
}
