//! Tabs and a server that trade real bytes on simulated time.
//!
//! A socket keeps its order and loses nothing, as TCP does: while a tab is offline its messages wait,
//! until one side gives the socket up.

use std::collections::{BTreeMap, VecDeque};

use hanpan_core::online::{Endpoint, EndpointRecord, Input, MAX_MESSAGE, NetEvent, Output, Path, Peer, ServerState};
use hanpan_core::{Millis, Refusal};

use super::server::{Server, Socket, Upload, names_holder};
use super::{Chance, Room};

/// How long a page, and the server, take to give up on a silent socket.
const PAGE_PATIENCE: Millis = 8_000;
const SERVER_PATIENCE: Millis = 45_000;
const RETRY: Millis = 2_000;
/// How many of its last writes a browser can lose.
const WRITES_KEPT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Awake,
    /// Timers fire once a minute; messages are handled at once.
    Throttled,
    /// Messages queue up.
    Frozen,
    Closed,
}

pub struct Tab {
    pub endpoint: Endpoint,
    pub life: Life,
    /// How far this browser's clock is ahead.
    pub skew: i64,
    /// What the page has stored. The latest is last.
    pub stored: VecDeque<EndpointRecord>,
    pub socket: Option<Socket>,
    /// Since when its network has been down, which it is not told.
    pub offline_since: Option<Millis>,
    wake_at: Millis,
    retry_at: Millis,
    /// The peers that its socket has told it of.
    relayed: Vec<Peer>,
    holder_notices: u32,
    /// What waits for it to thaw, and for its network to come back.
    backlog: Vec<Flight>,
    stalled: Vec<Flight>,
    /// When the last message up, down and on a direct channel arrives.
    last_arrivals: [Millis; 3],
}

#[derive(Debug)]
enum Flight {
    Up(Socket, Upload),
    Down(Socket, NetEvent),
    /// The server has closed the socket.
    Closed(Socket),
    /// It does not pass through the server.
    Direct(NetEvent),
}

pub struct Network {
    pub server: Server,
    /// How long a message takes from tab to tab, and the most that each hop adds to that.
    pub latency: Millis,
    pub jitter: Millis,
    /// Tabs whose direct messages are lost, without a word.
    pub direct_cuts: Vec<usize>,
    /// Every message sent, with its sender, unless this is `None`.
    pub wire: Option<Vec<(usize, Vec<u8>)>>,
    flights: BTreeMap<(Millis, u64), (usize, Flight)>,
    flights_sent: u64,
    /// The tab of each socket.
    sockets: Vec<usize>,
    chance: Chance,
}

impl Network {
    pub fn new(keeps_journals: bool, chance: Chance) -> Self {
        let mut server = Server::default();
        server.keeps_journals = keeps_journals;
        Self {
            server,
            latency: 4,
            jitter: 0,
            direct_cuts: Vec::new(),
            wire: Some(Vec::new()),
            flights: BTreeMap::new(),
            flights_sent: 0,
            sockets: Vec::new(),
            chance,
        }
    }
}

impl Room {
    pub(super) fn open(&mut self, endpoint: Endpoint, skew: i64) -> usize {
        let (stored, relayed, backlog, stalled) = Default::default();
        self.tabs.push(Tab {
            endpoint,
            life: Life::Awake,
            skew,
            stored,
            socket: None,
            offline_since: None,
            wake_at: self.now,
            retry_at: self.now,
            relayed,
            holder_notices: 0,
            backlog,
            stalled,
            last_arrivals: [0; 3],
        });
        self.tick(self.tabs.len() - 1);
        self.tabs.len() - 1
    }

    /// The tab says goodbye, as a page does on `pagehide`.
    pub fn close(&mut self, tab: usize) {
        if matches!(self.tabs[tab].life, Life::Awake | Life::Throttled) {
            let _ = self.input(tab, Input::Close);
        }
        self.kill(tab);
    }

    pub fn kill(&mut self, tab: usize) {
        self.tabs[tab].life = Life::Closed;
        self.hang_up(tab);
    }

    pub fn set_life(&mut self, tab: usize, life: Life) {
        self.tabs[tab].life = life;
        for flight in std::mem::take(&mut self.tabs[tab].backlog) {
            self.arrive(tab, flight);
        }
    }

