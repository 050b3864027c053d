//! A room as it is stored: the owner's side, and what every member has been shown.

mod shared;
mod version_2;

use serde::{Deserialize, Serialize};

use super::attendee::Place;
use super::talk::Talk;
use super::{Attendee, Edition, MemberId, PublicKey, Room, Seating, Sight};
use crate::player::PlayerRecord;
use crate::record::Text;
use crate::table::TableRecord;
use crate::{Key, Millis, Player, Seat, Table};
use shared::{ContestRecord, RemarkRecord, RosterRecord, TableIdRecord, convert};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomRecord {
    roster: RosterRecord,
    contest: Option<ContestRecord>,
    tables: Vec<SeatingRecord>,
    talk: Vec<RemarkRecord>,
    old_token: Option<Text<Key>>,
    elapsed: Millis,
    at: Millis,
    epoch: u64,
    number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatingRecord {
    id: TableIdRecord,
    table: TableRecord,
    shown: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AttendeeRecord {
    seen: Option<SightRecord>,
    place: Option<PlaceRecord>,
    /// Empty for the owner, whose room has it.
    talk: Vec<RemarkRecord>,
    /// By number.
    unsaid: Vec<(u32, String)>,
    dismissed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SightRecord {
    me: u16,
    roster: RosterRecord,
    contest: Option<ContestRecord>,
    epoch: u64,
    number: u32,
    vouch: Text<Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PlaceRecord {
    id: TableIdRecord,
    /// `None` for a watcher.
    seat: Option<Text<Seat>>,
    is_audited: bool,
    player: PlayerRecord,
    vouch: Text<Key>,
}

impl Room {
    pub fn record(&self) -> RoomRecord {
        let seating = |(&id, seating): (&super::TableId, &Seating)| SeatingRecord {
            id: id.into(),
            table: seating.table.record(),
            shown: seating.shown,
        };
        let Edition { epoch, number, .. } = self.published.edition;
        let (epoch, number) = self.loaded.unwrap_or((epoch, number));
        RoomRecord {
            roster: self.roster.clone().into(),
            contest: self.contest.clone().map(Into::into),
            tables: self.tables.iter().map(seating).collect(),
            talk: convert(self.talk.remarks.clone()),
            old_token: self.old_token.map(Text),
            elapsed: self.elapsed,
            at: self.now,
            epoch,
            number,
        }
    }

    /// `None` if the record breaks the rules.
    pub fn resume(record: RoomRecord, attendee: &Attendee, epoch: u64) -> Option<Self> {
        let mut room = Self::with(attendee.code, attendee.key, record.roster.into(), epoch, record.at);
        room.contest = record.contest.map(Into::into);
        room.contest.as_ref().is_none_or(super::Contest::is_within_limits).then_some(())?;
        for SeatingRecord { id, table, shown } in record.tables {
            room.tables
                .insert(id.into(), Seating { table: Table::replay(table)?, counted: 0, shown, decided_at: None });
        }
        (room.talk, room.old_token) = (read_talk(record.talk), record.old_token.map(|Text(token)| token));
        (room.elapsed, room.loaded, room.is_cut_off) = (record.elapsed, Some((record.epoch, record.number)), true);
        room.await_everyone();
        Some(room)
    }
}

impl Attendee {
    pub(crate) fn record(&self) -> AttendeeRecord {
        let is_owner = self
            .sight
            .as_ref()
            .is_some_and(|sight| sight.me == sight.roster.owner && !sight.roster.presence(sight.me).is_gone());
        AttendeeRecord {
            seen: self.sight.clone().map(|Sight { me, roster, contest, edition }| SightRecord {
                me: me.0,
                roster: roster.into(),
                contest: contest.map(Into::into),
                epoch: edition.epoch,
                number: edition.number,
                vouch: Text(edition.vouch),
            }),
            place: self.place.as_ref().map(|Place { id, player, vouch, .. }| PlaceRecord {
                id: (*id).into(),
                seat: Some(Text(player.seat())).filter(|_| !player.is_watching()),
                is_audited: player.is_audited(),
                player: player.record(),
                vouch: Text(*vouch),
            }),
            talk: if is_owner { Vec::new() } else { convert(self.talk.remarks.clone()) },
            unsaid: self.call.said.clone(),
            dismissed: self.call.dismissed,
        }
    }

    pub(crate) fn resume(record: AttendeeRecord, code: Key, key: Key, public_key: PublicKey) -> Option<Self> {
        let mut attendee = Self::new(code, key, public_key);
        if let Some(SightRecord { me, roster, contest, epoch, number, vouch: Text(vouch) }) = record.seen {
            let (roster, contest) = (roster.into(), contest.map(Into::into));
            let sight = attendee.sight.insert(Sight {
                me: MemberId(me),
                roster,
                contest,
                edition: Edition { epoch, number, vouch },
            });
            sight.contest.as_ref().is_none_or(super::Contest::is_within_limits).then_some(())?;
            attendee.call.name = sight.roster.member(sight.me)?.name.clone();
        }
        attendee.place = record.place.map(|PlaceRecord { id, seat, is_audited, player, vouch: Text(vouch) }| {
            let player = Player::resume(seat.map(|Text(seat)| seat), player);
            Place { id: id.into(), player: if is_audited { player } else { player.unaudited() }, vouch, claim_at: None }
        });
        (attendee.talk, attendee.call.said, attendee.call.dismissed) =
            (read_talk(record.talk), record.unsaid, record.dismissed);
        Some(attendee)
    }
}

fn read_talk(remarks: Vec<RemarkRecord>) -> Talk {
    let mut talk = Talk::default();
    remarks.into_iter().for_each(|remark| talk.merge(remark.into()));
    talk
}
