//! The Classic rules. The secret is 386.

use hanpan_core::baseball::{self, Foul, Swing};
use hanpan_core::table::Action;
use hanpan_core::{Act, Ending, Intent, Local, Mark, Move, Refusal};

use crate::support::*;

#[test]
fn both_see_every_verdict_and_a_hit_wins_at_once() {
    let mut game = Hotseat::new(CLASSIC);
    game.guesses(&["127", "167", "367", "396", "386"]);
    for seat in [Guest, Host] {
        assert_eq!(game.verdicts(seat), ["OUT", "0S1B", "1S1B", "2S0B", "3S0B"]);
        assert_eq!(game.board(seat).secret_for(seat), Some(code("386")));
    }
    assert_eq!(game.outcome(), won(Guest, Ending::Played));
    assert_eq!(game.guess(Host, "386"), Err(Refusal::RoundOver));
}

#[test]
fn guest_moves_first_in_every_round() {
    let mut game = Hotseat::new(CLASSIC);
    for round in 1..=3 {
        assert_eq!(game.board(Guest).batter(), Some(Guest));
        game.guesses(&["1"]);
        game.dismiss(Host, round);
    }
}

#[test]
fn an_out_uses_one_try_and_passes_the_turn() {
    let mut game = Hotseat::new(CLASSIC);
    game.guesses(&["127"]);
    let board = game.board(Guest);
    assert_eq!((board.tries_left(Guest), board.tries_left(Host)), (Some(2), Some(3)));
    assert_eq!(board.batter(), Some(Host));
}

#[test]
fn talk_costs_nothing() {
    let mut game = Hotseat::new(CLASSIC);
    game.wait(10 * SECOND);
    let before = game.scene(Guest);
    game.act(Guest, talk("386")).unwrap();
    let after = game.scene(Guest);
    assert_eq!((after.view, after.turn, after.timer), (before.view, before.turn, before.timer));
}

#[test]
fn a_foul_reads_out_and_loses_the_round() {
    let mut game = Hotseat::new(CLASSIC);
    game.guesses(&["127", "338"]);
    assert_eq!(game.verdicts(Host), ["OUT", "OUT"]);
    let foul = Swing::Foul { typed: "338".into(), cause: Foul::Repeat };
    assert_eq!(game.board(Host).rows[1].attempt.swing, foul);
    assert_eq!(game.outcome(), won(Guest, Ending::Foul));
}

#[test]
fn a_timeout_reads_out_uses_a_try_and_passes_the_turn() {
    let mut game = Hotseat::new(CLASSIC);
    game.wait(30 * SECOND - 1);
    assert_eq!(game.board(Guest).batter(), Some(Guest));
    game.wait(1);
    assert_eq!(game.verdicts(Guest), ["OUT"]);
    assert_eq!(game.board(Guest).tries_left(Guest), Some(2));
    assert_eq!(game.board(Guest).batter(), Some(Host));
    assert_eq!(game.time_left(Host), Some(30 * SECOND));
    game.wait(150 * SECOND);
    assert_eq!(game.outcome(), drawn(Ending::Played));
}

#[test]
fn a_half_typed_guess_never_becomes_the_next_players_foul() {
    let mut game = Hotseat::new(CLASSIC);
    let turn = game.scene(Guest).turn;
    game.now += 30 * SECOND;
    let intent = Intent::Baseball(baseball::Intent::Guess("38".into()));
    assert_eq!(game.act(Host, Act::Play { intent, turn }), Err(Refusal::Stale));
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_late_timer_costs_one_turn_and_takes_no_late_guess() {
    let mut desk = Desk::new(CLASSIC);
    desk.now += 100 * SECOND;
    desk.guess(Guest, "386").unwrap();
    assert_eq!(desk.verdicts(Guest), ["OUT"]);
    assert_eq!(desk.refused, [Refusal::Stale]);
    assert_eq!(desk.time_left(Host), Some(30 * SECOND));
}

#[test]
fn a_guess_out_of_turn_is_refused_well_formed_or_not() {
    let mut desk = Desk::new(CLASSIC);
    let before = desk.board(Host);
    for typed in ["386", "11"] {
        assert_eq!(desk.guess(Host, typed), Err(Refusal::NotYourTurn));
        let guess = baseball::Move::Guess { typed: typed.into(), mark: Mark::default() };
        assert_eq!(desk.submit_move(Host, Move::Baseball(guess)), Err(Refusal::NotYourTurn));
    }
    assert_eq!(desk.board(Host), before);
}

#[test]
fn host_still_bats_after_guests_third_miss() {
    for (last, outcome) in [("386", won(Host, Ending::Played)), ("123", drawn(Ending::Played))] {
        let mut game = Hotseat::new(CLASSIC);
        game.guesses(&["123"; 5]);
        assert_eq!(game.outcome(), None);
        game.guess(Host, last).unwrap();
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn the_result_stays_until_dismissed_and_two_clicks_start_one_round() {
    let mut game = Hotseat::new(CLASSIC);
    game.guesses(&["386"]);
    game.wait(600 * SECOND);
    assert_eq!(game.outcome(), won(Guest, Ending::Played));
    game.dismiss(Host, 1);
    assert_eq!(game.board(Guest).tries_left(Guest), Some(3));
    game.guesses(&["386"]);
    assert_eq!(game.outcome(), None, "the secret is a new one");
    game.guesses(&["1"]);
    game.dismiss(Guest, 1);
    assert_eq!(game.scene(Guest).round, 2);
}

#[test]
fn the_scoreboard_counts_wins_and_draws_across_rounds() {
    let mut game = Hotseat::new(CLASSIC);
    for (round, loser) in (1..).zip([Host, Guest, Host]) {
        game.act(loser, Act::Resign).unwrap();
        game.dismiss(loser, round);
    }
    game.wait(180 * SECOND);
    assert_eq!(game.score(Guest), [2, 1, 1]);
}

#[test]
fn only_a_local_game_can_be_left_without_a_score() {
    let mut game = Hotseat::new(CLASSIC);
    game.act(Guest, Act::Quit).unwrap();
    assert_eq!((game.outcome(), game.score(Guest)), (drawn(Ending::Quit), [0; 3]));
    assert_eq!(Desk::new(CLASSIC).submit(Guest, Action::Quit), Err(Refusal::Invalid));
}

#[test]
fn a_local_clock_stops_while_hidden() {
    let mut game = Hotseat::new(CLASSIC);
    game.wait(10 * SECOND);
    game.local.set_watched(false, game.now);
    game.wait(600 * SECOND);
    assert!(!game.clock_runs(Guest) && !game.clock_runs(Host));
    game.local.set_watched(true, game.now);
    game.wait(SECOND);
    assert_eq!(game.time_left(Guest), Some(19 * SECOND));
}

#[test]
fn a_local_round_survives_storage_and_is_not_charged_for_it() {
    let mut game = Hotseat::new(INNINGS);
    game.picks("123", "456");
    game.guesses(&["465"]);
    game.wait(5 * SECOND);
    let (before, saved) = (game.scene(Guest), postcard::to_allocvec(&game.local).unwrap());
    game.local = postcard::from_bytes::<Local>(&saved).unwrap();
    game.now += 3_600 * SECOND;
    game.local.set_watched(true, game.now);
    assert_eq!(game.scene(Guest).lines, before.lines);
    assert_eq!(game.time_left(Guest), Some(40 * SECOND));
    game.guesses(&["123"]);
    assert_eq!(game.outcome(), won(Host, Ending::Played));
}
