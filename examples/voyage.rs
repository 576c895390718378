//! Plays a Voyage level along its route: `cargo run --example voyage <level> [stamp] [keys] [<ticks late>]`.
//!
//! It says where each step of the route ends, and what hurt on the way. With `keys`, it prints
//! instead the keys that were held on each tick, which `tests/e2e/support/voyage.js` plays in the page.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use pocket_arcade::cloverloft::voyage::islands::leg;
    use pocket_arcade::cloverloft::voyage::pilot::{Pilot, Step};
    use pocket_arcade::cloverloft::voyage::rules::event::Event;
    use pocket_arcade::cloverloft::voyage::rules::{Run, Tally};

    const PATIENCE_TICKS: u32 = 1200;
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (has, mut numbers) =
        (|word: &str| words.iter().any(|own| own == word), words.iter().flat_map(|word| word.parse::<i32>()));
    let leg = numbers.next().and_then(|number| leg(number as u32)).ok_or("give the number of a level")?;
    let file = format!("{}/tests/fixtures/voyage/{}.ron", env!("CARGO_MANIFEST_DIR"), leg.file);
    let route: Vec<Step> =
        ron::from_str(&std::fs::read_to_string(&file)?).map_err(|fault| format!("{file}:{fault}"))?;
    let mut pilot = Pilot::new(&route, has("stamp"), numbers.next().unwrap_or(0));
    let (mut run, mut waited) = (Run::new(leg.number, leg.level, Tally::default(), false), 0);
    while let Some((index, step)) = pilot.step().map(|(index, step)| (index, step.clone())) {
        let intent = pilot.intent(&run);
        run.step(intent);
        let (world, is_done) = (run.world(), pilot.step().is_none_or(|(next, _)| next != index));
        let mishap = world.events.iter().find(|event| matches!(event, Event::Hurt | Event::Fell));
        if has("keys") {
            let held = [
                intent.walk.y > 0.0,
                intent.walk.x < 0.0,
                intent.walk.y < 0.0,
                intent.walk.x > 0.0,
                intent.jump,
                intent.dash,
            ];
            println!(
                "{}",
                "wasdjx".chars().zip(held).filter_map(|(key, held)| held.then_some(key)).collect::<String>()
            );
        } else if is_done || mishap.is_some() {
            let mishap = mishap.map(|event| format!(" {event:?}!")).unwrap_or_default();
            println!("{:5} {step:?} at {:.1}{mishap}", run.tally.ticks, world.feet());
        }
        waited = if is_done { 0 } else { waited + 1 };
        if world.finished {
            eprintln!("Finished with {} health: {:?}", world.hp, run.tally);
            return Ok(());
        } else if run.tally.falls > 0 || waited > PATIENCE_TICKS {
            return Err(format!("{step:?} failed at {:.1}", world.feet()).into());
        }
    }
    Err("the route ends before the level does".into())
}
