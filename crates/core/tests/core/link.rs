//! Meeting, paths, and noticing a loss.

use hanpan_core::online::{Handshake, Link, NetEvent, Path, Peer, VERSION};
use hanpan_core::room::Format;
use hanpan_core::{Ending, Refusal, Seat};

use crate::support::*;

fn links(room: &Room) -> [Link; 2] {
    Seat::BOTH.map(|seat| room.link(seat))
}

fn direct_room() -> Room {
    let mut room = Room::new(CLASSIC);
    room.direct(NetEvent::Joined);
    room.wait(3 * SECOND);
    room
}

#[test]
fn play_starts_over_the_relay_without_waiting_for_a_timer() {
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    assert_eq!(room.link(Host), Link::Waiting);
    room.front.guest = room.visit(GUEST_KEY, 0);
    assert_eq!(room.link(Guest), Link::Waiting);
    room.wait(20);
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
    room.guesses(&["386"]);
    assert_eq!(room.outcome(), won(Guest, Ending::Played));
}

#[test]
fn a_lost_greeting_is_repeated() {
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    room.cuts.push((0, Path::Relay));
    room.front.guest = room.visit(GUEST_KEY, 0);
    room.wait(100);
    room.cuts.clear();
    room.wait(2 * SECOND);
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
}

#[test]
fn play_moves_to_the_direct_channel_and_back_when_it_dies_silently() {
    let mut room = direct_room();
    assert_eq!(links(&room), [Link::Up(Path::Direct); 2]);
    room.cut(Path::Direct);
    room.guess(Guest, "127").unwrap();
    for _ in 0..12 {
        room.wait(500);
        assert!(links(&room).iter().all(|link| matches!(link, Link::Up(_))));
    }
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
    assert_eq!(room.verdicts(Guest), ["OUT"]);
}

#[test]
fn moves_get_through_when_the_direct_channel_works_one_way() {
    for mute in Seat::BOTH {
        let mut room = direct_room();
        room.cuts.push((room.front[mute], Path::Direct));
        room.wait(6 * SECOND);
        room.guess(Guest, "396").unwrap();
        room.wait(5 * SECOND);
        assert_eq!(room.verdicts(Guest), ["2S0B"]);
    }
}

#[test]
fn direct_play_goes_on_without_the_server() {
    let mut room = direct_room();
    room.cut(Path::Relay);
    room.has_server = false;
    room.wait(10 * SECOND);
    assert!(room.clock_runs(Guest));
    room.guesses(&["127", "386"]);
    assert_eq!(room.outcome(), won(Host, Ending::Played));
}

#[test]
fn a_silent_loss_is_noticed_within_ten_seconds() {
    let mut room = direct_room();
    room.cut(Path::Relay);
    room.cut(Path::Direct);
    room.wait(10 * SECOND);
    for seat in Seat::BOTH {
        assert!(room.link(seat) == Link::Lost && !room.clock_runs(seat));
    }
    assert_eq!(room.guess(Guest, "123"), Err(Refusal::Offline));
}

#[test]
fn a_goodbye_is_noticed_at_once() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.drive(room.front[seat], |end, _| end.say_goodbye());
        room.set_life(room.front[seat], Life::Closed);
        room.wait(20);
        assert_eq!(room.link(seat.other()), Link::Lost);
    }
}

#[test]
fn a_handshake_reaches_the_other_seat_once() {
    let offer = Handshake { attempt: 1, description: b"offer".to_vec() };
    let mut room = Room::new(CLASSIC);
    room.weather.repeats = 100;
    for seat in Seat::BOTH {
        room.drive(room.front[seat], |end, now| end.send_handshake(offer.clone(), now));
        room.wait(20);
        let taken = room.drive(room.front[seat.other()], |end, _| end.take_handshakes());
        assert_eq!(taken, std::slice::from_ref(&offer));
    }
}

#[test]
fn another_version_is_named_and_answered_once_until_it_leaves() {
    let stranger = Peer { path: Path::Relay, id: 99 };
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    room.set_life(0, Life::Closed);
    room.front.guest = room.visit(GUEST_KEY, 0);
    for seat in Seat::BOTH {
        room.wire = Some(Vec::new());
        for bytes in [vec![VERSION + 1, 0], vec![VERSION + 1]] {
            let message = NetEvent::Message(stranger, bytes);
            room.drive(room.front[seat], |end, now| end.handle(message, now));
            assert_eq!(room.link(seat), Link::OtherVersion);
        }
        assert_eq!(room.sent(), [(room.front[seat], vec![VERSION])]);
        room.drive(room.front[seat], |end, now| end.handle(NetEvent::Left(stranger), now));
        assert_eq!(room.link(seat), Link::Waiting);
    }
}

#[test]
fn old_messages_replayed_or_reflected_change_nothing() {
    let mut room = Room::new(MUKJJIPPA);
    room.throws(Rock, Paper);
    room.act(Guest, talk("once")).unwrap();
    let before = room.scene(Guest);
    for (_, bytes) in room.sent().to_vec() {
        for seat in Seat::BOTH {
            let from = Peer { path: Path::Relay, id: 99 };
            room.tell(room.front[seat], NetEvent::Message(from, bytes.clone()));
        }
    }
    room.wait(100);
    assert_eq!((room.scene(Guest), room.talk_in(0).len()), (before, 1));
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
}

#[test]
fn an_owner_who_restarts_before_its_old_link_is_missed_is_found_at_once() {
    let mut room = direct_room();
    room.go_offline(0);
    room.reload(Host);
    room.wire = Some(Vec::new());
    room.wait(100);
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
    assert!(room.sent().len() < 20);
}

#[test]
fn an_update_that_comes_after_the_owners_goodbye_takes_no_talk_away() {
    let mut room = Room::new(CLASSIC);
    room.act(Host, talk("안녕")).unwrap();
    room.drive(0, |end, _| end.say_goodbye());
    room.drive(0, |end, now| end.act(hanpan_core::Act::Resign, now)).unwrap();
    room.close(0);
    room.wait(SECOND);
    assert_eq!(room.talk_in(1).len(), 1);
}
