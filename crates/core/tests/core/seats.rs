//! Who holds a seat: reloads, second tabs and other browsers.

use hanpan_core::online::{Link, NetEvent, Path};
use hanpan_core::room::Barred;
use hanpan_core::{Act, Ending, Held, Refusal, Seat};

use crate::support::*;

const UP: Link = Link::Up(Path::Relay);
const REPLACED: Link = Link::Barred(Barred::Replaced);
const HOUR: i64 = 3_600_000;

#[test]
fn a_reload_keeps_the_seat_round_talk_score_and_clock() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        for line in 0..20 {
            room.act(seat, Act::Talk(line.to_string().repeat(250))).unwrap();
        }
        room.guesses(&["386"]);
        room.dismiss(Guest, 1);
        room.dismiss(Host, 1);
        room.guesses(&["123"]);
        room.wait(10 * SECOND);
        let (before, said) = (room.scene(seat), room.talk_in(room.front[seat]));
        room.reload(seat);
        room.wait(200);
        assert_eq!(hanpan_core::Scene { timer: before.timer, ..room.scene(seat) }, before);
        assert_eq!((said.len(), room.talk_in(room.front[seat])), (20, said));
        assert!(room.time_left(seat).unwrap().abs_diff(20 * SECOND) <= 2 * SECOND);
        assert_eq!([room.link(Guest), room.link(Host)], [UP; 2]);
    }
}

#[test]
fn a_move_on_its_way_during_a_reload_counts_once() {
    for mute in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.go_offline(room.front[mute]);
        room.guess(Guest, "396").unwrap();
        room.reload(Guest);
        room.reload(Host);
        room.wait(5 * SECOND);
        assert_eq!(room.verdicts(Guest), ["2S0B"]);
    }
}

#[test]
fn a_members_second_tab_takes_over_and_the_first_says_so() {
    let mut room = Room::new(MUKJJIPPA);
    room.direct(NetEvent::Joined);
    room.wait(3 * SECOND);
    room.duplicate(Guest);
    room.wait(3 * SECOND);
    assert_eq!((room.link_of(1), room.link(Guest)), (REPLACED, UP));
    let writes = room.tabs[1].stored.clone();
    assert_eq!(room.act_in(1, Act::Resign), Err(Refusal::Offline));
    room.close(1);
    room.throws(Rock, Paper);
    room.throws(Rock, Rock);
    room.wait(200 * SECOND);
    assert_eq!(room.outcome(), won(Host, Ending::Played));
    assert_eq!(room.tabs[1].stored, writes, "it would save over the second");
}

#[test]
fn a_carried_seat_keeps_its_own_secret_whatever_the_clocks_say() {
    for skew in [0, HOUR, -HOUR] {
        let mut room = Room::new(INNINGS);
        room.picks("123", "456");
        room.guesses(&["789"]);
        let first = room.front.guest;
        room.front.guest = room.visit(GUEST_KEY, skew);
        room.wait(100);
        assert_eq!((room.link_of(first), room.link(Guest)), (REPLACED, UP));
        assert_eq!(room.scene(Guest).held, Some(Held::Baseball(code("123"))));
        room.guesses(&["123"]);
        assert_eq!(room.outcome(), won(Host, Ending::Played));
    }
}

#[test]
fn the_owner_moves_to_another_browser_and_takes_the_room_along() {
    let mut room = Room::new(INNINGS);
    room.picks("123", "456");
    room.front.host = room.visit(key_of(0), 0);
    room.wait(SECOND);
    assert_eq!((room.link_of(0), room.holder()), (REPLACED, Some(room.front.host)));
    room.guesses(&["789", "123"]);
    assert_eq!((room.outcome(), room.attendee(room.front.host).is_owner()), (won(Host, Ending::Played), true));
}

#[test]
fn a_tab_that_slept_through_its_replacement_does_not_take_the_seat_back() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        let sleeper = room.front[seat];
        room.set_life(sleeper, Life::Frozen);
        room.drop_socket(sleeper);
        room.duplicate(seat);
        room.wait(SECOND);
        room.reload(seat.other());
        room.wait(SECOND);
        room.set_life(sleeper, Life::Awake);
        room.wait(5 * SECOND);
        assert_eq!((room.link_of(sleeper), room.link(seat)), (REPLACED, UP));
    }
}

#[test]
fn a_carried_seat_opens_the_hand_it_sealed_elsewhere() {
    let mut room = Room::new(MUKJJIPPA);
    room.throws(Paper, Rock);
    room.throw(Guest, Scissors).unwrap();
    room.close(room.front.guest);
    room.throw(Host, Scissors).unwrap();
    room.front.guest = room.visit(GUEST_KEY, -HOUR);
    room.wait(100);
    assert_eq!(room.outcome(), won(Guest, Ending::Played));
}

#[test]
fn a_seat_can_be_carried_back_between_two_slow_clocks() {
    let mut room = Room::new(CLASSIC);
    let [first, second] = [-HOUR, -2 * HOUR].map(|skew| {
        let tab = room.visit(GUEST_KEY, skew);
        room.wait(5 * SECOND);
        tab
    });
    room.front.guest = first;
    room.reload(Guest);
    room.wait(100);
    assert_eq!((room.link_of(second), room.link(Guest)), (REPLACED, UP));
}
