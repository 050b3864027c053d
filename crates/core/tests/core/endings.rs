//! Whoever stayed gets a final result, and whoever left cannot gain by it.

use hanpan_core::online::{End, Link, Path};
use hanpan_core::room::{Fared, Format, MemberId, Order, Plan, Presence};
use hanpan_core::table::CLAIM_AFTER;
use hanpan_core::{Act, Ending, Millis, Refusal, Seat};

use crate::support::*;

/// Long enough to notice a loss and count down to a claim.
const LONG_LOSS: Millis = CLAIM_AFTER + 10 * SECOND;
const UP: Link = Link::Up(Path::Relay);

fn results(room: &Room, tab: usize) -> Vec<Fared> {
    let sight = room.sight(tab);
    sight.roster.member(sight.me).unwrap().results.iter().map(|played| played.fared).collect()
}

fn tally_for(winner: Seat) -> Vec<u32> {
    vec![(winner == Host).into(), (winner == Guest).into()]
}

#[test]
fn a_leaver_loses_the_round_at_once() {
    for (rules, leaver) in rule_sets().into_iter().flat_map(|rules| Seat::BOTH.map(|seat| (rules.clone(), seat))) {
        let (mut room, stayer) = (Room::new(rules), leaver.other());
        room.leave(room.front[leaver]);
        assert_eq!(
            (room.scene(stayer).outcome, room.tally(room.front[stayer])),
            (won(stayer, Ending::Claimed), tally_for(stayer))
        );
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
        let (id, stayer) = (room.sight(room.front[leaver]).me, room.front[leaver.other()]);
        room.leave(room.front[leaver]);
        assert_eq!((room.sight(stayer).roster.presence(id), room.tally(stayer)), (Presence::Left, tally_for(Guest)));
    }
}

#[test]
fn a_claim_waits_for_the_countdown() {
    for seat in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.close(room.front[seat.other()]);
        room.wait(CLAIM_AFTER + 4);
        assert_eq!(room.act(seat, Act::Claim), Err(Refusal::Stale));
        room.wait(1);
        room.act(seat, Act::Claim).unwrap();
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
            (room.outcome(), results(&room, room.front[stayer.other()])),
            (won(stayer, Ending::Claimed), vec![Fared::Lost])
        );
    }
}

#[test]
fn the_right_to_claim_outlasts_the_stayers_own_reload() {
    for stayer in Seat::BOTH {
        let mut room = Room::new(CLASSIC);
        room.close(room.front[stayer.other()]);
        room.wait(20 * SECOND);
        room.reload(stayer);
        room.wait(LONG_LOSS);
        room.act(stayer, Act::Claim).unwrap();
    }
}

#[test]
fn whoever_left_first_cannot_claim_however_long_the_other_is_gone_afterwards() {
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
        assert_eq!(room.act(leaver, Act::Claim), Err(Refusal::Stale));
        assert_eq!(room.guess(leaver, "386"), Err(Refusal::Offline));
        let _ = room.drive(room.front[leaver], End::carry_on);
        assert_eq!(room.tally(room.front[leaver]), [0, 0]);
    }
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
    room.drive(1, |end, now| end.act(Act::Resign, now)).unwrap();
    room.wait(7);
    room.close(0);
    room.wait(LONG_LOSS);
    room.act(Guest, Act::Claim).unwrap();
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
        assert_eq!((room.outcome(), results(&room, room.front[stayer.other()])), (None, vec![Fared::Lost]));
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
    room.close(0);
    room.wait(SECOND);
    room.dismiss(Guest, 1);
    room.reload(Guest);
    assert_eq!(room.talk_in(room.front.guest), [(0, "안녕".to_owned())]);
    room.duplicate(Host);
    room.wait(SECOND);
    assert_eq!((room.scene(Guest).round, room.clock_runs(Guest)), (2, true));
}

#[test]
fn an_owner_who_lost_any_number_of_writes_catches_up_and_is_not_called_a_cheat() {
    for (seed, rules) in (0..24).zip(rule_sets().into_iter().cycle()) {
        let (mut room, mut chance) = (Room::new(rules), Chance::new(seed));
        for writes_lost in 1..20 {
            for seat in Seat::BOTH.into_iter().cycle().take(6) {
                let _ = room.act(seat, chance.act(&room.scene(seat)));
            }
            let state = |room: &Room, seat| {
                (room.scene(seat).view, room.scene(seat).outcome, room.score(seat), room.tally(room.front[seat]))
            };
            let before = Seat::BOTH.map(|seat| state(&room, seat));
            room.close(room.front.host);
            room.reopen(room.front.host, writes_lost);
            room.wait(300);
            assert_eq!(Seat::BOTH.map(|seat| state(&room, seat)), before, "seed {seed}, {writes_lost} lost");
        }
    }
}

