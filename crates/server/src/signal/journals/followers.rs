//! Which sockets have which journals open, and who holds each lease. None of this is stored.

use std::collections::{BTreeMap, HashMap};
use std::time::Instant;

use matchbox_protocol::PeerId;

use super::action::Opening;
use super::event::Event;
use crate::signal::rate::RateLimit;
use crate::signal::request::Slot;
use crate::signal::rooms::Member;
use crate::storage::JournalHash;

/// One slot of one socket.
#[derive(Clone)]
pub struct Follower {
    pub member: Member,
    pub slot: Slot,
}

impl Follower {
    pub fn tell(&self, event: Event) {
        self.member.outbox.push_text(&event.to_json(self.slot));
    }

    fn is(&self, other: &Self) -> bool {
        self.member.id == other.member.id && self.slot == other.slot
    }
}

/// A journal that has at least one follower.
pub struct OpenJournal {
    pub leased: bool,
    pub followers: Vec<Follower>,
    pub lease: Option<Lease>,
    /// How often the lease has been granted or freed.
    pub holder_changes: u64,
    pub append_rate: RateLimit,
}

pub struct Lease {
    pub holder: Follower,
    pub renewed: Instant,
    /// The journal was lost under its holder, who has yet to be told.
    pub is_journal_lost: bool,
}

impl OpenJournal {
    pub fn lease_held_by(&mut self, follower: &Follower) -> Option<&mut Lease> {
        self.lease.as_mut().filter(|lease| lease.holder.is(follower))
    }

    pub fn holder_event(&self) -> Event<'static> {
        Event::Holder { peer: self.lease.as_ref().map(|lease| lease.holder.member.id), change: self.holder_changes }
    }

    pub fn tell_all(&self, event: Event) {
        for follower in &self.followers {
            follower.tell(event);
        }
    }

    /// The entries are gone and their numbers begin again, which nobody may mistake for a continuation.
    pub fn report_loss(&mut self) {
        if let Some(lease) = &mut self.lease {
            lease.is_journal_lost = true;
        }
        if !self.leased {
            self.tell_all(Event::Current { last: 0, idle_ms: 0 });
        }
    }
}

#[derive(Default)]
pub struct Followers {
    /// A B-tree grows and shrinks by small nodes, so its memory follows the number of sockets.
    pub journals: BTreeMap<JournalHash, OpenJournal>,
    openings: HashMap<(PeerId, usize), Opening>,
}

impl Followers {
    /// The follower's slot must be free. `append_rate` is used if nobody has the journal open yet.
    pub fn add(&mut self, follower: &Follower, opening: Opening, append_rate: RateLimit) -> &OpenJournal {
        self.openings.insert((follower.member.id, follower.slot.index()), opening);
        let unopened =
            OpenJournal { leased: opening.leased, followers: Vec::new(), lease: None, holder_changes: 0, append_rate };
        let journal = self.journals.entry(opening.journal).or_insert(unopened);
        journal.followers.reserve_exact(1);
        journal.followers.push(follower.clone());
        journal
    }

    pub fn opened_by(&mut self, follower: &Follower) -> Option<(Opening, &mut OpenJournal)> {
        let opening = *self.openings.get(&(follower.member.id, follower.slot.index()))?;
        Some((opening, self.journals.get_mut(&opening.journal)?))
    }

    /// Frees a slot. Returns its journal if that has just lost its holder, and has followers to be told.
    pub fn remove(&mut self, peer: PeerId, slot: Slot) -> Option<&OpenJournal> {
        let hash = self.openings.remove(&(peer, slot.index()))?.journal;
        let is_leaving = |follower: &Follower| follower.member.id == peer && follower.slot == slot;
        let journal = self.journals.get_mut(&hash)?;
        journal.followers.retain(|follower| !is_leaving(follower));
        journal.followers.shrink_to_fit();
        if journal.followers.is_empty() {
            self.journals.remove(&hash);
            return None;
        }
        journal.lease.take_if(|lease| is_leaving(&lease.holder))?;
        journal.holder_changes += 1;
        self.journals.get(&hash)
    }
}
