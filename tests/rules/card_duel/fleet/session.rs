//! A single battle's session: the builder, the table, undo, saves and two players.

use pocket_arcade::card_duel::fleet::controls::Key;
use pocket_arcade::card_duel::fleet::designs::{self, Flaw};
use pocket_arcade::card_duel::fleet::progress::Progress;
use pocket_arcade::card_duel::fleet::session::{Message, Scene, Session, builder};
use pocket_arcade::card_duel::fleet::table::Message::{Card, EndTurn, Ours, Ready, Theirs, Undo, Use};
use pocket_arcade::card_duel::fleet::table::coach::Pointer;
use pocket_arcade::card_duel::fleet::table::{self, Held, Objection, Table};
use pocket_arcade::card_duel::fleet::words::story;
use pocket_arcade::markup::card_duel as markup;
use serde_json::{Value, json};

use super::*;
use crate::screens::check_markup;

struct Visit {
    session: Session,
    save: Save,
}

impl Visit {
    fn open(options: &str, mut save: Save) -> Self {
        Self {
            session: Session::open(&link(&format!("fleet-battle{options}")), &mut save, || 9).unwrap(),
            save,
        }
    }

    /// With these ships, all four of them in hand.
    fn battle(options: &str, ids: [&str; 4]) -> Self {
        let mut save = new_save();
        save.update(|progress: &mut Progress| progress.set_ships(Player, &designs::named(&ids)));
        let mut visit = Self::open(options, save);
        visit.send(Message::Play);
        visit
    }

    fn reload(self, options: &str) -> Self {
        let mut again = Self::open(options, self.save);
        again.session.return_to(&self.session.bookmark());
        again
    }

    fn send(&mut self, message: Message) {
        self.session.handle(message, &mut self.save);
    }

    fn press(&mut self, messages: &[table::Message]) {
        messages.iter().for_each(|&message| self.send(Message::Table(message)));
    }

    fn table(&self) -> &Table {
        self.session.table.as_ref().unwrap()
    }

    fn state(&self) -> Value {
        self.session.snapshot()["battle"].clone()
    }

    fn deploy(&mut self, id: &str, lane: Lane) {
        let place =
            self.state()["hand"].as_array().unwrap().iter().position(|ship| ship["id"] == id).unwrap();
        self.press(&[Card(place), Ours(lane)]);
    }

    /// Returns the frames until there is something to press.
    fn wait(&mut self) -> usize {
        (0..5000)
            .position(|_| {
                self.session.advance(1.0 / 60.0, &mut self.save);
                self.table().is_still()
                    && (self.table().takes_orders() || self.session.scene() != Scene::Battle)
            })
            .unwrap()
    }
}

const CHEAP: [&str; 4] = ["scout", "spark", "wisp", "anvil"];

#[test]
fn the_markup_names_only_real_messages_scenes_and_keys() {
    check_markup::<Message, Scene, Key>(markup::fleet_battle::MARKUP);
}

#[test]
fn undo_goes_back_to_the_start_of_the_turn_and_no_further() {
    let mut visit = Visit::battle("", CHEAP);
    let start = visit.state();
    visit.deploy("scout", 0);
    visit.press(&[Ours(0), Ours(1)]);
    assert_eq!(visit.table().log().commands[1], Command::Shift(0, 1));
    visit.press(&[Undo, Undo]);
    assert_eq!(visit.state(), start);
    visit.press(&[EndTurn]);
    visit.wait();
    visit.press(&[Undo]);
    assert_eq!(
        (visit.table().objection, &visit.state()["turn"]),
        (Some(Objection::NothingToUndo), &json!(2))
    );
}

#[test]
fn a_draw_cannot_be_undone_even_after_a_reload() {
    let mut save = new_save();
    let ships = designs::named(&["courier", "scout", "spark", "wisp", "anvil"]);
    save.update(|progress: &mut Progress| progress.set_ships(Player, &ships));
    let mut visit = Visit::open("?seed=1", save);
    visit.send(Message::Play);
    let mut log = visit.table().log().clone();
    log.setup.stacked = true;
    visit.save.update(|progress: &mut Progress| progress.battle = Some(log));
    visit.session.catch_up(&mut visit.save);
    visit.deploy("courier", 0);
    for _ in 0..2 {
        visit.press(&[Undo]);
        assert_eq!(
            (visit.table().objection, visit.table().log().commands.len()),
            (Some(Objection::AlreadySeen), 1)
        );
        visit = visit.reload("?seed=1");
    }
}

#[test]
fn a_refused_press_says_why_and_keeps_the_pick() {
    let mut visit = Visit::battle("", ["nova", "scout", "spark", "wisp"]);
    visit.deploy("scout", 1);
    visit.wait();
    let before = visit.state();
    visit.deploy("nova", 0);
    assert_eq!(story::prompt(visit.table()), "That takes 6 energy, and you have 2.");
    assert!(matches!(visit.table().held, Held::Card(_)) && visit.state() == before);
    visit.press(&[Card(200), Ours(200), Theirs(200), Use]);
    assert_eq!(visit.state(), before);
}

