//! A screen's hold on its markup: a struct of its elements, and its scenes.
//!
//! | Attribute | Meaning |
//! | --- | --- |
//! | `data-slot="hp-bar"` | The field `hp_bar` of an [`elements!`](crate::elements) struct |
//! | `data-when="title result"` | Shown only in those scenes |
//! | `data-main` | The scene's main button |
//! | `data-action="play"` | A click sends that message |
//! | `data-control="fire"` | Pressed as a finger lands, and held until it lifts |
//! | `data-field="set:music"` | A change to this input sends that message, with its value |
//! | `data-key="fire"` | Shows the key for that control |
//! | `data-game-name` | Is given the name on the game's tile |

use std::cell::Cell;

use web_sys::HtmlElement;

use super::slot::Slot;
use super::{dom, focus};

/// Declares a struct with `root` and a [`Slot`] for each name. A name that the markup lacks fails the build.
///
/// `fill` puts the markup inside an element, which is then the root. `append_to` adds it to a list,
/// and its one outer element is the root. `find` takes hold of markup that is already there.
#[macro_export]
macro_rules! elements {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident in $($file:ident)::+ { $($field:ident),* $(,)? }) => {
        $(#[$meta])*
        $visibility struct $name {
            #[allow(dead_code, reason = "not every root is written to")]
            pub root: $crate::platform::slot::Slot,
            $(pub $field: $crate::platform::slot::Slot,)*
        }

        #[allow(dead_code, reason = "most markup is mounted in only one way")]
        impl $name {
            pub fn fill(root: &web_sys::HtmlElement) -> Self {
                root.set_inner_html(&$($file)::+::MARKUP.html());
                Self::find(root)
            }

            pub fn append_to(list: &$crate::platform::slot::Slot) -> Self {
                Self::find(list.append($($file)::+::MARKUP).element())
            }

            pub fn find(root: &web_sys::HtmlElement) -> Self {
                #[allow(unused_imports, reason = "a drawing has no slots")]
                use $($file)::+::slots;
                Self {
                    $($field: $crate::platform::slot::Slot::find(root, slots::$field),)*
                    root: $crate::platform::slot::Slot::new(root.clone()),
                }
            }
        }
    };
}

thread_local! {
    static IS_NEW_SCREEN: Cell<bool> = const { Cell::new(false) };
}

/// Makes the buttons ignore a run of presses that is under way. A change of scene or link does this by
/// itself. Call it when buttons take on a new meaning within a scene, as when the turn passes.
pub fn new_screen() {
    IS_NEW_SCREEN.set(true);
}

pub fn take_new_screen() -> bool {
    IS_NEW_SCREEN.take()
}

/// Shows the parts of some markup that are marked `data-when` with one variant of `S`.
pub struct Scenes<S> {
    root: HtmlElement,
    shown: Option<S>,
}

impl<S: Copy + PartialEq + Into<&'static str>> Scenes<S> {
    pub fn new(root: &Slot) -> Self {
        Self { root: root.element().clone(), shown: None }
    }

    pub fn shown(&self) -> Option<S> {
        self.shown
    }

    /// Shows what belongs to `scene`, hides the rest, and puts the focus on its main button.
    pub fn show(&mut self, scene: S) {
        if self.shown.replace(scene) != Some(scene) {
            show(&self.root, scene.into());
        }
    }
}

fn show(root: &HtmlElement, scene: &str) {
    new_screen();
    dom::set_attribute(root, "data-scene", scene);
    for part in dom::all(root, "[data-when]") {
        let scenes = part.get_attribute("data-when").unwrap_or_default();
        part.set_hidden(!scenes.split(' ').any(|name| name == scene));
    }
    focus::give_to_main_button(root);
}
