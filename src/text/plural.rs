//! Which form of a string goes with a count.

use std::cell::Cell;

use super::Text;

/// Unicode's plural categories, as `Intl.PluralRules` spells them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

thread_local! {
    static RULE: Cell<fn(u32) -> Category> = const { Cell::new(english) };
}

fn english(count: u32) -> Category {
    if count == 1 { Category::One } else { Category::Other }
}

/// Puts another rule in place of the English one.
pub fn set_rule(rule: fn(u32) -> Category) {
    RULE.set(rule);
}

pub fn choose(count: u32, one: &'static str, other: &'static str) -> Text {
    Text::new(if RULE.get()(count) == Category::One { one } else { other })
}
