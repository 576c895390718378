//! What ships and portraits are made of: SVG paths, each in one material.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    /// The faction's colour.
    Paint,
    Metal,
    Dark,
    Glass,
    /// Shines, and has no edge.
    Lamp,
    /// A line, which fills nothing.
    Seam,
    Skin,
    Hair,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    One(Ink, &'static str),
    /// A right half, and its mirror image.
    Pair(Ink, &'static str),
}

impl Part {
    /// Its ink, its path, and the scale along x of each copy.
    pub fn unfold(self) -> (Ink, &'static str, &'static [f32]) {
        match self {
            Self::One(ink, path) => (ink, path, &[1.0]),
            Self::Pair(ink, path) => (ink, path, &[1.0, -1.0]),
        }
    }
}
