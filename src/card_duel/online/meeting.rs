//! Two friends in a room: keeps both accounts, and has a session show the duel that they come to.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::account::{Account, Deed, Foul, Secret, promise_of};
use super::reckoning::{Reckoning, reckon};
use crate::card_duel::cards;
use crate::card_duel::duel::{PerSide, Side};
use crate::card_duel::progress::Progress;
use crate::card_duel::session::{Message, Mode, Session, pool, table};
use crate::engine::save::Save;
use crate::online::line::{Line, News, Status};
use crate::online::room::Place;
use crate::text::{Text, card_duel as text};

/// Long enough to reload, or to come back from another app.
pub const REVEAL_SECONDS: f32 = 60.0;
/// A shorter wait is not worth a word.
const HICCUP_SECONDS: f32 = 1.0;

/// What a reload must bring back.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Ledger {
    mine: Account,
    /// The friend may not have had the end of it.
    my_last: Option<Account>,
    theirs: Account,
    /// The friend has gone on to pick for another duel.
    their_next: Option<Account>,
    /// Behind the promise of our latest card.
    secret: Secret,
}

#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    place: Option<Place>,
    ledger: Ledger,
    rolls_seen: usize,
    page: Option<crate::card_duel::session::Bookmark>,
}

pub struct Meeting {
    pub line: Line<Account>,
    pub session: Session,
    /// The session's own, in which every ship is owned. Nothing of an online duel is saved.
    save: Save,
    ledger: Ledger,
    reckoning: Option<Reckoning>,
    seconds_unrevealed: f32,
}

impl Meeting {
    pub fn new(line: Line<Account>, progress: &Progress) -> Self {
        let mut save = Save::scratch(Default::default());
        save.update(|own: &mut Progress| {
            own.campaign.salvaged =
                cards::all().filter(|card| !card.starter).map(|card| card.id.to_owned()).collect();
            (own.tutorial_seen, own.with_fronts) = (progress.tutorial_seen, progress.with_fronts);
            own.last_pick.clone_from(&progress.last_pick);
        });
        let [a, b, c, d, ..] = (line.ours.random)();
        let mine = Account { visit: u32::from_le_bytes([a, b, c, d]), ..Account::default() };
        let session = Session::with_friend(line.seat() == 0, &mut save);
        Self {
            line,
            session,
            save,
            ledger: Ledger { mine, ..Ledger::default() },
            reckoning: None,
            seconds_unrevealed: 0.0,
        }
    }

    pub fn handle(&mut self, message: Message) {
        use table::Message::{Finish, Lay, LayOwn};
        let before = self.ledger.mine.clone();
        match (message, self.session.mode()) {
            (Message::Play, _) if self.forfeit().is_some() => self.go_on_to_next(),
            (Message::Table(Finish), Mode::Table(table)) if !table.is_in_play() => self.go_on_to_next(),
            (Message::Play, Mode::Pool(_)) => {}
            _ if self.needs_lobby() => {}
            (Message::Pool(pool::Message::Confirm), Mode::Pool(pool)) => {
                self.ledger.mine.pick = pool.hand().map(|hand| cards::ids(&hand))
            }
            (Message::Table(Lay(Side::Player, card) | LayOwn(card)), Mode::Table(table)) => {
                let has_laid = self.ledger.mine.deeds.len() > 2 * table.duel().state().round_results.len();
                if let Some(front) = table
                    .front()
                    .filter(|_| card < 3 && table.duel().can_lay(Side::Player, card) && !has_laid)
                {
                    self.ledger.secret = (self.line.ours.random)();
                    self.ledger.mine.deeds.push(Deed::Lay {
                        card: card as u8,
                        front,
                        promise: promise_of(&self.ledger.secret),
                    });
                }
            }
            (Message::Table(Lay(..) | table::Message::Restart), _) => {}
            (message, _) => self.session.handle(message, &mut self.save),
        }
        self.settle(&before);
    }

