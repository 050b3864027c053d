//! Matches that end.

use std::num::NonZeroU8;

use hanpan_core::{Act, Seat};

use crate::support::*;

const TWO: Option<NonZeroU8> = NonZeroU8::new(2);

fn best_of_three() -> Hotseat {
    let hotseat = Hotseat::new(CLASSIC);
    Hotseat { local: hotseat.local.played_to(TWO), ..hotseat }
}

fn win(seats: &mut impl Seats, winner: Seat) {
    seats.act(winner.other(), Act::Resign).unwrap();
    seats.wait(100);
}

fn next_round(seats: &mut impl Seats) {
    let round = seats.scene(Host).round;
    for seat in Seat::BOTH {
        seats.dismiss(seat, round);
        seats.wait(100);
    }
}

#[test]
fn the_first_to_the_wins_takes_the_match_and_a_draw_counts_for_nobody() {
    let mut seats = best_of_three();
    for winner in [Guest, Host] {
        win(&mut seats, winner);
        assert_eq!(seats.scene(Guest).match_winner(), None);
        next_round(&mut seats);
    }
    seats.wait(6 * 30 * SECOND);
    assert_eq!((seats.score(Guest), seats.scene(Guest).match_winner()), ([1, 1, 1], None));
    next_round(&mut seats);
    win(&mut seats, Host);
    assert_eq!((seats.score(Guest), seats.scene(Guest).match_winner()), ([1, 2, 1], Some(Host)));
}

#[test]
fn each_match_starts_from_nothing_even_if_it_is_stored_after_every_round() {
    let mut seats = best_of_three();
    let rounds = [(Guest, [1, 0]), (Guest, [2, 0]), (Host, [0, 1]), (Guest, [1, 1]), (Host, [1, 2]), (Guest, [1, 0])];
    for (winner, [guests, hosts]) in rounds {
        win(&mut seats, winner);
        assert_eq!(seats.score(Host), [guests, hosts, 0]);
        next_round(&mut seats);
        seats.local = postcard::from_bytes(&postcard::to_allocvec(&seats.local).unwrap()).unwrap();
    }
}

#[test]
fn without_a_length_no_score_ends_the_match() {
    let mut seats = Hotseat::new(CLASSIC);
    for _ in 0..7 {
        next_round(&mut seats);
        win(&mut seats, Guest);
    }
    assert_eq!((seats.score(Guest), seats.scene(Guest).match_winner()), ([7, 0, 0], None));
}

#[test]
fn online_the_final_score_stays_with_whoever_is_still_reading_it() {
    for reader in Seat::BOTH {
        let mut room = Room::played_to(CLASSIC, TWO);
        win(&mut room, Guest);
        next_round(&mut room);
        win(&mut room, Guest);
        room.dismiss(reader.other(), 2);
        room.wait(100);
        assert_eq!((room.score(reader), room.scene(reader).match_winner()), ([2, 0, 0], Some(Guest)));
        assert_eq!((room.score(reader.other()), room.scene(reader.other()).match_winner()), ([0, 0, 0], None));
        room.dismiss(reader, 2);
        room.wait(100);
        assert_eq!((room.score(reader), room.outcome()), ([0, 0, 0], None));
    }
}
