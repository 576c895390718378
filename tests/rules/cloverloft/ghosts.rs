//! Ghosts: their paths, their links, and which are kept.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::bots::{Bot, Style};
use pocket_arcade::cloverloft::ghost::Ghosts;
use pocket_arcade::cloverloft::ghost::path::{Ghost, MAX_STEPS};
use pocket_arcade::cloverloft::session::{Message, Session};
use pocket_arcade::engine::link::{Link, LinkError, MAX_LINK_CHARS};
use pocket_arcade::engine::save::Save;
use proptest::prelude::*;

use super::*;

fn hopping(tick: f32) -> Vec3 {
    vec3(30.0 * (tick / 90.0).sin(), 4.0 * (tick / 14.0).sin().abs(), -tick / 60.0)
}

fn ghost_of(ticks: std::ops::Range<u32>) -> Ghost {
    let mut ghost = Ghost::default();
    ticks.for_each(|tick| ghost.note(tick, hopping(tick as f32)));
    ghost
}

#[test]
fn a_ghost_keeps_close_to_its_run_and_is_nowhere_outside_it() {
    let ghost = ghost_of(100..700);
    assert_eq!([ghost.at(99.0), ghost.at(700.0)], [None, None]);
    for tick in (100..680).map(|tick| tick as f32 + 0.5) {
        assert!(ghost.at(tick).unwrap().distance(hopping(tick)) < 1.5, "{tick}");
    }
}

#[test]
fn the_longest_ghost_fits_in_a_link() {
    let text = ghost_of(0..30 * MAX_STEPS as u32).to_text("a");
    assert!(text.len() + 100 < MAX_LINK_CHARS && Ghost::from_text(&text, "a").is_some(), "{}", text.len());
}

#[test]
fn a_link_made_in_the_first_format_still_reads() {
    let ghost = Ghost::from_text("AQEDECAvEAAXEAAA-nwesw", "voyage-1").unwrap();
    assert_eq!([ghost.at(1.0), ghost.at(13.0)], [Some(vec3(1.0, 2.0, -3.0)), Some(vec3(2.0, 2.0, -4.5))]);
}

fn open(link: &str, save: &mut Save) -> Result<Session, LinkError> {
    Session::open(&Link::parse(link)?, save, || 1)
}

/// A bot gathers this many clovers, and then stands still. Returns where the ghost was at tick 200.
fn play(session: &mut Session, clovers: u32, save: &mut Save) -> Option<Vec3> {
    session.handle(Message::Play, save);
    let (mut bot, seen) = (Bot::new(Style::Skilled, 1), session.haunting.rival_at(200.0));
    while session.in_play() {
        let run = session.run();
        session.tick(if run.clovers_collected < clovers { bot.intent(run) } else { STILL }, false, save);
    }
    seen
}

#[test]
fn the_best_daily_run_comes_back_as_a_ghost_and_goes_to_a_friend_by_link() {
    let (save, friends) = (&mut Save::scratch(Default::default()), &mut Save::scratch(Default::default()));
    let mut session = open("#/cloverloft?daily=2031-04-09", save).unwrap();
    assert_eq!(play(&mut session, 4, save), None);
    let (link, best) = (session.haunting.link().unwrap(), save.read::<Ghosts>());
    let own = play(&mut session, 0, save);
    assert!(own.is_some() && save.read::<Ghosts>() == best);

    let wrapped = format!("{}%0D%0A{}).", &link[..80], &link[80..]);
    assert_eq!(play(&mut open(&wrapped, friends).unwrap(), 0, friends), own);
    for damaged in [&link[..link.len() - 9], &link.replace("04-09", "04-10")] {
        let Err(LinkError::Damaged { instead, .. }) = open(damaged, friends) else { panic!() };
        assert!(damaged.starts_with(&instead) && open(&instead, friends).is_ok());
    }

    play(&mut open("#/cloverloft?daily=2031-04-10", save).unwrap(), 1, save);
    play(&mut open("#/cloverloft", save).unwrap(), 1, save);
    assert_eq!(save.read::<Ghosts>().0.keys().collect::<Vec<_>>(), ["daily-2031-04-10"]);
}

proptest! {
    #![proptest_config(crate::cases(500))]

    #[test]
    fn any_path_reads_back_whole_and_any_change_to_its_text_is_noticed(
        first in 0..4_000_000_000_u32,
        places in prop::collection::vec(any::<[f32; 3]>(), 1..40),
        place: prop::sample::Index,
        letter in "[A-Za-z0-9_=.é-]?",
        tick: f32,
    ) {
        let mut ghost = Ghost::default();
        (0..).zip(places).for_each(|(step, at)| ghost.note(first + 12 * step, at.into()));
        let text = ghost.to_text("a");
        prop_assert_eq!(Ghost::from_text(&text, "a"), Some(ghost.clone()));
        prop_assert!(ghost.at(tick).is_none_or(Vec3::is_finite));
        let (mut changed, place) = (text.clone(), place.index(text.len()));
        changed.replace_range(place..=place, &letter);
        prop_assert_eq!(Ghost::from_text(&changed, "a").is_some(), changed == text);
    }
}
