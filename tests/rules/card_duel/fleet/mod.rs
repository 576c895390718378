mod abilities;
mod balance;
mod battle;
mod captain;
mod expedition;
mod random;
mod session;

use pocket_arcade::card_duel::fleet::rules::Side::{Opponent, Player};
use pocket_arcade::card_duel::fleet::rules::*;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::{MemoryStore, Save};

/// A ship of cost 1 with no ability.
fn plain(attack: u8, hull: u8, agility: u8) -> Ship {
    Ship { card: Some(0), cost: 1, attack, hull, agility, ability: None, power: 0 }
}

fn able(ability: Ability, power: u8, ship: Ship) -> Ship {
    Ship { ability: Some(ability), power, ..ship }
}

/// The player's third turn, with 5 energy, these ships in these lanes, and no others.
fn board(ours: &[(Lane, Ship)], theirs: &[(Lane, Ship)]) -> Battle {
    let fleet = |placed: &[(Lane, Ship)]| {
        let mut fleet = Fleet { hull: 20, full_hull: 20, ..Fleet::default() };
        for (slot, &(lane, ship)) in (0..).zip(placed) {
            fleet.roster.push(ship);
            fleet.lanes[usize::from(lane)] = Some(Unit::new(ship, Some(slot)));
        }
        fleet
    };
    let fleets = PerSide::new(Fleet { energy: 5, ..fleet(ours) }, fleet(theirs));
    Battle { fleets, turn: 3, first: Player, to_move: Player, winner: None }
}

/// Puts a ship in the player's hand, and returns its slot.
fn deal(battle: &mut Battle, ship: Ship) -> Slot {
    let fleet = &mut battle.fleets.player;
    fleet.roster.push(ship);
    fleet.hand.push(fleet.roster.len() as Slot - 1);
    fleet.roster.len() as Slot - 1
}

fn events_of(battle: &mut Battle, command: Command) -> Vec<Event> {
    let events = decide(battle, battle.to_move, command).unwrap();
    events.iter().for_each(|&event| apply(battle, event));
    events
}

fn volley(battle: &mut Battle) -> Vec<Event> {
    let mut events = Vec::new();
    fire(battle, &mut |event| events.push(event));
    events
}

/// What follows the start of the player's next turn, once both sides have ended theirs.
fn next_morning(battle: &mut Battle) -> Vec<Event> {
    events_of(battle, Command::EndTurn);
    let events = events_of(battle, Command::EndTurn);
    events.into_iter().skip_while(|event| !matches!(event, Event::TurnBegan { .. })).skip(1).collect()
}

fn ours(lane: Lane) -> Spot {
    Spot::Ship(Player, lane)
}

fn theirs(lane: Lane) -> Spot {
    Spot::Ship(Opponent, lane)
}

const THEIR_FLAGSHIP: Spot = Spot::Flagship(Opponent);

fn shot(from: Spot, at: Spot, damage: u8) -> Event {
    Event::Fired { from, at, damage }
}

fn new_save() -> Save {
    Save::new(Box::new(MemoryStore::default()))
}

fn link(rest: &str) -> Link {
    Link::parse(&format!("#/card-duel/{rest}")).unwrap()
}
