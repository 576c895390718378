//! Records, checkpoints, the daily square, and the choice of detail.

use pocket_arcade::cloverloft::governor::{Governor, TIERS};
use pocket_arcade::cloverloft::progress::{Checkpoint, Outcome, Progress};
use pocket_arcade::cloverloft::settings::Quality;
use pocket_arcade::engine::day::Day;

use super::*;

fn win(score: u32) -> Outcome {
    Outcome { score, won: true, ..Outcome::default() }
}

#[test]
fn only_a_win_has_a_medal() {
    assert_eq!(
        [5999, 6000, 9999, 10_000].map(|score| win(score).medal().unwrap().name().words()),
        ["Bronze", "Silver", "Silver", "Gold"]
    );
    assert_eq!(Outcome { won: false, ..win(20_000) }.medal(), None);
}

#[test]
fn a_continued_win_is_marked_and_never_beats_a_clean_one() {
    let (mut progress, setup) = (Progress::default(), Setup::default());
    progress.finish(&setup, Outcome { continued: true, ..win(9000) });
    assert_eq!(progress.best().unwrap(), "Best 9000 (continued) · Silver");
    progress.finish(&setup, win(5000));
    progress.finish(&setup, Outcome { slowed: true, ..win(12_000) });
    assert_eq!(progress.record(&setup), Some(win(5000)));
    assert_eq!(
        (progress.record(&setup), progress.record(&Setup { endless: true, ..setup })),
        (Some(win(5000)), None)
    );
}

#[test]
fn a_checkpoint_outlasts_a_loss_and_another_runs_win_but_not_its_own() {
    let setup = Setup::default();
    let mut progress = Progress { checkpoint: Some(Checkpoint::default()), ..Progress::default() };
    progress.finish(&setup, Outcome::default());
    progress.finish(&Setup { seed: 1, ..setup }, win(1));
    assert!(progress.checkpoint.is_some());
    progress.finish(&setup, win(1));
    assert_eq!(progress.checkpoint, None);
}

#[test]
fn a_continued_endless_run_never_beats_a_clean_one() {
    let (mut progress, setup) = (Progress::default(), Setup { endless: true, ..Setup::default() });
    let clean = Outcome { score: 100, ..Outcome::default() };
    progress.finish(&setup, clean);
    progress.finish(&setup, Outcome { score: 900, continued: true, ..clean });
    assert_eq!(progress.record(&setup), Some(clean));
}

#[test]
fn a_daily_square_leaves_another_runs_checkpoint_alone() {
    let (mut progress, daily) = (Progress::default(), Setup::daily(Day::parse("2027-03-04").unwrap()));
    let at = |setup, level| Checkpoint { setup, start: Start::at_level(level), slowed: false };
    let plain = at(Setup::default(), 9);
    [plain, at(daily, 2), at(daily, 3)].into_iter().for_each(|checkpoint| progress.reach(checkpoint));
    assert_eq!(progress.checkpoint_of(&|_| true), Some(at(daily, 3)));
    assert_eq!(progress.checkpoint_of(&|setup| setup.daily.is_none()), Some(plain));
    progress.finish(&daily, win(1));
    assert_eq!((progress.checkpoint, progress.earlier_checkpoint), (Some(plain), None));
}

fn at(seed: u32, level: u32) -> Checkpoint {
    Checkpoint { setup: Setup { seed, ..Setup::default() }, start: Start::at_level(level), slowed: false }
}

#[test]
fn a_new_run_replaces_another_only_when_it_is_as_far_on() {
    let mut progress = Progress::default();
    [at(1, 9), at(2, 5), at(3, 2), at(4, 2)].into_iter().for_each(|checkpoint| progress.reach(checkpoint));
    assert_eq!(progress.checkpoints(), [at(4, 2), at(2, 5), at(1, 9)]);
    progress.reach(at(1, 3));
    assert_eq!(progress.checkpoints(), [at(1, 9), at(2, 5)], "a restart, or a second tab, keeps level 9");
    progress.reach(at(5, 9));
    assert_eq!(progress.checkpoints(), [at(5, 9)]);
}

