//! A room is people and a format. [`Room`] is its authority, and runs in the owner's tab; each member,
//! the owner too, has an [`Attendee`] that calls it and is sent updates. Neither knows of a network.

mod attendee;
mod bracket;
mod command;
mod contest;
mod keepsake;
mod messages;
mod orders;
mod people;
mod race;
mod record;
mod referee;
mod roster;
mod talk;

use std::collections::BTreeMap;

pub use attendee::{Attendee, Sight};
pub use bracket::{Bout, Bracket};
pub use command::TypedCommand;
pub use contest::{Contest, Lineup, Standing, TableId};
pub use messages::{Barred, Call, Cursor, Edition, Keepsake, TableUpdate, Update};
pub use orders::Order;
pub use race::{Race, Racer, Run};
pub(crate) use record::{AttendeeRecord, RoomRecord};
pub use roster::{
    Fared, Format, Goal, MAX_MEMBERS, MAX_STAKE, Member, MemberId, Plan, Played, Presence, PublicKey, Roster,
};
pub use talk::{Remark, RemarkKind};

use crate::{Key, Millis, Table};
use people::Post;
use talk::Talk;

#[derive(Debug)]
pub(crate) struct Room {
    code: Key,
    /// The owner's own, which draws the secrets.
    key: Key,
    pub roster: Roster,
    pub contest: Option<Contest>,
    tables: BTreeMap<TableId, Seating>,
    talk: Talk,
    posts: BTreeMap<MemberId, Post>,
    /// What proves the Guest of a room from an earlier release, until it has shown its key.
    old_token: Option<Key>,
    now: Millis,
    /// How long the contest has been running.
    elapsed: Millis,
    last_contest: u64,
    /// The owner can reach nobody, so no time passes for the others.
    is_cut_off: bool,
    published: Published,
    /// The edition that was loaded, until anything has been sent that follows from it.
    loaded: Option<(u64, u32)>,
}

#[derive(Debug)]
struct Seating {
    table: Table,
    /// The table's changes when its results were last taken, and when a remote player was last shown it.
    counted: u32,
    shown: u32,
    /// The contest's time when it was decided.
    decided_at: Option<Millis>,
}

#[derive(Debug, Default)]
struct Published {
    edition: Edition,
    roster_number: u32,
    state: Option<(Roster, Option<Contest>)>,
}

/// Differs whenever a member should be sent an update.
pub(crate) type News = (u32, u32, Option<(TableId, u32)>);

impl Room {
    pub fn new(code: Key, key: Key, owner: PublicKey, plan: Plan, epoch: u64, now: Millis) -> Self {
        Self::with(code, key, Roster::new(owner, plan), epoch, now)
    }

    fn with(code: Key, key: Key, roster: Roster, epoch: u64, now: Millis) -> Self {
        Self {
            code,
            key,
            // Two owners can begin in the same millisecond, and their contests must not pass for each other.
            last_contest: (epoch << 10) ^ (u64::from(roster.owner.0) << 52),
            roster,
            contest: None,
            tables: BTreeMap::new(),
            talk: Talk::default(),
            posts: BTreeMap::new(),
            old_token: None,
            now,
            elapsed: 0,
            is_cut_off: false,
            published: Published { edition: Edition { epoch, ..Edition::default() }, ..Published::default() },
            loaded: None,
        }
    }

    /// Draws the consequences of whatever has just changed.
    fn settle(&mut self) {
        self.arrange_duel();
        self.referee();
        // A claim or a leaver's forfeit may have ended the duel.
        self.arrange_duel();
        self.lay_tables();
        let Published { edition, roster_number, state } = &mut self.published;
        let has_same_roster = state.as_ref().is_some_and(|state| state.0 == self.roster);
        if !has_same_roster || state.as_ref().is_some_and(|state| state.1 != self.contest) {
            *roster_number = roster_number.wrapping_add((!has_same_roster).into());
            edition.number = edition.number.saturating_add(1);
            edition.vouch = keepsake::vouch_for_room(self.key, *edition, &self.roster, &self.contest);
            *state = Some((self.roster.clone(), self.contest.clone()));
        }
    }

    /// A player is shown their own table. Anyone else sees the duel, or the bout that they ask for.
    fn table_for(&self, member: MemberId, watches: Option<TableId>) -> Option<TableId> {
        let contest = self.contest.as_ref()?;
        let live = contest.live_slots();
        let slot = match (contest.place_of(member), &contest.lineup, live.as_slice()) {
            (Some((slot, _)), ..) => slot,
            (None, Lineup::Race(_), _) => return None,
            (None, Lineup::Duel { .. }, &[only]) => only,
            (None, ..) => watches.filter(|id| id.contest == contest.id && live.contains(&id.slot))?.slot,
        };
        Some(contest.table(slot))
    }

    pub fn news_for(&self, member: MemberId, watches: Option<TableId>) -> News {
        let table = self.table_for(member, watches).and_then(|id| Some((id, self.tables.get(&id)?.table.changes())));
        (self.published.edition.number, self.talk.last_id(), table)
    }

    pub fn update_for(&mut self, member: MemberId, has: Cursor, watches: Option<TableId>) -> Update {
        let roster_number = self.published.roster_number;
        Update {
            you: member,
            edition: self.published.edition,
            roster_number,
            roster: (has.roster != Some(roster_number)).then(|| self.roster.clone()),
            contest: self.contest.clone(),
            table: self.table_for(member, watches).and_then(|id| self.table_update(id, member, has)),
            remarks_after: has.remark,
            remarks: self.talk.page_after(has.remark),
            said: self.said_by(member),
        }
    }

    /// Changes whenever the room's record does.
    pub fn revision(&self) -> u64 {
        let tables = self.tables.values().map(|seating| u64::from(seating.table.changes()) + u64::from(seating.shown));
        // The time is part of it, or a tab that is killed would lose the seconds since the last move.
        let time = if self.tables.is_empty() { 0 } else { self.now / 2_000 };
        let parts = [u64::from(self.published.edition.number) << 32, self.talk.last_id().into(), time];
        tables.chain(parts).fold(0, u64::wrapping_add)
    }
}
