use serde_json::json;

use crate::harness::{Server, complaint, signal_from};

#[tokio::test]
async fn health_counts_rooms_and_sockets_and_empty_rooms_are_freed() {
    let server = Server::start(&[]);
    let (host, guest) = server.pair("a").await;
    let _alone = server.join("b").await;
    let health = || server.get("/health", &[]).json();
    assert_eq!(health(), json!({ "status": "ok", "rooms": 2, "sockets": 3, "journals": "memory" }));
    host.leave().await;
    guest.leave().await;
    assert_eq!(health(), json!({ "status": "ok", "rooms": 1, "sockets": 1, "journals": "memory" }));
}

#[tokio::test]
async fn stopping_closes_every_socket_and_a_restart_takes_the_room_back() {
    let mut address = "127.0.0.1:0".to_owned();
    for signal in ["TERM", "INT"] {
        let mut server = Server::start(&["--listen", &address]);
        let _idle_http = server.connect();
        let (host, guest) = server.pair("room").await;
        server.send_signal(signal);
        for mut peer in [host, guest] {
            assert_eq!(peer.next().await, Err(1001));
        }
        let (status, log) = server.ending();
        assert!(status.success() && log.contains("stopped unfinished=0"), "{log}");
        address.clone_from(&server.address);
    }
}

#[tokio::test]
async fn the_log_holds_neither_room_codes_nor_talk() {
    let mut server = Server::start(&["--log", "trace", "--max-per-room", "2"]);
    let (mut host, mut guest) = server.pair("secretroom").await;
    host.send("secret nonsense").await;
    host.signal(&guest.id, "secret talk").await;
    assert_eq!(guest.next().await, Ok(signal_from(&host.id, "secret talk")));
    assert!(server.try_join("secretroom", &[]).await.is_err());
    server.get("/signal/secretroom", &[]);
    drop((host, guest));
    server.send_signal("TERM");
    let (_, log) = server.ending();
    assert!(log.contains("socket joined") && log.contains("RoomFull"), "{log}");
    assert!(!log.contains("secret"), "{log}");
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start(&[]);
    let said = complaint(&["--listen", &server.address]);
    assert!(said.contains(&format!("cannot listen on {}", server.address)), "{said}");
}
