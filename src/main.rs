/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

/// The standard library's `f32::sin` and its kin link to these, so that players download less.
/// Only views and sounds call them: the rules use glam's, which are the same everywhere.
#[cfg(target_arch = "wasm32")]
mod maths {
    use glam::Vec2;
    use js_sys::Math;

    macro_rules! replace {
        ($($name:ident($($argument:ident),+) = $value:expr;)+) => {$(
            // SAFETY: each has the signature and the meaning of the C function that it replaces.
            #[unsafe(no_mangle)]
            extern "C" fn $name($($argument: f32),+) -> f32 {
                $value
            }
        )+};
    }

    replace! {
        sinf(radians) = Vec2::from_angle(radians).y;
        cosf(radians) = Vec2::from_angle(radians).x;
        atan2f(y, x) = Vec2::new(x, y).to_angle();
        acosf(cosine) = Math::acos(cosine.into()) as f32;
        powf(base, power) = Math::pow(base.into(), power.into()) as f32;
        expf(power) = Math::exp(power.into()) as f32;
        exp2f(power) = Math::pow(2.0, power.into()) as f32;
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
