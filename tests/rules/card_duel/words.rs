use pocket_arcade::card_duel::words::Commentary;

use super::*;

const MINE: &str = "4.2.9,3.1.5,2.5.3";
const THEIRS: &str = "4.2.4,5.3.2,2.1.5";

/// What a screen reader hears through two rounds that the player leads and wins.
fn heard(mind: Mind) -> Vec<String> {
    let mut duel = duel_of(MINE, THEIRS, mind, seed_rolling(&[[6, 1], [6, 1]]));
    let mut heard = vec![Commentary::new(&duel).announcement()];
    for command in [Some(select(0)), Some(answer(0)), None, Some(select(1)), Some(answer(1)), None] {
        match command {
            Some(command) => duel.run(&command).unwrap(),
            None => duel.proceed(),
        }
        heard.push(Commentary::new(&duel).announcement());
    }
    heard
}

#[test]
fn against_the_computer_the_player_is_you() {
    assert_eq!(
        heard(Mind::Easy),
        [
            "Round 1. You lead off, with agility 17 to 11. Your turn: lead with a card.",
            "You play Kestrel. Rival is answering Kestrel…",
            "Kestrel: 4 plus a roll of 6 is 10. Raider: 4 plus a roll of 1 is 5. You win round 1!",
            "Round 2. You lead off, after winning round 1. Your turn: lead with a card.",
            "You play Phoenix. Rival is answering Phoenix…",
            "Phoenix: 3 plus a roll of 6 is 9. Gunship: 5 plus a roll of 1 is 6. You win round 2!",
            "Victory. 2 – 0 in rounds.",
        ]
    );
}

#[test]
fn two_people_are_both_named() {
    let heard = heard(Mind::Person);
    assert_eq!(heard[0], "Round 1. Player 1 leads off, with agility 17 to 11. Player 1: lead with a card.");
    assert_eq!(heard[1], "Player 1 plays Kestrel. Player 2: counter Kestrel, attack 4.");
    assert!(heard[2].ends_with("Player 1 wins round 1!"));
    assert_eq!(heard[6], "Player 1 wins. 2 – 0 in rounds.");
}
