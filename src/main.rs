/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

/// `f32::sin` and `f32::cos` link to these in place of the standard library's, so that players
/// download one sine and not three. The rules already use glam's.
#[cfg(target_arch = "wasm32")]
mod trigonometry {
    use glam::Vec2;

    // SAFETY: each has the signature and the meaning of the C function that it replaces.
    #[unsafe(no_mangle)]
    extern "C" fn sinf(radians: f32) -> f32 {
        Vec2::from_angle(radians).y
    }

    #[unsafe(no_mangle)]
    extern "C" fn cosf(radians: f32) -> f32 {
        Vec2::from_angle(radians).x
    }
}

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
