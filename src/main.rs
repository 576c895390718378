/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[cfg(target_arch = "wasm32")]
fn main() {
    console_error_panic_hook::set_once();
    pocket_arcade::shell::page::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Pocket Arcade runs in a browser. Start it with `scripts/serve` or `trunk serve`.");
    std::process::ExitCode::FAILURE
}
