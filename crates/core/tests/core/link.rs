//! Meeting, paths, and noticing a loss.

use hanpan_core::online::{Handshake, Input, Link, NetEvent, Path, Peer, VERSION};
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
    room.wait(30);
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
    room.guesses(&["386"]);
    assert_eq!(room.outcome(), won(Guest, Ending::Played));
}

#[test]
fn play_moves_to_the_direct_channel_and_back_when_it_dies_silently() {
    let mut room = direct_room();
    assert_eq!(links(&room), [Link::Up(Path::Direct); 2]);
    room.cut_direct();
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
        room.net.direct_cuts.push(room.front[mute]);
        room.wait(6 * SECOND);
        room.guess(Guest, "396").unwrap();
        room.wait(5 * SECOND);
        assert_eq!(room.verdicts(Guest), ["2S0B"]);
    }
}

#[test]
fn direct_play_goes_on_without_the_server() {
    let mut room = direct_room();
    room.stop_server();
    room.wait(10 * SECOND);
    assert!(room.clock_runs(Guest));
    room.guesses(&["127", "386"]);
    assert_eq!(room.outcome(), won(Host, Ending::Played));
}

#[test]
fn a_silent_loss_is_noticed_within_ten_seconds() {
    let mut room = direct_room();
    room.go_offline(1);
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
        room.input(room.front[seat], Input::Close).unwrap();
        room.set_life(room.front[seat], Life::Closed);
        room.wait(20);
        assert_eq!(room.link(seat.other()), Link::Lost);
    }
}

#[test]
fn a_handshake_reaches_the_other_of_a_pair_and_goes_nowhere_in_a_crowd() {
    let offer = Handshake { attempt: 1, description: b"offer".to_vec() };
    let mut room = Room::new(CLASSIC);
    for tab in [0, 1] {
        room.ask(tab, Input::Handshake(offer.clone())).unwrap();
    }
    let mut room = room.with_people(3);
    for tab in [0, 1, 2] {
        room.ask(tab, Input::Handshake(offer.clone())).unwrap();
    }
    assert_eq!(room.handshakes, [(1, offer.clone()), (0, offer)]);
}

#[test]
fn the_direct_channel_outlasts_a_change_of_authority() {
    let mut room = direct_room();
    room.set_page(0, "", false);
    room.wait(3 * SECOND);
    assert_eq!((room.holder(), links(&room)), (Some(1), [Link::Up(Path::Direct); 2]));
}

#[test]
fn another_version_is_named_and_answered_once_until_it_leaves() {
    let stranger = Peer { path: Path::Relay, id: 99 };
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    room.net.wire = Some(Vec::new());
    for bytes in [vec![VERSION + 1, 0], vec![VERSION + 1]] {
        room.input(0, Input::Net(NetEvent::Message(stranger, bytes))).unwrap();
        assert_eq!(room.link(Host), Link::OtherVersion);
    }
    assert_eq!(room.sent().iter().filter(|(_, bytes)| *bytes == [VERSION]).count(), 1);
    room.input(0, Input::Net(NetEvent::Left(stranger))).unwrap();
    assert_eq!(room.link(Host), Link::Waiting);
}

#[test]
fn every_page_speaks_to_a_newcomer_and_knows_that_a_later_version_is_about_though_its_link_is_up() {
    let newcomer = Peer { path: Path::Relay, id: 99 };
    let mut room = Room::new(CLASSIC).with_people(3);
    for tab in 0..3 {
        room.net.wire = Some(Vec::new());
        room.input(tab, Input::Net(NetEvent::Joined(newcomer))).unwrap();
        assert_eq!(room.sent().len(), 1);
        room.input(tab, Input::Net(NetEvent::Message(newcomer, vec![VERSION + 1]))).unwrap();
        assert_eq!((room.tabs[tab].endpoint.is_outdated(), room.link_of(tab)), (true, Link::Up(Path::Relay)));
    }
}

#[test]
fn old_messages_replayed_or_reflected_change_nothing() {
    let mut room = Room::new(MUKJJIPPA);
    room.throws(Rock, Paper);
    room.act(Guest, talk("once")).unwrap();
    let before = room.scene(Guest);
    for (_, bytes) in room.sent().to_vec() {
        // A dishonest server can put any sender on them.
        for (seat, id) in Seat::BOTH.into_iter().flat_map(|seat| [0, 1, 99].map(|id| (seat, id))) {
            room.tell(room.front[seat], NetEvent::Message(Peer { path: Path::Relay, id }, bytes.clone()));
        }
    }
    room.wait(100);
    assert_eq!((room.scene(Guest), room.talk_in(0).len()), (before, 1));
    assert_eq!(links(&room), [Link::Up(Path::Relay); 2]);
}

#[test]
fn an_update_that_goes_missing_is_made_good() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.set_life(2, Life::Closed);
    room.act(Host, talk("안녕")).unwrap();
    room.guesses(&["127"]);
    room.set_life(2, Life::Awake);
    room.wait(3 * SECOND);
    assert_eq!((room.view(2), room.scene_in(2).unwrap().lines), (room.view(0), room.scene(Host).lines));
}
