//! WebSocket framing, with frames that a client library would not send.

use serde_json::json;
use tokio::io::AsyncWriteExt;
use tungstenite::Message;

use crate::harness::{Server, frame, signal_from};

const FINAL: u8 = 0x80;
const CONTINUATION: u8 = 0;
const TEXT: u8 = 1;
const BINARY: u8 = 2;
const PING: u8 = 9;

#[tokio::test]
async fn a_message_may_be_cut_anywhere_and_a_ping_may_come_between_its_fragments() {
    let server = Server::start(&[]);
    let (mut host, mut guest) = server.pair("room").await;
    let talk = "묵찌빠".repeat(2000);
    let request = json!({ "Signal": { "receiver": guest.id, "data": talk } }).to_string();
    for cut in [0, 1, 125, 126, 4095, 4096, 4097, request.len()] {
        let (start, end) = request.as_bytes().split_at(cut);
        host.send_raw(&[frame(TEXT, start), frame(FINAL | PING, b"hello"), frame(FINAL | CONTINUATION, end)].concat())
            .await;
        assert_eq!(host.frame().await, Message::Pong("hello".into()));
        assert_eq!(guest.next().await, Ok(signal_from(&host.id, talk.as_str())), "cut at {cut}");
    }
}

#[tokio::test]
async fn messages_around_the_size_of_a_block_arrive_whole() {
    let server = Server::start(&["--max-burst", "1000"]);
    let (mut host, mut guest) = server.pair("room").await;
    for size in (40..70).chain(4000..4100) {
        host.signal(&guest.id, "x".repeat(size)).await;
        assert_eq!(guest.next().await, Ok(signal_from(&host.id, "x".repeat(size))));
    }
}

#[tokio::test]
async fn a_frame_that_breaks_the_rules_closes_only_its_sender() {
    let server = Server::start(&["--max-message-bytes", "1000"]);
    let mut bystander = server.join("elsewhere").await;
    for (fault, bytes, code) in [
        ("no mask", vec![FINAL | TEXT, 1, b'x'], 1002),
        ("a reserved bit", frame(FINAL | 0x40 | TEXT, b"x"), 1002),
        ("a reserved opcode", frame(FINAL | 3, b"x"), 1002),
        ("not UTF-8", frame(FINAL | TEXT, &[0xff]), 1002),
        ("nothing to continue", frame(FINAL | CONTINUATION, b"x"), 1002),
        ("a message inside another", [frame(TEXT, b"x"), frame(FINAL | BINARY, b"x")].concat(), 1002),
        ("a ping in fragments", frame(PING, b"x"), 1002),
        ("a long ping", frame(FINAL | PING, &[0; 126]), 1002),
        ("too much in all", [frame(TEXT, &[b'x'; 1000]), frame(CONTINUATION, b"x")].concat(), 1009),
        ("the greatest length", [&[FINAL | TEXT][..], &[0xff; 13]].concat(), 1009),
    ] {
        let mut peer = server.join("room").await;
        peer.send_raw(&bytes).await;
        assert_eq!(peer.next().await, Err(code), "{fault}");
    }
    bystander.expect_only_an_echo().await;
}

#[tokio::test]
async fn half_a_message_is_not_relayed_when_its_sender_goes() {
    let server = Server::start(&[]);
    let (mut host, mut guest) = server.pair("room").await;
    let request = json!({ "Signal": { "receiver": guest.id, "data": 1 } }).to_string();
    host.send_raw(&frame(TEXT, request.as_bytes())).await;
    host.socket.get_mut().shutdown().await.unwrap();
    assert_eq!(guest.next().await, Ok(json!({ "PeerLeft": host.id })));
}

#[test]
fn a_plain_request_for_a_room_is_told_what_it_lacks() {
    let answer = Server::start(&[]).get("/signal/room", &[]);
    assert_eq!(answer.status, 400);
    assert!(answer.text().contains("upgrade"), "{}", answer.text());
}
