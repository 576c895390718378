//! A battle's page, for a single game or an expedition: the words around the table, and the view under them.

use web_sys::HtmlElement;

use super::board::{Outlook, Row};
use super::cards::ShipCards;
use super::face::Face;
use super::presses::send;
use super::verdict::Verdict;
use crate::card_duel::fleet::controls::Key;
use crate::card_duel::fleet::rules::tuning::{STORM_TURN, USE_COST};
use crate::card_duel::fleet::rules::{Command, Side, View, lanes, legal_commands};
use crate::card_duel::fleet::sounds;
use crate::card_duel::fleet::table::coach::Pointer;
use crate::card_duel::fleet::table::{Held, Message, Scene, Sight, Table};
use crate::card_duel::fleet::view::battle::{BattleView, Layout};
use crate::card_duel::fleet::words::{board as words, ships, story};
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::message;
use crate::markup::card_duel as markup;
use crate::platform::painter::Painter;
use crate::platform::screen::Frame;
use crate::platform::slot::Slot;
use crate::platform::{dom, focus};
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::fleet_table {
        battle, face, foe, turn, backs, voice, lanes, their_flagship, their_lanes, our_lanes, our_flagship,
        readout, prompt, use_button, use_name, cancel, hand, energy, energy_held, energy_next,
        undo, undo_name, end_turn, forecast_words, announcer, next_captain,
        their_name, their_perks, their_roster, our_name, our_perks, our_roster,
    }
}

/// It grows as the weaker flagship fails.
pub fn music(table: Option<&Table>) -> Music {
    let tension = table.filter(|table| !table.is_over()).map_or(0.0, |table| {
        let fleets = table.view().board.fleets;
        let [ours, theirs] =
            Side::BOTH.map(|side| f32::from(fleets[side].hull) / f32::from(fleets[side].full_hull));
        1.0 - 0.75 * ours.min(theirs)
    });
    Music::Generated(&sounds::SONG, tension)
}

pub struct TablePage {
    elements: Elements,
    rows: [Row; 2],
    hand: ShipCards,
    rosters: [ShipCards; 2],
    face: Face,
    verdict: Verdict,
    view: BattleView,
    /// Whether the page shows no pick and no refusal.
    is_plain: bool,
}

impl TablePage {
    /// `result` is the page that holds the verdict.
    pub fn find(root: &HtmlElement, result: &Slot) -> Self {
        let page = Elements::find(root);
        Self {
            rows: [
                Row::new(&page.our_lanes, &page.our_flagship, true),
                Row::new(&page.their_lanes, &page.their_flagship, false),
            ],
            hand: ShipCards::new(&page.hand),
            rosters: [ShipCards::new(&page.our_roster), ShipCards::new(&page.their_roster)],
            face: Face::default(),
            verdict: Verdict::find(result),
            view: BattleView::default(),
            is_plain: false,
            elements: page,
        }
    }

    pub fn show(&mut self, table: &Table) {
        let (view, advice) = (table.view(), table.advice());
        let pointer = advice.and_then(|advice| advice.pointer);
        self.view.preview = table.takes_orders().then(|| view.preview());
        let is_plain =
            table.held == Held::Nothing && table.objection.is_none() && table.scene() == Scene::Battle;
        let only_fires =
            std::mem::replace(&mut self.is_plain, is_plain) && is_plain && table.is_opening_fire();
        self.elements.battle.flag("data-firing", only_fires);
        self.elements.end_turn.attribute("aria-disabled", !table.takes_orders());
        // The styles hide the forecasts with no layout, and the first shot to land has the page written.
        if only_fires {
            return;
        }
        let outlook = Outlook { view: &view, held: table.held, preview: self.view.preview.as_ref(), pointer };
        self.rows.iter_mut().for_each(|row| row.show(&outlook));
        self.show_foe(table, &view);
        self.show_hand(table, &view, pointer);
        self.show_console(table, &view, pointer);
        self.elements.battle.flag("inert", table.scene() != Scene::Battle);
        self.elements.battle.attribute("data-viewer", message::spell(&view.side));
        match table.scene() {
            Scene::Battle => {}
            Scene::Rosters => self.show_rosters(table, &view),
            Scene::Passing => self
                .elements
                .next_captain
                .text(text::fleet_passing_heading(story::captain(table.log(), view.board.to_move))),
            Scene::Result => self.verdict.show(table),
        }
    }

    /// Call on every frame, at the table or away from it.
    pub fn perform(&mut self, table: Option<&Table>, cues: Vec<Cue<Sight>>, frame: &mut Frame) {
        // A layer a frame in the menus, and all that is left as a battle begins.
        while frame.audio.prepare_a_little(sounds::ALL) && table.is_some() {}
        for cue in cues {
            if let (Some(sight), Some(table)) = (frame.perform(cue), table) {
                self.see(sight, table);
            }
        }
        table.inspect(|table| self.view.advance(table, frame.seconds as f32, frame.calm));
    }

    fn see(&mut self, sight: Sight, table: &Table) {
        match sight {
            Sight::Landed(event) => self.view.see(event),
            // The focus goes to where the pick can be put, so that a gamepad has one press less to make.
            Sight::Picked
                if matches!(table.held, Held::Card(_) | Held::Aiming(_)) && self.is_pressing_a_pick() =>
            {
                let view = table.view();
                let mut open = lanes().filter(|&lane| table.held.open_command(&view, lane).is_some());
                let row = &self.rows[usize::from(table.held.target_row(&view) != view.side)];
                open.next().inspect(|&lane| focus::give(row.button(lane)));
            }
            Sight::Picked | Sight::Undone => {}
        }
    }

