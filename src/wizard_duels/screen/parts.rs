//! What several menus are made of: pips, lists of marks, and the choice of a signature.

use crate::elements;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::text::wizard_duels as text;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::Rival;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::Message;
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::view::Picture;

elements! { pub struct Token in markup::token { picture, label } }
elements! { struct Choice in markup::satchel { heading, effect, tokens } }

/// A row of `all` wax dots, of which the first `filled` are pressed.
pub fn show_pips(pips: &mut Slot, filled: u32, all: u32, label: String) {
    pips.empty();
    pips.attribute("aria-label", label);
    for pip in 0..all {
        pips.append_tag("i").flag("data-on", pip < filled);
    }
}

/// `earned` and `new` have a bit for each mark.
pub fn show_marks(list: &mut Slot, rival: &Rival, earned: u8, new: u8) {
    for (place, mark) in rival.marks.iter().enumerate() {
        let (mut item, words) = (list.append_tag("li"), mark.words(rival.signature));
        let is_earned = earned >> place & 1 == 1;
        item.flag("data-on", is_earned);
        item.flag("data-new", new >> place & 1 == 1);
        item.attribute("aria-label", if is_earned { text::mark_earned(&words) } else { words.clone() });
        item.text(words);
    }
}

/// The signatures that one wizard may carry. Its buttons last, so that the focus stays on the one pressed.
pub struct Satchel {
    choice: Choice,
    side: Side,
    tokens: Vec<(Option<Signature>, Token)>,
}

impl Satchel {
    pub fn new(place: &Slot, side: Side) -> Self {
        Self { choice: Choice::append_to(place), side, tokens: Vec::new() }
    }

    pub fn show_won(&mut self, progress: &Progress) {
        let carried = progress.carried();
        self.choice.root.flag("hidden", carried.is_none());
        let heading = text::satchel_carried(carried.map_or(text::SATCHEL_NONE, Signature::name));
        self.show(heading, carried, &|signature| {
            signature.is_some_and(|signature| progress.has_won(signature))
        });
    }

    pub fn show(
        &mut self,
        heading: String,
        chosen: Option<Signature>,
        is_offered: &dyn Fn(Option<Signature>) -> bool,
    ) {
        if self.tokens.is_empty() {
            let all = Signature::ALL.map(Some).into_iter().chain([None]);
            self.tokens = all.map(|signature| (signature, Token::append_to(&self.choice.tokens))).collect();
        }
        for (signature, token) in &mut self.tokens {
            token.root.sends(&Message::Carry(self.side, *signature));
            token.root.flag("hidden", !is_offered(*signature));
            token.label.text(signature.map_or(text::SATCHEL_NONE, Signature::name));
            token.label.attribute("class", "unseen");
            Picture::Seal(*signature).paint(token.picture.element());
        }
        self.choice.tokens.mark_choice(&Message::Carry(self.side, chosen));
        self.choice.tokens.attribute("aria-label", &heading);
        self.choice.heading.text(heading);
        self.choice.effect.text(chosen.map_or(String::new(), Signature::effect));
    }
}
