//! Online, the clock waits for a player who is not ready.

use hanpan_core::{Act, Ending, Seat};

use crate::support::*;

fn dismissed_by(seat: Seat) -> Desk {
    let mut desk = Desk::new(CLASSIC);
    desk.guesses(&["386"]);
    desk.dismiss(seat, 1);
    desk
}

#[test]
fn the_other_player_keeps_the_result_and_the_clock_waits() {
    for seat in Seat::BOTH {
        let mut desk = dismissed_by(seat);
        desk.dismiss(seat, 1);
        desk.wait(29 * SECOND);
        let reader = desk.scene(seat.other());
        assert_eq!((reader.round, reader.next_is_dealt), (1, true));
        assert_eq!(reader.outcome, won(Guest, Ending::Played));
        assert_eq!((desk.scene(seat).round, desk.clock_runs(seat)), (2, false));
        desk.dismiss(seat.other(), 1);
        desk.wait(SECOND);
        assert_eq!(desk.scene(seat.other()).round, 2);
        assert_eq!(desk.time_left(seat), Some(29 * SECOND));
    }
}

#[test]
fn the_clock_waits_for_as_long_as_it_takes() {
    let mut desk = dismissed_by(Host);
    desk.wait(3_600 * SECOND);
    assert_eq!((desk.time_left(Host), desk.scene(Guest).round), (Some(30 * SECOND), 1));
}

#[test]
fn a_quick_first_guess_does_not_start_the_readers_clock() {
    let mut desk = dismissed_by(Guest);
    desk.guess(Guest, "123").unwrap();
    desk.wait(20 * SECOND);
    assert_eq!(desk.time_left(Guest), Some(30 * SECOND));
}

#[test]
fn two_clicks_at_once_start_one_round() {
    let mut desk = Desk::new(CLASSIC);
    desk.guesses(&["386"]);
    desk.queue(Host, Act::Dismiss { round: 1 }).unwrap();
    desk.dismiss(Guest, 1);
    for seat in Seat::BOTH {
        assert_eq!((desk.scene(seat).round, desk.refused.len()), (2, 0));
        assert!(desk.clock_runs(seat));
    }
}

#[test]
fn the_first_clock_waits_until_both_are_ready_and_a_move_counts_as_ready() {
    let mut desk = Desk::before_rules(CLASSIC, ROOM);
    desk.guess(Guest, "123").unwrap();
    desk.wait(3_600 * SECOND);
    assert_eq!((desk.verdicts(Host).len(), desk.clock_runs(Guest)), (1, false));
    desk.dismiss(Host, 0);
    assert!(desk.clock_runs(Guest));
}
