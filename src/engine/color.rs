//! Colours in sRGB, for palettes on both kinds of canvas.

use super::easing::lerp;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Color(pub [f32; 4]);

pub const WHITE: Color = hex(0xffffff);
pub const BLACK: Color = hex(0x000000);

pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
}

impl Color {
    pub const fn alpha(self, alpha: f32) -> Self {
        let [red, green, blue, own] = self.0;
        Self([red, green, blue, own * alpha])
    }

    pub fn mix(self, other: Self, t: f32) -> Self {
        Self(std::array::from_fn(|channel| lerp(self.0[channel], other.0[channel], t)))
    }

    pub fn lighter(self, amount: f32) -> Self {
        self.mix(WHITE.alpha(self.0[3]), amount)
    }

    pub fn darker(self, amount: f32) -> Self {
        self.mix(BLACK.alpha(self.0[3]), amount)
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.bytes()))
    }
}
