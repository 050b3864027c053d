//! The server's WebSocket. It speaks matchbox's signalling protocol and carries our messages as its
//! signals, so the stock `matchbox_server` relays them as well as ours does.

use gloo_events::EventListener;
use hanpan_core::Millis;
use hanpan_core::online::{MAX_MESSAGE, NetEvent, Path, Peer};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, WebSocket};
use yew::Callback;

use crate::browser::property;
use crate::json::Json;

const MAX_PEERS: usize = 16;
const MAX_TEXT: u32 = 2 * MAX_MESSAGE as u32 + 256;
const LONGEST_ID: usize = 64;
/// A quiet socket is probed with a signal to ourselves: a dead one can look open for minutes.
const PROBE_AFTER: Millis = 3_000;
const PATIENCE: Millis = 5_000;
const FIRST_RETRY: Millis = 250;
const LONGEST_RETRY: Millis = 2_000;
/// For a site that seems to have no server, or one that has refused us.
const SLOW_RETRY: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Server {
    Connecting,
    Up,
    Absent,
    RoomFull,
    /// It is full, or has had enough from this address.
    Busy,
}

pub enum RelayInput {
    Text(String),
    Closed(u16),
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

pub(super) struct Relay {
    url: String,
    inbox: Callback<RelayInput>,
    socket: Option<Socket>,
    state: Server,
    has_connected: bool,
    own_id: Option<String>,
    peers: Vec<(u32, String)>,
    last_peer: u32,
    /// When the socket last spoke, opened or closed.
    since: Millis,
    asked_at: Option<Millis>,
    retry_wait: Millis,
}

impl Relay {
    pub fn new(url: String, inbox: Callback<RelayInput>, now: Millis) -> Self {
        Self {
            url,
            inbox,
            socket: None,
            state: Server::Connecting,
            has_connected: false,
            own_id: None,
            peers: Vec::new(),
            last_peer: 0,
            since: now,
            asked_at: None,
            retry_wait: 0,
        }
    }

    pub fn state(&self) -> Server {
        self.state
    }

    pub fn tick(&mut self, now: Millis) -> Vec<NetEvent> {
        let quiet = now.abs_diff(self.since);
        match (&self.socket, self.asked_at, &self.own_id) {
            (None, ..) if quiet >= self.retry_wait => {
                self.socket = self.connect();
                self.asked_at = Some(now);
                if self.socket.is_none() {
                    return self.close(Server::Absent, now);
                }
            }
            (Some(_), Some(asked_at), _) if now.abs_diff(asked_at) >= PATIENCE => {
                return self.close(Server::Absent, now);
            }
            (Some(_), None, Some(own_id)) if quiet >= PROBE_AFTER => {
                self.signal(own_id, "");
                self.asked_at = Some(now);
            }
            _ => {}
        }
        Vec::new()
    }

    fn connect(&self) -> Option<Socket> {
        let socket = WebSocket::new(&self.url).ok()?;
        let (on_text, on_close) = (self.inbox.clone(), self.inbox.clone());
        let listeners = [
            EventListener::new(&socket, "message", move |event| {
                if let Some(text) =
                    property(event, "data").dyn_ref::<JsString>().filter(|text| text.length() <= MAX_TEXT)
                {
                    on_text.emit(RelayInput::Text(text.into()));
                }
            }),
            EventListener::new(&socket, "close", move |event| {
                on_close.emit(RelayInput::Closed(event.unchecked_ref::<CloseEvent>().code()));
            }),
        ];
        Some(Socket { socket, _listeners: listeners })
    }

    fn close(&mut self, state: Server, now: Millis) -> Vec<NetEvent> {
        let longest = if self.has_connected && state == Server::Absent { LONGEST_RETRY } else { SLOW_RETRY };
        self.retry_wait = (self.retry_wait * 2).clamp(FIRST_RETRY, longest);
        // A phone drops its sockets in the background. The server is absent only if a retry fails too.
        let state = if (self.state, state) == (Server::Up, Server::Absent) { Server::Connecting } else { state };
        (self.socket, self.own_id, self.state, self.since) = (None, None, state, now);
        self.peers.drain(..).map(|(id, _)| NetEvent::Left(relayed(id))).chain([NetEvent::Server(false)]).collect()
    }

    pub fn handle(&mut self, input: &RelayInput, now: Millis) -> Vec<NetEvent> {
        match input {
            RelayInput::Closed(4001) => self.close(Server::RoomFull, now),
            RelayInput::Closed(4002..=4004) => self.close(Server::Busy, now),
            RelayInput::Closed(_) => self.close(Server::Absent, now),
            RelayInput::Text(text) => {
                (self.since, self.asked_at) = (now, self.asked_at.filter(|_| self.own_id.is_none()));
                Json::parse(text).and_then(|json| self.read(&json)).into_iter().collect()
            }
        }
    }

    fn read(&mut self, json: &Json) -> Option<NetEvent> {
        if self.own_id.is_none() {
            self.own_id = Some(json.text("IdAssigned").filter(|id| id.len() <= LONGEST_ID)?);
            (self.state, self.has_connected, self.asked_at, self.retry_wait) = (Server::Up, true, None, 0);
            return Some(NetEvent::Server(true));
        }
        if let Some(name) = json.text("NewPeer") {
            return self.peer(name).map(NetEvent::Joined);
        }
        if let Some(name) = json.text("PeerLeft") {
            let index = self.peers.iter().position(|peer| peer.1 == name)?;
            return Some(NetEvent::Left(relayed(self.peers.remove(index).0)));
        }
        let signal = json.get("Signal");
        let bytes = hex::decode(signal.text("data")?).ok()?;
        Some(NetEvent::Message(self.peer(signal.text("sender")?)?, bytes))
    }

    fn peer(&mut self, name: String) -> Option<Peer> {
        if let Some((id, _)) = self.peers.iter().find(|peer| peer.1 == name) {
            return Some(relayed(*id));
        }
        if self.own_id.as_ref() == Some(&name) || name.len() > LONGEST_ID {
            return None;
        }
        if self.peers.len() == MAX_PEERS {
            self.peers.remove(0);
        }
        self.last_peer = self.last_peer.wrapping_add(1);
        self.peers.push((self.last_peer, name));
        Some(relayed(self.last_peer))
    }

    pub fn send(&self, to: u32, bytes: &[u8]) {
        if let Some((_, name)) = self.peers.iter().find(|peer| peer.0 == to) {
            self.signal(name, &hex::encode(bytes));
        }
    }

    fn signal(&self, receiver: &str, data: &str) {
        // The browser logs an error for a send on a closing socket.
        if let Some(Socket { socket, .. }) =
            self.socket.as_ref().filter(|open| open.socket.ready_state() == WebSocket::OPEN)
        {
            let signal = Json::object(&[("receiver", receiver.into()), ("data", data.into())]);
            let _ = socket.send_with_str(&Json::object(&[("Signal", signal.0)]).write(0));
        }
    }
}

fn relayed(id: u32) -> Peer {
    Peer { path: Path::Relay, id }
}
