//! Each kind of client that holds memory, against the smallest budget. The load benchmark has the sizes.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Peer, Server, frame, signal_from};

/// What 20 MB holds: this many sockets in rooms, and a pool of 1.2 MB.
const SOCKETS: usize = 166;
/// Enough to overdraw that pool with 64 kB each.
const HOGS: usize = 40;

/// Nothing but the budget ends a connection here.
fn small_server(arguments: &[&str]) -> Server {
    let lenient = ["--max-per-address=1000", "--max-queue-bytes=1000000000", "--max-burst=1000000"];
    Server::start(&[&["--max-memory-mb=20", "--max-idle-seconds=3600"], &lenient[..], arguments].concat())
}

/// An old room and a new one both relay the page's largest message.
async fn expect_play_to_go_on(server: &Server, old_room: (Peer, Peer)) {
    for (mut host, mut guest) in [old_room, server.pair("new").await] {
        let data = "x".repeat(34_000);
        host.signal(&guest.id, data.as_str()).await;
        assert_eq!(guest.next().await, Ok(signal_from(&host.id, data)));
    }
}

/// The number of bytes that arrive before the server hangs up.
fn read_until_dropped(stream: &mut TcpStream) -> usize {
    let mut received = Vec::new();
    if let Err(error) = stream.read_to_end(&mut received) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    received.len()
}

#[tokio::test]
async fn a_socket_that_does_not_read_is_shed_and_its_sender_is_not() {
    let server = small_server(&[]);
    let room = server.pair("old").await;
    let (mut sender, mut hog) = server.pair("hog").await;
    let (id, left) = (sender.id.clone(), json!({ "PeerLeft": hog.id }));
    for sent in 0.. {
        assert!(sent < 100, "the pool has no bound");
        sender.signal(&hog.id, "x".repeat(60_000)).await;
        sender.signal(&id, "probe").await;
        if sender.next().await.unwrap() == left {
            break;
        }
    }
    assert_eq!(hog.close_code().await, 4004);
    assert_eq!(sender.next().await, Ok(signal_from(&id, "probe")));
    expect_play_to_go_on(&server, room).await;
}

#[tokio::test]
async fn pongs_that_are_not_read_count_too() {
    let server = small_server(&[]);
    let (mut witness, mut hog) = server.pair("hog").await;
    let (pings, left) = (frame(0x89, &[0; 125]).repeat(20_000), json!({ "PeerLeft": hog.id }));
    let ((), event) = tokio::join!(hog.send_raw(&pings), witness.next());
    assert_eq!(event, Ok(left));
    assert_eq!(hog.close_code().await, 4004);
}

#[tokio::test]
async fn unfinished_messages_are_shed_oldest_first() {
    let (whole_text, first_fragment) = (frame(0x81, &[b'x'; 65_000]), frame(0x01, &[b'x'; 65_000]));
    for unfinished in [&whole_text[..64_000], &first_fragment] {
        let server = small_server(&[]);
        let room = server.pair("old").await;
        let mut hogs = Vec::new();
        for number in 0..HOGS {
            let mut hog = server.join(&number.to_string()).await;
            hog.send_raw(unfinished).await;
            hogs.push(hog);
        }
        assert_eq!(hogs[0].close_code().await, 4004);
        expect_play_to_go_on(&server, room).await;
    }
}

#[tokio::test]
async fn a_large_message_costs_nothing_once_it_is_delivered() {
    let server = small_server(&[]);
    let mut peers = Vec::new();
    for number in 0..HOGS {
        let mut peer = server.join(&number.to_string()).await;
        let (id, data) = (peer.id.clone(), "x".repeat(65_000));
        peer.signal(&id, data.as_str()).await;
        assert_eq!(peer.next().await, Ok(signal_from(&id, data)));
        peers.push(peer);
    }
    for peer in &mut peers {
        peer.expect_only_an_echo().await;
    }
}

#[tokio::test]
async fn sockets_beyond_the_budget_are_refused_until_some_leave() {
    let server = small_server(&[]);
    let room = server.pair("old").await;
    let mut quiet = Vec::new();
    for number in 2..SOCKETS {
        quiet.push(server.join(&number.to_string()).await);
    }
    assert_eq!(server.try_join("new", &[]).await.err(), Some(4002));
    for peer in quiet.drain(..2) {
        peer.leave().await;
    }
    expect_play_to_go_on(&server, room).await;
}

#[tokio::test]
async fn refused_sockets_that_never_hang_up_keep_nobody_out() {
    let server = small_server(&["--max-per-room=2"]);
    let room = server.pair("old").await;
    let mut refused = Vec::new();
    for _ in 0..SOCKETS + HOGS {
        let mut hog = server.open("old", &[]).await.unwrap();
        assert_eq!(hog.next().await, Err(4001));
        refused.push(hog);
    }
    expect_play_to_go_on(&server, room).await;
}

#[tokio::test]
async fn unfinished_requests_are_dropped_oldest_first() {
    let server = small_server(&[]);
    let room = server.pair("old").await;
    let request = format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(16_000));
    let mut hogs = Vec::new();
    for _ in 0..HOGS {
        let mut hog = server.connect();
        hog.write_all(request.as_bytes()).unwrap();
        hogs.push(hog);
    }
    assert_eq!(read_until_dropped(&mut hogs[0]), 0);
    expect_play_to_go_on(&server, room).await;
}

#[test]
fn headers_are_limited_to_16_kib() {
    let server = small_server(&[]);
    assert_eq!(server.get("/health", &[("Cookie", &"x".repeat(16_000))]).status, 200);
    let mut stream = server.connect();
    stream.write_all(format!("{:x<16384}", "GET /health HTTP/1.1\r\nCookie: ").as_bytes()).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}

#[tokio::test]
async fn downloads_that_are_not_read_are_dropped_oldest_first() {
    const FILE_BYTES: usize = 1_000_000;
    let site = TempDir::new().unwrap();
    std::fs::write(site.path().join("index.html"), "").unwrap();
    std::fs::write(site.path().join("large"), vec![0; FILE_BYTES]).unwrap();
    let server = small_server(&["--site", site.path().to_str().unwrap()]);
    let room = server.pair("old").await;
    let mut hogs = Vec::new();
    for _ in 0..HOGS {
        let mut hog = server.connect();
        hog.write_all(b"GET /large HTTP/1.1\r\n\r\n").unwrap();
        hog.read_exact(&mut [0]).unwrap();
        hogs.push(hog);
    }
    assert!(read_until_dropped(&mut hogs[0]) < FILE_BYTES);
    assert_eq!(server.get("/large", &[]).body.len(), FILE_BYTES);
    expect_play_to_go_on(&server, room).await;
}
