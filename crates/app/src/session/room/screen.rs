//! What a room shows: a table, its people between games, or why there is neither.

use std::rc::Rc;

use hanpan_core::online::Link;
use hanpan_core::room::{Barred, Lineup, Sight};
use hanpan_core::{Millis, Scene};

use super::{Presence, RoomSession};
use crate::net::{Links, Server};
use crate::route::{Game, Invitation, join_link};
use crate::screen::{Absence, Lobby, LobbyState, ModeState, Online, Room, Screen, Terms, seconds};
use crate::session::Context;
use crate::session::show::show;

/// How long a visitor knocks before being told that the owner is not there.
const OVERDUE_AFTER: Millis = 2_500;

impl RoomSession {
    pub fn screen(&self, context: &Context) -> Screen {
        let (now, end) = (context.now(), &self.saved.end);
        let (link, sight) = (end.link(now), end.attendee().sight());
        let state = match (&self.presence, sight) {
            _ if self.is_updating => LobbyState::Updating,
            (&Presence::Barred(barred), _) => LobbyState::Barred(barred),
            (Presence::Replaced, _) => LobbyState::Replaced,
            (Presence::Left, _) => LobbyState::Left,
            (Presence::Connected(links), Some(sight)) if self.is_inside(link, links) => {
                let room = Rc::new(self.room(sight, links, context));
                return match end.attendee().scene() {
                    Some(scene) => {
                        let mode = ModeState::Online(Rc::new(self.online(room, &scene, now)));
                        Screen::Match(Rc::new(show(scene, mode, &self.coach, context)))
                    }
                    None => Screen::Hall(room),
                };
            }
            (Presence::Connected(links), _) => self.lobby(link, links, now),
        };
        let link = if matches!(self.presence, Presence::Connected(_)) { link } else { Link::Lost };
        let terms = sight.map(|sight| Terms::of(&sight.roster.plan));
        Screen::Lobby(Rc::new(Lobby { terms, invitation: self.invitation.clone(), link, state }))
    }

    fn is_inside(&self, link: Link, links: &Links) -> bool {
        let end = &self.saved.end;
        match link {
            Link::Up(_) => true,
            // Whoever has opened a new invite code must now send the reply.
            Link::Lost => end.is_owner() || !self.swapper.is_started(),
            // Nobody else is there, so an invite is worth nothing without the server.
            Link::Waiting => {
                links.server() == Server::Up || (links.server() == Server::Connecting && links.has_had_server())
            }
            _ => false,
        }
    }

    fn lobby(&self, link: Link, links: &Links, now: Millis) -> LobbyState {
        match (link, links.server()) {
            (Link::OtherVersion, _) if self.is_outdated() => LobbyState::Outdated,
            (Link::OtherVersion, _) => LobbyState::OtherIsOutdated,
            (_, Server::RoomFull) if !self.saved.end.is_owner() => LobbyState::Barred(Barred::Full),
            _ if self.swapper.is_started() => LobbyState::Swapping(self.swapper.show(links, now)),
            (_, Server::Connecting) => LobbyState::Connecting,
            (_, Server::Busy | Server::RoomFull) => LobbyState::ServerBusy,
            (_, Server::Absent) => LobbyState::NoServer(self.swapper.show(links, now)),
            (_, Server::Up) if now.saturating_sub(self.opened_at) > OVERDUE_AFTER => {
                LobbyState::OwnerAway { owners_link: self.owners_link.clone() }
            }
            (_, Server::Up) => LobbyState::WaitingForOwner,
        }
    }

    fn room(&self, sight: &Sight, links: &Links, context: &Context) -> Room {
        let (now, end, roster) = (context.now(), &self.saved.end, &sight.roster);
        let until = |time: Millis| seconds(time.saturating_sub(now));
        let link = |seat| links.site_url() + &join_link(&self.room.to_string(), seat);
        let invitation = Invitation { by: roster.name(sight.me), game: Some(Game::of(&roster.plan.rules)) };
        Room {
            me: sight.me,
            roster: roster.clone(),
            contest: sight.contest.clone(),
            talk: end.attendee().talk().map(|(remark, after)| (remark.clone(), after)).collect(),
            invite: links.site_url() + &invitation.added_to(&join_link(&self.room.to_string(), None)),
            seat_link: (!end.is_owner()).then(|| link(Some(end.key()))),
            is_owner: end.is_owner(),
            may_change_plan: end.may_change_plan(),
            is_playing: end.attendee().is_playing(),
            link: end.link(now),
            server: links.server(),
            absence: end.absence().map(|absence| Absence {
                who: absence.who,
                claim_in: absence.claim_at.map(until),
                carry_on_in: absence.carry_on_at.map(until),
            }),
            swap: self.swapper.show(links, now),
            storage: context.app.store.trouble(),
        }
    }

    fn online(&self, room: Rc<Room>, scene: &Scene, now: Millis) -> Online {
        let attendee = self.saved.end.attendee();
        let (table, seat) = attendee.table().unwrap_or_default();
        Online {
            seats: room.contest.as_ref().map(|contest| contest.seats(table.slot)).unwrap_or_default(),
            is_bout: room.contest.as_ref().is_some_and(|contest| matches!(contest.lineup, Lineup::Knockout(_))),
            room,
            table,
            is_watching: seat.is_none(),
            may_take_seat: attendee.may_take_seat(),
            reading: scene.reading,
            hold: scene.hold_ends.map(|time| seconds(time.saturating_sub(now))),
            next_is_dealt: scene.next_is_dealt,
            is_dismissing: attendee.is_dismissing(scene.round),
            is_verified: scene.is_verified(),
        }
    }
}
