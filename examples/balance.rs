//! Prints how the reference bots fare: `cargo run --release --example balance [GAME]`.

#[path = "balance/fleet.rs"]
mod fleet;

use std::process::ExitCode;

use pocket_arcade::engine::link::Choice;
use pocket_arcade::engine::rule_set::{Difficulty, RuleSet};
use pocket_arcade::engine::statistics::{mean, median};

const REPORTS: [(&str, fn()); 4] = [
    ("wizard-duels", wizard_duels),
    ("card-duel", card_duel),
    ("fleet-battle", fleet::report),
    ("cloverloft", cloverloft),
];

fn main() -> ExitCode {
    // The first release called Cloverloft by another name.
    let wanted =
        std::env::args().nth(1).map(|game| if game == "bugdom" { "cloverloft".to_owned() } else { game });
    let reports: Vec<_> =
        REPORTS.iter().filter(|(game, _)| wanted.as_ref().is_none_or(|wanted| wanted == game)).collect();
    if reports.is_empty() {
        eprintln!(
            "There is no game called {:?}. Name wizard-duels, card-duel, fleet-battle or cloverloft.",
            wanted.unwrap_or_default()
        );
        return ExitCode::FAILURE;
    }
    for (game, report) in reports {
        println!("\n## {game}");
        report();
    }
    ExitCode::SUCCESS
}

