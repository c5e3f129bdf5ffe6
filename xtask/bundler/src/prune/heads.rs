//! The paths that an impl or an alias depends on.

use syn::{GenericArgument, Generics, PathArguments};

use crate::tokens::name_of;

/// The paths at the head of an impl's parts. Each is empty where there is none.
#[derive(Default)]
pub struct Header {
    pub of_trait: Vec<String>,
    /// Of the trait's first argument.
    pub argument: Vec<String>,
    pub for_type: Vec<String>,
}

impl Header {
    pub fn of(block: &syn::ItemImpl) -> Self {
        let of_trait = block.trait_.as_ref().map(|(_, path, _)| path);
        let argument = of_trait.and_then(first_argument);
        Self {
            of_trait: of_trait.map(segments).unwrap_or_default(),
            argument: argument.map_or(Vec::new(), |it| head(it, &block.generics)),
            for_type: head(&block.self_ty, &block.generics),
        }
    }
}

fn segments(path: &syn::Path) -> Vec<String> {
    let names = path.segments.iter().map(|it| name_of(&it.ident));
    let root = path.leading_colon.map(|_| String::new());
    root.into_iter().chain(names).collect()
}

/// The path without which no value of this type exists: `Grid` in `&Grid<Cell>`. An argument
/// such as `Cell` does not count, since inference can choose it without anyone naming it.
pub fn head(of: &syn::Type, generics: &Generics) -> Vec<String> {
    match of {
        syn::Type::Group(it) => head(&it.elem, generics),
        syn::Type::Paren(it) => head(&it.elem, generics),
        syn::Type::Reference(it) => head(&it.elem, generics),
        syn::Type::Path(it) if it.qself.is_none() => {
            let path = segments(&it.path);
            let is_parameter = generics.type_params().any(|it| it.ident == path[0]);
            Vec::from_iter(path.into_iter().filter(|_| !is_parameter))
        }
        _ => Vec::new(),
    }
}

/// `Cell` in `From<Cell>`.
fn first_argument(path: &syn::Path) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(list) = &path.segments.last()?.arguments else {
        return None;
    };
    list.args.iter().find_map(|argument| match argument {
        GenericArgument::Type(it) => Some(it),
        _ => None,
    })
}
