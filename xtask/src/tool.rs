//! What the user types to run this program.

use std::env;

/// `cargo xtask` if cargo has started it, and `xtask` once it is installed.
pub fn name() -> &'static str {
    if env::var("CARGO_PKG_NAME").as_deref() == Ok(env!("CARGO_PKG_NAME")) {
        "cargo xtask"
    } else {
        "xtask"
    }
}