#[test]
fn skipping_or_reloading_in_the_computers_turn_changes_nothing_but_the_wait() {
    let link = "?seed=4&difficulty=hard";
    let [mut watched, mut skipped, mut reloaded] = [(); 3].map(|()| Visit::battle(link, CHEAP));
    for _ in 0..4 {
        [&mut watched, &mut skipped, &mut reloaded].into_iter().for_each(|visit| visit.press(&[EndTurn]));
        skipped.press(&[Undo]);
        reloaded.session.advance(0.02, &mut reloaded.save);
        reloaded = reloaded.reload(link);
        let frames = [&mut watched, &mut skipped, &mut reloaded].map(Visit::wait);
        assert!(frames[1] < frames[0] && frames[1] < 60, "{frames:?}");
        assert_eq!([skipped.state(), reloaded.state()], [watched.state(), watched.state()]);
    }
}

#[test]
fn two_players_never_see_each_others_hand_or_face_down_ship() {
    let mut visit = Visit::battle("?players=2", CHEAP);
    assert_eq!((visit.session.scene(), &visit.state()["hand"]), (Scene::Passing, &json!([])));
    visit.press(&[Ready]);
    visit.deploy("wisp", 2);
    visit.press(&[EndTurn]);
    visit.wait();
    for scene in [Scene::Passing, Scene::Passing, Scene::Battle] {
        if scene == Scene::Battle {
            visit.press(&[Ready]);
        }
        let shown = visit.state().to_string();
        assert_eq!(visit.session.scene(), scene);
        assert!(!shown.contains("wisp") && !shown.contains("scout") && shown.contains(r#""faceDown":true"#));
        assert_eq!(visit.state()["hand"] == json!([]), scene == Scene::Passing);
        visit = visit.reload("?players=2");
    }
}

#[test]
fn a_first_battle_that_is_lost_is_offered_again() {
    let mut visit = Visit::open("?seed=2", new_save());
    visit.send(Message::Play);
    while !visit.table().is_over() {
        visit.press(&[EndTurn]);
        visit.wait();
    }
    assert_eq!(visit.save.read::<Progress>().records["easy"].losses, 1);
    visit.send(Message::Play);
    assert!(visit.table().log().is_lesson() && !visit.table().is_over());
}

#[test]
fn doing_as_the_first_battle_says_wins_it_and_is_counted_once() {
    let mut visit = Visit::open("?seed=2", new_save());
    visit.send(Message::Play);
    let mut advice = Vec::new();
    while !visit.table().is_over() {
        let (view, held, told) = (visit.table().view(), visit.table().held, visit.table().advice());
        advice.extend(told.map(|told| told.words).filter(|words| !advice.contains(words)));
        let open = |held: Held| lanes().find(|&lane| held.open_command(&view, lane).is_some());
        let card = view.board.mover().hand.iter().position(|&slot| open(Held::Card(slot)).is_some());
        visit.press(&[match (told.and_then(|told| told.pointer), open(held)) {
            (Some(Pointer::Ours(lane)), _) | (None, Some(lane)) => Ours(lane),
            (Some(Pointer::Use), _) => Use,
            _ => card.map_or(EndTurn, Card),
        }]);
        visit.wait();
    }
    assert!(advice.len() >= 9, "{advice:?}");
    let mut visit = visit.reload("?seed=2");
    let progress = visit.save.read::<Progress>();
    assert_eq!((visit.session.scene(), visit.session.stars_earned), (Scene::Result, 8));
    assert!(progress.lesson_done && progress.records["easy"].wins == 1 && progress.unfinished().is_empty());
}

#[test]
fn the_builder_refuses_what_does_not_fit_and_too_few_cannot_sail() {
    let mut visit = Visit::open("", new_save());
    visit.send(Message::Build(Player));
    visit.send(Message::Builder(builder::Message::Clear));
    for id in ["nova", "kraken", "zenith", "leviathan"] {
        visit.send(Message::Builder(builder::Message::Toggle(id.to_owned())));
    }
    assert_eq!(
        (visit.session.flaw, visit.session.progress.ships(Player).len()),
        (Some(Flaw::OverBudget(2)), 3)
    );
    visit.send(Message::Harbour);
    visit.send(Message::Play);
    assert_eq!((visit.session.scene(), visit.session.flaw), (Scene::Builder, Some(Flaw::TooFew)));
}

#[test]
fn a_new_battle_asks_before_it_replaces_an_unfinished_one() {
    let mut visit = Visit::battle("?seed=1", CHEAP);
    visit.deploy("scout", 0);
    let mut visit = Visit::open("?seed=2", visit.save);
    visit.send(Message::Play);
    assert_eq!((visit.session.scene(), visit.session.unfinished().unwrap().setup.seed), (Scene::Asking, 1));
    visit.send(Message::StartAnew);
    assert_eq!(visit.table().log().setup.seed, 2);
}

#[test]
fn absurd_figures_and_commands_in_a_saved_battle_can_be_played_out() {
    for figure in [0, 255] {
        let mut log = Visit::battle("?difficulty=hard", CHEAP).table().log().clone();
        log.commands = vec![Command::EndTurn, Command::Use(9, 200), Command::EndTurn];
        let absurd =
            |ship| Ship { attack: figure, hull: figure, agility: figure, power: figure, cost: 0, ..ship };
        log.setup.opponent.ships = designs::all().into_iter().step_by(3).map(absurd).collect();
        (log.setup.player.hull, log.setup.opponent.full_hull) = (figure, figure);
        let mut table = Table::new(log);
        assert_eq!(table.log().commands.len(), 1);
        while !table.is_over() {
            table.handle(EndTurn);
            table.advance(1.0);
        }
    }
}
