//! All ground, walls and ceilings: upright boxes and drums, whose tops may slope.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::motion::Motion;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    /// The middle of the top.
    pub at: Vec3,
    /// Its own x axis, on the level.
    pub turn: Vec2,
}

impl Place {
    pub fn local(&self, at: Vec3) -> Vec2 {
        Vec2::new(self.turn.x, -self.turn.y).rotate((at - self.at).xz())
    }

    pub fn world(&self, local: Vec2, height: f32) -> Vec3 {
        let offset = self.turn.rotate(local);
        vec3(self.at.x + offset.x, height, self.at.z + offset.y)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Solid {
    pub name: &'static str,
    /// Where it is before any motion or sinking. A device moves a solid by changing this.
    pub home: Place,
    pub place: Place,
    /// A tick ago.
    pub before: Place,
    /// Width, depth below the top, and length. A drum's diameter is its width.
    pub size: Vec3,
    pub round: bool,
    /// How much higher its north end is than its south end.
    pub rise: f32,
    /// Only its top is solid, so that it never crushes.
    pub through: bool,
    /// How high it throws whoever lands on it.
    pub bounce: f32,
    /// A fall may return Wick to it.
    pub safe: bool,
    /// A device makes ground come and go by this.
    pub present: bool,
    pub risen: bool,
    pub moves: Motion,
    pub part: usize,
}

impl Solid {
    pub fn is_there(&self) -> bool {
        self.present && self.risen
    }

    /// The nearest place to `local` that is `inset` within its outline.
    pub fn nearest(&self, local: Vec2, inset: f32) -> Vec2 {
        let half = (self.size.xz() / 2.0 - inset).max(Vec2::ZERO);
        if self.round { local.clamp_length_max(half.x) } else { local.clamp(-half, half) }
    }

    /// How far a place is outside its outline, on the level.
    pub fn gap(&self, at: Vec3) -> f32 {
        let local = self.place.local(at);
        local.distance(self.nearest(local, 0.0))
    }

    pub fn is_within(&self, at: Vec3, margin: f32) -> bool {
        let reach = (self.size.x + self.size.z) / 2.0 + margin;
        at.xz().distance_squared(self.place.at.xz()) < reach * reach && self.gap(at) < margin
    }

    pub fn top(&self, at: Vec3) -> f32 {
        self.place.at.y - self.rise * (self.place.local(at).y / self.size.z).clamp(-0.5, 0.5)
    }

    pub fn bottom(&self) -> f32 {
        self.place.at.y - self.size.y
    }

    /// Whether an upright cylinder that stands on `feet` is partly inside it.
    pub fn blocks(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        self.is_there()
            && !self.through
            && self.is_within(feet, radius)
            && feet.y < self.top(feet)
            && feet.y + height > self.bottom()
    }

    /// The nearest place, at the same height, that is `radius` clear of it.
    pub fn outside(&self, at: Vec3, radius: f32) -> Vec3 {
        let (local, half) = (self.place.local(at), self.size.xz() / 2.0);
        let edge = self.nearest(local, 0.0);
        let depth = half - local.abs();
        let clear = match (local - edge).try_normalize() {
            Some(out) => edge + out * radius,
            None if self.round => local.normalize_or(Vec2::X) * (half.x + radius),
            None if depth.x < depth.y => local.with_x((half.x + radius).copysign(local.x)),
            None => local.with_y((half.y + radius).copysign(local.y)),
        };
        self.place.world(clear, at.y)
    }

    /// Where its last move has taken what stood on it.
    pub fn carry(&self, at: Vec3) -> Vec3 {
        if self.place == self.before {
            return at;
        }
        self.place.world(self.before.local(at), at.y + self.place.at.y - self.before.at.y)
    }
}

/// The highest top that is no higher than `at`, within `margin` of straight below it.
pub fn floor_below(solids: &[Solid], at: Vec3, margin: f32) -> Option<(usize, f32)> {
    let under =
        solids.iter().enumerate().filter(|(_, solid)| solid.is_there() && solid.is_within(at, margin));
    let tops = under.map(|(index, solid)| (index, solid.top(at))).filter(|&(_, top)| top <= at.y);
    tops.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