    pub fn go_offline(&mut self, tab: usize) {
        self.tabs[tab].offline_since.get_or_insert(self.now);
    }

    pub fn go_online(&mut self, tab: usize) {
        self.tabs[tab].offline_since = None;
        for flight in std::mem::take(&mut self.tabs[tab].stalled) {
            self.arrive(tab, flight);
        }
    }

    /// As a phone does to a tab in the background. The tab is told when it next runs.
    pub fn drop_socket(&mut self, tab: usize) {
        if let Some(socket) = self.tabs[tab].socket {
            self.upload(tab, Upload::Disconnect);
            self.fly(tab, Flight::Closed(socket));
        }
    }

    pub fn stop_server(&mut self) {
        for socket in self.net.server.stop() {
            self.fly(self.net.sockets[socket as usize], Flight::Closed(socket));
        }
    }

    pub fn start_server(&mut self) {
        self.net.server.is_down = false;
    }

    /// Reports a direct channel between two tabs as opened or closed.
    pub fn direct_between(&mut self, pair: [usize; 2], event: fn(Peer) -> NetEvent) {
        for [one, other] in [pair, [pair[1], pair[0]]] {
            self.tell(one, event(Peer { path: Path::Direct, id: other as u32 }));
        }
    }

    /// Hands a tab an event in a moment, past the server.
    pub fn tell(&mut self, tab: usize, event: NetEvent) {
        self.fly(tab, Flight::Direct(event));
    }

    /// The tab that holds the lease.
    pub fn holder(&self) -> Option<usize> {
        self.net.server.holder.map(|socket| self.net.sockets[socket as usize])
    }

    /// Gives a tab one input at its own time, then stores and sends as the page does.
    pub fn input(&mut self, index: usize, input: Input) -> Result<(), Refusal> {
        let local = self.local_time(index);
        let outcome = self.tabs[index].endpoint.handle_input(input, local);
        loop {
            let tab = &mut self.tabs[index];
            match tab.endpoint.poll_output() {
                Output::Store => {
                    tab.stored.push_back(tab.endpoint.record());
                    tab.stored.drain(..tab.stored.len().saturating_sub(WRITES_KEPT));
                }
                Output::Send(to, bytes) => self.send(index, vec![to], bytes),
                Output::Broadcast(to, bytes) => self.send(index, to, bytes),
                Output::Journal(request) => {
                    // The first notice is also what tells a page that the server keeps journals.
                    let notices = tab.holder_notices.max(1);
                    self.upload(index, Upload::Journal(request, notices));
                }
                Output::Handshake(handshake) => self.handshakes.push((index, handshake)),
                Output::Timeout(at) => {
                    assert!(at > local, "a tab that wakes at once would spin");
                    let at = self.now + (at - local);
                    tab.wake_at = if tab.life == Life::Throttled { at.next_multiple_of(60_000) } else { at };
                    break;
                }
            }
        }
        if let Some(on_input) = &mut self.on_input {
            on_input(index, &self.tabs[index].endpoint);
        }
        outcome
    }

    fn send(&mut self, from: usize, to: Vec<Peer>, bytes: Vec<u8>) {
        assert!(bytes.len() <= MAX_MESSAGE);
        if let Some(wire) = &mut self.net.wire {
            wire.push((from, bytes.clone()));
        }
        let [Peer { path: Path::Direct, id }] = to[..] else { return self.upload(from, Upload::Signal(to, bytes)) };
        let is_online = |tab: usize| self.tabs.get(tab).is_some_and(|tab| tab.offline_since.is_none());
        if is_online(from) && is_online(id as usize) && !self.net.direct_cuts.contains(&from) {
            self.tell(id as usize, NetEvent::Message(Peer { path: Path::Direct, id: from as u32 }, bytes));
        }
    }

    fn upload(&mut self, tab: usize, upload: Upload) {
        if let Some(socket) = self.tabs[tab].socket {
            self.fly(tab, Flight::Up(socket, upload));
        }
    }

    fn fly(&mut self, tab: usize, flight: Flight) {
        let net = &mut self.net;
        let (lane, delay) = match flight {
            Flight::Up(..) => (0, net.latency / 2),
            Flight::Down(..) | Flight::Closed(_) => (1, net.latency / 2),
            Flight::Direct(_) => (2, net.latency),
        };
        let last = &mut self.tabs[tab].last_arrivals[lane];
        *last = (*last).max(self.now + delay + net.chance.below(net.jitter + 1));
        let at = *last;
        self.fly_at(at, tab, flight);
    }

