//! What the authority keeps for each page that it serves: where it is, and what it has been sent.
//!
//! Times here count only while the authority's tab is awake, so that its own sleep is nobody else's silence.

use super::{Path, Peer};
use crate::room::{Call, Cursor, Fingerprint, MemberId, Room, TableId, Update};
use crate::{Key, Millis};

/// A member calls every 1.5 s, so a path that has been quiet for this long is in doubt.
const DOUBT_AFTER: Millis = 3_000;
/// A member who has been quiet on every path for this long is away.
pub(super) const AWAY_AFTER: Millis = 5_000;
/// What a call shows to be missing may just be on its way, for this long.
const RESEND_AFTER: Millis = 1_000;

/// A page in another browser.
#[derive(Debug)]
pub(super) struct Connection {
    pub page: Key,
    pub reader: Reader,
    /// By [`Path`].
    routes: [Option<Route>; 2],
    /// The count of the latest call, which may overtake another on the second path.
    pub last_call: u32,
    /// Where its last update went.
    pub sent_to: Option<Peer>,
}

#[derive(Clone, Copy, Debug)]
struct Route {
    peer: Peer,
    last_letter: u32,
    heard_at: Millis,
}

impl Connection {
    pub fn new(page: Key, member: MemberId) -> Self {
        Self { page, reader: Reader::new(member), routes: [None; 2], last_call: 0, sent_to: None }
    }

    /// Returns false for a letter that is repeated or overtaken.
    pub fn hear(&mut self, from: Peer, count: u32, now: Millis) -> bool {
        let route = &mut self.routes[from.path as usize];
        if route.is_some_and(|route| count <= route.last_letter) {
            return false;
        }
        *route = Some(Route { peer: from, last_letter: count, heard_at: now });
        true
    }

    pub fn forget(&mut self, peer: Peer) {
        self.routes[peer.path as usize].take_if(|route| route.peer == peer);
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.routes.iter().flatten().map(|route| route.peer).collect()
    }

    pub fn is_at(&self, peer: Peer) -> bool {
        self.routes[peer.path as usize].is_some_and(|route| route.peer == peer)
    }

    /// Where it has lately been heard on this path.
    pub fn answering(&self, path: Path, now: Millis) -> Option<Peer> {
        self.heard_within(path, DOUBT_AFTER, now)
    }

    fn heard_within(&self, path: Path, span: Millis, now: Millis) -> Option<Peer> {
        self.routes[path as usize].filter(|route| now - route.heard_at < span).map(|route| route.peer)
    }

    /// Where its updates go. `None` means that it is away.
    pub fn best(&self, preferred: Path, now: Millis) -> Option<Peer> {
        self.answering(preferred, now).or(self.heard_within(Path::Relay, AWAY_AFTER, now)).or(self.heard_within(
            Path::Direct,
            AWAY_AFTER,
            now,
        ))
    }
}

/// Whoever is sent updates: a page in another browser, or the authority's own member.
#[derive(Debug)]
pub(super) struct Reader {
    pub member: MemberId,
    watches: Option<TableId>,
    has: Cursor,
    needs_whole_view: bool,
    whole_sent_at: Option<Millis>,
    /// What its last personal update held, unless that must be sent again.
    fingerprint: Option<Fingerprint>,
    personal_sent: u32,
    personal_sent_at: Millis,
    /// It has been shown that it has left or been removed, and is sent nothing further.
    has_had_last_update: bool,
}

impl Reader {
    pub fn new(member: MemberId) -> Self {
        Self {
            member,
            watches: None,
            has: Cursor::default(),
            needs_whole_view: true,
            whole_sent_at: None,
            fingerprint: None,
            personal_sent: 0,
            personal_sent_at: 0,
            has_had_last_update: false,
        }
    }

    pub fn note_call(&mut self, call: &Call, now: Millis) {
        self.watches = call.watches;
        self.has = call.has;
        if call.has.edition.is_none() && self.whole_sent_at.is_none_or(|at| now - at >= RESEND_AFTER) {
            self.needs_whole_view = true;
            self.has_had_last_update = false;
        }
        if call.has.personal < self.personal_sent && now - self.personal_sent_at >= RESEND_AFTER {
            self.resend();
        }
    }

    pub fn resend(&mut self) {
        self.fingerprint = None;
        self.has_had_last_update = false;
    }

    pub fn is_finished(&self) -> bool {
        self.has_had_last_update
    }

    /// This reader's own update, if it needs more than the one that all share. `number` counts those that are made.
    pub fn own_update(&mut self, shared: &Update, room: &Room, number: &mut u32, now: Millis) -> Option<Update> {
        let fingerprint = Some(room.fingerprint(self.member, self.watches));
        let is_gone = room.view.roster.presence(self.member).is_gone();
        if self.fingerprint == fingerprint && !self.needs_whole_view && !is_gone {
            return None;
        }
        let mut update = shared.clone();
        if std::mem::take(&mut self.needs_whole_view) {
            update.is_whole = true;
            update.changes = room.whole_view();
            self.whole_sent_at = Some(now);
            self.has = Cursor::default();
        }
        *number = number.saturating_add(1);
        update.personal = Some(Box::new(room.personal(*number, self.member, self.watches, self.has)));
        self.fingerprint = fingerprint;
        self.personal_sent = *number;
        self.personal_sent_at = now;
        self.has_had_last_update = is_gone;
        Some(update)
    }
}
