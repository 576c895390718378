//! What tells one wizard from another: colours, and the outlines of hat, hair, collar and staff.
//! Each rival also brings their own night.

use super::palette::{Night, night};
use crate::engine::color::{Color, hex};
use crate::wizard_duels::rivals::Guise;

/// Hat and hair are drawn about the middle of the head, the collar about the feet, and the staff's
/// head about its gem.
#[derive(Debug, Clone, Copy)]
pub struct Costume {
    pub robe: Color,
    pub cape: Color,
    pub trim: Color,
    pub skin: Color,
    pub hair: Color,
    pub gem: Color,
    pub girth: f32,
    pub height: f32,
    pub hat: &'static str,
    pub hat_trim: &'static str,
    pub back_hair: &'static str,
    pub beard: &'static str,
    pub collar: &'static str,
    pub staff_head: &'static str,
}

pub const HERO: Costume = Costume {
    robe: hex(0x3f7df0),
    cape: hex(0x23409c),
    trim: hex(0xffd166),
    skin: hex(0xf6c9a0),
    hair: hex(0xf1f3ff),
    gem: hex(0x7ff0ff),
    girth: 1.0,
    height: 1.0,
    hat: "M-25-4Q-20-10-12-11Q-9-26-8-36Q-14-40-24-33Q-18-50-2-47Q7-34 12-13Q22-13 27-9Q16-4 0-5Q-14-5-25-4Z",
    hat_trim: "M-12-11L-11-17Q0-16 11-18L12-13Q0-9-12-11ZM0-35l1.4 3.2 3.4.4-2.5 2.3.7 3.4-3-1.7-3 1.7.7-3.4-2.5-2.3 3.4-.4Z",
    back_hair: "M-10-7Q-18 4-16 16Q-9 14-3 8L-2-6Z",
    beard: "M-6 1Q0 7 6 4Q11 3 14 6Q16 18 7 33Q5 26 2 27Q-7 16-6 1Z",
    collar: "M-15-68Q0-76 14-68Q16-60 10-57Q0-62-16-56Z",
    staff_head: "M0 13Q-10 7-9-2Q-8-11 1-11Q7-10 8-5",
};

const SORCERER: Costume = Costume {
    robe: hex(0xc42f52),
    cape: hex(0x4d1238),
    trim: hex(0xffb35c),
    skin: hex(0xd9c2d6),
    hair: hex(0x241633),
    gem: hex(0xff7a9c),
    girth: 0.94,
    height: 1.03,
    hat: "M-13 2Q-16-12-12-18Q-24-26-19-44Q-15-29-5-25L1-37L6-25Q17-29 19-45Q26-26 12-17Q14-11 12-6Q2-9-4-5Q-7 2-13 2Z",
    hat_trim: "M-12-13Q0-18 13-12L12-8Q0-13-12-8ZM1-25l3.5 5-3.5 5-3.5-5Z",
    back_hair: "M-11-4Q-17 8-14 18L-3 9Z",
    beard: "M4 5Q10 2 15 5L11 7Q13 14 11 22Q5 15 5 10Z",
    collar: "M-27-86Q-14-78-8-68L10-69Q17-73 23-70Q19-60 10-56L-2-61L-15-56Q-24-66-27-86Z",
    staff_head: "M0 13V9Q-11 5-7-11M0 9Q11 5 7-11",
};

pub struct Look {
    pub costume: &'static Costume,
    pub night: Night,
}

