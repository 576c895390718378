//! Whole visits to the game's pages, without a browser.

mod campaign;
mod links;
mod pool;
mod random;
mod reloads;
mod table;

use pocket_arcade::card_duel::progress::Progress;
use pocket_arcade::card_duel::session::table::{Message as AtTable, Table};
use pocket_arcade::card_duel::session::{self, Message, Mode, Scene, Session, Sight};
use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::{MemoryStore, Save};
use pocket_arcade::engine::synth::Sound;

const FRESH_SEED: u32 = 77;
const CONFIRM: Message = Message::Pool(session::pool::Message::Confirm);

/// A browser's tab: it follows the links that its session asks for, and keeps the other cues.
struct Tab {
    store: MemoryStore,
    save: Save,
    link: String,
    session: Session,
    cues: Vec<Cue<Sight>>,
}

impl Tab {
    /// `page` is what follows `#/card-duel`.
    fn open(page: &str) -> Self {
        Self::with_store(MemoryStore::default(), format!("#/card-duel{page}"))
    }

    fn with_store(store: MemoryStore, link: String) -> Self {
        let mut save = Save::new(Box::new(store.clone()));
        let session = Session::open(&Link::parse(&link).unwrap(), &mut save, || FRESH_SEED).unwrap();
        let mut tab = Self { store, save, link, session, cues: Vec::new() };
        tab.follow_cues();
        tab
    }

    /// Another tab with the same save.
    fn beside(&self, page: &str) -> Self {
        Self::with_store(self.store.clone(), format!("#/card-duel{page}"))
    }

    fn page(&self) -> &str {
        self.link.strip_prefix("#/card-duel").unwrap()
    }

    fn follow_cues(&mut self) {
        for cue in self.session.take_cues() {
            match cue {
                Cue::Show(Sight::Go(link) | Sight::Redirect(link)) => {
                    *self = Self::with_store(self.store.clone(), link)
                }
                cue => self.cues.push(cue),
            }
        }
    }

    fn send(&mut self, message: Message) {
        self.session.handle(message, &mut self.save);
        self.follow_cues();
    }

    fn press(&mut self, message: AtTable) {
        self.send(Message::Table(message));
    }

    fn wait(&mut self, seconds: f32) {
        self.session.advance(seconds, &mut self.save);
        self.follow_cues();
    }

    fn catch_up(&mut self) {
        self.session.catch_up(&mut self.save);
        self.follow_cues();
    }

    fn scene(&self) -> Scene {
        self.session.mode().scene()
    }

    fn table(&self) -> &Table {
        self.session.mode().table().unwrap()
    }

    fn progress(&mut self) -> Progress {
        self.save.read()
    }

    /// Whether `sound` has played since this was last asked.
    fn heard(&mut self, sound: &Sound) -> bool {
        let is_it =
            |cue| matches!(cue, Cue::Play(played) | Cue::PlayAt(played, _) if std::ptr::eq(played, sound));
        std::mem::take(&mut self.cues).into_iter().any(is_it)
    }

    /// Plays the leftmost card at each turn.
    fn play_until(&mut self, scene: Scene) {
        for _ in 0..40 {
            let duel = self.table().duel();
            match duel.persons_turn() {
                _ if self.scene() == scene => return,
                Some(side) => {
                    let leftmost = duel.state().playable(side).next().unwrap();
                    self.press(AtTable::LayOwn(leftmost));
                }
                None if self.scene() == Scene::Roll => self.press(AtTable::Continue),
                None => self.wait(1.0),
            }
        }
        panic!("the duel never came to {scene:?}");
    }
}
