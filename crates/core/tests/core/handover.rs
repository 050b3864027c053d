//! The authority moves from tab to tab, and the room goes on.

use hanpan_core::online::{Input, Link, NetEvent, Path};
use hanpan_core::room::{Barred, Fared, Format, MemberId, Order, Presence, Run};
use hanpan_core::{Act, Ending, Intent, Refusal, Seat, View, baseball};

use crate::support::*;

const UP: Link = Link::Up(Path::Relay);

/// Each way for a phone to stop running the room.
const VANISHINGS: [fn(&mut Room, usize); 5] = [
    Room::close,
    Room::kill,
    Room::go_offline,
    |room, tab| room.set_life(tab, Life::Frozen),
    |room, tab| {
        room.set_page(tab, "", false);
        room.set_life(tab, Life::Frozen);
    },
];

/// Returns the tab that the member is in afterwards.
fn come_back(room: &mut Room, tab: usize) -> usize {
    if room.tabs[tab].life == Life::Closed {
        return room.reopen(tab, 0);
    }
    room.go_online(tab);
    room.set_life(tab, Life::Awake);
    room.set_page(tab, "", true);
    tab
}

/// The secret is 386, and all are past the wait for ready.
fn racing(people: usize) -> Room {
    let mut room = Room::empty(INNINGS, None, Format::Race).with_people(people);
    room.order(Order::Start).unwrap();
    room.wait(6 * SECOND);
    room
}

fn rows(room: &Room, tab: usize) -> Vec<String> {
    let View::Baseball(board) = room.scene_in(tab).unwrap().view else { panic!("not baseball") };
    board.rows.iter().map(|row| row.attempt.swing.verdict().to_string()).collect()
}

#[test]
fn a_race_goes_on_within_five_seconds_however_its_authority_vanishes_and_no_move_is_lost() {
    for vanish in VANISHINGS {
        let mut room = racing(5);
        room.guess_in(0, "368").unwrap();
        room.act_in(2, talk("먼저")).unwrap();
        vanish(&mut room, 0);
        for tab in 1..5 {
            room.guess_in(tab, "396").unwrap();
        }
        for _ in 0..40 {
            room.wait(100);
            assert!((1..5).all(|tab| room.link_of(tab) == UP));
        }
        assert!((1..5).all(|tab| rows(&room, tab) == ["2S0B"]));

        room.wait(15 * SECOND);
        let owner = come_back(&mut room, 0);
        room.wait(3 * SECOND);
        assert_eq!(rows(&room, owner), ["1S2B"]);
        for tab in [3, owner, 1, 2, 4] {
            room.guess_in(tab, "386").unwrap();
        }
        room.wait(6 * SECOND);
        for tab in [owner, 1, 2, 3, 4] {
            assert_eq!((room.tally(tab), room.talk_in(tab).len()), (vec![0, 0, 0, 1, 0], 1));
            assert_eq!(room.view(tab).roster.owner, MemberId(0));
        }
        assert_eq!(room.holder(), Some(owner), "the owner's tab has the room back");
    }
}

#[test]
fn a_duel_between_two_others_keeps_its_match_its_secrets_and_its_clock() {
    for vanish in VANISHINGS {
        let mut room = Room::empty(INNINGS, std::num::NonZeroU8::new(2), Format::Duel).with_people(3);
        room.order(Order::Plays(MemberId(0), false)).unwrap();
        room.front = hanpan_core::BySeat { host: 1, guest: 2 };
        room.act(Host, Act::Resign).unwrap();
        Seat::BOTH.into_iter().for_each(|seat| room.dismiss(seat, 1));
        room.picks("123", "456");
        room.wait(20 * SECOND);
        vanish(&mut room, 0);
        room.wait(5 * SECOND);
        let left = room.time_left(Host).unwrap();
        assert!((19 * SECOND..=25 * SECOND).contains(&left), "{left} ms are left");
        room.guesses(&["789", "456"]);
        assert_eq!((room.scene(Guest).match_winner(), room.scene(Guest).is_verified()), (Some(Guest), true));
    }
}

#[test]
fn a_stand_in_has_none_of_the_owners_tools_and_the_owner_has_them_from_any_tab() {
    let mut room = racing(3);
    room.reload(Host);
    room.wait(SECOND);
    let stand_in = room.holder().unwrap();
    assert_ne!(stand_in, room.front.host);
    assert_eq!(room.ask(stand_in, Input::Order(Order::End)), Err(Refusal::Invalid));
    room.order(Order::End).unwrap();
    assert!(room.view(stand_in).contest.as_ref().unwrap().is_over);
}

