//! One expedition: where it has been, what it has, and what it is doing.

use serde::{Deserialize, Serialize};

use super::chart::{self, COLUMNS, Kind, Stop};
use super::convoy::Convoy;
use super::encounters;
use super::prizes::{self, Prize};
use super::tuning::{FORFEIT, Rank};
use crate::card_duel::duel::{Command, Duel, Move, Side, Winner};
use crate::card_duel::fleet::log::Log;
use crate::card_duel::opponent;
use crate::engine::day::Day;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Of a squadron before the first stop, and of a prize at any other.
    Choice,
    /// A damaged stage falls back to this, and the run goes on.
    #[default]
    Chart,
    Battle(Box<Log>),
    DuelPick,
    Duel(Box<Duel>),
    Won,
    Lost,
}

/// Each method that changes it does nothing, and returns `None`, at any stage but its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u32,
    #[serde(default)]
    pub rank: u8,
    #[serde(default)]
    pub daily: Option<Day>,
    pub convoy: Convoy,
    /// The row of each stop that it has entered.
    pub path: Vec<usize>,
    #[serde(default)]
    pub stage: Stage,
}

impl Run {
    pub fn new(seed: u32, rank: u8, daily: Option<Day>) -> Self {
        let hull = Rank(rank).starting_hull();
        let convoy = Convoy { berths: Vec::new(), hull, full_hull: hull, perks: Vec::new() };
        Self { seed, rank, daily, convoy, path: Vec::new(), stage: Stage::Choice }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// Whether it can be played on, which a damaged save's may not.
    pub fn is_sound(&self) -> bool {
        let is_mustering = self.path.is_empty() && self.stage == Stage::Choice;
        let has_a_way = match self.stage {
            Stage::Chart => !self.open_stops().is_empty(),
            _ => self.stop().is_some() || self.is_over(),
        };
        is_mustering || has_a_way && (self.is_over() || self.convoy.ships().len() >= 3)
    }

    /// The last that it entered.
    pub fn stop(&self) -> Option<Stop> {
        chart::grow(self.seed).get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?).cloned()
    }

    pub fn open_stops(&self) -> Vec<Stop> {
        let next = chart::grow(self.seed).into_iter().nth(self.path.len()).unwrap_or_default();
        let from = self.stop();
        next.into_iter()
            .filter(|stop| from.as_ref().is_none_or(|from| from.roads.contains(&stop.row)))
            .collect()
    }

    pub fn stops_cleared(&self) -> usize {
        let is_past_it = matches!(self.stage, Stage::Won | Stage::Chart);
        self.path.len().min(COLUMNS).saturating_sub(usize::from(!is_past_it))
    }

    pub fn prizes(&self) -> Vec<Prize> {
        match (&self.stage, self.stop()) {
            (Stage::Choice, Some(stop)) => prizes::at(&stop, &self.convoy),
            (Stage::Choice, None) => prizes::squadrons(self.seed),
            _ => Vec::new(),
        }
    }

    pub fn take(&mut self, place: usize) -> Option<()> {
        self.prizes().get(place)?.give(&mut self.convoy);
        self.stage = Stage::Chart;
        Some(())
    }

    pub fn enter(&mut self, row: usize) -> Option<()> {
        let stop =
            self.open_stops().into_iter().find(|stop| stop.row == row && self.stage == Stage::Chart)?;
        self.path.push(row);
        self.stage = match stop.kind {
            Kind::Battle | Kind::Flagship => {
                Stage::Battle(Box::new(encounters::battle(&stop, Rank(self.rank), &self.convoy)))
            }
            Kind::Duel => Stage::DuelPick,
            Kind::Shipyard | Kind::Salvage => Stage::Choice,
        };
        Some(())
    }

    pub fn start_duel(&mut self, ids: [String; 3]) -> Option<()> {
        let stop = self.stop().filter(|_| self.stage == Stage::DuelPick)?;
        self.stage = Stage::Duel(Box::new(encounters::duel(&stop, &self.convoy, ids)?));
        self.let_rival_play()
    }

    pub fn lay(&mut self, choice: Move) -> Option<()> {
        let Stage::Duel(duel) = &mut self.stage else { return None };
        duel.persons_turn()?;
        duel.run(&Command::play(Side::Player, choice)).ok()?;
        self.let_rival_play()
    }

    /// Goes past a roll, or past a battle or a duel that has ended.
    pub fn proceed(&mut self) -> Option<()> {
        let winner = match &mut self.stage {
            Stage::Battle(log) => {
                let battle = log.battle();
                return self.end_battle(battle.winner?, battle.fleets.player.hull);
            }
            Stage::Duel(duel) => {
                duel.roll_on_show().map(|_| ()).or(duel.state().winner.map(|_| ()))?;
                duel.proceed();
                duel.state().winner.filter(|_| duel.roll_on_show().is_none())
            }
            _ => return None,
        };
        match winner {
            None => return self.let_rival_play(),
            Some(Winner::Opponent) => self.convoy.pay(FORFEIT),
            Some(_) => {}
        }
        self.stage = if winner == Some(Winner::Player) { Stage::Choice } else { Stage::Chart };
        Some(())
    }

    /// The damage lasts. A draw sinks the flagship too, so only a win goes on.
    pub fn end_battle(&mut self, winner: Winner, hull: u8) -> Option<()> {
        matches!(self.stage, Stage::Battle(_)).then_some(())?;
        self.convoy.hull = hull;
        self.stage = match winner {
            Winner::Player if self.path.len() >= COLUMNS => Stage::Won,
            Winner::Player => Stage::Choice,
            _ => Stage::Lost,
        };
        Some(())
    }

    fn let_rival_play(&mut self) -> Option<()> {
        let Stage::Duel(duel) = &mut self.stage else { return None };
        if let Some(command) = opponent::command(duel).filter(|_| duel.is_computers_turn()) {
            duel.run(&command).ok()?;
        }
        Some(())
    }
}
