//! Restarts, the data folder, and databases that fail.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rusqlite::Connection;

use super::*;
use crate::harness::{command, signal_from};

fn database_in(folder: &TempDir) -> PathBuf {
    folder.path().join("journals.sqlite")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
}

/// The folder of a stopped server, in which "room" has a journal of each kind.
async fn used_folder() -> TempDir {
    let (mut server, folder) = start_on_disk(&[]);
    server.write("room", "unleased").await.unwrap();
    server.new_holder("room").await.0.append("leased").await.unwrap();
    server.stop();
    folder
}

/// Checks that journals work without the disk, stops the server, and returns the one error in its log.
async fn expect_play_in_memory(mut server: Server) -> String {
    assert_eq!(server.write("new", "one").await, Ok(1));
    assert_eq!(server.read("new").await, reading(1, &["one"]));
    assert_eq!(server.journal_place(), "memory");
    let log = server.stop();
    let errors: Vec<_> = log.lines().filter(|line| line.contains("ERROR")).collect();
    assert!(errors.len() == 1 && errors[0].contains("journals are kept in memory"), "{log}");
    errors[0].to_owned()
}

#[tokio::test]
async fn a_restart_keeps_journals_but_no_lease() {
    let folder = used_folder().await;
    let server = start_in(&folder, &[]);
    assert_eq!(server.journal_place(), "disk");
    assert_eq!(server.read("room").await, reading(1, &["unleased"]));
    assert_eq!(server.new_holder("room").await.1, reading(1, &["leased"]));
}

#[tokio::test]
async fn a_killed_server_has_everything_that_it_acknowledged_or_relayed() {
    let folder = TempDir::new().unwrap();
    let mut shown = 0;
    // In the longer runs the server is too busy to flush.
    for moves in [10, 30, 300, 600] {
        let server = start_in(&folder, &[]);
        let (mut authority, mut member) = server.pair("room").await;
        let read = authority.open_and_lease().await;
        assert!(read.last >= shown && read.entries.len() as u64 == read.last);
        for number in read.last + 1..=read.last + moves + 50 {
            authority.send_append("move", json!({ "number": number })).await;
            authority.signal(&member.id, number).await;
        }
        shown = read.last + moves;
        while member.event().await != signal_from(&authority.id, shown) {}
        server.send_signal("KILL");
    }
}

#[tokio::test]
async fn a_lost_database_starts_empty() {
    let folder = used_folder().await;
    fs::remove_file(database_in(&folder)).unwrap();
    let server = start_in(&folder, &[]);
    assert_eq!(server.journal_place(), "disk");
    assert_eq!(server.write("room", "anew").await, Ok(1));
}

#[tokio::test]
async fn after_a_power_cut_leased_journals_are_dropped() {
    let folder = used_folder().await;
    fs::write(folder.path().join("journals.lock"), "the id of an earlier boot").unwrap();
    let server = start_in(&folder, &[]);
    assert_eq!(server.new_holder("room").await.1, Reading::default());
    assert_eq!(server.read("room").await, reading(1, &["unleased"]));
}

#[tokio::test]
async fn after_a_power_cut_the_whole_file_is_checked() {
    let (mut server, folder) = start_on_disk(&[]);
    server.write("room", "unleased").await.unwrap();
    server.stop();
    let mut bytes = fs::read(database_in(&folder)).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0);
    fs::write(database_in(&folder), bytes).unwrap();
    fs::write(folder.path().join("journals.lock"), "the id of an earlier boot").unwrap();
    let server = start_in(&folder, &[]);
    assert_eq!(server.journal_place(), "memory");
    assert!(expect_play_in_memory(server).await.contains("it is damaged"));
}

#[tokio::test]
async fn a_database_of_schema_version_1_opens() {
    let folder = TempDir::new().unwrap();
    let fixture = include_str!("../../fixtures/journals-1.sql");
    Connection::open(database_in(&folder)).unwrap().execute_batch(fixture).unwrap();
    fs::write(folder.path().join("journals.lock"), "stopped").unwrap();
    let server = start_in(&folder, &[]);
    assert_eq!(server.read("room").await, reading(1, &["one", "two"]));
    let (mut peer, read) = server.new_holder("room").await;
    assert_eq!(read, reading(2, &["summary", "three"]));
    assert_eq!(peer.append("four").await, Ok(4));
}

#[tokio::test]
async fn a_newer_database_is_left_untouched() {
    let folder = used_folder().await;
    Connection::open(database_in(&folder)).unwrap().pragma_update(None, "user_version", 2).unwrap();
    let before = fs::read(database_in(&folder)).unwrap();
    let error = expect_play_in_memory(start_in(&folder, &[])).await;
    assert!(error.contains("a newer release"), "{error}");
    assert!(fs::read(database_in(&folder)).unwrap() == before);
}

#[tokio::test]
async fn a_damaged_database_is_set_aside_whenever_it_is_noticed() {
    // The first damage is noticed at the start. The second is in the last page, which only entries need.
    for is_all_damaged in [true, false] {
        let folder = used_folder().await;
        let mut bytes = fs::read(database_in(&folder)).unwrap();
        let start = if is_all_damaged { 0 } else { bytes.len() - 4096 };
        bytes[start..].fill(0xaa);
        fs::write(database_in(&folder), &bytes).unwrap();

        let server = start_in(&folder, &[]);
        assert_eq!(server.journal_place(), if is_all_damaged { "memory" } else { "disk" });
        assert_eq!(server.new_holder("room").await.1, Reading::default());
        let error = expect_play_in_memory(server).await;
        let aside = error.split_once("renamed to ").expect(&error).1;
        assert!(fs::read(aside).unwrap() == bytes);

        let server = start_in(&folder, &[]);
        assert_eq!(server.journal_place(), "disk");
        assert_eq!(server.new_holder("room").await.1, Reading::default());
    }
}

