//! What each judge compiles Rust with. Another judge is one more row of [`JUDGES`].
//!
//! The figures are from stored copies of the judges' pages; docs/bundler.md marks the
//! unconfirmed ones.

use std::fmt;

use anyhow::{Context, Result};
use cargo_metadata::Edition::{self, E2021, E2024};
use itertools::Itertools;

/// An online judge that takes Rust.
pub struct Judge {
    pub name: &'static str,
    pub size_limit: SizeLimit,
    /// Oldest first.
    pub(crate) editions: &'static [Edition],
    pub(crate) cfgs: &'static [&'static str],
    pub(crate) crates: &'static [ProvidedCrate],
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

pub static JUDGES: [Judge; 6] = [
    Judge {
        name: "atcoder",
        size_limit: SizeLimit::Bytes(512 * KIB),
        editions: &[E2024],
        cfgs: &[],
        crates: ATCODER_CRATES,
    },
    Judge {
        name: "baekjoon",
        size_limit: SizeLimit::Bytes(512 * KIB),
        editions: &[E2021, E2024],
        cfgs: &[],
        crates: &[],
    },
    Judge {
        name: "codeforces",
        size_limit: SizeLimit::Bytes(64 * KIB),
        editions: &[E2021, E2024],
        cfgs: &["ONLINE_JUDGE"],
        crates: &[],
    },
    Judge {
        name: "codingame",
        size_limit: SizeLimit::Characters(100_000),
        editions: &[E2021],
        cfgs: &[],
        crates: CODINGAME_CRATES,
    },
    Judge {
        name: "kattis",
        size_limit: SizeLimit::Bytes(128 * KIB),
        editions: &[E2021],
        cfgs: &[],
        crates: &[],
    },
    Judge {
        name: "library-checker",
        size_limit: SizeLimit::Bytes(1024 * KIB),
        editions: &[E2024],
        cfgs: &[],
        crates: &[],
    },
];

impl Judge {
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
