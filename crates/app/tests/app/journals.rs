//! A room's journal as the server has it: encrypted, in pieces, and sometimes damaged or refused.

use hanpan_app::screen::LobbyState;
use hanpan_app::session::Command;
use hanpan_core::room::Order;
use hanpan_core::{Act, Key};
use rand::RngExt;

use crate::support::*;

const ROOM: &str = "#/baseball/host?turn=600";

fn code_of(tab: &Tab) -> Key {
    Key::parse(&tab.invite().split_once("join/").unwrap().1[..32]).unwrap()
}

/// Adds a piece to the room's journal, behind the server's back.
fn append(world: &World, text: String) {
    let mut journals = world.internet.journals.borrow_mut();
    let (_, journal) = journals.all.iter_mut().find(|((_, is_leased), _)| *is_leased).unwrap();
    journal.entries.insert(journal.entries.last_key_value().unwrap().0 + 1, text);
}

fn encrypted(code: Key, piece: &[u8]) -> String {
    let cipher = code.derive("journal cipher");
    data_encoding::BASE64.encode(&cipher.encrypt(piece, cipher))
}

#[test]
fn the_server_is_told_no_name_no_talk_and_not_the_code() {
    let world = World::new();
    let host = world.open_as("Minjun", ROOM);
    let guest = world.open(&host.invite());
    guest.act(Act::Talk("a private line".into())).unwrap();
    let code = code_of(&host).to_string();
    guest.command(Command::Leave).unwrap();
    let mut seen = world.internet.heard.borrow().join("\n").into_bytes();
    let journals = world.internet.journals.borrow();
    for entry in journals.all.values().flat_map(|journal| journal.entries.values()) {
        let bytes = data_encoding::BASE64.decode(entry.as_bytes()).unwrap();
        assert!(miniz_oxide::inflate::decompress_to_vec(&bytes[3..]).is_err());
        seen.extend(bytes);
    }
    assert_eq!(journals.all.values().filter(|journal| !journal.entries.is_empty()).count(), 2);
    for secret in ["Minjun", "private", "roster", &code, &hex::encode("Minjun")] {
        assert!(!seen.windows(secret.len()).any(|window| window == secret.as_bytes()), "{secret}");
    }
}

#[test]
fn a_room_too_large_for_one_entry_is_handed_over_whole() {
    let (host, guest) = World::new().meet(ROOM);
    let mut random = Key::default().rng(0);
    for _ in 0..40 {
        let noise = (0..500).map(|_| char::from_u32(random.random_range(0x20000..0x2A6DF)).unwrap());
        host.act(Act::Talk(noise.collect())).unwrap();
    }
    let talk = host.talk();
    host.unload();
    let pieces = host.world.internet.journals.borrow().all.values().map(|journal| journal.entries.len()).max();
    guest.kill();
    host.go(&host.address());
    assert_eq!((pieces > Some(1), host.room().is_running_here, host.talk()), (true, true, talk));
}

#[test]
fn an_entry_that_lacks_its_last_piece_is_left_out() {
    let (host, guest) = World::new().meet(ROOM);
    guest.guess(&["11"]);
    append(&host.world, encrypted(code_of(&host), &[4, 1, 0, 9, 9]));
    host.kill();
    host.world.wait(SECOND);
    assert_eq!((guest.room().is_running_here, guest.verdicts().len()), (true, 1));
}

#[test]
fn a_journal_that_ends_in_a_damaged_entry_is_not_started_from_and_the_last_authority_refills_it() {
    let (mut host, guest) = World::new().meet(ROOM);
    guest.guess(&["11"]);
    append(&host.world, "not an entry".to_owned());
    host.unload();
    host.world.wait(4 * SECOND);
    assert!(!guest.room().is_reached);
    host.reload();
    host.world.wait(4 * SECOND);
    assert_eq!((guest.room().is_reached, guest.verdicts().len()), (true, 1));
}

#[test]
fn a_journal_from_a_later_release_is_left_alone_and_the_page_updates() {
    let (host, guest) = World::new().meet(ROOM);
    append(&host.world, encrypted(code_of(&host), &[5, 1, 1]));
    let entries =
        |tab: &Tab| tab.world.internet.journals.borrow().all.values().map(|one| one.entries.len()).sum::<usize>();
    let before = entries(&guest);
    host.kill();
    host.world.wait(20 * SECOND);
    assert_eq!((guest.lobby(), entries(&guest)), (LobbyState::Updating, before));
}

#[test]
fn a_full_server_does_not_stop_play_and_is_refilled_once_it_has_room() {
    let (host, guest) = World::new().meet(ROOM);
    host.world.internet.journals.borrow_mut().is_full = true;
    guest.guess(&["11"]);
    assert_eq!([host.verdicts(), guest.verdicts()], [["OUT"], ["OUT"]]);
    host.world.internet.journals.borrow_mut().is_full = false;
    host.world.wait(11 * SECOND);
    host.kill();
    assert_eq!((guest.room().is_running_here, guest.verdicts().len()), (true, 1));
}

#[test]
fn the_authority_of_a_race_uploads_each_guess_once_and_seldom_writes_to_storage() {
    let host = World::new().open("#/baseball/host?format=race&preset=bulls&turn=600");
    let racers = Vec::from_iter((1..10).map(|_| host.world.open(&host.invite())));
    host.command(Command::Order(Order::Start)).unwrap();
    host.world.wait(6 * SECOND);
    let (writes, internet) = (host.browser.storage.writes.get(), &host.world.internet);
    internet.heard.take();
    for racer in &racers {
        racer.guess(&["0123"]);
    }
    let count =
        |kind: &str| internet.heard.borrow().iter().filter(|text| text.starts_with(&format!("{{\"{kind}"))).count();
    // Each guess is one call, one entry, one update for its racer and one for everybody.
    assert_eq!([count("Append"), count("Broadcast"), count("Signal"), count("Audience")], [9, 9, 18, 0]);
    assert_eq!(host.browser.storage.writes.get(), writes);
}
