//! A visit to the game, without a browser.

use std::collections::BTreeSet;

use pocket_arcade::cloverloft::bots::{Bot, Style};
use pocket_arcade::cloverloft::controls::Key;
use pocket_arcade::cloverloft::hints::Hint;
use pocket_arcade::cloverloft::progress::{Checkpoint, Progress};
use pocket_arcade::cloverloft::session::{Message, News, Report, Session, Sheet, Standing};
use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::random::Random;
use pocket_arcade::engine::rule_set::Difficulty;
use pocket_arcade::engine::save::{MemoryStore, SAVE_KEY, Save, Store};
use pocket_arcade::markup;

use super::*;

const FRESH_SEED: u32 = 77;

struct Visit {
    session: Session,
    save: Save,
}

impl Visit {
    fn new(link: &str, store: &MemoryStore) -> Self {
        let mut save = Save::new(Box::new(store.clone()));
        Self { session: Session::open(&Link::parse(link).unwrap(), &mut save, || FRESH_SEED).unwrap(), save }
    }

    fn send(&mut self, message: Message) -> Sheet {
        self.session.handle(message, &mut self.save);
        self.session.sheet()
    }

    /// A bot plays until `level`, and then stands still until the run is over.
    fn play_to(&mut self, level: u32, slowed: bool) -> Report {
        let mut bot = Bot::new(Style::Skilled, 1);
        while self.session.in_play() {
            let run = self.session.run();
            self.session.tick(
                if run.level() < level { bot.intent(run) } else { STILL },
                slowed,
                &mut self.save,
            );
        }
        let report = |cue| if let Cue::Show(News::Ended(report)) = cue { Some(report) } else { None };
        self.session.take_cues().into_iter().find_map(report).unwrap()
    }
}

#[test]
fn the_markup_names_only_real_messages_sheets_and_keys() {
    for markup in [markup::cloverloft::screen::MARKUP, markup::cloverloft::help::MARKUP] {
        crate::screens::check_markup::<Message, Sheet, Key>(markup);
    }
}

#[test]
fn the_title_stands_still_and_its_options_choose_the_run() {
    let store = MemoryStore::default();
    let mut visit = Visit::new("#/cloverloft", &store);
    visit.session.tick(AHEAD, false, &mut visit.save);
    assert_eq!((visit.session.run().tick, visit.session.run().setup.seed), (0, FRESH_SEED));
    let sent = [Message::Options, Message::Difficulty(Difficulty::Hard), Message::Done, Message::Play];
    assert_eq!(
        sent.map(|message| visit.send(message)),
        [Sheet::Options, Sheet::Options, Sheet::Title, Sheet::Playing]
    );
    assert_eq!((visit.session.run().player.hp, visit.session.hint()), (80, Some(Hint::Walk)));
    assert_eq!(Visit::new("#/cloverloft", &store).session.options().difficulty, Difficulty::Hard);
}

#[test]
fn a_lost_run_sets_a_record_and_goes_on_from_its_checkpoint_with_its_marks() {
    let mut visit = Visit::new("#/cloverloft?seed=2", &MemoryStore::default());
    visit.send(Message::Play);
    let first = visit.play_to(3, true);
    assert_eq!((first.standing, first.checkpoint.unwrap().start.clovers), (Standing::NewBest, 6));
    assert_eq!((visit.send(Message::Continue), visit.session.run().level()), (Sheet::Playing, 3));
    let second = visit.play_to(3, false);
    assert_eq!(second.standing, Standing::Behind(first.outcome));
    assert!(second.outcome.continued && second.outcome.slowed);
}

#[test]
fn a_win_spends_its_checkpoint_and_earns_a_medal() {
    let mut visit = Visit::new("#/cloverloft?seed=2", &MemoryStore::default());
    visit.send(Message::Play);
    let report = visit.play_to(11, false);
    assert_eq!((visit.session.sheet(), report.checkpoint), (Sheet::Won, None));
    assert!(report.outcome.medal().is_some() && visit.save.read::<Progress>().has_won());
}

#[test]
fn play_and_restart_leave_a_level_9_checkpoint_and_its_link_goes_on_from_it() {
    let store = MemoryStore::default();
    let far =
        Checkpoint { setup: Setup { seed: 2, ..Setup::default() }, start: Start::at_level(9), slowed: false };
    let mut visit = Visit::new("#/cloverloft/continue", &store);
    // It arrives, as an import does, after the game has opened.
    Save::new(Box::new(store.clone())).update(|progress: &mut Progress| progress.reach(far));
    visit.send(Message::Play);
    assert_eq!(visit.play_to(2, false).checkpoint.unwrap().start.clovers, 3);

    let mut visit = Visit::new(&far.link(), &store);
    assert_eq!((visit.send(Message::Continue), visit.session.run().level()), (Sheet::Playing, 9));
    visit.send(Message::Restart);
    assert_eq!(visit.play_to(3, false).checkpoint, Some(far));
    visit.send(Message::Menu);
    assert_eq!(
        [Message::Runs, Message::Resume(7), Message::Resume(0)].map(|message| visit.send(message)),
        [Sheet::Runs, Sheet::Runs, Sheet::Playing]
    );
    assert_eq!(visit.session.run().level(), 9);
}

