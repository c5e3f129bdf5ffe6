//! Expands a `macro_rules!` call, to learn which items it defines.
//!
//! It knows less than the compiler, and gives up where that could matter.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::fragments;
use super::rules::{variables, Pattern, Rule};

/// What each variable matched, by its name and by the turn of each repetition around it.
#[derive(Default)]
struct Bindings(HashMap<(String, Vec<usize>), Binding>);

enum Binding {
    Tokens(Vec<TokenTree>),
    /// The variable is inside one more repetition, which matched this many times.
    Turns(usize),
}

pub fn expand(rules: &[Rule], arguments: &TokenStream) -> Option<TokenStream> {
    let arguments: Vec<TokenTree> = arguments.clone().into_iter().collect();
    let mut matches = rules.iter().filter_map(|rule| {
        let mut bindings = Bindings::default();
        let rest = bindings.bind_all(&rule.matcher, &arguments, &[])?;
        rest.is_empty().then_some((rule, bindings))
    });
    let (rule, bindings) = matches.next()?;
    // The compiler knows what kind of fragment was passed on, and may choose a later rule that
    // takes other kinds.
    let takes_others = |(later, _): (&Rule, _)| later.specifiers() != rule.specifiers();
    if arguments.iter().any(holds_fragment) && matches.any(takes_others) {
        return None;
    }
    bindings.transcribe(&rule.transcriber, &[])
}

/// A fragment that one macro passes on to another is a group without brackets.
fn holds_fragment(tree: &TokenTree) -> bool {
    let TokenTree::Group(group) = tree else {
        return false;
    };
    group.delimiter() == Delimiter::None
        || group.stream().into_iter().any(|tree| holds_fragment(&tree))
}

/// Each `bind` matches the start of the input, and returns the rest.
impl Bindings {
    fn bind_all<'a>(
        &mut self,
        patterns: &[Pattern],
        mut input: &'a [TokenTree],
        turns: &[usize],
    ) -> Option<&'a [TokenTree]> {
        for pattern in patterns {
            input = self.bind(pattern, input, turns)?;
        }
        Some(input)
    }

    fn bind<'a>(
        &mut self,
        pattern: &Pattern,
        input: &'a [TokenTree],
        turns: &[usize],
    ) -> Option<&'a [TokenTree]> {
        match pattern {
            Pattern::Token(token) => strip_prefix(input, std::slice::from_ref(token)),
            Pattern::Group(delimiter, body) => match input {
                [TokenTree::Group(group), rest @ ..] if group.delimiter() == *delimiter => {
                    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                    self.bind_all(body, &inside, turns)?.is_empty().then_some(rest)
                }
                _ => None,
            },
            Pattern::Variable { name, specifier } => {
                let (taken, rest) = input.split_at_checked(fragments::length(specifier, input)?)?;
                let tokens = match specifier.as_str() {
                    "ident" | "lifetime" | "tt" => taken.to_vec(),
                    // Any other fragment is one opaque token to the next macro.
                    _ => vec![Group::new(Delimiter::None, taken.iter().cloned().collect()).into()],
                };
                self.set(name, turns, Binding::Tokens(tokens));
                Some(rest)
            }
            Pattern::Repetition { body, separator } => {
                Some(self.bind_repeatedly(body, separator, input, turns))
            }
        }
    }

    fn bind_repeatedly<'a>(
        &mut self,
        body: &[Pattern],
        separator: &[TokenTree],
        mut input: &'a [TokenTree],
        turns: &[usize],
    ) -> &'a [TokenTree] {
        let mut count = 0;
        loop {
            let start = if count == 0 { Some(input) } else { strip_prefix(input, separator) };
            match start.and_then(|start| self.bind_all(body, start, &[turns, &[count]].concat())) {
                Some(rest) if rest.len() < input.len() => input = rest,
                _ => break,
            }
            count += 1;
        }
        for (name, _) in variables(body) {
            self.set(name, turns, Binding::Turns(count));
        }
        input
    }

    fn set(&mut self, name: &str, turns: &[usize], binding: Binding) {
        self.0.insert((name.to_owned(), turns.to_vec()), binding);
    }

    fn get(&self, name: &str, turns: &[usize]) -> Option<&Binding> {
        self.0.get(&(name.to_owned(), turns.to_vec()))
    }

    fn transcribe(&self, patterns: &[Pattern], turns: &[usize]) -> Option<TokenStream> {
        let mut output = TokenStream::new();
        for pattern in patterns {
            match pattern {
                Pattern::Token(token) => output.extend([token.clone()]),
                Pattern::Group(delimiter, body) => {
                    let group = Group::new(*delimiter, self.transcribe(body, turns)?);
                    output.extend([TokenTree::from(group)]);
                }
                Pattern::Variable { name, .. } => output.extend(self.value(name, turns)?),
                Pattern::Repetition { body, separator } => {
                    for turn in 0..self.turns_of(body, turns)? {
                        if turn > 0 {
                            output.extend(separator.iter().cloned());
                        }
                        output.extend(self.transcribe(body, &[turns, &[turn]].concat())?);
                    }
                }
            }
        }
        Some(output)
    }

    /// A variable can be used inside more repetitions than it was matched in.
    fn value(&self, name: &str, turns: &[usize]) -> Option<TokenStream> {
        match (0..=turns.len()).rev().find_map(|depth| self.get(name, &turns[..depth])) {
            Some(Binding::Tokens(tokens)) => Some(tokens.iter().cloned().collect()),
            Some(Binding::Turns(_)) => None,
            // It belongs to a macro that this one defines.
            None => format!("${name}").parse().ok(),
        }
    }

    /// How often a repetition with this body is written.
    fn turns_of(&self, body: &[Pattern], turns: &[usize]) -> Option<usize> {
        variables(body).into_iter().find_map(|(name, _)| match self.get(name, turns)? {
            Binding::Turns(count) => Some(*count),
            Binding::Tokens(_) => None,
        })
    }
}

fn strip_prefix<'a>(input: &'a [TokenTree], prefix: &[TokenTree]) -> Option<&'a [TokenTree]> {
    let (start, rest) = input.split_at_checked(prefix.len())?;
    // A fragment that another macro passed on is opaque, and equals no token.
    let is_equal = |(given, wanted): (&TokenTree, &TokenTree)| {
        !matches!(given, TokenTree::Group(_)) && given.to_string() == wanted.to_string()
    };
    start.iter().zip(prefix).all(is_equal).then_some(rest)
}
