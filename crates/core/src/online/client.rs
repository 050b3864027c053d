//! The endpoint of a member whose tab is not the authority.

use super::peers::Peers;
use super::wire::{Body, Frame, Letter};
use super::{Handshake, Output, Path, Peer, is_due};
use crate::Millis;
use crate::room::{Attendee, Barred, Call, PublicKey, Update};

/// How often a member calls, to show that they are there and to repeat what has not been taken.
const CALL_EVERY: Millis = 1_500;
/// The authority sends something every second, so after this long it is in doubt.
const DOUBT_AFTER: Millis = 2_000;

#[derive(Debug, Default)]
pub(super) struct Client {
    /// The authority that was last followed. Without a journal no other is believed.
    pub authority: Option<PublicKey>,
    session: Option<u64>,
    /// By [`Path`].
    routes: [Option<Route>; 2],
    /// The path of the last update. The authority chooses, and calls go back the same way.
    pub path: Option<Path>,
    pub barred: Option<Barred>,
    last_call: Option<Call>,
    call_at: Millis,
}

#[derive(Clone, Copy, Debug)]
struct Route {
    peer: Peer,
    /// Zero until a letter has proved that the authority is at this address.
    last_letter: u32,
    heard_at: Option<Millis>,
}

impl Route {
    fn is_heard(&self, now: Millis) -> bool {
        self.heard_at.is_some_and(|at| now.abs_diff(at) < DOUBT_AFTER)
    }
}

impl Client {
    pub fn following(authority: Option<PublicKey>) -> Self {
        Self { authority, ..Self::default() }
    }

    pub fn is_hearing(&self, now: Millis) -> bool {
        self.routes.iter().flatten().any(|route| route.is_heard(now))
    }

    pub fn has_route(&self) -> bool {
        self.routes.iter().any(Option::is_some)
    }

    pub fn relay_route(&self) -> Option<Peer> {
        self.routes[Path::Relay as usize].map(|route| route.peer)
    }

    pub fn forget(&mut self, peer: Peer) {
        self.routes[peer.path as usize].take_if(|route| route.peer == peer);
    }

    /// Answers a greeting. `is_holder` says that the server vouches for it, as the holder of the lease.
    pub fn follow(
        &mut self,
        greeting: Greeting,
        is_holder: bool,
        attendee: &mut Attendee,
        peers: &mut Peers,
        now: Millis,
    ) {
        let Greeting { from, key, session } = greeting;
        let is_same_session = self.session == Some(session) && self.authority == Some(key);
        // A greeting is not signed, so by itself it never ends a link that works, nor brings another authority.
        let is_route_taken =
            self.routes[from.path as usize].is_some_and(|route| route.peer != from && route.is_heard(now));
        let is_believable = if is_same_session {
            !is_route_taken
        } else {
            !self.is_hearing(now) && (attendee.view().is_none() || self.authority.is_none_or(|known| known == key))
        };
        if !(is_holder || is_believable) || peers.pair_key(from, key).is_none() {
            return;
        }
        if !is_same_session {
            *self = Self { session: Some(session), ..Self::following(Some(key)) };
            attendee.meet_new_authority();
        }
        let route = &mut self.routes[from.path as usize];
        if route.is_none_or(|route| route.peer != from) {
            *route = Some(Route { peer: from, last_letter: 0, heard_at: None });
        }
        self.call(from, attendee.call(now), peers);
    }

    /// Takes anything but a greeting.
    pub fn receive(&mut self, from: Peer, frame: Frame, attendee: &mut Attendee, peers: &mut Peers, now: Millis) {
        let Some(route) = self.routes[from.path as usize].as_mut().filter(|route| route.peer == from) else { return };
        if let Frame::Shared { session, update } = frame {
            if Some(session) == self.session && route.last_letter > 0 {
                self.take_update(from, update, attendee, now);
            }
            return;
        }
        let Some((_, Letter { session, count, body })) = peers.verify(from, &frame) else { return };
        if Some(session) != self.session || count <= route.last_letter {
            return;
        }
        route.last_letter = count;
        match body {
            Body::Update(update) => self.take_update(from, update, attendee, now),
            Body::Barred(barred) => self.barred = Some(barred),
            Body::Handshake(handshake) => peers.outputs.push_back(Output::Handshake(handshake)),
            Body::Bye => self.routes = [None; 2],
            Body::Call(_) => {}
        }
    }

    fn take_update(&mut self, from: Peer, update: Update, attendee: &mut Attendee, now: Millis) {
        if let Some(route) = &mut self.routes[from.path as usize] {
            route.heard_at = Some(now);
        }
        self.path = Some(from.path);
        attendee.receive(update, now);
    }

    /// Calls at once with anything new, and now and then on every path that may work.
    pub fn step(&mut self, attendee: &Attendee, peers: &mut Peers, now: Millis) {
        if !self.has_route() {
            return;
        }
        let call = attendee.call(now);
        if is_due(&mut self.call_at, CALL_EVERY, now) {
            // Falling silent on a direct link that brings nothing is what sends the authority back to the relay.
            for route in self.routes.into_iter().flatten() {
                if route.peer.path == Path::Relay || route.is_heard(now) {
                    self.call(route.peer, call.clone(), peers);
                }
            }
        } else if let Some(peer) = self.best()
            && self.last_call.as_ref().is_none_or(|last| has_news(&call, last, peer.path))
        {
            self.call(peer, call, peers);
        }
    }

    fn best(&self) -> Option<Peer> {
        let last_used = self.path.and_then(|path| self.routes[path as usize]);
        last_used.or(self.routes.into_iter().flatten().next()).map(|route| route.peer)
    }

    fn call(&mut self, to: Peer, call: Call, peers: &mut Peers) {
        self.write(to, Body::Call(call.clone()), peers);
        self.last_call = Some(call);
    }

    fn write(&self, to: Peer, body: Body, peers: &mut Peers) {
        if let Some(session) = self.session {
            peers.write(to, session, body);
        }
    }

    pub fn send_handshake(&self, handshake: Handshake, peers: &mut Peers) {
        if let Some(peer) = self.best() {
            self.write(peer, Body::Handshake(handshake), peers);
        }
    }

    pub fn say_goodbye(&mut self, peers: &mut Peers) {
        for route in std::mem::take(&mut self.routes).into_iter().flatten() {
            self.write(route.peer, Body::Bye, peers);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Greeting {
    pub from: Peer,
    pub key: PublicKey,
    pub session: u64,
}

/// Whether a call cannot wait for the next regular one.
fn has_news(call: &Call, last: &Call, path: Path) -> bool {
    let last_number = |call: &Call| call.requests.last().map(|(number, _)| *number);
    let has_new_request = last_number(call) > last_number(last);
    let has_missed_update = call.has.edition.is_none() && last.has.edition.is_some();
    // On a direct link the authority's own screen may be waiting to hear what this one has seen.
    let has_seen_more = path == Path::Direct && call.has.entry != last.has.entry;
    let state = |call: &Call| (call.is_looking, call.watches, call.dismissed, call.out_of_time);
    has_new_request || has_missed_update || has_seen_more || call.name != last.name || state(call) != state(last)
}
