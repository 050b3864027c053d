//! Opening a room's link: making the room, resuming a seat, or asking for one.

use std::num::NonZeroU8;
use std::rc::Rc;

use hanpan_core::online::{Guest, Host, Link};
use hanpan_core::{Key, Rules, Seat};

use super::seat::StoredSeat;
use super::swap::Swapper;
use super::{Presence, RoomSession};
use crate::net::Links;
use crate::ports::Network;
use crate::route::{RoomStart, join_link, with_option};
use crate::screen::{Lobby, LobbyState};
use crate::session::Context;
use crate::session::coach::{Coach, Notes};
use crate::store::{Counted, SavedRoom, Side};

impl RoomSession {
    pub fn open(start: RoomStart, network: Box<dyn Network>, context: &Context) -> Result<Self, Rc<Lobby>> {
        let (app, now) = (&context.app, context.now());
        app.store.prune(app.clock.today(), now);
        let (room, (seat, saved), code) = match start {
            RoomStart::Host { room: Some(room), .. } if app.store.known_room(room, Seat::Host, now).is_none() => {
                let state = LobbyState::Elsewhere { invite: join_link(&room.to_string(), None) };
                return Err(Rc::new(Lobby { terms: None, link: Link::Waiting, state }));
            }
            RoomStart::Host { rules, to, room } => {
                let room = room.unwrap_or_else(|| app.random_key());
                app.location.replace_fragment(&with_option(&app.location.fragment(), "room", Some(&room.to_string())));
                (room, host(room, rules, to, context), None)
            }
            RoomStart::Join { room, seat, code } => (room, guest(room, seat, context), code),
        };
        let ice = context.settings.ice.clone().unwrap_or_default();
        let mut links = Links::new(room, saved.side.seat(), ice, network, app);
        let mut swapper = Swapper::new(room, saved.side.seat());
        if let Some(code) = code {
            swapper.take(code, &mut links, now);
        }
        Ok(Self {
            room,
            seat,
            coach: Coach::new(saved.notes, false),
            saved,
            swapper,
            presence: Presence::Connected(Box::new(links)),
            opened_at: now,
            host_link: app.store.known_room(room, Seat::Host, now).map(|known| known.link),
            told_name: None,
            is_updating: false,
        })
    }
}

fn host(room: Key, rules: Rules, to: Option<NonZeroU8>, context: &Context) -> (StoredSeat, SavedRoom) {
    let (seat, saved) = StoredSeat::take(room, Seat::Host, &context.app);
    let saved = saved.unwrap_or_else(|| {
        let host = Host::new(rules, room, context.app.random_key(), context.now()).played_to(to);
        fresh(Side::Host(Box::new(host)), Counted::new(context.app.random_key()))
    });
    (seat, saved)
}

/// `carried` is the key in a seat's link.
fn guest(room: Key, carried: Option<Key>, context: &Context) -> (StoredSeat, SavedRoom) {
    let (mut seat, saved) = StoredSeat::take(room, Seat::Guest, &context.app);
    let is_asked_for =
        |saved: &SavedRoom| matches!(&saved.side, Side::Guest(guest) if carried.is_none_or(|key| key == guest.key()));
    seat.is_on_trial = saved.as_ref().is_some_and(|saved| !is_asked_for(saved));
    let saved = saved.filter(is_asked_for).unwrap_or_else(|| {
        let key = carried.unwrap_or_else(|| context.app.random_key());
        fresh(Side::Guest(Box::new(Guest::new(room, key, carried.is_some(), context.now()))), Counted::of_guest(key))
    });
    (seat, saved)
}

fn fresh(side: Side, counted: Counted) -> SavedRoom {
    SavedRoom { saved_on: 0, at: 0, side, notes: Notes::default(), counted }
}
