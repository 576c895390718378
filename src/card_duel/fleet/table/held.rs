//! What the player has picked up, and the command that a press on a lane makes of it.

use serde::{Deserialize, Serialize};

use crate::card_duel::fleet::rules::{Ability, Command, Lane, Preview, Ship, Side, Slot, View, check, run};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Held {
    #[default]
    Nothing,
    /// A ship in the hand, to deploy.
    Card(Slot),
    /// One's own ship in a lane, to shift.
    Ship(Lane),
    /// The same, to aim its ability.
    Aiming(Lane),
    /// An enemy ship, only to read.
    Enemy(Lane),
}

impl Held {
    pub fn ship(self, view: &View) -> Option<Ship> {
        let (ours, theirs) = (&view.board.fleets[view.side], &view.board.fleets[view.side.other()]);
        match self {
            Self::Nothing => None,
            Self::Card(slot) => ours.hand.contains(&slot).then(|| ours.ship(slot)),
            Self::Ship(lane) | Self::Aiming(lane) => ours.at(lane).map(|unit| unit.ship),
            Self::Enemy(lane) => theirs.at(lane).map(|unit| unit.ship),
        }
    }

    /// The ability that the Use button would use.
    pub fn usable(self, view: &View) -> Option<Ability> {
        let is_own = matches!(self, Self::Ship(_) | Self::Aiming(_));
        self.ship(view)?.ability.filter(|ability| is_own && ability.is_used())
    }

    pub fn command(self, lane: Lane) -> Option<Command> {
        match self {
            Self::Card(slot) => Some(Command::Deploy(slot, lane)),
            Self::Ship(from) => Some(Command::Shift(from, lane)),
            Self::Aiming(from) => Some(Command::Use(from, lane)),
            Self::Nothing | Self::Enemy(_) => None,
        }
    }

    /// The command for a lane, if the rules would take it.
    pub fn open_command(self, view: &View, lane: Lane) -> Option<Command> {
        self.command(lane).filter(|&command| check(&view.board, view.side, command).is_ok())
    }

    /// What ending the turn would do, if the held ship went to this lane first.
    pub fn supposing(self, view: &View, lane: Lane) -> Option<Preview> {
        let command = self.open_command(view, lane).filter(|_| !matches!(self, Self::Aiming(_)))?;
        let mut supposed = *view;
        run(&mut supposed.board, view.side, command, &mut |_| {}).ok()?;
        Some(supposed.preview())
    }

    /// Whose row holds the lanes that it can go to.
    pub fn target_row(self, view: &View) -> Side {
        let at_enemy =
            matches!(self, Self::Aiming(_)) && self.usable(view).is_some_and(Ability::aims_at_enemy);
        if at_enemy { view.side.other() } else { view.side }
    }

    /// The ship in a lane that it is, if it is one.
    pub fn place(self, view: &View) -> Option<(Side, Lane)> {
        match self {
            Self::Ship(lane) | Self::Aiming(lane) => Some((view.side, lane)),
            Self::Enemy(lane) => Some((view.side.other(), lane)),
            Self::Nothing | Self::Card(_) => None,
        }
    }
}
