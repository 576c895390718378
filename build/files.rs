//! Finds and reads the data, and writes the code.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

/// The files of one kind at any depth, in a fixed order. A folder that is not there has none.
pub fn under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            found.extend(under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

pub fn folders(within: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(within)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

pub fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(blame(path))
}

pub fn generate(name: &str, code: &str) -> Result<(), String> {
    let path = Path::new(&std::env::var_os("OUT_DIR").ok_or("cargo has not set OUT_DIR")?).join(name);
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&path, code))
        .map_err(blame(&path))
}

/// Puts a file's name before a fault in it.
pub fn blame<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |fault| format!("{}: {fault}", path.display())
}

/// A name from a data file, as Rust spells it.
pub fn identifier(name: &str) -> String {
    name.replace(['.', '-'], "_")
}
