//! Plays two accounts through the decider. Both sides do this, and so come to the same duel.

use super::account::{Account, Deed, Foul, promise_of, seed_of};
use crate::card_duel::cards::{self, Card};
use crate::card_duel::duel::{Command, Duel, Move, PerSide, Side};
use crate::card_duel::mind::Mind;
use crate::card_duel::offers;

/// The host is the player.
#[derive(Debug, Clone, PartialEq)]
pub struct Reckoning {
    pub duel: Duel,
    /// Both cards are down. The second joins the duel with the roll, once both secrets are known.
    pub awaits_reveals: bool,
}

/// There is no duel until both have picked for the same kind.
pub fn reckon(accounts: PerSide<&Account>) -> Result<Option<Reckoning>, (Side, Foul)> {
    let [host, guest] = Side::BOTH
        .map(|side| accounts[side].pick.as_ref().map(|ids| hand(ids).ok_or((side, Foul::BrokenRule))));
    let (Some(host), Some(guest), true) = (host, guest, accounts.player.choice == accounts.opponent.choice)
    else {
        return Ok(None);
    };
    let (host, offer) = (host?, offers::two_people(guest?, accounts.player.with_fronts(), &host?));
    let mut duel =
        Duel::start(0, Mind::Friend, &offer, cards::ids(&host)).expect("the host's cards are on offer");
    while let Some(side) = duel.state().to_move() {
        let first = 2 * duel.state().round_results.len();
        let deed = |side: Side, place: usize| accounts[side].deeds.get(first + place).copied();
        let command = match deed(side, 0) {
            None => break,
            Some(Deed::Lay { card, front, .. }) => {
                Command::play(side, Move { card_index: card.into(), front })
            }
            Some(Deed::Reveal(_)) => return Err((side, Foul::BrokenRule)),
        };
        let mut next = duel.clone();
        next.run(&command).map_err(|_| (side, Foul::BrokenRule))?;
        if duel.state().led_against(side).is_none() {
            duel = next;
            continue;
        }
        let [hosts, guests] = Side::BOTH.map(|side| match (deed(side, 0), deed(side, 1)) {
            (_, None) => Ok(None),
            (Some(Deed::Lay { promise, .. }), Some(Deed::Reveal(secret)))
                if promise_of(&secret) == promise =>
            {
                Ok(Some(secret))
            }
            _ => Err((side, Foul::FalseReveal)),
        });
        let (Some(hosts), Some(guests)) = (hosts?, guests?) else {
            return Ok(Some(Reckoning { duel, awaits_reveals: true }));
        };
        duel.run_with_dice(seed_of(&hosts, &guests), &command).expect("the same command was just taken");
    }
    Ok(Some(Reckoning { duel, awaits_reveals: false }))
}

fn hand([first, second, third]: &[String; 3]) -> Option<[&'static Card; 3]> {
    let are_distinct = first != second && second != third && first != third;
    are_distinct.then_some([cards::find(first)?, cards::find(second)?, cards::find(third)?])
}
