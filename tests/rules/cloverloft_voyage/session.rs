//! Progress, records and the chart.

use pocket_arcade::cloverloft::controls::Key;
use pocket_arcade::cloverloft::voyage::progress::{Checkpoint, Progress, Time};
use pocket_arcade::cloverloft::voyage::session::{Message, Session, Sheet};
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::Save;
use pocket_arcade::markup::cloverloft as markup;

use super::*;

fn open(options: &str, save: &mut Save) -> Session {
    Session::open(&Link::parse(&format!("#/cloverloft/voyage{options}")).unwrap(), save).unwrap()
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
    reloaded.return_to(session.bookmark().unwrap(), save);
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