pub fn look(guise: Guise) -> Look {
    let (costume, colors) = match guise {
        Guise::Sorcerer => (&SORCERER, [0x0b0a2b, 0x2a2168, 0x8a5aa8, 0xf3efff, 0x4b4478, 0xffb066]),
        Guise::Apprentice => (&APPRENTICE, [0x0d1a3a, 0x24507a, 0xd99a86, 0xfff3d6, 0x4f6182, 0xd8ff8a]),
        Guise::Firebrand => (&FIREBRAND, [0x1a060f, 0x55152a, 0xd0592e, 0xffd9a8, 0x5c3542, 0xffa040]),
        Guise::Widow => (&WIDOW, [0x05122b, 0x14406e, 0x6fb4d4, 0xeafcff, 0x4d6f99, 0xe8f8ff]),
        Guise::Hermit => (&HERMIT, [0x061716, 0x16423f, 0x5f9a6e, 0xeaffdc, 0x42604f, 0xb8ff7a]),
        Guise::Trickster => (&TRICKSTER, [0x1a0630, 0x551a6e, 0xd1559a, 0xffe6f6, 0x5f3f7c, 0x7affe0]),
        Guise::Archmage => (&ARCHMAGE, [0x030310, 0x141238, 0x8a6a48, 0xffe9a8, 0x38354f, 0xffd866]),
    };
    Look { costume, night: night(colors) }
}

const APPRENTICE: Costume = Costume {
    robe: hex(0x57b85c),
    cape: hex(0x7a5230),
    trim: hex(0xfff0b0),
    skin: hex(0xffd6b0),
    hair: hex(0xe07a30),
    gem: hex(0xd8ff8a),
    girth: 0.86,
    height: 0.86,
    hat: "M-30 0Q-22-10-13-11Q-12-24-6-32Q-22-34-27-18Q-34-40-8-42Q8-38 12-13Q24-14 31-5Q14-8 0-6Q-16-6-30 0Z",
    hat_trim: "M-4-27l8-1 1 8-8 1ZM-13-11L-12-15Q0-14 12-17V-13Q0-9-13-11ZM-31-17a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    back_hair: "M-9-8L-18-1L-12 0L-17 7L-10 6L-10 11L-3 5Z",
    beard: "",
    collar: "M-14-70Q0-64 14-70Q17-62 10-59L-4-59L-9-42L-17-45L-14-60Z",
    staff_head: "M0 13Q2 8-3 5L-9-2M1 9L8 3",
};

const FIREBRAND: Costume = Costume {
    robe: hex(0xe8551f),
    cape: hex(0x3a1418),
    trim: hex(0xffe066),
    skin: hex(0xb9764e),
    hair: hex(0xffb02e),
    gem: hex(0xffa030),
    girth: 0.88,
    height: 1.0,
    hat: "M13-6Q19-18 10-28Q10-20 5-22Q10-36-4-48Q0-34-7-31Q-11-39-22-40Q-15-31-19-24Q-24-28-31-25Q-18-16-13 0L-7-5Q2-9 13-6Z",
    hat_trim: "M9-8Q12-16 5-17Q1-20 0-31Q-3-22-8-22Q-10-26-14-28Q-11-18-17-18Q-10-13-8-7Q0-11 9-8Z",
    back_hair: "M-10-8Q-24-4-33 6Q-24 4-21 7Q-26 13-25 22Q-17 13-4 10Z",
    beard: "",
    collar: "M-25-72L-13-70L0-66L12-70L22-74L16-58L0-60L-18-56Z",
    staff_head: "M0 13V7M0 9Q-12 6-9-8L-12-13M0 9Q12 6 9-8L12-13",
};

const WIDOW: Costume = Costume {
    robe: hex(0xcfeeff),
    cape: hex(0x3f86c4),
    trim: hex(0x2fa8e8),
    skin: hex(0xdde6f7),
    hair: hex(0x9fc4ee),
    gem: hex(0x9ff0ff),
    girth: 1.0,
    height: 1.06,
    hat: "M-12-4L-23-25L-12-17L-12-37L-4-20L1-46L6-20L14-36L13-17L22-24L12-5Q0-10-12-4Z",
    hat_trim: "M1-24l3 8-3 6-3-6ZM-12-5Q0-11 12-6L13-9Q0-14-13-8Z",
    back_hair: "M-10-8Q-20 8-22 40Q-14 34-11 38Q-6 24-2 8Z",
    beard: "",
    collar: "M-30-80L-18-73L-19-84L-8-69L10-69L19-78L17-60L2-56L-18-58Z",
    staff_head: "M0 13V7L-9-1L0-14L9-1L0 7M-9-1H-14M9-1H14",
};

