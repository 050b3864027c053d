//! An end as it is stored.

use serde::{Deserialize, Serialize};

use super::End;
use super::channel::epoch_after;
use super::end::Role;
use super::owner::Owner;
use super::witness::Loss;
use crate::player::PlayerRecord;
use crate::record::Text;
use crate::room::{Attendee, AttendeeRecord, Room, RoomRecord};
use crate::table::TableRecord;
use crate::{Key, Millis, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndRecord {
    code: Text<Key>,
    key: Text<Key>,
    epoch: u64,
    /// It was there when the link that is still down was lost.
    has_stayed: bool,
    member: AttendeeRecord,
    /// Only the owner has it.
    room: Option<RoomRecord>,
}

/// A seat in a room for two, as version 2 stored it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldRecord {
    Host(Box<HostRecord>),
    Guest(Box<GuestRecord>),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct HostRecord {
    key: Text<Key>,
    table: TableRecord,
    token: Option<Text<Key>>,
    epoch: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GuestRecord {
    player: PlayerRecord,
    epoch: u64,
}

impl End {
    pub fn record(&self) -> EndRecord {
        EndRecord {
            code: Text(self.post.code),
            key: Text(self.post.key),
            epoch: self.post.epoch,
            has_stayed: self.has_stayed(),
            member: self.attendee.record(),
            room: if let Role::Owner(owner) = &self.role { Some(owner.room.record()) } else { None },
        }
    }

    /// `None` if the record breaks the rules.
    pub fn resume(record: EndRecord, now: Millis) -> Option<Self> {
        let mut end = Self::reopened(record.code.0, record.key.0, record.epoch, now);
        end.attendee = Attendee::resume(record.member, end.post.code, end.post.key, end.post.public_key)?;
        let room = match record.room {
            Some(room) => Some(Room::resume(room, &end.attendee, end.post.epoch)?),
            None => None,
        };
        Some(end.go_on(room, record.has_stayed, now))
    }

    pub fn resume_old(record: OldRecord, now: Millis) -> Option<Self> {
        Some(match record {
            OldRecord::Host(host) => {
                let table = Table::replay(host.table)?;
                let mut end = Self::reopened(table.room()?, host.key.0, host.epoch, now);
                let room =
                    Room::of_table(table, host.token.map(|Text(token)| token), &mut end.attendee, end.post.epoch);
                end.go_on(Some(room), false, now)
            }
            OldRecord::Guest(mut guest) => {
                let ((code, key), has_claimed) = (guest.player.keys(), guest.player.take_claim());
                let mut end = Self::reopened(code, key, guest.epoch, now);
                end.attendee = Attendee::of_guest(guest.player, end.post.public_key);
                if has_claimed {
                    end.take_over(true, now);
                    return Some(end);
                }
                end.go_on(None, false, now)
            }
        })
    }

    fn reopened(code: Key, key: Key, last_epoch: u64, now: Millis) -> Self {
        let mut end = Self::join(code, key, now);
        end.post.epoch = epoch_after(last_epoch, now);
        end
    }

    fn go_on(mut self, room: Option<Room>, has_stayed: bool, now: Millis) -> Self {
        let loss = Some(Loss { at: now, has_stayed: Some(has_stayed) });
        match (room, &mut self.role) {
            (Some(room), _) => {
                let mut owner = Owner::new(room);
                owner.loss = loss;
                owner.note_sleep();
                self.role = Role::Owner(Box::new(owner));
            }
            (None, Role::Follower(follower)) => follower.loss = loss,
            (None, Role::Owner(_)) => {}
        }
        self.tick(now);
        self
    }
}
