//! Each game's rewards, earned or not, and its records.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Career, Game};
use crate::card_duel::cards::Card;
use crate::card_duel::expedition::tuning::TOP_RANK;
use crate::card_duel::fleet::progress::MOST_STARS;
use crate::card_duel::{self, cards, quests};
use crate::cloverloft::checkpoint::names;
use crate::cloverloft::progress::Medal;
use crate::cloverloft::rules::Setup;
use crate::cloverloft::voyage::chart::STOPS;
use crate::cloverloft::voyage::enamel::Enamel;
use crate::engine::clock::stopwatch;
use crate::engine::link::Choice;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::text::{
    Text, card_duel as card_text, cloverloft as loft_text, records as text, wizard_duels as wizard_text,
};
use crate::wizard_duels;
use crate::wizard_duels::gauntlet::BOUTS;
use crate::wizard_duels::marks::MARKS_PER_RUNG;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::wardrobe::{GARMENTS, Garment, Price};

pub struct Shelf {
    pub game: Game,
    pub sets: Vec<Set>,
    /// Each is a name and its figures. What has not been played has none.
    pub records: Vec<(String, String)>,
}

/// Rewards of one kind. What every player starts with is no reward.
pub struct Set {
    pub heading: Text,
    pub rewards: Vec<Reward>,
}

pub struct Reward {
    pub name: String,
    pub prize: Prize,
    pub is_earned: bool,
}