const HERMIT: Costume = Costume {
    robe: hex(0x7d8a56),
    cape: hex(0x4a4030),
    trim: hex(0xd9c48a),
    skin: hex(0xd8a67c),
    hair: hex(0xc9cdbd),
    gem: hex(0xa8ff7a),
    girth: 1.42,
    height: 0.9,
    hat: "M-34-2Q-30-27 0-29Q30-27 34-4Q18-9 0-7Q-18-8-34-2Z",
    hat_trim: "M-6-24h12l4 7-4 6h-12l-4-6ZM-25-13l5-8 7-1-2 6 3 6-11 2ZM25-14l-5-7-7-1 2 6-3 5 11 2Z",
    back_hair: "M-10-7Q-20 2-18 14L-3 9Z",
    beard: "M-8 0Q0 7 6 4Q12 2 16 6Q23 24 13 44L8 38L3 47L-2 37L-7 40Q-14 18-8 0Z",
    collar: "M-8-74Q-42-76-41-42Q-39-22-22-20Q-20-48-12-58L16-56Q20-70 8-73Z",
    staff_head: "M0 13V9H-9V-9H9V9H0",
};

const TRICKSTER: Costume = Costume {
    robe: hex(0x9b4be0),
    cape: hex(0x16a894),
    trim: hex(0xffe14d),
    skin: hex(0xfdf0ee),
    hair: hex(0x1d1430),
    gem: hex(0x7affe0),
    girth: 0.8,
    height: 1.02,
    hat: "M-12-1Q-14-14-20-18Q-27-19-31-9Q-33-30-18-30Q-9-28-6-22Q-6-38 5-44Q3-32 7-23Q14-32 23-29Q33-24 31-11Q26-20 20-18Q14-14 12-6Q0-10-12-1Z",
    hat_trim: "M-35-7a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2-45a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M28-9a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M-12-2Q0-11 12-6L13-10Q0-15-13-6Z",
    back_hair: "M-11-4Q-15 4-12 9L-4 6Z",
    beard: "M6 10H11L10 18Z",
    collar: "M-13-71H13L24-62L13-62L15-51L5-59L-1-48L-6-59L-17-51L-14-62L-25-62Z",
    staff_head: "M0 13Q11 8 10-2Q8-12-2-11Q-11-8-9 1Q-7 7-1 7",
};

const ARCHMAGE: Costume = Costume {
    robe: hex(0x35306b),
    cape: hex(0xe9e2f5),
    trim: hex(0xffcf4d),
    skin: hex(0x8a5a44),
    hair: hex(0xffffff),
    gem: hex(0xffe28a),
    girth: 1.12,
    height: 1.1,
    hat: "M-13-1Q-19-24-9-34L0-45L9-34Q18-24 12-6Q0-10-13-1Z",
    hat_trim: "M-13-2Q0-11 12-6L13-11Q0-15-14-7ZM4-33A8 8 0 1 0 6-19A6.5 6.5 0 1 1 4-33ZM-15-8A27 27 0 0 1-15-44A36 36 0 0 0-15-8ZM15-10A27 27 0 0 0 15-44A36 36 0 0 1 15-10Z",
    back_hair: "M-11-6Q-22 6-19 26Q-12 20-8 25L-2 8Z",
    beard: "",
    collar: "M-36-74Q-22-70-10-72L10-71Q22-69 32-73Q26-58 12-57L1-46L-12-57Q-30-56-36-74Z",
    staff_head: "M0 13V11A11 11 0 1 1 .1 11M0-11V-18M-11 0H-16M11 0H16",
};
