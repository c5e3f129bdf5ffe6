//! Runs the macros of one crate, each on one call at a time.
//!
//! The crate is compiled again with one more macro, which calls the function of any other and
//! records what it returns. That takes nothing but stable Rust.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};

use anyhow::{bail, Result};

use crate::files;
use crate::program::Program;
use crate::refusal::Condition;
use crate::resolve::exports::{self, Export, Kind};
use crate::resolve::SOLUTION;
use crate::tokens::{MacroCall, Token, Tokens};
use crate::toolchain::rustc::{Compiled, Outcome, Rejection, Rustc};

const RECORDER: &str = include_str!("recorder.rs");

/// With one of these in a static, a macro can remember its earlier calls.
const CELLS: [&str; 6] = ["mut", "Atomic", "Cell", "Mutex", "RefCell", "RwLock"];
/// The methods of a span that tell where a call is.
const POSITIONS: [&str; 5] = ["column", "file", "line", "local_file", "source_text"];

pub struct Driver(Compiled);

#[derive(Clone)]
pub struct Expansion {
    pub text: String,
    /// The names that hygiene hides from the caller, once for each time that it does.
    pub hygienic: Vec<String>,
}

impl Driver {
    /// `program` is the crate of the macros, as one file.
    pub fn build(program: &Program, rustc: &Rustc) -> Result<Self> {
        program.source.refuse(Condition::Always)?;
        refuse_context(&program.tokens()?)?;
        let text = &program.source.text;
        let source = format!("{text}\n{RECORDER}\n{}", entry(&exports::of(text)?));
        let flags = [
            "--crate-name=driver",
            "--crate-type=proc-macro",
            "--extern=proc_macro",
            "--cap-lints=allow",
        ];
        match program.crates[SOLUTION].configure(rustc).run(&source, &flags)? {
            Outcome::Accepted(compiled) => Ok(Self(compiled)),
            Outcome::Rejected(rejection) => {
                bail!("its crate does not compile alone ({})", first(&rejection))
            }
        }
    }

    /// `rustc` has the edition and the variables of the calling crate.
    pub fn run(
        &self,
        mut rustc: Rustc,
        name: &str,
        arguments: &str,
        input: &str,
    ) -> Result<Expansion> {
        let library = self.0.file(&format!("{DLL_PREFIX}driver{DLL_SUFFIX}"));
        rustc.externs = vec![format!("--extern=driver={}", library.display())];
        let call = format!("driver::__record! {{ {name} ({arguments}\n) ({input}\n) }}");
        match rustc.run(&call, &["--crate-type=lib", "--emit=metadata"])? {
            Outcome::Accepted(compiled) => {
                let hygienic = files::read_text(&compiled.file("hygienic"))?;
                Ok(Expansion {
                    text: files::read_text(&compiled.file("expansion"))?,
                    hygienic: hygienic.lines().map(str::to_owned).collect(),
                })
            }
            Outcome::Rejected(rejection) => {
                bail!("it fails on this call alone ({})", first(&rejection))
            }
        }
    }
}

/// The macro that is added.
fn entry(exports: &[Export]) -> String {
    let mut arms = String::new();
    for Export { name, kind, function, .. } in exports {
        let parameters = if *kind == Kind::Attribute { "__arguments, __input" } else { "__input" };
        arms += &format!("{name:?} => {function}({parameters}),");
    }
    format!(
        "#[proc_macro] pub fn __record(call: __recorder::TokenStream) -> __recorder::TokenStream {{
            __recorder::record(call, |__name, __arguments, __input| match __name {{
                {arms} _ => unreachable!(),
            }})
        }}"
    )
}

/// Each call is run alone and in a file of its own, so neither may matter to the macros.
fn refuse_context(code: &Tokens) -> Result<()> {
    for token in code.all() {
        if token.is("static") && is_mutable(token) {
            bail!("its crate can keep state from one call to the next");
        }
        if token.is_any(&POSITIONS) && token.follows(&["."]) && token.next().begins(&["(", ")"]) {
            bail!("its crate asks where a call is written");
        }
    }
    Ok(())
}

/// Of the static that begins with this keyword. One that a macro only writes does not count.
fn is_mutable(keyword: Token) -> bool {
    let mut calls = MacroCall::all_around(keyword);
    let is_quoted = calls.any(|call| call.name.text().contains("quote"));
    let onwards = keyword.until(keyword.parent().closing()).tokens();
    let mut header = onwards.take_while(|token| !token.is("="));
    !is_quoted && header.any(|token| CELLS.iter().any(|cell| token.text().starts_with(cell)))
}

fn first(rejection: &Rejection) -> &str {
    rejection.errors().next().map_or("no message", |error| &error.message)
}