    /// Takes up what the line has heard, and lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.session.advance(seconds, &mut self.save);
        for news in self.line.take_news() {
            let before = self.ledger.mine.clone();
            match news {
                News::Met => self
                    .ledger
                    .my_last
                    .iter()
                    .chain([&before])
                    .for_each(|account| self.line.say(account.clone())),
                News::Said(account) => self.take_down(account),
                News::Parted => {}
            }
            self.settle(&before);
        }
        // Our own lost connection is not held against the friend.
        let can_hear = matches!(self.line.status(), Status::Waiting | Status::Greeting | Status::Together);
        let is_owed = can_hear
            && self.reckoning.as_ref().is_some_and(|it| it.awaits_reveals)
            && self.forfeit().is_none();
        self.seconds_unrevealed = if is_owed { self.seconds_unrevealed + seconds } else { 0.0 };
        if self.seconds_unrevealed > REVEAL_SECONDS {
            self.ledger.mine.complaint = Some(Foul::MissingReveal);
            self.line.say(self.ledger.mine.clone());
        }
    }

    /// Whether the room, and not the pool or the table, should have the screen.
    pub fn needs_lobby(&self) -> bool {
        match self.line.status() {
            _ if self.forfeit().is_some() => true,
            Status::Idle | Status::Failed(_) => true,
            _ if self.reckoning.is_some() => false,
            status => status != Status::Together || self.ledger.mine.pick.is_some(),
        }
    }

    pub fn forfeit(&self) -> Option<Text> {
        match (self.ledger.mine.complaint, self.ledger.theirs.complaint) {
            (Some(Foul::BrokenRule), _) => Some(text::ONLINE_BROKEN_RULE),
            (Some(Foul::FalseReveal), _) => Some(text::ONLINE_FALSE_REVEAL),
            (Some(Foul::MissingReveal), _) => Some(text::ONLINE_MISSING_REVEAL),
            (None, Some(_)) if !self.reckoning.as_ref().is_some_and(|it| it.duel.is_over()) => {
                Some(text::ONLINE_FORFEITED)
            }
            _ => None,
        }
    }

    /// What the player should know while the table has the screen.
    pub fn warning(&self) -> Option<String> {
        if self.seconds_unrevealed > HICCUP_SECONDS {
            return Some(text::online_unrevealed((REVEAL_SECONDS - self.seconds_unrevealed).ceil() as u32));
        }
        let has_result = self.session.mode().table().is_some_and(|table| !table.is_in_play());
        (has_result && self.ledger.their_next.is_some() && !self.line.is_troubled())
            .then(|| text::ONLINE_WANTS_REMATCH.to_string())
    }

    /// The session's, with the host as the player on both machines.
    pub fn state(&self) -> Value {
        let mut state = self.session.snapshot_as_seen_by(self.side());
        if self.needs_lobby() && self.reckoning.is_none() {
            state["phase"] = "title".into();
        }
        state["online"] =
            self.line.snapshot(self.line.status() == Status::Together, self.forfeit().is_some());
        state
    }

    pub fn bookmark(&self) -> Bookmark {
        let rolls_seen = self.session.mode().table().map_or(0, |table| table.duel().log().continued);
        Bookmark {
            place: self.line.place().cloned(),
            ledger: self.ledger.clone(),
            rolls_seen,
            page: self.session.bookmark(),
        }
    }

    pub fn return_to(&mut self, Bookmark { place, ledger, rolls_seen, page }: Bookmark) {
        let Some(place) = place else { return };
        self.line.sit(place);
        self.session = Session::with_friend(self.line.seat() == 0, &mut self.save);
        self.ledger = ledger;
        self.reckoning = self.reckon().ok().flatten();
        if let Some(Reckoning { duel, .. }) = &self.reckoning {
            self.session.follow(duel.seen_by(self.side(), rolls_seen), &mut self.save);
        }
        page.into_iter().for_each(|page| self.session.return_to(page, &mut self.save));
    }

    fn side(&self) -> Side {
        Side::BOTH[self.line.seat()]
    }

    fn reckon(&self) -> Result<Option<Reckoning>, (Side, Foul)> {
        reckon(PerSide::from_fn(
            |side| if side == self.side() { &self.ledger.mine } else { &self.ledger.theirs },
        ))
    }

    fn take_down(&mut self, account: Account) {
        if self.ledger.mine.against != Some(account.visit) {
            let (visit, against) = (self.ledger.mine.visit, Some(account.visit));
            self.begin(Ledger {
                mine: Account { visit, against, ..Account::default() },
                ..Ledger::default()
            });
        }
        let Ledger { mine, theirs, their_next, .. } = &mut self.ledger;
        match account.number.checked_sub(mine.number).filter(|_| account.against == Some(mine.visit)) {
            Some(0) if self.reckoning.is_some() && !account.continues(theirs) => {
                _ = mine.complaint.get_or_insert(Foul::BrokenRule)
            }
            Some(0) => *theirs = account,
            Some(1) => *their_next = Some(account),
            _ => {}
        }
    }

    fn go_on_to_next(&mut self) {
        let Ledger { mine, their_next, .. } = self.ledger.clone();
        self.save.update(|progress: &mut Progress| {
            progress.last_pick = mine.pick.iter().flatten().cloned().collect()
        });
        let next = Account {
            visit: mine.visit,
            against: mine.against,
            number: mine.number + 1,
            ..Account::default()
        };
        self.begin(Ledger {
            mine: next,
            my_last: Some(mine),
            theirs: their_next.unwrap_or_default(),
            ..Ledger::default()
        });
    }

    fn begin(&mut self, ledger: Ledger) {
        (self.ledger, self.reckoning) = (ledger, None);
        self.session = Session::with_friend(self.line.seat() == 0, &mut self.save);
    }

    /// Does whatever now falls to us, shows the duel as it stands, and tells the friend of any change since `before`.
    fn settle(&mut self, before: &Account) {
        if self.reckoning.is_none() {
            self.agree_on_fronts();
        }
        loop {
            match self.reckon() {
                Ok(reckoning) => self.reckoning = reckoning,
                Err((_, foul)) => _ = self.ledger.mine.complaint.get_or_insert(foul),
            }
            let is_due =
                self.reckoning.as_ref().is_some_and(|it| it.awaits_reveals) && self.forfeit().is_none();
            if !is_due || !matches!(self.ledger.mine.deeds.last(), Some(Deed::Lay { .. })) {
                break;
            }
            self.ledger.mine.deeds.push(Deed::Reveal(self.ledger.secret));
        }
        if let Some(Reckoning { duel, .. }) = &self.reckoning {
            let rolls_seen = self.session.mode().table().map_or(0, |table| table.duel().log().continued);
            self.session.follow(duel.seen_by(self.side(), rolls_seen), &mut self.save);
        }
        if self.ledger.mine != *before {
            self.line.say(self.ledger.mine.clone());
        }
    }

    /// The host chooses. A guest who picked for the other kind of duel picks again.
    fn agree_on_fronts(&mut self) {
        let Ledger { mine, theirs, .. } = &mut self.ledger;
        if self.line.seat() == 0 {
            mine.choice += u32::from(self.session.pick_with_fronts(None) != mine.with_fronts());
        } else if mine.choice != theirs.choice {
            (mine.choice, mine.pick) = (theirs.choice, None);
        }
        self.session.pick_with_fronts(Some(mine.with_fronts()));
    }
}
