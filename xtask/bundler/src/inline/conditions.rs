//! `#[cfg]`, `#[cfg_attr]` and `cfg_select!`, with what is known of their predicates filled in.

use itertools::Itertools;

use super::inputs::Inputs;
use super::predicate::{Predicate, Setting};
use super::rewriter::{is_inert, Rewriter};
use crate::tokens::{minify, Attribute, Class, ItemHead, MacroCall, Module, Run, Token, Tokens};

/// Evaluates a predicate. Any refusal is put before `anchor`.
pub fn decide(rewriter: &mut Rewriter, anchor: Token, predicate: Run) -> Predicate {
    let Inputs { crates, judges_cfgs, .. } = rewriter.inputs;
    let is_computed = predicate.tokens().any(|token| token.begins(&["feature", "=", "$"]));
    if is_computed && rewriter.hosts(anchor).iter().any(|&host| !crates[host].cfgs.is_empty()) {
        let cause = "a macro computes this feature's name";
        rewriter.refuse(anchor, cause, "write it out in the `cfg`");
    }
    rewriter.agree_on(anchor, |host| Predicate::evaluate(predicate, &crates[host], judges_cfgs))
}

/// Whether the attribute makes code depend on a condition.
pub fn is_conditional(attribute: &Attribute) -> bool {
    attribute.name.is_any(&["test", "bench"])
        || attribute.name.is_any(&["cfg", "cfg_attr"]) && attribute.has_arguments()
}

/// The predicate of a `cfg` or a `cfg_attr`.
pub fn condition(rewriter: &Rewriter, attribute: Attribute) -> Option<Predicate> {
    let written = *attribute.arguments().first()?;
    let is_conditional = attribute.name.is_any(&["cfg", "cfg_attr"]);
    is_conditional
        .then(|| Predicate::evaluate(written, rewriter.own_crate(), rewriter.inputs.judges_cfgs))
}

/// Whether a `cfg` can take the attribute's code away, or a `cfg_attr` can add to it.
pub fn has_effect(rewriter: &Rewriter, attribute: Attribute) -> bool {
    let idle = Predicate::Known(attribute.name.is("cfg"));
    condition(rewriter, attribute).is_some_and(|predicate| predicate != idle)
}

/// Applies a conditional attribute as far as is known, and returns the token to go on from.
pub fn decide_attribute<'a>(rewriter: &mut Rewriter<'a>, attribute: Attribute<'a>) -> Token<'a> {
    let whole = attribute.whole();
    if attribute.name.is_any(&["test", "bench"]) {
        return remove_node(rewriter, attribute).unwrap_or(whole.end);
    }
    let Some(&written) = attribute.arguments().first() else {
        return whole.end;
    };
    let predicate = decide(rewriter, attribute.hash, written);
    match (attribute.name.text(), &predicate) {
        ("cfg", Predicate::Known(true)) | ("cfg_attr", Predicate::Known(false))
            if is_inert(whole) =>
        {
            rewriter.edits.erase(whole.span());
            return whole.end;
        }
        ("cfg", Predicate::Known(false)) => {
            if let Some(end) = remove_node(rewriter, attribute) {
                return end;
            }
        }
        _ => {}
    }
    if predicate.to_string() != written.text() {
        rewriter.substitute(written, predicate.to_string());
    }
    written.end
}

/// Removes the code that an attribute is on, if its extent is known, and returns the next token.
fn remove_node<'a>(rewriter: &mut Rewriter<'a>, attribute: Attribute<'a>) -> Option<Token<'a>> {
    let hash = attribute.hash;
    if attribute.is_inner() && is_inert(hash.alone()) {
        let rest = hash.until(hash.parent().closing());
        rewriter.edits.replace(rest.span(), "#![cfg(any())]");
        return Some(rest.end);
    }
    let node = rewriter.extents.node_under(attribute)?;
    rewriter.edits.remove(node.span());
    Some(node.end)
}

/// Decides one arm of a `cfg_select!`, if one begins here, and returns its `=>`.
pub fn decide_selection_arm<'a>(rewriter: &mut Rewriter, first: Token<'a>) -> Option<Token<'a>> {
    let call = MacroCall::opened_by(first.parent())?;
    if !call.name.is("cfg_select") || first.class() != Class::Word || first.is("_") {
        return None;
    }
    let arrow = match Setting::at(first) {
        Some(setting) => setting.end,
        None => first.next().closing().next(),
    };
    if !arrow.begins(&["=", ">"]) {
        return None;
    }
    let written = first.until(arrow);
    let predicate = decide(rewriter, first, written);
    rewriter.edits.replace(written.span(), predicate.to_string());
    Some(arrow)
}

