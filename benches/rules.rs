//! The cost of the rules and of loading a save. `scripts/bench` puts these in its table.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::hint::black_box;
    use std::time::Duration;

    use criterion::{BatchSize, Criterion};
    use pocket_arcade::cloverloft::bots::{Bot, Style};
    use pocket_arcade::cloverloft::progress::{Outcome, Progress};
    use pocket_arcade::cloverloft::rules::{Intent, Run, Setup, Start};
    use pocket_arcade::engine::day::Day;
    use pocket_arcade::engine::save::{MemoryStore, SAVE_KEY, Save, Store};
    use pocket_arcade::engine::settings::Settings;
    use pocket_arcade::{card_duel, wizard_duels};
    use serde_json::Value;

    const SAVE: &str = include_str!("../tests/fixtures/save-v1.json");
    /// In ticks. Spools cost more when they bunch, so a shorter stretch would measure its luck.
    const MINUTE: u32 = 3600;

    pub fn run() {
        let mut criterion = Criterion::default()
            .sample_size(30)
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(2));
        for (name, ticks) in [("a-minute-at-level-10", 0), ("a-minute-after-30-minutes", 30 * MINUTE)] {
            let (run, script) = endless_run(ticks);
            let replay = |run: &mut Run| script.iter().for_each(|&intent| survive(run, intent));
            criterion.bench_function(name, |bencher| {
                bencher.iter_batched_ref(|| run.clone(), replay, BatchSize::SmallInput)
            });
        }
        for (name, text) in
            [("load-a-save", SAVE.to_owned()), ("load-ten-times-the-save", save_of_size(10 * SAVE.len()))]
        {
            let store = MemoryStore::default();
            store.set(SAVE_KEY, &text).unwrap();
            criterion.bench_function(name, |bencher| bencher.iter(|| load(store.clone())));
        }
        // A write follows the number of dailies that are not yet packed, so both have the most that there can be.
        let stores = [("save-after-two-months", 58), ("save-after-five-years", 58 + 60 * 30)]
            .map(|(name, days)| (name, stored_after(days)));
        for (name, store) in stores {
            let mut save = Save::new(Box::new(store));
            let write = |progress: &mut Progress| progress.moves_learned ^= true;
            criterion.bench_function(name, |bencher| bencher.iter(|| save.update(write)));
        }
    }

    fn survive(run: &mut Run, intent: Intent) {
        run.player.hp = 100;
        run.step(intent);
    }

    /// A run this many ticks on from level 10, and what a bot does in the next minute.
    fn endless_run(ticks: u32) -> (Run, Vec<Intent>) {
        let (mut run, mut bot) = (
            Run::new(Setup { endless: true, ..Setup::default() }, Start::at_level(10)),
            Bot::new(Style::Evasive, 0),
        );
        let mut play = |run: &mut Run| {
            let intent = bot.intent(run);
            survive(run, intent);
            intent
        };
        (0..ticks).for_each(|_| _ = play(&mut run));
        let start = run.clone();
        (start, (0..MINUTE).map(|_| play(&mut run)).collect())
    }

    /// With a daily Chase played on each of so many days.
    fn stored_after(days: usize) -> MemoryStore {
        let store = MemoryStore::default();
        store.set(SAVE_KEY, SAVE).unwrap();
        let mut save = Save::new(Box::new(store.clone()));
        let dates = (20_270_101..)
            .filter_map(|n: u32| Day::parse(&format!("{}-{:02}-{:02}", n / 10_000, n / 100 % 100, n % 100)));
        let outcome = Outcome { score: 9000, clovers: 30, ticks: 20_000, won: true, ..Outcome::default() };
        save.update(|progress: &mut Progress| {
            dates.take(days).for_each(|day| progress.finish(&Setup::daily(day), outcome))
        });
        store
    }

    fn save_of_size(bytes: usize) -> String {
        let mut save: Value = serde_json::from_str(SAVE).unwrap();
        let records = &mut save["bugdom"]["records"];
        let record = records.as_object().unwrap().values().next().unwrap().clone();
        for day in 0..(bytes - SAVE.len()) / (record.to_string().len() + r#""daily-0000000000":,"#.len()) {
            records[format!("daily-{day:010}")] = record.clone();
        }
        save.to_string()
    }

    fn load(store: MemoryStore) {
        let mut save = Save::new(Box::new(store));
        black_box((save.read::<Settings>(), save.read::<Progress>()));
        black_box((
            save.read::<wizard_duels::progress::Progress>(),
            save.read::<card_duel::progress::Progress>(),
        ));
    }
}
