//! Nothing that arrives or was stored can crash a tab, and nothing sent is too long.

use hanpan_core::baseball::{self, Phase};
use hanpan_core::online::wire::{Frame, Letter, Title, pair_key, public_key};
use hanpan_core::online::{End, Handshake, Link, MAX_MESSAGE, NetEvent, Path, Peer};
use hanpan_core::room::{Format, Lineup, Order};
use hanpan_core::table::{Action, Entry, Line, MAX_NAME};
use hanpan_core::typed::MAX_TALK;
use hanpan_core::{Act, Local, Millis, Refusal, Rules, Scene, Seat, View};

use crate::support::*;

const PEER: Peer = Peer { path: Path::Relay, id: 99 };

fn play_at_random(seats: &mut impl Seats, chance: &mut Chance) {
    let seat = chance.among(&Seat::BOTH);
    let _ = seats.act(seat, chance.act(&seats.scene(seat)));
}

fn restore(saved: &[u8], now: Millis) -> Option<End> {
    End::resume(postcard::from_bytes(saved).ok()?, now)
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

fn use_for_a_while(end: &mut End, mut now: Millis, chance: &mut Chance) {
    for pause in [0, 0, 6 * SECOND, 200 * SECOND, 0] {
        now += pause;
        end.tick(now);
        if let Some(scene) = end.attendee().scene() {
            let _ = end.act(draw(&scene, now, chance), now);
        }
        match end.attendee().sight().and_then(|sight| Some(&sight.contest.as_ref()?.lineup)) {
            Some(Lineup::Race(race)) => drop(race.standings()),
            Some(Lineup::Knockout(bracket)) => drop((bracket.standings(), bracket.last_one())),
            _ => {}
        }
        let _ = (end.link(now), end.wake_at(now), end.revision(), end.record(), end.act(Act::Claim, now));
        let _ = (end.carry_on(now), end.order(Order::Start, now));
    }
}

/// Calls `probe` at many moments of random play, under every rule set and format.
fn during_play(mut probe: impl FnMut(&Room, Seat, &mut Chance)) {
    let formats = [Format::Duel, Format::Race, Format::Knockout, Format::Duel].into_iter().cycle();
    for ((seed, rules), format) in (0..).zip(rule_sets()).zip(formats) {
        let (mut room, mut chance) = (Room::empty(rules, None, format).with_people(3), Chance::new(seed));
        for _ in 0..20 {
            let (tab, _) = (chance.below(3) as usize, room.order(Order::Start));
            room.scene_in(tab).map(|scene| room.act_in(tab, chance.act(&scene)));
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
    let (before, genuine) = (room.board(Guest), room.sent().to_vec());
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
    let mut delivered = 0;
    during_play(|room, seat, chance| {
        let (reader, writer) = (room.front[seat], room.front[seat.other()]);
        let letters = room.letters(writer, reader);
        let bodies = Vec::from_iter(
            letters.iter().take(1).chain(letters.iter().rev().take(3)).map(|letter| letter.body.clone()),
        );
        let (key, readers_key) = (room.tabs[writer].end.key(), public_key(room.tabs[reader].end.key()));
        let (from, pair, now) = (public_key(key), pair_key(key, readers_key), room.now() + 5 * SECOND);
        for _ in 0..12 {
            let mut end = restore(&room.record(seat), now).unwrap();
            let mut send = |frame: Frame| end.handle(NetEvent::Message(PEER, frame.encrypt(ROOM, key)), now);
            if seat == Guest {
                send(Frame::Here { title: Title { term: 0, key: from }, epoch: now });
            }
            for count in 1..=8 {
                let body =
                    postcard::to_allocvec(&if count == 1 { bodies[0].clone() } else { chance.among(&bodies) }).unwrap();
                let Ok(body) = postcard::from_bytes(&if count == 1 { body } else { chance.damage(&body) }) else {
                    continue;
                };
                let [from_epoch, to] = [(); 2].map(|()| if chance.percent(98) { now } else { u64::MAX });
                send(Frame::sign(&Letter { from: from_epoch, to, count, wants_reply: true, body }, from, pair));
            }
            end.tick(now + 2 * SECOND);
            delivered += usize::from(matches!(end.link(now), Link::Up(_)));
            use_for_a_while(&mut end, now + 2 * SECOND, chance);
        }
    });
    assert!(delivered > 2_500, "only {delivered} got past the signature");
}

#[test]
fn a_damaged_online_save_never_panics() {
    let mut restored = 0;
    during_play(|room, seat, chance| {
        let saved = room.record(seat);
        for _ in 0..100 {
            if let Some(mut end) = restore(&chance.damage(&saved), room.now()) {
                use_for_a_while(&mut end, room.now(), chance);
                restored += 1;
            }
        }
    });
    assert!(restored > 1_000, "only {restored} were read");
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
    for _ in 0..40 {
        room.act(Host, Act::Talk(wide(MAX_TALK))).unwrap();
    }
    for number in 2..45 {
        let tab = room.visit(key_of(number), 0);
        room.drive(tab, |end, _| end.introduce(&wide(10_000), true, false));
        room.wait(SECOND);
        if number < 17 {
            room.leave(tab);
        }
    }
    room.cut(Path::Relay);
    while room.act(Guest, Act::Talk(wide(MAX_TALK))) != Err(Refusal::Busy) {}
    room.cuts.clear();
    room.wait(10 * SECOND);
    room.reload(Host);
    room.wait(10 * SECOND);
    assert_eq!(room.talk_in(1), room.talk_in(room.front.host));
    assert_eq!(room.sight(1).roster.members[44].name, wide(MAX_NAME));
    room.act(Guest, talk("the queue has drained")).unwrap();
    for seat in Seat::BOTH {
        let sent = room.sent().iter().filter(|(sender, _)| *sender == room.front[seat]);
        let longest = sent.map(|(_, bytes)| bytes.len()).max().unwrap();
        println!("{seat:?} sent at most {longest} bytes");
        // Counters grow in a long match, and each member can have two results.
        assert!((10_000..MAX_MESSAGE - 4_096).contains(&longest));
    }
}

#[test]
fn an_oversized_message_is_neither_sent_nor_read() {
    let mut room = Room::new(CLASSIC);
    room.wire = Some(Vec::new());
    let huge = Handshake { attempt: 1, description: vec![0; MAX_MESSAGE] };
    room.drive(room.front.host, |end, now| end.send_handshake(huge, now));
    assert_eq!(room.sent(), []);

    let frame =
        |length| Frame::Signed { from: public_key(ROOM), tag: ROOM, letter: vec![0; length] }.encrypt(ROOM, ROOM);
    assert!(
        Frame::decrypt(&frame(MAX_MESSAGE), ROOM).is_err() && Frame::decrypt(&frame(MAX_MESSAGE - 100), ROOM).is_ok()
    );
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
    assert!(room.record(Host).len() < 40 * 1024 && room.record(Guest).len() < 36 * 1024);
}
