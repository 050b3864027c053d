//! The rooms that this browser has a seat in.

use hanpan_core::{Key, Millis, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::play::clock::{now, random_key, today};
use crate::play::desk::Papers;
use crate::route::{Game, Mode, join_link};
use crate::store::{Area, Slot};

/// How many rooms the home screen offers to go back to, and for how long.
const RECENT_ROOMS: usize = 2;
const RECENT: Millis = 6 * 3_600_000;

/// A stored format: see docs/storage.md.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    /// Makes the ids of this match's results.
    pub id: Key,
    pub at: Millis,
    pub rules: Option<Rules>,
    pub papers: Papers,
    pub end: Vec<u8>,
}

/// One seat's place in storage. The last tab to open it holds it.
pub(super) struct Place {
    slot: Slot,
    holder: String,
    /// This tab's name, if it could be stored.
    tab: Option<String>,
}

impl Place {
    pub fn take(room: Key, seat: Seat) -> (Self, Option<Saved>) {
        Slot::prune(today());
        let name = slot_name(room, seat);
        let (slot, bytes) = Slot::open(Area::Browser, &name);
        let holder = Slot::holder_of(&name);
        let tab = Some(random_key().to_string()).filter(|tab| Area::Browser.set(&holder, tab));
        (Self { slot, holder, tab }, bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()))
    }

    pub fn is_taken_over(&self) -> bool {
        self.tab.is_some() && Area::Browser.get(&self.holder).is_some_and(|holder| Some(holder) != self.tab)
    }

    pub fn save(&self, saved: &Saved) {
        if let Ok(bytes) = postcard::to_extend(saved, Vec::new()) {
            self.slot.write(&bytes, today());
        }
    }
}

fn slot_name(room: Key, seat: Seat) -> String {
    format!("room.{room}.{}", if seat == Seat::Host { "host" } else { "guest" })
}

#[derive(Clone, PartialEq)]
pub struct KnownRoom {
    pub game: Game,
    pub seat: Seat,
    pub link: String,
    at: Millis,
}

pub fn known_room(room: Key, seat: Seat) -> Option<KnownRoom> {
    let saved: Saved = postcard::from_bytes(&Slot::open(Area::Browser, &slot_name(room, seat)).1?).ok()?;
    let game = Game::of(&saved.rules?);
    let link = match seat {
        Seat::Host => game.link(Mode::Online, &[("room", room.to_string())]),
        Seat::Guest => join_link(&room.to_string(), None),
    };
    Some(KnownRoom { game, seat, link, at: saved.at })
}

/// The latest first.
pub fn recent_rooms() -> Vec<KnownRoom> {
    let mut rooms: Vec<KnownRoom> = Vec::new();
    for name in Area::Browser.names("room.") {
        let seat = if name.contains("host") { Seat::Host } else { Seat::Guest };
        if let Some(room) = name.split('.').nth(1).and_then(Key::parse).and_then(|room| known_room(room, seat))
            && now().saturating_sub(room.at) < RECENT
            && !rooms.contains(&room)
        {
            rooms.insert(rooms.partition_point(|other| other.at > room.at), room);
        }
    }
    rooms.truncate(RECENT_ROOMS);
    rooms
}