#[test]
fn a_member_who_lost_writes_catches_up_too() {
    let mut room = Room::new(INNINGS);
    room.picks("123", "456");
    room.guesses(&["789", "789", "145"]);
    room.close(1);
    room.reopen(1, 20);
    room.wait(SECOND);
    room.guesses(&["123"]);
    assert_eq!((room.outcome(), room.scene(Guest).is_verified()), (won(Host, Ending::Played), true));
}

#[test]
fn an_owner_who_lost_a_whole_change_of_game_gets_it_back() {
    let mut room = Room::new(CLASSIC).with_people(4);
    room.order(Order::Plan(Plan::new(INNINGS, None, Format::Race))).unwrap();
    room.order(Order::Start).unwrap();
    (1..4).for_each(|tab| room.guess_in(tab, "123").unwrap());
    let before = room.sight(1).contest.clone();
    room.close(0);
    let owner = room.reopen(0, 23);
    room.wait(3 * SECOND);
    assert_eq!([&room.sight(owner).contest, &room.sight(2).contest], [&before; 2]);
    room.guess_in(2, "456").unwrap();
    assert_eq!(room.sight(owner).roster.plan.format, Format::Race);
    assert!(matches!(room.scene_in(2).unwrap().view, hanpan_core::View::Baseball(board) if board.rows.len() == 2));
}

#[test]
fn any_member_can_carry_on_a_room_that_its_owner_has_left_and_the_rest_follow() {
    let mut room = Room::new(CLASSIC).with_people(5);
    room.act_in(2, talk("안녕")).unwrap();
    room.wait(3 * SECOND);
    assert_eq!(room.drive(3, End::carry_on), Err(Refusal::Stale));
    room.leave(0);
    room.drive(3, End::carry_on).unwrap();
    room.wait(3 * SECOND);
    for tab in 1..5 {
        assert_eq!((room.sight(tab).roster.owner, room.link_of(tab)), (MemberId(3), UP));
        assert_eq!((room.tally(tab), room.talk_in(tab).len()), (vec![0, 1, 0, 0, 0], 1));
    }
}

#[test]
fn two_who_carry_on_in_the_same_millisecond_lay_different_tables() {
    let table_under = |successor| {
        let mut room = Room::new(CLASSIC).with_people(4);
        room.wait(3 * SECOND);
        room.act_in(1, Act::Resign).unwrap();
        room.leave(0);
        room.drive(successor, End::carry_on).unwrap();
        room.wait(3 * SECOND);
        room.tabs[successor].end.attendee().table().expect("a duel has begun").0
    };
    assert_ne!(table_under(2), table_under(3));
}

#[test]
fn two_who_carry_on_at_once_end_with_one_room_in_which_the_round_was_won_once() {
    let mut room = Room::new(CLASSIC).with_people(5);
    room.close(0);
    room.wait(LONG_LOSS);
    [1, 4].into_iter().for_each(|tab| room.drive(tab, End::carry_on).unwrap());
    let old_owner = room.reopen(0, 0);
    room.wait(10 * SECOND);
    let tabs = [1, 2, 3, 4, old_owner];
    assert_eq!(tabs.iter().filter(|&&tab| room.tabs[tab].end.is_owner()).count(), 1);
    assert!(tabs.iter().all(|&tab| room.sight(tab).roster == room.sight(1).roster));
    assert_eq!(room.tally(1), [0, 1, 0, 0, 0]);
}

#[test]
fn a_member_whose_own_network_is_down_cannot_carry_the_room_on() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.go_offline(2);
    room.wait(600 * SECOND);
    assert_eq!(room.drive(2, End::carry_on), Err(Refusal::Stale));
}

#[test]
fn nobody_takes_the_room_from_an_owner_who_was_there_all_along() {
    let mut room = Room::new(CLASSIC).with_people(3);
    room.guesses(&["127"]);
    room.cuts.push((1, Path::Relay));
    room.cuts.push((0, Path::Relay));
    room.wait(LONG_LOSS);
    room.act(Guest, Act::Claim).unwrap();
    room.act(Host, Act::Claim).unwrap();
    room.cuts.clear();
    room.wait(10 * SECOND);
    assert!((0..3).all(|tab| room.sight(tab).roster.owner == MemberId(0) && room.tally(tab) == [1, 0, 0]));
    assert_eq!(room.outcome(), won(Host, Ending::Claimed));
}
