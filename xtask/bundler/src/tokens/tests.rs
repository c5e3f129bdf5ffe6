use itertools::Itertools;

use super::*;

/// The texts of the tokens for which this holds.
fn tokens_where(source: &str, holds: impl Fn(Token) -> bool) -> String {
    let tokens = Tokens::new(source).unwrap();
    let mut chosen = tokens.all().filter(|&token| holds(token)).map(Token::text);
    chosen.join(" ")
}

fn first<'a>(tokens: &'a Tokens, text: &str) -> Token<'a> {
    tokens.all().find(|token| token.is(text)).unwrap()
}

#[test]
fn paths_lifetimes_and_doc_comments_are_one_token_each() {
    let source = "/// é\na: ::b<'c> // d\n'e'";
    assert_eq!(tokens_where(source, |_| true), "/// é a : :: b < 'c > 'e'");
}

#[test]
fn a_step_past_either_end_finds_nothing() {
    let tokens = Tokens::new("a").unwrap();
    let only = first(&tokens, "a");
    assert_eq!(only.previous().previous().text(), "");
    assert_eq!(only.next().next().text(), "");
}

#[test]
fn a_token_knows_what_it_is_in() {
    let source = "macro_rules! m { (a) } f!(b); if !(c) {} use d::{e}; fn g() -> impl use<H> {}";
    assert_eq!(tokens_where(source, |token| token.in_rules()), "( a )");
    assert_eq!(tokens_where(source, |token| token.in_call()), "b");
    assert_eq!(tokens_where(source, |token| token.in_use()), "d :: { e } ;");
}

#[test]
fn a_path_starts_where_nothing_leads_up_to_it() {
    let starts = |token: Token| token.is_identifier() && token.starts_path();
    assert_eq!(tokens_where("a::b.c($d, e..f)", starts), "a e f");
}

#[test]
fn arguments_are_split_at_their_own_commas() {
    let tokens = Tokens::new("f(a, g(b, c), [d, e],)").unwrap();
    let arguments = first(&tokens, "(").arguments();
    assert_eq!(arguments.into_iter().map(Run::text).collect_vec(), ["a", "g(b, c)", "[d, e]"]);
}

#[test]
fn an_item_begins_after_the_inner_attributes() {
    let tokens = Tokens::new("//! a\n#![b]\n/// c\n#[path = \"d\"] pub(crate) mod e;").unwrap();
    let module = Module::at(first(&tokens, "mod")).unwrap();
    assert_eq!(ItemHead::around(module.keyword).first.text(), "/// c");
    assert_eq!(first_item(tokens.root()).text(), "/// c");
    assert_eq!(module.path().as_deref(), Some("d"));
    assert!(module.has_file());
}

#[test]
fn an_extern_crate_binds_its_alias() {
    let source = "extern crate a; extern crate b as c; extern crate $d; extern \"C\" {}";
    let tokens = Tokens::new(source).unwrap();
    let items = tokens.all().filter_map(ExternCrate::at);
    let names = items.map(|item| (item.name.text(), item.binding.text()));
    assert_eq!(names.collect_vec(), [("a", "a"), ("b", "c")]);
}

#[test]
fn a_token_belongs_to_the_outermost_macro() {
    let source = "#[macro_export] macro_rules! outer { () => { macro_rules! $inner { (x) } } }";
    let tokens = Tokens::new(source).unwrap();
    let definition = MacroDefinition::around(first(&tokens, "x")).unwrap();
    assert_eq!(definition.name.text(), "outer");
    assert!(definition.export().is_some());
}

/// The source without the statement `b;`.
fn without_b(source: &str) -> String {
    let tokens = Tokens::new(source).unwrap();
    let statement = first(&tokens, "b");
    let mut edits = Edits::new(&tokens);
    edits.remove(statement.through(statement.next()).span());
    edits.apply()
}

#[test]
fn a_removal_takes_its_own_comments_and_no_others() {
    assert_eq!(without_b("a; // a\n// b\n  b; // b\nc;"), "a; // a\nc;");
    assert_eq!(without_b("a;\n/* b,\n b */\nb; /* b */\nc;"), "a;\nc;");
    assert_eq!(without_b("// a\n\nb;\n"), "// a\n\n");
    assert_eq!(without_b("a; /* a\n// a */\nb;\n"), "a; /* a\n// a */\n");
    assert_eq!(without_b("// a\na; b; c;"), "// a\na; c;");
}

#[test]
fn a_replacement_swallows_those_within_it() {
    let replacements = [(2..3, "x"), (1..4, "y"), (1..1, "z")];
    let replacements = replacements.map(|(span, text)| (span, text.to_owned()));
    assert_eq!(splice("abcde", replacements.to_vec()), "azye");
}

#[test]
fn minifying_keeps_the_spaces_that_matter() {
    for (source, expected) in [
        ("a / *b /* c */ & &d < -1 // e", "a/ *b& &d< -1"),
        ("/// Doc.\nlet x: ::T = &'a b", "let x: ::T=&'a b"),
        ("1. .max(2) + t.0 .1 + 1 ..2", "1. .max(2)+t.0 .1+1 ..2"),
        ("show!( a  +\n b ) + c", "show!(a + b)+c"),
        ("let v: V<T> = b 'c'", "let v:V<T> =b 'c'"),
    ] {
        assert_eq!(minify(source).unwrap().trim_end(), expected);
    }
}
