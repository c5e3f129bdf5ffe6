//! The trait that a problem implements, and the inputs that come of it.

use std::fmt::Display;

use fastrand::Rng;

use crate::scanner::Scanner;
use crate::words::Words;

/// The size that the inputs of a stress test grow to.
const MAX_SIZE: u64 = 20;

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

/// Reads a text that is one legal input and nothing else.
pub fn parse<K: Kit>(text: &str) -> Result<K, String> {
    let mut words = Words::new(text);
    let input = K::read(&mut Scanner::new(&mut words))?;
    words.finish()?;
    Ok(input)
}

/// The input of run number `run` of a stress test.
pub fn sample<K: Kit>(seed: u64, run: u64) -> K {
    // Neighbouring seeds must not share runs, so the seed is scrambled before the run is added.
    let scrambled = Rng::with_seed(seed).u64(..);
    let mut rng = Rng::with_seed(scrambled.wrapping_add(run));
    // Slow growth: the smaller the first failure, the better it shrinks.
    let size = (1 + run.isqrt() / 2).min(MAX_SIZE);
    K::generate(&mut rng, size as usize)
}

/// The text of an input that a generator made, or why it is illegal.
pub fn legal_text<K: Kit>(input: &K) -> Result<String, String> {
    let text = input.to_string();
    match parse::<K>(&text) {
        Ok(_) => Ok(text),
        Err(fault) => Err(format!("it generated an illegal input: {fault}")),
    }
}
