//! Two games that differ only in something hidden look the same from the other seat.

use hanpan_core::mukjjippa::Hand;
use hanpan_core::online::address_of;
use hanpan_core::online::wire::{Frame, public_key};
use hanpan_core::table::{Action, Request};
use hanpan_core::{Act, Move, Seal, Seat, View, baseball, mukjjippa};

use crate::support::*;

/// Every snapshot that the seat was sent, with seals blanked.
fn seen_by(desk: &Desk, seat: Seat) -> Vec<u8> {
    let mut snapshots = desk.shown[seat].clone();
    for snapshot in &mut snapshots {
        let seals = match &mut snapshot.current.view {
            View::Baseball(board) => &mut board.seals,
            View::Mukjjippa(hands) => &mut hands.seals,
        };
        for owner in Seat::BOTH {
            seals[owner] = seals[owner].and(Some(Seal::default()));
        }
    }
    postcard::to_allocvec(&snapshots).unwrap()
}

/// Host also sees Guest's requests, since it holds the table.
fn asked_by_guest(desk: &Desk) -> Vec<Request> {
    let mut requests = desk.sent.guest.clone();
    for request in &mut requests {
        if let Action::Play(Move::Baseball(baseball::Move::Seal(seal)) | Move::Mukjjippa(mukjjippa::Move::Seal(seal))) =
            &mut request.action
        {
            *seal = Seal::default();
        }
    }
    requests
}

#[test]
fn a_shared_secret_is_hidden_from_both_seats() {
    let [first, second] = ["386", "945"].map(|secret| {
        let mut desk = Desk::before_rules(CLASSIC, key_dealing(secret));
        desk.dismiss(Host, 0);
        desk.guesses(&["127"]);
        desk.wait(40 * SECOND);
        desk
    });
    for seat in Seat::BOTH {
        assert_eq!(seen_by(&first, seat), seen_by(&second, seat));
    }
}

#[test]
fn an_own_secret_is_hidden_from_the_other_seat() {
    for owner in Seat::BOTH {
        let [first, second] = ["386", "945"].map(|secret| {
            let mut desk = Desk::new(INNINGS);
            desk.pick(owner, secret).unwrap();
            desk.pick(owner.other(), "123").unwrap();
            desk.guesses(&["127", "127", "11", "712"]);
            desk
        });
        assert_eq!(seen_by(&first, owner.other()), seen_by(&second, owner.other()));
        assert_eq!(asked_by_guest(&first), asked_by_guest(&second));
    }
}

#[test]
fn a_hand_is_hidden_until_the_other_is_fixed() {
    for thrower in Seat::BOTH {
        let [rock, paper, scissors] = Hand::ALL.map(|hand| {
            let mut desk = Desk::new(MUKJJIPPA);
            desk.throw(thrower, hand).unwrap();
            desk.wait(10 * SECOND);
            (seen_by(&desk, thrower.other()), asked_by_guest(&desk))
        });
        assert!(rock == paper && paper == scissors);
    }
}

#[test]
fn an_opened_hand_is_hidden_until_the_other_is_opened() {
    let [rock, paper] = [Rock, Paper].map(|hand| {
        let mut desk = Desk::new(MUKJJIPPA);
        desk.throw(Guest, Rock).unwrap();
        desk.muted = Some(Guest);
        desk.throw(Host, hand).unwrap();
        assert!(desk.hands(Guest).opened.host);
        seen_by(&desk, Guest)
    });
    assert_eq!(rock, paper);
}

#[test]
fn the_same_hand_never_has_the_same_seal_twice() {
    let mut desk = Desk::new(MUKJJIPPA);
    let mut keepsakes = Vec::new();
    for _ in 0..20 {
        for seat in Seat::BOTH {
            let bytes = postcard::to_allocvec(&desk.signer(seat).seal(Rock)).unwrap();
            assert!(bytes.chunks(4).all(|part| !keepsakes.iter().any(|seen| seen == part)));
            keepsakes.extend(bytes.chunks(4).map(<[u8]>::to_vec));
        }
        desk.throws(Rock, Rock);
    }
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn own_secrets_are_in_no_letter_before_the_round_ends() {
    let letters = |room: &Room| postcard::to_allocvec(&[room.letters(0, 1), room.letters(1, 0)]).unwrap();
    let secrets = ["386", "945"].map(|secret| <[u8; 4]>::from(code(secret)));
    let mut room = Room::new(INNINGS);
    room.picks("386", "945");
    room.guesses(&["123", "456", "789"]);
    room.reload(Guest);
    room.wait(5 * SECOND);
    // A stand-in reads the journal.
    let journal = serde_json::to_string(&room.net.server.entries).unwrap();
    assert!(journal.contains("\"456\""));
    for hidden in ["\"386".to_owned(), "\"945".to_owned(), key_of(0).to_string(), GUEST_KEY.to_string()] {
        assert!(!journal.contains(&format!("{hidden}\"")) && !journal.contains(&format!("{hidden}:")));
    }
    assert!(!secrets.iter().any(|secret| holds(&letters(&room), secret)));
    assert!(!holds(&room.record(Host), b"\x03386"));
    room.act(Host, Act::Resign).unwrap();
    assert!(secrets.iter().all(|secret| holds(&letters(&room), secret)));
    assert!(!holds(&letters(&room), &GUEST_KEY.0));
}

#[test]
fn the_relay_sees_no_name_no_talk_no_guess_no_key_and_not_the_code() {
    let mut room = Room::new(CLASSIC);
    room.set_page(1, "민지", true);
    room.act(Guest, talk("a private line")).unwrap();
    room.guesses(&["127"]);
    let (letters, key) = (postcard::to_allocvec(&room.updates(0, 1)).unwrap(), public_key(GUEST_KEY));
    for said in ["민지".as_bytes(), b"a private line", &<[u8; 4]>::from(code("127")), &key.0] {
        assert!(holds(&letters, said) && !room.sent().iter().any(|(_, bytes)| holds(bytes, said)));
    }
    assert!(
        !room.sent().iter().any(|(_, bytes)| holds(bytes, &ROOM.0) || Frame::decrypt(bytes, address_of(ROOM)).is_ok())
    );
}
