mod campaign;
mod content;
mod duel;
mod fleet;
mod fronts;
mod outlines;
mod session;
mod solver;
mod words;

use pocket_arcade::card_duel::duel::{Command, Duel, Log, PerSide, Side, dice};
use pocket_arcade::card_duel::mind::Mind;
use pocket_arcade::card_duel::{opponent, practice};
use pocket_arcade::engine::link::Link;

fn select(card_index: usize) -> Command {
    Command::lay(Side::Player, card_index)
}

fn answer(card_index: usize) -> Command {
    Command::lay(Side::Opponent, card_index)
}

fn let_computer_move(duel: &mut Duel) {
    duel.run(&opponent::command(duel).unwrap()).unwrap();
}

/// Hands are written as in a link: `4.2.2,3.1.5,2.5.3`.
fn duel_of(player: &str, opponent: &str, mind: Mind, seed: u32) -> Duel {
    linked(&format!("player={player}&opponent={opponent}"), mind, seed)
}

fn linked(options: &str, mind: Mind, seed: u32) -> Duel {
    let link = Link::parse(&format!("#/card-duel/duel?{options}")).unwrap();
    let duel = practice::duel(&link, seed).unwrap().unwrap();
    Duel::try_from(Log { opponent: mind, ..duel.log().clone() }).unwrap()
}

/// A seed whose dice fall like this, round by round.
fn seed_rolling(rolls: &[[u8; 2]]) -> u32 {
    (0..).find(|&seed| rolls.iter().zip(1..).all(|(&roll, round)| dice(seed, round) == roll)).unwrap()
}

/// Two people play a round with these cards, the leader first.
fn play_round(duel: &mut Duel, cards: [usize; 2]) {
    let cards = PerSide::new(cards[0], cards[1]);
    let leader: Side = duel.state().leader;
    for side in [leader, leader.other()] {
        duel.run(&Command::lay(side, cards[side])).unwrap();
    }
}

const ANY_HAND: &str = "[0-9]\\.[0-9]\\.[0-9],[0-9]\\.[0-9]\\.[0-9],[0-9]\\.[0-9]\\.[0-9]";
