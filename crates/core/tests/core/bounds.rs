//! Nothing that arrives or was stored can crash a tab, and nothing sent is too long.

use hanpan_core::baseball::{self, Phase};
use hanpan_core::online::wire::{Body, Frame, Letter};
use hanpan_core::online::{self, End, Handshake, Link, MAX_MESSAGE, NetEvent, Path, Peer, VERSION};
use hanpan_core::table::{Action, Entry, Line, MAX_NAME};
use hanpan_core::typed::MAX_TALK;
use hanpan_core::{Act, Local, Millis, Refusal, Rules, Scene, Seat, View};

use crate::support::*;

const PEER: Peer = Peer { path: Path::Relay, id: 99 };

fn play_at_random(seats: &mut impl Seats, chance: &mut Chance) {
    let seat = chance.among(&Seat::BOTH);
    let _ = seats.act(seat, chance.act(&seats.scene(seat)));
}

fn restore(seat: Seat, saved: &[u8], now: Millis) -> Option<Box<dyn End>> {
    Some(match seat {
        Host => Box::new(online::Host::resume(postcard::from_bytes(saved).ok()?, now)?),
        Guest => Box::new(online::Guest::resume(postcard::from_bytes(saved).ok()?, now)),
    })
}

/// Asks what a page would, and returns what a player might do next.
fn draw(scene: &Scene, now: Millis, chance: &mut Chance) -> Act {
    scene.timer.map(|timer| timer.left(now));
    if let View::Baseball(board) = &scene.view {
        for seat in Seat::BOTH {
            let _ = (board.tries_left(seat), board.has_hit(seat), board.secret_for(seat));
        }
    }
    chance.act(&Scene { round: scene.round.max(1), ..scene.clone() })
}

fn use_for_a_while(end: &mut dyn End, mut now: Millis, chance: &mut Chance) {
    for pause in [0, 0, 6 * SECOND, 200 * SECOND] {
        now += pause;
        end.tick(now);
        if let Some(scene) = end.scene() {
            let _ = end.act(draw(&scene, now, chance), now);
        }
        let _ = (end.link(now), end.wake_at(now), end.revision(), end.act(Act::Claim, now));
    }
}

/// Calls `probe` at many moments of random play under every rule set.
fn during_play(mut probe: impl FnMut(&Room, Seat, &mut Chance)) {
    for (seed, rules) in (0..).zip(rule_sets()) {
        let (mut room, mut chance) = (Room::new(rules), Chance::new(seed));
        for _ in 0..30 {
            play_at_random(&mut room, &mut chance);
            for seat in Seat::BOTH {
                probe(&room, seat, &mut chance);
            }
        }
    }
}

#[test]
fn arbitrary_and_damaged_bytes_do_not_disturb_a_match() {
    let (mut room, mut chance) = (Room::new(CLASSIC), Chance::new(0));
    room.guesses(&["127"]);
    let (before, genuine) = (room.board(Guest), room.wire.clone());
    for _ in 0..20_000 {
        let (_, message) = chance.among(&genuine);
        let bytes = match chance.below(4) {
            0 => (0..chance.below(40)).map(|_| chance.below(256) as u8).collect(),
            1 => message[..chance.below(message.len() as u64) as usize].to_vec(),
            _ => chance.damage(&message),
        };
        let tab = room.front[chance.among(&Seat::BOTH)];
        room.drive(tab, |end, now| end.handle(NetEvent::Message(PEER, bytes), now));
    }
    assert_eq!(room.board(Guest), before);
    room.guesses(&["386"]);
    assert_eq!(room.outcome().unwrap().winner, Some(Host));
}

#[test]
fn well_signed_nonsense_never_panics() {
    let token = GUEST_KEY.derive("token");
    let mut delivered = 0;
    during_play(|room, seat, chance| {
        let writer = seat.other();
        let letters = room.wire.iter().rev();
        let letters = letters.filter_map(|(_, bytes)| Frame::decode(bytes).ok()?.verify(writer, token));
        let bodies: Vec<Body> = letters.take(3).map(|letter| letter.body).collect();
        for _ in 0..12 {
            let now = room.now() + 2 * SECOND;
            let mut end = restore(seat, &room.record(seat), now).unwrap();
            for count in 1..=6 {
                let body = postcard::to_allocvec(&chance.among(&bodies)).unwrap();
                let damaged = chance.damage(&body);
                let Ok(body) = postcard::from_bytes(&damaged) else {
                    continue;
                };
                let from = chance.among(&[now, now, now, u64::MAX]);
                let to = if chance.percent(97) { now } else { u64::MAX };
                let letter = Letter { from, to, count, wants_reply: true, body };
                let bytes = Frame::sign(&letter, writer, token, false).encode();
                end.handle(NetEvent::Message(PEER, bytes), now);
            }
            delivered += usize::from(matches!(end.link(now), Link::Up(_)));
            use_for_a_while(end.as_mut(), now, chance);
        }
    });
    assert!(delivered > 4_000, "only {delivered} got past the signature");
}

