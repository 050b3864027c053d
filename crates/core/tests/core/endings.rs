//! Whoever stayed gets a final result, and whoever went cannot gain by it.

use hanpan_core::online::{Input, Link};
use hanpan_core::room::{Fared, Format, MemberId, Order, Plan, Presence};
use hanpan_core::table::CLAIM_AFTER;
use hanpan_core::{Act, Ending, Millis, Refusal, Seat};

use crate::support::*;

/// Long enough to notice a loss and count down to a claim.
const LONG_LOSS: Millis = CLAIM_AFTER + 10 * SECOND;

fn tally_for(winner: Seat) -> Vec<u32> {
    vec![(winner == Host).into(), (winner == Guest).into()]
}

#[test]
fn a_leaver_loses_the_round_at_once_and_is_told_so() {
    for (rules, leaver) in rule_sets().into_iter().flat_map(|rules| Seat::BOTH.map(|seat| (rules.clone(), seat))) {
        let (mut room, stayer) = (Room::new(rules), leaver.other());
        room.leave(room.front[leaver]);
        assert_eq!((room.outcome(), room.tally(room.front[stayer])), (won(stayer, Ending::Claimed), tally_for(stayer)));
        assert_eq!((room.link(leaver), room.results(room.front[leaver])), (Link::Left, vec![Fared::Lost]));
    }
}

#[test]
fn leaving_between_rounds_or_before_both_are_ready_costs_nothing_and_is_told_at_once() {
    for (leaver, presses_again) in [(Guest, false), (Guest, true), (Host, false), (Host, true)] {
        let mut room = Room::new(CLASSIC);
        room.guesses(&["386"]);
        if presses_again {
            room.dismiss(leaver, 1);
        }
        let (id, stayer) = (room.attendee(room.front[leaver]).me(), room.front[leaver.other()]);
        room.leave(room.front[leaver]);
        assert_eq!((room.view(stayer).roster.presence(id), room.tally(stayer)), (Presence::Left, tally_for(Guest)));
        assert!(room.attendee(stayer).is_owner());
    }
}

#[test]
fn leaving_after_the_friend_has_gone_is_a_win_if_it_could_be_claimed_and_otherwise_no_result() {
    for stayer in Seat::BOTH {
        for (waited, results) in [(5 * SECOND, vec![]), (LONG_LOSS, vec![Fared::Won])] {
            let mut room = Room::new(CLASSIC);
            room.guesses(&["127"]);
            room.close(room.front[stayer.other()]);
            room.wait(waited);
            room.leave(room.front[stayer]);
            assert_eq!(room.results(room.front[stayer]), results);

            room.wait(600 * SECOND);
            let friend = room.duplicate(stayer.other());
            room.wait(3 * SECOND);
            assert_eq!(room.results(friend), vec![Fared::Lost; results.len()]);
        }
    }
}

#[test]
fn whoever_is_away_briefly_while_the_other_leaves_returns_to_a_win() {
    for (leaver, leaves_after) in Seat::BOTH.into_iter().flat_map(|seat| [0, 2, 9].map(|seconds| (seat, seconds))) {
        for is_frozen in [false, true] {
            let mut room = Room::new(CLASSIC);
            let away = room.front[leaver.other()];
            if is_frozen {
                room.set_life(away, Life::Frozen)
            } else {
                room.close(away)
            }
            room.wait(leaves_after * SECOND);
            room.leave(room.front[leaver]);
            room.wait(10 * SECOND);
            if is_frozen {
                room.set_life(away, Life::Awake);
            } else {
                room.duplicate(leaver.other());
            }
            room.wait(3 * SECOND);
            assert_eq!(room.scene(leaver.other()).outcome, won(leaver.other(), Ending::Claimed));
            assert!(!room.results(room.front[leaver]).contains(&Fared::Won));
        }
    }
}

#[test]
fn a_leaver_who_closes_the_page_before_anybody_has_heard_is_found_in_the_mailbox() {
    let mut room = Room::new(CLASSIC);
    room.set_life(0, Life::Frozen);
    room.drop_socket(0);
    room.input(1, Input::Leave).unwrap();
    room.kill(1);
    room.wait(20 * SECOND);
    room.set_life(0, Life::Awake);
    room.wait(3 * SECOND);
    assert_eq!((room.view(0).roster.presence(MemberId(1)), room.results(0)), (Presence::Left, vec![Fared::Won]));

    // The same farewell is read again by every later authority.
    room.duplicate(Guest);
    room.wait(SECOND);
    room.reload(Host);
    room.wait(SECOND);
    assert_eq!(room.view(room.front.host).roster.presence(MemberId(1)), Presence::Here);
}