#[test]
fn the_options_and_a_result_come_back_after_a_reload_and_count_only_once() {
    let store = MemoryStore::default();
    let reloaded = |visit: &Visit| {
        let mut again = Visit::new("#/cloverloft?seed=2", &store);
        let kept = serde_json::to_string(&visit.session.bookmark().unwrap()).unwrap();
        again.session.return_to(serde_json::from_str(&kept).unwrap(), &mut again.save);
        again
    };
    let mut visit = Visit::new("#/cloverloft?seed=2", &store);
    visit.send(Message::Options);
    assert_eq!(reloaded(&visit).session.sheet(), Sheet::Options);
    visit.send(Message::Play);
    assert!(visit.session.bookmark().is_none());
    let report = visit.play_to(3, false);
    visit.send(Message::Details);
    let (saved, mut again) = (store.get(SAVE_KEY).unwrap(), reloaded(&visit));
    let news: Vec<_> = again
        .session
        .take_cues()
        .into_iter()
        .filter_map(|cue| if let Cue::Show(news) = cue { Some(news) } else { None })
        .collect();
    assert_eq!(news, [News::NewRun, News::Ended(report), News::DetailsShown(true)]);
    assert_eq!((again.session.sheet(), store.get(SAVE_KEY).unwrap()), (Sheet::Lost, saved));
    assert_eq!((again.send(Message::Continue), again.session.run().level()), (Sheet::Playing, 3));
}

#[test]
fn practice_writes_nothing_and_restarts_at_its_level() {
    let store = MemoryStore::default();
    let mut visit = Visit::new("#/cloverloft?seed=2&level=8", &store);
    visit.send(Message::Play);
    assert_eq!(visit.play_to(9, false).standing, Standing::Practice);
    visit.send(Message::Restart);
    assert_eq!((visit.session.run().level(), store.get(SAVE_KEY).unwrap()), (8, None));
}

#[test]
fn a_save_from_the_first_release_continues_at_level_3_with_its_score() {
    let store = MemoryStore::default();
    store.set(SAVE_KEY, include_str!("../../fixtures/save-v1.json")).unwrap();
    let mut visit = Visit::new("#/cloverloft/continue", &store);
    visit.send(Message::Continue);
    let run = visit.session.run();
    assert_eq!((run.level(), run.score, run.setup.seed, run.total_ticks()), (3, 160, 20261225, 1627));
}

fn any_message(random: &mut Random) -> Message {
    use Message::*;
    let (index, rules) = (random.below(3) as usize, random.pick(&[RuleSet::Standard, RuleSet::Classic]));
    random.pick(&[
        Play,
        Endless,
        Continue,
        Resume(index),
        Restart,
        Menu,
        Options,
        Runs,
        Done,
        Rules(rules),
        Details,
    ])
}

/// Random buttons, and random keys that a steady hand sometimes takes over, from a checkpoint near the end.
#[test]
fn random_input_wins_and_loses_and_each_sheet_survives_a_reload() {
    let (store, link, mut seen) = (MemoryStore::default(), "#/cloverloft", BTreeSet::new());
    let (mut visit, mut random, mut keys) = (Visit::new(link, &store), Random::new(1, 0), None);
    for seed in 0..200 {
        let setup = Setup { seed, difficulty: Difficulty::Easy, ..Setup::default() };
        let checkpoint = Checkpoint { setup, start: Start::at_level(10), slowed: false };
        visit.save.update(|progress: &mut Progress| progress.checkpoint = Some(checkpoint));
        visit.send(any_message(&mut random));
        visit.send(any_message(&mut random));
        let mut bot = Bot::new(Style::Skilled, seed);
        for _ in 0..3000 {
            if random.percent(4) {
                let walk = vec2(random.spread(1.5), random.spread(1.5));
                let pressed = Intent { walk, turn: 0.0, jump: random.percent(30), dash: random.percent(20) };
                keys = random.percent(seed % 4 * 25 + 25).then_some(pressed);
            }
            if visit.session.in_play() {
                let intent = keys.unwrap_or_else(|| bot.intent(visit.session.run()));
                visit.session.tick(intent, false, &mut visit.save);
            }
        }
        visit.session.take_cues();
        seen.insert(<&str>::from(visit.session.sheet()));
        let mut reloaded = Visit::new(link, &store);
        if let Some(bookmark) = visit.session.bookmark().filter(|_| !visit.session.in_play()) {
            reloaded.session.return_to(bookmark, &mut reloaded.save);
            assert_eq!(reloaded.session.sheet(), visit.session.sheet());
        }
    }
    assert_eq!(seen, ["title", "options", "runs", "playing", "won", "lost"].into());
}
