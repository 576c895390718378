use std::collections::BTreeSet;

use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::{MemoryStore, Save};
use pocket_arcade::markup::wizard_duels as markup;
use pocket_arcade::wizard_duels::bots::{self, Bot};
use pocket_arcade::wizard_duels::controls::Key;
use pocket_arcade::wizard_duels::lessons::Training;
use pocket_arcade::wizard_duels::progress::{Progress, Record};
use pocket_arcade::wizard_duels::rivals::LADDER;
use pocket_arcade::wizard_duels::rules::Side;
use pocket_arcade::wizard_duels::session::{Message, Mode, News, Outcome, Scene, Session};
use pocket_arcade::wizard_duels::signatures::Signature;

use super::*;
use crate::screens::check_markup;

pub struct Visit {
    pub session: Session,
    pub save: Save,
    page: String,
}

impl Visit {
    pub fn to(page: &str) -> Self {
        Self::with(page, Progress { tutorial_seen: true, ..Progress::default() })
    }

    pub fn with(page: &str, progress: Progress) -> Self {
        let mut save = Save::new(Box::<MemoryStore>::default());
        save.update(|kept: &mut Progress| *kept = progress);
        let page = format!("#/wizard-duels{page}");
        Self { session: Session::open(&Link::parse(&page).unwrap(), &mut save, || 7).unwrap(), save, page }
    }

    pub fn send(&mut self, message: Message) -> Scene {
        self.session.handle(message, &mut self.save);
        self.session.scene()
    }

    pub fn tick(&mut self, intents: [Intent; 2], slowed: bool) -> Vec<News> {
        self.session.tick(intents, slowed, &mut self.save);
        let news = |cue| if let Cue::Show(news) = cue { Some(news) } else { None };
        self.session.take_cues().into_iter().filter_map(news).collect()
    }

    /// Plays to the last knockout, with only the first tick slowed if any is.
    pub fn fight(&mut self, mut slowed: bool, mut intents: impl FnMut(&Duel) -> [Intent; 2]) -> Outcome {
        self.send(Message::Play);
        let decided = (0..100_000).find_map(|_| {
            self.tick(intents(self.session.duel()), std::mem::take(&mut slowed));
            self.session.outcome().copied()
        });
        decided.expect("the match ends")
    }

    /// Opens the same link again, with a bookmark that has been through JSON.
    pub fn reload(&mut self) -> Scene {
        let bookmark = serde_json::to_string(&self.session.bookmark()).unwrap();
        let today = self.session.today();
        self.session = Session::open(&Link::parse(&self.page).unwrap(), &mut self.save, || 8).unwrap();
        self.session.set_today(today, &mut self.save);
        self.session.restore(serde_json::from_str(&bookmark).unwrap(), &mut self.save);
        self.session.scene()
    }

    pub fn win(&mut self, slowed: bool) -> Outcome {
        let mut bot = Bot::new(bots::EXPERT, 1);
        self.fight(slowed, |duel| [bot.intent(duel), IDLE])
    }

    pub fn progress(&mut self) -> Progress {
        self.save.read()
    }
}

#[test]
fn the_markup_names_only_messages_scenes_and_keys() {
    for markup in [markup::screen::MARKUP, markup::help::MARKUP] {
        check_markup::<Message, Scene, Key>(markup);
    }
}

#[test]
fn each_rival_has_a_record_of_their_own_and_sound_numbers() {
    let mut ids = BTreeSet::from(["standard", "classic"]);
    for rival in LADDER {
        assert!(ids.insert(rival.id), "{} is taken", rival.id);
        let style = rival.style;
        let (shield, follow) = (style.shield, style.follow_up_percents);
        let percents = [shield.plain_percent, shield.combo_percent, style.heal_percent, style.punish_percent];
        let follow_ups = [follow.fire_ice, follow.fire_lightning, follow.ice_fire, follow.lightning_fire];
        assert!(percents.iter().chain(&follow_ups).all(|&percent| percent <= 100), "{}", rival.id);
        assert!(
            [style.decision_ticks, style.rest_ticks].iter().all(|(least, most)| least <= most),
            "{}",
            rival.id
        );
    }
}

#[test]
fn each_lesson_has_its_words_and_only_the_last_has_no_goal() {
    let html = markup::screen::MARKUP.html();
    for study in Signature::ALL.map(Some).into_iter().chain([None]) {
        let course = Training::new(study).course;
        for (place, lesson) in course.iter().enumerate() {
            assert!(html.contains(&format!("<p data-for=\"{}\">", lesson.id)), "{}", lesson.id);
            assert_eq!(lesson.goals.is_empty(), place + 1 == course.len(), "{}", lesson.id);
        }
    }
}

