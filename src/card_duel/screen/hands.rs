//! The six real buttons that lie over the cards on the table.

use super::ACTIONS;
use crate::card_duel::commentary::describe;
use crate::card_duel::duel::{Duel, RoundResult, Side, Winner};
use crate::card_duel::solver;
use crate::card_duel::view::table::Places;
use crate::engine::input::Input;
use crate::platform::ui::{ROOT, Ui};

const BUTTON: &str = r#"<button class="seat"><span class="unseen" data-slot="name"></span><span class="odds" data-slot="odds" aria-hidden="true"><span>Win <b data-slot="win"></b></span><span>Tie <b data-slot="tie"></b></span><span>Lose <b data-slot="lose"></b></span></span><span class="stamp" data-slot="stamp" aria-hidden="true"></span><kbd data-slot="key" aria-hidden="true"></kbd></button>"#;
const OWNERS: [&str; 2] = ["my", "their"];

pub struct Hands {
    buttons: [[Ui; 3]; 2],
}

impl Hands {
    pub fn new(ui: &Ui) -> Self {
        let button = |side: usize, index: usize| {
            let mut button = ui.append(&format!("{}-hand", OWNERS[side]), BUTTON);
            button.attribute(ROOT, "data-action", format_args!("seat:{}", side * 3 + index));
            button.attribute("key", "data-key", ACTIONS[index].name);
            button
        };
        Self { buttons: [0, 1].map(|side| [0, 1, 2].map(|index| button(side, index))) }
    }

    pub fn pressed(input: &Input) -> Option<(Side, usize)> {
        let seat: usize = input.choices("seat").next()?.parse().ok()?;
        Some((Side::BOTH[seat / 3], seat % 3))
    }

    pub fn places(&self, ui: &Ui) -> [Places; 2] {
        [0, 1].map(|side| Places {
            hand: self.buttons[side].each_ref().map(|button| button.root().clone()),
            field: ui.element(&format!("{}-spot", OWNERS[side])),
            die: ui.element(&format!("{}-die", OWNERS[side])),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, duel: &Duel, playable: Option<Side>, names: [&str; 2]) {
        for (side, buttons) in Side::BOTH.into_iter().zip(&mut self.buttons) {
            let owner = names[side as usize];
            let label = if owner == "You" { "Your cards".to_owned() } else { format!("{owner}'s cards") };
            ui.attribute(&format!("{}-hand", OWNERS[side as usize]), "aria-label", label);
            for (index, button) in buttons.iter_mut().enumerate() {
                show_card(button, duel, side, index, playable == Some(side));
            }
        }
    }
}

fn show_card(button: &mut Ui, duel: &Duel, side: Side, index: usize, their_turn: bool) {
    let card = &duel.state().hand(side)[index];
    let can_play = their_turn && !card.is_played;
    let tied = |round: &RoundResult| {
        round.winner == Winner::Draw
            && [&round.player_card, &round.opponent_card][side as usize].id == card.id
    };
    let (stamp, condition) = match card {
        _ if duel.fielded(side) == Some(index) => ("", ". In the fight"),
        _ if card.is_eliminated && duel.state().round_results.iter().any(tied) => {
            ("Tied", ". Tied, and lost")
        }
        _ if card.is_eliminated => ("Lost", ". Lost"),
        _ if card.is_played => ("Won", ". Won its round, and is spent"),
        _ => ("", ""),
    };
    let mut name = describe(card) + condition;
    let led = duel.state().led_against(side).filter(|_| can_play);
    if let Some(led) = led {
        let odds = solver::odds(i32::from(card.attack) - i32::from(led.attack));
        let odds = [odds.wins, odds.ties, odds.losses];
        name += &format!(". Of 36 rolls it wins {}, ties {} and loses {}", odds[0], odds[1], odds[2]);
        for (slot, count) in ["win", "tie", "lose"].into_iter().zip(odds) {
            button.text(slot, format_args!("{}%", (100 * count + 18) / 36));
        }
        button.variable("odds", "--wins", odds[0] as f32);
        button.variable("odds", "--ties", odds[1] as f32);
    }
    button.flag("odds", "hidden", led.is_none());
    button.text("stamp", stamp);
    button.flag("key", "hidden", !can_play);
    button.text("name", name);
    button.attribute(ROOT, "aria-disabled", !can_play);
    button.flag(ROOT, "data-main", can_play);
}
