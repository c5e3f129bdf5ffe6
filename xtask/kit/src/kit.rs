//! The trait that a problem implements, and the inputs that come of it.

use std::fmt::Display;
use std::panic::catch_unwind;

use fastrand::Rng;

use crate::scanner::Scanner;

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
    read_whole(Scanner::plain(text))
}

/// A stored case as the judge would give it, or `None` if the kit cannot read it.
pub fn judge_form<K: Kit>(text: &str) -> Option<String> {
    // A kit may rely on the limits, which are lifted here. That must cost only this case.
    let rewrite = |text: &str| {
        catch_unwind(|| Some(read_whole::<K>(Scanner::stored(text)).ok()?.to_string())).ok()?
    };
    let form = rewrite(text)?;
    // A `Display` that was not kept in step with `read` writes some other input.
    let is_faithful = form == text || rewrite(&form)? == form;
    is_faithful.then_some(form)
}

fn read_whole<K: Kit>(mut scanner: Scanner) -> Result<K, String> {
    let input = K::read(&mut scanner)?;
    scanner.finish()?;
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
