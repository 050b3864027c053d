//! One end of an online match, joined to the network and to storage. It runs in the online module
//! (`bin/online.rs`), so that no local game waits for its bytes.

mod calls;
mod place;
mod qr;
mod swap;

use hanpan_core::online::{Claim, End, Guest, Host, Link};
use hanpan_core::{Act, Key, Millis, Refusal, Scene, Seat};
use yew::Callback;

pub use calls::{Call, RoomHandle, Update};
pub use place::recent_rooms;
use place::{Place, Saved, known_room};
use swap::Swapper;

use super::clock::{random_key, seconds};
use super::desk::Papers;
use super::screen::{Command, Qr, Room};
use crate::browser::{fragment, page_url, replace_fragment};
use crate::net::{NetInput, Network, News, Server};
use crate::route::{RoomStart, join_link, with_option};
use crate::store::Settings;

/// How long Guest knocks before being told that Host is not there.
const OVERDUE_AFTER: Millis = 2_500;

enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Side {
    fn end(&mut self) -> &mut dyn End {
        match self {
            Self::Host(host) => &mut **host,
            Self::Guest(guest) => &mut **guest,
        }
    }
}

struct OpenRoom {
    room: Key,
    seat: Seat,
    side: Side,
    id: Key,
    place: Place,
    papers: Papers,
    swapper: Swapper,
    /// Gone once this tab has no part in the room any more.
    network: Option<Network>,
    last_word: Option<Link>,
    opened_at: Millis,
    host_link: Option<String>,
    named: Option<String>,
    saved: Option<(u64, Papers)>,
    qr: Option<Qr>,
    /// A seat link must prove good before it replaces the seat that this browser has.
    is_on_trial: bool,
}

impl OpenRoom {
    fn open(start: RoomStart, inbox: Callback<NetInput>, now: Millis) -> Option<Self> {
        match start {
            RoomStart::Host { room: Some(room), .. } if known_room(room, Seat::Host).is_none() => None,
            RoomStart::Host { rules, room } => {
                let room = room.unwrap_or_else(random_key);
                let (place, saved) = Place::take(room, Seat::Host);
                let host = match &saved {
                    Some(saved) => Host::restore(&saved.end, now)?,
                    None => Host::new(rules, room, random_key(), now),
                };
                replace_fragment(&with_option(&fragment(), "room", Some(&room.to_string())));
                Some(Self::new(room, Side::Host(Box::new(host)), place, saved, inbox, now))
            }
            RoomStart::Join { room, seat: carried, code } => {
                let (place, saved) = Place::take(room, Seat::Guest);
                let restored = saved.as_ref().and_then(|saved| Guest::restore(&saved.end, now));
                let restored = restored.filter(|guest| carried.is_none_or(|key| key == guest.key()));
                let is_on_trial = saved.is_some() && restored.is_none();
                let saved = saved.filter(|_| restored.is_some());
                let guest = restored
                    .unwrap_or_else(|| Guest::new(room, carried.unwrap_or_else(random_key), carried.is_some(), now));
                // A carried seat keeps its results' ids, so merged statistics count them once.
                let id = guest.key().derive("results");
                let mut joined =
                    Self { id, is_on_trial, ..Self::new(room, Side::Guest(Box::new(guest)), place, saved, inbox, now) };
                joined.host_link = known_room(room, Seat::Host).map(|known| known.link);
                if let (Some(code), Some(network)) = (code, &mut joined.network) {
                    joined.swapper.take(code, network, now);
                }
                Some(joined)
            }
        }
    }

    fn new(room: Key, side: Side, place: Place, saved: Option<Saved>, inbox: Callback<NetInput>, now: Millis) -> Self {
        let seat = if matches!(side, Side::Host(_)) { Seat::Host } else { Seat::Guest };
        let (id, papers) = saved.map_or_else(|| (random_key(), Papers::default()), |saved| (saved.id, saved.papers));
        Self {
            room,
            seat,
            side,
            id,
            place,
            papers,
            swapper: Swapper::new(room, seat),
            network: Some(Network::new(room, seat, Settings::load().ice, inbox)),
            last_word: None,
            opened_at: now,
            host_link: None,
            named: None,
            saved: None,
            qr: None,
            is_on_trial: false,
        }
    }

    /// Returns whether a step is due. Nothing is stored or sent until then, so a flood costs little.
    fn hear(&mut self, input: NetInput, now: Millis) -> bool {
        let Some(network) = &mut self.network else {
            return false;
        };
        let is_configuration = matches!(input, NetInput::Configured(_));
        let news = network.handle(input, now);
        let is_due = is_configuration || !news.is_empty();
        for news in news {
            match news {
                News::Link(event) => self.side.end().handle(event, now),
                News::Described(handshake, reach) => {
                    if let Some(handshake) = self.swapper.described(handshake, reach, network) {
                        self.side.end().send_handshake(handshake, now);
                    }
                }
            }
        }
        is_due
    }

    fn step(&mut self, call: Call, now: Millis) -> Update {
        if self.last_word.is_none() && self.place.is_taken_over() {
            (self.last_word, self.network) = (Some(Link::Replaced), None);
        }
        let refusal = match self.network.take() {
            Some(mut network) => {
                let result = self.run(call, &mut network, now);
                self.network = self.last_word.is_none().then_some(network);
                result.err()
            }
            None => Some(Refusal::Offline),
        };
        let scene = self.side.end().scene();
        Update {
            refusal,
            id: self.id,
            papers: self.papers.clone(),
            room: self.show(scene.as_ref(), now),
            scene,
            wake_at: self.network.is_some().then(|| self.side.end().wake_at(now)),
            storage: crate::store::trouble(),
        }
    }

