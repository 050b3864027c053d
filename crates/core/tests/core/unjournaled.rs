//! With swapped codes or a server that only relays, the authority never moves and nobody can claim.

use hanpan_core::online::{Input, Link, Path};
use hanpan_core::room::{Format, Order, Plan};
use hanpan_core::{Act, Ending, Refusal, Seat};

use crate::support::*;

fn in_mid_round() -> Room {
    let mut room = Room::without_journals(INNINGS);
    room.picks("123", "456");
    room.guesses(&["789"]);
    room
}

#[test]
fn a_cut_link_gives_nobody_a_claim_a_timeout_or_the_room() {
    for cut in Seat::BOTH {
        let mut room = in_mid_round();
        room.go_offline(room.front[cut]);
        room.wait(900 * SECOND);
        for seat in Seat::BOTH {
            assert!(room.act(seat, Act::Claim).is_err() && room.ask(room.front[seat], Input::CarryOn).is_err());
        }
        room.go_online(room.front[cut]);
        room.wait(5 * SECOND);
        assert_eq!((room.link(Guest), room.verdicts(Guest).len(), room.outcome()), (Link::Up(Path::Relay), 1, None));
    }
}

#[test]
fn either_player_can_end_the_round_without_a_result() {
    for ender in Seat::BOTH {
        let mut room = in_mid_round();
        room.kill(room.front[ender.other()]);
        room.wait(SECOND);
        if ender == Host {
            assert_eq!(room.order(Order::Plan(Plan::new(MUKJJIPPA, None, Format::Duel))), Err(Refusal::Stale));
            room.order(Order::End).unwrap();
            assert_eq!(room.view(0).contest, None);
        } else {
            room.leave(1);
        }
        assert_eq!(room.tally(room.front[ender]), [0, 0]);
    }
}

#[test]
fn a_leaver_who_is_heard_still_loses() {
    for leaver in Seat::BOTH {
        let mut room = in_mid_round();
        room.leave(room.front[leaver]);
        assert_eq!(room.outcome(), won(leaver.other(), Ending::Claimed));
    }
}

#[test]
fn the_authority_reloads_into_the_same_round_which_is_still_verified() {
    let mut room = in_mid_round();
    room.reload(Host);
    room.wait(SECOND);
    room.guesses(&["123"]);
    assert_eq!((room.outcome(), room.scene(Guest).is_verified()), (won(Host, Ending::Played), true));
}

#[test]
fn an_authority_that_lost_its_last_writes_is_not_called_a_cheat_and_the_round_is_not_called_verified() {
    let mut room = in_mid_round();
    let before_the_guess = room.tabs[0].endpoint.record();
    room.guesses(&["145"]);
    room.kill(0);
    room.tabs[0].stored = [before_the_guess].into();
    room.duplicate(Host);
    room.wait(SECOND);
    room.guesses(&["123"]);
    assert_eq!((room.outcome(), room.scene(Guest).is_verified()), (won(Host, Ending::Played), false));
}

#[test]
fn a_verdict_on_a_guess_that_the_authority_has_lost_is_not_given_to_its_next_guess() {
    let mut room = in_mid_round();
    let before_the_guess = room.tabs[0].endpoint.record();
    let turn = room.scene(Host).turn;
    let intent = hanpan_core::Intent::Baseball(hanpan_core::baseball::Intent::Guess("123".into()));
    room.input(0, Input::Act(Act::Play { intent, turn })).unwrap();
    room.kill(0);
    room.wait(SECOND);
    room.go_offline(1);
    room.tabs[0].stored = [before_the_guess].into();
    room.duplicate(Host);
    room.wait(SECOND);
    room.guess(Host, "129").unwrap();
    room.go_online(1);
    room.wait(3 * SECOND);
    assert_eq!((room.outcome(), room.verdicts(Host).pop().unwrap()), (None, "2S0B".to_owned()));
}

#[test]
fn a_throttled_authority_is_not_dropped_and_still_calls_time() {
    let mut room = Room::without_journals(CLASSIC);
    room.set_life(0, Life::Throttled);
    for _ in 0..185 {
        room.wait(SECOND);
        assert_eq!(room.link(Guest), Link::Up(Path::Relay));
    }
    assert_eq!(room.outcome(), drawn(Ending::Played));
}

#[test]
fn a_member_follows_no_other_authority() {
    let mut room = in_mid_round();
    room.kill(0);
    let plan = Plan::new(MUKJJIPPA, None, Format::Duel);
    let impostor = room.visit(key_of(2), 0);
    room.tabs[impostor].endpoint = hanpan_core::online::Endpoint::make_room(ROOM, key_of(2), ROOM, plan, room.now());
    room.wait(30 * SECOND);
    assert_eq!((room.link(Guest), room.verdicts(Guest).len()), (Link::Lost, 1));
}
