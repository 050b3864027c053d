//! The line between the owner and one member: signing letters, choosing a path, and noticing silence.

use super::post::Post;
use super::wire::{Body, Frame, Letter, pair_key};
use super::{Path, Peer};
use crate::room::PublicKey;
use crate::{Key, Millis};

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

#[derive(Debug)]
pub(super) struct Channel {
    pub their_key: PublicKey,
    pair: Key,
    pub their_epoch: u64,
    /// Where the other end was last heard, by [`Path`].
    routes: [Option<Route>; 2],
    pub heard_at: Option<Millis>,
}

impl Channel {
    pub fn new(their_key: PublicKey, post: &Post) -> Self {
        Self { their_key, pair: pair_key(post.key, their_key), their_epoch: 0, routes: [None; 2], heard_at: None }
    }

    pub fn verify(&self, frame: &Frame) -> Option<Letter> {
        frame.verify(self.their_key, self.pair)
    }

    /// The other end has a new page load.
    pub fn restart(&mut self, their_epoch: u64) {
        (self.their_epoch, self.routes) = (their_epoch, [None; 2]);
    }

    /// Notes a genuine letter. Returns false for one that is repeated or overtaken.
    pub fn hear(&mut self, from: Peer, letter: &Letter, now: Millis) -> bool {
        if letter.from > self.their_epoch {
            self.restart(letter.from);
        }
        let route = &mut self.routes[from.path as usize];
        if letter.from < self.their_epoch || route.is_some_and(|route| letter.count <= route.count) {
            return false;
        }
        *route = Some(Route { peer: from, count: letter.count, ping_at: now + PING_AFTER, unanswered_since: None });
        self.heard_at = Some(now);
        if matches!(letter.body, Body::Bye | Body::Leave) {
            self.routes = [None; 2];
        }
        true
    }

    pub fn forget(&mut self, peer: Peer) {
        self.routes[peer.path as usize].take_if(|route| route.peer == peer);
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.routes.iter().flatten().map(|route| route.peer).collect()
    }

    /// Where the other end answers on this path.
    pub fn reaches(&self, path: Path, now: Millis) -> Option<Peer> {
        self.answering(path, DOUBT_AFTER, now)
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

    pub fn write(&self, to: Peer, body: Body, wants_reply: bool, post: &mut Post) {
        self.write_to_epoch(to, self.their_epoch, body, wants_reply, post);
    }

    pub fn write_to_epoch(&self, to: Peer, epoch: u64, body: Body, wants_reply: bool, post: &mut Post) {
        post.count = post.count.saturating_add(1);
        let letter = Letter { from: post.epoch, to: epoch, count: post.count, wants_reply, body };
        post.send(to, &Frame::sign(&letter, post.public_key, self.pair));
    }

    pub fn write_everywhere(&self, body: &Body, post: &mut Post) {
        self.peers().into_iter().for_each(|peer| self.write(peer, body.clone(), false, post));
    }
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