#[test]
fn a_hidden_authority_hands_over_at_once_to_somebody_who_is_looking() {
    let mut room = racing(3);
    room.set_page(1, "", false);
    room.wait(SECOND);
    room.set_page(0, "", false);
    room.wait(50);
    assert_eq!(room.holder(), Some(2));
    room.set_page(2, "", false);
    room.wait(30 * SECOND);
    assert_eq!(room.holder(), Some(2), "nobody else is looking");
}

#[test]
fn a_move_made_in_time_counts_however_long_the_authority_freezes_near_the_deadline() {
    for frozen_for in [500, 2_000, 2_600, 3_000, 4_000, 6_000, 20_000] {
        for rules in [CLASSIC, MUKJJIPPA] {
            let mut room = Room::new(rules.clone());
            if rules == MUKJJIPPA {
                room.throw(Host, Rock).unwrap();
            }
            room.wait(room.time_left(Guest).unwrap() - 400);
            room.set_life(0, Life::Frozen);
            if rules == MUKJJIPPA { room.throw(Guest, Paper) } else { room.guess(Guest, "396") }.unwrap();
            room.wait(frozen_for);
            room.set_life(0, Life::Awake);
            room.wait(2 * SECOND);
            assert_eq!(room.outcome(), None, "after {frozen_for} ms");
            if rules == MUKJJIPPA {
                assert_eq!(room.hands(Host).attacker, Some(Guest));
            } else {
                assert_eq!(room.verdicts(Host), ["2S0B"]);
            }
        }
    }
}

#[test]
fn a_move_made_in_time_counts_over_a_slow_link_and_one_made_late_does_not() {
    for (is_late, verdict) in [(false, "2S0B"), (true, "OUT")] {
        let mut room = Room::new(CLASSIC);
        room.wait(25 * SECOND);
        room.net.latency = 900;
        room.wait(room.time_left(Guest).unwrap() - 10 + 20 * u64::from(is_late));
        room.guess(Guest, "396").unwrap();
        room.wait(3 * SECOND);
        assert_eq!(room.verdicts(Guest), [verdict]);
    }
}

#[test]
fn a_page_that_never_reports_its_bar_gains_five_seconds_at_most() {
    let mut room = racing(3);
    room.wait(room.scene_in(2).unwrap().timer.unwrap().left(room.now()) - SECOND);
    room.set_life(2, Life::Frozen);
    room.wait(7 * SECOND);
    assert_eq!(room.view(0).contest.as_ref().unwrap().race().unwrap().racers[2].run, Run::Out);
}

#[test]
fn time_in_which_nobody_ran_the_room_is_charged_to_nobody() {
    let mut room = racing(3);
    (0..3).for_each(|tab| room.set_life(tab, Life::Frozen));
    room.wait(3_600 * SECOND);
    (0..3).rev().for_each(|tab| room.set_life(tab, Life::Awake));
    room.wait(2 * SECOND);
    room.guess_in(2, "386").unwrap();
    let racers = &room.view(1).contest.as_ref().unwrap().race().unwrap().racers;
    assert!(matches!(racers[2].run, Run::Found { tries: 1, time } if time < 10 * SECOND), "{racers:?}");
}

#[test]
fn an_old_copy_joins_the_live_room_and_replaces_nothing() {
    let mut room = Room::new(CLASSIC).with_people(4);
    room.set_life(0, Life::Frozen);
    [1, 3].into_iter().for_each(|tab| room.set_page(tab, "", false));
    room.wait(70 * SECOND);
    room.ask(2, Input::CarryOn).unwrap();
    assert_eq!((room.holder(), room.view(1).roster.owner), (Some(2), MemberId(2)));
    room.close(2);
    for tab in [0, 1, 3] {
        come_back(&mut room, tab);
    }
    room.wait(3 * SECOND);
    room.act_in(3, talk("나중")).unwrap();
    room.guess(Guest, "386").unwrap();

    let returned = room.reopen(2, 0);
    room.wait(5 * SECOND);
    for tab in [0, 1, 3, returned] {
        assert_eq!((room.tally(tab), room.talk_in(tab).len()), (vec![0, 1, 0, 0], 1));
    }
}

