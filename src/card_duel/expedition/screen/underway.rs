//! The sheet that every stop but a battle is shown on: a heading, the stores, its subject and one button.

use std::fmt::Display;

use web_sys::HtmlElement;

use super::chart::ChartPage;
use super::duel::DuelPage;
use crate::card_duel::duel::{Duel, Winner, wins_in};
use crate::card_duel::expedition::chart::{Kind, Stop};
use crate::card_duel::expedition::prizes::Prize;
use crate::card_duel::expedition::run::{Run, Stage};
use crate::card_duel::expedition::session::{Message, Session};
use crate::card_duel::expedition::tuning::Rank;
use crate::card_duel::expedition::view::emblems;
use crate::card_duel::expedition::{encounters, words};
use crate::card_duel::fleet::rules::Ship;
use crate::card_duel::fleet::screen::cards::ShipCards;
use crate::card_duel::fleet::screen::face::Face;
use crate::card_duel::fleet::screen::meter::Meter;
use crate::card_duel::fleet::view::art;
use crate::card_duel::fleet::words::ships;
use crate::card_duel::rivals::Mood;
use crate::markup::card_duel as markup;
use crate::text::{Text, card_duel as text};

crate::elements! {
    struct Elements in markup::expedition {
        heading, standing, stores, convoy_button, prizes, host, subject, detail, confirm, perks, convoy,
    }
}

pub struct UnderwayPage {
    elements: Elements,
    meter: Meter,
    host: Face,
    prizes: ShipCards,
    /// Their pictures are painted only when they change.
    offered: Vec<Prize>,
    convoy: ShipCards,
    pub chart: ChartPage,
    pub duel: DuelPage,
}

impl UnderwayPage {
    pub fn find(root: &HtmlElement) -> Self {
        let elements = Elements::find(root);
        Self {
            meter: Meter::find(elements.stores.element()),
            host: Face::default(),
            prizes: ShipCards::new(&elements.prizes),
            offered: Vec::new(),
            convoy: ShipCards::new(&elements.convoy),
            chart: ChartPage::find(root),
            duel: DuelPage::find(root),
            elements,
        }
    }

    pub fn show(&mut self, session: &Session, run: &Run) {
        let (page, convoy, own) = (&mut self.elements, &run.convoy, run.convoy.ships());
        page.standing.text(words::standing(run));
        page.convoy_button.text(text::expedition_ships(own.len() as u32));
        page.convoy_button.flag("hidden", own.is_empty());
        self.meter.show(text::FLEET_SPOT_OUR_FLAGSHIP, convoy.hull, convoy.full_hull, 0);
        if session.picks.shows_convoy {
            page.perks.text(ships::perks(convoy.perks.iter().copied()));
            self.convoy.list(&own);
        }
        match (&run.stage, run.stop()) {
            (Stage::Choice, stop) => self.show_choice(run.prizes(), stop.as_ref(), session.picks.prize),
            (Stage::DuelPick, Some(stop)) => self.show_pick(session, &stop, &own),
            (Stage::Duel(duel), Some(stop)) => self.show_duel(session, &stop, duel),
            _ => self.show_chart(run, session.picks.stop(run)),
        }
    }

    fn brief(&mut self, heading: Text, subject: impl Display, detail: impl Display, button: Option<Text>) {
        let page = &mut self.elements;
        page.heading.text(heading);
        page.subject.text(subject);
        page.detail.text(detail);
        page.confirm.flag("hidden", button.is_none());
        page.confirm.attribute("aria-disabled", false);
        button.inspect(|words| page.confirm.text(words));
    }

    fn show_chart(&mut self, run: &Run, marked: Option<Stop>) {
        self.chart.show(run, marked.as_ref());
        let Some(stop) = marked else { return };
        let is_open = run.open_stops().contains(&stop);
        let button = if is_open { text::EXPEDITION_CHART_GO } else { text::EXPEDITION_CHART_FAR };
        let briefing = words::briefing(&stop, Rank(run.rank));
        self.brief(text::EXPEDITION_CHART_HEADING, words::stop_name(&stop), briefing, Some(button));
        self.elements.confirm.attribute("aria-disabled", !is_open);
        let is_hosted = !matches!(stop.kind, Kind::Shipyard | Kind::Salvage);
        self.host.show(&mut self.elements.host, is_hosted.then_some(stop.rival), Mood::Calm);
    }

    fn show_choice(&mut self, prizes: Vec<Prize>, stop: Option<&Stop>, marked: usize) {
        for (place, (card, prize)) in self.prizes.resize(prizes.len()).iter_mut().zip(&prizes).enumerate() {
            let (name, line) = words::prize(prize);
            match prize {
                Prize::Ship(berth) | Prize::Refit(berth) => card.show(&berth.ship().unwrap_or_default()),
                Prize::Squadron(_, own) => card.show_blank(own.first()),
                _ => card.show_blank(None),
            }
            if self.offered.get(place) != Some(prize) {
                art::paint(&card.parts.art, |painter| emblems::draw_prize(painter, prize));
            }
            card.parts.name.text(&name);
            card.parts.line.text(&line);
            card.parts.label.text(format_args!("{name}. {line}"));
            card.parts.root.attribute("aria-pressed", place == marked);
            card.parts.root.sends(&Message::Prize(place));
        }
        let (subject, detail) = prizes.get(marked).map(words::prize_in_full).unwrap_or_default();
        self.brief(words::choice_heading(stop), subject, detail, Some(text::EXPEDITION_CHOICE_TAKE));
        self.host.show(&mut self.elements.host, None, Mood::Calm);
        self.offered = prizes;
    }

    fn show_pick(&mut self, session: &Session, stop: &Stop, own: &[Ship]) {
        let cards: Vec<_> = own.iter().filter_map(Ship::card).collect();
        self.duel.show_pick(&cards, &encounters::hand(stop), &session.picks);
        let subject = text::expedition_duel_pick(session.picks.trio.len());
        self.brief(
            words::kind(stop.kind),
            subject,
            text::EXPEDITION_DUEL_RULE,
            Some(text::EXPEDITION_DUEL_START),
        );
        self.elements.confirm.attribute("aria-disabled", session.picks.trio.len() != 3);
        self.host.show(&mut self.elements.host, Some(stop.rival), Mood::Calm);
    }

    fn show_duel(&mut self, session: &Session, stop: &Stop, duel: &Duel) {
        let (is_rolling, roll) = (session.is_rolling(), duel.roll_on_show());
        self.duel.show(duel, &session.picks, is_rolling);
        let shown = &duel.state().round_results;
        let wins = wins_in(&shown[..shown.len() - usize::from(is_rolling)]);
        let subject = text::expedition_duel_score(duel.shown_round(), wins.player, wins.opponent);
        let button = duel.persons_turn().is_none().then_some(text::CONTINUE);
        self.brief(words::kind(stop.kind), subject, words::duel_prompt(duel, is_rolling), button);
        let mood = match roll.filter(|_| !is_rolling).map(|roll| roll.winner) {
            Some(Winner::Opponent) => Mood::Pleased,
            Some(_) => Mood::Shaken,
            None => Mood::Thoughtful,
        };
        self.host.show(&mut self.elements.host, Some(stop.rival), mood);
    }
}
