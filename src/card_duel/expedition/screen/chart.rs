//! The chart's buttons, and the picture under them.

use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::card_duel::expedition::chart::{self, COLUMNS, Stop};
use crate::card_duel::expedition::run::Run;
use crate::card_duel::expedition::session::Message;
use crate::card_duel::expedition::view::chart::{Spot, draw};
use crate::card_duel::expedition::words;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { struct Elements in markup::expedition { chart, roads, start } }
crate::elements! { struct Button in markup::expedition_stop { label, kind } }

pub struct ChartPage {
    elements: Elements,
    painter: Painter,
    stops: Vec<(Stop, Button)>,
    /// The seed and the path that the picture is of.
    painted: Option<(u32, Vec<usize>)>,
}

/// In hundredths of the chart: along the way, and across it.
fn put(element: &mut Slot, along: f32, across: f32) {
    element.variable("--along", along * 100.0 / (COLUMNS as f32 + 0.9));
    element.variable("--across", across * 100.0);
}

impl ChartPage {
    pub fn find(root: &HtmlElement) -> Self {
        let mut elements = Elements::find(root);
        put(&mut elements.start, 0.4, 0.5);
        Self {
            painter: Painter::new(elements.roads.element().clone()),
            elements,
            stops: Vec::new(),
            painted: None,
        }
    }

    pub fn show(&mut self, run: &Run, marked: Option<&Stop>) {
        let (columns, open) = (chart::grow(run.seed), run.open_stops());
        for (place, stop) in columns.iter().flatten().enumerate() {
            if place == self.stops.len() {
                self.stops.push((stop.clone(), Button::append_to(&self.elements.chart)));
            }
            let (kept, Button { root, label, kind }) = &mut self.stops[place];
            kept.clone_from(stop);
            let sway = (stop.seed % 9) as f32 / 100.0 - 0.04;
            put(
                root,
                stop.column as f32 + 1.3,
                (stop.row as f32 + 0.5) / columns[stop.column].len() as f32 + sway,
            );
            kind.text(words::kind(stop.kind));
            root.sends(&Message::Stop(stop.column, stop.row));
            label.text(text::expedition_chart_stop(stop.column + 1, words::stop_name(stop)));
            root.attribute("aria-pressed", Some(stop) == marked);
            root.attribute("data-kind", stop.kind);
            root.flag("data-open", open.contains(stop));
            root.flag("disabled", stop.column < run.path.len());
        }
    }

    /// It is painted only when it or its size has changed, and then scrolled to the way on.
    pub fn draw(&mut self, run: &Run) {
        let is_stale =
            self.painted.as_ref().is_none_or(|(seed, path)| (*seed, path) != (run.seed, &run.path));
        if !(self.painter.canvas.fit() || is_stale) || self.painter.canvas.is_collapsed() {
            return;
        }
        self.painted = Some((run.seed, run.path.clone()));
        let corner = dom::bounds(self.elements.chart.element()).0;
        let measure = |element: &Slot| {
            let (own, size) = dom::bounds(element.element());
            (own + size / 2.0 - corner, size.x * 0.43)
        };
        let spots = self.stops.iter().map(|(stop, button)| {
            let (at, radius) = measure(&button.root);
            Spot { stop, at, radius }
        });
        self.painter.begin();
        self.painter.clear();
        draw(&self.painter, &spots.collect::<Vec<_>>(), measure(&self.elements.start).0, run);
        if let Some((_, next)) = self.stops.iter().find(|(stop, _)| stop.column == run.path.len()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            next.root.element().scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}
