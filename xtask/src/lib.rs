//! What a problem crate gives the offline judge.
