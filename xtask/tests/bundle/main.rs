//! `bundle`, on workspaces that are each written as one text.

mod command;
mod faithful;
mod refusals;
#[path = "../support/mod.rs"]
mod support;
mod third_party;
mod workspace;
