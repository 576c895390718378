//! Respells a RON file as a constant Rust expression.
//!
//! | RON | Rust |
//! | --- | --- |
//! | `Rival(id: "pim")` | `Rival { id: "pim" }` |
//! | `[1, 2]` | `&[1, 2]` |
//! | `Text("rival.pim.name")` | That string of the catalogue |
//!
//! The `ron` crate cannot do this, because without the types it drops the names of structs and variants.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::catalogue::Catalogue;

pub fn expression(ron: &str, catalogue: &mut Catalogue) -> Result<String, String> {
    respell(ron.parse().map_err(|_| "a bracket or a quotation mark has no partner")?, catalogue)
}

fn respell(tokens: TokenStream, catalogue: &mut Catalogue) -> Result<String, String> {
    let mut code = String::new();
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        code += &match token {
            TokenTree::Ident(name) if name == "Text" => {
                let id = tokens.next().map(|id| id.to_string()).unwrap_or_default();
                catalogue.refer(id.trim_matches(['(', '"', ')']), &[])?
            }
            TokenTree::Group(group) => {
                let inside = respell(group.stream(), catalogue)?;
                match group.delimiter() {
                    Delimiter::Bracket => format!("&[{inside}]"),
                    Delimiter::Parenthesis if has_named_fields(&group) => format!(" {{\n{inside}}}"),
                    Delimiter::Parenthesis => format!("({inside})"),
                    _ => return Err("a map cannot be a constant: use a list".to_owned()),
                }
            }
            other => other.to_string(),
        };
    }
    Ok(code)
}

fn has_named_fields(group: &Group) -> bool {
    matches!(group.stream().into_iter().nth(1), Some(TokenTree::Punct(mark)) if mark.as_char() == ':')
}
