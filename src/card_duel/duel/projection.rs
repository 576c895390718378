//! Turns events into state. This is the only way that state changes, and it uses no randomness.

use super::events::Event;
use super::side::{PerSide, Side};
use super::state::{DIE_FACES, DuelState, Phase, RoundResult};

/// The state after `event`, or nothing if it could not have happened then, as in a damaged save.
pub fn apply(state: Option<DuelState>, event: &Event) -> Option<DuelState> {
    let Some(mut state) = state else { return start(event) };
    match *event {
        Event::CardSelected { player, card_index, front, .. }
            if state.to_move() == Some(player)
                && front.is_some() == state.fronts.is_some()
                && state.open_fronts().contains(&front.unwrap_or_default()) =>
        {
            state.front = front;
            let (hand, selected) = match player {
                Side::Player => (&mut state.player_cards, &mut state.player_selected_index),
                Side::Opponent => (&mut state.opponent_cards, &mut state.opponent_selected_index),
            };
            hand.get_mut(card_index).filter(|card| !card.is_played)?.is_played = true;
            *selected = Some(card_index);
            state.phase = if player == state.leader { turn_of(player.other()) } else { Phase::Resolution };
        }
        Event::RoundResolved { player_roll, opponent_roll, player_total, opponent_total, winner, .. }
            if [player_roll, opponent_roll].iter().all(|roll| (1..=DIE_FACES).contains(roll)) =>
        {
            let places =
                PerSide::new(state.player_selected_index.take()?, state.opponent_selected_index.take()?);
            state.round_results.push(RoundResult {
                round: state.current_round,
                front: state.front.take(),
                player_card: state.player_cards[places.player].clone(),
                opponent_card: state.opponent_cards[places.opponent].clone(),
                player_roll,
                opponent_roll,
                player_total,
                opponent_total,
                winner,
                places,
            });
            state.player_cards[places.player].is_eliminated = winner.eliminates(Side::Player);
            state.opponent_cards[places.opponent].is_eliminated = winner.eliminates(Side::Opponent);
            if state.verdict().is_none() {
                state.current_round += 1;
                state.leader = winner.next_leader(state.leader);
                state.phase = turn_of(state.leader);
            }
        }
        Event::Resolved { winner, .. } if state.phase == Phase::Resolution && state.verdict().is_some() => {
            state.phase = Phase::Resolved;
            state.winner = Some(winner);
        }
        _ => return None,
    }
    Some(state)
}

pub fn replay(events: &[Event]) -> Option<DuelState> {
    events.iter().try_fold(None, |state, event| apply(state, event).map(Some))?
}

fn start(event: &Event) -> Option<DuelState> {
    let Event::Started { battle_id, quest_id, context, player_cards, opponent_cards, first_player, fronts } =
        event.clone()
    else {
        return None;
    };
    let fresh =
        player_cards.iter().chain(&*opponent_cards).all(|card| !card.is_played && !card.is_eliminated);
    fresh.then(|| DuelState {
        battle_id,
        quest_id,
        context,
        current_round: 1,
        phase: turn_of(first_player),
        player_cards: *player_cards,
        opponent_cards: *opponent_cards,
        player_selected_index: None,
        opponent_selected_index: None,
        round_results: Vec::new(),
        winner: None,
        first_player,
        leader: first_player,
        fronts,
        front: None,
    })
}

fn turn_of(side: Side) -> Phase {
    match side {
        Side::Player => Phase::PlayerSelect,
        Side::Opponent => Phase::OpponentSelect,
    }
}
