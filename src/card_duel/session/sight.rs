//! What a session asks its screen to do once, besides its sounds.

use crate::card_duel::timing::Moment;

#[derive(Debug, Clone, PartialEq)]
pub enum Sight {
    /// The player goes on to this link.
    Go(String),
    /// The same, and this page leaves the history.
    Redirect(String),
    /// Another duel has taken the place of the one on the table.
    NewDeal,
    /// The session has another mode, under the same link.
    NewPage,
    /// A friend has changed something.
    Followed,
    /// The roll on show has reached this moment.
    Roll(Moment),
}