#[test]
fn a_tab_that_is_offline_plays_nothing_alone_whether_or_not_it_ran_the_room() {
    for tab in [0, 2] {
        let mut room = racing(3);
        room.kill(tab);
        room.stop_server();
        let alone = room.reopen(tab, 0);
        room.wait(600 * SECOND);
        assert_eq!((room.link_of(alone), room.guess_in(alone, "386")), (Link::Lost, Err(Refusal::Offline)));
        assert_eq!(room.ask(alone, Input::CarryOn), Err(Refusal::Stale));
    }
}

#[test]
fn an_owner_who_wakes_after_the_stand_in_has_gone_resumes_at_once() {
    let mut room = racing(2);
    room.set_life(0, Life::Frozen);
    room.wait(10 * SECOND);
    room.guess_in(1, "368").unwrap();
    room.leave(1);
    room.set_life(0, Life::Awake);
    room.wait(SECOND);
    room.guess_in(0, "396").unwrap();
    let race = room.view(0).contest.as_ref().unwrap().race().unwrap();
    assert_eq!(Vec::from_iter(race.racers.iter().map(|racer| racer.lamps.len())), [1, 1]);
}

#[test]
fn what_a_deposed_authority_did_is_shown_to_nobody_and_its_own_move_still_counts() {
    let mut room = racing(3);
    room.go_offline(0);
    room.guess_in(0, "396").unwrap();
    assert_eq!(rows(&room, 0), [""; 0]);
    room.wait(6 * SECOND);
    room.guess_in(1, "368").unwrap();
    room.go_online(0);
    room.wait(2 * SECOND);
    assert_eq!((rows(&room, 0), rows(&room, 1)), (vec!["2S0B".into()], vec!["1S2B".into()]));
}

#[test]
fn the_role_is_free_once_the_owner_has_left_or_been_away_a_minute_and_goes_to_one() {
    for has_left in [false, true] {
        let mut room = Room::empty(CLASSIC, None, Format::Race).with_people(4);
        assert_eq!(room.ask(2, Input::CarryOn), Err(Refusal::Stale));
        if has_left {
            room.leave(0);
        } else {
            room.close(0);
            room.wait(58 * SECOND);
            assert_eq!(room.ask(2, Input::CarryOn), Err(Refusal::Stale));
            room.wait(3 * SECOND);
        }
        [2, 3].into_iter().for_each(|tab| room.input(tab, Input::CarryOn).unwrap());
        let first_owner = room.reopen(0, 0);
        room.wait(5 * SECOND);
        assert!([first_owner, 1, 2, 3].iter().all(|&tab| room.view(tab).roster.owner == MemberId(2)));
        assert_eq!(room.holder(), Some(2));
    }
}

#[test]
fn friends_gather_while_the_owner_is_in_a_messenger_and_the_first_plays_them_on_their_return() {
    let mut room = Room::empty(CLASSIC, None, Format::Duel);
    room.set_life(0, Life::Frozen);
    room.wait(10 * SECOND);
    let mut room = room.with_people(3);
    room.wait(3 * SECOND);
    room.act_in(2, talk("왔어")).unwrap();
    assert_eq!((room.talk_in(1).len(), &room.view(1).contest), (1, &None));
    room.set_life(0, Life::Awake);
    room.wait(SECOND);
    room.guess(Guest, "123").unwrap();
    assert_eq!(room.verdicts(Host).len(), 1);
}

#[test]
fn a_visitor_cannot_get_into_a_locked_room_by_running_it() {
    let mut room = Room::new(CLASSIC);
    room.order(Order::Lock(true)).unwrap();
    [0, 1].into_iter().for_each(|tab| room.close(tab));
    let visitor = room.visit(key_of(2), 0);
    room.wait(3 * SECOND);
    assert_eq!((room.link_of(visitor), room.holder()), (Link::Barred(Barred::Locked), None));
}

#[test]
fn a_room_waits_out_a_restart_of_the_server_with_or_without_its_database() {
    for is_lost in [false, true] {
        let mut room = racing(4);
        room.guess_in(1, "368").unwrap();
        room.stop_server();
        if is_lost {
            room.net.server.lose_database();
        }
        room.wait(300 * SECOND);
        assert!((0..4).all(|tab| room.link_of(tab) == Link::Lost));
        room.start_server();
        room.wait(7 * SECOND);
        room.kill(0);
        room.wait(SECOND);
        room.guess_in(1, "396").unwrap();
        assert_eq!(rows(&room, 1), ["1S2B", "2S0B"]);
    }
}

