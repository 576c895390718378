//! A level's ghost.

use pocket_arcade::cloverloft::ghost::Ghosts;
use pocket_arcade::cloverloft::voyage::islands::ISLANDS;
use pocket_arcade::cloverloft::voyage::session::{Message, Session};
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::Save;

use super::*;

fn sail(island: usize, link: &str, save: &mut Save) -> Session {
    let mut session = Session::open(ISLANDS[island], &Link::parse(link).unwrap(), save).unwrap().unwrap();
    session.handle(Message::Sail, save);
    session
}

#[test]
fn a_best_run_is_kept_and_a_link_carries_any_level_to_a_friend_who_has_not_reached_it() {
    for (island, link, kept) in [(0, "#/cloverloft/voyage", 1), (1, "#/cloverloft/voyage-2?level=3", 0)] {
        let (save, friends) =
            (&mut Save::scratch(Default::default()), &mut Save::scratch(Default::default()));
        let (mut session, mut path) = (sail(island, link, save), Vec::new());
        for intent in fly(session.leg, false, 0, &mut |_, _| {}).0 {
            session.tick(intent, false, save);
            path.push((session.run.tally.ticks as f32, session.run.world().feet()));
        }
        assert_eq!(save.read::<Ghosts>().0.len(), kept);
        let raced = sail(island, &session.haunting.link().unwrap(), friends);
        for &(tick, feet) in &path[..path.len() - 24] {
            assert!(raced.haunting.rival_at(tick).unwrap().distance(feet) < 2.5, "{link} at {tick}");
        }
        session.handle(Message::Again, save);
        assert_eq!(session.haunting.rival_at(600.0).is_some(), kept == 1);
    }
}
