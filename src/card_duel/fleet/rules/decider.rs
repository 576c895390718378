//! Checks a command, and says what happens. There are no dice.

use tinyvec::ArrayVec;

use super::ability::Ability;
use super::commands::{Command, Refusal};
use super::effects::Referee;
use super::events::Event;
use super::state::{Battle, Lane, beside, lanes};
use super::tuning::{SHIFT_COST, USE_COST};
use crate::card_duel::duel::Side;

/// Room for every deployment, shift and use that can be open at once.
pub type Commands = ArrayVec<[Command; 64]>;

pub fn decide(battle: &Battle, side: Side, command: Command) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    run(&mut battle.clone(), side, command, &mut |event| events.push(event))?;
    Ok(events)
}

/// Decides and applies in one pass. A refused command changes nothing.
pub fn run(
    battle: &mut Battle,
    side: Side,
    command: Command,
    report: &mut dyn FnMut(Event),
) -> Result<(), Refusal> {
    let cost = check(battle, side, command)?;
    let mut referee = Referee::new(battle, report);
    if cost > 0 {
        referee.emit(Event::Paid(cost));
    }
    match command {
        Command::Deploy(slot, lane) => {
            referee.emit(Event::Deployed { side, slot, lane });
            referee.arrive(side, lane);
        }
        Command::Shift(from, to) => referee.emit(Event::Shifted { side, from, to }),
        Command::Use(lane, aim) => referee.use_ability(side, lane, aim),
        Command::EndTurn => {
            referee.volley();
            let Battle { turn, first, winner, .. } = *referee.battle;
            if winner.is_none() {
                referee.begin_turn(side.other(), turn.saturating_add(u8::from(side != first)));
            }
        }
    }
    Ok(())
}

/// The energy that a command would cost, or why it would be refused.
pub fn check(battle: &Battle, side: Side, command: Command) -> Result<u8, Refusal> {
    let fleet = &battle.fleets[side];
    require(battle.winner.is_none(), Refusal::Finished)?;
    require(side == battle.to_move, Refusal::WrongTurn)?;
    let cost = match command {
        Command::Deploy(slot, lane) => {
            require(lanes().contains(&lane), Refusal::NoSuchLane)?;
            require(fleet.hand.contains(&slot), Refusal::NotInHand)?;
            require(fleet.at(lane).is_none(), Refusal::LaneTaken)?;
            battle.deploy_cost(side, slot, lane)
        }
        Command::Shift(from, to) => {
            require(lanes().contains(&from.max(to)), Refusal::NoSuchLane)?;
            require(!fleet.at(from).ok_or(Refusal::NoShip)?.has_shifted, Refusal::AlreadyShifted)?;
            require(from.abs_diff(to) == 1, Refusal::NotNextLane)?;
            require(fleet.at(to).is_none(), Refusal::LaneTaken)?;
            SHIFT_COST
        }
        Command::Use(lane, aim) => {
            require(lanes().contains(&lane.max(aim)), Refusal::NoSuchLane)?;
            let unit = fleet.at(lane).ok_or(Refusal::NoShip)?;
            let ability = unit.ship.ability.filter(|it| it.is_used()).ok_or(Refusal::NothingToUse)?;
            require(!unit.has_used, Refusal::AlreadyUsed)?;
            require(has_target(battle, ability, lane, aim), Refusal::NoTarget)?;
            USE_COST
        }
        Command::EndTurn => 0,
    };
    require(cost <= fleet.energy, Refusal::Energy { cost, held: fleet.energy })?;
    Ok(cost)
}

/// All that the side to move can do, short of ending its turn.
pub fn legal_commands(battle: &Battle) -> Commands {
    let (mut commands, fleet) = (Commands::new(), battle.mover());
    let mut offer = |command| {
        if check(battle, battle.to_move, command).is_ok() {
            commands.push(command);
        }
    };
    for lane in lanes() {
        let Some(unit) = fleet.at(lane) else {
            fleet.hand.iter().for_each(|&slot| offer(Command::Deploy(slot, lane)));
            continue;
        };
        beside(lane).for_each(|to| offer(Command::Shift(lane, to)));
        if unit.ship.ability.is_some_and(Ability::is_used) {
            lanes().for_each(|aim| offer(Command::Use(lane, aim)));
        }
    }
    commands
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn has_target(battle: &Battle, ability: Ability, lane: Lane, aim: Lane) -> bool {
    let (ours, theirs) = (battle.mover(), &battle.fleets[battle.to_move.other()]);
    let is_next = lane.abs_diff(aim) == 1;
    let is_damaged = |lane| ours.at(lane).is_some_and(|unit| unit.damage() > 0);
    match ability {
        Ability::Repair => aim == lane && beside(lane).chain([lane]).any(is_damaged),
        Ability::Grapple => is_next && theirs.at(aim).is_some() && theirs.at(lane).is_none(),
        Ability::Shove => is_next && theirs.at(lane).is_some(),
        Ability::Decoy => is_next && ours.at(aim).is_none(),
        Ability::Swap => aim != lane,
        _ => false,
    }
}

impl Referee<'_> {
    fn arrive(&mut self, side: Side, lane: Lane) {
        if let Some(power) = self.fleet(side).power_at(lane, Ability::Loan) {
            self.emit(Event::Acted(side, lane, Ability::Loan));
            self.emit(Event::Gained(side, power));
            self.emit(Event::Credited(side, 0_i8.saturating_sub_unsigned(power)));
        }
        if self.fleet(side).power_at(lane, Ability::Dispatch).is_some() && self.can_draw(side) {
            self.emit(Event::Acted(side, lane, Ability::Dispatch));
            self.emit(Event::Drew(side));
        }
    }

    fn use_ability(&mut self, side: Side, lane: Lane, aim: Lane) {
        let Some(ship) = self.fleet(side).at(lane).map(|unit| unit.ship) else { return };
        let (Some(ability), enemy) = (ship.ability, side.other()) else { return };
        self.emit(Event::Acted(side, lane, ability));
        match ability {
            Ability::Repair => beside(lane).chain([lane]).for_each(|next| self.mend(side, next, ship.power)),
            Ability::Grapple => {
                self.emit(Event::Moved { side: enemy, from: aim, to: lane });
                self.hurt(enemy, lane, ship.power);
            }
            Ability::Shove if self.fleet(enemy).at(aim).is_some() => {
                self.hurt(enemy, lane, ship.power);
                self.hurt(enemy, aim, ship.power);
            }
            Ability::Shove => self.emit(Event::Moved { side: enemy, from: lane, to: aim }),
            Ability::Decoy => self.emit(Event::DecoyLaunched(side, aim)),
            Ability::Swap => self.emit(Event::Moved { side, from: lane, to: aim }),
            _ => {}
        }
        self.settle();
    }
}
