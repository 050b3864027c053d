//! Settings, presets, Solo and Daily.

use hanpan_core::baseball::{self, Digits, First, FoulCost, Secrets, Shape};
use hanpan_core::{Act, Ending, Held, Intent, Refusal, Rules};

use crate::support::*;

#[test]
fn presets_are_as_listed() {
    use {First::Alternate, FoulCost::*, Secrets::*, baseball::Rules as Preset};
    let listed = |Preset { shape, tries, turn, secrets, foul, first }| {
        (shape.length(), shape.zero, tries, turn, secrets, foul, first)
    };
    assert_eq!(listed(Preset::CLASSIC), (3, false, Some(3), Some(30), Shared, Out, First::Guest));
    assert_eq!(listed(Preset::INNINGS), (3, false, Some(9), Some(45), Own, Retry, Alternate));
    assert_eq!(listed(Preset::BULLS), (4, true, Some(10), Some(60), Own, Retry, Alternate));
}

#[test]
fn zero_may_lead_when_it_is_on() {
    let mut game = Hotseat::new(Rules::Baseball(baseball::Rules::BULLS));
    game.picks("9876", "0123");
    game.guesses(&["0123", "0678"]);
    assert_eq!(game.verdicts(Guest), ["4S0B", "1S2B"]);
    assert_eq!(game.outcome(), won(Guest, Ending::Played));
}

#[test]
fn four_digits_make_three_a_foul() {
    let shape = Shape { digits: Digits::Four, zero: false };
    let mut game = Hotseat::new(classic_with(|rules| rules.shape = shape));
    game.guesses(&["1234", "123"]);
    assert_eq!(game.outcome(), won(Guest, Ending::Foul));
}

#[test]
fn each_player_gets_exactly_the_set_tries() {
    for tries in 1..=baseball::Rules::MAX_TRIES {
        let mut desk = Desk::new(classic_with(|rules| rules.tries = Some(tries)));
        desk.guesses(&vec!["123"; 2 * usize::from(tries)]);
        assert_eq!(desk.outcome(), drawn(Ending::Played));
    }
}

#[test]
fn a_turn_lasts_the_set_seconds_or_for_ever() {
    for (turn, timeouts) in [(Some(1), 6), (Some(600), 1), (None, 0)] {
        let mut game = Hotseat::new(classic_with(|rules| rules.turn = turn));
        game.wait(1_199 * SECOND);
        assert_eq!(game.verdicts(Guest).len(), timeouts);
    }
}

#[test]
fn a_foul_can_cost_just_a_try() {
    let mut game = Hotseat::new(classic_with(|rules| rules.foul = FoulCost::Try));
    game.guesses(&["11"]);
    assert_eq!(game.board(Guest).tries_left(Guest), Some(2));
    assert_eq!(game.board(Guest).batter(), Some(Host));
}

#[test]
fn a_free_foul_leaves_the_clock_running() {
    let mut game = Hotseat::new(classic_with(|rules| rules.foul = FoulCost::Retry));
    game.wait(10 * SECOND);
    game.guesses(&["11"]);
    assert_eq!(game.verdicts(Guest), ["OUT"]);
    assert_eq!(game.board(Guest).tries_left(Guest), Some(3));
    assert_eq!(game.board(Guest).batter(), Some(Guest));
    assert_eq!(game.time_left(Guest), Some(20 * SECOND));
}

#[test]
fn the_first_move_can_alternate() {
    let mut desk = Desk::new(classic_with(|rules| rules.first = First::Alternate));
    for (round, first) in (1..).zip([Guest, Host, Guest]) {
        desk.guess(first, "1").unwrap();
        assert_eq!(desk.outcome(), won(first.other(), Ending::Foul));
        desk.dismiss(Host, round);
        desk.dismiss(Guest, round);
    }
}

#[test]
fn guesses_wait_for_both_secrets_and_a_secret_is_picked_once() {
    let mut game = Hotseat::new(INNINGS);
    assert_eq!(game.pick(Guest, "0123"), Err(Refusal::Invalid));
    game.pick(Guest, "123").unwrap();
    assert_eq!(game.pick(Guest, "456"), Err(Refusal::AlreadyChosen));
    assert_eq!(game.guess(Guest, "456"), Err(Refusal::SecretsFirst));
    assert_eq!(game.scene(Guest).held, Some(Held::Baseball(code("123"))));
    game.play(Host, Intent::Baseball(baseball::Intent::Pick(None))).unwrap();
    assert_eq!(game.board(Guest).batter(), Some(Guest));
}

#[test]
fn the_second_player_gets_the_bottom_of_the_inning() {
    for (guesses, outcome) in [
        (["456", "789"], won(Guest, Ending::Played)),
        (["789", "123"], won(Host, Ending::Played)),
        (["456", "123"], drawn(Ending::Played)),
    ] {
        let mut desk = Desk::new(INNINGS);
        desk.picks("123", "456");
        desk.guesses(&guesses);
        assert_eq!(desk.outcome(), outcome);
        assert!(desk.scene(Guest).is_verified() && desk.scene(Host).is_verified());
        assert_eq!(desk.board(Guest).secret_for(Guest), Some(code("456")));
        assert_eq!(desk.board(Host).secret_for(Host), Some(code("123")));
    }
}

#[test]
fn a_player_who_never_picks_is_given_a_secret() {
    let untimed = classic_with(|rules| (rules.secrets, rules.turn) = (Secrets::Own, None));
    for (rules, seconds) in [(INNINGS, 45), (untimed, 60)] {
        let mut desk = Desk::new(rules);
        desk.wait(seconds * SECOND - 1);
        assert_eq!(desk.board(Guest).batter(), None);
        desk.wait(1);
        assert_eq!(desk.board(Guest).batter(), Some(Guest));
        assert!(desk.scene(Guest).held.is_some() && desk.scene(Host).held.is_some());
    }
}

#[test]
fn a_secret_picked_at_the_last_moment_stands_without_complaint() {
    let mut desk = Desk::new(INNINGS);
    desk.muted = Some(Guest);
    desk.pick(Guest, "123").unwrap();
    desk.wait(45 * SECOND);
    desk.muted = None;
    desk.settle();
    let scene = desk.scene(Guest);
    assert_eq!((scene.held, desk.refused), (Some(Held::Baseball(code("123"))), vec![]));
}

#[test]
fn resigning_works_before_secrets_are_picked() {
    let mut desk = Desk::new(INNINGS);
    desk.pick(Host, "456").unwrap();
    desk.act(Guest, Act::Resign).unwrap();
    assert_eq!(desk.outcome().unwrap().winner, Some(Host));
}

#[test]
fn solo_has_no_clock_no_limit_and_free_fouls() {
    let mut game = Hotseat::new(Rules::Baseball(baseball::Rules::SOLO));
    for _ in 0..50 {
        game.guess(Guest, "123").unwrap();
        game.guess(Guest, "11").unwrap();
        game.wait(600 * SECOND);
    }
    game.guess(Guest, "386").unwrap();
    assert_eq!(game.outcome(), won(Guest, Ending::Played));
    assert_eq!(game.board(Guest).tries_used(Guest), 51);
}

#[test]
fn daily_is_lost_after_nine_misses_at_four_digits() {
    let mut game = Hotseat::new(Rules::Baseball(baseball::Rules::DAILY));
    game.guesses(&["123"]);
    for _ in 0..9 {
        game.guess(Guest, "0123").unwrap();
    }
    assert_eq!(game.outcome(), won(Host, Ending::Played));
}
