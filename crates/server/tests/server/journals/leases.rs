use futures_util::SinkExt;

use super::*;
use crate::harness::signal_from;

const NEVER_LAPSES: &str = "--lease-ms=86400000";
const LAPSES_AT_ONCE: &str = "--lease-ms=0";

/// Everybody has the journal open and nothing to read, and the first holds its lease.
async fn room_of<const N: usize>(server: &Server, room: &str) -> [Peer; N] {
    let mut peers = server.group(room).await;
    let (first, others) = peers.split_first_mut().unwrap();
    first.open_and_lease().await;
    for other in others {
        assert_eq!(other.open_leased().await, first.id);
    }
    peers
}

#[tokio::test]
async fn open_is_answered_before_the_next_message() {
    let server = Server::start(&[]);
    let mut peer = server.join("room").await;
    peer.send_open(json!({ "leased": true })).await;
    peer.signal(&peer.id.clone(), "probe").await;
    assert_eq!(peer.next().await, Ok(json!({ "Holder": { "slot": 0, "peer": null, "change": 0 } })));
    assert_eq!(peer.next().await, Ok(signal_from(&peer.id, "probe")));
}

#[tokio::test]
async fn only_the_holder_renews_appends_passes_and_reads() {
    let server = Server::start(&[NEVER_LAPSES]);
    let [mut first, mut second] = room_of(&server, "room").await;
    first.send_lease().await;
    assert_eq!(first.event().await, json!({ "Renewed": { "slot": 0 } }));
    assert_eq!(first.append("one").await, Ok(1));
    second.send_lease().await;
    second.send_pass(&second.id.clone()).await;
    second.expect_only_an_echo().await;
    assert_eq!(second.append("two").await, refused("lease"));
    assert_eq!(first.reread().await, reading(1, &["one"]));
}

#[tokio::test]
async fn a_silent_holder_keeps_the_lease_until_another_asks() {
    let server = Server::start(&[LAPSES_AT_ONCE]);
    let [mut first, mut second, mut third] = room_of(&server, "room").await;
    assert_eq!(first.append("one").await, Ok(1));
    second.send_lease().await;
    assert_eq!(second.granted().await, reading(1, &["one"]));
    for peer in [&mut first, &mut third] {
        assert_eq!(peer.event().await, holder(&second.id));
        peer.expect_only_an_echo().await;
    }
    assert_eq!(first.append("late").await, refused("lease"));
    assert_eq!(second.append("two").await, Ok(2));
}

#[tokio::test]
async fn by_default_a_silent_holder_is_replaced_in_the_end() {
    let server = Server::start(&[]);
    let [_silent, mut second] = room_of(&server, "room").await;
    let id = second.id.clone();
    eventually(async || {
        second.send_lease().await;
        second.signal(&id, "probe").await;
        second.event().await == holder(&id)
    })
    .await;
    assert_eq!(second.reading().await, Reading::default());
}

#[tokio::test]
async fn a_former_holder_that_has_not_heard_of_its_loss_is_not_granted_the_lease_again() {
    let server = Server::start(&[LAPSES_AT_ONCE]);
    let [mut former, mut successor] = room_of(&server, "room").await;
    successor.send_lease().await;
    successor.granted().await;
    successor.leave().await;
    assert_eq!(former.whole_event().await["Holder"]["change"], 2);
    assert_eq!(former.whole_event().await["Holder"], json!({ "slot": 0, "peer": null, "change": 3 }));

    former.request(json!({ "Lease": { "slot": 0, "change": 1 } })).await;
    assert_eq!(former.append("stale").await, refused("lease"));
    former.request(json!({ "Lease": { "slot": 0, "change": 3 } })).await;
    assert_eq!(former.granted().await, Reading::default());
}

#[tokio::test]
async fn a_takeover_among_appends_reads_all_that_was_accepted_or_shown() {
    let (server, _folder) = start_on_disk(&[LAPSES_AT_ONCE]);
    for round in 1..=20 {
        let [mut former, mut successor, mut watcher] = room_of(&server, &round.to_string()).await;
        for number in 1..=40 {
            former.send_append("move", json!({ "number": number })).await;
            former.signal(&watcher.id, number).await;
            if number == round {
                successor.send_lease().await;
            }
        }
        let read = successor.granted().await;
        assert_eq!(read.entries.len() as u64, read.last);

        for number in 1..=read.last {
            assert_eq!(former.event().await["Appended"]["number"], number);
        }
        assert_eq!(former.event().await, holder(&successor.id));
        for _ in read.last..40 {
            assert_eq!(former.event().await["Refused"]["reason"], "lease");
        }
        // An update that the journal lacks can only come after the news that its sender is not the holder.
        while let Some(number) = watcher.event().await["Signal"]["data"].as_u64() {
            assert!(number <= read.last);
        }
    }
}

#[tokio::test]
async fn a_pass_is_announced_before_the_former_holders_next_signal() {
    let server = Server::start(&[NEVER_LAPSES]);
    let [mut first, mut second, mut third] = room_of(&server, "room").await;
    first.send_append("one", json!({})).await;
    first.send_pass(&second.id).await;
    first.signal(&third.id, "late").await;
    assert_eq!(second.granted().await, reading(1, &["one"]));
    assert_eq!(third.event().await, holder(&second.id));
    assert_eq!(third.event().await, signal_from(&first.id, "late"));
}

#[tokio::test]
async fn a_pass_works_though_its_sender_hangs_up_at_once() {
    let (server, _folder) = start_on_disk(&[NEVER_LAPSES]);
    for round in 0..20 {
        let [mut first, mut second] = room_of(&server, &round.to_string()).await;
        let append = json!({ "Append": { "slot": 0, "entry": "move" } });
        for request in [&append, &append, &append, &json!({ "Pass": { "slot": 0, "to": second.id } })] {
            first.socket.feed(request.to_string().into()).await.unwrap();
        }
        if round % 2 == 0 {
            first.socket.close(None).await.unwrap();
        } else {
            first.socket.flush().await.unwrap();
        }
        drop(first);
        assert_eq!(second.granted().await, reading(1, &["move"; 3]));
    }
}

#[tokio::test]
async fn the_lease_is_freed_by_a_pass_to_nobody_a_new_open_or_a_close() {
    let server = Server::start(&[NEVER_LAPSES]);
    let [mut first, mut second] = room_of(&server, "room").await;
    let outsider = server.join("room").await;
    for to in [&Value::Null, &outsider.id] {
        first.send_pass(to).await;
        assert_eq!(first.event().await, holder(&Value::Null));
        first.send_lease().await;
        first.granted().await;
    }
    first.open_and_lease().await;
    for _ in 0..3 {
        assert_eq!(second.event().await, holder(&Value::Null));
        assert_eq!(second.event().await, holder(&first.id));
    }
    drop(first);
    assert_eq!(second.event().await, holder(&Value::Null));
    second.send_lease().await;
    assert_eq!(second.granted().await, Reading::default());
}
