//! The ten places and the two flagships: their figures, and what ending the turn will do to each.

use web_sys::HtmlElement;

use super::cards::Figures;
use super::meter::Meter;
use super::presses::send;
use crate::card_duel::fleet::controls::Key;
use crate::card_duel::fleet::rules::{Event, Forecast, Lane, Preview, Ship, Side, Spot, View, lanes};
use crate::card_duel::fleet::table::coach::Pointer;
use crate::card_duel::fleet::table::{Held, Message};
use crate::card_duel::fleet::words::{board as words, ships, story};
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { struct CellParts in markup::fleet_cell { label, forecast, key, ability } }

struct Cell {
    parts: CellParts,
    figures: Figures,
}

/// One side's half of the board.
pub struct Row {
    is_ours: bool,
    cells: Vec<Cell>,
    meter: Meter,
}

/// What the board is to show.
pub struct Outlook<'a> {
    pub view: &'a View,
    pub held: Held,
    pub preview: Option<&'a Preview>,
    pub pointer: Option<Pointer>,
}

impl Row {
    pub fn new(list: &Slot, flagship: &Slot, is_ours: bool) -> Self {
        let cell = |lane| {
            let mut parts = CellParts::append_to(list);
            send(&mut parts.root, if is_ours { Message::Ours(lane) } else { Message::Theirs(lane) });
            if is_ours {
                parts.key.shows_key(Key::LANES[usize::from(lane)]);
            }
            Cell { figures: Figures::find(parts.root.element()), parts }
        };
        Self { is_ours, cells: lanes().map(cell).collect(), meter: Meter::find(flagship.element()) }
    }

    pub fn button(&self, lane: Lane) -> &HtmlElement {
        self.cells[usize::from(lane)].parts.root.element()
    }

    pub fn show(&mut self, outlook: &Outlook) {
        let Outlook { view, held, preview, pointer } = *outlook;
        let side = if self.is_ours { view.side } else { view.side.other() };
        let (fleet, loss) = (&view.board.fleets[side], preview.map_or(0, |it| it.flagships[side].damage));
        self.meter.show(story::spot(view, Spot::Flagship(side)), fleet.hull, fleet.full_hull, loss);
        for (lane, cell) in lanes().zip(&mut self.cells) {
            // A lane that the held ship could go to shows what would happen if it did.
            let supposed = held.supposing(view, lane);
            let is_target = held.open_command(view, lane).is_some() && held.target_row(view) == side;
            let preview = supposed.as_ref().or(preview);
            let outcome = preview.map(|it| words::lane_forecast(it, view.side, lane)).unwrap_or_default();
            let (kind, tag) = preview.map(|preview| tag(preview, side, lane)).unwrap_or_default();
            cell.show_ship(view, side, lane);
            cell.parts.forecast.text(tag);
            cell.parts.forecast.attribute("data-kind", kind);
            let button = &mut cell.parts.root;
            let label = format!("{} {outcome}", words::place(view, side, lane));
            cell.parts.label.text(if is_target { text::fleet_place_target(label) } else { label });
            button.flag("data-target", is_target);
            button.flag("data-held", held.place(view) == Some((side, lane)));
            let pointed = if self.is_ours { Pointer::Ours(lane) } else { Pointer::Theirs(lane) };
            button.flag("data-pointed", pointer == Some(pointed));
        }
    }
}

impl Cell {
    fn show_ship(&mut self, view: &View, side: Side, lane: Lane) {
        let (fleet, enemy) = (&view.board.fleets[side], &view.board.fleets[side.other()]);
        let unit = fleet.at(lane).filter(|unit| !unit.face_down || unit.slot.is_some());
        let ability = unit.and_then(|unit| unit.ship.ability);
        let is_faster =
            unit.zip(enemy.exposed(lane)).is_some_and(|(it, foe)| it.ship.agility > foe.ship.agility);
        let is_ready = unit.is_some_and(|it| !it.has_used) && ability.is_some_and(|it| it.is_used());
        self.figures.show(unit.map(|unit| Ship {
            attack: fleet.attack_at(lane),
            hull: unit.hull,
            ..unit.ship
        }));
        self.figures.hull.flag("data-hurt", unit.is_some_and(|unit| unit.damage() > 0));
        self.figures.agility.flag("data-first", is_faster);
        self.parts.ability.text(ability.map_or("", |ability| ships::ability_name(ability).words()));
        self.parts.ability.flag("data-ready", is_ready && side == view.side);
    }
}

/// The kind and the words of what a place's tag says. An empty one counts the shots that pass through it.
fn tag(preview: &Preview, side: Side, lane: Lane) -> (&'static str, String) {
    let raid = preview.events.iter().find_map(|&event| match event {
        Event::Fired { from, at: Spot::Flagship(_), damage } if from == Spot::Ship(side.other(), lane) => {
            Some(damage)
        }
        _ => None,
    });
    match (preview.ships[side][usize::from(lane)], raid) {
        (_, Some(damage)) => ("raid", damage.to_string()),
        (Forecast { sinks: true, .. }, _) => ("sinks", text::FLEET_TABLE_SINKS.to_string()),
        (Forecast { damage: 0, .. }, _) => ("", String::new()),
        (Forecast { damage, .. }, _) => ("hit", format!("−{damage}")),
    }
}
