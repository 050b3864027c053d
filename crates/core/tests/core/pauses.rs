//! Absence from a duel: pauses and their budgets.

use hanpan_core::online::{Link, Path};
use hanpan_core::table::PAUSE_BUDGET;
use hanpan_core::{Act, Ending, Seat};

use crate::support::*;

#[test]
fn a_loss_pauses_the_clock() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.go_offline(room.front[seat]);
        room.wait(100 * SECOND);
        room.go_online(room.front[seat]);
        room.wait(3 * SECOND);
        assert!(room.clock_runs(Guest) && room.time_left(Guest) > Some(18 * SECOND));
        assert!(room.verdicts(Guest).is_empty());
    }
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
    for (absent, timeouts) in [(Guest, 1), (Host, 0)] {
        let mut room = Room::new(CLASSIC);
        room.go_offline(room.front[absent]);
        room.wait(600 * SECOND);
        room.go_online(room.front[absent]);
        room.wait(3 * SECOND);
        assert_eq!(room.verdicts(Guest).len(), timeouts);
    }
}

#[test]
fn a_frozen_owner_costs_guest_no_time_and_no_move() {
    let mut room = Room::new(CLASSIC);
    room.set_life(0, Life::Frozen);
    room.guess(Guest, "386").unwrap();
    room.wait(600 * SECOND);
    room.set_life(0, Life::Awake);
    room.wait(100);
    assert_eq!(room.outcome(), won(Guest, Ending::Played));
}

#[test]
fn freezing_buys_the_owner_no_more_than_its_budget() {
    for (frozen_for, rows) in [(PAUSE_BUDGET, 1), (PAUSE_BUDGET + 45 * SECOND, 2)] {
        let mut room = Room::new(CLASSIC);
        room.guesses(&["127"]);
        room.set_life(0, Life::Frozen);
        room.wait(frozen_for);
        room.set_life(0, Life::Awake);
        room.wait(100);
        assert_eq!(room.verdicts(Guest).len(), rows);
    }
}

#[test]
fn a_throttled_tab_is_not_dropped_and_takes_no_late_move() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.set_life(room.front[seat], Life::Throttled);
        room.wait(30 * SECOND + 1);
        let _ = room.guess(Guest, "386");
        for _ in 0..200 {
            room.wait(SECOND);
            assert_eq!([room.link(Guest), room.link(Host)], [Link::Up(Path::Relay); 2]);
        }
        assert_eq!(room.outcome(), drawn(Ending::Played));
    }
}
