//! What the browser knows about the page's language.

use js_sys::{Array, Intl, Object};

use super::dom;
use crate::text::plural::{self, Category};

thread_local! {
    static PLURALS: Intl::PluralRules =
        Intl::PluralRules::new(&Array::of1(&language().into()), &Object::new());
}

fn language() -> String {
    dom::root().get_attribute("lang").unwrap_or_else(|| "en".to_owned())
}

pub fn use_browser_plurals() {
    plural::set_rule(|count| {
        String::from(PLURALS.with(|rules| rules.select(count.into()))).parse().unwrap_or(Category::Other)
    });
}
