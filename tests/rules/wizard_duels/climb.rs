//! What the ladder earns, the ending, the gauntlet, and coming back to each after a reload.

use std::collections::BTreeSet;

use pocket_arcade::engine::day::Day;
use pocket_arcade::engine::random::Random;
use pocket_arcade::wizard_duels::bots::{self, Bot};
use pocket_arcade::wizard_duels::gauntlet::Run;
use pocket_arcade::wizard_duels::progress::{Progress, Record};
use pocket_arcade::wizard_duels::rivals::LADDER;
use pocket_arcade::wizard_duels::rules::Side;
use pocket_arcade::wizard_duels::session::{ENDING_PARTS, Message, Outcome, Scene, Stage};
use pocket_arcade::wizard_duels::signatures::Signature;
use pocket_arcade::wizard_duels::wardrobe::Outfit;

use super::session::Visit;
use super::*;

/// As the first release would have saved it.
fn climbed(rungs: usize) -> Progress {
    let won = Record { wins: 1, fastest_win_ticks: Some(2000), ..Record::default() };
    let records = LADDER[..rungs].iter().map(|rival| (rival.id.to_owned(), won)).collect();
    Progress { records, ..Progress::default() }
}

fn at_the_top() -> Progress {
    Progress { ending_seen: true, ..climbed(LADDER.len()) }
}

fn finish(visit: &mut Visit) -> Scene {
    (0..2).for_each(|_| _ = visit.tick([SKIP, IDLE], false));
    visit.session.scene()
}

#[test]
fn the_climb_opens_on_pim_with_a_prompt_and_the_plain_link_on_the_plain_duel() {
    for (page, rival, is_prompted) in
        [("/climb", "pim".into(), true), ("?rules=classic", serde_json::Value::Null, false)]
    {
        let mut visit = Visit::to(page);
        visit.send(Message::Play);
        finish(&mut visit);
        assert_eq!(
            (&visit.session.state()["rival"], visit.session.prompt().is_some()),
            (&rival, is_prompted)
        );
    }
}

#[test]
fn an_old_save_has_the_spells_that_it_would_have_earned_and_no_other() {
    let mut visit = Visit::with("/ladder", climbed(3));
    assert_eq!(visit.progress().carried(), Some(Signature::Wall));
    visit.send(Message::Carry(Side::Player, Some(Signature::Ember)));
    visit.send(Message::Carry(Side::Player, Some(Signature::Root)));
    visit.send(Message::Play);
    assert_eq!(visit.session.duel().terms.signatures, [Some(Signature::Ember), Some(Signature::Root)]);
    assert_eq!(Visit::with("", climbed(3)).session.duel().terms.signatures, [None; 2]);
}

#[test]
fn a_first_win_earns_the_spell_and_marks_that_dress_the_wizard() {
    let mut visit = Visit::to("/ladder");
    let first = visit.win(false);
    let progress = visit.progress();
    assert!(first.prizes.signature && first.prizes.marks != 0);
    assert_eq!((progress.carried(), progress.worn().staff), (Some(Signature::Bubble), 1));
    assert_eq!((progress.record("pim").wins, progress.record("pim").losses), (1, 0));
    // With the spell in hand it is another match, which may earn other marks, but nothing twice.
    let (first, again) = (first.prizes, visit.win(false).prizes);
    assert_eq!((again.signature, again.marks & first.marks, again.garments & first.garments), (false, 0, 0));
}

#[test]
fn what_has_not_been_earned_cannot_be_worn() {
    let mut visit =
        Visit::with("/ladder", Progress { outfit: Outfit { robe: 3, hat: 200, staff: 1 }, ..climbed(1) });
    visit.send(Message::Wear(5));
    visit.send(Message::Wear(99));
    assert_eq!((visit.progress().outfit.robe, visit.progress().worn()), (3, Outfit::default()));
}

#[test]
fn leaving_a_ladder_match_is_a_loss_once_it_has_begun() {
    for (ticks, losses) in [(10, 0), (200, 1)] {
        let mut visit = Visit::to("/ladder");
        visit.send(Message::Play);
        (0..ticks).for_each(|_| _ = visit.tick([IDLE; 2], false));
        assert_eq!(visit.session.is_at_stake(), losses == 1);
        assert_eq!((visit.reload(), visit.progress().record("pim").losses), (Scene::Ladder, losses));
    }
    assert_eq!(Visit::to("/ladder").fight(false, |_| [IDLE; 2]).record.unwrap().losses, 1);
}

