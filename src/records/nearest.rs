//! The reward that is the least play away.

use super::{Career, Game};
use crate::card_duel::expedition::tuning::TOP_RANK;
use crate::card_duel::{expedition, links, quests};
use crate::cloverloft::progress::Medal;
use crate::cloverloft::voyage::enamel::Enamel;
use crate::text::{Number, records as text};
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::wardrobe::{GARMENTS, Price};

// A guess at the minutes of play that each takes, tries included. Only their order matters.
const PER_RUNG: u32 = 2;
const PER_MARK: u32 = 4;
const PER_STAMP: u32 = 5;
const QUEST: u32 = 3;
const MEDAL: u32 = 12;
const GAUNTLET: u32 = 20;
const EXPEDITION: u32 = 30;

#[derive(Debug)]
pub struct Prospect {
    pub game: Game,
    pub words: String,
    /// Where it is earned.
    pub link: &'static str,
    minutes: u32,
}

/// Of a game that has been begun, if any of those has a reward left.
pub fn of(career: &Career) -> Option<Prospect> {
    let prospects = [spell, garment, ship, rank, enamel, medal].into_iter().filter_map(|find| find(career));
    prospects.min_by_key(|prospect| (!has_begun(career, prospect.game), prospect.minutes))
}

fn has_begun(career: &Career, game: Game) -> bool {
    match game {
        Game::WizardDuels => !career.wizard.records.is_empty(),
        Game::CardDuel => {
            career.cards.tutorial_seen || career.fleet.lesson_done || career.expedition.run.is_some()
        }
        Game::Cloverloft => career.voyage.opened || !career.chase.records.is_empty(),
    }
}

fn spell(Career { wizard, .. }: &Career) -> Option<Prospect> {
    let rung = wizard.rungs_climbed();
    let words = LADDER.get(rung).map(|rival| text::next_spell(rival.name, rival.signature.name()))?;
    let minutes = PER_RUNG * (rung as u32 + 1);
    Some(Prospect { game: Game::WizardDuels, words, link: "#/wizard-duels/climb", minutes })
}

fn garment(Career { wizard, .. }: &Career) -> Option<Prospect> {
    let garment = GARMENTS.iter().find(|garment| !wizard.owns(garment))?;
    let (words, link, minutes) = match garment.price {
        Price::Marks(price) => {
            let lacking = price - wizard.marks();
            (text::next_garment(lacking, garment.name), "#/wizard-duels/ladder", lacking * PER_MARK)
        }
        Price::Gauntlet => (text::next_gauntlet(garment.name), "#/wizard-duels/gauntlet", GAUNTLET),
    };
    Some(Prospect { game: Game::WizardDuels, words, link, minutes })
}

fn ship(Career { cards, .. }: &Career) -> Option<Prospect> {
    let campaign = &cards.campaign;
    let with_salvage = quests::all()
        .filter(|quest| campaign.is_open(quest) && quest.cards().iter().any(|card| !campaign.owns(card)));
    let quest = with_salvage.min_by_key(|quest| campaign.has_won(quest))?;
    Some(Prospect {
        game: Game::CardDuel,
        words: text::next_ship(quest.name),
        link: links::MAP,
        minutes: QUEST,
    })
}

fn rank(career: &Career) -> Option<Prospect> {
    let next = (career.expedition.rank_won < TOP_RANK).then(|| career.expedition.top_open_rank())?;
    let link = expedition::progress::LINK;
    Some(Prospect { game: Game::CardDuel, words: text::next_rank(next), link, minutes: EXPEDITION })
}

fn enamel(Career { voyage, .. }: &Career) -> Option<Prospect> {
    let enamel = Enamel::ALL.into_iter().find(|enamel| enamel.price() > voyage.stamps())?;
    let lacking = enamel.price() - voyage.stamps();
    let words = text::next_enamel(lacking, enamel.name());
    Some(Prospect {
        game: Game::Cloverloft,
        words,
        link: "#/cloverloft/voyage",
        minutes: lacking * PER_STAMP,
    })
}

fn medal(career: &Career) -> Option<Prospect> {
    let (medal, score) = Medal::ALL.into_iter().find(|&(medal, _)| !career.has_medal(medal))?;
    let words = match medal {
        Medal::Bronze => text::next_first_medal(medal.name()),
        _ => text::next_medal(Number(score), medal.name()),
    };
    Some(Prospect { game: Game::Cloverloft, words, link: "#/cloverloft", minutes: MEDAL })
}
