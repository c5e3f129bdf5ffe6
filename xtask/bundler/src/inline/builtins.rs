//! The compiler's macros that read cargo's settings or other files, replaced by their values.

use std::path::Path;

use anyhow::Result;
use proc_macro2::Literal;

use super::location::Location;
use super::predicate::Predicate;
use super::rewriter::{Pass, Rewriter};
use super::shadows::Builtin;
use super::uses::is_for_stderr;
use super::{conditions, position};
use crate::files;
use crate::refusal::Condition;
use crate::tokens::{MacroCall, Run, Token};

/// A call that is certain to reach a macro of the compiler's, and not one of the same name.
#[derive(Clone, Copy)]
pub struct BuiltinCall<'a> {
    pub builtin: Builtin,
    /// With the `std::` that may lead up to the name.
    pub whole: Run<'a>,
    call: MacroCall<'a>,
}

impl<'a> BuiltinCall<'a> {
    pub fn at(rewriter: &Rewriter, name: Token<'a>) -> Option<Self> {
        let call = MacroCall::at(name)?;
        let builtin = Builtin::named(name.text())?;
        let first = if name.follows(&["std", "::"]) || name.follows(&["core", "::"]) {
            let root = name.previous().previous();
            if root.follows(&["::"]) {
                root.previous()
            } else {
                root
            }
        } else if name.starts_path() && !is_shadowed(rewriter, builtin, name) {
            name
        } else {
            return None;
        };
        Some(Self { builtin, whole: first.through(call.last()), call })
    }

    fn first_argument(self) -> Option<Run<'a>> {
        self.call.arguments().first().copied()
    }
}

fn is_shadowed(rewriter: &Rewriter, builtin: Builtin, name: Token) -> bool {
    let Pass::Final(survey) = rewriter.pass else {
        return false;
    };
    if name.in_rules() {
        survey.may_be_shadowed(rewriter.id, builtin)
    } else {
        survey.is_shadowed_in(rewriter.id, builtin, &rewriter.location.at(name).module_path[1..])
    }
}

/// A call that [`BuiltinCall::at`] leaves alone may yet be out of the reach of the crate's macro.
pub fn doubt_shadowed(rewriter: &mut Rewriter, call: MacroCall) {
    let name = call.name.text();
    let has_value = Builtin::named(name).is_some_and(|builtin| builtin != Builtin::Stringify);
    if has_value && call.name.starts_path() && !is_for_stderr(call.name) {
        let cause = format!("this `{name}!` is the compiler's, but another macro has that name");
        let advice = rewriter.own_crate().advice(&format!("write `std::{name}!`"));
        rewriter.refuse_if(Condition::CallsBuiltin, call.name, cause, advice);
    }
}

/// Puts the call's value in its place, unless that is for the judge to give.
pub fn evaluate(rewriter: &mut Rewriter, call: BuiltinCall) -> Result<()> {
    let value = match call.builtin {
        Builtin::Cfg => condition(rewriter, call),
        Builtin::Env | Builtin::OptionEnv => variable(rewriter, call),
        Builtin::IncludeStr | Builtin::IncludeBytes => contents(rewriter, call)?,
        Builtin::File | Builtin::Line | Builtin::Column | Builtin::ModulePath => {
            position::evaluate(rewriter, call.builtin, call.whole.first, call.call.name)
        }
        // The loader reads an included file, and quoted code stays as it is written.
        Builtin::Include | Builtin::Stringify => None,
    };
    if let Some(value) = value.filter(|value| value != call.whole.text()) {
        rewriter.substitute(call.whole, value);
    }
    Ok(())
}

fn condition(rewriter: &mut Rewriter, call: BuiltinCall) -> Option<String> {
    let first = call.whole.first;
    match conditions::decide(rewriter, first, call.first_argument()?) {
        Predicate::Known(value) => Some(value.to_string()),
        Predicate::Open(rest) => Some(format!("{}!({rest})", first.through(call.call.name).text())),
    }
}

/// The value of an `env!` or an `option_env!`.
fn variable(rewriter: &mut Rewriter, call: BuiltinCall) -> Option<String> {
    let first = call.whole.first;
    let is_optional = call.builtin == Builtin::OptionEnv;
    // What is refused must still compile, or pruning could not find that it is unused.
    let placeholder = (!is_optional).then(|| "\"\"".to_owned());

    let Some(key) = constant_string(rewriter, first, call.first_argument()?) else {
        rewriter.refuse(first, "a macro computes this variable's name", "write it out");
        return placeholder;
    };
    let Some(value) = look_up(rewriter, first, &key) else {
        if is_optional {
            // Written out, the name can be kept from the compiler that verifies the bundle.
            return Some(format!("{}!({key:?})", first.through(call.call.name).text()));
        }
        rewriter.refuse(first, &format!("the judge does not set `{key}`"), "use `option_env!`");
        return placeholder;
    };
    if Path::new(&value).is_absolute() {
        let cause = format!("`{key}` is a path on this machine");
        rewriter.refuse(first, &cause, "use it only in `include!` and its kin");
        return placeholder;
    }
    let literal = Literal::string(&value);
    if is_optional {
        Some(format!("::core::option::Option::Some({literal})"))
    } else {
        Some(literal.to_string())
    }
}

fn look_up(rewriter: &mut Rewriter, call: Token, key: &str) -> Option<String> {
    let crates = rewriter.inputs.crates;
    rewriter.agree_on(call, |host| crates[host].variables.get(key).cloned())
}

/// The value of an argument of this call, if it is made of strings, `concat!` and `env!`.
fn constant_string(rewriter: &mut Rewriter, call: Token, argument: Run) -> Option<String> {
    if argument.first == argument.last() {
        return argument.first.string();
    }
    let inner = argument.tokens().find_map(MacroCall::at)?;
    let mut parts = inner.arguments().into_iter();
    match inner.name.text() {
        "concat" => parts.map(|part| constant_string(rewriter, call, part)).collect(),
        "env" => {
            let key = constant_string(rewriter, call, parts.next()?)?;
            look_up(rewriter, call, &key)
        }
        _ => None,
    }
}

/// The value of an `include_str!` or an `include_bytes!`.
fn contents(rewriter: &mut Rewriter, call: BuiltinCall) -> Result<Option<String>> {
    let Some(location) = locate_included(rewriter, call) else {
        return Ok(None);
    };
    let literal = if call.builtin == Builtin::IncludeBytes {
        Literal::byte_string(&files::read(&location.file)?)
    } else {
        Literal::string(&files::read_text(&location.file)?)
    };
    Ok(Some(literal.to_string()))
}

/// The file that an `include!` or its kin names. If there is none, the call has been dealt with.
pub fn locate_included(rewriter: &mut Rewriter, call: BuiltinCall) -> Option<Location> {
    let first = call.whole.first;
    let path = constant_string(rewriter, first, call.first_argument()?);
    // In a macro's rules, a path is relative to whichever file calls the macro.
    let Some(path) = path.filter(|path| !first.in_rules() || Path::new(path).is_absolute()) else {
        let cause = "a macro decides which file this is";
        rewriter.refuse(call.call.bracket, cause, "name it in a string, outside macros");
        return None;
    };
    let location = rewriter.location.of_included(first, &path);
    if !location.file.is_file() {
        // Cargo has built the crate, so this is behind a `cfg` that does not hold here.
        rewriter.substitute(call.whole, "compile_error!(\"the included file is missing\")");
        return None;
    }
    Some(location)
}
