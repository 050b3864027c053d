//! The rules of Muk-jji-ppa.

use hanpan_core::mukjjippa::{self, Hand};
use hanpan_core::{Act, Ending, Held, Refusal, Rules, Seat};

use crate::support::*;

/// Guest's hand, Host's hand, and whose is stronger.
const PAIRS: [(Hand, Hand, Option<Seat>); 9] = [
    (Rock, Rock, None),
    (Rock, Paper, Some(Host)),
    (Rock, Scissors, Some(Guest)),
    (Paper, Rock, Some(Guest)),
    (Paper, Paper, None),
    (Paper, Scissors, Some(Host)),
    (Scissors, Rock, Some(Host)),
    (Scissors, Paper, Some(Guest)),
    (Scissors, Scissors, None),
];

fn attacked_by(seat: Seat) -> Desk {
    let mut desk = Desk::new(MUKJJIPPA);
    desk.throw(seat, Paper).unwrap();
    desk.throw(seat.other(), Rock).unwrap();
    desk
}

#[test]
fn the_openings_winner_attacks_and_a_tie_is_thrown_again() {
    for (guests, hosts, stronger) in PAIRS {
        let mut desk = Desk::new(MUKJJIPPA);
        desk.throws(guests, hosts);
        assert_eq!((desk.hands(Guest).attacker, desk.outcome()), (stronger, None));
        assert_eq!(desk.scene(Guest).turn, 2);
    }
}

#[test]
fn equal_hands_win_for_the_attacker_and_otherwise_the_stronger_attacks() {
    for attacker in Seat::BOTH {
        for (guests, hosts, stronger) in PAIRS {
            let mut desk = attacked_by(attacker);
            desk.throws(guests, hosts);
            if stronger.is_some() {
                assert_eq!((desk.hands(Guest).attacker, desk.outcome()), (stronger, None));
            } else {
                assert_eq!(desk.outcome(), won(attacker, Ending::Played));
            }
        }
    }
}

#[test]
fn at_random_the_attacker_wins_two_rounds_in_three() {
    let (mut game, mut chance) = (Hotseat::new(MUKJJIPPA), Chance::new(2));
    for round in 1..=1_500 {
        game.throws(Paper, Rock);
        while game.scene(Guest).outcome.is_none() {
            game.throws(chance.among(&Hand::ALL), chance.among(&Hand::ALL));
        }
        game.dismiss(Guest, round);
    }
    // The standard deviation is 19. Guest attacks first, and wins 1/3 + 2/3 × 1/2 of the rounds.
    let [wins, ..] = game.score(Guest);
    assert!(wins.abs_diff(1_000) < 60, "{wins}");
}

#[test]
fn invalid_input_costs_nothing_in_the_opening_or_on_defence() {
    for mut desk in [Desk::new(MUKJJIPPA), attacked_by(Host)] {
        desk.throw(Host, Rock).unwrap();
        desk.wait(10 * SECOND);
        let before = desk.scene(Guest);
        desk.fumble(Guest).unwrap();
        let after = desk.scene(Guest);
        assert_eq!((after.view, after.turn), (before.view, before.turn));
        assert_eq!(after.lines.len(), before.lines.len() + 1);
        assert_eq!(desk.time_left(Guest), Some(20 * SECOND));
    }
}

#[test]
fn the_attackers_invalid_input_hands_over_the_attack_and_begins_a_new_throw() {
    let mut desk = attacked_by(Host);
    desk.throw(Guest, Rock).unwrap();
    desk.wait(10 * SECOND);
    let turn = desk.scene(Guest).turn;
    desk.fumble(Host).unwrap();
    let scene = desk.scene(Guest);
    assert_eq!((scene.turn, scene.held, scene.outcome), (turn + 1, None, None));
    assert_eq!(desk.hands(Guest).attacker, Some(Guest));
    assert_eq!(desk.time_left(Guest), Some(30 * SECOND));
}

#[test]
fn input_after_a_fixed_hand_is_refused() {
    let mut desk = attacked_by(Guest);
    desk.throw(Guest, Rock).unwrap();
    assert_eq!(desk.throw(Guest, Paper), Err(Refusal::AlreadyChosen));
    assert_eq!(desk.fumble(Guest), Err(Refusal::AlreadyChosen));
    assert_eq!(desk.scene(Guest).held, Some(Held::Mukjjippa(Rock)));
    assert_eq!(desk.scene(Host).held, None);
}

#[test]
fn no_hand_at_time_loses_and_none_at_all_draws() {
    for thrower in [Some(Guest), Some(Host), None] {
        let mut desk = attacked_by(Host);
        desk.wait(30 * SECOND - 1);
        thrower.inspect(|&seat| desk.throw(seat, Rock).unwrap());
        desk.wait(1);
        let outcome = desk.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.ending), (thrower, Ending::Timeout));
    }
}

#[test]
fn the_clock_can_be_off() {
    let mut game = Hotseat::new(Rules::Mukjjippa(mukjjippa::Rules { turn: None }));
    game.throw(Guest, Rock).unwrap();
    game.wait(3_600 * SECOND);
    assert_eq!((game.outcome(), game.time_left(Guest)), (None, None));
}

#[test]
fn zero_scores_only_against_a_person() {
    for (act, score) in [(Act::Quit, [0, 0, 0]), (Act::Resign, [0, 1, 0])] {
        let mut game = Hotseat::new(MUKJJIPPA);
        game.throws(Paper, Rock);
        game.act(Guest, act).unwrap();
        assert!(game.outcome().is_some());
        assert_eq!(game.score(Guest), score);
    }
}

#[test]
fn a_round_longer_than_the_view_is_still_verified() {
    let mut desk = attacked_by(Guest);
    let left_behind = desk.players.guest.clone();
    for _ in 0..20 {
        desk.fumble(Guest).unwrap();
        desk.throws(Paper, Rock);
    }
    desk.throws(Rock, Rock);
    assert_eq!(desk.outcome(), won(Guest, Ending::Played));
    desk.players.guest = left_behind;
    desk.settle();
    assert_eq!(desk.outcome(), won(Guest, Ending::Played));
}
