//! A battle's keys. Every one of them also has a button that the arrows or a gamepad can reach.

use crate::text::card_duel as text;

crate::controls! {
    pub enum Key {
        Card1("fleet-card-1", text::FLEET_KEY_CARD_1, ["Digit1", "Numpad1"]),
        Card2("fleet-card-2", text::FLEET_KEY_CARD_2, ["Digit2", "Numpad2"]),
        Card3("fleet-card-3", text::FLEET_KEY_CARD_3, ["Digit3", "Numpad3"]),
        Card4("fleet-card-4", text::FLEET_KEY_CARD_4, ["Digit4", "Numpad4"]),
        Lane1("fleet-lane-1", text::FLEET_KEY_LANE_1, ["KeyQ"]),
        Lane2("fleet-lane-2", text::FLEET_KEY_LANE_2, ["KeyW"]),
        Lane3("fleet-lane-3", text::FLEET_KEY_LANE_3, ["KeyE"]),
        Lane4("fleet-lane-4", text::FLEET_KEY_LANE_4, ["KeyR"]),
        Lane5("fleet-lane-5", text::FLEET_KEY_LANE_5, ["KeyT"]),
        Use("fleet-use", text::FLEET_KEY_USE, ["KeyA", "Pad1RB", "Pad2RB"]),
        Undo("fleet-undo", text::FLEET_KEY_UNDO, ["KeyZ", "Pad1X", "Pad2X"]),
        EndTurn("fleet-end-turn", text::FLEET_KEY_END_TURN, ["KeyF", "Pad1Y", "Pad2Y"]),
    }
}

impl Key {
    pub const CARDS: [Self; 4] = [Self::Card1, Self::Card2, Self::Card3, Self::Card4];
    pub const LANES: [Self; 5] = [Self::Lane1, Self::Lane2, Self::Lane3, Self::Lane4, Self::Lane5];
}
