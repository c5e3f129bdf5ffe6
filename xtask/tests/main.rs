//! The tests of xtask's commands, as one program, so that a test that waits leaves its core to any other.

mod bundle;
mod judge;
mod problems;
mod support;
