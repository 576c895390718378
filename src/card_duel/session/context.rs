//! All that a mode can reach outside itself: the save, seeds, and the list of cues.

use super::sight::Sight;
use crate::card_duel::progress::Progress;
use crate::engine::cue::Cue;
use crate::engine::link::with_seed;
use crate::engine::save::Save;
use crate::engine::synth::Sound;

#[derive(Clone, Copy)]
pub struct Seeds {
    pub linked: Option<u32>,
    pub fresh: fn() -> u32,
}

pub struct Context<'a> {
    pub save: &'a mut Save,
    pub seeds: Seeds,
    pub cues: &'a mut Vec<Cue<Sight>>,
}

impl Context<'_> {
    pub fn progress(&mut self) -> Progress {
        self.save.read()
    }

    /// Changes progress as it is stored now, so that another tab's is kept.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut Progress) -> R) -> R {
        self.save.update(change)
    }

    pub fn seed(&self) -> u32 {
        self.seeds.linked.unwrap_or_else(self.seeds.fresh)
    }

    pub fn cue(&mut self, cue: Cue<Sight>) {
        self.cues.push(cue);
    }

    pub fn play(&mut self, sound: &'static Sound) {
        self.cue(Cue::Play(sound));
    }

    pub fn show(&mut self, sight: Sight) {
        self.cue(Cue::Show(sight));
    }

    pub fn go(&mut self, link: &str) {
        self.show(Sight::Go(with_seed(link, self.seeds.linked)));
    }

    pub fn redirect(&mut self, link: &str) {
        self.show(Sight::Redirect(with_seed(link, self.seeds.linked)));
    }
}
