//! Copies the shaders without their comments and indentation, which players need not download.
//! Every line stays, so a compiler's line numbers still hold.

use std::path::Path;
use std::{env, fs, io};

const SHADERS: &str = "src/cloverloft/view/shaders";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={SHADERS}");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for shader in fs::read_dir(SHADERS)? {
        let shader = shader?;
        let source = fs::read_to_string(shader.path())?;
        let code = source.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code).trim());
        fs::write(
            Path::new(&out).join(shader.file_name()),
            code.flat_map(|line| [line, "\n"]).collect::<String>(),
        )?;
    }
    Ok(())
}
