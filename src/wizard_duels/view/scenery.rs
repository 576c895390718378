//! The places: each is a list of layers, painted once onto the canvas behind the fight.

use glam::{Vec2, vec2};

use super::drawing::Ink::{self, *};
use super::drawing::Stroke::*;
use super::drawing::{Drawing, Palette};
use super::palette::INK;
use super::stage::Stage;
use crate::engine::color::{WHITE, hex};
use crate::engine::easing::{lerp, smooth};
use crate::engine::random::Random;
use crate::platform::painter::Painter;
use crate::wizard_duels::rivals::Guise;

/// The origin is on the horizon. A phone sees 125 to each side of it, and a desktop 170 above it.
#[derive(Clone, Copy)]
pub struct Place {
    /// From the zenith down.
    pub sky: (u32, u32, u32),
    /// Its centre, radius and colour. Nothing may stand before it, because the eclipse is drawn over it.
    pub moon: (f32, f32, f32, u32),
    pub stars: u32,
    pub layers: &'static [Layer],
    /// What turns in the distance: its centre, its speed and its picture.
    pub wheel: (f32, f32, f32, Drawing),
    pub weather: Weather,
}

#[derive(Clone, Copy)]
pub struct Weather {
    pub flake: Drawing,
    pub count: u32,
    pub velocity: (f32, f32),
    pub wander: f32,
    pub spin: f32,
}

#[derive(Clone, Copy)]
pub enum Layer {
    Art(Drawing),
    /// Hills from side to side, fading from one colour to the other.
    Ridge {
        height: f32,
        step: f32,
        is_jagged: bool,
        colors: (u32, u32),
    },
    /// Copies of one drawing from side to side, but not within `gap` of the middle.
    Row {
        y: (f32, f32),
        step: f32,
        size: (f32, f32),
        gap: f32,
        art: Drawing,
    },
    /// Drawn from the left edge, and reflected at the right.
    Wings(Drawing),
    /// A band of haze: its middle, and how far it reaches up and down.
    Mist(f32, f32, Ink),
    Ground(u32, u32),
    /// Flagstones in perspective: two inks in turn, and their joints.
    Tiles(Ink, Ink, Ink),
    /// A crazed floor, with light in its cracks.
    Cracks(u32),
    /// This many copies on the ground, larger as they come nearer.
    Strew(u32, Drawing),
}

/// In the order of [`Guise`].
static PLACES: &[Place] = {
    use Layer::*;
    crate::content!("wizard-duels/places")
};

pub fn of(guise: Guise) -> Place {
    PLACES[guise as usize]
}

/// The top of the ladder, once the night is over.
pub fn daybreak() -> Place {
    let (sky, moon) = ((0x2d5fb8, 0xb07fc0, 0xffc98a), (-78.0, -112.0, 24.0, 0xfff0b0));
    Place { sky, moon, stars: 12, ..of(Guise::Archmage) }
}

struct Scene<'a> {
    painter: &'a Painter,
    palette: Palette,
    least: Vec2,
    most: Vec2,
}

impl Place {
    /// In stage units.
    pub fn paint(&self, painter: &Painter, stage: &Stage) {
        let (least, most) = (stage.top_left - stage.horizon(), stage.bottom_right - stage.horizon());
        let scene = Scene { painter, palette: Palette::default(), least, most };
        painter.at(stage.horizon(), 1.0, || {
            self.paint_sky(&scene);
            for (place, &layer) in self.layers.iter().enumerate() {
                scene.paint(layer, &mut Random::new(self.sky.0, place as u32));
            }
            let corners = [(0.45, INK.alpha(0.0)), (1.0, INK.alpha(0.62))];
            painter.place(least.midpoint(most), 0.0, (most - least) * 0.78, || {
                painter.rect(-Vec2::ONE, Vec2::splat(2.0), painter.radial(Vec2::ZERO, 1.0, &corners));
            });
        });
    }

    fn paint_sky(&self, &Scene { painter, least, most, .. }: &Scene) {
        let stops = [(0.0, hex(self.sky.0)), (0.55, hex(self.sky.1)), (1.0, hex(self.sky.2))];
        painter.rect(
            least,
            most - least,
            painter.linear(vec2(0.0, least.y.min(-170.0)), vec2(0.0, -15.0), &stops),
        );
        let mut random = Random::new(self.sky.0, 99);
        for _ in 0..self.stars {
            let at = vec2(random.range(least.x, most.x), lerp(least.y, -40.0, random.unit().powi(2)));
            painter.circle(at, random.range(0.25, 0.8), WHITE.alpha(random.range(0.3, 0.9)));
        }
        let (x, y, radius, color) = self.moon;
        painter.at(vec2(x, y), radius, || {
            painter.glow(Vec2::ZERO, 4.5, hex(color).alpha(0.42));
            painter.circle(
                Vec2::ZERO,
                1.0,
                painter.vertical(-1.0, hex(color), 1.6, hex(color).mix(hex(self.sky.1), 0.5)),
            );
            for (x, y, size) in
                [(-0.4, -0.25, 0.22), (0.3, 0.35, 0.28), (0.35, -0.45, 0.12), (-0.35, 0.5, 0.1)]
            {
                painter.circle(vec2(x, y), size, hex(self.sky.1).alpha(0.13));
            }
        });
    }
}

