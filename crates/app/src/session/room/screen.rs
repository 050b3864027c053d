//! What a room shows: its match, or why there is none to play.

use std::rc::Rc;

use hanpan_core::online::{Claim, Link};
use hanpan_core::{Key, Millis, Scene, Seat};

use super::{Presence, RoomSession};
use crate::net::{Links, Server};
use crate::route::{Mode, join_link};
use crate::screen::{Lobby, LobbyState, ModeState, Online, Role, Screen, Terms, seconds};
use crate::session::Context;
use crate::session::show::show;
use crate::store::Side;

/// How long Guest knocks before being told that Host is not there.
const OVERDUE_AFTER: Millis = 2_500;

impl RoomSession {
    pub fn screen(&self, context: &Context) -> Screen {
        let (now, end) = (context.now(), self.saved.side.end());
        let scene = end.scene();
        let terms = scene.as_ref().map(|scene| Terms { rules: scene.view.rules(), mode: Mode::Online, to: scene.to });
        let (link, state) = match &self.presence {
            _ if self.is_updating => (Link::OtherVersion, LobbyState::Updating),
            Presence::Out(link @ Link::Full) => (*link, LobbyState::Full),
            Presence::Out(link) => (*link, LobbyState::Replaced),
            Presence::Connected(links) => match (end.link(now), scene) {
                (link, Some(scene)) if self.is_playable(link) => {
                    let mode = ModeState::Online(Rc::new(self.online(link, &scene, links, now)));
                    return show(scene, mode, &self.coach, context);
                }
                (link, scene) => (link, self.lobby(link, scene, links, now)),
            },
        };
        Screen::Lobby(Rc::new(Lobby { terms, link, state }))
    }

    fn is_playable(&self, link: Link) -> bool {
        // A Guest who has opened a new invite code must now send the reply.
        let owes_reply = self.saved.side.seat() == Seat::Guest && self.swapper.is_started();
        matches!(link, Link::Up(_)) || (matches!(link, Link::Lost { .. }) && !owes_reply)
    }

    fn lobby(&self, link: Link, scene: Option<Scene>, links: &Links, now: Millis) -> LobbyState {
        let hosted = scene.filter(|scene| scene.seat == Seat::Host);
        match (link, links.server(), hosted) {
            (Link::Full, ..) | (Link::Waiting, Server::RoomFull, _) => LobbyState::Full,
            (Link::Replaced, ..) => LobbyState::Replaced,
            (Link::Freed, ..) => LobbyState::Freed,
            (Link::OtherVersion, ..) if self.is_outdated() => LobbyState::Outdated,
            (Link::OtherVersion, ..) => LobbyState::OtherIsOutdated,
            (_, Server::Up, Some(_)) => LobbyState::Inviting { invite: self.link_for(None, links) },
            _ if self.swapper.is_started() => LobbyState::Swapping(self.swapper.show(links, now)),
            (_, Server::Connecting, _) => LobbyState::Connecting,
            (_, Server::Busy | Server::RoomFull, _) => LobbyState::ServerBusy,
            (_, Server::Absent, _) => LobbyState::NoServer(self.swapper.show(links, now)),
            (_, Server::Up, None) if now.saturating_sub(self.opened_at) > OVERDUE_AFTER => {
                LobbyState::HostAway { host_link: self.host_link.clone() }
            }
            (_, Server::Up, None) => LobbyState::WaitingForHost,
        }
    }

    fn online(&self, link: Link, scene: &Scene, links: &Links, now: Millis) -> Online {
        let until = |time: Millis| seconds(time.saturating_sub(now));
        Online {
            role: match &self.saved.side {
                Side::Host(_) => Role::Host { invite: self.link_for(None, links) },
                Side::Guest(guest) => Role::Guest { seat_link: self.link_for(Some(guest.key()), links) },
            },
            link,
            server: links.server(),
            claim_in: if let Link::Lost { claim: Claim::From(from) } = link { Some(until(from)) } else { None },
            reading: scene.reading,
            hold: scene.hold_ends.map(until),
            is_timed: scene.timer.is_some(),
            next_is_dealt: scene.next_is_dealt,
            is_verified: scene.is_verified(),
            swap: self.swapper.show(links, now),
        }
    }

    fn link_for(&self, seat: Option<Key>, links: &Links) -> String {
        links.site_url() + &join_link(&self.room.to_string(), seat)
    }
}
