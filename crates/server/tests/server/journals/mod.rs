//! The tests of journals, and the client that they share. Unless a test says otherwise, it uses slot 0.

mod disk;
mod following;
mod leases;
mod limits;

use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::harness::{PATIENCE, Peer, Server};

const TOKEN: &str = "secret-token-0123456789";

fn start_in(folder: &TempDir, arguments: &[&str]) -> Server {
    Server::start(&[&["--data", folder.path().to_str().unwrap()], arguments].concat())
}

fn start_on_disk(arguments: &[&str]) -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    (start_in(&folder, arguments), folder)
}

fn holder(peer: &Value) -> Value {
    json!({ "Holder": { "slot": 0, "peer": peer } })
}

fn entry(number: u64, text: &str) -> Value {
    json!({ "Entry": { "slot": 0, "number": number, "entry": text } })
}

fn refused(reason: &str) -> Result<u64, String> {
    Err(reason.to_owned())
}

#[derive(Debug, Default, PartialEq)]
struct Reading {
    entries: Vec<(u64, String)>,
    last: u64,
}

fn reading(first: u64, texts: &[&str]) -> Reading {
    let entries = (first..).zip(texts.iter().map(|text| text.to_string())).collect();
    Reading { entries, last: first + texts.len() as u64 - 1 }
}

/// Adds the fields of `extra` to `fields`.
fn with(mut fields: Value, extra: Value) -> Value {
    fields.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    fields
}

impl Server {
    fn journal_place(&self) -> Value {
        self.get("/health", &[]).json()["journals"].take()
    }

    /// The holder of a room's leased journal, and what it read.
    async fn new_holder(&self, room: &str) -> (Peer, Reading) {
        let mut peer = self.join(room).await;
        let reading = peer.open_and_lease().await;
        (peer, reading)
    }

    /// What a room's unleased journal holds.
    async fn read(&self, room: &str) -> Reading {
        let mut peer = self.join(room).await;
        let reading = peer.follow().await;
        peer.leave().await;
        reading
    }

    /// Appends to a room's unleased journal, and leaves it closed.
    async fn write(&self, room: &str, text: &str) -> Result<u64, String> {
        let mut peer = self.join(room).await;
        peer.follow().await;
        let answer = peer.append(text).await;
        peer.leave().await;
        answer
    }
}

impl Peer {
    async fn send_open(&mut self, extra: Value) {
        self.request(json!({ "Open": with(json!({ "slot": 0, "token": TOKEN, "leased": false }), extra) })).await;
    }

    async fn send_append(&mut self, text: &str, extra: Value) {
        self.request(json!({ "Append": with(json!({ "slot": 0, "entry": text }), extra) })).await;
    }

    async fn send_lease(&mut self) {
        self.request(json!({ "Lease": { "slot": 0 } })).await;
    }

    async fn send_pass(&mut self, to: &Value) {
        self.request(json!({ "Pass": { "slot": 0, "to": to } })).await;
    }

    /// Like [`Self::whole_event`], but a `Holder` only says who.
    async fn event(&mut self) -> Value {
        let mut event = self.whole_event().await;
        if let Some(Value::Object(holder)) = event.get_mut("Holder") {
            holder.remove("change");
        }
        event
    }

    /// Skips the comings and goings of others.
    async fn whole_event(&mut self) -> Value {
        loop {
            let event = self.next().await.unwrap();
            if event.get("NewPeer").is_none() && event.get("PeerLeft").is_none() {
                return event;
            }
        }
    }

    async fn reading(&mut self) -> Reading {
        let mut entries = Vec::new();
        loop {
            let event = self.event().await;
            let Some(entry) = event.get("Entry") else {
                let last = event["Current"]["last"].as_u64().unwrap_or_else(|| panic!("unexpected {event}"));
                return Reading { entries, last };
            };
            entries.push((entry["number"].as_u64().unwrap(), entry["entry"].as_str().unwrap().to_owned()));
        }
    }

    async fn follow(&mut self) -> Reading {
        self.send_open(json!({})).await;
        self.reading().await
    }

    /// Returns the holder's id.
    async fn open_leased(&mut self) -> Value {
        self.send_open(json!({ "leased": true })).await;
        self.event().await["Holder"].get("peer").expect("Holder must answer Open").clone()
    }

    async fn open_and_lease(&mut self) -> Reading {
        assert_eq!(self.open_leased().await, Value::Null);
        self.send_lease().await;
        self.granted().await
    }

    async fn granted(&mut self) -> Reading {
        assert_eq!(self.event().await, holder(&self.id));
        self.reading().await
    }

    /// The holder reads its journal again.
    async fn reread(&mut self) -> Reading {
        self.send_pass(&self.id.clone()).await;
        self.granted().await
    }

    async fn append(&mut self, text: &str) -> Result<u64, String> {
        self.append_with(text, json!({})).await
    }

    /// The entry's number, or the reason for its refusal. Entries that arrive first are skipped.
    async fn append_with(&mut self, text: &str, extra: Value) -> Result<u64, String> {
        self.send_append(text, extra).await;
        loop {
            let event = self.event().await;
            if let Some(reason) = event["Refused"]["reason"].as_str() {
                return refused(reason);
            }
            if event.get("Entry").is_none() {
                return Ok(event["Appended"]["number"].as_u64().unwrap_or_else(|| panic!("unexpected {event}")));
            }
        }
    }

    /// Returns how many were accepted, and the reason that the next was not.
    async fn append_until_refused(&mut self, text: &str) -> (u64, String) {
        for accepted in 0..10_000 {
            if let Err(reason) = self.append(text).await {
                return (accepted, reason);
            }
        }
        panic!("nothing was refused");
    }
}

async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !condition().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(PATIENCE, wait).await.expect("it never happened");
}
