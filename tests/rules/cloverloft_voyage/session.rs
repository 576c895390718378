//! Progress, records and the chart.

use pocket_arcade::cloverloft::controls::Key;
use pocket_arcade::cloverloft::voyage::chart::{PAGES, Passage, STOPS};
use pocket_arcade::cloverloft::voyage::enamel::Enamel;
use pocket_arcade::cloverloft::voyage::islands::ISLANDS;
use pocket_arcade::cloverloft::voyage::progress::{Checkpoint, Progress, Time};
use pocket_arcade::cloverloft::voyage::session::{Message, News, Session, Sheet};
use pocket_arcade::engine::conductor::Music;
use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::Save;
use pocket_arcade::markup::cloverloft as markup;

use super::*;

fn follow(island: usize, link: &str, save: &mut Save) -> Result<Session, Passage> {
    Session::open(ISLANDS[island], &Link::parse(link).unwrap(), save).unwrap()
}

/// At the chart, past the opening.
fn open(options: &str, save: &mut Save) -> Session {
    let mut session = follow(0, &format!("#/cloverloft/voyage{options}"), save).unwrap();
    session.handle(Message::Chart, save);
    session
}

fn having_finished(levels: u32) -> Save {
    let mut save = Save::scratch(Default::default());
    for level in 1..=levels {
        save.update(|progress: &mut Progress| progress.finish(level, Time::default(), 0));
    }
    save
}

fn play_until(session: &mut Session, save: &mut Save, done: impl Fn(&Tally) -> bool) {
    session.handle(Message::Sail, save);
    for intent in fly(session.leg, true, 0, &mut |_, _| {}).0 {
        if !done(&session.run.tally) {
            session.tick(intent, false, save);
        }
    }
}

#[test]
fn the_markup_names_only_what_exists() {
    crate::screens::check_markup::<Message, Sheet, Key>(markup::voyage::MARKUP);
    crate::screens::check_markup::<Message, Sheet, Key>(markup::voyage_help::MARKUP);
}

#[test]
fn a_lamp_and_a_stamp_are_kept_for_the_next_visit() {
    let save = &mut Save::scratch(Default::default());
    let mut first = open("", save);
    play_until(&mut first, save, |tally| tally.clovers == 2);
    let mut second = open("", save);
    second.handle(Message::Sail, save);
    assert_eq!(second.run.tally, first.run.tally);
    assert!(second.run.world().feet().distance(first.run.world().feet()) < 3.0);
    assert!(save.read::<Progress>().record(1).stamp);
}

#[test]
fn finishing_sets_a_time_and_opens_the_next_level_but_practice_leaves_nothing() {
    let save = &mut Save::scratch(Default::default());
    play_until(&mut open("?level=1", save), save, |_| false);
    assert_eq!(save.read::<Progress>(), Progress::default());
    let mut session = open("", save);
    session.handle(Message::Level(2), save);
    assert_eq!(session.sheet, Sheet::Chart);
    play_until(&mut session, save, |_| false);
    let progress = save.read::<Progress>();
    let time = Time { assisted: false, ticks: session.run.tally.ticks };
    assert_eq!((progress.record(1).best, progress.checkpoint), (Some(time), None));
    let mut reloaded = open("", save);
    assert_eq!(reloaded.leg.number, 2);
    reloaded.return_to(session.bookmark(), save);
    assert_eq!((reloaded.sheet, reloaded.run.tally), (Sheet::Won, session.run.tally));
}

#[test]
fn an_assisted_time_is_marked_and_never_displaces_a_clean_one() {
    let save = &mut Save::scratch(Default::default());
    let mut session = open("", save);
    session.handle(Message::Assist, save);
    play_until(&mut session, save, |_| false);
    let mut progress = save.read::<Progress>();
    assert!(progress.record(1).best.unwrap().assisted);
    assert!(progress.finish(1, Time { assisted: false, ticks: 99_999 }, 0));
    assert!(!progress.finish(1, Time { assisted: true, ticks: 1 }, 0));
}

#[test]
fn an_absurd_checkpoint_does_no_harm() {
    let tally = Tally { clovers: u32::MAX, ticks: u32::MAX, sparks: u32::MAX, falls: u32::MAX, stamp: true };
    for level in [0, 1, u32::MAX] {
        let save = &mut Save::scratch(Default::default());
        save.update(|progress: &mut Progress| {
            progress.checkpoint = Some(Checkpoint { level, tally, assisted: false })
        });
        let mut session = open("", save);
        play_until(&mut session, save, |_| false);
        assert_eq!(session.leg.number, 1);
    }
}

#[test]
fn every_island_has_a_program() {
    let read = |file: &str| std::fs::read_to_string(file).unwrap_or_else(|fault| panic!("{file}: {fault}"));
    for (island, pages) in ISLANDS.iter().zip(PAGES) {
        let (program, folder) =
            (format!("cloverloft-{}", pages[0]), island.levels[0].0.trim_end_matches("-1"));
        assert!(read(&format!("src/bin/{program}.rs")).contains(&format!("voyage_program!({folder})")));
        assert!(read("index.html").contains(&format!("data-bin=\"{program}\"")), "{program} has no link");
        assert!(read("src/shell/games.rs").contains(&format!("island({})", island.number)), "{program}");
    }
}