#[test]
fn a_claim_waits_for_the_countdown() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.close(room.front[seat.other()]);
        room.wait(CLAIM_AFTER - 10);
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.wait(50);
        room.act(seat, Act::Claim).unwrap();
        assert_eq!(room.results(room.front[seat]), [Fared::Won]);
    }
}

#[test]
fn a_claim_is_final_at_once_outlasts_a_reload_and_reaches_the_loser() {
    for (rules, stayer) in rule_sets().into_iter().flat_map(|rules| Seat::BOTH.map(|seat| (rules.clone(), seat))) {
        let mut room = Room::new(rules);
        room.go_offline(room.front[stayer.other()]);
        room.wait(LONG_LOSS);
        room.act(stayer, Act::Claim).unwrap();
        room.reload(stayer);
        assert_eq!(
            (room.scene(stayer).outcome, room.tally(room.front[stayer])),
            (won(stayer, Ending::Claimed), tally_for(stayer))
        );
        assert_eq!(room.scene(stayer).score.wins[stayer], 1);

        room.go_online(room.front[stayer.other()]);
        room.wait(5 * SECOND);
        assert_eq!(
            (room.outcome(), room.results(room.front[stayer.other()])),
            (won(stayer, Ending::Claimed), vec![Fared::Lost])
        );
        assert_eq!(room.view(room.front[stayer]).roster.owner, MemberId(0));
    }
}

#[test]
fn the_right_to_claim_outlasts_the_stayers_own_reload() {
    for stayer in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.close(room.front[stayer.other()]);
        room.wait(20 * SECOND);
        room.reload(stayer);
        room.wait(43 * SECOND);
        room.act(stayer, Act::Claim).unwrap();
    }
}

#[test]
fn whoever_went_first_cannot_claim_however_long_the_other_is_gone_afterwards() {
    let ways: [fn(&mut Room, usize); 3] = [Room::close, Room::go_offline, |room, tab| room.set_life(tab, Life::Frozen)];
    for (way, leaver) in (0..3).flat_map(|way| Seat::BOTH.map(|seat| (way, seat))) {
        let mut room = Room::new(CLASSIC);
        let tab = room.front[leaver];
        ways[way](&mut room, tab);
        room.wait(20 * SECOND);
        room.close(room.front[leaver.other()]);
        match way {
            0 => drop(room.duplicate(leaver)),
            1 => room.go_online(tab),
            _ => room.set_life(tab, Life::Awake),
        }
        room.wait(600 * SECOND);
        assert_eq!((room.act(leaver, Act::Claim), room.verdicts(leaver).len()), (Err(Refusal::Stale), 0));
        room.ask(room.front[leaver], Input::Order(Order::End)).unwrap();
        assert_eq!((room.scene_in(room.front[leaver]), room.tally(room.front[leaver])), (None, vec![0, 0]));
    }
}

#[test]
fn the_owner_cannot_make_a_round_vanish_while_the_opponent_is_there_or_reloading() {
    let orders = [
        Order::Remove(MemberId(1)),
        Order::Plan(Plan::new(MUKJJIPPA, None, Format::Duel)),
        Order::Plays(MemberId(1), false),
        Order::End,
    ];
    for order in orders {
        let mut room = Room::new(CLASSIC);
        room.guesses(&["127"]);
        assert_eq!(room.order(order.clone()), Err(Refusal::Stale));
        room.close(1);
        room.wait(50 * SECOND);
        assert_eq!((room.order(order.clone()), room.verdicts(Host).len()), (Err(Refusal::Stale), 1));
        room.wait(12 * SECOND);
        room.order(order).unwrap();
        assert_eq!((room.scene_in(0), room.tally(0)), (None, vec![0, 0]));
    }
}

