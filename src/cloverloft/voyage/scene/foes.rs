//! The spools and bells of the town, as figures.

use super::figure::{Figure, Maker, Moment, figure};
use crate::cloverloft::scene::cast::{bell::Bell, spool::Spool};
use crate::cloverloft::scene::workshop::Workshop;
use crate::cloverloft::voyage::items::{Flier, Stalker};

pub const FIGURES: &[Maker] = &[figure::<Spool>, figure::<Bell>];

impl Figure for Spool {
    type Of = Stalker;

    fn new(_: &Stalker, workshop: &mut Workshop) -> Self {
        Self::make(workshop, 1).remove(0)
    }

    fn draw(&mut self, spool: &Stalker, moment: &mut Moment) {
        if moment.part.lift >= 1.0 {
            self.advance(
                moment.seconds,
                moment.between(spool.before, spool.at),
                spool.goal,
                spool.stun_ticks > 0,
            );
            Spool::draw(self, moment.stage, 0);
        }
    }
}

impl Figure for Bell {
    type Of = Flier;

    fn new(_: &Flier, workshop: &mut Workshop) -> Self {
        Self::make(workshop, 1).remove(0)
    }

    fn draw(&mut self, bell: &Flier, moment: &mut Moment) {
        if moment.part.lift >= 1.0 {
            self.advance(moment.seconds, moment.between(bell.before, bell.floor), bell.aim, bell.state);
            Bell::draw(self, moment.stage, 0);
            if let Some((length, due)) = bell.threat() {
                self.mark_dive(moment.stage, bell.aim, length, due);
            }
        }
    }
}
