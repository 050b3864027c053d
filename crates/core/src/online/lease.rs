//! What an endpoint knows of the lease, and when it asks for it.
//!
//! The server grants the lease to whoever asks first once it is free, or its holder has been silent for 3 s.

use super::peers::Peers;
use super::{JournalRequest, Peer, is_due};
use crate::Millis;

const RENEW_EVERY: Millis = 1_000;
/// How often a page that cannot hear the holder asks.
pub(super) const ASK_EVERY: Millis = 250;
/// How long a page that is hidden, or is not a member yet, leaves a free lease to others.
const GIVE_WAY: Millis = 1_000;
/// A renewal that is unanswered for this long may mean that members cannot get through either.
const DOUBT_AFTER: Millis = 1_500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Holder {
    #[default]
    Nobody,
    Me,
    Other(Peer),
}

#[derive(Debug, Default)]
pub(super) struct Lease {
    pub holder: Holder,
    /// When the holder last changed.
    pub since: Millis,
    /// When this page may next ask, or must next renew.
    ask_at: Millis,
    unanswered_since: Option<Millis>,
}

impl Lease {
    pub fn is_mine(&self) -> bool {
        self.holder == Holder::Me
    }

    pub fn note_holder(&mut self, holder: Holder, now: Millis) {
        if self.is_mine() || holder == Holder::Me {
            self.ask_at = now;
        }
        self.holder = holder;
        self.since = now;
        self.unanswered_since = None;
    }

    pub fn renew(&mut self, peers: &mut Peers, now: Millis) {
        if is_due(&mut self.ask_at, RENEW_EVERY, now) {
            self.unanswered_since.get_or_insert(now);
            peers.ask_journal(JournalRequest::Lease);
        }
    }

    pub fn note_answer(&mut self) {
        self.unanswered_since = None;
    }

    pub fn is_answering(&self, now: Millis) -> bool {
        self.unanswered_since.is_none_or(|since| now.abs_diff(since) < DOUBT_AFTER)
    }

    /// For a page that hears no authority. One that is hidden takes the room from nobody, since it may soon sleep.
    pub fn seek(&mut self, is_visible: bool, goes_first: bool, peers: &mut Peers, now: Millis) {
        let may_ask = match self.holder {
            Holder::Nobody => goes_first || now.abs_diff(self.since) >= GIVE_WAY,
            Holder::Other(_) => is_visible,
            Holder::Me => false,
        };
        if may_ask && now >= self.ask_at {
            self.ask_at = now + ASK_EVERY;
            peers.ask_journal(JournalRequest::Lease);
        }
    }

    pub fn ask_again_at(&mut self, at: Millis) {
        self.ask_at = at;
    }

    pub fn pass(&mut self, to: Option<Peer>, peers: &mut Peers, now: Millis) {
        peers.ask_journal(JournalRequest::Pass(to));
        self.note_holder(to.map_or(Holder::Nobody, Holder::Other), now);
    }
}