fn table(headings: &[&str]) {
    println!("\n| {} |\n|{}", headings.join(" | "), " --- |".repeat(headings.len()));
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn wizard_duels() {
    use pocket_arcade::wizard_duels::balance::*;
    use pocket_arcade::wizard_duels::bots::{COMPETENT, EXPERT, LEARNER, RANDOM_CASTER, looping};
    use pocket_arcade::wizard_duels::policies::BAITER;
    use pocket_arcade::wizard_duels::rivals::{DUELLIST, LADDER};
    use pocket_arcade::wizard_duels::signatures::Signature;
    use pocket_arcade::wizard_duels::terms::terms;
    use pocket_arcade::wizard_duels::tuning::Spell;

    const SEEDS: u32 = 2000;
    let best = |style, terms| {
        let (spells, wins) = best_loop(style, terms, 0..SEEDS);
        format!("{wins:.1}% {spells:?}")
    };
    let both = [RuleSet::Standard, RuleSet::Classic].map(terms);
    table(&["Match wins, 2,000 seeds", "Standard", "Classic"]);
    row("Best of all 120 loops", both.map(|terms| best(DUELLIST, terms)));
    let fire = looping(&[Spell::Fire]);
    for (name, bot) in [
        ("Random caster", RANDOM_CASTER),
        ("Loop of Fire", fire),
        ("Learner", LEARNER),
        ("Competent", COMPETENT),
        ("Expert", EXPERT),
    ] {
        row(
            name,
            both.map(|terms| {
                let results = measure(bot, DUELLIST, terms, 0..SEEDS);
                format!(
                    "{:.1}%, first rounds {:.0}%, median {:.0} s",
                    results.win_percent, results.first_round_percent, results.median_seconds
                )
            }),
        );
    }
    table(&["Rival", "Random caster", "Competent", "Expert", "Baiter", "Best loop", "Best trick"]);
    for (rung, rival) in LADDER.iter().enumerate() {
        let terms = rival.terms(None);
        let wins = [RANDOM_CASTER, COMPETENT, EXPERT]
            .map(|bot| measure(bot, rival.style, terms, 0..SEEDS).win_percent);
        let wins = wins.into_iter().chain([trick_wins((BAITER, None), rival, 0..SEEDS)]);
        let searches = (rung + 2 >= LADDER.len()).then(|| {
            let (trick, wins) = best_tricks(rival, &[(4, 400), (30, 30), (200, 4), (SEEDS, 1)])[0];
            [best(rival.style, terms), format!("{wins:.1}% {trick:?}")]
        });
        row(rival.name.words(), wins.map(|wins| format!("{wins:.1}%")).chain(searches.unwrap_or_default()));
    }
    println!("\nThe Newcomer beats Pim {:.1}% of the time.", newcomer_wins(&LADDER[0], 0..SEEDS));
    table(&["Expert against Expert", "Bubble", "Ember", "Wall", "Root", "Feint", "Mirror"]);
    for (place, first) in Signature::ALL.into_iter().enumerate() {
        let wins = Signature::ALL[place + 1..]
            .iter()
            .map(|&second| format!("{:.1}%", expert_wins([first, second], 0..SEEDS)));
        row(first.name().words(), std::iter::repeat_n(String::new(), place + 1).chain(wins));
    }
}

fn card_duel() {
    use pocket_arcade::card_duel::balance::{self, Captain};
    use pocket_arcade::card_duel::cards;
    use pocket_arcade::card_duel::quests::{self, SECTORS};

    table(&["Quick duel", "Mean result, 10,000 seeds", "With fronts, 2,000 seeds"]);
    for &(name, difficulty) in Difficulty::NAMES {
        let scores = [
            balance::quick_duel_score(difficulty, 0..10_000),
            balance::quick_fronts_score(difficulty, 0..2000),
        ];
        row(name, scores.map(|score| format!("{score:.3}")));
    }
    table(&["Campaign, 200 seeds", "Median duels", "Most duels", "Mean retries by sector"]);
    for captain in [Captain::Thoughtful, Captain::Idle, Captain::Brute] {
        let retries: Vec<Vec<u32>> = (0..200).map(|seed| balance::campaign_retries(captain, seed)).collect();
        let duels =
            || retries.iter().map(|sectors| quests::all().count() as u32 + sectors.iter().sum::<u32>());
        let mean_in = |sector: usize| mean(retries.iter().map(|sectors| sectors[sector] as f32));
        let by_sector: Vec<f32> = (0..SECTORS.len()).map(mean_in).collect();
        let middle = median(duels().map(|count| count as f32).collect());
        row(
            &format!("{captain:?}"),
            [middle.to_string(), duels().max().unwrap_or(0).to_string(), format!("{by_sector:.1?}")],
        );
    }
    table(&["Quest, 40 campaigns", "Best pick", "Highest attacks", "Played perfectly", "Played at random"]);
    let studies = balance::study_quests(0..40, 20);
    for (quest, study) in quests::all().zip(&studies) {
        let figures =
            [study.best_pick, study.highest_attacks, study.played_perfectly, study.played_at_random];
        row(quest.id, figures.map(|figure| format!("{figure:.3}")));
    }
    table(&["Over the quests", "Result"]);
    let gap = mean(studies.iter().map(|study| study.played_perfectly - study.played_at_random));
    row("Perfect play above random play", [format!("{gap:.3}")]);
    let needed = cards::all().filter(|card| balance::quest_that_needs(card).is_some()).count();
    row("Ships that some best pick needs", [needed.to_string()]);
}

fn cloverloft() {
    use pocket_arcade::cloverloft::balance::{best_rhythm, measure, rhythms};
    use pocket_arcade::cloverloft::bots::Style::*;
    use pocket_arcade::cloverloft::bots::{Beat, Reflex, Rhythm};

    table(&[
        "Standard on Normal, 1,000 seeds",
        "Wins",
        "Gold",
        "Median win",
        "Its score",
        "Deaths in levels 1 to 3",
        "Damage by bells",
    ]);
    let report = |name: &str, style| {
        let results = measure(style, 0..1000);
        row(
            name,
            [
                format!("{:.1}%", results.win_percent),
                format!("{:.1}%", results.gold_percent),
                format!("{:.0} s", results.median_win_seconds),
                results.median_win_score.to_string(),
                results.deaths_in_first_three_levels.to_string(),
                format!("{:.0}%", results.bell_damage_percent),
            ],
        );
        results
    };
    let [_, _, evasive, _, _] =
        [Greedy, Hopping, Evasive, EvasiveOnKeys, Skilled].map(|style| report(&format!("{style:?}"), style));
    report("Mashing both", Rhythmic(Rhythm { jump: Beat::MASHED, dash: Beat::MASHED }));
    for (name, reflex) in [
        ("Holding Dash within 4.5", Reflex::new(4.5, Beat::NEVER, Beat::HELD)),
        ("Mashing Dash within 4.5", Reflex::new(4.5, Beat::NEVER, Beat::MASHED)),
        ("Jumping within 3", Reflex::new(3.0, Beat::HELD, Beat::NEVER)),
        ("Holding both within 3.5", Reflex::new(3.5, Beat::HELD, Beat::HELD)),
    ] {
        report(name, Twitchy(reflex));
    }
    if let Some(best) = best_rhythm(rhythms(), &[(40, 50), (150, 6), (1000, 1)]) {
        report(&format!("Best of {} rhythms: {best:?}", rhythms().len()), Rhythmic(best));
    }
    table(&["Evasive, by level", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
    row("Mean damage", evasive.mean_damage.map(|damage| format!("{damage:.1}")));
    row("Spool cap reached", evasive.cap_percent.map(|share| format!("{share:.0}%")));
}