    pub fn draw(&mut self, painter: &Painter, table: &Table, time: f32) {
        if table.scene() == Scene::Result {
            return self.verdict.draw(painter, table, time);
        }
        let (lanes, flagship) = (self.elements.lanes.element(), self.elements.our_flagship.element());
        self.view.lay_out(Layout::measure(table.view().side, lanes, flagship));
        self.view.draw(painter, table, time);
    }

    fn is_pressing_a_pick(&self) -> bool {
        dom::document()
            .active_element()
            .is_some_and(|it| it.matches(":is(.ship-card, .use):focus-visible") == Ok(true))
    }

    fn show_foe(&mut self, table: &Table, view: &View) {
        let (page, board, (mood, remark)) = (&mut self.elements, &view.board, story::remark(table));
        let held = board.fleets[view.side.other()].hand.len() as u32;
        self.face.show(&mut page.face, table.log().rival(), mood);
        page.foe.text(story::captain(table.log(), view.side.other()));
        page.voice.text(remark);
        page.backs.variable("--count", held as f32);
        page.backs.attribute("aria-label", text::fleet_table_their_hand(held));
        page.turn.flag("data-storm", board.turn >= STORM_TURN - 2);
        page.turn.text(match STORM_TURN.saturating_sub(board.turn) {
            0 => text::fleet_table_storm(board.turn, board.storm()),
            turns @ 1..=2 => text::fleet_table_storm_in(board.turn, turns),
            _ => text::fleet_table_turn(board.turn),
        });
    }

    fn show_hand(&mut self, table: &Table, view: &View, pointer: Option<Pointer>) {
        let fleet = &view.board.fleets[view.side];
        let ships: Vec<_> = fleet.hand.iter().map(|&slot| fleet.ship(slot)).collect();
        for (place, (card, &slot)) in self.hand.show(&ships).iter_mut().zip(&fleet.hand).enumerate() {
            let can_go = lanes().any(|lane| Held::Card(slot).open_command(view, lane).is_some());
            card.parts.key.shows_key(Key::CARDS[place]);
            let button = &mut card.parts.root;
            send(button, Message::Card(place));
            button.attribute("aria-pressed", table.held == Held::Card(slot));
            button.flag("data-dear", !can_go);
            button.flag("data-pointed", can_go && pointer == Some(Pointer::Hand));
        }
        let page = &mut self.elements;
        let next = view.board.next_energy(view.side);
        page.energy_held.text(fleet.energy);
        page.energy_next.text(text::fleet_table_next_energy(next));
        page.energy.attribute("aria-label", text::fleet_table_energy(fleet.energy, next));
    }

    fn show_console(&mut self, table: &Table, view: &View, pointer: Option<Pointer>) {
        let (page, is_ours) = (&mut self.elements, table.takes_orders());
        let advice = table.advice().filter(|_| table.objection.is_none());
        page.prompt.text(advice.map_or_else(|| story::prompt(table), |advice| advice.words.to_string()));
        page.readout.flag("data-refused", table.objection.is_some());
        page.readout.flag("data-advice", advice.is_some());
        let usable = table.held.usable(view);
        page.use_button.flag("hidden", usable.is_none());
        page.use_button.flag("data-pointed", pointer == Some(Pointer::Use));
        page.use_button.attribute("aria-pressed", matches!(table.held, Held::Aiming(_)));
        usable.inspect(|&ability| {
            page.use_name.text(text::fleet_table_use(ships::ability_name(ability), USE_COST))
        });
        page.cancel.flag("hidden", table.held == Held::Nothing);
        page.undo_name.text(if is_ours { text::FLEET_TABLE_UNDO } else { text::FLEET_TABLE_SKIP });
        page.undo.attribute("aria-disabled", is_ours && !table.can_undo());
        let can_deploy = legal_commands(&view.board).iter().any(|it| matches!(it, Command::Deploy(..)));
        page.end_turn.flag("data-pointed", pointer == Some(Pointer::EndTurn));
        page.end_turn.flag("data-early", is_ours && can_deploy);
        page.forecast_words
            .text(self.view.preview.as_ref().map(|it| words::forecast(it, view.side)).unwrap_or_default());
        if table.is_still() && (is_ours || table.scene() != Scene::Battle) || table.objection.is_some() {
            page.announcer.text(format_args!(
                "{} {}",
                story::announcement(table),
                advice.map_or("", |it| it.words.words())
            ));
        }
    }

    fn show_rosters(&mut self, table: &Table, view: &View) {
        let page = &mut self.elements;
        let headings =
            [(&mut page.our_name, &mut page.our_perks), (&mut page.their_name, &mut page.their_perks)];
        for ((side, (name, perks)), list) in
            [view.side, view.side.other()].into_iter().zip(headings).zip(&mut self.rosters)
        {
            let fleet = &view.board.fleets[side];
            name.text(story::captain(table.log(), side));
            perks.text(ships::perks(fleet.perks.iter()));
            for (slot, card) in (0..).zip(list.list(&fleet.roster)) {
                card.remark(&fleet.ship(slot), &words::whereabouts(view, side, slot));
            }
        }
    }
}
