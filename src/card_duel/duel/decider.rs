//! Checks a command, rolls the dice, and says what happens.

use super::commands::{Command, Refusal};
use super::events::Event;
use super::front::{Front, Fronts, Move};
use super::projection::apply;
use super::side::{PerSide, Side, Winner};
use super::state::{DIE_FACES, DuelCard, DuelState, Hand, first_player};
use crate::engine::random::Random;

/// A round's dice have the stream of this number plus the round.
const DICE_STREAMS: u32 = 10;

/// What is on offer before a duel starts.
#[derive(Debug, Clone)]
pub struct Offer {
    pub quest_id: String,
    pub context: String,
    pub opponent_cards: Hand,
    pub fronts: Option<Fronts>,
    /// The cards that the player may pick from.
    pub fleet: Vec<DuelCard>,
}

#[derive(Debug, Clone, Copy)]
pub enum Situation<'a> {
    Offered(&'a Offer),
    Started(&'a DuelState),
}

/// The player's die and the opponent's. Neither a choice of card nor a reload can change them.
pub fn dice(seed: u32, round: u8) -> [u8; 2] {
    let mut random = Random::new(seed, DICE_STREAMS + u32::from(round));
    Side::BOTH.map(|_| random.between(1, DIE_FACES.into()) as u8)
}

pub fn decide(seed: u32, situation: Situation, command: &Command) -> Result<Vec<Event>, Refusal> {
    let state = match (situation, command) {
        (Situation::Offered(offer), Command::StartDuel { player_card_ids }) => {
            return start(seed, offer, player_card_ids);
        }
        (Situation::Offered(_), _) => return Err(Refusal::NotStarted),
        (Situation::Started(state), _) => state,
    };
    let to_move = state.to_move().ok_or(Refusal::Finished)?;
    let (side, card_index, front) = match *command {
        Command::StartDuel { .. } => return Err(Refusal::AlreadyStarted),
        Command::SelectDuelCard { card_index, front } => (Side::Player, card_index, front),
        Command::ProcessOpponentDuelTurn { card_index, front } => (Side::Opponent, card_index, front),
    };
    if side != to_move {
        return Err(Refusal::WrongTurn);
    }
    match state.hand(side).get(card_index) {
        None => Err(Refusal::NoSuchCard(card_index)),
        Some(card) if card.is_played => Err(Refusal::Spent(card.name.clone())),
        Some(_) => Ok(lay_card(seed, state, side, Move { card_index, front: place(state, front)? })),
    }
}

/// Where the card fights. A command need not say if there is no choice.
fn place(state: &DuelState, asked: Option<Front>) -> Result<Front, Refusal> {
    match (asked, &state.open_fronts()[..]) {
        (None, &[only]) => Ok(only),
        (None, _) => Err(Refusal::NoFrontChosen),
        (Some(front), open) if open.contains(&front) => Ok(front),
        (Some(front), _) => Err(Refusal::FrontNotOpen(front)),
    }
}

fn start(seed: u32, offer: &Offer, ids: &[String; 3]) -> Result<Vec<Event>, Refusal> {
    let pick = |index: usize| match offer.fleet.iter().find(|card| card.id == ids[index]) {
        None => Err(Refusal::NotOwned(ids[index].clone())),
        Some(_) if ids[..index].contains(&ids[index]) => Err(Refusal::PickedTwice(ids[index].clone())),
        Some(card) => Ok(card.clone()),
    };
    let hand = [pick(0)?, pick(1)?, pick(2)?];
    let stats = |hand: &Hand| hand.each_ref().map(DuelCard::stats);
    Ok(vec![Event::Started {
        battle_id: format!("duel-{seed}"),
        quest_id: offer.quest_id.clone(),
        context: offer.context.clone(),
        first_player: first_player(PerSide::new(stats(&hand), stats(&offer.opponent_cards))),
        fronts: offer.fronts,
        player_cards: Box::new(hand),
        opponent_cards: Box::new(offer.opponent_cards.clone()),
    }])
}

/// The second card of a round resolves it, and the last round resolves the duel.
fn lay_card(seed: u32, state: &DuelState, player: Side, Move { card_index, front }: Move) -> Vec<Event> {
    let (battle_id, front) = (state.battle_id.clone(), state.fronts.map(|_| front));
    let mut next =
        Some(Event::CardSelected { battle_id, player, card_index, round: state.current_round, front });
    let (mut events, mut state) = (Vec::new(), Some(state.clone()));
    while let Some(event) = next {
        state = apply(state, &event);
        next = state.as_ref().and_then(|state| consequence(seed, state));
        events.push(event);
    }
    events
}

fn consequence(seed: u32, state: &DuelState) -> Option<Event> {
    let (battle_id, round) = (state.battle_id.clone(), state.current_round);
    let PerSide { player: player_wins, opponent: opponent_wins } = state.wins();
    let PerSide { player: Some(mine), opponent: Some(theirs) } = state.selected() else {
        let winner = state.verdict().filter(|_| state.winner.is_none())?;
        return Some(Event::Resolved { battle_id, winner, player_wins, opponent_wins });
    };
    let (player_card, opponent_card) =
        (state.player_cards[mine].clone(), state.opponent_cards[theirs].clone());
    let [player_roll, opponent_roll] = dice(seed, round);
    let stat = |card: &DuelCard| u32::from(state.front.unwrap_or_default().of(card.stats()));
    let player_total = stat(&player_card) + u32::from(player_roll);
    let opponent_total = stat(&opponent_card) + u32::from(opponent_roll);
    let winner = Winner::by(PerSide::new(player_total, opponent_total));
    Some(Event::RoundResolved {
        battle_id,
        round,
        front: state.front,
        player_card,
        opponent_card,
        player_roll,
        opponent_roll,
        player_total,
        opponent_total,
        winner,
        player_wins: player_wins + u8::from(winner == Winner::Player),
        opponent_wins: opponent_wins + u8::from(winner == Winner::Opponent),
    })
}
