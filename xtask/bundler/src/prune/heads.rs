//! The paths that an impl or an alias depends on.

use syn::{GenericArgument, Generics, PathArguments, Type};

use crate::tokens::name_of;

/// The paths at the head of an impl's parts. Each is empty where there is none.
#[derive(Default)]
pub struct Header {
    pub of_trait: Vec<String>,
    /// Of the trait's first argument.
    pub argument: Vec<String>,
    pub for_type: Vec<String>,
    /// Whether it is for only some of its type's instances, as `impl Grid<u8>` is.
    pub is_partial: bool,
}

impl Header {
    pub fn of(block: &syn::ItemImpl) -> Self {
        let generics = &block.generics;
        let mut header = Self { for_type: head(&block.self_ty, generics), ..Self::default() };
        if let Some((path, _)) = &block.trait_ {
            header.of_trait = segments(path);
            // `Cell` in `From<Cell>`.
            let first_type = arguments(path).find_map(|argument| match argument {
                GenericArgument::Type(argument) => Some(argument),
                _ => None,
            });
            header.argument = first_type.map_or(Vec::new(), |argument| head(argument, generics));
        }
        if let Type::Path(own) = &*block.self_ty {
            header.is_partial =
                !arguments(&own.path).all(|argument| is_parameter(argument, generics));
        }
        header
    }
}

/// The path without which no value of this type exists: `Grid` in `&Grid<Cell>`. An argument
/// such as `Cell` does not count, since inference can choose it without anyone naming it.
pub fn head(of: &Type, generics: &Generics) -> Vec<String> {
    match of {
        Type::Group(group) => head(&group.elem, generics),
        Type::Paren(parenthesised) => head(&parenthesised.elem, generics),
        Type::Reference(reference) => head(&reference.elem, generics),
        Type::Path(named) if named.qself.is_none() => {
            let path = segments(&named.path);
            if generics.type_params().any(|parameter| parameter.ident == path[0]) {
                return Vec::new();
            }
            path
        }
        _ => Vec::new(),
    }
}

/// A leading `::` becomes an empty segment.
fn segments(path: &syn::Path) -> Vec<String> {
    let root = path.leading_colon.map(|_| String::new());
    root.into_iter().chain(path.segments.iter().map(|segment| name_of(&segment.ident))).collect()
}

/// What stands in angle brackets at the end of a path.
fn arguments(path: &syn::Path) -> impl Iterator<Item = &GenericArgument> {
    let list = match path.segments.last().map(|segment| &segment.arguments) {
        Some(PathArguments::AngleBracketed(list)) => Some(&list.args),
        _ => None,
    };
    list.into_iter().flatten()
}

fn is_parameter(argument: &GenericArgument, generics: &Generics) -> bool {
    match argument {
        GenericArgument::Lifetime(_) => true,
        GenericArgument::Type(Type::Path(named)) => {
            let types = generics.type_params().map(|parameter| &parameter.ident);
            let constants = generics.const_params().map(|parameter| &parameter.ident);
            types.chain(constants).any(|name| named.path.is_ident(name))
        }
        _ => false,
    }
}