    fn fly_at(&mut self, at: Millis, tab: usize, flight: Flight) {
        assert!(self.net.flights.len() < 50_000, "messages are answering each other without end");
        self.net.flights_sent += 1;
        self.net.flights.insert((at, self.net.flights_sent), (tab, flight));
    }

    fn arrive(&mut self, index: usize, flight: Flight) {
        let tab = &mut self.tabs[index];
        match flight {
            Flight::Up(socket, _) | Flight::Down(socket, _) | Flight::Closed(socket)
                if tab.offline_since.is_some() && !matches!(flight, Flight::Up(_, Upload::Disconnect)) =>
            {
                if tab.socket == Some(socket) {
                    tab.stalled.push(flight);
                }
            }
            Flight::Up(socket, Upload::Connect) if self.net.server.is_down => self.fly(index, Flight::Closed(socket)),
            Flight::Up(socket, upload) => {
                self.net.server.hear(socket, upload, self.now);
                for (socket, event) in std::mem::take(&mut self.net.server.output) {
                    self.fly(self.net.sockets[socket as usize], Flight::Down(socket, event));
                }
            }
            _ if tab.life == Life::Closed => {}
            _ if tab.life == Life::Frozen => tab.backlog.push(flight),
            Flight::Down(socket, _) | Flight::Closed(socket) if tab.socket != Some(socket) => {}
            Flight::Closed(_) => self.lose_socket(index),
            Flight::Down(_, event) | Flight::Direct(event) => {
                if let NetEvent::Joined(peer) | NetEvent::Message(peer, _) = event
                    && peer.path == Path::Relay
                    && !tab.relayed.contains(&peer)
                {
                    tab.relayed.push(peer);
                }
                tab.holder_notices += u32::from(matches!(&event, NetEvent::Journal(event) if names_holder(event)));
                let _ = self.input(index, Input::Net(event));
            }
        }
    }

    fn hang_up(&mut self, tab: usize) {
        let Some(socket) = self.tabs[tab].socket else { return };
        if self.tabs[tab].offline_since.is_some() {
            self.fly_at(self.now + SERVER_PATIENCE, tab, Flight::Up(socket, Upload::Disconnect));
        } else {
            self.upload(tab, Upload::Disconnect);
        }
        self.tabs[tab].socket = None;
        self.tabs[tab].stalled.clear();
    }

    fn lose_socket(&mut self, tab: usize) {
        self.hang_up(tab);
        self.tabs[tab].retry_at = self.now + 250 + self.net.chance.below(RETRY - 750);
        let _ = self.input(tab, Input::Net(NetEvent::Server(ServerState::OutOfReach)));
        for peer in std::mem::take(&mut self.tabs[tab].relayed) {
            let _ = self.input(tab, Input::Net(NetEvent::Left(peer)));
        }
    }

    fn tick(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        match (tab.socket, tab.offline_since) {
            (Some(_), Some(since)) if self.now - since >= PAGE_PATIENCE => self.lose_socket(index),
            (None, None) if self.now >= tab.retry_at => {
                tab.socket = Some(self.net.sockets.len() as Socket);
                tab.holder_notices = 0;
                self.net.sockets.push(index);
                self.upload(index, Upload::Connect);
            }
            _ => {}
        }
        let _ = self.input(index, Input::Tick);
    }

    /// Runs the earliest message or timer that is due by `until`.
    pub(super) fn step(&mut self, until: Millis) -> bool {
        let running = self.tabs.iter().enumerate().filter(|(_, tab)| matches!(tab.life, Life::Awake | Life::Throttled));
        let timer = running.map(|(index, tab)| (tab.wake_at, index)).min().filter(|&(due, _)| due <= until);
        let limit = timer.map_or(until, |(due, _)| due);
        if let Some(next) = self.net.flights.first_entry().filter(|flight| flight.key().0 <= limit) {
            let ((due, _), (tab, flight)) = next.remove_entry();
            self.now = self.now.max(due);
            self.arrive(tab, flight);
            return true;
        }
        let Some((due, tab)) = timer else { return false };
        self.now = self.now.max(due);
        self.tick(tab);
        true
    }
}