#[test]
fn the_latest_copy_refills_an_empty_server_though_an_old_one_is_there_first() {
    let mut room = racing(3);
    room.close(0);
    room.wait(SECOND);
    room.guess_in(2, "368").unwrap();
    room.stop_server();
    room.net.server.lose_database();
    room.wait(SECOND);
    room.start_server();
    let stale = room.reopen(0, 0);
    room.wait(8 * SECOND);
    assert_eq!(room.view(stale).contest.as_ref().unwrap().race().unwrap().racers[2].lamps.len(), 1);
    assert_eq!(rows(&room, 2), ["1S2B"]);
}

#[test]
fn with_the_journal_and_the_authority_both_gone_a_member_can_go_on_from_what_they_saw() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.act_in(2, talk("안녕")).unwrap();
    room.guesses(&["386"]);
    room.stop_server();
    room.kill(0);
    room.net.server.lose_database();
    room.start_server();
    room.wait(55 * SECOND);
    assert_eq!(room.ask(2, Input::CarryOn), Err(Refusal::Stale));
    room.wait(10 * SECOND);
    room.ask(2, Input::CarryOn).unwrap();
    room.wait(3 * SECOND);
    assert_eq!((room.link_of(1), room.tally(1), room.talk_in(1).len()), (UP, vec![0, 1, 0], 1));
    assert_eq!((room.view(1).roster.owner, room.view(1).roster.presence(MemberId(0))), (MemberId(2), Presence::Away));
}

#[test]
fn a_full_server_does_not_stop_play_and_gets_the_journal_again_when_it_has_room() {
    let mut room = Room::new(CLASSIC);
    room.net.server.is_full = true;
    room.guesses(&["127", "367"]);
    assert_eq!((room.verdicts(Host).len(), room.net.server.entries.len()), (2, 0));
    room.net.server.is_full = false;
    room.wait(11 * SECOND);
    room.kill(0);
    room.wait(SECOND);
    room.guess(Guest, "386").unwrap();
    assert_eq!(room.results(1), [Fared::Won]);
}

fn direct_pair() -> Room {
    let mut room = Room::new(CLASSIC);
    room.direct(NetEvent::Joined);
    room.wait(3 * SECOND);
    room
}

#[test]
fn a_pair_with_a_direct_link_plays_on_without_the_server_and_tells_it_afterwards() {
    let mut room = direct_pair();
    room.stop_server();
    room.wait(10 * SECOND);
    room.guesses(&["127", "367"]);
    room.start_server();
    room.wait(3 * SECOND);
    room.kill(0);
    room.wait(3 * SECOND);
    room.guess(Guest, "386").unwrap();
    assert_eq!(room.verdicts(Guest), ["OUT", "1S1B", "3S0B"]);
}

#[test]
fn nobody_starts_from_a_journal_that_a_pair_has_played_past() {
    let mut room = direct_pair();
    room.stop_server();
    room.guesses(&["127", "367"]);
    room.set_life(0, Life::Frozen);
    room.start_server();
    let visitor = room.visit(key_of(2), 0);
    room.wait(40 * SECOND);
    assert_eq!((room.link(Guest), room.link_of(visitor)), (Link::Lost, Link::Waiting));
    room.set_life(0, Life::Awake);
    room.wait(6 * SECOND);
    room.guess(Guest, "386").unwrap();
    assert_eq!((room.outcome(), room.scene(Guest).is_verified()), (won(Guest, Ending::Played), true));
    assert_eq!(room.tally(visitor), [0, 1, 0]);
}

#[test]
fn a_room_of_three_waits_for_the_server_though_two_have_a_direct_link() {
    let mut room = direct_pair().with_people(3);
    room.stop_server();
    room.wait(10 * SECOND);
    let guess = Intent::Baseball(baseball::Intent::Guess("386".into()));
    assert_eq!(room.play(Guest, guess), Err(Refusal::Offline));
}

#[test]
fn the_journal_is_cut_back_to_a_summary_and_an_idle_room_adds_nothing() {
    let mut room = Room::new(CLASSIC);
    for round in 1..=100 {
        room.act(Guest, Act::Resign).unwrap();
        assert!(room.net.server.entries.len() <= 151);
        Seat::BOTH.into_iter().for_each(|seat| room.dismiss(seat, round));
    }
    room.act(Guest, Act::Resign).unwrap();
    let entries = room.net.server.entries.clone();
    room.wait(600 * SECOND);
    assert_eq!(room.net.server.entries, entries);
}
