//! The format of this browser's part in a room.

use hanpan_core::online::{End, EndRecord, OldRecord};
use hanpan_core::record::Text;
use hanpan_core::{Key, Millis, Seat};
use serde::{Deserialize, Serialize};

use super::parts::{NotesRecord, to_json};
use super::v1;
use crate::history::Finish;
use crate::session::Notes;

const VERSION: u32 = 3;

pub(crate) struct SavedRoom {
    pub saved_on: u32,
    pub at: Millis,
    pub end: End,
    /// The player has left on purpose, so the room is not offered again.
    pub has_left: bool,
    pub notes: Notes,
    pub counted: Counted,
}

/// How far a room's results have gone into the history. It is stored as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counted {
    /// Starts the id of each result.
    pub id: Text<Key>,
    /// The latest results, which the room can still change.
    pub rounds: Vec<CountedRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountedRound {
    #[serde(default)]
    pub contest: u64,
    #[serde(default)]
    pub slot: u8,
    pub round: u32,
    pub finish: Option<Text<Finish>>,
    /// This page saw it end at another's table, so the owner's word does not change it.
    #[serde(default)]
    pub is_witnessed: bool,
    pub at: Millis,
}

#[derive(Serialize, Deserialize)]
struct RoomRecord {
    version: u32,
    saved_on: u32,
    at: Millis,
    /// Version 2 has `seat` in its place.
    end: Option<EndRecord>,
    #[serde(skip_serializing)]
    seat: Option<OldRecord>,
    #[serde(default)]
    has_left: bool,
    notes: NotesRecord,
    counted: Counted,
}

impl SavedRoom {
    /// `seat` is how this browser came in: Host made the room.
    pub fn read(text: &str, seat: Seat, now: Millis) -> Option<Self> {
        let converted = if seat == Seat::Host { v1::saved_host(text) } else { v1::saved_guest(text) };
        let record = RoomRecord::deserialize(&converted.or_else(|| text.parse().ok())?).ok()?;
        let RoomRecord { saved_on, at, has_left, counted, .. } = record;
        let end = match record.version {
            2 => End::resume_old(record.seat?, now),
            VERSION => End::resume(record.end?, now),
            _ => None,
        }?;
        Some(Self { saved_on, at, end, has_left, notes: record.notes.into(), counted })
    }

    pub fn write(&self) -> String {
        let &Self { saved_on, at, has_left, .. } = self;
        let (end, notes, counted) = (Some(self.end.record()), self.notes.into(), self.counted.clone());
        to_json(&RoomRecord { version: VERSION, saved_on, at, end, seat: None, has_left, notes, counted })
    }
}
