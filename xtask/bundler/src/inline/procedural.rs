//! The calls of procedural macros in a file: attributes, derives and function-like ones.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use super::conditions::{condition, has_effect};
use super::predicate::Predicate;
use super::rewriter::Rewriter;
use crate::procedural::{faithful, Call, Expander, Macro};
use crate::refusal::Condition;
use crate::resolve::exports::Kind;
use crate::resolve::Dependency;
use crate::tokens::{Attribute, Edits, ItemHead, MacroCall, MacroDefinition, Run, Token, Tokens};

/// One macro's name, where a call or an attribute gives it.
#[derive(Clone, Copy)]
struct Site<'a> {
    expander: &'a Expander<'a>,
    called: &'a Macro,
    name: Token<'a>,
}

/// If a call begins at this token, its code and what that expands to. One that cannot be
/// expanded is refused.
pub fn expand<'a>(rewriter: &mut Rewriter<'a>, first: Token<'a>) -> Option<(Run<'a>, String)> {
    let expander = rewriter.inputs.expander.filter(|expander| !expander.is_idle())?;
    let (site, expanded) = match MacroCall::at_path(first) {
        Some(call) => {
            let site = Site::at(call.name, Kind::Function, expander)?;
            (site, function_like(rewriter, site, first.through(call.last()), call))
        }
        None => {
            let attributes = active_attributes(rewriter, first)?;
            let mut sites = attributes.iter().map(|&attribute| sites_in(attribute, expander));
            let site = sites.find_map(|sites| sites.first().copied())?;
            (site, on_item(rewriter, site, first, &attributes))
        }
    };
    match expanded {
        Ok(expanded) => Some(expanded),
        Err(error) => {
            let name = site.name.text();
            let cause = format!("the procedural macro `{name}` cannot be expanded, as {error}");
            rewriter.refuse_if(Condition::Always, site.name, cause, site.called.home.way_out());
            None
        }
    }
}

impl<'a> Site<'a> {
    fn at(name: Token<'a>, kind: Kind, expander: &'a Expander) -> Option<Self> {
        Some(Self { expander, called: expander.find(name.name(), kind)?, name })
    }

    /// Whether its path leads into a crate that the judge provides.
    fn is_provided(self, rewriter: &Rewriter) -> bool {
        let mut root = self.name;
        while root.follows(&["::"]) && root.previous().previous().is_identifier() {
            root = root.previous().previous();
        }
        let dependency = rewriter.own_crate().dependencies.get(root.name());
        root != self.name && dependency.and_then(Dependency::outside_name).is_some()
    }

    /// `code` is all that the expansion is made from.
    fn expand(
        self,
        rewriter: &Rewriter,
        code: Run,
        arguments: &str,
        input: &str,
    ) -> Result<String> {
        ensure!(!code.first.in_rules(), "the call is in the rules of another macro");
        ensure!(!self.is_provided(rewriter), "a macro of the judge's has the same name");
        let call = Call {
            name: self.name.name().to_owned(),
            arguments: arguments.to_owned(),
            input: input.to_owned(),
            variables: rewriter.own_crate().variables.clone(),
        };
        let expansion = self.expander.expand(self.called, call)?;
        let tokens = Tokens::new(&expansion.text)?;
        // An item sees no variable from outside.
        let is_item = self.called.export.kind != Kind::Function;
        let around = if is_item { "" } else { code.first.root().inside().text() };
        faithful::check_hygiene(&expansion, &tokens, around)?;
        faithful::check_edition(&tokens, code, self.called.home.edition, self.expander.edition)?;
        Ok(faithful::with_blocks_as_written(&tokens, code))
    }
}

/// The attributes of the item that begins here, if it has some and no `cfg` can take it away.
fn active_attributes<'a>(rewriter: &Rewriter, first: Token<'a>) -> Option<Vec<Attribute<'a>>> {
    let is_outer = Attribute::at(first).is_some_and(|attribute| !attribute.is_inner());
    if !is_outer && (!first.is_doc_comment() || first.is_inner_doc_comment()) {
        return None;
    }
    let head = Some(ItemHead::around(first)).filter(|head| head.first == first)?;
    let is_false = |attribute| condition(rewriter, attribute) == Some(Predicate::Known(false));
    if head.attributes().any(|attribute| attribute.name.is("cfg") && is_false(attribute)) {
        return None;
    }
    Some(head.attributes().filter(|&attribute| !is_false(attribute)).collect())
}

