use std::fs;

use super::*;

/// Lifts the rates, for tests of the other limits.
const FAST: [&str; 3] = ["--max-journal-rate=1000000000", "--max-address-rate=1000000000", "--max-burst=1000000"];
const PROXIED: &str = "--client-address-header=X-Real-IP";

async fn holder_at(server: &Server, room: &str, address: &str) -> Peer {
    let mut peer = server.try_join(room, &[("x-real-ip", address)]).await.unwrap();
    peer.open_and_lease().await;
    peer
}

#[tokio::test]
async fn the_largest_journal_fits_its_reader_even_in_every_slot_at_once() {
    let (server, _folder) = start_on_disk(&FAST);
    let (mut writer, mut reader) = server.pair("room").await;
    writer.follow().await;
    assert_eq!(writer.append_until_refused(&"x".repeat(128)).await, (4096, "size".to_owned()));
    for slot in 0..4 {
        reader.send_open(json!({ "slot": slot })).await;
    }
    for _ in 0..4 {
        assert_eq!(reader.reading().await.entries.len(), 4096);
    }
}

#[tokio::test]
async fn a_journal_takes_512_kib_counted_after_what_is_replaced() {
    let server = Server::start(&FAST);
    let mut peer = server.join("room").await;
    peer.follow().await;
    let text = "x".repeat(32 * 1024);
    assert_eq!(peer.append_until_refused(&text).await, (16, "size".to_owned()));
    assert_eq!(peer.append("x").await, refused("size"));
    assert_eq!(peer.append_with(&format!("{text}x"), json!({ "replaces": 1 })).await, refused("size"));
    assert_eq!(peer.follow().await.entries.len(), 16);
    assert_eq!(peer.append_with(&text, json!({ "replaces": 1 })).await, Ok(17));
}

#[tokio::test]
async fn a_small_queue_lowers_the_limits_of_a_journal_and_escapes_count() {
    let server = Server::start(&["--max-queue-bytes=2560"]);
    let (mut peer, _) = server.new_holder("room").await;
    assert_eq!(peer.append_until_refused("").await, (10, "size".to_owned()));
    assert_eq!(peer.append_until_refused(&"\0".repeat(100)).await, (2, "size".to_owned()));
}

#[tokio::test]
async fn each_limit_deletes_a_leased_journal_and_leaves_its_lease() {
    for (reason, flags) in [
        ("size", &[][..]),
        ("rate", &["--max-journal-rate=10000"]),
        ("rate", &["--max-address-rate=10000"]),
        ("total", &["--max-data-mb=1"]),
        ("address", &["--max-address-mb=1"]),
    ] {
        let (server, _folder) = start_on_disk(flags);
        let text = "x".repeat(40_000);
        let mut neighbours = Vec::new();
        if matches!(reason, "total" | "address") {
            for room in 0..20 {
                let (mut neighbour, _) = server.new_holder(&room.to_string()).await;
                neighbour.append(&text).await.unwrap();
                neighbours.push(neighbour);
            }
        }
        let (mut peer, _) = server.new_holder("room").await;
        let (accepted, given_reason) = peer.append_until_refused(&text).await;
        assert_eq!((given_reason.as_str(), accepted > 0), (reason, true), "{flags:?}");
        assert_eq!(peer.append_with("gap", json!({ "number": accepted + 2 })).await, refused("order"));
        assert_eq!(peer.append_with("anew", json!({ "number": 1 })).await, Ok(1), "{flags:?}");
        assert_eq!(peer.reread().await, reading(1, &["anew"]));
    }
}

#[tokio::test]
async fn a_rate_holds_back_only_its_own_journal_or_address() {
    let (text, large_text) = ("x".repeat(1000), "x".repeat(9000));
    let server = Server::start(&["--max-journal-rate=1000"]);
    let (mut first, _) = server.new_holder("first").await;
    assert_eq!(first.append_until_refused(&large_text).await.1, "rate");
    assert_eq!(server.write("second", &text).await, Ok(1));

    let server = Server::start(&["--max-address-rate=1000", PROXIED]);
    let mut first = holder_at(&server, "first", "192.0.2.1").await;
    assert_eq!(first.append_until_refused(&text).await.1, "rate");
    assert_eq!(holder_at(&server, "second", "192.0.2.1").await.append(&large_text).await, refused("rate"));
    assert_eq!(holder_at(&server, "third", "192.0.2.2").await.append(&large_text).await, Ok(1));
}

#[tokio::test]
async fn an_address_that_reads_too_much_is_closed() {
    let server = Server::start(&["--max-address-rate=5000"]);
    server.write("room", &"x".repeat(40_000)).await.unwrap();
    let mut reader = server.join("room").await;
    for _ in 0..10 {
        assert_eq!(reader.follow().await.last, 1);
    }
    for _ in 0..20 {
        reader.send_open(json!({})).await;
    }
    assert_eq!(reader.close_code().await, 4004);
}

