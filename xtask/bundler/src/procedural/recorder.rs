// The bundler adds this module to a crate of procedural macros, of any edition.
mod __recorder {
    extern crate proc_macro;

    pub use self::proc_macro::TokenStream;
    use self::proc_macro::{Span, TokenTree};

    /// Expands `name (arguments) (input)`, and writes the result into the current folder.
    pub fn record(
        call: TokenStream,
        expand: fn(&str, TokenStream, TokenStream) -> TokenStream,
    ) -> TokenStream {
        let parts: Vec<TokenTree> = call.into_iter().collect();
        let expansion = expand(&parts[0].to_string(), inside(&parts[1]), inside(&parts[2]));
        ::std::fs::write("expansion", expansion.to_string()).unwrap();
        ::std::fs::write("hygienic", hygienic_names(expansion)).unwrap();
        TokenStream::new()
    }

    fn inside(tree: &TokenTree) -> TokenStream {
        match *tree {
            TokenTree::Group(ref group) => group.stream(),
            _ => TokenStream::new(),
        }
    }

    /// One line for each identifier that is hidden from the macro's caller.
    fn hygienic_names(code: TokenStream) -> String {
        let mut names = String::new();
        for tree in code {
            names += &hygienic_names(inside(&tree));
            if let TokenTree::Ident(word) = tree {
                // Spans can be compared only by how they print.
                let hidden = word.span().resolved_at(Span::mixed_site());
                if format!("{:?}", word.span()) == format!("{:?}", hidden) {
                    names += &format!("{}\n", word);
                }
            }
        }
        names
    }
}