#[test]
fn the_ending_is_played_until_it_has_been_seen_and_opens_the_gauntlet() {
    assert_eq!(Visit::with("/gauntlet", climbed(5)).session.scene(), Scene::Ladder);
    let mut visit = Visit::with("/ladder", climbed(6));
    for part in 0..ENDING_PARTS {
        visit.reload();
        assert_eq!(visit.session.stage(), Stage::Ending(part));
        visit.send(Message::Onward);
    }
    assert_eq!(visit.reload(), Scene::Ladder);
    assert_eq!(Visit::with("/gauntlet", visit.progress()).session.scene(), Scene::Gauntlet);
}

#[test]
fn a_run_meets_each_rival_once_under_a_different_omen() {
    for seed in 0..50 {
        let bouts = Run::new(seed).bouts();
        assert_eq!(BTreeSet::from_iter(bouts.iter().map(|bout| bout.rung)).len(), 6);
        assert_eq!(BTreeSet::from_iter(bouts.iter().map(|bout| bout.omen.name.words())).len(), 6);
    }
}

#[test]
fn three_losses_end_a_run_and_leaving_is_one() {
    let mut visit = Visit::with("/gauntlet", at_the_top());
    visit.send(Message::Play);
    finish(&mut visit);
    visit.reload();
    let candles = [0; 2].map(|_| visit.fight(false, |_| [IDLE; 2]).run().unwrap().candles());
    assert_eq!((candles, finish(&mut visit)), ([1, 0], Scene::MatchOver));
    assert_eq!(visit.send(Message::Play), Scene::Gauntlet);
    visit.send(Message::NewRun);
    assert_eq!(visit.session.mode().run().unwrap().candles(), 3);
}

#[test]
fn a_good_player_can_clear_the_gauntlet_and_wears_its_robe() {
    let robe_after = |seed| {
        let mut visit = Visit::with(&format!("/gauntlet?seed={seed}"), at_the_top());
        while !visit.session.outcome().and_then(Outcome::run).is_some_and(Run::is_over) {
            visit.win(false);
        }
        (visit.progress().gauntlet.unwrap().is_cleared(), visit.progress().worn().robe)
    };
    assert_eq!(BTreeSet::from_iter((0..30).map(robe_after)), [(false, 0), (true, 3)].into());
}

#[test]
fn the_daily_follows_the_date_and_is_run_once() {
    let mut visit = Visit::with("/daily", at_the_top());
    visit.session.set_today(Day::parse("2026-12-25"), &mut visit.save);
    (0..3).for_each(|_| _ = visit.fight(false, |_| [IDLE; 2]));
    finish(&mut visit);
    visit.send(Message::Menu);
    visit.send(Message::NewRun);
    assert_eq!(visit.send(Message::Play), Scene::Gauntlet);
    visit.session.set_today(Day::parse("2026-12-26"), &mut visit.save);
    assert_eq!(visit.session.mode().run(), Some(Run::new(20261226)));
}

#[test]
fn three_lessons_passed_come_back_as_the_fourth() {
    let visit = Visit::with("/training", Progress { lessons_passed: 3, ..Progress::default() });
    assert_eq!(visit.session.state()["lesson"], "steam");
}

/// Random buttons, and a fair player's hands with random slips.
#[test]
fn random_input_reaches_every_scene_and_each_menu_survives_a_reload() {
    let mut scenes = BTreeSet::new();
    for (seed, page) in (0..).zip(["", "/climb", "/ladder", "/gauntlet", "/daily", "/two-players"]) {
        let mut visit = Visit::with(page, climbed(if seed < 3 { 5 } else { 6 }));
        let (mut random, mut bot) = (Random::new(seed, 0), Bot::new(bots::EXPERT, seed));
        for _ in 0..400 {
            let (side, signature) = (random.pick(&Side::BOTH), Some(random.pick(&Signature::ALL)));
            let (rung, garment) = (4 + random.below(3) as usize, random.below(14) as usize);
            use Message::*;
            let messages = [
                Play,
                Menu,
                Options,
                Wardrobe,
                Details,
                Onward,
                GotIt,
                NewRun,
                Rival(rung),
                Wear(garment),
                Carry(side, signature),
            ];
            scenes.insert(<&str>::from(visit.send(random.pick(&messages))));
            while visit.session.stage() == Stage::Match {
                let slip = cast(random.pick(&[Spell::Fire, Spell::Ice, Spell::Heal, Spell::Signature]));
                let mine = bot.intent(visit.session.duel());
                visit.tick([if random.below(500) == 0 { slip } else { mine }, slip], false);
                scenes.insert(visit.session.scene().into());
            }
            let before = (visit.session.scene(), visit.session.mode(), visit.session.outcome().copied());
            assert_eq!((visit.reload(), visit.session.mode(), visit.session.outcome().copied()), before);
        }
    }
    assert_eq!(scenes.len(), 13, "{scenes:?}");
}
