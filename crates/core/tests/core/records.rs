//! A match comes back from its record by being played again.

use hanpan_core::{Act, Key, Local, Scene, Seat};
use serde_json::{Value, json};

use crate::support::*;

fn reopened(record: Value) -> Option<Local> {
    serde_json::from_value(record).ok()
}

/// A reopened match is paused.
fn paused(local: &Local, now: u64) -> [Option<Scene>; 2] {
    let mut local = local.clone();
    local.set_watched(false, now);
    Seat::BOTH.map(|seat| local.scene(seat))
}

#[test]
fn every_moment_of_every_game_comes_back_as_it_was() {
    for (seed, rules) in (0..24).zip(rule_sets().into_iter().cycle()) {
        let (mut game, mut chance) = (Hotseat::with_key(rules, Key::from_seed(seed.into())), Chance::new(seed));
        for _ in 0..60 {
            let seat = chance.among(&Seat::BOTH);
            match chance.below(20) {
                0 => game.wait(chance.below(70 * SECOND)),
                1 => drop(game.act(seat, Act::Quit)),
                _ => drop(game.act(seat, chance.act(&game.scene(seat)))),
            }
            let again = reopened(json!(game.local)).expect("it opens");
            assert_eq!(paused(&again, game.now), paused(&game.local, game.now));
        }
    }
}

#[test]
fn a_rally_longer_than_the_turns_kept_comes_back() {
    let mut game = Hotseat::new(MUKJJIPPA);
    for _ in 0..15 {
        game.throws(Rock, Paper);
        game.throws(Scissors, Paper);
    }
    game.local = reopened(json!(game.local)).unwrap();
    game.throws(Rock, Rock);
    assert_eq!(game.outcome(), won(Guest, hanpan_core::Ending::Played));
}

#[test]
fn a_record_that_breaks_the_rules_does_not_open() {
    let mut game = Hotseat::new(CLASSIC);
    game.guesses(&["127", "367"]);
    let won = json!({ "nothing": { "winner": "guest", "ending": "played" } });
    for (place, value) in [
        ("/moves/0/swing/guess/verdict", json!("2S0B")),
        ("/moves/1/seat", json!("guest")),
        ("/moves/1/swing/guess/code", json!("0367")),
        ("/rules/tries", json!(1)),
        ("/awaits", won),
    ] {
        let mut record = json!(game.local);
        *record["table"]["current"]["game"]["baseball"].pointer_mut(place).unwrap() = value;
        assert!(reopened(record).is_none(), "{place}");
    }
}
