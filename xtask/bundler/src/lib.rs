//! Makes a Cargo binary and its libraries one source file, which does what `cargo run` does.
//!
//! [`bundle`] is the pipeline, and each of its steps is a module. They hand on a `Program`.
//! `tokens` and `items` are how they read Rust, and only `toolchain` runs cargo or rustc.

mod admit;
mod compile;
mod emit;
pub mod files;
mod inline;
mod items;
mod migrate;
pub mod parallel;
mod procedural;
mod program;
mod prune;
mod reach;
mod refusal;
mod request;
mod resolve;
mod tokens;
mod toolchain;

use anyhow::Result;

pub use self::compile::Bundle;
pub use self::request::{Judge, Options, ProvidedCrate, Solution};
pub use self::toolchain::workspace;

/// Bundles a solution and compiles the result. `begin` is told of each step as it begins.
pub fn bundle(solution: &Solution, options: &Options, begin: &dyn Fn(&str)) -> Result<Bundle> {
    let mut plan = resolve::resolve(solution, options, begin)?;
    let program = reach::program(&mut plan)?;
    let mut rustc = plan.linker(None, &program.source.text)?;
    let submission = emit::emit(&plan, &program, &rustc)?;
    if let Some(path) = &options.rustc {
        rustc = plan.linker(Some(path), &program.source.text)?;
    }
    let bundle = compile::compile(&mut plan, &submission, &rustc)?;
    admit::executable(&program, &bundle.executable())?;
    Ok(bundle)
}