    fn run(&mut self, call: Call, network: &mut Network, now: Millis) -> Result<(), Refusal> {
        if let Some(papers) = call.papers {
            self.papers = papers;
        }
        let result = call.command.map_or(Ok(()), |command| self.obey(command, network, now));
        self.tend_link(network, now);
        if self.named.as_ref() != Some(&call.nickname)
            && self.side.end().act(Act::Name(call.nickname.clone()), now).is_ok()
        {
            self.named = Some(call.nickname);
        }
        if call.is_leaving {
            self.side.end().leave();
            self.saved = None;
        }
        self.save(now);
        for (peer, bytes) in self.side.end().take_outgoing() {
            network.send(peer, &bytes);
        }
        result
    }

    fn obey(&mut self, command: Command, network: &mut Network, now: Millis) -> Result<(), Refusal> {
        match (command, &mut self.side) {
            (Command::Act(_, act), side) => return side.end().act(act, now),
            (Command::FreeSeat, Side::Host(host)) => {
                host.free_seat(random_key(), now);
                (self.id, self.papers, self.named) = (random_key(), Papers::default(), None);
                self.swapper.reset();
            }
            // Opening the invite again then asks for a new seat.
            (Command::FreeSeat, Side::Guest(guest)) => {
                (**guest, self.saved) = (Guest::new(self.room, random_key(), false, now), None);
            }
            (Command::StartSwap, Side::Host(_)) => self.swapper.invite(new_attempt(), network),
            (Command::PasteCode(text), _) => self.swapper.paste(&text, network, now),
            _ => {}
        }
        Ok(())
    }

    fn tend_link(&mut self, network: &mut Network, now: Millis) {
        let end = self.side.end();
        end.tick(now);
        for event in network.tick(end.link(now), new_attempt, now) {
            end.handle(event, now);
        }
        for handshake in end.take_handshakes() {
            network.take_handshake(handshake, now);
        }
        match end.link(now) {
            Link::Up(_) => self.swapper.reset(),
            Link::Waiting
                if self.seat == Seat::Host && network.server() == Server::Absent && !self.swapper.is_started() =>
            {
                self.swapper.invite(new_attempt(), network);
            }
            link @ (Link::Full | Link::Replaced) => self.last_word = Some(link),
            _ => {}
        }
    }

    fn save(&mut self, now: Millis) {
        let end = self.side.end();
        let state = Some((end.revision(), self.papers.clone()));
        self.is_on_trial &= !matches!(end.link(now), Link::Up(_));
        if self.saved == state {
            return;
        }
        self.saved = state;
        let rules = end.scene().map(|scene| scene.view.rules());
        if !self.is_on_trial {
            self.place.save(&Saved { id: self.id, at: now, rules, papers: self.papers.clone(), end: end.save() });
        }
        if self.seat == Seat::Guest {
            self.show_address();
        }
    }

    /// With the key in the address, a messenger's "open in browser" carries the seat along.
    fn show_address(&self) {
        let (current, room) = (fragment(), self.room.to_string());
        let (path, options) = current.split_once('?').unwrap_or((&current, ""));
        let key = self.seat_key().map(|key| key.to_string());
        // An invite code stays until it has served.
        let short = if key.is_some() { &join_link(&room, None) } else { path };
        let link = with_option(&[short, "?", options].concat(), "seat", key.as_deref());
        // The player may have moved on to a page that has not been drawn yet.
        if path.to_ascii_lowercase().contains(&room) && link != current {
            replace_fragment(&link);
        }
    }

    fn seat_key(&self) -> Option<Key> {
        match &self.side {
            Side::Guest(guest) if guest.is_seated() => Some(guest.key()),
            _ => None,
        }
    }

    fn show(&mut self, scene: Option<&Scene>, now: Millis) -> Room {
        let link = self.last_word.unwrap_or_else(|| self.side.end().link(now));
        let server = self.network.as_ref().map_or(Server::Absent, Network::server);
        let site = self.network.as_ref().map_or_else(page_url, Network::site_url);
        let link_for = |seat| site.clone() + &join_link(&self.room.to_string(), seat);
        let is_inviting = (self.seat, link, server) == (Seat::Host, Link::Waiting, Server::Up);
        self.qr = is_inviting.then(|| self.qr.take().or_else(|| qr::draw(&link_for(None)))).flatten();
        Room {
            seat: self.seat,
            link,
            server,
            is_overdue: now.saturating_sub(self.opened_at) > OVERDUE_AFTER,
            claim_in: match link {
                Link::Lost { claim: Claim::From(from) } => Some(seconds(from.saturating_sub(now))),
                _ => None,
            },
            hold: scene.and_then(|scene| scene.hold_ends).map(|ends| seconds(ends.saturating_sub(now))),
            invite: link_for(None),
            qr: self.qr.clone(),
            seat_link: self.seat_key().map(|key| link_for(Some(key))),
            host_link: self.host_link.clone(),
            swap: self.swapper.show(self.network.as_ref(), now),
        }
    }
}

fn new_attempt() -> u32 {
    let [a, b, c, d, ..] = random_key().0;
    u32::from_le_bytes([a, b, c, d])
}
