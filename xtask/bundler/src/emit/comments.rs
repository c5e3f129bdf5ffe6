//! Which of the libraries' comments a submission keeps.
//!
//! A third party's all go. In the user's own libraries plain comments stay, and so does what the
//! docs tell a reader of the code: the prose that opens a module, and the summary of an item
//! that is not public.

use std::collections::HashSet;
use std::iter::successors;

use anyhow::Result;
use itertools::Itertools;

use super::prose::{self, Paragraph};
use crate::items::{Kind, Outline, ROOT};
use crate::tokens::{Edits, ItemHead, MacroCall, Module, Run, Token, Tokens};

/// The lists name top-level modules.
pub fn trim(source: &str, own: &[&str], third_party: &[&str]) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let outline = Outline::new(source)?;
    let words: HashSet<&str> = tokens.all().map(Token::name).collect();
    let mut edits = Edits::new(&tokens);
    for library in tokens.root().children().filter_map(Module::at) {
        if third_party.contains(&library.name.text()) {
            for token in library.body.next().through(library.body.closing()).tokens() {
                edits.replace(token.gap(), without_comments(&source[token.gap()]));
            }
        } else if own.contains(&library.name.text()) {
            for docs in doc_comments(library.body) {
                let mut paragraphs = worth_keeping(docs, &outline);
                // What links to a deleted item speaks of code that is not there.
                paragraphs.retain(|text| text.links.iter().all(|name| words.contains(&**name)));
                rewrite(docs, &paragraphs, &mut edits);
            }
        }
    }
    Ok(edits.apply())
}

/// The line breaks and the indentation that are left of a gap between tokens.
fn without_comments(gap: &str) -> String {
    if gap.trim().is_empty() {
        return gap.to_owned();
    }
    let Some((_, last_line)) = gap.rsplit_once('\n') else {
        return " ".to_owned();
    };
    let breaks = if gap.contains("\n\n") { "\n\n" } else { "\n" };
    let indentation = last_line.len() - last_line.trim_start().len();
    format!("{breaks}{}", &last_line[..indentation])
}

/// Each run of doc comments of one kind, but for those that a macro could read.
fn doc_comments(body: Token<'_>) -> Vec<Run<'_>> {
    let mut runs: Vec<Run> = Vec::new();
    for comment in
        body.inside().tokens().filter(|token| token.is_doc_comment() && !token.in_macro())
    {
        let is_inner = comment.is_inner_doc_comment();
        match runs.last_mut() {
            Some(run) if run.end == comment && run.first.is_inner_doc_comment() == is_inner => {
                run.end = comment.next();
            }
            _ => runs.push(comment.alone()),
        }
    }
    runs
}

fn worth_keeping(docs: Run, outline: &Outline) -> Vec<Paragraph> {
    let lines = docs.tokens().filter_map(|line| line.text().strip_prefix(marker(docs)));
    let mut paragraphs = prose::paragraphs(&lines.collect_vec());
    if docs.first.is_inner_doc_comment() {
        let module = &outline[outline.module_at(docs.span().start)];
        let is_front_page = module.parent == ROOT;
        let mut kinds = module.children.iter().map(|&child| &outline[child].kind);
        if is_front_page || kinds.all(|kind| matches!(kind, Kind::Import(_) | Kind::Module)) {
            paragraphs.clear();
        }
    } else if keeps_summary(docs) {
        paragraphs.truncate(1);
    } else {
        paragraphs.clear();
    }
    paragraphs
}

/// The docs of a public item are a reference for its callers, who are all in sight here.
fn keeps_summary(docs: Run) -> bool {
    let ItemHead { first, keyword } = ItemHead::around(docs.first);
    let is_scaffolding = keyword.is_any(&["use", "mod"]) || MacroCall::at(keyword).is_some();
    !is_scaffolding && !keyword.follows(&["pub"]) && !has_public_members(first.parent())
}

/// Whether this bracket opens a public enum or trait, whose members need no `pub` of their own.
fn has_public_members(bracket: Token) -> bool {
    let backwards = successors(Some(bracket), |token| Some(token.opening().previous()));
    let mut header = backwards.skip(1).take_while(|token| !token.is_any(&["", ";", "{", "}"]));
    header.any(|token| token.is_any(&["enum", "trait"]) && token.follows(&["pub"]))
}

fn rewrite(docs: Run, paragraphs: &[Paragraph], edits: &mut Edits) {
    if paragraphs.is_empty() {
        edits.erase(docs.span());
        return;
    }
    let marker = marker(docs);
    let line_break = format!("\n{}{marker}", edits.indentation(docs.span().start));
    let mut texts = paragraphs.iter().map(|paragraph| paragraph.lines.join(&line_break));
    edits.replace(docs.span(), format!("{marker}{}", texts.join(&line_break.repeat(2))));
}

fn marker(docs: Run) -> &'static str {
    if docs.first.is_inner_doc_comment() {
        "//!"
    } else {
        "///"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
/// The solution's [`docs`] stay.
fn main() {}
mod lib {
    //! The front page.
    /// A part.
    mod part {
        //! The idea.
        //!
        //! See [`absent`].
        //!
        //! Its cost, for a [`Grid`].

        /// A grid.
        pub struct Grid {
            /// For callers.
            pub width: usize, // Beside the code.
            /// For readers.
            ///
            /// More about it.
            cells: Vec<u8>,
        }
        pub enum Side {
            /// For callers.
            Left,
        }
    }
    mod index {
        //! It only passes names on.
        pub use super::part::Grid;
    }
}
";

    #[test]
    fn own_libraries_keep_what_explains_the_code() {
        let expected = "\
/// The solution's [`docs`] stay.
fn main() {}
mod lib {
    mod part {
        //! The idea.
        //!
        //! Its cost, for a `Grid`.

        pub struct Grid {
            pub width: usize, // Beside the code.
            /// For readers.
            cells: Vec<u8>,
        }
        pub enum Side {
            Left,
        }
    }
    mod index {
        pub use super::part::Grid;
    }
}
";
        assert_eq!(trim(SOURCE, &["lib"], &[]).unwrap(), expected);
    }

    #[test]
    fn a_third_party_loses_its_comments() {
        let source = "// a\nmod lib {\n    // b\n    fn f(/* c */) {} // d\n}";
        assert_eq!(trim(source, &[], &["lib"]).unwrap(), "// a\nmod lib {\n    fn f( ) {}\n}");
    }
}
