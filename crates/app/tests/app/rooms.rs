//! Seats, what they store, and their results.

use std::rc::Rc;

use futures::executor::block_on;
use hanpan_app::ports::Storage;
use hanpan_app::route::{Game, Mode};
use hanpan_app::screen::{LobbyState, Role};
use hanpan_app::session::{Command, Input};
use hanpan_app::store::{Settings, Trouble};
use hanpan_core::online::{Link, Path, VERSION};
use hanpan_core::{Act, Seat};

use crate::support::*;

const CLASSIC: &str = "#/baseball/host?turn=600";

/// Own secrets are picked, 386 for Host and 152 for Guest, and Guest has missed once.
fn in_mid_round() -> (Tab, Tab) {
    let (host, guest) = World::new().meet("#/baseball/host?secrets=own&turn=600");
    guest.pick("152");
    host.pick("386");
    guest.act(Act::Talk("안녕".into())).unwrap();
    guest.guess(&["367"]);
    (host, guest)
}

fn play_to_hosts_win(host: &Tab, guest: &Tab) {
    host.guess(&["152"]);
    for tab in [host, guest] {
        assert_eq!((tab.verdicts(), tab.winner()), (vec!["1S1B".into(), "3S0B".into()], Some(Seat::Host)));
        assert!(tab.online().is_verified);
    }
}

fn seat_link(guest: &Tab) -> String {
    let Role::Guest { seat_link } = guest.online().role.clone() else { panic!("not Guest") };
    seat_link
}

#[test]
fn either_seat_reloads_into_the_same_round_with_its_secret_and_the_talk() {
    let (mut host, mut guest) = in_mid_round();
    host.reload();
    guest.reload();
    assert_eq!([&host, &guest].map(|tab| tab.baseball().own_secret.unwrap().to_string()), ["386", "152"]);
    assert_eq!([host.talk(), guest.talk()], [["안녕"], ["안녕"]]);
    play_to_hosts_win(&host, &guest);
}

#[test]
fn a_seat_is_found_again_from_the_home_screen_for_six_hours() {
    let (host, guest) = in_mid_round();
    for (tab, seat) in [(&host, Seat::Host), (&guest, Seat::Guest)] {
        tab.go("#/");
        let rooms = tab.app.unfinished();
        assert_eq!(
            Vec::from_iter(rooms.iter().map(|room| (Game::of(&room.rules), room.seat))),
            [(Game::Baseball, seat)]
        );
        tab.go(&rooms[0].link);
    }
    play_to_hosts_win(&host, &guest);
    host.go("#/");
    host.world.skip(DAY / 4);
    assert_eq!(host.app.unfinished(), []);
}

#[test]
fn a_second_tab_takes_a_seat_over_and_the_first_stops() {
    let (host, guest) = in_mid_round();
    let later = [&host, &guest].map(|tab| tab.world.open_in(&tab.browser, &tab.address()));
    for tab in [&host, &guest] {
        tab.tell(Input::Stored);
        assert_eq!(tab.lobby(), LobbyState::Replaced);
    }
    host.world.wait(2 * SECOND);
    play_to_hosts_win(&later[0], &later[1]);
}

#[test]
fn guests_address_carries_the_seat_to_a_browser_that_can_store_nothing() {
    let (host, guest) = in_mid_round();
    assert_eq!([SITE, &guest.address()].concat(), seat_link(&guest));
    let browser = guest.world.browser();
    browser.storage.is_full.set(true);
    host.world.wait(SECOND);
    let moved = guest.world.open_in(&browser, &guest.address());
    assert_eq!((guest.lobby(), moved.table().storage), (LobbyState::Replaced, Some(Trouble::NotSaving)));
    play_to_hosts_win(&host, &moved);
}

#[test]
fn a_bad_seat_link_does_not_replace_the_seat_that_the_browser_has() {
    let (host, guest) = in_mid_round();
    let invite = seat_link(&guest).split('?').next().unwrap().to_owned();
    guest.go(&format!("{invite}?seat={}", "7".repeat(32)));
    assert_eq!(guest.lobby(), LobbyState::Freed);
    guest.go(&invite);
    play_to_hosts_win(&host, &guest);
}

#[test]
fn a_third_visitor_finds_the_room_full_until_host_frees_the_seat() {
    let host = World::new().open(CLASSIC);
    let invite = host.invite();
    let (guest, third) = (host.world.open(&invite), host.world.open(&invite));
    guest.act(Act::Talk("private".into())).unwrap();
    assert_eq!(third.lobby(), LobbyState::Full);
    host.command(Command::FreeSeat).unwrap();
    third.go(&invite);
    host.world.wait(10 * SECOND);
    assert_eq!((third.talk().len(), guest.lobby()), (0, LobbyState::Freed));
}

#[test]
fn hosts_address_opens_only_in_the_browser_that_made_the_room() {
    let host = World::new().open(CLASSIC);
    let LobbyState::Elsewhere { invite } = host.world.open(&host.address()).lobby() else { panic!("it opened") };
    assert_eq!([SITE, &invite].concat(), host.invite());
}

#[test]
fn an_invite_waits_for_host_and_then_says_that_host_is_away() {
    let mut host = World::new().open(CLASSIC);
    let invite = host.invite();
    host.unload();
    let guest = host.world.open(&invite);
    assert_eq!(guest.lobby(), LobbyState::WaitingForHost);
    guest.world.wait(3 * SECOND);
    assert_eq!(guest.lobby(), LobbyState::HostAway { host_link: None });
    host.reload();
    assert_eq!(guest.online().link, Link::Up(Path::Relay));
}

