//! Who gets in, who plays, who watches, and what the owner can change.

use hanpan_core::online::wire::{Body, Frame, Letter, pair_key, public_key};
use hanpan_core::online::{Input, Link, NetEvent, Path, Peer};
use hanpan_core::room::{
    Barred, Call, Change, Format, MAX_MEMBERS, MemberId, Order, Plan, Presence, Remark, RemarkKind, Request,
    TypedCommand, Update,
};
use hanpan_core::{Act, BySeat, Ending, Line, Refusal, View};

use crate::support::*;

const UP: Link = Link::Up(Path::Relay);

fn pair(room: &Room) -> Option<[u16; 2]> {
    room.view(0).contest.as_ref()?.duel().map(|BySeat { host, guest }| [host.0, guest.0])
}

#[test]
fn a_later_arrival_watches_and_talks_but_cannot_play() {
    let mut room = Room::new(CLASSIC);
    room.guesses(&["127"]);
    room.act(Host, talk("먼저")).unwrap();
    let mut room = room.with_people(3);
    room.act_in(2, talk("나중")).unwrap();
    assert_eq!([room.guess_in(2, "386"), room.act_in(2, Act::Resign)], [Err(Refusal::NotYourTurn); 2]);
    room.guesses(&["386"]);
    assert_eq!(
        room.scene_in(2).map(|scene| (scene.view, scene.outcome)),
        Some((room.scene(Host).view, won(Host, Ending::Played)))
    );
    assert!((0..3).all(|tab| room.talk_in(tab) == [(0, "먼저".to_owned()), (2, "나중".to_owned())]));
}

#[test]
fn a_watcher_is_sent_only_views_that_the_players_are_sent() {
    for (seed, rules) in (0..).zip(rule_sets()) {
        let (mut room, mut chance) = (Room::new(rules).with_people(3), Chance::new(seed));
        for seat in [Guest, Host].into_iter().cycle().take(40) {
            let _ = room.act(seat, chance.act(&room.scene(seat)));
            assert_eq!(room.scene_in(2).unwrap().held, None);
        }
        let views = |to| -> Vec<View> {
            let updates = room.updates(0, to).into_iter().filter_map(|update| update.personal?.table);
            updates.map(|table| table.snapshot.current.view).collect()
        };
        let (watched, played) = (views(2), views(1));
        assert!(watched.len() > 5 && watched.iter().all(|view| played.contains(view)));
    }
}

#[test]
fn everybody_sees_who_is_there_and_who_is_away() {
    let mut room = Room::new(CLASSIC).with_people(5);
    room.set_page(2, "민지", false);
    room.go_offline(3);
    room.leave(4);
    room.wait(10 * SECOND);
    let members = &room.view(1).roster.members;
    assert_eq!(
        Vec::from_iter(members.iter().map(|member| member.presence)),
        [Presence::Here, Presence::Here, Presence::Hidden, Presence::Away, Presence::Left]
    );
    assert_eq!(members[2].name, "민지");
}

#[test]
fn no_clock_starts_until_the_owner_is_looking_and_the_friend_is_ready() {
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    room.set_page(0, "", false);
    let mut room = room.with_people(2);
    room.guess(Guest, "127").unwrap();
    room.wait(600 * SECOND);
    assert_eq!((room.verdicts(Guest).len(), room.clock_runs(Guest)), (1, false));
    room.set_page(0, "", true);
    room.wait(SECOND);
    assert!(room.clock_runs(Guest));
}

#[test]
fn the_owner_changes_the_game_only_between_rounds_and_talk_and_tally_stay() {
    let mut room = Room::new(CLASSIC).with_people(3);
    let switch = Order::Plan(Plan::new(MUKJJIPPA, None, Format::Duel));
    room.act_in(2, talk("바꿔")).unwrap();
    room.guesses(&["127"]);
    assert_eq!(room.order(switch.clone()), Err(Refusal::Stale));
    room.guesses(&["386"]);
    assert_eq!(room.ask(1, Input::Order(switch.clone())), Err(Refusal::Invalid));
    room.order(switch).unwrap();
    room.throws(Rock, Scissors);
    room.throws(Rock, Rock);
    assert!((0..3).all(|tab| room.tally(tab) == [1, 1, 0] && room.talk_in(tab).len() == 1));
}

#[test]
fn the_owner_picks_who_plays_and_can_sit_out() {
    let mut room = Room::new(CLASSIC).with_people(4);
    room.order(Order::Plays(MemberId(3), true)).unwrap();
    assert_eq!(pair(&room), Some([0, 3]));
    room.order(Order::Plays(MemberId(2), true)).unwrap();
    assert_eq!(pair(&room), Some([2, 3]));
    room.act_in(2, Act::Resign).unwrap();
    assert_eq!(room.tally(1), [0, 0, 0, 1]);
    (1..4).for_each(|id| room.order(Order::Plays(MemberId(id), false)).unwrap());
    assert_eq!(pair(&room), None);
}

