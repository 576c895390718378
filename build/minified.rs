//! The styles and shaders that programs carry, without the comments and indents that no player needs.
//! Nothing within a line is touched, because spaces matter in the sums of CSS.

use std::path::Path;

use crate::files;

/// Writes each as `minified/<its name>`, for `minified!`.
pub fn write() -> Result<(), String> {
    for path in files::under(Path::new("www/styles"), "css") {
        let styles = files::read(&path)?;
        let code: String = styles.split("*/").flat_map(|part| part.split("/*").next()).collect();
        generate(&path, code.lines().filter(|line| !line.trim().is_empty()))?;
    }
    for path in ["glsl", "vert", "frag"].iter().flat_map(|kind| files::under(Path::new("src"), kind)) {
        // Every line stays, so that the card's errors name the right one.
        generate(&path, files::read(&path)?.lines().flat_map(|line| line.split("//").next()))?;
    }
    Ok(())
}

fn generate<'a>(source: &Path, lines: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let text: String = lines.flat_map(|line| [line.trim(), "\n"]).collect();
    files::generate(&format!("minified/{}", source.file_name().unwrap_or_default().display()), &text)
}
