use pocket_arcade::card_duel::duel::Front;
use pocket_arcade::card_duel::session::{Bookmark, consequences, map, pool};
use pocket_arcade::engine::rule_set::Difficulty;

use super::*;

impl Tab {
    /// The same link, with a seed that would deal another rival.
    fn reloaded(&self) -> Self {
        self.reloaded_with(self.session.bookmark().unwrap())
    }

    fn reloaded_with(&self, bookmark: Bookmark) -> Self {
        let mut tab = self.beside(self.page());
        tab.session =
            Session::open(&Link::parse(&self.link).unwrap(), &mut tab.save, || FRESH_SEED + 1).unwrap();
        tab.session.return_to(bookmark, &mut tab.save);
        tab
    }

    fn toggle(&mut self, id: &str) {
        self.send(Message::Pool(pool::Message::Toggle(id.to_owned())));
    }

    fn hands(&self) -> [Option<[&'static str; 3]>; 2] {
        let Mode::Pool(pool) = self.session.mode() else { panic!("{} is not a pool", self.link) };
        [pool.hand(), pool.threat()].map(|hand| hand.map(|hand| hand.map(|card| card.id)))
    }
}

#[test]
fn a_pick_and_the_dealt_rival_come_back() {
    let mut tab = Tab::open("/card-pool?difficulty=easy");
    tab.send(Message::Pool(pool::Message::Difficulty(Difficulty::Hard)));
    tab.toggle("mirage");
    assert_eq!(tab.reloaded().hands(), tab.hands());
    assert_eq!(tab.hands()[0], Some(["manta", "creditor", "mirage"]));
}

#[test]
fn the_first_persons_hand_and_the_question_come_back() {
    let mut tab = Tab::open("/card-pool?players=2");
    tab.toggle("bulwark");
    tab.send(CONFIRM);
    assert_eq!((tab.reloaded().scene(), tab.reloaded().hands()), (Scene::SecondPick, tab.hands()));
    tab.beside("/card-pool").send(CONFIRM);
    tab.send(CONFIRM);
    assert_eq!(tab.reloaded().scene(), Scene::Replace);
}

#[test]
fn a_bookmark_cannot_bring_a_ship_that_the_fleet_lacks() {
    let ids = |ids: [&str; 3]| ids.map(str::to_owned).to_vec();
    let tab = Tab::open("/card-pool?players=2").reloaded_with(Bookmark::Pool {
        seed: 0,
        difficulty: None,
        with_fronts: false,
        first_hand: ids(["nova", "manta", "mirage"]),
        picked: ids(["manta", "manta", "wisp"]),
        is_asking: true,
    });
    assert_eq!((tab.scene(), tab.hands()), (Scene::FirstPick, [None, None]));
}

#[test]
fn the_chosen_quest_front_roll_review_and_salvage_come_back() {
    let mut tab = Tab::open("/campaign?seed=2");
    tab.send(Message::Map(map::Message::Choose("old-wall".to_owned())));
    assert!(matches!(tab.reloaded().session.mode(), Mode::Map(map) if map.chosen().id == "old-wall"));

    let mut practice = Tab::open(
        "/duel?seed=1&player=1.1.9,1.1.9,1.1.9&opponent=1.1.1,1.1.1,1.1.1&fronts=attack,attack,agility",
    );
    practice.press(AtTable::NextFront);
    assert_eq!(practice.reloaded().table().front(), Some(Front::Agility));

    let mut tab = tab.beside("/campaign/card-pool?quest=harbour-dues&seed=2");
    tab.send(CONFIRM);
    tab.play_until(Scene::Roll);
    assert!(tab.reloaded().table().is_rolling());
    tab.wait(4.0);
    assert!(!tab.reloaded().table().is_rolling());
    tab.play_until(Scene::Result);
    tab.press(AtTable::ToggleReview);
    assert_eq!(tab.reloaded().scene(), Scene::Review);
    tab.press(AtTable::Finish);
    tab.send(Message::Consequences(consequences::Message::Choose("courier".to_owned())));
    let mut tab = tab.reloaded();
    tab.send(Message::Consequences(consequences::Message::Accept));
    assert_eq!(tab.progress().campaign.salvaged, ["courier"]);
}
