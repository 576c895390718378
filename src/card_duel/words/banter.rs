//! How the rival takes the play.

use crate::card_duel::duel::{Duel, Side, Winner};
use crate::card_duel::quests;
use crate::card_duel::rivals::{self, Mood, Rival};
use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Banter {
    pub rival: &'static Rival,
    pub mood: Mood,
    pub line: Text,
}

pub fn rival_in(duel: &Duel) -> &'static Rival {
    quests::find(&duel.state().quest_id).map_or_else(rivals::stranger, |quest| quest.rival())
}

/// While a roll `is_playing`, the rival does not give away how it ends. A person speaks for themselves.
pub fn banter(duel: &Duel, is_playing: bool) -> Option<Banter> {
    let (rival, state) = (rival_in(duel), duel.state());
    let (voice, is_held) = (&rival.voice, duel.roll_on_show().is_some());
    let last_round = state.round_results.last().map(|round| round.winner);
    let (mood, line) = match (state.winner.filter(|_| !is_held), last_round) {
        (Some(Winner::Opponent), _) => (Mood::Pleased, voice.triumph),
        (Some(Winner::Player), _) => (Mood::Shaken, voice.farewell),
        (Some(Winner::Draw), _) => (Mood::Thoughtful, voice.pondering),
        _ if is_playing || state.led_against(Side::Opponent).is_some() => (Mood::Thoughtful, voice.pondering),
        (None, Some(Winner::Opponent)) => (if is_held { Mood::Pleased } else { Mood::Calm }, voice.gloating),
        (None, Some(_)) => (if is_held { Mood::Shaken } else { Mood::Calm }, voice.wincing),
        (None, None) => (Mood::Calm, voice.greeting),
    };
    duel.log().opponent.difficulty().map(|_| Banter { rival, mood, line })
}
