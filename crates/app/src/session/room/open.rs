//! Opening a room's link: making the room, going back into it, or asking to be let in.

use std::rc::Rc;

use hanpan_core::online::{End, Link, new_code};
use hanpan_core::room::Plan;
use hanpan_core::{Key, Seat};

use super::seat::StoredSeat;
use super::swap::Swapper;
use super::{Presence, RoomSession, address};
use crate::net::Links;
use crate::ports::Network;
use crate::route::{Game, Invitation, RoomStart, join_link, with_option};
use crate::screen::{Lobby, LobbyState};
use crate::session::Context;
use crate::session::coach::{Coach, Notes};
use crate::store::{Counted, SavedRoom};

impl RoomSession {
    pub fn open(start: RoomStart, network: Box<dyn Network>, context: &Context) -> Result<Self, Rc<Lobby>> {
        let (app, now) = (&context.app, context.now());
        app.store.prune(app.clock.today(), now);
        let makers_link = |room| {
            app.store
                .known_room(room, Seat::Host, now)
                .filter(|known| known.saved.end.is_owner())
                .map(|known| known.link)
        };
        let (room, (seat, mut saved), code, invitation, owners_link) = match start {
            RoomStart::Host { plan, room: Some(room) } if app.store.known_room(room, Seat::Host, now).is_none() => {
                let invitation = Invitation { game: Some(Game::of(&plan.rules)), ..Invitation::default() };
                let state = LobbyState::Elsewhere { invite: invitation.added_to(&join_link(&room.to_string(), None)) };
                return Err(Rc::new(Lobby {
                    terms: None,
                    invitation: Invitation::default(),
                    link: Link::Waiting,
                    state,
                }));
            }
            RoomStart::Host { plan, room } => {
                let room = room.unwrap_or_else(|| new_code(app.random_key()));
                app.location.replace_fragment(&with_option(&app.location.fragment(), "room", Some(&room.to_string())));
                (room, make(room, plan, context), None, Invitation::default(), None)
            }
            RoomStart::Join { room, seat, code, invitation } => {
                (room, visit(room, seat, context), code, invitation, makers_link(room))
            }
        };
        saved.has_left = false;
        let ice = context.settings.ice.clone().unwrap_or_default();
        let mut links = Links::new(room, ice, network, app);
        let mut swapper = Swapper::new(room, saved.end.is_owner());
        if let Some(code) = code {
            swapper.take(code, &mut links, now);
        }
        Ok(Self {
            room,
            seat,
            coach: Coach::new(saved.notes, false),
            table: saved.end.attendee().table().map(|(id, _)| id),
            saved,
            race_board: None,
            swapper,
            presence: Presence::Connected(Box::new(links)),
            opened_at: now,
            invitation,
            owners_link,
            is_updating: false,
            wants_more: false,
        })
    }
}

fn make(room: Key, plan: Plan, context: &Context) -> (StoredSeat, SavedRoom) {
    let (seat, saved) = StoredSeat::take(room, Seat::Host, &context.app);
    (seat, saved.unwrap_or_else(|| fresh(End::make_room(room, context.app.random_key(), plan, context.now()))))
}

/// `carried` is the key in a seat's link.
fn visit(room: Key, carried: Option<Key>, context: &Context) -> (StoredSeat, SavedRoom) {
    let (mut seat, saved) = StoredSeat::take(room, Seat::Guest, &context.app);
    let is_asked_for = |saved: &SavedRoom| carried.is_none_or(|key| key == saved.end.key());
    seat.is_on_trial = saved.as_ref().is_some_and(|saved| !is_asked_for(saved));
    let saved = saved.filter(is_asked_for).unwrap_or_else(|| {
        let key = carried.or_else(|| address::stashed_key(room, &*context.app.location));
        fresh(End::join(room, key.unwrap_or_else(|| context.app.random_key()), context.now()))
    });
    (seat, saved)
}

pub(super) fn fresh(end: End) -> SavedRoom {
    SavedRoom { saved_on: 0, at: 0, counted: Counted::of(end.key()), end, has_left: false, notes: Notes::default() }
}
