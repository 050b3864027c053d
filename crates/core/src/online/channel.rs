//! What both ends share: signing letters, choosing a path, and noticing silence.

use super::wire::{Body, Frame, Letter, MAX_MESSAGE, Unreadable, VERSION};
use super::{Handshake, Path, Peer};
use crate::{Key, Millis, Seat};

const PING_AFTER: Millis = 2_000;
/// Silence counts from an unanswered ping, not from the last message: a tab whose timers are
/// throttled asks seldom, but still answers at once.
const DOUBT_AFTER: Millis = 2_500;
const LOST_AFTER: Millis = 5_000;

#[derive(Clone, Copy, Debug)]
struct Route {
    peer: Peer,
    count: u32,
    ping_at: Millis,
    unanswered_since: Option<Millis>,
}

impl Route {
    fn silence(&self, now: Millis) -> Millis {
        self.unanswered_since.map_or(0, |since| now.saturating_sub(since))
    }
}

#[derive(Debug, Default)]
pub(super) struct Channel {
    pub epoch: u64,
    pub their_epoch: u64,
    count: u32,
    /// Where the other seat was last heard, by [`Path`].
    routes: [Option<Route>; 2],
    pub lost_since: Option<Millis>,
    /// A peer that spoke another version of the protocol, and which, until it leaves.
    pub other_version: Option<(Peer, u8)>,
    pub outgoing: Vec<(Peer, Vec<u8>)>,
    pub handshakes: Vec<Handshake>,
}

impl Channel {
    pub fn new(epoch: u64) -> Self {
        Self { epoch, ..Self::default() }
    }

    pub fn decode(&mut self, from: Peer, bytes: &[u8]) -> Option<Frame> {
        let frame = Frame::decode(bytes);
        if let Err(Unreadable::OtherVersion { wants_reply }) = frame {
            self.other_version = bytes.first().map(|&version| (from, version));
            if wants_reply {
                self.outgoing.push((from, vec![VERSION]));
            }
        }
        frame.ok()
    }

    /// Notes a genuine letter. Returns false for one that is repeated or overtaken.
    pub fn hear(&mut self, from: Peer, letter: &Letter, now: Millis) -> bool {
        if letter.from > self.their_epoch {
            self.their_epoch = letter.from;
            self.routes = [None; 2];
        }
        let route = &mut self.routes[from.path as usize];
        if letter.from < self.their_epoch || route.is_some_and(|route| letter.count <= route.count) {
            return false;
        }
        *route = Some(Route { peer: from, count: letter.count, ping_at: now + PING_AFTER, unanswered_since: None });
        self.other_version = None;
        match &letter.body {
            Body::Handshake(handshake) => self.handshakes.push(handshake.clone()),
            Body::Bye => self.routes = [None; 2],
            _ => {}
        }
        true
    }

    pub fn forget(&mut self, peer: Peer) {
        self.routes[peer.path as usize].take_if(|route| route.peer == peer);
        self.other_version.take_if(|(other, _)| *other == peer);
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.routes.iter().flatten().map(|route| route.peer).collect()
    }

    /// Whether the other seat answers at this address.
    pub fn reaches(&self, peer: Peer, now: Millis) -> bool {
        self.answering(peer.path, DOUBT_AFTER, now) == Some(peer)
    }

    fn answering(&self, path: Path, patience: Millis, now: Millis) -> Option<Peer> {
        self.routes[path as usize].filter(|route| route.silence(now) < patience).map(|route| route.peer)
    }

    /// The address that play goes to; `None` means the link is lost.
    pub fn best(&self, now: Millis) -> Option<Peer> {
        self.answering(Path::Direct, DOUBT_AFTER, now)
            .or(self.answering(Path::Relay, LOST_AFTER, now))
            .or(self.answering(Path::Direct, LOST_AFTER, now))
    }

    pub fn note_loss(&mut self, now: Millis) {
        self.lost_since = self.best(now).is_none().then(|| self.lost_since.map_or(now, |since| since.min(now)));
    }

    /// The quiet routes, which the caller must now ping.
    pub fn due_pings(&mut self, now: Millis) -> Vec<Peer> {
        let mut due = Vec::new();
        for route in self.routes.iter_mut().flatten() {
            if is_due(&mut route.ping_at, PING_AFTER, now) {
                route.unanswered_since = Some(route.unanswered_since.map_or(now, |since| since.min(now)));
                due.push(route.peer);
            }
        }
        due
    }

    pub fn write(&mut self, to: Peer, body: Body, wants_reply: bool, writer: Writer) {
        self.count = self.count.saturating_add(1);
        let letter = Letter { from: self.epoch, to: self.their_epoch, count: self.count, wants_reply, body };
        let bytes = Frame::sign(&letter, writer.seat, writer.token, writer.show_token).encode();
        // Only a handshake can be too long, and a relay would hang up on it.
        if bytes.len() <= MAX_MESSAGE {
            self.outgoing.push((to, bytes));
        }
    }
}

/// Who signs, and with what.
#[derive(Clone, Copy)]
pub(super) struct Writer {
    pub seat: Seat,
    pub token: Key,
    pub show_token: bool,
}

/// An epoch above `last`. The step varies, or two browsers whose clocks are both behind `last`
/// would pick the same one.
pub(super) fn epoch_after(last: u64, now: Millis) -> u64 {
    now.max(last.saturating_add(1 + now % 1024))
}

/// Whether `at` has come, moving it on if so. A system clock that was set back does not delay it.
pub(super) fn is_due(at: &mut Millis, period: Millis, now: Millis) -> bool {
    let due = now >= *at || *at > now + period;
    if due {
        *at = now + period;
    }
    due
}