/// A setting of cargo's in a macro's arguments, which the judge would not have.
pub fn decide_setting_given_to_macro(rewriter: &mut Rewriter, word: Token) {
    if !word.in_call() {
        return;
    }
    let Some(Setting { text, end, .. }) = Setting::at(word) else {
        return;
    };
    if !rewriter.inputs.crates.iter().any(|one| one.cfgs.contains(&text)) {
        return;
    }
    let mut operators = word.ancestors().map(Token::previous);
    let outermost = operators.find(|name| !name.is_any(&["all", "any", "not"]));
    if outermost.is_some_and(|name| name.is_any(&["cfg", "cfg_attr"])) {
        let setting = word.until(end);
        let value = decide(rewriter, word, setting);
        rewriter.substitute(setting, value.to_string());
    } else if rewriter.own_crate().cfgs.contains(&text)
        && rewriter.uses_of_calls_around(word).tests_cfgs
    {
        let advice = format!("write `cfg({text})` here");
        rewriter.refuse(word, &format!("a macro tests `{text}`"), &advice);
    }
}

/// Writes out the `cfg_attr`s that hold. No line moves, so later messages name the right ones.
pub fn expand_cfg_attrs(rewriter: &mut Rewriter, tokens: &Tokens) {
    let mut token = tokens.root().next();
    while token != tokens.root().closing() {
        let attribute = Attribute::at(token).filter(|attribute| attribute.name.is("cfg_attr"));
        let end = attribute.and_then(|attribute| expand_cfg_attr(rewriter, attribute));
        token = end.unwrap_or(token.next());
    }
}

/// Returns the token to go on from, if the attribute could be written out.
fn expand_cfg_attr<'a>(rewriter: &mut Rewriter, attribute: Attribute<'a>) -> Option<Token<'a>> {
    let whole = attribute.whole();
    if whole.has_variable() {
        return None;
    }
    let arguments = attribute.arguments();
    let (&predicate, inner) = arguments.split_first()?;
    let hosts = rewriter.hosts(attribute.hash).into_iter();
    let Inputs { crates, judges_cfgs, .. } = rewriter.inputs;
    let mut values = hosts.map(|host| Predicate::evaluate(predicate, &crates[host], judges_cfgs));
    let predicate = values.all_equal_value().ok()?;

    let opening = attribute.hash.until(attribute.name).text();
    let expansion = inner.iter().map(|meta| format!("{opening}{}]", meta.text())).join(" ");
    match predicate {
        // A macro may count the attributes that it is given.
        Predicate::Known(true) if inner.len() == 1 || !attribute.hash.in_call() => {
            rewriter.refuse_if_quoted(whole.first);
            replace_keeping_lines(rewriter, whole, expansion);
            Some(whole.end)
        }
        Predicate::Open(condition) if inner.iter().any(|meta| meta.first.is("path")) => {
            split_module(rewriter, attribute, &condition, &expansion)
        }
        _ => None,
    }
}

/// A module whose `#[path]` depends on the judge becomes one module for each case.
fn split_module<'a>(
    rewriter: &mut Rewriter,
    cfg_attr: Attribute<'a>,
    condition: &str,
    expansion: &str,
) -> Option<Token<'a>> {
    let head = ItemHead::around(cfg_attr.hash);
    let module = Module::at(head.keyword).filter(|module| module.has_file())?;
    let before = head.first.until(cfg_attr.hash).text();
    let after = cfg_attr.whole().end.through(module.body).text();
    let copy = minify(&format!("{before}\n#[cfg({condition})]{expansion}{after}")).ok()?;
    rewriter.edits.insert(head.first.span().start, copy.replace('\n', " "));
    replace_keeping_lines(rewriter, cfg_attr.whole(), format!("#[cfg(not({condition}))]"));
    Some(module.body.next())
}

fn replace_keeping_lines(rewriter: &mut Rewriter, code: Run, text: String) {
    let line_ends = |text: &str| text.matches('\n').count();
    let lost = line_ends(code.text()).saturating_sub(line_ends(&text));
    rewriter.edits.replace(code.span(), text + &"\n".repeat(lost));
}
