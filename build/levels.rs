//! Respells a Voyage level as a constant Rust expression, line for line.
//!
//! The result keeps the file's name, so a wrong name, field or type is reported by the compiler
//! with the level's own file name and line. What the compiler cannot see is checked here.
//!
//! | RON | Rust |
//! | --- | --- |
//! | `Ring(at: …)` | `Ring { at: …, ..Ring::USUAL }`, with `&` before it in a list |
//! | `(1, 2, 3)`, `(1, 2)` | `vec3(1.0, 2.0, 3.0)`, `vec2(1.0, 2.0)` |
//! | `Text("id")` | That string of the catalogue |

use crate::catalogue::Catalogue;

/// How many of each a level must have.
const COUNTS: [(&str, usize); 2] = [("Clover", 3), ("Stamp", 1)];

struct Open {
    line: usize,
    closer: char,
    name: Option<String>,
}

/// A fault begins with its line.
pub fn expression(ron: &str, catalogue: &mut Catalogue) -> Result<String, String> {
    let (mut code, mut open, mut named) = (String::new(), Vec::<Open>::new(), Vec::new());
    for (line, whole) in (1..).zip(ron.lines()) {
        let fault = |what: &str| format!("{line}: {what}");
        let mut rest = whole;
        while let Some(first) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
            let word =
                rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').unwrap_or(rest.len());
            let (word, after) = rest.split_at(word);
            let mut used = word.len().max(first.len_utf8());
            if word == "Text" {
                let (id, _) = after.split_once(')').ok_or_else(|| fault("Text( must close on its line"))?;
                code += &catalogue.refer(id.trim_matches(['(', '"']), &[]).map_err(|what| fault(&what))?;
                used += id.len() + 1;
            } else if first.is_ascii_digit() {
                let number: f32 = word.parse().map_err(|_| fault(&format!("“{word}” is not a number")))?;
                code += &format!("{number:?}");
            } else if first.is_uppercase() && after.starts_with('(') {
                let in_list = open.last().is_some_and(|outer| outer.closer == ']');
                code += &format!("{}{word} {{", if in_list { "&" } else { "" });
                open.push(Open { line, closer: ')', name: Some(word.to_owned()) });
                named.push((word, line));
                used += 1;
            } else if first == '"' {
                used += rest[1..].find('"').ok_or_else(|| fault("a quotation mark has no partner"))? + 1;
                code += &rest[..used];
            } else if first == '(' {
                let (numbers, _) =
                    rest.split_once(')').ok_or_else(|| fault("a place must close on its line"))?;
                let is_size = code.trim_end().ends_with("size:");
                if is_size
                    && numbers[1..].split(',').any(|part| part.trim().parse().is_ok_and(|n: f32| n <= 0.0))
                {
                    return Err(fault("every part of a size must be more than 0"));
                }
                code += &format!("glam::vec{}(", numbers.split(',').count());
                open.push(Open { line, closer: ')', name: None });
            } else if first == '[' {
                code += "&[";
                open.push(Open { line, closer: ']', name: None });
            } else if first == ')' || first == ']' {
                let closed = open.pop().filter(|closed| closed.closer == first);
                match closed.ok_or_else(|| fault(&format!("this {first} closes nothing")))?.name {
                    Some(name) if code.trim_end().ends_with([',', '{']) => {
                        code += &format!("..{name}::USUAL }}")
                    }
                    Some(name) => code += &format!(", ..{name}::USUAL }}"),
                    None => code.push(first),
                }
            } else {
                code += &rest[..used];
            }
            rest = &rest[used..];
        }
        code.push('\n');
    }
    if let Some(unclosed) = open.last() {
        return Err(format!("{}: a bracket here is never closed", unclosed.line));
    }
    for (item, wanted) in COUNTS {
        let lines: Vec<_> = named.iter().filter(|(name, _)| *name == item).map(|&(_, line)| line).collect();
        if lines.len() != wanted {
            let line = lines.last().unwrap_or(&1);
            return Err(format!("{line}: a level has {wanted} of {item}, and this has {}", lines.len()));
        }
    }
    Ok(code)
}
