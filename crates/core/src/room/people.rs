//! Arrivals, departures, and what members say.

use super::roster::MAX_LISTED;
use super::{Barred, Call, MAX_MEMBERS, Member, MemberId, Presence, PublicKey, RemarkKind, Room};
use crate::table::{Action, MAX_NAME};
use crate::typed::clip;
use crate::{Key, Millis};

/// In a crowd, a member may say or change something once a second, and this often in a burst.
const BURST: Millis = 8;
const PACE: Millis = 1_000;
/// An absence that frees a place in a full room.
const LONG_GONE: Millis = 60_000;

/// What the owner notes of a member, and need not keep over a reload.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Post {
    said: u32,
    /// The time up to which they have used their allowance.
    spent_until: Millis,
    /// How long they have been away or out of sight.
    pub missing_for: Millis,
    pub is_owners_twin: bool,
}

impl Room {
    pub fn member_with(&self, key: PublicKey) -> Option<MemberId> {
        self.roster.members.iter().find(|member| member.key == key).map(|member| member.id)
    }

    pub fn admit(&mut self, key: PublicKey, old_token: Option<Key>) -> Result<MemberId, Barred> {
        if self.old_token.take_if(|token| Some(*token) == old_token).is_some()
            && let Some(guest) = self.roster.members.iter_mut().find(|member| member.key == PublicKey::default())
        {
            guest.key = key;
        }
        let known = self.member_with(key);
        match known.map(|id| (id, self.roster.presence(id))) {
            Some((_, Presence::Removed)) => return Err(Barred::Removed),
            Some((id, presence)) if !presence.is_gone() => return Ok(id),
            _ if self.roster.is_locked => return Err(Barred::Locked),
            _ => self.make_space().ok_or(Barred::Full)?,
        }
        let id = known.unwrap_or(self.roster.next_id);
        if known.is_none() {
            self.roster.next_id = MemberId(id.0.checked_add(1).ok_or(Barred::Full)?);
            self.roster.members.push(Member::new(id, key));
        }
        self.set_presence(id, Presence::Away);
        self.talk.push(id, RemarkKind::Joined);
        Ok(id)
    }

    fn make_space(&mut self) -> Option<()> {
        let is_spare = |member: &&Member| self.contest.as_ref().is_none_or(|contest| !contest.includes(member.id));
        let spare = || self.roster.members.iter().filter(is_spare);
        let is_long_gone =
            |member: &&Member| member.presence == Presence::Away && self.post(member.id).missing_for >= LONG_GONE;
        let dropped = match (self.roster.remaining().count() >= MAX_MEMBERS, self.roster.members.len() >= MAX_LISTED) {
            (true, _) => spare().find(is_long_gone)?.id,
            (false, true) => spare().find(|member| member.presence.is_gone())?.id,
            (false, false) => return Some(()),
        };
        self.roster.members.retain(|member| member.id != dropped);
        self.posts.remove(&dropped);
        Some(())
    }

    pub fn hear(&mut self, id: MemberId, call: &Call) {
        let Some(member) = self.roster.member(id).filter(|member| !member.presence.is_gone()) else { return };
        let (name, presence) =
            (clip(&call.name, MAX_NAME), if call.is_looking { Presence::Here } else { Presence::Hidden });
        let (is_back, is_changed) =
            (!member.presence.is_connected(), member.name != name || member.presence != presence);
        if is_back || (is_changed && self.may_disturb(id)) {
            self.set_presence(id, presence);
            self.roster.member_mut(id).into_iter().for_each(|member| member.name.clone_from(&name));
        }
        self.posts.entry(id).or_default().is_owners_twin = call.is_owners_twin;
        for (number, text) in &call.said {
            if *number > self.said_by(id) && self.may_disturb(id) {
                self.posts.entry(id).or_default().said = *number;
                self.talk.push(id, RemarkKind::Said { number: *number, text: text.clone() });
            }
        }
        if is_back {
            self.settle();
        }
        self.pass_to_table(id, call);
        self.answer_wishes(id, call);
        self.settle();
    }

    fn pass_to_table(&mut self, id: MemberId, call: &Call) {
        let Some(contest) = &self.contest else { return };
        let place =
            contest.place_of(id).filter(|(slot, _)| call.has.table.is_some_and(|has| has.0 == contest.table(*slot)));
        let Some((seat, seating)) =
            place.and_then(|(slot, seat)| Some((seat, self.tables.get_mut(&contest.table(slot))?)))
        else {
            return;
        };
        // Only a duel's players deal the next round, and only while both remain.
        let may_deal = contest.duel().is_some() && !contest.is_over;
        for request in &call.requests {
            let mut request = request.clone();
            let would_deal = request.action == Action::Dismiss && request.round == seating.table.round();
            if (would_deal && !may_deal) || matches!(request.action, Action::Talk(_) | Action::Name(_)) {
                (request.action, request.round) = (Action::Dismiss, u32::MAX);
            }
            // The snapshot reports a refusal.
            let _ = seating.table.request(seat, request, seating.table.now());
        }
    }

    pub fn lose(&mut self, id: MemberId) {
        if self.roster.presence(id).is_connected() {
            self.set_presence(id, Presence::Away);
            self.settle();
        }
    }

    pub fn leave(&mut self, id: MemberId) {
        self.see_off(id, Presence::Left, RemarkKind::Left);
        self.settle();
        if id == self.roster.owner {
            self.contest.take_if(|contest| !contest.is_over);
            self.settle();
        }
    }

    pub(super) fn see_off(&mut self, id: MemberId, presence: Presence, remark: RemarkKind) {
        if !self.roster.presence(id).is_gone() {
            self.set_presence(id, presence);
            self.talk.push(id, remark);
        }
    }

    fn set_presence(&mut self, id: MemberId, presence: Presence) {
        self.roster.member_mut(id).into_iter().for_each(|member| member.presence = presence);
        if presence == Presence::Here {
            self.posts.entry(id).or_default().missing_for = 0;
        }
    }

    pub(super) fn post(&self, id: MemberId) -> Post {
        self.posts.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn said_by(&self, id: MemberId) -> u32 {
        self.post(id).said.max(self.talk.said_by(id))
    }

    /// Spends a member's allowance, if they have any. What it refuses comes again with their next call.
    fn may_disturb(&mut self, id: MemberId) -> bool {
        let is_crowd = self.roster.members.iter().filter(|member| member.presence.is_connected()).count() > 2;
        let spent_until = &mut self.posts.entry(id).or_default().spent_until;
        let may = !is_crowd || *spent_until <= self.now.saturating_add((BURST - 1) * PACE);
        if may && is_crowd {
            *spent_until = (*spent_until).max(self.now).saturating_add(PACE);
        }
        may
    }
}