#[test]
fn the_tutorial_holds_the_first_match_only() {
    let mut visit = Visit::with("", Progress::default());
    assert_eq!(visit.send(Message::GotIt), Scene::Title);
    assert_eq!(visit.send(Message::Play), Scene::Tutorial);
    let before = visit.session.duel().clone();
    visit.send(Message::Skip);
    visit.tick([IDLE; 2], false);
    assert_eq!(visit.session.duel(), &before);
    assert_eq!(visit.send(Message::GotIt), Scene::Countdown);
    assert_eq!(visit.send(Message::Play), Scene::Countdown);
    visit.send(Message::Skip);
    assert!(visit.tick([IDLE; 2], false).contains(&News::Happened(Event::FightBegan)));
}

#[test]
fn chosen_rules_are_kept_and_a_link_overrules_them() {
    let mut visit = Visit::to("");
    visit.send(Message::Rules(RuleSet::Classic));
    assert_eq!(Visit::with("", visit.progress()).session.mode(), Mode::Duel(RuleSet::Classic));
    assert_eq!(
        Visit::with("?rules=standard", visit.progress()).session.mode(),
        Mode::Duel(RuleSet::Standard)
    );
}

#[test]
fn a_loss_is_counted_once_at_the_knockout() {
    let mut visit = Visit::to("?rules=classic");
    let outcome = visit.fight(false, |_| [IDLE; 2]);
    let one_loss = Record { losses: 1, ..Record::default() };
    assert_eq!((visit.session.scene(), visit.progress().record("classic")), (Scene::RoundOver, one_loss));
    for _ in 0..600 {
        visit.tick([IDLE; 2], false);
    }
    assert_eq!((visit.session.scene(), visit.progress().record("classic")), (Scene::MatchOver, one_loss));
    assert_eq!(outcome.verdict(), "Defeat");
    assert!(outcome.summary().ends_with(" · Record: 0 won, 1 lost"));
}

#[test]
fn a_win_opens_the_next_rung_and_no_other() {
    let mut visit = Visit::to("/ladder");
    visit.send(Message::Rival(1));
    assert_eq!(visit.session.mode(), Mode::Ladder(0));
    assert_eq!(visit.win(false).next().1, Message::Rival(1));
    assert_eq!(visit.reload(), Scene::MatchOver);
    assert_eq!(visit.send(Message::Rival(1)), Scene::Ladder);
    visit.send(Message::Rival(2));
    assert_eq!(visit.session.state()["rival"], "scoria");
}

#[test]
fn the_last_rung_ends_the_ladder() {
    let outcome = Outcome { mode: Mode::Ladder(LADDER.len() - 1), ..Visit::to("/ladder").win(false) };
    assert_eq!((outcome.next().1, outcome.verdict().as_str()), (Message::Menu, "The ladder is yours"));
}

#[test]
fn one_slowed_tick_marks_that_match_and_not_the_next() {
    let mut visit = Visit::to("/ladder");
    assert!(visit.win(true).summary().ends_with("Your fastest win (slowed)"));
    assert!(visit.win(false).summary().ends_with("Your fastest win"));
}

#[test]
fn two_people_set_no_record_and_the_loser_gets_the_tip() {
    let mut visit = Visit::to("/two-players");
    let outcome = visit.fight(false, |_| [IDLE, cast(Spell::Fire)]);
    assert_eq!((outcome.winner, outcome.verdict().as_str()), (Side::Opponent, "Player 2 wins"));
    assert!(outcome.tip().starts_with("Player 1: You cast nothing"));
    assert!(visit.progress().records.is_empty());
}

#[test]
fn a_passed_lesson_is_saved_and_a_skipped_one_is_not() {
    let mut visit = Visit::to("/training");
    let passed = News::LessonPassed { was_last: false };
    assert!((0..600).any(|_| visit.tick([cast(Spell::Fire), IDLE], false).contains(&passed)));
    visit.send(Message::Skip);
    visit.tick([IDLE; 2], false);
    assert_eq!((visit.progress().lessons_passed, visit.session.training().unwrap().lesson().id), (1, "free"));
}

#[test]
fn a_links_seed_takes_the_place_of_a_fresh_one() {
    let length = |page| Visit::to(page).fight(false, |_| [IDLE; 2]).ticks;
    assert_eq!(length("?seed=7"), length(""));
    assert_ne!(length("?seed=8"), length(""));
}
