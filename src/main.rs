//! The hub's program: the shell, and no game. Each game's program is in `src/bin`, named as its slug.

#[cfg(target_arch = "wasm32")]
fn main() {
    pocket_arcade::shell::page::install_hub();
}

/// Any program may have this one work the settings, whether or not it has the page.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = workSettings)]
pub fn work_settings(errand: String, tongue: pocket_arcade::platform::language::Tongue) -> String {
    pocket_arcade::platform::language::speak(tongue);
    pocket_arcade::shell::hub::settings::work(errand)
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Pocket Arcade runs in a browser. Start it with `scripts/serve` or `trunk serve`.");
    std::process::ExitCode::FAILURE
}
