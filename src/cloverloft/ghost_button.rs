//! The button of a result that copies a link to its ghost.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::ghost::Haunting;
use crate::markup::cloverloft as markup;
use crate::platform::{dom, files};
use crate::text::cloverloft as text;

crate::elements! { pub struct GhostButton in markup::ghost_button { send_ghost, ghost_link } }

impl GhostButton {
    pub fn offer(&self, haunting: &Haunting) {
        let mut page = self.afresh();
        page.send_ghost.flag("hidden", haunting.link().is_none());
        page.send_ghost.text(text::GHOST_SEND);
        page.ghost_link.flag("hidden", true);
    }

    /// Where the clipboard is refused, the link is left selected for the player to copy.
    pub fn copy(&self, haunting: &Haunting) {
        let mut page = self.afresh();
        let link = format!("{}{}", dom::site(), haunting.link().unwrap_or_default());
        page.ghost_link.attribute("value", &link);
        files::copy(&link, move |copied| {
            page.send_ghost.text(if copied { text::GHOST_COPIED } else { text::RESULT_SELECTED });
            page.ghost_link.flag("hidden", copied);
            if !copied {
                page.ghost_link.element().unchecked_ref::<HtmlInputElement>().select();
            }
        });
    }

    /// The clipboard answers later, and needs slots of its own.
    fn afresh(&self) -> Self {
        Self::find(self.root.element())
    }
}
