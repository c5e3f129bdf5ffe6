//! What each judge compiles with and allows. Another judge is one more row of [`JUDGES`].
//!
//! The figures are from stored copies of the judges' pages; docs/limits.md marks the
//! unconfirmed ones.

use std::fmt;

use anyhow::{Context, Result};
use bundler::ProvidedCrate;
use cargo_metadata::Edition::{self, E2021, E2024};
use itertools::Itertools;
use serde::{de, Deserialize, Deserializer};

use self::LanguageId::{CSharp, Cpp, Go, Java, JavaScript, Kotlin, PyPy, Python, Rust};
use crate::run::lines::Spacing;

/// An online judge.
pub struct Judge {
    pub name: &'static str,
    /// The end of its pages' host name.
    pub site: &'static str,
    pub size_limit: Option<SizeLimit>,
    /// Oldest first. There are none if it takes no Rust.
    pub editions: &'static [Edition],
    pub cfgs: &'static [&'static str],
    /// The crates that it provides, one a line: the name, and the version if that is known.
    crates: &'static str,
    pub cpp_standard: &'static str,
    /// Macros in C, C++ and C#, and properties on the JVM.
    pub defines: &'static [&'static str],
    /// How it compares answers, where a problem has no checker.
    pub spacing: Spacing,
    pub ignores_case: bool,
    /// For a problem that states no limit of its own.
    pub memory_mib: f64,
    pub stack_mib: f64,
    pub extra_seconds: &'static [(LanguageId, Extra)],
    pub extra_mib: &'static [(LanguageId, Extra)],
    pub compilers: &'static [Compiler],
}

/// A language, as this table and a problem's settings name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageId {
    C,
    Cpp,
    CSharp,
    Go,
    Java,
    JavaScript,
    Kotlin,
    PyPy,
    Python,
    Rust,
}

/// A language gets a limit times `factor`, and `plus` more.
#[derive(Clone, Copy)]
pub struct Extra {
    pub factor: f64,
    pub plus: f64,
}

pub struct Compiler {
    pub language: LanguageId,
    /// A row of the table of languages with this name is used, if it is installed.
    pub name: &'static str,
    /// As many parts of it as are known.
    pub version: &'static [u32],
}

/// How long a source file may be.
#[derive(Clone, Copy)]
pub enum SizeLimit {
    Bytes(usize),
    Characters(usize),
}

const KIB: usize = 1024;

pub static JUDGES: [Judge; 8] = [
    Judge {
        name: "atcoder",
        site: "atcoder.jp",
        size_limit: Some(SizeLimit::Bytes(512 * KIB)),
        editions: &[E2024],
        cfgs: &["atcoder"],
        crates: include_str!("judges/atcoder-crates.txt"),
        cpp_standard: "gnu++23",
        defines: &["ONLINE_JUDGE", "ATCODER"],
        spacing: Spacing::Free,
        compilers: &[rust(&[1, 89])],
        ..Judge::USUAL
    },
    Judge {
        name: "baekjoon",
        site: "acmicpc.net",
        size_limit: Some(SizeLimit::Bytes(512 * KIB)),
        cfgs: &[],
        defines: &["ONLINE_JUDGE", "BOJ"],
        extra_seconds: &[
            (CSharp, Extra { factor: 2.0, plus: 1.0 }),
            (Go, Extra { factor: 1.0, plus: 2.0 }),
            (Java, Extra { factor: 2.0, plus: 1.0 }),
            (JavaScript, Extra { factor: 3.0, plus: 2.0 }),
            (Kotlin, Extra { factor: 2.0, plus: 1.0 }),
            (PyPy, Extra { factor: 3.0, plus: 2.0 }),
            (Python, Extra { factor: 3.0, plus: 2.0 }),
        ],
        extra_mib: &[
            (CSharp, Extra { factor: 2.0, plus: 16.0 }),
            (Go, Extra { factor: 1.0, plus: 512.0 }),
            (Java, Extra { factor: 2.0, plus: 16.0 }),
            (JavaScript, Extra { factor: 2.0, plus: 0.0 }),
            (Kotlin, Extra { factor: 2.0, plus: 16.0 }),
            (PyPy, Extra { factor: 2.0, plus: 128.0 }),
            (Python, Extra { factor: 2.0, plus: 32.0 }),
            (Rust, Extra { factor: 1.0, plus: 16.0 }),
        ],
        ..Judge::USUAL
    },
    Judge {
        name: "codeforces",
        site: "codeforces.com",
        size_limit: Some(SizeLimit::Bytes(64 * KIB)),
        spacing: Spacing::Free,
        compilers: &[rust(&[1, 89])],
        ..Judge::USUAL
    },
    Judge {
        name: "codeground",
        site: "codeground.org",
        editions: &[],
        cfgs: &[],
        memory_mib: 256.0,
        stack_mib: 1.0,
        extra_seconds: &[(Java, Extra { factor: 2.0, plus: 0.0 })],
        compilers: &[
            Compiler { language: LanguageId::C, name: "gcc", version: &[10, 2] },
            Compiler { language: Cpp, name: "gcc", version: &[10, 2] },
            Compiler { language: Java, name: "Java", version: &[8] },
            Compiler { language: Python, name: "Python", version: &[3, 6] },
        ],
        ..Judge::USUAL
    },
    Judge {
        name: "codingame",
        site: "codingame.com",
        size_limit: Some(SizeLimit::Characters(100_000)),
        editions: &[E2021],
        cfgs: &[],
        crates: include_str!("judges/codingame-crates.txt"),
        memory_mib: 768.0,
        compilers: &[rust(&[1, 90])],
        ..Judge::USUAL
    },
    Judge {
        name: "kattis",
        site: "kattis.com",
        size_limit: Some(SizeLimit::Bytes(128 * KIB)),
        editions: &[E2021],
        cfgs: &[],
        cpp_standard: "gnu++23",
        defines: &[],
        spacing: Spacing::Free,
        ignores_case: true,
        memory_mib: 1024.0,
        compilers: &[
            Compiler { language: CSharp, name: "C# on Mono", version: &[] },
            Compiler { language: PyPy, name: "PyPy", version: &[] },
        ],
        ..Judge::USUAL
    },
    Judge {
        name: "library-checker",
        site: "yosupo.jp",
        size_limit: Some(SizeLimit::Bytes(1024 * KIB)),
        editions: &[E2024],
        cfgs: &[],
        cpp_standard: "c++23",
        spacing: Spacing::Free,
        memory_mib: 1024.0,
        // It has no limit but that on memory.
        stack_mib: 1024.0,
        compilers: &[rust(&[1, 94])],
        ..Judge::USUAL
    },
    Judge {
        name: "programmers",
        site: "programmers.co.kr",
        editions: &[],
        cfgs: &[],
        cpp_standard: "c++17",
        compilers: &[Compiler { language: Cpp, name: "clang", version: &[10] }],
        ..Judge::USUAL
    },
];