#[test]
fn a_duel_between_two_others_pauses_and_can_be_claimed() {
    let mut room = Room::new(INNINGS).with_people(3);
    room.order(Order::Plays(MemberId(0), false)).unwrap();
    room.front = BySeat { host: 1, guest: 2 };
    room.picks("123", "456");
    room.close(2);
    room.wait(59 * SECOND);
    assert_eq!((room.act(Host, Act::Claim), room.verdicts(Host).len()), (Err(Refusal::Stale), 0));
    room.wait(2 * SECOND);
    room.act(Host, Act::Claim).unwrap();
    assert_eq!(room.tally(0), [0, 1, 0]);
}

#[test]
fn a_seat_that_was_never_played_in_goes_to_a_friend_who_is_there() {
    let absences: [fn(&mut Room); 2] = [|room| room.close(1), |room| room.set_page(1, "", false)];
    for go_missing in absences {
        let mut room = Room::empty(CLASSIC, None, Format::Duel).with_people(2);
        go_missing(&mut room);
        room.wait(6 * SECOND);
        assert_eq!(pair(&room), Some([0, 1]));
        assert_eq!(pair(&room.with_people(3)), Some([0, 2]));
    }
}

#[test]
fn a_reload_or_a_begun_round_keeps_the_seat_until_the_owner_gives_it_away() {
    let mut room = Room::empty(CLASSIC, None, Format::Duel).with_people(3);
    room.reload(Guest);
    room.wait(10 * SECOND);
    room.guess(Guest, "127").unwrap();
    room.close(room.front.guest);
    room.wait(62 * SECOND);
    assert_eq!(pair(&room), Some([0, 1]));
    room.order(Order::End).unwrap();
    assert_eq!((pair(&room), room.tally(2)), (Some([0, 2]), vec![0; 3]));
}

#[test]
fn a_watcher_can_take_a_seat_only_until_its_player_is_ready() {
    for is_ready in [false, true] {
        let mut room = Room::empty(CLASSIC, None, Format::Duel).with_people(3);
        if is_ready {
            room.dismiss(Guest, 0);
        }
        assert_eq!(room.attendee(2).may_take_seat(), !is_ready);
        room.ask(2, Input::TakeSeat).unwrap();
        room.wait(SECOND);
        assert_eq!(pair(&room), Some([0, if is_ready { 1 } else { 2 }]));
    }
}

#[test]
fn a_locked_room_lets_its_members_back_in_and_nobody_else() {
    let mut room = Room::new(CLASSIC);
    room.order(Order::Lock(true)).unwrap();
    room.reload(Guest);
    let visitor = room.visit(key_of(2), 0);
    room.wait(SECOND);
    assert_eq!((room.link(Guest), room.link_of(visitor)), (UP, Link::Barred(Barred::Locked)));
    assert!(room.attendee(visitor).view().is_none());
}

#[test]
fn a_removed_member_is_told_is_sent_nothing_more_and_stays_out() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.order(Order::Remove(MemberId(1))).unwrap();
    room.act(Host, talk("비밀")).unwrap();
    assert_eq!((room.link(Guest), room.talk_in(1).len()), (Link::Barred(Barred::Removed), 0));
    assert_eq!((pair(&room), room.tally(0)), (Some([0, 2]), vec![0; 3]));
    room.reload(Guest);
    room.wait(SECOND);
    assert_eq!(room.link(Guest), Link::Barred(Barred::Removed));
}

#[test]
fn member_31_is_told_that_the_room_is_full_until_a_place_is_free() {
    let mut room = Room::empty(INNINGS, None, Format::Race).with_people(MAX_MEMBERS + 1);
    assert_eq!(
        (room.link_of(MAX_MEMBERS), room.view(1).roster.members.len()),
        (Link::Barred(Barred::Full), MAX_MEMBERS)
    );
    room.close(7);
    room.wait(61 * SECOND);
    let again = room.reopen(MAX_MEMBERS, 0);
    room.wait(SECOND);
    assert_eq!((room.link_of(again), room.view(1).roster.remaining().count()), (UP, MAX_MEMBERS));
}

#[test]
fn a_flood_of_talk_is_refused_at_its_source_and_reaches_the_rest_a_line_a_second() {
    let mut room = Room::new(CLASSIC).with_people(3);
    let sent = Vec::from_iter((0..100).map(|line| room.act_in(2, talk(&line.to_string()))));
    assert!(sent.contains(&Err(Refusal::Busy)) && room.talk_in(1).len() <= 8 + 3);
    room.act(Guest, talk("나는 돼")).unwrap();
    room.wait(15 * SECOND);
    assert_eq!(room.talk_in(1).len(), 1 + sent.iter().filter(|result| result.is_ok()).count());
}