#[test]
fn any_level_is_one_press_from_any_islands_chart() {
    let save = &mut having_finished(10);
    for (from, stop) in (0..ISLANDS.len()).flat_map(|from| STOPS.iter().map(move |stop| (from, stop))) {
        let mut session = follow(from, "#/cloverloft/voyage?quality=low", save).unwrap();
        session.handle(Message::Level(stop.number), save);
        if let Some(Cue::Show(News::Leaving(passage))) = session.take_cues().pop() {
            let to = stop.island as usize - 1;
            assert_eq!(Link::parse(&passage.link()).unwrap().page(), PAGES[to][0]);
            session = follow(to, &passage.link(), save).unwrap();
        }
        assert_eq!((session.sheet, session.leg.number), (Sheet::Playing, stop.number));
        assert!(session.quality.is_some() && !session.is_practice());
    }
}

#[test]
fn a_link_cannot_sail_to_a_closed_level_and_a_reload_stays_at_the_chart() {
    let save = &mut having_finished(0);
    assert!(!follow(0, "#/cloverloft/voyage?sail=2", save).unwrap().sheet.has_started());
    let mut reloaded = follow(0, "#/cloverloft/voyage?sail=1", save).unwrap();
    assert_eq!(reloaded.sheet, Sheet::Playing);
    reloaded.return_to(open("", save).bookmark(), save);
    assert_eq!(reloaded.sheet, Sheet::Chart);
}

#[test]
fn the_opening_is_seen_once() {
    let save = &mut having_finished(0);
    let mut session = follow(0, "#/cloverloft/voyage", save).unwrap();
    assert_eq!(session.sheet, Sheet::Opening);
    session.handle(Message::Sail, save);
    assert_eq!(session.sheet, Sheet::Playing);
    assert_eq!(follow(0, "#/cloverloft/voyage", save).unwrap().sheet, Sheet::Chart);
}

#[test]
fn the_ending_needs_all_ten_levels() {
    let link = format!("#/cloverloft/voyage?sail={}", STOPS.len());
    for (finished, sheet) in [(9, Sheet::Chart), (10, Sheet::Ending)] {
        let save = &mut having_finished(finished);
        let mut session = follow(ISLANDS.len() - 1, &link, save).unwrap();
        session.sheet = Sheet::Won;
        session.handle(Message::Sail, save);
        assert_eq!((session.sheet, session.ending().is_some()), (sheet, sheet == Sheet::Ending));
    }
}

#[test]
fn beating_the_last_keeper_leads_to_the_ending_which_a_reload_stages_again() {
    let (save, link) = (&mut having_finished(9), "#/cloverloft/voyage-5");
    let mut session = follow(4, link, save).unwrap();
    play_until(&mut session, save, |_| false);
    let arena = session.run.world().feet();
    session.handle(Message::Chart, save);
    let mut reloaded = follow(4, link, save).unwrap();
    reloaded.return_to(session.bookmark(), save);
    assert_eq!(reloaded.run.world().feet(), session.run.world().feet());
    assert!(session.run.world().feet().distance(arena) > 50.0);
    assert!(matches!(session.music(), Music::Written(tune, _) if !std::ptr::eq(tune, ISLANDS[4].tune)));
    let saved = save.read::<Progress>();
    (0..600).for_each(|_| reloaded.tick(JUMP, false, save));
    assert_eq!(
        (reloaded.sheet, reloaded.run.tally.falls, save.read()),
        (Sheet::Ending, session.run.tally.falls, saved)
    );
    reloaded.handle(Message::Chart, save);
    assert!(reloaded.sheet == Sheet::Chart && reloaded.ending().is_none());
}

#[test]
fn leaving_a_level_for_the_chart_keeps_its_last_lamp() {
    let save = &mut having_finished(0);
    let mut session = open("", save);
    play_until(&mut session, save, |tally| tally.clovers == 1);
    session.handle(Message::Chart, save);
    assert_eq!(session.sheet, Sheet::Chart);
    session.handle(Message::Sail, save);
    assert_eq!((session.sheet, session.run.tally.clovers), (Sheet::Playing, 1));
}

#[test]
fn an_enamel_is_worn_only_once_it_is_earned() {
    let save = &mut having_finished(1);
    save.update(|progress: &mut Progress| progress.record_mut(1).stamp = true);
    let mut session = open("", save);
    session.handle(Message::Enamel(Enamel::Cobalt), save);
    session.handle(Message::Enamel(Enamel::Plum), save);
    assert_eq!(save.read::<Progress>().worn(), Enamel::Cobalt);
    assert_eq!(Progress { enamel: Enamel::Gilt, ..save.read() }.worn(), Enamel::Verdigris);
}
