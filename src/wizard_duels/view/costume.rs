//! What tells one wizard from another.

use super::drawing::Ink::*;
use super::drawing::Stroke::*;
use super::drawing::{Drawing, Palette};
use crate::wizard_duels::rivals::Guise;
use crate::wizard_duels::wardrobe::Outfit;

/// Everything faces right. The torso and skirt are drawn about the hips, the cape about the nape,
/// the hair, features and beard about the middle of the head, the hat about the brow, and the
/// staff about its gem.
#[derive(Debug, Clone, Copy)]
pub struct Costume {
    pub palette: Palette,
    pub girth: f32,
    pub size: f32,
    pub cape: Drawing,
    pub skirt: Drawing,
    pub torso: Drawing,
    pub hair: Drawing,
    pub features: Drawing,
    pub beard: Drawing,
    pub hat: Drawing,
    pub staff: Drawing,
}

/// What all wizards share. A limb is drawn from its joint, along x.
pub struct Body {
    pub skull: Drawing,
    /// In the order of [`super::pose::Face`].
    pub faces: &'static [Drawing],
    pub upper_arm: Drawing,
    pub forearm: Drawing,
    pub hand: Drawing,
    pub leg: Drawing,
    pub boot: Drawing,
}

/// In the order of their cuts.
struct Outfits {
    robes: &'static [Robe],
    hats: &'static [Drawing],
    staffs: &'static [Drawing],
}

struct Robe {
    palette: Palette,
    skirt: Drawing,
}

pub static BODY: Body = crate::content!("wizard-duels/body");
static OUTFITS: Outfits = crate::content!("wizard-duels/outfits");
/// In the order of [`Guise`], and then the player's, which an outfit completes.
static COSTUMES: &[Costume] = crate::content!("wizard-duels/costumes");

pub fn of(guise: Guise) -> Costume {
    COSTUMES[guise as usize]
}

pub fn hero(Outfit { robe, hat, staff }: Outfit) -> Costume {
    let Robe { palette, skirt } = OUTFITS.robes[usize::from(robe)];
    let (hat, staff) = (OUTFITS.hats[usize::from(hat)], OUTFITS.staffs[usize::from(staff)]);
    Costume { palette, skirt, hat, staff, ..COSTUMES[COSTUMES.len() - 1] }
}
