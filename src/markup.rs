//! The `.html` files under `src`. The build makes a module of each, such as `wizard_duels::help`,
//! with its `MARKUP` and the names of its `slots`.
//!
//! | In the file | Meaning |
//! | --- | --- |
//! | `{{play}}` | That string of the area's catalogue, between tags or in an attribute |
//! | `{{hint \| key=<kbd data-key="fire"></kbd>}}` | The same, with markup for its placeholder `{key}` |
//! | `{{> primer}}` | The area's `primer.html` |
//! | `data-slot="hp-bar"` | The field `hp_bar` of an `elements!` struct |
//! | `data-when="title result"` | Shown only in those scenes |
//! | `data-main` | The scene's main button |
//! | `data-action="rules:classic"` | A click sends that message |
//! | `data-field="set:music"` | A change sends that message, with the input's value as its payload |
//! | `data-control="fire"` | That control is pressed as a finger lands, and held until it lifts |
//! | `data-key="fire"` | Shows that control's key |

use std::fmt::Display;

use crate::text::{self, Text};

include!(concat!(env!("OUT_DIR"), "/markup.rs"));

#[derive(Debug, Clone, Copy)]
pub struct Markup(pub &'static [Piece]);

#[derive(Debug)]
pub enum Piece {
    Html(&'static str),
    /// With the markup for each placeholder.
    Words(Text, &'static [(&'static str, &'static str)]),
    Part(Markup),
}

impl Markup {
    pub fn html(self) -> String {
        self.0.iter().map(Piece::html).collect()
    }
}

impl Piece {
    fn html(&self) -> String {
        match self {
            Self::Html(html) => (*html).to_owned(),
            Self::Words(text, fillings) => {
                let values: Vec<_> =
                    fillings.iter().map(|(name, html)| (*name, html as &dyn Display)).collect();
                text::fill(&escape(text.words()), &values)
            }
            Self::Part(markup) => markup.html(),
        }
    }
}

/// Enough for text between tags, and for an attribute in double quotes.
fn escape(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
