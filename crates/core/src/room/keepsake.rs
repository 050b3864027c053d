//! How a room outlives its owner's storage, and its owner: from the copies that its members hold.

use super::{
    Attendee, Contest, Edition, Keepsake, Lineup, MemberId, Played, Presence, PublicKey, RemarkKind, Room, Roster,
    TableId,
};
use crate::player::SeenRecord;
use crate::seal::{encode, hash};
use crate::table::Snapshot;
use crate::{Ending, GameView, Key, Millis, Outcome, Seat};

pub(super) fn vouch_for_room(key: Key, edition: Edition, roster: &Roster, contest: &Option<Contest>) -> Key {
    Key(hash("room", &[&key.0, &encode(&(edition.epoch, edition.number, roster, contest))]))
}

/// It covers only what a member stores of a snapshot.
pub(super) fn vouch_for_table(key: Key, id: TableId, member: MemberId, snapshot: &Snapshot) -> Key {
    Key(hash("table", &[&key.0, &encode(&(id, member, SeenRecord::from(snapshot.clone())))]))
}

impl Room {
    /// Whether the room is as it was loaded, as far as any member knows.
    pub fn is_gathering(&self) -> bool {
        self.loaded.is_some()
    }

    pub fn stop_gathering(&mut self) {
        self.loaded = None;
    }

    /// Takes back what this owner once sent and no longer has. Returns whether there was any.
    pub fn catch_up(&mut self, from: PublicKey, keepsake: Keepsake) -> bool {
        let Keepsake { edition, roster, contest, table } = keepsake;
        let is_later = self.loaded.is_some_and(|loaded| (edition.epoch, edition.number) > loaded)
            && edition.vouch == vouch_for_room(self.key, edition, &roster, &contest);
        if is_later {
            (self.roster, self.contest, self.loaded) = (roster, contest, Some((edition.epoch, edition.number)));
            self.await_everyone();
            self.lay_tables();
            self.blame_owner();
        }
        let has_table =
            table.zip(self.member_with(from)).and_then(|(table, member)| self.catch_up_table(member, table));
        self.settle();
        is_later || has_table.is_some()
    }

    fn catch_up_table(&mut self, member: MemberId, (id, snapshot, vouch): (TableId, Snapshot, Key)) -> Option<()> {
        // Another player may have moved since, unless that is the owner, who cannot.
        let may_go_back = self.is_gathering() || self.owners_duel().is_some();
        let (contest, seating) = (self.contest.as_ref()?, self.tables.get_mut(&id)?);
        (may_go_back && snapshot.number > seating.shown && vouch == vouch_for_table(self.key, id, member, &snapshot))
            .then_some(())?;
        seating.table.catch_up(contest.seat_at(id.slot, member)?, &snapshot)?;
        seating.shown = snapshot.number;
        if self.owners_duel().is_some() {
            let undecided =
                snapshot.current.round.saturating_add(snapshot.current.view.status().outcome().is_some().into());
            for member in &mut self.roster.members {
                member.retract(|played| played.table == id && played.round >= undecided);
            }
        }
        Some(())
    }

    /// Nobody counts as connected until they have called.
    pub(super) fn await_everyone(&mut self) {
        for member in self.roster.members.iter_mut().filter(|member| member.presence.is_connected()) {
            member.presence = Presence::Away;
        }
    }

    /// The room as this member last saw it, under them. Its tables went with the last owner, who
    /// loses a round that they were playing if the successor saw them go.
    pub fn carried_on(attendee: &Attendee, saw_owner_go: bool, epoch: u64, now: Millis) -> Option<Self> {
        let sight = attendee.sight()?;
        let roster = Roster { term: sight.roster.term.checked_add(1)?, owner: sight.me, ..sight.roster.clone() };
        let mut room = Self::with(attendee.code, attendee.key, roster, epoch, now);
        room.contest = sight.contest.clone().filter(|contest| contest.is_over && contest.duel().is_none());
        if saw_owner_go {
            room.award_round(attendee);
        }
        room.await_everyone();
        room.talk = attendee.talk.clone();
        room.talk.push(sight.me, RemarkKind::TookOver);
        let successor = room.roster.member_mut(sight.me)?;
        (successor.key, successor.presence) = (attendee.public_key, Presence::Here);
        room.settle();
        Some(room)
    }

    fn award_round(&mut self, attendee: &Attendee) -> Option<()> {
        let (sight, (id, seen)) = attendee.sight().zip(attendee.seen())?;
        let contest = sight.contest.as_ref()?;
        let (seats, absent) = (contest.duel()?, contest.seat_at(0, sight.roster.owner)?);
        (seen.is_under_way() && self.roster.presence(seats[absent.other()]).is_connected()).then_some(())?;
        let (round, view) = (seen.current.round, &seen.current.view);
        let outcome = view.concession().unwrap_or(Outcome::lost_by(absent, Ending::Claimed));
        for seat in Seat::BOTH {
            self.roster.member_mut(seats[seat])?.credit(Played::of(id, round, view, outcome, seat)?);
        }
        let lineup = Lineup::Duel { seats, award: Some((round, outcome)) };
        self.contest = Some(Contest { id: contest.id, lineup, is_over: true });
        Some(())
    }
}
