//! What a problem crate gives `cargo xtask stress`, `import` and `bench`.
//!
//! A problem implements [`Kit`] in an example named `PROBLEM-kit`, whose `main` calls [`serve`].
//! An example is no part of a submission, and nothing here shares code with the solvers.
//! `cargo xtask new` writes a whole kit to start from.

#![warn(missing_docs)]

mod board;
mod find;
#[doc(hidden)]
pub mod protocol;
mod scanner;
mod serve;
mod testing;

use std::fmt::Display;

pub use fastrand::Rng;

pub use self::board::Board;
pub use self::scanner::Scanner;
pub use self::serve::serve;
pub use self::testing::{assert_solves, samples};

/// A name, and the maker of one of the largest legal inputs. Its seed is always the same.
pub type Shape<K> = (&'static str, fn(&mut Rng) -> K);

/// One input of a problem. It displays as the judge would give it.
pub trait Kit: Display + Sized + 'static {
    /// The largest inputs, each hard in its own way. They need no [`reference`](Self::reference).
    const LARGEST: &'static [Shape<Self>];

    /// Reads an input, and so defines which are legal.
    ///
    /// # Errors
    ///
    /// The rule or limit of the statement that the input breaks.
    fn read(text: &mut Scanner) -> Result<Self, String>;

    /// The right output, by a method too plain to be wrong.
    fn reference(&self) -> String;

    /// A legal input that is hard for its size, yet quick for the reference.
    ///
    /// `size` suggests a side length. It grows from 1 to 20 in the course of a stress test.
    fn generate(rng: &mut Rng, size: usize) -> Self;

    /// Inputs that are a step simpler, the boldest steps first. Illegal ones are passed over.
    fn smaller(&self) -> impl Iterator<Item = Self>;
}

/// Reads a text that is one input and nothing else.
fn parse<K: Kit>(text: &str) -> Result<K, String> {
    let mut scanner = Scanner::new(text);
    let input = K::read(&mut scanner)?;
    scanner.finish().map(|()| input)
}

/// The input of run number `run` of a stress test.
fn sample<K: Kit>(seed: u64, run: u64) -> K {
    // Neighbouring seeds must not share runs, so the seed is scrambled before the run is added.
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..).wrapping_add(run));
    // Slow growth: the smaller the first failure, the better it shrinks.
    let size = 1 + (run.isqrt() / 2).min(19) as usize;
    K::generate(&mut rng, size)
}

fn largest<K: Kit>((_, make): &Shape<K>) -> K {
    make(&mut Rng::with_seed(0))
}

/// The text of an input that a generator made, or why it is illegal.
fn legal_text<K: Kit>(input: &K) -> Result<String, String> {
    let text = input.to_string();
    match parse::<K>(&text) {
        Ok(_) => Ok(text),
        Err(fault) => Err(format!("it generated an illegal input: {fault}")),
    }
}
