//! What goes out from the authority. Nobody is shown a change that could be lost with this tab.
//!
//! An update on the relay follows its entry on the same socket, so the server has stored the entry by
//! the time it passes the update on. Any other update waits until the entry is confirmed.

use super::{ASLEEP_AFTER, Authority, Footing, PULSE, Unconfirmed};
use crate::Millis;
use crate::online::peers::Peers;
use crate::online::wire::{Body, Frame};
use crate::online::{JournalRequest, Path, is_due};
use crate::room::{Attendee, JournalEntry, Update};

/// A summary takes the place of this many entries, which keeps the journal short to store and to read.
const SUMMARY_AFTER: u32 = 150;
/// The wait before trying again, after the server has dropped the journal.
const RETRY_JOURNAL_AFTER: Millis = 10_000;

impl Authority {
    pub(super) fn publish(&mut self, footing: Footing, peers: &mut Peers, now: Millis) {
        let (entry, changes) = self.room.next_entry().unzip();
        let (has_entry, changes) = (entry.is_some(), changes.unwrap_or_default());
        self.has_news |= entry.as_ref().is_some_and(|entry| !entry.only_notes_time());
        match footing {
            Footing::Leased { .. } => self.append(entry, peers),
            Footing::Unleased => {}
            Footing::Unjournaled { .. } => self.confirm(self.room.position.entry),
        }
        if !changes.is_empty() {
            self.edition = self.edition.saturating_add(1);
        }
        let is_for_all = is_due(&mut self.pulse_at, PULSE, now) || !changes.is_empty();
        let (position, time) = (self.room.position, self.room.time);
        let shared = Update { position, time, edition: self.edition, is_whole: false, changes, personal: None };

        if self.barred.is_none() && !self.own.is_finished() {
            let own = self.own.own_update(&shared, &self.room, &mut self.personals_sent, self.awake);
            if let Some(update) = own.or_else(|| is_for_all.then(|| shared.clone())) {
                self.unconfirmed.push_back(Unconfirmed { to: None, update, made_at: now });
            }
        }
        self.send_updates(shared, is_for_all, has_entry, peers, now);
    }

    fn append(&mut self, entry: Option<JournalEntry>, peers: &mut Peers) {
        let entry = match (self.summary_at, entry) {
            // There is no journal just now, and play goes on without one.
            (Some(at), _) if at > self.awake => return self.confirm(self.room.position.entry),
            (None, None) => return,
            (None, Some(entry)) if self.entries_since_summary < SUMMARY_AFTER => entry,
            _ => self.room.summary(),
        };
        self.summary_at = None;
        self.entries_since_summary = if entry.is_summary() { 0 } else { self.entries_since_summary + 1 };
        peers.ask_journal(JournalRequest::Append(Box::new(entry)));
    }

    fn send_updates(&mut self, shared: Update, is_for_all: bool, has_entry: bool, peers: &mut Peers, now: Millis) {
        let partner = self.direct_partner().filter(|_| !self.is_shift_new);
        let mut audience = Vec::new();
        for index in 0..self.connections.len() {
            let Some(peer) = self.route_to(&self.connections[index]) else { continue };
            let connection = &mut self.connections[index];
            // Whatever went by the last path may not have arrived.
            if connection.sent_to.replace(peer) != Some(peer) {
                connection.reader.resend();
            }
            if connection.reader.is_finished() {
                continue;
            }
            let own = connection.reader.own_update(&shared, &self.room, &mut self.personals_sent, self.awake);
            if peer.path == Path::Relay {
                if let Some(update) = own {
                    peers.write(peer, self.session, Body::Update(update));
                }
                if !connection.reader.is_finished() {
                    audience.push(peer);
                }
            } else if let Some(update) = own.or_else(|| (is_for_all || has_entry).then(|| shared.clone())) {
                if Some(peer) == partner {
                    peers.write(peer, self.session, Body::Update(update));
                } else {
                    self.unconfirmed.push_back(Unconfirmed { to: Some(peer), update, made_at: now });
                }
            }
        }
        if is_for_all && !audience.is_empty() {
            peers.broadcast(&audience, &Frame::Shared { session: self.session, update: shared });
        }
    }

    pub(super) fn confirm(&mut self, entry: u64) {
        self.confirmed = self.confirmed.max(entry.min(self.room.position.entry));
    }

    pub fn note_appended(&mut self, entry: u64) {
        self.is_shift_new = false;
        self.confirm(entry);
    }

    pub fn note_journal_dropped(&mut self) {
        self.is_shift_new = false;
        self.summary_at = Some(self.awake + RETRY_JOURNAL_AFTER);
    }

    /// Whether another tab could start from the journal.
    pub fn is_journal_whole(&self) -> bool {
        self.summary_at.is_none()
    }

    pub(super) fn deliver_confirmed(&mut self, attendee: &mut Attendee, peers: &mut Peers, now: Millis) {
        while self.unconfirmed.front().is_some_and(|first| first.update.position.entry <= self.confirmed) {
            let Some(Unconfirmed { to, update, made_at }) = self.unconfirmed.pop_front() else { return };
            match to {
                Some(peer) => peers.write(peer, self.session, Body::Update(update)),
                // A tab that has slept must not wake to a full bar, since another may have run the clock meanwhile.
                None if now.saturating_sub(made_at) > ASLEEP_AFTER => attendee.receive(update, made_at),
                None => attendee.receive(update, now),
            }
        }
    }
}