#[test]
fn a_nickname_reaches_the_other_screen_whenever_it_is_set() {
    let (host, guest) = World::new().meet(CLASSIC);
    guest.tell(Input::Settings(Rc::new(Settings { nickname: Some("민준".into()), ..Settings::default() })));
    assert_eq!(host.table().nicknames.guest, "민준");
}

#[test]
fn a_room_that_cannot_be_stored_is_removed_rather_than_left_at_an_earlier_move() {
    let (host, guest) = in_mid_round();
    host.browser.storage.is_full.set(true);
    play_to_hosts_win(&host, &guest);
    assert_eq!((host.browser.storage.names("hanpan.room.").len(), host.table().storage), (0, Some(Trouble::NotSaving)));
}

#[test]
fn a_room_that_does_not_open_is_kept_and_reported() {
    let (_host, mut guest) = in_mid_round();
    guest.unload();
    let name = guest.browser.storage.names("hanpan.room.").remove(0);
    guest.browser.storage.set(&name, "{\"version\":3}");
    guest.reload();
    assert_eq!((guest.verdicts().len(), guest.table().storage), (1, Some(Trouble::Unreadable)));
    assert_eq!(guest.browser.storage.get(&name).unwrap(), "{\"version\":3}");
}

#[test]
fn reopening_a_finished_room_writes_no_result_again() {
    let (mut host, mut guest) = World::new().meet(CLASSIC);
    guest.guess(&["11"]);
    [&host, &guest].into_iter().for_each(Tab::again);
    host.world.wait(SECOND);
    host.act(Act::Resign).unwrap();
    let before = [host.results(), guest.results()];
    assert_eq!(guest.figures(Game::Baseball, Mode::Online), [2, 1, 1, 1]);
    host.world.wait(600 * SECOND);
    [&mut host, &mut guest].into_iter().for_each(Tab::reload);
    assert_eq!([host.results(), guest.results()], before);

    for tab in [&mut host, &mut guest] {
        assert!(block_on(tab.app.history.delete_all()));
        tab.reload();
        assert_eq!((tab.table().round, tab.results().len()), (2, 0));
    }
}

#[test]
fn a_win_that_crossed_claims_void_leaves_the_history_even_if_host_has_moved_on() {
    for moves_on in [false, true] {
        let (host, guest) = World::new().meet(CLASSIC);
        host.world.internet.is_cut.set(true);
        host.world.wait(70 * SECOND);
        for tab in [&host, &guest] {
            assert_eq!(tab.online().claim_in, Some(0));
            tab.act(Act::Claim).unwrap();
        }
        assert_eq!(host.results()[0]["finish"], "win");
        if moves_on {
            host.again();
        }
        host.world.internet.is_cut.set(false);
        host.world.wait(5 * SECOND);
        assert_eq!([host.results().len(), guest.results().len()], [0, 0]);
    }
}

#[test]
fn a_page_that_meets_a_newer_protocol_updates_once_and_then_says_so() {
    let mut host = World::new().open(CLASSIC);
    host.world.internet.inject("newer", &[VERSION + 1, 0]);
    host.world.settle();
    assert_eq!(host.lobby(), LobbyState::Updating);
    // The site had nothing newer to give.
    host.reload();
    host.world.internet.inject("newer", &[VERSION + 1, 0]);
    host.world.settle();
    assert_eq!(host.lobby(), LobbyState::Outdated);
}

#[test]
fn a_page_does_not_update_for_an_older_protocol_nor_if_it_would_lose_its_room() {
    for (version, is_full, state) in
        [(VERSION - 1, false, LobbyState::OtherIsOutdated), (VERSION + 1, true, LobbyState::Outdated)]
    {
        let world = World::new();
        let browser = world.browser();
        browser.storage.is_full.set(is_full);
        let host = world.open_in(&browser, CLASSIC);
        world.internet.inject("other", &[version, 0]);
        world.settle();
        assert_eq!(host.lobby(), state);
    }
}

#[test]
fn a_correction_outlasts_a_database_that_was_down() {
    let (mut host, guest) = World::new().meet(CLASSIC);
    host.world.internet.is_cut.set(true);
    host.world.wait(70 * SECOND);
    [&host, &guest].into_iter().for_each(|tab| tab.act(Act::Claim).unwrap());
    host.browser.database.is_broken.set(true);
    host.world.internet.is_cut.set(false);
    host.world.wait(5 * SECOND);
    assert_eq!(host.results().len(), 1);
    host.browser.database.is_broken.set(false);
    host.reload();
    assert_eq!((host.results().len(), host.browser.storage.names("hanpan.correction.").len()), (0, 0));
}

#[test]
fn a_draw_that_a_late_claim_turns_into_a_loss_is_corrected_and_keeps_its_time() {
    let (host, guest) = World::new().meet("#/mukjjippa/host?turn=5");
    host.world.internet.is_cut.set(true);
    host.world.wait(150 * SECOND);
    let draw = host.results().remove(0);
    guest.act(Act::Claim).unwrap();
    host.again();
    host.world.internet.is_cut.set(false);
    host.world.wait(3 * SECOND);
    let loss = host.results().remove(0);
    assert_eq!([&draw["finish"], &loss["finish"], &loss["at"]], [&"draw".into(), &"loss".into(), &draw["at"]]);
}
