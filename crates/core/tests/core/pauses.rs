//! Absence: pauses, their budgets, and claims.

use hanpan_core::online::{Claim, Link, NetEvent, Path};
use hanpan_core::table::{CLAIM_AFTER, PAUSE_BUDGET};
use hanpan_core::{Act, Ending, Millis, Refusal, Rules, Seat};

use crate::support::*;

/// Long enough to notice a loss and count down to a claim.
const LONG_LOSS: Millis = CLAIM_AFTER + 10 * SECOND;

fn parted(rules: Rules, duration: Millis) -> Room {
    let mut room = Room::new(rules);
    room.cut(Path::Relay);
    room.wait(duration);
    room
}

fn reunite(room: &mut Room) {
    room.cuts.clear();
    room.wait(3 * SECOND);
}

#[test]
fn a_loss_pauses_the_clock() {
    let mut room = parted(CLASSIC, 100 * SECOND);
    reunite(&mut room);
    assert!(room.clock_runs(Guest) && room.time_left(Guest) > Some(18 * SECOND));
    assert!(room.verdicts(Guest).is_empty());
}

#[test]
fn a_claim_waits_for_the_countdown() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.close(room.front[seat.other()]);
        room.wait(5);
        let claim = Claim::From(room.now() + CLAIM_AFTER);
        room.wait(CLAIM_AFTER - 1);
        assert_eq!(room.link(seat), Link::Lost { claim });
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.wait(1);
        room.act(seat, Act::Claim).unwrap();
    }
}

#[test]
fn hosts_claim_is_final_and_one_absence_costs_one_round() {
    for rules in rule_sets() {
        let mut room = parted(rules, LONG_LOSS);
        room.act(Host, Act::Claim).unwrap();
        room.dismiss(Host, 1);
        assert_eq!(room.link(Host), Link::Lost { claim: Claim::Nothing });
        reunite(&mut room);
        assert_eq!(room.scene(Guest).outcome, won(Host, Ending::Claimed));
        assert_eq!(room.score(Guest), [0, 1, 0]);
    }
}

#[test]
fn guests_claim_is_provisional_until_they_meet_and_survives_reloads() {
    let mut room = Room::new(INNINGS);
    room.picks("123", "456");
    room.close(room.front.host);
    room.wait(LONG_LOSS);
    room.act(Guest, Act::Claim).unwrap();
    room.reload(Guest);
    assert_eq!(room.link(Guest), Link::Lost { claim: Claim::Made });
    assert_eq!(room.score(Guest), [0; 3]);
    room.wait(600 * SECOND);
    room.duplicate(Host);
    room.wait(SECOND);
    assert_eq!(room.outcome(), won(Guest, Ending::Claimed));
}

#[test]
fn crossed_claims_void_the_round_even_once_the_next_is_dealt() {
    for (rules, deals) in rule_sets().into_iter().zip([false, true].into_iter().cycle()) {
        let mut room = parted(rules, LONG_LOSS);
        room.act(Host, Act::Claim).unwrap();
        room.act(Guest, Act::Claim).unwrap();
        if deals {
            room.dismiss(Host, 1);
        }
        reunite(&mut room);
        assert_eq!(room.scene(Guest).outcome, drawn(Ending::Void));
        assert_eq!([room.score(Guest), room.score(Host)], [[0; 3]; 2]);
    }
}

#[test]
fn a_claim_outlasts_a_draw_that_the_absence_caused() {
    let mut room = parted(MUKJJIPPA, LONG_LOSS);
    room.act(Guest, Act::Claim).unwrap();
    room.wait(PAUSE_BUDGET);
    assert_eq!(room.scene(Host).outcome, drawn(Ending::Timeout));
    reunite(&mut room);
    assert_eq!(room.outcome(), won(Guest, Ending::Claimed));
}

#[test]
fn a_claim_outlasts_a_slow_reconnection() {
    let mut room = parted(CLASSIC, 0);
    room.set_life(Host, Life::Frozen);
    room.wait(LONG_LOSS);
    room.act(Guest, Act::Claim).unwrap();
    room.set_life(Host, Life::Awake);
    room.wait(30 * SECOND);
    reunite(&mut room);
    assert_eq!(room.outcome(), won(Guest, Ending::Claimed));
}

#[test]
fn short_losses_add_up_to_the_budget_which_the_next_round_renews() {
    let mut room = Room::new(CLASSIC);
    for round in 1..=2 {
        for timeouts in [0, 0, 1] {
            room.close(room.front.guest);
            room.wait(55 * SECOND);
            room.duplicate(Guest);
            room.wait(100);
            assert_eq!(room.verdicts(Guest).len(), timeouts);
        }
        room.act(Guest, Act::Resign).unwrap();
        room.dismiss(Guest, round);
        room.dismiss(Host, round);
    }
}

#[test]
fn a_spent_budget_runs_the_clock_only_against_the_absent_seat() {
    for (reaches_server, timeouts) in [(true, 1), (false, 0)] {
        let mut room = parted(CLASSIC, 0);
        room.tell(room.front.host, NetEvent::Server(reaches_server));
        room.wait(600 * SECOND);
        assert_eq!(room.verdicts(Host).len(), timeouts);
    }
}

#[test]
fn with_no_server_a_pause_is_charged_to_the_seat_that_must_move() {
    let mut room = Room::new(CLASSIC);
    room.has_server = false;
    room.reload(Host);
    room.wait(SECOND);
    room.close(room.front.guest);
    room.wait(PAUSE_BUDGET + 31 * SECOND);
    assert_eq!(room.verdicts(Host).len(), 1);
}

#[test]
fn the_game_starts_when_a_frozen_host_returns() {
    let mut room = Room::empty(CLASSIC, ROOM);
    room.set_life(Host, Life::Frozen);
    room.visit(GUEST_KEY, false, 0);
    room.wait(300 * SECOND);
    assert_eq!(room.link(Guest), Link::Waiting);
    room.set_life(Host, Life::Awake);
    room.wait(100);
    assert_eq!(room.link(Guest), Link::Up(Path::Relay));
    assert_eq!(room.time_left(Guest), Some(30 * SECOND));
}

#[test]
fn a_frozen_host_costs_guest_no_time_and_no_move() {
    let mut room = Room::new(CLASSIC);
    room.set_life(Host, Life::Frozen);
    room.guess(Guest, "386").unwrap();
    room.wait(600 * SECOND);
    room.set_life(Host, Life::Awake);
    room.wait(100);
    assert_eq!(room.outcome(), won(Guest, Ending::Played));
}

#[test]
fn freezing_buys_host_no_more_than_its_budget() {
    for (frozen_for, rows) in [(PAUSE_BUDGET, 1), (PAUSE_BUDGET + 31 * SECOND, 2)] {
        let mut room = Room::new(CLASSIC);
        room.guesses(&["127"]);
        room.set_life(Host, Life::Frozen);
        room.wait(frozen_for);
        room.set_life(Host, Life::Awake);
        room.wait(100);
        assert_eq!(room.verdicts(Guest).len(), rows);
    }
}

#[test]
fn a_throttled_tab_is_not_dropped_and_takes_no_late_move() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.set_life(seat, Life::Throttled);
        room.wait(30 * SECOND);
        let _ = room.guess(Guest, "386");
        for _ in 0..200 {
            room.wait(SECOND);
            assert_eq!([room.link(Guest), room.link(Host)], [Link::Up(Path::Relay); 2]);
        }
        assert_eq!(room.outcome(), drawn(Ending::Played));
    }
}