#[test]
fn a_damaged_online_save_never_panics() {
    let mut restored = 0;
    during_play(|room, seat, chance| {
        for _ in 0..120 {
            let saved = chance.damage(&room.record(seat));
            if let Some(mut end) = restore(seat, &saved, room.now()) {
                for (_, bytes) in room.wire.iter().rev().take(4) {
                    end.handle(NetEvent::Message(PEER, bytes.clone()), room.now());
                }
                use_for_a_while(end.as_mut(), room.now(), chance);
                restored += 1;
            }
        }
    });
    assert!(restored > 2_000, "only {restored} were read");
}

#[test]
fn a_damaged_local_save_never_panics() {
    let mut restored = 0;
    for (seed, rules) in (0..).zip(rule_sets()) {
        let (mut game, mut chance) = (Hotseat::new(rules), Chance::new(seed));
        for attempt in 0..7_500 {
            if attempt % 500 == 0 {
                play_at_random(&mut game, &mut chance);
            }
            let saved = chance.damage(&postcard::to_allocvec(&game.local).unwrap());
            let Ok(mut local) = postcard::from_bytes::<Local>(&saved) else {
                continue;
            };
            local.set_watched(true, START);
            for (now, seat) in [(START, Guest), (START, Host), (2 * START, Guest)] {
                if let Some(scene) = local.scene(seat) {
                    let _ = local.act(seat, draw(&scene, now, &mut chance), now);
                    let _ = local.act(seat, Act::Dismiss { round: 1 }, now);
                }
            }
            restored += 1;
        }
    }
    assert!(restored > 2_000, "only {restored} were read");
}

#[test]
fn the_fullest_messages_fit() {
    let wide = |length: usize| "😀".repeat(length);
    let tries = baseball::Rules::MAX_TRIES;
    let rules = baseball::Rules { tries: Some(tries), ..baseball::Rules::BULLS };
    let mut room = Room::new(Rules::Baseball(rules));
    for round in 1..=2 {
        room.picks("1234", "5678");
        room.guesses(&[wide(100).as_str(); 45]);
        room.guesses(&vec!["9012"; 2 * usize::from(tries)]);
        assert!(room.scene(Guest).is_verified() && room.board(Guest).rows.len() == 64);
        if round == 1 {
            Seat::BOTH.into_iter().for_each(|seat| room.dismiss(seat, round));
        }
    }
    for seat in Seat::BOTH.into_iter().cycle().take(80) {
        room.act(seat, Act::Name(wide(10_000))).unwrap();
        room.act(seat, Act::Talk(wide(MAX_TALK))).unwrap();
    }
    room.cut(Path::Relay);
    while room.act(Guest, Act::Talk(wide(MAX_TALK))) != Err(Refusal::Busy) {}
    room.cuts.clear();
    room.reload(Guest);
    room.wait(3 * SECOND);
    assert_eq!(room.scene(Guest).lines, room.scene(Host).lines);
    assert_eq!(room.scene(Guest).names.guest, wide(MAX_NAME));
    room.act(Guest, talk("the queue has drained")).unwrap();
    for seat in Seat::BOTH {
        let sent = room.wire.iter().filter(|(sender, _)| *sender == seat);
        let longest = sent.map(|(_, bytes)| bytes.len()).max().unwrap();
        println!("{seat:?} sent at most {longest} bytes");
        // Counters grow by a few bytes each in a long match.
        assert!((10_000..MAX_MESSAGE - 1_024).contains(&longest));
    }
}

#[test]
fn an_oversized_message_is_neither_sent_nor_read() {
    let mut room = Room::new(CLASSIC);
    room.wire.clear();
    let huge = Handshake { attempt: 1, description: vec![0; MAX_MESSAGE] };
    room.drive(room.front.host, |end, now| end.send_handshake(huge, now));
    assert_eq!(room.wire, []);

    let mut padded = vec![0; MAX_MESSAGE + 1];
    padded[0] = VERSION;
    assert!(Frame::decode(&padded).is_err() && Frame::decode(&padded[..MAX_MESSAGE]).is_ok());
}

#[test]
fn neither_seat_can_make_the_other_show_overlong_text() {
    let long = "\u{202E}x".repeat(2_000);
    let mut desk = Desk::new(CLASSIC);
    assert_eq!(desk.submit(Guest, Action::Talk(long.clone())), Err(Refusal::TalkTooLong));
    desk.submit(Guest, Action::Name(long.clone())).unwrap();
    assert_eq!(desk.snapshot(Host).names.guest, "x".repeat(MAX_NAME));

    let mut snapshot = desk.snapshot(Guest);
    snapshot.names.host = long.clone();
    snapshot.lines.push(Line { id: 9, entry: Entry::Talk(Host, long) });
    desk.players.guest.receive(snapshot, desk.now);
    assert_eq!(desk.scene(Guest).names.host, "x".repeat(MAX_NAME));
    assert_eq!(talk_in(&desk.scene(Guest)), ["x".repeat(MAX_TALK)]);
}

#[test]
fn a_save_stays_small_however_long_the_match() {
    let mut room = Room::new(CLASSIC);
    for round in 1..=150 {
        room.act(Guest, Act::Talk("😀".repeat(MAX_TALK))).unwrap();
        room.guesses(&["11"]);
        assert!(matches!(room.board(Guest).phase, Phase::Over { .. }));
        Seat::BOTH.into_iter().for_each(|seat| room.dismiss(seat, round));
    }
    assert!(room.record(Host).len() < 68 * 1024 && room.record(Guest).len() < 1024);
}