const fn rust(version: &'static [u32]) -> Compiler {
    Compiler { language: Rust, name: "Rust", version }
}

impl Judge {
    /// What is assumed where no judge is named, or a fact about one is unknown.
    pub const USUAL: Self = Self {
        name: "the judge",
        site: "",
        size_limit: None,
        editions: &[E2021, E2024],
        cfgs: &["ONLINE_JUDGE"],
        crates: "",
        cpp_standard: "gnu++20",
        defines: &["ONLINE_JUDGE"],
        spacing: Spacing::FreeAtEnds,
        ignores_case: false,
        // More than most judges give. It is here to stop a runaway.
        memory_mib: 2048.0,
        stack_mib: 256.0,
        extra_seconds: &[],
        extra_mib: &[],
        compilers: &[],
    };

    pub fn named(name: &str) -> Result<&'static Self> {
        JUDGES.iter().find(|judge| judge.name == name).with_context(|| {
            let known = JUDGES.iter().map(|judge| judge.name).join(", ");
            format!("no judge is named {name:?}; there are {known}")
        })
    }

    /// This judge's compilers as a user has them at home, where debugging code is on.
    pub fn local(&self) -> Self {
        Self { cfgs: &["LOCAL"], defines: &["LOCAL"], ..*self }
    }

    /// The few facts that bundling needs.
    pub fn for_bundler(&self) -> bundler::Judge {
        let provided = |line: &'static str| match line.split_once(' ') {
            Some((name, version)) => ProvidedCrate { name, version: Some(version) },
            None => ProvidedCrate { name: line, version: None },
        };
        let crates = self.crates.lines().map(provided).collect();
        bundler::Judge {
            name: self.name,
            is_named: self.name != Self::USUAL.name,
            editions: self.editions,
            cfgs: self.cfgs,
            crates,
        }
    }
}

/// Settings give a judge by its name.
impl<'de> Deserialize<'de> for &'static Judge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Judge::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Extra {
    pub fn applied_to(self, limit: f64) -> f64 {
        limit * self.factor + self.plus
    }
}

impl SizeLimit {
    /// The size of a source in this limit's unit, if it is over the limit.
    pub fn exceeded_by(self, source: &str) -> Option<Self> {
        match self {
            Self::Bytes(limit) => (source.len() > limit).then_some(Self::Bytes(source.len())),
            Self::Characters(limit) => {
                let count = source.chars().count();
                (count > limit).then_some(Self::Characters(count))
            }
        }
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bytes(count) => write!(f, "{count} bytes"),
            Self::Characters(count) => write!(f, "{count} characters"),
        }
    }
}