#[test]
fn whatever_is_played_the_furthest_checkpoint_of_each_kind_is_kept() {
    let (mut progress, mut furthest) = (Progress::default(), [0; 2]);
    let mut random = pocket_arcade::engine::random::Random::new(1, 0);
    for step in 0..400 {
        let (mut reached, endless) = (at(random.below(9), 2 + random.below(1 + step / 50)), random.below(2));
        reached.setup.endless = endless == 1;
        progress.reach(reached);
        furthest[endless as usize] = reached.start.clovers.max(furthest[endless as usize]);
        let kept = progress.checkpoints();
        let best = |endless| {
            kept.iter().filter(|run| run.setup.endless == endless).map(|run| run.start.clovers).max()
        };
        assert_eq!([false, true].map(|endless| best(endless).unwrap_or(0)), furthest);
        assert!(kept[0].setup == reached.setup && kept.len() <= 18);
    }
}

#[test]
fn each_unfinished_run_says_what_it_is() {
    let daily = Setup::daily(Day::parse("2027-03-04").unwrap());
    let classic = Setup { rules: RuleSet::Classic, ..Setup::default() };
    let labels = [Setup::default(), daily, classic, Setup { endless: true, ..classic }]
        .map(|setup| Checkpoint { setup, ..at(0, 4) }.full_label().replace("Continue from level 4", "…"));
    assert_eq!(
        labels,
        ["…", "… · Daily of 2027-03-04", "… · Normal, Classic", "… · Endless, Normal, Classic"]
    );
}

#[test]
fn a_continued_run_keeps_its_island_score_and_time() {
    let start = Start { clovers: 12, score: 900, ticks: 4000 };
    let mut run = Run::new(Setup { seed: 4, ..Setup::default() }, start);
    assert_eq!(
        (run.level(), run.player.hp, run.tick, &run.island),
        (5, 100, 0, &run_at(RuleSet::Standard, 1, 4).island)
    );
    run.step(STILL);
    assert_eq!(run.reached(), Start { ticks: 4001, ..start });
}

#[test]
fn a_daily_square_needs_a_real_date_and_differs_from_the_next() {
    for bad in [
        "2027-02-29",
        "2100-02-29",
        "2026-13-01",
        "2026-04-31",
        "2026-00-10",
        "2026-1-01",
        "2026-+1-01",
        "2026-01-01-01",
        "today",
    ] {
        assert_eq!(Day::parse(bad), None, "{bad}");
    }
    let [leap, next] = ["2028-02-29", "2028-03-01"].map(|text| Day::parse(text).unwrap());
    let island = |day: Day| Run::new(Setup::daily(day), Start::default()).island.obstacles;
    assert!(leap.to_string() == "2028-02-29" && island(leap) != island(next));
}

/// The tier after some seconds at `hertz`, on a machine whose frames cost `cost` milliseconds.
fn tier_after(governor: &mut Governor, seconds: u32, hertz: u32, cost: f64) -> usize {
    for _ in 0..seconds * hertz {
        governor.note_frame(1.0 / f64::from(hertz));
        if governor.wants_cost() {
            governor.note_cost(cost / 1000.0);
        }
    }
    assert_eq!(governor.detail(Quality::High), TIERS[0]);
    TIERS.iter().position(|tier| *tier == governor.detail(Quality::Auto)).unwrap()
}

#[test]
fn auto_quality_gives_way_on_a_slow_machine_and_comes_back_on_a_quick_one() {
    let mut governor = Governor::new(true);
    let spells = [(20, 60, 5.0), (20, 30, 25.0), (10, 15, 60.0), (600, 30, 25.0), (1800, 60, 5.0)];
    let tiers = spells.map(|(seconds, hertz, cost)| tier_after(&mut governor, seconds, hertz, cost));
    assert_eq!(tiers, [0, 2, TIERS.len() - 1, 2, 0]);
}

#[test]
fn a_phone_that_holds_itself_to_thirty_cheap_frames_keeps_its_full_width() {
    let mut governor = Governor::new(true);
    assert!((0..60).all(|_| tier_after(&mut governor, 1, 30, 6.0) == 0));
    assert!(tier_after(&mut governor, 1, 10, 90.0) > 0);
    assert_eq!(tier_after(&mut governor, 200, 30, 6.0), 0, "and has it back after a stall");
}

#[test]
fn a_machine_that_only_just_keeps_thirty_is_not_asked_for_more() {
    let (mut governor, start) = (Governor::new(false), tier_after(&mut Governor::new(false), 0, 30, 0.0));
    assert!([30, 33].iter().all(|&hertz| tier_after(&mut governor, 60, hertz, 30.0) == start));
}
