//! Times the Voyage with the newcomer bot: `cargo run --example newcomer [<level>…]`. It prints a Markdown table.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use pocket_arcade::cloverloft::voyage::islands::legs;
    use pocket_arcade::cloverloft::voyage::newcomer::{Attempt, Newcomer};
    use pocket_arcade::cloverloft::voyage::pilot::Step;

    const SEEDS: usize = 41;
    let clock = |ticks: u32| format!("{}:{:02}", ticks / 3600, ticks / 60 % 60);
    let spread = |mut ticks: Vec<u32>| {
        ticks.sort_unstable();
        let [low, median, high] = [1, 2, 3].map(|quarter| clock(ticks[SEEDS * quarter / 4]));
        format!("{median} | {low} to {high}")
    };
    let chosen: Vec<u32> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let (mut journeys, mut flawless) = (vec![0; SEEDS], 0);
    println!("| Level | Pilot | Newcomer bot, median | Middle half | Falls | Hits | Retries | Carried |");
    println!("|{}", " --- |".repeat(8));
    for leg in legs().filter(|leg| chosen.is_empty() || chosen.contains(&leg.number)) {
        let file = format!("{}/tests/fixtures/voyage/{}.ron", env!("CARGO_MANIFEST_DIR"), leg.file);
        let route: Vec<Step> =
            ron::from_str(&std::fs::read_to_string(&file)?).map_err(|fault| format!("{file}:{fault}"))?;
        let newcomer = Newcomer::new(leg, &route);
        let attempts: Vec<_> = (0..SEEDS as u32).map(|seed| newcomer.play(100 * seed + leg.number)).collect();
        let mean = |count: fn(&Attempt) -> u32| attempts.iter().map(count).sum::<u32>() as f32 / SEEDS as f32;
        journeys.iter_mut().zip(&attempts).for_each(|(journey, attempt)| *journey += attempt.ticks);
        flawless += newcomer.pilot_ticks();
        println!(
            "| {}. {} | {} | {} | {:.1} | {:.1} | {:.1} | {:.1} |",
            leg.number,
            leg.level.name,
            clock(newcomer.pilot_ticks()),
            spread(attempts.iter().map(|attempt| attempt.ticks).collect()),
            mean(|attempt| attempt.falls),
            mean(|attempt| attempt.hits),
            mean(|attempt| attempt.retries),
            mean(|attempt| attempt.carried),
        );
    }
    println!("| All | {} | {} | | | | |", clock(flawless), spread(journeys));
    Ok(())
}
