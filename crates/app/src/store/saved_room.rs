//! The format of one seat in a room.

use hanpan_core::online::{End, Guest, GuestRecord, Host, HostRecord};
use hanpan_core::record::Text;
use hanpan_core::{Key, Millis, Seat};
use serde::{Deserialize, Serialize};

use super::parts::{NotesRecord, to_json};
use super::v1;
use crate::history::Finish;
use crate::session::Notes;

const VERSION: u32 = 2;

/// This browser's end of a room.
pub(crate) enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Side {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Host(_) => Seat::Host,
            Self::Guest(_) => Seat::Guest,
        }
    }

    pub fn end(&self) -> &dyn End {
        match self {
            Self::Host(host) => &**host,
            Self::Guest(guest) => &**guest,
        }
    }

    pub fn end_mut(&mut self) -> &mut dyn End {
        match self {
            Self::Host(host) => &mut **host,
            Self::Guest(guest) => &mut **guest,
        }
    }
}

pub(crate) struct SavedRoom {
    pub saved_on: u32,
    pub at: Millis,
    pub side: Side,
    pub notes: Notes,
    pub counted: Counted,
}

/// How far a room's results have gone into the history. It is stored as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counted {
    /// Starts the id of each result.
    pub id: Text<Key>,
    /// The last line of the log that was searched for results.
    pub line: u32,
    /// The latest results, which a claim can still change.
    pub rounds: Vec<CountedRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountedRound {
    pub round: u32,
    pub finish: Option<Text<Finish>>,
    pub at: Millis,
}

#[derive(Serialize, Deserialize)]
struct RoomRecord {
    version: u32,
    saved_on: u32,
    at: Millis,
    seat: SideRecord,
    notes: NotesRecord,
    counted: Counted,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SideRecord {
    Host(Box<HostRecord>),
    Guest(Box<GuestRecord>),
}

impl SavedRoom {
    pub fn read(text: &str, seat: Seat, now: Millis) -> Option<Self> {
        let converted = if seat == Seat::Host { v1::saved_host(text) } else { v1::saved_guest(text) };
        let record = RoomRecord::deserialize(&converted.or_else(|| text.parse().ok())?).ok()?;
        let side = match record.seat {
            SideRecord::Host(host) => Side::Host(Box::new(Host::resume(*host, now)?)),
            SideRecord::Guest(guest) => Side::Guest(Box::new(Guest::resume(*guest, now))),
        };
        (record.version == VERSION && side.seat() == seat).then(|| Self {
            saved_on: record.saved_on,
            at: record.at,
            side,
            notes: record.notes.into(),
            counted: record.counted,
        })
    }

    pub fn write(&self) -> String {
        let seat = match &self.side {
            Side::Host(host) => SideRecord::Host(Box::new(host.record())),
            Side::Guest(guest) => SideRecord::Guest(Box::new(guest.record())),
        };
        let (notes, counted) = (self.notes.into(), self.counted.clone());
        to_json(&RoomRecord { version: VERSION, saved_on: self.saved_on, at: self.at, seat, notes, counted })
    }
}