/// The attribute itself if it is a macro, or those that a `derive` or a `cfg_attr` lists.
fn sites_in<'a>(attribute: Attribute<'a>, expander: &'a Expander) -> Vec<Site<'a>> {
    let arguments = attribute.arguments().into_iter();
    match attribute.name.text() {
        "derive" => {
            arguments.filter_map(|path| Site::at(path.last(), Kind::Derive, expander)).collect()
        }
        "cfg_attr" => {
            let words = arguments.skip(1).flat_map(Run::tokens);
            let kinds = words.cartesian_product([Kind::Attribute, Kind::Derive]);
            kinds.filter_map(|(word, kind)| Site::at(word, kind, expander)).collect()
        }
        _ => {
            Site::at(attribute.name.end_of_path(), Kind::Attribute, expander).into_iter().collect()
        }
    }
}

fn function_like<'a>(
    rewriter: &Rewriter,
    site: Site,
    code: Run<'a>,
    call: MacroCall,
) -> Result<(Run<'a>, String)> {
    let mut definitions = code.first.root().inside().tokens().filter_map(MacroDefinition::at);
    let has_rival = definitions.any(|definition| definition.name.is(call.name.text()));
    ensure!(!has_rival, "another macro has the same name");
    Ok((code, site.expand(rewriter, code, "", call.bracket.inside().text())?))
}

/// Expands the first attribute macro of an item, or else all of its derives.
fn on_item<'a>(
    rewriter: &Rewriter<'a>,
    site: Site<'a>,
    first: Token<'a>,
    attributes: &[Attribute<'a>],
) -> Result<(Run<'a>, String)> {
    let item = ItemHead::around(first).item().context("it is not on a whole item")?;
    for &attribute in attributes {
        let holds_macro = attribute.whole().span().contains(&site.name.span().start);
        let matters = attribute.name.is("cfg") || holds_macro;
        ensure!(!matters || !has_effect(rewriter, attribute), "the judge decides its `cfg`");
    }
    if site.called.export.kind == Kind::Derive {
        return Ok((item, derives(rewriter, site.expander, item, attributes)?));
    }
    let own = Attribute::at(site.name.parent().previous()).expect("the name is an attribute's");
    let mut edits = Edits::new(rewriter.tokens);
    edits.replace(own.whole().span(), "");
    let bracket = site.name.next();
    let arguments = if bracket.is("]") { "" } else { bracket.inside().text() };
    Ok((item, site.expand(rewriter, item, arguments, &edits.apply_within(item.span()))?))
}

/// The item without its procedural derives and their helpers, and then what they derive.
fn derives<'a>(
    rewriter: &Rewriter<'a>,
    expander: &'a Expander,
    item: Run<'a>,
    attributes: &[Attribute<'a>],
) -> Result<String> {
    let body = ItemHead::around(item.first).keyword.until(item.end);
    let mut inner = body.tokens().filter_map(Attribute::at);
    ensure!(
        !inner.any(|attribute| has_effect(rewriter, attribute)),
        "a part of its type is under a `cfg`"
    );

    let mut edits = Edits::new(rewriter.tokens);
    let mut helpers = Vec::new();
    let mut derived = String::new();
    for &attribute in attributes.iter().filter(|attribute| attribute.name.is("derive")) {
        let mut input = Edits::new(rewriter.tokens);
        input.replace(attribute.whole().span(), "");
        let input = input.apply_within(item.span());
        let mut others = Vec::new();
        for path in attribute.arguments() {
            match Site::at(path.last(), Kind::Derive, expander) {
                Some(site) => {
                    derived += &format!("\n{}", site.expand(rewriter, item, "", &input)?);
                    helpers.extend(site.called.export.helpers.iter().map(String::as_str));
                }
                None => others.push(path.text()),
            }
        }
        if others.is_empty() {
            edits.replace(attribute.whole().span(), "");
        } else {
            edits.replace(attribute.whole().span(), format!("#[derive({})]", others.join(", ")));
        }
    }
    let all = item.tokens().filter_map(Attribute::at);
    for helper in all.filter(|attribute| attribute.name.is_any(&helpers)) {
        edits.replace(helper.whole().span(), "");
    }
    Ok(edits.apply_within(item.span()) + &derived)
}
