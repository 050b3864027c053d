//! The two paths between browsers: the server's relay, and a direct WebRTC channel.

mod config;
mod direct;
mod relay;

use hanpan_core::online::{Handshake, Link, NetEvent, Path, Peer};
use hanpan_core::{Key, Millis, Seat};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use config::Config;
use direct::{Direct, DirectInput};
pub use direct::{DirectFailure, Reach};
pub use relay::Server;
use relay::{Relay, RelayInput};

use crate::store::Ice;

/// Messages a second from one peer, and twice that in a burst. The rest are dropped unread.
const PEER_RATE: u64 = 60;
const PEERS_METERED: usize = 32;
/// The first wait for a direct channel before offering another. It doubles.
const FIRST_OFFER_WAIT: Millis = 5_000;
const LONGEST_OFFER_WAIT: Millis = 300_000;
const CONFIG_RETRY: Millis = 5_000;
const OFFER_GAP: Millis = 500;

/// What the browser reports, to be passed back to [`Network::handle`].
pub enum NetInput {
    Configured(Config),
    Relay(RelayInput),
    Direct(DirectInput),
}

pub enum News {
    Link(NetEvent),
    /// This side's offer or answer is ready to be carried over.
    Described(Handshake, Reach),
}

pub struct Network {
    room: Key,
    seat: Seat,
    inbox: Callback<NetInput>,
    own_ice: Ice,
    config: Option<Config>,
    configured_at: Millis,
    relay: Option<Relay>,
    direct: Direct,
    /// For each peer, the time up to which its messages have used its allowance.
    meters: Vec<(Peer, Millis)>,
    last_offer: Millis,
    offer_wait: Millis,
}

impl Network {
    pub fn new(room: Key, seat: Seat, own_ice: Ice, inbox: Callback<NetInput>) -> Self {
        fetch_config(inbox.clone());
        Self {
            room,
            seat,
            direct: Direct::new(inbox.reform(NetInput::Direct)),
            inbox,
            own_ice,
            config: None,
            configured_at: 0,
            relay: None,
            meters: Vec::new(),
            last_offer: 0,
            offer_wait: 0,
        }
    }

    pub fn server(&self) -> Server {
        match (&self.config, &self.relay) {
            (None, _) => Server::Connecting,
            (_, None) => Server::Absent,
            (_, Some(relay)) => relay.state(),
        }
    }

    /// The address at which a friend reaches this site.
    pub fn site_url(&self) -> String {
        self.config.as_ref().and_then(|config| config.invite_base.clone()).unwrap_or_else(crate::browser::page_url)
    }

    pub fn direct_failure(&self) -> Option<DirectFailure> {
        self.direct.failure()
    }

    pub fn handle(&mut self, input: NetInput, now: Millis) -> Vec<News> {
        let mut news = match input {
            NetInput::Configured(config)
                if self.config.is_some() && (config.is_guess || self.server() == Server::Up) =>
            {
                Vec::new()
            }
            NetInput::Configured(config) => {
                self.configured_at = now;
                let url = config.signal.as_ref().map(|base| format!("{base}/{}", self.room));
                self.relay = url.map(|url| Relay::new(url, self.inbox.reform(NetInput::Relay), now));
                self.direct.configure(if self.own_ice.urls.trim().is_empty() { &config.ice } else { &self.own_ice });
                self.config = Some(config);
                Vec::new()
            }
            NetInput::Relay(input) => {
                self.relay.iter_mut().flat_map(|relay| relay.handle(&input, now)).map(News::Link).collect()
            }
            NetInput::Direct(input) => self.direct.handle(input).into_iter().collect(),
        };
        news.retain(|news| !matches!(news, News::Link(NetEvent::Message(peer, _) | NetEvent::Joined(peer)) if self.is_flooding(*peer, now)));
        news
    }

    fn is_flooding(&mut self, peer: Peer, now: Millis) -> bool {
        self.meters.retain(|&(_, used)| used > now && used < now + 3_000);
        let full = self.meters.len() == PEERS_METERED;
        match self.meters.iter_mut().find(|meter| meter.0 == peer) {
            Some((_, used)) if *used > now + 2_000 => return true,
            Some((_, used)) => *used += 1_000 / PEER_RATE,
            None if full => return true,
            None => self.meters.push((peer, now + 1_000 / PEER_RATE)),
        }
        false
    }

    /// Keeps the server's socket alive, and has Host offer a direct channel while there is none.
    pub fn tick(&mut self, link: Link, attempt: impl FnOnce() -> u32, now: Millis) -> Vec<NetEvent> {
        if link != Link::Up(Path::Relay) {
            self.offer_wait = OFFER_GAP;
        } else if self.seat == Seat::Host && now.abs_diff(self.last_offer) >= self.offer_wait {
            self.last_offer = now;
            self.offer_wait = (self.offer_wait * 2).clamp(FIRST_OFFER_WAIT, LONGEST_OFFER_WAIT);
            self.offer(attempt());
        } else if self.direct.failure().is_none() {
            self.direct.load();
        }
        let is_guessing = self.config.as_ref().is_some_and(|config| config.is_guess);
        if is_guessing && self.server() == Server::Absent && now.abs_diff(self.configured_at) >= CONFIG_RETRY {
            self.configured_at = now;
            fetch_config(self.inbox.clone());
        }
        self.relay.as_mut().map(|relay| relay.tick(now)).unwrap_or_default()
    }

    pub fn offer(&mut self, attempt: u32) {
        self.direct.offer(attempt);
    }

    /// Takes Host's offer or Guest's answer.
    pub fn take_handshake(&mut self, handshake: Handshake, now: Millis) {
        if self.seat == Seat::Host {
            self.direct.finish(handshake);
        } else if now.abs_diff(self.last_offer) >= OFFER_GAP / 2 {
            self.last_offer = now;
            self.direct.answer(handshake);
        }
    }

    pub fn send(&mut self, to: Peer, bytes: &[u8]) {
        match (to.path, &self.relay) {
            (Path::Direct, _) => self.direct.send(to.id, bytes),
            (Path::Relay, Some(relay)) => relay.send(to.id, bytes),
            (Path::Relay, None) => {}
        }
    }
}

fn fetch_config(inbox: Callback<NetInput>) {
    spawn_local(async move { inbox.emit(NetInput::Configured(Config::fetch().await)) });
}
