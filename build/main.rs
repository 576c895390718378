//! Turns the project's data into Rust, so that the compiler checks it and players download no parser.
//!
//! An area is the shell or one game. It has `text/en/<area>.toml`, the `.html` files under its
//! folder of `src`, and the `.ron` files in `content/<area>`. `index.html` is the shell's. Words that only some
//! of a game's programs need are apart, in `text/en/<area>-<part>.toml`.

mod catalogue;
mod content;
mod entries;
mod files;
mod levels;
mod markup;
mod minified;
mod translations;

use std::path::Path;

use catalogue::Catalogue;
use entries::Entry;

fn main() {
    for watched in ["content", "index.html", "src", "text", "www/styles"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    if let Err(fault) = generate() {
        println!("cargo::error={}", fault.replace('\n', " "));
    }
}

fn generate() -> Result<(), String> {
    let (mut text, mut markup, mut left_to_code) = (String::new(), String::new(), String::new());
    let (mut areas, mut english) = (Vec::new(), String::new());
    let paths = files::under(Path::new("text/en"), "toml");
    let names: Vec<&str> = paths.iter().map(|path| files::stem(path)).collect();
    let is_part_of = |name: &str, area: &str| name.starts_with(&format!("{area}-"));
    for &area in names.iter().filter(|name| !names.iter().any(|area| is_part_of(name, area))) {
        let mut catalogue = Catalogue::new(area);
        for (path, &name) in
            paths.iter().zip(&names).filter(|(_, name)| **name == area || is_part_of(name, area))
        {
            let entries = entries::parse(&files::read(path)?).map_err(files::blame(path))?;
            translations::write(name, &entries)?;
            if area != translations::PAGE {
                english += &format!("&{:?},", Vec::from_iter(entries.values().flat_map(Entry::forms)));
                catalogue.add(entries, areas.len()).map_err(files::blame(path))?;
                areas.push(name);
            }
        }
        if area == translations::PAGE {
            continue;
        }
        let module = catalogue.module.clone();
        markup += &markup::module(&mut catalogue)?;
        for file in files::under(&Path::new("content").join(area), "ron") {
            if file.parent().is_some_and(|folder| folder.ends_with("voyage")) {
                let level = levels::expression(&files::read(&file)?, &mut catalogue);
                let level = level.map_err(|fault| format!("{}:{fault}", file.display()))?;
                files::generate(&file.to_string_lossy(), &level)?;
                continue;
            }
            let expression = content::expression(&files::read(&file)?, &mut catalogue);
            let expression = expression.map_err(files::blame(&file))?;
            files::generate(&format!("content/{area}/{}.rs", files::stem(&file)), &expression)?;
        }
        text += &catalogue.code();
        left_to_code += &format!("({module:?}, &{:?}),", catalogue.left_to_code());
    }
    text += &format!(
        "pub const AREAS: [&str; {}] = {areas:?};
        /// No program that ships is linked with it.
        pub static ENGLISH: [&[&str]; AREAS.len()] = [{english}];
        /// For each area, the items that no markup or content uses, which a test looks for in the code.
        pub const LEFT_TO_CODE: &[(&str, &[&str])] = &[{left_to_code}];",
        areas.len(),
    );
    minified::write()?;
    files::generate("text.rs", &text)?;
    files::generate("markup.rs", &markup)
}
