//! The styles and shaders that programs carry, without the comments and indents that no player needs.

use std::path::Path;

use crate::files;

/// Writes each as `minified/<its name>`, for `minified!`.
pub fn write() -> Result<(), String> {
    for path in files::under(Path::new("www/styles"), "css") {
        let styles = files::read(&path)?;
        generate(&path, &minifier::css::minify(&styles).map_err(files::blame(&path))?.to_string())?;
    }
    for path in ["glsl", "vert", "frag"].iter().flat_map(|kind| files::under(Path::new("src"), kind)) {
        // Every line stays, so that the card's errors name the right one.
        let code = |line: &str| format!("{}\n", line.split("//").next().unwrap_or(line).trim());
        generate(&path, &files::read(&path)?.lines().map(code).collect::<String>())?;
    }
    Ok(())
}

fn generate(source: &Path, text: &str) -> Result<(), String> {
    files::generate(&format!("minified/{}", source.file_name().unwrap_or_default().display()), text)
}
