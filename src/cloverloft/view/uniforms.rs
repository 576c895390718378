//! What every shader is told about the frame. One list gives both the values and their declaration.

use glam::{Vec3, Vec4, vec4};

use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::stage::Stage;
use crate::cloverloft::scene::{Lighting, lightmap};
use crate::engine::easing::{lerp, progress};

type Read = fn(&Stage, &Lighting) -> Vec4;

fn wide(vector: Vec3) -> Vec4 {
    vector.extend(0.0)
}

const VECTORS: [(&str, Read); 18] = [
    ("eye", |stage, _| wide(stage.viewpoint.eye)),
    ("viewAhead", |stage, _| wide(stage.viewpoint.ahead)),
    ("viewRight", |stage, _| wide(stage.viewpoint.right * stage.viewpoint.spread.x)),
    ("viewUp", |stage, _| wide(stage.viewpoint.up * stage.viewpoint.spread.y)),
    ("mapScale", |_, _| Vec4::splat(0.5 / lightmap::REACH)),
    ("lantern", |_, lighting| lighting.lantern),
    ("towardSun", |_, lighting| wide(lighting.day.toward_sun())),
    ("towardDisc", |_, lighting| wide(lighting.day.toward_disc())),
    ("keyLight", |stage, lighting| {
        let over_shoulder = Vec3::Y * 0.5 - stage.viewpoint.ahead * 0.7 - stage.viewpoint.right * 0.5;
        wide((lighting.day.toward_sun() * 0.6 + over_shoulder).normalize())
    }),
    ("parapet", |stage, _| stage.parapet.unwrap_or_default().extend(0.0).extend(0.0)),
    ("sun", |_, lighting| wide(lighting.day.sun)),
    ("ambient", |_, lighting| wide(lighting.day.ambient)),
    ("zenith", |_, lighting| wide(lighting.day.zenith)),
    ("horizon", |_, lighting| wide(lighting.day.haze)),
    ("cloud", |_, lighting| wide(lighting.day.cloud)),
    ("sea", |_, lighting| wide(lighting.day.sea())),
    ("cloudShade", |_, lighting| wide(lighting.day.cloud_shade)),
    // How dark it is, how much a lit window shows, how much lamplight does on the floor, and whether any does.
    ("night", |_, Lighting { day: Daylight { night, .. }, .. }| {
        vec4(
            *night,
            (2.5 * night).min(1.0),
            lerp(0.07, 0.8, *night),
            progress(lightmap::NIGHTFALL, 0.25, *night),
        )
    }),
];

pub const FLOATS: usize = 16 + 4 * VECTORS.len();
pub const BLOCK: &str = "Frame";

pub fn declaration() -> String {
    let names = VECTORS.map(|(name, _)| name).join(", ");
    format!("layout(std140) uniform {BLOCK} {{ mat4 viewProjection; vec4 {names}; }};\n")
}

pub fn values(stage: &Stage, lighting: &Lighting) -> [f32; FLOATS] {
    let mut values = [0.0; FLOATS];
    let (matrix, vectors) = values.split_at_mut(16);
    matrix.copy_from_slice(&stage.viewpoint.matrix().to_cols_array());
    vectors.copy_from_slice(VECTORS.map(|(_, read)| read(stage, lighting).to_array()).as_flattened());
    values
}
