fn main() {
    #[cfg(target_arch = "wasm32")]
    pocket_arcade::shell::page::install(&[pocket_arcade::wizard_duels::screen::online::PLAYABLE]);
}
