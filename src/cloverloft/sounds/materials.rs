//! How the town's materials ring when they are struck.

use crate::engine::resonators::Partial;
use crate::engine::synth::{Layer, Wave, layer};

const fn partial(ratio: f32, gain: f32, damping: f32) -> Partial {
    Partial { ratio, gain, damping }
}

const fn struck(partials: &'static [Partial], hertz: f32, seconds: f32, gain: f32) -> Layer {
    layer(Wave::Struck(partials), hertz, seconds, gain).swell(0.001)
}

/// A tooth of a music box's comb. A bar fixed at one end has its first overtone at 6.27.
pub const fn tine(hertz: f32, seconds: f32, gain: f32) -> Layer {
    const PARTIALS: &[Partial] = &[
        partial(1.0, 0.75, 1.0),
        partial(2.0, 0.14, 3.0),
        partial(3.0, 0.05, 6.0),
        partial(6.27, 0.2, 16.0),
    ];
    struck(PARTIALS, hertz, seconds, gain)
}

/// A thin sheet, whose crowded overtones make a clank more than a note.
pub const fn tin(hertz: f32, seconds: f32, gain: f32) -> Layer {
    const PARTIALS: &[Partial] = &[
        partial(1.0, 0.4, 2.0),
        partial(1.59, 0.3, 2.0),
        partial(2.14, 0.25, 3.0),
        partial(2.92, 0.2, 4.0),
        partial(4.37, 0.14, 5.0),
        partial(6.11, 0.08, 7.0),
    ];
    struck(PARTIALS, hertz, seconds, gain)
}

pub const fn wood(hertz: f32, seconds: f32, gain: f32) -> Layer {
    const PARTIALS: &[Partial] =
        &[partial(1.0, 0.75, 3.0), partial(2.57, 0.35, 7.0), partial(4.6, 0.15, 12.0)];
    struck(PARTIALS, hertz, seconds, gain)
}

/// Nearly pure, with a twin a hair sharp that makes it shimmer.
pub const fn glass(hertz: f32, seconds: f32, gain: f32) -> Layer {
    const PARTIALS: &[Partial] = &[
        partial(1.0, 0.65, 0.5),
        partial(1.003, 0.2, 0.5),
        partial(2.83, 0.16, 5.0),
        partial(5.42, 0.06, 9.0),
    ];
    struck(PARTIALS, hertz, seconds, gain)
}

/// A handbell: a note, its twelfth, and the clapper's clang. Only enemies are made of it, so that
/// nothing else is taken for their warning.
pub const fn brass(hertz: f32, seconds: f32, gain: f32) -> Layer {
    const PARTIALS: &[Partial] = &[
        partial(1.0, 0.45, 0.5),
        partial(1.19, 0.16, 2.0),
        partial(2.41, 0.18, 3.0),
        partial(3.0, 0.3, 1.5),
        partial(4.16, 0.12, 5.0),
        partial(5.43, 0.1, 7.0),
    ];
    struck(PARTIALS, hertz, seconds, gain)
}

/// A pawl dropping over one tooth. Repeated, it is a ratchet.
pub const fn pawl(hertz: f32, gain: f32) -> Layer {
    tin(hertz, 0.022, gain)
}
