//! What xtask and a supervisor tell each other.

use serde::{Deserialize, Serialize};

use crate::run::limits::Limits;
use crate::run::outcome::{End, Usage};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub limits: Limits,
    pub stdout: Stdout,
}

/// What a program's standard output is taken for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Stdout {
    Answer,
    Log,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub end: End,
    pub usage: Usage,
}
