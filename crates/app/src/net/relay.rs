//! The server's WebSocket. It speaks matchbox's signalling protocol and carries our messages as its
//! signals, so the stock `matchbox_server` relays them as well as ours does.

use hanpan_core::Millis;
use hanpan_core::online::{MAX_MESSAGE, MAX_PEERS, NetEvent, Path, Peer};
use serde::Deserialize;
use serde_json::json;

use crate::ports::Network;

/// A longer message from the server is not ours, and is dropped unread.
pub const MAX_TEXT: u32 = 2 * MAX_MESSAGE as u32 + 256;
const LONGEST_ID: usize = 64;
/// A quiet socket is probed with a signal to ourselves: a dead one can look open for minutes.
const PROBE_AFTER: Millis = 3_000;
const PATIENCE: Millis = 5_000;
const FIRST_RETRY: Millis = 250;
const LONGEST_RETRY: Millis = 2_000;
/// For a site that seems to have no server, or one that has refused us.
const SLOW_RETRY: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    Connecting,
    Up,
    Absent,
    RoomFull,
    /// It is full, or has had enough from this address.
    Busy,
}

#[derive(Deserialize)]
enum ServerEvent {
    IdAssigned(String),
    NewPeer(String),
    PeerLeft(String),
    Signal { sender: String, data: String },
}

pub(super) struct Relay {
    url: String,
    has_socket: bool,
    state: Server,
    pub has_connected: bool,
    own_id: Option<String>,
    peers: Vec<(u32, String)>,
    last_peer: u32,
    /// When the socket last spoke, opened or closed.
    since: Millis,
    asked_at: Option<Millis>,
    retry_wait: Millis,
}

impl Relay {
    pub fn new(url: String, now: Millis) -> Self {
        Self {
            url,
            has_socket: false,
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

    pub fn tick(&mut self, network: &mut dyn Network, now: Millis) -> Vec<NetEvent> {
        let quiet = now.abs_diff(self.since);
        match (self.has_socket, self.asked_at) {
            (false, _) if quiet >= self.retry_wait => {
                self.has_socket = network.open_socket(&self.url);
                self.asked_at = Some(now);
                if !self.has_socket {
                    return self.close(Server::Absent, network, now);
                }
            }
            (true, Some(asked_at)) if now.abs_diff(asked_at) >= PATIENCE => {
                return self.close(Server::Absent, network, now);
            }
            _ if quiet >= PROBE_AFTER => self.probe(network, now),
            _ => {}
        }
        Vec::new()
    }

    pub fn probe(&mut self, network: &mut dyn Network, now: Millis) {
        if let Some(own_id) = self.own_id.as_ref().filter(|_| self.asked_at.is_none()) {
            signal(own_id, "", network);
            self.asked_at = Some(now);
        }
    }

    fn close(&mut self, state: Server, network: &mut dyn Network, now: Millis) -> Vec<NetEvent> {
        network.close_socket();
        let longest = if self.has_connected && state == Server::Absent { LONGEST_RETRY } else { SLOW_RETRY };
        self.retry_wait = (self.retry_wait * 2).clamp(FIRST_RETRY, longest);
        // A phone drops its sockets in the background. The server is absent only if a retry fails too.
        let state = if (self.state, state) == (Server::Up, Server::Absent) { Server::Connecting } else { state };
        (self.has_socket, self.own_id, self.state, self.since) = (false, None, state, now);
        // The loss of the server comes first, or the others would seem to have left.
        [NetEvent::Server(false)]
            .into_iter()
            .chain(self.peers.drain(..).map(|(id, _)| NetEvent::Left(relayed(id))))
            .collect()
    }

    /// Gives this socket's place in the room up for a while.
    pub fn step_back(&mut self, network: &mut dyn Network, now: Millis) -> Vec<NetEvent> {
        self.retry_wait = SLOW_RETRY;
        self.close(Server::Busy, network, now)
    }

    pub fn closed(&mut self, code: u16, network: &mut dyn Network, now: Millis) -> Vec<NetEvent> {
        let state = match code {
            4001 => Server::RoomFull,
            4002..=4004 => Server::Busy,
            _ => Server::Absent,
        };
        self.close(state, network, now)
    }

    pub fn hear(&mut self, text: &str, now: Millis) -> Vec<NetEvent> {
        (self.since, self.asked_at) = (now, self.asked_at.filter(|_| self.own_id.is_none()));
        let Ok(event) = serde_json::from_str(text) else { return Vec::new() };
        match (event, &self.own_id) {
            (ServerEvent::IdAssigned(id), None) if id.len() <= LONGEST_ID => {
                self.own_id = Some(id);
                (self.state, self.has_connected, self.asked_at, self.retry_wait) = (Server::Up, true, None, 0);
                vec![NetEvent::Server(true)]
            }
            (ServerEvent::IdAssigned(_), _) | (_, None) => Vec::new(),
            (ServerEvent::NewPeer(name), _) => Vec::from_iter(self.peer(name).map(NetEvent::Joined)),
            (ServerEvent::PeerLeft(name), _) => {
                let left = self.peers.extract_if(.., |peer| peer.1 == name);
                left.flat_map(|(id, _)| [NetEvent::Left(relayed(id)), NetEvent::Server(true)]).collect()
            }
            (ServerEvent::Signal { sender, .. }, Some(own_id)) if sender == *own_id => vec![NetEvent::Server(true)],
            (ServerEvent::Signal { sender, data }, _) => {
                let message =
                    hex::decode(data).ok().and_then(|bytes| Some(NetEvent::Message(self.peer(sender)?, bytes)));
                Vec::from_iter(message)
            }
        }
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

    pub fn send(&self, to: u32, bytes: &[u8], network: &mut dyn Network) {
        if let Some((_, name)) = self.peers.iter().find(|peer| peer.0 == to) {
            signal(name, &hex::encode(bytes), network);
        }
    }
}

fn signal(receiver: &str, data: &str, network: &mut dyn Network) {
    network.send_text(&json!({ "Signal": { "receiver": receiver, "data": data } }).to_string());
}

fn relayed(id: u32) -> Peer {
    Peer { path: Path::Relay, id }
}