#[tokio::test]
async fn a_journal_with_a_missing_entry_is_never_served() {
    let folder = used_folder().await;
    Connection::open(database_in(&folder)).unwrap().execute("DELETE FROM entries", []).unwrap();
    let server = start_in(&folder, &[]);
    assert_eq!(server.new_holder("room").await.1, Reading::default());
    assert!(expect_play_in_memory(server).await.contains("lost entries"));
}

/// A limit on the size of its files makes the server's writes fail as a full disk would.
fn start_with_file_limit(folder: &TempDir, blocks: u32) -> Server {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" --listen 127.0.0.1:0 --data \"$1\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_hanpan-server")]).arg(folder.path());
    Server::run(shell.stderr(Stdio::piped()))
}

#[tokio::test]
async fn a_disk_that_fills_stops_no_play_and_leaves_no_stale_leased_journal() {
    let folder = used_folder().await;
    let server = start_with_file_limit(&folder, 400);
    let (mut bystander, _) = server.new_holder("room").await;
    let mut follower = server.join("room").await;
    follower.follow().await;
    let (mut filler, _) = server.new_holder("filler").await;
    assert_eq!(server.journal_place(), "disk");

    assert_eq!(filler.append_until_refused(&"x".repeat(10_000)).await.1, "storage");
    assert_eq!(filler.append_with("anew", json!({ "number": 1 })).await, Ok(1));
    assert_eq!(bystander.append_with("two", json!({ "number": 2 })).await, refused("storage"));
    assert_eq!(bystander.append_with("anew", json!({ "number": 1 })).await, Ok(1));
    assert_eq!(follower.reading().await, Reading::default());
    drop((bystander, follower, filler));
    expect_play_in_memory(server).await;

    let server = start_in(&folder, &[]);
    assert_eq!(server.journal_place(), "disk");
    assert_eq!(server.new_holder("room").await.1, Reading::default());
    assert_eq!(server.read("room").await, reading(1, &["unleased"]));
}

#[tokio::test]
async fn a_disk_that_is_full_at_the_start_is_treated_alike() {
    let folder = used_folder().await;
    expect_play_in_memory(start_with_file_limit(&folder, 0)).await;
    let server = start_in(&folder, &[]);
    assert_eq!(server.new_holder("room").await.1, Reading::default());
    assert_eq!(server.read("room").await, reading(1, &["unleased"]));
}

#[tokio::test]
async fn a_folder_that_cannot_be_made_is_named() {
    let error = expect_play_in_memory(Server::start(&["--data", "/dev/null/journals"])).await;
    assert!(error.contains("cannot write to /dev/null/journals") && error.contains("--data"), "{error}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_folder_is_the_flags_or_else_systemds_or_else_the_users() {
    let root = TempDir::new().unwrap();
    let [flag, state, data, home] = ["flag", "state", "data", "home"].map(|name| root.path().join(name));
    let mut command = command(&[]);
    let expect_files_in = |command: &mut Command, folder: &Path| {
        assert_eq!(Server::run(command).journal_place(), "disk");
        assert!(!files_in(folder).is_empty());
    };
    expect_files_in(command.env("HOME", &home), &home.join(".local/share/hanpan"));
    expect_files_in(command.env("XDG_DATA_HOME", &data), &data.join("hanpan"));
    expect_files_in(command.env("STATE_DIRECTORY", &state), &state);
    expect_files_in(command.arg("--data").arg(&flag), &flag);
}

#[tokio::test]
async fn servers_that_share_a_folder_each_find_their_own_journals_in_any_order() {
    for variable in ["HOME", "STATE_DIRECTORY"] {
        let folder = TempDir::new().unwrap();
        let start = |address: &str| {
            let server = Server::run(command(&["--listen", address]).env(variable, folder.path()));
            assert_eq!(server.journal_place(), "disk");
            server
        };
        let mut servers = [start("127.0.0.1:0"), start("127.0.0.1:0")];
        for server in &mut servers {
            assert_eq!(server.write("room", &server.address).await, Ok(1));
            server.stop();
        }
        for server in [start(&servers[1].address), start(&servers[0].address)] {
            assert_eq!(server.read("room").await, reading(1, &[&server.address]));
        }
    }
}

#[tokio::test]
async fn neither_the_files_nor_the_log_name_a_room_or_a_token_and_the_files_no_client() {
    let (mut server, folder) = start_on_disk(&["--log=trace", "--client-address-header=X-Real-IP"]);
    let mut peer = server.try_join("secret-room", &[("x-real-ip", "192.0.2.77")]).await.unwrap();
    peer.open_and_lease().await;
    peer.append("ciphertext").await.unwrap();
    assert_eq!(peer.append_with("ciphertext", json!({ "number": 9 })).await, refused("order"));
    server.get("/%23/join/secret-invite", &[]);
    server.send_signal("KILL");
    let (_, log) = server.ending();
    assert!(log.contains("append refused") && !log.contains("secret") && !log.contains("ciphertext"), "{log}");

    let stored: Vec<u8> = files_in(folder.path()).iter().flat_map(|file| fs::read(file).unwrap()).collect();
    let holds = |part: &[u8]| stored.windows(part.len()).any(|window| window == part);
    assert!(holds(b"ciphertext"));
    assert!(!holds(b"secret") && !holds(b"192.0.2.77") && !holds(&[192, 0, 2, 77]));
}

#[tokio::test]
async fn opening_and_leasing_store_nothing() {
    let (mut server, folder) = start_on_disk(&[]);
    server.new_holder("room").await;
    server.read("room").await;
    server.stop();
    let database = Connection::open(database_in(&folder)).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM journals", [], |row| row.get(0)), Ok(0));
}