/// What a reward's picture shows.
#[derive(Clone, Copy)]
pub enum Prize {
    Spell(Signature),
    Garment(&'static Garment),
    Ship(&'static Card),
    Rank(u32),
    /// With the number of its island.
    Stamp(u32),
    Enamel(Enamel),
    Medal(Medal),
}

impl Set {
    fn new<N: Display>(heading: Text, rewards: impl IntoIterator<Item = (N, Prize, bool)>) -> Self {
        let reward =
            |(name, prize, is_earned): (N, _, _)| Reward { name: name.to_string(), prize, is_earned };
        Self { heading, rewards: rewards.into_iter().map(reward).collect() }
    }

    pub fn earned(&self) -> usize {
        self.rewards.iter().filter(|reward| reward.is_earned).count()
    }
}

impl Shelf {
    /// How many rewards are earned, and how many there are.
    pub fn tally(&self) -> (usize, usize) {
        (self.sets.iter().map(Set::earned).sum(), self.sets.iter().map(|set| set.rewards.len()).sum())
    }

    fn record(&mut self, name: impl Display, figures: Option<impl Display>) {
        self.records.extend(figures.map(|figures| (name.to_string(), figures.to_string())));
    }
}

pub fn of(career: &Career) -> [Shelf; 3] {
    [wizard_duels(career), card_duel(career), cloverloft(career)]
}

fn share(earned: impl Display + PartialEq + Default, all: impl Display) -> Option<String> {
    (earned != Default::default()).then(|| text::shelf_count(earned, all))
}

fn won_and_lost(wins: u32, losses: u32) -> Option<String> {
    (wins > 0 || losses > 0).then(|| text::row_won_and_lost(wins, losses))
}

fn wizard_duels(Career { wizard, .. }: &Career) -> Shelf {
    let spells = LADDER.iter().map(|rival| rival.signature);
    let spells = spells.map(|spell| (spell.name(), Prize::Spell(spell), wizard.has_won(spell)));
    let garments = GARMENTS.iter().filter(|garment| garment.price != Price::Marks(0));
    let garments = garments.map(|garment| (garment.name, Prize::Garment(garment), wizard.owns(garment)));
    let sets = vec![Set::new(text::SHELF_SPELLS, spells), Set::new(text::SHELF_GARMENTS, garments)];
    let mut shelf = Shelf { game: Game::WizardDuels, sets, records: Vec::new() };
    let figures = |record: wizard_duels::progress::Record| {
        let matches = won_and_lost(record.wins, record.losses)?;
        Some(
            record
                .fastest()
                .map_or(matches.clone(), |time| format!("{matches} · {}", text::row_fastest(time))),
        )
    };
    shelf.record(text::ROW_MARKS, share(wizard.marks(), LADDER.len() * MARKS_PER_RUNG));
    for rival in LADDER {
        shelf.record(rival.name, figures(wizard.record(rival.id)));
    }
    for (rules, name) in
        [(RuleSet::Standard, wizard_text::TITLE_STANDARD), (RuleSet::Classic, wizard_text::TITLE_CLASSIC)]
    {
        shelf.record(text::row_kind(wizard_text::MODE_DUEL, name), figures(wizard.record(rules.name())));
    }
    let best_run = wizard
        .best_run
        .map(|run| format!("{} · {}", text::shelf_count(run.wins, BOUTS), stopwatch(run.ticks)));
    shelf.record(text::ROW_BEST_GAUNTLET, best_run);
    shelf.record(text::ROW_GAUNTLETS_CLEARED, Some(wizard.dailies_cleared).filter(|&count| count > 0));
    shelf
}

fn card_duel(Career { cards: duels, fleet, expedition, .. }: &Career) -> Shelf {
    let ships = cards::all().filter(|card| !card.starter);
    let ships = ships.map(|card| (card.name, Prize::Ship(card), duels.campaign.owns(card)));
    let ranks = (1..=TOP_RANK).map(|rank| {
        (card_text::expedition_port_rank(rank), Prize::Rank(rank.into()), rank <= expedition.rank_won)
    });
    let sets = vec![Set::new(text::SHELF_SHIPS, ships), Set::new(text::SHELF_RANKS, ranks)];
    let mut shelf = Shelf { game: Game::CardDuel, sets, records: Vec::new() };
    shelf.record(text::ROW_QUESTS, share(duels.campaign.quests_won(), quests::all().count()));
    let mut by_difficulty = |mode: Text, records: &BTreeMap<String, card_duel::progress::Record>| {
        let names = [card_text::POOL_EASY, card_text::POOL_NORMAL, card_text::POOL_HARD];
        for ((key, _), name) in Difficulty::NAMES.iter().zip(names) {
            let figures = records.get(*key).and_then(|record| won_and_lost(record.wins, record.losses));
            shelf.record(text::row_kind(mode, name), figures);
        }
    };
    by_difficulty(card_text::TITLE_QUICK, &duels.records);
    by_difficulty(card_text::FLEET_NAME, &fleet.records);
    shelf.record(text::ROW_STARS, share(fleet.total_stars(), cards::all().count() * usize::from(MOST_STARS)));
    shelf.record(card_text::EXPEDITION_NAME, won_and_lost(expedition.wins, expedition.losses));
    shelf
}

fn cloverloft(career @ Career { chase, voyage, .. }: &Career) -> Shelf {
    let stamps =
        STOPS.iter().map(|stop| (stop.name, Prize::Stamp(stop.island), voyage.record(stop.number).stamp));
    let enamels = Enamel::ALL.into_iter().filter(|enamel| enamel.price() > 0);
    let enamels =
        enamels.map(|enamel| (enamel.name(), Prize::Enamel(enamel), enamel.price() <= voyage.stamps()));
    let medals = Medal::ALL.map(|(medal, _)| (medal.name(), Prize::Medal(medal), career.has_medal(medal)));
    let sets = vec![
        Set::new(text::SHELF_STAMPS, stamps),
        Set::new(text::SHELF_ENAMELS, enamels),
        Set::new(text::SHELF_MEDALS, medals),
    ];
    let mut shelf = Shelf { game: Game::Cloverloft, sets, records: Vec::new() };
    for stop in &STOPS {
        shelf.record(stop.name, voyage.record(stop.number).best);
    }
    for endless in [false, true] {
        for (&(_, rules), &(_, difficulty)) in
            RuleSet::NAMES.iter().flat_map(|rules| Difficulty::NAMES.iter().map(move |it| (rules, it)))
        {
            let [difficulty_name, rules_name] = names(difficulty, rules);
            let name = if endless {
                loft_text::run_endless(difficulty_name, rules_name)
            } else {
                text::row_kind(loft_text::TITLE_CHASE, loft_text::run_chosen(difficulty_name, rules_name))
            };
            shelf.record(name, chase.record(&Setup { rules, difficulty, endless, ..Setup::default() }));
        }
    }
    let dailies = chase.dailies();
    let best = dailies.iter().max_by_key(|(_, outcome)| outcome.rank(false));
    shelf.record(text::ROW_DAILY_CHASES, Some(dailies.len()).filter(|&count| count > 0));
    shelf.record(
        text::ROW_BEST_DAILY_CHASE,
        best.map(|(day, outcome)| format!("{outcome} · {}", day.spoken())),
    );
    shelf
}
