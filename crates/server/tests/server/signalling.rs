use serde_json::json;
use tungstenite::Message;

use crate::harness::{Server, signal_from};

#[tokio::test]
async fn only_earlier_members_hear_of_a_newcomer() {
    let server = Server::start(&[]);
    let (mut first, mut second) = server.pair("room").await;
    let mut third = server.join("room").await;
    assert_eq!(first.next().await, Ok(json!({ "NewPeer": third.id })));
    assert_eq!(second.next().await, Ok(json!({ "NewPeer": third.id })));
    third.expect_only_an_echo().await;
}

#[tokio::test]
async fn a_peer_has_left_whether_or_not_it_said_goodbye() {
    let server = Server::start(&[]);
    let (mut stayer, polite) = server.pair("polite").await;
    let left = json!({ "PeerLeft": polite.id });
    polite.leave().await;
    assert_eq!(stayer.next().await, Ok(left));

    let (mut stayer, abrupt) = server.pair("abrupt").await;
    let left = json!({ "PeerLeft": abrupt.id });
    drop(abrupt);
    assert_eq!(stayer.next().await, Ok(left));
}

#[tokio::test]
async fn any_json_reaches_the_receiver_in_order_and_names_its_sender() {
    let server = Server::start(&[]);
    let (mut host, mut guest) = server.pair("room").await;
    let mut payloads = vec![json!({ "Offer": "v=0\r\n" }), json!(null), json!([1, "안녕"])];
    payloads.extend((10..30).map(|n| json!(n.to_string().repeat(17_000))));
    for data in &payloads {
        host.signal(&guest.id, data.clone()).await;
    }
    for data in payloads {
        assert_eq!(guest.next().await, Ok(signal_from(&host.id, data)));
    }
    host.expect_only_an_echo().await;
}

#[tokio::test]
async fn rooms_are_kept_apart() {
    let server = Server::start(&[]);
    let (mut here, mut there) = (server.join("room").await, server.join("Room").await);
    here.signal(&there.id, "psst").await;
    here.expect_only_an_echo().await;
    here.leave().await;
    there.expect_only_an_echo().await;
}

#[tokio::test]
async fn keep_alives_and_nonsense_are_ignored() {
    let server = Server::start(&[]);
    let (mut host, mut guest) = server.pair("room").await;
    let unfinished = format!(r#"{{"Signal":{{"receiver":{},"data":{}"#, guest.id, "[".repeat(50_000));
    let forged = json!({ "PeerLeft": guest.id }).to_string();
    for text in [r#""KeepAlive""#, "", r#"{"Signal":{"receiver":"x","data":1}}"#, &forged, &unfinished] {
        host.send(text).await;
    }
    host.send(Message::binary(vec![0xff, 0])).await;
    host.expect_only_an_echo().await;
    guest.expect_only_an_echo().await;
}

#[tokio::test]
async fn a_page_from_any_origin_may_connect() {
    let server = Server::start(&[]);
    let origin = [("origin", "https://elsewhere.example")];
    assert!(server.try_join("room", &origin).await.is_ok());
}

#[tokio::test]
async fn a_room_code_is_short_and_plain() {
    let server = Server::start(&[]);
    server.join(&"a_Z-".repeat(16)).await;
    for code in ["a".repeat(65).as_str(), "a.b", "a%20b", "%EB%B0%A9", "%FF"] {
        let refusal = server.open(code, &[]).await.err();
        let Some(tungstenite::Error::Http(answer)) = refusal else {
            panic!("{code} gave {refusal:?}");
        };
        assert_eq!(answer.status(), 400, "{code}");
    }
}
