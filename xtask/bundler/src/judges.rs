//! What each judge compiles with and allows. Another judge is one more row of [`JUDGES`].
//!
//! The figures are from stored copies of the judges' pages; docs/limits.md marks the
//! unconfirmed ones.

use std::fmt;

use anyhow::{Context, Result};
use cargo_metadata::Edition::{self, E2021, E2024};
use itertools::Itertools;
use serde::{de, Deserialize, Deserializer};

use self::LanguageId::{CSharp, Cpp, Java, JavaScript, Kotlin, PyPy, Python, Rust};

/// An online judge.
pub struct Judge {
    pub name: &'static str,
    /// The end of its pages' host name.
    pub site: &'static str,
    pub size_limit: Option<SizeLimit>,
    /// Oldest first. There are none if it takes no Rust.
    pub editions: &'static [Edition],
    pub cfgs: &'static [&'static str],
    pub(crate) crates: &'static [ProvidedCrate],
    pub cpp_standard: &'static str,
    /// Macros in C, C++ and C#, and properties on the JVM.
    pub defines: &'static [&'static str],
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
    pub name: &'static str,
    /// As many parts of it as are known.
    pub version: &'static [u32],
}

/// A package's name, and its version if that is known.
type ProvidedCrate = (&'static str, Option<&'static str>);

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
        crates: ATCODER_CRATES,
        compilers: &[rust(&[1, 89])],
        ..Judge::USUAL
    },
    Judge {
        name: "baekjoon",
        site: "acmicpc.net",
        size_limit: Some(SizeLimit::Bytes(512 * KIB)),
        editions: &[E2021, E2024],
        cfgs: &[],
        defines: &["ONLINE_JUDGE", "BOJ"],
        extra_seconds: &[
            (CSharp, Extra { factor: 2.0, plus: 1.0 }),
            (Java, Extra { factor: 2.0, plus: 1.0 }),
            (JavaScript, Extra { factor: 3.0, plus: 2.0 }),
            (Kotlin, Extra { factor: 2.0, plus: 1.0 }),
            (PyPy, Extra { factor: 3.0, plus: 2.0 }),
            (Python, Extra { factor: 3.0, plus: 2.0 }),
        ],
        extra_mib: &[
            (Java, Extra { factor: 2.0, plus: 16.0 }),
            (JavaScript, Extra { factor: 2.0, plus: 0.0 }),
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
        editions: &[E2021, E2024],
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
        cfgs: &[],
        crates: CODINGAME_CRATES,
        memory_mib: 768.0,
        compilers: &[rust(&[1, 90])],
        ..Judge::USUAL
    },
    Judge {
        name: "kattis",
        site: "kattis.com",
        size_limit: Some(SizeLimit::Bytes(128 * KIB)),
        cfgs: &[],
        memory_mib: 1024.0,
        ..Judge::USUAL
    },
    Judge {
        name: "library-checker",
        site: "yosupo.jp",
        size_limit: Some(SizeLimit::Bytes(1024 * KIB)),
        editions: &[E2024],
        cfgs: &[],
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
        editions: &[E2021],
        cfgs: &["ONLINE_JUDGE"],
        crates: &[],
        cpp_standard: "gnu++20",
        defines: &["ONLINE_JUDGE"],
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

    pub(crate) fn provided(&self, package: &str) -> Option<&ProvidedCrate> {
        self.crates.iter().find(|(name, _)| *name == package)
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

const CODINGAME_CRATES: &[ProvidedCrate] = &[
    ("chrono", Some("0.4.41")),
    ("itertools", Some("0.14.0")),
    ("libc", Some("0.2.175")),
    ("rand", Some("0.9.2")),
    ("regex", Some("1.11.2")),
    ("time", None),
];

const ATCODER_CRATES: &[ProvidedCrate] = &[
    ("ac-library-rs", Some("0.2.0")),
    ("alga", Some("0.9.3")),
    ("amplify", Some("4.9.0")),
    ("amplify_derive", Some("4.0.1")),
    ("amplify_num", Some("0.5.3")),
    ("argio", Some("0.2.0")),
    ("ascii", Some("1.1.0")),
    ("az", Some("1.2.1")),
    ("bitset-fixed", Some("0.1.0")),
    ("bitvec", Some("1.0.1")),
    ("bstr", Some("1.12.0")),
    ("btreemultimap", Some("0.1.1")),
    ("counter", Some("0.7.0")),
    ("easy-ext", Some("1.0.2")),
    ("either", Some("1.15.0")),
    ("fixedbitset", Some("0.5.7")),
    ("getrandom", Some("0.3.3")),
    ("glidesort", Some("0.1.2")),
    ("hashbag", Some("0.1.12")),
    ("im-rc", Some("15.1.0")),
    ("indexing", Some("0.4.1")),
    ("indexmap", Some("2.11.0")),
    ("itertools", Some("0.14.0")),
    ("itertools-num", Some("0.1.3")),
    ("lazy_static", Some("1.5.0")),
    ("libm", Some("0.2.15")),
    ("maplit", Some("1.0.2")),
    ("memoise", Some("0.3.2")),
    ("multimap", Some("0.10.1")),
    ("multiversion", Some("0.8.0")),
    ("nalgebra", Some("0.34.0")),
    ("ndarray", Some("0.16.1")),
    ("num", Some("0.4.3")),
    ("num-bigint", Some("0.4.6")),
    ("num-complex", Some("0.4.6")),
    ("num-derive", Some("0.4.2")),
    ("num-integer", Some("0.1.46")),
    ("num-iter", Some("0.1.45")),
    ("num-rational", Some("0.4.2")),
    ("num-traits", Some("0.2.19")),
    ("omniswap", Some("0.1.0")),
    ("once_cell", Some("1.21.3")),
    ("ordered-float", Some("5.0.0")),
    ("pathfinding", Some("4.14.0")),
    ("permutohedron", Some("0.2.4")),
    ("petgraph", Some("0.8.2")),
    ("primal", Some("0.3.3")),
    ("proconio", Some("0.5.0")),
    ("rand", Some("0.9.2")),
    ("rand_chacha", Some("0.9.0")),
    ("rand_core", Some("0.9.3")),
    ("rand_distr", Some("0.5.1")),
    ("rand_hc", Some("0.4.0")),
    ("rand_pcg", Some("0.9.0")),
    ("rand_xorshift", Some("0.4.0")),
    ("rand_xoshiro", Some("0.7.0")),
    ("recur-fn", Some("2.2.0")),
    ("regex", Some("1.11.2")),
    ("rpds", Some("1.1.1")),
    ("rustc-hash", Some("2.1.1")),
    ("smallvec", Some("1.15.1")),
    ("static_assertions", Some("1.1.0")),
    ("statrs", Some("0.18.0")),
    ("superslice", Some("1.0.0")),
    ("tap", Some("1.0.1")),
    ("text_io", Some("0.1.13")),
    ("thiserror", Some("2.0.16")),
    ("varisat", Some("0.2.2")),
];
