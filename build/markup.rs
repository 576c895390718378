//! Cuts each `.html` file into pieces around its words, and lists its slots.

use std::collections::BTreeSet;
use std::path::Path;

use crate::catalogue::Catalogue;
use crate::files::{self, identifier};

/// A module for the area, with one inside it for each file.
pub fn module(catalogue: &mut Catalogue) -> Result<String, String> {
    let mut code = String::new();
    let mut paths = files::under(&Path::new("src").join(&catalogue.module), "html");
    paths.extend((catalogue.module == "shell").then(|| "index.html".into()));
    for path in paths {
        let html = files::read(&path)?.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        let pieces = pieces(&html, catalogue).map_err(files::blame(&path))?;
        code += &format!(
            "pub mod {} {{
                use crate::markup::{{Markup, Piece}};
                pub const MARKUP: Markup = Markup(&[{pieces}]);
                #[allow(non_upper_case_globals, reason = \"each is named as its field is\")]
                pub mod slots {{ {} }}
            }}\n",
            identifier(files::stem(&path)),
            slots(&html),
        );
    }
    Ok(format!("pub mod {} {{\n{code}}}\n", catalogue.module))
}

fn pieces(mut html: &str, catalogue: &mut Catalogue) -> Result<String, String> {
    let mut code = String::new();
    while let Some((before, rest)) = html.split_once("{{") {
        let (inside, after) = rest.split_once("}}").ok_or("a {{ is never closed")?;
        code += &format!("Piece::Html({before:?}), {},", insertion(inside, catalogue)?);
        html = after;
    }
    Ok(format!("{code} Piece::Html({html:?})"))
}

/// What stands between double braces: `> file`, or `id`, or `id | placeholder=markup | …`.
fn insertion(inside: &str, catalogue: &mut Catalogue) -> Result<String, String> {
    if let Some(file) = inside.strip_prefix('>') {
        return Ok(format!("Piece::Part(super::{}::MARKUP)", identifier(file.trim())));
    }
    let mut parts = inside.split('|').map(str::trim);
    let id = parts.next().unwrap_or_default();
    let fillings: Option<Vec<_>> = parts.map(|part| part.split_once('=')).collect();
    let fillings = fillings.ok_or_else(|| format!("each part after “{id}” must be placeholder=markup"))?;
    let names: Vec<_> = fillings.iter().map(|&(name, _)| name).collect();
    Ok(format!("Piece::Words({}, &{fillings:?})", catalogue.refer(id, &names)?))
}

fn slots(html: &str) -> String {
    let names = html.split("data-slot=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let constant = |name| format!("pub const r#{}: &str = {name:?};", identifier(name));
    BTreeSet::from_iter(names).into_iter().map(constant).collect()
}
