//! A card in a list: an element with the card's own small canvas, and a caption under it.

use crate::card_duel::commentary::describe;
use crate::card_duel::duel::DuelCard;
use crate::card_duel::view::card;
use crate::platform::ui::{ROOT, Ui};

const BUTTON: &str = r#"<button class="card-tile"><canvas data-slot="face" aria-hidden="true"></canvas><span class="unseen" data-slot="name"></span> <span class="caption" data-slot="caption"></span></button>"#;
const PICTURE: &str = r#"<div class="card-tile"><canvas data-slot="face" aria-hidden="true"></canvas><span class="unseen" data-slot="name"></span> <span class="caption" data-slot="caption"></span></div>"#;

/// A card that presses `pick:` and its id.
pub fn button(ui: &Ui, list: &str, card: &DuelCard) -> Ui {
    let mut tile = fill(ui.append(list, BUTTON), card);
    tile.attribute(ROOT, "data-action", format_args!("pick:{}", card.id));
    tile
}

pub fn picture(ui: &Ui, list: &str, card: &DuelCard) -> Ui {
    fill(ui.append(list, PICTURE), card)
}

fn fill(mut tile: Ui, card: &DuelCard) -> Ui {
    tile.text("name", format_args!("{}.", describe(card)));
    card::paint_element(tile.element("face"), card);
    tile
}
