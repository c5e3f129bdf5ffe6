//! `bundle`, on workspaces that are each written as one text.

mod choosing;
mod command;
mod faithful;
mod judges;
mod layout;
mod reach;
mod refusals;
mod third_party;
mod workspace;
