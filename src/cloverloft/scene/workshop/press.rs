//! Turns a print into texels.

use glam::{Vec2, Vec4, vec2};

use super::prints::{DRAWINGS, HEADROOM, Print, SIDE};

/// The full size, and each half of it down to two texels.
pub const LEVELS: usize = SIDE.ilog2() as usize;

/// Which prints have been asked for.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PrintSet(u64);

const _: () = assert!(DRAWINGS.len() <= u64::BITS as usize);

impl PrintSet {
    pub fn add(&mut self, print: Print) {
        self.0 |= 1 << print as u8;
    }

    /// Takes in `others`, and returns the layers that it lacked.
    pub fn absorb(&mut self, others: Self) -> impl Iterator<Item = usize> + use<> {
        let new = others.0 & !self.0;
        self.0 |= new;
        (0..(u64::BITS - new.leading_zeros()) as usize).filter(move |layer| new >> layer & 1 == 1)
    }
}

/// How many times a print can be folded onto itself: left on right, top on bottom, then corner to corner.
fn folds(layer: usize) -> u32 {
    use Print::*;
    let is_among = |prints: &[Print]| prints.iter().any(|&print| print as usize == layer);
    match layer {
        _ if is_among(&[Cobbles, Parquet, Thread, Puff, Crescent]) => 0,
        _ if is_among(&[Frieze, Tramway, Stripes, Gores, Sun, Scrap]) => 2,
        _ if is_among(&[Plain, Tiles, Harlequin, Dial, Glow, Blot, Ring, Spark]) => 3,
        _ => 1,
    }
}

fn texel(drawing: fn(Vec2) -> Vec4, across: usize, up: usize) -> [u8; 4] {
    let place = |index: usize| (index as f32 + 0.5) / SIDE as f32 - 0.5;
    let Vec4 { x, y, z, w } = drawing(vec2(place(across), place(up)));
    [(x * (255.0 / HEADROOM)) as u8, (y * 255.0) as u8, (z * 255.0) as u8, (w * 255.0) as u8]
}

/// The bottom row comes first. Only what cannot be had by folding is worked out.
pub fn texels(layer: usize) -> Vec<[u8; 4]> {
    let (folds, mut texels) = (folds(layer), vec![[0; 4]; SIDE * SIDE]);
    let sheet = texels.as_mut_slice();
    for index in 0..SIDE * SIDE {
        let (across, up) = (index % SIDE, index / SIDE);
        sheet[index] = match folds {
            1.. if across >= SIDE / 2 => sheet[up * SIDE + SIDE - 1 - across],
            2.. if up >= SIDE / 2 => sheet[(SIDE - 1 - up) * SIDE + across],
            3 if across < up => sheet[across * SIDE + up],
            _ => texel(DRAWINGS[layer], across, up),
        };
    }
    texels
}

/// Makes the start of `texels`, a square of this `side`, into one of half the side.
pub fn halve(texels: &mut [[u8; 4]], side: usize) {
    let half = side / 2;
    for index in 0..half * half {
        let first = 2 * (index / half * side + index % half);
        let [a, b, c, d] = [texels[first], texels[first + 1], texels[first + side], texels[first + side + 1]];
        let mean =
            |ink: usize| ((a[ink] as u16 + b[ink] as u16 + c[ink] as u16 + d[ink] as u16 + 2) / 4) as u8;
        texels[index] = [mean(0), mean(1), mean(2), mean(3)];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_changes_no_print() {
        for (layer, &drawing) in DRAWINGS.iter().enumerate() {
            for (index, folded) in texels(layer).into_iter().enumerate() {
                let whole = texel(drawing, index % SIDE, index / SIDE);
                assert!(
                    (0..4).all(|ink| folded[ink].abs_diff(whole[ink]) <= 2),
                    "print {layer}, texel {index}"
                );
            }
        }
    }
}
