//! The hub's program: the shell, and no game. Each game's program is in `src/bin`, named as its slug.

#[cfg(target_arch = "wasm32")]
fn main() {
    pocket_arcade::shell::page::install(&[]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Pocket Arcade runs in a browser. Start it with `scripts/serve` or `trunk serve`.");
    std::process::ExitCode::FAILURE
}