#[test]
fn a_member_cannot_speak_as_another_or_as_the_owner() {
    let mut room = Room::new(CLASSIC).with_people(3);
    let (owner, guest, forger) = (public_key(room.tabs[0].endpoint.key()), public_key(key_of(1)), key_of(2));
    let genuine = room.letters(1, 0).pop().unwrap();
    let Body::Call(call) = genuine.body.clone() else { panic!("{genuine:?}") };
    let call = Body::Call(Call { requests: vec![(9, Request::Say("forged".into()))], ..call });
    for (to, body, alleged, other) in [(0, call, guest, owner), (1, Body::Barred(Barred::Removed), owner, guest)] {
        for (pair, id) in [pair_key(forger, other), pair_key(forger, alleged)].into_iter().zip([2, 99]) {
            let letter = Letter { count: 9_999, body: body.clone(), ..genuine.clone() };
            let bytes = Frame::sign(&letter, alleged, pair).encrypt(ROOM, forger);
            room.tell(to, NetEvent::Message(Peer { path: Path::Relay, id }, bytes));
        }
    }
    room.wait(SECOND);
    assert_eq!((room.talk_in(0), room.link(Guest)), (vec![], UP));
}

#[test]
fn an_update_for_everybody_is_believed_only_from_the_authority() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.act_in(2, talk("진짜")).unwrap();
    let (session, genuine) = (room.letters(1, 0)[0].session, room.updates(0, 1).pop().unwrap());
    let remark = Remark { by: MemberId(0), kind: RemarkKind::Said("forged".into()) };
    let changes = vec![Change::Remark(Line { id: 999, entry: remark })];
    let forged = Frame::Shared { session, update: Update { edition: genuine.edition + 1, changes, ..genuine } };
    for (id, lines) in [(2, 1), (0, 2)] {
        room.tell(1, NetEvent::Message(Peer { path: Path::Relay, id }, forged.encrypt(ROOM, key_of(2))));
        room.wait(100);
        assert_eq!(room.talk_in(1).len(), lines);
    }
}

#[test]
fn an_order_from_anybody_but_the_owner_is_refused_by_the_room() {
    let mut room = Room::new(CLASSIC).with_people(3);
    let genuine = room.letters(2, 0).pop().unwrap();
    let Body::Call(call) = genuine.body.clone() else { panic!("{genuine:?}") };
    let duel = room.view(0).contest.as_ref().map(|contest| contest.id);
    let orders = [Order::Lock(true), Order::Remove(MemberId(1)), Order::End].map(|order| Request::Order(order, duel));
    let requests = (1..).zip(orders.into_iter().chain([Request::TakeRole, Request::Say("heard".into())])).collect();
    let letter = Letter { count: 9_999, body: Body::Call(Call { requests, ..call }), ..genuine };
    let frame = Frame::sign(&letter, public_key(key_of(2)), pair_key(key_of(2), public_key(key_of(0))));
    let before = room.view(0).clone();
    room.tell(0, NetEvent::Message(Peer { path: Path::Relay, id: 2 }, frame.encrypt(ROOM, key_of(2))));
    room.wait(100);
    assert_eq!(
        (&room.view(0).roster, &room.view(0).contest, room.talk_in(0).len()),
        (&before.roster, &before.contest, 1)
    );
}

#[test]
fn a_rooms_commands_are_read_however_they_are_typed() {
    use TypedCommand::*;
    let lines = ["/start", "／시작 ", "/SWITCH", "/ 바꾸기", "/leave\u{200B}", "/나가기", "start", "/starts"];
    assert_eq!(
        lines.map(TypedCommand::read),
        [Some(Start), Some(Start), Some(Switch), Some(Switch), Some(Leave), Some(Leave), None, None]
    );
}

#[test]
fn whoever_gave_up_a_seat_in_a_duel_is_in_the_next_race() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.order(Order::Plays(MemberId(1), false)).unwrap();
    room.order(Order::Plan(Plan::new(INNINGS, None, Format::Race))).unwrap();
    room.order(Order::Start).unwrap();
    assert_eq!(room.view(1).contest.as_ref().unwrap().race().unwrap().racers.len(), 3);
}

#[test]
fn the_others_are_told_when_the_owner_ends_a_match_that_is_undecided_and_only_then() {
    for (wins, is_told) in [(2, true), (1, false)] {
        let mut room = Room::played_to(CLASSIC, std::num::NonZeroU8::new(wins));
        room.guesses(&["386"]);
        room.order(Order::Plan(Plan::new(MUKJJIPPA, None, Format::Duel))).unwrap();
        assert_eq!(room.view(1).talk().iter().any(|line| line.entry.kind == RemarkKind::EndedMatch), is_told);
    }
}
