fn main() {
    #[cfg(target_arch = "wasm32")]
    pocket_arcade::shell::page::install(&[pocket_arcade::records::screen::PLAYABLE]);
}
