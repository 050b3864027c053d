use hanpan_app::session::{Command, Input};
use hanpan_core::mukjjippa::Hand::{Paper, Rock, Scissors};
use hanpan_core::mukjjippa::Pace;
use hanpan_core::{Refusal, Seat};

use crate::support::*;

#[test]
fn a_match_keeps_its_pace_over_a_reload_and_apart_from_the_same_match_in_turns() {
    let mut tab = World::new().open("#/mukjjippa/hotseat?pace=beat");
    tab.throw(Rock);
    tab.throw(Scissors);
    tab.reload();
    tab.world.wait(2 * SECOND);
    assert_eq!((tab.mukjjippa().pace, tab.mukjjippa().throws), (Pace::Beat, 2));
    tab.go("#/mukjjippa/hotseat");
    assert_eq!((tab.mukjjippa().pace, tab.mukjjippa().throws), (Pace::Turns, 0));
}

#[test]
fn a_room_keeps_its_pace_over_reloads_and_a_sheet_holds_the_beat_for_both() {
    let (mut host, mut guest) = World::new().meet("#/mukjjippa/host?pace=beat");
    host.throw(Rock);
    guest.throw(Paper);
    host.reload();
    guest.reload();
    guest.tell(Input::Covered(true));
    host.world.wait(3_500);
    assert_eq!((host.mukjjippa().thrown, host.mukjjippa().is_held_up), (Some(Rock), true));
    assert_eq!([Seat::Host, Seat::Guest].map(|seat| host.mukjjippa().shown_hand(seat, Seat::Host)), [Some(Rock), None]);
    host.world.wait(16 * SECOND);
    assert_eq!((host.mukjjippa().throws, host.table().timer.is_some()), (1, true));
    guest.tell(Input::Covered(false));
    host.world.wait(2 * SECOND);
    assert_eq!((host.mukjjippa().throws, host.table().timer.is_some()), (2, false));
}

#[test]
fn throws_are_counted_beyond_those_that_a_view_keeps() {
    let tab = World::new().open("#/mukjjippa/hotseat");
    for count in 1..=100 {
        tab.throw(Rock);
        tab.throw(Scissors);
        assert_eq!(tab.mukjjippa().throws, count);
    }
}

#[test]
fn only_a_hand_that_nobody_has_seen_can_be_taken_back() {
    let tab = World::new().open("#/mukjjippa/hotseat");
    tab.throw(Rock);
    tab.command(Command::TakeBack).unwrap();
    assert!(!tab.mukjjippa().has_chosen.guest);
    tab.throw(Paper);
    tab.throw(Rock);
    assert_eq!((tab.command(Command::TakeBack), tab.mukjjippa().throws), (Err(Refusal::Stale), 1));

    let (host, _guest) = World::new().meet("#/mukjjippa/host");
    host.throw(Rock);
    let _ = host.command(Command::TakeBack);
    assert!(host.mukjjippa().has_chosen.host);
}