#[tokio::test]
async fn an_address_begins_only_its_share_of_journals_and_opening_is_free() {
    let server = Server::start(&["--max-address-journals=1", PROXIED]);
    for (room, address, answer) in [
        ("a", "192.0.2.1", Ok(1)),
        ("b", "192.0.2.1", refused("address")),
        ("c", "192.0.2.2", Ok(1)),
        ("d", "2001:db8:1:1::1", Ok(1)),
        ("e", "2001:db8:1:2::1", refused("address")),
        ("f", "2001:db8:2:1::1", Ok(1)),
    ] {
        holder_at(&server, &format!("unwritten-{room}"), address).await;
        let mut peer = holder_at(&server, room, address).await;
        assert_eq!(peer.append("one").await, answer, "{address}");
        assert_eq!(peer.append("two").await, answer.map(|_| 2), "{address}");
    }
}

#[tokio::test]
async fn what_is_replaced_counts_against_neither_the_address_nor_the_total() {
    let (server, _folder) = start_on_disk(&[&FAST[..], &["--max-address-mb=1", "--max-data-mb=1"]].concat());
    let (mut peer, _) = server.new_holder("room").await;
    for number in 1..=60 {
        assert_eq!(peer.append_with(&"x".repeat(48_000), json!({ "replaces": number })).await, Ok(number));
    }
}

#[tokio::test]
async fn at_the_total_the_longest_idle_journal_that_is_closed_makes_way() {
    let (server, _folder) = start_on_disk(&["--max-journals=3"]);
    let (mut oldest, _) = server.new_holder("oldest").await;
    oldest.append("kept").await.unwrap();
    for room in ["older", "newer", "newest"] {
        assert_eq!(server.write(room, room).await, Ok(1));
    }
    assert_eq!(oldest.reread().await, reading(1, &["kept"]));
    assert_eq!(server.read("older").await, Reading::default());

    let mut followers = [server.join("newer").await, server.join("newest").await];
    for follower in &mut followers {
        assert_eq!(follower.follow().await.last, 1);
    }
    assert_eq!(server.write("another", "x").await, refused("total"));
    assert_eq!(oldest.append("more").await, Ok(2));
}

#[tokio::test]
async fn the_file_stays_near_its_limit_because_space_is_reused() {
    let (mut server, folder) = start_on_disk(&[&FAST[..], &["--max-data-mb=1"]].concat());
    for room in 0..100 {
        assert_eq!(server.write(&room.to_string(), &"x".repeat(48_000)).await, Ok(1));
    }
    server.stop();
    assert!(fs::metadata(folder.path().join("journals.sqlite")).unwrap().len() < 1_050_000);
}

#[tokio::test]
async fn journals_in_memory_keep_to_the_memory_budget_and_one_address_to_a_quarter_of_that() {
    // This budget has 375 kB for the database.
    let server = Server::start(&["--max-memory-mb=20", PROXIED]);
    let text = "x".repeat(40_000);
    let mut hog = holder_at(&server, "hog", "192.0.2.0").await;
    assert_eq!(hog.append_until_refused(&text).await, (2, "address".to_owned()));
    let mut holders = Vec::new();
    for host in 1..=10 {
        let mut peer = holder_at(&server, &host.to_string(), &format!("192.0.2.{host}")).await;
        assert_eq!(peer.append(&text).await, if host <= 8 { Ok(1) } else { refused("total") });
        holders.push(peer);
    }
}

#[tokio::test]
async fn an_expired_journal_is_swept_and_nobody_takes_its_successor_for_it() {
    let (server, _folder) = start_on_disk(&[]);
    server.write("lasting", "kept").await.unwrap();
    let (mut leaseholder, mut follower) = server.pair("room").await;
    leaseholder.send_open(json!({ "leased": true, "keep_seconds": 1 })).await;
    leaseholder.event().await;
    leaseholder.send_lease().await;
    leaseholder.granted().await;
    leaseholder.append("brief").await.unwrap();
    follower.send_open(json!({ "keep_seconds": 1 })).await;
    follower.reading().await;
    follower.append("brief").await.unwrap();

    assert_eq!(follower.reading().await, Reading::default());
    assert_eq!(follower.append("anew").await, Ok(1));
    assert_eq!(leaseholder.append("a gap").await, refused("storage"));
    assert_eq!(leaseholder.reread().await, Reading::default());
    assert_eq!(server.read("lasting").await, reading(1, &["kept"]));
}

#[tokio::test]
async fn a_journal_is_kept_14_days_or_as_long_as_asked_up_to_a_limit() {
    const DAY: u64 = 86_400;
    let (mut server, folder) = start_on_disk(&[]);
    for (room, extra) in
        [json!({}), json!({ "keep_seconds": 365 * DAY }), json!({ "keep_seconds": u64::MAX })].into_iter().enumerate()
    {
        let mut peer = server.join(&room.to_string()).await;
        peer.send_open(extra).await;
        peer.reading().await;
        peer.append("one").await.unwrap();
    }
    server.stop();
    let database = rusqlite::Connection::open(folder.path().join("journals.sqlite")).unwrap();
    let mut query = database.prepare("SELECT (expires_ms - appended_ms) / 1000 FROM journals ORDER BY id").unwrap();
    let kept: Vec<u64> = query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    assert_eq!(kept, [14 * DAY, 365 * DAY, 400 * DAY]);
}
