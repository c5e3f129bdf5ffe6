//! The crate `judge-kit`, for problem crates that depend on it under the name `xtask`.

pub use judge_kit::*;
