//! The numbers of the moves. Speeds are in units a tick.

pub const RADIUS: f32 = 0.7;
pub const HEIGHT: f32 = 3.0;
/// How far past an edge Wick's middle may be, and still stand.
pub const TOEHOLD: f32 = 0.55;
pub const STEP: f32 = 0.6;
/// A jump that is short of a ledge by this much scrambles up.
pub const SCRAMBLE: f32 = 0.9;

pub const RUN: f32 = 0.185;
pub const GRIP: f32 = 0.03;
pub const AIR_GRIP: f32 = 0.016;
/// What the air takes from a speed above a run, or from any speed once the stick is let go.
pub const AIR_DRAG: f32 = 0.0012;
pub const AIR_BRAKE: f32 = 0.009;

pub const JUMP: f32 = 0.365;
pub const GRAVITY: f32 = 0.0165;
pub const FALL_GRAVITY: f32 = 0.021;
/// Once Jump is let go on the way up.
pub const CUT_GRAVITY: f32 = 0.04;
/// Slower than this, at the top of a held jump, gravity is halved.
pub const HANG_SPEED: f32 = 0.05;
pub const FASTEST_FALL: f32 = 0.55;
pub const GRACE_TICKS: u32 = 7;
pub const BUFFER_TICKS: u32 = 8;

pub const DASH: f32 = 0.36;
pub const DASH_TICKS: u32 = 12;
/// What a jump keeps of a dash, and a dash in the air of itself.
pub const CARRIED: f32 = 0.245;

/// From the crown of the head.
pub const HOOK_REACH: f32 = 4.3;
pub const POLE: f32 = 4.2;
pub const SWING_ANGLE: f32 = 1.05;
pub const SWING_TICKS: f32 = 92.0;
/// Wick flies on no sooner than this far up the arc, so that even a tap makes a whole swing.
pub const RELEASE_ANGLE: f32 = 0.55;
/// Onward and upward.
pub const FLING: [f32; 2] = [0.25, 0.33];

pub const FULL_HP: u32 = 100;
pub const HIT: u32 = 10;
pub const IMMUNE_TICKS: u32 = 60;
pub const STAGGER_TICKS: u32 = 12;
