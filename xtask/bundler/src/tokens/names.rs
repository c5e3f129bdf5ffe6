//! Identifiers, with and without the `r#` that lets a keyword be one.

/// An identifier as the compiler compares it: `r#match` is `match`.
pub fn name_of(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// A name as it must be written: `r#try` for `try`.
pub fn escaped(name: &str) -> String {
    // syn does not know that edition 2024 reserves `gen`.
    let is_reserved = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    if is_reserved && name != "_" {
        format!("r#{name}")
    } else {
        name.to_owned()
    }
}