impl Scene<'_> {
    fn paint(&self, layer: Layer, random: &mut Random) {
        let Self { painter, palette, least, most } = *self;
        let stamp = |at, size: Vec2, art| painter.place(at, 0.0, size, || palette.draw(painter, art));
        let band = |top: f32, bottom: f32, paint| {
            painter.rect(vec2(least.x, top), vec2(most.x - least.x, bottom - top), paint)
        };
        match layer {
            Layer::Art(art) => palette.draw(painter, art),
            Layer::Ridge { height, step, is_jagged, colors } => {
                self.ridge(height, step, is_jagged, colors, random)
            }
            Layer::Row { y, step, size, gap, art } => {
                for x in self.columns(step) {
                    let at = vec2(x + random.spread(step * 0.4), random.range(y.0, y.1));
                    let size = vec2(random.pick(&[-1.0, 1.0]), 1.0) * random.range(size.0, size.1);
                    if at.x.abs() >= gap {
                        stamp(at, size, art);
                    }
                }
            }
            Layer::Wings(art) => {
                // They are drawn 190 high, and grow to reach the top of a tall window.
                let size = (least.y / -190.0).max(1.0);
                stamp(vec2(least.x.min(-175.0 * size), 0.0), Vec2::splat(size), art);
                stamp(vec2(most.x.max(175.0 * size), 0.0), vec2(-size, size), art);
            }
            Layer::Mist(y, reach, ink) => {
                let color = palette.color(ink);
                let stops = [(0.0, color.alpha(0.0)), (0.5, color), (1.0, color.alpha(0.0))];
                band(
                    y - reach,
                    y + reach,
                    painter.linear(vec2(0.0, y - reach), vec2(0.0, y + reach), &stops),
                );
            }
            Layer::Ground(far, near) => {
                band(0.0, most.y, painter.vertical(0.0, hex(far), most.y.clamp(90.0, 170.0), hex(near)))
            }
            Layer::Tiles(first, second, joint) => self.floor(0.0, random, &|corners, is_odd, random| {
                painter.polygon(
                    corners,
                    palette.color(if is_odd { first } else { second }).alpha(random.range(0.6, 1.0)),
                );
                painter.line(&corners[..3], 0.7, palette.color(joint));
            }),
            Layer::Cracks(light) => self.floor(0.42, random, &|corners, _, random| {
                painter.polygon(corners, INK.alpha(random.range(0.0, 0.22)));
                let heat = random.unit().powi(3);
                for (width, color) in [
                    (5.0, hex(light).alpha(0.2 * heat)),
                    (1.3, INK.alpha(0.3)),
                    (0.8, hex(light).alpha(0.12 + 0.8 * heat)),
                ] {
                    painter.line(&corners[..3], width, color);
                }
            }),
            Layer::Strew(count, art) => {
                for copy in 0..count {
                    let y = lerp(3.0, most.y, (copy as f32 / count as f32).powf(1.5));
                    let size = vec2(random.pick(&[-1.0, 1.0]), 1.0)
                        * (0.5 + y / 90.0).min(1.7)
                        * random.range(0.7, 1.2);
                    stamp(vec2(random.range(least.x, most.x), y), size, art);
                }
            }
        }
    }

    fn columns(&self, step: f32) -> impl Iterator<Item = f32> {
        ((self.least.x / step) as i32 - 2..=(self.most.x / step) as i32 + 2)
            .map(move |column| column as f32 * step)
    }

    fn ridge(&self, height: f32, step: f32, is_jagged: bool, (top, bottom): (u32, u32), random: &mut Random) {
        let peak = |(place, x): (usize, f32)| {
            let share = if place % 2 == 0 { random.range(0.7, 1.0) } else { random.range(0.3, 0.55) };
            vec2(x + random.spread(step * 0.3), -height * share)
        };
        let peaks: Vec<Vec2> = self.columns(step).enumerate().map(peak).collect();
        let mut outline = vec![vec2(peaks[0].x, 1.0)];
        for pair in peaks.windows(2) {
            outline.extend((0..10).map(|tenth| tenth as f32 / 10.0).map(|t| {
                let (rise, rough) =
                    if is_jagged { (t, random.spread(height * 0.025)) } else { (smooth(0.0, 1.0, t), 0.0) };
                vec2(lerp(pair[0].x, pair[1].x, t), lerp(pair[0].y, pair[1].y, rise) + rough)
            }));
        }
        outline.push(vec2(outline[outline.len() - 1].x, 1.0));
        self.painter.polygon(&outline, self.painter.vertical(-height, hex(top), 0.0, hex(bottom)));
        for slope in outline[1..].chunks_exact(20).filter(|_| is_jagged) {
            let foot = [
                vec2(slope[10].x, 0.0),
                vec2(slope[0].x - step * 0.2, 0.0),
                slope[0] * vec2(1.0, 0.6) + Vec2::X * step * 0.15,
            ];
            self.painter.polygon(
                &[&slope[..11], &foot].concat(),
                self.painter.vertical(-height, INK.alpha(0.3), 0.0, INK.alpha(0.0)),
            );
        }
    }

    /// Gives `paint` the corners of each slab. `skew` is how far they stray from a true grid.
    fn floor(&self, skew: f32, random: &mut Random, paint: &dyn Fn(&[Vec2], bool, &mut Random)) {
        let corner = |column: i32, row: i32| {
            let mut own = Random::new(column as u32, row as u32);
            let depth = 1.17_f32.powf(row as f32 + own.spread(skew) * f32::from(row > 0));
            vec2((column as f32 + own.spread(skew)) * 24.0 * depth, 42.0 * (depth - 1.0))
        };
        for row in (0..40).take_while(|&row| corner(0, row - 1).y < self.most.y) {
            for column in self
                .columns(24.0 * 1.17_f32.powi(row))
                .map(|x| (x / (24.0 * 1.17_f32.powi(row))).round() as i32)
            {
                let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                    .map(|(across, down)| corner(column + across, row + down));
                paint(&corners, (row + column) % 2 != 0, random);
            }
        }
    }
}
