use serde_json::json;

use crate::harness::{Server, signal_from};

#[tokio::test]
async fn a_broadcast_reaches_the_latest_audience_once_each_and_nobody_else() {
    let server = Server::start(&[]);
    let [mut sender, mut listener, mut visitor] = server.group("room").await;
    let mut stranger = server.join("elsewhere").await;
    sender.request(json!({ "Broadcast": "to nobody" })).await;
    sender.request(json!({ "Audience": [listener.id, stranger.id, listener.id] })).await;
    sender.request(json!({ "Broadcast": { "any": [null] } })).await;
    sender.request(json!({ "Audience": [visitor.id] })).await;
    sender.request(json!({ "Broadcast": null })).await;
    sender.expect_only_an_echo().await;
    assert_eq!(listener.next().await, Ok(signal_from(&sender.id, json!({ "any": [null] }))));
    assert_eq!(visitor.next().await, Ok(signal_from(&sender.id, json!(null))));
    for peer in [&mut listener, &mut visitor, &mut stranger] {
        peer.expect_only_an_echo().await;
    }
}

#[tokio::test]
async fn a_broadcast_costs_one_message_for_each_receiver() {
    let server = Server::start(&["--max-rate=1", "--max-burst=100"]);
    let [mut sender, mut listeners @ ..] = server.group::<11>("room").await;
    let ids: Vec<_> = listeners.iter().map(|listener| &listener.id).collect();
    sender.request(json!({ "Audience": ids })).await;
    for n in 0..50 {
        sender.request(json!({ "Broadcast": n })).await;
    }
    assert_eq!(sender.next().await, Err(4004));
    for n in 0..9 {
        assert_eq!(listeners[0].next().await, Ok(signal_from(&sender.id, n)));
    }
}

#[tokio::test]
async fn an_audience_is_at_most_100() {
    let server = Server::start(&["--max-per-room=102"]);
    let [mut sender, mut listeners @ ..] = server.group::<102>("room").await;
    let ids: Vec<_> = listeners.iter().map(|listener| &listener.id).collect();
    sender.request(json!({ "Audience": ids })).await;
    sender.request(json!({ "Broadcast": "news" })).await;
    sender.expect_only_an_echo().await;
    assert_eq!(listeners[99].next().await, Ok(signal_from(&sender.id, "news")));
    listeners[100].expect_only_an_echo().await;
}