#[test]
fn an_order_that_crosses_the_rounds_first_move_is_refused_by_the_room() {
    let mut room = Room::new(CLASSIC);
    room.set_life(0, Life::Frozen);
    room.wait(4 * SECOND);
    room.set_life(0, Life::Awake);
    room.wait(200);
    let turn = room.scene(Guest).turn;
    let intent = hanpan_core::Intent::Baseball(hanpan_core::baseball::Intent::Guess("127".into()));
    room.input(1, Input::Act(Act::Play { intent, turn })).unwrap();
    room.order(Order::Remove(MemberId(1))).unwrap();
    assert_eq!((room.view(0).roster.presence(MemberId(1)), room.verdicts(Host).len()), (Presence::Here, 1));
}

#[test]
fn giving_up_to_an_absent_player_is_a_loss_though_their_secret_stays_sealed() {
    let mut room = Room::new(INNINGS);
    room.picks("123", "456");
    room.close(room.front.guest);
    room.wait(SECOND);
    room.act(Host, Act::Resign).unwrap();
    room.reload(Host);
    assert_eq!((room.score(Host), room.scene(Host).is_verified()), ([1, 0, 0], false));
    room.duplicate(Guest);
    room.wait(SECOND);
    assert!(matches!(room.outcome().unwrap().ending, Ending::Resigned(_)));
}

#[test]
fn a_resignation_stands_if_the_owner_vanishes_before_the_secrets_are_opened() {
    let mut room = Room::new(INNINGS);
    room.picks("123", "456");
    room.input(1, Input::Act(Act::Resign)).unwrap();
    room.kill(0);
    room.wait(10 * SECOND);
    assert_eq!(room.tally(1), tally_for(Host));
}

#[test]
fn again_after_a_claim_leads_to_the_lobby_and_a_return_to_a_new_duel() {
    for stayer in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.close(room.front[stayer.other()]);
        room.wait(LONG_LOSS);
        room.act(stayer, Act::Claim).unwrap();
        room.dismiss(stayer, 1);
        assert_eq!((room.scene_in(room.front[stayer]), room.link(stayer)), (None, Link::Waiting));
        room.duplicate(stayer.other());
        room.wait(5 * SECOND);
        assert_eq!((room.outcome(), room.results(room.front[stayer.other()])), (None, vec![Fared::Lost]));
    }
}

#[test]
fn a_resignation_on_a_result_is_refused_though_the_next_round_is_dealt() {
    for reader in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.guesses(&["386"]);
        room.dismiss(reader.other(), 1);
        assert_eq!(room.act(reader, Act::Resign), Err(Refusal::RoundOver));
        assert_eq!(room.score(reader.other()), [1, 0, 0]);
    }
}

#[test]
fn again_is_queued_and_the_talk_is_kept_while_the_link_is_down() {
    let mut room = Room::new(CLASSIC);
    room.act(Host, talk("안녕")).unwrap();
    room.guesses(&["386"]);
    room.dismiss(Host, 1);
    room.stop_server();
    room.wait(SECOND);
    room.dismiss(Guest, 1);
    room.reload(Guest);
    assert_eq!(room.talk_in(room.front.guest), [(0, "안녕".to_owned())]);
    room.start_server();
    room.wait(4 * SECOND);
    assert_eq!((room.scene(Guest).round, room.clock_runs(Guest)), (2, true));
}

#[test]
fn a_browser_that_lost_any_number_of_writes_catches_up_and_is_not_called_a_cheat() {
    for (seed, rules) in (0..16).zip(rule_sets().into_iter().cycle()) {
        let (mut room, mut chance) = (Room::new(rules), Chance::new(seed));
        for writes_lost in 1..20 {
            for seat in Seat::BOTH.into_iter().cycle().take(6) {
                let _ = room.act(seat, chance.act(&room.scene(seat)));
            }
            let state = |room: &Room, seat| {
                let scene = room.scene(seat);
                (
                    scene.view,
                    scene.outcome,
                    scene.was_rewound,
                    scene.lines,
                    room.score(seat),
                    room.tally(room.front[seat]),
                )
            };
            let (before, seat) = (Seat::BOTH.map(|seat| state(&room, seat)), chance.among(&Seat::BOTH));
            room.kill(room.front[seat]);
            room.reopen(room.front[seat], writes_lost);
            room.wait(300);
            assert_eq!(Seat::BOTH.map(|seat| state(&room, seat)), before, "seed {seed}, {writes_lost} lost");
        }
    }
}
