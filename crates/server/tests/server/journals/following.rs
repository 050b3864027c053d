//! Unleased journals, and what both kinds have in common.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_follower_gets_what_is_there_and_then_each_append() {
    let (server, _folder) = start_on_disk(&[]);
    let (mut writer, mut late) = server.pair("room").await;
    writer.send_open(json!({})).await;
    assert_eq!(writer.event().await, json!({ "Current": { "slot": 0, "last": 0, "idle_ms": 0 } }));
    writer.send_append("one", json!({})).await;
    assert_eq!(writer.event().await, entry(1, "one"));
    assert_eq!(writer.event().await, json!({ "Appended": { "slot": 0, "number": 1 } }));
    assert_eq!(writer.append("two").await, Ok(2));

    late.send_open(json!({ "after": 1 })).await;
    assert_eq!(late.reading().await, reading(2, &["two"]));
    assert_eq!(late.append("three").await, Ok(3));
    assert_eq!(writer.event().await, entry(3, "three"));
    late.send_open(json!({ "after": u64::MAX })).await;
    assert_eq!(late.reading().await, Reading { entries: Vec::new(), last: 3 });
}

#[tokio::test]
async fn idle_time_counts_from_the_last_append() {
    let server = Server::start(&[]);
    server.write("room", "one").await.unwrap();
    let mut reader = server.join("room").await;
    eventually(async || {
        reader.send_open(json!({ "after": 1 })).await;
        let idle_ms = reader.event().await["Current"]["idle_ms"].as_u64().unwrap();
        assert!(idle_ms < 86_400_000, "this is a date and not a duration");
        idle_ms >= 100
    })
    .await;
}

#[tokio::test]
async fn followers_who_arrive_among_appends_see_one_order_without_gap_or_repeat() {
    let (server, _folder) = start_on_disk(&[]);
    let peers = server.group::<8>("room").await;
    let histories = join_all(peers.into_iter().map(async |mut peer| {
        peer.send_open(json!({})).await;
        for n in 0..50 {
            peer.send_append(&format!("{} {n}", peer.id), json!({})).await;
        }
        let mut history = Vec::new();
        while history.len() < 400 {
            if let Some(entry) = peer.event().await.get("Entry") {
                assert_eq!(entry["number"], history.len() + 1);
                history.push(entry["entry"].clone());
            }
        }
        history
    }))
    .await;
    assert!(histories.iter().all(|history| *history == histories[0]));
}

#[tokio::test]
async fn a_wrong_number_changes_nothing() {
    let server = Server::start(&[]);
    let (mut peer, _) = server.new_holder("room").await;
    assert_eq!(peer.append_with("one", json!({ "number": 1 })).await, Ok(1));
    for number in [0, 1, 3, u64::MAX] {
        assert_eq!(peer.append_with("x", json!({ "number": number, "replaces": 1 })).await, refused("order"));
    }
    assert_eq!(peer.reread().await, reading(1, &["one"]));
}

#[tokio::test]
async fn an_append_replaces_earlier_entries_but_never_itself() {
    let server = Server::start(&[]);
    let (mut peer, _) = server.new_holder("room").await;
    for text in ["one", "two", "three"] {
        peer.append(text).await.unwrap();
    }
    assert_eq!(peer.append_with("four", json!({ "replaces": 2 })).await, Ok(4));
    assert_eq!(peer.append_with("five", json!({ "replaces": 1 })).await, Ok(5));
    assert_eq!(peer.reread().await, reading(3, &["three", "four", "five"]));
    assert_eq!(peer.append_with("all", json!({ "replaces": u64::MAX })).await, Ok(6));
    assert_eq!(peer.reread().await, reading(6, &["all"]));
}

#[tokio::test]
async fn any_text_comes_back_as_it_went() {
    let (server, _folder) = start_on_disk(&[]);
    let texts = ["", "\"}}\\\n\0안녕", &"x".repeat(65_000)];
    for text in texts {
        server.write("room", text).await.unwrap();
    }
    assert_eq!(server.read("room").await, reading(1, &texts));
}

#[tokio::test]
async fn a_journal_is_reached_only_by_its_room_kind_and_token() {
    let server = Server::start(&[]);
    server.write("room", "one").await.unwrap();
    assert_eq!(server.read("other").await, Reading::default());
    let (mut peer, leased) = server.new_holder("room").await;
    assert_eq!(leased, Reading::default());
    peer.send_open(json!({ "token": "another-token-0123" })).await;
    assert_eq!(peer.reading().await, Reading::default());

    let mut shifted = server.join("roo").await;
    shifted.send_open(json!({ "token": format!("m\0{TOKEN}") })).await;
    assert_eq!(shifted.reading().await, Reading::default());
}

#[tokio::test]
async fn slots_are_apart_and_opening_one_again_replaces_it() {
    let server = Server::start(&[]);
    let (mut writer, mut reader) = server.pair("room").await;
    writer.follow().await;
    reader.follow().await;
    for extra in [json!({ "slot": 3 }), json!({ "token": "another-token-0123" })] {
        reader.send_open(extra).await;
        reader.reading().await;
    }
    writer.append("one").await.unwrap();
    assert_eq!(reader.event().await, json!({ "Entry": { "slot": 3, "number": 1, "entry": "one" } }));
    reader.expect_only_an_echo().await;
}

#[tokio::test]
async fn malformed_requests_are_ignored() {
    let server = Server::start(&[]);
    let mut peer = server.join("room").await;
    peer.follow().await;
    for extra in [
        json!({ "slot": 4 }),
        json!({ "slot": -1 }),
        json!({ "token": "x".repeat(15) }),
        json!({ "token": "x".repeat(65) }),
        json!({ "leased": null }),
        json!({ "after": -1 }),
    ] {
        peer.send_open(extra).await;
    }
    for extra in [json!({ "slot": 1 }), json!({ "entry": 7 }), json!({ "entry": ["\""] }), json!({ "number": 1.5 })] {
        peer.send_append("x", extra).await;
    }
    // An unleased journal has no lease to ask for or to pass.
    peer.send_lease().await;
    peer.send_pass(&peer.id.clone()).await;
    peer.request(json!({ "Lease": { "slot": 2 } })).await;
    peer.request(json!({ "Audience": "all" })).await;
    peer.expect_only_an_echo().await;
    assert_eq!(peer.append("one").await, Ok(1));
}
